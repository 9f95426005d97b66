export const id = 61;
export const ids = [61];
export const modules = {

/***/ 7061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCode: () => (/* reexport safe */ _read_code_js__WEBPACK_IMPORTED_MODULE_0__.n)
/* harmony export */ });
/* harmony import */ var _read_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44339);



/***/ })

};
