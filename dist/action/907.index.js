export const id = 907;
export const ids = [907];
export const modules = {

/***/ 3907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPasted: () => (/* binding */ readPasted)
/* harmony export */ });
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9060);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1268);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5330);
/* harmony import */ var _read_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4339);




const STATEMENT = /^[ \t]*(?:(?:export +)?(?:const|let|var) +[\w$]+|export default |[\w.]+ *(?:: *[\w.]+\[[^\n=]*)?= *[[{(\w])/m;
const LITERAL = /['`]|[{,]\s*[A-Za-z_$][\w$]*\s*:|\b(?:True|False|None)\b/;
const PYTHON = /[:=] *(?:True|False|None)\s*[,})]|^(?:def|from \S+ import) /m;
function readPasted(name, decoded, { javascript, python }, options) {
	const { text } = decoded;
	const isPython = PYTHON.test(text);
	const readings = [];
	const faults = [];
	for (const parse of isPython ? [python, javascript] : [javascript, python]) try {
		readings.push((0,_read_code_js__WEBPACK_IMPORTED_MODULE_0__.t)(name, {
			...decoded,
			text: unindented(text)
		}, parse, {
			isPasted: true,
			exact: options.exact
		}));
	} catch (error) {
		if (!(error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_1__.n)) throw error;
		faults.push(error);
	}
	const [best] = readings.filter(holdsSomething).sort((a, b) => unknownsIn(a) - unknownsIn(b));
	if (best) return (0,_read_code_js__WEBPACK_IMPORTED_MODULE_0__.r)(best, options);
	if (!(STATEMENT.test(text) || /^\s*[[{]/.test(text) && LITERAL.test(text.replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*/g, ""))) || options.foundBy !== "named") return void 0;
	if (readings[0]) return (0,_read_code_js__WEBPACK_IMPORTED_MODULE_0__.r)(readings[0], options);
	const reach = ({ diagnostic }) => diagnostic.span?.start ?? 0;
	const [fault] = isPython ? faults : faults.sort((a, b) => reach(b) - reach(a));
	return fault && (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_2__.t)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__.t)(name, text), fault.diagnostic);
}
function unindented(text) {
	return text.replace(/^((?:[ \t]*\r?\n)*)([ \t]+)(\S[^\r\n]*)/, "$1$3$2");
}
function holdsSomething({ document, unread }) {
	return (document.values?.length ?? 0) + unread.length > 0;
}
function unknownsIn({ document }) {
	return document.unknownParts?.length ?? 0;
}



/***/ })

};
