export const id = 814;
export const ids = [814];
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
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49112);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81268);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8589);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13150);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82597);
/* harmony import */ var _read_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8211);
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
	const module = (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.t)(path) ? (await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 1710))).readModule(text) : void 0;
	if (module) return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value: module.value,
		isAltered: !module.isIntact
	};
	const parser = await (0,_load_js__WEBPACK_IMPORTED_MODULE_5__.n)((0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.n)(path) ? path : "generated.json", { text });
	const { document, diagnostics } = (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.r)(name, { text }, parser, { exact: true });
	const isSound = diagnostics.length === 0 && document.values?.length === 1;
	return {
		kind: "file",
		bytes,
		document,
		value: isSound ? document.values?.[0] : void 0,
		isAltered: (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.t)(path)
	};
}
function entriesByName(document) {
	if (isNamesMap(document)) return new Map(Object.entries(document));
	const origins = (0,_read_output_js__WEBPACK_IMPORTED_MODULE_6__.t)(document).map(({ origin }) => origin);
	return new Map(origins.flatMap(({ name, entry }) => name === void 0 ? [] : [[name, entry]]));
}
function isOfGeneratedKind(document) {
	return document !== void 0 && (isNamesMap(document) || entriesByName(document).size > 0);
}
function isNamesMap(document) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.i)(document) && Object.entries(document).every(([name, old]) => typeof old === "string" && (0,_select_js__WEBPACK_IMPORTED_MODULE_8__.i)(name));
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

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ toolsInOutput)
/* harmony export */ });
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89626);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81268);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14314);



function toolsInOutput(document) {
	return (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.i)([document]).flatMap((found) => ((0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, void 0, []) ?? readBare(found))?.tools ?? []);
}
function readBare(found) {
	const list = found.container === "single" ? void 0 : (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, _registry_js__WEBPACK_IMPORTED_MODULE_2__.s, []);
	return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : void 0;
}



/***/ })

};
