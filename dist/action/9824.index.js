export const id = 9824;
export const ids = [9824];
export const modules = {

/***/ 39824:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitEntries: () => (/* binding */ gitEntries)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51373);
/* harmony import */ var _git_list2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87418);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52785);





function gitEntries(root, folder, filter) {
	const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.s)(folder);
	const asNamed = (path) => real === folder ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.o)(real, path));
	const steps = (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.o)(root, real).split("/");
	const skipped = _entry_js__WEBPACK_IMPORTED_MODULE_3__.t.filter((name) => !steps.includes(name));
	const list = (0,_git_list2_js__WEBPACK_IMPORTED_MODULE_4__.r)(root, real, skipped);
	if (!list) return void 0;
	const { paths, unreadable } = list;
	const entered = new Map([[real, !unreadable.has(real)]]);
	const isReached = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.i)(real, path) && !_entry_js__WEBPACK_IMPORTED_MODULE_3__.t.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) && isEntered((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
	const isSearched = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.i)(path, real) || isReached(path) && filter.wantsFolder(asNamed(path));
	function isEntered(path) {
		if (!entered.has(path)) entered.set(path, isSearched(path) && !unreadable.has(path) && !isLink(path));
		return entered.get(path) === true;
	}
	const entries = [];
	const submodules = [];
	for (const [path, reason] of unreadable) if (isSearched(path)) entries.push({
		path: asNamed(path),
		kind: "unreadable-folder",
		reason
	});
	for (const [listed, status] of paths) {
		const path = asNamed(listed);
		if (status === "submodule" && !isLink(listed)) {
			if (isSearched(listed)) submodules.push(path);
		} else if ((0,_entry_js__WEBPACK_IMPORTED_MODULE_3__.n)(filter, {
			path,
			kind: "link"
		}) && isReached(listed)) {
			const kind = kindOnDisk(listed, status);
			if (kind && (0,_entry_js__WEBPACK_IMPORTED_MODULE_3__.n)(filter, {
				path,
				kind
			})) entries.push({
				path,
				kind
			});
		}
	}
	return {
		entries,
		submodules
	};
}
function isLink(path) {
	return (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.u)(path, { followLinks: false })?.isSymbolicLink() ?? false;
}
function kindOnDisk(path, status) {
	try {
		const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
		return stats.isFile() ? "file" : stats.isSymbolicLink() ? "link" : void 0;
	} catch (error) {
		if (!["ENOENT", "ENOTDIR"].includes(error.code ?? "") || path.includes("�")) return "file";
		return status === "sparse" ? "sparse" : void 0;
	}
}



/***/ })

};
