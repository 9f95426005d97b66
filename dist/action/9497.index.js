export const id = 9497;
export const ids = [9497];
export const modules = {

/***/ 69497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readSnippet: () => (/* binding */ readSnippet)
/* harmony export */ });
/* harmony import */ var _mask_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53685);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99060);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88226);



const STRING = new RegExp(String.raw`(["'\x60])${"·"}*\1`, "g");
const KEY_OR_SIGN = new RegExp(String.raw`(["']${"·"}*["']|\b[\w$]+)\s*:|[^\s#/]`, "g");
const LEADING_ZERO = /(?<![\w$.]|\d[eE][+-])0\d*[1-9]\d*(?![\w.])/g;
const COMMON_ESCAPE = /^(?:[\\'"bfnrtv\r\n]|0(?!\d)|x[\da-fA-F]{2}|u[\da-fA-F]{4})/;
const JAVASCRIPT_ESCAPE = /^(?:[`$/]|u\{)/;
function findMisreadings(text, language, certainty) {
	const masked = (0,_mask_js__WEBPACK_IMPORTED_MODULE_0__.r)(text);
	const found = [];
	const report = (start, length, wording, isValid = true) => {
		const atMost = isValid && certainty === "certain" ? "warning" : void 0;
		found.push({
			rule: "syntax-error",
			...wording,
			atMost,
			at: [],
			span: {
				start,
				end: start + length
			}
		});
	};
	for (const { index, 0: digits } of masked.matchAll(LEADING_ZERO)) {
		const message = `The number ${digits} starts with a zero, so it could be octal or decimal.`;
		report(index, digits.length, {
			message,
			help: "Remove the zero, or put the value in quotes."
		}, false);
	}
	for (const { index, 0: string } of masked.matchAll(STRING)) {
		if (/(?:\b[fF]?[rR][fF]?|\.raw)$/.test(masked.slice(Math.max(0, index - 4), index))) continue;
		const written = text.slice(index, index + string.length);
		for (const escape of written.matchAll(/\\[^]/g)) {
			const cause = escapeProblem(written.slice(escape.index + 1, escape.index + 6), language, certainty);
			if (!cause) continue;
			const help = `To keep the backslash, write \\${escape[0]}.`;
			report(index + escape.index, 2, {
				message: `${escape[0]} ${cause}.`,
				help
			});
			break;
		}
	}
	let lines;
	for (const { key, first, start } of repeatedKeys(masked, text)) report(start, key.length, (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.i)(key, (lines ??= new _lines_js__WEBPACK_IMPORTED_MODULE_2__.t(text)).lineOf(first)));
	if (language === "javascript" && certainty !== "certain") {
		const message = "There is no value before this comma, so JavaScript leaves a hole in the list.";
		for (const { index, 0: commas } of masked.matchAll(/[,[][\s/]*,/g)) report(index + commas.length - 1, 1, {
			message,
			help: "Remove the comma."
		});
	}
	if (language === "python") {
		const message = "There is no comma before this string, so Python joins it to the previous one.";
		const help = "Add the comma. To join the strings, put them in parentheses.";
		for (const start of joinedListItems(masked)) report(start, 1, {
			message,
			help
		});
	}
	return found;
}
function escapeProblem(after, language, certainty) {
	if (COMMON_ESCAPE.test(after)) return void 0;
	if (/^[0-7]/.test(after)) return "is read as the octal code of a character";
	if (language === "javascript") return JAVASCRIPT_ESCAPE.test(after) ? void 0 : "is not a JavaScript escape, so the backslash is dropped";
	if (after.startsWith("N{")) return "gives a character by its name, which tooldef cannot look up";
	return certainty === "unknown" ? "has different values in Python and JavaScript, and this text could be either" : void 0;
}
function* repeatedKeys(masked, text) {
	const open = [];
	let isKeyNext = false;
	for (const { index, 0: token, 1: word } of masked.matchAll(KEY_OR_SIGN)) {
		const keys = open.at(-1);
		if (word !== void 0 && isKeyNext && keys) {
			const key = text.slice(index, index + word.length).replace(/^["']|["']$/g, "");
			const first = keys.get(key);
			if (first === void 0) keys.set(key, index);
			else yield {
				key,
				first,
				start: index
			};
		} else if ("[({".includes(token)) open.push(token === "{" ? new Map() : void 0);
		else if (")]}".includes(token)) open.pop();
		isKeyNext = token === "{" || token === ",";
	}
}
function joinedListItems(masked) {
	const offsets = [];
	const open = [];
	for (const { index, 0: token } of masked.matchAll(/[[\](){}]|["'][\s#]*(?=[rf]?["'])/g)) if ("[({".includes(token)) open.push(token);
	else if (")]}".includes(token)) open.pop();
	else if (open.at(-1) === "[" && (token.length > 1 || masked[index - 1] === "·")) offsets.push(index + token.length);
	return offsets;
}
function readSnippet(decoded, { language, certainty }, read) {
	const text = asProgram(decoded.text);
	const toolSet = read({
		...decoded,
		text
	});
	if (!toolSet) return void 0;
	const { document } = toolSet;
	const misreadings = findMisreadings(text, language, certainty).map((each) => ({
		...each,
		document
	}));
	return misreadings.some(({ atMost }) => atMost === void 0) ? {
		document,
		lists: [],
		diagnostics: misreadings
	} : {
		...toolSet,
		diagnostics: [...misreadings, ...toolSet.diagnostics]
	};
}
function asProgram(text) {
	if ((0,_mask_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_mask_js__WEBPACK_IMPORTED_MODULE_0__.r)(text))) return `[${text}\n]`;
	const [, indent = ""] = /^(?:[ \t]*\r?\n)*([ \t]*)/.exec(text) ?? [];
	const statements = new RegExp(`^(${indent})(\\S.*)`, /"""|'''|`|\\\r?$/m.test(text) ? "m" : "gm");
	return text.replace(statements, "$2$1").replace(/^(\s*)(["']?)(\w+)\2:( *\[[^]*\])(,?)(\s*)$/, (_, lead, quote, key, list, comma, end) => `${lead}${key.padEnd(key.length + 2 * quote.length)}=${list}${comma && " "}${end}`);
}



/***/ })

};
