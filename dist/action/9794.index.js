export const id = 9794;
export const ids = [9794];
export const modules = {

/***/ 29794:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   addReferringSources: () => (/* binding */ addReferringSources)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56638);
/* harmony import */ var _file_input_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28250);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52785);




async function addReferringSources(project, files) {
	const { options, settings, home } = project;
	const entries = await project.files.under(home, {
		wantsFile: (path) => settings?.mayBeSource((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.o)(home, path)) ?? false,
		wantsFolder: (path) => !settings?.isWhollyExcluded((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.o)(home, path))
	});
	const context = (0,_context_js__WEBPACK_IMPORTED_MODULE_2__.t)({
		...project,
		options: {
			...options,
			fix: false
		}
	});
	const given = new Map(files);
	for (const { path, kind } of entries) {
		if (kind !== "file") continue;
		const source = {
			path,
			foundBy: "discovered"
		};
		const shared = (await (0,_file_input_js__WEBPACK_IMPORTED_MODULE_3__.t)(context, source, false))?.toolSet.document.shared?.keys() ?? [];
		for (const name of shared) {
			const file = given.get((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.cwd, name));
			if (!file) continue;
			files.set(file.path, {
				...file,
				foundBy: "discovered"
			});
			if (!files.has(path)) files.set(path, source);
		}
	}
}



/***/ })

};
