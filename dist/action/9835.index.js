export const id = 9835;
export const ids = [9835];
export const modules = {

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

/***/ 83617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ parseConfig)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77934);
/* harmony import */ var _own_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12544);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35446);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62718);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95873);
/* harmony import */ var _registry3_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13385);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65330);
/* harmony import */ var _output_syntax_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80942);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41843);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78010);
/* harmony import */ var _unknown_name_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89339);












const CATALOG_KINDS = [
	"table",
	"reference",
	"mcpb"
];
const REGION_NAME = /^\w[\w.-]*$/;
const shown = ({ input }) => (0,_text2_js__WEBPACK_IMPORTED_MODULE_0__.s)(input);
const mustBe = (what) => (issue) => `Expected ${what}, not ${shown(issue)}.`;
function section(entries, noun = "key") {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(entries, (issue) => {
		const { key, input } = issue.path?.at(-1) ?? {};
		if (Array.isArray(input)) return "Expected a mapping, not a list.";
		if (typeof key !== "string") return mustBe("a mapping")(issue);
		if (Object.hasOwn(entries, key)) return `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_0__.s)(key)} is missing.`;
		return (0,_unknown_name_js__WEBPACK_IMPORTED_MODULE_2__.r)(noun, key, Object.keys(entries));
	});
}
function choice(options, noun) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .picklist */ .KIO(options, (issue) => {
		return `${typeof issue.input === "string" ? (0,_unknown_name_js__WEBPACK_IMPORTED_MODULE_2__.r)(noun, issue.input, options) : `Unknown ${noun} ${shown(issue)}.`} The choices are ${(0,_unknown_name_js__WEBPACK_IMPORTED_MODULE_2__.n)(options)}.`;
	});
}
function described(description, schema) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(schema, valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description));
}
function optional(description, schema) {
	return valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(schema), valibot__WEBPACK_IMPORTED_MODULE_1__/* .description */ .h_(description), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => value ?? void 0)));
}
const list = (item) => valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item, mustBe("a list"));
const text = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(mustBe("text")), valibot__WEBPACK_IMPORTED_MODULE_1__/* .nonEmpty */ .hq("This must not be empty."));
const texts = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text)], mustBe("a string or a list of strings")), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((value) => [value].flat()));
const flag = valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(mustBe("true or false"));
const A_DAY = 86400;
const commandLine = valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()])), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minLength */ .BpQ(1), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((words) => words.map(String)))], mustBe("a string or a list of arguments"));
const variables = valibot__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/\D/, "Expected a mapping of names to strings.")), valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
	valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
	valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
	valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
], "Expected text."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(String)), "Expected a mapping of names to strings.");
const seconds = mustBe(`a number of seconds, above 0 and at most ${A_DAY}`);
const source = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(section({
	name: described("The name that \"generate\" and reports use, and that MCP clients put before the names of its tools.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(/^\w[\w .-]*$/, mustBe("letters, digits, spaces, \"_\", \".\" and \"-\"")))),
	server: optional("Starts an MCP server: on stdio, or else at \"url\". It is not run in a shell.", commandLine),
	url: optional("An MCP server's Streamable HTTP endpoint.", text),
	module: optional("A TypeScript, JavaScript or Python file to import. \"file#name\" picks one export.", text),
	command: optional("A program that prints tools as JSON or YAML. It is not run in a shell.", commandLine),
	env: optional("Variables for the program. ${NAME} and ${NAME:-default} are expanded.", variables),
	headers: optional("HTTP headers for \"url\". ${NAME} and ${NAME:-default} are expanded.", variables),
	cwd: optional("The folder in which the program starts. By default, the config's.", text),
	timeout: optional(`The time limit for listing its tools, in seconds. By default, 60.`, valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(seconds), valibot__WEBPACK_IMPORTED_MODULE_1__/* .gtValue */ .zYL(0, seconds), valibot__WEBPACK_IMPORTED_MODULE_1__/* .maxValue */ .cGV(A_DAY, seconds))),
	code: optional("Globs of the files in which its tools are written.", texts),
	python: optional("The interpreter for a Python module.", commandLine)
}), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ server, url, module, command }) => [
	server ?? url,
	module,
	command
].filter(Boolean).length === 1, "A source needs exactly one of \"server\", \"url\", \"module\" and \"command\", or \"server\" with \"url\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ headers, url }) => !headers || url !== void 0, "\"headers\" needs \"url\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ python, module }) => !python || module !== void 0, "\"python\" needs \"module\"."));
const SOURCES_DEFINITION = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(list(source), valibot__WEBPACK_IMPORTED_MODULE_1__/* .checkItems */ .Hxk(({ name }, index, all) => all.findIndex((other) => other.name === name) === index, "Another source already has this name."));
const target = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(choice(_registry3_js__WEBPACK_IMPORTED_MODULE_3__.i, "target"), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(_registry3_js__WEBPACK_IMPORTED_MODULE_3__.o));
const SETTING = choice(["off", ..._severity_js__WEBPACK_IMPORTED_MODULE_4__.n], "severity");
const RULE_SETTINGS = section(Object.fromEntries(_registry_js__WEBPACK_IMPORTED_MODULE_5__.t.map(({ id, summary }) => [id, valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(described(summary, SETTING))])), "rule");
const tokens = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(mustBe("a number of tokens")), valibot__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .ndf(mustBe("a whole number")), valibot__WEBPACK_IMPORTED_MODULE_1__/* .minValue */ .Wwf(1, mustBe("a number above 0")));
const override = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(section({
	files: optional("Globs of the files that this applies to. Default: all files.", texts),
	tools: optional("Names of the tools that this applies to. Default: all tools.", texts),
	from: optional("Read these files as written for this target. \"gemini\" is the Interactions API.", target),
	serverName: optional("The name of the MCP server that lists the tools of these files.", text),
	at: optional("Where the tools are in these files: JSON Pointers in which * matches any key or index.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(texts, valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y((all) => all.every((pointer) => pointer.startsWith("/")), "Expected a JSON Pointer, which starts with \"/\", such as \"/agents/*/skills\"."))),
	"token-budget": optional("The maximum estimated token count of these files and tools together.", tokens),
	rules: optional("Severities for these files and tools.", RULE_SETTINGS)
}), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ from, tools }) => !from || !tools, "\"from\" applies to whole files, so it cannot be used with \"tools\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ at, tools }) => !at || !tools, "\"at\" applies to whole files, so it cannot be used with \"tools\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ serverName, tools }) => !serverName || !tools, "\"serverName\" applies to whole files, so it cannot be used with \"tools\"."));
const output = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(section({
	target: optional("The format to write, with an optional variant. \"gemini\" is the Interactions API.", target),
	as: optional("Instead of \"target\": list the tools in a marked region of a Markdown file, or in the manifest of an MCP bundle.", choice(CATALOG_KINDS, "layout")),
	region: optional("The name in the start marker, for a Markdown file with several regions.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(text, valibot__WEBPACK_IMPORTED_MODULE_1__/* .regex */ .yGV(REGION_NAME, mustBe("one word of letters, digits, \"_\", \".\" and \"-\"")))),
	path: described("One file for all the sources, or with {name} one for each. A .ts or .py file gets a module.", text),
	adapt: optional("Rewrite schemas and names until the target accepts them.", flag),
	container: optional("Write a plain array, or an object with \"tools\".", choice(_tool_set_js__WEBPACK_IMPORTED_MODULE_6__.t, "container")),
	names: optional("Where to write the map from new tool names to old ones.", text),
	tools: optional("Names or globs of the tools to write, with \"!\" to exclude. Default: all tools.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(texts, valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y((all) => all.length > 0, "This must not be empty.")))
}), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ target, as }) => (target ?? as) !== void 0, "\"target\" is missing. For a README or a manifest, set \"as\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ target, as }) => !target || !as, "An output has \"target\" or \"as\", but not both."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ as, adapt, container, names }) => !as || (adapt ?? container ?? names) === void 0, "\"adapt\", \"container\" and \"names\" need \"target\", so they cannot be used with \"as\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ as, region }) => !region || !!as && as !== "mcpb", "\"region\" needs \"as: table\" or \"as: reference\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ as, path }) => as !== "mcpb" || /\.json$/i.test(path), "\"as: mcpb\" needs the path of a JSON file."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ as, path }) => !as || as === "mcpb" || !/\.(json[cl]?|ya?ml|toml|[cm]?[jt]sx?|py|go)$/i.test(path), "A table or a reference is Markdown, so \"path\" must be a file such as README.md."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ path }) => !(0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_7__.r)(path), ({ input }) => (0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_7__.r)(input.path) ?? ""), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ names = "" }) => !(0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_7__.t)(names) && !(0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_7__.r)(names), "\"names\" must be a JSON or YAML file."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ path, container }) => !(0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_7__.t)(path) || container !== "tools", "A module is always a list, so it cannot have \"container\": \"tools\"."), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ path, names = "" }) => ![path, names].some((each) => /\{(?!name\})\w*\}/.test(each)), `The only placeholder that a path may have is ${_config_js__WEBPACK_IMPORTED_MODULE_8__.n}.`), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ path }) => !path.endsWith("/"), `"path" must name a file, such as "generated/${_config_js__WEBPACK_IMPORTED_MODULE_8__.n}.json".`), valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y(({ path, names }) => names === void 0 || names.includes("{name}") === path.includes("{name}"), `"names" must have ${_config_js__WEBPACK_IMPORTED_MODULE_8__.n} if and only if "path" has it.`));
const group = valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(section({
	source: described("Files or globs that contain the tools, or \"source:NAME\".", valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(texts, valibot__WEBPACK_IMPORTED_MODULE_1__/* .check */ .z6Y((all) => all.length > 0, "This must not be empty."))),
	outputs: described("The outputs to generate from them.", list(output))
}), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi(({ source, outputs }) => ({
	source,
	outputs: outputs.flatMap(({ target, ...spec }, index) => target ? {
		...spec,
		target,
		index
	} : []),
	catalogs: outputs.flatMap(({ as, path, region, tools }, index) => as ? {
		as,
		path,
		region,
		tools,
		index
	} : [])
})));
const CONFIG_DEFINITION = section({
	$schema: optional("Where an editor finds this schema.", text),
	include: optional("Look for tools only in files that match these globs.", texts),
	exclude: optional("Never look at files that match these globs.", texts),
	code: optional("Look for tools in TypeScript, JavaScript and Python too. Default: true.", flag),
	targets: optional("Also check every tool against these targets. \"gemini\" is the Interactions API.", valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(list(choice(_registry3_js__WEBPACK_IMPORTED_MODULE_3__.n, "target")), valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((ids) => (0,_registry3_js__WEBPACK_IMPORTED_MODULE_3__.s)(ids)))),
	serverName: optional("The name of the MCP server, which clients put before the names of its tools.", text),
	adapt: optional("Adapt for \"targets\", and for outputs that do not say otherwise.", flag),
	failOn: optional("The lowest severity that fails a run.", choice(_severity_js__WEBPACK_IMPORTED_MODULE_4__.t, "level")),
	"token-budget": optional("The maximum estimated token count of all tools together.", tokens),
	rules: optional("A severity, or \"off\", for any rule.", RULE_SETTINGS),
	overrides: optional("Settings for some files or tools. Later entries take precedence.", list(override)),
	sources: optional("Servers, modules and commands that list tools. They run only with --run.", SOURCES_DEFINITION),
	generate: optional("The files that \"tooldef sync\" writes.", list(group))
});
function parseConfig(parsed) {
	const { value, placeOf } = (0,_own_file_js__WEBPACK_IMPORTED_MODULE_9__.t)(parsed);
	const result = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(CONFIG_DEFINITION, value ?? {});
	if (result.success) return {
		...result.output,
		document: parsed.document,
		placeOf
	};
	throw new _errors_js__WEBPACK_IMPORTED_MODULE_10__.n(result.issues.map(({ path = [], message }) => `${placeOf(path.map(({ key }) => key))}: ${message}`));
}



/***/ }),

/***/ 79835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseConfig: () => (/* reexport safe */ _parse_config_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _parse_config_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83617);



/***/ })

};
