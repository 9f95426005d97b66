export const id = 123;
export const ids = [123];
export const modules = {

/***/ 57123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locatorFor: () => (/* binding */ locatorFor)
/* harmony export */ });
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60754);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49112);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2601);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43219);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77493);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73179);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61944);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52785);








const KEYWORDS$1 = _keywords_js__WEBPACK_IMPORTED_MODULE_0__.a.openapi;
function routeTo(root, path, seen = []) {
	const route = { steps: [] };
	let branch;
	for (let i = 0; i < path.length; i++) {
		const [keyword, next] = [String(path[i]), path[i + 1]];
		const held = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(root, path.slice(0, i + 1));
		const holds = KEYWORDS$1.get(keyword);
		const isSeveral = holds === "named" || Array.isArray(held);
		if (!holds || (isSeveral ? next === void 0 : !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(held))) return {
			...route,
			keyword
		};
		if (!isSeveral) continue;
		i++;
		if (Array.isArray(held)) branch = branchOf(held, Number(next));
		else if (keyword === "properties") {
			route.steps.push({
				name: String(next),
				siblings: keysOf(held),
				branch
			});
			route.definition = branch = void 0;
		} else if (_keywords_js__WEBPACK_IMPORTED_MODULE_0__.r.includes(keyword)) {
			const pointer = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(path.slice(0, i + 1));
			const user = (seen.includes(pointer) ? [] : referrersOf(root, pointer)).find((at) => ![...seen, pointer].some((each) => `${(0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(at)}/`.startsWith(`${each}/`)));
			const before = user && routeTo(root, user, [...seen, pointer]);
			if (!before) return void 0;
			[route.steps, route.definition] = [before.steps, String(next)];
		}
	}
	return route;
}
function parametersOf(schema) {
	const branches = [
		"anyOf",
		"oneOf",
		"allOf"
	].flatMap((keyword) => (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(schema, [keyword]) ?? []);
	return [...new Set([schema, ...branches].flatMap((each) => keysOf((0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(each, ["properties"]))))];
}
function keysOf(value) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(value) ? Object.keys(value) : [];
}
function branchOf(branches, index) {
	const keys = branches.map((each) => parametersOf(each).sort().join());
	const alike = keys.flatMap((each, i) => each === keys[index] ? i : []);
	return {
		index: alike.indexOf(index),
		count: alike.length
	};
}
function referrersOf(root, pointer) {
	const found = [];
	const queue = [[root, []]];
	for (const [value, path] of queue) {
		const ref = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(value) ? value.$ref : void 0;
		if (typeof ref === "string" && (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)((0,_path_js__WEBPACK_IMPORTED_MODULE_1__.r)((0,_references_js__WEBPACK_IMPORTED_MODULE_3__.a)(ref))) === pointer) found.push(path);
		const entries = Array.isArray(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(value) ? Object.entries(value) : [];
		for (const [key, inner] of entries) queue.push([inner, [...path, key]]);
	}
	return found;
}
function placeIn({ parts, entry, path: toolPath }, path) {
	for (const part of ["schema", "outputSchema"]) {
		const start = parts[part];
		if (!start || !(0,_path_js__WEBPACK_IMPORTED_MODULE_1__.i)(path, start)) continue;
		return {
			part,
			route: routeTo((0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(entry, start.slice(toolPath.length)), path.slice(start.length))
		};
	}
	return { route: { steps: [] } };
}
const KEYWORDS = {
	zod: {
		by: "Zod",
		keywords: ["$schema", "additionalProperties"]
	},
	pydantic: {
		by: "Pydantic",
		keywords: ["title", "x-fastmcp-wrap-result"]
	},
	signature: {
		by: "The framework",
		keywords: ["title", "additionalProperties"]
	},
	"go-struct": {
		by: "The schema library",
		keywords: [
			"$schema",
			"$id",
			"additionalProperties"
		]
	}
};
const ANY_LIBRARY = {
	by: "The schema library",
	keywords: ["$schema", "additionalProperties"]
};
const FIELDS = [
	{
		by: "The MCP SDK",
		path: ["execution"]
	},
	{
		by: "FastMCP",
		path: ["_meta", "fastmcp"]
	},
	{
		by: "FastMCP",
		path: ["_meta", "_fastmcp"]
	}
];
function additionAt({ origin, schema }, path, notation) {
	const inside = path.slice(origin.path.length);
	const value = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(origin.entry, inside);
	const field = FIELDS.find((each) => each.path.join() === inside.join());
	if (field && value !== void 0) return notation() === "json-schema" ? void 0 : {
		by: field.by,
		key: field.path.join(".")
	};
	const { route } = placeIn(origin, path);
	const key = route?.keyword;
	if (key === void 0 || key !== path.at(-1)) return void 0;
	if (value === void 0) return key === "additionalProperties" && notation() === "signature" ? {
		by: "The framework",
		key,
		isAbsent: true
	} : void 0;
	if (key === "additionalProperties" && value !== false) return void 0;
	const written = notation();
	const isGenerated = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(schema?.root, ["$schema"]) !== void 0;
	const library = written ? KEYWORDS[written] : isGenerated && ANY_LIBRARY;
	return library && library.keywords.includes(key) ? {
		by: library.by,
		key
	} : void 0;
}
const ZOD = /^(z|zod)(_?\d+)?$/;
function notationOf({ key, inner: [schema], isOption }, resolver) {
	const { language } = resolver.code.fileOf(key);
	if (isOption) return "mcp-go";
	if (key.kind === "name" && key.parent?.kind !== "property") return language === "go" ? "go-struct" : "pydantic";
	if (!schema) return void 0;
	if (resolver.follow(schema).kind === "object" || language !== "javascript") return "json-schema";
	return isZod(schema, resolver) ? "zod" : void 0;
}
function isZod(node, resolver, depth = 0) {
	if (/^zod(\/|$)/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.o)(node)?.module ?? "") || (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(node).some((word) => ZOD.test(word))) return true;
	const end = resolver.follow(node);
	const inner = end.kind === "call" ? end.callee : end.kind === "member" ? end.object : void 0;
	return depth < 20 && (end !== node ? isZod(end, resolver, depth + 1) : !!inner && isZod(inner, resolver, depth + 1));
}
const PASS_THROUGH = /^(freeze|__importStar|__toESM|str|String|dedent|cleandoc)$/;
var Resolver = class {
	code;
	modules;
	followed = new Map();
	assignments = new Map();
	searching = new Set();
	constructor(code) {
		this.code = code;
		this.modules = new _codebase_js__WEBPACK_IMPORTED_MODULE_5__.r(code);
	}
	follow(node) {
		let end = this.followed.get(node);
		if (!end) {
			this.followed.set(node, node);
			const next = this.step(node);
			this.followed.set(node, end = next ? this.follow(next) : node);
		}
		return end;
	}
	stringOf(node) {
		const end = this.follow(node);
		return this.once(end, () => {
			const returned = end.kind === "function" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.l)(end) : void 0;
			if (returned) return this.stringOf(returned);
			if (end.kind !== "template" && (end.kind !== "binary" || end.operator !== "+")) return (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(end);
			const parts = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(end).map((part) => this.stringOf(part));
			return parts.reduce((sum, part) => sum + (part?.length ?? 1e400), 0) < 1e5 ? parts.join("") : void 0;
		});
	}
	memberIn(owner, key) {
		return this.once(owner, () => {
			if (!owner.parent) return this.exported(this.code.fileOf(owner), key);
			if (owner.kind === "class") return this.inClass(owner, key);
			const maker = owner.kind === "call" ? this.follow(owner.callee) : void 0;
			const method = maker?.kind === "class" ? this.memberIn(maker, key) : void 0;
			if (method?.kind === "function") return method;
			const parts = owner.kind === "call" ? [...owner.args, ...owner.keywords] : (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(owner);
			if (owner.kind !== "call" && owner.kind !== "object") return void 0;
			return firstOf(parts.toReversed(), (part) => {
				if (part.kind === "property") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(part.key) === key ? part.value : void 0;
				return this.memberIn(this.follow(part.kind === "spread" ? part.value : part), key);
			});
		});
	}
	step(node) {
		if (node.kind === "name") return this.named(node);
		if (node.kind === "import") return this.imported(node);
		if (node.kind === "member") return this.member(node);
		if (node.kind === "call") return this.result(node);
		if (node.kind !== "other" || node.isChoice) return void 0;
		return node.children.slice(0, -1).every(({ kind }) => kind === "literal") ? node.children.at(-1) : void 0;
	}
	named(node) {
		if ([
			"this",
			"self",
			"cls"
		].includes(node.name)) return (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.i)(node, "class");
		const file = this.code.fileOf(node);
		if (!node.binding) return file.language === "javascript" ? void 0 : this.memberIn(file.program.root, node.name);
		const write = node.binding.writes.find((each) => each.kind !== "assignment" || each.value);
		if (write?.kind !== "assignment") return write?.kind === "parameter" ? void 0 : write;
		if (write.target.kind === "name" || !write.value) return write.value;
		const taken = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(write.target).find((part) => part.kind === "property" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(part.value)[0] === node.name);
		const key = taken?.kind === "property" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(taken.key) : void 0;
		return key === void 0 ? void 0 : this.memberIn(this.follow(write.value), key);
	}
	imported(node) {
		const from = this.code.fileOf(node);
		const root = this.modules.imported(node.module, from)?.program.root;
		if (node.imported === "*") return root;
		const found = root && this.memberIn(root, node.imported);
		if (found && found !== node) return found;
		if (from.language !== "python") return node.imported === "default" ? root : void 0;
		return this.modules.imported((0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.o)(node) ?? "", from)?.program.root;
	}
	member(node) {
		const key = this.stringOf(node.key);
		if (key === void 0) return void 0;
		const owner = this.follow(node.object);
		if (key === "shape" && owner.kind === "call" || key === "value" && owner.kind === "literal") return owner;
		const name = owner.kind === "name" || owner.kind === "import" ? node.object : owner;
		const file = this.code.fileOf(node);
		const chain = [...(0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(node.object), key];
		return this.memberIn(owner, key) ?? this.assigned(file, chain.join(".")) ?? this.assigned(this.code.fileOf(owner), `${(0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(name).at(-1) ?? chain.at(-2)}.${key}`) ?? (file.language === "go" && owner.kind !== "import" && owner.parent && node.parent?.kind !== "member" ? this.memberIn(file.program.root, key) : void 0);
	}
	result(node) {
		const specifier = (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.a)(node);
		if (specifier) return this.modules.imported(specifier, this.code.fileOf(node))?.program.root;
		return node.callee.kind === "name" && node.callee.name === "string" && !node.callee.binding || PASS_THROUGH.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(node.callee).at(-1) ?? "") ? node.args[0] : void 0;
	}
	inClass(owner, key) {
		const own = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.s)(owner, key);
		const isInside = (node) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.i)(node, "class") === owner;
		return (own?.kind === "assignment" ? own.value : own) ?? firstOf(["this", "self"], (self) => this.assigned(this.code.fileOf(owner), `${self}.${key}`, isInside)) ?? firstOf(owner.bases, (base) => this.memberIn(this.follow(base), key));
	}
	exported(file, name) {
		const { root } = file.program;
		const passedOn = (node) => {
			if (node.kind === "export") return node.exported === "*" ? node.value : void 0;
			if (node.kind === "call") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(node).at(-1) === "__exportStar" ? node.args[0] : void 0;
			return node.kind === "import" && file.language === "python" && !node.local ? node : void 0;
		};
		const declared = (path) => {
			const write = (this.code.textAt(path)?.includes(name) ? this.code.fileAt(path) : void 0)?.program.bindings.get(name)?.writes[0];
			if (write?.kind === "import" && file.language === "go") return void 0;
			return write?.kind === "assignment" && write.target.kind === "name" ? write.target : write;
		};
		const renamed = root.body.find((node) => node.kind === "export" && node.exported === name);
		return (renamed?.kind === "export" ? renamed.value : void 0) ?? firstOf(this.modules.packageOf(file), declared) ?? firstOf(["exports", "module.exports"], (owner) => this.assigned(file, `${owner}.${name}`)) ?? firstOf([...root.body.map(passedOn), this.assigned(file, "module.exports")], (other) => other ? this.memberIn(this.follow(other), name) : void 0);
	}
	assigned(file, chain, fits = () => true) {
		let byChain = this.assignments.get(file);
		if (!byChain) {
			const toMembers = file.program.nodes.filter((node) => node.kind === "assignment").filter(({ target }) => target.kind === "member");
			this.assignments.set(file, byChain = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)(toMembers, ({ target }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(target).join(".")));
		}
		return byChain.get(chain)?.findLast(fits)?.value;
	}
	once(node, search) {
		if (this.searching.has(node)) return void 0;
		this.searching.add(node);
		try {
			return search();
		} finally {
			this.searching.delete(node);
		}
	}
};
function firstOf(items, find) {
	for (const item of items) {
		const found = find(item);
		if (found !== void 0) return found;
	}
}
const TAKES_NO_SCHEMA = /^(describe|meta|openapi|default|prefault|catch|examples?|refine|superRefine|check|transform|pick|omit|partial|required|literal|enum|nativeEnum|min|max|regex|Field|Default\w*|Enum)$/;
const MERGES = /^(extend|safeExtend|augment|merge|assign)$/;
const GO_OPTION = /^With(String|Number|Integer|Boolean|Array|Object|Any)$/;
const HOLDS_SCHEMAS = [
	"items",
	"prefixItems",
	"anyOf",
	"oneOf",
	"allOf",
	"additionalProperties"
];
const MOST_SHAPES = 200;
var Shapes = class {
	resolver;
	known = new Map();
	constructor(resolver) {
		this.resolver = resolver;
	}
	of(nodes) {
		const all = nodes.flatMap((node) => {
			if (!node) return [];
			let shapes = this.known.get(node);
			if (!shapes) {
				this.known.set(node, []);
				const added = node.kind === "name" ? this.addedTo(node, true) : [];
				this.known.set(node, shapes = [...this.find(this.resolver.follow(node)), ...(0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.p)(added)]);
			}
			return shapes;
		});
		return [...new Set(all)].slice(0, MOST_SHAPES);
	}
	ofSignature(node) {
		const { language } = this.resolver.code.fileOf(node);
		if (language === "go") return this.of(node.parameters.map(({ annotation }) => annotation));
		return language === "python" ? (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.p)(node.parameters.flatMap(_codebase_js__WEBPACK_IMPORTED_MODULE_5__.l)) : [];
	}
	find(node) {
		const { language, program } = this.resolver.code.fileOf(node);
		switch (node.kind) {
			case "object": return this.isJsonSchema(node) ? this.ofJsonSchema(node) : this.ofMap(node);
			case "call": return this.ofCall(node);
			case "class": return this.ofClass(node);
			case "function": return language === "javascript" ? this.of(returnsIn(node)) : this.ofSignature(node);
			case "member": return this.ofMember(node);
			case "literal": return language === "python" && isInAnnotation(node) ? this.of((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(node)?.match(/\w+/g)?.map((word) => this.resolver.memberIn(program.root, word)) ?? []) : [];
			case "array":
			case "spread":
			case "binary": return this.of((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(node));
			default: return node.kind === "other" && node.isChoice ? this.of(node.children) : [];
		}
	}
	ofMember({ object, key, end }) {
		if (key.end < end && this.resolver.code.fileOf(key).language !== "javascript") return this.of([key, this.resolver.follow(object).kind === "class" ? object : void 0]);
		return this.resolver.follow(object).kind === "call" ? this.of([object]) : [];
	}
	ofCall(node) {
		const { callee, args } = node;
		const method = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(callee).at(-1) ?? "";
		const [first, ...others] = args;
		const name = first && GO_OPTION.test(method) ? this.resolver.stringOf(first) : void 0;
		if (first && name !== void 0) return (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.p)([{
			name,
			key: first,
			inner: others,
			isOption: true
		}]);
		if (first && method === "Properties") return this.ofMap(first);
		if (this.isJsonSchema(node)) return this.ofJsonSchema(node);
		if (method === "create_model" || method === "dict") return this.ofMap(node);
		const isLibrary = callee.kind === "member" && callee.object.kind === "name" && ZOD.test(callee.object.name);
		const called = isLibrary ? callee : this.resolver.follow(callee);
		if (called.kind === "class") return this.of([called]);
		if (called.kind === "function") return this.of([...returnsIn(called), ...args]);
		const isMethod = callee.kind === "member" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(callee.key) !== void 0;
		const receiver = isLibrary ? [] : this.of([isMethod ? callee.object : callee]);
		if (TAKES_NO_SCHEMA.test(method)) return receiver;
		const given = this.of(args.filter(({ kind }) => kind !== "function" || /^lazy|^suspend/.test(method)));
		return MERGES.test(method) ? (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.f)([...receiver, ...given]) : [...receiver, ...given];
	}
	ofClass(node) {
		const own = node.body.flatMap((each) => each.kind === "assignment" ? (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.l)(each) : []);
		const [shape] = (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.f)([...this.of(node.bases.toReversed()), ...(0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.p)(own)]);
		return shape ? [{
			...shape,
			name: node.name
		}] : [];
	}
	isJsonSchema(node) {
		const kindOf = (key) => {
			const value = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(node, key)?.value;
			return value && this.resolver.follow(value).kind;
		};
		const isEnumMember = /^OBJECT$|^ARRAY$/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(node, "type")?.value ?? node).at(-1) ?? "");
		return ["literal", "array"].includes(kindOf("type") ?? "") || kindOf("type") === "member" && isEnumMember || kindOf("properties") === "object" && kindOf("type") === void 0 || [
			"anyOf",
			"oneOf",
			"allOf"
		].some((key) => kindOf(key) === "array");
	}
	ofJsonSchema(node) {
		const properties = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(node, "properties")?.value;
		const spreads = properties ? [] : (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(node).filter(({ kind }) => kind === "spread");
		return [...properties ? this.ofMap(properties, true) : [], ...this.of([...HOLDS_SCHEMAS.map((key) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(node, key)?.value), ...spreads])];
	}
	ofMap(reference, isPlain = false, depth = 0) {
		const node = this.resolver.follow(reference);
		const isDict = node.kind === "call" && node.keywords.length > 0;
		if (node.kind !== "object" && !isDict || depth > 10) return (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.f)(this.of([node]));
		const parts = (node.kind === "object" ? node.members : node.keywords).flatMap(({ value, ...member }) => {
			if (member.kind === "spread") return isPlain ? this.ofMap(value, true, depth + 1) : this.of([value]);
			const name = this.resolver.stringOf(member.key);
			const isSetting = ["literal", "template"].includes(value.kind);
			return name === void 0 || isSetting ? [] : (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.p)([{
				name,
				key: member.key,
				inner: [value]
			}]);
		});
		const added = reference.kind === "name" ? this.addedTo(reference, false) : [];
		return (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.f)([...parts, ...(0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.p)(added)]);
	}
	addedTo({ binding }, isSchema, mayEnter = true) {
		return (binding?.reads ?? []).flatMap((read) => {
			const { parent } = read;
			if (parent?.kind === "call" && mayEnter && parent.args.includes(read)) {
				const called = parent.callee.kind === "name" ? this.resolver.follow(parent.callee) : void 0;
				const target = called?.kind === "function" && called.parameters[parent.args.indexOf(read)]?.target;
				return target && target.kind === "name" ? this.addedTo(target, isSchema, false) : [];
			}
			const isProperties = parent?.kind === "member" && /^properties$/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(parent.key) ?? "");
			const member = isSchema && isProperties ? parent.parent : parent;
			const write = member?.parent;
			if (member?.kind !== "member" || write?.kind !== "assignment" || write.target !== member) return [];
			const name = isProperties && member === parent ? void 0 : this.resolver.stringOf(member.key);
			const isSchemaValue = write.value && ![
				"literal",
				"template",
				"array"
			].includes(write.value.kind);
			return name !== void 0 && write.value && isSchemaValue ? [{
				name,
				key: member.key,
				inner: [write.value]
			}] : [];
		});
	}
};
function returnsIn(node) {
	return (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(node).flatMap((child) => {
		if (child.kind === "return") return child.value ?? [];
		return child.kind === "block" || child.kind === "other" ? returnsIn(child) : [];
	});
}
function isInAnnotation(node) {
	const { parent } = node;
	if (!parent || parent.kind === "call" || parent.kind === "property") return false;
	return "annotation" in parent ? parent.annotation === node : isInAnnotation(parent);
}
const NAME_KEY = /^(name|tool_?name|name_override|id|method)$/i;
const REGISTERS = /tool|register|define|command|action|^(add|super|__init__)$/i;
function anchorsIn({ program, language }, resolver) {
	const anchors = new Map();
	const add = (text, name, owner) => {
		if (text !== void 0 && owner) (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.t)(anchors, text, {
			name,
			owner
		});
	};
	const read = (node, isLikely) => isLikely && resolver ? resolver.stringOf(node) : (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(node);
	for (const node of program.nodes) if (node.kind === "call" && node.args[0]) {
		const isLikely = REGISTERS.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(node.callee).at(-1) ?? "");
		for (const name of node.args.slice(0, isLikely ? 2 : 1)) add(read(name, isLikely), name, node);
	} else if (node.kind === "property") {
		const owner = node.parent;
		if (NAME_KEY.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(node.key) ?? "")) add(read(node.value, mayBeTool(owner)), node.value, owner);
		if ([
			"object",
			"call",
			"name",
			"member"
		].includes(node.value.kind)) add(read(node.key, node.value.kind === "object" || node.value.kind === "call"), node.key, node.value);
	} else if (node.kind === "assignment" && node.value) {
		const chain = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(node.target);
		if ((node.parent?.kind === "class" || ["this", "self"].includes(chain.at(-2) ?? "")) && NAME_KEY.test(chain.at(-1) ?? "")) add(read(node.value, true), node.value, (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.i)(node, "class"));
		else if (node.value.kind === "call" || node.value.kind === "object") add(chain.at(-1), node.target, node.value);
	} else if (node.kind === "function" && node.name) {
		if (node.parent?.kind === "class" && /^(get_?)?name$/i.test(node.name.name)) add(read(node, true), node.name, node.parent);
		else if (language === "python" || node.decorators.length > 0) add(node.name.name, node.name, node);
	} else if (node.kind === "class" && node.name && node.decorators.length > 0) add(node.name.name, node.name, node);
	return anchors;
}
function mayBeTool(owner) {
	const call = owner.kind === "call" ? owner : owner.parent;
	if (call?.kind === "call" && REGISTERS.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(call.callee).at(-1) ?? "")) return true;
	return [
		"description",
		"inputSchema",
		"input_schema",
		"parameters",
		"schema"
	].some((key) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(owner, key));
}
function anchorAround(text) {
	let part = text;
	while (part.parent?.kind === "template" || part.parent?.kind === "binary") part = part.parent;
	const owner = part.parent?.kind === "property" && /description/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(part.parent.key) ?? "") ? part.parent?.parent : part.parent;
	if (owner?.kind === "function") return owner.name && {
		name: owner.name,
		owner
	};
	if (owner?.kind !== "call" && owner?.kind !== "object") return void 0;
	const call = owner.kind === "call" ? owner : owner.parent;
	const first = call?.kind === "call" && call.args[0] !== owner ? call.args[0] : void 0;
	return {
		name: (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(owner, "name")?.value ?? first ?? part,
		owner
	};
}
const OUTPUT_KEY = /^(output|response|result|returns?)_?(json_?)?(schema|type|shape)?$/i;
const INPUT_KEY = /schema|^(get_?)?(param|arg|input|shape|properties$)/i;
const TOOL_KEY = /^(input_?schema|args_?schema|parameters|params_json_schema)$/i;
const FUNCTION_KEY = /^(fn|func|function|coroutine|handler|_?a?run|execute|forward|apply|__call__)$/;
const OTHER_CALL = /^(call|invoke|exec|run|use|has|find|is|log|track|remove|delete)_?(mcp_?)?(tool|$)|^get_?tool$|prompt$|resource$|(result|error)(text)?$/i;
function definitionAt({ name, owner: written }, resolver) {
	const owner = resolver.follow(written);
	const found = {
		name: shownName(name, written, owner, resolver),
		owner,
		texts: [],
		inputs: [],
		added: () => [...seen].flatMap((node) => addedBy(node, name, resolver)),
		outputs: [],
		functions: [],
		isMarked: false
	};
	const seen = new Set();
	let isOther = false;
	function mark(maker) {
		const word = (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(maker.kind === "other" ? maker.children.at(-1) ?? maker : maker).at(-1) ?? "";
		if (OTHER_CALL.test(word)) isOther = true;
		else if (/tool/i.test(word)) found.isMarked = true;
	}
	function addMember(key, value) {
		if (/description/i.test(key)) found.texts.push(value);
		else if (OUTPUT_KEY.test(key)) found.outputs.push(value);
		else if (INPUT_KEY.test(key)) found.inputs.push(...value.kind === "function" ? returnsIn(value) : [value]);
		else if (FUNCTION_KEY.test(key)) found.functions.push(value);
		if (TOOL_KEY.test(key)) found.isMarked = true;
	}
	function addArgument(argument) {
		const value = resolver.follow(argument);
		if (value.kind === "literal" || value.kind === "template" || value.kind === "binary") found.texts.push(value);
		else if (value.kind === "function") found.functions.push(value);
		else if (value.kind === "object" && isSettings(value, resolver)) add(value);
		else if (value.kind === "call" && /description/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(value).at(-1) ?? "")) found.texts.push(value);
		else if (value.kind === "call" && /output/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(value).join())) found.outputs.push(value);
		else if (value.kind === "call" && /tool$/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(value).at(-1) ?? "") && !isNamedWithin(value)) add(value);
		else if (!seen.has(value)) found.inputs.push(argument);
	}
	function isNamedWithin({ parent }) {
		return !!parent && parent.start <= name.start && name.end <= parent.end && resolver.code.fileOf(parent) === resolver.code.fileOf(name);
	}
	function add(node) {
		if (seen.has(node)) return;
		seen.add(node);
		if (node.kind === "call") {
			mark(node.callee);
			node.args.filter((argument) => argument !== name).forEach(addArgument);
			const called = node === owner && !node.args.includes(name) ? resolver.follow(node.callee) : void 0;
			if (called?.kind === "function" && name.parent?.parent !== node) returnsIn(called).forEach(add);
		}
		if (node.kind === "function" || node.kind === "class" && node.name === name) {
			(node.kind === "function" ? found.functions : found.inputs).push(node);
			found.texts.push(...node.body.slice(0, 1).filter(({ kind }) => kind === "literal"));
			for (const decorator of node.decorators) (decorator.kind === "call" ? add : mark)(decorator);
		}
		if (node.kind === "class") node.bases.forEach(mark);
		for (const part of node.kind === "function" ? [] : (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(node)) if (part.kind === "property") addMember((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(part.key) ?? "", part.value);
		else if (part.kind === "spread" && node.kind === "object") add(resolver.follow(part.value));
		else if (part.kind === "assignment" && part.value) addMember((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(part.target).at(-1) ?? "", part.value);
		else if (part.kind === "function" && part.name && node.kind === "class") {
			addMember(part.name.name, part);
			for (const each of /^(constructor|__init__)$/.test(part.name.name) ? part.body : []) if (each.kind === "assignment" && each.value) addMember((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(each.target).at(-1) ?? "", each.value);
		}
	}
	add(owner);
	for (const outer of usersOf(owner)) add(outer);
	const isCallOrPrompt = owner.kind === "object" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(owner, "arguments") && !found.isMarked;
	return isOther || isCallOrPrompt ? void 0 : found;
}
function addedBy(node, name, resolver) {
	const maker = node.kind === "call" ? resolver.follow(node.callee) : void 0;
	return (maker?.kind === "function" ? returnsIn(maker) : []).flatMap((owner) => definitionAt({
		name,
		owner
	}, resolver)?.inputs ?? []);
}
function isSettings(node, resolver) {
	return node.members.some((member) => {
		const key = member.kind === "property" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(member.key) ?? "" : "";
		if (/^(input|output|args)_?schema$/i.test(key)) return true;
		return /^(name|title|description)$/.test(key) && [
			"literal",
			"template",
			"binary"
		].includes(resolver.follow(member.value).kind) && !(0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.c)(node, "properties");
	});
}
function usersOf(node) {
	const { parent } = node;
	const maker = parent?.kind === "return" ? parent.parent : void 0;
	if (maker?.kind === "function" && isTakenBy(maker)) return [maker.parent];
	if (parent?.kind === "function") return parent.decorators.includes(node) ? [parent] : [];
	if (parent?.kind === "assignment" && parent.target.kind === "name" && node.kind === "call") return (parent.target.binding?.reads ?? []).flatMap((read) => isTakenBy(read) ? read.parent : []);
	if (parent?.kind !== "call") return [];
	return parent.callee === node || node.kind === "object" && parent.args.every((each) => each === node || each.kind !== "object") || isTakenBy(node) ? [parent, ...usersOf(parent)] : [];
}
function isTakenBy({ parent }) {
	return parent?.kind === "call" && /tool$/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.t)(parent.callee).at(-1) ?? "");
}
function shownName(name, written, owner, resolver) {
	if (written !== owner) return owner.parent?.kind === "assignment" ? owner.parent.target : name;
	const text = name.kind === "name" && name.parent?.kind !== "assignment" ? resolver.follow(name) : name;
	return text.kind === "literal" && resolver.code.fileOf(text) === resolver.code.fileOf(name) ? text : name;
}
const SHORTEST_TELLING_TEXT = 12;
function matchOf(definition, wanted, { resolver, shapes: finder, isNamed }) {
	const foundIn = (shapes) => wanted.parameters.filter((name) => shapes.some((shape) => (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.d)(shape, name))).length;
	const own = finder.of(definition.inputs);
	const declared = foundIn(own) < wanted.parameters.length ? [...own, ...finder.of(definition.added())] : own;
	const signatures = () => definition.functions.flatMap((each) => {
		const node = resolver.follow(each);
		if (node.kind === "function") return finder.ofSignature(node);
		return resolver.code.fileOf(node).language === "javascript" ? [] : finder.of([node]);
	});
	const shapes = foundIn(declared) > 0 ? declared : signatures();
	const share = foundIn(shapes) / Math.max(wanted.parameters.length, 1);
	const listed = squeezed(wanted.description);
	const texts = definition.texts.flatMap((node) => textsIn(node, resolver)).map(squeezed);
	const likeness = Math.max(0, ...texts.map((text) => text === wanted.name ? 0 : likenessOf(text, listed)));
	const isDescribedAlike = likeness > 0;
	const hasOtherWords = listed !== "" && !isDescribedAlike && definition.texts.some((node) => resolver.stringOf(node)?.includes(" "));
	const hasOtherFields = share < .5 && wanted.parameters.length > 0 && declared.length + shapes.length > 0;
	const isSure = isNamed ? isDescribedAlike || definition.isMarked && !hasOtherFields && !(hasOtherWords && share <= .5) || share === 1 && !hasOtherWords && definition.owner.kind === "function" : likeness >= .5 && !hasOtherFields && (definition.isMarked || share === 1);
	const score = Number(definition.isMarked) * 5 + share * 4 + Number(isDescribedAlike) * 3 + likeness * 2;
	return isSure ? {
		definition,
		shapes,
		isDescribedAlike,
		score
	} : void 0;
}
function squeezed(text) {
	return text.replace(/\\[nt]|[\s\\]+/g, "");
}
function likenessOf(written, listed) {
	const [short, long] = written.length < listed.length ? [written, listed] : [listed, written];
	if (short === long) return Number(short !== "");
	if (short === listed && short !== "" && long.startsWith(short)) return .9;
	return short.length >= SHORTEST_TELLING_TEXT && long.includes(short) ? short.length / long.length : 0;
}
function textsIn(reference, resolver) {
	const whole = resolver.stringOf(reference);
	const piecesOf = (node) => [(0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(node) ?? (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.n)(node).flatMap(piecesOf)].flat();
	return whole === void 0 ? piecesOf(resolver.follow(reference)) : [whole];
}
var Mentions = class {
	code;
	paths;
	phrase;
	byName;
	word;
	constructor(code, paths, { name, description }) {
		this.code = code;
		this.paths = paths;
		const words = /[\p{L}\p{N}][\p{L}\p{N} ,.-]{11,35}/u.exec(description)?.[0];
		this.phrase = (words ?? description.slice(0, 12)).trim();
		this.word = name.replace(/\W/g, "\\$&");
		const naming = new RegExp(`["'\`]${this.word}["'\`]|\\b${this.word}\\s*[:=]|(?:def|async|class) ${this.word}\\b`);
		this.byName = this.having((text) => text.includes(name) && naming.test(text));
	}
	byDescription(among = this.paths) {
		return this.phrase ? this.having((text) => text.includes(this.phrase), among) : [];
	}
	byConstant() {
		const holder = new RegExp(`\\b(\\w{3,})["']?\\]?(?:\\s*:\\s*\\w+| \\w+)?\\s*[:=]\\s*["'\`]${this.word}["'\`]`, "g");
		const lines = this.byName.flatMap((path) => [...(this.code.textAt(path) ?? "").matchAll(holder)]);
		const constants = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)(lines.map(([, constant = ""]) => constant)).filter((each) => !/^name$/i.test(each));
		return this.having((text) => constants.some((each) => text.includes(each)) && /tool|schema/i.test(text));
	}
	having(test, among = this.paths) {
		return among.filter((path) => test(this.code.textAt(path) ?? "") && (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.n)(path));
	}
};
const MOST_FILES = 40;
var ToolFinder = class {
	resolver;
	shapes;
	anchors = new Map();
	reached;
	constructor(resolver, shapes) {
		this.resolver = resolver;
		this.shapes = shapes;
	}
	find(wanted, paths, hint) {
		const mentions = new Mentions(this.resolver.code, paths, wanted);
		const byName = (among, name = wanted.name, follows = true) => this.matches(this.files(among).flatMap((file) => this.anchorsIn(file, follows).get(name) ?? []), wanted, true);
		const beyondDoubt = (follows) => byName(mentions.byDescription(mentions.byName), wanted.name, follows).filter(({ isDescribedAlike, definition }) => isDescribedAlike && definition.isMarked);
		const byDescription = () => {
			const texts = this.files(mentions.byDescription()).flatMap(({ program }) => program.nodes).filter((node) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_4__.u)(node)?.includes(mentions.phrase));
			return this.matches(texts.flatMap((text) => anchorAround(text) ?? []), wanted, false);
		};
		return firstOf([
			() => beyondDoubt(false),
			() => beyondDoubt(true),
			() => byName((0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)([...mentions.byDescription(), ...mentions.byName])),
			() => byName(mentions.byConstant()),
			() => hint ? byName([hint.path], hint.name) : [],
			byDescription
		], (search) => this.best(search(), hint));
	}
	files(paths) {
		return paths.slice(0, MOST_FILES).flatMap((path) => this.resolver.code.fileAt(path) ?? []);
	}
	anchorsIn(file, follows) {
		const key = `${follows} ${file.name}`;
		let anchors = this.anchors.get(key);
		if (!anchors) this.anchors.set(key, anchors = anchorsIn(file, follows ? this.resolver : void 0));
		return anchors;
	}
	matches(anchors, wanted, isNamed) {
		const { resolver, shapes } = this;
		return anchors.flatMap((anchor) => {
			const definition = definitionAt(anchor, resolver);
			return (definition && matchOf(definition, wanted, {
				resolver,
				shapes,
				isNamed
			})) ?? [];
		});
	}
	best(matches, hint) {
		if (matches.length === 0) return void 0;
		const pathOf = ({ definition }) => this.resolver.code.fileOf(definition.name).name;
		const highest = Math.max(...matches.map(({ score }) => score));
		let left = matches.filter(({ score }) => score === highest);
		const preferences = [(match) => pathOf(match) === hint?.path, (match) => (this.reached ??= this.resolver.modules.reached()).has(pathOf(match))];
		for (const isPreferred of preferences) if (!this.isOneTool(left) && left.some(isPreferred)) left = left.filter(isPreferred);
		const named = left.find(({ definition }) => definition.name.kind === "literal" && !isKey(definition.name));
		return this.isOneTool(left) ? named ?? left[0] : null;
	}
	isOneTool([first, ...others]) {
		const partsOf = ({ definition: { owner, texts, inputs, functions } }) => [
			owner,
			...texts,
			...inputs,
			...functions
		].map((part) => this.resolver.follow(part));
		const parts = first ? partsOf(first) : [];
		return others.every((other) => partsOf(other).some((part) => parts.includes(part)));
	}
};
const isKey = (node) => node.parent?.kind === "property" && node.parent.key === node;
var CodeLocator = class {
	code;
	hints;
	resolver;
	shapes;
	finder;
	found = new Map();
	constructor(code, hints = new Map()) {
		this.code = code;
		this.hints = hints;
		this.resolver = new Resolver(this.code);
		this.shapes = new Shapes(this.resolver);
		this.finder = new ToolFinder(this.resolver, this.shapes);
	}
	locate(tool, path) {
		try {
			const match = this.matchFor(tool);
			if (!match) return void 0;
			const place = placeIn(tool.origin, path);
			return "definition" in match ? this.inCode(match, place) : inText(match, place);
		} catch (error) {
			if (error instanceof RangeError) return void 0;
			throw error;
		}
	}
	matchFor(tool) {
		const { name, description = "", schema } = tool;
		if (!name || this.found.has(tool)) return this.found.get(tool);
		const wanted = {
			name,
			description,
			parameters: parametersOf(schema?.root)
		};
		const match = firstOf(this.code.host.groups, (list) => {
			const parsed = this.finder.find(wanted, list(), this.hints.get(name));
			return parsed === void 0 ? (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.c)(this.code, list(), name) : parsed;
		});
		this.found.set(tool, match);
		return match;
	}
	inCode({ definition, shapes: inputs }, { part, route }) {
		const top = part === "outputSchema" ? this.shapes.of(definition.outputs) : inputs;
		let depth = 0;
		let field;
		const inside = () => field ? this.shapes.of(field.inner) : top;
		for (const step of route?.steps ?? []) {
			const next = (0,_codebase_js__WEBPACK_IMPORTED_MODULE_5__.u)(inside(), step);
			if (!next) break;
			field = next;
			depth++;
		}
		const isExact = depth === route?.steps.length;
		const named = isExact && route.definition ? inside().find(({ name }) => name && name.name === route.definition)?.name : void 0;
		const typical = field ?? anyField(top);
		return {
			...this.code.rangeOf(named ?? field?.key ?? definition.name),
			isApproximate: !isExact,
			notation: part === "schema" && route?.steps.length === 0 && this.isFromSignature(definition, typical) ? "signature" : part && typical && notationOf(typical, this.resolver)
		};
	}
	isFromSignature({ name, functions, inputs }, typical) {
		if (this.code.fileOf(name).language !== "python") return false;
		return typical ? typical.key.parent?.kind === "parameter" : functions.length > 0 && inputs.length === 0;
	}
};
function inText(match, { part, route }) {
	const [first] = route?.steps ?? [];
	const parameter = first && part === "schema" ? match.parameter(first.name) : void 0;
	return {
		...parameter ?? match.tool,
		isApproximate: route?.steps.length !== (parameter ? 1 : 0)
	};
}
function anyField([shape]) {
	return [...shape?.fields.values() ?? []].at(-1);
}
function locatorFor(clues) {
	const { code, cwd, listed, tools, origins, entry } = clues;
	const hints = origins.map(({ tool, file, exported }) => [tool, {
		path: (0,_paths_js__WEBPACK_IMPORTED_MODULE_7__.o)(cwd, file),
		name: exported
	}]);
	const locator = new CodeLocator(code, new Map(hints));
	const byPointer = new Map(tools.map((tool) => [(0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(tool.origin.path), tool]));
	const toolAt = (path) => path.map((_, i) => byPointer.get((0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(path.slice(0, i + 1)))).findLast(Boolean);
	return {
		locate(paths) {
			let inListing;
			return paths.map((path, i) => {
				const tool = toolAt(path);
				const inCode = tool && locator.locate(tool, path);
				if (inCode) return inCode;
				return entry ? {
					...entry,
					isApproximate: true
				} : (inListing ??= listed.locate(paths))[i];
			});
		},
		additionAt(path) {
			const tool = toolAt(path);
			return tool && additionAt(tool, path, () => locator.locate(tool, path)?.notation);
		}
	};
}



/***/ })

};
