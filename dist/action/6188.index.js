export const id = 6188;
export const ids = [6188];
export const modules = {

/***/ 96188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toPythonText: () => (/* reexport safe */ _python_module2_js__WEBPACK_IMPORTED_MODULE_0__.n)
/* harmony export */ });
/* harmony import */ var _python_module2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54892);



/***/ })

};
