export const id = 7969;
export const ids = [7969];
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

/***/ 7627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ oneOfAsAnyOf),
/* harmony export */   c: () => (/* binding */ withNodes),
/* harmony export */   i: () => (/* binding */ omitKeywords),
/* harmony export */   l: () => (/* binding */ withNullable),
/* harmony export */   n: () => (/* binding */ hasKeyword),
/* harmony export */   o: () => (/* binding */ pickKeywords),
/* harmony export */   r: () => (/* binding */ nodesOf),
/* harmony export */   s: () => (/* binding */ recursionIn),
/* harmony export */   t: () => (/* binding */ constAsEnum),
/* harmony export */   u: () => (/* binding */ withoutEmptySchema)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49112);
/* harmony import */ var _query_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86561);
/* harmony import */ var _recursion_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7449);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7203);
/* harmony import */ var _traced_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45858);





function withNodes(tool, rewrite, dialect) {
	if (!tool.schema) return tool;
	const schema = (0,_traced_js__WEBPACK_IMPORTED_MODULE_0__.t)(tool.schema, rewrite);
	return {
		...tool,
		schema: {
			...schema,
			dialect: dialect ?? schema.dialect
		}
	};
}
function omitKeywords(node, keywords) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.s)(Object.entries(node).filter(([keyword]) => !keywords.includes(keyword)));
}
function pickKeywords(node, keywords) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.s)(Object.entries(node).filter(([keyword]) => keywords.includes(keyword)));
}
function oneOfAsAnyOf(node) {
	return node.oneOf === void 0 ? node : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.d)(node, {
		oneOf: void 0,
		anyOf: node.anyOf ?? node.oneOf
	});
}
function constAsEnum(node) {
	return node.const === void 0 ? node : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.d)(node, {
		const: void 0,
		enum: node.enum ?? [node.const]
	});
}
function withNullable(node) {
	const isList = Array.isArray(node.type);
	const all = isList ? (0,_query_js__WEBPACK_IMPORTED_MODULE_2__.p)(node).map((type) => ({ type })) : (0,_query_js__WEBPACK_IMPORTED_MODULE_2__.a)(node, "anyOf");
	const others = all.filter((branch) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_1__.i)(branch) || branch.type !== "null");
	if (others.length === 0 || !isList && others.length === all.length) return node;
	const rest = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.d)(omitKeywords(node, [isList ? "type" : "anyOf"]), { nullable: others.length < all.length || void 0 });
	const [first] = others;
	return others.length === 1 && (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.i)(first) ? {
		...rest,
		...first
	} : {
		...rest,
		anyOf: others
	};
}
function hasKeyword(tool, keyword) {
	return nodesOf(tool).some((node) => keyword in node);
}
function nodesOf({ schema }) {
	return schema ? new _schema_index_js__WEBPACK_IMPORTED_MODULE_3__.n(schema.root).nodes.map((node) => node.schema) : [];
}
function recursionIn({ schema }) {
	const [node] = schema ? (0,_recursion_js__WEBPACK_IMPORTED_MODULE_4__.n)(new _schema_index_js__WEBPACK_IMPORTED_MODULE_3__.n(schema.root)) : [];
	return schema && node && (0,_traced_js__WEBPACK_IMPORTED_MODULE_0__.n)(schema, (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_3__.a)(node, "$ref"));
}
function withoutEmptySchema(tool) {
	const { type, properties = {} } = tool.schema?.root ?? {};
	return type === "object" && (0,_value_js__WEBPACK_IMPORTED_MODULE_1__.i)(properties) && Object.keys(properties).length === 0 && !tool.origin.isResponseFormat ? {
		...tool,
		schema: void 0
	} : tool;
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

/***/ 57982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ converted),
/* harmony export */   E: () => (/* binding */ optionsOf),
/* harmony export */   S: () => (/* binding */ addListedTools),
/* harmony export */   T: () => (/* binding */ listOfRegistered),
/* harmony export */   _: () => (/* binding */ someNode),
/* harmony export */   a: () => (/* binding */ google),
/* harmony export */   b: () => (/* binding */ agentTools),
/* harmony export */   c: () => (/* binding */ byRelease),
/* harmony export */   d: () => (/* binding */ optionalProperties),
/* harmony export */   f: () => (/* binding */ renameKeyword),
/* harmony export */   g: () => (/* binding */ setKeyword),
/* harmony export */   h: () => (/* binding */ rewriteSchema),
/* harmony export */   i: () => (/* binding */ modelClass),
/* harmony export */   l: () => (/* binding */ byReleases),
/* harmony export */   m: () => (/* binding */ requireProperties),
/* harmony export */   n: () => (/* binding */ changeDefault),
/* harmony export */   o: () => (/* binding */ typeEnum),
/* harmony export */   p: () => (/* binding */ requireAllWithNull),
/* harmony export */   r: () => (/* binding */ defaultRouteOf),
/* harmony export */   s: () => (/* binding */ allowsNull),
/* harmony export */   t: () => (/* binding */ Client),
/* harmony export */   u: () => (/* binding */ keepKeywords),
/* harmony export */   v: () => (/* binding */ typesIn),
/* harmony export */   w: () => (/* binding */ flagIn),
/* harmony export */   x: () => (/* binding */ requestMethod),
/* harmony export */   y: () => (/* binding */ withDefinitions)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61944);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2601);
/* harmony import */ var _unknown_part_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77101);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49926);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7187);





function optionsOf(given, keys, { interpreter, node }) {
	const options = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(given?.node ?? node);
	if (!given) return options;
	const read = (source, key) => {
		if (source.kind !== "object" || source.class) return interpreter.get(source, key, source.node);
		const member = source.members.get(key);
		const changedBy = source.escape?.to === "function" ? source.escape.by : void 0;
		const doubt = member ? member.replacedBy : source.rest;
		if (doubt ?? changedBy) return key === "name" && !doubt && member ? member.value : (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)((doubt ?? changedBy ?? source).node, doubt, changedBy);
		return member?.value.kind === "function" && member.value.role === "getter" ? interpreter.get(source, key, member.key) : member?.value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.st)(source.node);
	};
	for (const key of keys) {
		const value = interpreter.conditions.fork(given, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.st)(one.node) : read(one, key));
		const written = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.lt)(given).find((one) => one.kind === "object" && one.members.has(key));
		const place = written?.kind === "object" ? written.members.get(key)?.key : void 0;
		if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(value)) options.members.set(key, {
			key: place ?? value.node,
			value
		});
	}
	return options;
}
function flagIn(options, key) {
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(options, key);
	return value?.kind === "scalar" && typeof value.value === "boolean" ? value.value : void 0;
}
function converted(member, convert) {
	return member && {
		...member,
		value: convert(member.value)
	};
}
function listOfRegistered(group, node, { interpreter }) {
	const { conditions } = interpreter;
	const items = group.tools.map(({ branch, name, entry }) => conditions.under(branch, [], () => {
		const when = conditions.since(void 0);
		const item = conditions.fork(name ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(node), (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__._)(entry(one), interpreter));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.$)(when.length === 0 || when, item, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.st)(node));
	}));
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.dt)(node, items, group.rest);
}
function addListedTools(list, group, library, { tools }) {
	const registered = group.tools.splice(0);
	tools.forEachItem(list, group, (item) => {
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(item, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(item.node, item);
		tools.define({
			library,
			node: item.node,
			name,
			entry: () => item,
			given: [item]
		}, group);
	});
	const isWrittenEmpty = list.node.kind === "array" && list.node.items.length === 0 && ["property", "jump"].includes(list.node.parent?.kind ?? "");
	if (group.tools.length === 0 && !isWrittenEmpty) group.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(list.node, "no code that fills this list was found");
	const names = new Set(group.tools.map(({ name }) => name));
	if (group.rest) {
		for (const tool of registered) if (!names.has(tool.name)) group.tools.push(Object.assign(tool, { doubt: "everything" }));
	}
}
function agentTools(given, group, context, define) {
	if (!given) return void 0;
	const { tools, interpreter } = context;
	const made = tools.group(group);
	const add = (item, name) => {
		const tool = tools.byValue.has(item) ? item : define?.(item) ?? item;
		if (!tools.addDefined(tool, made, name)) made.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.St)(item.node, item);
	};
	interpreter.conditions.fork(given, (one) => {
		if (one.kind === "object" && !one.class) {
			made.rest ??= one.rest;
			for (const [name, { key, value }] of one.members) interpreter.conditions.forkPresent(value, (item) => ((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(item) || add(item, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(key, name)), item));
		} else if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.pt)(one)) tools.forEachItem(one, made, add, define);
		return one;
	});
	return made;
}
function requestMethod(route, context) {
	const { tools } = context;
	tools.providers.push(...route.providers ?? []);
	return ({ values: [first], keywords: body = first, node }) => {
		const options = optionsOf(body, [
			"tools",
			"functions",
			"response_format",
			"text",
			"output_config",
			"output_format"
		], context);
		for (const { value } of options.members.values()) tools.send((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(value, "format") ?? value, route);
		agentTools((0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(options, "tools"), {
			node,
			isServer: false,
			route
		}, context);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node, "it is the answer of a model");
	};
}
function rewriteSchema(root, rewrite, interpreter) {
	const around = new Set();
	const each = (value, visit) => interpreter.conditions.fork(value, (one) => {
		interpreter.step();
		if (one.kind === "array") return {
			...one,
			items: one.items.map((item) => each(item, visit))
		};
		if (one.kind !== "object" || around.has(one)) return one;
		around.add(one);
		const result = visit({
			...one,
			members: new Map(one.members)
		});
		around.delete(one);
		return result;
	});
	const inMap = (map) => {
		for (const [key, member] of map.members) map.members.set(key, {
			...member,
			value: each(member.value, inSchema)
		});
		return map;
	};
	const inSchema = (node) => {
		for (const [keyword, member] of node.members) {
			const holds = _keywords_js__WEBPACK_IMPORTED_MODULE_1__.a["json-schema"].get(keyword);
			if (holds) node.members.set(keyword, {
				...member,
				value: each(member.value, holds === "named" ? inMap : inSchema)
			});
		}
		return rewrite(node) ?? node;
	};
	return each(root, inSchema);
}
function someNode(root, test, interpreter) {
	let isFound = false;
	rewriteSchema(root, (node) => void (isFound ||= test(node)), interpreter);
	return isFound;
}
function typesIn(node) {
	const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "type");
	return (type?.kind === "array" ? type.items : [type]).flatMap((name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.bt)(name) ?? []);
}
function allowsNull(node) {
	const branches = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "anyOf");
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "nullable") !== void 0 || typesIn(node).includes("null") || branches?.kind === "array" && branches.items.some(allowsNull);
}
function setKeyword(node, keyword, data, addedBy) {
	node.members.set(keyword, {
		key: node.node,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.B)(data, node.node),
		addedBy
	});
}
function withDefinitions(root, keyword, definitions) {
	const added = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(root.node, definitions).members;
	if (root.kind !== "object" || added.size === 0) return root;
	const earlier = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(root, keyword);
	const value = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(root.node),
		members: new Map([...earlier?.kind === "object" ? earlier.members : [], ...added])
	};
	return {
		...root,
		members: new Map([...root.members, [keyword, {
			key: root.node,
			value
		}]])
	};
}
function renameKeyword({ members }, from, to) {
	const member = members.get(from);
	if (member && !members.has(to) && members.delete(from)) members.set(to, member);
}
function keepKeywords({ members }, keywords) {
	for (const keyword of members.keys()) if (!keywords.includes(keyword)) members.delete(keyword);
}
function optionalProperties(node) {
	const [properties, required] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "properties"), (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "required")];
	if (properties?.kind !== "object" || required && (required.kind !== "array" || required.rest)) return [];
	const names = (required?.items ?? []).flatMap(_library_js__WEBPACK_IMPORTED_MODULE_0__.lt).map(_library_js__WEBPACK_IMPORTED_MODULE_0__.bt);
	return [...properties.members].filter(([name]) => !names.includes(name)).map(([name, { value }]) => [name, value]);
}
function requireProperties(node, isWanted) {
	const [properties, required] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "properties"), node.members.get("required")];
	const optional = optionalProperties(node);
	if (properties?.kind !== "object") return;
	const doubt = optional.map(([, value]) => value).find((value) => value.kind === "unknown" && !isWanted(value));
	const left = optional.filter(([, value]) => !isWanted(value)).map(([name]) => name);
	if (!doubt && left.length === optional.length) return;
	const names = [...properties.members].filter(([name]) => !left.includes(name));
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.dt)(node.node, names.map(([name, { key }]) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(key, name)), properties.rest);
	node.members.set("required", {
		key: required?.key ?? node.node,
		value: doubt ?? value
	});
}
function requireAllWithNull(node) {
	const properties = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.wt)(node, "properties");
	if (properties?.kind !== "object") return;
	for (const [name, value] of optionalProperties(node)) {
		const member = properties.members.get(name);
		if (!member || value.kind !== "object" || allowsNull(value)) continue;
		const description = value.members.get("description");
		const inner = {
			...value,
			members: new Map([...value.members].filter(([key]) => key !== "description"))
		};
		const anyOf = (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.dt)(value.node, [inner, (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.B)({ type: "null" }, value.node)]);
		properties.members.set(name, {
			...member,
			value: {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_0__.vt)(value.node, {
					description,
					anyOf
				}),
				notation: value.notation
			}
		});
	}
	requireProperties(node, () => true);
	if (!node.members.has("required")) setKeyword(node, "required", []);
}
function byRelease(isNewer, make, library, interpreter) {
	if (isNewer !== void 0) return make(isNewer);
	const [older, newer] = [(0,_models_js__WEBPACK_IMPORTED_MODULE_2__.l)(make(false), interpreter), (0,_models_js__WEBPACK_IMPORTED_MODULE_2__.l)(make(true), interpreter)];
	if (older.kind === "unknown" && older.error !== void 0) return newer;
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_2__.s)(newer, older, (place) => (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(place, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_3__.n)(library)));
}
function byReleases(version, makers, library, interpreter) {
	const entries = Object.entries(makers);
	const from = (i) => {
		const [first, make] = entries[i];
		const before = entries[i - 1]?.[0];
		if (i === entries.length - 1) return make();
		return byRelease(version.allows(`>=${first} ${before ? `<${before}` : ""}`) && version.isAtLeast(first), (isThis) => isThis ? make() : from(i + 1), library, interpreter);
	};
	return from(0);
}
const TYPES = [
	"STRING",
	"NUMBER",
	"INTEGER",
	"BOOLEAN",
	"ARRAY",
	"OBJECT",
	"NULL"
];
function typeEnum({ node }) {
	return {
		kind: "native",
		node,
		name: "Type",
		get: (key, place) => TYPES.includes(key) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.yt)(place, key) : void 0
	};
}
const google = {
	id: "@google/genai",
	modules: [
		"@google/genai",
		"@google/generative-ai",
		"@google-cloud/vertexai",
		"firebase/ai",
		"firebase/vertexai"
	],
	exports: {
		Type: typeEnum,
		SchemaType: typeEnum,
		FunctionDeclarationSchemaType: typeEnum
	},
	snippetNames: {
		Type: {
			module: "@google/genai",
			names: ["Type"]
		},
		SchemaType: {
			module: "@google/generative-ai",
			names: ["SchemaType"]
		}
	}
};
var Client = class {
	address;
	constructor(address) {
		this.address = address;
	}
};
const defaultRouteOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__.i)(() => ({ providers: [{ target: "openai-responses" }] }));
function changeDefault({ node }, { tools }) {
	Object.assign(defaultRouteOf(tools), _models_js__WEBPACK_IMPORTED_MODULE_2__.t, { providers: [] });
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.xt)(node);
}
function modelClass(target, clientIn = ({ values }) => values[0]) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_0__.n)((args, context) => {
		const client = clientIn(args);
		const address = client?.kind === "native" && client.data instanceof Client ? client.data.address : client;
		return (0,_models_js__WEBPACK_IMPORTED_MODULE_2__.n)(args.node, (0,_models_js__WEBPACK_IMPORTED_MODULE_2__.i)({ target }, address), context);
	});
}



/***/ }),

/***/ 67524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ syntaxFault),
/* harmony export */   n: () => (/* binding */ nodesInside),
/* harmony export */   r: () => (/* binding */ numberFrom),
/* harmony export */   t: () => (/* binding */ negationOf)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18074);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49112);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99060);



function numberFrom(written, value) {
	const digits = written.replaceAll("_", "");
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.o)(/^(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(digits) ? digits : String(value));
}
function nodesInside(node, tag) {
	const found = [];
	for (const field of Object.values(node)) for (const value of Array.isArray(field) ? field : [field]) if (typeof value === "object" && value !== null && tag in value) found.push(value);
	return found;
}
function syntaxFault(language, error, cause, offset) {
	if (error instanceof RangeError) return (0,_faults_js__WEBPACK_IMPORTED_MODULE_1__.a)();
	const sentence = cause.charAt(0).toLowerCase() + cause.slice(1).replace(/\.$/, "");
	return new _faults_js__WEBPACK_IMPORTED_MODULE_1__.n("syntax-error", `Invalid ${language}: ${sentence}.`, offset);
}
function negationOf(span, operand) {
	const value = operand.kind === "literal" ? operand.value : void 0;
	if (typeof value !== "number" && !(value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__.t)) return {
		kind: "unary",
		...span,
		operator: "-",
		operand
	};
	const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__.t)(value, "");
	return {
		kind: "literal",
		...span,
		value: (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.o)(text.startsWith("-") ? text.slice(1) : `-${text}`)
	};
}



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
