export const id = 7613;
export const ids = [7613];
export const modules = {

/***/ 66779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6563);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23010);


const WHOLE_PROJECT = /^(\.\/)?\*\*(\/\*(\.[^/*]+)?)?$/;
function settingsOf(config, exists) {
	const { include = [], exclude = [], rules = {}, overrides = [], generate = [] } = config;
	const matcher = (patterns) => (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.a)(patterns, exists);
	const [isIncluded, isExcluded] = [matcher(include), matcher(exclude)];
	const included = include.filter((pattern) => !(0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.i)(pattern));
	const scoped = overrides.map((override) => ({
		...override,
		covers: matcher(override.files ?? ["**"])
	}));
	const overridesFor = (path) => scoped.filter(({ files, covers }) => !files || covers(path));
	const from = (path) => overridesFor(path).findLast((each) => each.from)?.from;
	const at = (path) => overridesFor(path).findLast((each) => each.at)?.at;
	const isInToolFolder = matcher(included.filter((pattern) => !WHOLE_PROJECT.test(pattern)));
	const groups = generate.map(({ source }) => matcher(source));
	const mayBeSource = (path) => groups.some((matches) => matches(path));
	const roles = included.map((pattern) => {
		const { base, glob } = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.s)(pattern.replace(/^\/+/, ""), exists);
		const asksForRole = (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__.i)(glob) !== "source";
		const role = (path) => asksForRole ? "source" : (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__.i)(path.slice(base.length));
		return {
			matches: matcher([pattern]),
			role
		};
	});
	return {
		includedRole(path) {
			const found = roles.filter(({ matches }) => matches(path)).map(({ role }) => role(path));
			return found.includes("source") ? "source" : found.includes("maybe-test") ? "maybe-test" : found[0];
		},
		isExcluded,
		isWhollyExcluded: (path) => isExcluded(path) && !exclude.some(_globs2_js__WEBPACK_IMPORTED_MODULE_0__.i),
		mayBeSource,
		hasAdaptedOutput: (path, target) => generate.some(({ outputs }, i) => groups[i]?.(path) && outputs.some((each) => each.target === target && (each.adapt ?? config.adapt))),
		isLeftOut: (path) => include.length > 0 && !isIncluded(path) || isExcluded(path),
		isAskedFor: (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.a)(included.filter(_globs2_js__WEBPACK_IMPORTED_MODULE_0__.o), exists, { exactly: true }),
		isClaimed: (path) => isInToolFolder(path) || mayBeSource(path) || (from(path) ?? at(path)) !== void 0,
		from,
		at,
		serverName: (path) => overridesFor(path).findLast((each) => each.serverName)?.serverName ?? config.serverName,
		rulesFor(path) {
			const layers = [{ rules }, ...overridesFor(path)];
			return (rule, tool) => layers.findLast((layer) => layer.rules?.[rule] && coversTool(layer, tool))?.rules?.[rule];
		},
		optedIn: [{ rules }, ...overrides].flatMap((layer) => Object.entries(layer.rules ?? {}).flatMap(([rule, setting]) => setting === "off" ? [] : rule))
	};
}
function coversTool({ tools }, tool) {
	return !tools || tool !== void 0 && tools.includes(tool);
}



/***/ }),

/***/ 47613:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findOtherConfigs: () => (/* binding */ findOtherConfigs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _file_settings2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66779);
/* harmony import */ var _parse_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83617);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35446);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52785);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5248);
/* harmony import */ var _generated_files_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71054);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82597);
/* harmony import */ var _definition_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55702);
/* harmony import */ var _plan_from_config_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93578);










const GENERATE_KEYS = [
	"generate",
	"source",
	"outputs",
	"target",
	"path"
].map((key) => new RegExp(`\\b${key}["']?\\s*:`));
const TOP_LEVEL_GENERATE = /^(\{\s*|\s+(?="))?["']?generate["']?\s*:/m;
async function findOtherConfigs(project) {
	const { home, configPath, boundary } = project;
	const others = [];
	for (const name of (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.a)(home).filter((each) => _paths_js__WEBPACK_IMPORTED_MODULE_1__.n.test(each) || each.includes("tooldef"))) {
		const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, name);
		const real = boundary.resolve(path);
		if (real === void 0 || real === (configPath && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.s)(configPath))) continue;
		const text = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.n)(real);
		if (!GENERATE_KEYS.every((key) => key.test(text))) continue;
		const other = await openConfig(project, path, text);
		if (other) others.push(other);
	}
	return others;
}
async function openConfig(project, path, text) {
	const config = await (0,_load_js__WEBPACK_IMPORTED_MODULE_3__.t)(project.show(path), { text }).then(_parse_config_js__WEBPACK_IMPORTED_MODULE_4__.t).catch(unlessUserError);
	if (!config) return TOP_LEVEL_GENERATE.test(text) ? {
		path,
		isValid: false,
		mayOwn: () => true,
		outputAt: () => void 0
	} : void 0;
	const other = {
		...project,
		options: {
			command: "sync",
			cwd: project.options.cwd,
			paths: [],
			run: true
		},
		configPath: path,
		config,
		settings: (0,_file_settings2_js__WEBPACK_IMPORTED_MODULE_5__.t)(config, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.r)(project.home))
	};
	const plan = await (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_6__.t)(other).catch(unlessUserError);
	const outputs = new Map(plan?.files.flatMap((output) => (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_7__.f)(output).map((each) => [each, output])));
	return {
		path,
		isValid: true,
		mayOwn: (file) => plan ? outputs.has(file) || plan.gaps.some((gap) => gap.mayFeed(file)) : (0,_generated_files_js__WEBPACK_IMPORTED_MODULE_8__.n)(other, file).length > 0,
		outputAt: (file) => outputs.get(file)
	};
}
function unlessUserError(error) {
	if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_9__.t)) throw error;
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



/***/ })

};
