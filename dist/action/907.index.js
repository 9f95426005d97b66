export const id = 907;
export const ids = [907];
export const modules = {

/***/ 3907:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPasted: () => (/* binding */ readPasted)
/* harmony export */ });
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99060);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81268);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65330);
/* harmony import */ var _read_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44339);




const STATEMENT = /^[ \t]*(?:(?:export +)?(?:const|let|var) +[\w$]+|export default |[\w.]+ *(?:: *[\w.]+\[[^\n=]*)?= *[[{(\w])/m;
const LITERAL = /['`]|[{,]\s*[A-Za-z_$][\w$]*\s*:|\b(?:True|False|None)\b/;
const PYTHON = /[:=] *(?:True|False|None)\s*[,})]|^(?:def|from \S+ import) /m;
function readPasted(name, decoded, { javascript, python }, options) {
	const { text, isTooLarge } = decoded;
	if (isTooLarge) return void 0;
	const isPython = PYTHON.test(text);
	const readings = [];
	const faults = [];
	for (const parse of isPython ? [python, javascript] : [javascript, python]) try {
		readings.push((0,_read_code_js__WEBPACK_IMPORTED_MODULE_0__.t)(name, {
			...decoded,
			text: standingAlone(text)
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
	if (!(STATEMENT.test(text) || /^\s*[[{]/.test(text) && LITERAL.test(text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*/g, ""))) || options.foundBy !== "named") return void 0;
	if (readings[0]) return (0,_read_code_js__WEBPACK_IMPORTED_MODULE_0__.r)(readings[0], options);
	const reach = ({ diagnostic }) => diagnostic.span?.start ?? 0;
	const [fault] = isPython ? faults : faults.sort((a, b) => reach(b) - reach(a));
	return fault && (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_2__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_3__.t)(name, text), fault.diagnostic);
}
function standingAlone(text) {
	const [, indent = ""] = /^(?:[ \t]*\r?\n)*([ \t]*)/.exec(text) ?? [];
	const statements = new RegExp(`^(${indent})(\\S.*)`, /"""|'''|`|\\$/m.test(text) ? "m" : "gm");
	return text.replace(statements, "$2$1").replace(/^(\s*(?:tools|functions)):( *\[[^]*\]),(\s*)$/, "$1=$2 $3");
}
function holdsSomething({ document, unread }) {
	return (document.values?.length ?? 0) + unread.length > 0;
}
function unknownsIn({ document }) {
	return document.unknownParts?.length ?? 0;
}



/***/ })

};
