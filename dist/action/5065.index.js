export const id = 5065;
export const ids = [5065];
export const modules = {

/***/ 97557:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ routeToUrl),
/* harmony export */   t: () => (/* binding */ routeOfName)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49112);

const OWN_HOSTS = /^https:\/\/(?:[\w.-]+\.openai\.com|[\w.-]+\.openai\.azure\.com|api\.anthropic\.com|generativelanguage\.googleapis\.com(?!.*\/openai))(?![\w.-])/;
const COMPATIBLE_HOSTS = [
	[/\/\/api\.groq\.com\b/, "groq"],
	[/\/\/api\.deepseek\.com\b/, "deepseek"],
	[/\/\/api\.x\.ai\b/, "xai"],
	[/\/\/api\.moonshot\.(?:ai|cn)\b/, "moonshot"],
	[/\/\/generativelanguage\.googleapis\.com\b/, "gemini-openai"],
	[/:11434\b/, "ollama"]
];
function routeToUrl(provider, url) {
	if (url === void 0 || OWN_HOSTS.test(url)) return { providers: [provider] };
	const target = COMPATIBLE_HOSTS.find(([host]) => host.test(url))?.[1];
	if (target === provider.target || target && provider.target === "openai-chat") return { providers: [{
		...provider,
		target
	}] };
	return {
		providers: [{
			...provider,
			isGuess: true
		}],
		hasUnknownProvider: true
	};
}
const BY_PREFIX = {
	anthropic: "anthropic",
	google: "gemini-declarations",
	"google-genai": "gemini-declarations",
	google_genai: "gemini-declarations",
	deepseek: "deepseek",
	groq: "groq",
	ollama: "ollama",
	xai: "xai"
};
function routeOfName(name, details, openai = "openai-responses") {
	const [, prefix = "", model] = /^([\w-]+)[:/](.+)/.exec(name) ?? [];
	const target = prefix === "openai" ? openai : (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.c)(BY_PREFIX, prefix);
	return target === void 0 ? void 0 : { providers: [{
		...details,
		target,
		model
	}] };
}



/***/ }),

/***/ 72486:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ invalidateContents),
/* harmony export */   t: () => (/* binding */ callUnknown)
/* harmony export */ });
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73179);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78010);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49926);



function callUnknown(callee, args, interpreter) {
	const { node } = args;
	const given = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ut)(args);
	const origin = callee.kind === "unknown" ? callee.origin : void 0;
	const result = callee.kind === "unknown" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(node, callee) : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
	interpreter.unknownCalls++;
	if (!(callee.kind !== "unknown" || origin && interpreter.language.isStandardModule(origin.module)) && given.some(({ kind }) => kind !== "scalar" && kind !== "unknown")) {
		const name = (0,_text2_js__WEBPACK_IMPORTED_MODULE_1__.r)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node.kind === "call" ? node.callee : node).replace(/\s+/g, ""), 40);
		const by = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, `${name}() may change it`);
		const isFunction = origin !== void 0 && origin.names.length <= 1;
		for (const value of given) {
			const isWrittenInCall = value.node.parent === node || value.node.parent?.parent === node;
			if (isFunction && !isWrittenInCall && (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.r)(node)) invalidateContents(value, by, interpreter);
			else markEscaped(value, {
				to: isFunction && !isWrittenInCall ? "function" : "method",
				by
			}, interpreter);
		}
	}
	interpreter.language.calledUnknown?.(callee, args, interpreter);
	interpreter.environment.called(callee, args, result);
	return result;
}
function markEscaped(value, escape, interpreter) {
	visitData(value, interpreter, (container) => {
		if (container.escape && (container.escape.to === "function" || escape.to === "method")) return false;
		container.escape = escape;
		return true;
	});
}
function invalidateContents(value, by, interpreter) {
	visitData(value, interpreter, (container) => {
		if (container.rest === by) return false;
		if (container.kind === "array") (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.x)(container, by, interpreter);
		else (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ct)(container, by);
		container.rest = by;
		return true;
	});
}
function visitData(root, interpreter, visit) {
	const waiting = [root];
	for (let value; value = waiting.pop();) {
		interpreter.step();
		for (const one of (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(value)) {
			if (one.kind === "array" && visit(one)) for (const item of one.items) waiting.push(item);
			if (one.kind === "object" && !one.class && visit(one)) for (const member of one.members.values()) waiting.push(member.value);
		}
	}
}



/***/ }),

/***/ 7187:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ withLikelyProviders),
/* harmony export */   c: () => (/* binding */ knownJson),
/* harmony export */   d: () => (/* binding */ defineFunction),
/* harmony export */   f: () => (/* binding */ externalBases),
/* harmony export */   i: () => (/* binding */ routeToAddress),
/* harmony export */   l: () => (/* binding */ toData),
/* harmony export */   n: () => (/* binding */ modelObject),
/* harmony export */   o: () => (/* binding */ withProviders),
/* harmony export */   p: () => (/* binding */ isSubclass),
/* harmony export */   r: () => (/* binding */ routeOfModel),
/* harmony export */   s: () => (/* binding */ commonPartOf),
/* harmony export */   t: () => (/* binding */ UNKNOWN_PROVIDER),
/* harmony export */   u: () => (/* binding */ defineClass)
/* harmony export */ });
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6810);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49112);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46320);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49926);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97557);





function defineFunction(node, scope, interpreter) {
	const made = {
		kind: "function",
		node,
		scope,
		owner: node.parent?.kind === "class" ? scope.owner : void 0,
		role: node.accessor === "get" ? "getter" : void 0
	};
	for (const parameter of interpreter.language.hasExplicitSelf ? node.parameters : []) if (parameter.default?.kind === "name") (made.defaults ??= new Map()).set(parameter, interpreter.evaluate(parameter.default, scope));
	interpreter.environment.made(made);
	const value = decorate(made, scope, interpreter);
	if (node.name && node.accessor !== "set") (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.a)(node.name, value, scope, interpreter);
	return value;
}
function defineClass(node, keywords, outer, interpreter) {
	const bases = node.bases.map((base) => {
		const value = interpreter.evaluate(base, outer);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(value).find((one) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one)) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(base, value);
	});
	const scope = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(node, outer, interpreter);
	const made = {
		kind: "class",
		node,
		scope,
		bases: bases.filter((base) => base.kind !== "native" || !base.isEmptyBase),
		keywords,
		attributes: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.k)(node, interpreter)
	};
	Object.assign(scope, {
		self: made,
		owner: made
	});
	if (node.name && !interpreter.language.hasExplicitSelf) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.a)(node.name, made, outer, interpreter);
	const isField = (member) => member.kind === "assignment" && member.isInstanceField === true;
	const methodsFirst = interpreter.language.hasExplicitSelf ? node.body : node.body.toSorted((a, b) => Number(b.kind === "function") - Number(a.kind === "function"));
	for (const member of methodsFirst) {
		if (isField(member)) continue;
		interpreter.execute([member], scope);
		copyVariables(made, member, interpreter);
	}
	for (const base of new Set(externalBases(made))) if (base.kind === "native") base.subclass?.(made);
	const hook = made.bases.map((base) => inheritedMethod(base, "__init_subclass__")).find(Boolean);
	if (hook) interpreter.call({
		...hook,
		self: made
	}, {
		node,
		values: [],
		keywords
	});
	interpreter.environment.made(made);
	const value = decorate(made, outer, interpreter);
	if (node.name) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.a)(node.name, value, outer, interpreter);
	return value;
}
function inheritedMethod(type, name) {
	if (type.kind !== "class") return void 0;
	const method = type.attributes.members.get(name)?.value;
	return method?.kind === "function" ? method : type.bases.map((base) => inheritedMethod(base, name)).find(Boolean);
}
function copyVariables({ scope, attributes }, statement, interpreter) {
	const name = statement.kind === "assignment" ? statement.target : "name" in statement ? statement.name : void 0;
	const bindings = typeof name === "object" && name.kind === "name" ? [name.binding] : scope.variables.keys();
	for (const binding of bindings) {
		const value = binding && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.c)(binding, statement, scope, interpreter);
		const key = typeof name === "object" ? name : statement;
		if (value && attributes.members.get(binding.name)?.value !== value) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.H)(attributes, binding.name, {
			key,
			value
		}, interpreter);
	}
}
function externalBases({ bases }) {
	return bases.flatMap((base) => base.kind === "class" ? externalBases(base) : base);
}
function isSubclass(type, of) {
	return type === of || type.bases.some((base) => base === of || base.kind === "class" && isSubclass(base, of));
}
function applyDecorator(decorator, target, node, interpreter) {
	const { name } = target.node;
	const values = target.kind === "function" && name ? [
		{
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.k)(node, interpreter),
			class: target.owner
		},
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(name, name.name),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(node, { value: target })
	] : [target];
	interpreter.call(decorator, {
		node,
		values
	});
}
function decorate(target, scope, interpreter) {
	const { decorators } = target.node;
	const values = decorators.map((decorator) => interpreter.evaluate(decorator, scope));
	return decorators.reduceRight((inner, node, i) => {
		const decorator = values[i];
		const isFollowed = decorator.kind !== "unknown" && (interpreter.language.hasExplicitSelf || decorator.kind === "native");
		if (!isFollowed) interpreter.environment.decorated(target, node, scope);
		if (!isFollowed && decorator.kind === "function") applyDecorator(decorator, target, node, interpreter);
		const result = isFollowed ? interpreter.call(decorator, {
			node,
			values: [inner]
		}) : decorator;
		if (isFollowed && result.kind !== "unknown" && !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(result)) return result;
		const decoratedBy = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, "a decorator may change it");
		if (inner.kind === "class") inner.decoratedBy = decoratedBy;
		return inner.kind === "function" ? {
			...inner,
			original: inner.original ?? inner,
			decoratedBy
		} : inner;
	}, target);
}
function toData(root, interpreter, { settles, distrustsEscaped } = {}) {
	const { conditions } = interpreter;
	const keys = [];
	const around = new Set();
	let count = 0;
	function copy(given) {
		interpreter.step();
		let value = conditions.narrow(given);
		if (value.kind === "choice" && settles?.(keys, value)) value = conditions.settle(value);
		if (value.kind === "choice") {
			const sides = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ht)(value) ? [] : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(value).map(copy);
			const [first, ...others] = sides.filter((side) => side !== void 0);
			const differs = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(value.when[0]?.node ?? value.node, value);
			if (sides.length > 0 && !first) return void 0;
			return first && others.length + 1 === sides.length ? others.reduce((a, b) => commonPartOf(a, b, differs), first) : differs;
		}
		if (value.kind === "unknown") return value;
		if (value.kind === "scalar") return value.value === void 0 ? void 0 : isJsonScalar(value) ? value : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(value.node);
		if (value.kind === "native") return value.asData ? copy(value.asData()) : value.call ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(value.node);
		if (value.kind === "function" || value.kind === "class") return void 0;
		if (distrustsEscaped && value.escape?.to === "function") return value.escape.by;
		if (around.has(value)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(value.node, "it contains itself");
		if (around.size > _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.nesting - 10 || ++count > _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.valuesPerTool) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(value.node, "it is too large");
		around.add(value);
		const instead = interpreter.language.serialised?.(value, interpreter) ?? value;
		const data = instead !== value ? copy(instead) : value.kind === "array" ? copyArray(value) : copyObject(value);
		around.delete(value);
		return data;
	}
	function copyArray(array) {
		if (array.reorderedBy) return array.reorderedBy;
		const items = array.items.map((item) => item.kind === "choice" && settles?.(keys, item) ? conditions.settle(item) : conditions.narrow(item)).filter((item) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ft)(item)).map((item) => copy(item) ?? {
			kind: "scalar",
			node: item.node,
			value: null
		});
		return {
			...array,
			items
		};
	}
	function copyObject(object) {
		if (object.isMap || object.base) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(object.node);
		const members = new Map();
		for (const [key, member] of (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.v)(object, interpreter)) {
			keys.push(key);
			const value = copy(member.value);
			keys.pop();
			if (value) members.set(key, {
				...member,
				value
			});
		}
		return {
			...object,
			members
		};
	}
	return copy(root) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(root.node);
}
function isJsonScalar({ value }) {
	return !(value instanceof RegExp) && (typeof value !== "number" || Number.isFinite(value));
}
function commonPartOf(a, b, otherwise) {
	const differs = () => typeof otherwise === "function" ? otherwise(a.node) : otherwise;
	if (a.kind === "unknown") return a.error && !(b.kind === "unknown" && b.error) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(a.node, a) : a;
	if (b.kind === "unknown") return b.error ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(b.node, b) : b;
	if (a.kind === "scalar" && b.kind === "scalar") return JSON.stringify(a.value) === JSON.stringify(b.value) ? a : differs();
	if (a.kind === "array" && b.kind === "array" && a.items.length === b.items.length) {
		const items = a.items.map((item, i) => commonPartOf(item, b.items[i], otherwise));
		return {
			...a,
			items,
			rest: a.rest ?? b.rest
		};
	}
	if (a.kind !== "object" || b.kind !== "object") return differs();
	const members = new Map();
	for (const [key, member] of [...a.members, ...b.members]) {
		const [left, right] = [a.members.get(key), b.members.get(key)];
		if (members.has(key)) continue;
		const value = left && right ? commonPartOf(left.value, right.value, otherwise) : differs();
		members.set(key, {
			...member,
			value,
			replacedBy: left?.replacedBy ?? right?.replacedBy
		});
	}
	return {
		...a,
		members,
		rest: a.rest ?? b.rest
	};
}
function knownJson(value, interpreter) {
	let isKnown = true;
	const convert = (data) => {
		if (data.kind === "scalar") return data.value;
		if (data.kind === "unknown" || data.rest) return isKnown = false, null;
		return data.kind === "array" ? data.items.map(convert) : (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.s)([...data.members].map(([key, member]) => [key, convert(member.value)]));
	};
	const json = convert(toData(value, interpreter));
	return isKnown ? json : void 0;
}
var Model = class {
	route;
	constructor(route) {
		this.route = route;
	}
};
const UNKNOWN_PROVIDER = { hasUnknownProvider: true };
function modelObject(node, route, { tools }, members = {}) {
	tools.providers.push(...route.providers ?? []);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.r)(node, "a model", members, new Model(route));
}
function routeOfModel(model, byName) {
	const routes = (model ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(model) : []).filter((one) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one) && !(one.kind === "unknown" && one.isUnreachable)).map((one) => {
		if (one.kind === "native" && one.data instanceof Model) return one.data.route;
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(one);
		return (name === void 0 ? void 0 : byName?.(name)) ?? UNKNOWN_PROVIDER;
	});
	return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__.r)(routes) ?? UNKNOWN_PROVIDER;
}
function withProviders(route, details) {
	return {
		...route,
		providers: route.providers?.map((provider) => ({
			...provider,
			...details
		}))
	};
}
function withLikelyProviders(route, { providers }) {
	const { framework } = route ?? {};
	if (!framework || route?.providers?.length && !route.hasUnknownProvider) return route;
	const named = route?.providers ?? [];
	const likely = providers.filter((one) => one.framework?.id === framework.id && !named.some(({ target }) => target === one.target)).map((one) => ({
		...one,
		isGuess: true
	}));
	return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__.r)([route, {
		providers: likely,
		hasUnknownProvider: true
	}]);
}
function routeToAddress(provider, address) {
	const routes = (address ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(address) : []).map((one) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_4__.n)(provider, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one) ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(one) ?? ""));
	return (0,_route_js__WEBPACK_IMPORTED_MODULE_3__.r)(routes) ?? { providers: [provider] };
}



/***/ }),

/***/ 45065:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ CodeReading)
/* harmony export */ });
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7187);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49926);
/* harmony import */ var _other_languages_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(11089);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73179);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61944);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(81268);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(60754);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46320);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(97439);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78010);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(65330);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(14314);
/* harmony import */ var _read_tool_set_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(54185);
/* harmony import */ var _skipped_code_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(28171);
/* harmony import */ var _entry_points_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(37913);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72486);
/* harmony import */ var _registry2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42874);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49112);
/* harmony import */ var _response_formats_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28335);
/* harmony import */ var _paths2_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(11467);
/* harmony import */ var _openai_responses_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(19006);
/* harmony import */ var _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60698);
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(51457);
/* harmony import */ var _sniff2_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(75419);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(2601);

























const MAX_CALL_DEPTH = 120;
const MAX_RECURSION = 30;
const MAX_COMBINATIONS = 8;
function callValue(callee, args, interpreter) {
	return interpreter.conditions.fork(callee, (one) => {
		if (one.kind === "function") return callFunction(one, args, interpreter);
		if (one.kind === "class") return one.call?.(args) ?? construct(one, args, interpreter);
		if (one.kind === "native" && one.call) return callNative(one, args, interpreter);
		const method = one.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.d)(one, one.class, "__call__", args.node, interpreter) : void 0;
		if (method) return callValue(method, args, interpreter);
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one) || one.kind === "unknown" && one.isUnreachable) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(args.node);
		return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.t)(one, args, interpreter);
	});
}
function callNative(native, args, { conditions }) {
	const withSettled = (values, combinations) => {
		const position = native.takesChoices ? -1 : values.findIndex(({ kind }) => kind === "choice");
		const value = values[position];
		if (value?.kind !== "choice") return native.call?.({
			...args,
			values
		}) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(args.node, ...values);
		const total = combinations * value.size;
		if (total > MAX_COMBINATIONS) return withSettled(values.with(position, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(value.node, value)), combinations);
		return conditions.fork(value, (one) => withSettled(values.with(position, one), total));
	};
	return withSettled(args.values, 1);
}
const opaque = new WeakSet();
const effectful = new WeakSet();
const MANY_UNKNOWN_CALLS = 20;
function mayBeToolData(value) {
	if (value.kind === "object") return [
		"name",
		"description",
		"properties"
	].some((key) => value.members.has(key));
	return value.kind !== "scalar" && value.kind !== "unknown" && value.kind !== "choice";
}
function callFunction(callee, args, interpreter) {
	const { frames, conditions } = interpreter;
	const self = callee.self ?? (interpreter.language.hasExplicitSelf ? void 0 : args.self);
	const isRepeat = !args.keywords && args.values.every(({ kind }) => kind === "unknown") && !self && args.values.length > 0;
	if (isRepeat && opaque.has(callee) || isEndless(callee, args, frames)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(args.node, ...args.values);
	const { isAsync } = callee.node;
	if ((isAsync || effectful.has(callee.node) && !args.values.some(mayBeToolData)) && !interpreter.environment.mayConcernTools(callee.node, args)) {
		interpreter.unknownCalls++;
		interpreter.language.skipped?.(callee, args, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(args.node, `it is the result of ${isAsync ? "an asynchronous function" : "a function that makes many calls to unknown code"}`);
	}
	const { unknownCalls } = interpreter;
	interpreter.entered.add(callee.node);
	const frame = {
		call: {
			callee,
			args
		},
		entry: conditions.current,
		returns: [],
		loops: []
	};
	const depth = frames.push(frame);
	const result = interpreter.limited("call", () => run(callee, self, args, frame, interpreter));
	frames.length = depth - 1;
	conditions.current = frame.entry;
	if (!result) {
		const by = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(args.node, "this call is too complex to analyze");
		interpreter.environment.abandoned(callee.node);
		for (const value of args.values) (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__.n)(value, by, interpreter);
		return by;
	}
	if (interpreter.unknownCalls - unknownCalls > MANY_UNKNOWN_CALLS) effectful.add(callee.node);
	if (isRepeat && result.kind === "unknown" && !result.isUnreachable) opaque.add(callee);
	return result;
}
function isEndless({ node, scope }, args, frames) {
	if (frames.length > MAX_CALL_DEPTH) return true;
	const running = frames.filter(({ call }) => call?.callee.node === node && call.callee.scope === scope);
	if (running.length === 0) return false;
	const [first] = args.values;
	if (first?.kind === "unknown") return true;
	const before = running.at(-1)?.call?.args.values ?? [];
	const isData = (value) => (value.kind === "object" || value.kind === "array") && (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(value.node, "function") !== node;
	const isOverData = args.values.some((value, i) => value !== before[i] && (i === 0 || isData(value)));
	return running.length >= (isOverData ? MAX_RECURSION : 2);
}
function run(callee, self, args, frame, interpreter) {
	const { node } = callee;
	const scope = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(node, callee.scope, interpreter);
	if (!node.isArrow) Object.assign(scope, {
		self: self ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, void 0),
		owner: callee.owner
	});
	const values = self && interpreter.language.hasExplicitSelf ? [self, ...args.values] : args.values;
	bindParameters(callee, {
		...args,
		values
	}, scope, interpreter);
	if (node.isGenerator) frame.yields = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.O)(node, [], interpreter);
	const flow = interpreter.execute(node.body, scope);
	if (frame.yields) return frame.yields;
	const nothing = interpreter.language.hasExplicitSelf ? null : void 0;
	const last = flow === "next" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, nothing) : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.Ct)(node);
	return frame.returns.reduceRight((later, { when, value }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.$)(when.length > 0 ? when : true, value, later), last);
}
function bindParameters({ node: { parameters }, defaults }, args, scope, interpreter) {
	const { values, keywords, rest, node } = args;
	const named = new Set();
	parameters.forEach((parameter, i) => {
		const { target, takes } = parameter;
		const name = target.kind === "name" ? target.name : "";
		const omitted = () => {
			if (rest && takes !== "keyword") return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(parameter, rest);
			if (!parameter.default || !interpreter.language.hasExplicitSelf) return interpreter.language.missing(parameter);
			return defaults?.get(parameter) ?? interpreter.evaluate(parameter.default, scope);
		};
		let value = takes ? void 0 : values[i];
		if (takes === "arguments") value = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.O)(parameter, values.slice(i), interpreter, rest);
		else if (takes === "keywords") {
			const members = new Map([...keywords?.members ?? []].filter(([key]) => !named.has(key)));
			value = {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.k)(node, interpreter),
				members,
				rest: keywords?.rest
			};
		}
		value ??= keywords ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.P)(keywords, name, parameter, interpreter, omitted) : omitted();
		named.add(name);
		value = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.l)(value, parameter.default, scope, interpreter);
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.a)(target, value, scope, interpreter);
		if (parameter.isField && scope.self?.kind === "object") for (const key of (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.s)(target)) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.H)(scope.self, key.name, {
			key,
			value
		}, interpreter);
	});
}
function construct(type, args, interpreter) {
	const instance = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.k)(args.node, interpreter),
		class: type
	};
	runConstructor(type, instance, args, interpreter);
	interpreter.environment.made(instance);
	return instance;
}
function runConstructor(type, instance, args, interpreter) {
	if (type.kind !== "class") {
		instance.base = callValue(type, {
			...args,
			self: instance
		}, interpreter);
		return;
	}
	const { constructorName } = interpreter.language;
	const own = type.attributes.members.get(constructorName)?.value;
	if (!own && type.initialise) return type.initialise(instance, args);
	if (!own) initialiseBase(type, instance, args, interpreter);
	else {
		if (type.bases.length === 0) initialiseFields(type, instance, interpreter);
		callValue(own.kind === "function" ? {
			...own,
			self: instance
		} : own, args, interpreter);
	}
}
function initialiseBase(type, instance, args, interpreter) {
	const { constructorName } = interpreter.language;
	const hasConstructor = (base) => base.kind !== "class" || !!base.initialise || base.attributes.members.has(constructorName) || base.bases.some(hasConstructor);
	const base = type.bases.find(hasConstructor) ?? type.bases[0];
	if (base) runConstructor(base, instance, args, interpreter);
	initialiseFields(type, instance, interpreter);
}
function initialiseFields(type, instance, interpreter) {
	const scope = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(type.node, type.scope, interpreter),
		self: instance,
		owner: type
	};
	for (const field of type.node.body) {
		if (field.kind !== "assignment" || !field.isInstanceField || field.target.kind !== "name" || !field.value) continue;
		const value = interpreter.evaluate(field.value, scope);
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.H)(instance, field.target.name, {
			key: field.target,
			value
		}, interpreter);
	}
}
function superIn({ self, owner }, node, interpreter) {
	if (!self || !owner) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
	const { hasExplicitSelf, constructorName } = interpreter.language;
	const initialiser = (args) => {
		if (self.kind === "object") initialiseBase(owner, self, args, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(args.node, void 0);
	};
	const bases = {
		kind: "native",
		node,
		name: "super",
		takesChoices: true,
		call: hasExplicitSelf ? () => bases : initialiser,
		get(key, place) {
			if (key === constructorName) return {
				...bases,
				call: initialiser
			};
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.d)(self, {
				...owner,
				attributes: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.k)(node, interpreter)
			}, key, place, interpreter);
		}
	};
	return bases;
}
function addYielded(items, interpreter) {
	const yields = interpreter.frames.at(-1)?.yields;
	if (yields) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.h)(yields, {
		items: items.values,
		rest: items.rest
	}, interpreter);
}
function evaluate(node, scope, interpreter) {
	interpreter.step();
	switch (node.kind) {
		case "literal": return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, node.value);
		case "template": return fillTemplate(node, node.parts.map((part) => evaluate(part, scope, interpreter)), interpreter);
		case "name": return evaluateName(node, scope, interpreter);
		case "object": {
			const object = evaluateMembers(node, node.members, scope, interpreter);
			interpreter.environment.made(object);
			return object;
		}
		case "array": {
			const { items, rest } = evaluateItems(node.items, scope, interpreter);
			const array = Object.assign((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.O)(node, items, interpreter, rest), { collection: node.collection });
			return node.collection === "set" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.A)(array, node, interpreter) : array;
		}
		case "member": return readFrom(evaluate(node.object, scope, interpreter), node, scope, interpreter);
		case "call": return evaluateCall(node, scope, interpreter);
		case "unary": return evaluateUnary(node, scope, interpreter);
		case "binary": return operate(node, evaluate(node.left, scope, interpreter), () => evaluate(node.right, scope, interpreter), interpreter);
		case "conditional": return interpreter.conditions.branch((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.J)(evaluate(node.test, scope, interpreter), interpreter), () => evaluate(node.then, scope, interpreter), () => evaluate(node.otherwise, scope, interpreter));
		case "comprehension": return evaluateComprehension(node, scope, interpreter);
		case "assignment": return evaluateAssignment(node, scope, interpreter);
		case "function": return (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.d)(node, scope, interpreter);
		case "class": return (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.u)(node, evaluateMembers(node, node.keywords, scope, interpreter), scope, interpreter);
		case "import": return interpreter.import(node.module, node.imported, node);
		case "other":
			if (node.form && interpreter.language.evaluate) return interpreter.language.evaluate(node, scope, interpreter);
			for (const child of node.children) evaluate(child, scope, interpreter);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
		default: return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
	}
}
function fillTemplate(node, parts, interpreter) {
	const [open, another] = parts.filter((part) => part.kind === "choice");
	if (!open || another || open.size > 2) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.w)(node, parts, interpreter);
	return interpreter.conditions.fork(open, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.w)(node, parts.with(parts.indexOf(open), one), interpreter));
}
function evaluateName(node, scope, interpreter) {
	const { binding, name } = node;
	const value = binding && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.c)(binding, node, scope, interpreter);
	if (value) return value;
	if (name === "this" || name === "super") {
		let method = scope;
		while (method && !method.self) method = method.outer;
		if (name === "super" && method) return superIn(method, node, interpreter);
		return method?.self && !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(method.self) ? method.self : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
	}
	const module = interpreter.load((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path);
	const early = module && binding?.scope === module.program.root ? declarationOf(node, module) : void 0;
	if (module && early) return evaluateEarly(early, node, module.scope, interpreter);
	const outer = binding?.scope.kind === "class" ? module?.program.bindings.get(name) : void 0;
	return (outer && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.c)(outer, node, scope, interpreter)) ?? (module && interpreter.language.global(node, module, interpreter)) ?? (binding ? void 0 : interpreter.environment.undeclared(node)) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, binding ? `${name} has no value yet` : `${name} is not defined in the project`);
}
function declarationOf({ binding, start }, { program }) {
	return program.root.body.find((node) => {
		const name = node.kind === "assignment" ? node.target : node.kind === "import" ? node.local : "name" in node ? node.name : void 0;
		const isAround = node.start <= start && start < node.end && node.kind === "assignment" && node.value?.kind !== "function";
		return typeof name === "object" && name.kind === "name" && name.binding === binding && !isAround;
	});
}
function evaluateEarly(declaration, name, scope, interpreter) {
	const binding = name.binding;
	scope.variables.set(binding, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(name, `${name.name} has no value yet`));
	interpreter.conditions.under(void 0, [], () => interpreter.execute([declaration], scope));
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.c)(binding, name, scope, interpreter);
}
function evaluateMembers(node, members, scope, interpreter) {
	const object = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.k)(node, interpreter);
	for (const member of members) {
		if (member.kind === "spread") {
			(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.z)(object, evaluate(member.value, scope, interpreter), interpreter);
			continue;
		}
		const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(member.key);
		const key = name === void 0 ? evaluate(member.key, scope, interpreter) : void 0;
		const value = evaluate(member.value, scope, interpreter);
		if (key) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.V)(object, key, value, member.key, interpreter);
		else object.members.set(name, {
			key: member.key,
			value
		});
	}
	return object;
}
function evaluateItems(nodes, scope, interpreter) {
	const all = { items: [] };
	for (const node of nodes) {
		if (node.kind !== "spread") {
			all.items.push(evaluate(node, scope, interpreter));
			continue;
		}
		const { items, rest, reorderedBy } = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.C)(evaluate(node.value, scope, interpreter), node.value, interpreter);
		interpreter.step(items.length);
		for (const item of items) all.items.push(item);
		all.rest ??= rest ?? reorderedBy;
		if (rest) all.restAt ??= all.items.length;
	}
	return all;
}
function readFrom(owner, node, scope, interpreter) {
	const name = node.isIndex ? void 0 : (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(node.key);
	const key = name === void 0 ? evaluate(node.key, scope, interpreter) : void 0;
	return interpreter.conditions.fork(owner, (one) => {
		if (node.isOptional && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, void 0);
		return key ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.p)(one, key, node, interpreter) : interpreter.get(one, name, node);
	});
}
function evaluateCall(node, scope, interpreter) {
	const { conditions } = interpreter;
	const self = node.callee.kind === "member" ? evaluate(node.callee.object, scope, interpreter) : void 0;
	const plain = self ? void 0 : evaluate(node.callee, scope, interpreter);
	const { items: values, rest, restAt } = evaluateItems(node.args, scope, interpreter);
	const keywords = node.keywords.length > 0 ? evaluateMembers(node, node.keywords, scope, interpreter) : void 0;
	const callOn = (callee, owner) => conditions.fork(callee, (one) => {
		if (node.isOptional && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, void 0);
		const args = {
			node,
			values,
			keywords,
			rest,
			self: owner
		};
		if (one.kind !== "function") return interpreter.call(one, args);
		const result = interpreter.call(one, withFixedPositions(args, restAt, one.node.parameters));
		return node.isNew && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(result) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, "it is created by calling a function as a constructor") : result;
	});
	if (!self) return callOn(plain);
	return conditions.fork(self, (owner) => callOn(readFrom(owner, node.callee, scope, interpreter), owner));
}
function withFixedPositions(args, spreadAt, parameters) {
	const first = args.values.findIndex((value, i) => i === spreadAt || (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ht)(value));
	const restAt = parameters.findIndex(({ takes }) => takes === "arguments");
	if (first < 0 || restAt >= 0 && restAt <= first) return args;
	return {
		...args,
		values: args.values.slice(0, first),
		rest: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(args.node, args.rest, args.values[first])
	};
}
function evaluateUnary(node, scope, interpreter) {
	const { operator, operand } = node;
	if (operator === "delete") {
		if (operand.kind === "member") {
			const owner = evaluate(operand.object, scope, interpreter);
			(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.m)(owner, evaluate(operand.key, scope, interpreter), (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.st)(node), operand.key, interpreter);
		}
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, true);
	}
	const value = evaluate(operand, scope, interpreter);
	if (operator === "await") return value;
	if (operator === "!") return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.it)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.J)(value, interpreter)));
	if (operator === "yield" || operator === "yield*") {
		const { items, rest } = operator === "yield" ? {
			items: [value],
			rest: void 0
		} : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.C)(value, node, interpreter);
		addYielded({
			values: items,
			rest
		}, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
	}
	return interpreter.conditions.fork(value, (one) => interpreter.language.unary(operator, one, node, interpreter) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(node, one));
}
function operate(node, left, right, interpreter) {
	const { conditions, language } = interpreter;
	const { operator = "" } = node;
	if (operator === ",") return right();
	if (operator === "??") return conditions.branch((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.G)(left), right, () => left);
	if (operator === "||") return conditions.branch((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.J)(left, interpreter), () => left, right);
	if (operator === "&&") {
		const whenFalse = () => conditions.fork(left, (one) => one.kind === "unknown" && isOnlyTested(node) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, false) : one);
		return conditions.branch((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.J)(left, interpreter), right, whenFalse);
	}
	const other = right();
	return conditions.fork(left, (a) => conditions.fork(other, (b) => language.binary(operator, a, b, node, interpreter) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(node, a, b)));
}
function isOnlyTested({ parent }) {
	if (parent?.kind === "binary") return parent.operator === "||" || parent.operator === "&&" && isOnlyTested(parent);
	return parent?.kind === "spread" || parent?.kind === "array" || parent?.kind === "if";
}
function evaluateAssignment(node, scope, interpreter) {
	const { target, value: source, operator } = node;
	if (!source) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
	const right = () => evaluate(source, scope, interpreter);
	const value = operator ? operate(node, evaluate(target, scope, interpreter), right, interpreter) : right();
	(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.a)(target, value, scope, interpreter);
	return value;
}
function evaluateComprehension(node, scope, interpreter) {
	const { frames, conditions } = interpreter;
	const yields = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.O)(node, [], interpreter);
	const frame = {
		entry: conditions.current,
		returns: [],
		loops: [],
		yields
	};
	frames.push(frame);
	interpreter.execute(node.body, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(node, scope, interpreter));
	frames.pop();
	conditions.current = frame.entry;
	if (node.makes === "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.M)(yields, node, interpreter);
	return node.makes === "set" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.A)(yields, node, interpreter) : yields;
}
var Modules = class {
	interpreter;
	loaded = new Map();
	namespaces = new Map();
	externals = new Map();
	searching = new Set();
	constructor(interpreter) {
		this.interpreter = interpreter;
	}
	load(path) {
		if (this.loaded.has(path)) return this.loaded.get(path);
		const { interpreter } = this;
		const { conditions, frames, project } = interpreter;
		const program = project.programAt(path, interpreter.language);
		this.loaded.set(path, void 0);
		if (!program) return void 0;
		return conditions.under(void 0, [], () => {
			const scope = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(program.root, void 0, interpreter);
			const module = {
				program,
				scope,
				exports: new Map(),
				reExports: []
			};
			this.loaded.set(path, module);
			for (const node of program.root.body) if (node.kind === "export" && node.exported !== "*" && ["name", "import"].includes(node.value.kind)) module.exports.set(node.exported, () => interpreter.evaluate(node.value, scope));
			const callers = frames.splice(0, frames.length, {
				entry: void 0,
				returns: [],
				loops: []
			});
			try {
				if (!interpreter.limited("entry", () => interpreter.execute(program.root.body, scope))) interpreter.environment.abandoned(program.root);
			} finally {
				frames.splice(0, frames.length, ...callers);
			}
			return module;
		});
	}
	import(specifier, name, node) {
		const { interpreter } = this;
		const path = interpreter.project.resolve(specifier, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path);
		if (path === void 0 || interpreter.environment.hasLibrary(specifier) && interpreter.project.isPackage(specifier)) return this.external({
			module: specifier,
			names: name === "*" ? [] : [name]
		}, node);
		const module = this.load(path);
		if (!module) return {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, `${path} cannot be read`),
			origin: {
				module: specifier,
				names: []
			}
		};
		return (name === "*" ? void 0 : this.exportOf(module, name, node)) ?? interpreter.language.otherExport(module, name, node, interpreter) ?? (name === "*" ? this.namespaceOf(module, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, `${path} does not export ${name}`));
	}
	exportOf(module, name, node) {
		const key = `${name} ${module.program.path}`;
		if (this.searching.has(key)) return void 0;
		this.searching.add(key);
		try {
			return this.ownExport(module, name, node) ?? this.findReExport(module, name, node);
		} finally {
			this.searching.delete(key);
		}
	}
	ownExport({ exports, program, scope }, name, node) {
		const binding = this.interpreter.language.exportsAllNames ? program.bindings.get(name) : void 0;
		if (binding) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.c)(binding, node, scope, this.interpreter);
		const held = exports.get(name);
		return typeof held === "function" ? held() : held;
	}
	findReExport({ reExports }, name, node) {
		let guess;
		for (const read of name === "default" ? [] : reExports) {
			const source = read();
			const value = source.kind === "native" ? source.get?.(name, node) : this.interpreter.get(source, name, node);
			if (value && (value.kind !== "unknown" || source.kind === "native")) return value;
			guess ??= value;
		}
		return guess;
	}
	namespaceOf(module, node) {
		const { interpreter } = this;
		const get = (name, place) => this.exportOf(module, name, place) ?? interpreter.language.otherExport(module, name, place, interpreter);
		const contents = () => {
			const object = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(node);
			for (const name of this.namesOf(module, new Set(), object).sort()) {
				const value = get(name, node);
				if (value) object.members.set(name, {
					key: value.node,
					value
				});
			}
			return object;
		};
		let namespace = this.namespaces.get(module);
		namespace ??= {
			kind: "native",
			node,
			name: module.program.path,
			get,
			contents,
			data: module
		};
		this.namespaces.set(module, namespace);
		return namespace;
	}
	namesOf(module, seen, namespace) {
		if (seen.has(module)) return [];
		seen.add(module);
		const own = this.interpreter.language.exportsAllNames ? module.program.bindings : module.exports;
		const others = module.reExports.flatMap((read) => {
			const source = read();
			namespace.rest ??= source.kind === "unknown" ? source : source.kind === "object" ? source.rest : void 0;
			if (source.kind === "object") return [...source.members.keys()];
			const other = source.kind === "native" ? source.data : void 0;
			return other && this.namespaces.has(other) ? this.namesOf(other, seen, namespace).filter((name) => name !== "default") : [];
		});
		return [...own.keys(), ...others];
	}
	external(origin, node) {
		const { interpreter } = this;
		const known = interpreter.language.submodule?.(origin, node, interpreter) ?? interpreter.environment.external(origin, node);
		if (known) return known;
		const key = [origin.module, ...origin.names].join(" ");
		const { module } = origin;
		const source = this.interpreter.language.isStandardModule(module) ? module.replace(/^node:/, "") : `the package "${module}"`;
		const reason = module.startsWith(".") ? `"${module}" is not in the project` : `it comes from ${source}`;
		if (!this.externals.has(key)) this.externals.set(key, {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, reason),
			origin
		});
		return this.externals.get(key);
	}
};
const MAX_ITERATIONS = 5e3;
function execute(body, scope, interpreter) {
	for (const node of body) hoist(node, scope, interpreter);
	for (let i = 0; i < body.length; i++) {
		const node = body[i];
		const flow = executeOne(node, scope, interpreter);
		if (node.kind === "if" && mayLeave(node.then)) interpreter.environment.decided(node.test, body.slice(i + 1), scope, flow === "next");
		if (flow !== "next") return flow;
	}
	return "next";
}
function mayLeave(body) {
	const last = body.at(-1);
	return last?.kind === "block" ? mayLeave(last.body) : last?.kind === "jump";
}
function hoist(node, scope, interpreter) {
	if (node.kind === "function" && node.isHoisted) interpreter.evaluate(node, scope);
	if (node.kind !== "assignment" || !node.isLazy || node.target.kind !== "name") return;
	const { target, value: source } = node;
	let value;
	const read = () => {
		if (value) return value;
		value = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, `${target.name} depends on itself`);
		return value = interpreter.conditions.under(scope.born, [], () => interpreter.evaluate(source ?? node, scope));
	};
	(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.o)(target, scope, read, interpreter);
}
function executeOne(node, scope, interpreter) {
	interpreter.step();
	switch (node.kind) {
		case "block":
			if (node.parseBody) interpreter.project.parseBody(node);
			return execute(node.body, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(node, scope, interpreter), interpreter);
		case "if": return executeIf(node, scope, interpreter);
		case "switch": return executeSwitch(node, scope, interpreter);
		case "each": return executeEach(node, scope, interpreter);
		case "while": return executeWhile(node, scope, interpreter);
		case "try": return executeTry(node, scope, interpreter);
		case "jump": return executeJump(node, scope, interpreter);
		case "import":
			executeImport(node, scope, interpreter);
			return "next";
		case "export": {
			const { exported, value } = node;
			const module = interpreter.load((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path);
			const read = () => interpreter.evaluate(value, scope);
			if (value.kind === "import") executeImport(value, scope, interpreter);
			if (exported === "*") module?.reExports.push(read);
			else if (value.kind !== "name" && value.kind !== "import") module?.exports.set(exported, read());
			return "next";
		}
		default:
			if (!(node.kind === "function" && node.isHoisted || node.kind === "assignment" && node.isLazy)) interpreter.evaluate(node, scope);
			return "next";
	}
}
function executeImport(node, scope, interpreter) {
	const { project, environment } = interpreter;
	const isForEffects = !node.local && node.parent?.kind === "block" && !interpreter.language.exportsAllNames;
	for (const path of project.filesRunBy(node.module, node.imported, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path)) if (isForEffects || environment.isRunOnImport(path)) interpreter.load(path);
	let external;
	const read = () => {
		const value = external ?? interpreter.import(node.module, node.imported, node);
		if (value.kind === "unknown" && value.origin) external = value;
		return value;
	};
	if (node.local) (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.o)(node.local, scope, read, interpreter);
}
function frameOf({ frames }) {
	return frames.at(-1);
}
function executeJump(node, scope, interpreter) {
	const { to, value, label } = node;
	if (to === "throw") {
		interpreter.throws++;
		return "threw";
	}
	const { returns, loops, entry } = frameOf(interpreter);
	if (to === "return") {
		const nothing = interpreter.language.hasExplicitSelf ? null : void 0;
		const result = value ? interpreter.evaluate(value, scope) : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, nothing);
		returns.push({
			when: interpreter.conditions.since(entry),
			value: result
		});
		return "jumped";
	}
	const loop = loops.findLast(({ node: one }) => label ? one.label === label : one.kind !== "switch" || to === "break" && !one.label);
	if (loop) loop[to === "break" ? "breaks" : "continues"]++;
	return "jumped";
}
function branch(truth, then, otherwise, { conditions }) {
	const when = conditions.decide(truth);
	if (typeof when === "boolean") return when ? then() : otherwise();
	const start = conditions.current;
	const [first, second] = [when, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.it)(when)].map((assumed, i) => conditions.under(start, assumed, () => {
		const inside = conditions.current;
		return {
			flow: (i === 0 ? then : otherwise)(),
			assumed,
			added: conditions.since(inside)
		};
	}));
	const [goesOn, other] = first.flow === "next" ? [first, second] : [second, first];
	if (goesOn.flow !== "next") return first.flow === "threw" ? second.flow : first.flow;
	if (other.flow === "jumped") conditions.assume(goesOn.assumed);
	if (other.flow !== "next") conditions.assume(goesOn.added);
	else for (const { assumed, added } of [first, second]) if (added.length > 0) conditions.assume((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.it)([...assumed, ...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.it)(added)]));
	return "next";
}
function executeIf({ test, then, otherwise }, scope, interpreter) {
	const truth = interpreter.conditions.decide((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.J)(interpreter.evaluate(test, scope), interpreter));
	interpreter.environment.decided(test, then, scope, truth !== false);
	interpreter.environment.decided(test, otherwise, scope, truth !== true);
	return branch(truth, () => execute(then, scope, interpreter), () => execute(otherwise, scope, interpreter), interpreter);
}
function executeSwitch(node, scope, interpreter) {
	const { cases } = node;
	const subject = interpreter.evaluate(node.subject, scope);
	for (const { body } of cases) interpreter.environment.decided(node.subject, body, scope, false);
	const runFrom = (start) => {
		for (const { body } of start < 0 ? [] : cases.slice(start)) {
			interpreter.environment.decided(node.subject, body, scope, true);
			const flow = execute(body, scope, interpreter);
			if (flow !== "next") return flow;
		}
		return "next";
	};
	const tryCase = (i) => {
		const one = cases[i];
		if (!one) return runFrom(cases.findIndex(({ test }) => !test));
		return branch(one.test ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.W)(subject, interpreter.evaluate(one.test, scope), one.test) : false, () => runFrom(i), () => tryCase(i + 1), interpreter);
	};
	return breakable(node, interpreter, () => tryCase(0));
}
function breakable(node, interpreter, run) {
	const { conditions } = interpreter;
	const { loops } = frameOf(interpreter);
	const [start, before] = [conditions.current, countJumps(interpreter)];
	const loop = {
		node,
		breaks: 0,
		continues: 0
	};
	loops.push(loop);
	const flow = run();
	loops.pop();
	if (loop.breaks === 0) return flow;
	conditions.current = start;
	if (countJumps(interpreter) > before) conditions.assume((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.at)(node));
	return "next";
}
function iterate(node, interpreter, run) {
	const { conditions } = interpreter;
	const loop = frameOf(interpreter).loops.at(-1);
	const otherJumps = () => countJumps(interpreter) - loop.continues;
	const [start, { continues }, before] = [
		conditions.current,
		loop,
		otherJumps()
	];
	const flow = run();
	if (loop.continues === continues) return flow;
	conditions.current = start;
	if (otherJumps() > before) conditions.assume((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.at)(node));
	return "next";
}
function countJumps(interpreter) {
	const { loops, returns } = frameOf(interpreter);
	return loops.reduce((sum, { breaks, continues }) => sum + breaks + continues, returns.length);
}
function executeEach(node, scope, interpreter) {
	const { items, rest } = collectionOf(node, interpreter.evaluate(node.collection, scope), interpreter);
	const runWith = (item) => {
		if (item.kind === "choice") return branch(item.when, () => runWith(item.then), () => runWith(item.otherwise), interpreter);
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ft)(item)) return "next";
		const inner = node.variable.declares === "block" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.s)(node, scope, interpreter) : scope;
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.a)(node.variable.target, item, inner, interpreter);
		return iterate(node, interpreter, () => execute(node.body, inner, interpreter));
	};
	return breakable(node, interpreter, () => {
		const count = items.length;
		for (const [i, item] of items.entries()) {
			if (i >= count && (item.kind === "choice" || node.over || i > MAX_ITERATIONS)) break;
			const flow = runWith(item);
			if (flow !== "next") return flow;
		}
		return rest ? branch((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.tt)(node), () => runWith((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(node.collection, rest)), () => "next", interpreter) : "next";
	});
}
function collectionOf({ over, collection: node }, value, interpreter) {
	if (!over) return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.C)(value, node, interpreter);
	const listed = (one) => {
		const source = one.kind === "native" ? one.contents?.() : one;
		if (source?.kind === "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.E)(source, over, node, interpreter);
		const array = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.C)(one, node, interpreter);
		const isCounted = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.mt)(array) !== void 0;
		const items = array.items.map((item, i) => interpreter.conditions.forkPresent(item, (held) => {
			const position = isCounted ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(node, i) : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
			return over === "keys" ? position : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.dt)(node, [position, held]);
		}));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.dt)(node, items, array.rest);
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.C)(interpreter.conditions.fork(value, listed), node, interpreter);
}
function executeWhile(node, first, interpreter) {
	const { conditions } = interpreter;
	const hasOwnVariables = node.update.length > 0 && first.node.kind === "block" && first.node.start === node.start && first.outer;
	let scope = first;
	const runBody = () => {
		const flow = iterate(node, interpreter, () => execute(node.body, scope, interpreter));
		if (hasOwnVariables) scope = {
			...scope,
			variables: new Map(scope.variables)
		};
		return flow === "next" ? execute(node.update, scope, interpreter) : flow;
	};
	return breakable(node, interpreter, () => {
		const [start, calls] = [conditions.current, interpreter.unknownCalls];
		for (let i = 0;; i++) {
			const truth = i === 0 && node.isTestedLast === true || conditions.decide((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.J)(interpreter.evaluate(node.test, scope), interpreter));
			if (truth === false) return "next";
			const isEndless = node.test.kind === "literal";
			const isPolling = interpreter.unknownCalls - calls >= i && i >= (isEndless ? 3 : 200);
			const isWaiting = i === MAX_ITERATIONS || isPolling || isEndless && conditions.current !== start;
			if (truth !== true || isWaiting) return branch(isWaiting ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.at)(node) : truth, runBody, () => "next", interpreter);
			const flow = runBody();
			if (flow !== "next") return flow;
		}
	});
}
function executeTry(node, scope, interpreter) {
	const { conditions } = interpreter;
	const { returns } = frameOf(interpreter);
	const countRisks = () => interpreter.unknownCalls + interpreter.throws;
	const [start, risks, returned] = [
		conditions.current,
		countRisks(),
		returns.length
	];
	let flow = execute(node.body, scope, interpreter);
	if (flow === "threw" && node.handler.length > 0) flow = execute(node.handler, scope, interpreter);
	else if (countRisks() > risks && node.handler.length > 0) {
		const [ofBody, added, own] = [
			flow,
			conditions.since(start),
			returns.splice(returned)
		];
		conditions.current = start;
		const asBody = () => {
			conditions.assume(added);
			return ofBody;
		};
		flow = branch((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.tt)(node), () => execute(node.handler, scope, interpreter), asBody, interpreter);
		returns.push(...own);
	}
	const earlier = returns.splice(returned);
	const last = execute(node.finally, scope, interpreter);
	returns.push(...earlier);
	return last === "next" ? flow : last;
}
const MAX_STEPS = 4e6;
const MAX_ENTRY_SHARE = .4;
const MAX_CALL_SHARE = .85;
const OUT_OF_STEPS = new _library_js__WEBPACK_IMPORTED_MODULE_0__.ot("Too many steps.");
function createInterpreter(language, project, environment) {
	let steps = 0;
	let limit = 1e400;
	const interpreter = {
		language,
		project,
		environment,
		conditions: new _library_js__WEBPACK_IMPORTED_MODULE_0__.X((count) => interpreter.step(count)),
		frames: [],
		entered: new Set(),
		unknownCalls: 0,
		throws: 0,
		get steps() {
			return steps;
		},
		step(count = 1) {
			if ((steps += count) > limit) throw OUT_OF_STEPS;
		},
		renewSteps() {
			steps = Math.min(steps, MAX_STEPS / 2);
		},
		limited(kind, run) {
			const [outer, start] = [limit, steps];
			const allowed = kind === "entry" ? (MAX_STEPS - steps) * MAX_ENTRY_SHARE : (outer - steps) * MAX_CALL_SHARE;
			limit = Math.min(steps + allowed, MAX_STEPS);
			try {
				return run();
			} catch (error) {
				if (error !== OUT_OF_STEPS && !(error instanceof RangeError || error instanceof TypeError)) throw error;
				return;
			} finally {
				limit = kind === "entry" && outer < 1e400 ? Math.min(outer + steps - start, MAX_STEPS) : outer;
			}
		},
		evaluate: (node, scope) => evaluate(node, scope, interpreter),
		execute: (body, scope) => execute(body, scope, interpreter),
		call: (callee, args) => callValue(callee, args, interpreter),
		get: (owner, key, node) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.f)(owner, key, node, interpreter),
		load: (path) => modules.load(path),
		import: (module, name, node) => modules.import(module, name, node),
		exportOf: (module, name, node) => modules.exportOf(module, name, node)
	};
	const modules = new Modules(interpreter);
	return interpreter;
}
var Registrations = class {
	interpreter;
	groups = [];
	all = [];
	byValue = new Map();
	excluded = new Set();
	handlers = new Set();
	responseFormats = [];
	providers = [];
	routes = new Map();
	deferred = [];
	constructor(interpreter) {
		this.interpreter = interpreter;
	}
	group(group) {
		const made = {
			...group,
			tools: []
		};
		this.groups.push(made);
		return made;
	}
	define(definition, group) {
		const { conditions, frames } = this.interpreter();
		const callers = frames.flatMap(({ call }) => call?.args ?? []);
		const registration = {
			format: _registry2_js__WEBPACK_IMPORTED_MODULE_4__.o,
			...definition,
			branch: conditions.current,
			callers
		};
		this.all.push(registration);
		group?.tools.push(registration);
		if (definition.value) this.byValue.set(definition.value, registration);
		return registration;
	}
	defineResponseFormat(definition) {
		this.responseFormats.push({
			...definition,
			branch: this.interpreter().conditions.current
		});
	}
	send(given, route) {
		for (const value of given ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(given) : []) if (value.kind === "array") for (const item of value.items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)) this.noteRoute(item, route);
		else this.noteRoute(value, route);
	}
	noteRoute(value, route) {
		this.routes.set(value, (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)([this.routes.get(value), route]));
	}
	forEachItem(list, group, add, noteUnknown) {
		if (!list) return;
		const interpreter = this.interpreter();
		const { items, rest } = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.C)(list, list.node, interpreter);
		group.rest ??= rest;
		for (const item of items) interpreter.conditions.forkPresent(item, (one) => {
			if (one.kind === "unknown") {
				group.rest ??= one.isUnreachable ? void 0 : one;
				noteUnknown?.(one);
			} else if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one)) add(one);
			return one;
		});
	}
	addDefined(value, group, name) {
		const defined = this.byValue.get(value);
		if (!defined) return false;
		const { current } = this.interpreter().conditions;
		group.tools.push({
			...defined,
			name: name ?? defined.name,
			isNamedByKey: name !== void 0,
			branch: current
		});
		return true;
	}
	defer(run) {
		const interpreter = this.interpreter();
		const { conditions, frames } = interpreter;
		const { current } = conditions;
		this.deferred.push(() => {
			const depth = frames.push({
				entry: current,
				returns: [],
				loops: []
			});
			conditions.under(current, [], () => interpreter.limited("entry", run));
			frames.length = depth - 1;
		});
	}
	runDeferred() {
		for (let run; run = this.deferred.shift();) run();
	}
};
const isAboutTools = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)((node) => /tool|schema|regist|description: *["'`]/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node)));
const startsServer = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)((node) => /server|mcp|agent|main|start|init|setup|import\(/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node)));
var ProgramEnvironment = class {
	support;
	project;
	files;
	interpreter;
	tools = new Registrations(() => this.interpreter);
	objects = [];
	instances = new Map();
	arrays = [];
	classes = [];
	functions = new Map();
	unknownCalls = [];
	unknownDecorators = [];
	skipped = new Map();
	abandonedCode = new Set();
	keys;
	executed = new Set();
	assumed = new Map();
	imported = new Map();
	constructor(support, project, files) {
		this.support = support;
		this.project = project;
		this.files = files;
		this.interpreter = createInterpreter(support.language, project, this);
	}
	contextAt(node, origin = {
		module: "",
		names: []
	}) {
		return {
			interpreter: this.interpreter,
			tools: this.tools,
			node,
			origin
		};
	}
	hasLibrary(module) {
		return this.support.libraries.some((library) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.t)(library, module));
	}
	external(origin, node) {
		const name = origin.names.at(-1);
		if (name === void 0) return void 0;
		return this.support.libraries.find((each) => (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(each.exports, name) && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.t)(each, origin.module, origin.names))?.exports[name]?.(this.contextAt(node, origin));
	}
	undeclared(node) {
		const origin = this.support.libraries.map(({ snippetNames = {} }) => (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(snippetNames, node.name)).find(Boolean);
		if (!origin || this.project.resolve(origin.module, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path)) return void 0;
		return this.external(origin, node) ?? {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, `it comes from the package "${origin.module}"`),
			origin
		};
	}
	method(owner, key, node) {
		const offering = this.support.libraries.filter(({ receiver }) => receiver?.methods.includes(key));
		if (offering.length === 0 || owner.origin && !owner.origin.module.startsWith(".")) return void 0;
		const library = [(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path, ...this.files].flatMap((path) => this.librariesIn(path)).find((each) => offering.includes(each)) ?? offering.find(({ id }) => owner.isArgument && this.project.versionsOf(id, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path)) ?? (this.files.size === 1 && this.importsNoPackage(node) ? offering[0] : void 0);
		if (!library?.receiver) return void 0;
		if (!this.assumed.has(owner)) this.assumed.set(owner, library.receiver.assume(this.contextAt(node)));
		return this.interpreter.get(this.assumed.get(owner), key, node);
	}
	isRunOnImport(path) {
		return this.files.has(path);
	}
	mayConcernTools(node, { values }) {
		const isServer = (value) => value.kind === "native" && this.tools.groups.some((group) => group === value.data);
		return values.some(isServer) || isAboutTools(node) || this.isRun(node) && startsServer(node);
	}
	made(value) {
		if (value.kind === "object" && (this.isRun(value.node) || value.members.has("name") || value.class)) this.objects.push(value);
		if (value.kind === "object" && value.class && !this.instances.has(value.class)) this.instances.set(value.class, value);
		if (!this.isRun(value.node)) return;
		if (value.kind === "array") this.arrays.push(value);
		else if (value.kind === "class") this.classes.push(value);
		else if (value.kind === "function" && !this.functions.has(value.node)) this.functions.set(value.node, value);
	}
	called(callee, args, result) {
		if (this.isRun(args.node)) this.unknownCalls.push({
			callee,
			args,
			result
		});
	}
	decorated(target, decorator, scope) {
		if (this.isRun(decorator)) this.unknownDecorators.push({
			target,
			decorator,
			scope
		});
	}
	decided(test, body, scope, isRun) {
		const [first] = body;
		if (!first || this.executed.has(first) || !this.isRun(first)) return;
		if (isRun) {
			this.executed.add(first);
			this.skipped.delete(first);
		} else if (!this.skipped.has(first)) this.skipped.set(first, {
			test,
			body,
			scope,
			branch: this.interpreter.conditions.current
		});
	}
	abandoned(node) {
		this.abandonedCode.add(node);
	}
	holders() {
		if (this.keys) return this.keys;
		this.keys = new Map();
		for (const { members } of this.objects.toReversed()) for (const [name, { key, value }] of members) for (const one of (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(value)) this.keys.set(one, {
			key,
			name
		});
		return this.keys;
	}
	isRun(node) {
		return this.files.has((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path);
	}
	librariesIn(path) {
		let libraries = this.imported.get(path);
		if (!libraries) {
			const modules = this.project.importsOf(path).filter(({ module, files }) => files.length === 0 || this.project.isPackage(module));
			libraries = this.support.libraries.filter((library) => modules.some(({ module, name }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.t)(library, module, [name])));
			this.imported.set(path, libraries);
		}
		return libraries;
	}
	importsNoPackage(node) {
		const isNeutral = (module) => module.startsWith(".") || this.support.language.isStandardModule(module) || this.support.libraries.some((each) => !each.receiver && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.t)(each, module));
		return this.project.importsOf((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path).every(({ module }) => isNeutral(module));
	}
};
function afterGoogleSdk(schema, done = new Map()) {
	let result = done.get(schema);
	if (result) return result;
	done.set(schema, result = schema);
	if (schema.kind === "array") result = {
		...schema,
		items: schema.items.map((item) => afterGoogleSdk(item, done))
	};
	if (schema.kind === "object") {
		const members = new Map();
		for (const [key, member] of schema.members) {
			const value = isRewritten(key, member.value) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(member.value.node, "Google's SDK rewrites it") : afterGoogleSdk(member.value, done);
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
	return keyword === "type" || value.items.some((branch) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(branch, "type")) === "null");
}
function findFormats(environment) {
	const { tools, objects, unknownCalls } = environment;
	const defined = tools.responseFormats.map((definition) => {
		const { node, schema, branch, route, value } = definition;
		return {
			place: node,
			data: dataOf(() => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(node, { schema: schema() }), node, branch, environment),
			definition,
			route: (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)([route, value && tools.routes.get(value)])
		};
	});
	const holders = [...objects, ...unknownCalls.flatMap(({ args }) => args.keywords ?? [])];
	const all = [...defined, ...holders.flatMap((holder) => literalsIn(holder, environment))];
	const distinct = Array.from((0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)(all, identityOf).values(), (same) => ({
		...same[0],
		route: (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.a)((0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)(same.map(({ route }) => route)), tools)
	}));
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)(distinct, ({ place }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(place).path);
}
function identityOf({ data, place, definition }) {
	const schema = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(data, "schema");
	const node = schema?.kind === "object" ? ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "properties") ?? schema).node : place;
	const { library, format, strict } = definition ?? {};
	return JSON.stringify([
		(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path,
		node.start,
		library,
		format?.id,
		strict,
		contentOf(data)
	]);
}
function contentOf(data) {
	if (data.kind === "array") return data.items.map(contentOf);
	if (data.kind === "object") return [...data.members].map(([key, { value }]) => [key, contentOf(value)]);
	return data.kind === "scalar" ? data.value : data.kind;
}
function literalsIn(holder, environment) {
	const { routes } = environment.tools;
	return _response_formats_js__WEBPACK_IMPORTED_MODULE_8__.t.flatMap((key) => {
		const member = holder.members.get(key);
		const isGemini = /schema$/i.test(key);
		const mimeType = holder.members.get("responseMimeType") ?? holder.members.get("response_mime_type");
		return (member ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(member.value) : []).flatMap((value) => {
			const format = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(value, "format") ?? value;
			const isMeant = isGemini ? mimeType !== void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(format, "type")) === "json_schema";
			if (!member || value.kind !== "object" || !isMeant) return [];
			const isJsonSchema = /json/i.test(key) || isGemini && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(value, "$schema") !== void 0;
			const sent = isGemini && !isJsonSchema ? afterGoogleSdk(value) : value;
			const request = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(holder.node, {
				[isJsonSchema ? "responseJsonSchema" : key]: {
					...member,
					value: sent
				},
				responseMimeType: mimeType
			});
			const route = routes.get(value) ?? routes.get(format) ?? (isGemini ? void 0 : { doubt: "provider" });
			return [{
				place: value.node,
				data: dataOf(() => request, value.node, holder.born, environment),
				definition: void 0,
				route
			}];
		});
	});
}
function dataOf(make, node, branch, { interpreter }) {
	return interpreter.conditions.under(branch, [], () => interpreter.limited("entry", () => (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.l)(make(), interpreter, { distrustsEscaped: true }))) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, "it is too complex to analyze");
}
function readFormats(found, document, first) {
	const literals = (0,_response_formats_js__WEBPACK_IMPORTED_MODULE_8__.n)(document, first);
	return found.flatMap(({ definition, route }, i) => {
		const { format = _registry2_js__WEBPACK_IMPORTED_MODULE_4__.o, strict, dialect, library } = definition ?? {};
		const read = definition ? [(0,_response_formats_js__WEBPACK_IMPORTED_MODULE_8__.r)(document, {
			format,
			path: [first + i],
			key: "schema",
			strict,
			dialect
		}) ?? []].flat() : literals.filter(({ origin }) => origin.path[0] === first + i);
		for (const { origin } of read) Object.assign(origin, {
			route: (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)([origin.route, route]),
			library
		});
		return read;
	});
}
function uncheckedFormats(found, document) {
	const unknowns = found.flatMap(({ data, place }) => {
		const schema = data.kind === "unknown" ? data : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(data, "schema");
		return schema?.kind === "unknown" && !schema.error && !schema.isArgument ? [{
			schema,
			place
		}] : [];
	});
	return unknowns.slice(0, 1).map(({ schema, place: { start, end } }) => ({
		rule: "not-checked",
		atMost: "notice",
		document,
		at: [],
		span: {
			start,
			end
		},
		message: `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.n)(unknowns.length, "response format was", "response formats were")} not checked.`,
		notes: [`This schema is unknown because ${schema.reason}.`],
		help: "Save a request that your program sends, and check that file."
	}));
}
const OWN_SCHEMA_KEYS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.u)("input_schema inputSchema parametersJsonSchema parameters_json_schema params_json_schema");
const SCHEMA_KEYS = [...OWN_SCHEMA_KEYS, ...(0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.u)("parameters args_schema argsSchema argsShape schema inputs params args shape")];
const NAME_KEYS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.u)("name toolName tool_name");
const ENVELOPES = ["function", "toolSpec"];
function schemasIn(tool) {
	const [body = tool] = ENVELOPES.flatMap((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(tool, key) ?? []);
	return SCHEMA_KEYS.flatMap((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(body, key) ?? []);
}
const TOOL_CONSTRUCTOR = /tool|Function(Declaration|Definition|Schema)$/i;
const TOOL_CLASS = /^BaseTool(?!kit|set)|Tool(Base|Class|Handler|Spec|Def|Definition|Interface)?$/;
function candidatesIn({ objects, unknownCalls, interpreter, files }) {
	const callOf = new Map();
	const keywords = [];
	for (const call of unknownCalls) {
		const { values, keywords: given, node } = call.args;
		const first = values.find((value) => value.kind === "object" && (value.node.parent === node || makesTool(call)));
		if (given && !given.members.has("raw")) keywords.push(given);
		for (const value of [first, given]) if (value && !callOf.has(value)) callOf.set(value, call);
	}
	const byResult = new Map(keywords.map((given) => [callOf.get(given)?.result, given]));
	const modules = [...files].flatMap((path) => toolModuleAt(path, interpreter) ?? []);
	return [
		...objects,
		...keywords,
		...modules
	].flatMap((object) => {
		const fields = object.class ? fieldsOf(object, interpreter) : object;
		const nested = (key) => {
			const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(fields, key);
			return value?.kind === "object" ? value : value && byResult.get(value);
		};
		const envelope = ENVELOPES.find(nested);
		const body = (envelope && nested(envelope)) ?? fields;
		const schemaKey = SCHEMA_KEYS.find((key) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(body, key)));
		const description = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(body, "description");
		if (object.isMap || schemaKey === void 0 && description === void 0) return [];
		const call = callOf.get(object);
		const owner = object.class ? {
			node: object.class.node,
			isAboutTools: isToolClass(object.class)
		} : call && {
			node: call.args.node,
			isAboutTools: makesTool(call)
		};
		const ownName = nameIn(body) ?? (call && owner?.isAboutTools ? givenName(call, fields) : void 0);
		const keyInMap = ownName || owner ? void 0 : keyInMapOfTools(object);
		const schema = schemaKey === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(body, schemaKey);
		const name = ownName ?? keyInMap;
		return {
			value: call?.result ?? object,
			fields,
			owner,
			envelope,
			body,
			name,
			isInMap: keyInMap !== void 0,
			description,
			schemaKey,
			schema
		};
	});
}
function toolModuleAt(path, interpreter) {
	const module = /(?:^|\/)tools\//.test(path) ? interpreter.load(path) : void 0;
	if (!module || !SCHEMA_KEYS.some((key) => module.exports.has(key))) return void 0;
	const { root } = module.program;
	const exported = (key) => interpreter.exportOf(module, key, root);
	const metadata = exported("metadata");
	const parts = [
		"name",
		"description",
		...SCHEMA_KEYS
	].map((key) => [key, exported(key) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(metadata, key)]);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(root, {
		...Object.fromEntries(parts),
		handler: exported("default") ?? exported("handler")
	});
}
function nameIn({ members }) {
	const names = NAME_KEYS.flatMap((key) => members.get(key) ?? []);
	return names.find(({ value }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(value) !== void 0) ?? names[0];
}
function givenName({ args }, fields) {
	const [first] = args.values;
	return first && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(first) !== void 0 ? {
		key: first.node,
		value: first
	} : fields.members.get("id");
}
function keyInMapOfTools({ node: { parent: entry }, members }) {
	if (entry?.kind !== "property" || entry.parent?.kind !== "object" || !members.has("description")) return void 0;
	const [key, name] = [entry.key, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(entry.key)];
	return name !== void 0 && (members.has("inputSchema") || /tools$|^tool_?(def|spec|reg)/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(entry.parent) ?? "")) ? {
		key,
		value: {
			kind: "scalar",
			node: key,
			value: name
		}
	} : void 0;
}
function exportedName({ callee, args: { node } }) {
	const names = callee.kind === "unknown" ? callee.origin?.names.filter((name) => name !== "default") : void 0;
	const written = node.kind === "call" && node.callee.kind === "member" ? [(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.a)(node.callee.object)] : [];
	const [last = "", before = ""] = (names?.length ? names : [...written, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.a)(node)]).toReversed();
	return /^from|^make$/.test(last) ? `${before}.${last}` : last;
}
function makesTool(call) {
	const { self } = call.args;
	if (self?.kind === "object" && self.class && !self.base) return isToolClass(self.class);
	return TOOL_CONSTRUCTOR.test(exportedName(call));
}
function isToolClass({ node, bases }) {
	return [node.name, ...node.bases].map((name) => (name && (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.a)(name)) ?? "").some((name) => TOOL_CLASS.test(name)) || bases.some((base) => base.kind === "class" && isToolClass(base));
}
function fieldsOf(instance, interpreter) {
	const fields = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(instance.class?.node ?? instance.node);
	const declared = new Map(instance.members);
	const inherit = (type) => {
		if (type?.kind !== "class") return;
		for (const [key, member] of type.attributes.members) if (!declared.has(key)) declared.set(key, member);
		type.bases.forEach(inherit);
	};
	inherit(instance.class);
	const fieldNamed = (key) => key.replace(/^get(?:_|([A-Z]))/, (_, initial) => initial?.toLowerCase() ?? "");
	if (![...declared.keys()].some((key) => fieldNamed(key) === "description")) return fields;
	for (const [key, member] of declared) {
		const name = fieldNamed(key);
		if (![
			...NAME_KEYS,
			"description",
			...SCHEMA_KEYS
		].includes(name) || fields.members.has(name)) continue;
		const read = () => {
			const value = interpreter.get(instance, key, member.key);
			return value.kind === "function" ? interpreter.call(value, {
				node: member.key,
				values: []
			}) : value;
		};
		const value = interpreter.conditions.under(instance.born, [], () => interpreter.limited("entry", read));
		fields.members.set(name, {
			...member,
			value: value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(member.key)
		});
	}
	return {
		...fields,
		born: instance.born
	};
}
function placeOf(registration, name, source) {
	const { callers, node, isNamedByKey = registration.name === void 0 } = registration;
	const call = callers.find((args) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ut)(args).includes(name))?.node ?? node;
	const { parent } = name.node;
	const isMapKey = parent?.kind === "property" && parent.key === name.node && (!isNamedByKey || contains(parent, node));
	const isDefinedByCall = name.node.kind === "literal" && parent?.kind === "call" && parent.args[0] === name.node && parent.args.length > 2;
	if (parent?.kind === "function" || isMapKey || isDefinedByCall || name.node.kind === "literal" && contains(call, name.node)) return name.node;
	const title = name.node.kind === "literal" ? void 0 : callers.flatMap(writtenTitle).at(-1);
	if (title) return title;
	if (contains(call, name.node)) return name.node;
	return source ?? (call.kind === "call" ? call.args[0] ?? call : call);
}
function writtenTitle({ node, values }) {
	return values.flatMap((value) => value.kind === "object" && value.node.parent === node ? value : []).filter(({ members }) => !members.has("version") && [
		...SCHEMA_KEYS,
		"description",
		"summary"
	].some((key) => members.has(key))).flatMap(({ members }) => [
		"name",
		"id",
		"title"
	].flatMap((key) => members.get(key) ?? [])).flatMap(({ key, value }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(value.node) !== void 0 && contains(node, value.node) ? key : []);
}
function contains(outer, inner) {
	return inner.program === outer.program && inner.start >= outer.start && inner.end <= outer.end;
}
const NON_TOOL_KEYS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.u)("steps nodes jobs instructions tools model arguments call_id");
const WEAK_SCHEMA_KEYS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.u)("params args shape");
function isLiteralTool(candidate, isWrapped, isSent) {
	const { fields, owner, envelope, name, description, schemaKey = "" } = candidate;
	const [given] = candidate.schema ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(candidate.schema) : [];
	const schema = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(given, "json") ?? (given?.kind === "native" ? given.asData?.() : void 0) ?? given;
	if (isOtherThing(candidate) || WEAK_SCHEMA_KEYS.includes(schemaKey) || !(name ?? envelope ?? owner?.isAboutTools)) return false;
	const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "properties");
	const hasParameters = properties?.kind === "object" && properties.members.size > 0;
	const isDescribedHere = (!name || fields.type !== void 0 || owner?.isAboutTools) && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(description);
	if (!hasParameters && !isWrittenHere(name?.value) && !isDescribedHere) return false;
	const isTyped = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(fields, "type")) === "function";
	const isOfSdk = fields.type !== void 0;
	const hasEnvelope = isTyped || envelope === "toolSpec" || envelope !== void 0 && (owner !== void 0 || isOfSdk);
	if (!schema) return description !== void 0 && (fields.type?.name === "FunctionDeclaration" || envelope !== void 0 && hasEnvelope);
	if (schema.kind !== "object" && schema.kind !== "array" && schema.kind !== "scalar") return false;
	const isMarked = OWN_SCHEMA_KEYS.includes(schemaKey);
	if (!isMarked && schemaKey !== "parameters" && !owner?.isAboutTools) return false;
	const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "type"))?.toLowerCase();
	if (type === "dict") return isMarked || hasEnvelope || isSent;
	if (type === "object") return true;
	if (type !== void 0 && (isMarked || hasEnvelope) && description !== void 0 && (hasParameters || !isWrapped)) return true;
	if (isWrapped || isFromLibrary(schema)) return false;
	if (hasEnvelope) {
		if (schema.kind !== "object") return false;
		const takesNothing = schema.members.size === 0 && !schema.rest;
		return isSent || (hasParameters || takesNothing) && description !== void 0;
	}
	return isMarked ? isSent || hasParameters || isOfSdk : isSent && hasParameters;
}
function isConvertedTool(candidate) {
	const { fields, owner, envelope, name, description, schema, schemaKey = "" } = candidate;
	if (isOtherThing(candidate)) return false;
	const isNamed = isWrittenHere(name?.value);
	const isClass = owner?.node.kind === "class";
	if (name && !isNamed && !(isClass && isWrittenHere(description))) return false;
	if (isClass && !isNamed && !description) return false;
	const hasHandler = [...fields.members].some(([key, { value }]) => value.kind === "function" || [
		"execute",
		"handler",
		"func"
	].includes(key));
	if (owner?.isAboutTools) {
		if (schema) return isNamed || isWrittenHere(description) || isFromLibrary(schema);
		if (hasHandler && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(description) !== void 0) return true;
		return isNamed && description !== void 0 && (isClass || fields.members.has("properties"));
	}
	if (!schema || !description || isClass) return false;
	const isMarked = envelope !== void 0 || OWN_SCHEMA_KEYS.includes(schemaKey);
	if (owner) return isNamed && (isMarked || hasHandler && schemaKey === "parameters");
	const speaksOfTools = isMarked || /tool/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(fields.node).path + (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(fields.node).text);
	if (isFromLibrary(schema)) return speaksOfTools && (isNamed || isMarked && isWrittenHere(description) || schemaKey === "parameters" && hasHandler);
	if (schema.kind === "object" && schema.members.size === 0 && !schema.rest) return isNamed && hasHandler && speaksOfTools;
	const isTyped = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(fields, "type")) === "function" && schema.kind === "unknown";
	const isLikely = hasHandler || isTyped || isInDialect(schema);
	return isNamed && !isPassedIn(schema) && (isMarked || isLikely && ["parameters", "args_schema"].includes(schemaKey));
}
function isWrittenHere(value) {
	if (value?.kind === "choice") return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(value).some(isWrittenHere);
	if (value?.kind === "unknown") return !value.isArgument && (value.node.kind === "template" || value.origin !== void 0);
	return Boolean((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(value));
}
function isPassedIn(value) {
	return value.kind === "unknown" && value.isArgument === true;
}
function isFromLibrary(schema, depth = 0) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(schema).some((one) => {
		if (one.kind === "unknown") return /zod|valibot|typebox|arktype|effect|pydantic/i.test(one.reason);
		if (one.kind === "object") return depth === 0 && [...one.members.values()].some(({ value }) => isFromLibrary(value, 1));
		return one.kind === "native" && one.data !== void 0 || one.kind === "class";
	});
}
function isInDialect(schema) {
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "type")) === "dict") return true;
	const parameters = schema.kind === "object" ? [...schema.members.values()] : [];
	return parameters.length > 0 && parameters.every(({ value }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(value, "type")));
}
function isOtherThing({ fields, body, owner }) {
	return !owner?.isAboutTools && NON_TOOL_KEYS.some((key) => fields.members.has(key) || body.members.has(key));
}
function literalTool(candidate, usage) {
	const { fields, body, envelope, owner, schemaKey } = candidate;
	const format = formatOf(candidate, usage);
	const nestedKey = ENVELOPES.find((key) => (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(format.fields, key));
	const bodyFields = nestedKey && format.fields[nestedKey]?.fields || format.fields;
	const members = new Map(body.members);
	if (owner ?? fields.type) {
		for (const [key, { value }] of members) if ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(value)) members.delete(key);
	}
	const schema = members.get(schemaKey ?? "");
	const sentKey = schemaKeyIn(format, bodyFields, candidate);
	if (schemaKey !== void 0 && sentKey !== schemaKey) members.delete(schemaKey);
	if (schema) members.set(sentKey, schema);
	if (candidate.name) members.set("name", candidate.name);
	const around = new Map(envelope ? fields.members : []);
	const leftOut = [...takeOwnFields(members, bodyFields, usage), ...takeOwnFields(around, format.fields, usage)];
	const isWrapped = owner !== void 0 || candidate.isInMap || leftOut.length > 0;
	function entry(name, isExact) {
		const sent = new Map(members);
		if (candidate.name ?? owner) sent.set("name", {
			key: name.node,
			...candidate.name,
			value: name
		});
		if (schema && format === _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_10__.t && sentKey === "parameters" && !isExact) sent.set(sentKey, {
			...schema,
			value: afterGoogleSdk(schema.value)
		});
		const isOpen = isWrapped && !isExact;
		if (isOpen) {
			for (const key of sent.keys()) if (![
				"type",
				"name",
				"description",
				sentKey
			].includes(key)) sent.delete(key);
		}
		const rest = isOpen ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(owner?.node ?? body.node, "other code completes this tool") : body.rest;
		let value = {
			kind: "object",
			node: body.node,
			members: sent,
			rest
		};
		if (nestedKey) {
			const outer = new Map(around).set(nestedKey, {
				key: body.node,
				...around.get(nestedKey),
				value
			});
			value = {
				kind: "object",
				node: fields.node,
				members: outer,
				rest: envelope && fields.rest
			};
		}
		if (format.fields.type?.required && !value.members.has("type") && (owner || fields.type || !usage.isSent)) value.members.set("type", {
			key: fields.node,
			value: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(fields.node, "function")
		});
		return value;
	}
	const strict = members.get("strict")?.value;
	const mayBeCompleted = usage.isMadeOnDemand && strict?.kind === "scalar" && strict.value === true;
	const mayBeNoTool = format.hasWeakMarker === true && !usage.isAboutModels;
	return {
		library: fields.type?.library,
		node: candidate.name?.key ?? owner?.node ?? fields.node,
		name: candidate.name?.value,
		format,
		entry: (name) => entry(name, false),
		asWritten: (name) => entry(name, true),
		value: candidate.value,
		isWrapped,
		doubt: (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.t)(usage.hasOtherReceiver && "provider", (isWrapped || mayBeCompleted || mayBeNoTool) && "dialect", usage.isPassedToUnknownCode && "parameters"),
		leftOut
	};
}
function convertedTool({ name, body, fields, owner, value, schemaKey = "" }, schema) {
	const node = name?.key ?? owner?.node ?? fields.node;
	const rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(body.members.get(schemaKey)?.value.node ?? node, "the code that registers this tool could not be analyzed");
	const open = (one) => {
		if (one.kind === "choice") return {
			...one,
			then: open(one.then),
			otherwise: open(one.otherwise)
		};
		if (one.kind !== "object") return one.kind === "unknown" ? {
			...one,
			error: void 0
		} : one;
		const settings = ["$schema", "additionalProperties"].map((key) => [key, {
			key: one.node,
			value: rest
		}]);
		return {
			...one,
			members: new Map([...one.members, ...settings])
		};
	};
	const inputSchema = {
		key: body.members.get(schemaKey)?.key ?? node,
		value: open(schema)
	};
	const entry = (known) => ({
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(fields.node, {
			name: {
				key: node,
				value: known
			},
			description: body.members.get("description"),
			inputSchema
		}),
		rest
	});
	return {
		library: void 0,
		node,
		name: name?.value,
		entry,
		value,
		doubt: "everything"
	};
}
function formatOf({ fields, envelope, schema, schemaKey = "" }, { isForGemini }) {
	if (envelope === "function") return _openai_responses_js__WEBPACK_IMPORTED_MODULE_11__.n;
	if (envelope === "toolSpec" || schemaKey === "inputSchema" && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "json")) return _registry2_js__WEBPACK_IMPORTED_MODULE_4__.i;
	if (schemaKey === "inputSchema" || fields.type?.library === "mcp") return _registry2_js__WEBPACK_IMPORTED_MODULE_4__.o;
	if (schemaKey === "input_schema") return _openai_responses_js__WEBPACK_IMPORTED_MODULE_11__.o;
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(fields, "type")) === "function") return _openai_responses_js__WEBPACK_IMPORTED_MODULE_11__.t;
	const isDeclaration = fields.type?.name === "FunctionDeclaration";
	const isInDialect = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "type")) === "OBJECT" || /^parameters_?json/i.test(schemaKey);
	return isForGemini || isDeclaration || isInDialect ? _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_10__.t : _openai_responses_js__WEBPACK_IMPORTED_MODULE_11__.a;
}
function schemaKeyIn(format, fields, { envelope, schema, schemaKey = "" }) {
	if (format === _registry2_js__WEBPACK_IMPORTED_MODULE_4__.o) return "inputSchema";
	if (format === _gemini_declarations_js__WEBPACK_IMPORTED_MODULE_10__.t && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "$schema")) return "parametersJsonSchema";
	return envelope || (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(fields, schemaKey) ? schemaKey : "parameters";
}
function takeOwnFields(members, fields, { isSent }) {
	const isMistake = (key, value) => [
		"scalar",
		"array",
		"object"
	].includes(value.kind) && (isSent || key === "required" && value.kind === "array" || key === "strict" && (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(fields, "function") !== void 0 || (0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.a)(key, [
		"name",
		"description",
		"parameters"
	].filter((field) => (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(fields, field) && !members.has(field))) !== void 0);
	const taken = [...members].filter(([key, { value }]) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_7__.c)(fields, key) && !isMistake(key, value));
	for (const [key] of taken) members.delete(key);
	return taken;
}
function groupByList(found, { sentLists, arrays }, tools, { conditions }) {
	const left = new Map(found);
	const byLength = (lists) => lists.map(withoutWrappers).filter((list) => list.items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt).some((item) => left.has(item))).sort((a, b) => b.items.length - a.items.length);
	const sent = byLength(sentLists);
	for (const list of [...sent, ...byLength(arrays).filter(isKept)]) {
		const isSent = sent.includes(list);
		const held = list.items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt).flatMap((item) => left.get(item) ?? []);
		const kinds = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)(held, (tool) => isSent && !(0,_route_js__WEBPACK_IMPORTED_MODULE_5__.n)(tool.doubt, "dialect") || tool.format);
		for (const own of kinds.values()) {
			const group = tools.group({
				node: list.node,
				isServer: false,
				mayMixFormats: isSent
			});
			const [{ format, doubt }] = own;
			const add = (item) => {
				const tool = left.get(item);
				const branch = conditions.current;
				if (tool && own.includes(tool)) group.tools.push({
					...tool,
					branch
				});
				else if (tool ?? found.has(item)) return;
				else if (kinds.size === 1 && (isBuiltIn(item) || !(0,_route_js__WEBPACK_IMPORTED_MODULE_5__.n)(doubt, "dialect") && lacksOnlySchema(item))) {
					const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(item, "name");
					group.tools.push({
						library: void 0,
						node: item.node,
						name,
						format,
						entry: () => item,
						branch,
						callers: [],
						isOtherEntry: isBuiltIn(item)
					});
				} else group.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(item.node, item);
			};
			conditions.under(list.born, [], () => tools.forEachItem(list, group, add));
		}
		for (const item of list.items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)) left.delete(item);
	}
}
function isKept({ node, isSelectedFrom }) {
	if (isSelectedFrom || [
		"each",
		"member",
		"spread"
	].includes(node.parent?.kind ?? "")) return false;
	const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(node)?.replace(/\W/g, ".");
	return name === void 0 || !new RegExp(`\\b${name}(?:\\[\\w|\\.(?:find|filter)\\()`).test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).text);
}
function withoutWrappers(array) {
	let { rest } = array;
	const items = array.items.flatMap((item) => {
		const held = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(item, "functionDeclarations") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(item, "function_declarations");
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
	if (item.kind !== "object" || item.class) return false;
	const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(item, "type"));
	const members = [...item.members];
	if (type !== void 0) return type !== "function" && !members.some(([key]) => /schema|parameters|^function$/i.test(key));
	return members.length === 1 && members.every(([key, { value }]) => value.kind === "object" && !/^(function|toolSpec)$/.test(key));
}
function lacksOnlySchema(item) {
	if (item.kind !== "object" || (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(item, "name")) === void 0) return false;
	return [...item.members.keys()].every((key) => [
		"type",
		"name",
		"description",
		"strict"
	].includes(key));
}
const MAKES_TOOL = /^(?!call_?[tT]ool|list_|get_?[tT]ool|execute|run|invoke|has|is[A-Z_]|find|remove|use)(\w+_)?tool(_plain)?$|^(register|create|define|add|Function)?\w*Tool(\.from_\w+)?$|^(ai|kernel)_(function|callable)$|^register_for_llm$/;
const NO_MODULE = "tooldef does not support the library that builds it";
function toolsOfOtherLibraries({ unknownCalls, unknownDecorators, classes, interpreter, tools }) {
	const callAt = new Map(unknownCalls.map((call) => [call.args.node, call]));
	const givenName = (values, keywords) => [
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(keywords, "name"),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(keywords, "name_override"),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(values[0], "name"),
		values[0]
	].map(_library_js__WEBPACK_IMPORTED_MODULE_0__.bt).find((name) => name && !name.includes(" "));
	const decorated = unknownDecorators.flatMap(({ target, decorator, scope }) => {
		const call = callAt.get(decorator);
		const callee = call?.callee ?? (decorator.kind === "name" ? interpreter.evaluate(decorator, scope) : void 0);
		const word = callee && callee.kind !== "choice" ? exportedName({
			callee,
			args: {
				node: decorator,
				values: []
			}
		}) : (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.a)(decorator);
		if (!MAKES_TOOL.test(word ?? "")) return [];
		return [{
			name: (call && givenName(call.args.values, call.args.keywords)) ?? nameWrittenIn(decorator) ?? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(target.node),
			node: decorator,
			reason: NO_MODULE
		}];
	});
	const decorators = new Set(unknownDecorators.map(({ decorator }) => decorator));
	const called = unknownCalls.flatMap((call) => {
		const { values, keywords, node } = call.args;
		if (decorators.has(node) || !MAKES_TOOL.test(exportedName(call))) return [];
		const target = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.ut)(call.args).find((value) => value.kind === "function" || value.kind === "class");
		const named = interpreter.language.id === "go" ? void 0 : target?.node;
		const name = givenName(values, keywords) ?? (named?.kind === "function" || named?.kind === "class" ? named.name?.name : void 0);
		const isDefinition = target !== void 0 || (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(values[0]) !== void 0 && values.length > 2;
		return name !== void 0 && isDefinition ? [{
			name,
			node: node.kind === "call" ? node.callee : node,
			reason: NO_MODULE
		}] : [];
	});
	const given = unknownCalls.flatMap(functionsGivenAsTools);
	const subclasses = classes.filter(({ node, attributes }) => node.bases.some((base) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.a)(base) === "Tool") && !attributes.members.has("description")).filter((type) => interpreter.language.hasExplicitSelf && !classes.some(({ bases }) => bases.includes(type))).filter(({ node }) => /\bdef [a-z][^]*?"""/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node))).map(({ node }) => ({
		name: (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(node),
		node: node.name ?? node,
		reason: NO_MODULE
	}));
	const servers = new Set(tools.groups.filter(({ isServer }) => isServer).map(({ node }) => node));
	const added = unknownCalls.filter((call) => registersTools(call, servers)).map(({ args, result }) => ({
		name: void 0,
		node: args.node,
		reason: result.reason
	}));
	return [
		...decorated,
		...called,
		...given,
		...subclasses,
		...added
	];
}
function nameWrittenIn(decorator) {
	const [options] = decorator.kind === "call" ? decorator.args : [];
	const member = options?.kind === "object" && options.members.find((one) => one.kind === "property" && (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(one.key) === "name");
	const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(member ? member.value : options);
	return name?.includes(" ") ? void 0 : name;
}
function registersTools(call, servers) {
	return call.callee.kind === "unknown" && call.callee.origin !== void 0 && /[tT]ools$|^register(?:All)?$/.test(exportedName(call)) && call.args.values.some((value) => value.kind !== "unknown" && servers.has(value.node));
}
function functionsGivenAsTools(call) {
	const { values, keywords } = call.args;
	const callee = exportedName(call);
	return [
		(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(keywords, "tools"),
		callee.endsWith("Agent") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(keywords, "functions") : void 0,
		callee === "bind_tools" ? values[0] : void 0
	].flatMap((list) => list?.kind === "array" ? list.items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt) : []).flatMap((item) => {
		const name = (item.kind === "function" || item.kind === "class") && item.node.name;
		const isReported = "decorators" in item.node && item.node.decorators.some((one) => MAKES_TOOL.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.a)(one) ?? ""));
		return name && !isReported ? {
			name: name.name,
			node: name,
			reason: NO_MODULE
		} : [];
	});
}
const GOOGLE_MODULE = /google[./](cloud[./])?(gen|ai|vertex)|^google$|vertexai|firebase\/ai/;
const COMPATIBLE_SDK = /^@?(ollama|groq|mistralai|cohere|together|dashscope|llama_cpp|cerebras|zhipuai|litellm|transformers|huggingface(_hub)?|vllm)\b/;
const CHAT_ENDPOINT = /(\/chat\/completions|:11434\/api\/chat)\/?["'`]/;
const OPENAI_HOST = ".openai.";
const ABOUT_MODELS$1 = /tool|functions|function_?call|openai|gpt|llm/i;
function requestsIn({ objects, unknownCalls, interpreter, tools }) {
	const holders = [...objects, ...unknownCalls.flatMap(({ args }) => args.keywords ?? [])];
	const listsUnder = (holder, keys) => keys.flatMap((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(holder, key) ?? []).flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt).filter((list) => list.kind === "array");
	const itemsIn = (lists) => lists.flatMap(({ items }) => items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt));
	const requests = holders.filter(({ members }) => members.has("messages") || members.has("input"));
	const sentBy = new Map();
	for (const request of requests) for (const item of itemsIn(listsUnder(request, ["tools", "functions"]))) sentBy.set(item, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(request.node));
	const declared = new Set(itemsIn(holders.flatMap((holder) => listsUnder(holder, ["functionDeclarations", "function_declarations"]))));
	const hasOtherClient = unknownCalls.filter((call) => /^(Async)?OpenAI$/.test(exportedName(call))).flatMap(({ args }) => ["baseURL", "base_url"].flatMap((key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(args.keywords ?? args.values[0], key) ?? [])).some((url) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(url)?.includes(OPENAI_HOST)) || tools.providers.some(({ framework, target, isGuess }) => !framework && (isGuess ?? !/^(openai|anthropic)/.test(target)));
	const fileFacts = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)(({ path, text }) => {
		const modules = interpreter.project.importsOf(path).map(({ module }) => module);
		const importsOnly = (sdk) => modules.some((module) => sdk.test(module)) && !modules.some((module) => module.includes("openai"));
		const hasOtherAddress = !text.includes(OPENAI_HOST) && (CHAT_ENDPOINT.test(text) || /\bopenai\.(base_url|api_base) *=/.test(text));
		return {
			isForGemini: importsOnly(GOOGLE_MODULE),
			isCompatible: importsOnly(COMPATIBLE_SDK) || hasOtherAddress,
			isAboutModels: ABOUT_MODELS$1.test(path) || ABOUT_MODELS$1.test(text)
		};
	});
	return {
		sentLists: requests.flatMap((request) => listsUnder(request, ["tools", "functions"])),
		usageOf({ value, fields, owner }) {
			const sender = sentBy.get(value);
			const files = [(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(fields.node), ...sender ? [sender] : []].map(fileFacts);
			const isPassedToUnknownCode = owner ? !owner.isAboutTools && owner.node.kind === "call" : fields.escape !== void 0;
			const takesArguments = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(fields.node, "function")?.parameters.some(({ target }) => target.kind !== "name" || target.name !== "self");
			return {
				isSent: sender !== void 0,
				isAboutModels: files.some(({ isAboutModels }) => isAboutModels),
				isForGemini: declared.has(value) || files.some(({ isForGemini }) => isForGemini),
				hasOtherReceiver: !tools.routes.has(value) && (hasOtherClient || files.some(({ isCompatible }) => isCompatible)),
				isPassedToUnknownCode: !sender && isPassedToUnknownCode,
				isMadeOnDemand: !sender && takesArguments === true && interpreter.conditions.under(fields.born, [], () => interpreter.conditions.since(void 0).some(_library_js__WEBPACK_IMPORTED_MODULE_0__.nt))
			};
		}
	};
}
function findByShape(environment, claimed) {
	const { tools, interpreter } = environment;
	const candidates = candidatesIn(environment);
	const requests = requestsIn(environment);
	const definitionOf = (candidate) => define(candidate, requests, environment);
	const families = familiesOf(candidates);
	const claimedNodes = new Set([...claimed].map(({ node }) => node).filter(({ kind }) => kind === "literal"));
	const sources = new Map();
	const found = new Map();
	const unread = [];
	for (const family of families) {
		const [first] = family;
		const node = locateCandidate(first);
		const parts = family.flatMap(({ value, fields, name, description }) => [
			value,
			fields,
			name?.value ?? [],
			description ?? []
		].flat());
		const source = {
			node,
			definition: () => family.map(definitionOf).find(Boolean)
		};
		for (const part of parts) if (part.kind !== "unknown" && !sources.has(part)) sources.set(part, source);
		if (first.name?.value.kind === "scalar" && claimedNodes.has(first.name.value.node) || parts.some((part) => claimed.has(part))) continue;
		const defined = family.flatMap((candidate) => {
			const definition = definitionOf(candidate);
			return definition ? {
				candidate,
				definition
			} : [];
		});
		const unreadable = family.filter((one) => isConvertedTool(one) && !defined.some(({ candidate }) => candidate === one));
		if (defined.length === 0 && unreadable[0]) {
			const name = first.name ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(first.name.value) : (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(first.owner?.node ?? first.fields.node);
			unread.push({
				name,
				node,
				reason: first.schema?.kind === "unknown" ? first.schema.reason : "other code builds its schema"
			});
		}
		const isSuperseded = family.slice(1).some((one) => one.schema && !defined.some(({ candidate }) => candidate === one) && one.body !== first.body);
		for (const { candidate, definition } of finalVersions(defined, requests)) {
			const doubt = (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.t)(definition.doubt, isSuperseded && "parameters");
			const registration = interpreter.conditions.under(candidate.fields.born, [], () => tools.define({
				...definition,
				doubt,
				node
			}));
			found.set(candidate.value, registration);
		}
	}
	groupByList(found, {
		sentLists: requests.sentLists,
		arrays: environment.arrays
	}, tools, interpreter);
	const names = new Set(candidates.filter((one) => found.has(one.value)).map(({ name }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(name?.value)));
	for (const { name } of unread) names.add(name);
	return {
		sourceOf: (name, description) => (name && sources.get(name)) ?? (description && sources.get(description)),
		tools: [...found.values()],
		unread: [...unread, ...toolsOfOtherLibraries(environment).filter(({ name }) => !names.has(name))]
	};
}
function locateCandidate({ name, owner, fields }) {
	const type = owner?.node.kind === "class" ? owner.node : void 0;
	const isOwn = (node) => !type || (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(node, "class") === type;
	if (name && type && !isOwn(name.key)) return isOwn(name.value.node) ? name.value.node : type.name ?? type;
	return name?.key ?? owner?.node ?? fields.node;
}
function define(candidate, requests, environment) {
	const usage = requests.usageOf(candidate);
	const literal = literalTool(candidate, usage);
	if (isLiteralTool(candidate, literal.isWrapped, usage.isSent)) return literal;
	const { schema, fields } = candidate;
	if (!schema || !isConvertedTool(candidate)) return void 0;
	const { conditions } = environment.interpreter;
	const converted = schema.kind === "object" && schema.members.size === 0 && !schema.rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.B)({
		type: "object",
		properties: {}
	}, schema.node) : conditions.under(fields.born, [], () => environment.interpreter.limited("entry", () => environment.support.defaultSchemaOf(schema, environment.contextAt(schema.node))));
	return converted && convertedTool(candidate, converted);
}
function familiesOf(candidates) {
	const byName = new Map();
	const families = [];
	for (const candidate of candidates) {
		const key = candidate.name?.value.kind === "scalar" ? candidate.name.value : candidate.name?.key ?? candidate.description ?? candidate;
		const family = byName.get(key)?.find(([first]) => first && isDerivedFrom(candidate, first));
		if (family) family.push(candidate);
		else (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.t)(byName, key, families[families.push([candidate]) - 1]);
	}
	return families;
}
function isDerivedFrom(later, first) {
	if (later.name?.key === first.name?.key || later.description === first.description || later.schema === first.schema) return true;
	return (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(later.fields.node, "function") !== (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(first.fields.node, "function") || (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(later.fields.node, "each") !== void 0;
}
function finalVersions(defined, requests) {
	const best = [
		({ candidate }) => requests.usageOf(candidate).isSent,
		({ candidate }) => !defined.some((other) => other.candidate.envelope && other.candidate.body === candidate.fields),
		({ definition }) => definition.doubt !== "everything" && !definition.leftOut?.length,
		({ definition }) => !definition.format?.hasWeakMarker
	].reduce((left, isPreferred) => left.some(isPreferred) ? left.filter(isPreferred) : left, defined);
	return [...new Map(best.map((one) => [one.definition.format, one])).values()];
}
const MAX_VERSIONS = 4;
function findTools(environment) {
	const { tools, interpreter } = environment;
	const entries = new Map();
	const registered = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)([...tools.groups.flatMap((group) => group.tools), ...tools.all]);
	const claimed = new Set(tools.excluded);
	for (const tool of registered) {
		const entry = entryOf$1(tool, interpreter);
		entries.set(tool, entry);
		for (const part of [
			...tool.given ?? [],
			tool.name,
			(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(entry, "description")
		].flatMap((one) => one ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(one) : [])) if (part.kind !== "unknown" || tool.given?.includes(part)) claimed.add(part);
	}
	const shapes = findByShape(environment, claimed);
	const groups = arrangeGroups(environment, shapes);
	const unread = [...shapes.unread];
	const byIdentity = new Map();
	const incomplete = new Set(groups.filter(({ rest }) => rest));
	for (const group of groups) {
		for (const registration of group.tools) {
			const result = versionsOf(registration, entries.get(registration), shapes, environment);
			for (const one of result.unread) {
				if (one.name === void 0) incomplete.add(group);
				if (one.name !== void 0 || !(group.explainsRest || isAdapter(registration))) unread.push(one);
			}
			for (const tool of result.tools) {
				tool.route = routeOf(tool.registration, group, tools);
				const identity = `${(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(tool.place).path} ${tool.place.start} ${tool.name} ${registration.format.id}`;
				const first = byIdentity.get(identity) ?? {
					group,
					tools: []
				};
				byIdentity.set(identity, first).get(identity)?.tools.push(tool);
				if (first.group !== group || tool.name.startsWith("{")) incomplete.add(group);
			}
		}
		const { rest } = group;
		if (rest && !rest.isArgument && !group.explainsRest && group.isServer) unread.push({
			name: void 0,
			node: rest.node,
			reason: rest.reason
		});
	}
	const isNamed = ({ name }) => !name.startsWith("{");
	const named = new Set([...byIdentity.values()].flatMap(({ tools: same }) => same.filter(isNamed).map(({ registration }) => registration.node)));
	const byGroup = new Map();
	for (const { group, tools: same } of byIdentity.values()) {
		if (same.every((tool) => !isNamed(tool) && !tool.registration.name && named.has(tool.registration.node))) continue;
		const route = (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.a)((0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)(same.map((tool) => tool.route)), tools);
		for (const tool of mergeVersions(same.map((one) => ({
			...one,
			route
		})), group)) (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.t)(byGroup, group, tool);
	}
	const lists = [...byGroup].flatMap(([group, all]) => withoutExclusive(all).map((own, i) => ({
		group,
		tools: own,
		isComplete: i === 0 && !incomplete.has(group),
		isAlternative: i > 0
	})));
	const known = new Set(lists.flatMap((list) => list.tools.map(({ name }) => name)));
	return {
		lists,
		unread: [...new Map(unread.filter(({ name }) => name === void 0 || !known.has(name)).map((one) => [`${(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(one.node).path} ${one.node.start} ${one.name}`, one])).values()]
	};
}
function routeOf({ route, doubt, value }, group, { routes }) {
	return (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)([
		route,
		group.route,
		value && routes.get(value),
		doubt && { doubt }
	]);
}
function isAdapter({ name }) {
	return name?.kind === "unknown" && name.isArgument === true;
}
function entryOf$1(registration, interpreter, name = registration.name) {
	const { branch, node, entry } = registration;
	return interpreter.conditions.under(branch, [], () => interpreter.limited("entry", () => entry(name ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node)))) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, "it is too complex to analyze");
}
function arrangeGroups(environment, shapes) {
	const { tools } = environment;
	const bySize = (groups) => groups.sort((a, b) => b.tools.length - a.tools.length);
	const servers = bySize(tools.groups.filter(({ isServer }) => isServer));
	const assumed = servers.filter(({ isAssumed }) => isAssumed);
	const real = servers.filter(({ isAssumed }) => !isAssumed);
	const main = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)(real.map(({ node }) => node)).length === 1 ? real[0] : assumed[0];
	for (const group of assumed) {
		for (const tool of group.tools) tool.isOnAssumedServer = true;
		if (!main || group === main) continue;
		main.tools.push(...group.tools.splice(0));
		if (group.rest) [main.rest, group.rest] = [main.rest ?? group.rest, void 0];
	}
	const open = servers.filter((group) => group.rest ?? group.tools.some(({ name }) => name?.kind === "unknown"));
	const isForServer = ({ format, doubt }) => format.id === "mcp" || (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.n)(doubt, "dialect") && format.hasWeakMarker === true;
	if (open[0] && shapes.tools.some(isForServer)) {
		const byShape = new Set(shapes.tools.filter(isForServer).map(({ value }) => value));
		for (const group of tools.groups) if (!group.isServer) group.tools = group.tools.filter(({ value }) => !byShape.has(value));
		for (const tool of shapes.tools.filter(isForServer)) open[0].tools.push({
			...tool,
			doubt: "everything",
			isUnordered: true
		});
		for (const group of open) group.explainsRest = true;
	}
	const grouped = new Set(tools.groups.flatMap((group) => group.tools.map(({ entry }) => entry)));
	if (open.length === 0 && real.some((group) => group.tools.length > 0)) {
		const listed = new Set(environment.arrays.flatMap(({ items }) => items.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)));
		const packages = new Set(real.map(({ node }) => packageOf(node, environment)));
		for (const { value, entry, node } of shapes.tools.filter(isForServer)) if (!(value?.kind !== "object" || value.escape !== void 0 || listed.has(value) || environment.holders().has(value)) && packages.has(packageOf(node, environment))) grouped.add(entry);
	}
	const alone = tools.all.filter(({ entry, value }) => !grouped.has(entry) && value).map((tool) => ({
		node: tool.node,
		isServer: false,
		tools: [tool],
		isSingle: true
	}));
	return [
		...bySize([...servers]),
		...bySize(tools.groups.filter(({ isServer }) => !isServer)),
		...alone
	];
}
function packageOf(node, { interpreter: { project } }) {
	return (0,_paths2_js__WEBPACK_IMPORTED_MODULE_12__.r)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path).find((folder) => _paths2_js__WEBPACK_IMPORTED_MODULE_12__.t.some((name) => project.host.has((0,_paths2_js__WEBPACK_IMPORTED_MODULE_12__.i)(folder, name))));
}
function versionsOf(registration, prepared, shapes, environment) {
	const { interpreter } = environment;
	const { conditions } = interpreter;
	const result = {
		tools: [],
		unread: []
	};
	const entry = prepared ?? entryOf$1(registration, interpreter);
	const source = shapes.sourceOf(registration.name, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(entry, "description"));
	const given = registration.name ?? keyHolding(registration, environment) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(registration.node, "it is not in a map whose key names it");
	const known = given.kind === "unknown" ? source?.definition()?.name ?? given : given;
	conditions.under(registration.branch, [], () => conditions.forkPresent(known, (name) => {
		const place = placeOf(registration, name, source?.node);
		const read = (of, make = of.entry, made) => snapshots(made ?? entryOf$1({
			...of,
			entry: make,
			branch: conditions.current
		}, interpreter, name), of, interpreter);
		let [tool, versions] = [registration, read(registration, void 0, name === registration.name ? entry : void 0)];
		const isUnsure = versions.some((data) => !hasSchema(data) && !errorIn(data));
		const fallback = registration.library && isUnsure ? source?.definition() : void 0;
		if (isUnsure && !fallback) versions = [versions.reduce((a, b) => (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.s)(a, b, dependsOnCondition))];
		if (fallback) versions = read(tool = {
			...registration,
			...fallback,
			format: fallback.format ?? registration.format,
			library: registration.library,
			doubt: "everything"
		});
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(name);
		const label = text ?? `{${labelFor(registration, name)}}`;
		for (const data of versions) {
			const isRead = registration.isOtherEntry === true || hasSchema(data) || text !== void 0 && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(data, "description")?.kind === "scalar" || errorIn(data);
			const isOwn = !registration.name || !isAdapter(registration) && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(data, "description")?.kind === "scalar";
			if (!isRead || text === void 0 && !isOwn && !hasParameters(data)) {
				const cause = [
					data,
					name,
					...schemasIn(data)
				].find(({ kind }) => kind === "unknown");
				result.unread.push({
					name: text,
					node: place,
					reason: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(place, cause).reason
				});
				continue;
			}
			const { asWritten } = tool;
			const written = () => asWritten && versions.length === 1 ? conditions.under(registration.branch, [], () => read(tool, asWritten))[0] ?? data : data;
			result.tools.push({
				registration: tool,
				place,
				name: label,
				data,
				written,
				conditions: conditions.since(void 0)
			});
		}
		return name;
	}));
	return result;
}
function snapshots(entry, { library }, interpreter) {
	const settles = (keys, choice) => keys.length === 0 || keys.some((key) => SCHEMA_KEYS.includes(key)) && (keys.at(-1) === "required" || (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(choice).some(({ kind }) => kind === "object" || kind === "array"));
	const take = () => interpreter.conditions.explore(() => (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.l)(entry, interpreter, {
		settles,
		distrustsEscaped: library !== void 0
	}));
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(interpreter.limited("entry", take) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(entry.node, "it is too large"));
}
function hasSchema(data) {
	return data.kind === "object" && (schemasIn(data).length === 0 ? !data.rest : schemasIn(data).some(({ kind }) => kind !== "unknown"));
}
function hasParameters(data) {
	return schemasIn(data).some((schema) => {
		const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "properties");
		return properties?.kind === "object" && properties.members.size > 0;
	});
}
function errorIn(data) {
	return schemasIn(data).some((schema) => schema.kind === "unknown" && schema.error !== void 0);
}
function keyHolding({ value }, environment) {
	const held = value && environment.holders().get(value);
	return held && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(held.key, held.name);
}
function labelFor({ name: given, node }, name) {
	if (given) return (0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.r)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.o)(name.node) ?? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(name.node).replace(/\s+/g, " "), 60);
	return (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(node) ?? "unnamed";
}
function structureOf(data, isMap = false) {
	if (data.kind === "scalar" || data.kind === "unknown") return data.kind === "scalar" ? data.value : "?";
	if (data.kind === "array") return data.items.map((item) => structureOf(item));
	return [...data.members].filter(([key]) => isMap || ![
		"description",
		"title",
		"default",
		"$schema"
	].includes(key)).map(([key, { value }]) => [key, structureOf(value, !isMap && key === "properties")]).sort();
}
function mergeVersions(all, group) {
	const [first] = all;
	if (all.length === 1) return [first];
	const isSure = ({ conditions }) => !conditions.some(_library_js__WEBPACK_IMPORTED_MODULE_0__.nt);
	const isRepeated = ({ registration, conditions }) => registration !== first.registration && group.tools.includes(registration) && registration.callers.length === 0 && registration.node === first.registration.node && !registration.isUnordered && conditions.length === first.conditions.length && implies(conditions, first.conditions) && (registration.given ?? [registration.value]).some((one) => one?.node === registration.node || one === registration.value);
	const repeats = all.filter(isRepeated);
	const used = (all.some(isSure) ? all.filter(isSure) : all).filter((tool) => !repeats.includes(tool));
	const readable = used.some(({ data }) => hasSchema(data)) ? used.filter(({ data }) => hasSchema(data)) : used;
	const byStructure = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)(readable, ({ data }) => JSON.stringify(schemasIn(data).map((schema) => structureOf(schema)))).values()];
	const versions = byStructure.length > MAX_VERSIONS ? [readable] : byStructure;
	return [...versions.map((same, i) => {
		const data = same.map((one) => one.data).reduce((a, b) => (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.s)(a, b, dependsOnCondition));
		const own = same[0];
		return {
			...own,
			data,
			written: same.length === 1 ? own.written : () => data,
			conditions: first.conditions,
			isVariant: i > 0,
			route: versions.length > 2 ? (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.r)([own.route, { doubt: "everything" }]) : own.route
		};
	}), ...repeats];
}
function dependsOnCondition(place) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(place, "it depends on a condition");
}
function implies(these, those) {
	return those.every((one) => these.some((other) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.rt)(one, other)));
}
function withoutExclusive(tools) {
	const isCertain = (a, b) => implies(a.conditions, b.conditions) && !a.conditions.some((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.nt)(one) && !implies(b.conditions, [one]));
	const areTogether = (a, b) => !a.isVariant && !b.isVariant && !a.registration.isUnordered && !b.registration.isUnordered && !a.name.startsWith("{") && (isCertain(a, b) || isCertain(b, a));
	const lists = [];
	for (const tool of tools) {
		let list = lists.find(({ byName }) => (byName.get(tool.name) ?? []).every((other) => areTogether(tool, other) || tool.registration.isOtherEntry || tool.name.startsWith("{")));
		if (!list) lists.push(list = {
			tools: [],
			byName: new Map()
		});
		list.tools.push(tool);
		(0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.t)(list.byName, tool.name, tool);
	}
	return lists.map((list) => list.tools);
}
const PASSES_TOOLS = /\b(?:tools\b["']?\s*[:=,}]|bind_?[tT]ools)/;
const ABOUT_MODELS = /\b(?:model|messages|instructions)\b|bind_?[tT]ools/;
const CHANGES_SCHEMA = /(?:\.|\[["'])(?:properties|required|parameters|input_?[sS]chema|enum)\b["']?\]?(?:\.\w+|\[[^\]\n]*\])*(?:\s*=(?![=>])|\.(?:push|append|update|extend|pop|splice)\()/;
const DESCRIBES = /\w\((?:\s*\w+,)?\s*["'`][\w.-]+["'`],\s*["'`{]/;
const DEFINES = [
	/\bname["']?\s*[:=]\s*["'`]/,
	/\bdescription["']?\s*[:=]/,
	/(?:parameters|[sS]chema)["']?\s*[:=]/
];
const MAX_INSTANCES = 500;
const WHOLE_PROGRAM = 50;
const MAX_WASTED_STEPS = 15e4;
function runProgram(environment) {
	const { interpreter, files, tools } = environment;
	for (const path of files) interpreter.load(path);
	const search = new UncalledCode(environment);
	while (search.runOutermost());
	interpreter.renewSteps();
	do {
		while (search.runOutermost());
		tools.runDeferred();
	} while (search.runOutermost() || search.runSkipped() || search.constructToolClasses());
	tools.runDeferred();
	environment.support.finish?.(environment);
	interpreter.renewSteps();
}
const appearsToDefineTools = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)((node) => {
	const text = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node);
	if (isGo(node)) return (0,_sniff_js__WEBPACK_IMPORTED_MODULE_13__.n)(text);
	return (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_14__.i)(text) || PASSES_TOOLS.test(text) && ABOUT_MODELS.test(text) || DEFINES.every((pattern) => pattern.test(text)) || CHANGES_SCHEMA.test(text);
});
const wordsIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)((node) => new Set((isGo(node) ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_13__.i)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node)) : (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node)).match(/[\w$]+/g)));
function isGo(node) {
	return (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_15__.i)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path) === "go";
}
var UncalledCode = class {
	environment;
	interpreter;
	tried = new Set();
	wastedSteps = 0;
	constructor(environment) {
		this.environment = environment;
		this.interpreter = environment.interpreter;
	}
	runOutermost() {
		const waiting = this.findRelevant();
		const mentions = new Map();
		for (const { node } of waiting) for (const word of wordsIn(node)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
		const isCalledByAnother = (callee) => namesOf(callee).some((name) => (mentions.get(name) ?? 0) > Number(wordsIn(callee.node).has(name)));
		const wasWithinBudget = !this.isOverBudget();
		const outermost = waiting.filter((callee) => !isCalledByAnother(callee));
		const { entered } = this.interpreter;
		for (const callee of (outermost.length > 0 ? outermost : waiting).toSorted((a, b) => rankOf(a) - rankOf(b))) {
			const before = entered.size;
			if (this.isUncalled(callee)) this.callSpeculatively(callee);
			if (wasWithinBudget && this.isOverBudget()) break;
			if (entered.size - before > WHOLE_PROGRAM) break;
		}
		return waiting.length > 0;
	}
	runSkipped() {
		const { skipped } = this.environment;
		const waiting = [...skipped].filter(([first]) => !this.tried.has(first));
		for (const [first, { test, body, scope, branch }] of waiting) {
			this.tried.add(first);
			const text = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(first).text.slice(first.start, body.at(-1)?.end);
			if (!skipped.has(first) || isConstant(test) || !(0,_sniff2_js__WEBPACK_IMPORTED_MODULE_14__.i)(text, (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(first).path)) continue;
			this.guess(test, branch, () => this.interpreter.execute(body, scope));
		}
		return waiting.length > 0;
	}
	constructToolClasses() {
		const waiting = this.environment.classes.filter(({ node }) => !this.tried.has(node) && /description/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node)));
		for (const type of waiting) {
			this.tried.add(type.node);
			if ((0,_sniff2_js__WEBPACK_IMPORTED_MODULE_14__.i)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(type.node))) this.instancesOf(type);
		}
		return waiting.length > 0;
	}
	isOverBudget() {
		return this.wastedSteps > MAX_WASTED_STEPS;
	}
	isUncalled({ node }) {
		return !this.interpreter.entered.has(node) && !this.tried.has(node) && !this.environment.tools.handlers.has(node);
	}
	findRelevant() {
		const all = [...this.environment.functions.values()];
		const uncalled = all.filter((callee) => this.isUncalled(callee));
		const mentionsAny = ({ node }, names) => names.some((name) => wordsIn(node).has(name) && name !== (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(node));
		const helpers = all.filter(({ node }) => appearsToDefineTools(node)).flatMap(namesOf);
		const relevant = new Set(uncalled.filter((callee) => appearsToDefineTools(callee.node) || DESCRIBES.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(callee.node)) && mentionsAny(callee, helpers)));
		for (let latest = [...relevant]; latest.length > 0 && !this.isOverBudget();) {
			const names = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)(latest.flatMap(namesOf));
			latest = uncalled.filter((callee) => !relevant.has(callee) && mentionsAny(callee, names));
			for (const callee of latest) relevant.add(callee);
		}
		return uncalled.filter((callee) => relevant.has(callee));
	}
	callSpeculatively(callee) {
		const { interpreter } = this;
		const { node, owner, scope } = callee;
		this.tried.add(node);
		const call = (target) => this.guess(node, scope.born, () => interpreter.call(target, {
			node,
			values: [],
			rest: unknownArgument(node)
		}));
		if (!owner || !node.name) return call(callee);
		const { name } = node.name;
		const instances = this.instancesOf(owner);
		if (name === interpreter.language.constructorName) return;
		if (instances.length === 0) call(callee);
		const wasted = this.wastedSteps;
		for (const instance of instances) {
			if (this.isOverBudget() && this.wastedSteps - wasted > MAX_WASTED_STEPS / 15) break;
			this.guess(node, instance.kind === "object" ? instance.born : void 0, () => {
				const method = interpreter.get(instance, name, node);
				if (method.kind === "function" && method.node === node) interpreter.call(method, {
					node,
					values: [],
					rest: unknownArgument(node)
				});
			});
		}
	}
	instancesOf(base) {
		const { classes, instances } = this.environment;
		const family = classes.filter((type) => (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.p)(type, base));
		return family.filter((type) => !family.some((other) => other !== type && (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.p)(other, type))).slice(0, MAX_INSTANCES).flatMap((type) => {
			if (!instances.has(type)) this.guess(type.node, type.scope.born, () => this.interpreter.call(type, {
				node: type.node,
				values: [],
				rest: unknownArgument(type.node)
			}));
			return instances.get(type) ?? [];
		});
	}
	guess(node, branch, run) {
		const { conditions, frames } = this.interpreter;
		const { tools, objects } = this.environment;
		const [steps, defined, made] = [
			this.interpreter.steps,
			tools.all.length,
			objects.length
		];
		conditions.under(branch, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.tt)(node), () => {
			frames.push({
				entry: conditions.current,
				returns: [],
				loops: []
			});
			if (!this.interpreter.limited("entry", () => [run()])) this.environment.abandoned(node);
			frames.length = 0;
		});
		if (!(tools.all.length > defined || objects.slice(made).some(({ members }) => SCHEMA_KEYS.some((key) => members.has(key)) && members.has("description")))) this.wastedSteps += this.interpreter.steps - steps;
	}
};
function rankOf({ node }) {
	return Number((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(node) !== "main") + 2 * Number(!/stdio/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path + (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node)));
}
function unknownArgument(node) {
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, "it is an argument, and no call of this function was found"),
		isArgument: true
	};
}
function namesOf({ node, owner }) {
	const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(node);
	return [(owner && ["constructor", "__init__"].includes(name ?? "") ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.i)(owner.node) : name) ?? []].flat();
}
function isConstant(test) {
	if (test.kind === "unary") return isConstant(test.operand);
	return test.kind === "literal" || test.kind === "name" && test.binding?.scope === (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(test).root && !test.binding.writers;
}
function documentOf(program, roots) {
	const unknownParts = [];
	const errors = [];
	const path = [];
	const note = (kind, { node, reason, error }, ...steps) => {
		unknownParts.push({
			kind,
			path: [...path, ...steps],
			...(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.l)(node),
			reason
		});
		if (error !== void 0) errors.push({
			at: [...path, ...steps],
			...error
		});
	};
	function convert(data, step, holdsSchemas = false) {
		if (data.kind === "unknown") return {};
		if (data.kind === "scalar") return data.value;
		path.push(step);
		const rest = data.rest ?? (data.kind === "array" ? data.items.find((item) => item.kind === "unknown") : void 0);
		if (rest) note("members", rest);
		if (data.kind === "object" && data.loss) errors.push({
			at: [...path],
			...data.loss,
			atMost: "warning"
		});
		const json = data.kind === "array" ? withoutUnknownItems(data.items).map((item, i) => convert(item, i)) : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.s)([...data.members].map(([key, { value, replacedBy }]) => {
			const doubt = value.kind === "unknown" ? value : replacedBy;
			if (doubt) note("value", doubt, key);
			const isMap = !holdsSchemas && _keywords_js__WEBPACK_IMPORTED_MODULE_16__.a.openapi.get(key) === "named";
			return [key, value.kind === "unknown" && !holdsSchemas ? void 0 : convert(value, key, isMap)];
		}));
		path.pop();
		return json;
	}
	return {
		name: program.name,
		file: program,
		values: roots.map((root, i) => convert(root, i)),
		unknownParts,
		errors,
		locate: (paths, asked = paths) => asked.map((one) => rangeAt(roots, one, program)),
		additionAt: (at) => findLibraryAddition(roots, at)
	};
}
function withoutUnknownItems(items) {
	return items.filter(({ kind }) => kind !== "unknown");
}
function follow(roots, [index, ...steps]) {
	const root = roots[Number(index)];
	const trail = root ? [{ data: root }] : [];
	for (const step of steps) {
		const data = trail.at(-1)?.data;
		const member = data?.kind === "object" ? data.members.get(String(step)) : void 0;
		const next = data?.kind === "array" ? withoutUnknownItems(data.items)[Number(step)] : member?.value;
		if (!next) break;
		trail.push({
			data: next,
			member
		});
	}
	return trail;
}
function rangeAt(roots, path, program) {
	const trail = follow(roots, path);
	const last = trail.at(-1);
	if (!last) return {
		file: program,
		span: {
			start: 0,
			end: 1
		}
	};
	const notation = trail.map(({ data }) => data).filter((data) => data.kind === "object").at(-1)?.notation;
	const node = trail.length < path.length && last.data.kind === "object" && last.data.notation !== void 0 || last.data.kind === "unknown" ? last.data.node : writtenAt(last, path.at(-1));
	const parameter = trail.findLast((_, i) => path[i - 1] === "properties")?.member?.key;
	return {
		...(0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.l)(node),
		notation,
		call: calledName(node),
		usedAt: parameter && parameter !== node ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.l)(parameter) : void 0
	};
}
function calledName(node) {
	const member = node.parent?.kind === "member" && node.parent.key === node ? node.parent : node;
	const key = member.kind === "member" ? member.key : void 0;
	return key?.kind === "literal" && typeof key.value === "string" ? key.value : void 0;
}
function writtenAt({ data, member }, step) {
	const { node } = data;
	const own = node.parent?.kind === "property" && node.parent.value === node ? node.parent.key : node;
	if (!member) return node;
	return step === "description" && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(data) !== void 0 || isForwarded(member.key) ? own : member.key;
}
function isForwarded({ parent }) {
	let source = parent?.kind === "property" || parent?.kind === "assignment" ? parent.value : void 0;
	while (source?.kind === "member") source = source.object;
	if (source?.kind !== "name") return false;
	return source.name === "this" || source.binding !== void 0 && source.binding.scope !== (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(source).root && ((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(source, "function") ?? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.n)(source, "each")) !== void 0;
}
function findLibraryAddition(roots, path) {
	const trail = follow(roots, path);
	const by = trail.length === path.length ? trail.at(-1)?.member?.addedBy : void 0;
	return by === void 0 ? void 0 : {
		by,
		key: String(path.at(-1))
	};
}
var CodeReading = class {
	project;
	environment;
	lists = new Map();
	formats;
	unread;
	isComplete;
	hasServer;
	parts = new Map();
	imported;
	requestOf;
	constructor(project, support, { files, isPartial }) {
		this.project = project;
		this.environment = new ProgramEnvironment(support, project, new Set(files));
		runProgram(this.environment);
		const { lists, unread } = findTools(this.environment);
		for (const list of lists) for (const [path, tools] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)(list.tools, ({ place }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(place).path)) (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.t)(this.lists, path, {
			list,
			tools
		});
		this.formats = findFormats(this.environment);
		const abandoned = [...this.environment.abandonedCode].filter((node) => (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_14__.i)((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.u)(node), (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path)).map((node) => ({
			name: void 0,
			node,
			reason: "this code is too complex to analyze"
		}));
		this.unread = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.r)([...unread, ...abandoned], ({ node }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path);
		this.hasServer = lists.some(({ group }) => group.isServer);
		this.isComplete = !isPartial && abandoned.length === 0;
		this.requestOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)(({ group, tools, isAlternative = false }) => ({
			isServer: group.isServer,
			isAlternative,
			hasConditionalTools: new Set(tools.map(({ conditions }) => conditions.at(-1)?.test)).size > 1 || tools.some(({ registration }) => registration.isUnordered)
		}));
	}
	paths() {
		return [...new Set([
			...this.lists.keys(),
			...this.unread.keys(),
			...this.formats.keys()
		])];
	}
	definedTools() {
		const read = [...this.lists].flatMap(([path, parts]) => (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_15__.i)(path) ? parts.flatMap(({ tools }) => tools) : []).map(({ name, data }) => ({
			name,
			parameters: parametersOf(data)
		}));
		const unread = [...this.unread.values()].flat().flatMap(({ name }) => name ? { name } : []);
		return [...read, ...unread];
	}
	files() {
		return (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_17__.r)([...this.environment.files], (path) => [...this.project.reads.get(path) ?? []]);
	}
	filesUsedBy(path) {
		return this.partsOf(path).files;
	}
	dependenciesOf(path) {
		const { project } = this;
		const isGo = this.environment.support.language.id === "go";
		return (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_17__.r)([
			path,
			...this.filesUsedBy(path),
			...this.serversOf(path)
		], (file) => [...isGo ? (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_17__.t)(file, project) : project.reads.get(file) ?? []].filter((other) => !this.lists.has(other)));
	}
	unparsedDependenciesOf(path) {
		const { failures } = this.project;
		if (failures.size === 0 || !(this.unread.has(path) || this.partsOf(path).hasUnknown)) return [];
		return [...this.dependenciesOf(path)].filter((other) => failures.has(other));
	}
	partsOf(path) {
		const known = this.parts.get(path);
		if (known) return known;
		const files = new Set();
		let hasUnknown = false;
		const add = (node) => void files.add((0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(node).path);
		const visit = (data) => {
			add(data.node);
			hasUnknown ||= data.kind === "unknown" || data.kind !== "scalar" && data.rest !== void 0;
			if (data.kind === "array") data.items.forEach(visit);
			if (data.kind === "object") for (const { key, value } of data.members.values()) {
				add(key);
				visit(value);
			}
		};
		for (const { data, registration } of (this.lists.get(path) ?? []).flatMap(({ tools }) => tools)) {
			visit(data);
			for (const { node } of [registration, ...registration.callers]) add(node);
		}
		for (const { data } of this.formats.get(path) ?? []) visit(data);
		const parts = {
			files,
			hasUnknown
		};
		this.parts.set(path, parts);
		return parts;
	}
	serversOf(path) {
		return (this.lists.get(path)?.filter(({ list, tools }) => list.group.isServer && tools.some(({ registration }) => !registration.isOnAssumedServer && !registration.isUnordered)))?.map(({ list }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(list.group.node).path) ?? [];
	}
	filesSentWith(path) {
		const own = new Set(this.lists.get(path)?.map(({ list }) => list));
		return [...this.lists].filter(([, parts]) => parts.some(({ list }) => own.has(list))).map(([other]) => other);
	}
	toolSetAt(path, options) {
		const { project, environment } = this;
		const isRequired = options.foundBy === "named" || options.exact === true;
		const [name, text] = [project.host.show(path), project.host.read(path) ?? ""];
		const program = environment.files.has(path) || this.lists.has(path) || this.formats.has(path) ? project.programAt(path, environment.support.language) : void 0;
		const failure = project.failures.get(path)?.diagnostic;
		const mayHoldTools = environment.support.language.id === "go" || failure && (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_14__.i)(text);
		const isNeeded = () => this.paths().some((other) => this.unparsedDependenciesOf(other).includes(path)) || this.mayRegisterTools(path);
		if (failure && options.foundBy !== "named" && !mayHoldTools && !isNeeded()) return void 0;
		if (failure) return isRequired ? (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_18__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_19__.t)(name, text), failure) : (0,_skipped_code_js__WEBPACK_IMPORTED_MODULE_20__.r)(name, text, failure, !mayHoldTools);
		const isDirectInput = options.isPasted ?? (options.exact && (options.foundBy === "named" || !this.hasServer));
		const literal = program && isDirectInput ? this.literalIn(program, options) : void 0;
		if (literal?.lists.length && literal.document.unknownParts?.length === 0) return literal;
		const found = program && (this.lists.has(path) || this.unread.has(path) || this.formats.has(path) && !options.exact) ? this.toolsIn(program, options) : literal;
		if (found ?? options.foundBy !== "named") return found;
		return (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_18__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_19__.t)(name, text), {
			rule: "no-tools",
			message: "No tool definitions were found in this code.",
			help: "If it builds its tools when it runs, check them with --module, --server or --command.",
			span: _source_file_js__WEBPACK_IMPORTED_MODULE_21__.t
		});
	}
	toolsIn(program, { exact, from }) {
		const parts = (this.lists.get(program.path) ?? []).toSorted((a, b) => (a.tools[0]?.place.start ?? 0) - (b.tools[0]?.place.start ?? 0));
		const isSingle = parts.length === 1 && parts[0]?.list.group.isSingle === true;
		const roots = parts.map(({ list: { group }, tools }) => {
			const items = tools.map((tool) => entryOf(tool, exact === true));
			return isSingle ? items[0] : { ...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.dt)(group.node, items, group.isServer ? void 0 : group.rest) };
		});
		const formats = (exact ? void 0 : this.formats.get(program.path)) ?? [];
		const { errors, ...document } = documentOf(program, [...roots, ...formats.map(({ data }) => data)]);
		const diagnostics = [...errors.filter(({ at }) => Number(at[0]) >= roots.length).map((error) => ({
			rule: "conversion-error",
			document,
			...error
		})), ...uncheckedFormats(formats, document)];
		const lists = parts.flatMap(({ list, tools }, i) => {
			const [value = null, path] = [document.values[i], [i]];
			const container = isSingle ? "single" : "array";
			const entries = Array.isArray(value) ? (0,_read_list_js__WEBPACK_IMPORTED_MODULE_22__.r)(value, path) : (0,_read_list_js__WEBPACK_IMPORTED_MODULE_22__.o)({
				value,
				path
			});
			const format = from ?? (list.group.mayMixFormats ? void 0 : tools[0]?.registration.format);
			const read = (0,_read_list_js__WEBPACK_IMPORTED_MODULE_22__.n)(document, {
				container,
				path,
				entries
			}, format, diagnostics);
			if (!read) return [];
			for (const tool of read.tools) {
				const { origin } = tool;
				const found = tools[isSingle ? 0 : Number(origin.path[1])];
				const { registration, isVariant, route } = found;
				const at = origin.path.slice(0, isSingle ? 1 : 2);
				origin.library = registration.library;
				origin.isVariant = isVariant;
				origin.isUnreached = registration.isOnAssumedServer === true || list.group.isServer && (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.c)(list.group.node) !== program && !this.isImported(program.path);
				origin.position = list.tools.indexOf(found);
				origin.route = exact || from ? withKnownReceiver(route, exact === true) : route;
				tool.strict ??= registration.strict;
				for (const error of errors.filter((one) => (0,_path_js__WEBPACK_IMPORTED_MODULE_23__.i)(one.at, at))) diagnostics.push({
					rule: "conversion-error",
					document,
					tool: origin,
					...error
				});
				if (exact) diagnostics.push(...(registration.leftOut ?? []).map(([key, member]) => leftOut(document, key, member.key)));
			}
			return [{
				container,
				path,
				...read,
				isComplete: this.isComplete && list.isComplete,
				request: this.requestOf(list)
			}];
		});
		const unread = (this.unread.get(program.path) ?? []).map(({ name, node, reason }) => ({
			name,
			span: (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.l)(node).span,
			reason
		}));
		const partial = (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_18__.r)({ lists }).flatMap(({ name, origin }) => {
			const schema = origin.parts.schema ?? [...origin.path, "inputSchema"];
			const isOpen = ({ path }) => (0,_path_js__WEBPACK_IMPORTED_MODULE_23__.i)(path, schema) && !errors.some(({ at }) => (0,_path_js__WEBPACK_IMPORTED_MODULE_23__.i)(path, at));
			return !origin.isVariant && document.unknownParts.some(isOpen) ? {
				name,
				span: document.locate([[...origin.parts.name ?? origin.path]]).map(({ file, span }) => file === program ? span : _source_file_js__WEBPACK_IMPORTED_MODULE_21__.t)[0] ?? _source_file_js__WEBPACK_IMPORTED_MODULE_21__.t
			} : [];
		});
		return {
			document,
			lists,
			responseFormats: readFormats(formats, document, roots.length),
			diagnostics,
			unread: unread.sort((a, b) => a.span.start - b.span.start),
			partial
		};
	}
	mayRegisterTools(path) {
		return (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_17__.t)(path, this.project).flatMap((file) => this.lists.get(file) ?? []).some(({ list }) => list.group.isAssumed);
	}
	isImported(path) {
		this.imported ??= new Set([...this.files()].flatMap((file) => (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_17__.t)(file, this.project)));
		return this.imported.has(path);
	}
	literalIn(program, options) {
		const { interpreter } = this.environment;
		const statements = program.root.body.filter((node) => node.kind !== "import" && !(node.kind === "export" && node.value.kind === "name"));
		const last = statements.pop();
		const isUsedConstant = (node) => node.kind === "assignment" && node.target.kind === "name" && program.text.includes(node.target.name, node.end);
		const scope = interpreter.load(program.path)?.scope;
		const source = last?.kind === "assignment" || last?.kind === "export" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.t)(last).at(-1) : last;
		if (!source || !scope || !statements.every(isUsedConstant)) return void 0;
		const data = interpreter.limited("entry", () => {
			interpreter.frames.push({
				entry: void 0,
				returns: [],
				loops: []
			});
			let value = interpreter.evaluate(source, scope);
			const [only, another] = /,\s*$/.test(program.text) && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.mt)(value) || [];
			if (only && !another && only.node.start === value.node.start) value = only;
			return ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.mt)(value) ?? [value]).some(hasFunction) ? void 0 : (0,_models_js__WEBPACK_IMPORTED_MODULE_3__.l)(value, interpreter);
		});
		interpreter.frames.length = 0;
		if (data?.kind !== "object" && data?.kind !== "array") return void 0;
		return (0,_read_tool_set_js__WEBPACK_IMPORTED_MODULE_24__.t)({
			document: documentOf(program, [data]),
			diagnostics: []
		}, options);
	}
};
function parametersOf(tool) {
	const [schema] = schemasIn(tool);
	if (schema?.kind !== "object") return void 0;
	const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(schema, "properties");
	return properties?.kind === "object" ? [...properties.members.keys()] : [];
}
function hasFunction(value) {
	return value.kind === "object" && [...value.members.values()].some((member) => member.value.kind === "function");
}
function withKnownReceiver(route, isExact) {
	const doubt = route?.doubt;
	if (isExact) return doubt && { doubt: (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.n)(doubt, "dialect") ? "dialect" : doubt };
	return (0,_route_js__WEBPACK_IMPORTED_MODULE_5__.n)(doubt, "parameters") ? { doubt } : void 0;
}
const PLACEHOLDER = /^\$?[{<]+[\w. ]+[}>]+$/;
function entryOf({ data: sent, written, name, place, registration }, isExact) {
	const data = isExact ? written() : sent;
	if (data.kind !== "object" || registration.isOtherEntry) return data;
	const named = (object) => {
		const envelope = ENVELOPES.find((key) => !object.members.has("name") && object.members.get(key)?.value.kind === "object");
		const members = new Map(object.members);
		const member = members.get(envelope ?? "name");
		if (envelope && member) members.set(envelope, {
			...member,
			value: named(member.value)
		});
		else if (member) {
			const isKnown = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(member.value) !== void 0 && !PLACEHOLDER.test(name);
			const doubt = member.value.kind === "unknown" ? member.value : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(member.value.node, "other code fills it in");
			if (!(member.value.kind !== "unknown" && (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(member.value) === void 0)) members.set("name", {
				key: place,
				value: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(place, name),
				replacedBy: isKnown ? member.replacedBy : doubt
			});
		}
		return {
			...object,
			members
		};
	};
	const tool = {
		...named(data),
		node: registration.library ? place : data.node
	};
	const { wrapper } = registration.format;
	if (!wrapper) return tool;
	const value = {
		kind: "array",
		node: tool.node,
		items: [tool]
	};
	return {
		kind: "object",
		node: tool.node,
		members: new Map([[wrapper, {
			key: tool.node,
			value
		}]])
	};
}
function leftOut(document, key, place) {
	return {
		rule: "unknown-part",
		atMost: "notice",
		document,
		at: [],
		span: place.program === document.file ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_2__.l)(place).span : _source_file_js__WEBPACK_IMPORTED_MODULE_21__.t,
		message: `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_9__.s)(key)} seems to be for the program and not for the model, so it is not converted.`
	};
}



/***/ })

};
