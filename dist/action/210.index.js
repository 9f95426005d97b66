export const id = 210;
export const ids = [210];
export const modules = {

/***/ 57210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitList: () => (/* reexport safe */ _git_list2_js__WEBPACK_IMPORTED_MODULE_0__.t),
/* harmony export */   unstagedFiles: () => (/* reexport safe */ _git_list2_js__WEBPACK_IMPORTED_MODULE_0__.n)
/* harmony export */ });
/* harmony import */ var _git_list2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87418);



/***/ }),

/***/ 87418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ unstagedFiles),
/* harmony export */   t: () => (/* binding */ gitList)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _git2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56991);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52785);



const LINE = /^(?:\? |(\S) (\d+) \w+ \d\t)(.*)$/s;
const SUBMODULE_MODE = "160000";
const UNREADABLE_FOLDER = /^warning: could not open directory '(.*?)\/?': (.*)$/gm;
function gitList(root, path, skipped = []) {
	const output = listFiles(root, [
		"--cached",
		"--stage",
		"--others",
		...skipped.map((name) => `--exclude=${name}/`)
	], [path]);
	if (!output) return void 0;
	const paths = new Map();
	for (const line of output.lines) {
		const [, tag, mode, name = ""] = LINE.exec(line) ?? [];
		if (name.endsWith("/")) continue;
		const status = tag === void 0 ? "untracked" : tag === "S" ? "sparse" : "tracked";
		paths.set((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, name), mode === SUBMODULE_MODE ? "submodule" : status);
	}
	const unreadable = new Map();
	for (const [, name = "", reason = ""] of output.warnings.matchAll(UNREADABLE_FOLDER)) unreadable.set((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, name), reason.toLowerCase());
	return {
		paths,
		unreadable
	};
}
function unstagedFiles(root, folders) {
	const lines = listFiles(root, ["--others", "--modified"], folders)?.lines ?? [];
	return new Map(lines.map((line) => [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, line.slice(2)), line.startsWith("?") ? "untracked" : "modified"]));
}
function listFiles(root, flags, paths) {
	const routes = paths.map((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.o)(root, path) || ".");
	const output = (0,_git2_js__WEBPACK_IMPORTED_MODULE_2__.t)(root, [
		"ls-files",
		"-z",
		"-t",
		"--exclude-standard",
		...flags,
		"--",
		...routes
	]);
	return output && {
		lines: output.stdout.toString().split("\0").slice(0, -1),
		warnings: output.stderr.toString()
	};
}



/***/ })

};
