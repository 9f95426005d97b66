export const id = 339;
export const ids = [339];
export const modules = {

/***/ 73179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ exportedNameOf),
/* harmony export */   c: () => (/* binding */ propertyOf),
/* harmony export */   i: () => (/* binding */ enclosing),
/* harmony export */   l: () => (/* binding */ returnedBy),
/* harmony export */   n: () => (/* binding */ childrenOf),
/* harmony export */   o: () => (/* binding */ importOf),
/* harmony export */   r: () => (/* binding */ definitionOf),
/* harmony export */   s: () => (/* binding */ memberOf),
/* harmony export */   t: () => (/* binding */ chainOf),
/* harmony export */   u: () => (/* binding */ textOf)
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
		case "return":
		case "export": return [node.value];
		case "member": return [node.object, node.key];
		case "call": return [
			node.callee,
			...node.args,
			...node.keywords
		];
		case "binary": return [node.left, node.right];
		case "assignment": return [
			node.target,
			node.annotation,
			node.value
		];
		case "function": return [
			...node.decorators,
			node.name,
			...node.parameters,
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
			...node.body
		];
		case "import": return [node.local];
		case "block": return node.body;
		case "other": return node.children;
	}
}
function textOf(node) {
	return node?.kind === "literal" && typeof node.value === "string" ? node.value : void 0;
}
function propertyOf(node, key) {
	return (node.kind === "object" ? node.members : node.keywords).findLast((member) => member.kind === "property" && textOf(member.key) === key);
}
function chainOf(node) {
	if (node.kind === "name") return [node.name];
	if (node.kind === "call") return chainOf(node.callee);
	return node.kind === "member" ? [...chainOf(node.object), textOf(node.key) ?? ""] : [];
}
function exportedNameOf(node) {
	const chain = chainOf(node);
	const { imported = "*" } = importOf(node) ?? {};
	return (["*", "default"].includes(imported) ? chain : [imported, ...chain.slice(1)]).join(".");
}
function definitionOf({ binding }) {
	const [write, another] = binding?.writes ?? [];
	if (!write || another || write.kind === "parameter") return void 0;
	if (write.kind !== "assignment") return write;
	return write.target.kind === "name" && !write.isUpdate ? write.value : void 0;
}
function importOf(node) {
	if (node.kind === "member") return importOf(node.object);
	if (node.kind === "call") return importOf(node.callee);
	return node.kind === "name" ? node.binding?.writes.find((write) => write.kind === "import") : void 0;
}
function enclosing(node, kind) {
	let outer = node.parent;
	while (outer && outer.kind !== kind) outer = outer.parent;
	return outer;
}
function memberOf({ body }, name) {
	return body.findLast((member) => {
		const declared = member.kind === "assignment" ? member.target : member.kind === "function" && member.name;
		return declared && declared.kind === "name" && declared.name === name;
	});
}
function returnedBy({ body }) {
	const last = body.at(-1);
	return last?.kind === "return" && !body.slice(0, -1).some(returns) ? last.value : void 0;
}
function returns(node) {
	return node.kind === "return" || node.kind !== "function" && childrenOf(node).some(returns);
}



/***/ }),

/***/ 44339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ readCode),
/* harmony export */   r: () => (/* binding */ toolSetOf),
/* harmony export */   t: () => (/* binding */ parseCode)
/* harmony export */ });
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99060);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(13150);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81268);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6810);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(97439);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65330);
/* harmony import */ var _read_tool_set_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54185);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73179);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61944);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49112);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2601);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89626);













function unknown(node) {
	return {
		kind: "unknown",
		node
	};
}
function scalar(node, value) {
	return {
		kind: "scalar",
		node,
		value
	};
}
function objectOf(node, members) {
	return {
		kind: "object",
		node,
		members: new Map(Object.entries(members))
	};
}
function stringIn(value) {
	return value?.kind === "scalar" && typeof value.value === "string" ? value.value : void 0;
}
function memberIn(value, key) {
	return value?.kind === "object" ? value.members.get(key)?.value : void 0;
}
function isNothing(value) {
	return value === void 0 || value.kind === "scalar" && value.value == null;
}
function open(object, by) {
	object.rest ??= by;
	for (const [key, member] of object.members) object.members.set(key, {
		replacedBy: by,
		...member
	});
}
function spreadInto(object, value) {
	if (value.kind !== "object") return isNothing(value) ? void 0 : open(object, value.node);
	if (value.rest) open(object, value.rest);
	for (const [key, member] of value.members) object.members.set(key, member);
}
const GOOGLE_MODULE = /google[./](cloud[./])?(gen|ai|vertex)|^google$|vertexai|firebase\/ai/;
const TYPE_CONSTANT = /(?:^|\.)\w*Type\.(STRING|NUMBER|INTEGER|BOOLEAN|ARRAY|OBJECT|NULL)$/;
function isFromSdk(node) {
	const imported = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(node);
	if (imported) return GOOGLE_MODULE.test(imported.module);
	return node.kind === "member" ? isFromSdk(node.object) : node.kind === "name" && !node.binding;
}
function sdkConstant(node) {
	const name = TYPE_CONSTANT.exec((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(node))?.[1];
	return name !== void 0 && isFromSdk(node) ? scalar(node, name) : void 0;
}
function isSchemaConstructor({ callee, args }) {
	return args.length === 0 && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).at(-1) === "Schema" && isFromSdk(callee);
}
function schemaFrom(keywords) {
	const members = [...keywords.members].filter(([, { value }]) => !isNothing(value));
	return {
		...keywords,
		members: new Map(members.map(([key, member]) => [key.replace(/_$/, ""), member]))
	};
}
function keyAsSent(key, value, program) {
	return ["type_", "format_"].includes(key) && value.kind === "scalar" && usesPythonSdk(program) ? key.slice(0, -1) : key;
}
const usesPythonSdk = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.i)(({ language, nodes }) => language === "python" && nodes.some((node) => node.kind === "import" && GOOGLE_MODULE.test(node.module)));
function afterSdk(schema, done = new Map()) {
	let result = done.get(schema) ?? schema;
	if (done.has(schema)) return result;
	if (schema.kind === "array") result = {
		...schema,
		items: schema.items.map((item) => afterSdk(item, done))
	};
	if (schema.kind === "object") {
		const members = new Map();
		for (const [key, member] of schema.members) {
			const value = isRewritten(key, member.value) ? unknown(member.value.node) : afterSdk(member.value, done);
			if (key !== "additionalProperties") members.set(key, {
				...member,
				value
			});
		}
		result = {
			...schema,
			members
		};
	}
	done.set(schema, result);
	return result;
}
function isRewritten(keyword, value) {
	if (keyword === "$ref" || keyword === "$defs") return true;
	if (value.kind !== "array") return false;
	return keyword === "type" || value.items.some((branch) => stringIn(memberIn(branch, "type")) === "null");
}
const PASS_THROUGH = /^(Object\.freeze|structuredClone|(typing\.)?cast|(copy\.)?(deep)?copy|list|tuple)$/;
function resultOf(call, evaluator) {
	const { callee, args, keywords } = call;
	const definition = callee.kind === "name" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(callee) : void 0;
	if (definition?.kind === "function") {
		const returned = definition.parameters.length === 0 && definition.decorators.length === 0 ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.l)(definition) : void 0;
		return returned && evaluator.valueOf(returned);
	}
	const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).join(".");
	const last = args.at(-1);
	if (name === "dict") {
		const copied = args.map((value) => ({
			kind: "spread",
			start: value.start,
			end: value.end,
			value
		}));
		return evaluator.objectOf(call, [...copied, ...keywords]);
	}
	if (isSchemaConstructor(call)) return schemaFrom(evaluator.objectOf(call, keywords));
	if (last && (name === "list" || name === "Object.keys" || name === "Object.values")) {
		const listed = listOf(call, evaluator.valueOf(last), name === "Object.values");
		if (listed) return listed;
	}
	if (last && PASS_THROUGH.test(name)) return evaluator.valueOf(last);
	if (args[0] && isJsonSchemaWrapper(callee)) return evaluator.valueOf(args[0]);
	if (last && /^(textwrap\.|inspect\.)?(dedent|cleandoc)$/.test(name)) {
		const text = stringIn(evaluator.valueOf(last));
		if (text === void 0) return void 0;
		return scalar(call, evaluator.program.language === "python" && name.endsWith("dedent") ? dedent(text) : cleanUp(text));
	}
	return callee.kind === "member" ? resultOfMethod(call, callee.object, evaluator) : void 0;
}
function isJsonSchemaWrapper(callee) {
	return !((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(callee)?.module.startsWith(".") ?? callee.kind !== "name") && ["jsonSchema", "fromJsonSchema"].includes((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).at(-1) ?? "");
}
function resultOfMethod(call, receiver, evaluator) {
	const method = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(call.callee).at(-1);
	const [argument] = call.args;
	if (method === "join") {
		const [list, separator] = evaluator.program.language === "python" ? [argument, receiver] : [receiver, argument];
		const items = list && evaluator.valueOf(list);
		const between = separator ? evaluator.asText(separator) : ",";
		if (items?.kind !== "array" || items.rest || between === void 0) return void 0;
		return evaluator.joined(call, items.items.map(stringIn), between);
	}
	if (argument) return void 0;
	const value = evaluator.valueOf(receiver);
	if (method === "copy") return value;
	if (method === "keys" || method === "values") return listOf(call, value, method === "values");
	const text = stringIn(value);
	return text !== void 0 && (method === "trim" || method === "strip") ? scalar(call, text.trim()) : void 0;
}
function listOf(node, object, ofValues) {
	if (object.kind !== "object") return void 0;
	const members = [...object.members];
	return {
		kind: "array",
		node,
		items: members.map(([key, { value }]) => ofValues ? value : scalar(node, key)),
		rest: object.rest ?? members.find(([, one]) => one.replacedBy)?.[1].replacedBy
	};
}
function dedent(text) {
	const lines = text.split("\n");
	const margin = lines.reduce((least, line) => line.trim() ? Math.min(least, line.search(/\S/)) : least, 1e400);
	return lines.map((line) => line.trim() ? line.slice(margin) : "").join("\n");
}
function cleanUp(text) {
	const [first = "", ...others] = text.split("\n");
	return `${first}\n${dedent(others.join("\n"))}`.trim();
}
const KEYED_METHODS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("setdefault pop");
const METHODS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("push unshift splice shift append extend insert remove update clear popitem");
const OBJECT_FUNCTIONS = /^(Object\.(assign|definePropert(y|ies))|Reflect\.(set|deleteProperty))$/;
function mutationsIn(program, origins) {
	const mutations = new Map();
	const note = (changed, by, key) => {
		for (const node of changed) (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.t)(mutations, node, {
			by,
			key
		});
	};
	for (const node of program.nodes) if (node.kind === "assignment") {
		const { target } = node;
		if (target.kind === "member") note(origins.of(target.object), node, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(target.key));
		if (node.isUpdate) note(origins.of(target), node);
	} else if (node.kind === "call") {
		const { callee, args, keywords } = node;
		const method = callee.kind === "member" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(callee.key) ?? "" : "";
		if (callee.kind === "member" && METHODS.includes(method)) note(origins.of(callee.object), node);
		if (callee.kind === "member" && KEYED_METHODS.includes(method)) note(origins.of(callee.object), node, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(args[0]));
		if (args[0] && OBJECT_FUNCTIONS.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).join("."))) note(origins.of(args[0]), node);
		if (isCalledForEffect(node)) note([...args, ...keywords.map(({ value }) => value)].filter(({ kind }) => kind === "name" || kind === "member").flatMap((variable) => origins.within(variable)), node);
	}
	return mutations;
}
function isCalledForEffect({ callee, parent }) {
	const isStatement = parent?.kind === "block" || parent?.kind === "function";
	const origin = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(callee);
	const isFunction = callee.kind === "name" || origin?.imported === "*" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).length === 2;
	return isStatement && origin !== void 0 && isFunction && !/print|log|dump/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).join());
}
const MOST_STEPS = 5e6;
var Origins = class {
	known = new Map();
	spreads = new Map();
	steps = 0;
	methods = new Map();
	calls = new Map();
	fields = new Map();
	constructor({ nodes }) {
		for (const node of nodes) {
			if (node.kind === "call") (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.t)(this.calls, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(node.callee).at(-1) ?? "", node);
			if (node.kind === "function" && node.name && node.parent?.kind === "class") (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.t)(this.methods, node.name.name, node);
			if (node.kind !== "assignment" || !node.value) continue;
			if (node.parent?.kind === "class" || node.target.kind === "member" && isSelf(node.target.object)) (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.t)(this.fields, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(node.target).at(-1) ?? "", node.value);
		}
	}
	of(node) {
		let origins = this.known.get(node);
		if (!origins) {
			this.known.set(node, []);
			this.known.set(node, origins = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(this.trace(node)));
		}
		if ((this.steps += origins.length) > MOST_STEPS) throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.c)(node.start);
		return origins;
	}
	within(node) {
		const reached = new Set(this.of(node));
		for (const outer of reached) for (const inner of this.heldBy(outer)) reached.add(inner);
		return [...reached];
	}
	assignedTo(field) {
		return this.fields.get(field) ?? [];
	}
	trace(node) {
		switch (node.kind) {
			case "object":
			case "array":
			case "block":
			case "class": return [node];
			case "name": return node.binding?.writes.flatMap((write) => this.setBy(write, node)) ?? [];
			case "member": return this.membersAt(node);
			case "call": return [node, ...this.resultsOf(node)];
			case "binary":
			case "other":
			case "spread": return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(node).flatMap((child) => this.of(child));
			default: return [];
		}
	}
	setBy(write, { binding }) {
		if (write.kind === "parameter") return this.passedTo(write).flatMap((argument) => this.within(argument));
		if (write.kind !== "assignment") return this.of(write);
		if (!write.value) return [];
		return write.target.kind === "name" && binding?.writes.length === 1 ? this.of(write.value) : this.within(write.value);
	}
	membersAt({ object, key }) {
		const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(key);
		const owners = this.of(object);
		if (isSelf(object) || owners.some(({ kind }) => kind === "class")) return this.assignedTo(name ?? "").flatMap((value) => this.of(value));
		return owners.flatMap((owner) => this.heldBy(owner, name));
	}
	heldBy(container, key) {
		if (container.kind === "class") return [];
		return (container.kind === "call" ? container.keywords : (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(container)).flatMap((part) => {
			if (part.kind === "spread") return this.spreadMembers(part, key);
			if (part.kind !== "property") return key === void 0 ? this.of(part) : [];
			return key === void 0 || ((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(part.key) ?? key) === key ? this.of(part.value) : [];
		});
	}
	spreadMembers(spread, key) {
		const known = this.spreads.get(spread) ?? new Map();
		this.spreads.set(spread, known);
		if (!known.has(key)) {
			known.set(key, []);
			known.set(key, (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(this.of(spread).flatMap((source) => this.heldBy(source, key))));
		}
		return known.get(key) ?? [];
	}
	resultsOf({ callee, args }) {
		const returned = this.functionsCalled(callee).flatMap(({ body }) => body.flatMap(returnedIn));
		const given = [...callee.kind === "member" ? [callee.object] : [], ...args].flatMap((node) => this.of(node));
		const key = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(args[0]);
		const parts = given.flatMap((container) => this.heldBy(container, key));
		return [
			...returned.flatMap((node) => this.of(node)),
			...key === void 0 ? given : [],
			...parts
		];
	}
	functionsCalled(callee) {
		if (callee.kind === "member") return this.methods.get((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(callee.key) ?? "") ?? [];
		return (callee.kind === "name" ? callee.binding?.writes ?? [] : []).flatMap((write) => {
			const definition = write.kind === "assignment" ? write.value : write;
			return definition?.kind === "function" ? definition : [];
		});
	}
	passedTo(parameter) {
		const owner = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(parameter, "function");
		const name = owner.name ?? (owner.parent?.kind === "assignment" ? owner.parent.target : void 0);
		const runOver = [owner, ...name?.kind === "name" ? name.binding?.reads ?? [] : []].flatMap(({ parent }) => parent?.kind === "call" && parent.callee.kind === "member" ? [parent.callee.object] : []);
		const position = owner.parameters.filter(({ target }) => !isSelf(target)).indexOf(parameter);
		const passed = ((name && this.calls.get((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(name).at(-1) ?? "")) ?? []).flatMap(({ args, keywords }) => [...position < 0 ? [] : args.slice(position, position + 1), ...keywords.filter((keyword) => keyword.kind === "spread" || (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(keyword.key) === (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(parameter.target)[0]).map(({ value }) => value)]);
		return [...runOver, ...passed];
	}
};
function isSelf(node) {
	return node.kind === "name" && [
		"this",
		"self",
		"cls"
	].includes(node.name);
}
function returnedIn(node) {
	if (node.kind === "return") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(node);
	return node.kind === "block" || node.kind === "other" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(node).flatMap(returnedIn) : [];
}
const MOST_ITEMS = 10 * _input_limits_js__WEBPACK_IMPORTED_MODULE_4__.t.toolsPerFile;
var Evaluator = class {
	program;
	known = new Map();
	mutations;
	origins;
	constructor(program) {
		this.program = program;
		this.origins = new Origins(program);
	}
	valueOf(node) {
		let value = this.known.get(node);
		if (!value) {
			this.known.set(node, unknown(node));
			this.known.set(node, value = this.evaluate(node));
		}
		return value;
	}
	objectOf(node, members) {
		const object = {
			kind: "object",
			node,
			members: new Map()
		};
		for (const member of members) {
			const value = this.valueOf(member.value);
			if (member.kind === "spread") {
				spreadInto(object, value);
				continue;
			}
			const key = this.asText(member.key);
			if (key === void 0) open(object, member.key);
			else if (value.kind === "scalar" && value.value === void 0) object.members.delete(key);
			else object.members.set(keyAsSent(key, value, this.program), {
				key: member.key,
				value
			});
		}
		for (const { by, key } of this.mutationsOf(node)) {
			const member = key === void 0 ? void 0 : object.members.get(key);
			if (key === void 0) open(object, by);
			else object.members.set(key, member ? {
				...member,
				replacedBy: by
			} : {
				key: by,
				value: unknown(by)
			});
		}
		return object;
	}
	asText(node) {
		const value = this.valueOf(node);
		return value.kind === "scalar" && Number.isInteger(value.value) ? `${value.value}` : stringIn(value);
	}
	joined(node, texts, separator = "") {
		return texts.reduce((sum, text) => sum + (text?.length ?? 1e400) + separator.length, 0) > _input_limits_js__WEBPACK_IMPORTED_MODULE_4__.t.fileBytes ? unknown(node) : scalar(node, texts.join(separator));
	}
	evaluate(node) {
		switch (node.kind) {
			case "literal": return scalar(node, node.value);
			case "template": return this.template(node);
			case "object": return this.objectOf(node, node.members);
			case "array": return this.arrayOf(node, node.items.map((item) => item.kind === "spread" ? item.value : item), (i) => node.items[i]?.kind === "spread");
			case "name": return this.through(node, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(node));
			case "member": return sdkConstant(node) ?? this.member(node);
			case "binary": return this.binary(node);
			case "call": return resultOf(node, this) ?? unknown(node);
			default: return unknown(node);
		}
	}
	through(use, definition) {
		const value = definition && this.valueOf(definition);
		return value && value.kind !== "unknown" ? value : unknown(use);
	}
	template(node) {
		return this.joined(node, node.parts.map((part) => this.asText(part)));
	}
	arrayOf(node, parts, isSpread) {
		const array = {
			kind: "array",
			node,
			items: [],
			rest: this.mutationsOf(node)[0]?.by
		};
		parts.forEach((part, i) => {
			const value = this.valueOf(part);
			if (!isSpread(i)) array.items.push(value);
			else if (value.kind !== "array" || array.items.length + value.items.length > MOST_ITEMS) array.rest ??= part;
			else [array.items, array.rest] = [array.items.concat(value.items), array.rest ?? value.rest];
		});
		return array;
	}
	member(node) {
		const owner = node.object.kind === "name" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(node.object) : void 0;
		const key = this.asText(node.key);
		if (key === void 0) return unknown(node);
		if (owner?.kind === "class") {
			const field = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.s)(owner, key);
			const isFixed = field?.kind === "assignment" && !this.mutationsOf(owner).some((one) => one.key === key);
			return this.through(node, isFixed ? field.value : void 0);
		}
		const object = this.valueOf(node.object);
		if (object.kind === "scalar" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(node.key) === "value" && node.object.kind === "member") return object;
		if (object.kind === "array") return (object.rest ? void 0 : object.items[Number(key)]) ?? unknown(node);
		const member = object.kind === "object" ? object.members.get(key) : void 0;
		return member && !member.replacedBy ? member.value : unknown(node);
	}
	binary(node) {
		const { operator, left, right } = node;
		const sides = [this.valueOf(left), this.valueOf(right)];
		const has = (kind) => sides.some((side) => side.kind === kind);
		if (operator === "|" && has("object")) return this.objectOf(node, [left, right].map((value) => ({
			kind: "spread",
			start: value.start,
			end: value.end,
			value
		})));
		if (operator !== "+") return unknown(node);
		if (has("array") && this.program.language === "python") return this.arrayOf(node, [left, right], () => true);
		return sides.some((side) => stringIn(side) !== void 0) ? this.joined(node, [this.asText(left), this.asText(right)]) : unknown(node);
	}
	mutationsOf(node) {
		return (this.mutations ??= mutationsIn(this.program, this.origins)).get(node) ?? [];
	}
};
const MOST_VALUES = 2e6;
function toJson(roots) {
	const unknownParts = [];
	const path = [];
	let count = 0;
	const note = (kind, { start, end }, ...steps) => {
		unknownParts.push({
			kind,
			path: [...path, ...steps],
			span: {
				start,
				end
			}
		});
	};
	function convert(value, step, holdsSchemas = false) {
		if (++count > MOST_VALUES) throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.c)(value.node.start);
		if (value.kind === "unknown") return {};
		if (value.kind === "scalar") return value.value ?? null;
		if (path.push(step) > _input_limits_js__WEBPACK_IMPORTED_MODULE_4__.t.nesting) throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.s)(value.node.start);
		const rest = value.rest ?? (value.kind === "array" ? value.items.find(isUnknown)?.node : void 0);
		if (rest) note("members", rest);
		const json = value.kind === "array" ? knownItems(value.items).map((item, i) => convert(item, i)) : (0,_value_js__WEBPACK_IMPORTED_MODULE_5__.s)([...value.members].map(([key, { value: held, replacedBy }]) => {
			if (replacedBy ?? isUnknown(held)) note("value", replacedBy ?? held.node, key);
			const isMap = !holdsSchemas && _keywords_js__WEBPACK_IMPORTED_MODULE_6__.a.openapi.get(key) === "named";
			return [key, isUnknown(held) && !holdsSchemas ? void 0 : convert(held, key, isMap)];
		}));
		path.pop();
		return json;
	}
	return {
		values: roots.map((root, i) => convert(root, i)),
		unknownParts
	};
}
function spanAt(roots, [index, ...steps]) {
	let value = roots[Number(index)];
	let span = value?.node ?? {
		start: 0,
		end: 1
	};
	for (const step of steps) {
		const member = value?.kind === "object" ? value.members.get(String(step)) : void 0;
		value = value?.kind === "array" ? knownItems(value.items)[Number(step)] : member?.value;
		span = member?.key ?? value?.node ?? span;
	}
	return {
		start: span.start,
		end: span.end
	};
}
function isUnknown({ kind }) {
	return kind === "unknown";
}
function knownItems(items) {
	return items.some(isUnknown) ? items.filter((item) => !isUnknown(item)) : items;
}
const SDK_MODULES = {
	mcp: /^mcp(_types|\.types)?$/,
	provider: /^(anthropic|openai|litellm)(\.types|$)/,
	google: GOOGLE_MODULE
};
const TOOL_CLASS = /^BaseTool(?!kit|set)|Tool(Base|Class|Handler|Spec|Def|Definition|Interface)?$/;
const LIST_METHODS = [
	"push",
	"unshift",
	"append",
	"insert",
	"concat"
];
function candidatesIn(evaluator) {
	const candidates = new Map();
	const { nodes } = evaluator.program;
	for (const node of nodes) {
		if (node.kind === "class") candidates.set(node, {
			fields: fieldsOf(node, evaluator),
			owner: node
		});
		if (node.kind !== "object" && node.kind !== "call" && node.kind !== "binary") continue;
		const value = evaluator.valueOf(node);
		if (value.kind === "object") candidates.set(value.node, { fields: value });
		else if (node.kind === "call" && node.keywords.length > 0) candidates.set(node, {
			fields: evaluator.objectOf(node, node.keywords),
			owner: node
		});
	}
	for (const call of nodes) {
		if (call.kind !== "call" || candidates.has(call) || evaluator.valueOf(call).kind !== "unknown") continue;
		if (LIST_METHODS.includes((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(call.callee).at(-1) ?? "")) continue;
		const candidate = call.args.filter((argument) => argument.kind === "object" || isAboutTools(call)).map((argument) => candidates.get(evaluator.valueOf(argument).node)).find((one) => one && !one.owner);
		if (!candidate) continue;
		candidate.owner = call;
		candidates.set(call, candidate);
	}
	return candidates;
}
function candidateFor({ node }, candidates) {
	return candidates.get(node.kind === "name" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(node) ?? node : node);
}
function fieldsOf(node, evaluator) {
	const field = (name, value) => {
		if (!name || !value) return [];
		const { start, end } = name;
		return [{
			kind: "property",
			start,
			end,
			key: {
				kind: "literal",
				start,
				end,
				value: fieldNamed((name.kind === "name" ? name.name : (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(name)) ?? "")
			},
			value
		}];
	};
	const members = node.body.flatMap((member) => {
		if (member.kind === "assignment") return field(member.target, defaultIn(member.value));
		if (member.kind !== "function") return [];
		if (!isConstructor(member)) return field(member.name, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.l)(member));
		return member.body.flatMap((statement) => statement.kind === "assignment" && statement.target.kind === "member" && isSelf(statement.target.object) ? field(statement.target.key, statement.value) : []);
	});
	const fields = evaluator.objectOf(node, members);
	for (const [key, member] of fields.members) {
		const other = evaluator.origins.assignedTo(key).find((value) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(value, "class") === node && isSetLater(value));
		if (other) fields.members.set(key, {
			...member,
			replacedBy: other
		});
	}
	return fields;
}
function isSetLater({ parent: assignment }) {
	const holder = assignment?.parent;
	return holder?.kind !== "class" && !(holder && isConstructor(holder));
}
function isConstructor(node) {
	return node.kind === "function" && ["__init__", "constructor"].includes(node.name?.name ?? "");
}
function defaultIn(value) {
	if (value?.kind !== "call" || !/^[fF]ield$/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(value).at(-1) ?? "")) return value;
	const factory = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(value, "default_factory")?.value;
	return (factory?.kind === "function" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.l)(factory) : (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(value, "default")?.value) ?? value;
}
function fieldNamed(name) {
	return name.replace(/^get(?:_|([A-Z]))/, (_, initial) => initial?.toLowerCase() ?? "");
}
function isAboutTools(owner) {
	if (!owner) return false;
	if (owner.kind === "class") return [owner.name, ...owner.bases].some((name) => name && TOOL_CLASS.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(name).at(-1) ?? ""));
	const chain = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(owner.callee);
	if (chain[0] === "super") return isAboutTools((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(owner, "class"));
	const [last = "", before = ""] = chain.toReversed();
	return /tool|Function(Declaration|Definition|Schema)$|^zod\w*Function$/i.test(last.startsWith("from") ? before : last);
}
function sdkOf(owner) {
	if (owner?.kind !== "call" || !/^(?=[A-Z])\w*(Tool|Function)/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(owner).at(-1) ?? "")) return void 0;
	const module = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(owner)?.module ?? "";
	return [
		"mcp",
		"provider",
		"google"
	].find((sdk) => SDK_MODULES[sdk].test(module));
}
const OWN_SCHEMA_KEYS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("input_schema inputSchema parametersJsonSchema parameters_json_schema params_json_schema");
const SCHEMA_KEYS = [...OWN_SCHEMA_KEYS, ...(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("parameters args_schema argsSchema argsShape schema inputs")];
const NAME_KEYS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("name toolName tool_name");
function outlineOf(candidate, candidates, evaluator) {
	const { fields } = candidate;
	const nested = (key) => {
		const value = memberIn(fields, key);
		return value && candidateFor(value, candidates)?.fields;
	};
	const envelope = ["function", "toolSpec"].find(nested);
	const body = (envelope && nested(envelope)) ?? fields;
	const schemaKey = SCHEMA_KEYS.find((key) => !isNothing(memberIn(body, key)));
	const ownName = body.members.get(NAME_KEYS.find((key) => body.members.has(key)) ?? "name") ?? givenName(candidate, evaluator);
	const keyInMap = ownName ? void 0 : keyInMapOfTools(candidate, evaluator);
	const schema = schemaKey === void 0 ? void 0 : memberIn(body, schemaKey);
	return {
		...candidate,
		envelope,
		body,
		name: ownName ?? keyInMap,
		isInMap: keyInMap !== void 0,
		description: memberIn(body, "description"),
		schemaKey,
		schema
	};
}
function givenName({ owner, fields }, evaluator) {
	if (!isAboutTools(owner)) return void 0;
	const first = owner?.kind === "call" && owner.args[0] ? evaluator.valueOf(owner.args[0]) : void 0;
	return first && stringIn(first) !== void 0 ? {
		key: first.node,
		value: first
	} : fields.members.get("id");
}
function keyInMapOfTools({ owner, fields }, evaluator) {
	const { parent: entry } = fields.node;
	if (owner || entry?.kind !== "property" || entry.parent?.kind !== "object") return void 0;
	return fields.members.has("description") && /tools$|^tool_?(def|spec|reg)/i.test(labelOf(entry.parent) ?? "") ? {
		key: entry.key,
		value: evaluator.valueOf(entry.key)
	} : void 0;
}
function labelOf(node) {
	if (node.kind === "class") return node.name?.name;
	const { parent } = node;
	const factory = parent?.kind === "return" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(parent, "function") : void 0;
	if (factory) return factory.name?.name ?? labelOf(factory);
	if (parent?.kind === "property") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(parent.key);
	return parent?.kind === "assignment" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(parent.target).at(-1) : void 0;
}
const SCHEMA_LIBRARY = /zod|valibot|typebox|arktype/;
const SCHEMA_BUILDER = /^(z|zod|model_json_schema|zodToJsonSchema|toJSONSchema)$/;
function isBuilt(node, seen = new Set()) {
	if (!node || seen.has(node) || node.kind === "class") return false;
	seen.add(node);
	if (node.kind === "function") return isBuilt((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.l)(node), seen);
	if (node.kind === "member" && SCHEMA_BUILDER.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(node).at(-1) ?? "")) return true;
	if (node.kind !== "name") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(node).some((child) => isBuilt(child, seen));
	if (SCHEMA_BUILDER.test(node.name) || SCHEMA_LIBRARY.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(node)?.module ?? "")) return true;
	return isBuilt((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(node), seen);
}
function isPassedIn({ kind, node }) {
	return kind === "unknown" && dependsOnCaller(node, new Set());
}
function dependsOnCaller(node, seen) {
	if (!node || seen.has(node) || node.kind === "function" || node.kind === "class") return false;
	seen.add(node);
	if (node.kind === "member") return node.key.kind !== "literal" || dependsOnCaller(node.object, seen);
	if (node.kind !== "name") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(node).some((child) => dependsOnCaller(child, seen));
	if (isSelf(node)) return true;
	const [write, another] = node.binding?.writes ?? [];
	const definition = write?.kind === "assignment" && !another ? write.value : (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(node);
	return definition ? dependsOnCaller(definition, seen) : node.binding !== void 0 && !(0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(node);
}
function isWrittenHere(value) {
	if (value?.kind === "scalar") return typeof value.value === "string" && value.value !== "";
	return value?.kind === "unknown" && value.node.kind !== "call" && !isPassedIn(value);
}
const OF_OTHER_THINGS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("steps nodes jobs instructions tools model arguments call_id");
function isLiteralTool(outline, isWrapped, isSent) {
	const { fields, owner, envelope, name, description, schemaKey = "" } = outline;
	const schema = memberIn(outline.schema, "json") ?? outline.schema;
	if (isOtherThing(outline) || !(name ?? envelope ?? isAboutTools(owner))) return false;
	const properties = memberIn(schema, "properties");
	const hasParameters = properties?.kind === "object" && properties.members.size > 0;
	const isOwnName = !name || name.value.node.kind === "member" && isSelf(name.value.node.object);
	if (!hasParameters && !isWrittenHere(name?.value) && !(isOwnName && stringIn(description))) return false;
	const hasEnvelope = stringIn(memberIn(fields, "type")) === "function" || envelope === "toolSpec" || envelope !== void 0 && owner !== void 0;
	if (!schema) return (sdkOf(owner) === "google" || envelope !== void 0 && hasEnvelope) && description !== void 0;
	if (schema.kind === "unknown") return false;
	const isMarked = OWN_SCHEMA_KEYS.includes(schemaKey);
	if (!isMarked && schemaKey !== "parameters" && !isAboutTools(owner)) return false;
	const type = stringIn(memberIn(schema, "type"))?.toLowerCase();
	if (type === "dict") return isMarked || hasEnvelope || isSent;
	if (type === "object") return true;
	if (type !== void 0 && (isMarked || hasEnvelope) && description !== void 0 && (hasParameters || !isWrapped)) return true;
	if (isWrapped || isBuilt(schema.node)) return false;
	if (hasEnvelope) {
		if (schema.kind !== "object") return false;
		const takesNothing = schema.members.size === 0 && !schema.rest;
		return isSent || (hasParameters || takesNothing) && description !== void 0;
	}
	return isMarked ? isSent || hasParameters || sdkOf(owner) !== void 0 : isSent && hasParameters;
}
function isBuiltTool(outline) {
	const { fields, owner, envelope, name, description, schema, schemaKey = "" } = outline;
	if (isOtherThing(outline)) return false;
	const isNamed = isWrittenHere(name?.value);
	if (name && !isNamed) return false;
	if (owner?.kind === "class" && !isNamed && !description) return false;
	const hasHandler = [
		"execute",
		"handler",
		"func"
	].some((key) => fields.members.has(key));
	if (owner && isAboutTools(owner)) {
		if (schema) return isNamed || isWrittenHere(description) || isBuilt(schema.node) && !isPassedIn(schema);
		if (hasHandler && stringIn(description) !== void 0) return true;
		return isNamed && description !== void 0 && (owner.kind === "class" || fields.members.has("properties"));
	}
	if (!schema || !description || owner?.kind === "class") return false;
	const isMarked = envelope !== void 0 || OWN_SCHEMA_KEYS.includes(schemaKey);
	if (owner) return isNamed && (isMarked || hasHandler && schemaKey === "parameters");
	if (isBuilt(schema.node)) return isNamed || schemaKey !== "schema" && isWrittenHere(description);
	const isTyped = stringIn(memberIn(fields, "type")) === "function" && schema.kind === "unknown";
	const isLikely = hasHandler || isTyped || isInDialect(schema);
	return isNamed && !isPassedIn(schema) && (isMarked || isLikely && ["parameters", "args_schema"].includes(schemaKey));
}
function isInDialect(schema) {
	if (stringIn(memberIn(schema, "type")) === "dict") return true;
	const parameters = schema.kind === "object" ? [...schema.members.values()] : [];
	return parameters.length > 0 && parameters.every(({ value }) => stringIn(memberIn(value, "type")));
}
function isOtherThing({ fields, body, owner }) {
	return !isAboutTools(owner) && OF_OTHER_THINGS.some((key) => fields.members.has(key) || body.members.has(key));
}
function entryOf(outline, usage, { exact }, text) {
	const { fields, body, envelope, owner, schemaKey } = outline;
	const format = formatOf(outline, usage);
	const nestedKey = ["function", "toolSpec"].find((key) => (0,_value_js__WEBPACK_IMPORTED_MODULE_5__.c)(format.fields, key));
	const bodyFields = nestedKey && format.fields[nestedKey]?.fields || format.fields;
	const members = new Map(body.members);
	if (owner) {
		for (const [key, { value }] of members) if (isNothing(value)) members.delete(key);
	}
	const schema = members.get(schemaKey ?? "");
	const sentKey = schemaKeyIn(format, bodyFields, outline);
	if (schema) {
		if (sentKey !== schemaKey) members.delete(schemaKey ?? "");
		const isRewritten = format === _registry_js__WEBPACK_IMPORTED_MODULE_7__.o && sentKey === "parameters" && !exact;
		members.set(sentKey, isRewritten ? {
			...schema,
			value: afterSdk(schema.value)
		} : schema);
	}
	if (outline.name ?? owner) members.set("name", nameOf(outline, text));
	const around = new Map(envelope ? fields.members : []);
	const leftOut = [...takeOwnFields(members, bodyFields, usage), ...takeOwnFields(around, format.fields, usage)];
	const isWrapped = owner !== void 0 && sdkOf(owner) === void 0 || outline.isInMap || leftOut.length > 0;
	const isOpen = isWrapped && !exact;
	if (isOpen) {
		for (const key of members.keys()) if (![
			"type",
			"name",
			"description",
			sentKey
		].includes(key)) members.delete(key);
	}
	const strict = members.get("strict")?.value;
	const mayBeCompleted = usage.isMadeOnDemand && strict?.kind === "scalar" && strict.value === true;
	const mayGainParameters = usage.isHandedOn && !exact;
	const mayBeNoTool = format.hasWeakMarker === true && !usage.isAboutModels;
	const hasUnknownReceiver = isWrapped || usage.hasOtherReceiver || mayGainParameters || mayBeCompleted || mayBeNoTool;
	let value = {
		...body,
		members,
		rest: isOpen ? owner ?? body.node : body.rest
	};
	if (nestedKey) {
		around.set(nestedKey, {
			key: body.node,
			...around.get(nestedKey),
			value
		});
		value = {
			...fields,
			members: around
		};
	}
	if (format.fields.type?.required && !value.members.has("type") && (owner || !usage.isSent)) value.members.set("type", {
		key: fields.node,
		value: scalar(fields.node, "function")
	});
	return {
		format,
		value: inWrapper(format, value),
		isWrapped,
		hasUnknownReceiver,
		mayGainParameters,
		leftOut
	};
}
function inWrapper({ wrapper }, tool) {
	const { node } = tool;
	return wrapper ? objectOf(node, { [wrapper]: {
		key: node,
		value: {
			kind: "array",
			node,
			items: [tool]
		}
	} }) : tool;
}
function formatOf({ fields, owner, envelope, schema, schemaKey = "" }, { isForGemini }) {
	if (envelope === "function") return _registry_js__WEBPACK_IMPORTED_MODULE_7__.i;
	if (envelope === "toolSpec" || schemaKey === "inputSchema" && memberIn(schema, "json")) return _registry_js__WEBPACK_IMPORTED_MODULE_7__.c;
	if (schemaKey === "inputSchema" || sdkOf(owner) === "mcp") return _registry_js__WEBPACK_IMPORTED_MODULE_7__.d;
	if (schemaKey === "input_schema") return _registry_js__WEBPACK_IMPORTED_MODULE_7__.l;
	if (stringIn(memberIn(fields, "type")) === "function") return _registry_js__WEBPACK_IMPORTED_MODULE_7__.r;
	const isDeclaration = owner?.kind === "call" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(owner).at(-1) === "FunctionDeclaration";
	const isInDialect = stringIn(memberIn(schema, "type")) === "OBJECT" || /^parameters_?json/i.test(schemaKey);
	return isForGemini || isDeclaration || isInDialect ? _registry_js__WEBPACK_IMPORTED_MODULE_7__.o : _registry_js__WEBPACK_IMPORTED_MODULE_7__.s;
}
function schemaKeyIn(format, fields, { envelope, schema, schemaKey = "" }) {
	if (format === _registry_js__WEBPACK_IMPORTED_MODULE_7__.d) return "inputSchema";
	if (format === _registry_js__WEBPACK_IMPORTED_MODULE_7__.o && memberIn(schema, "$schema")) return "parametersJsonSchema";
	return envelope || (0,_value_js__WEBPACK_IMPORTED_MODULE_5__.c)(fields, schemaKey) ? schemaKey : "parameters";
}
const PLACEHOLDER = /^\$?[{<]+[\w. ]+[}>]+$/;
function nameOf({ name, fields, owner }, text) {
	if (name && PLACEHOLDER.test(stringIn(name.value) ?? "")) return {
		...name,
		replacedBy: name.value.node
	};
	if (name && name.value.kind !== "unknown") return name;
	const node = name?.value.node ?? owner ?? fields.node;
	const code = name ? text.slice(node.start, node.end).replace(/\s+/g, " ") : labelOf(node);
	return {
		key: name?.key ?? node,
		value: scalar(node, `{${code ?? "unnamed"}}`),
		replacedBy: node
	};
}
function takeOwnFields(members, fields, { isSent }) {
	const isMistake = (key, value) => value.kind !== "unknown" && (isSent || key === "required" && value.kind === "array" || key === "strict" && (0,_value_js__WEBPACK_IMPORTED_MODULE_5__.c)(fields, "function") !== void 0 || (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.a)(key, [
		"name",
		"description",
		"parameters"
	].filter((field) => (0,_value_js__WEBPACK_IMPORTED_MODULE_5__.c)(fields, field) && !members.has(field))) !== void 0);
	const taken = [...members].filter(([key, { value }]) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_5__.c)(fields, key) && !isMistake(key, value));
	for (const [key] of taken) members.delete(key);
	return taken;
}
function arraysIn(evaluator, { exact }) {
	return evaluator.program.nodes.flatMap((node) => node.kind === "array" || node.kind === "binary" ? evaluator.valueOf(node) : []).filter((value) => value.kind === "array").filter(({ node }) => exact || !isOnlyPickedFrom(node));
}
function isOnlyPickedFrom(array) {
	const { parent } = array;
	const uses = (parent?.kind === "assignment" && parent.target.kind === "name" ? parent.target : void 0)?.binding?.reads ?? [array];
	return uses.length > 0 && uses.every((use) => picksFrom(use) || dropsRepeats(use));
}
function picksFrom(list) {
	const { parent: access } = list;
	if (access?.kind !== "member" || access.object !== list) return false;
	const method = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(access.key);
	return method === void 0 || [
		"filter",
		"find",
		"findLast",
		"at"
	].includes(method);
}
function dropsRepeats({ parent }) {
	const call = parent?.kind === "member" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(parent.key) === "map" ? parent.parent?.parent : parent;
	return call?.kind === "call" && /^(Set|Map|fromEntries|uniq\w*|keyBy)$/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(call).at(-1) ?? "");
}
function listsOf(entries, parts, candidates, usageOf, arraysOfRequests) {
	const arrays = arraysOfRequests.map((array) => flattened(array, candidates)).sort((a, b) => b.items.length - a.items.length);
	const left = new Map(entries);
	const lists = [];
	for (const array of arrays) {
		const held = array.items.map((item) => candidateFor(item, candidates));
		const tools = held.map((candidate) => candidate && left.get(candidate));
		for (const candidate of held) if (candidate) left.delete(candidate);
		const isSent = held.some((candidate) => candidate && usageOf(candidate).isSent);
		const groups = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.r)(tools.filter((tool) => tool !== void 0), (tool) => isSent && !tool.isWrapped || tool.format);
		for (const group of groups.values()) lists.push(listFrom(array, tools, group, groups.size === 1));
	}
	for (const [candidate, entry] of left) if (!parts.has(candidate)) lists.push({
		items: [entry.value],
		entries: [entry]
	});
	return lists.sort((a, b) => (a.items[0]?.node.start ?? 0) - (b.items[0]?.node.start ?? 0));
}
function listFrom(array, tools, entries, takesOthers) {
	const [{ format, isWrapped }] = entries;
	const own = new Set(entries);
	let { rest } = array;
	const items = array.items.flatMap((item, i) => {
		const tool = tools[i];
		if (tool) return own.has(tool) ? [tool.value] : [];
		if (takesOthers && isBuiltIn(item)) return [item];
		if (takesOthers && !isWrapped && item.kind === "object" && lacksOnlySchema(item)) return [inWrapper(format, item)];
		rest ??= item.node;
		return [];
	});
	return {
		array: {
			...array,
			rest
		},
		items,
		entries
	};
}
function flattened(array, candidates) {
	let { rest } = array;
	const items = array.items.flatMap((item) => {
		const held = [...candidateFor(item, candidates)?.fields.members ?? []].find(([key]) => (0,_keywords_js__WEBPACK_IMPORTED_MODULE_6__.s)(key) === _registry_js__WEBPACK_IMPORTED_MODULE_7__.o.wrapper)?.[1].value;
		if (held?.kind !== "array") return [item];
		rest ??= held.rest;
		return held.items;
	});
	return {
		...array,
		items,
		rest
	};
}
function isBuiltIn(item) {
	if (item.kind !== "object") return false;
	const type = stringIn(memberIn(item, "type"));
	const members = [...item.members];
	if (type !== void 0) return type !== "function" && !members.some(([key]) => /schema|parameters|^function$/i.test(key));
	return members.length === 1 && members.every(([key, { value }]) => value.kind === "object" && !/^(function|toolSpec)$/.test(key));
}
function lacksOnlySchema(item) {
	if (item.kind !== "object" || stringIn(memberIn(item, "name")) === void 0) return false;
	return [...item.members.keys()].every((key) => [
		"type",
		"name",
		"description",
		"strict"
	].includes(key));
}
const REGISTERS = new RegExp([
	String.raw`(^|\.)((function|beta|beta_async|mcp|add|register|pydantic_function)_)?tool(_plain)?$`,
	String.raw`(^|\.)(registerTool(Task)?|registerAppTool|ai_function|ai_callable|kernel_function|register_for_llm)$`,
	String.raw`Tool\.from_(function|defaults)$`,
	String.raw`(^|\.)FunctionTool$`
].join("|"));
const OWN_DECORATOR = /^(Tool|(?!call_)\w+_tool)$/;
function decoratedTool(node, evaluator) {
	const decorator = node.decorators.find((one) => REGISTERS.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(one)) || OWN_DECORATOR.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(one)) || isBrowserAction(one));
	if (!decorator) return void 0;
	const name = decorator.kind === "call" ? nameGivenTo(decorator, evaluator) : void 0;
	return {
		name: name && !name.includes(" ") ? name : node.name?.name,
		span: decorator
	};
	function isBrowserAction(one) {
		return /\b(controller|registry|tools)\.action$/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(one)) && evaluator.program.text.includes("browser_use");
	}
}
function toolClass(node, evaluator) {
	const hasSignature = node.body.some((member) => member.kind === "function" && [
		"apply",
		"_run",
		"forward"
	].includes(member.name?.name ?? "") && member.parameters.slice(1).every(({ annotation }) => annotation !== void 0) && member.body.slice(0, 1).some((first) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(first) !== void 0));
	const { name } = node;
	const isTool = hasSignature && node.bases.some((base) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(base) === "Tool");
	return decoratedTool(node, evaluator) ?? (isTool && name ? {
		name: name.name,
		span: name
	} : void 0);
}
function registeredTool(call, evaluator) {
	const callee = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(call.callee);
	if (!(REGISTERS.test(callee) || isOwnHelper(callee, call)) || isDecorator(call)) return void 0;
	const [first] = call.args;
	const name = nameGivenTo(call, evaluator);
	if (evaluator.program.language !== "python") {
		const isOwn = first !== void 0 && isWrittenHere(evaluator.valueOf(first)) && first.kind !== "function";
		return call.args.length > 1 && isOwn ? {
			name,
			span: call.callee
		} : void 0;
	}
	const target = first ?? ((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(call, "func") ?? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(call, "fn"))?.value;
	const functionName = target && nameOfFunction(target);
	if (!target || (name ?? functionName) === void 0 || stringIn(evaluator.valueOf(target)) !== void 0) return void 0;
	return {
		name: name ?? functionName,
		span: call.callee
	};
}
function madeByFunction(call, isFound) {
	const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(call, "name")?.value ?? call.args[0]);
	if (name === void 0 || !/^[\w.-]+$/.test(name)) return void 0;
	const definition = call.callee.kind === "name" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(call.callee) : void 0;
	const made = definition?.kind === "function" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.l)(definition) : void 0;
	if (made?.kind !== "object" || isFound(made)) return void 0;
	const has = (key) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(made, key) !== void 0;
	const isTyped = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(made, "type")?.value) === "function";
	const body = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(made, "function")?.value ?? made;
	return isTyped && body.kind === "object" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(body, "parameters") !== void 0 || has("name") && OWN_SCHEMA_KEYS.some(has) ? {
		name,
		span: call.callee
	} : void 0;
}
const TAKES_FUNCTIONS = /^(google\.(adk|genai|generativeai)|swarm|ollama|autogen\w*)\b/;
function listedFunctions({ language, nodes }) {
	if (language !== "python") return [];
	const takesImported = nodes.some((node) => node.kind === "import" && TAKES_FUNCTIONS.test(node.module));
	const items = nodes.flatMap((node) => node.kind === "array" && isListOfTools(node) ? node.items : []);
	const tools = new Map();
	for (const item of items) {
		const definition = item.kind === "name" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(item) : void 0;
		if (!definition) continue;
		if (definition.kind === "function" && definition.decorators.length === 0 || isModel(definition) || definition.kind === "import" && takesImported && !TAKES_FUNCTIONS.test(definition.module)) tools.set(definition, {
			name: (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(item)[0],
			span: item
		});
	}
	return [...tools.values()];
}
function isModel(definition) {
	return definition?.kind === "class" && definition.bases.some((base) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(base) === "BaseModel");
}
function isListOfTools({ parent }) {
	if (parent?.kind === "property") {
		const isOfAgent = parent.parent !== void 0 && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(parent.parent).at(-1) === "Agent";
		return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(parent.key) === "tools" || (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(parent.key) === "functions" && isOfAgent;
	}
	const holder = parent?.kind === "assignment" ? parent.target : parent?.kind === "call" && parent.callee;
	return !!holder && /^(bind_)?tools$/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(holder).at(-1) ?? "");
}
function isOwnHelper(callee, { args: [name, ...others] }) {
	return callee.endsWith("Tool") && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(name) !== void 0 && others.some((one) => one.kind !== "function" && isBuilt(one));
}
function isDecorator(call) {
	return call.parent?.kind === "function" && call.parent.decorators.includes(call);
}
function nameGivenTo(call, evaluator) {
	const given = ((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(call, "name") ?? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(call, "name_override"))?.value ?? call.args[0];
	return (given && stringIn(evaluator.valueOf(given))) ?? (call.callee.kind === "call" ? nameGivenTo(call.callee, evaluator) : void 0);
}
function nameOfFunction(node) {
	if (node.kind !== "name" && node.kind !== "member") return void 0;
	const definition = node.kind === "name" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.r)(node) : ownMethod(node);
	return definition?.kind === "function" && !definition.decorators.some((one) => REGISTERS.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.a)(one))) || isModel(definition) || (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(node) ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(node).at(-1) : void 0;
}
function ownMethod(node) {
	const owner = isSelf(node.object) ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(node, "class") : void 0;
	return owner && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.s)(owner, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(node.key) ?? "");
}
const BASE_URL = /^(base_?url|api_base)$/i;
const CHAT_ENDPOINT = /^\S*(\/chat\/completions|:11434\/api\/chat)\/?$/;
const OPENAI_HOST = ".openai.";
function hasOtherAddress(evaluator) {
	const { nodes, text } = evaluator.program;
	if (nodes.flatMap((node) => baseUrlsSetBy(node, evaluator)).some((url) => !stringIn(url)?.includes(OPENAI_HOST))) return true;
	return !text.includes(OPENAI_HOST) && nodes.some((node) => CHAT_ENDPOINT.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(node) ?? ""));
}
function baseUrlsSetBy(node, evaluator) {
	if (node.kind === "assignment" && node.value) {
		const [module, variable = ""] = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(node.target);
		return module === "openai" && BASE_URL.test(variable) ? [evaluator.valueOf(node.value)] : [];
	}
	if (node.kind !== "call" || !/^(Async)?OpenAI$/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(node.callee).at(-1) ?? "")) return [];
	const options = node.args[0] ? evaluator.valueOf(node.args[0]) : evaluator.objectOf(node, node.keywords);
	return (options.kind === "object" ? [...options.members] : []).flatMap(([key, { value }]) => BASE_URL.test(key) ? value : []);
}
const COMPATIBLE_SDK = /^@?(ollama|groq|mistralai|cohere|together|dashscope|llama_cpp|cerebras|zhipuai|litellm|transformers|huggingface(_hub)?|vllm)\b/;
const ABOUT_MODELS = /tool|functions|function_?call|openai|gpt|llm/i;
function usageIn(evaluator, candidates, fileName) {
	const { nodes, text } = evaluator.program;
	const listedBy = (isList) => {
		const items = nodes.flatMap((node) => node.kind === "property" && isList(node) ? [evaluator.valueOf(node.value)] : []).flatMap((list) => list.kind === "array" ? list.items : []);
		return new Set(items.map((item) => candidateFor(item, candidates)));
	};
	const sent = listedBy(isToolsOfRequest);
	const declared = listedBy(({ key }) => (0,_keywords_js__WEBPACK_IMPORTED_MODULE_6__.s)((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(key) ?? "") === _registry_js__WEBPACK_IMPORTED_MODULE_7__.o.wrapper);
	const takenApart = new Set(nodes.flatMap((node) => takenApartBy(node, evaluator)));
	const handedOn = new Set(nodes.flatMap((node) => handedOnBy(node, evaluator)));
	const modules = nodes.flatMap((node) => node.kind === "import" ? node.module : []);
	const importsOnly = (sdk) => modules.some((module) => sdk.test(module)) && !modules.some((module) => module.includes("openai"));
	const isGeminiFile = importsOnly(GOOGLE_MODULE);
	const isCompatibleFile = importsOnly(COMPATIBLE_SDK) || hasOtherAddress(evaluator);
	const isAboutModels = ABOUT_MODELS.test(fileName) || ABOUT_MODELS.test(text);
	return (candidate) => {
		const { node } = candidate.fields;
		const isSent = sent.has(candidate);
		const parameters = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(node, "function")?.parameters ?? [];
		return {
			isSent,
			isAboutModels,
			isForGemini: isGeminiFile || declared.has(candidate),
			hasOtherReceiver: isCompatibleFile || !isSent && takenApart.has(node),
			isHandedOn: !isSent && evaluator.origins.within(node).some((part) => handedOn.has(part)),
			isMadeOnDemand: !isSent && parameters.some(({ target }) => !isSelf(target))
		};
	};
}
function isToolsOfRequest({ key, parent }) {
	if (!["tools", "functions"].includes((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(key) ?? "")) return false;
	return (parent?.kind === "object" || parent?.kind === "call") && ["messages", "input"].some((other) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.c)(parent, other));
}
function takenApartBy(node, { origins }) {
	if (node.kind !== "member") return [];
	const key = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(node.key) ?? "";
	return key === "function" || SCHEMA_KEYS.includes(key) ? origins.of(node.object) : [];
}
function handedOnBy(node, evaluator) {
	const { origins } = evaluator;
	if (node.kind === "spread" && node.parent?.kind === "object") return evaluator.valueOf(node.value).kind === "unknown" ? origins.of(node.value) : [];
	if (node.kind !== "call" || evaluator.valueOf(node).kind !== "unknown") return [];
	const { callee, args } = node;
	if (callee.kind === "member" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(callee.key) === "map" && args[0] && (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(args[0])) return origins.within(callee.object);
	if (!mayWorkOnArguments(node)) return [];
	return args.flatMap((given) => {
		if (given.kind === "object") return isAboutTools(node) ? [] : [given];
		return given.kind === "call" ? [] : origins.within(given);
	});
}
function mayWorkOnArguments({ callee }) {
	if (/print|^log|\.dumps?$/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.t)(callee).join("."))) return false;
	if (callee.kind !== "member" || !isSelf(callee.object)) return (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.o)(callee) !== void 0;
	const owner = (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.i)(callee, "class");
	return !owner || !(0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.s)(owner, (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.u)(callee.key) ?? "");
}
function findTools(evaluator, fileName, options) {
	const { nodes, text } = evaluator.program;
	const candidates = candidatesIn(evaluator);
	let usages;
	const usageOf = (candidate) => (usages ??= usageIn(evaluator, candidates, fileName))(candidate);
	const entries = new Map();
	const found = new Map();
	for (const candidate of (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(candidates.values())) {
		const outline = outlineOf(candidate, candidates, evaluator);
		if (!outline.schema && !(outline.description && (outline.envelope ?? outline.owner))) continue;
		const usage = usageOf(candidate);
		const entry = entryOf(outline, usage, options, text);
		if (isLiteralTool(outline, entry.isWrapped, usage.isSent)) entries.set(candidate, entry);
		if (entries.has(candidate) || isBuiltTool(outline)) found.set(candidate, outline);
	}
	const parts = partsOfOthers(found);
	const unread = [];
	const places = new Set();
	for (const [candidate, { name, owner, fields, body, schemaKey = "" }] of found) {
		const place = name?.key ?? body.members.get(schemaKey)?.key ?? candidate;
		if (entries.has(candidate) || parts.has(candidate) || places.has(place)) continue;
		places.add(place);
		const node = owner ?? fields.node;
		unread.push({
			name: name ? stringIn(name.value) : labelOf(node),
			span: name?.key ?? node
		});
	}
	const isFound = (node) => found.has(candidates.get(node));
	for (const node of nodes) {
		if (isFound(node) || "decorators" in node && node.decorators.some(isFound)) continue;
		const tool = toolRegisteredBy(node, evaluator) ?? (node.kind === "call" && madeByFunction(node, isFound));
		if (tool) unread.push(tool);
	}
	for (const tool of listedFunctions(evaluator.program)) unread.push(tool);
	return {
		lists: entries.size > 0 ? listsOf(entries, parts, candidates, usageOf, arraysIn(evaluator, options)) : [],
		unread: unread.sort((a, b) => a.span.start - b.span.start)
	};
}
function toolRegisteredBy(node, evaluator) {
	if (node.kind === "function") return decoratedTool(node, evaluator);
	if (node.kind === "class") return toolClass(node, evaluator);
	return node.kind === "call" ? registeredTool(node, evaluator) : void 0;
}
function partsOfOthers(found) {
	const parts = new Set();
	for (const [key, sharing] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.r)(found, ([, { name }]) => name?.key)) {
		if (!key || sharing.length < 2) continue;
		const first = sharing.find(([{ fields }, { envelope }]) => !envelope && fields.node.start <= key.start && key.end <= fields.node.end);
		if (first) parts.add(first[0]);
	}
	return parts;
}
function documentOfTools(name, program, exact) {
	const { lists, unread } = findTools(new Evaluator(program), name, { exact });
	const [only, another] = lists;
	const isSingle = only !== void 0 && !another && !only.array;
	const document = documentOf(name, program, isSingle ? only.items : lists.map(arrayOf));
	lists.forEach(({ items, entries }, index) => {
		const byItem = new Map(entries.map((entry) => [entry.value, entry]));
		items.forEach((item, i) => {
			const path = isSingle ? [index] : [index, i];
			const { hasUnknownReceiver, mayGainParameters: mayAddParameters } = byItem.get(item) ?? {};
			if (hasUnknownReceiver) document.unknownParts.push({
				kind: "receiver",
				path,
				span: item.node,
				mayAddParameters
			});
		});
	});
	return {
		document,
		unread,
		leftOut: lists.flatMap(({ entries }) => entries.flatMap(({ leftOut }) => leftOut))
	};
}
function arrayOf({ array, items }) {
	return {
		kind: "array",
		node: (array ?? items[0]).node,
		items,
		rest: array?.rest
	};
}
function documentOfLiteral(name, program) {
	const statements = program.root.body.filter(({ kind }) => kind !== "import");
	const last = statements.pop();
	if (!last || !statements.every(isUsedConstant)) return void 0;
	let value = new Evaluator(program).valueOf(last.kind === "assignment" || last.kind === "export" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(last).at(-1) ?? last : last);
	const [only, another] = value.kind === "array" && /,\s*$/.test(program.text) ? value.items : [];
	if (only && !another && only.node.start === value.node.start) value = only;
	if (value.kind !== "object" && value.kind !== "array") return void 0;
	return {
		document: documentOf(name, program, [value]),
		unread: [],
		leftOut: []
	};
}
function isUsedConstant(node) {
	return node.kind === "assignment" && node.target.kind === "name" && !!node.target.binding?.reads.length;
}
function documentOf(name, program, roots) {
	const file = {
		name,
		text: program.text,
		comments: program.comments
	};
	return {
		name,
		file,
		...toJson(roots),
		locate: (paths) => paths.map((path) => ({
			file,
			span: spanAt(roots, path)
		}))
	};
}
function readCode(name, decoded, parse, options) {
	try {
		return toolSetOf(parseCode(name, decoded, parse, {
			isPasted: false,
			exact: options.exact
		}), options);
	} catch (error) {
		if (!(error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_3__.n)) throw error;
		return options.foundBy === "named" || options.exact ? (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_8__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_9__.t)(name, decoded.text), error.diagnostic) : void 0;
	}
}
function parseCode(name, { text, diagnostic, isTooLarge }, parse, { isPasted, exact = false }) {
	if (isTooLarge || text.length > _input_limits_js__WEBPACK_IMPORTED_MODULE_4__.t.codeBytes) {
		const message = `Larger than ${_input_limits_js__WEBPACK_IMPORTED_MODULE_4__.t.codeBytes / 2 ** 20} MiB, which is tooldef's limit for a file of code.`;
		throw new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n("limit-exceeded", message);
	}
	if (diagnostic && exact) throw new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n(diagnostic.rule, diagnostic.message, diagnostic.span?.start);
	const program = programOf(name, text, parse);
	try {
		const literal = isPasted || exact ? documentOfLiteral(name, program) : void 0;
		if (literal && literal.document.unknownParts?.length === 0) return literal;
		const found = documentOfTools(name, program, exact);
		return literal && found.document.values?.length === 0 && found.unread.length === 0 ? literal : found;
	} catch (error) {
		throw error instanceof RangeError ? (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.a)() : error;
	}
}
function programOf(name, text, parse) {
	try {
		return parse(text, name);
	} catch (error) {
		(0,_parse2_js__WEBPACK_IMPORTED_MODULE_10__.i)(text);
		throw error;
	}
}
function toolSetOf(code, options) {
	const { document, unread } = code;
	const unknowns = options.exact ? unknownPartsIn(code) : [];
	if (unknowns.length > 0) return {
		document,
		lists: [],
		diagnostics: unknowns
	};
	if (document.values?.length) {
		const toolSet = (0,_read_tool_set_js__WEBPACK_IMPORTED_MODULE_11__.t)({
			document,
			diagnostics: options.exact ? lossesIn(code) : []
		}, options);
		if (toolSet) return {
			...toolSet,
			unread
		};
	}
	if (unread.length > 0) return {
		document,
		lists: [],
		diagnostics: [],
		unread
	};
	if (options.foundBy !== "named") return void 0;
	return (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_8__.n)(document, {
		rule: "no-tools",
		message: "No tool definitions were found in this code.",
		help: "If it builds its tools when it runs, check them with --module, --server or --command.",
		span: _source_file_js__WEBPACK_IMPORTED_MODULE_12__.t
	});
}
const RUN_IT = "have the code run, with --module, --server or --command";
function unknownPartsIn({ document, unread }) {
	const { text } = document.file;
	const parts = (document.unknownParts ?? []).filter(({ kind }) => kind !== "receiver");
	const at = ({ start, end }) => ({
		rule: "unknown-part",
		document,
		span: {
			start,
			end
		}
	});
	return [...parts.map(({ path, span }) => ({
		...at(span),
		at: path,
		message: `Only running could tell what ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)((0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.r)(text.slice(span.start, span.end).replace(/\s+/g, " "), 60))} is, so nothing was converted.`,
		help: `Write the value out, or ${RUN_IT}.`
	})), ...unread.map(({ name, span }) => ({
		...at(span),
		at: [],
		message: `Only running could tell the schema of ${name === void 0 ? "this tool" : (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(name)}, so nothing was converted.`,
		help: `Write the schema out, or ${RUN_IT}.`
	}))];
}
function lossesIn({ document, leftOut }) {
	return leftOut.map(([key, { key: place }]) => ({
		rule: "unknown-part",
		atMost: "notice",
		document,
		at: [],
		span: {
			start: place.start,
			end: place.end
		},
		message: `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(key)} is taken to be for the program and not for the model, so it is not converted.`
	}));
}



/***/ })

};
