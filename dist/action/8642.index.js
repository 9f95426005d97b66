export const id = 8642;
export const ids = [8642];
export const modules = {

/***/ 38642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   folderMatcher: () => (/* reexport safe */ _globs2_js__WEBPACK_IMPORTED_MODULE_0__.n),
/* harmony export */   globMatcher: () => (/* reexport safe */ _globs2_js__WEBPACK_IMPORTED_MODULE_0__.r),
/* harmony export */   isException: () => (/* reexport safe */ _globs2_js__WEBPACK_IMPORTED_MODULE_0__.i),
/* harmony export */   matcherFor: () => (/* reexport safe */ _globs2_js__WEBPACK_IMPORTED_MODULE_0__.a),
/* harmony export */   namesExtension: () => (/* reexport safe */ _globs2_js__WEBPACK_IMPORTED_MODULE_0__.o),
/* harmony export */   parsePattern: () => (/* reexport safe */ _globs2_js__WEBPACK_IMPORTED_MODULE_0__.s)
/* harmony export */ });
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23010);



/***/ })

};
