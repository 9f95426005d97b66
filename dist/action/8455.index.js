export const id = 8455;
export const ids = [8455];
export const modules = {

/***/ 88455:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   expandGlob: () => (/* reexport safe */ _glob2_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _glob2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64673);



/***/ }),

/***/ 64673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ expandGlob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fast_glob__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25648);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23010);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51373);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52785);





function expandGlob(glob, folder) {
	if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.u)(folder)?.isDirectory()) return [];
	return fast_glob__WEBPACK_IMPORTED_MODULE_1__.sync((0,_globs2_js__WEBPACK_IMPORTED_MODULE_3__.c)(glob), {
		cwd: folder,
		ignore: _entry_js__WEBPACK_IMPORTED_MODULE_4__.t.map((name) => `**/${name}/**`),
		dot: true,
		followSymbolicLinks: false,
		onlyFiles: false,
		objectMode: true,
		suppressErrors: true
	}).filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink()).map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, path));
}



/***/ })

};
