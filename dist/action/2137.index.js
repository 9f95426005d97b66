export const id = 2137;
export const ids = [2137];
export const modules = {

/***/ 62205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isOfGeneratedKind),
/* harmony export */   r: () => (/* binding */ existingAt),
/* harmony export */   t: () => (/* binding */ entriesByName)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52785);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5248);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49112);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81268);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82597);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8589);
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55266);
/* harmony import */ var _output_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80942);
/* harmony import */ var _python_module2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54892);
/* harmony import */ var _read_output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8211);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);











async function existingAt(path, name = path) {
	const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.u)(path, { followLinks: false });
	if (!stats) return { kind: "nothing" };
	if (!stats.isFile()) return {
		kind: "unusable",
		reason: "it is not a regular file"
	};
	let bytes;
	try {
		bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
	} catch (error) {
		return {
			kind: "unusable",
			reason: `it cannot be read (${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.i)(error)})`
		};
	}
	const { text } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.a)(bytes);
	const syntax = (0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_3__.n)(path);
	const module = syntax === "typescript" ? (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(1710)]).then(__webpack_require__.bind(__webpack_require__, 1710))).readModule(text) : void 0;
	if (module) return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value: module.value,
		isAltered: !module.isIntact
	};
	const inModule = syntax === "python" ? (0,_python_module2_js__WEBPACK_IMPORTED_MODULE_5__.t)(text) : void 0;
	const data = { text: inModule ?? text };
	const parser = await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__.n)(syntax === "yaml" ? path : "generated.json", data);
	const { document, diagnostics } = (0,_parse_document_js__WEBPACK_IMPORTED_MODULE_7__.n)(name, data, parser, { exact: true });
	const value = diagnostics.length === 0 && document.values?.length === 1 ? document.values[0] : void 0;
	if (syntax !== "python") return {
		kind: "file",
		bytes,
		document,
		value,
		isAltered: syntax === "typescript"
	};
	const isAltered = inModule === void 0 || value === void 0;
	return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value,
		isAltered
	};
}
function entriesByName(document) {
	if (isNamesMap(document)) return new Map(Object.entries(document));
	const origins = (0,_read_output_js__WEBPACK_IMPORTED_MODULE_8__.t)(document).map(({ origin }) => origin);
	return new Map(origins.flatMap(({ name, entry }) => name === void 0 ? [] : [[name, entry]]));
}
function isOfGeneratedKind(document) {
	return document !== void 0 && (isNamesMap(document) || entriesByName(document).size > 0);
}
function isNamesMap(document) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_9__.i)(document) && Object.entries(document).every(([name, old]) => typeof old === "string" && (0,_select_js__WEBPACK_IMPORTED_MODULE_10__.r)(name));
}



/***/ }),

/***/ 80942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ outputSyntaxOf),
/* harmony export */   r: () => (/* binding */ unwritableCode),
/* harmony export */   t: () => (/* binding */ isModulePath)
/* harmony export */ });
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55266);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78010);


const OTHER_CODE = /\.(d\.[cm]?ts|[cm]?js|[jt]sx|py[iwx]|go|rs|java|kts?|scala|groovy|cs|fs|swift|php|rb|dart|exs?|lua|c|cc|cpp|h|hpp|zig|sh)$/i;
function outputSyntaxOf(path) {
	if ((0,_parse_document_js__WEBPACK_IMPORTED_MODULE_0__.t)(path)) return "yaml";
	if (/\.[cm]?ts$/i.test(path)) return "typescript";
	return /\.py$/i.test(path) ? "python" : "json";
}
function isModulePath(path) {
	return ["typescript", "python"].includes(outputSyntaxOf(path));
}
function unwritableCode(path) {
	const extension = OTHER_CODE.exec(path)?.[0];
	return extension && `tooldef cannot write ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_1__.s)(extension)} code. Use .ts or .py for a module, or load a .json file.`;
}



/***/ }),

/***/ 1802:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planFromConfig: () => (/* reexport safe */ _plan_from_config_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _plan_from_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93578);



/***/ }),

/***/ 39810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isCatalog)
/* harmony export */ });
function isCatalog(output) {
	return "as" in output;
}



/***/ }),

/***/ 54892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ toPythonText),
/* harmony export */   t: () => (/* binding */ jsonInPythonModule)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18074);

const HEADER = `# Generated by tooldef. Change its source, and not this file.

from typing import Any

TOOLS: list[Any] = `;
const OPENING = /^\s*from typing import Any\s+TOOLS\s*:\s*list\[Any\]\s*=/;
const CONSTANTS = new Map([
	["true", "True"],
	["false", "False"],
	["null", "None"]
]);
const JSON_CONSTANTS = new Map([...CONSTANTS].map(([json, python]) => [python, json]));
const INVISIBLE = /[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function toPythonText(list) {
	const literal = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__.t)(list, "    ").replace(INVISIBLE, _text_js__WEBPACK_IMPORTED_MODULE_0__.n).replace(/(true|false|null)(?=,?$)/gm, (word) => CONSTANTS.get(word) ?? word).replace(/(?<![[{,])\n/g, ",\n");
	return `${HEADER}${literal}\n`;
}
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|#.*|\b[A-Za-z_]\w*|,(?=\s*[\]}])/g;
function jsonInPythonModule(text) {
	const code = text.replace(/^\s*#.*/gm, "");
	if (!OPENING.test(code)) return void 0;
	return code.replace(OPENING, "").replace(TOKEN, (token) => {
		if (token.startsWith("#") || token === ",") return "";
		if (!/^["']/.test(token)) return JSON_CONSTANTS.get(token) ?? `?${token}`;
		return `"${token.slice(1, -1).replace(/\\.|"/g, (part) => part === "\"" ? "\\\"" : part === "\\'" ? "'" : part)}"`;
	});
}



/***/ }),

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ toolsInOutput)
/* harmony export */ });
/* harmony import */ var _openai_responses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19006);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81268);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14314);



function toolsInOutput(document) {
	return (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.i)([document]).flatMap((found) => ((0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, void 0, []) ?? readBare(found))?.tools ?? []);
}
function readBare(found) {
	const list = found.container === "single" ? void 0 : (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, _openai_responses_js__WEBPACK_IMPORTED_MODULE_2__.a, []);
	return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : void 0;
}



/***/ })

};
