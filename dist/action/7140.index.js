export const id = 7140;
export const ids = [7140];
export const modules = {

/***/ 47140:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TokenBudgets: () => (/* binding */ TokenBudgets)
/* harmony export */ });
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23010);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78010);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65330);
/* harmony import */ var _estimate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99739);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56638);
/* harmony import */ var _file_input_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28250);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52785);
/* harmony import */ var _find_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7372);








var TokenBudgets = class {
	context;
	budgets;
	constructor(context) {
		this.context = context;
		const { config, home } = context.project;
		const scopes = [{
			at: [],
			tokens: config["token-budget"],
			files: void 0,
			tools: void 0
		}, ...(config.overrides ?? []).map((each, i) => ({
			...each,
			at: ["overrides", i],
			tokens: each["token-budget"]
		}))];
		this.budgets = scopes.flatMap(({ at, tokens, files, tools }) => {
			if (tokens === void 0) return [];
			const matches = files && (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.a)(files, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.r)(home));
			const covers = (path, tool = "") => (matches?.((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.o)(home, path)) ?? true) && (tools?.includes(tool) ?? true);
			return {
				tokens,
				at: [
					0,
					...at,
					"token-budget"
				],
				covers,
				counted: []
			};
		});
	}
	add(path, toolSet) {
		for (const tool of (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_2__.r)(toolSet)) {
			const cost = {
				name: tool.name,
				tokens: (0,_estimate_js__WEBPACK_IMPORTED_MODULE_3__.t)(tool)
			};
			for (const budget of this.budgets) if (budget.covers(path, tool.name)) budget.counted.push(cost);
		}
	}
	async addFilesExcept(counted) {
		const options = {
			...this.context.project.options,
			paths: [],
			fix: false
		};
		const context = {
			...this.context,
			project: {
				...this.context.project,
				options
			}
		};
		for (const [path, candidate] of await (0,_find_files_js__WEBPACK_IMPORTED_MODULE_4__.t)(context.project)) {
			if (counted.has(path)) continue;
			const input = await (0,_file_input_js__WEBPACK_IMPORTED_MODULE_5__.t)(context, candidate, false);
			if (input) this.add(path, input.toolSet);
		}
	}
	report() {
		const { config, configPath = "" } = this.context.project;
		for (const { tokens, at, counted } of this.budgets) {
			const diagnostic = overBudget(counted, tokens);
			if (diagnostic) (0,_context_js__WEBPACK_IMPORTED_MODULE_6__.r)(this.context, configPath, {
				...diagnostic,
				document: config.document,
				at
			});
		}
	}
};
function overBudget(tools, budget) {
	const total = tools.reduce((sum, { tokens }) => sum + tokens, 0);
	if (total <= budget) return void 0;
	const largest = tools.toSorted((a, b) => b.tokens - a.tokens).slice(0, 3).map(({ name = "", tokens }) => `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.s)((0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.r)(name, 40))} (${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.i)(tokens)})`);
	return {
		rule: "token-budget",
		message: `The estimated cost of ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.n)(tools.length, "tool")} is ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.n)(total, "token")}, over the budget of ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.i)(budget)}.`,
		help: `Shorten or remove tools, starting with ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.o)(largest)}, or raise the budget.`
	};
}



/***/ })

};
