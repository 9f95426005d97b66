export const id = 387;
export const ids = [387];
export const modules = {

/***/ 43556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ mayBeNewer),
/* harmony export */   n: () => (/* binding */ OPENAI_ADAPTER),
/* harmony export */   r: () => (/* binding */ langchainEffect),
/* harmony export */   t: () => (/* binding */ ID)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78010);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7627);



const OPENAI_ADAPTER = "langchain_openai";
const KEPT_FOR_GEMINI = (0,_text2_js__WEBPACK_IMPORTED_MODULE_0__.u)("type description enum items properties required nullable anyOf");
const ID = "langchain-core";
function mayBeNewer(version) {
	return version.allows(">1.2.20");
}
function langchainEffect(versionOf) {
	const version = versionOf(ID);
	return {
		id: ID,
		send(tool, { target, adapter }) {
			if (target === "gemini-declarations") return {
				tool: toGemini({
					...tool,
					strict: void 0
				}),
				isGuess: true
			};
			const isConverted = tool.origin.format.id === "mcp";
			const isOpenAi = target.startsWith("openai") || adapter === "langchain_openai";
			const isKnown = tool.strict ? isOpenAi && isConverted : isOpenAi || target === "anthropic";
			return {
				tool: tool.strict && isConverted ? makeStrict(tool, version) : tool,
				isGuess: !isKnown
			};
		}
	};
}
function makeStrict(tool, version) {
	const { schema } = tool;
	if (!schema) return tool;
	const namesIn = ({ properties }) => (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.i)(properties) ? Object.keys(properties) : void 0;
	const requireAll = (node) => namesIn(node)?.length ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.d)(node, { required: namesIn(node) }) : node;
	const close = (node) => "required" in node || "additionalProperties" in node || namesIn(node)?.length === 0 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.d)(node, { additionalProperties: false }) : node;
	if (mayBeNewer(version)) return (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.c)(tool, (node) => close(requireAll(node)));
	const root = version.allows(">0.3.81") ? requireAll(schema.root) : schema.root;
	return (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.c)({
		...tool,
		schema: {
			...schema,
			root
		}
	}, close);
}
function toGemini(tool) {
	if (tool.origin.isResponseFormat) return tool;
	const simplify = (node) => {
		const kept = (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.o)((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.l)((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.t)(node)), KEPT_FOR_GEMINI);
		return kept.type ?? kept.anyOf ? kept : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.d)(kept, { type: "string" });
	};
	return (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.c)((0,_effects_js__WEBPACK_IMPORTED_MODULE_2__.u)(tool), (node) => node.type === "null" ? node : simplify(node), "openapi");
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

/***/ 20387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PYTHON: () => (/* binding */ PYTHON)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49112);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49926);
/* harmony import */ var _python_modules_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(78931);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73179);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61944);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78010);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7187);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18074);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99060);
/* harmony import */ var _version2_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77051);
/* harmony import */ var py_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76983);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(35446);
/* harmony import */ var _parser_support_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67524);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(88226);
/* harmony import */ var _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(19006);
/* harmony import */ var _anthropic_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(32189);
/* harmony import */ var _openai_routes_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(57982);
/* harmony import */ var _unknown_part_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(77101);
/* harmony import */ var _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(60698);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(46320);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(97557);
/* harmony import */ var _effect2_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(43556);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(7627);























const ancestryOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.i)((type) => {
	const all = [type, ...type.bases.flatMap((base) => base.kind === "class" ? ancestryOf(base) : [])];
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(all.toReversed()).reverse();
});
function declaredFields(ancestry) {
	const fields = new Map();
	for (const owner of ancestry.toReversed()) for (const node of owner.node.body) {
		if (node.kind !== "assignment" || !node.annotation || node.target.kind !== "name") continue;
		const { target: key, annotation } = node;
		const assigned = node.value && owner.attributes.members.get(key.name)?.value;
		fields.set(key.name, {
			key,
			annotation,
			owner,
			assigned
		});
	}
	return fields;
}
var FieldOptions = class {
	options;
	constructor(options) {
		this.options = options;
	}
};
function fieldValue(options, interpreter) {
	const { node, members, rest } = options;
	const isEllipsis = (value) => value.kind === "native" && value.identity === "Ellipsis";
	const initial = () => {
		const factory = members.get("default_factory")?.value;
		const value = factory ? interpreter?.call(factory, {
			node,
			values: []
		}) : members.get("default")?.value;
		return value && !members.has("alias") && !isEllipsis(value) ? value : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, rest);
	};
	return {
		kind: "native",
		node,
		name: "Field",
		data: new FieldOptions(options),
		initial
	};
}
function fieldOptionsOf(value) {
	return value?.kind === "native" && value.data instanceof FieldOptions ? value.data.options : void 0;
}
function setFields(instance, fields, args, interpreter) {
	const { values, keywords, rest, node } = args;
	let position = 0;
	for (const { key, assigned, annotation } of fields) {
		if (annotation.kind === "member" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.a)(annotation.object) === "ClassVar") continue;
		const omitted = () => {
			if (rest) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, rest);
			return (assigned?.kind === "native" ? assigned.initial?.() : void 0) ?? assigned ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, `${key.name} is not given`);
		};
		const value = values[position++] ?? (keywords ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.P)(keywords, key.name, node, interpreter, omitted) : omitted());
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.H)(instance, key.name, {
			key: keywords?.members.get(key.name)?.key ?? key,
			value
		}, interpreter);
	}
}
const enumMembers = new WeakMap();
const enums = new WeakMap();
function enumMemberOf(value) {
	return enumMembers.get(value);
}
function membersOfEnum(type) {
	return enums.get(type);
}
const AUTO = "enum.auto";
function defineEnum(type, attributes, base) {
	const members = [];
	let last = 0;
	for (const [name, member] of attributes.members) {
		const { key } = member;
		if (name.startsWith("_") || member.value.kind === "function" || member.value.kind === "class") continue;
		const isAutomatic = member.value.kind === "native" && member.value.name === "enum.auto";
		const isCustom = attributes.members.has("_generate_next_value_") || attributes.members.has("__new__");
		const automatic = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, base === "StrEnum" ? name.toLowerCase() : last + 1);
		const value = isCustom ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key) : isAutomatic ? automatic : member.value;
		last = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(value) ?? last;
		const held = value.kind === "scalar" ? { ...value } : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(key, value);
		const first = members.find((one) => one.kind === "scalar" && held.kind === "scalar" && one.value === held.value);
		attributes.members.set(name, {
			key,
			value: first ?? held
		});
		if (first) continue;
		enumMembers.set(held, {
			type,
			name: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, name),
			value,
			printsValue: base !== "Enum"
		});
		members.push(held);
	}
	enums.set(type, members);
	const byName = [...attributes.members].filter(([, { value }]) => members.includes(value));
	attributes.members.set("__members__", {
		key: type.node,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(type.node, Object.fromEntries(byName))
	});
	type.call = ({ values: [given], node }) => members.find((one) => one.kind === "scalar" && given?.kind === "scalar" && one.value === given.value) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, given);
}
const changing = (change) => (self, args, interpreter) => {
	change(self, args, interpreter);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(args.node, null);
};
function listFrom(value, node, interpreter) {
	if (!value) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, [], interpreter);
	const { items, rest, reorderedBy, collection } = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(value, node, interpreter);
	const isUnordered = collection === "set" && items.length > 1;
	return Object.assign((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, [...items], interpreter, rest), { reorderedBy: isUnordered ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "a set has no fixed order") : reorderedBy });
}
function sort(array, { keywords, node }, interpreter) {
	const [key, reverse] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "key"), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "reverse")];
	const isReversed = reverse ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.J)(reverse, interpreter) : false;
	const rank = (item) => {
		const value = key && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(key) ? interpreter.call(key, {
			node,
			values: [item]
		}) : item;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(value)?.[0] ?? value;
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.R)(array, node, interpreter, (a, b) => typeof isReversed === "boolean" ? compare(rank(isReversed ? b : a), rank(isReversed ? a : b)) : void 0);
}
function compare(a, b) {
	const [left, right, x, y] = [
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(a),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(b),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(a),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(b)
	];
	if (left !== void 0 && right !== void 0) return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.n)(left, right);
	return x !== void 0 && y !== void 0 ? x - y : void 0;
}
function combineSets(operator, a, b, node, interpreter) {
	const [set, other] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.A)(a, node, interpreter), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(b, node, interpreter)];
	if (operator === "|") (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.h)(set, other, interpreter);
	else {
		const isShared = (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.b)(other, item, node, interpreter);
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.F)(set, (item) => operator === "-" ? isShared(item) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.it)(isShared(item)), interpreter);
	}
	return set;
}
function byPosition(change) {
	return (array, { values: [at, item], node }, interpreter) => {
		if (interpreter.conditions.since(array.born).length === 0 && (!at || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(at) !== void 0) && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(array)) return change(array.items, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(at), item) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
		const by = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "this code changes the list");
		if (item) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.h)(array, { items: [item] }, interpreter);
		else (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.F)(array, () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.at)(node), interpreter);
		array.reorderedBy = by;
	};
}
const add = changing((array, { values, rest }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.h)(array, {
	items: values,
	rest
}, interpreter));
const extend = changing((array, { values, node }, interpreter) => {
	for (const value of values) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.h)(array, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(value, node, interpreter), interpreter);
});
const remove = changing((array, { values: [value], node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.F)(array, (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.W)(item, value ?? item, node), interpreter));
const combine = (operator) => (set, { values, node }, interpreter) => values.reduce((done, other) => combineSets(operator, done, other, node, interpreter), set);
const LIST_METHODS = {
	append: add,
	add,
	extend,
	update: extend,
	remove,
	discard: remove,
	clear: changing((array, _, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.F)(array, () => true, interpreter)),
	insert: byPosition((items, position = 0, item) => void (item && items.splice(position, 0, item))),
	pop: byPosition((items, position = -1) => items.splice(position, 1)[0]),
	reverse: changing((array, { node }, { conditions }) => conditions.since(array.born).length === 0 ? array.items.reverse() : array.reorderedBy = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node)),
	sort: changing(sort),
	copy: (array, { node }, interpreter) => (array.collection === "set" ? _library_js__WEBPACK_IMPORTED_MODULE_2__.A : listFrom)(array, node, interpreter),
	union: combine("|"),
	intersection: combine("&"),
	difference: combine("-"),
	difference_update: changing((set, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.x)(set, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node), interpreter)),
	intersection_update: changing((set, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.x)(set, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node), interpreter))
};
function update(dict, { values, keywords, node }, interpreter) {
	for (const value of [...values, keywords ?? []].flat()) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(dict, value.kind === "array" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.M)(value, node, interpreter, true) : value, interpreter);
}
const get = (dict, { values: [key, fallback], node }, interpreter) => key && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.N)(dict, key, node, interpreter, () => fallback ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null));
const listing = (part) => (dict, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.E)(dict, part, node, interpreter);
const DICT_METHODS = {
	get,
	keys: listing("keys"),
	values: listing("values"),
	items: listing("entries"),
	update: changing(update),
	copy: (dict, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.g)(dict, node, interpreter),
	clear: changing((dict, { node }, interpreter) => {
		for (const [key, member] of [...dict.members]) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.V)(dict, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, key), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.st)(node), member.key, interpreter);
	}),
	pop(dict, args, interpreter) {
		const [[key], value] = [args.values, get(dict, args, interpreter)];
		if (key) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.V)(dict, key, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.st)(args.node), key.node, interpreter);
		return value;
	},
	setdefault(dict, args, interpreter) {
		const { values: [key, fallback = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(args.node, null)], node } = args;
		if (!key) return void 0;
		const set = () => {
			(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.V)(dict, key, fallback, key.node, interpreter);
			return fallback;
		};
		return interpreter.conditions.branch((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.y)(dict, key, node), () => get(dict, args, interpreter), set);
	}
};
function listMember(array, key, node, interpreter) {
	const method = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(LIST_METHODS, key);
	return method && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, key, (args) => method(array, args, interpreter), method === add);
}
function dictMember(dict, key, node, interpreter) {
	const method = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(DICT_METHODS, key);
	return method && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, key, (args) => method(dict, args, interpreter));
}
const MAX_RESULT_LENGTH = 1e6;
function isFloat(value) {
	const held = value.kind === "scalar" ? value.value : void 0;
	return held instanceof _value_js__WEBPACK_IMPORTED_MODULE_4__.t ? /[.e]/i.test(held.text) : typeof held === "number" && held % 1 !== 0;
}
function floatOf(node, value) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, Number.isSafeInteger(value) ? new _value_js__WEBPACK_IMPORTED_MODULE_4__.t(`${value}.0`) : value);
}
function textOf(value) {
	const member = enumMemberOf(value);
	if (member && !member.printsValue) return void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value) ?? reprOf(member?.value ?? value);
}
function reprOf(value, depth = 0) {
	if (depth > 4 || enumMemberOf(value)) return void 0;
	const all = (parts, brackets) => parts.length > 1e3 || parts.includes(void 0) ? void 0 : brackets.replace(" ", () => parts.join(", "));
	if (value.kind === "array") {
		const items = value.collection === "set" ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(value);
		const brackets = !value.collection ? "[ ]" : items?.length === 1 ? "( ,)" : "( )";
		return items && all(items.map((item) => reprOf(item, depth + 1)), brackets);
	}
	if (value.kind === "object" && !value.class && !value.type && !value.rest) return all([...value.members].map(([name, member]) => {
		const texts = [member.keyValue ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(member.key, name), member.value].map((one) => reprOf(one, depth + 1));
		return texts.includes(void 0) ? void 0 : texts.join(": ");
	}), "{ }");
	const held = value.kind === "scalar" ? value.value : void 0;
	if (held === null) return "None";
	if (typeof held === "boolean") return held ? "True" : "False";
	if (typeof held === "number" || held instanceof _value_js__WEBPACK_IMPORTED_MODULE_4__.t) {
		const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__.t)(held, "");
		if (!isFloat(value)) return text;
		const number = Number(text);
		if (number !== 0 && (Math.abs(number) < 1e-4 || Math.abs(number) >= 1e16)) return void 0;
		return number % 1 === 0 ? `${number}.0` : String(number);
	}
	if (typeof held !== "string" || held.length > 1e4 || /\p{C}/u.test(held.replaceAll("\n", ""))) return void 0;
	const mark = held.includes("'") && !held.includes("\"") ? "\"" : "'";
	return mark + held.replaceAll("\\", "\\\\").replaceAll(mark, `\\${mark}`).replaceAll("\n", "\\n") + mark;
}
function formatted(value, spec) {
	if (spec === "" || spec === "s") return textOf(value);
	const number = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(value);
	const [matched, separator, decimals] = /^([,_])?(?:\.(\d)f|d)?$/.exec(spec) ?? [];
	if (number === void 0 || !matched) return void 0;
	if (decimals && Math.abs(number * 10 ** Number(decimals) % 1) === .5) return void 0;
	const text = decimals ? number.toFixed(Number(decimals)) : textOf(value);
	return separator ? text?.replace(/\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, separator)) : text;
}
function filled(template, pattern, fill) {
	let [isKnown, length] = [true, 0];
	const text = template.replace(pattern, (...groups) => {
		const part = isKnown ? fill(...groups) : void 0;
		isKnown = part !== void 0 && (length += part.length) <= MAX_RESULT_LENGTH;
		return part ?? "";
	});
	return isKnown ? text : void 0;
}
function withPercent(template, given) {
	const values = given.kind === "array" && given.collection === "tuple" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(given) : [given];
	let next = 0;
	return filled(template, /%(?:\((\w+)\))?(.)/g, (_, key, kind) => {
		if (kind === "%") return "%";
		const value = key ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(given, key) : values?.[next++];
		if (!value) return void 0;
		if (kind === "r") return reprOf(value);
		return kind === "s" || kind === "d" && !isFloat(value) ? textOf(value) : void 0;
	});
}
function format(template, { values, keywords }) {
	let next = 0;
	return filled(template, /\{\{|\}\}|\{([^{}!:]*)(![rs])?(?::([^{}]*))?\}|[{}]/g, (whole = "", key, conversion, spec) => {
		if (key === void 0) return whole[1];
		const value = /^\d*$/.test(key) ? values[key === "" ? next++ : Number(key)] : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, key);
		return value && (conversion === "!r" ? reprOf(value) : formatted(value, spec ?? ""));
	});
}
function strip(text, characters, ends) {
	const isStripped = (at) => characters === void 0 ? /\s/.test(text.charAt(at)) : characters.includes(text.charAt(at));
	let [start, end] = [0, text.length];
	while (ends.includes("l") && start < end && isStripped(start)) start++;
	while (ends.includes("r") && start < end && isStripped(end - 1)) end--;
	return text.slice(start, end);
}
function titleCase(text) {
	return text.replace(/\p{L}+/gu, (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase());
}
function split(text, separator, most, fromEnd = false) {
	if (separator === void 0) return most < 0 ? text.split(/\s+/).filter(Boolean) : void 0;
	const parts = text.split(separator);
	if (most < 0 || most >= parts.length - 1) return parts;
	const at = fromEnd ? parts.length - most : most;
	const [first, last] = [parts.slice(0, at), parts.slice(at)];
	return fromEnd ? [first.join(separator), ...last] : [...first, last.join(separator)];
}
function partition(text, separator, at, missing) {
	return at < 0 ? missing : [
		text.slice(0, at),
		separator,
		text.slice(at + separator.length)
	];
}
const METHODS = {
	lower: (text) => text.toLowerCase(),
	upper: (text) => text.toUpperCase(),
	title: titleCase,
	capitalize: (text) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase(),
	strip: (text, [characters]) => strip(text, characters, "lr"),
	lstrip: (text, [characters]) => strip(text, characters, "l"),
	rstrip: (text, [characters]) => strip(text, characters, "r"),
	removeprefix: (text, [part = ""]) => text.startsWith(part) ? text.slice(part.length) : text,
	removesuffix: (text, [part = ""]) => text.endsWith(part) ? text.slice(0, text.length - part.length) : text,
	startswith: (text, parts, start) => start < 0 ? parts.some((part) => text.startsWith(part)) : void 0,
	endswith: (text, parts, start) => start < 0 ? parts.some((part) => text.endsWith(part)) : void 0,
	replace(text, [old, part = ""], most) {
		const pieces = old ? split(text, old, most) : void 0;
		return pieces && pieces.length * part.length <= MAX_RESULT_LENGTH ? pieces.join(part) : void 0;
	},
	split: (text, [separator], most) => split(text, separator, most),
	rsplit: (text, [separator], most) => split(text, separator, most, true),
	splitlines: (text) => text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [],
	partition: (text, [part = ""]) => partition(text, part, text.indexOf(part), [
		text,
		"",
		""
	]),
	rpartition: (text, [part = ""]) => partition(text, part, text.lastIndexOf(part), [
		"",
		"",
		text
	]),
	find: (text, [part = ""], start) => start < 0 && [...text].length === text.length ? text.indexOf(part) : void 0,
	isdigit: (text) => /^\d+$/.test(text),
	isalpha: (text) => /^\p{L}+$/u.test(text),
	isalnum: (text) => /^[\p{L}\p{N}]+$/u.test(text),
	isupper: (text) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text),
	islower: (text) => /\p{Ll}/u.test(text) && !/\p{Lu}/u.test(text)
};
function stringMember(text, key, node, interpreter) {
	const call = (args) => {
		const { values, keywords, node: place } = args;
		interpreter.step(text.length >> 7);
		if (key === "join") {
			const list = values[0] && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(values[0], place, interpreter);
			const plain = (list?.collection === "set" && list.items.length > 1 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(list))?.map((item) => enumMemberOf(item)?.value ?? item);
			return plain ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.w)(place, plain, interpreter, text) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, list);
		}
		if (key === "format") {
			const result = format(text, args);
			const given = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.ut)({
				values,
				keywords
			});
			return result === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, ...given) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.j)(place, [result], interpreter);
		}
		const given = values.flatMap((value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(value) ?? value).filter((value) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value));
		const [texts, numbers] = [given.flatMap((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) ?? []), given.flatMap((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(one) ?? [])];
		if (keywords || args.rest || texts.length + numbers.length < given.length) return void 0;
		const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(METHODS, key)?.(text, texts, numbers[0] ?? -1);
		if (!Array.isArray(result)) return result === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(place, result);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(place, result.map((part) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(place, part)), interpreter);
	};
	return key === "join" || key === "format" || (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(METHODS, key) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, key, call) : void 0;
}
function marginOf(lines) {
	return lines.reduce((least, line) => line.trim() ? Math.min(least, line.search(/\S/)) : least, 1e400);
}
function dedent(text) {
	const lines = text.split("\n");
	const margin = marginOf(lines);
	return lines.map((line) => line.trim() ? line.slice(margin) : "").join("\n");
}
function unindent(text) {
	const [first = "", ...others] = text.split("\n").map((line) => line.includes("	") ? line.split("	").reduce((done, part) => done.padEnd(done.length + 8 - done.length % 8) + part) : line);
	const margin = marginOf(others);
	return [first.trimStart(), ...others.map((line) => line.slice(margin))].join("\n");
}
function cleanDocstring(text) {
	return strip(unindent(text), "\n", "lr");
}
var TypeForm = class {
	name;
	args;
	constructor(name, args = []) {
		this.name = name;
		this.args = args;
	}
};
function formOf(value) {
	return value?.kind === "native" && value.data instanceof TypeForm ? value.data : void 0;
}
function identityOf(name, args) {
	const parts = args.map((one) => one.kind === "native" ? one.identity : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(one) ? "None" : void 0);
	if (parts.includes(void 0)) return void 0;
	return parts.length === 0 ? name : `${name}[${parts.join(", ")}]`;
}
function typeValue(node, name, args = [], more = {}) {
	return {
		kind: "native",
		node,
		name,
		identity: identityOf(name, args),
		data: new TypeForm(name, args),
		index(key, place) {
			const given = key.kind === "array" && key.collection === "tuple" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(key) : [key];
			if (!given || args.length > 0) return void 0;
			if (name === "Optional") return typeValue(place, "Union", [...given, {
				kind: "scalar",
				node: place,
				value: null
			}]);
			return typeValue(place, name, given, more);
		},
		...more
	};
}
function isType(value) {
	return value.kind === "class" || value.kind === "native" || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value) || importedName(value) !== void 0;
}
function importedName(value) {
	const origin = value?.kind === "unknown" ? value.origin : void 0;
	return origin && [origin.module, ...origin.names].join(".");
}
function extendsImported(type, pattern) {
	const form = formOf(type);
	if (form?.name === "Generic") return form.args.slice(0, 1).some((one) => extendsImported(one, pattern));
	if (type.kind === "class") return type.bases.some((base) => extendsImported(base, pattern));
	return pattern.test(importedName(type) ?? "");
}
function isPostponed(node) {
	return (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.c)(node).root.body.some((one) => one.kind === "import" && one.module === "__future__" && one.imported === "annotations");
}
function hasQuotedType(node) {
	if (node.kind === "literal") return typeof node.value === "string";
	if (node.kind !== "member" || !node.isIndex) return node.kind === "binary" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.t)(node).some(hasQuotedType);
	const [name, args] = [(0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.a)(node.object), node.key.kind === "array" ? node.key.items : [node.key]];
	return name !== "Literal" && (name === "Annotated" ? args.slice(0, 1) : args).some(hasQuotedType);
}
function evaluateAnnotation(node, scope, interpreter) {
	return withoutQuotes(interpreter.evaluate(node, scope), scope, interpreter, 0);
}
function withoutQuotes(given, scope, interpreter, depth) {
	interpreter.step();
	const type = interpreter.conditions.narrow(given);
	const [text, form] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(type), formOf(type)];
	if (depth > 20) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(type.node, "it contains itself");
	if (text !== void 0) return withoutQuotes(evaluateQuoted(text, type.node, scope, interpreter), scope, interpreter, depth + 4);
	if (!form || form.name === "Literal") return type;
	const args = form.args.map((one, i) => i > 0 && form.name === "Annotated" ? one : withoutQuotes(one, scope, interpreter, depth + 1));
	return args.every((one, i) => one === form.args[i]) ? type : typeValue(type.node, form.name, args);
}
function evaluateQuoted(text, place, from, interpreter) {
	const program = (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.c)(place);
	const scope = from.node.program === program ? from : interpreter.load(program.path)?.scope ?? from;
	let expression;
	try {
		[expression] = interpreter.language.parse(`(${text}\n)`, program.path).body;
	} catch (error) {
		if (!(error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_6__.n)) throw error;
	}
	if (!expression) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "it is not a valid type");
	const adopt = (node, parent) => {
		Object.assign(node, {
			program,
			parent,
			start: place.start,
			end: place.end
		});
		if (node.kind === "name") node.binding = bindingNamed(node.name, scope) ?? program.bindings.get(node.name);
		for (const child of (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.t)(node)) adopt(child, node);
	};
	adopt(expression, place.parent);
	return interpreter.evaluate(expression, scope);
}
function bindingNamed(name, scope) {
	if (!scope.outer) return void 0;
	return [...scope.variables.keys()].find((binding) => binding.name === name) ?? bindingNamed(name, scope.outer);
}
function splitAnnotated(type) {
	const form = formOf(type);
	const [first, ...added] = form?.name === "Annotated" ? form.args : [];
	if (!first) return {
		type,
		metadata: []
	};
	const inner = splitAnnotated(first);
	return {
		type: inner.type,
		metadata: [...inner.metadata, ...added]
	};
}
function unionMembers(type) {
	const form = formOf(type);
	return form?.name === "Union" && form.args.length > 0 ? form.args.flatMap(unionMembers) : [type];
}
const missingValues = new WeakSet();
function missing(node) {
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "no code that sets it was found");
	missingValues.add(value);
	return value;
}
function tupleOf(node, items) {
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, items),
		collection: "tuple"
	};
}
const text$1 = (node, result) => result === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, result);
function numberFrom(value) {
	const written = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value);
	return written !== void 0 && /^-?\d+(\.\d+)?$/.test(written) ? Number(written) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(value);
}
const set = ({ values: [items], node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.A)(items, node, interpreter);
const CONSTRUCTORS = {
	str: ({ values: [value], node }) => value && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value) !== void 0 && textOf(value) !== void 0 ? { ...value } : text$1(node, value ? textOf(value) : ""),
	int({ values, node }) {
		const number = values.length === 1 ? numberFrom(values[0]) : void 0;
		return number === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, Math.trunc(number));
	},
	float({ values: [value], node }) {
		const number = numberFrom(value);
		return number === void 0 ? void 0 : floatOf(node, number);
	},
	bool: ({ values: [value], node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, value ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.J)(value, interpreter) : false),
	list: ({ values: [items], node }, interpreter) => listFrom(items, node, interpreter),
	tuple: ({ values: [items], node }, interpreter) => Object.assign(listFrom(items, node, interpreter), { collection: "tuple" }),
	set,
	frozenset: set,
	dict(args, interpreter) {
		const dict = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.k)(args.node, interpreter);
		update(dict, args, interpreter);
		interpreter.environment.made(dict);
		return dict;
	},
	type: ({ values: [value, bases], node }) => value && !bases ? classOf(value, node) : void 0,
	bytes: void 0,
	object: ({ node }) => ({
		kind: "native",
		node,
		name: "object"
	})
};
function builtInTypeOf(value) {
	if (value.kind === "array") return value.collection ?? "list";
	if (value.kind === "object") return value.class || value.type ? void 0 : "dict";
	if (value.kind !== "scalar") return void 0;
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(value) !== void 0) return isFloat(value) ? "float" : "int";
	return {
		string: "str",
		boolean: "bool"
	}[typeof value.value];
}
function classOf(value, node) {
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value)) return typeValue(node, "None");
	const name = builtInTypeOf(value);
	return name ? typeValue(node, name) : value.kind === "object" ? value.class : void 0;
}
function isInstance(value, type, node) {
	const name = formOf(type)?.name;
	if (value.kind === "unknown") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.q)(value, `is a ${name ?? type.node.start}`, node);
	if (type.kind === "native" && type.hasInstance) return type.hasInstance(value);
	const actual = builtInTypeOf(value);
	if (value.kind === "object" && value.class && (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.p)(value.class, type)) return true;
	if (type.kind === "class") return value.kind === "scalar" && type.bases.length > 0 && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value) ? void 0 : false;
	if (name === "type") return value.kind === "native" ? void 0 : value.kind === "class";
	if (name === void 0 || !(name in CONSTRUCTORS)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value) ? name === "None" : void 0;
	return name === actual || name === "object" || name === "int" && actual === "bool";
}
function typeTest(test) {
	return ({ values: [value, types], node }) => {
		if (!value || !types) return void 0;
		const answers = ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(types) ?? unionMembers(types)).map((type) => test(value, type, node));
		if (answers.includes(true)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, true);
		return answers.includes(void 0) ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, answers.reduce(_library_js__WEBPACK_IMPORTED_MODULE_2__.et, false));
	};
}
const getAttribute = ({ values: [owner, key, fallback], node }, interpreter) => {
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(key);
	if (!owner || name === void 0) return void 0;
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(owner) ? missing(node) : interpreter.get(owner, name, node);
	return interpreter.conditions.fork(value, (one) => fallback && missingValues.has(one) ? fallback : one);
};
function attributeNames(value) {
	const type = value.kind === "object" ? value.class : value;
	const contents = value.kind === "native" ? value.contents?.() : void 0;
	if (contents?.kind === "object") return [...contents.members.keys()];
	if (type?.kind !== "class") return void 0;
	const holders = [...value.kind === "object" ? [value] : [], ...ancestryOf(type).map(({ attributes }) => attributes)];
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(holders.flatMap(({ members }) => [...members.keys()])).sort();
}
const directory = ({ values: [value], node }, interpreter) => {
	const names = value && attributeNames(value);
	return names && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, names.map((name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, name)), interpreter);
};
const withRole = (role) => ({ values: [callee] }) => callee?.kind === "function" ? {
	...callee,
	original: callee.original ?? callee,
	role
} : void 0;
const extreme = (sign) => ({ values, keywords }) => {
	const [first, ...others] = (values.length === 1 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(values[0]) : values) ?? [];
	if (!first || keywords || others.some((one) => compare(one, first) === void 0)) return void 0;
	return others.reduce((best, one) => sign * compare(one, best) > 0 ? one : best, first);
};
const FUNCTIONS = {
	staticmethod: withRole("static"),
	classmethod: withRole("class"),
	property: withRole("getter"),
	print: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null),
	repr: ({ values: [value], node }) => value && text$1(node, reprOf(value)),
	len({ values: [value], node }, interpreter) {
		const written = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value);
		if (written !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, [...written].length);
		return value && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.T)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(value, node, interpreter), node);
	},
	range({ values, node }, interpreter) {
		const given = values.map(_library_js__WEBPACK_IMPORTED_MODULE_2__._t);
		const [start = 0, end = 0, step = 1] = given.length === 1 ? [0, ...given] : given;
		const length = Math.max(Math.ceil((end - start) / step), 0);
		if (given.includes(void 0) || !(length <= 2e3)) return void 0;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, Array.from({ length }, (_, i) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, start + i * step)), interpreter);
	},
	slice: ({ values, node }) => ({
		kind: "native",
		node,
		name: "slice",
		contents: () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, values)
	}),
	enumerate({ values: [items, first], keywords, node }, interpreter) {
		const start = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(first ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "start") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, 0));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.D)(listFrom(items, node, interpreter), node, interpreter, (item, position) => {
			const at = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(position);
			return tupleOf(node, [at === void 0 || start === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, start + at), item]);
		});
	},
	zip({ values, node }, interpreter) {
		const lists = values.map((value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(listFrom(value, node, interpreter)));
		if (lists.length === 0 || !lists.every((list) => list !== void 0)) return void 0;
		const length = Math.min(...lists.map((list) => list.length));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, Array.from({ length }, (_, i) => tupleOf(node, lists.map((list) => list[i]))), interpreter);
	},
	map({ values: [callee, items, more], node }, interpreter) {
		if (!callee || more) return void 0;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.D)(listFrom(items, node, interpreter), node, interpreter, (item) => interpreter.call(callee, {
			node,
			values: [item]
		}));
	},
	filter: ({ values: [test, items], node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.D)(listFrom(items, node, interpreter), node, interpreter, (item) => {
		const result = test && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(test) ? interpreter.call(test, {
			node,
			values: [item]
		}) : item;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.$)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.J)(result, interpreter), item, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.st)(node));
	}),
	sorted: (args, interpreter) => sort(listFrom(args.values[0], args.node, interpreter), args, interpreter),
	reversed({ values: [items], node }, interpreter) {
		const list = listFrom(items, node, interpreter);
		list.items.reverse();
		return list;
	},
	iter: ({ values: [items], node }, interpreter) => listFrom(items, node, interpreter),
	next: ({ values: [items, fallback], node }, interpreter) => items?.kind !== "array" || items.node.parent !== node ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(items)?.length === 0 ? fallback : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.S)(items, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, 0), node, interpreter),
	any: ({ values: [items], node }, interpreter) => items && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.L)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(items, node, interpreter), node, interpreter, (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.J)(item, interpreter))),
	all: ({ values: [items], node }, interpreter) => items && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.it)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.L)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(items, node, interpreter), node, interpreter, (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.it)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.J)(item, interpreter))))),
	min: extreme(-1),
	max: extreme(1),
	isinstance: typeTest(isInstance),
	issubclass: typeTest((value, type) => value.kind === "class" && type.kind === "class" ? (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.p)(value, type) : void 0),
	callable({ values: [value], node }) {
		if (!value || value.kind === "unknown" || value.kind === "native" && !value.call) return void 0;
		const type = value.kind === "object" ? value.class : void 0;
		if (type) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, ancestryOf(type).some(({ attributes }) => attributes.members.has("__call__")));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, [
			"function",
			"class",
			"native"
		].includes(value.kind));
	},
	getattr: getAttribute,
	hasattr(args, interpreter) {
		const { values: [owner, key], node } = args;
		const value = getAttribute(args, interpreter);
		if (!value || owner?.kind === "unknown") return owner?.kind === "unknown" && value ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.q)(owner, `has ${(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(key)}`, node)) : void 0;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Y)(value, (one) => !missingValues.has(one) && (one.kind !== "unknown" || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.q)(one, "is set", node))));
	},
	setattr({ values: [owner, key, value], node }, interpreter) {
		if (owner && key && value) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.m)(owner, key, value, key.node, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
	},
	dir: directory,
	vars({ values: [value], node }) {
		if (value?.kind === "native") return value.contents?.();
		const holder = value?.kind === "class" ? value.attributes : value;
		return holder?.kind === "object" ? {
			kind: "object",
			node,
			members: holder.members,
			rest: holder.rest,
			born: holder.born
		} : void 0;
	}
};
const OTHERS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(`abs ascii bin bytearray chr complex divmod eval exec format hash hex id input locals oct open
  ord pow round sum exit Exception ValueError TypeError KeyError RuntimeError`);
const fromKeys = ({ values: [keys, value], node }, interpreter) => {
	const pairOf = (key) => tupleOf(node, [key, value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null)]);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.M)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.D)(listFrom(keys, node, interpreter), node, interpreter, pairOf), node, interpreter, true);
};
function builtInType(name, node, interpreter) {
	const construct = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(CONSTRUCTORS, name);
	return typeValue(node, name, [], {
		call: (args) => args.rest ? void 0 : construct?.(args, interpreter),
		get(key, place) {
			if (name === "dict" && key === "fromkeys") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(place, key, (args) => fromKeys(args, interpreter));
			return key === "__name__" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(place, name) : void 0;
		},
		isEmptyBase: name === "object"
	});
}
function builtIn(name, node, interpreter) {
	if (Object.hasOwn(CONSTRUCTORS, name)) return builtInType(name, node, interpreter);
	if (name === "Ellipsis") return typeValue(node, name);
	const call = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(FUNCTIONS, name);
	if (call) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, name, (args) => args.rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(args.node, args.rest) : call(args, interpreter), name === "print");
	return OTHERS.includes(name) ? {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, `tooldef does not support ${name}()`),
		origin: {
			module: "builtins",
			names: [name]
		}
	} : void 0;
}
var Signature = class {
	parameters;
	returns;
	kind = "signature";
	constructor(parameters, returns) {
		this.parameters = parameters;
		this.returns = returns;
	}
};
const ownAttribute = (callee, key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)((callee.original ?? callee).attributes, key);
function signatureOf(given, interpreter, depth = 0) {
	const callee = interpreter.conditions.narrow(given);
	if (callee.kind === "object" && callee.class && depth === 0) return signatureOf(interpreter.get(callee, "__call__", callee.node), interpreter, 1);
	if (callee.kind !== "function" || depth > 20) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(callee.node, callee);
	if (callee.decoratedBy) return callee.decoratedBy;
	const [replaced, wrapped] = ["__signature__", "__wrapped__"].map((key) => {
		const value = ownAttribute(callee, key);
		return value && interpreter.conditions.narrow(value);
	});
	let whole;
	if (replaced) whole = replaced.kind === "native" && replaced.data instanceof Signature ? replaced.data : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(replaced.node, replaced);
	else whole = wrapped ? signatureOf(wrapped, interpreter, depth + 1) : writtenSignature(callee, interpreter);
	if (whole.kind === "unknown" || !callee.self || whole.parameters[0]?.takes) return whole;
	return new Signature(whole.parameters.slice(1), whole.returns);
}
function writtenSignature(callee, interpreter) {
	const { node, scope, defaults } = callee;
	const changed = ownAttribute(callee, "__annotations__");
	if (changed && (changed.kind !== "object" || changed.rest)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(changed.node, changed);
	const typeOf = (name, annotation) => changed ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(changed, name) : annotation && evaluateAnnotation(annotation, scope, interpreter);
	return new Signature(node.parameters.map((parameter) => {
		const { target: key, takes, annotation } = parameter;
		const name = key.kind === "name" ? key.name : "";
		const fallback = parameter.default && (defaults?.get(parameter) ?? interpreter.evaluate(parameter.default, scope));
		return {
			name,
			key,
			takes,
			type: typeOf(name, annotation),
			place: annotation ?? key,
			default: fallback
		};
	}), typeOf("return", node.returns));
}
function docstringOf({ node }, { project }) {
	const [first] = node.body;
	const text = (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.o)(first);
	if (first?.kind === "other" && /^u?["']/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.u)(first))) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(first, "it names a character with \\N{…}");
	if (!first || text === void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
	const isUnindented = new _version2_js__WEBPACK_IMPORTED_MODULE_9__.t(project.versionsOf("python", (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.c)(node).path)).isAtLeast("3.13.0");
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(first, isUnindented ? unindent(text) : text);
}
function withInheritedDocstring(callee, interpreter) {
	const isDocumented = (one) => one?.kind === "function" && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(interpreter.get(one, "__doc__", one.node));
	if (callee.kind !== "function" || !callee.owner || isDocumented(callee)) return callee;
	return ancestryOf(callee.owner).map(({ attributes }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(attributes, callee.node.name?.name ?? "")).find(isDocumented) ?? callee;
}
function functionMember(callee, key, node, interpreter) {
	const { name } = callee.node;
	switch (key) {
		case "__name__": return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(name ?? callee.node, name?.name ?? "<lambda>");
		case "__doc__": return callee.decoratedBy ?? docstringOf(callee, interpreter);
		case "__func__": return {
			...callee,
			original: callee.original ?? callee,
			self: void 0,
			role: void 0
		};
		case "__annotations__": return annotationsOf$1(callee, interpreter);
		case "__call__": return callee;
		case "setter":
		case "deleter": return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, key, () => callee);
		default: return callee.decoratedBy ?? (/^__(qualname|module|code|dict|defaults|globals|self)__$/.test(key) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : void 0);
	}
}
function annotationsOf$1(callee, interpreter) {
	const signature = signatureOf({
		...callee,
		self: void 0
	}, interpreter);
	if (signature.kind === "unknown") return signature;
	const { node } = callee;
	const types = Object.fromEntries(signature.parameters.map(({ name, key, type }) => [name, type && {
		key,
		value: type
	}]));
	const value = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.k)(node, interpreter),
		members: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
			...types,
			return: signature.returns
		}).members
	};
	(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.u)(callee).members.set("__annotations__", {
		key: node,
		value
	});
	return value;
}
function updateWrapper(wrapper, wrapped, interpreter) {
	if (wrapper.kind !== "function" && wrapper.kind !== "native" && wrapper.kind !== "object") return wrapper;
	const attributes = wrapper.kind === "object" ? wrapper : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.u)(wrapper);
	const { node } = wrapped;
	const copied = wrapped.kind === "function" ? (wrapped.original ?? wrapped).attributes?.members : void 0;
	for (const [key, member] of copied ?? []) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.H)(attributes, key, member, interpreter);
	for (const key of ["__name__", "__doc__"]) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.H)(attributes, key, {
		key: node,
		value: interpreter.get(wrapped, key, node)
	}, interpreter);
	(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.H)(attributes, "__wrapped__", {
		key: node,
		value: wrapped
	}, interpreter);
	return wrapper;
}
function namedArguments({ values, keywords, rest, node }, names, keepsNone = false) {
	const options = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node),
		rest: keywords?.rest ?? rest
	};
	names.split(" ").forEach((name, i) => {
		const value = values[i];
		if (value && name) options.members.set(name, {
			key: value.node,
			value
		});
	});
	for (const [name, member] of keywords?.members ?? []) {
		const value = member.key.parent?.parent === node ? member.value : member.replacedBy ?? member.value;
		options.members.set(name, {
			key: member.key,
			value
		});
	}
	for (const [name, { value }] of options.members) if (!keepsNone && value.kind === "scalar" && value.value == null) options.members.delete(name);
	return options;
}
function argument(options, name) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, name) ?? options.rest;
}
var Positions = class {
	text;
	lines;
	columns = new Map();
	constructor(text) {
		this.text = text;
		this.lines = new _lines_js__WEBPACK_IMPORTED_MODULE_10__.t(text);
	}
	spanOf({ lineno = 1, col_offset = 0, end_lineno = lineno, end_col_offset = col_offset }) {
		return {
			start: this.offsetOf(lineno, col_offset),
			end: this.offsetOf(end_lineno, end_col_offset)
		};
	}
	offsetOf(line, bytes) {
		if (!this.columns.has(line)) this.columns.set(line, columnsOfBytes(this.lines.textOf(line)));
		const { start, end } = this.lines.spanOf(line);
		const columns = this.columns.get(line);
		return Math.min(start + (columns ? columns[bytes] ?? 1e400 : bytes), end);
	}
};
function columnsOfBytes(line) {
	if (!/\P{ASCII}/u.test(line)) return void 0;
	const encoder = new TextEncoder();
	return [...line.matchAll(/./gsu)].flatMap((found) => Array.from(encoder.encode(found[0]), () => found.index));
}
const OPERATORS = {
	Add: "+",
	Sub: "-",
	Mult: "*",
	Div: "/",
	FloorDiv: "//",
	Mod: "%",
	Pow: "**",
	BitOr: "|",
	BitAnd: "&",
	LShift: "<<",
	And: "&&",
	Or: "||",
	Not: "!",
	Eq: "==",
	NotEq: "!=",
	Lt: "<",
	LtE: "<=",
	Gt: ">",
	GtE: ">=",
	Is: "===",
	IsNot: "!==",
	In: "in",
	NotIn: "not in"
};
const NAMED_CHARACTER = /^(?!f?rf?["'])[^]*?(?<!\\)(?:\\\\)*\\N\{/i;
const operatorOf = ({ nodeType }) => OPERATORS[nodeType] ?? nodeType;
var Translator = class {
	positions;
	outerNames = [];
	hasYield = false;
	constructor(positions) {
		this.positions = positions;
	}
	statements(nodes) {
		return nodes.flatMap((node) => this.statement(node));
	}
	statement(node) {
		const span = this.positions.spanOf(node);
		switch (node.nodeType) {
			case "Expr": return [this.translate(node.value)];
			case "Assign": return [node.targets.reduceRight((value, target) => ({
				...this.assignment(node, target),
				value
			}), this.translate(node.value))];
			case "TypeAlias": {
				const value = {
					kind: "unary",
					...span,
					operator: "type",
					operand: this.translate(node.value)
				};
				return [{
					...this.assignment(node, node.name),
					value,
					isLazy: true
				}];
			}
			case "Delete": return node.targets.map((target) => ({
				kind: "unary",
				...span,
				operator: "delete",
				operand: this.translate(target)
			}));
			case "Import": return node.names.flatMap((alias) => this.moduleImport(alias));
			case "ImportFrom": {
				const module = ".".repeat(node.level ?? 0) + (node.module ?? "");
				return node.names.map((alias) => {
					const place = this.positions.spanOf(alias);
					const value = {
						kind: "import",
						...place,
						module,
						imported: alias.name
					};
					if (alias.name === "*") return {
						kind: "export",
						...place,
						exported: "*",
						value
					};
					return {
						...value,
						local: {
							kind: "name",
							...place,
							name: alias.asname ?? alias.name
						}
					};
				});
			}
			case "Global":
			case "Nonlocal":
				this.outerNames.push(...node.names);
				return [];
			case "With":
			case "AsyncWith": return this.statements([...node.items, ...node.body]);
			case "WithItem": {
				const { context_expr: manager, optional_vars: target } = node;
				const value = {
					kind: "unary",
					...this.positions.spanOf(manager),
					operator: "with",
					operand: this.translate(manager)
				};
				return [target ? {
					...this.assignment(target, target),
					value
				} : value];
			}
			case "If": {
				const [then, otherwise] = [this.statements(node.body), this.statements(node.orelse)];
				return [{
					kind: "if",
					...span,
					test: this.translate(node.test),
					then,
					otherwise
				}];
			}
			case "Match": return this.matchCases(node.cases, node.subject);
			case "For":
			case "AsyncFor": return [this.loop(node, span, this.statements(node.body)), ...this.afterLoop(node.orelse, span)];
			case "While": return [{
				kind: "while",
				...span,
				test: this.translate(node.test),
				body: this.statements(node.body),
				update: []
			}, ...this.afterLoop(node.orelse, span)];
			case "Try":
			case "TryStar": {
				const body = this.statements([...node.body, ...node.orelse]);
				const handler = node.handlers.reduceRight((others, one) => {
					const then = this.statements(one.body);
					return others.length === 0 ? then : [this.undecided(this.positions.spanOf(one), then, others)];
				}, []);
				return [{
					kind: "try",
					...span,
					body,
					handler,
					finally: this.statements(node.finalbody)
				}];
			}
			case "Return": return [{
				kind: "jump",
				...span,
				to: "return",
				value: this.optional(node.value)
			}];
			case "Raise": return [{
				kind: "jump",
				...span,
				to: "throw"
			}];
			case "Break": return [{
				kind: "jump",
				...span,
				to: "break"
			}];
			case "Continue": return [{
				kind: "jump",
				...span,
				to: "continue"
			}];
			case "Pass":
			case "Assert": return [];
			default: return node.lineno === void 0 ? [] : [this.translate(node)];
		}
	}
	translate(node) {
		const span = this.positions.spanOf(node);
		switch (node.nodeType) {
			case "Constant": return this.constant(node.value, span);
			case "JoinedStr": return {
				kind: "template",
				...span,
				parts: this.statements(node.values)
			};
			case "FormattedValue": return this.formatted(node, span);
			case "Name": return {
				kind: "name",
				...span,
				name: node.id
			};
			case "Dict": return {
				kind: "object",
				...span,
				members: node.values.map((value, i) => this.entry(node.keys[i], value))
			};
			case "List":
			case "Tuple":
			case "Set": {
				const collection = {
					List: void 0,
					Tuple: "tuple",
					Set: "set"
				}[node.nodeType];
				return {
					kind: "array",
					...span,
					items: this.statements(node.elts),
					collection
				};
			}
			case "Slice": {
				const none = {
					kind: "literal",
					...span,
					value: null
				};
				const args = [
					node.lower,
					node.upper,
					node.step
				].map((part) => this.optional(part) ?? { ...none });
				return {
					kind: "call",
					...span,
					callee: {
						kind: "name",
						...span,
						name: "slice"
					},
					args,
					keywords: []
				};
			}
			case "Starred": return {
				kind: "spread",
				...span,
				value: this.translate(node.value)
			};
			case "Attribute": {
				const key = {
					kind: "literal",
					start: span.end - node.attr.length,
					end: span.end,
					value: node.attr
				};
				return {
					kind: "member",
					...span,
					object: this.translate(node.value),
					key
				};
			}
			case "Subscript": return {
				kind: "member",
				...span,
				object: this.translate(node.value),
				key: node.slice.nodeType === "Starred" ? {
					kind: "array",
					...span,
					items: [this.translate(node.slice)],
					collection: "tuple"
				} : this.translate(node.slice),
				isIndex: true
			};
			case "Call": {
				const keywords = node.keywords.map((keyword) => this.keyword(keyword));
				return {
					kind: "call",
					...span,
					callee: this.translate(node.func),
					args: this.statements(node.args),
					keywords
				};
			}
			case "BinOp": return this.binary(span, node.op, node.left, node.right);
			case "BoolOp": return this.statements(node.values).reduce((left, right) => ({
				kind: "binary",
				...span,
				operator: operatorOf(node.op),
				left,
				right
			}));
			case "Compare": return node.ops.map((op, i) => this.binary(span, op, node.comparators[i - 1] ?? node.left, node.comparators[i])).reduce((left, right) => ({
				kind: "binary",
				...span,
				operator: "&&",
				left,
				right
			}));
			case "UnaryOp": return node.op.nodeType === "USub" ? (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.t)(span, this.translate(node.operand)) : {
				kind: "unary",
				...span,
				operator: operatorOf(node.op),
				operand: this.translate(node.operand)
			};
			case "Await": return {
				kind: "unary",
				...span,
				operator: "await",
				operand: this.translate(node.value)
			};
			case "Yield":
			case "YieldFrom": {
				this.hasYield = true;
				const operand = this.optional(node.value) ?? {
					kind: "literal",
					...span,
					value: null
				};
				return {
					kind: "unary",
					...span,
					operator: node.nodeType === "Yield" ? "yield" : "yield*",
					operand
				};
			}
			case "IfExp": {
				const [then, otherwise] = [this.translate(node.body), this.translate(node.orelse)];
				return {
					kind: "conditional",
					...span,
					test: this.translate(node.test),
					then,
					otherwise
				};
			}
			case "AnnAssign": return {
				...this.assignment(node, node.target, node.value),
				annotation: this.translate(node.annotation)
			};
			case "AugAssign": return {
				...this.assignment(node, node.target, node.value),
				operator: operatorOf(node.op)
			};
			case "NamedExpr": return this.assignment(node, node.target, node.value);
			case "ListComp":
			case "SetComp":
			case "DictComp":
			case "GeneratorExp": return this.comprehension(node, span);
			case "FunctionDef":
			case "AsyncFunctionDef":
			case "Lambda": return this.functionOf(node, span);
			case "ClassDef": return {
				kind: "class",
				...span,
				name: this.declaredName(node.name, "class", span),
				decorators: this.statements(node.decorator_list),
				bases: this.statements(node.bases),
				keywords: node.keywords.map((keyword) => this.keyword(keyword)),
				body: this.statements(node.body)
			};
			default: return this.other(node);
		}
	}
	optional(node) {
		return node ? this.translate(node) : void 0;
	}
	formatted(node, span) {
		const conversion = node.conversion < 0 ? "s" : String.fromCharCode(node.conversion);
		if (conversion === "a") return this.other(node);
		const value = this.translate(node.value);
		const left = conversion === "r" ? {
			kind: "unary",
			...span,
			operator: "repr",
			operand: value
		} : value;
		const right = this.optional(node.format_spec);
		return right ? {
			kind: "binary",
			...span,
			operator: "format",
			left,
			right
		} : left;
	}
	other(node) {
		const children = this.statements((0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.n)(node, "nodeType"));
		return {
			kind: "other",
			...this.positions.spanOf(node),
			children
		};
	}
	binary(span, op, left, right) {
		return {
			kind: "binary",
			...span,
			operator: operatorOf(op),
			left: this.translate(left),
			right: this.translate(right)
		};
	}
	undecided({ start, end }, then, otherwise) {
		return {
			kind: "if",
			start,
			end,
			test: {
				kind: "other",
				start,
				end: start,
				children: []
			},
			then,
			otherwise
		};
	}
	afterLoop(body, span) {
		return body.length > 0 ? [this.undecided(span, this.statements(body), [])] : [];
	}
	matchCases([first, ...others], subject) {
		if (!first) return [];
		const { pattern, guard } = first;
		const span = this.positions.spanOf(pattern);
		const [then, otherwise] = [this.statements(first.body), this.matchCases(others, subject)];
		if (!guard && pattern.nodeType === "MatchAs" && !pattern.pattern && !pattern.name) return then;
		const options = pattern.nodeType === "MatchOr" ? pattern.patterns : [pattern];
		if (guard || !options.every((one) => one.nodeType === "MatchValue")) return [this.undecided(span, then, otherwise)];
		const test = options.map(({ value }) => this.binary(span, { nodeType: "Eq" }, subject, value)).reduce((left, right) => ({
			kind: "binary",
			...span,
			operator: "||",
			left,
			right
		}));
		return [{
			kind: "if",
			...span,
			test,
			then,
			otherwise
		}];
	}
	comprehension(node, span) {
		const operand = node.nodeType === "DictComp" ? {
			kind: "array",
			...span,
			items: this.statements([node.key, node.value])
		} : this.translate(node.elt);
		const body = node.generators.reduceRight((inner, generator) => {
			const filtered = generator.ifs.reduceRight((then, test) => ({
				kind: "if",
				...span,
				test: this.translate(test),
				then: [then],
				otherwise: []
			}), inner);
			return this.loop(generator, span, [filtered], "block");
		}, {
			kind: "unary",
			...span,
			operator: "yield",
			operand
		});
		const makes = node.nodeType === "DictComp" ? "object" : node.nodeType === "SetComp" ? "set" : "array";
		return {
			kind: "comprehension",
			...span,
			makes,
			body: [body]
		};
	}
	constant(value, span) {
		const written = this.positions.text.slice(span.start, span.end);
		if (typeof value === "number" || typeof value === "bigint") {
			if (/^0[\d_]*[1-9][\d_]*$/.test(written)) throw (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.i)("Python", void 0, "an integer cannot start with 0; write 0o for an octal one", span.start);
			return {
				kind: "literal",
				...span,
				value: (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.r)(written.replace(/^\./, "0.").replace(/\.(?!\d)/, ".0"), value)
			};
		}
		if (typeof value === "string" && (/^r?br?["']/i.test(written) || value.includes("\\N{") && NAMED_CHARACTER.test(written))) return {
			kind: "other",
			...span,
			children: []
		};
		if (value === null || typeof value === "boolean" || typeof value === "string" && written !== "...") return {
			kind: "literal",
			...span,
			value
		};
		return written === "..." ? {
			kind: "name",
			...span,
			name: "Ellipsis"
		} : {
			kind: "other",
			...span,
			children: []
		};
	}
	entry(key, held) {
		const value = this.translate(held);
		if (!key) return {
			kind: "spread",
			start: value.start,
			end: value.end,
			value
		};
		return {
			kind: "property",
			start: this.positions.spanOf(key).start,
			end: value.end,
			key: this.translate(key),
			value
		};
	}
	keyword(node) {
		const span = this.positions.spanOf(node);
		const value = this.translate(node.value);
		if (!node.arg) return {
			kind: "spread",
			...span,
			value
		};
		return {
			kind: "property",
			...span,
			key: {
				kind: "literal",
				...wordAt(span.start, node.arg),
				value: node.arg
			},
			value
		};
	}
	assignment(place, target, value) {
		return {
			kind: "assignment",
			...this.positions.spanOf(place),
			target: this.translate(target),
			value: this.optional(value),
			declares: "function"
		};
	}
	loop({ target, iter }, span, body, declares = "function") {
		const variable = {
			...this.assignment(target, target),
			declares
		};
		return {
			kind: "each",
			...span,
			variable,
			collection: this.translate(iter),
			body
		};
	}
	moduleImport({ name, asname, ...alias }) {
		const span = this.positions.spanOf(alias);
		const whole = {
			kind: "import",
			...span,
			module: name,
			imported: "*"
		};
		const [top = name] = name.split(".");
		const local = {
			kind: "name",
			...span,
			name: asname ?? top
		};
		return asname || top === name ? [{
			...whole,
			local
		}] : [whole, {
			...whole,
			module: top,
			local
		}];
	}
	functionOf(node, span) {
		const parameters = this.parameters(node.args);
		if (node.nodeType === "Lambda") {
			const body = [{
				kind: "jump",
				...this.positions.spanOf(node.body),
				to: "return",
				value: this.translate(node.body)
			}];
			return {
				kind: "function",
				...span,
				decorators: [],
				parameters,
				body
			};
		}
		const around = [this.outerNames, this.hasYield];
		[this.outerNames, this.hasYield] = [[], false];
		const body = this.statements(node.body);
		const [outerNames, isGenerator] = [this.outerNames, this.hasYield];
		[this.outerNames, this.hasYield] = around;
		const name = this.declaredName(node.name, "def", span);
		return {
			kind: "function",
			...span,
			name,
			decorators: this.statements(node.decorator_list),
			parameters,
			returns: this.optional(node.returns),
			body,
			outerNames,
			isGenerator,
			isAsync: node.nodeType === "AsyncFunctionDef"
		};
	}
	parameters({ posonlyargs, args, vararg, kwonlyargs, kwarg, defaults, kw_defaults }) {
		const positional = [...posonlyargs, ...args];
		return [
			...positional.map((arg, i) => this.parameter(arg, defaults[i - positional.length + defaults.length])),
			...vararg ? [this.parameter(vararg, void 0, "arguments")] : [],
			...kwonlyargs.map((arg, i) => this.parameter(arg, kw_defaults[i], "keyword")),
			...kwarg ? [this.parameter(kwarg, void 0, "keywords")] : []
		];
	}
	parameter(node, fallback, takes) {
		const span = this.positions.spanOf(node);
		const target = {
			kind: "name",
			...wordAt(span.start, node.arg),
			name: node.arg
		};
		return {
			kind: "parameter",
			...span,
			target,
			annotation: this.optional(node.annotation),
			default: this.optional(fallback),
			takes
		};
	}
	declaredName(name, keyword, { start }) {
		const { text } = this.positions;
		return {
			kind: "name",
			...wordAt(text.indexOf(name, text.indexOf(keyword, start) + keyword.length), name),
			name
		};
	}
};
function wordAt(start, word) {
	return {
		start,
		end: start + word.length
	};
}
const MAX_CHARACTERS = 4e6;
function parsePython(text) {
	return parseAs(text, text.replace(/^\f$/gm, " "), 1);
}
function parseAs(text, source, attempt) {
	const positions = new Positions(text);
	const comments = () => new py_ast__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).tokenize().filter(({ type }) => type === py_ast__WEBPACK_IMPORTED_MODULE_0__/* .TokenType */ .ks.COMMENT).map((token) => positions.spanOf(token));
	try {
		return {
			body: new Translator(positions).statements((0,py_ast__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source).body),
			comments
		};
	} catch (error) {
		if (error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_6__.n) throw error;
		const [, cause = "", line = 1] = /^(.*?)(?: at line (\d+).*)?$/s.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_12__.r)(error)) ?? [];
		const { lineno = Number(line), col_offset = 0 } = error;
		const reworded = source.split("\n").map((written, i) => i + 1 === lineno ? replaceUnsupportedSyntax(written) : written).join("\n");
		if (reworded !== source && attempt * text.length < MAX_CHARACTERS) return parseAs(text, reworded, attempt + 1);
		const offset = Math.min(positions.offsetOf(lineno, col_offset), text.trimEnd().length - 1);
		throw (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.i)("Python", error, cause, Math.max(offset, 0));
	}
}
function replaceUnsupportedSyntax(line) {
	const [, start, keyword, rest = ""] = /^(\s*(match|case|except\*?) )(.*)$/s.exec(line) ?? [];
	const end = start === void 0 ? -1 : endOfHead(rest, keyword === "case");
	if (end >= 2) return start + (keyword === "case" ? "[]" : "_").padEnd(end) + rest.slice(end);
	return line.replace(/\basync(?= +for\b)/g, "     ");
}
function endOfHead(text, isPattern) {
	let [depth, isRefused] = [0, isPattern];
	for (const { 0: token, index } of text.matchAll(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|:=|[()[\]{}:,]/g)) if ("([{".includes(token)) depth++;
	else if (")]}".includes(token)) depth--;
	else if (depth === 0 && token === ":") return isRefused ? index : -1;
	else isRefused ||= depth === 0 && token === ",";
	return -1;
}
const python = {
	id: "python",
	parse: parsePython,
	hasClassScope: true,
	hasExplicitSelf: true,
	exportsAllNames: true,
	constructorName: "__init__",
	global,
	otherExport,
	submodule({ module, names }, node, interpreter) {
		const name = [module, ...names].join(".").replace(/^(\.+)\.(?=\w)/, "$1");
		return names.length > 0 && interpreter.project.resolve(name, (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.c)(node).path) ? interpreter.import(name, "*", node) : void 0;
	},
	member,
	index,
	missing,
	iterate(value, node, interpreter) {
		const items = membersOfEnum(value) ?? [...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value) ?? ""].map((character) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, character));
		if (items.length > 0 || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value) === "") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, items);
		return isDict(value) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.E)(value, "keys", node, interpreter) : void 0;
	},
	isTruthy,
	toText: textOf,
	unary,
	binary,
	isStandardModule: _python_modules_js__WEBPACK_IMPORTED_MODULE_13__.n
};
function isDict(value) {
	return value.kind === "object" && !value.class;
}
function global(node, module, interpreter) {
	const { name } = node;
	if (name === "__name__" || name === "__package__") {
		const { path } = module.program;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, (0,_python_modules_js__WEBPACK_IMPORTED_MODULE_13__.r)(name === "__name__" ? path : path.replace(/[^/]*$/, "__init__.py"), interpreter.project.host));
	}
	if (name === "globals" && !node.binding) {
		const get = (key, place) => interpreter.exportOf(module, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(key) ?? "", place);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, name, (args) => ({
			kind: "native",
			node: args.node,
			name: "globals()",
			index: get
		}));
	}
	return builtIn(name, node, interpreter) ?? (node.binding ? void 0 : interpreter.exportOf(module, name, node));
}
function otherExport({ program }, name, node, interpreter) {
	if (name === "*") return void 0;
	if (name === "__name__") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, (0,_python_modules_js__WEBPACK_IMPORTED_MODULE_13__.r)(program.path, interpreter.project.host));
	if (program.path.endsWith("__init__.py") && interpreter.project.resolve(`.${name}`, program.path)) return interpreter.import(`.${name}`, "*", program.root);
	return node.kind === "import" ? interpreter.environment.external({
		module: node.module,
		names: [name]
	}, node) : void 0;
}
function member(owner, key, node, interpreter) {
	if (key === "__class__") return classOf(owner, node) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	switch (owner.kind) {
		case "scalar": {
			const [ofEnum, text] = [enumMemberOf(owner), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(owner)];
			if (ofEnum && (key === "name" || key === "value")) return ofEnum[key];
			if (ofEnum?.type.kind === "class" && ofEnum.type.attributes.members.has(key)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.d)(owner, ofEnum.type, key, node, interpreter);
			return (text === void 0 ? void 0 : stringMember(text, key, node, interpreter)) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
		}
		case "array": return listMember(owner, key, node, interpreter) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
		case "object":
			if (owner.class) return key === "__doc__" ? docstringOf(owner.class, interpreter) : key === "__dict__" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : void 0;
			return dictMember(owner, key, node, interpreter) ?? (owner.type && modelMember(owner, key, node, interpreter));
		case "function": return functionMember(owner, key, node, interpreter);
		case "class":
			if (key === "__name__") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(owner.node.name ?? node, (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.i)(owner.node));
			return key === "__doc__" ? docstringOf(owner, interpreter) : key.startsWith("__") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : void 0;
		case "native": {
			const form = formOf(owner);
			return key === "__args__" && form?.name === "Literal" ? tupleOf(node, [...form.args]) : void 0;
		}
		default: return;
	}
}
function modelMember(model, key, node, interpreter) {
	if (key !== "model_copy" && key !== "model_dump") return node.parent?.kind === "call" && node.parent.callee === node ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, key, ({ keywords, node: call }) => {
		const [copy, changes] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.g)(model, call, interpreter), keywords?.members.get("update")?.value];
		if (changes) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(copy, changes, interpreter);
		return copy;
	});
}
function index(owner, key, node, interpreter) {
	const bounds = key.kind === "native" && key.name === "slice" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(key.contents?.()) : void 0;
	if (bounds) return slice(owner, bounds, node, interpreter) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, owner, ...bounds);
	const [text, position, name] = [
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(owner),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(key),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(key)
	];
	if (text !== void 0 && position !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, [...text].at(position));
	if (owner.kind === "class") {
		if (membersOfEnum(owner)) return name === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, key) : interpreter.get(owner, name, node);
		return node.parent?.kind === "class" || node.parent?.kind === "call" && node.parent.callee === node ? owner : typeValue(node, "Generic", [owner, key]);
	}
	return owner.kind === "unknown" && owner.origin && (key.kind !== "scalar" || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(key) || /^[A-Z][a-z]/.test(owner.origin.names.at(-1) ?? "")) && (key.kind !== "unknown" || key.origin || /^[A-Z][a-z]/.test(owner.origin?.names.at(-1) ?? "")) ? owner : void 0;
}
function slice(owner, bounds, node, interpreter) {
	const [start, end, step] = bounds.map(_library_js__WEBPACK_IMPORTED_MODULE_2__._t);
	if (step !== void 0 || bounds.some((one) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(one) && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(one) === void 0)) return void 0;
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(owner);
	if (text !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, [...text].slice(start, end).join(""));
	if (owner.kind === "array" && start === void 0 && end === void 0) return listFrom(owner, node, interpreter);
	const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(owner);
	return items && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, items.slice(start, end), interpreter);
}
function isTruthy(value) {
	if (value.kind === "scalar") return Boolean((0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(value) ?? value.value);
	if (value.kind === "object" && value.class) return ancestryOf(value.class).some(({ attributes: { members } }) => members.has("__bool__") || members.has("__len__")) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.at)(value.node) : true;
	if (value.kind !== "array" && (value.kind !== "object" || value.type)) return true;
	const presences = (value.kind === "array" ? value.items : [...value.members.values()].map((one) => one.value)).map(_library_js__WEBPACK_IMPORTED_MODULE_2__.K);
	if (presences.includes(true)) return true;
	if (value.rest) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.q)(value.rest, "adds something", value.node);
	return presences.length > 2 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.at)(value.node) : presences.reduce(_library_js__WEBPACK_IMPORTED_MODULE_2__.et, false);
}
function unary(operator, operand, node) {
	if (operator === "type") return typeValue(node, "TypeAlias", [operand]);
	if (operator === "repr") {
		const text = reprOf(operand);
		return text === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, text);
	}
	const number = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(operand);
	if (operator !== "-" || number === void 0) return void 0;
	return isFloat(operand) ? floatOf(node, -number) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, -number);
}
const ARITHMETIC = {
	"+": (a, b) => a + b,
	"-": (a, b) => a - b,
	"*": (a, b) => a * b,
	"/": (a, b) => a / b,
	"//": (a, b) => Math.floor(a / b),
	"%": (a, b) => (a % b + b) % b,
	"**": (a, b) => a ** b,
	"<<": (a, b) => a * 2 ** b
};
function binary(operator, left, right, node, interpreter) {
	const truth = comparison(operator, left, right, node, interpreter);
	if (truth !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.Z)(node, truth);
	const [a, b, text, other] = [
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(left),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(right),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(left),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(right)
	];
	if (a !== void 0 && b !== void 0) {
		const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(ARITHMETIC, operator)?.(a, b);
		if (result === void 0 || !(Math.abs(result) <= Number.MAX_SAFE_INTEGER)) return void 0;
		return operator === "/" || isFloat(left) || isFloat(right) ? floatOf(node, result) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, result);
	}
	if (operator === "format" || text !== void 0) {
		const parts = textOperation(operator, left, text, right, other);
		return parts && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.j)(node, parts, interpreter);
	}
	if (operator === "|" && (formOf(left) ?? formOf(right) ?? (isType(left) && isType(right) && ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(right) || left.kind === "class" || right.kind === "class" || isInAnnotation(node))))) return typeValue(node, "Union", [left, right]);
	if (operator === "|" && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(right)) return typeValue(node, "Union", [left, right]);
	if (operator === "|" && (isDict(left) || isDict(right))) return merge(left, right, node, interpreter);
	if (left.kind === "array" && left.collection === "set") return [
		"|",
		"&",
		"-"
	].includes(operator) ? combineSets(operator, left, right, node, interpreter) : void 0;
	return operator === "+" && (left.kind === "array" || right.kind === "array") ? concatenate(left, right, node, interpreter) : void 0;
}
function isInAnnotation(node) {
	const { parent } = node;
	if (parent?.kind === "parameter" || parent?.kind === "assignment") return parent.annotation === node;
	return parent !== void 0 && [
		"binary",
		"member",
		"array"
	].includes(parent.kind) && isInAnnotation(parent);
}
function textOperation(operator, left, text, right, other) {
	const times = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(right) ?? 1e400;
	if (operator === "*") return times <= 1e3 ? Array(Math.max(times, 0)).fill(text ?? "") : void 0;
	const parts = operator === "format" ? [other === void 0 ? void 0 : formatted(left, other)] : operator === "%" ? [withPercent(text ?? "", right)] : [text, operator === "+" ? other : void 0];
	return parts.every((part) => part !== void 0) ? parts : void 0;
}
function merge(left, right, node, interpreter) {
	const isInPlace = node.kind === "assignment" && isDict(left);
	const dict = isInPlace ? left : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.g)({
		kind: "object",
		node,
		members: new Map()
	}, node, interpreter);
	for (const part of isInPlace ? [right] : [left, right]) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(dict, part, interpreter);
	return dict;
}
function concatenate(left, right, node, interpreter) {
	const collection = left.kind === "array" ? left.collection : void 0;
	const list = node.kind === "assignment" && left.kind === "array" && !collection ? left : Object.assign(listFrom(left, node, interpreter), { collection });
	(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.h)(list, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(right, node, interpreter), interpreter);
	return list;
}
const OPPOSITES = {
	"!=": "==",
	"!==": "===",
	"not in": "in",
	">=": "<",
	"<=": ">"
};
function comparison(operator, left, right, node, interpreter) {
	const opposite = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(OPPOSITES, operator);
	if (opposite) {
		const truth = comparison(opposite, left, right, node, interpreter);
		return truth === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.it)(truth);
	}
	if (operator === "<" || operator === ">") {
		const order = compare(left, right);
		return order === void 0 ? void 0 : operator === "<" ? order < 0 : order > 0;
	}
	if (operator === "==" && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(right) === "__main__") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.at)(node);
	if (operator === "==" || operator === "===") return operator === "==" ? isEqual(left, right, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.W)(left, right, node);
	if (operator !== "in") return void 0;
	const [part, text] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(left), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(right)];
	if (right.kind === "unknown") return part === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.q)(right, `has ${part}`, node);
	if (text !== void 0) return part === void 0 ? void 0 : text.includes(part);
	if (right.kind === "array") right.isSelectedFrom = true;
	return isDict(right) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.y)(right, left, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.b)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.C)(right, node, interpreter), left, node, interpreter);
}
function isEqual(left, right, node) {
	if (!(left.kind === right.kind && (left.kind === "array" || left.kind === "object")) || left === right) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.W)(left, right, node);
	const [a, b] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(left), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(right)];
	if (!a || !b || ![...a, ...b].every(({ kind }) => kind === "scalar")) return void 0;
	if (left.kind === "array" && left.collection === "set") return void 0;
	return a.length === b.length && a.map((item, i) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.W)(item, b[i], node)).reduce(_library_js__WEBPACK_IMPORTED_MODULE_2__.Q, true);
}
function isDecoratorCall(node) {
	const { parent } = node;
	if (parent?.kind === "function" || parent?.kind === "class") return parent.decorators.includes(node);
	return parent?.kind === "call" && parent.callee === node;
}
function toolDecorator(names, make) {
	return (args) => {
		const { values: [first], node } = args;
		if (first && first.kind !== "scalar" && (first.kind !== "unknown" || node.kind !== "call" || !isDecoratorCall(node))) return make(first, namedArguments(args, ""), node);
		const options = namedArguments(args, names);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "a decorator", ({ values: [callee] }) => callee && make(callee, options, node));
	};
}
function textOr(given, otherwise, { conditions }) {
	return given ? conditions.fork(given, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(one) || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) === "" ? otherwise() : one) : otherwise();
}
function functionAttributeOf(callee, key, interpreter) {
	if (callee.kind !== "unknown") return interpreter.get(callee, key, callee.node);
	const name = key === "__name__" && !callee.isArgument ? callee.origin?.names.at(-1) : void 0;
	return name === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(callee.node, callee) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(callee.node, name);
}
function changeText(value, change, { conditions }) {
	return conditions.fork(value, (one) => {
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one);
		return text === void 0 ? one : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(one.node, change(text));
	});
}
function documentationOf(callee, parse, interpreter) {
	const docstring = interpreter.conditions.narrow(functionAttributeOf(callee, "__doc__", interpreter));
	const { node } = docstring;
	const written = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(docstring);
	if (written === void 0) {
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(docstring) ? docstring : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, docstring);
		return {
			text,
			of: () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(text) ? void 0 : {
				key: node,
				value: text
			}
		};
	}
	interpreter.step(written.length >> 5);
	const { text, parameters } = parse(cleanDocstring(written));
	return {
		text: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, text ?? null),
		of: (name) => parameters.has(name) ? {
			key: node,
			value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, parameters.get(name))
		} : void 0
	};
}
function hasImportedType({ type }, pattern) {
	return type !== void 0 && unionMembers(splitAnnotated(type).type).some((one) => extendsImported(splitAnnotated(one).type, pattern));
}
function functionTool$2(node, members) {
	return {
		...withoutNone(node, members),
		notation: "signature"
	};
}
function withoutNone(node, members) {
	const object = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, members);
	for (const [key, { value }] of object.members) if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value)) object.members.delete(key);
	return object;
}
function plainConstructor(library, keyOf = (key) => key) {
	return (name) => (context) => {
		const { interpreter } = context;
		const construct = ({ values: [source], ...args }) => {
			const given = namedArguments({
				...args,
				values: [],
				keywords: source?.kind === "object" ? source : args.keywords
			}, "");
			if (source && source.kind !== "object") return void 0;
			const members = new Map([...given.members].map(([key, member]) => [keyOf(key, context), member]));
			const object = {
				...given,
				members,
				born: interpreter.conditions.current,
				type: {
					library,
					name
				}
			};
			interpreter.environment.made(object);
			return object;
		};
		const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(construct)(context);
		return {
			...type,
			get: (key) => key === "model_validate" ? type : void 0
		};
	};
}
function wrappedBy(callee) {
	const all = [callee];
	for (const one of all) {
		const inner = one.kind === "function" ? ownAttribute(one, "__wrapped__") : void 0;
		if (inner && !all.includes(inner)) all.push(inner);
	}
	return all;
}
function markHandler(callee, { tools }) {
	for (const { node } of wrappedBy(callee)) tools.handlers.add(node);
	return callee;
}
function doubtIfRepeated(tool, earlier) {
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(tool.name);
	if (name === void 0) return;
	const first = earlier.get(name);
	if (!first) earlier.set(name, tool);
	else if (first.branch === tool.branch || !first.branch || !tool.branch) tool.doubt = "everything";
}
function toolNameOf(callee, given, interpreter) {
	const own = () => functionAttributeOf(callee, "__name__", interpreter);
	const written = wrappedBy(callee).at(-1)?.node;
	const place = written?.kind === "function" ? written.name : void 0;
	return interpreter.conditions.fork(textOr(given, own, interpreter), (name) => place && name.kind === "scalar" && (name.node.kind !== "literal" || name.node.parent?.kind === "assignment") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(place, name.value) : name);
}
const SINGLE = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("items additionalProperties propertyNames not");
const LISTED = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("anyOf oneOf allOf prefixItems");
const NAMED = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("properties patternProperties $defs");
function schemaAt(node, members = {}) {
	return withMembers({
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node),
		notation: "pydantic"
	}, members);
}
function withMembers(schema, changes) {
	if (schema.kind !== "object") return schema;
	const members = new Map(schema.members);
	for (const [key, given] of Object.entries(changes)) {
		const value = typeof given === "object" ? given : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(schema.node, given);
		if (given === void 0) members.delete(key);
		else members.set(key, "kind" in value ? {
			key: value.node,
			value
		} : value);
	}
	return {
		...schema,
		members
	};
}
function mapMembers(object, change) {
	return {
		...object,
		members: new Map([...object.members].map(([key, member]) => [key, {
			...member,
			value: change(member.value, key)
		}]))
	};
}
function mapSubschemas(schema, change, keywords) {
	const apply = (value) => value.kind === "object" ? change(value) : value;
	return mapMembers(schema, (value, key) => {
		if (keywords && !keywords.includes(key)) return value;
		if (value.kind === "array" && LISTED.includes(key)) return {
			...value,
			items: value.items.map(apply)
		};
		if (value.kind === "object" && NAMED.includes(key)) return mapMembers(value, apply);
		return SINGLE.includes(key) ? apply(value) : value;
	});
}
function rewriteSchemas(schema, change) {
	return schema.kind === "object" ? change(mapSubschemas(schema, (inner) => rewriteSchemas(inner, change))) : schema;
}
function someValue(root, test) {
	if (test(root)) return true;
	return (root.kind === "array" ? root.items : root.kind === "object" ? [...root.members.values()].map(({ value }) => value) : []).some((part) => someValue(part, test));
}
function firstUnknown(root) {
	let found;
	someValue(root, (value) => (found = value.kind === "unknown" ? value : "rest" in value ? value.rest : void 0) !== void 0);
	return found;
}
function withSortedKeys(value, parentKey) {
	if (value.kind === "array") return {
		...value,
		items: value.items.map((item) => withSortedKeys(item, parentKey))
	};
	if (value.kind !== "object") return value;
	const object = mapMembers(value, withSortedKeys);
	if (parentKey !== "properties" && parentKey !== "default") object.members = new Map([...object.members].sort(([a], [b]) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.n)(a, b)));
	return object;
}
function definitionName(schema) {
	return /^#\/\$defs\/(.*)/.exec((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "$ref")) ?? "")?.[1];
}
const MAX_COPIES = 2e3;
function inlineReferences(root, onCycle) {
	const definitions = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(root, "$defs");
	let copies = 0;
	const inline = (schema, around) => {
		const name = definitionName(schema);
		const target = name === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(definitions, name);
		const own = mapSubschemas(target ? withMembers(schema, { $ref: void 0 }) : schema, (inner) => inline(inner, around));
		if (name === void 0 || !target) return own;
		if (around.includes(name)) return onCycle(own);
		if (++copies > MAX_COPIES) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(schema.node, "it is too large");
		return withMembers(target.kind === "object" ? inline(target, [...around, name]) : target, Object.fromEntries(own.members));
	};
	return root.kind === "object" && definitions ? inline(withMembers(root, { $defs: void 0 }), []) : root;
}
function toStrictSchema(root, isAgentsSdk) {
	const definitions = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(root, "$defs");
	const visit = (given, depth) => {
		const { node, members } = given;
		let schema = mapSubschemas(given, (inner) => visit(inner, depth), [
			"$defs",
			"properties",
			"items",
			"anyOf",
			"allOf",
			...isAgentsSdk ? ["oneOf"] : []
		]);
		const others = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "additionalProperties");
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "type")) === "object") {
			if ((others?.kind === "object" || others?.kind === "scalar" && others.value === true) && isAgentsSdk) return rejectedByLibrary(node, "OpenAI Agents throws an error for an object with arbitrary keys in a strict schema.", "Replace the dict with a model that lists its fields, or with a list of key and value models.");
			if (!others) schema = withMembers(schema, { additionalProperties: false });
		}
		const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "properties");
		if (properties?.kind === "object") schema = withMembers(schema, { required: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, [...properties.members].map(([name, { key }]) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, name)), properties.rest) });
		if (isAgentsSdk && members.has("oneOf")) schema = withMembers(schema, {
			oneOf: void 0,
			anyOf: schema.members.get("oneOf")
		});
		const [all, fallback] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "allOf"), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "default")];
		if (all?.kind === "array" && all.items.length === 1 && all.items[0]?.kind === "object") schema = withMembers(schema, {
			...Object.fromEntries(all.items[0].members),
			allOf: void 0
		});
		if (fallback?.kind === "scalar" && fallback.value === null) schema = withMembers(schema, { default: void 0 });
		const target = schema.members.size > 1 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(definitions, definitionName(schema) ?? "") : void 0;
		if (target?.kind !== "object") return target ?? schema;
		if (depth > 6) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "it contains itself");
		const missing = [...target.members].filter(([key]) => !schema.members.has(key));
		return visit(withMembers({
			...schema,
			node: target.node
		}, {
			...Object.fromEntries(missing),
			$ref: void 0
		}), depth + 1);
	};
	return root.kind === "object" ? visit(root, 0) : root;
}
function byVersion(isThere, member, name) {
	if (isThere !== void 0 || !member) return isThere ? member : void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)("kind" in member ? member.node : member.key, `${(0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_14__.n)(name)}, which is not in a lock file`);
}
function rejectedByLibrary(node, message, help) {
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "the library throws an error for it"),
		error: {
			message,
			help
		}
	};
}
function exportEach(names, make) {
	return Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(names).map((name) => [name, make(name)]));
}
const library = (modules, exports) => ({
	id: (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(modules)[0] ?? "",
	modules: (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(modules),
	exports
});
function decorator(change) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
		const apply = (target) => (change?.(target, namedArguments(args, ""), context), target);
		const [first] = args.values;
		return first?.kind === "function" || first?.kind === "class" || first?.node.parent?.kind === "function" ? apply(first) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(args.node, "a decorator", ({ values: [target] }) => target && apply(target));
	});
}
const onText = (change) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [value], node }) => {
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value);
	return text === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(value?.node ?? node, change(text));
});
const dataclasses = new WeakSet();
function isDataclass(type) {
	return dataclasses.has(type);
}
const dataclass = decorator((type, _, { interpreter }) => {
	if (type.kind !== "class") return;
	dataclasses.add(type);
	type.initialise = (instance, args) => {
		setFields(instance, declaredFields(ancestryOf(type).filter(isDataclass)).values(), args, interpreter);
		if (ancestryOf(type).some(({ attributes }) => attributes.members.has("__post_init__"))) interpreter.call(interpreter.get(instance, "__post_init__", args.node), {
			node: args.node,
			values: []
		});
	};
});
const enumBase = (name) => ({ node, interpreter }) => ({
	kind: "native",
	node,
	name,
	subclass: (type) => defineEnum(type, type.attributes, name),
	call(args) {
		const { values: [first, given], self, node: call } = args;
		if (self?.kind === "object") return void 0;
		const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(given);
		const automatic = {
			kind: "native",
			node: call,
			name: AUTO
		};
		const pairs = items?.map((item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(item) === void 0 ? item : tupleOf(call, [item, automatic]));
		const members = pairs ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.M)(tupleOf(call, pairs), call, interpreter, true) : given;
		if (members?.kind !== "object" || members.rest || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(first) === void 0) return void 0;
		const attributes = {
			...members,
			members: new Map(members.members)
		};
		const type = {
			kind: "native",
			node: call,
			name: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(first) ?? "",
			attributes,
			contents: () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(call, membersOfEnum(type) ?? [], interpreter)
		};
		defineEnum(type, attributes, name);
		return type;
	}
});
const typing = library("typing typing_extensions collections.abc", {
	...exportEach(`Any Optional Union Literal Annotated Required NotRequired ReadOnly ClassVar Final Callable Type LiteralString Self
    List Dict Set FrozenSet Tuple Sequence MutableSequence Mapping MutableMapping Iterable Collection Awaitable`, (name) => ({ node }) => typeValue(node, name)),
	...exportEach("Generic Protocol", (name) => ({ node }) => typeValue(node, `typing.${name}`, [], { isEmptyBase: true })),
	...exportEach("overload override final runtime_checkable no_type_check", () => decorator()),
	TYPE_CHECKING: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, false),
	cast: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "cast", ({ values }) => values[1], true),
	NewType: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values }) => values[1]),
	Doc: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null)),
	get_args: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [type], node }) => {
		const form = formOf(type);
		return form?.name === "Literal" ? tupleOf(node, [...form.args]) : void 0;
	}),
	TypedDict: ({ node, interpreter }) => ({
		kind: "native",
		node,
		name: "TypedDict",
		subclass(type) {
			type.initialise = (instance, { values, keywords }) => {
				instance.class = void 0;
				for (const part of [...values, keywords ?? []].flat()) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(instance, part, interpreter);
			};
		}
	}),
	NamedTuple: ({ node, interpreter }) => ({
		kind: "native",
		node,
		name: "NamedTuple",
		subclass(type) {
			type.initialise = (instance, args) => setFields(instance, declaredFields([type]).values(), args, interpreter);
		}
	})
});
const functools = library("functools", {
	...exportEach("cache lru_cache total_ordering", () => decorator()),
	cached_property: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, { interpreter }) => withRole("getter")(args, interpreter)),
	wraps: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [wrapped], node }, { interpreter }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "wraps", ({ values: [wrapper] }) => wrapper && wrapped && updateWrapper(wrapper, wrapped, interpreter))),
	update_wrapper: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [wrapper, wrapped] }, { interpreter }) => wrapper && wrapped && updateWrapper(wrapper, wrapped, interpreter)),
	partial: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [callee, ...first], keywords: fixed, node }, { interpreter }) => {
		const call = (args) => {
			const keywords = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.k)(args.node, interpreter);
			for (const given of [fixed, args.keywords]) if (given) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(keywords, given, interpreter);
			return interpreter.call(callee ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node), {
				...args,
				values: [...first, ...args.values],
				keywords
			});
		};
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "partial", call, true);
	})
});
const KINDS = {
	POSITIONAL_OR_KEYWORD: void 0,
	KEYWORD_ONLY: "keyword",
	VAR_POSITIONAL: "arguments",
	VAR_KEYWORD: "keywords"
};
const constant = (node, name) => ({
	kind: "native",
	node,
	name,
	identity: `inspect.${name}`
});
const constantsAt = (node) => Object.fromEntries([
	...Object.keys(KINDS),
	"POSITIONAL_ONLY",
	"empty"
].map((name) => [name, constant(node, name)]));
const isEmpty = (value) => value.kind === "native" && value.identity === "inspect.empty";
const parameters = new WeakMap();
function changedParameter(args, old) {
	const options = namedArguments(args, "name kind", true);
	const [given, kind] = [argument(options, "name"), argument(options, "kind")];
	const name = given ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(given) : old?.name;
	if (name === void 0 || options.rest || kind && kind.kind !== "native") return void 0;
	const part = (key, before) => {
		const value = argument(options, key) ?? before;
		return value && isEmpty(value) ? void 0 : value;
	};
	const key = given?.node ?? old?.key ?? args.node;
	return parameterValue({
		name,
		key,
		takes: kind ? KINDS[kind.name] : old?.takes,
		place: old?.place ?? key,
		type: part("annotation", old?.type),
		default: part("default", old?.default)
	});
}
function parameterValue(parameter) {
	const { key: node, name, takes, type } = parameter;
	const constants = constantsAt(node);
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Parameter", {
		...constants,
		name: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, name),
		kind: constants[Object.entries(KINDS).find(([, each]) => each === takes)?.[0] ?? ""],
		annotation: type ?? constants.empty,
		default: parameter.default ?? constants.empty,
		replace: (args) => changedParameter(args, parameter)
	});
	parameters.set(value, parameter);
	return value;
}
function changedSignature(args, context, old) {
	const options = namedArguments(args, "parameters");
	const [given, returns] = [argument(options, "parameters"), argument(options, "return_annotation") ?? old?.returns];
	const list = given ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(listFrom(given, args.node, context.interpreter))?.map((one) => parameters.get(one)) : old?.parameters ?? [];
	if (!list?.every((one) => one !== void 0)) return void 0;
	return signatureValue(new Signature(list, returns && isEmpty(returns) ? void 0 : returns), args.node, context);
}
function signatureValue(signature, node, context) {
	const empty = constant(node, "empty");
	const members = {
		empty,
		parameters: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, Object.fromEntries(signature.parameters.map((one) => [one.name, parameterValue(one)]))),
		return_annotation: signature.returns ?? empty,
		replace: (args) => changedSignature(args, context, signature)
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Signature", members, signature);
}
const isKind = (test) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [value], node }) => !value || value.kind === "unknown" || value.kind === "native" || value.kind === "function" && value.decoratedBy ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, test(value)));
const inspect = library("inspect asyncio", {
	cleandoc: onText(cleanDocstring),
	getdoc: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [value], node }, { interpreter }) => {
		const docstring = value && interpreter.get(value, "__doc__", node);
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(docstring);
		return docstring && text !== void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(docstring.node, cleanDocstring(text)) : docstring;
	}),
	iscoroutinefunction: isKind((value) => value.kind === "function" && value.node.isAsync === true),
	isfunction: isKind((value) => value.kind === "function" && !value.self),
	ismethod: isKind((value) => value.kind === "function" && value.self !== void 0),
	isclass: isKind(({ kind }) => kind === "class"),
	getmembers: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, { interpreter }) => {
		const { values: [owner], node } = args;
		const test = argument(namedArguments(args, "object predicate"), "predicate");
		const pairs = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(directory(args, interpreter))?.map((name) => [name, interpreter.get(owner, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) ?? "", node)]);
		const isKept = ([, value]) => {
			const result = test && interpreter.call(test, {
				node,
				values: [value]
			});
			return result?.kind !== "scalar" || result.value === true;
		};
		return pairs && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, pairs.filter(isKept).map((pair) => tupleOf(node, pair)), interpreter);
	}),
	signature: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [callee], node }, context) => {
		const signature = callee && signatureOf(callee, context.interpreter);
		return signature?.kind === "signature" ? signatureValue(signature, node, context) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, signature);
	}),
	Parameter: ({ node }) => ({
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Parameter", constantsAt(node)),
		call: (args) => changedParameter(args)
	}),
	Signature: (context) => ({
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "Signature", constantsAt(context.node)),
		call: (args) => changedSignature(args, context)
	}),
	_empty: ({ node }) => constant(node, "empty")
});
const json = library("json", {
	loads: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [source], node }, { interpreter }) => {
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(source);
		interpreter.step((text?.length ?? 0) >> 3);
		try {
			return text === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.B)(JSON.parse(text), source?.node ?? node);
		} catch {
			return;
		}
	}),
	dumps: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [value], keywords, node }, { interpreter }) => {
		const data = value && (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.c)(value, interpreter);
		const indent = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "indent"));
		if (data === void 0 || (keywords?.members.size ?? 0) > (indent ? 1 : 0)) return void 0;
		const spaced = JSON.stringify(data, null, indent ?? 1);
		const text = indent ? spaced : spaced.replace(/,\n */g, ", ").replace(/\n */g, "");
		return /[^ -~\n]|\d[.e]\d/.test(text) ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, text);
	})
});
const STANDARD_LIBRARY = [
	{
		...typing,
		snippetNames: Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("Any Optional Union Literal Annotated List Dict").map((name) => [name, {
			module: "typing",
			names: [name]
		}]))
	},
	functools,
	inspect,
	json,
	library("textwrap", { dedent: onText(dedent) }),
	library("enum", {
		...exportEach("Enum IntEnum StrEnum", enumBase),
		auto: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ node }) => ({
			kind: "native",
			node,
			name: AUTO
		})),
		unique: decorator()
	}),
	{
		snippetNames: {
			field: {
				module: "dataclasses",
				names: ["field"]
			},
			dataclass: {
				module: "dataclasses",
				names: ["dataclass"]
			}
		},
		...library("dataclasses", {
			dataclass,
			replace: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [instance], keywords, node }, { interpreter }) => {
				const copy = instance?.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.g)(instance, node, interpreter) : void 0;
				if (copy && keywords) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(copy, keywords, interpreter);
				return copy;
			}),
			field: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, { interpreter }) => fieldValue(namedArguments(args, "", true), interpreter))
		})
	},
	library("abc", {
		ABC: ({ node }) => ({
			kind: "native",
			node,
			name: "ABC",
			isEmptyBase: true
		}),
		abstractmethod: decorator()
	}),
	library("copy", {
		deepcopy: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [value] }, { interpreter }) => value && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._)(value, interpreter)),
		copy: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [value], node }, { interpreter }) => value?.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.g)(value, node, interpreter) : value?.kind === "array" ? listFrom(value, node, interpreter) : value)
	}),
	library("collections", { OrderedDict: ({ node, interpreter }) => builtInType("dict", node, interpreter) }),
	library("itertools", { chain: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values, rest, node }, { interpreter }) => {
		const list = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.O)(node, [], interpreter, rest);
		for (const value of values) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.h)(list, listFrom(value, node, interpreter), interpreter);
		return list;
	}) }),
	library("types", { MappingProxyType: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [dict] }) => dict) }),
	library("importlib", { import_module: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [name, from], node }, { interpreter }) => {
		const [module, outer] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name), from ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(from) : ""];
		if (module === void 0 || outer === void 0 || module.startsWith("..")) return void 0;
		return interpreter.import(module.startsWith(".") ? outer + module : module, "*", node);
	}) }),
	library("tenacity backoff cachetools async_lru aiocache langfuse beartype", exportEach("retry on_exception cached alru_cache observe beartype", () => decorator()))
];
const createdModels = new WeakMap();
const schemaChanges = new WeakMap();
const HOOKS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("__get_pydantic_core_schema__ __get_pydantic_json_schema__ __get_validators__ __class_getitem__");
const UNREAD_SETTINGS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(`str_min_length str_max_length field_title_generator model_title_generator validate_by_alias
  json_schema_mode_override schema_generator ser_json_bytes ser_json_timedelta ser_json_temporal`);
function hasSchemaHook(type) {
	return ancestryOf(type).some(({ attributes }) => HOOKS.some((name) => attributes.members.has(name)));
}
function isPydanticModel(type) {
	return createdModels.has(type) || type.kind === "class" && (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.f)(type).some(isModelBase);
}
function isModelBase(base) {
	return base.kind === "native" && (base.name === "BaseModel" || base.name === "RootModel" || createdModels.has(base));
}
function modelOf(type, interpreter) {
	if (type.kind !== "class") return createdModels.get(type);
	const [ancestry, bases] = [ancestryOf(type), (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.f)(type)];
	const isTypedDict = bases.some((base) => base.kind === "native" && base.name === "TypedDict");
	const kind = isPydanticModel(type) ? "model" : isTypedDict ? "typed-dict" : ancestry.some(isDataclass) ? "dataclass" : void 0;
	const node = type.node.name ?? type.node;
	const unknownPart = bases.find((base) => base.kind === "unknown") ?? ancestry.find(({ decoratedBy }) => decoratedBy)?.decoratedBy;
	if (unknownPart) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, unknownPart);
	if (!kind) return void 0;
	const config = configOf(ancestry, node);
	const changes = ancestry.flatMap(({ node }) => node.body.map((member) => schemaChanges.get(member)));
	if (hasSchemaHook(type) || changes.includes("input")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "the class changes its own schema");
	if (config.rest ?? UNREAD_SETTINGS.some((key) => config.members.has(key))) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "its settings change its schema");
	const declared = [...declaredFields(kind === "dataclass" ? ancestry.filter(isDataclass) : ancestry).values()];
	const inherited = bases.flatMap((base) => createdModels.get(base)?.fields ?? []);
	const fields = new Map(inherited.map((field) => [field.name, field]));
	const root = bases.find((base) => base.kind === "native" && base.name === "RootModel");
	const [rootType] = formOf(root)?.args ?? [];
	if (rootType) fields.set("root", {
		name: "root",
		key: node,
		place: node,
		type: rootType,
		default: void 0
	});
	for (const one of declared) {
		const field = kind === "model" && (one.key.name.startsWith("_") || one.key.name === "model_config") ? void 0 : fieldOf$2(one, kind, config, interpreter);
		if (field) fields.set(field.name, field);
	}
	const conditional = ancestry.flatMap(({ node }) => node.body).find(({ kind }) => kind === "if" || kind === "try");
	return {
		kind,
		name: (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.i)(type.node) ?? "",
		node,
		docstring: docstringOf(type, interpreter),
		fields: [...fields.values()],
		rest: conditional && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(conditional, "it depends on a condition"),
		config,
		isRoot: root !== void 0,
		hasSerializer: changes.includes("output")
	};
}
function configOf(ancestry, node) {
	const config = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node);
	for (const { attributes, keywords } of ancestry.toReversed()) for (const given of [...(0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("Config model_config __pydantic_config__").map((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(attributes, key)), keywords]) {
		const settings = given?.kind === "class" ? given.attributes : given;
		if (settings?.kind === "object") for (const [key, member] of settings.members) config.members.set(key, member);
		if (settings && (settings.kind !== "object" || settings.rest)) config.rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, settings);
	}
	return config;
}
function fieldOf$2({ key, annotation, owner, assigned }, kind, config, interpreter) {
	const total = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(owner.keywords, "total");
	let isOptional = kind === "typed-dict" && total?.kind === "scalar" && total.value === false;
	const withoutQualifiers = (type) => {
		const { name = "", args: [inner, ...metadata] = [] } = formOf(type) ?? {};
		if (name === "ClassVar" || name === "Final" && kind === "model" && assigned) return void 0;
		if (name === "Required" || name === "NotRequired") isOptional = name === "NotRequired";
		if (!inner || ![
			"Required",
			"NotRequired",
			"ReadOnly",
			"Final",
			"Annotated"
		].includes(name)) return type;
		const plain = withoutQualifiers(inner);
		if (name !== "Annotated" || !plain || plain === inner) return name === "Annotated" && plain ? type : plain;
		return typeValue(type.node, name, [plain, ...metadata]);
	};
	const type = withoutQualifiers(evaluateAnnotation(annotation, owner.scope, interpreter));
	const { body } = owner.node;
	const next = config.members.has("use_attribute_docstrings") ? body[body.indexOf(key.parent) + 1] : void 0;
	const text = (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.o)(next);
	const otherDescription = next && text !== void 0 ? {
		key: next,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(next, cleanDocstring(text))
	} : void 0;
	return type && {
		name: key.name,
		key,
		type,
		place: annotation,
		default: assigned,
		isOptional,
		otherDescription
	};
}
function modelWith(name, node, fields) {
	return {
		kind: "model",
		name: typeof name === "string" ? name : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) ?? "",
		node,
		fields,
		config: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node)
	};
}
const markers = new WeakMap();
function markerValue(node, marker) {
	const value = {
		kind: "native",
		node,
		name: "an annotation"
	};
	markers.set(value, marker);
	return value;
}
function markerOf(value) {
	const options = fieldOptionsOf(value);
	if (options) return {
		kind: "limits",
		options
	};
	const type = value.kind === "object" ? value.class : value;
	const isPlain = type?.kind === "class" ? !hasSchemaHook(type) && (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.f)(type).length === 0 : ![
		"unknown",
		"native",
		"choice"
	].includes(value.kind);
	return markers.get(value) ?? (isPlain || value.node.kind === "template" ? { kind: "nothing" } : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(value.node, value));
}
const BOUNDS = {
	gt: "exclusiveMinimum",
	ge: "minimum",
	lt: "exclusiveMaximum",
	le: "maximum",
	multiple_of: "multipleOf"
};
const LENGTHS = {
	min_length: "minLength",
	max_length: "maxLength"
};
const ITEMS = {
	min_length: "minItems",
	max_length: "maxItems"
};
const KEYWORDS = {
	string: {
		...LENGTHS,
		pattern: "pattern"
	},
	bytes: LENGTHS,
	number: BOUNDS,
	array: ITEMS,
	object: {
		min_length: "minProperties",
		max_length: "maxProperties"
	}
};
const LIMITS = [
	...Object.keys(BOUNDS),
	...Object.keys(LENGTHS),
	"pattern"
];
const OLD_NAMES = {
	min_items: "min_length",
	max_items: "max_length"
};
function constrain({ schema: plain, kind }, all, version, addNull) {
	let [schema, isWrapped] = [plain, false];
	for (const marker of all) {
		if (marker.kind === "validator" && !isWrapped) [schema, isWrapped] = [addNull?.(schema) ?? schema, true];
		if (marker.kind !== "limits" || kind === "done" && !isWrapped) continue;
		for (const [given, member] of marker.options.members) {
			const name = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(OLD_NAMES, given) ?? given;
			if (!LIMITS.includes(name) || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(member.value)) continue;
			const suited = isWrapped ? void 0 : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(KEYWORDS[kind] ?? {}, name);
			const isList = kind === "array" && !addNull && plain.kind === "object" && !plain.members.has("uniqueItems");
			const isOld = !suited && version.isAtLeast("2.12.0") === false;
			if (kind === "unknown" || isOld || !suited && kind === "array" && !isList) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(member.key, "tooldef does not know how Pydantic converts this constraint");
			const keyword = suited ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(isList ? ITEMS : LENGTHS, name) ?? (name === "pattern" ? void 0 : name);
			if (keyword) schema = withMembers(schema, { [keyword]: asKeyword(member) });
		}
	}
	return addNull && !isWrapped ? addNull(schema) : schema;
}
function asKeyword({ key, value }) {
	return {
		key,
		value: value.kind === "scalar" ? value : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(key, value)
	};
}
const byName = (names, members) => (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(names).map((name) => [name, members]);
const text = (format) => ({
	type: "string",
	format
});
const IMPORTED_TYPES = new Map([
	...byName("datetime.datetime pydantic.AwareDatetime pydantic.NaiveDatetime pydantic.PastDatetime pydantic.FutureDatetime", text("date-time")),
	...byName("datetime.date pydantic.PastDate pydantic.FutureDate", text("date")),
	...byName("datetime.time", text("time")),
	...byName("datetime.timedelta", text("duration")),
	...byName("uuid.UUID", text("uuid")),
	...byName("pydantic.UUID4", text("uuid4")),
	...byName("pathlib.Path pathlib.PurePath pathlib.PurePosixPath", text("path")),
	...byName("pydantic.FilePath", text("file-path")),
	...byName("pydantic.DirectoryPath", text("directory-path")),
	...byName("ipaddress.IPv4Address", text("ipv4")),
	...byName("ipaddress.IPv6Address", text("ipv6")),
	...byName("pydantic.IPvAnyAddress", text("ipvanyaddress")),
	...byName("pydantic.EmailStr", text("email")),
	...byName("pydantic.SecretStr", {
		...text("password"),
		writeOnly: true
	}),
	...byName("pydantic.AnyUrl pydantic.AnyHttpUrl pydantic.FileUrl", {
		...text("uri"),
		minLength: 1
	}),
	...byName("pydantic.HttpUrl", {
		...text("uri"),
		minLength: 1,
		maxLength: 2083
	})
]);
function importedSchema(name, place, version, isOutput = false) {
	const key = name.replace(/\..*\./, ".");
	if (key === "decimal.Decimal" && !isOutput) {
		const pattern = version.range !== void 0 && version.allows(">=2.12.0 <2.14.0") ? byVersion(void 0, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(place, ""), "pydantic") : void 0;
		return {
			kind: "unknown",
			schema: schemaAt(place, { anyOf: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, [schemaAt(place, { type: "number" }), schemaAt(place, {
				type: "string",
				pattern
			})]) })
		};
	}
	const members = IMPORTED_TYPES.get(key);
	return members && {
		kind: "unknown",
		schema: schemaAt(place, members)
	};
}
function isText(value) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(value) !== void 0 || value?.kind === "unknown" && value.node.kind === "template";
}
const PLAIN_TYPES = {
	str: "string",
	LiteralString: "string",
	int: "integer",
	float: "number",
	bool: "boolean",
	None: "null"
};
const LISTS = [
	"list",
	"List",
	"Sequence",
	"MutableSequence",
	"Iterable"
];
const SETS = [
	"set",
	"Set",
	"frozenset",
	"FrozenSet"
];
const DICTS = [
	"dict",
	"Dict",
	"Mapping",
	"MutableMapping"
];
const INHERITED_SETTINGS = ["alias_generator", "extra"];
function schemaOfType(type, place, context, options = {}) {
	const writer = new SchemaWriter(context, options);
	return writer.finish(writer.annotated(type, place) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place));
}
function schemaOfFields(model, context, options = {}) {
	const writer = new SchemaWriter(context, options);
	const schema = writer.model(model);
	return writer.finish(schema.kind === "object" ? {
		...schema,
		notation: "signature"
	} : schema);
}
var SchemaWriter = class {
	options;
	interpreter;
	version;
	definitions = new Map();
	around;
	writtenUnder = new Map();
	constructor(context, options) {
		this.options = options;
		this.interpreter = context.interpreter;
		this.version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)("pydantic", context);
	}
	finish(given) {
		if (this.version.isAtLeast("2.0.0") === false) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(given.node, "tooldef does not support Pydantic 1");
		let root = given;
		const name = root.kind === "object" && root.members.size === 1 ? definitionName(root) : void 0;
		const definition = this.definitions.get(name ?? "");
		if (definition?.uses === 1 && definition.schema) {
			root = definition.schema;
			this.definitions.delete(name ?? "");
		}
		const all = Object.fromEntries([...this.definitions].map(([key, { schema }]) => [key, schema]));
		return withSortedKeys(this.definitions.size > 0 ? withMembers(root, { $defs: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(root.node, all) }) : root);
	}
	model(model) {
		const { node, config, kind } = model;
		if (this.options.isOutput && (model.hasSerializer ?? false)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "the class changes its own schema");
		const [root] = model.isRoot ? model.fields : [];
		const body = root ? this.field(root, model)?.schema ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : this.properties(model);
		const docstring = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(model.docstring) && model.docstring;
		const hasDocstring = kind === "model" || this.version.isAtLeast(kind === "dataclass" ? "2.13.0" : "2.8.0");
		const extra = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(config, "extra");
		const isOpen = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(extra) === void 0 ? extra : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)({
			allow: true,
			forbid: false
		}, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(extra) ?? "");
		const schema = withMembers(body, {
			title: config.members.get("title") ?? (model.name || void 0),
			...docstring && { description: byVersion(hasDocstring, cleaned(docstring), "pydantic") },
			...extra && { additionalProperties: typeof isOpen === "boolean" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(extra.node, isOpen) : isOpen && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, isOpen) }
		});
		return this.withExtra(schema, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(config, "json_schema_extra"));
	}
	annotated(given, place) {
		const { type, metadata } = splitAnnotated(given);
		const schema = this.constrained(type, place, metadata);
		return schema && this.described(schema, mergedOptions(metadata, place));
	}
	properties(model) {
		const properties = {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(model.node),
			rest: model.rest
		};
		const required = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(model.node, [], model.rest);
		for (const field of model.fields) {
			const written = this.field(field, model);
			const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(written?.name);
			if (!written) continue;
			if (name === void 0) required.rest = properties.rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(field.key, written.name);
			else {
				const title = written.hasTitle ? void 0 : titleCase(name).replaceAll("_", " ").trim();
				properties.members.set(name, {
					key: field.key,
					value: title === void 0 ? written.schema : withMembers(written.schema, { title })
				});
				if (written.isRequired === true) required.items.push((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(field.key, name));
				else required.rest ??= written.isRequired || void 0;
			}
		}
		const hasRequired = required.items.length > 0 || required.rest !== void 0;
		return schemaAt(model.node, {
			type: "object",
			properties,
			required: hasRequired ? required : void 0
		});
	}
	field(field, { config }) {
		const { key, place } = field;
		const { type, metadata } = splitAnnotated(field.type ?? typeValue(place, "Any"));
		const given = field.default && this.interpreter.conditions.narrow(field.default);
		const assigned = fieldOptionsOf(given) ? [given] : [];
		const options = mergedOptions([...metadata, ...assigned], place);
		if (given && assigned.length === 0 && formOf(given)?.name !== "Ellipsis") options.members.set("default", {
			key: given.node,
			value: given
		});
		const description = field.description ?? options.members.get("description") ?? field.otherDescription;
		if (description) options.members.set("description", description);
		const name = this.nameOf(field, options, config);
		const hidden = options.rest ?? (given?.kind === "unknown" && mayBeField(given) ? given : void 0);
		if (hidden) return {
			name,
			schema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, hidden),
			isRequired: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, hidden),
			hasTitle: true
		};
		if (this.options.isOutput && options.members.has("exclude")) return {
			name: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key),
			schema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key),
			isRequired: false,
			hasTitle: true
		};
		const plain = this.constrained(type, place, [...assigned, ...metadata]);
		if (!plain) return void 0;
		const isRequired = !field.isOptional && !options.members.has("default") && !options.members.has("default_factory");
		const hasTitle = options.members.has("title") || isReference(plain);
		let schema = this.described(plain, options);
		if (schema.kind === "object" && schema.members.has("$ref")) schema = this.withReferenceSiblings(schema);
		const doubt = plain.kind === "unknown" && type.kind === "unknown" && !type.origin ? plain : void 0;
		return {
			name,
			schema,
			isRequired: isRequired && (doubt ?? true),
			hasTitle: hasTitle || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "title") !== void 0
		};
	}
	nameOf({ name, key }, options, config) {
		const plain = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, name);
		if (this.options.ignoresAliases) return plain;
		const alias = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, this.options.isOutput ? "serialization_alias" : "validation_alias") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "alias");
		const generator = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(config, "alias_generator");
		return alias ?? (generator && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(generator) ? this.interpreter.call(generator, {
			node: key,
			values: [plain]
		}) : plain);
	}
	withReferenceSiblings(given) {
		const target = this.definitions.get(definitionName(given) ?? "")?.schema;
		const repeated = ["title", "description"].filter((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(target, key)) === ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(given, key)) ?? null));
		const schema = withMembers(given, Object.fromEntries(repeated.map((key) => [key, void 0])));
		if (schema.members.size === 1 || this.version.isAtLeast("2.9.0") !== false) return schema;
		return withMembers(schema, {
			$ref: void 0,
			allOf: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(schema.node, [schemaAt(schema.node, { $ref: schema.members.get("$ref") })])
		});
	}
	described(schema, options) {
		if (options.rest) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(schema.node, options.rest);
		const added = {};
		for (const key of [
			"title",
			"description",
			"examples",
			"default",
			"deprecated"
		]) {
			const member = options.members.get(key);
			if (!member) continue;
			const value = key === "deprecated" && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(member.value) !== void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(member.key, true) : this.asJson(member.value);
			added[key] = {
				key: member.key,
				value
			};
		}
		return this.withExtra(withMembers(schema, added), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "json_schema_extra"));
	}
	withExtra(schema, extra) {
		if (!extra || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(extra)) return schema;
		if (extra.kind !== "object" || extra.rest) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(extra.node, "json_schema_extra changes it");
		return withMembers(schema, Object.fromEntries((0,_library_js__WEBPACK_IMPORTED_MODULE_2__._)(extra, this.interpreter).members));
	}
	asJson(value) {
		const { interpreter } = this;
		const { node } = value;
		if (value.kind === "array" && value.collection === "set" && this.version.isAtLeast("2.13.0")) return sort(listFrom(value, node, interpreter), {
			node,
			values: []
		}, interpreter);
		if (value.kind === "array" && value.collection === "set") return listFrom(value, node, interpreter);
		return [
			"scalar",
			"array",
			"choice",
			"unknown"
		].includes(value.kind) || value.kind === "object" && !value.class ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._)(value, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	}
	constrained(type, place, metadata) {
		this.interpreter.step();
		const markers = metadata.map(markerOf);
		const blocker = markers.find((marker) => marker.kind === "unknown");
		if (blocker) return blocker;
		if (markers.some(({ kind }) => kind === "skip")) return void 0;
		const replacement = markers.findLast((marker) => marker.kind === "schema");
		if (replacement) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._)(replacement.schema, this.interpreter);
		const members = unionMembers(type);
		const others = members.filter((member) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(member));
		const [only] = others;
		const discriminator = mergedOptions(metadata, place).members.get("discriminator");
		let shape;
		if (only && others.length === 1 && members.length > 1) {
			const inner = splitAnnotated(only);
			const schema = this.constrained(inner.type, place, [...inner.metadata, ...metadata.filter((_, i) => !markers.slice(0, i + 1).some(({ kind }) => kind === "validator"))]);
			shape = schema && {
				schema: this.described(schema, mergedOptions(inner.metadata, place)),
				kind: "done"
			};
		} else if (others.length > 1) shape = {
			schema: discriminator ? this.taggedUnion(others, discriminator, place) : this.union(others.map((one) => this.annotated(one, place)), place),
			kind: "other"
		};
		else shape = this.plain(only ?? type, place);
		const isNullable = only !== void 0 && others.length < members.length;
		const addNull = (schema) => this.union([schema, schemaAt(place, { type: "null" })], place);
		return shape ? constrain(shape, markers, this.version, isNullable ? addNull : void 0) : addNull(void 0);
	}
	union(given, place) {
		const schemas = given.flatMap((schema) => (schema?.kind === "object" && schema.members.size === 1 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "anyOf")) : void 0) ?? schema ?? []);
		const failed = schemas.find((schema) => schema.kind === "unknown" && schema.error);
		if (failed) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, failed);
		const byText = new Map();
		for (const schema of schemas) {
			const key = JSON.stringify((0,_models_js__WEBPACK_IMPORTED_MODULE_7__.c)(withSortedKeys(schema), this.interpreter)) ?? schema;
			if (!byText.has(key)) byText.set(key, schema);
		}
		const distinct = [...byText.values()];
		return distinct.length === 1 ? distinct[0] : schemaAt(place, { anyOf: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, distinct) });
	}
	taggedUnion(members, { key, value: tag }, place) {
		const [schemas, mapping] = [members.map((member) => this.annotated(member, place) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place)), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(key)];
		for (const schema of schemas) {
			const property = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(this.definitions.get(definitionName(schema) ?? "")?.schema, "properties"), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(tag) ?? "");
			const constant = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(property, "const");
			const tags = (constant ? [constant] : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(property, "enum")))?.map(_library_js__WEBPACK_IMPORTED_MODULE_2__.bt);
			if (!tags?.every((one) => one !== void 0)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key, "tooldef cannot distinguish the members of this union");
			for (const name of tags) mapping.members.set(name, {
				key,
				value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "$ref")
			});
		}
		return schemaAt(key, {
			oneOf: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(key, schemas),
			discriminator: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(key, {
				propertyName: tag,
				mapping
			})
		});
	}
	plain(type, usedAt) {
		const form = formOf(type);
		const place = form && type.node.kind !== "import" ? type.node : usedAt;
		const { name, args } = form ?? {
			name: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(type) ? "None" : "",
			args: []
		};
		const inner = (one) => one ? this.annotated(one, place) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place) : schemaAt(place);
		const shape = (kind, members) => ({
			kind,
			schema: schemaAt(place, members)
		});
		const plainType = (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(PLAIN_TYPES, name);
		if (plainType) return shape(plainType === "string" ? "string" : name === "int" || name === "float" ? "number" : "other", { type: plainType });
		if (name === "Any" || name === "object") return shape("other", {});
		if (name === "bytes") return shape("bytes", {
			type: "string",
			format: "binary"
		});
		if (name === "Literal") return {
			kind: "other",
			schema: this.literal(args, place)
		};
		if (LISTS.includes(name)) return shape("array", {
			type: "array",
			items: inner(args[0])
		});
		if (SETS.includes(name)) return shape("array", {
			type: "array",
			items: inner(args[0]),
			uniqueItems: true
		});
		if (name === "tuple" || name === "Tuple") {
			if (args.length === 0 || formOf(args[1])?.name === "Ellipsis") return shape("array", {
				type: "array",
				items: inner(args[0])
			});
			return shape("array", {
				type: "array",
				prefixItems: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, args.map(inner)),
				minItems: args.length,
				maxItems: args.length
			});
		}
		if (DICTS.includes(name)) return {
			kind: "object",
			schema: this.dict(inner(args[0]), inner(args[1]), place)
		};
		if (name === "TypeAlias") return {
			kind: "unknown",
			schema: this.reference((0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.i)(type.node) ?? "", type.node, usedAt, () => inner(args[0]))
		};
		if (type.kind === "unknown") return importedSchema(importedName(type) ?? "", place, this.version, this.options.isOutput) ?? {
			kind: "unknown",
			schema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, type)
		};
		return {
			kind: "unknown",
			schema: this.named(type, place)
		};
	}
	literal(args, place) {
		const flatten = (value) => formOf(value)?.name === "Literal" ? formOf(value)?.args.flatMap(flatten) ?? [] : [value];
		const all = args.flatMap(flatten);
		if (all.length === 0 || !all.every((one) => one.kind === "scalar")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, ...all);
		const values = [...new Map(all.toReversed().map((one) => [one.value, one])).values()].sort((a, b) => all.indexOf(a) - all.indexOf(b));
		const [list, isSingle] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, values), values.length === 1];
		const hasList = !isSingle || this.version.isAtLeast("2.7.0") && this.version.isAtLeast("2.10.0") === false;
		return schemaAt(place, {
			const: isSingle ? {
				key: place,
				value: values[0]
			} : void 0,
			enum: hasList ? list : void 0,
			type: commonType(values)
		});
	}
	dict(keys, given, place) {
		if (keys.kind !== "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, keys);
		const [values, pattern] = [withMembers(given, { title: void 0 }), keys.members.get("pattern")];
		const names = withMembers(keys, {
			pattern: void 0,
			title: void 0
		});
		const isLimited = names.members.has("$ref") || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(names, "type")) === "string" && names.members.size > 1;
		const isAny = values.kind === "object" && values.members.size === 0;
		if (pattern && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(pattern.value) === void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, pattern.value);
		return schemaAt(place, {
			type: "object",
			patternProperties: pattern && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(place, { [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(pattern.value) ?? ""]: values }),
			additionalProperties: pattern ? void 0 : isAny ? byVersion(this.version.isAtLeast("2.11.0"), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(place, true), "pydantic") : {
				key: place,
				value: values
			},
			propertyNames: isLimited ? byVersion(this.version.isAtLeast("2.10.0"), withMembers(names, { type: void 0 }), "pydantic") : void 0
		});
	}
	named(type, place) {
		const name = type.kind === "native" ? type.name : (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.i)(type.node) ?? "";
		const node = type.kind === "class" ? type.node.name ?? type.node : type.node;
		const members = membersOfEnum(type);
		if (type.kind === "class" && hasSchemaHook(type)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "the class changes its own schema");
		if (members) {
			const docstring = type.kind === "class" ? docstringOf(type, this.interpreter) : void 0;
			if (members.some(({ kind }) => kind !== "scalar")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, ...members);
			return this.reference(name, node, place, () => schemaAt(node, {
				title: name,
				description: docstring && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(docstring) ? cleaned(docstring) : void 0,
				enum: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, members),
				type: commonType(members)
			}));
		}
		const known = this.definitions.get(name)?.owner === node;
		if (this.writtenUnder.has(node) && this.writtenUnder.get(node) !== this.around) Object.assign(this.definitions.get(name) ?? {}, { schema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "it is used in models with different settings") });
		const model = known ? void 0 : modelOf(type, this.interpreter);
		if (model?.kind === "unknown") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, model);
		if (known || model) return this.reference(name, node, place, () => this.nested(model));
		if (type.kind !== "class" || type.bases.length > 0 || type.keywords.members.size > 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, type);
		return rejectedByLibrary(place, `Pydantic throws an error for ${name}, because a plain class has no schema.`, `Make ${name} a Pydantic model or a dataclass.`);
	}
	nested(model) {
		const { around } = this;
		const { node, kind, config } = model;
		const inherits = kind !== "model" && [...config.members.keys()].every((key) => key === "total");
		if (inherits) this.writtenUnder.set(node, around);
		else this.around = INHERITED_SETTINGS.some((key) => config.members.has(key)) ? config : void 0;
		const [generator, extra] = INHERITED_SETTINGS.map((key) => around?.members.get(key));
		const settings = {
			alias_generator: generator,
			extra: byVersion(this.version.isAtLeast("2.14.0") || void 0, extra, "pydantic")
		};
		const schema = this.model(inherits ? {
			...model,
			config: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, settings)
		} : model);
		this.around = around;
		return schema;
	}
	reference(name, owner, place, write) {
		let definition = this.definitions.get(name);
		if (definition && definition.owner !== owner) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, `another class is also named ${name}`);
		if (!definition) {
			this.definitions.set(name, definition = {
				owner,
				uses: 0
			});
			const schema = write();
			definition.schema ??= schema;
		}
		definition.uses++;
		return schemaAt(place, { $ref: `#/$defs/${name}` });
	}
};
function mergedOptions(metadata, place) {
	const merged = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(place);
	for (const options of metadata.flatMap((one) => fieldOptionsOf(one) ?? [])) {
		merged.rest ??= options.rest;
		for (const [key, member] of options.members) {
			const isGiven = key === "default" ? formOf(member.value)?.name !== "Ellipsis" : !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(member.value);
			const old = merged.members.get(key)?.value;
			const value = key === "json_schema_extra" && old && member.value.kind === "object" ? withMembers(old, Object.fromEntries(member.value.members)) : member.value;
			if (isGiven) merged.members.set(key, {
				...member,
				value
			});
		}
	}
	return merged;
}
function mayBeField({ node, reason }) {
	return node.kind === "call" && reason.includes("the package");
}
function isReference(schema) {
	const [first, second, third] = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "anyOf")) ?? [];
	const isOptional = !third && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(second, "type")) === "null";
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(isOptional ? first : schema, "$ref") !== void 0;
}
function cleaned(docstring) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(docstring.node, cleanDocstring((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(docstring) ?? ""));
}
function commonType(values) {
	const typeOf = (value) => {
		const held = value.kind === "scalar" ? value.value : void 0;
		if (typeof held === "string" || typeof held === "boolean") return typeof held;
		return held === null ? "null" : isFloat(value) ? "number" : "integer";
	};
	const [only, another] = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(values.map(typeOf));
	return another ? void 0 : only;
}
function toolObject(node, attributes, { tools }) {
	const made = new Map();
	const get = (key) => made.get(key) ?? made.set(key, (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(attributes, key)?.()).get(key);
	const value = {
		kind: "native",
		node,
		name: "a tool",
		get
	};
	tools.defer(() => {
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(value.attributes, "name");
		for (const tool of name ? [...tools.all, ...tools.groups.flatMap((group) => group.tools)] : []) if (tool.value === value) tool.name = name;
	});
	return value;
}
const FRAMEWORK = /^(?:google\.|lang|deepagents|pydantic_ai)/;
function isFunction(item) {
	const imported = importedName(item);
	if (imported !== void 0) return !FRAMEWORK.test(imported);
	return item.kind === "function" || item.kind === "native" && item.name === "partial";
}
const ASKS_MODEL = /tools\b|structured_output|output_type|(?:response|text|output)_(?:format|schema)/;
function noteHandler({ node }, { tools }) {
	if (node.kind === "function" && !node.body.some((statement) => ASKS_MODEL.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.u)(statement)))) tools.handlers.add(node);
}
function nameFor(callee, given, interpreter) {
	return textOr(given, () => functionAttributeOf(callee, "__name__", interpreter), interpreter);
}
function docstringText(callee, interpreter) {
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(interpreter.conditions.narrow(functionAttributeOf(callee, "__doc__", interpreter)));
	return text && cleanDocstring(text);
}
function fromParameters(callee, make, interpreter) {
	const signature = signatureOf(callee, interpreter);
	return signature.kind === "unknown" ? signature : make(signature.parameters);
}
function flagOf(options, name, otherwise) {
	const value = argument(options, name);
	if (!value) return otherwise;
	return value.kind === "scalar" ? Boolean(value.value) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(value.node, value);
}
function schemaInObject(type, name, key, context) {
	return schemaOfFields(modelWith("", key, [{
		name,
		key,
		place: key,
		type,
		default: void 0
	}]), context);
}
function defineOutput(options, option, describe, { interpreter, tools }) {
	const member = options.members.get(option);
	if (!member) return;
	const node = member.key === member.value.node ? options.node : member.key;
	interpreter.conditions.forkPresent(member.value, (type) => {
		const definition = !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(type) && type.kind !== "unknown" ? describe(type, node) : void 0;
		if (definition) tools.defineResponseFormat({
			...definition,
			node
		});
		return type;
	});
}
function clientMethod(route, readTypes, context) {
	const send = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.x)(route, context);
	return (args) => {
		if (!args.keywords) return void 0;
		context.interpreter.environment.made(args.keywords);
		readTypes(args.keywords);
		return send(args);
	};
}
function onlyWith(keywords, method, { interpreter }) {
	return (args) => keywords.some((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(args.keywords, key)) ? method(args) : interpreter.call((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), args);
}
const emptyText = (node) => () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, "");
const PARAMETER_SECTIONS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("args arguments params parameters");
const HEADING = /^(\w[\s\w-]*):(?:\s+\S.*)?\s*$/;
const FENCE = /^ *```/;
const isBlank = (line) => line?.trim() === "";
const indentOf = (line) => line.length - line.trimStart().length;
const joined = (lines) => lines.join("\n").replace(/\n+$/, "");
function parseDocstring(docstring, style) {
	const lines = docstring.trimEnd().split("\n");
	return {
		google: parseGoogle,
		numpy: parseNumpy,
		sphinx: parseSphinx
	}[style](lines);
}
function parseGoogle(lines) {
	const result = {
		text: void 0,
		parameters: new Map()
	};
	let [text, isInCode] = [[], false];
	const endText = () => {
		if (text.some(Boolean)) result.text ??= joined(text);
		text = [];
	};
	for (let i = 0; i < lines.length; i++) {
		const [line = "", next = ""] = lines.slice(i, i + 2);
		const heading = isInCode ? void 0 : HEADING.exec(line)?.[1]?.toLowerCase();
		if (FENCE.test(line)) isInCode = !isInCode;
		if (heading === void 0 || !next.startsWith(" ") || isBlank(next) || i > 0 && !isBlank(lines[i - 1])) {
			text.push(line);
			continue;
		}
		endText();
		const indent = indentOf(next);
		const items = [];
		const start = i + 1;
		for (let inner; (inner = lines[i + 1]) !== void 0 && (isBlank(inner) || indentOf(inner) >= indent); i++) if (!isBlank(inner) && indentOf(inner) === indent) items.push([inner.slice(indent)]);
		else items.at(-1)?.push(isBlank(inner) ? "" : inner.slice(Math.min(indentOf(inner), indent * 2)));
		if (heading === "returns") result.returns ??= joined(lines.slice(start, i + 1).map((one) => one.slice(indent)));
		for (const [first = "", ...others] of PARAMETER_SECTIONS.includes(heading) ? items : []) {
			const [, name, opening = ""] = /^([^:]*):(.*)/.exec(first) ?? [];
			if (name !== void 0) result.parameters.set(name.replace(/\s*\(.*\)$/, ""), joined([opening.trimStart(), ...others]));
		}
	}
	endText();
	return result;
}
function parseNumpy(lines) {
	const isHeading = (i) => !isBlank(lines[i]) && /^\s*-[-\s]*$/.test(lines[i + 1] ?? "");
	const starts = [...lines.keys()].filter(isHeading);
	const result = {
		text: joined(lines.slice(0, starts[0])) || void 0,
		parameters: new Map()
	};
	for (const [n, start] of starts.entries()) {
		if (lines[start]?.toLowerCase() !== "parameters") continue;
		for (const item of lines.slice(start + 2, starts[n + 1]).join("\n").split(/\n(?=\S)/)) {
			const [first = "", ...others] = item.split("\n");
			const text = others.map((line) => line.slice(Math.min(indentOf(line), 4))).join("\n").trimEnd();
			for (const name of /^\w+(?:, \w+)*/.exec(first)?.[0].split(", ") ?? []) result.parameters.set(name, text);
		}
	}
	return result;
}
const SPHINX_FIELD = /^:(?:param|parameter|arg|argument|key|keyword|type|[ic]?var|vartype|returns?|rtype|raises?|except|exception)/;
function parseSphinx(lines) {
	const parameters = new Map();
	const text = [];
	for (const block of lines.join("\n").split(/\n(?=:)/)) {
		const [, name, description = ""] = /^:(?:param|parameter|arg|argument|key|keyword) (?:[^ :]+ )?([^ :]+):([^]*)/.exec(block) ?? [];
		if (name !== void 0 && !parameters.has(name)) parameters.set(name, description.replace(/\n */g, " ").trim());
		if (!SPHINX_FIELD.test(block)) text.push(block);
	}
	return {
		text: text.join("\n").replace(/^\s*\n|\n\s*$/g, ""),
		parameters
	};
}
const STYLE_MARKS = [
	["sphinx", [
		/^:param\s/m,
		/^:type\s/m,
		/^:return:/m,
		/^:rtype:/m
	]],
	["numpy", [
		/^Parameters\s*\n\s*---/m,
		/^Returns\s*\n\s*---/m,
		/^Yields\s*\n\s*---/m
	]],
	["google", [
		/^(?:Args|Arguments):/m,
		/^Returns:/m,
		/^Raises:/m
	]]
];
function detectStyle(docstring) {
	const scores = STYLE_MARKS.map(([, marks]) => marks.filter((mark) => mark.test(docstring)).length);
	const best = Math.max(...scores);
	return (best > 0 ? STYLE_MARKS[scores.indexOf(best)]?.[0] : void 0) ?? "google";
}
function parseLikeLangChain(docstring, readsIndent = true) {
	const blocks = docstring.split("\n\n");
	const end = blocks.findIndex((block) => /^(?:Args|Returns|Example):/.test(block));
	const lines = blocks.find((block) => block.startsWith("Args:"))?.split("\n") ?? [];
	const parameters = new Map();
	let name;
	for (const line of lines.slice(1)) {
		const [, before, after = ""] = (readsIndent && indentOf(line) > indentOf(lines[1] ?? "") ? void 0 : /^([^:]*):(.*)/.exec(line)) ?? [];
		name = before?.trim().replace(/^(\S*) \(.*\)$/, "$1") ?? name;
		if (name) parameters.set(name, before === void 0 ? `${parameters.get(name)} ${line.trim()}` : after.trim());
	}
	return {
		text: blocks.slice(0, end < 0 ? void 0 : end).join(" ").trim(),
		parameters
	};
}
const GOOGLE_TITLE = /^(Arguments|Args|Parameters|Params|Attributes|Raises|Exceptions|Except|Examples?|Returns|Yields):[ \t]*$/m;
function parseLikeDocstringParser(docstring) {
	const style = detectStyle(docstring);
	const [text = "", ...sections] = docstring.split(style === "google" ? GOOGLE_TITLE : /^(?=:)/m);
	const items = sections.flatMap((section, i) => {
		if (style !== "google") return /^:(?:param|parameter|arg|argument|key|keyword) (?:[^ :]+ )?([^]*)/.exec(section)?.[1] ?? [];
		if (i % 2 === 0 || !/^(?:Arg|Param|Attr)/.test(sections[i - 1] ?? "")) return [];
		const body = section.replace(/\n\S[^]*/, "").replace(/^\n+/, "");
		return body.split(new RegExp(`^ {${indentOf(body)}}(?=\\S)`, "m")).slice(1);
	});
	const isRead = items.every((item) => item.includes(":"));
	const result = style === "numpy" ? parseDocstring(docstring, style) : {
		text: isRead ? text : docstring,
		parameters: new Map()
	};
	for (const item of isRead ? items : []) {
		const [, name = "", first = "", others = ""] = /^([^:]*): ?(.*)([^]*)/.exec(item) ?? [];
		const description = `${first}\n${cleanDocstring(others.slice(1))}`.replace(/^\n+|\n+$/g, "");
		if (description) result.parameters.set(name.replace(/\s*\(.*/, ""), description);
	}
	const [, summary = "", others = ""] = /^(.*)([^]*)/.exec(result.text ?? "") ?? [];
	return {
		...result,
		text: summary && [summary, others.trim()].filter(Boolean).join("\n\n")
	};
}
const ID$6 = "anthropic";
const PASSED_ON = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("strict defer_loading cache_control allowed_callers eager_input_streaming input_examples");
function parametersOf$2(callee, docs, node, context) {
	const convert = (parameters) => {
		const variadic = parameters.find(({ takes }) => takes === "arguments" || takes === "keywords");
		if (variadic) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(variadic.key, "the function accepts arbitrary arguments");
		const hasAlias = (one) => ["alias", "validation_alias"].some((key) => fieldOptionsOf(one.default)?.members.has(key));
		return withMembers(schemaOfFields(modelWith("", node, parameters.map((one) => ({
			...one,
			otherDescription: hasAlias(one) ? void 0 : docs.of(one.name)
		}))), context), { additionalProperties: false });
	};
	return fromParameters(callee, convert, context.interpreter);
}
function fromFunction$5(callee, options, node, context) {
	const { interpreter, tools } = context;
	noteHandler(callee, context);
	const given = argument(options, "input_schema");
	const entry = (name) => {
		const docs = documentationOf(callee, parseLikeDocstringParser, interpreter);
		const written = () => textOr(docs.text, emptyText(node), interpreter);
		return withoutNone(node, {
			name,
			description: textOr(argument(options, "description"), written, interpreter),
			input_schema: given ? jsonSchemaOf(given, context) : parametersOf$2(callee, docs, node, context),
			...Object.fromEntries(PASSED_ON.map((key) => [key, options.members.get(key)]))
		});
	};
	const name = nameFor(callee, argument(options, "name"), interpreter);
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "a tool", {
		name,
		to_dict: () => value
	});
	tools.define({
		library: ID$6,
		node,
		name,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.o,
		entry,
		given: [callee, given],
		value
	});
	return value;
}
function jsonSchemaOf(given, context) {
	return context.interpreter.conditions.fork(given, (one) => one.kind === "object" || one.kind === "unknown" ? one : schemaOfType(one, one.node, context));
}
const KEPT = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("$defs type anyOf allOf enum description title properties required items");
function transform(given) {
	const { node, members, rest } = given;
	if (rest) return rest;
	const inner = mapSubschemas(given, transform, (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("$defs properties items anyOf oneOf allOf"));
	const part = (key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(inner, key);
	if (members.has("$ref")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
		$defs: part("$defs"),
		$ref: part("$ref")
	});
	const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(part("type"));
	const isUnion = [
		"anyOf",
		"oneOf",
		"allOf"
	].some(part);
	if (!part("type") && !isUnion) return rejectedByLibrary(node, "Anthropic's SDK throws an error for a schema without a type, such as that of Any.", "Give it a type.");
	const isKept = (key) => KEPT.includes(key) || key === "format" && _anthropic_js__WEBPACK_IMPORTED_MODULE_17__.r.includes((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(part(key)) ?? "") || key === "minItems" && ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__._t)(part(key)) ?? 2) < 2;
	const moved = [...members.keys()].filter((key) => !isKept(key));
	const isDescribed = moved.some((key) => key !== "oneOf" && key !== "additionalProperties");
	return withMembers(inner, {
		...Object.fromEntries(moved.map((key) => [key, void 0])),
		anyOf: inner.members.get("anyOf") ?? inner.members.get("oneOf"),
		...isUnion && { type: void 0 },
		...isDescribed && { description: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "Anthropic's SDK extends it") },
		...type === "object" && {
			properties: part("properties") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node),
			additionalProperties: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, false)
		}
	});
}
function transformed(given, context) {
	const schema = (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.l)(jsonSchemaOf(given, context), context.interpreter);
	return schema.kind === "object" ? transform(schema) : schema;
}
function request$1(address, context) {
	const route = (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.i)({ target: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.o.id }, address);
	const describe = (type) => type.kind === "object" ? void 0 : {
		library: ID$6,
		schema: () => transformed(type, context),
		strict: true,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.o,
		route
	};
	return clientMethod(route, (keywords) => defineOutput(keywords, "output_format", describe, context), context);
}
const client$1 = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
	const { node } = args;
	const send = request$1(argument(namedArguments(args, ""), "base_url"), context);
	const messages = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "messages", {
		create: send,
		parse: send,
		stream: send,
		tool_runner: send,
		count_tokens: send
	});
	const beta = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "beta", { messages });
	const made = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Anthropic", {
		messages,
		beta,
		with_options: () => made
	});
	return made;
});
const anthropic = {
	id: ID$6,
	modules: [ID$6],
	exports: {
		...exportEach("Anthropic AsyncAnthropic", () => client$1),
		...exportEach("beta_tool beta_async_tool", (name) => (context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(context.node, name, toolDecorator("", (callee, options, node) => fromFunction$5(callee, options, node, context)))),
		transform_schema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [given] }, context) => given && transformed(given, context))
	},
	receiver: {
		methods: ["parse"],
		assume(context) {
			const parse = (args) => request$1((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), context)(args);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, ID$6, { parse: onlyWith(["output_format"], parse, context) });
		}
	},
	snippetNames: { beta_tool: {
		module: ID$6,
		names: ["beta_tool"]
	} }
};
const ID$5 = "mcp";
const CONTEXT$4 = /^mcp\.server\.(?:\w+\.)*Context$/;
const TOOL_OPTIONS = "name title description annotations icons meta structured_output";
const OLD_TOOL_OPTIONS = "name description annotations";
const optionNames = (context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$5, context).isAtLeast("1.10.0") === false ? OLD_TOOL_OPTIONS : TOOL_OPTIONS;
function protocolKey(keyword, context) {
	if (keyword === "meta") return "_meta";
	return /^(?:(?:in|out)put_schema|\w+_hint|mime_type|task_support)$/.test(keyword) && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$5, context).isAtLeast("2.0.0") !== false ? keyword.replace(/_(\w)/g, (_, initial) => initial.toUpperCase()) : keyword;
}
function overridesListing(self) {
	return (self?.kind === "object" && self.class ? ancestryOf(self.class) : []).some(({ attributes }) => [...attributes.members.keys()].some((key) => /(?:list|get)_tools|^add_tool$/.test(key)));
}
function serverClass(name, make) {
	return (context) => {
		const type = {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(context.node, name, (args) => make(args, context)),
			index: () => type
		};
		return type;
	};
}
function otherDecorators(names, context) {
	const method = toolDecorator("", (callee) => markHandler(callee, context));
	return Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(names).map((name) => [name, method]));
}
function inputSchema$1(callee, signature, context) {
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$5, context);
	const refused = signature.parameters.find(({ name }) => name.startsWith("_"));
	if (refused) return rejectedByLibrary(refused.key, "The MCP SDK throws an error for a parameter whose name starts with \"_\".", `Rename ${refused.name}.`);
	const hidden = signature.parameters.find((one) => version.isAtLeast("1.14.0") === false ? one.type && !formOf(one.type) && extendsImported(one.type, CONTEXT$4) : hasImportedType(one, CONTEXT$4));
	const isResolved = ({ type }) => type !== void 0 && splitAnnotated(type).metadata.some((one) => one.kind === "native" && one.name === "Resolve");
	const fields = signature.parameters.filter((one) => one !== hidden && !isResolved(one)).map((one) => {
		const { key, name } = one;
		const asText = markerValue(key, {
			kind: "schema",
			schema: schemaAt(key, {
				title: name,
				type: "string"
			})
		});
		return {
			...one,
			type: one.type ?? typeValue(key, "Annotated", [typeValue(key, "Any"), asText])
		};
	});
	const name = functionAttributeOf(callee, "__name__", context.interpreter);
	const schema = schemaOfFields(modelWith(`${(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name)}Arguments`, name.node, fields), context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) === void 0 ? withMembers(schema, { title: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(name.node, name) }) : schema;
}
function outputSchema$1(callee, { returns }, context) {
	if (!returns) return void 0;
	const { node } = returns;
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(functionAttributeOf(callee, "__name__", context.interpreter));
	const { name: form = "", args = [] } = formOf(returns) ?? {};
	if (args.length === 0 && (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("Any object list dict set tuple").includes(form)) return void 0;
	let schema = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "tooldef does not know how the SDK converts this type");
	if (hasQuotedType(node)) return schema;
	if (isPydanticModel(returns)) schema = schemaOfType(returns, node, context);
	else if (name !== void 0 && form === "dict" && formOf(args[0])?.name === "str") schema = withMembers(schemaOfType(returns, node, context), { title: `${name}DictOutput` });
	else if (name !== void 0 && ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(returns) || form !== "" && form !== "Annotated")) schema = schemaOfFields(modelWith(`${name}Output`, node, [{
		name: "result",
		key: node,
		place: node,
		type: returns,
		default: void 0
	}]), context);
	const doubt = firstUnknown(schema);
	return doubt ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, doubt) : schema;
}
function toolFromFunction$1(callee, options, node, context) {
	const { interpreter } = context;
	markHandler(callee, context);
	const signature = signatureOf(callee, interpreter);
	const field = (key) => options.members.get(key) ?? options.rest;
	const docstring = () => textOr(functionAttributeOf(callee, "__doc__", interpreter), () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, ""), interpreter);
	const description = textOr(argument(options, "description"), docstring, interpreter);
	const entry = (name) => {
		const structured = argument(options, "structured_output");
		const isOff = structured?.kind === "scalar" && !structured.value;
		const output = signature.kind === "unknown" ? signature : structured && structured.kind !== "scalar" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, structured) : outputSchema$1(callee, signature, context);
		return functionTool$2(node, {
			name,
			title: field("title"),
			description,
			inputSchema: signature.kind === "unknown" ? signature : inputSchema$1(callee, signature, context),
			outputSchema: isOff ? void 0 : byVersion((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$5, context).isAtLeast("1.10.0"), output, ID$5),
			icons: field("icons"),
			annotations: field("annotations"),
			_meta: field("meta")
		});
	};
	const name = toolNameOf(callee, argument(options, "name"), interpreter);
	return {
		library: ID$5,
		node,
		name,
		entry,
		given: [callee]
	};
}
function lowLevelServer(group, context, handler) {
	const { interpreter, tools } = context;
	const listWith = (callee, node) => {
		markHandler(callee, context);
		tools.defer(() => {
			const result = interpreter.call(callee, {
				node,
				values: [],
				rest: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "it depends on the request")
			});
			(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.S)(interpreter.conditions.fork(result, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(one, "tools") ?? one), group, ID$5, context);
		});
		return callee;
	};
	if (handler) listWith(handler, group.node);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(group.node, "Server", {
		...otherDecorators("call_tool list_prompts get_prompt list_resources list_resource_templates read_resource", context),
		list_tools: ({ node }) => !group.isAssumed || isDecoratorCall(node) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "list_tools", ({ values: [callee] }) => callee && listWith(callee, node)) : void 0,
		add_request_handler({ values: [method, , callee], node }) {
			if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(method) === "tools/list" && callee) listWith(callee, node);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
		}
	});
}
const madeTools$1 = new WeakMap();
function highLevelServer(group, context, args) {
	const { interpreter, tools } = context;
	const doubt = overridesListing(args?.self) ? "everything" : void 0;
	const byName = new Map();
	const add = (callee, options, node) => {
		if (group.isAssumed && callee.kind !== "function" && callee.kind !== "unknown") return void 0;
		doubtIfRepeated(tools.define({
			...toolFromFunction$1(callee, options, node, context),
			doubt
		}, group), byName);
		return callee;
	};
	tools.forEachItem((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(args?.keywords, "tools"), group, (item) => {
		const tool = madeTools$1.get(item);
		if (tool) tools.define({
			...tool,
			doubt
		}, group);
		else group.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(item.node, item);
	});
	const addTool = (call) => call.values[0] ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(call.keywords, "fn") ? add(call.values[0] ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(call.keywords, "fn"), namedArguments(call, `fn ${optionNames(context)}`), call.node) : void 0;
	const inner = lowLevelServer(group, context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(group.node, "FastMCP", {
		...otherDecorators("prompt resource custom_route completion", context),
		tool: toolDecorator(optionNames(context), add),
		add_tool: addTool,
		remove_tool({ values: [name], node }) {
			const { current } = interpreter.conditions;
			const removed = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) ?? null;
			byName.delete(removed ?? "");
			group.tools = group.tools.filter((tool) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(tool.name) !== removed || tool.branch !== current);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
		},
		list_tools: group.isAssumed ? interpreter.get(inner, "list_tools", group.node) : void 0,
		_mcp_server: inner,
		_lowlevel_server: inner,
		_tool_manager: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(group.node, "ToolManager", { add_tool: addTool })
	});
}
const serverGroup = (node, { tools }) => tools.group({
	node,
	isServer: true
});
const mcpServers = {
	id: ID$5,
	modules: ["mcp.server"],
	exports: {
		...exportEach("FastMCP MCPServer", (name) => serverClass(name, (args, context) => highLevelServer(serverGroup(args.node, context), context, args))),
		Server: serverClass("Server", ({ node, keywords }, context) => lowLevelServer(serverGroup(node, context), context, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "on_list_tools"))),
		Resolve: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "Resolve", (args) => ({
			kind: "native",
			node: args.node,
			name: "Resolve"
		})),
		Tool: (context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "Tool", { from_function(args) {
			const options = namedArguments(args, `fn ${optionNames(context).replace("annotations", "context_kwarg annotations")}`);
			const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(args.node, "Tool", {});
			madeTools$1.set(value, toolFromFunction$1(argument(options, "fn") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), options, args.node, context));
			return value;
		} })
	},
	receiver: {
		methods: [
			"tool",
			"add_tool",
			"list_tools"
		],
		assume: (context) => highLevelServer(context.tools.group({
			node: context.node,
			isServer: true,
			isAssumed: true
		}), context)
	},
	snippetNames: {
		FastMCP: {
			module: "mcp.server.fastmcp",
			names: ["FastMCP"]
		},
		Server: {
			module: "mcp.server",
			names: ["Server"]
		},
		Context: {
			module: "mcp.server.fastmcp",
			names: ["Context"]
		}
	}
};
const mcpTypes = {
	id: ID$5,
	modules: ["mcp", "mcp_types"],
	exports: exportEach("Tool ToolAnnotations ToolExecution Icon ListToolsResult", plainConstructor(ID$5, protocolKey))
};
const ID$4 = "fastmcp";
const CONTEXT$3 = /^fastmcp\.(?:\w+\.)*Context$/;
const DEPENDENCY = "a dependency";
const SCHEMA_KEYWORDS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("type properties $ref items allOf oneOf anyOf required");
const METADATA = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("title description deprecated readOnly writeOnly");
const CONTENT = /^(?:fastmcp|mcp)\.(?:\w+\.)*(?:ToolResult|Image|Audio|File|(?:Text|Image|Audio)Content|ResourceLink|EmbeddedResource)$/;
const since = (isThere, member) => byVersion(isThere, member, ID$4);
const until = (isGone, member) => since(isGone === void 0 ? void 0 : !isGone, member);
function pruneSchema(schema, version) {
	const keepsClosedObjects = version.isAtLeast("3.0.0");
	return rewriteSchemas(schema, (one) => {
		const others = one.members.get("additionalProperties");
		const isClosed = others?.value.kind === "scalar" && others.value.value === false;
		const keys = [...one.members.keys()];
		const dropsTitle = keys.some((key) => SCHEMA_KEYWORDS.includes(key)) ? version.isAtLeast("2.12.4") : keys.every((key) => METADATA.includes(key)) && version.isAtLeast("3.2.4");
		return withMembers(one, {
			title: until(dropsTitle, one.members.get("title")),
			additionalProperties: isClosed && version.isAtLeast("2.3.4") !== false ? since(keepsClosedObjects, others) : others
		});
	});
}
function inlined(schema, version) {
	let hasCycle = false;
	const result = inlineReferences(schema, (one) => (hasCycle = true, one));
	if (hasCycle) return schema;
	return rewriteSchemas(result, (one) => {
		const tag = one.members.get("discriminator");
		if (!tag) return one;
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(tag.value, "propertyName");
		const require = (member) => {
			const required = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(member, "required")) ?? [];
			return !name || required.some((each) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(each) === (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name)) || version.isAtLeast("3.4.3") === false ? member : withMembers(member, { required: since(version.isAtLeast("3.4.3"), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(member.node, [...required, name])) });
		};
		const members = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(one, "oneOf"));
		return withMembers(one, {
			discriminator: until(version.isAtLeast("3.2.0"), tag),
			oneOf: members ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(tag.key, members.map(require)) : one.members.get("oneOf")
		});
	});
}
function parseAnyStyle(docstring) {
	return [
		"google",
		"numpy",
		"sphinx"
	].map((style) => parseDocstring(docstring, style)).find(({ parameters }) => parameters.size > 0) ?? {
		text: docstring,
		parameters: new Map()
	};
}
function inputSchema({ parameters }, options, node, documentation, context) {
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context);
	const variadic = parameters.find(({ takes }) => takes === "arguments" || takes === "keywords");
	if (variadic) return rejectedByLibrary(variadic.key, "FastMCP throws an error for a tool that takes *args or **kwargs.", `Replace ${variadic.name} with named parameters, or with one list or dict.`);
	const excluded = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(argument(options, "exclude_args") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, []))?.map(_library_js__WEBPACK_IMPORTED_MODULE_2__.bt);
	if (!excluded || excluded.includes(void 0)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, argument(options, "exclude_args"));
	const fields = parameters.filter((one) => !isInjected$1(one) && !excluded.includes(one.name)).map((one) => {
		const [text, more] = one.type ? splitAnnotated(one.type).metadata : [];
		const written = !more && isText(text) ? since(version.isAtLeast("2.11.0"), text) : void 0;
		const description = written && "kind" in written ? {
			key: written.node,
			value: written
		} : written;
		return {
			...one,
			description
		};
	});
	if (version.isAtLeast("2.2.8") === false) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, `tooldef does not support this version of ${ID$4}`);
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)("pydantic", context).isAtLeast("2.10.0") === false) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "tooldef does not know how this version of Pydantic converts a function");
	const schema = pruneSchema(schemaOfFields({
		...modelWith("", node, fields),
		config: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, { extra: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, "forbid") })
	}, context), version);
	const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "properties");
	const described = (property, name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(property, "description") ? property : withMembers(property, { description: since(version.isAtLeast("3.2.4"), documentation.of(name)) });
	return properties?.kind === "object" ? withMembers(schema, { properties: mapMembers(properties, described) }) : schema;
}
function signatureSeen(callee, context) {
	const signature = signatureOf(callee, context.interpreter);
	if (signature.kind === "unknown" || wrappedBy(callee).length > 1) return signature;
	const { parameters, returns } = signature;
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context);
	const fixedIn = parameters.some(isInjected$1) ? "2.14.0" : "3.2.0";
	const hasText = (type) => splitAnnotated(type).metadata.length === 1 && splitAnnotated(type).metadata.some(isText);
	const isResolved = ({ type, place }) => hasQuotedType(place) || type !== void 0 && hasText(type);
	if (!(isPostponed(callee.node) || returns !== void 0 && ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(returns) || hasText(returns) || hasQuotedType(returns.node)) || parameters.some(isResolved)) || !version.allows(`>=2.11.0 <${fixedIn}`) || version.range === void 0) return signature;
	const isCertain = !version.allows(`<2.11.0 || >=${fixedIn}`);
	const lost = (one) => one.takes === "keyword" && one.default && !isInjected$1(one) ? {
		...one,
		default: isCertain ? void 0 : fieldValue({
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(one.key),
			rest: since(void 0, one.default)
		})
	} : one;
	return new Signature(parameters.map(lost), returns);
}
function isInjected$1(parameter) {
	return hasImportedType(parameter, CONTEXT$3) || parameter.default?.kind === "native" && parameter.default.name === DEPENDENCY;
}
function holdsContent(type) {
	return CONTENT.test(importedName(type) ?? "") || (formOf(type)?.args.some(holdsContent) ?? false);
}
function outputSchema({ returns }, context) {
	if (!returns || formOf(returns)?.name === "Any") return void 0;
	const { node } = returns;
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(returns) && !isPostponed(node) || holdsContent(returns) && formOf(returns)?.name !== "Union") return void 0;
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context);
	let schema = schemaOfType(returns, node, context, { isOutput: true });
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "$ref")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, `each version of ${ID$4} converts this return type differently`);
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "type")) !== "object") {
		const field = {
			name: "result",
			key: node,
			place: node,
			type: returns,
			default: void 0
		};
		const docstring = until(version.isAtLeast("3.2.4"), {
			key: node,
			value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, "Generic wrapper for non-object return types.")
		});
		schema = withMembers(schemaOfFields(modelWith("_WrappedResult", node, [field]), context, { isOutput: true }), {
			description: byVersion((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)("pydantic", context).isAtLeast("2.13.0"), docstring, "pydantic"),
			"x-fastmcp-wrap-result": true
		});
	}
	const doubt = firstUnknown(schema) ?? (someValue(schema, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) === "binary") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : void 0);
	return doubt ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, doubt) : pruneSchema(schema, version);
}
function metaOf(options, node, context) {
	const { interpreter } = context;
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context);
	const [own, isNew] = [argument(options, "meta"), version.isAtLeast("3.0.0")];
	if (version.isAtLeast("2.11.0") === false) return void 0;
	if (isNew === void 0) return {
		key: node,
		value: since(void 0, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null)),
		addedBy: "FastMCP"
	};
	if (own && own.kind !== "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, own);
	const tags = sort(listFrom(argument(options, "tags"), node, interpreter), {
		node,
		values: []
	}, interpreter);
	const added = {
		key: node,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
			tags,
			version: isNew ? argument(options, "version") : void 0
		}),
		addedBy: "FastMCP"
	};
	const value = withMembers(own ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node), { [isNew ? "fastmcp" : "_fastmcp"]: added });
	return own ? value : {
		...added,
		value
	};
}
function annotationsOf(options, context) {
	const given = argument(options, "annotations");
	if (given?.kind !== "object" || given.type) return given;
	const isRenamed = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context).isAtLeast("4.0.0") === true && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context).range !== void 0;
	const members = [...given.members].filter(([, { value }]) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(value));
	return {
		...given,
		members: new Map(members.map(([key, member]) => [isRenamed ? protocolKey(key, context) : key, member]))
	};
}
function toolFromFunction(callee, options, node, context) {
	const { interpreter } = context;
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context);
	markHandler(callee, context);
	const signature = signatureSeen(callee, context);
	const name = toolNameOf(callee, argument(options, "name"), interpreter);
	const documented = withInheritedDocstring(callee, interpreter);
	const docstring = functionAttributeOf(documented, "__doc__", interpreter);
	const documentation = documentationOf(documented, parseAnyStyle, interpreter);
	const described = () => {
		const whole = version.isAtLeast("2.9.0") === false ? docstring : changeText(docstring, cleanDocstring, interpreter);
		const isParsed = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(whole) !== (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(documentation.text) && version.isAtLeast("2.9.0") !== false && version.isAtLeast("3.2.4");
		return isParsed === false ? whole : since(isParsed, documentation.text);
	};
	const description = textOr(argument(options, "description"), described, interpreter);
	return (inlines) => {
		const finished = (schema) => schema && inlines ? inlined(schema, version) : schema;
		const entry = (known) => {
			const annotations = annotationsOf(options, context);
			const output = options.members.has("output_schema") || options.rest ? argument(options, "output_schema") : signature.kind === "unknown" ? signature : outputSchema(signature, context);
			const task = argument(options, "task");
			return functionTool$2(node, {
				name: known,
				title: options.members.get("title") ?? options.rest ?? since(version.isAtLeast("2.10.0"), annotations && (annotations.kind === "object" ? annotations.members.get("title") ?? annotations.rest : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(node, annotations))),
				description,
				inputSchema: signature.kind === "unknown" ? signature : finished(inputSchema(signature, options, name.node, documentation, context)),
				outputSchema: since(version.isAtLeast("2.10.0"), finished(output)),
				icons: argument(options, "icons"),
				annotations: annotations && {
					key: options.members.get("annotations")?.key ?? node,
					value: annotations
				},
				execution: task && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(task.node),
				_meta: metaOf(options, node, context)
			});
		};
		return {
			library: ID$4,
			node,
			name,
			entry,
			given: [callee],
			isUnordered: options.members.has("version")
		};
	};
}
const madeTools = new WeakMap();
const standaloneOptions = new WeakMap();
const servers = new WeakMap();
function toolValue(node, tool, callee) {
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Tool", { fn: callee });
	madeTools.set(value, tool);
	return value;
}
function withOutputSchema(options) {
	const { node } = options;
	const written = node.kind === "call" && node.keywords.find((one) => one.kind === "property" && one.key.kind === "literal" && one.key.value === "output_schema");
	return written && !options.members.has("output_schema") ? withMembers(options, { output_schema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(written, null) }) : options;
}
var Server = class {
	group;
	context;
	inlines;
	added = [];
	byName = new Map();
	parents = [];
	isRewritten = false;
	constructor(group, context, inlines) {
		this.group = group;
		this.context = context;
		this.inlines = inlines;
	}
	add(tool) {
		this.serve(this.context.tools.define(tool(this.inlines)));
	}
	mountOn(server, rename) {
		this.parents.push({
			server,
			rename
		});
		server.group.rest ??= this.group.rest;
		Object.assign(this.group, {
			tools: [],
			rest: void 0
		});
		for (const tool of this.added) server.serve({
			...tool,
			name: tool.name && rename(tool.name)
		});
	}
	markRewritten() {
		this.isRewritten = true;
		for (const tool of this.added) tool.doubt = "everything";
	}
	remove(name) {
		const { current } = this.context.interpreter.conditions;
		const isKept = (tool) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(tool.name) !== ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) ?? null) || tool.branch !== current;
		[this.group.tools, this.added] = [this.group.tools.filter(isKept), this.added.filter(isKept)];
		this.byName.delete((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) ?? "");
	}
	addUnknown(by) {
		this.group.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(by.node, by);
	}
	serve(tool, depth = 0) {
		if (this.isRewritten) tool.doubt = "everything";
		if (!tool.isUnordered) doubtIfRepeated(tool, this.byName);
		this.added.push(tool);
		if (this.parents.length === 0) this.group.tools.push(tool);
		for (const { server, rename } of depth < 10 ? this.parents : []) server.serve({
			...tool,
			name: tool.name && rename(tool.name)
		}, depth + 1);
	}
};
function mount(parent, args, context) {
	const { interpreter } = context;
	const { node } = args;
	const options = namedArguments(args, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(args.values[0]) === void 0 ? "server prefix" : "prefix server");
	const given = argument(options, "server") ?? argument(options, "app") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	const child = servers.get(given.kind === "object" && given.base || given);
	const [prefix, names] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "namespace") ?? argument(options, "prefix"), argument(options, "tool_names")];
	const separator = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(argument(options, "tool_separator")) ?? "_";
	const isNew = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context).isAtLeast("3.0.0") !== false;
	const rename = (name) => interpreter.conditions.fork(name, (one) => {
		const other = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(names, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) ?? "");
		const [start, text] = [prefix ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(prefix) : "", (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(other ?? one)];
		if (start === void 0 || text === void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(one.node, other ?? one, prefix);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(one.node, start === "" || other && !isNew ? text : start + separator + text);
	});
	if (child) child.mountOn(parent, rename);
	else parent.addUnknown(given);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
}
function rewritesTools(middleware) {
	const type = middleware.kind === "object" ? middleware.class : void 0;
	return type !== void 0 && ancestryOf(type).some(({ attributes }) => attributes.members.has("on_list_tools"));
}
function serverObject(group, context, { self, keywords } = {}) {
	const { interpreter, tools } = context;
	const setting = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "dereference_schemas");
	const server = new Server(group, context, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID$4, context).isAtLeast("2.14.6") !== false && !(setting?.kind === "scalar" && setting.value === false));
	const middleware = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "middleware")) ?? [];
	if (overridesListing(self) || middleware.some(rewritesTools) || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "transforms")) server.markRewritten();
	const addFunction = (callee, options, node) => {
		if (group.isAssumed && callee.kind !== "function" && callee.kind !== "unknown") return void 0;
		server.add(toolFromFunction(callee, withOutputSchema(options), node, context));
		return callee;
	};
	const addTool = (given, options) => {
		const made = madeTools.get(given);
		const marked = given.kind === "function" ? standaloneOptions.get(interpreter.conditions.narrow(interpreter.get(given, "__fastmcp__", given.node))) : void 0;
		if (marked) marked.isAdded = true;
		if (made) server.add(made);
		else if (given.kind === "function") return addFunction(given, marked?.options ?? options, (marked?.options ?? options).node);
		else if (!group.isAssumed) server.addUnknown(given);
		return made && given;
	};
	tools.forEachItem((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(keywords, "tools"), group, (item) => addTool(item, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(item.node)));
	const done = (change) => (args) => (change(args), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(args.node, null));
	const remove_tool = done(({ values: [name] }) => server.remove(name));
	const object = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(group.node, "FastMCP", {
		...otherDecorators("prompt resource custom_route", context),
		tool: toolDecorator("name", addFunction),
		add_tool(args) {
			const options = namedArguments(args, "tool name description");
			return addTool((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "fn") ?? argument(options, "tool") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), options);
		},
		remove_tool,
		local_provider: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(group.node, "LocalProvider", { remove_tool }),
		mount: (args) => mount(server, args, context),
		import_server: (args) => mount(server, args, context),
		add_middleware: done(({ values }) => values.some(rewritesTools) && server.markRewritten()),
		add_transform: done(() => server.markRewritten()),
		add_tool_transformation: done(() => server.markRewritten()),
		add_provider: done(({ node }) => server.addUnknown((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "a provider adds tools when the server runs")))
	});
	servers.set(object, server);
	return object;
}
const assumedServer = (context) => serverObject(context.tools.group({
	node: context.node,
	isServer: true,
	isAssumed: true
}), context);
const standaloneTool = (context) => {
	const { interpreter, tools } = context;
	const mark = toolDecorator("name", (callee, options, node) => {
		if (callee.kind !== "function") return void 0;
		const [value, marked] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "ToolMeta", {}), {
			options,
			isAdded: false
		}];
		standaloneOptions.set(value, marked);
		(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.u)(callee).members.set("__fastmcp__", {
			key: node,
			value
		});
		markHandler(callee, context);
		const bound = wrappedBy(callee).some((one) => one.node.parent?.kind === "class") && callee.role !== "static" ? {
			...callee,
			original: callee.original ?? callee,
			self: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node)
		} : callee;
		tools.defer(() => {
			if (!marked.isAdded) interpreter.call(interpreter.get(assumedServer(context), "add_tool", node), {
				node,
				values: [bound]
			});
		});
		return callee;
	});
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(context.node, "tool", mark);
};
function toolClass$1(context) {
	const from_function = (args) => {
		const options = namedArguments(args, "fn name");
		const callee = argument(options, "fn") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node);
		return toolValue(args.node, toolFromFunction(callee, withOutputSchema(options), args.node, context), callee);
	};
	const call = (args) => {
		const { node, keywords, self } = args;
		const options = namedArguments(args, "");
		if (!options.members.has("parameters") || self?.kind === "object") return void 0;
		const entry = (name) => withoutNone(node, {
			name,
			title: argument(options, "title"),
			description: argument(options, "description"),
			inputSchema: options.members.get("parameters"),
			outputSchema: argument(options, "output_schema"),
			annotations: annotationsOf(options, context),
			_meta: metaOf(options, node, context)
		});
		return toolValue(node, () => ({
			library: ID$4,
			node,
			name: argument(options, "name"),
			entry,
			given: [keywords]
		}));
	};
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "Tool", { from_function }),
		call
	};
}
const fastmcp = {
	id: ID$4,
	modules: ["fastmcp"],
	exports: {
		FastMCP(context) {
			const make = (args) => serverObject(context.tools.group({
				node: args.node,
				isServer: true
			}), context, args);
			const generated = ({ node }) => {
				const object = make({
					node,
					values: []
				});
				servers.get(object)?.addUnknown((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "the server gets its tools when it runs"));
				return object;
			};
			const { get } = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "FastMCP", {
				from_openapi: generated,
				from_fastapi: generated,
				as_proxy: generated
			});
			return Object.assign(serverClass("FastMCP", make)(context), { get });
		},
		Tool: toolClass$1,
		FunctionTool: toolClass$1,
		tool: standaloneTool,
		...exportEach("Depends CurrentContext CurrentFastMCP CurrentRequest CurrentHeaders CurrentAccessToken CurrentDocket CurrentWorker Progress TokenClaim", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ node }) => ({
			kind: "native",
			node,
			name: DEPENDENCY
		})))
	},
	receiver: {
		methods: ["tool", "add_tool"],
		assume: assumedServer
	}
};
const TYPES = {
	str: "STRING",
	int: "INTEGER",
	float: "NUMBER",
	bool: "BOOLEAN",
	list: "ARRAY",
	List: "ARRAY"
};
function declaredParameters(parameters, node, rest) {
	const schemaOf = (given, place) => {
		const members = given ? unionMembers(given) : [];
		const [type, another] = members.filter((one) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(one));
		const { name = "", args = [] } = formOf(type) ?? {};
		const isEnum = name === "Literal" && args.every((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) !== void 0);
		const written = isEnum ? "STRING" : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(TYPES, name);
		const isNullable = members.length > 1;
		if (!written || another || rest && isNullable) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "tooldef does not know how Google's library converts this type");
		return {
			...schemaAt(place, {
				type: written,
				enum: isEnum ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, [...args]) : void 0,
				items: !isEnum && args[0] ? schemaOf(args[0], place) : void 0,
				nullable: isNullable || void 0
			}),
			rest
		};
	};
	const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node);
	const required = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, []);
	for (const { name, key, place, takes, type, default: fallback } of parameters) {
		if (takes === "arguments" || takes === "keywords") continue;
		const schema = schemaOf(type, place);
		const hasDefault = fallback !== void 0 && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(fallback);
		const value = withMembers(schema, { default: hasDefault ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "only some versions of the library send it") : void 0 });
		properties.members.set(name, {
			key,
			value
		});
		if (hasDefault) continue;
		const isNeverNone = type && unionMembers(type).every((one) => one.kind === "class" || formOf(one));
		if (isNeverNone && !fallback) required.items.push((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, name));
		else if (schema.kind !== "object" || isNeverNone) required.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, schema);
	}
	return properties.members.size > 0 ? {
		...schemaAt(node, {
			type: "OBJECT",
			properties,
			required
		}),
		rest
	} : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
}
const ID$3 = "google-adk";
const CONTEXT$2 = /^google\.adk\.(?:\w+\.)*\w*Context$/;
const route = { doubt: "provider" };
function isHidden(parameter) {
	return ["tool_context", "input_stream"].includes(parameter.name) || hasImportedType(parameter, CONTEXT$2);
}
function fromFunction$4(callee, context) {
	const { interpreter, tools } = context;
	const { node } = callee;
	noteHandler(callee, context);
	const rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "the Agent Development Kit generates it differently in each version");
	const convert = (all) => declaredParameters(all.filter((one) => !isHidden(one)), node, rest);
	const entry = (name) => withoutNone(node, {
		name,
		description: functionAttributeOf(callee, "__doc__", interpreter),
		parameters: fromParameters(callee, convert, interpreter)
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "a tool", {});
	tools.define({
		library: ID$3,
		node,
		name: nameFor(callee, void 0, interpreter),
		format: _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_18__.t,
		entry,
		given: [callee],
		value,
		route
	});
	return value;
}
function agent$3(args, context) {
	const { node } = args;
	const options = namedArguments(args, "");
	const define = (item) => isFunction(item) ? fromFunction$4(item, context) : void 0;
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.b)(argument(options, "tools"), {
		node,
		isServer: false,
		route
	}, context, define);
	const describe = (type, key) => type.kind === "object" ? void 0 : {
		library: ID$3,
		schema: () => schemaOfType(type, key, context),
		strict: void 0,
		format: _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_18__.t,
		route
	};
	defineOutput(options, "output_schema", describe, context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Agent", { name: argument(options, "name") });
}
const googleAdk = {
	id: ID$3,
	modules: ["google.adk"],
	exports: {
		...exportEach("Agent LlmAgent", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(agent$3)),
		...exportEach("FunctionTool LongRunningFunctionTool", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
			const callee = argument(namedArguments(args, "func"), "func");
			return callee && fromFunction$4(callee, context);
		}))
	}
};
const ID$2 = "google-genai";
const schemaKey = (keyword) => keyword.replace(/_$/, "").replace(/_(\w)/g, (_, initial) => initial.toUpperCase());
function responseSchema(type, context) {
	const isNull = (schema) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "type")) === "null";
	const convert = (schema) => {
		const branches = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "anyOf"));
		const [first, ...others] = branches?.filter((branch) => !isNull(branch)) ?? [];
		const constant = schema.members.get("const");
		if (constant) return withMembers(schema, {
			const: void 0,
			enum: {
				...constant,
				value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(constant.key, [constant.value])
			}
		});
		if (!first || !branches?.some(isNull)) return schema;
		if (others.length > 0) return withMembers(schema, {
			nullable: true,
			anyOf: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(schema.node, [first, ...others])
		});
		return withMembers(first, {
			...Object.fromEntries(schema.members),
			anyOf: void 0,
			nullable: true
		});
	};
	const inCycle = ({ node }) => rejectedByLibrary(node, "Google's SDK throws an error for a response_schema that contains itself.", "Pass response_json_schema=Model.model_json_schema() instead.");
	return rewriteSchemas(inlineReferences(schemaOfType(type, type.node, context), inCycle), convert);
}
function fromFunction$3(callee, context) {
	const { interpreter, tools } = context;
	const { node } = callee;
	if (!isFunction(callee)) return void 0;
	noteHandler(callee, context);
	const convert = (parameters) => declaredParameters(parameters, node);
	const entry = (name) => withoutNone(node, {
		name,
		description: changeText(functionAttributeOf(callee, "__doc__", interpreter), cleanDocstring, interpreter),
		parameters: fromParameters(callee, convert, interpreter)
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "a tool", {});
	tools.define({
		library: ID$2,
		node,
		name: nameFor(callee, void 0, interpreter),
		format: _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_18__.t,
		entry,
		given: [callee],
		value
	});
	return value;
}
function readConfig(config, context) {
	const describe = (type) => type.kind === "object" ? void 0 : {
		library: ID$2,
		schema: () => responseSchema(type, context),
		strict: void 0,
		format: _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_18__.t,
		dialect: "openapi"
	};
	defineOutput(config, "response_schema", describe, context);
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.b)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(config, "tools"), {
		node: config.node,
		isServer: false
	}, context, (item) => fromFunction$3(item, context));
}
const generateContentConfig = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
	const config = {
		...namedArguments(args, ""),
		type: {
			library: ID$2,
			name: "GenerateContentConfig"
		}
	};
	context.interpreter.environment.made(config);
	readConfig(config, context);
	return config;
});
const REQUESTS = ["generate_content", "generate_content_stream"];
function models(context) {
	const send = (args) => {
		const config = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(args.keywords, "config");
		if (config?.kind === "object" && !config.type) readConfig(config, context);
		return context.interpreter.call((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node, "it is the answer of a model"), args);
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "models", Object.fromEntries(REQUESTS.map((name) => [name, send])));
}
function renameSdkKeywords({ objects, interpreter }) {
	const usesSdk = ({ node }) => interpreter.project.importsOf((0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.c)(node).path).some(({ module }) => module === "google" || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.t)(google, module));
	for (const object of objects) for (const key of ["type_", "format_"]) {
		const member = object.members.get(key);
		if (member?.value.kind === "scalar" && usesSdk(object) && object.members.delete(key)) object.members.set(schemaKey(key), member);
	}
}
const google = {
	id: ID$2,
	modules: [
		"google.genai",
		"google.generativeai",
		"google.ai.generativelanguage",
		"google.cloud.aiplatform",
		"vertexai"
	],
	exports: {
		...exportEach("FunctionDeclaration Tool", plainConstructor(ID$2)),
		Schema: plainConstructor(ID$2, schemaKey)("Schema"),
		Type: _openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.o,
		GenerateContentConfig: generateContentConfig
	},
	receiver: {
		methods: REQUESTS,
		assume: models
	},
	snippetNames: {
		...Object.fromEntries([
			"FunctionDeclaration",
			"Schema",
			"Type",
			"types"
		].map((name) => [name, {
			module: "google.genai",
			names: [name]
		}])),
		genai: {
			module: "google.genai",
			names: []
		}
	}
};
const ID$1 = "openai";
function strictSchemaOf(type, context) {
	return toStrictSchema(schemaOfType(type, type.node, context), false);
}
function request(format, address, context) {
	const route = (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.i)({ target: format.id }, address);
	const describe = (type) => type.kind === "object" ? void 0 : {
		library: ID$1,
		schema: () => strictSchemaOf(type, context),
		strict: true,
		format,
		route
	};
	const option = format === _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.n ? "response_format" : "text_format";
	const readTypes = (keywords) => defineOutput(keywords, option, describe, context);
	return clientMethod(route, readTypes, context);
}
const client = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
	const { node } = args;
	const address = context.origin.names.at(-1)?.includes("Azure") ? void 0 : argument(namedArguments(args, ""), "base_url");
	const api = (format) => {
		const send = request(format, address, context);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, format.id, {
			create: send,
			parse: send,
			stream: send
		});
	};
	const chat = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "chat", { completions: api(_openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.n) });
	const members = {
		chat,
		responses: api(_openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.t),
		beta: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "beta", { chat })
	};
	const made = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "OpenAI", {
		...members,
		with_options: () => made
	}, new _openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.t(address));
	return made;
});
const functionTool$1 = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
	const { interpreter } = context;
	const { node } = args;
	const options = namedArguments(args, "model");
	const type = argument(options, "model");
	if (!type) return void 0;
	const entry = (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
		type: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, "function"),
		function: withoutNone(node, {
			name,
			description: argument(options, "description") ?? functionAttributeOf(type, "__doc__", interpreter),
			parameters: interpreter.conditions.fork(type, (one) => strictSchemaOf(one, context)),
			strict: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, true)
		})
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "a tool", {});
	const name = nameFor(type, argument(options, "name"), interpreter);
	context.tools.define({
		library: ID$1,
		node,
		name,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.n,
		entry,
		given: [type],
		value
	});
	return value;
});
const openai = {
	id: ID$1,
	modules: [ID$1],
	exports: {
		...exportEach("OpenAI AsyncOpenAI AzureOpenAI AsyncAzureOpenAI", () => client),
		pydantic_function_tool: functionTool$1
	},
	receiver: {
		methods: ["parse"],
		assume(context) {
			const parse = (args) => {
				return request(args.keywords?.members.has("text_format") ? _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.t : _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.n, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), context)(args);
			};
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, ID$1, { parse: onlyWith(["response_format", "text_format"], parse, context) });
		}
	},
	snippetNames: {
		openai: {
			module: ID$1,
			names: []
		},
		pydantic_function_tool: {
			module: ID$1,
			names: ["pydantic_function_tool"]
		}
	}
};
const INJECTED = Symbol("injected");
function isMarker(value) {
	const type = value.kind === "object" && value.class || value;
	return (type.kind === "class" ? (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.f)(type) : [type]).some((one) => one.kind === "native" && one.data === INJECTED);
}
function isInjected({ type }) {
	return type !== void 0 && [splitAnnotated(type).type, ...splitAnnotated(type).metadata].some(isMarker);
}
function withoutTitles$1(value, parentKey = "") {
	if (value.kind !== "object") return value;
	return mapMembers(parentKey === "properties" ? value : withMembers(value, { title: void 0 }), withoutTitles$1);
}
function flatten(schema, context) {
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)("langchain-core", context).isAtLeast("0.3.0") === false) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(schema.node, "this version of LangChain uses Pydantic 1");
	return withoutTitles$1(withMembers(inlineReferences(schema, (rest) => rest), { description: void 0 }));
}
const LOST_OPTIONS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("alias validation_alias serialization_alias title examples discriminator deprecated json_schema_extra");
function schemaOfCopy(model, context) {
	const strip = (value) => {
		const options = fieldOptionsOf(value);
		return options ? fieldValue(withMembers(options, Object.fromEntries(LOST_OPTIONS.map((key) => [key, void 0])))) : value;
	};
	const fields = model.fields.filter((field) => !isInjected(field)).map((field) => {
		const { type, metadata } = splitAnnotated(field.type ?? typeValue(field.key, "Any"));
		const stripped = metadata.length > 0 ? typeValue(type.node, "Annotated", [type, ...metadata.map(strip)]) : type;
		return {
			...field,
			type: stripped,
			default: field.default && strip(field.default)
		};
	});
	return flatten(schemaOfFields({
		...modelWith("", model.node, fields),
		rest: model.rest
	}, context), context);
}
function modelOfParameters(parameters, docs, node) {
	const fieldOf = (parameter) => {
		const { name, key, takes, type = typeValue(key, "Any") } = parameter;
		const text = splitAnnotated(type).metadata.map((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) !== void 0 || one.node.kind === "template" ? one : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(fieldOptionsOf(one), "description")).find(Boolean);
		const field = {
			...parameter,
			description: docs?.of(name) ?? (text && {
				key: text.node,
				value: text
			})
		};
		const gathers = takes === "arguments" || takes === "keywords";
		if (!gathers && name !== "args" && name !== "kwargs") return field;
		const item = gathers ? type : typeValue(key, "Any");
		const all = takes === "arguments" || !gathers && name === "args" ? typeValue(key, "list", [item]) : typeValue(key, "dict", [typeValue(key, "str"), item]);
		return {
			...gathers ? field : {
				...parameter,
				name: `v__${name}`
			},
			type: all,
			default: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, null)
		};
	};
	return modelWith("", node, parameters.filter(({ name }) => name !== "run_manager" && name !== "callbacks").map(fieldOf));
}
function schemaOfArguments(given, context) {
	const { interpreter } = context;
	return interpreter.conditions.fork(given, (one) => {
		if (one.kind === "object") return flatten((0,_models_js__WEBPACK_IMPORTED_MODULE_7__.l)(one, interpreter, { distrustsEscaped: true }), context);
		const model = modelOf(one, interpreter);
		return model?.kind === "model" ? schemaOfCopy(model, context) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(one.node, model?.kind === "unknown" ? model : one);
	});
}
function schemaOfClass(type, context) {
	const model = modelOf(type, context.interpreter);
	if (model?.kind === "model") return flatten(schemaOfType(type, type.node, context), context);
	if (model?.kind === "typed-dict") return withMembers(typedDict(type, model, context, 0), { description: void 0 });
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(type.node, model?.kind === "unknown" ? model : type);
}
function typedDict(type, { fields, node, rest }, context, depth) {
	const docs = documentationOf(type, parseLikeLangChain, context.interpreter);
	const properties = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node),
		rest
	};
	const required = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(node, [], rest);
	for (const { name, key, place, type: given = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key), isOptional } of fields) {
		const { type: plain, metadata: [fallback, text] } = splitAnnotated(given);
		const description = docs.of(name) ?? text;
		const isRequired = !fallback || formOf(fallback)?.name === "Ellipsis";
		const isSimple = !isOptional && (isRequired || fallback.kind === "scalar");
		let schema = isSimple ? oldSchemaOf(plain, place, context, depth) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "LangChain converts it with Pydantic 1");
		const added = {
			...description && { description },
			...!isRequired && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(fallback) && { default: fallback }
		};
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "properties") && Object.keys(added).length > 0) schema = schemaAt(place, { allOf: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "LangChain converts it with Pydantic 1")]) });
		properties.members.set(name, {
			key,
			value: withMembers(schema, added)
		});
		if (!isSimple) required.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(place, schema);
		else if (isRequired) required.items.push((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(key, name));
	}
	return schemaAt(node, {
		description: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(docs.text) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "it is the docstring of dict") : docs.text,
		type: "object",
		properties,
		required: (required.rest ?? required.items[0]) && required
	});
}
function oldSchemaOf(given, place, context, depth) {
	const [type, another] = unionMembers(given).filter((one) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(one));
	const { name = "", args = [] } = formOf(type) ?? {};
	const model = type && modelOf(type, context.interpreter);
	if (type && !another && depth < 5) {
		if (model?.kind === "typed-dict") return typedDict(type, model, context, depth + 1);
		if ((0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("str int float bool Any").includes(name)) return schemaOfType(type, place, context);
		if (name === "Literal" && args.every((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) !== void 0)) return schemaAt(place, {
			enum: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.dt)(place, [...args]),
			type: "string"
		});
		if (name === "list" || name === "List") return schemaAt(place, {
			type: "array",
			items: args[0] ? oldSchemaOf(args[0], place, context, depth + 1) : schemaAt(place)
		});
	}
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(place, "LangChain converts it with Pydantic 1");
}
const FIELD_OPTIONS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)(`default default_factory alias alias_priority validation_alias serialization_alias title
  field_title_generator description examples exclude exclude_if discriminator deprecated json_schema_extra frozen
  validate_default repr init init_var kw_only pattern strict coerce_numbers_to_str gt ge lt le multiple_of allow_inf_nan
  max_digits decimal_places min_length max_length union_mode fail_fast min_items max_items allow_mutation include`);
function field(args, interpreter) {
	const options = namedArguments(args, "default", true);
	const extra = [...options.members].filter(([key]) => !FIELD_OPTIONS.includes(key));
	if (extra.length > 0 && !options.members.has("json_schema_extra")) options.members.set("json_schema_extra", {
		key: args.node,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(args.node, Object.fromEntries(extra))
	});
	if (options.members.has("field_title_generator")) options.members.set("title", {
		key: args.node,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node)
	});
	return fieldValue(options, interpreter);
}
const limits = (names) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args) => markerValue(args.node, {
	kind: "limits",
	options: namedArguments(args, names)
}));
const marker$1 = (kind) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ node, keywords }) => markerValue(node, keywords?.members.has("json_schema_input_type") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : { kind }));
const annotated = (node, type, added) => typeValue(node, "Annotated", [type, markerValue(node, added)]);
const constrainedType = (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args) => annotated(args.node, typeValue(args.node, name, args.values), {
	kind: "limits",
	options: namedArguments(args, "")
}));
const boundedType = (name) => ({ node }) => {
	const bound = `${/^(Positive|NonNegative)/.test(name) ? "g" : "l"}${name.startsWith("Non") ? "e" : "t"}`;
	return annotated(node, typeValue(node, name.endsWith("Int") ? "int" : "float"), {
		kind: "limits",
		options: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, { [bound]: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, 0) })
	});
};
function jsonSchema(type, args, context) {
	const options = namedArguments(args, "by_alias ref_template");
	const [mode, byAlias] = [argument(options, "mode"), argument(options, "by_alias")];
	const hasOthers = options.rest ?? [...options.members.keys()].some((key) => key !== "mode" && key !== "by_alias");
	if (!type || hasOthers || mode && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(mode) === void 0 || byAlias && byAlias.kind !== "scalar") return void 0;
	const schema = schemaOfType(type, args.node, {
		...context,
		node: args.node
	}, {
		isOutput: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(mode) === "serialization",
		ignoresAliases: byAlias?.kind === "scalar" && !byAlias.value
	});
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._)(schema, context.interpreter);
}
function modelMethods(node, name, context) {
	const schema = ({ self, ...args }) => jsonSchema(self?.kind === "object" ? self.class : self, args, context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, name, {
		model_json_schema: schema,
		schema,
		model_rebuild: (args) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(args.node, null)
	});
}
function modelBase(name, context, made) {
	const { node, interpreter } = context;
	const methods = modelMethods(node, name, context);
	return {
		...methods,
		call(args) {
			const { self, keywords } = args;
			if (self?.kind !== "object" || !self.class) return void 0;
			if (keywords) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.z)(self, {
				...keywords,
				rest: void 0
			}, interpreter);
			setFields(self, declaredFields(ancestryOf(self.class)).values(), {
				...args,
				values: []
			}, interpreter);
			made?.(self);
			return methods;
		}
	};
}
function createModel(args, context) {
	const { node } = args;
	const options = namedArguments(args, "__model_name", true);
	const [name, base] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(argument(options, "__model_name")), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "__base__")];
	const inherited = !base || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(base) || base.kind === "native" && base.name === "BaseModel" ? modelWith("", node, []) : modelOf(base, context.interpreter);
	if (name === void 0 || inherited?.kind !== "model") return void 0;
	const fields = new Map(inherited.fields.map((one) => [one.name, one]));
	let rest = options.rest ?? inherited.rest;
	for (const [key, member] of options.members) {
		if (key.startsWith("_")) continue;
		if (member.value.kind === "choice") rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(member.key, member.value);
		const [type, fallback] = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(member.value) ?? [member.value];
		if (member.value.kind !== "choice") fields.set(key, {
			name: key,
			key: member.key,
			place: member.value.node,
			type,
			default: member.value.kind === "unknown" ? void 0 : fallback
		});
	}
	const settings = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "__config__");
	const config = settings?.kind === "object" ? withMembers(inherited.config, Object.fromEntries(settings.members)) : inherited.config;
	const type = modelMethods(node, name, context);
	type.attributes = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
		__name__: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, name),
		__doc__: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "__doc__") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null)
	});
	createdModels.set(type, {
		...modelWith(name, node, [...fields.values()]),
		rest,
		config,
		docstring: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "__doc__")
	});
	return type;
}
const changesSchema = (part, applies = () => true) => decorator((method, options) => applies(options) && schemaChanges.set(method.node, part));
const caseChange = (change) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [name], node }) => {
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name);
	return text !== void 0 && /^[a-z]+(_[a-z]+)*$/.test(text) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, change(text)) : void 0;
});
const toPascal = (name) => titleCase(name).replaceAll("_", "");
const EXPORTS = {
	BaseModel: (context) => modelBase("BaseModel", context),
	RootModel: (context) => typeValue(context.node, "RootModel", [], { get: modelMethods(context.node, "RootModel", context).get }),
	Field: ({ node, interpreter }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "Field", (args) => field(args, interpreter), true),
	ConfigDict: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ keywords, node }, { interpreter }) => keywords ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.k)(node, interpreter)),
	TypeAdapter: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [type], node }, context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "TypeAdapter", { json_schema: (args) => jsonSchema(type, args, context) })),
	create_model: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(createModel),
	dataclass,
	AliasChoices: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [first] }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(first) === void 0 ? void 0 : first),
	to_pascal: caseChange(toPascal),
	to_camel: caseChange((name) => name.charAt(0) + toPascal(name).slice(1)),
	...exportEach("validate_call model_validator validator root_validator", () => decorator()),
	field_validator: changesSchema("input", (options) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "mode")) === "plain" || options.members.has("json_schema_input_type")),
	...exportEach("computed_field field_serializer model_serializer", () => changesSchema("output")),
	...exportEach("BeforeValidator AfterValidator WrapValidator", () => marker$1("validator")),
	...exportEach("Strict AllowInfNan FailFast Tag", () => marker$1("nothing")),
	StringConstraints: limits(""),
	WithJsonSchema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [schema], keywords, node }) => schema?.kind === "object" && !keywords ? markerValue(node, {
		kind: "schema",
		schema
	}) : void 0),
	SkipJsonSchema: ({ node }) => ({
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(node, "SkipJsonSchema", (args) => markerValue(args.node, { kind: "skip" })),
		index: (type, place) => annotated(place, type, { kind: "skip" })
	}),
	SkipValidation: ({ node }) => ({
		...markerValue(node, { kind: "nothing" }),
		index: (type) => type
	}),
	...exportEach("conint confloat constr conlist conset", (name) => constrainedType(name.slice(3))),
	...exportEach("StrictStr StrictInt StrictFloat StrictBool FiniteFloat", (name) => ({ node }) => typeValue(node, name.slice(6).toLowerCase())),
	...exportEach("PositiveInt NegativeInt NonNegativeInt NonPositiveInt PositiveFloat NegativeFloat NonNegativeFloat NonPositiveFloat", boundedType)
};
const pydantic = {
	id: "pydantic",
	modules: ["pydantic"],
	exports: Object.fromEntries(Object.entries(EXPORTS).map(([name, make]) => [name, (context) => [context.origin.module, ...context.origin.names].join(".").startsWith("pydantic.v1") ? void 0 : make(context)])),
	snippetNames: Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("BaseModel Field").map((name) => [name, {
		module: "pydantic",
		names: [name]
	}]))
};
const fastapiMarker = (context) => {
	const call = (args) => {
		const options = namedArguments(args, "default", true);
		const hasAlias = options.members.has("alias") && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)("fastapi", context).isAtLeast("0.124.4");
		const isKnown = hasAlias !== void 0 && [...options.members.keys()].every((key) => FIELD_OPTIONS.includes(key));
		if (!hasAlias) options.members.delete("alias");
		const given = options.members.get("default");
		if (given && formOf(given.value)?.name !== "Ellipsis") options.members.set("default", {
			...given,
			value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(given.key, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_14__.n)("FastAPI"))
		});
		if (!isKnown) options.rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node, "tooldef does not know how this version of FastAPI converts it");
		return fieldValue(options, context.interpreter);
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(context.node, "Field", call, true);
};
const fastapi = {
	id: "fastapi",
	modules: ["fastapi"],
	exports: exportEach("Query Path Header Cookie Body Form", () => fastapiMarker)
};
const annotatedTypes = {
	id: "annotated-types",
	modules: ["annotated_types"],
	exports: {
		...exportEach("Gt Ge Lt Le", (name) => limits(name.toLowerCase())),
		Interval: limits(""),
		MultipleOf: limits("multiple_of"),
		MinLen: limits("min_length"),
		MaxLen: limits("max_length"),
		Len: limits("min_length max_length")
	}
};
const pydanticSettings = {
	id: "pydantic-settings",
	modules: ["pydantic_settings"],
	exports: { BaseSettings: (context) => modelBase("BaseSettings", context, (instance) => {
		for (const [name, { key }] of instance.members) (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.H)(instance, name, {
			key,
			value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key, "it is a setting")
		}, context.interpreter);
	}) }
};
function frameworkOf(context) {
	return (0,_effect2_js__WEBPACK_IMPORTED_MODULE_19__.r)((name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(name, context));
}
function define$2({ name, description, schema }, node, given, context, instance) {
	const value = instance ?? toolObject(node, {
		name: () => name,
		description
	}, context);
	const changed = (key) => value.kind === "native" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(value.attributes, key) : void 0;
	const entry = (known) => {
		const replaced = changed("args_schema");
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
			name: known,
			description: changed("description") ?? description(),
			inputSchema: replaced ? schemaOfArguments(replaced, context) : schema()
		});
	};
	context.tools.define({
		library: _effect2_js__WEBPACK_IMPORTED_MODULE_19__.t,
		node,
		name,
		entry,
		given,
		value,
		route: { framework: frameworkOf(context) }
	});
	return value;
}
const oneString = (node) => () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.B)({
	properties: { __arg1: {
		title: "__arg1",
		type: "string"
	} },
	required: ["__arg1"],
	type: "object"
}, node);
const isConfig = ({ type }) => /^lang\w+\.(?:\w+\.)*RunnableConfig$/.test(importedName(type) ?? "");
function docstringError(callee, parameters, isExact, context) {
	const { interpreter } = context;
	const typed = parameters.filter(({ type }) => type).map(({ name }) => name);
	const { text } = documentationOf(callee, parseLikeLangChain, interpreter);
	if (text.kind === "unknown") return void 0;
	const docstring = docstringText(callee, interpreter) ?? "";
	const extra = [...parseLikeLangChain(docstring, (0,_effect2_js__WEBPACK_IMPORTED_MODULE_19__.i)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(_effect2_js__WEBPACK_IMPORTED_MODULE_19__.t, context))).parameters.keys()].find((name) => name !== "return" && !typed.includes(name));
	if (extra !== void 0) return rejectedByLibrary(text.node, `LangChain throws an error for "${extra}" under "Args:", which is not a parameter with a type annotation.`, "Make the names match. In older versions, a line that continues a description must not contain a colon.");
	const needsSection = typed.some((name) => ![
		"run_manager",
		"callbacks",
		"runtime"
	].includes(name));
	return isExact && ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(text) || needsSection && !docstring.includes("\n\nArgs:")) ? rejectedByLibrary(text.node, "LangChain throws an error for parse_docstring=True without a docstring in Google style.", "Write a summary, an empty line and an \"Args:\" section.") : void 0;
}
function schemaOfFunction(callee, parses, isExact, context) {
	const { interpreter } = context;
	if (typeof parses !== "boolean") return parses;
	const convert = (parameters) => {
		const docs = parses ? documentationOf(callee, parseLikeLangChain, interpreter) : void 0;
		const config = parameters.find(isConfig);
		const node = callee.kind === "function" && callee.node.name || callee.node;
		return (parses ? docstringError(callee, parameters, isExact, context) : void 0) ?? schemaOfCopy(modelOfParameters(parameters.filter((one) => one !== config), docs, node), context);
	};
	return callee.kind === "class" ? schemaOfConstructor(callee, context) : fromParameters(callee, convert, interpreter);
}
function schemaOfConstructor(type, context) {
	const model = modelOf(type, context.interpreter);
	if (model?.kind !== "model") return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(type.node, model?.kind === "unknown" ? model : void 0);
	const fields = model.fields.map((field) => {
		const options = fieldOptionsOf(field.default);
		if (!options) return field;
		const isPlain = [...options.members.keys()].every((key) => key === "default" || key === "description");
		return {
			...field,
			default: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "default"),
			type: isPlain ? field.type : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(field.place)
		};
	});
	return schemaOfCopy({
		...model,
		fields
	}, context);
}
function fromFunction$2(callee, options, node, context, isExactByDefault = true) {
	const { interpreter } = context;
	noteHandler(callee, context);
	const name = nameFor(callee, argument(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "name_or_callable"), interpreter);
	const [given, parses] = [argument(options, "args_schema"), flagOf(options, "parse_docstring", false)];
	if (!given && flagOf(options, "infer_schema", true) === false) {
		const description = () => changeText(name, (text) => `${text} tool`, interpreter);
		return define$2({
			name,
			description,
			schema: oneString(node)
		}, node, [callee], context);
	}
	const written = () => {
		if (typeof parses !== "boolean") return parses;
		const ofSchema = () => {
			if (given) return given.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(given, "description") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null) : functionAttributeOf(given, "__doc__", interpreter);
			if (parses) return documentationOf(callee, parseLikeLangChain, interpreter).text;
			return callee.kind === "class" || callee.kind === "function" && callee.owner?.bases.length ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "it is the docstring of a base class") : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, null);
		};
		return changeText(textOr(parses ? void 0 : functionAttributeOf(callee, "__doc__", interpreter), ofSchema, interpreter), dedent, interpreter);
	};
	const description = () => changeText(argument(options, "description") ?? written(), (text) => text.trim(), interpreter);
	const schema = () => {
		const isExact = flagOf(options, "error_on_invalid_docstring", isExactByDefault) === true;
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(description())) return rejectedByLibrary(name.node, "LangChain throws an error for a tool without a docstring or a description.", "Give the function a docstring.");
		return given ? schemaOfArguments(given, context) : schemaOfFunction(callee, parses, isExact, context);
	};
	const known = () => textOr(description(), () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node), interpreter);
	const place = callee.kind === "class" ? callee.node : node;
	return define$2({
		name,
		description: known,
		schema
	}, place, [callee, given], context);
}
function fromOther(given, context) {
	const { interpreter } = context;
	const kind = modelOf(given, interpreter)?.kind;
	if (!isFunction(given) && kind === void 0) return void 0;
	noteHandler(given, context);
	const schema = () => kind ? schemaOfClass(given, context) : schemaOfFunction(given, true, false, context);
	const description = () => {
		const { text } = documentationOf(given, kind === "model" ? (all) => ({
			text: all,
			parameters: new Map()
		}) : parseLikeLangChain, interpreter);
		return textOr(text, kind === "typed-dict" ? () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(given.node, "it is the docstring of dict") : emptyText(given.node), interpreter);
	};
	const model = modelOf(given, interpreter);
	return define$2({
		name: nameFor(given, model?.kind === "model" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(model.config, "title") : void 0, interpreter),
		description,
		schema
	}, given.node, [given], context);
}
function fieldOf$1(instance, key) {
	const own = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(instance, key);
	const value = own !== void 0 && !(own.kind === "unknown" && own.isArgument) ? own : ancestryOf(instance.class).map(({ attributes }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(attributes, key)).find(Boolean);
	const options = fieldOptionsOf(value);
	return options ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "default") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(options.node) : value ?? own;
}
function fromInstance(instance, context) {
	const { interpreter } = context;
	const { node } = instance.class;
	const name = fieldOf$1(instance, "name");
	const schema = () => {
		const given = fieldOf$1(instance, "args_schema");
		if (given && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(given)) return schemaOfArguments(given, context);
		return ancestryOf(instance.class).some(({ attributes }) => [
			"args",
			"tool_call_schema",
			"get_input_schema"
		].some((key) => attributes.members.has(key))) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "the class changes its own schema") : schemaOfFunction(interpreter.get(instance, "_run", node), false, false, context);
	};
	const description = () => fieldOf$1(instance, "description") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	if (name) define$2({
		name,
		description,
		schema
	}, node, [instance, fieldOf$1(instance, "args_schema")], context, instance);
}
function fromFields(options, node, context) {
	const given = argument(options, "args_schema");
	const name = argument(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	const description = () => argument(options, "description") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, "");
	return define$2({
		name,
		description,
		schema: given ? () => schemaOfArguments(given, context) : oneString(node)
	}, node, [given], context);
}
function toolClass(name) {
	return (context) => {
		const { interpreter, tools } = context;
		const used = new Set();
		const base = modelBase(name, context, (instance) => {
			used.add(instance.class);
			fromInstance(instance, context);
		});
		const subclass = (type) => {
			const { node } = type;
			for (const each of type.bases) used.add(each);
			const rest = {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "no code that creates an instance of this class was found"),
				isArgument: true
			};
			if (type.attributes.members.has("name")) tools.defer(() => used.has(type) || interpreter.call(type, {
				node,
				values: [],
				rest
			}));
		};
		const structured = (args) => {
			const options = namedArguments(args, "func coroutine name description return_direct args_schema");
			return fromFunction$2((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "func") ?? argument(options, "coroutine") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), options, args.node, context, false);
		};
		const simple = (args) => fromFields(namedArguments(args, "func name description return_direct args_schema"), args.node, context);
		return {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, name, { from_function: name === "Tool" ? simple : structured }),
			subclass,
			call: (args) => args.self?.kind === "object" && args.self.class ? base.call?.(args) : fromFields(namedArguments(args, "name func description"), args.node, context)
		};
	};
}
const tool = (context) => {
	const decorate = toolDecorator("name runnable", (callee, options, node) => fromFunction$2(callee, options, node, context));
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(context.node, "tool", (args) => {
		const [name, callee] = args.values;
		return callee && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) !== void 0 ? fromFunction$2(callee, withMembers(namedArguments(args, ""), { name }), args.node, context) : decorate(args);
	});
};
function sendTools(list, route, node, define, context) {
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.b)(list, {
		node,
		isServer: false,
		route
	}, context, define);
	context.tools.send(list, {
		...route,
		framework: frameworkOf(context)
	});
}
function withStrict(route, options) {
	const strict = flagOf(options, "strict", false);
	if (typeof strict !== "boolean") return (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.o)(route, { isGuess: true });
	return strict ? (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.o)(route, { strict }) : route;
}
function model(node, route, context) {
	const bind = (names) => (args) => {
		const options = namedArguments(args, names);
		const bound = withStrict(route, options);
		sendTools((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "tools"), bound, args.node, (item) => fromOther(item, context), context);
		return model(args.node, bound, context);
	};
	const same = () => made;
	const made = (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.n)(node, route, context, {
		bind_tools: bind("tools"),
		bind: bind(""),
		with_config: same,
		with_retry: same,
		with_structured_output(args) {
			defineStructuredOutput(namedArguments(args, "schema"), "schema", route, context);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node, "it is a runnable");
		}
	});
	return made;
}
function defineStructuredOutput(options, option, route, context) {
	const given = argument(options, "method");
	const method = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(given);
	if (method === "json_mode") return;
	const isDefault = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)("langchain-openai", context).isAtLeast("0.3.0");
	const sent = withStrict(given ? method ? route : (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.o)(route, { isGuess: true }) : route, options);
	const isNative = ({ adapter, model: name = "" }) => adapter === "langchain_openai" && (method ? method === "json_schema" : isDefault !== false) && !/^gpt-(3|4-|4$)/.test(name);
	const all = sent.providers ?? [];
	const nativeFor = (type) => isPydanticModel(type) ? all.filter(isNative) : [];
	const asFormat = (type) => {
		const isGuess = !method && isDefault === void 0 || void 0;
		const providers = nativeFor(type).map((one) => ({
			target: one.target,
			isGuess: one.isGuess ?? isGuess
		}));
		if (providers.length === 0) return void 0;
		const hasUnknownProvider = providers.some((one) => one.isGuess);
		return {
			library: _effect2_js__WEBPACK_IMPORTED_MODULE_19__.t,
			schema: () => strictSchemaOf(type, context),
			strict: true,
			format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.n,
			route: {
				providers,
				hasUnknownProvider
			}
		};
	};
	const asTool = (type) => {
		const providers = all.filter((one) => !nativeFor(type).includes(one));
		if (!(type.kind !== "object" || type.members.has("properties")) || providers.length === 0 && all.length > 0) return void 0;
		const schema = () => type.kind === "object" ? schemaOfArguments(type, context) : schemaOfClass(type, context);
		return {
			library: _effect2_js__WEBPACK_IMPORTED_MODULE_19__.t,
			schema,
			strict: void 0,
			route: {
				...sent,
				framework: frameworkOf(context),
				providers
			}
		};
	};
	for (const describe of [asFormat, asTool]) defineOutput(options, option, describe, context);
}
function routeWith(provider, options, context) {
	const isOpenAi = provider.target === "openai-chat";
	const address = [
		"base_url",
		"openai_api_base",
		"anthropic_api_url"
	].map((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, key)).find(Boolean);
	const usesResponses = isOpenAi && ((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.w)(options, "use_responses_api") ?? options.members.has("reasoning"));
	const details = {
		...provider,
		framework: frameworkOf(context),
		adapter: isOpenAi ? _effect2_js__WEBPACK_IMPORTED_MODULE_19__.n : void 0,
		target: usesResponses ? "openai-responses" : provider.target
	};
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.i)(details, isOpenAi || provider.target === "anthropic" ? address ?? options.rest : void 0);
}
function chatModel(target) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
		const options = namedArguments(args, "");
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "model") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "model_name"));
		return model(args.node, routeWith({
			target,
			model: name
		}, options, context), context);
	});
}
const PROVIDERS = [
	[/^(?:azure_openai:|(?=gpt-|o[13]|chatgpt))/, "openai:"],
	[/^(?=claude)/, "anthropic:"],
	[/^(?:google_vertexai:|(?=gemini))/, "google:"]
];
function routeOf$2(given, options, context, prefix = "") {
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.r)(given, (name) => {
		const full = PROVIDERS.reduce((text, [start, provider]) => text.replace(start, provider), prefix + name);
		const named = /^\w+:/.test(full) ? (0,_addresses_js__WEBPACK_IMPORTED_MODULE_20__.t)(full, {}, "openai-chat") : void 0;
		return (0,_route_js__WEBPACK_IMPORTED_MODULE_21__.r)(named?.providers?.map((provider) => routeWith(provider, options, context)) ?? []);
	});
}
const initChatModel = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
	const options = namedArguments(args, "model");
	const provider = argument(options, "model_provider");
	const isKnown = !options.members.has("configurable_fields") && (!provider || (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(provider) !== void 0);
	const name = argument(options, "model");
	const route = routeOf$2(provider && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(name) === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(args.node, "?") : name, options, context, provider ? `${(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(provider)}:` : "");
	return model(args.node, isKnown ? route : _models_js__WEBPACK_IMPORTED_MODULE_7__.t, context);
});
var Strategy = class {
	name;
	options;
	constructor(name, options) {
		this.name = name;
		this.options = options;
	}
};
function withResponseFormat(options, route, context) {
	const member = options.members.get("response_format");
	if (!member) return route;
	const { key, value } = member;
	const strategy = value.kind === "native" && value.data instanceof Strategy ? value.data : void 0;
	const sent = (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.o)(route, strategy?.name === "ToolStrategy" ? {} : { isGuess: true });
	for (const type of unionMembers(strategy ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(strategy.options, "schema") ?? value : value)) {
		const schema = () => isPydanticModel(type) ? schemaOfClass(type, context) : schemaOfType(type, key, context);
		const definition = {
			library: _effect2_js__WEBPACK_IMPORTED_MODULE_19__.t,
			schema,
			strict: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.w)(strategy?.options, "strict"),
			route: {
				...sent,
				framework: frameworkOf(context)
			}
		};
		defineOutput((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(key, { type: {
			key,
			value: type
		} }), "type", () => type.kind === "object" ? void 0 : definition, context);
	}
	return strategy?.name === "ToolStrategy" ? route : (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.o)(sent, { strict: true });
}
function agent$2(names) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
		const { node } = args;
		const options = namedArguments(args, names);
		const isGraph = context.origin.module.startsWith("langgraph");
		let route = withStrict(routeOf$2(argument(options, "model") ?? argument(options, "llm"), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node), context), {
			...options,
			rest: void 0
		});
		if (options.members.has("middleware")) route = {
			...route,
			hasUnknownProvider: true
		};
		if (isGraph) {
			const format = options.members.get("response_format");
			const type = format && {
				...format,
				value: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(format.value)?.[1] ?? format.value
			};
			defineStructuredOutput((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, { type }), "type", route, context);
		} else route = withResponseFormat(options, route, context);
		const given = argument(options, "tools");
		const list = given?.kind === "native" && given.data instanceof ToolNode ? given.data.tools : given;
		const define = (item) => isFunction(item) ? fromFunction$2(item, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(item.node), item.node, context) : void 0;
		sendTools(list, route, node, define, context);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node, "it is an agent");
	});
}
var ToolNode = class {
	tools;
	constructor(tools) {
		this.tools = tools;
	}
};
const marker = ({ node }) => {
	const made = {
		kind: "native",
		node,
		name: "InjectedToolArg",
		data: INJECTED,
		call: () => made,
		index: () => made
	};
	return made;
};
const MODELS$1 = {
	ChatOpenAI: "openai-chat",
	AzureChatOpenAI: "openai-chat",
	ChatAnthropic: "anthropic",
	ChatGoogleGenerativeAI: "gemini-declarations",
	ChatVertexAI: "gemini-declarations",
	ChatBedrockConverse: "bedrock",
	ChatDeepSeek: "deepseek",
	ChatGroq: "groq",
	ChatOllama: "ollama",
	ChatXAI: "xai"
};
const langchain = {
	id: _effect2_js__WEBPACK_IMPORTED_MODULE_19__.t,
	modules: [...(0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("langchain langgraph langgraph_supervisor deepagents"), ...(0,_text2_js__WEBPACK_IMPORTED_MODULE_8__.u)("core classic community openai anthropic google_genai google_vertexai aws deepseek groq ollama xai").map((name) => `langchain_${name}`)],
	exports: {
		tool,
		...exportEach("BaseTool StructuredTool Tool", toolClass),
		...exportEach("InjectedToolArg InjectedToolCallId InjectedState InjectedStore ToolRuntime", () => marker),
		...Object.fromEntries(Object.entries(MODELS$1).map(([name, target]) => [name, chatModel(target)])),
		init_chat_model: initChatModel,
		create_agent: agent$2("model tools"),
		create_react_agent: (context) => context.origin.module.startsWith("langgraph") ? agent$2("model tools")(context) : void 0,
		...exportEach("create_deep_agent create_supervisor", () => agent$2("")),
		...exportEach("create_tool_calling_agent create_openai_tools_agent create_openai_functions_agent", () => agent$2("llm tools")),
		...exportEach("ToolStrategy ProviderStrategy", (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(args.node, name, {}, new Strategy(name, namedArguments(args, "schema"))))),
		ToolNode: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(args.node, "ToolNode", {}, new ToolNode(argument(namedArguments(args, "tools"), "tools")))),
		...exportEach("convert_to_openai_tool convert_to_openai_function", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ values: [given] }, context) => given && context.tools.byValue.has(given) ? given : given && fromOther(given, context)))
	},
	receiver: {
		methods: ["bind_tools", "with_structured_output"],
		assume: (context) => model(context.node, _models_js__WEBPACK_IMPORTED_MODULE_7__.t, context)
	}
};
const ID = "openai-agents";
const BY_VERSION = (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_14__.n)(ID);
const CONTEXT$1 = /^agents\.(?:\w+\.)*(?:RunContextWrapper|ToolContext)$/;
function hasChanged(lastWithout, firstWith, context) {
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID, context);
	return version.isAtLeast(firstWith) === true || version.allows(`>${lastWithout}`) && void 0;
}
const fallbackRouteOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.i)(() => ({}));
function noteRoute(route, { tools }) {
	if (route.hasUnknownProvider ?? route.providers?.some(({ target }) => !target.startsWith("openai"))) Object.assign(fallbackRouteOf(tools), _models_js__WEBPACK_IMPORTED_MODULE_7__.t);
	return route;
}
function useOtherDefault(args, context) {
	noteRoute(_models_js__WEBPACK_IMPORTED_MODULE_7__.t, context);
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.n)(args, context);
}
function define$1({ name, description, schema, strict }, node, given, context) {
	const { interpreter, tools } = context;
	const value = toolObject(node, {
		name: () => name,
		description,
		params_json_schema: () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__._)(schema(), interpreter),
		strict_json_schema: () => typeof strict === "boolean" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, strict) : strict
	}, context);
	const now = (key) => interpreter.get(value, key, node);
	const entry = (known) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(node, {
		type: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(node, "function"),
		name: known,
		description: now("description"),
		parameters: now("params_json_schema"),
		strict: now("strict_json_schema")
	});
	const route = fallbackRouteOf(tools);
	tools.define({
		library: ID,
		node,
		name,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.t,
		entry,
		given,
		value,
		route
	});
	return value;
}
function inMode(schema, strict) {
	if (typeof strict !== "boolean") return strict;
	return strict ? toStrictSchema(schema, true) : schema;
}
function isContext({ type }) {
	const plain = type && splitAnnotated(type).type;
	const form = formOf(plain);
	return CONTEXT$1.test(importedName(form?.name === "Generic" ? form.args[0] : plain) ?? "");
}
function fieldOf(parameter, docs, keepsFields, keepsTexts) {
	const { name, key, takes } = parameter;
	const { type, metadata } = splitAnnotated(parameter.type ?? typeValue(key, "Any"));
	const text = metadata.find((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(one) !== void 0 || one.node.kind === "template");
	const description = docs?.of(name) ?? (text && {
		key: text.node,
		value: keepsTexts ? text : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(text.node, BY_VERSION)
	});
	if (takes === "arguments" || takes === "keywords") {
		const all = takes === "arguments" ? typeValue(key, "list", [type]) : typeValue(key, "dict", [typeValue(key, "str"), type]);
		const isCollection = formOf(type)?.name.toLowerCase() === (takes === "arguments" ? "tuple" : "dict");
		const optional = fieldValue((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(key, { default_factory: all }));
		return {
			...parameter,
			type: isCollection ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(key) : all,
			default: optional,
			description
		};
	}
	const field = metadata.find((one) => fieldOptionsOf(one) ?? (one.kind === "unknown" && one.node.kind === "call"));
	const isReplaced = field && keepsFields && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(fieldOptionsOf(parameter.default), "description");
	return {
		...parameter,
		type: field && keepsFields ? typeValue(type.node, "Annotated", [type, field]) : type,
		description: isReplaced ? void 0 : description
	};
}
function parametersOf$1(callee, name, docs, context) {
	const { interpreter } = context;
	const convert = (all) => {
		const misplaced = all.slice(1).find(isContext);
		if (misplaced) return rejectedByLibrary(misplaced.key, "OpenAI Agents throws an error for a context that is not the first parameter.", `Move ${misplaced.name} to the front.`);
		const make = (keepsFields) => {
			const fields = all.filter((one) => !isContext(one)).map((one) => fieldOf(one, docs, keepsFields, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID, context).isAtLeast("0.6.5")));
			const title = changeText(name, (text) => `${text}_args`, interpreter);
			return withMembers(schemaOfFields(modelWith("", name.node, fields), context), { title });
		};
		const isAnnotated = all.some(({ type }) => type && splitAnnotated(type).metadata.length > 0);
		return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.c)(!isAnnotated || hasChanged("0.6.5", "0.10.5", context), make, ID, interpreter);
	};
	return fromParameters(callee, convert, interpreter);
}
const CROWDED_SECTION = /(?<=\S[ \t]*\n)(?=(?:args|arguments|params|parameters):[ \t]*\n[ \t])/gi;
function fromFunction$1(callee, options, node, context) {
	const { interpreter } = context;
	noteHandler(callee, context);
	const name = nameFor(callee, argument(options, "name_override"), interpreter);
	const strict = flagOf(options, "strict_mode", true);
	const style = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(argument(options, "docstring_style"));
	const withDocstring = (use) => {
		const isUsed = flagOf(options, "use_docstring_info", true);
		if (isUsed !== true) return isUsed === false ? use(void 0) : isUsed;
		const make = (addsLine) => {
			const parse = (text) => parseDocstring(cleanDocstring(addsLine ? text.replace(CROWDED_SECTION, "\n") : text), style ?? detectStyle(text));
			return use(documentationOf(callee, parse, interpreter));
		};
		const isCrowded = docstringText(callee, interpreter)?.match(CROWDED_SECTION);
		return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.c)(isCrowded ? hasChanged("0.10.5", "0.22.0", context) : false, make, ID, interpreter);
	};
	const written = () => withDocstring((docs) => textOr(docs?.text, emptyText(node), interpreter));
	const description = () => textOr(argument(options, "description_override"), written, interpreter);
	const schema = () => inMode(withDocstring((docs) => parametersOf$1(callee, name, docs, context)), strict);
	return define$1({
		name,
		description,
		schema,
		strict
	}, node, [callee], context);
}
function fromSchema$1(args, context) {
	const { node } = args;
	const options = namedArguments(args, "name description params_json_schema on_invoke_tool strict_json_schema");
	const part = (key) => argument(options, key) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	const strict = flagOf(options, "strict_json_schema", true);
	const schema = () => {
		const given = (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.l)(part("params_json_schema"), context.interpreter, { distrustsEscaped: true });
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(ID, context).isAtLeast("0.2.0") === false) return given;
		return inMode(strict === true && given.kind === "object" && given.members.size === 0 && !given.rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.B)({
			type: "object",
			properties: {}
		}, node) : given, strict);
	};
	return define$1({
		name: part("name"),
		description: () => part("description"),
		schema,
		strict
	}, node, [part("params_json_schema")], context);
}
function agentAsTool(agentName, args, context) {
	const { interpreter } = context;
	const { node } = args;
	const options = namedArguments(args, "tool_name tool_description");
	const usualName = () => changeText(agentName, (text) => text.replace(/\W/gu, "_").toLowerCase(), interpreter);
	const schema = () => {
		const type = argument(options, "parameters");
		if (type) return inMode(schemaOfType(type, type.node, context), true);
		const input = inMode(schemaInObject(typeValue(node, "str"), "input", node, context), true);
		const make = (hasModel) => hasModel ? withMembers(input, {
			title: "AgentAsToolInput",
			description: "Default input schema for agent-as-tool calls."
		}) : withMembers(input, { title: changeText(name, (text) => `${text}_args`, interpreter) });
		return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.c)(hasChanged("0.6.5", "0.10.5", context), make, ID, interpreter);
	};
	const name = textOr(argument(options, "tool_name"), usualName, interpreter);
	const description = () => textOr(argument(options, "tool_description"), emptyText(node), interpreter);
	return define$1({
		name,
		description,
		schema,
		strict: true
	}, node, [], context);
}
var Output = class {
	type;
	strict;
	constructor(type, strict) {
		this.type = type;
		this.strict = strict;
	}
};
function defineOutputType(options, route, context) {
	const describe = (given, node) => {
		const { type, strict } = given.kind === "native" && given.data instanceof Output ? given.data : new Output(given, true);
		if (type.kind === "object" || type.kind === "unknown" || formOf(type)?.name === "str") return void 0;
		const schema = () => {
			const kind = modelOf(type, context.interpreter)?.kind;
			return inMode(kind !== void 0 && kind !== "dataclass" || type.kind === "native" && type.identity === "dict" ? schemaOfType(type, node, context) : schemaInObject(type, "response", node, context), strict);
		};
		return {
			library: ID,
			schema,
			strict: strict === true,
			format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_16__.t,
			route
		};
	};
	defineOutput(options, "output_type", describe, context);
}
function routeOf$1(model, context) {
	const usual = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.r)(context.tools);
	const byName = (name) => /^(?!openai\/).*\//.test(name) ? void 0 : usual;
	return model ? noteRoute((0,_models_js__WEBPACK_IMPORTED_MODULE_7__.r)(model, byName), context) : usual;
}
function agent$1(options, node, context) {
	const route = context.origin.names.at(-1) === "RealtimeAgent" ? _models_js__WEBPACK_IMPORTED_MODULE_7__.t : routeOf$1(argument(options, "model"), context);
	const group = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.b)(argument(options, "tools"), {
		node,
		isServer: false,
		route
	}, context);
	for (const tool of group?.tools ?? []) tool.route = void 0;
	defineOutputType(options, route, context);
	const name = argument(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Agent", {
		name,
		as_tool: (args) => agentAsTool(name, args, context),
		clone: (args) => agent$1(withMembers(options, Object.fromEntries(namedArguments(args, "").members)), args.node, context)
	});
}
function modelWithClient(target) {
	const make = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.i)(target, (args) => argument(namedArguments(args, "model openai_client"), "openai_client"));
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
		const model = context.interpreter.call(make(context) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), args);
		noteRoute((0,_models_js__WEBPACK_IMPORTED_MODULE_7__.r)(model), context);
		return model;
	});
}
function runConfig(args, context) {
	const options = namedArguments(args, "model model_provider");
	const { hasUnknownProvider, providers = [] } = routeOf$1(argument(options, "model"), context);
	return !hasUnknownProvider && providers.every(({ target }) => target.startsWith("openai")) && (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.pt)(argument(options, "model_provider")) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node) : useOtherDefault(args, context);
}
const functionTool = (context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.gt)(context.node, "function_tool", toolDecorator("", (callee, options, node) => fromFunction$1(callee, options, node, context)));
const openaiAgents = {
	id: ID,
	modules: ["agents"],
	exports: {
		function_tool: functionTool,
		tool: (context) => context.origin.module === "agents.decorators" ? functionTool(context) : void 0,
		FunctionTool: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(fromSchema$1),
		...exportEach("Agent RealtimeAgent SandboxAgent", (name) => serverClass(name, (args, context) => agent$1(namedArguments(args, "name"), args.node, context))),
		AgentOutputSchema: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args) => {
			const options = namedArguments(args, "output_type strict_json_schema");
			const type = argument(options, "output_type") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.St)(args.node);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(args.node, "AgentOutputSchema", {}, new Output(type, flagOf(options, "strict_json_schema", true)));
		}),
		OpenAIResponsesModel: modelWithClient("openai-responses"),
		OpenAIChatCompletionsModel: modelWithClient("openai-chat"),
		...exportEach("LitellmModel AnyLLMModel", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ node }, context) => (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.n)(node, noteRoute(_models_js__WEBPACK_IMPORTED_MODULE_7__.t, context), context))),
		set_default_openai_client: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(useOtherDefault),
		set_default_openai_api: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(useOtherDefault),
		RunConfig: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(runConfig),
		...exportEach("HostedMCPTool ComputerTool LocalShellTool ShellTool ApplyPatchTool CustomTool codex_tool", (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)(({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, name, {})))
	},
	receiver: {
		methods: ["as_tool"],
		assume(context) {
			const asTool = (args) => agentAsTool((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), args, context);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "Agent", { as_tool: onlyWith(["tool_name"], asTool, context) });
		}
	},
	snippetNames: { function_tool: {
		module: "agents",
		names: ["function_tool"]
	} }
};
const CONTEXT = /^pydantic_ai\.(?:\w+\.)*RunContext$/;
const framework = {
	id: "pydantic-ai",
	send: (tool, { target }) => ({
		tool: (0,_effects_js__WEBPACK_IMPORTED_MODULE_22__.c)({
			...tool,
			strict: target.startsWith("openai") ? false : void 0
		}, (node) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_22__.i)(node, ["title", "discriminator"])),
		isGuess: tool.strict === true || !/^(?:openai|anthropic)/.test(target)
	})
};
function withoutTitles(schema) {
	return rewriteSchemas(schema, (one) => mapMembers(one, (value, key) => key === "properties" && value.kind === "object" ? mapMembers(value, (property) => withMembers(property, { title: void 0 })) : value));
}
function parametersOf(all, docs, node, context) {
	const variadic = all.find(({ takes }) => takes === "arguments" || takes === "keywords");
	if (variadic) return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(variadic.key, "the function accepts arbitrary arguments");
	const [only] = all.length === 1 ? all : [];
	if (only?.type && (only.type.kind === "unknown" || modelOf(only.type, context.interpreter))) {
		const schema = schemaOfType(only.type, only.place, context);
		const isPlain = !only.default && !(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(schema, "$ref");
		if (only.type.kind !== "unknown" || schema.kind === "unknown") return isPlain ? withMembers(withoutTitles(schema), (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(docs.text) ? {} : { description: void 0 }) : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(only.place);
	}
	return withoutTitles(withMembers(schemaOfFields(modelWith("", node, all.map((one) => ({
		...one,
		otherDescription: docs.of(one.name),
		isOptional: fieldOptionsOf(one.default) !== void 0
	}))), context), { additionalProperties: false }));
}
function descriptionOf(callee, parse, context) {
	const isCurrent = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.i)(framework.id, context).isAtLeast("1.0.0");
	const written = docstringText(callee, context.interpreter) ?? "";
	const isKnown = parse(written).returns ? isCurrent : !/^(?:Returns\n---|:returns?:)/im.test(written);
	const withReturns = (docstring) => {
		const { text, returns, parameters } = parse(docstring);
		if (!returns) return {
			text,
			parameters
		};
		const [, type, description = ""] = /^(?:\(*([^:\n]*?)\)*:[ \t]*)?([^]*)/.exec(returns) ?? [];
		return {
			text: [
				text && `<summary>${text}</summary>`,
				"<returns>",
				type && `<type>${type}</type>`,
				`<description>${description}</description>`,
				"</returns>"
			].filter(Boolean).join("\n"),
			parameters
		};
	};
	const { text } = documentationOf(callee, withReturns, context.interpreter);
	return isKnown ? text : (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(text.node, "Pydantic AI adds a description of the return value");
}
function define(name, parts, options, node, context) {
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "a tool", { name });
	const doubt = argument(options, "prepare") ? "everything" : void 0;
	const strict = argument(options, "strict") && true;
	const entry = (known) => withoutNone(node, {
		name: known,
		...parts()
	});
	const given = [(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "json_schema")];
	context.tools.define({
		library: framework.id,
		node,
		name,
		entry,
		given,
		value,
		strict,
		doubt,
		route: { framework }
	});
	return value;
}
function fromFunction(callee, options, node, context, takesContext = false) {
	const { interpreter } = context;
	noteHandler(callee, context);
	const parts = () => {
		const format = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.bt)(argument(options, "docstring_format"));
		const parse = (text) => parseDocstring(text, format && format !== "auto" ? format : detectStyle(text));
		const docs = documentationOf(callee, parse, interpreter);
		const written = () => descriptionOf(callee, parse, context);
		const convert = (all) => {
			const [first] = all;
			if (takesContext && first?.type && formOf(first.type) && formOf(first.type)?.args.length === 0) return rejectedByLibrary(first.key, "Pydantic AI throws an error for this tool, because its first parameter is not a RunContext.", "Use @agent.tool_plain for a tool without a context.");
			const hasContext = takesContext || first !== void 0 && hasImportedType(first, CONTEXT);
			return argument(options, "schema_generator") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(node) : parametersOf(all.slice(Number(hasContext)), docs, node, context);
		};
		return {
			description: textOr(argument(options, "description"), written, interpreter),
			inputSchema: fromParameters(callee, convert, interpreter)
		};
	};
	return define(nameFor(callee, argument(options, "name"), interpreter), parts, options, node, context);
}
function fromSchema(args, context) {
	const options = namedArguments(args, "function name description json_schema");
	const part = (key) => argument(options, key) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node);
	const parts = () => ({
		description: part("description"),
		inputSchema: (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.l)(part("json_schema"), context.interpreter)
	});
	return define(part("name"), parts, options, args.node, context);
}
function toolHolder(options, details, context) {
	const { node } = details;
	const ofFunction = (item) => isFunction(item) ? fromFunction(item, (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(item.node), item.node, context) : void 0;
	const group = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_15__.b)(argument(options, "tools"), details, context, ofFunction) ?? context.tools.group(details);
	const add = (takesContext) => toolDecorator("", (callee, own, place) => {
		const all = withMembers(own, { prepare: argument(own, "prepare") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "prepare_tools") });
		context.tools.addDefined(fromFunction(callee, all, place, context, takesContext), group);
		return callee;
	});
	const keep = toolDecorator("", (callee) => callee);
	const isAgent = details.route !== void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "Agent", {
		tool: add(isAgent),
		tool_plain: add(false),
		add_function: add(false),
		...Object.fromEntries([
			"system_prompt",
			"instructions",
			"output_validator",
			"toolset"
		].map((name) => [name, keep]))
	});
}
function routeOf(model) {
	const byName = (name) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_20__.t)(name.replace(/^(openai|google)-\w+:/, "$1:"), { framework }, "openai-chat");
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.r)(model, byName);
}
function agent(args, context) {
	const options = namedArguments(args, "model");
	const route = {
		...routeOf(argument(options, "model")),
		framework
	};
	context.tools.providers.push(...route.providers ?? []);
	const member = options.members.get("output_type") ?? options.members.get("result_type");
	for (const type of member ? ((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.mt)(member.value) ?? [member.value]).flatMap(unionMembers) : []) {
		const isType = type.kind === "class" || formOf(type) !== void 0 && formOf(type)?.name !== "str";
		const describe = (one, key) => {
			const schema = () => modelOf(one, context.interpreter) ? schemaOfType(one, key, context) : schemaInObject(one, "response", key, context);
			return {
				library: framework.id,
				schema,
				strict: void 0,
				route
			};
		};
		if (member && isType) defineOutput((0,_library_js__WEBPACK_IMPORTED_MODULE_2__.vt)(member.key, { type: {
			...member,
			value: type
		} }), "type", describe, context);
	}
	return toolHolder(options, {
		node: args.node,
		isServer: false,
		route
	}, context);
}
const MODELS = {
	OpenAIModel: "openai-chat",
	OpenAIChatModel: "openai-chat",
	OpenAIResponsesModel: "openai-responses",
	AnthropicModel: "anthropic",
	GoogleModel: "gemini-declarations"
};
const modelClass = (target) => (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.n)((args, context) => {
	const options = namedArguments(args, "model_name");
	const isGuess = [
		"provider",
		"base_url",
		"openai_client",
		"profile"
	].some((key) => argument(options, key));
	const providers = [{
		target,
		framework,
		isGuess
	}];
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_7__.n)(args.node, isGuess ? {
		..._models_js__WEBPACK_IMPORTED_MODULE_7__.t,
		providers
	} : { providers }, context);
});
const pydanticAi = {
	id: framework.id,
	modules: ["pydantic_ai"],
	exports: {
		Agent: serverClass("Agent", agent),
		FunctionToolset: serverClass("FunctionToolset", (args, context) => toolHolder(namedArguments(args, "tools"), {
			node: args.node,
			isServer: false
		}, context)),
		Tool(context) {
			return {
				...serverClass("Tool", (args) => {
					const options = namedArguments(args, "function");
					const takesContext = (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.wt)(options, "takes_ctx") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.yt)(args.node, false);
					return fromFunction(argument(options, "function") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.xt)(args.node), options, args.node, context, takesContext.kind === "scalar" && takesContext.value === true);
				})(context),
				get: (0,_library_js__WEBPACK_IMPORTED_MODULE_2__.r)(context.node, "Tool", { from_schema: (args) => fromSchema(args, context) }).get
			};
		},
		...exportEach(Object.keys(MODELS).join(" "), (name) => modelClass(MODELS[name] ?? ""))
	}
};
const PYTHON = {
	language: python,
	libraries: [
		...STANDARD_LIBRARY,
		pydantic,
		annotatedTypes,
		fastapi,
		pydanticSettings,
		fastmcp,
		mcpServers,
		mcpTypes,
		openai,
		openaiAgents,
		anthropic,
		google,
		googleAdk,
		langchain,
		pydanticAi
	],
	finish: renameSdkKeywords,
	defaultSchemaOf: (value, context) => isPydanticModel(value) ? schemaOfType(value, context.node, context) : void 0
};



/***/ })

};
