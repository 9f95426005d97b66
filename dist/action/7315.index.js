export const id = 7315;
export const ids = [7315];
export const modules = {

/***/ 7315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CodeReading: () => (/* reexport safe */ _read_project_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _read_project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45065);



/***/ })

};
