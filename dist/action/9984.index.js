export const id = 9984;
export const ids = [9984];
export const modules = {

/***/ 99984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toYamlText: () => (/* binding */ toYamlText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18074);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49112);



const exactNumber = {
	tag: "tag:yaml.org,2002:float",
	default: true,
	identify: (value) => value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__.t || typeof value === "number",
	resolve: Number,
	stringify: ({ value }) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__.t)(value).replace(/^(-?\d+)(\.\d+)?[eE]([-+]?)/, (_, whole, fraction = ".0", sign) => `${whole}${fraction}e${sign || "+"}`)
};
const UNPRINTABLE = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;
function toYamlText(value) {
	const document = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(value, {
		compat: "yaml-1.1",
		customTags: (tags) => [exactNumber, ...tags],
		aliasDuplicateObjects: false
	});
	(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, { Scalar(_, scalar) {
		if (typeof scalar.value === "string" && scalar.value.search(UNPRINTABLE) >= 0) scalar.type = "QUOTE_DOUBLE";
	} });
	return document.toString({ lineWidth: 0 }).replace(UNPRINTABLE, _text_js__WEBPACK_IMPORTED_MODULE_2__.n);
}



/***/ })

};
