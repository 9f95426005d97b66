export const id = 6883;
export const ids = [6883];
export const modules = {

/***/ 66883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readAlone: () => (/* binding */ readAlone)
/* harmony export */ });
/* harmony import */ var _module_systems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55978);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81268);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65330);
/* harmony import */ var _read_project_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45065);




function readAlone(name, { text, diagnostic }, support, options) {
	if (diagnostic && options.exact) return (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(name, text), diagnostic);
	const has = (path) => path === name;
	const host = {
		files: [name],
		has,
		read: (path) => has(path) ? text : void 0,
		show: () => name
	};
	const project = (0,_module_systems_js__WEBPACK_IMPORTED_MODULE_2__.t)(support.language.id, host);
	return new _read_project_js__WEBPACK_IMPORTED_MODULE_3__.t(project, support, {
		files: [name],
		isPartial: true
	}).toolSetAt(name, options);
}



/***/ })

};
