export const id = 7210;
export const ids = [7210];
export const modules = {

/***/ 57210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gitList: () => (/* reexport safe */ _git_list2_js__WEBPACK_IMPORTED_MODULE_0__.r),
/* harmony export */   unstagedFiles: () => (/* reexport safe */ _git_list2_js__WEBPACK_IMPORTED_MODULE_0__.a)
/* harmony export */ });
/* harmony import */ var _git_list2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87418);



/***/ })

};
