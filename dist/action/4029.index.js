export const id = 4029;
export const ids = [4029];
export const modules = {

/***/ 34029:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   git: () => (/* reexport safe */ _git2_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _git2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56991);



/***/ })

};
