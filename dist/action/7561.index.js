export const id = 7561;
export const ids = [7561];
export const modules = {

/***/ 17561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   baselineText: () => (/* binding */ baselineText),
/* harmony export */   parseBaseline: () => (/* binding */ parseBaseline)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77934);
/* harmony import */ var _own_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12544);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61944);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35446);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60754);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62718);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78010);







const VERSION = 2;
const LAST_ITEM = "Keep the blank lines. They prevent merge conflicts.";
const MAX_SPARE_LINES = 200;
const ENTRY = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
	file: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
	tool: valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
	rule: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
	severity: valibot__WEBPACK_IMPORTED_MODULE_0__/* .picklist */ .KIO(_severity_js__WEBPACK_IMPORTED_MODULE_1__.n),
	targets: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
	fingerprint: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
	anyTool: valibot__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY())
});
const BASELINE = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
	version: valibot__WEBPACK_IMPORTED_MODULE_0__/* .picklist */ .KIO([1, VERSION]),
	findings: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .lazy */ .RZV((item) => item === LAST_ITEM ? valibot__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(LAST_ITEM) : ENTRY))
});
function parseBaseline(parsed) {
	const { value, placeOf } = (0,_own_file_js__WEBPACK_IMPORTED_MODULE_2__.t)(parsed);
	const version = (0,_path_js__WEBPACK_IMPORTED_MODULE_3__.o)(value, ["version"]);
	if (typeof version === "number" && version > VERSION) throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__.t(`${placeOf(["version"])}: A newer version of tooldef wrote this file. Upgrade tooldef.`);
	const result = valibot__WEBPACK_IMPORTED_MODULE_0__/* .safeParse */ .xLC(BASELINE, value, { abortEarly: true });
	if (result.success) {
		const entries = result.output.findings.filter((item) => item !== LAST_ITEM);
		return version === 1 ? entries.map((entry) => ({
			...entry,
			anyTool: true
		})) : entries;
	}
	const path = (result.issues[0].path ?? []).map(({ key }) => key);
	const key = path.at(-1);
	const fault = typeof key === "string" ? `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.s)(key)} is missing or not valid.` : "This value is not valid.";
	throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__.t(`${placeOf(path)}: ${fault} Restore the file, or delete it and run "tooldef check --write-baseline".`);
}
function baselineText(entries, previous = "") {
	const lines = new Set(entries.map(lineOf));
	const lastLine = `    ${JSON.stringify(LAST_ITEM)}`;
	const gaps = gapsIn(previous);
	if ([...gaps.values()].reduce((sum, gap) => sum + gap, 0) - lines.size > MAX_SPARE_LINES) gaps.clear();
	const oldEntries = [...gaps.keys()].filter((line) => line.startsWith("    {"));
	const body = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)([...lines, ...oldEntries]).sort(_collections_js__WEBPACK_IMPORTED_MODULE_6__.n), lastLine].map((line) => {
		const gap = "\n".repeat(gaps.get(line) ?? 1);
		return lines.has(line) || line === lastLine ? `${gap}${line}\n` : gap;
	});
	return `{\n  "version": ${VERSION},\n  "findings": [\n${body.join("")}  ]\n}\n`;
}
function lineOf({ file, tool, rule, severity, targets, fingerprint, anyTool }) {
	return `    ${JSON.stringify({
		file,
		tool,
		rule,
		fingerprint,
		severity,
		targets: targets.toSorted(),
		anyTool
	})},`;
}
function gapsIn(text) {
	const gaps = new Map();
	let gap = 0;
	for (const line of text.split(/\r?\n/)) {
		if (line !== "" && gap > 0) gaps.set(line, gap);
		gap = line === "" ? gap + 1 : 0;
	}
	return gaps;
}



/***/ })

};
