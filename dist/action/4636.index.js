export const id = 4636;
export const ids = [4636];
export const modules = {

/***/ 24636:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ProjectCode: () => (/* binding */ ProjectCode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _module_systems_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55978);
/* harmony import */ var _other_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11089);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5248);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61944);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81268);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97439);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65330);
/* harmony import */ var _entry_points_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(37913);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6563);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52785);
/* harmony import */ var _find_files_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7372);
/* harmony import */ var _code_tree2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14751);
/* harmony import */ var _load_language_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45816);














var ProjectCode = class {
	project;
	tree;
	root;
	readings = new Map();
	used = new Set();
	shared = new Set();
	unparsed = new Set();
	host;
	whole;
	constructor(project, tree) {
		this.project = project;
		this.tree = tree;
		this.root = (0,_code_tree2_js__WEBPACK_IMPORTED_MODULE_1__.t)(project);
	}
	async open(candidates) {
		const related = {
			affected: [],
			sentWith: []
		};
		const host = await (0,_code_tree2_js__WEBPACK_IMPORTED_MODULE_1__.n)(this.project, this.tree, candidates.map(({ path }) => path));
		this.host = host;
		for (const [language, files] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.r)(candidates, ({ path }) => (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_3__.i)(path) ?? "javascript")) {
			const reading = await this.read(language, host, files);
			for (const { path } of files) this.readings.set(path, reading);
			if (reading) this.addRelated(reading, new Set(files.map(({ path }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, path))), related);
		}
		return related;
	}
	async toolSetOf(candidate, options) {
		if (!this.readings.has(candidate.path)) await this.open([candidate]);
		const path = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, candidate.path);
		const foundBy = this.used.has(path) && options.foundBy === "named" ? "claimed" : options.foundBy;
		const found = this.readings.get(candidate.path)?.toolSetAt(path, {
			...options,
			foundBy
		});
		if (found) found.diagnostics.push(...this.encodingProblemsOf(candidate.path, found, options));
		return found ?? (options.exact ? this.syntaxErrorIn(path) : void 0);
	}
	encodingProblemsOf(path, { document }, { exact }) {
		const isDamaged = (text = "") => text.includes("�");
		const files = this.dependenciesOf(path).filter((file) => isDamaged(this.host?.read((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, file))));
		if (files.length === 0 || !isDamaged(JSON.stringify(document.values))) return [];
		return files.flatMap((file) => {
			const { diagnostic } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_5__.a)(this.tree.read(file));
			const message = `A tool here has a character that cannot be read, and ${this.project.show(file)} is not UTF-8.`;
			const elsewhere = file === path ? {} : {
				message,
				span: _source_file_js__WEBPACK_IMPORTED_MODULE_6__.t
			};
			return diagnostic ? {
				...diagnostic,
				...elsewhere,
				document,
				atMost: exact ? void 0 : "warning"
			} : [];
		});
	}
	isUnparsedDependency(path) {
		return this.unparsed.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, path));
	}
	async syntaxErrorIn(path) {
		const [language, { host }] = [(0,_other_languages_js__WEBPACK_IMPORTED_MODULE_3__.i)(path), this];
		const text = host?.read(path) ?? "";
		if (!language || !host || !/tool/i.test(text)) return void 0;
		const code = (0,_module_systems_js__WEBPACK_IMPORTED_MODULE_7__.t)(language, host);
		code.programAt(path, (await (0,_load_language_js__WEBPACK_IMPORTED_MODULE_8__.t)(language)).language);
		const failure = code.failures.get(path)?.diagnostic;
		return failure && (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_9__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_10__.t)(host.show(path), text), failure);
	}
	async allReadings(isWhole) {
		if (this.whole) return this.whole;
		const readings = isWhole ? [...new Set(this.readings.values())] : [];
		if (!isWhole) {
			const host = await (0,_code_tree2_js__WEBPACK_IMPORTED_MODULE_1__.n)(this.project, this.tree, []);
			for (const language of new Set(host.files.flatMap((path) => (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_3__.i)(path) ?? []))) readings.push(await this.read(language, host));
		}
		return this.whole = readings.flatMap((reading) => reading ?? []);
	}
	isShared(path) {
		return this.shared.has((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, path));
	}
	dependenciesOf(path) {
		return [...this.readings.get(path)?.dependenciesOf((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, path)) ?? []].map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, file));
	}
	async read(language, host, files = []) {
		const code = (0,_module_systems_js__WEBPACK_IMPORTED_MODULE_7__.t)(language, host);
		const relative = ({ path }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(this.root, path);
		const asked = new Map(files.map((file) => [relative(file), file]));
		const own = host.files.filter((path) => (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_3__.i)(path) === language && this.isOwn(path, host, asked.get(path)));
		const entryPoints = (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_11__.n)(code, own, {
			wanted: files.length === 0 || own.every((path) => asked.has(path)) ? void 0 : [...asked.keys()],
			named: files.filter(({ foundBy }) => foundBy === "named").map(relative)
		});
		if (entryPoints.files.length === 0) return void 0;
		const [{ CodeReading }, support] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(9926), __webpack_require__.e(5065), __webpack_require__.e(7315)]).then(__webpack_require__.bind(__webpack_require__, 7315)), (0,_load_language_js__WEBPACK_IMPORTED_MODULE_8__.t)(language)]);
		return new CodeReading(code, support, entryPoints);
	}
	isOwn(path, host, asked) {
		const { project, root } = this;
		const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path);
		if (asked?.foundBy === "named") return true;
		const role = asked ? asked.mayBeTest ? "maybe-test" : "source" : (0,_find_files_js__WEBPACK_IMPORTED_MODULE_12__.n)(project, absolute, root);
		if (role === "test" || role === "external") return false;
		if (!asked && project.settings?.isExcluded((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(project.home, absolute))) return false;
		const text = host.read(path) ?? "";
		return !(role === "maybe-test" && (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_13__.n)(text)) && (asked?.foundBy === "claimed" || !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_13__.t)(path, text));
	}
	addRelated(reading, asked, related) {
		const { project, root } = this;
		const imported = this.packagesImportedByDirectories(reading.project, asked);
		const roleOf = (path) => (0,_find_files_js__WEBPACK_IMPORTED_MODULE_12__.n)(project, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path), root);
		const isSource = (path) => !["test", "external"].includes(roleOf(path));
		const isServed = (path) => roleOf(path) === "test" && reading.serversOf(path).some(isSource);
		const isWanted = (path) => {
			const absolute = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path);
			return !(project.settings?.isLeftOut((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(project.home, absolute)) ?? false) && (isSource(path) || isServed(path));
		};
		const affected = reading.paths().filter((path) => {
			for (const other of reading.filesUsedBy(path)) if (other !== path) this.shared.add(other);
			const used = [...reading.dependenciesOf(path)].filter((other) => other !== path && asked.has(other));
			for (const other of used) this.used.add(other);
			return !asked.has(path) && isWanted(path) && (used.length > 0 || imported.has(path));
		});
		const unparsed = [...asked, ...affected].flatMap((path) => reading.unparsedDependenciesOf(path));
		for (const path of unparsed) this.unparsed.add(path);
		affected.push(...new Set(unparsed.filter((path) => !asked.has(path) && isWanted(path) && (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_3__.i)(path))));
		const checked = new Set([...asked, ...affected]);
		const sentWith = reading.paths().filter((path) => !checked.has(path) && reading.filesSentWith(path).some((other) => checked.has(other)));
		for (const [kind, paths] of [["affected", affected], ["sentWith", sentWith]]) for (const path of paths.map((each) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, each))) {
			related[kind].push(path);
			this.readings.set(path, reading);
		}
	}
	packagesImportedByDirectories(code, asked) {
		const { cwd, paths } = this.project.options;
		const packages = (paths.length > 0 ? paths : ["."]).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path)).filter((path) => path !== this.root && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(path, "package.json")));
		const inside = [...asked].filter((path) => packages.some((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.root, path))));
		return (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_11__.r)(inside, (path) => (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_11__.t)(path, code));
	}
};



/***/ })

};
