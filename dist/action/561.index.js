export const id = 561;
export const ids = [561];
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







const VERSION = 1;
const BASELINE = valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
	version: valibot__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(VERSION),
	findings: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
		file: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
		tool: valibot__WEBPACK_IMPORTED_MODULE_0__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
		rule: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
		severity: valibot__WEBPACK_IMPORTED_MODULE_0__/* .picklist */ .KIO(_severity_js__WEBPACK_IMPORTED_MODULE_1__.n),
		targets: valibot__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
		fingerprint: valibot__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
	}))
});
function parseBaseline(parsed) {
	const { value, placeOf } = (0,_own_file_js__WEBPACK_IMPORTED_MODULE_2__.t)(parsed);
	const version = (0,_path_js__WEBPACK_IMPORTED_MODULE_3__.o)(value, ["version"]);
	if (typeof version === "number" && version > VERSION) throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__.t(`${placeOf(["version"])}: A newer tooldef wrote this file. Upgrade.`);
	const result = valibot__WEBPACK_IMPORTED_MODULE_0__/* .safeParse */ .xLC(BASELINE, value, { abortEarly: true });
	if (result.success) return result.output.findings;
	const path = (result.issues[0].path ?? []).map(({ key }) => key);
	const key = path.at(-1);
	const fault = typeof key === "string" ? `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.s)(key)} is missing or not valid.` : "This value is not valid.";
	throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__.t(`${placeOf(path)}: ${fault} Restore the file, or delete it and run "tooldef check --write-baseline".`);
}
function baselineText(entries) {
	const lines = entries.map(({ file, tool, rule, severity, targets, fingerprint }) => JSON.stringify({
		file,
		tool,
		rule,
		fingerprint,
		severity,
		targets: targets.toSorted()
	})).sort(_collections_js__WEBPACK_IMPORTED_MODULE_6__.n).map((line) => `\n    ${line}`);
	return `{\n  "version": ${VERSION},\n  "findings": [${lines.join(",")}\n  ]\n}\n`;
}



/***/ })

};
