export const id = 638;
export const ids = [638];
export const modules = {

/***/ 2205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isOfGeneratedKind),
/* harmony export */   r: () => (/* binding */ existingAt),
/* harmony export */   t: () => (/* binding */ entriesByName)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9112);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1268);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8589);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3150);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2785);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6437);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2597);
/* harmony import */ var _read_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8211);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);









async function existingAt(path, name = path) {
	const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.u)(path, { followLinks: false });
	if (!stats) return { kind: "nothing" };
	if (!stats.isFile()) return {
		kind: "unusable",
		reason: "it is not a regular file"
	};
	let bytes;
	try {
		bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
	} catch (error) {
		return {
			kind: "unusable",
			reason: `it cannot be read (${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.i)(error)})`
		};
	}
	const { text } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.a)(bytes);
	const module = (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.t)(path) ? (await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 1710))).readModule(text) : void 0;
	if (module) return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value: module.value,
		isAltered: !module.isIntact
	};
	const parser = await (0,_load_js__WEBPACK_IMPORTED_MODULE_5__.n)((0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.n)(path) ? path : "generated.json", { text });
	const { document, diagnostics } = (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.r)(name, { text }, parser, { exact: true });
	const isSound = diagnostics.length === 0 && document.values?.length === 1;
	return {
		kind: "file",
		bytes,
		document,
		value: isSound ? document.values?.[0] : void 0,
		isAltered: (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.t)(path)
	};
}
function entriesByName(document) {
	if (isNamesMap(document)) return new Map(Object.entries(document));
	const origins = (0,_read_output_js__WEBPACK_IMPORTED_MODULE_6__.t)(document).map(({ origin }) => origin);
	return new Map(origins.flatMap(({ name, entry }) => name === void 0 ? [] : [[name, entry]]));
}
function isOfGeneratedKind(document) {
	return document !== void 0 && (isNamesMap(document) || entriesByName(document).size > 0);
}
function isNamesMap(document) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.i)(document) && Object.entries(document).every(([name, old]) => typeof old === "string" && (0,_select_js__WEBPACK_IMPORTED_MODULE_8__.i)(name));
}



/***/ }),

/***/ 9810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planFor: () => (/* binding */ planFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3010);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5446);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2785);
/* harmony import */ var _find_candidates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2277);
/* harmony import */ var _generated_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1054);
/* harmony import */ var _plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3578);








async function planForFolder(project, outDir) {
	const { options, config, manifest, home } = project;
	const { cwd, paths } = options;
	const targets = options.targets ?? config.targets ?? [];
	if (targets.length === 0) throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.t("An output folder needs at least one target to write for.");
	if (outDir === "") throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.t("The output folder must not be empty text.");
	const named = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, outDir);
	const boundary = options.trustPaths ? project.boundary.with(named) : project.boundary;
	const root = (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.u)(project, boundary, named);
	const candidates = await (0,_find_candidates_js__WEBPACK_IMPORTED_MODULE_3__.n)(project);
	const stemOf = (source) => {
		const runnable = candidates.get(source)?.runnable;
		if (runnable) return (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.c)(runnable.source);
		return (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.l)(project.show(source).replace(/^(\.\.\/|\w:\/)+/, ""));
	};
	const pathFor = (source, target) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.r)(target), `${stemOf(source)}.json`);
	const hasOutputs = (source) => manifest.paths.size > 0 && targets.map((target) => pathFor(source, target)).some((path) => manifest.paths.has(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(path));
	const stems = new Set([...candidates.values()].flatMap(({ path, unreadable }) => unreadable ? [] : stemOf(path)));
	for (const candidate of candidates.values()) {
		const { path } = candidate;
		if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(root, path) && (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.s)((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path)).some((stem) => stems.has(stem)) || manifest.paths.has(path)) candidates.delete(path);
		else if (hasOutputs(path) && !hasTwin(path)) candidate.foundBy = "named";
	}
	function hasTwin(path) {
		return _paths_js__WEBPACK_IMPORTED_MODULE_4__.t.some((extension) => {
			const twin = `${(0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.l)(path)}.${extension}`;
			return twin !== path && candidates.has(twin);
		});
	}
	const isAskedFor = (path) => paths.length > 0 || candidates.get(path)?.foundBy !== "discovered";
	const seesAll = paths.length === 0 && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(cwd, home);
	const seesFolders = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(cwd, home) && paths.some((path) => !(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path))?.isFile());
	const isOwn = (path) => targets.some((target) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.r)(target)), path)) && (0,_generated_files_js__WEBPACK_IMPORTED_MODULE_5__.n)(project, path).length === 0;
	const withoutSource = [...manifest.paths].filter((path) => isOwn(path) && !(0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.s)((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path)).some((stem) => stems.has(stem)));
	const allGaps = await (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.i)(project, cwd, root, withoutSource);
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
			const definitions = sources.length > 0 ? (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.n)(inputs) : new Set();
			for (const [path, { toolSet }] of inputs) if (definitions.has(path) && !sources.includes(path)) toolSet.diagnostics = [];
			const outputs = targets.flatMap((target) => sources.map((source) => ({
				path: (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.u)(project, boundary, pathFor(source, target)),
				target,
				adapt,
				sources: [source]
			})));
			(0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.f)(project, outputs, sources);
			return outputs;
		},
		mayOrphan: (path) => (seesAll || seesFolders) && isOwn(path) && !(0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.o)(project, path) && !allGaps.some((gap) => gap.mayFeed(path)) && !(0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.a)(cwd, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path))
	};
}
function planFor(project) {
	const { outDir } = project.options;
	return outDir === void 0 ? (0,_plan_from_config_js__WEBPACK_IMPORTED_MODULE_2__.t)(project) : planForFolder(project, outDir);
}



/***/ }),

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ toolsInOutput)
/* harmony export */ });
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9626);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1268);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4314);



function toolsInOutput(document) {
	return (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.a)([document]).flatMap((found) => ((0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, void 0, []) ?? readBare(found))?.tools ?? []);
}
function readBare(found) {
	const list = found.container === "single" ? void 0 : (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, _registry_js__WEBPACK_IMPORTED_MODULE_2__.s, []);
	return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : void 0;
}



/***/ })

};
