export const id = 423;
export const ids = [423];
export const modules = {

/***/ 65423:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withoutListed: () => (/* binding */ withoutListed)
/* harmony export */ });
/* harmony import */ var _sniff2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75419);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65330);


function withoutListed(sources) {
	const lists = [...sources].flatMap(({ toolSet }) => toolSet.lists);
	const names = new Set((0,_tool_set_js__WEBPACK_IMPORTED_MODULE_0__.r)({ lists }).map(({ name }) => name));
	const listed = new Set(lists.flatMap(({ format, tools }) => tools.map(({ name }) => `${format.id} ${name}`)));
	return (toolSet) => {
		if (names.size === 0 || toolSet.document.source !== void 0 || !(0,_sniff2_js__WEBPACK_IMPORTED_MODULE_1__.n)(toolSet.document.name)) return toolSet;
		const repeated = new Set(toolSet.lists.flatMap(({ format, tools }) => tools.filter(({ name }) => listed.has(`${format.id} ${name}`))).map(({ origin }) => origin));
		return {
			...toolSet,
			lists: toolSet.lists.map((list) => ({
				...list,
				tools: list.tools.filter(({ origin }) => !repeated.has(origin))
			})).filter(({ tools }) => repeated.size === 0 || tools.length > 0),
			diagnostics: toolSet.diagnostics.filter(({ tool }) => !tool || !repeated.has(tool)),
			unread: toolSet.unread?.filter(({ name }) => name !== void 0 && !names.has(name)) ?? []
		};
	};
}



/***/ })

};
