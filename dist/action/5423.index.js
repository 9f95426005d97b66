export const id = 5423;
export const ids = [5423];
export const modules = {

/***/ 65423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withoutListed: () => (/* binding */ withoutListed)
/* harmony export */ });
/* harmony import */ var _sniff2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75419);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81268);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49112);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15715);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65330);





function withoutListed(sources) {
	const toolSets = [...sources].map(({ toolSet }) => toolSet);
	const lists = toolSets.flatMap(({ lists }) => lists);
	const formats = toolSets.flatMap(({ responseFormats = [] }) => responseFormats);
	const names = new Set((0,_tool_set_js__WEBPACK_IMPORTED_MODULE_0__.r)({ lists }).map(({ name }) => name));
	const listed = new Set(lists.flatMap(({ format, tools }) => tools.map(({ name }) => `${format.id} ${name}`)));
	return (toolSet) => {
		if (names.size + formats.length === 0 || toolSet.document.source !== void 0 || !(0,_sniff2_js__WEBPACK_IMPORTED_MODULE_1__.r)(toolSet.document.name)) return toolSet;
		const isListed = (tool) => listed.has(`${tool.origin.format.id} ${tool.name}`) || (0,_document_js__WEBPACK_IMPORTED_MODULE_2__.r)({
			document: toolSet.document,
			at: (0,_tool_js__WEBPACK_IMPORTED_MODULE_3__.i)(tool, "name")
		});
		const tools = (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_0__.r)(toolSet);
		const origins = new Set(tools.filter(isListed).map(({ origin }) => origin));
		const otherNames = new Set(tools.filter(({ origin }) => !origins.has(origin)).map(({ name }) => name));
		return {
			...toolSet,
			lists: toolSet.lists.map((list) => ({
				...list,
				tools: list.tools.filter(({ origin }) => !origins.has(origin))
			})).filter(({ tools }) => origins.size === 0 || tools.length > 0),
			responseFormats: (toolSet.responseFormats ?? []).filter(({ schema }) => !formats.some((other) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.l)(other.schema?.root, schema?.root))),
			diagnostics: toolSet.diagnostics.filter(({ tool }) => !tool || !origins.has(tool)),
			partial: toolSet.partial?.filter(({ name }) => otherNames.has(name)) ?? [],
			unread: toolSet.unread?.filter(({ name }) => name !== void 0 && !names.has(name)) ?? []
		};
	};
}



/***/ })

};
