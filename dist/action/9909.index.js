export const id = 9909;
export const ids = [9909];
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

/***/ 29909:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planForFolder: () => (/* binding */ planForFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23010);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35446);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52785);
/* harmony import */ var _find_candidates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82277);
/* harmony import */ var _generated_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71054);
/* harmony import */ var _definition_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55702);







async function planForFolder(project, outDir) {
	const { options, config, manifest, home } = project;
	const { cwd, paths } = options;
	const targets = options.targets ?? config.targets ?? [];
	if (targets.length === 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.t("An output folder needs at least one target to write for.");
	if (outDir === "") throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.t("The output folder must not be an empty string.");
	const named = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, outDir);
	const boundary = options.trustPaths ? project.boundary.with(named) : project.boundary;
	const root = (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.d)(project, boundary, named);
	const candidates = await (0,_find_candidates_js__WEBPACK_IMPORTED_MODULE_3__.n)(project);
	const stemOf = (source) => {
		const runnable = candidates.get(source)?.runnable;
		if (runnable) return (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.s)(runnable.source);
		return (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.c)(project.show(source).replace(/^(\.\.\/|\w:\/)+/, ""));
	};
	const pathFor = (source, target) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.n)(target), `${stemOf(source)}.json`);
	const hasOutputs = (source) => manifest.paths.size > 0 && targets.map((target) => pathFor(source, target)).some((path) => manifest.paths.has(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(path));
	const stems = new Set([...candidates.values()].flatMap(({ path, unreadable }) => unreadable ? [] : stemOf(path)));
	for (const candidate of candidates.values()) {
		const { path } = candidate;
		if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(root, path) && (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.o)((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path)).some((stem) => stems.has(stem)) || manifest.paths.has(path)) candidates.delete(path);
		else if (hasOutputs(path) && !hasTwin(path)) candidate.foundBy = "named";
	}
	function hasTwin(path) {
		return _paths_js__WEBPACK_IMPORTED_MODULE_4__.t.some((extension) => {
			const twin = `${(0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.c)(path)}.${extension}`;
			return twin !== path && candidates.has(twin);
		});
	}
	const isAskedFor = (path) => paths.length > 0 || candidates.get(path)?.foundBy !== "discovered";
	const seesAll = paths.length === 0 && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(cwd, home);
	const seesFolders = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(cwd, home) && paths.some((path) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path))?.isFile());
	const isOwn = (path) => targets.some((target) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.n)(target)), path)) && (0,_generated_files_js__WEBPACK_IMPORTED_MODULE_5__.n)(project, path).length === 0;
	const withoutSource = [...manifest.paths].filter((path) => isOwn(path) && !(0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.o)((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path)).some((stem) => stems.has(stem)));
	const allGaps = await (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.r)(project, cwd, root, withoutSource);
	const searched = (paths.length === 0 ? ["."] : paths).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, (0,_globs2_js__WEBPACK_IMPORTED_MODULE_6__.s)(path, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.r)(cwd)).base));
	const gaps = allGaps.filter(({ path }) => searched.some((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(folder, path)));
	for (const { path } of gaps) candidates.delete(path);
	return {
		candidates,
		gaps,
		boundary,
		isSource: (path) => options.run === true || !candidates.get(path)?.runnable,
		outputsOf(inputs) {
			const adapt = options.adapt ?? config.adapt ?? false;
			const isSource = (path, { toolSet }) => toolSet.lists.some(({ container }) => container !== "nested" || isAskedFor(path)) || hasOutputs(path) && !hasTwin(path);
			const sources = [...inputs].filter(([path, input]) => isSource(path, input)).map(([path]) => path);
			const definitions = sources.length > 0 ? (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.t)(inputs) : new Set();
			for (const [path, { toolSet }] of inputs) if (definitions.has(path) && !sources.includes(path)) toolSet.diagnostics = [];
			const outputs = targets.flatMap((target) => sources.map((source) => ({
				path: (0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.d)(project, boundary, pathFor(source, target)),
				target,
				adapt,
				sources: [source]
			})));
			(0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.p)(project, outputs, sources);
			return outputs;
		},
		mayOrphan: (path) => (seesAll || seesFolders) && isOwn(path) && !(0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.a)(project, path) && !allGaps.some((gap) => gap.mayFeed(path)) && !(0,_definition_files_js__WEBPACK_IMPORTED_MODULE_2__.i)(cwd, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path))
	};
}



/***/ }),

/***/ 39810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isCatalog)
/* harmony export */ });
function isCatalog(output) {
	return "as" in output;
}



/***/ })

};
