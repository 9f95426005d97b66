export const id = 5978;
export const ids = [5978];
export const modules = {

/***/ 68011:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const satisfies = (version, range, options) => {
  try {
    range = new Range(range, options)
  } catch (er) {
    return false
  }
  return range.test(version)
}
module.exports = satisfies


/***/ }),

/***/ 64737:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {



const Range = __webpack_require__(96782)
const validRange = (range, options) => {
  try {
    // Return '*' instead of '' so that truthiness works.
    // This will throw if it's invalid anyway
    return new Range(range, options).range || '*'
  } catch (er) {
    return null
  }
}
module.exports = validRange


/***/ }),

/***/ 62807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ packageNameOf),
/* harmony export */   t: () => (/* binding */ GoModules)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61944);
/* harmony import */ var _paths2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11467);


const IMPORTS = /^import\s*(?:\((?:[^)/"]|"[^"\n]*"|\/\/.*|\/)*\)|.*)/gm;
var GoModules = class {
	host;
	packages;
	modules;
	constructor(host) {
		this.host = host;
		const files = host.files.filter((path) => path.endsWith(".go") && !/_test\.go$|(^|\/)[_.][^/]*$/.test(path));
		this.packages = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.r)(files, _paths2_js__WEBPACK_IMPORTED_MODULE_1__.n);
		this.modules = host.files.filter((path) => /(^|\/)go\.mod$/.test(path) && !/(^|\/)(vendor|testdata)\//.test(path)).flatMap((file) => {
			const path = /^\s*module\s+"?([^\s"]+)/m.exec(host.read(file) ?? "")?.[1];
			return path ? {
				path,
				folder: (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(file)
			} : [];
		}).sort((a, b) => b.path.length - a.path.length);
	}
	importsIn(text) {
		return [".", ...((text.match(IMPORTS) ?? []).join("\n").match(/"[^"\s]+"/g) ?? []).map((path) => path.slice(1, -1))].map((module) => ({ module }));
	}
	resolve(module, from) {
		return this.filesOf(module, from)[0];
	}
	alsoRun(module, _name, from) {
		return this.filesOf(module, from).slice(1);
	}
	versionsOf(name, from) {
		const manifest = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(from).map((folder) => this.host.read((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(folder, "go.mod"))).find((text) => text !== void 0);
		const path = name.replaceAll(".", "\\.");
		const release = String.raw`${path}"?[ \t]+v(\d+)\.(\d+)\.(\d+)(\S*)`;
		const [, major, minor, patch, suffix = ""] = new RegExp(String.raw`^[^/\n]*${path}.*=>\s*${release}`, "m").exec(manifest ?? "") ?? new RegExp(String.raw`^\s*(?:require\s+)?"?${release}`, "m").exec(manifest ?? "") ?? [];
		if (major === void 0) return void 0;
		if (!/\d{14}-/.test(suffix)) return `${major}.${minor}.${patch}`;
		if (`${major}${minor}${patch}` === "000") return "*";
		return `>=${major}.${patch === "0" ? `${Math.max(Number(minor) - 1, 0)}.0` : `${minor}.${Number(patch) - 1}`} <=${major}.${Number(minor) + Number(patch !== "0")}.0`;
	}
	filesOf(module, from) {
		if (module === ".") return this.packages.get((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(from)) ?? [];
		const owners = this.modules.filter(({ path }) => `${module}/`.startsWith(`${path}/`));
		const isAround = ({ path, folder }) => path === owners[0]?.path && (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(from).includes(folder);
		const owner = owners.find(isAround) ?? owners[0];
		return (owner && this.packages.get((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(owner.folder, module.slice(owner.path.length)))) ?? [];
	}
};
function packageNameOf(path) {
	return path.replace(/[/.]v\d+$/, "").replace(/.*\//, "").replace(/^go-|(-sdk)?[-.]go(lang)?$/g, "").replaceAll("-", "");
}



/***/ }),

/***/ 55978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var _go_modules_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(62807);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60754);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49112);
/* harmony import */ var semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68011);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64737);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61944);
/* harmony import */ var _paths2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11467);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(99060);
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55266);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6810);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78010);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73179);
/* harmony import */ var _python_modules_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(78931);














const RELEASE = String.raw`(\d+\.\d+\.\d+(?:-[\w.]+)?)`;
const SECTIONS = [
	"dependencies",
	"devDependencies",
	"peerDependencies",
	"optionalDependencies"
];
function npmVersionsOf(name, from, host, at) {
	const folders = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.r)(from);
	const declared = folders.flatMap((folder) => SECTIONS.map((section) => ({
		folder,
		range: at((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(folder, "package.json"), section, name)
	}))).find(({ range }) => typeof range === "string");
	const wanted = semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_2__(declared?.range ?? null) ?? void 0;
	const escaped = name.replaceAll(".", "\\.");
	for (const [depth, folder] of folders.entries()) {
		const inside = (path) => path.slice(folder.length).replace(/^\//, "");
		const read = (lock) => host.read((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(folder, lock)) ?? "";
		const all = (text, pattern) => Array.from(text.matchAll(new RegExp(pattern, "gm")), ([, release = ""]) => release);
		const pnpm = read("pnpm-lock.yaml");
		const importer = pnpm.split(/^ {2}(?=\S)/m).find((block) => block.startsWith(`${inside(declared?.folder ?? folder) || "."}:`));
		const locked = [
			folders.slice(0, depth + 1).map((each) => at((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(folder, "package-lock.json"), "packages", (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(inside(each), "node_modules", name), "version")).filter((release) => typeof release === "string").slice(0, 1),
			all(importer ?? "", String.raw`^ +'?${escaped}'?:\s+specifier: .*\s+version: ${RELEASE}`),
			all(pnpm + read("bun.lock"), String.raw`(?:^ {2}['/]?|\[")${escaped}@${RELEASE}`),
			all(read("yarn.lock"), String.raw`^"?${escaped}@.*:\s+version:? "?${RELEASE}`)
		].map((releases) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__.a)(releases).filter((release) => !wanted || semver_functions_satisfies_js__WEBPACK_IMPORTED_MODULE_1__(release, wanted, { includePrerelease: true }))).find((releases) => releases.length > 0);
		if (locked) return locked.map((release) => release.replace(/-.*/, "")).join(" || ");
	}
	return wanted ?? (declared && "*");
}
const IMPORT = /(?:\bfrom|\bimport|\b(?:import|require)\s*\()\s*["']([^"'\n]+)["']/g;
const ENDINGS = [
	".ts",
	".tsx",
	".mts",
	".cts",
	".js",
	".jsx",
	".mjs",
	".cjs"
];
const BUILD_FOLDER = /(^|\/)(?:dist|build|lib|out)(?:\/(?:esm|cjs|src|types))?(?=\/|$)/;
const MAX_EXTENDED = 5;
var JavaScriptModules = class {
	host;
	parsed = new Map();
	packages;
	constructor(host) {
		this.host = host;
	}
	importsIn(text) {
		return Array.from(text.matchAll(IMPORT), ([, module = ""]) => ({ module }));
	}
	resolve(module, from) {
		const paths = module.startsWith(".") ? [(0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.n)(from), module)] : this.aliasesOf(module, from);
		return [...paths, ...paths.map((path) => path.replace(BUILD_FOLDER, "$1src"))].flatMap((path) => {
			const sources = [path.replace(/(\.d)?\.[cm]?[jt]sx?$/, ""), (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(path, "index")].flatMap((stem) => ENDINGS.map((ending) => stem + ending));
			return path.endsWith(".json") ? path : sources;
		}).find((path) => this.host.has(path));
	}
	isPackage(module) {
		return this.inWorkspace(module).length > 0;
	}
	versionsOf(name, from) {
		return npmVersionsOf(name, from, this.host, (path, ...keys) => this.at(path, ...keys));
	}
	aliasesOf(module, from) {
		return [...(0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.r)(from).flatMap((folder) => [...[
			"tsconfig.json",
			"jsconfig.json",
			"tsconfig.app.json"
		].flatMap((name) => this.byConfig(module, (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(folder, name))), ...mapped(module, this.at((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(folder, "package.json"), "imports"), folder)]), ...this.inWorkspace(module)];
	}
	byConfig(module, config, depth = 0) {
		if (!this.host.has(config)) return [];
		const baseUrl = this.at(config, "compilerOptions", "baseUrl");
		const base = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.n)(config), typeof baseUrl === "string" ? baseUrl : "");
		const extended = depth < MAX_EXTENDED ? textsIn(this.at(config, "extends")) : [];
		return [
			...mapped(module, this.at(config, "compilerOptions", "paths"), base),
			...baseUrl === void 0 ? [] : [(0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(base, module)],
			...extended.flatMap((other) => this.byConfig(module, (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)((0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.n)(config), other.replace(/(\.json)?$/, ".json")), depth + 1))
		];
	}
	inWorkspace(module) {
		this.packages ??= new Map(this.host.files.filter((path) => /(^|\/)package\.json$/.test(path)).map((path) => [this.at(path, "name"), path]));
		const [name = ""] = /^(@[^/]+\/)?[^/]+/.exec(module) ?? [];
		const manifest = this.packages.get(name);
		if (manifest === void 0) return [];
		const [folder, inside] = [(0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.n)(manifest), module.slice(name.length)];
		const exports = this.at(manifest, "exports");
		const hasSubpaths = (0,_value_js__WEBPACK_IMPORTED_MODULE_5__.i)(exports) && Object.keys(exports).some((key) => key.startsWith("."));
		const main = inside === "" ? [
			"source",
			"module",
			"main"
		].flatMap((key) => textsIn(this.at(manifest, key))) : [];
		return [...mapped(`.${inside}`, hasSubpaths ? exports : { ".": exports ?? null }, folder), ...[
			...main,
			`src${inside}`,
			inside
		].map((path) => (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(folder, path))];
	}
	at(path, ...keys) {
		if (!this.parsed.has(path)) this.parsed.set(path, this.host.has(path) ? parseConfig(this.host.read(path) ?? "") : void 0);
		return (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.o)(this.parsed.get(path), keys);
	}
};
function parseConfig(text) {
	try {
		return JSON.parse(text);
	} catch {
		return (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text);
	}
}
function mapped(module, map, base) {
	return Object.entries((0,_value_js__WEBPACK_IMPORTED_MODULE_5__.i)(map) ? map : {}).sort(([a], [b]) => b.length - a.length).flatMap(([pattern, targets]) => {
		const [before = "", after] = pattern.split("*");
		const fits = after === void 0 ? module === before : module.startsWith(before) && module.endsWith(after);
		const middle = module.slice(before.length, module.length - (after?.length ?? 0));
		return fits ? textsIn(targets).map((target) => (0,_paths2_js__WEBPACK_IMPORTED_MODULE_3__.i)(base, target.split("*").join(middle))) : [];
	});
}
function textsIn(value) {
	if (Array.isArray(value)) return value.flatMap(textsIn);
	if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__.i)(value)) return Object.values(value).flatMap(textsIn);
	return typeof value === "string" ? [value] : [];
}
function link(file, { body, comments }, hasClassScope) {
	const root = {
		kind: "block",
		start: 0,
		end: file.text.length,
		body
	};
	const bindings = new Map();
	const program = {
		...file,
		comments,
		root,
		bindings
	};
	const uses = [];
	const assigned = [];
	function visit(node, scope) {
		node.program = program;
		if (node.kind === "name" && !node.binding) uses.push({
			name: node,
			scope
		});
		for (const name of namesSetBy(node)) {
			name.binding = declare(name, node, scope);
			if (!name.binding) assigned.push(name);
		}
		const inner = opensScope(node) && node !== root ? {
			node,
			outer: scope
		} : scope;
		if (node.kind === "block" && node.parseBody) node.parseBody = linking(node.parseBody, node, inner);
		for (const child of (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.t)(node)) {
			child.parent = node;
			if (hasClassScope && (node.kind === "parameter" ? child !== node.target : node.kind === "function" && child === node.returns)) visit(child, node.kind === "parameter" ? scope.outer ?? scope : scope);
			else visit(child, inner === scope || isEvaluatedOutside(child, node) ? scope : inner);
		}
	}
	function bindUses() {
		for (const { name, scope } of uses.splice(0)) name.binding = lookUp(name, scope, hasClassScope);
		for (const name of assigned.splice(0)) {
			const writer = (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.n)(name, "function");
			const { binding } = name;
			if (binding && writer && writer !== binding.scope && isInside(writer, binding.scope)) (binding.writers ??= []).push(writer);
		}
	}
	const linking = (parse, parent, scope) => () => {
		const nodes = parse();
		for (const node of nodes) visit(Object.assign(node, { parent }), scope);
		bindUses();
		return nodes;
	};
	visit(root, {
		node: root,
		bindings
	});
	bindUses();
	return program;
}
function opensScope(node) {
	if (node.kind === "each") return node.variable.declares === "block";
	return [
		"function",
		"class",
		"block",
		"comprehension"
	].includes(node.kind);
}
function isEvaluatedOutside(child, parent) {
	if (parent.kind === "each") return child === parent.collection;
	if (parent.kind === "class") return !parent.body.includes(child);
	return parent.kind === "function" && parent.decorators.includes(child);
}
function isInside({ start, end }, outer) {
	return outer.start <= start && end <= outer.end;
}
function namesSetBy(node) {
	switch (node.kind) {
		case "assignment": return (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.s)(node.target);
		case "parameter": return node.parent?.kind === "function" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.s)(node.target) : [];
		case "import": return node.local ? [node.local] : [];
		case "function":
		case "class": return node.name ? [node.name] : [];
		default: return [];
	}
}
function declare({ name, visibleFrom }, declaration, from) {
	const reach = declaration.kind === "assignment" ? declaration.declares : "block";
	if (!reach) return void 0;
	let scope = from;
	while (reach === "function" && scope.outer && !["function", "class"].includes(scope.node.kind)) scope = scope.outer;
	if (scope.node.kind === "function" && scope.node.outerNames?.includes(name)) return void 0;
	const binding = scope.bindings?.get(name) ?? {
		name,
		scope: scope.node,
		visibleFrom
	};
	(scope.bindings ??= new Map()).set(name, binding);
	return binding;
}
function lookUp({ name, start }, from, hasClassScope) {
	for (let scope = from; scope; scope = scope.outer) {
		if (scope.node.kind === "class" && (!hasClassScope || scope !== from)) continue;
		const binding = scope.bindings?.get(name);
		if (binding && start >= (binding.visibleFrom ?? start)) return binding;
	}
}
var CodeProject = class {
	host;
	system;
	failures = new Map();
	reads = new Map();
	programs = new Map();
	imports = new Map();
	resolved = new Map();
	versions = new Map();
	parsedLength = 0;
	constructor(host, system) {
		this.host = host;
		this.system = system;
	}
	resolve(module, from) {
		const path = this.fileOf(module, from);
		if (path !== void 0) this.reads.set(from, (this.reads.get(from) ?? new Set()).add(path));
		return path;
	}
	fileOf(module, from) {
		const key = `${from.slice(0, from.lastIndexOf("/") + 1)} ${module}`;
		if (!this.resolved.has(key)) this.resolved.set(key, this.system.resolve(module, from));
		return this.resolved.get(key);
	}
	isPackage(module) {
		return this.system.isPackage?.(module) ?? false;
	}
	filesRunBy(module, name, from) {
		return [this.fileOf(module, from) ?? [], this.system.alsoRun?.(module, name, from) ?? []].flat();
	}
	importsOf(path) {
		let imports = this.imports.get(path);
		if (!imports) {
			imports = this.system.importsIn(this.host.read(path) ?? "").map(({ module, name = "*" }) => ({
				module,
				name,
				files: this.filesRunBy(module, name, path)
			}));
			this.imports.set(path, imports);
		}
		return imports;
	}
	versionsOf(name, from) {
		const key = `${from.slice(0, from.lastIndexOf("/") + 1)} ${name}`;
		if (!this.versions.has(key)) this.versions.set(key, this.system.versionsOf(name, from));
		const ofFile = `${from} ${name}`;
		if (!this.versions.has(ofFile)) this.versions.set(ofFile, this.system.versionsInFile?.(name, from) ?? this.versions.get(key));
		return this.versions.get(ofFile);
	}
	programAt(path, parser) {
		if (this.programs.has(path)) return this.programs.get(path);
		const text = this.host.read(path);
		let program;
		try {
			program = text === void 0 ? void 0 : this.parse(path, text, parser);
		} catch (error) {
			this.recordFailure(path, error);
		}
		this.programs.set(path, program);
		return program;
	}
	parseBody(block) {
		const { parseBody, start, end, program } = block;
		block.parseBody = void 0;
		try {
			block.body = parseBody?.() ?? block.body;
		} catch (error) {
			this.recordFailure((0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.c)(block).path, error);
			block.body = [{
				kind: "jump",
				start,
				end,
				program,
				to: "return",
				value: {
					kind: "other",
					start,
					end,
					program,
					children: []
				}
			}];
		}
	}
	recordFailure(path, error) {
		if (!(error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_8__.n || error instanceof RangeError)) throw error;
		this.failures.set(path, error instanceof RangeError ? (0,_faults_js__WEBPACK_IMPORTED_MODULE_8__.a)() : error);
	}
	parse(path, text, parser) {
		const refuse = (what, unit) => new _faults_js__WEBPACK_IMPORTED_MODULE_8__.n("limit-exceeded", (0,_faults_js__WEBPACK_IMPORTED_MODULE_8__.o)(what, unit));
		if (text.length > _input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.codeBytes) throw refuse(`Larger than ${_input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.codeBytes / 2 ** 20} MiB`, "file of code");
		if (text.length > _input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.codeValues && text.split(/[,([{]/, _input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.codeValues + 1).length > _input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.codeValues) throw refuse(`More than ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_10__.i)(_input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.codeValues)} values`, "file of code");
		if ((this.parsedLength += text.length) > _input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.projectCodeBytes) throw refuse(`More than ${_input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.projectCodeBytes / 2 ** 20} MiB of code is related to tools`, "run");
		try {
			return link({
				path,
				name: this.host.show(path),
				text
			}, parser.parse(text, path), parser.hasClassScope);
		} catch (error) {
			(0,_parse_document_js__WEBPACK_IMPORTED_MODULE_11__.r)(text);
			throw error;
		}
	}
};
const MODULE_SYSTEMS = {
	javascript: JavaScriptModules,
	python: _python_modules_js__WEBPACK_IMPORTED_MODULE_12__.t,
	go: _go_modules_js__WEBPACK_IMPORTED_MODULE_13__.t
};
function projectOf(language, host) {
	return new CodeProject(host, new MODULE_SYSTEMS[language](host));
}



/***/ }),

/***/ 78931:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isStandardModule),
/* harmony export */   r: () => (/* binding */ moduleNameOf),
/* harmony export */   t: () => (/* binding */ PythonModules)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61944);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78010);
/* harmony import */ var _paths2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11467);
/* harmony import */ var semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64737);
/* harmony import */ var _version2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77051);





const LOCK_FILES = [
	"uv.lock",
	"poetry.lock",
	"pdm.lock",
	"pylock.toml",
	"Pipfile.lock"
];
const MANIFESTS = [
	"pyproject.toml",
	"Pipfile",
	"setup.py",
	"setup.cfg"
];
const REQUIREMENTS = /(?:^|\/)requirements[\w.-]*\.(?:txt|in|lock)$/;
const SCRIPT_METADATA = /^# \/\/\/ script\s*$([^]*?)^# \/\/\/\s*$/m;
const SPECIFIERS = String.raw`(?:[=<>~!]=?=?[ \t]*\d[\w.*+!]*[ \t,]*)+`;
const patternOf = (name) => name.replace(/[-_.]/g, "[-_.]");
var PythonVersions = class {
	host;
	requirements;
	constructor(host) {
		this.host = host;
	}
	inScript(name, path) {
		const text = this.host.read(path) ?? "";
		return text.includes("# /// script") ? declaredIn(SCRIPT_METADATA.exec(text)?.[1] ?? "", name) : void 0;
	}
	of(name, from) {
		const { host } = this;
		this.requirements ??= host.files.filter((path) => REQUIREMENTS.test(path));
		let wanted;
		let isNamed = false;
		for (const folder of (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(from)) {
			const read = (file) => host.read((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(folder, file)) ?? "";
			const chosen = name === "python" ? /^\d+\.\d+/.exec(read(".python-version"))?.[0] : void 0;
			if (chosen) return chosen;
			const requirements = this.requirements.filter((path) => (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(path) === folder).map((path) => host.read(path) ?? "");
			const texts = [...MANIFESTS.map(read), ...requirements];
			const ranges = texts.flatMap((text) => declaredIn(text, name) ?? []);
			isNamed ||= name !== "python" && texts.some((text) => isRequiredIn(text, name));
			wanted ??= ranges[0];
			const locked = [...LOCK_FILES.flatMap((file) => lockedIn(read(file), name)), ...ranges.filter((range) => /^[\d.]+$/.test(range))].filter((release) => new _version2_js__WEBPACK_IMPORTED_MODULE_2__.t(wanted).allows(release));
			if (locked.length > 0) return (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__.a)(locked).join(" || ");
		}
		return wanted ?? (isNamed ? "*" : void 0);
	}
};
function lockedIn(text, name) {
	const entry = String.raw`^name = "${patternOf(name)}"\s+version = "([^"]+)"|^ +"${patternOf(name)}": \{[^{}]*"version": "==([^"]+)"`;
	return text === "" ? [] : [...text.matchAll(new RegExp(entry, "gim"))].flatMap(([, toml, json]) => releaseOf(toml ?? json ?? "") ?? []);
}
function isRequiredIn(text, name) {
	const requirement = String.raw`${patternOf(name)}(?:\[[^\]\n]*\])?`;
	const list = String.raw`(?:dependencies|requires)\s*=\s*\[(?:\s*(?:"[^"]*"|'[^']*'),)*\s*`;
	return new RegExp(String.raw`^${requirement}[ \t]*(?:[#;].*)?$|${list}["']${requirement}["']`, "im").test(text);
}
function declaredIn(text, name) {
	const find = (pattern) => new RegExp(pattern, "im").exec(text)?.[1];
	const key = name === "python" ? "(?:requires-)?python" : patternOf(name);
	const specifiers = find(String.raw`(?:^[ \t]*|^(?![ \t]*#(?![ \t]*(?:["']|dependencies)))[^\n]*?["'])${key}(?:\[[^\]\n]*\])?[ \t(]*(${SPECIFIERS})`) ?? find(String.raw`^[# \t]*"?${key}"?[ \t]*=[ \t]*(?:\{[^\n]*?version[ \t]*=[ \t]*)?["']([=<>~^\d][^"'\n]*)["']`);
	return specifiers === void 0 ? void 0 : toSemverRange(specifiers);
}
function releaseOf(version) {
	const [, major, minor = "0", patch = "0"] = /^(\d+)(?:\.(\d+))?(?:\.(\d+))?/.exec(version) ?? [];
	return major && [
		major,
		minor,
		patch
	].map(Number).join(".");
}
function toSemverRange(specifiers) {
	const range = [...specifiers.matchAll(/(\|\|)|([=<>~!^]*)\s*(\d[\w.*+!]*)/g)].map(([, or, operator = "", version = ""]) => {
		const release = releaseOf(version);
		if (or || operator === "!=") return or ?? "";
		if (version.endsWith("*")) return version.replace("*", "x");
		if (operator === "~=") return `>=${release} ${version.split(".").slice(0, -1).slice(0, 2).join(".")}.x`;
		return operator === "^" || operator === "~" ? operator + version.replace(/\.?[a-z].*/, "") : operator.replace(/^=+$/, "") + release;
	}).join(" ").trim();
	return range && semver_ranges_valid_js__WEBPACK_IMPORTED_MODULE_0__(range) ? range : void 0;
}
const IMPORT = /^[ \t]*(?:from +([\w.]+) +import +(\([^)]*\)|(?:.*\\\r?\n)*.*)|import +(.*))/gm;
const STANDARD_MODULES = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_4__.u)(`__future__ abc argparse ast asyncio atexit base64 builtins collections concurrent contextlib contextvars copy csv
  dataclasses datetime decimal email enum functools glob hashlib html http importlib inspect io ipaddress itertools json
  logging math operator os pathlib pkgutil platform pprint queue random re secrets shlex shutil signal socket sqlite3 ssl
  string subprocess sys tempfile textwrap threading time traceback types typing typing_extensions urllib uuid warnings
  weakref xml zoneinfo`));
function isStandardModule(module) {
	return STANDARD_MODULES.has(module.split(".")[0] ?? "");
}
const isPackage = (folder, host) => folder !== "" && host.has((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(folder, "__init__.py"));
function moduleNameOf(path, host) {
	const root = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(path).find((folder) => !isPackage(folder, host)) ?? "";
	return path.slice(root.length).replace(/^\/|(\/?__init__)?\.py$/g, "").replaceAll("/", ".");
}
var PythonModules = class {
	host;
	versions;
	names;
	sourceRoots;
	constructor(host) {
		this.host = host;
		this.versions = new PythonVersions(host);
	}
	importsIn(text) {
		const namesIn = (list) => list.replace(/#.*/g, "").split(",").flatMap((one) => /[\w.*]+/.exec(one) ?? []);
		return [...text.matchAll(IMPORT)].flatMap(([, module, names = "", modules = ""]) => module ? namesIn(names).map((name) => ({
			module,
			name
		})) : namesIn(modules).map((one) => ({ module: one })));
	}
	resolve(module, from) {
		const { host } = this;
		const dots = module.search(/[^.]|$/);
		const find = (roots, asFile = true) => roots.map((root) => (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(root, module.replaceAll(".", "/"))).flatMap((path) => [(0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(path, "__init__.py"), ...asFile ? [`${path}.py`] : []]).find((path) => host.has(path));
		if (dots > 0) return find([(0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(from), "../".repeat(dots - 1))], dots < module.length);
		if (isStandardModule(module)) return void 0;
		const folders = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(from);
		const found = find(folders.filter((folder) => !isPackage(folder, host)).flatMap((folder) => [folder, (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(folder, "src")])) ?? (module.split(".").every((name) => this.hasName(name)) ? find(this.otherRoots()) : void 0);
		const [top = ""] = module.split(".");
		const inPackage = found ?? find(folders);
		return found ?? (inPackage && this.isScriptImport(top, inPackage, from) ? inPackage : void 0);
	}
	alsoRun(module, name, from) {
		const submodule = name === "*" ? void 0 : this.resolve(`${module.replace(/[^.]$/, "$&.")}${name}`, from);
		return submodule ? [submodule] : [];
	}
	versionsOf(name, from) {
		return this.versions.of(name, from);
	}
	versionsInFile(name, path) {
		return this.versions.inScript(name, path);
	}
	hasName(name) {
		this.names ??= new Set(this.host.files.flatMap((path) => path.replace(/\.py$/, "").split("/")));
		return this.names.has(name);
	}
	isScriptImport(top, path, from) {
		const importsItself = this.importsIn(this.host.read(path) ?? "").some(({ module }) => module === top);
		return (path.endsWith("__init__.py") || !importsItself) && this.versions.of(top, from) === void 0;
	}
	otherRoots() {
		return this.sourceRoots ??= (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__.a)(this.host.files.filter((path) => /\/(?:pyproject\.toml|setup\.py)$/.test(path)).flatMap((path) => [(0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(path), "src"), (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(path)]));
	}
};



/***/ }),

/***/ 73179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ lastWordOf),
/* harmony export */   c: () => (/* binding */ programOf),
/* harmony export */   i: () => (/* binding */ labelOf),
/* harmony export */   l: () => (/* binding */ rangeOf),
/* harmony export */   n: () => (/* binding */ enclosing),
/* harmony export */   o: () => (/* binding */ literalText),
/* harmony export */   r: () => (/* binding */ isStatement),
/* harmony export */   s: () => (/* binding */ namesIn),
/* harmony export */   t: () => (/* binding */ childrenOf),
/* harmony export */   u: () => (/* binding */ sourceOf)
/* harmony export */ });
function childrenOf(node) {
	return slotsOf(node).filter((child) => child !== void 0);
}
function slotsOf(node) {
	switch (node.kind) {
		case "literal":
		case "name": return [];
		case "template": return node.parts;
		case "object": return node.members;
		case "array": return node.items;
		case "property": return [node.key, node.value];
		case "spread":
		case "jump":
		case "export": return [node.value];
		case "member": return [node.object, node.key];
		case "call": return [
			node.callee,
			...node.args,
			...node.keywords
		];
		case "unary": return [node.operand];
		case "binary": return [node.left, node.right];
		case "conditional": return [
			node.test,
			node.then,
			node.otherwise
		];
		case "assignment": return [
			node.target,
			node.annotation,
			node.value
		];
		case "function": return [
			...node.decorators,
			node.name,
			...node.parameters,
			node.returns,
			...node.body
		];
		case "parameter": return [
			node.target,
			node.annotation,
			node.default
		];
		case "class": return [
			...node.decorators,
			node.name,
			...node.bases,
			...node.keywords,
			...node.body
		];
		case "import": return [node.local];
		case "block":
		case "comprehension": return node.body;
		case "if": return [
			node.test,
			...node.then,
			...node.otherwise
		];
		case "switch": return [node.subject, ...node.cases.flatMap(({ test, body }) => [test, ...body])];
		case "each": return [
			node.collection,
			node.variable,
			...node.body
		];
		case "while": return [
			node.test,
			...node.body,
			...node.update
		];
		case "try": return [
			...node.body,
			...node.handler,
			...node.finally
		];
		case "other": return node.children;
	}
}
function namesIn(target) {
	if (target.kind === "name") return [target];
	if (target.kind === "property" || target.kind === "spread") return namesIn(target.value);
	if (target.kind === "parameter") return namesIn(target.target);
	return target.kind === "object" || target.kind === "array" ? childrenOf(target).flatMap(namesIn) : [];
}
function literalText(node) {
	return node?.kind === "literal" && typeof node.value === "string" ? node.value : void 0;
}
function enclosing(node, kind) {
	let outer = node.parent;
	while (outer && outer.kind !== kind) outer = outer.parent;
	return outer;
}
function programOf(node) {
	return node.program;
}
function rangeOf(node) {
	return {
		file: programOf(node),
		span: {
			start: node.start,
			end: node.end
		}
	};
}
function sourceOf(node) {
	return programOf(node).text.slice(node.start, node.end);
}
function labelOf(node) {
	if ((node.kind === "class" || node.kind === "function") && node.name) return node.name.name;
	const { parent } = node;
	const factory = parent?.kind === "jump" ? enclosing(parent, "function") : void 0;
	if (factory) return labelOf(factory);
	if (parent?.kind === "property") return literalText(parent.key);
	return parent?.kind === "assignment" ? lastWordOf(parent.target) : void 0;
}
function lastWordOf(node) {
	if (node.kind === "call") return lastWordOf(node.callee);
	if (node.kind === "member") return literalText(node.key);
	return node.kind === "name" ? node.name : void 0;
}
function isStatement({ parent, start }) {
	switch (parent?.kind) {
		case "unary": return parent.operator === "await" && isStatement(parent);
		case "if":
		case "while": return start >= parent.test.end;
		case "each": return start >= parent.collection.end;
		case "function": return !parent.decorators.some((decorator) => decorator.start === start);
		default: return parent?.kind === "block" || parent?.kind === "try" || parent?.kind === "switch";
	}
}



/***/ }),

/***/ 77051:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Version)
/* harmony export */ });
/* harmony import */ var semver_ranges_intersects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23465);

const answers = new Map();
var Version = class {
	range;
	constructor(range) {
		this.range = range;
	}
	isAtLeast(release) {
		if (this.range === void 0 || !this.allows(`<${release}`)) return true;
		return this.allows(`>=${release}`) ? void 0 : false;
	}
	allows(range) {
		const key = `${this.range} & ${range}`;
		if (!answers.has(key)) answers.set(key, semver_ranges_intersects_js__WEBPACK_IMPORTED_MODULE_0__(this.range ?? "*", range, { loose: true }));
		return answers.get(key);
	}
};



/***/ })

};
