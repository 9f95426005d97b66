export const id = 2619;
export const ids = [2619];
export const modules = {

/***/ 2619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sparseWarnings: () => (/* binding */ sparseWarnings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5248);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61944);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78010);
/* harmony import */ var _other_languages_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11089);
/* harmony import */ var _sniff2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75419);
/* harmony import */ var _sniff3_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2068);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77953);
/* harmony import */ var _git_list2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87418);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52785);










const HELP = "Run \"git sparse-checkout add\", or limit the check with \"include\" or \"exclude\".";
function sparseWarnings(paths) {
	const [withTools, absent] = [[], []];
	for (const [root, own] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.r)(paths.toSorted(), (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.l)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)) ?? "")) {
		const index = (0,_git_list2_js__WEBPACK_IMPORTED_MODULE_3__.i)(root);
		const idOf = (path) => index?.get(path)?.id ?? "";
		const blobs = new _blobs_js__WEBPACK_IMPORTED_MODULE_4__.t(root, ["HEAD"]);
		blobs.load(own.map(idOf).filter((id) => blobs.isLocal(id)));
		for (const path of own) {
			const content = blobs.isLocal(idOf(path)) ? blobs.get(idOf(path)) : void 0;
			if (!content) absent.push(path);
			else if (showsTools(path, (0,_read_file_js__WEBPACK_IMPORTED_MODULE_5__.a)(content).text)) withTools.push(path);
		}
	}
	const warning = ([first, ...others], what) => {
		const message = `This file ${what} but was not checked, because it is outside the sparse checkout.${others.length > 0 ? ` This also applies to ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.n)(others.length, "other file")}.` : ""}`;
		return first === void 0 ? [] : [[first, {
			message,
			help: HELP
		}]];
	};
	return new Map([...withTools.flatMap((path) => warning([path], "shows tools")), ...warning(absent, "may contain tools")]);
}
function showsTools(path, text) {
	if ((0,_other_languages_js__WEBPACK_IMPORTED_MODULE_7__.n)(path)) return (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_7__.t)(path, text) !== void 0;
	return (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_8__.r)(path) ? (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_8__.i)(text, path) : (0,_sniff3_js__WEBPACK_IMPORTED_MODULE_9__.a)(text);
}



/***/ })

};
