export const id = 3578;
export const ids = [3578];
export const modules = {

/***/ 55702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isFromRunnable),
/* harmony export */   c: () => (/* binding */ withoutExtension),
/* harmony export */   d: () => (/* binding */ outputPath),
/* harmony export */   f: () => (/* binding */ pathsOf),
/* harmony export */   i: () => (/* binding */ hasSource),
/* harmony export */   l: () => (/* binding */ gapAt),
/* harmony export */   n: () => (/* binding */ folderNameOf),
/* harmony export */   o: () => (/* binding */ sourceStemsOf),
/* harmony export */   p: () => (/* binding */ refuseCollisions),
/* harmony export */   r: () => (/* binding */ gapsBehind),
/* harmony export */   s: () => (/* binding */ stemOfRunnable),
/* harmony export */   t: () => (/* binding */ definitionFiles),
/* harmony export */   u: () => (/* binding */ mayBeTracked)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35446);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52785);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61944);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78010);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2601);
/* harmony import */ var _registry3_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13385);
/* harmony import */ var _generated_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71054);
/* harmony import */ var _boundary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54423);
/* harmony import */ var _sniff3_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2068);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(74056);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39810);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);














function outputPath(project, boundary, path, place = "") {
	const real = boundary.resolve(path);
	if (real === void 0) throw (0,_boundary_js__WEBPACK_IMPORTED_MODULE_2__.n)(project.show(path), place);
	if (project.show(real).toLowerCase().split("/").includes(".git")) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.t(`${place}Output ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_4__.s)(project.show(path))} is inside git's own folder.`);
	return real;
}
function pathsOf(output) {
	return (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__.t)(output) || output.namesPath === void 0 ? [output.path] : [output.path, output.namesPath];
}
function refuseCollisions(project, outputs, sources) {
	const keyOf = (path) => path.toLowerCase();
	const taken = new Map();
	const reserve = (path, what) => path && taken.set(keyOf((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.s)(path)), what);
	for (const source of sources) reserve(source, "a source");
	reserve(project.configPath, "the config");
	reserve(project.manifest.path, "the manifest");
	reserve((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(project.home, _generated_files_js__WEBPACK_IMPORTED_MODULE_7__.s), "the baseline");
	const folders = new Set(outputs.flatMap(pathsOf).map((path) => keyOf((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path))));
	const regions = new Set();
	for (const output of outputs) {
		if ((0,_plan_js__WEBPACK_IMPORTED_MODULE_5__.t)(output) && output.as !== "mcpb") {
			const region = `${output.path}\n${output.region ?? ""}`;
			if (regions.has(region)) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.t(`Two outputs would write the same region of ${project.show(output.path)}. Give each a different "region".`);
			const isShared = regions.has(output.path);
			regions.add(region).add(output.path);
			if (isShared) continue;
		}
		const description = `the ${(0,_plan_js__WEBPACK_IMPORTED_MODULE_5__.t)(output) ? output.as : output.target.id} output of ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_4__.o)(output.sources.map((path) => project.show(path)), "and", 3)}`;
		for (const path of pathsOf(output)) {
			const owner = taken.get(keyOf(path)) ?? (folders.has(keyOf(path)) ? "the folder of another output" : void 0);
			if (owner) throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.t(`${project.show(path)} would be ${description}, but is already ${owner}. Give each a different path.`);
			taken.set(keyOf(path), description);
		}
	}
}
const OR_EXCLUDE = "If it contains no sources, add it to \"exclude\".";
function gapAt(entry) {
	const gap = (message, help) => ({
		path: entry.path,
		message,
		help
	});
	switch (entry.kind) {
		case "file": return;
		case "sparse": return gap("The sparse checkout excludes this file.", "Add it with \"git sparse-checkout add\".");
		case "absent-submodule": return gap("This submodule is not checked out.", `Run "git submodule update --init". ${OR_EXCLUDE}`);
		case "unreadable-folder": return gap(`This folder cannot be read: ${entry.reason}.`, `Make it readable. ${OR_EXCLUDE}`);
		case "link": {
			const target = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(entry.path);
			if (!target) return gap("This link is broken.", "Restore what it points to, or delete it.");
			if (!target.isDirectory()) return void 0;
			return gap("This link to a folder is not followed.", `Name the link itself as a source. ${OR_EXCLUDE}`);
		}
	}
}
function mayBeTracked(path) {
	return {
		path,
		message: "Git refuses this repository, so it is not known whether this git-ignored file is tracked.",
		help: "Run \"git status\" to see why. If the file is not a source, add it to \"exclude\"."
	};
}
function folderNameOf({ id }) {
	return id.replace(":", "-");
}
function withoutExtension(path) {
	return path.slice(0, path.length - (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path).length);
}
const FOLDER_NAMES = _registry3_js__WEBPACK_IMPORTED_MODULE_8__.t.map(folderNameOf);
function sourceStemsOf(route) {
	const steps = withoutExtension(route).split("/");
	return steps.slice(0, -1).flatMap((step, i) => FOLDER_NAMES.includes(step) ? steps.slice(i + 1).join("/") : []);
}
function hasSource(root, route) {
	return sourceStemsOf(route).some((stem) => {
		const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, stem);
		try {
			return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path)).some((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(name) !== "" && withoutExtension(name) === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path));
		} catch (error) {
			return error.code === "EACCES";
		}
	});
}
function stemOfRunnable({ name }) {
	return `source-${name}`;
}
function isFromRunnable({ config: { sources = [] } }, output) {
	return FOLDER_NAMES.includes((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(output))) && sources.some((source) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(output) === `${stemOfRunnable(source)}.json`);
}
async function gapsBehind({ files, settings, home }, root, outDir, outputs) {
	const stemsOf = (output) => sourceStemsOf((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(outDir, output)).map((stem) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, stem));
	const hides = (path, stem) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.i)(path, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(stem)) || withoutExtension(path) === stem;
	const stems = (0,_collections_js__WEBPACK_IMPORTED_MODULE_9__.a)(outputs.flatMap(stemsOf));
	if (stems.length === 0) return [];
	const isWanted = (path) => stems.some((stem) => hides(path, stem)) && !settings?.isWhollyExcluded((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(home, path));
	return (await files.under(root, {
		wantsFile: isWanted,
		wantsFolder: isWanted
	})).flatMap((entry) => gapAt(entry) ?? []).map((gap) => ({
		...gap,
		mayFeed: (output) => outputs.includes(output) && stemsOf(output).some((stem) => hides(gap.path, stem))
	}));
}
function definitionFiles(inputs) {
	const referenced = new Set([...inputs.values()].flatMap(({ toolSet }) => [...toolSet.document.shared?.keys() ?? []]));
	function containsDefinitions({ document, lists, diagnostics }) {
		const [root] = document.values ?? [];
		if (lists.length > 0 || !(0,_value_js__WEBPACK_IMPORTED_MODULE_10__.i)(root) || root.tools !== void 0 || diagnostics.length !== 1) return false;
		if (referenced.has(document.name)) return true;
		return ((0,_evidence_js__WEBPACK_IMPORTED_MODULE_11__.t)(root) || _keywords_js__WEBPACK_IMPORTED_MODULE_12__.r.some((keyword) => (0,_value_js__WEBPACK_IMPORTED_MODULE_10__.i)(root[keyword]))) && !(0,_sniff3_js__WEBPACK_IMPORTED_MODULE_13__.i)(document.file.text);
	}
	return new Set([...inputs].filter(([, { toolSet }]) => containsDefinitions(toolSet)).map(([path]) => path));
}



/***/ }),

/***/ 93578:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ planFromConfig)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(41843);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _unknown_name_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89339);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23010);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8589);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35446);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(65330);
/* harmony import */ var _sniff2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(75419);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6563);
/* harmony import */ var _output_syntax_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(80942);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52785);
/* harmony import */ var _find_candidates_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(82277);
/* harmony import */ var _generated_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(71054);
/* harmony import */ var _runnable_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78464);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(83716);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(61944);
/* harmony import */ var _boundary_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(54423);
/* harmony import */ var _generated_entries_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(62205);
/* harmony import */ var _definition_files_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55702);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(39810);
/* harmony import */ var _other_languages_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(11089);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(49112);
/* harmony import */ var _sniff3_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(2068);

























function selectorFor(patterns) {
	const wanted = patterns.filter((pattern) => !(0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.i)(pattern)).map(matcherOf);
	const unwanted = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.t)(patterns).map(matcherOf);
	return (name) => (wanted.length === 0 || wanted.some((matches) => matches(name))) && !unwanted.some((matches) => matches(name));
}
function whyUnmatched(pattern, names) {
	const bare = pattern.replace(/^!/, "");
	if (names.some(matcherOf(bare))) return void 0;
	return /[*?{[]/.test(bare) ? `No tool of the sources matches ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(bare)}.` : (0,_unknown_name_js__WEBPACK_IMPORTED_MODULE_3__.r)("tool", bare, names);
}
function matcherOf(pattern) {
	const flat = (text) => text.replaceAll("/", "");
	const matches = pattern === "" ? void 0 : picomatch__WEBPACK_IMPORTED_MODULE_4__(flat(pattern), {
		dot: true,
		nonegate: true,
		keepQuotes: true
	});
	return (name) => name === pattern || (matches?.(flat(name)) ?? false);
}
var NothingToGenerate = class extends _errors_js__WEBPACK_IMPORTED_MODULE_5__.t {
	constructor() {
		super("Nothing to generate. Add \"generate\" to tooldef.config.yaml, or pass --target and --out-dir.");
	}
};
async function matchesOf(project, base, glob, { withCode = false } = {}) {
	const { home, config, settings, files, boundary, manifest, configPath } = project;
	if (glob === "" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(base)?.isDirectory() === false) return {
		sources: [{
			path: base,
			isLiteral: true
		}],
		gaps: []
	};
	const below = (matches) => (path) => path !== base && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.i)(base, path) && matches((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(base, path));
	const [isMatch, mayHoldMatch] = [below((0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.r)(glob || "**")), below((0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.n)(glob || "**"))];
	const catalogs = (config.generate ?? []).flatMap((group) => group.catalogs.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, path)));
	const ownFiles = [
		configPath,
		manifest.path,
		(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(home, _generated_files_js__WEBPACK_IMPORTED_MODULE_7__.s),
		...catalogs
	];
	const isWanted = (path) => (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_8__.r)(path) ? (withCode || (0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.o)(glob)) && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_9__.r)((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(base, path)) : _paths_js__WEBPACK_IMPORTED_MODULE_6__.n.test(path) || (0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.o)(glob);
	const isSource = (path) => (path === base ? glob === "" : isMatch(path) && isWanted(path)) && !ownFiles.includes(path) && !settings?.isExcluded((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(home, path));
	const wantsFolder = (path) => ((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.i)(path, base) || mayHoldMatch(path)) && !settings?.isWhollyExcluded((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(home, path));
	const filter = {
		wantsFile: isSource,
		wantsLink: wantsFolder,
		wantsFolder
	};
	const hidesNothing = async (link) => boundary.resolve(link) !== void 0 && (await files.under(link, {
		wantsFile: isSource,
		wantsFolder
	})).length === 0;
	const entries = await files.under(nearestFolder(base), filter);
	const found = {
		sources: [],
		gaps: []
	};
	for (const entry of entries.sort((a, b) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_10__.n)(a.path, b.path))) {
		const { path, kind } = entry;
		const gap = (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.l)(entry);
		const isFolderLink = kind === "link" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(path)?.isDirectory() === true;
		if (!(isFolderLink || kind === "absent-submodule" || kind === "unreadable-folder") && isSource(path)) found.sources.push({
			path,
			isLiteral: path === base,
			gap
		});
		else if (gap && wantsFolder(path) && !(isFolderLink && await hidesNothing(path))) found.gaps.push(gap);
	}
	if (await files.wasRefused(base)) {
		for (const path of (await Promise.all(/* import() */[__webpack_require__.e(5648), __webpack_require__.e(8455)]).then(__webpack_require__.bind(__webpack_require__, 88455))).expandGlob(glob || "**", base)) if (isSource(path) && await files.isIgnored(path)) found.gaps.push((0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.u)(path));
	}
	return found;
}
function nearestFolder(path) {
	return (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(path)?.isDirectory() ? path : nearestFolder((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path));
}
const HELP = "If it was removed permanently, remove it from the config, and \"tooldef sync\" deletes its outputs.";
async function findSources(project, { source: patterns, catalogs }, groupIndex) {
	const { home, boundary, config } = project;
	const isExcepted = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.a)((0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.t)(patterns), (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.r)(home));
	const found = new Map();
	const gaps = [];
	const placeOf = (index) => `${config.placeOf([
		"generate",
		groupIndex,
		"source",
		index
	])}: `;
	for (const [index, pattern] of patterns.entries()) {
		if ((0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.i)(pattern)) continue;
		if (pattern.startsWith("source:")) {
			const { path } = (0,_runnable_js__WEBPACK_IMPORTED_MODULE_12__.i)(project, pattern.slice(_source_js__WEBPACK_IMPORTED_MODULE_13__.t.length), placeOf(index));
			found.set(path, {
				path,
				isLiteral: true
			});
			continue;
		}
		const { base, glob } = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_1__.s)(pattern, (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.r)(home));
		const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(home, base);
		if (!boundary.resolve(path)) throw (0,_boundary_js__WEBPACK_IMPORTED_MODULE_14__.n)(pattern, placeOf(index));
		const matches = await matchesOf(project, path, glob, { withCode: catalogs.length > 0 });
		if (glob === "" && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(path) && matches.sources.length + matches.gaps.length === 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__.t(`${placeOf(index)}Source ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(pattern)} does not exist. ${HELP}`);
		const isKept = (match) => !isExcepted((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(home, match.path));
		gaps.push(...matches.gaps.filter(isKept));
		for (const source of matches.sources.filter(isKept)) {
			const real = source.gap ? source.path : boundary.resolve(source.path);
			if (real === void 0) throw (0,_boundary_js__WEBPACK_IMPORTED_MODULE_14__.n)(project.show(source.path), placeOf(index));
			if (!found.has(real)) found.set(real, source);
		}
	}
	const sources = await withoutGenerated(project, [...found.values()]);
	if (sources.length > 0) return {
		sources,
		gaps: gaps.filter((gap) => !leadsTo(gap, [...found.keys()]))
	};
	const cause = gaps[0] ? `${project.show(gaps[0].path)}: ${gaps[0].message} ${gaps[0].help}` : `Git-ignored, excluded and generated files do not count. ${HELP}`;
	throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__.t(`${placeOf(0)}No file matches ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.c)(patterns, "or")}. ${cause}`);
}
function leadsTo({ path }, sources) {
	const real = (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.c)(path);
	return real !== void 0 && sources.some((source) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.i)(real, source));
}
async function withoutGenerated(project, found) {
	const stems = new Set(["", ...found.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(path).name)]);
	const kindOf = ({ path, isLiteral }) => {
		if (isLiteral) return "source";
		const names = (0,_generated_files_js__WEBPACK_IMPORTED_MODULE_7__.n)(project, path);
		if (project.manifest.paths.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.s)(path))) return names.length > 0 ? "generated" : "doubtful";
		return names.some((name) => stems.has(name)) ? "doubtful" : "source";
	};
	const byKind = (0,_collections_js__WEBPACK_IMPORTED_MODULE_10__.r)(found, kindOf);
	const generated = new Set(byKind.get("generated"));
	const doubtful = byKind.get("doubtful") ?? [];
	const known = new Set();
	for (const { path } of doubtful.length > 0 ? byKind.get("source") ?? [] : []) for (const name of await toolNamesAt(path)) known.add(name);
	for (const source of doubtful) {
		const names = await toolNamesAt(source.path);
		if (known.size > 0 && names.length > 0 && names.every((name) => known.has(name) || (0,_select_js__WEBPACK_IMPORTED_MODULE_15__.r)(name))) generated.add(source);
	}
	return found.filter((source) => !generated.has(source));
}
async function toolNamesAt(path) {
	const existing = await (0,_generated_entries_js__WEBPACK_IMPORTED_MODULE_16__.r)(path);
	return (existing.kind === "file" ? existing.document.values ?? [] : []).flatMap((document) => [...(0,_generated_entries_js__WEBPACK_IMPORTED_MODULE_16__.t)(document).keys()]);
}
function withoutUnrelatedFiles({ manifest, show }, planned, inputs, literal) {
	const outputs = planned.map((output) => ({
		...output,
		sources: output.sources.filter((path) => inputs.has(path))
	}));
	const empty = outputs.find(({ merged, sources }) => merged && sources.length === 0);
	if (empty) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__.t(`No tools were found in the sources of ${show(empty.path)}. "tooldef list" shows where the tools of this project are.`);
	const matched = [...inputs].filter(([path]) => !literal.has(path));
	const definitions = (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.t)(inputs);
	const unrelated = new Set(matched.filter(([path, { toolSet }]) => definitions.has(path) || isUnrelated(toolSet)).map(([path]) => path));
	for (const { path, merged, sources } of outputs) if (sources.every((source) => unrelated.has(source)) && (merged || manifest.paths.has(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(path))) for (const source of sources) unrelated.delete(source);
	for (const [path, { toolSet }] of matched) {
		if (definitions.has(path) && unrelated.has(path)) toolSet.diagnostics = [];
		const help = "If it is not a source, exclude it with a \"!\" pattern under \"source\", or with \"exclude\".";
		toolSet.diagnostics = toolSet.diagnostics.map((each) => each.rule === "no-tools" ? {
			...each,
			help,
			atMost: unrelated.has(path) ? "warning" : void 0
		} : each);
	}
	return outputs.map((output) => ({
		...output,
		sources: output.sources.filter((path) => !unrelated.has(path))
	})).filter(({ sources }) => sources.length > 0);
}
function isUnrelated({ document: { name, values = [], file: { text } }, diagnostics: [first] }) {
	if ((0,_other_languages_js__WEBPACK_IMPORTED_MODULE_17__.i)(name)) return first?.rule === "no-tools" && !(0,_sniff2_js__WEBPACK_IMPORTED_MODULE_8__.i)(text, name);
	const hasContent = values.some((value) => (0,_value_js__WEBPACK_IMPORTED_MODULE_18__.i)(value) && Object.keys(value).length > 0);
	return first?.rule === "no-tools" && hasContent && !(0,_sniff3_js__WEBPACK_IMPORTED_MODULE_19__.i)(text) && !/\b(tools|functions|description)["']?\s*:/.test(text);
}
async function planFromConfig(project) {
	const { options, config, boundary } = project;
	if (!config.generate) throw new NothingToGenerate();
	const groups = await Promise.all(config.generate.map(async (group, i) => ({
		group,
		...await findSources(project, group, i)
	})));
	const found = groups.flatMap((each) => each.sources);
	const groupOf = new Map();
	const filters = [];
	for (const [i, { group, sources }] of groups.entries()) for (const spec of [...group.outputs, ...group.catalogs]) {
		const paths = sources.map(({ path }) => path);
		const at = [
			"generate",
			i,
			"outputs",
			spec.index
		];
		for (const output of expandSpec(project, spec, paths, at)) groupOf.set(output, group);
		if (spec.tools) filters.push({
			patterns: spec.tools,
			at: [...at, "tools"],
			sources: paths
		});
	}
	const all = [...groupOf.keys()];
	(0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.p)(project, all, found.map(({ path }) => path));
	const isSync = options.command === "sync";
	const candidates = isSync && options.paths.length === 0 ? new Map() : await (0,_find_candidates_js__WEBPACK_IMPORTED_MODULE_20__.n)(project);
	const selected = select(project, all, candidates);
	const runnable = (0,_runnable_js__WEBPACK_IMPORTED_MODULE_12__.n)(project).filter(({ path }) => selected.some((output) => output.sources.includes(path)));
	const untouched = selected.filter((output) => !options.run && runnable.some(({ path }) => output.sources.includes(path)));
	const outputs = selected.filter((output) => !untouched.includes(output));
	const sources = new Set(outputs.flatMap((output) => output.sources));
	if (isSync) candidates.clear();
	for (const path of all.flatMap(_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.f)) candidates.delete(path);
	const unreadable = new Map(found.map(({ path, gap }) => [path, gap]));
	const literal = new Set(found.filter(({ isLiteral }) => isLiteral).map(({ path }) => path));
	const withOwnOutput = new Set(outputs.flatMap(({ path, merged, sources: own }) => !merged && (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.u)(path) ? own : []));
	for (const path of sources) {
		const isSearched = (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_8__.r)(path) && !literal.has(path) && !withOwnOutput.has(path);
		const gap = unreadable.get(path);
		candidates.delete((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.s)(path));
		candidates.set(path, {
			path,
			foundBy: isSearched ? "claimed" : "named",
			mayBeTest: isSearched && (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_9__.i)((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(project.home, path)) === "maybe-test",
			unreadable: gap && {
				...gap,
				severity: "error"
			}
		});
	}
	for (const source of runnable) candidates.set(source.path, (0,_find_candidates_js__WEBPACK_IMPORTED_MODULE_20__.t)(source));
	const seesAll = options.paths.length === 0 && !(isSync && options.targets);
	const current = new Set(all.flatMap(_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.f));
	const gaps = groups.flatMap(({ group, gaps: inGroup }) => {
		const merged = outputs.filter((output) => output.merged && groupOf.get(output) === group).flatMap(_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.f);
		const mayBeOrphan = (path) => seesAll && !current.has(path) && (0,_generated_files_js__WEBPACK_IMPORTED_MODULE_7__.n)(project, path, [group]).length > 0;
		const mayFeed = (path) => merged.includes(path) || mayBeOrphan(path);
		return seesAll || merged.length > 0 ? inGroup.map((gap) => ({
			...gap,
			mayFeed
		})) : [];
	});
	for (const { path } of gaps) candidates.delete(path);
	const others = [...project.manifest.paths].filter((path) => !current.has(path));
	const outDirGaps = await (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.r)(project, project.home, project.home, others);
	const realSources = new Set(found.map(({ path }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.c)(path)));
	return {
		candidates,
		gaps,
		boundary,
		files: outputs.filter((output) => !(0,_plan_js__WEBPACK_IMPORTED_MODULE_21__.t)(output)),
		isSource: (path) => sources.has(path),
		outputsOf(inputs) {
			const related = withoutUnrelatedFiles(project, outputs, inputs, literal);
			const searched = (path) => !sources.has(path) || inputs.has(path);
			refuseUnmatchedPatterns(project, filters.map((filter) => ({
				...filter,
				sources: filter.sources.filter(searched)
			})), inputs);
			return related;
		},
		mayOrphan(path) {
			const isFromOutDir = (0,_generated_files_js__WEBPACK_IMPORTED_MODULE_7__.n)(project, path).length === 0 && ((0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.a)(project, path) || (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.i)(project.home, (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.o)(project.home, path)) || outDirGaps.some((gap) => gap.mayFeed(path)));
			if (untouched.some((output) => (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.f)(output).includes(path))) return false;
			return seesAll && !realSources.has(path) && !isFromOutDir;
		}
	};
}
function expandSpec(project, spec, sources, at) {
	const { options, config, home, boundary } = project;
	const selects = spec.tools && selectorFor(spec.tools);
	const forced = options.command === "check" && options.targets ? void 0 : options.adapt;
	const merged = !spec.path.includes(_config_js__WEBPACK_IMPORTED_MODULE_22__.n);
	const names = new Map((0,_runnable_js__WEBPACK_IMPORTED_MODULE_12__.n)(project).map(({ path, source }) => [path, source.name]));
	const pathFor = (template, source = "") => (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_11__.d)(project, boundary, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(home, template.replaceAll(_config_js__WEBPACK_IMPORTED_MODULE_22__.n, () => names.get(source) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(source).name)));
	try {
		return (merged ? [sources] : sources.map((source) => [source])).map((members) => {
			const common = {
				path: pathFor(spec.path, members[0]),
				selects,
				merged,
				sources: members
			};
			if ("as" in spec) return {
				...common,
				as: spec.as,
				region: spec.region
			};
			return {
				...common,
				namesPath: spec.names && pathFor(spec.names, members[0]),
				target: spec.target,
				adapt: forced ?? spec.adapt ?? config.adapt ?? false,
				container: (0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_23__.t)(spec.path) ? "array" : spec.container
			};
		});
	} catch (error) {
		throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_5__.t ? new _errors_js__WEBPACK_IMPORTED_MODULE_5__.t(`${config.placeOf([...at, "path"])}: ${error.message}`) : error;
	}
}
function select({ options }, all, named) {
	const { command, paths, targets } = options;
	const forPaths = paths.length === 0 ? all : all.filter(({ sources }) => sources.some((path) => named.has(path) || named.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.s)(path))));
	if (command === "check") return forPaths;
	if (paths.length > 0 && forPaths.length === 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__.t(`No output in the config has a source in ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.c)(paths, "or")}.`);
	if (!targets) return forPaths;
	const files = forPaths.filter((output) => !(0,_plan_js__WEBPACK_IMPORTED_MODULE_21__.t)(output));
	const unknown = targets.find((target) => !files.some((output) => output.target === target));
	if (unknown) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__.t(`No output in the config has the target ${unknown.id}. Add one, or pass --out-dir.`);
	return files.filter(({ target }) => targets.includes(target));
}
function refuseUnmatchedPatterns({ config }, filters, inputs) {
	const lines = filters.flatMap(({ patterns, at, sources }) => {
		const read = sources.flatMap((path) => inputs.get(path) ?? []).filter(isFullyRead);
		if (read.length < sources.length) return [];
		const names = read.flatMap(({ toolSet }) => (0,_select_js__WEBPACK_IMPORTED_MODULE_15__.t)(toolSet));
		return patterns.flatMap((pattern, i) => {
			const why = whyUnmatched(pattern, names);
			return why ? `${config.placeOf([...at, i])}: ${why}` : [];
		});
	});
	if (lines.length > 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__.n(lines);
}
function isFullyRead({ toolSet }) {
	const isUnrelated = toolSet.diagnostics.some(({ rule, atMost }) => rule === "no-tools" && atMost);
	const tools = (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_24__.r)(toolSet);
	return isUnrelated || tools.length > 0 && !toolSet.unread?.length && tools.every(({ name }) => name !== void 0);
}



/***/ })

};
