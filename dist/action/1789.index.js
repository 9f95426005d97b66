export const id = 1789;
export const ids = [1789];
export const modules = {

/***/ 91789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   codeRootOf: () => (/* reexport safe */ _code_tree2_js__WEBPACK_IMPORTED_MODULE_0__.t),
/* harmony export */   hostFor: () => (/* reexport safe */ _code_tree2_js__WEBPACK_IMPORTED_MODULE_0__.n),
/* harmony export */   workingTree: () => (/* reexport safe */ _code_tree2_js__WEBPACK_IMPORTED_MODULE_0__.r)
/* harmony export */ });
/* harmony import */ var _code_tree2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14751);



/***/ })

};
