export const id = 2396;
export const ids = [2396];
export const modules = {

/***/ 37732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ generationOf),
/* harmony export */   n: () => (/* binding */ langchainEffect),
/* harmony export */   r: () => (/* binding */ aiSdkEffect),
/* harmony export */   t: () => (/* binding */ mastraEffect)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78010);
/* harmony import */ var _query_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86561);
/* harmony import */ var _anthropic_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32189);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7627);





function aiSdkEffect(versionOf) {
	return {
		id: "ai",
		send(tool, provider) {
			const adapter = provider.adapter ?? ADAPTERS[provider.target];
			const generation = generationOf(adapter ?? "ai", versionOf);
			if (adapter === "@ai-sdk/openai") return toOpenAi(tool, provider, generation, versionOf(adapter));
			if (adapter === "@ai-sdk/anthropic") return toAnthropic$1(tool, provider, generation);
			if (adapter === "@ai-sdk/google") return toGoogle(tool, generation, versionOf(adapter));
			return {
				tool: {
					...tool,
					strict: tool.strict ?? false
				},
				isGuess: true
			};
		}
	};
}
const ADAPTERS = {
	"openai-chat": "@ai-sdk/openai",
	"openai-responses": "@ai-sdk/openai",
	anthropic: "@ai-sdk/anthropic",
	"gemini-declarations": "@ai-sdk/google"
};
function generationOf(name, versionOf) {
	const [version, offset] = name !== "ai" && versionOf(name).range !== void 0 ? [versionOf(name), 0] : [versionOf("ai"), 3];
	return [
		4,
		3,
		2
	].find((major) => version.isAtLeast(`${major + offset}.0.0`) !== false) ?? 1;
}
function toOpenAi(tool, provider, generation, version) {
	const isResponses = provider.target === "openai-responses";
	const isFormat = tool.origin.isResponseFormat === true;
	if (generation === 1) {
		const strict = provider.strict ?? (isResponses || /^(o|gpt-5)/.test(provider.model ?? ""));
		return { tool: {
			...tool,
			strict
		} };
	}
	if (generation === 2) return { tool: {
		...tool,
		strict: provider.strict ?? false
	} };
	const isOffByDefault = generation === 4 && version.isAtLeast("4.0.77") !== false;
	const strict = tool.strict ?? (isFormat || (isOffByDefault ? false : void 0));
	return { tool: (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)({
		...tool,
		strict
	}, normaliseForOpenAi) };
}
function normaliseForOpenAi(node) {
	const hasLookaround = typeof node.pattern === "string" && /(?<!\\)\(\?<?[=!]/.test(node.pattern);
	const kept = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.i)(node, hasLookaround ? ["propertyNames", "pattern"] : ["propertyNames"]);
	const [part, another] = (0,_query_js__WEBPACK_IMPORTED_MODULE_1__.a)(kept, "allOf");
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(part) && !another && Object.keys(part).join() === "$ref" ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(kept, {
		allOf: void 0,
		$ref: part.$ref
	}) : kept;
}
const WITHOUT_STRUCTURED_OUTPUT = /claude-(?:[23]|instant)|claude-(?:sonnet|opus)-4-(?:0|2025)/;
const KEPT_FOR_CLAUDE = (0,_text2_js__WEBPACK_IMPORTED_MODULE_3__.u)(`$schema $id title description default const enum type anyOf allOf definitions $defs
  properties required items format`);
function toAnthropic$1(tool, { model = "" }, generation) {
	if (generation < 3 || WITHOUT_STRUCTURED_OUTPUT.test(model)) return { tool: {
		...tool,
		strict: void 0
	} };
	if (!tool.origin.isResponseFormat) return { tool };
	const nodes = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.r)(tool);
	return { tool: !nodes.some(({ additionalProperties = false }) => additionalProperties !== false) && nodes.flatMap(_query_js__WEBPACK_IMPORTED_MODULE_1__.c).length <= 10 && !(0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.s)(tool) ? (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)({
		...tool,
		strict: true
	}, sanitiseForClaude) : {
		...tool,
		strict: void 0
	} };
}
function sanitiseForClaude(node) {
	if (node.$ref !== void 0) return (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.o)(node, [
		"$ref",
		"definitions",
		"$defs"
	]);
	const kept = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.o)((0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.a)(node), KEPT_FOR_CLAUDE);
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(kept, {
		format: _anthropic_js__WEBPACK_IMPORTED_MODULE_4__.r.find((format) => format === node.format),
		additionalProperties: node.type === "object" || node.properties !== void 0 ? false : void 0
	});
}
const KEPT_FOR_GEMINI = (0,_text2_js__WEBPACK_IMPORTED_MODULE_3__.u)("type description required properties items allOf anyOf oneOf format enum minLength nullable");
function toGoogle(given, generation, version) {
	const tool = {
		...given,
		strict: void 0
	};
	if (generation === 4 && version.isAtLeast("4.0.70") !== false) return { tool: tool.origin.isResponseFormat ? (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)(tool, _effects_js__WEBPACK_IMPORTED_MODULE_0__.t) : tool };
	const at = generation > 1 && tool.origin.isResponseFormat ? (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.s)(tool) : void 0;
	if (at) {
		const message = "The AI SDK throws an error for a recursive response format that goes to Gemini.";
		const isGuess = !version.allows("^2.0.108 || ^3.0.152");
		return {
			tool: void 0,
			failure: {
				at,
				message,
				help: "Write out a fixed number of levels."
			},
			isGuess
		};
	}
	if (generation > 1 && (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.n)(tool, "$ref")) return {
		tool,
		isGuess: true
	};
	const toOpenApi = (node) => {
		const keepsList = generation === 1 && !(0,_query_js__WEBPACK_IMPORTED_MODULE_1__.p)(node).includes("null") && Array.isArray(node.type);
		const kept = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.o)((0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.t)(keepsList ? node : (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.l)(node)), KEPT_FOR_GEMINI);
		const values = (0,_query_js__WEBPACK_IMPORTED_MODULE_1__.a)(kept, "enum").filter((value) => value !== null);
		if (generation === 1 || values.length === 0) return kept;
		return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(kept, { enum: values.map((value) => typeof value === "string" ? value : JSON.stringify(value)) });
	};
	return { tool: (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)((0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.u)(tool), toOpenApi, "openapi") };
}
const langchainEffect = {
	id: "@langchain/core",
	send(tool, { target, adapter }) {
		if (target === "anthropic") return toAnthropic(tool);
		if (target.startsWith("openai")) return { tool };
		if (target !== "gemini-declarations") return {
			tool,
			isGuess: true
		};
		const kept = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.u)({
			...tool,
			strict: void 0
		});
		return {
			tool: (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)(kept, (node) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.i)(node, [
				"additionalProperties",
				"$schema",
				"strict"
			]), "openapi"),
			isGuess: adapter !== void 0 && adapter !== "@langchain/google-genai"
		};
	}
};
function toAnthropic(tool) {
	const keyword = [
		"anyOf",
		"oneOf",
		"allOf"
	].find((each) => tool.schema?.root[each] !== void 0);
	if (!keyword || !tool.schema) return { tool };
	return {
		tool: void 0,
		failure: {
			at: [...tool.schema.path, keyword],
			message: `LangChain drops a tool with "${keyword}" at its root, so Claude never sees it.`,
			help: "Use an object at the root, and move the union into one of its properties."
		}
	};
}
function mastraEffect(versionOf) {
	const aiSdk = aiSdkEffect(versionOf);
	return {
		id: "@mastra/core",
		mayRepair: ["root-type", "older-draft-syntax"],
		send(tool, provider) {
			const sent = aiSdk.send(tool.strict === false ? tool : forModel(tool, provider), provider);
			const isModelled = versionOf("@mastra/core").isAtLeast("1.0.0") !== false && !tool.origin.isResponseFormat;
			return {
				...sent,
				isGuess: sent.isGuess === true || !isModelled
			};
		}
	};
}
function forModel(tool, { target }) {
	const plain = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)(tool, (node) => withoutConstraints(withoutAllOf(node)));
	if (target.startsWith("openai") || target === "groq") return (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)(plain, forOpenAi);
	if (target.startsWith("gemini")) return (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.c)(plain, forGemini);
	return target === "anthropic" ? withRootObject(plain) : plain;
}
const CONSTRAINTS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_3__.u)("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems");
const DESCRIBED_FORMATS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_3__.u)("email emoji uri uuid date-time date time");
function withoutConstraints(node) {
	const isDescribed = DESCRIBED_FORMATS.some((format) => format === node.format);
	const keepsPattern = !isDescribed && (node.minLength ?? node.maxLength) !== void 0;
	return (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.i)(node, [
		...CONSTRAINTS,
		...isDescribed ? ["format"] : [],
		...keepsPattern ? [] : ["pattern"]
	]);
}
function withoutAllOf(node) {
	const parts = (0,_query_js__WEBPACK_IMPORTED_MODULE_1__.a)(node, "allOf").filter(_value_js__WEBPACK_IMPORTED_MODULE_2__.i);
	if (parts.length === 0) return node;
	const properties = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.s)(parts.flatMap((part) => Object.entries((0,_query_js__WEBPACK_IMPORTED_MODULE_1__.l)(part))));
	const required = [...new Set(parts.flatMap(_query_js__WEBPACK_IMPORTED_MODULE_1__.d))];
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(node, {
		allOf: void 0,
		type: "object",
		properties,
		required,
		additionalProperties: false
	});
}
function forOpenAi(node) {
	if (node.type === void 0 && node.anyOf === void 0) return { anyOf: [node, { type: "null" }] };
	if ((0,_query_js__WEBPACK_IMPORTED_MODULE_1__.r)(node, "string") && node.format !== void 0) return (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.i)(node, ["format", "pattern"]);
	if (!(0,_query_js__WEBPACK_IMPORTED_MODULE_1__.r)(node, "object")) return node;
	const required = Object.keys((0,_query_js__WEBPACK_IMPORTED_MODULE_1__.l)(node));
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(node, {
		required,
		additionalProperties: false,
		propertyNames: void 0
	});
}
function forGemini(given) {
	if (given.$ref !== void 0) return { type: "object" };
	const node = (0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.l)((0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.t)((0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.a)((0,_effects_js__WEBPACK_IMPORTED_MODULE_0__.i)(given, [
		"$schema",
		"additionalProperties",
		"propertyNames",
		"definitions",
		"$defs"
	]))));
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(node, {
		items: Array.isArray(node.items) ? { anyOf: node.items } : node.items,
		enum: (0,_query_js__WEBPACK_IMPORTED_MODULE_1__.a)(node, "enum").every((value) => typeof value === "string") ? node.enum : void 0
	});
}
function withRootObject(tool) {
	const { schema } = tool;
	const union = schema?.root.anyOf ?? schema?.root.oneOf;
	if (!schema || !Array.isArray(union) || !union.every((each) => (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(each) && each.type === "object")) return tool;
	const properties = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.s)(union.filter(_value_js__WEBPACK_IMPORTED_MODULE_2__.i).flatMap((each) => Object.entries((0,_query_js__WEBPACK_IMPORTED_MODULE_1__.l)(each))));
	const root = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.d)(schema.root, {
		anyOf: void 0,
		oneOf: void 0,
		type: "object",
		properties,
		additionalProperties: false
	});
	return {
		...tool,
		schema: {
			...schema,
			root
		}
	};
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

/***/ 22396:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JAVASCRIPT: () => (/* binding */ JAVASCRIPT)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61944);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78010);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49926);
/* harmony import */ var _models_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7187);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73179);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18074);
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(35446);
/* harmony import */ var _parser_support_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(67524);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(72486);
/* harmony import */ var _openai_routes_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(57982);
/* harmony import */ var zod_to_json_schema__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72150);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(60754);
/* harmony import */ var _unknown_part_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(77101);
/* harmony import */ var semver_ranges_subset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61489);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(88343);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(49567);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(43759);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(64377);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(88532);
/* harmony import */ var zod_v4__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(98439);
/* harmony import */ var _version2_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(77051);
/* harmony import */ var zod_v3__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(60339);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(97557);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(37732);
/* harmony import */ var _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(19006);
/* harmony import */ var _anthropic_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(32189);
/* harmony import */ var dedent__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5969);
























var __defProp = Object.defineProperty;
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
const copyOf = (array, node, interpreter) => Object.assign((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.O)(node, [...array.items], interpreter, array.rest), { reorderedBy: array.reorderedBy });
function callback(array, { values: [callee], node }, interpreter) {
	return (item, position) => interpreter.call(callee ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), {
		node,
		values: [
			item,
			position,
			array
		]
	});
}
function predicate(array, args, interpreter) {
	const call = callback(array, args, interpreter);
	const isCounted = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(array) !== void 0;
	return (item, position) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.J)(call(item, isCounted ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(args.node, position) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(args.node)), interpreter);
}
function flatten(array, node, interpreter) {
	const flat = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.O)(node, [], interpreter, array.rest);
	for (const item of array.items) interpreter.conditions.forkPresent(item, (one) => {
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.h)(flat, one.kind === "array" || one.kind === "unknown" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.C)(one, node, interpreter) : { items: [one] }, interpreter);
		return one;
	});
	return flat;
}
function find(array, node, interpreter, test, wantsIndex = false) {
	array.isSelectedFrom = true;
	const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(array);
	for (const [i, item] of array.items.entries()) {
		const found = interpreter.conditions.decide((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.L)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, [item]), node, interpreter, (one) => test(one, i)));
		if (found === true && (items || !wantsIndex)) return wantsIndex ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, i) : item;
		if (found === false) continue;
		const which = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it depends on a condition");
		return wantsIndex ? which : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.I)(array, which, node);
	}
	return array.rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, array) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, wantsIndex ? -1 : void 0);
}
function sort(array, { values: [compare], node }, interpreter) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.R)(array, node, interpreter, (a, b) => {
		if (compare) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(interpreter.call(compare, {
			node,
			values: [a, b]
		}));
		const [left, right] = [a, b].map((item) => interpreter.language.toText(item, interpreter));
		return left === void 0 || right === void 0 ? void 0 : (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__.n)(left, right);
	});
}
function byPosition(name) {
	return (array, { values, node }, interpreter) => {
		const positions = values.slice(0, 2).map(_library_js__WEBPACK_IMPORTED_MODULE_4__._t);
		const items = (name === "slice" || interpreter.conditions.since(array.born).length === 0) && !positions.includes(void 0) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(array)?.slice() : void 0;
		if (name === "slice" && values.length === 0) return copyOf(array, node, interpreter);
		if (!items) {
			const changed = name === "slice" ? copyOf(array, node, interpreter) : array;
			(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.F)(changed, () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.at)(node), interpreter);
			(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.h)(changed, { items: values.slice(2) }, interpreter);
			return name === "slice" ? changed : void 0;
		}
		const result = items[name](...positions, ...values.slice(2));
		if (name !== "slice") array.items = items;
		return Array.isArray(result) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.O)(node, result, interpreter) : result ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	};
}
const add = (atStart) => (array, { values, rest, node }, interpreter) => {
	(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.h)(array, {
		items: values,
		rest
	}, interpreter, atStart);
	return array.collection === "set" ? array : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.T)(array, node);
};
const has = (array, { values: [value, start], node }, interpreter) => value && !start ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.b)(array, value, node, interpreter)) : void 0;
const ARRAY_METHODS = {
	push: add(false),
	unshift: add(true),
	add: add(false),
	includes: has,
	has,
	delete(array, { values: [value], node }, interpreter) {
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.F)(array, (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.W)(item, value ?? item, node), interpreter);
	},
	clear(array, { node }, interpreter) {
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.F)(array, () => true, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	},
	map: (array, args, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(array, args.node, interpreter, callback(array, args, interpreter)),
	forEach(array, args, interpreter) {
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(array, args.node, interpreter, callback(array, args, interpreter)).isSelectedFrom = true;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(args.node, void 0);
	},
	flatMap: (array, args, interpreter) => flatten((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(array, args.node, interpreter, callback(array, args, interpreter)), args.node, interpreter),
	flat: (array, { values, node }, interpreter) => values.length === 0 ? flatten(array, node, interpreter) : void 0,
	concat: (array, { values, node, rest }, interpreter) => flatten((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, [array, ...values], rest), node, interpreter),
	filter(array, args, interpreter) {
		const test = callback(array, args, interpreter);
		array.isSelectedFrom = true;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(array, args.node, interpreter, (item, position) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.$)(interpreter.conditions.decide((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.J)(test(item, position), interpreter)), item, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(args.node)));
	},
	some: (array, args, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(args.node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.L)(array, args.node, interpreter, predicate(array, args, interpreter))),
	every(array, args, interpreter) {
		const test = predicate(array, args, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(args.node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.it)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.L)(array, args.node, interpreter, (item, i) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.it)(test(item, i)))));
	},
	find: (array, args, interpreter) => find(array, args.node, interpreter, predicate(array, args, interpreter)),
	findIndex: (array, args, interpreter) => find(array, args.node, interpreter, predicate(array, args, interpreter), true),
	indexOf: (array, { values: [value, start], node }, interpreter) => value && !start ? find(array, node, interpreter, (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.W)(item, value, node), true) : void 0,
	reduce(array, { values: [callee, initial], node }, interpreter) {
		const { conditions } = interpreter;
		const items = [...array.items, ...array.rest ? [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.$)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.at)(node), array.rest, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node))] : []];
		const first = initial ?? ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(array) && items.shift());
		if (!callee || !first) return void 0;
		const next = (sum, item, i) => conditions.fork(item, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.ft)(one) ? sum : interpreter.call(callee, {
			node,
			values: [
				sum,
				one,
				(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(array) && initial ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, i) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node)
			]
		}));
		return items.reduce(next, first);
	},
	join(array, { values: [separator], node }, interpreter) {
		const [items, between] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(array), separator ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(separator) : ","];
		const shown = items?.map((item) => item.kind === "scalar" && item.value == null ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "") : item);
		return shown && between !== void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(node, shown, interpreter, between) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, array, separator, ...array.items);
	},
	at: (array, { values: [position], node }, interpreter) => position && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.S)(array, position, node, interpreter),
	sort,
	toSorted: (array, args, interpreter) => sort(copyOf(array, args.node, interpreter), args, interpreter),
	reverse(array, { node }, { conditions }) {
		if (conditions.since(array.born).length > 0) array.reorderedBy = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "its order is unknown");
		return Object.assign(array, { items: array.items.toReversed() });
	},
	toReversed: (array, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.O)(node, array.items.toReversed(), interpreter, array.rest),
	values: (array, { node }, interpreter) => copyOf(array, node, interpreter),
	entries: (array, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(array, node, interpreter, (item, position) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, [position, item])),
	slice: byPosition("slice"),
	splice: byPosition("splice"),
	pop: byPosition("pop"),
	shift: byPosition("shift"),
	fill(array, { node }, interpreter) {
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.x)(array, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), interpreter);
		return array;
	}
};
const ARRAY_LIKE_MEMBERS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("next toArray groups index raw union intersection difference");
function arrayMember(array, key, node, interpreter) {
	if (key === "length" || key === "size") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.T)(array, node);
	if (/^\d+$/.test(key)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.S)(array, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, Number(key)), node, interpreter);
	const { parent: tag } = array.node;
	const raw = key === "raw" && tag?.kind === "call" && tag.args[0] === array.node ? tag.keywords[0]?.value : void 0;
	if (raw?.kind === "array") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(raw, raw.items.map((text) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(text, (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.o)(text))));
	const method = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(ARRAY_METHODS, key);
	if (method) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, (args) => method(array, args, interpreter), [
		"push",
		"unshift",
		"add"
	].includes(key));
	return key in Array.prototype || ARRAY_LIKE_MEMBERS.includes(key) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node) : void 0;
}
const listing$1 = (part) => (map, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.E)(map, part, node, interpreter);
const MAP_METHODS = {
	get: (map, { values: [key], node }, interpreter) => key && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.N)(map, key, node, interpreter, () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0)),
	has: (map, { values: [key], node }, { conditions }) => key && conditions.fork(key, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.y)(map, one, node))),
	set(map, { values: [key, value] }, interpreter) {
		if (key && value) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.V)(map, key, value, key.node, interpreter);
		return map;
	},
	delete(map, { values: [key], node }, interpreter) {
		if (key) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.V)(map, key, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node), key.node, interpreter);
	},
	clear(map, { node }, interpreter) {
		if (interpreter.conditions.since(map.born).length > 0) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.ct)(map, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node));
		else map.members.clear();
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	},
	keys: listing$1("keys"),
	values: listing$1("values"),
	entries: listing$1("entries"),
	forEach(map, { values: [callee], node }, interpreter) {
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.E)(map, "entries", node, interpreter), node, interpreter, (pair) => {
			const [key = pair, value = pair] = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(pair) ?? [];
			return interpreter.call(callee ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), {
				node,
				values: [
					value,
					key,
					map
				]
			});
		});
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	}
};
function mapMember(map, key, node, interpreter) {
	if (key === "size") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.T)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.E)(map, "keys", node, interpreter), node);
	const method = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(MAP_METHODS, key);
	return method && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, (args) => method(map, args, interpreter), true);
}
const setterName = (key) => `#set ${key}`;
const isIndex = (key) => key.charCodeAt(0) <= 57 && /^(0|[1-9]\d{0,8})$/.test(key);
const isSymbol = (value) => value?.kind === "native" && value.name === "symbol";
const isGetter = ({ value }) => value.kind === "function" && value.role === "getter";
const isPrivate = (key, member) => key.startsWith("#") && (member.key.kind === "name" || member.key.program?.text[member.key.start] === "#" || key.startsWith(setterName("")));
function enumerable(object, interpreter, withSymbols) {
	const isHidden = (key, member) => member.isHidden === true || isPrivate(key, member) || !withSymbols && isSymbol(member.keyValue);
	let isPlain = true;
	for (const [key, member] of object.members) if (isIndex(key) || isGetter(member) || isHidden(key, member)) isPlain = false;
	if (isPlain || object.isMap) return object;
	const rankOf = (key) => isIndex(key) ? Number(key) : Number.MAX_SAFE_INTEGER;
	const members = [...object.members].filter(([key, member]) => !isHidden(key, member)).sort(([a], [b]) => rankOf(a) - rankOf(b)).map(([key, member]) => [key, {
		...member,
		value: isGetter(member) ? interpreter.get(object, key, member.key) : member.value,
		keyValue: isIndex(key) ? void 0 : member.keyValue
	}]);
	return {
		...object,
		members: new Map(members)
	};
}
function serialised(value, interpreter) {
	const { node } = value;
	if (value.kind === "array" && value.collection === "set") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "JSON has no sets");
	const method = value.kind === "object" ? methodOf(value, "toJSON", node, interpreter) : void 0;
	return method ? interpreter.call(method, {
		node,
		values: [],
		self: value
	}) : value;
}
function callSetter(owner, key, value, node, interpreter) {
	const setter = methodOf(owner, setterName(key), node, interpreter);
	if (setter) interpreter.call(setter, {
		node,
		values: [value],
		self: owner
	});
	return setter !== void 0;
}
function methodOf(object, key, node, interpreter) {
	const method = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(object, key) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.d)(object, object.class, key, node, interpreter);
	return method?.kind === "function" ? method : void 0;
}
function membersOf(value) {
	if (value.kind === "object") return value;
	return value.kind === "function" || value.kind === "class" || value.kind === "native" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.u)(value) : void 0;
}
function proxyOf(target, handler, interpreter) {
	if (target.kind !== "native" || handler?.kind !== "object" || handler.rest || target.call) return void 0;
	const trap = methodOf(handler, "get", handler.node, interpreter);
	if (!trap) return target;
	const get = (key, node) => interpreter.call(trap, {
		node,
		values: [
			target,
			(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, key),
			target
		],
		self: handler
	});
	return {
		...target,
		attributes: void 0,
		get
	};
}
function defineProperty(target, key, descriptor, interpreter) {
	const [object, name, { node }] = [
		membersOf(target),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(key),
		key
	];
	if (!object) return;
	if (name === void 0) return void (object.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, key));
	const old = object.members.get(name);
	const option = (word, fallback) => descriptor.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.P)(descriptor, word, node, interpreter, fallback) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, descriptor);
	const getter = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(descriptor, "get");
	const value = getter?.kind === "function" ? {
		...getter,
		role: "getter"
	} : option("value", () => old?.value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node));
	const isListed = option("enumerable", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, old !== void 0 && !old.isHidden));
	(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.H)(object, name, {
		key: node,
		value,
		isHidden: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.J)(isListed, interpreter) === false
	}, interpreter);
}
const MAX_WORK = 1e9;
function isSafeToRun({ source }, { length }) {
	if (/\\[1-9k]/.test(source)) return false;
	const bare = source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, "a").replaceAll("(?", "(");
	if (/\)[*+{]/.test(bare)) return false;
	return (bare.includes("(") ? [bare] : bare.split("|")).every((one) => {
		const occurrences = (signs) => one.match(signs)?.length ?? 0;
		return (length + 1) ** (occurrences(/[*+{]/g) + 1) * 2 ** occurrences(/[?|]/g) <= MAX_WORK;
	});
}
const STRING_METHODS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(`at charAt charCodeAt concat endsWith includes indexOf lastIndexOf localeCompare match
  normalize padEnd padStart repeat replace replaceAll search slice split startsWith substr substring toLowerCase
  toUpperCase toString trim trimEnd trimStart valueOf`);
const NUMBER_METHODS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("toFixed toString valueOf");
const MAX_RESULT_LENGTH = 1e6;
function stringMember(text, key, node, interpreter) {
	if (key === "length") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, text.length);
	if (/^\d+$/.test(key)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, text[Number(key)]);
	if (!STRING_METHODS.includes(key)) return void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, (args) => {
		const given = args.values.map((value) => plainArgument(value, text, key, args, interpreter));
		if (args.rest || given.includes(UNUSABLE)) return void 0;
		const [first, second] = given;
		if ((key === "repeat" ? Number(first) * text.length : key.startsWith("pad") ? Number(first) : 0) > MAX_RESULT_LENGTH || key.startsWith("replace") && typeof second === "string" && text.length * second.length > 50 * MAX_RESULT_LENGTH) return void 0;
		interpreter.step(text.length >> 7);
		return attempt(() => text[key].apply(text, given), args.node, interpreter);
	});
}
function numberMember(number, key, node, interpreter) {
	if (!NUMBER_METHODS.includes(key)) return void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, ({ values, node: call }) => {
		const given = values.map(_library_js__WEBPACK_IMPORTED_MODULE_4__._t);
		return given.includes(void 0) ? void 0 : attempt(() => number[key].apply(number, given), call, interpreter);
	});
}
function regexMember(regex, key, node) {
	if (key === "source" || key === "flags") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, regex[key]);
	if (key !== "test") return void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, ({ values: [value], node: call }) => {
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(value);
		return text !== void 0 && isSafeToRun(regex, text) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(call, new RegExp(regex).test(text)) : void 0;
	});
}
const UNUSABLE = Symbol("unusable");
function plainArgument(value, text, method, { node }, interpreter) {
	if (value.kind === "function" && method.startsWith("replace")) return (...matched) => {
		const result = interpreter.call(value, {
			node,
			values: matched.map((part) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)(part, node))
		});
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(node, [result], interpreter)) ?? raise();
	};
	if (value.kind !== "scalar") return UNUSABLE;
	if (typeof value.value === "string" && ["match", "search"].includes(method)) return UNUSABLE;
	if (value.value instanceof RegExp) return isSafeToRun(value.value, text) ? new RegExp(value.value) : UNUSABLE;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(value) ?? value.value;
}
function raise() {
	throw new TypeError("The replacement is unknown.");
}
function attempt(run, node, interpreter) {
	try {
		const result = run();
		if (typeof result === "string") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.j)(node, [result], interpreter);
		return Array.isArray(result) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.O)(node, result.map((item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)(item, node)), interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)(result, node);
	} catch (error) {
		if (error instanceof TypeError || error instanceof RangeError) return void 0;
		throw error;
	}
}
function templateParts({ values: [texts, ...expressions], node }, interpreter, own = texts) {
	const parts = own && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.C)(own, node, interpreter));
	return parts ? parts.flatMap((part, i) => [part, ...expressions.slice(i, i + 1)]) : [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, own)];
}
const identity = (value) => value;
const listing = (part) => (value, { node }, interpreter) => {
	const source = value.kind === "native" ? value.contents?.() : value;
	if (source?.kind === "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.E)(source, part, node, interpreter);
	if (source?.kind !== "array" || source.collection === "set") return void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(source, node, interpreter, (item, position) => {
		const key = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(node, [position], interpreter);
		return part === "entries" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, [key, item]) : part === "keys" ? key : item;
	});
};
const numeric = (compute) => (_, { values, rest, node }) => {
	const numbers = values.map(_library_js__WEBPACK_IMPORTED_MODULE_4__._t);
	return rest || numbers.includes(void 0) ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, compute(...numbers));
};
const parsing = (convert) => (value, { values, node }) => ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(value) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(value)) !== void 0 || value.kind === "scalar" && value.value === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, convert(String((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(value) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(value)), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(values[1]))) : void 0;
const define$1 = (target, { values: [, key, descriptor] }, interpreter) => {
	if (key && descriptor) defineProperty(target, key, descriptor, interpreter);
	return target;
};
const set$2 = (target, { values: [, key, value], node }, interpreter) => {
	if (key) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.m)(target, key, value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node), key.node, interpreter);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, true);
};
const newMap = (pairs, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.M)(pairs, node, interpreter, true);
const PROMISE = {
	call(executor, { node }, interpreter) {
		const settle = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, "resolve", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0), true);
		interpreter.call(executor, {
			node,
			values: [settle, settle]
		});
		interpreter.unknownCalls++;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it is the result of a promise");
	},
	members: {
		resolve: identity,
		all: identity
	}
};
const GLOBALS = {
	Object: { members: {
		keys: listing("keys"),
		values: listing("values"),
		entries: listing("entries"),
		getOwnPropertyNames: listing("keys"),
		freeze: identity,
		seal: identity,
		fromEntries: (pairs, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.M)(pairs, node, interpreter),
		create(parent, { node }, interpreter) {
			if (parent.kind === "native") return {
				...parent,
				attributes: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.g)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.u)(parent), node, interpreter)
			};
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(parent) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.k)(node, interpreter) : void 0;
		},
		hasOwn: (object, { values: [, key], node }) => object.kind === "object" && key ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.y)(object, key, node)) : void 0,
		assign(target, { values: [, ...sources], rest }, interpreter) {
			const object = membersOf(target);
			if (!object) return target.kind === "unknown" ? void 0 : target;
			for (const source of rest ? [...sources, rest] : sources) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.z)(object, source, interpreter);
			return target;
		},
		defineProperty: define$1,
		defineProperties(target, { values: [, all], node }, interpreter) {
			if (all?.kind !== "object" || all.rest) defineProperty(target, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), interpreter);
			for (const [name, { key, value }] of all?.kind === "object" ? all.members : []) defineProperty(target, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(key, name), value, interpreter);
			return target;
		}
	} },
	Array: { members: {
		isArray: (value, { node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(node, value.kind === "unknown" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.q)(value, "is an array", node) : value.kind === "array" && value.collection !== "set"),
		of: (_, { values, rest, node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.O)(node, values, interpreter, rest),
		from(source, { values: [, change], node }, interpreter) {
			const length = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(source, "length"));
			if (length !== void 0) interpreter.step(length);
			const items = length === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.C)(source, node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, Array.from({ length }, () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0)));
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.D)(items, node, interpreter, (item, position) => change ? interpreter.call(change, {
				node,
				values: [item, position]
			}) : item);
		}
	} },
	Map: { call: newMap },
	WeakMap: { call: newMap },
	Set: { call: (items, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.A)(items, node, interpreter) },
	WeakSet: { call: (items, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.A)(items, node, interpreter) },
	Promise: PROMISE,
	Proxy: { call: (target, { values: [, handler] }, interpreter) => proxyOf(target, handler, interpreter) },
	Reflect: { members: {
		get: (target, { values: [, key], node }, interpreter) => key && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.p)(target, key, node, interpreter),
		set: set$2,
		deleteProperty: set$2,
		defineProperty: define$1,
		apply(callee, { values: [, self, list], node }, interpreter) {
			const { items, rest } = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.C)(list ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), node, interpreter);
			return interpreter.call(callee, {
				node,
				values: items,
				rest,
				self
			});
		}
	} },
	Symbol: {
		call: (_, { node }) => ({
			kind: "native",
			node,
			name: "symbol"
		}),
		members: { for: (key, { node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(key) === void 0 ? void 0 : {
			kind: "native",
			node,
			name: "symbol",
			identity: `symbol ${(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(key)}`
		} }
	},
	isNaN: { call: numeric(isNaN) },
	String: {
		call: (value, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(value) === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(node, [value], interpreter) : value,
		members: { raw: (texts, args, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(args.node, templateParts(args, interpreter, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(args.keywords ?? texts, "raw")), interpreter) }
	},
	Boolean: { call: (value, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.J)(value, interpreter)) },
	Number: {
		call: parsing(Number),
		members: {
			MAX_SAFE_INTEGER: Number.MAX_SAFE_INTEGER,
			MIN_SAFE_INTEGER: Number.MIN_SAFE_INTEGER,
			MAX_VALUE: Number.MAX_VALUE,
			isInteger: numeric(Number.isInteger),
			isFinite: numeric(Number.isFinite),
			isNaN: numeric(Number.isNaN),
			parseInt: parsing(parseInt)
		}
	},
	parseInt: { call: parsing(parseInt) },
	parseFloat: { call: parsing(parseFloat) },
	Math: { members: {
		min: numeric(Math.min),
		max: numeric(Math.max),
		floor: numeric(Math.floor),
		ceil: numeric(Math.ceil),
		round: numeric(Math.round),
		abs: numeric(Math.abs),
		pow: numeric(Math.pow)
	} },
	RegExp: { call(pattern, { values: [, flags], node }, interpreter) {
		const source = pattern.kind === "scalar" && pattern.value instanceof RegExp ? pattern.value : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(pattern);
		if (source === void 0 || flags && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(flags) === void 0) return void 0;
		return orUnknown(() => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, new RegExp(source, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(flags))), interpreter);
	} },
	structuredClone: { call: (value, _, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._)(value, interpreter) },
	JSON: { members: {
		stringify(value, { values: [, replacer, indent], node }, interpreter) {
			const json = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(replacer) ? (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.c)(value, interpreter) : void 0;
			const spaces = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(indent) ?? " ".repeat(Math.min((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(indent) ?? 0, 10));
			const text = json === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, value) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.j)(node, [(0,_text_js__WEBPACK_IMPORTED_MODULE_10__.t)(json, spaces)], interpreter);
			if ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(replacer)) originals.set(text, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._)(value, interpreter));
			return text;
		},
		parse(text, { values: [, reviver], node }, interpreter) {
			if (reviver) return void 0;
			const [original, json] = [originals.get(text), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(text)];
			if (original) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._)(original, interpreter);
			interpreter.step(json?.length);
			return json === void 0 ? void 0 : orUnknown(() => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)(JSON.parse(json), node), interpreter);
		}
	} }
};
const originals = new WeakMap();
const HARMLESS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(`console process Date Error TypeError RangeError URL URLSearchParams Buffer Intl
  crypto performance globalThis window document fetch setTimeout setInterval encodeURIComponent BigInt`);
function orUnknown(make, interpreter) {
	try {
		return make();
	} catch (error) {
		if (!(error instanceof SyntaxError)) throw error;
		interpreter.throws++;
		return;
	}
}
function globalValue(name, node, interpreter) {
	if (name === "Infinity" || name === "NaN") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, Number(name));
	if (HARMLESS.includes(name)) return interpreter.import(`node:${name}`, "*", node);
	const global = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(GLOBALS, name);
	if (!global) return void 0;
	const asNative = (label, builtIn) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, label, (args) => builtIn?.(args.values[0] ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0), args, interpreter));
	return {
		...asNative(name, global.call),
		get(key, place) {
			const member = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(global.members ?? {}, key);
			if (name === "Object" && key === "prototype") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.k)(place, interpreter);
			return typeof member === "number" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(place, member) : asNative(`${name}.${key}`, member);
		}
	};
}
function spanOf({ start, end }) {
	return {
		start: start ?? 0,
		end: end ?? 0
	};
}
function statements(nodes) {
	return nodes.flatMap((node) => node ? statement(node) : []);
}
function statement(node, label) {
	const span = spanOf(node);
	if ("declare" in node && node.declare) return [];
	switch (node.type) {
		case "ExpressionStatement": {
			const value = expression(node.expression);
			if (value.kind !== "binary" || value.operator !== "&&") return [value];
			return [{
				kind: "if",
				...span,
				test: value.left,
				then: [value.right],
				otherwise: []
			}];
		}
		case "VariableDeclaration": return node.declarations.map((one) => ({
			kind: "assignment",
			...spanOf(one),
			target: expression(one.id),
			value: one.init ? expression(one.init) : literal$2(one, void 0),
			declares: node.kind === "var" ? "function" : "block"
		}));
		case "ImportDeclaration":
			if (node.specifiers.length === 0) return [importOf(node, node.source)];
			return node.specifiers.map((one) => ({
				...importOf(one, node.source, importedName(one)),
				local: nameOf(one.local)
			}));
		case "ExportNamedDeclaration":
			if (node.declaration) return withExports(statement(node.declaration));
			return node.specifiers.flatMap((one) => {
				if (node.exportKind === "type" || "exportKind" in one && one.exportKind === "type") return [];
				const local = one.type === "ExportSpecifier" ? one.local : void 0;
				const value = node.source ? importOf(one, node.source, local && wordOf(local)) : nameOf(local ?? one);
				return exportOf(one, wordOf(one.exported), value);
			});
		case "TSImportEqualsDeclaration": {
			const { moduleReference: source } = node;
			return source.type === "TSExternalModuleReference" ? [{
				...importOf(node, source.expression),
				local: nameOf(node.id)
			}] : [];
		}
		case "TSExportAssignment": {
			const object = {
				kind: "name",
				...span,
				name: "module"
			};
			const target = {
				kind: "member",
				...span,
				object,
				key: literal$2(node, "exports")
			};
			return [{
				kind: "assignment",
				...span,
				target,
				value: expression(node.expression)
			}];
		}
		case "ExportAllDeclaration": return node.exportKind === "type" ? [] : [exportOf(node, "*", importOf(node, node.source))];
		case "ExportDefaultDeclaration": {
			const [value] = statement(node.declaration);
			const name = value?.kind === "function" || value?.kind === "class" ? value.name : void 0;
			if (!value) return [];
			return name ? [value, exportOf(node, "default", { ...name })] : [exportOf(node, "default", value)];
		}
		case "FunctionDeclaration": return [{
			...functionOf(node),
			name: node.id ? nameOf(node.id) : void 0,
			isHoisted: !!node.id
		}];
		case "ClassMethod":
		case "ClassPrivateMethod":
			if (node.computed && node.key.type !== "StringLiteral") return [];
			return [{
				...functionOf(node),
				name: {
					...nameOf(node.key),
					name: methodName(node)
				},
				isInstanceMethod: !node.static
			}];
		case "ClassProperty":
		case "ClassPrivateProperty":
			if (!node.value || "computed" in node && node.computed) return [];
			return [{
				...declaration(node, node.key, expression(node.value)),
				isInstanceField: !node.static
			}];
		case "TSEnumDeclaration": return [declaration(node, node.id, {
			kind: "object",
			...span,
			members: enumMembers(node)
		})];
		case "TSModuleDeclaration": return node.body?.type === "TSModuleBlock" ? [declaration(node, node.id, namespaceOf(node.body))] : [];
		case "BlockStatement":
		case "StaticBlock": return [{
			kind: "block",
			...span,
			body: statements(node.body)
		}];
		case "LabeledStatement":
			if (/^(For|While|DoWhile)/.test(node.body.type)) return statement(node.body, node.label.name);
			return [{
				kind: "switch",
				...span,
				label: node.label.name,
				subject: literal$2(node, true),
				cases: [{ body: statement(node.body) }]
			}];
		case "IfStatement": {
			const [then, otherwise] = [statement(node.consequent), statements([node.alternate])];
			return [{
				kind: "if",
				...span,
				test: expression(node.test),
				then,
				otherwise
			}];
		}
		case "SwitchStatement": {
			const cases = node.cases.map((one) => ({
				test: optional$2(one.test),
				body: statements(one.consequent)
			}));
			return [{
				kind: "switch",
				...span,
				subject: expression(node.discriminant),
				cases
			}];
		}
		case "ForOfStatement":
		case "ForInStatement": {
			const [left] = statement(node.left);
			const variable = left.kind === "assignment" ? {
				...left,
				value: void 0
			} : {
				kind: "assignment",
				...spanOf(left),
				target: left
			};
			const over = node.type === "ForInStatement" ? "keys" : void 0;
			return [{
				kind: "each",
				...span,
				label,
				variable,
				collection: expression(node.right),
				over,
				body: statement(node.body)
			}];
		}
		case "ForStatement":
		case "WhileStatement":
		case "DoWhileStatement": {
			const [init, update] = node.type === "ForStatement" ? [node.init, node.update] : [];
			const test = optional$2(node.test) ?? {
				...literal$2(node, true),
				end: span.start
			};
			const loop = {
				kind: "while",
				...span,
				label,
				isTestedLast: node.type === "DoWhileStatement",
				test,
				body: statement(node.body),
				update: statements([update])
			};
			return [{
				kind: "block",
				...span,
				body: [...statements([init]), loop]
			}];
		}
		case "TryStatement": {
			const [body, last] = [statement(node.block), statements([node.finalizer])];
			return [{
				kind: "try",
				...span,
				body,
				handler: statements([node.handler]),
				finally: last
			}];
		}
		case "CatchClause": {
			const unknown = {
				kind: "other",
				...span,
				children: []
			};
			const caught = node.param ? [{
				...declaration(node.param, node.param, unknown),
				target: expression(node.param)
			}] : [];
			return [{
				kind: "block",
				...span,
				body: [...caught, ...statement(node.body)]
			}];
		}
		case "ReturnStatement": return [{
			kind: "jump",
			...span,
			to: "return",
			value: optional$2(node.argument)
		}];
		case "ThrowStatement": return [{
			kind: "jump",
			...span,
			to: "throw"
		}];
		case "BreakStatement": return [{
			kind: "jump",
			...span,
			to: "break",
			label: node.label?.name
		}];
		case "ContinueStatement": return [{
			kind: "jump",
			...span,
			to: "continue",
			label: node.label?.name
		}];
		case "EmptyStatement":
		case "JSXText":
		case "JSXIdentifier":
		case "TSInterfaceDeclaration":
		case "TSTypeAliasDeclaration":
		case "TSDeclareFunction":
		case "TSDeclareMethod":
		case "TSIndexSignature":
		case "TSTypeAnnotation":
		case "TSTypeParameterInstantiation": return [];
		default: return [expression(node)];
	}
}
function expression(node) {
	const span = spanOf(node);
	switch (node.type) {
		case "TSAsExpression":
		case "TSSatisfiesExpression":
		case "TSNonNullExpression":
		case "TSTypeAssertion":
		case "TSInstantiationExpression": return expression(node.expression);
		case "StringLiteral":
		case "BooleanLiteral": return literal$2(node, node.value);
		case "NumericLiteral": return literal$2(node, (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.r)(String(node.extra?.raw), node.value));
		case "NullLiteral": return literal$2(node, null);
		case "RegExpLiteral": return regexOf(node);
		case "TemplateElement": return literal$2(node, node.value.cooked ?? node.value.raw);
		case "TemplateLiteral": {
			const parts = [...node.quasis, ...node.expressions].map(expression);
			return {
				kind: "template",
				...span,
				parts: parts.sort((a, b) => a.start - b.start)
			};
		}
		case "Identifier": return node.name === "undefined" ? literal$2(node, void 0) : nameOf(node);
		case "ThisExpression": return {
			kind: "name",
			...span,
			name: "this"
		};
		case "Super": return {
			kind: "name",
			...span,
			name: "super"
		};
		case "Import": return {
			kind: "name",
			...span,
			name: "import"
		};
		case "ObjectExpression":
		case "ObjectPattern": return {
			kind: "object",
			...span,
			members: node.properties.map(memberOf)
		};
		case "ArrayExpression":
		case "ArrayPattern": return {
			kind: "array",
			...span,
			items: node.elements.map((item) => optional$2(item) ?? literal$2(node, void 0))
		};
		case "SpreadElement":
		case "RestElement": return {
			kind: "spread",
			...span,
			value: expression(node.argument)
		};
		case "AssignmentPattern": return parameterOf(node);
		case "MemberExpression":
		case "OptionalMemberExpression": {
			const [object, key] = [expression(node.object), keyOf(node.property, node.computed)];
			return {
				kind: "member",
				...span,
				object,
				key,
				isOptional: node.type === "OptionalMemberExpression"
			};
		}
		case "CallExpression":
		case "OptionalCallExpression":
		case "NewExpression": {
			const [callee, args] = [expression(node.callee), node.arguments.map(expression)];
			return {
				kind: "call",
				...span,
				callee,
				args,
				keywords: [],
				isOptional: node.type === "OptionalCallExpression",
				isNew: node.type === "NewExpression"
			};
		}
		case "TaggedTemplateExpression": return taggedTemplateOf(node);
		case "BinaryExpression":
		case "LogicalExpression": return {
			kind: "binary",
			...span,
			operator: node.operator,
			left: expression(node.left),
			right: expression(node.right)
		};
		case "SequenceExpression": return node.expressions.map(expression).reduce((left, right) => ({
			kind: "binary",
			...span,
			operator: ",",
			left,
			right
		}));
		case "UnaryExpression":
			if (node.operator === "-") return (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.t)(span, expression(node.argument));
			return {
				kind: "unary",
				...span,
				operator: node.operator,
				operand: expression(node.argument)
			};
		case "AwaitExpression": return {
			kind: "unary",
			...span,
			operator: "await",
			operand: expression(node.argument)
		};
		case "YieldExpression": {
			const operand = optional$2(node.argument) ?? literal$2(node, void 0);
			return {
				kind: "unary",
				...span,
				operator: node.delegate ? "yield*" : "yield",
				operand
			};
		}
		case "UpdateExpression": {
			const [target, value] = [expression(node.argument), literal$2(node, 1)];
			const update = {
				kind: "assignment",
				...span,
				target,
				value,
				operator: node.operator[0]
			};
			const operator = node.operator === "++" ? "-" : "+";
			return node.prefix ? update : {
				kind: "binary",
				...span,
				operator,
				left: update,
				right: literal$2(node, 1)
			};
		}
		case "AssignmentExpression": {
			const operator = node.operator.slice(0, -1) || void 0;
			return {
				kind: "assignment",
				...span,
				target: expression(node.left),
				value: expression(node.right),
				operator
			};
		}
		case "ConditionalExpression": {
			const [then, otherwise] = [expression(node.consequent), expression(node.alternate)];
			return {
				kind: "conditional",
				...span,
				test: expression(node.test),
				then,
				otherwise
			};
		}
		case "FunctionExpression":
		case "ArrowFunctionExpression": return functionOf(node);
		case "ClassDeclaration":
		case "ClassExpression": return {
			kind: "class",
			...span,
			name: node.type === "ClassDeclaration" && node.id ? nameOf(node.id) : void 0,
			decorators: decoratorsOf(node),
			bases: node.superClass ? [expression(node.superClass)] : [],
			keywords: [],
			body: statements(node.body.body)
		};
		default: return {
			kind: "other",
			...span,
			children: statements((0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.n)(node, "type"))
		};
	}
}
function optional$2(node) {
	return node ? expression(node) : void 0;
}
function literal$2(place, value) {
	return {
		kind: "literal",
		...spanOf(place),
		value
	};
}
function regexOf(node) {
	try {
		return literal$2(node, new RegExp(node.pattern, node.flags));
	} catch {
		return {
			kind: "other",
			...spanOf(node),
			children: []
		};
	}
}
function taggedTemplateOf({ tag, quasi, ...node }) {
	const texts = (items) => ({
		kind: "array",
		...spanOf(quasi),
		items
	});
	const raw = texts(quasi.quasis.map((one) => literal$2(one, one.value.raw)));
	return {
		kind: "call",
		...spanOf(node),
		callee: expression(tag),
		args: [texts(quasi.quasis.map(expression)), ...quasi.expressions.map(expression)],
		keywords: [{
			kind: "property",
			...spanOf(quasi),
			key: literal$2(quasi, "raw"),
			value: raw
		}]
	};
}
function wordOf(node) {
	if (node.type === "PrivateName") return `#${node.id.name}`;
	return node.type === "Identifier" ? node.name : String(node.value);
}
function nameOf(node) {
	return {
		kind: "name",
		...spanOf(node),
		name: wordOf(node)
	};
}
function keyOf(key, isComputed) {
	return isComputed ? expression(key) : literal$2(key, wordOf(key));
}
function declaration(node, name, value) {
	return {
		kind: "assignment",
		...spanOf(node),
		target: nameOf(name),
		value,
		declares: "block"
	};
}
function memberOf(node) {
	const span = spanOf(node);
	if ("argument" in node) return {
		kind: "spread",
		...span,
		value: expression(node.argument)
	};
	const value = node.type === "ObjectMethod" ? functionOf(node) : expression(node.value);
	const key = node.type === "ObjectMethod" && !node.computed ? literal$2(node.key, methodName(node)) : keyOf(node.key, node.computed);
	return {
		kind: "property",
		...span,
		key,
		value
	};
}
function methodName({ kind, key }) {
	return kind === "set" ? setterName(wordOf(key)) : wordOf(key);
}
function enumMembers({ members }) {
	let next = 0;
	return members.flatMap((member) => {
		const span = spanOf(member);
		const counted = next === void 0 ? {
			kind: "other",
			...span,
			children: []
		} : literal$2(member, next);
		const value = optional$2(member.initializer) ?? counted;
		const forward = {
			kind: "property",
			...span,
			key: keyOf(member.id, false),
			value
		};
		const number = value.kind === "literal" && typeof value.value === "number" ? value.value : void 0;
		next = number === void 0 ? void 0 : number + 1;
		if (number === void 0) return forward;
		return [forward, {
			...forward,
			key: literal$2(member, String(number)),
			value: keyOf(member.id, false)
		}];
	});
}
function namespaceOf(block) {
	const span = spanOf(block);
	const all = statements(block.body);
	const members = all.filter((node) => node.kind === "export").map(({ exported, value }) => ({
		kind: "property",
		...span,
		key: literal$2(block, exported),
		value
	}));
	const result = {
		kind: "jump",
		...span,
		to: "return",
		value: {
			kind: "object",
			...span,
			members
		}
	};
	const body = [...all.filter(({ kind }) => kind !== "export"), result];
	const callee = {
		kind: "function",
		...span,
		decorators: [],
		parameters: [],
		body
	};
	return {
		kind: "call",
		...span,
		callee,
		args: [],
		keywords: []
	};
}
function functionOf(node) {
	const body = node.body.type === "BlockStatement" ? statements(node.body.body) : [{
		kind: "jump",
		...spanOf(node.body),
		to: "return",
		value: expression(node.body)
	}];
	const kind = "kind" in node ? node.kind : void 0;
	return {
		kind: "function",
		...spanOf(node),
		decorators: "decorators" in node ? decoratorsOf(node) : [],
		parameters: node.params.filter((one) => wordOf(one) !== "this").map(parameterOf),
		body,
		isArrow: node.type === "ArrowFunctionExpression",
		isGenerator: node.generator,
		isAsync: node.async,
		accessor: kind === "get" ? kind : void 0
	};
}
function parameterOf(node) {
	const span = spanOf(node);
	if (node.type === "TSParameterProperty") return {
		...parameterOf(node.parameter),
		isField: true
	};
	if (node.type === "RestElement") return {
		kind: "parameter",
		...span,
		target: expression(node.argument),
		takes: "arguments"
	};
	const [target, fallback] = node.type === "AssignmentPattern" ? [node.left, node.right] : [node];
	return {
		kind: "parameter",
		...span,
		target: expression(target),
		default: optional$2(fallback)
	};
}
function decoratorsOf({ decorators }) {
	return (decorators ?? []).map((decorator) => expression(decorator.expression));
}
function importedName(node) {
	if (node.type === "ImportSpecifier") return wordOf(node.imported);
	return node.type === "ImportDefaultSpecifier" ? "default" : "*";
}
function importOf(node, source, imported = "*") {
	return {
		kind: "import",
		...spanOf(node),
		module: source.value,
		imported
	};
}
function exportOf(node, exported, value) {
	return {
		kind: "export",
		...spanOf(node),
		exported,
		value
	};
}
function withExports(declarations) {
	const exports = declarations.flatMap((node) => {
		if (node.kind === "assignment") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.s)(node.target);
		return (node.kind === "function" || node.kind === "class") && node.name ? node.name : [];
	}).map((name) => {
		const { start, end } = name;
		return {
			kind: "export",
			start,
			end,
			exported: name.name,
			value: { ...name }
		};
	});
	return [...declarations, ...exports];
}
const BARE_OBJECT = /^(?:\s|\/\/[^\n]*\n)*\{(?:\s|\/\/[^\n]*\n)*(?:["']|\.\.\.|[\w$]+\s*[:,])/;
const FATAL_ERRORS = /^(Missing|Unterminated|UnexpectedToken$)/;
function parseJavaScript(text, fileName) {
	const isTypeScript = /\.[cm]?tsx?$/i.test(fileName);
	const plugins = [
		"typescript",
		"decorators-legacy",
		"decoratorAutoAccessors"
	];
	if (!/\.[cm]?ts$/i.test(fileName)) plugins.push("jsx");
	try {
		const options = {
			sourceType: "module",
			errorRecovery: true,
			attachComment: false,
			plugins
		};
		const parsed = BARE_OBJECT.test(text) ? (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseExpression */ .YK)(text.replace(/[,;]\s*$/, ""), options) : (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, options);
		const fatal = parsed.errors?.find(({ reasonCode }) => FATAL_ERRORS.test(reasonCode));
		if (fatal) throw fatal;
		const comments = (parsed.comments ?? []).map(spanOf);
		return {
			body: statements(parsed.type === "File" ? parsed.program.body : [parsed]),
			comments: () => comments
		};
	} catch (error) {
		const cause = (0,_errors_js__WEBPACK_IMPORTED_MODULE_12__.r)(error).replace(/ \(\d+:\d+\)$/, "");
		const offset = Math.min(error.pos ?? 0, text.trimEnd().length - 1);
		throw (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_11__.i)(isTypeScript ? "TypeScript" : "JavaScript", error, cause, Math.max(offset, 0));
	}
}
const CHANGES_ARGUMENT = /^(?:(?:merge|assign|extend|defaults|set|update)(?:In|Deep)?(?:With)?|unset|remove|pull\w*)$/;
const LOOPS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("forEach map flatMap filter reduce some every each forIn forOwn mapValues times");
const ADDING_METHODS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("push unshift add set");
function calledUnknown(callee, args, interpreter) {
	const { node, values } = args;
	const [first] = values;
	const exported = callee.kind === "unknown" ? callee.origin?.names.at(-1) : void 0;
	if (first && exported && CHANGES_ARGUMENT.test(exported)) (0,_escape_js__WEBPACK_IMPORTED_MODULE_13__.n)(first, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, `${exported}() may change it`), interpreter);
	for (const callback of values) {
		if (callback.kind !== "function" || writesOf(callback.node).length === 0) continue;
		if (LOOPS.includes((0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.a)(node) ?? "")) {
			const { conditions } = interpreter;
			conditions.under(conditions.current, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.tt)(node), () => interpreter.call(callback, {
				node,
				values: [],
				rest: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, callee)
			}));
		} else if (!/tool/i.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.u)(callback.node))) skipped(callback, {
			node,
			values: []
		}, interpreter);
	}
}
function skipped(callee, { values, self }, interpreter, depth = 0) {
	const valueOf = (name) => {
		if (name.name === "this" && !callee.node.isArrow) return callee.self ?? self;
		if (name.binding?.scope !== callee.node) return interpreter.evaluate(name, callee.scope);
		return values[callee.node.parameters.findIndex(({ target }) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.a)(target) === name.name)];
	};
	for (const { root, keys, change, node } of writesOf(callee.node)) {
		const owner = keys.reduce(_library_js__WEBPACK_IMPORTED_MODULE_4__.wt, valueOf(root));
		const by = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "this code may change it");
		for (const one of owner ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(owner) : []) if (typeof change === "string" || !("method" in change)) applyChange(one, change, by, interpreter);
		else if (one.kind === "object" && depth === 0) {
			const method = methodOf(one, change.method, node, interpreter);
			if (method) skipped(method, {
				node,
				values: [],
				self: one
			}, interpreter, depth + 1);
		}
	}
}
function applyChange(owner, change, by, interpreter) {
	if (owner.kind === "array" || owner.kind === "object" && owner.isMap) owner.rest ??= by;
	else if (owner.kind !== "object" || change === "add") return;
	else if (change === "replace" || change.key === void 0) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.ct)(owner, by);
	else if (((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(owner, change.key)?.kind ?? "scalar") === "scalar") (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.H)(owner, change.key, {
		key: by.node,
		value: by
	}, interpreter);
}
const writesOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__.i)((callee) => {
	const writes = [];
	const note = (node, owner, change, keys = []) => {
		const key = owner.kind === "member" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.o)(owner.key) : void 0;
		if (owner.kind === "member" && key !== void 0) note(node, owner.object, change, [key, ...keys]);
		if (owner.kind !== "name") return;
		const scope = owner.binding?.scope;
		if (scope ? scope === callee || scope.start < callee.start || !scope.parent : owner.name === "this") writes.push({
			node,
			root: owner,
			keys,
			change
		});
	};
	const visit = (node) => {
		const target = node.kind === "assignment" ? node.target : node.kind === "unary" && node.operator === "delete" && node.operand;
		if (target && target.kind === "member") note(node, target.object, { key: (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.o)(target.key) });
		if (target && target.kind === "name" && target.binding?.scope !== callee) note(node, target, "replace");
		if (node.kind === "call" && node.callee.kind === "member") {
			const [method = "", [first]] = [(0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.a)(node), node.args];
			if (ADDING_METHODS.includes(method)) note(node, node.callee.object, "add");
			if ((0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.a)(node.callee.object) === "this") note(node, node.callee.object, { method });
			if (method === "assign" && first) note(node, first, { key: void 0 });
		}
		if (node.kind !== "class" && (node.kind !== "function" || node.isArrow)) (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.t)(node).forEach(visit);
	};
	callee.body.forEach(visit);
	return writes;
});
const NODE_MODULES = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("assert buffer child_process crypto events fs http https os path process url util");
const javascript = {
	id: "javascript",
	parse: (text, fileName) => fileName.endsWith(".json") ? parseJsonModule(text, fileName) : parseJavaScript(text, fileName),
	hasClassScope: false,
	hasExplicitSelf: false,
	exportsAllNames: false,
	constructorName: "constructor",
	global: (name, module, interpreter) => moduleGlobal(name, module, interpreter) ?? globalValue(name.name, name, interpreter),
	otherExport,
	attribute: (owner, key) => key === "constructor" && owner.kind === "object" ? owner.class : void 0,
	member,
	index: (owner, key, node) => owner.kind === "array" && ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(key) ?? 0) < 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0) : void 0,
	calledUnknown,
	skipped,
	enumerable,
	serialised,
	callSetter,
	missing: (node) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0),
	iterate(value, node, interpreter) {
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(value);
		if (text !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, [...text].map((character) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, character)));
		return value.kind === "object" && value.isMap ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.E)(value, "entries", node, interpreter) : void 0;
	},
	isTruthy: (value) => value.kind !== "scalar" || Boolean((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(value) ?? value.value),
	toText(value, interpreter) {
		if (value.kind === "scalar") return String((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(value) ?? value.value);
		const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.mt)(value);
		return items?.every(({ kind }) => kind === "scalar") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(value.node, items, interpreter, ",")) : void 0;
	},
	unary,
	binary,
	isStandardModule: (module) => module.startsWith("node:") || NODE_MODULES.includes(module.split("/")[0] ?? "")
};
function parseJsonModule(text, fileName) {
	const { body, comments } = parseJavaScript(text, fileName);
	return {
		comments,
		body: body.map((value) => ({
			kind: "export",
			start: value.start,
			end: value.end,
			exported: "default",
			value
		}))
	};
}
const commonJs = (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__.i)(({ program: { root } }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(root, { exports: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(root) }));
function moduleGlobal(node, module, interpreter) {
	if (node.name === "arguments") {
		const call = interpreter.frames.at(-1)?.call;
		return call && !call.callee.node.isArrow ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, [...call.args.values], call.args.rest) : void 0;
	}
	if (node.name === "module") return commonJs(module);
	if (node.name === "exports") return interpreter.get(commonJs(module), "exports", node);
	if (node.name !== "require" && node.name !== "import") return void 0;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, node.name, ({ values: [specifier], node: call }) => {
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(specifier);
		return name === void 0 ? void 0 : interpreter.import(name, node.name === "require" && name.endsWith(".json") ? "default" : "*", call);
	});
}
function otherExport(module, name, node, interpreter) {
	const isJson = module.program.path.endsWith(".json");
	if (!isJson && (module.exports.size > 0 || module.reExports.length > 0)) return void 0;
	const exports = isJson ? interpreter.exportOf(module, "default", node) : interpreter.get(commonJs(module), "exports", node);
	if (name === "*" || !exports) return exports;
	const value = interpreter.get(exports, name, node);
	return !(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(value) ? value : name === "default" ? exports : void 0;
}
function member(owner, key, node, interpreter) {
	if (key === "then" && isCalled(node)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, ({ values: [next], node: call }) => next && interpreter.call(next, {
		node: call,
		values: [owner]
	}));
	if ((key === "catch" || key === "finally") && isCalled(node)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, () => owner);
	switch (owner.kind) {
		case "scalar": {
			const [{ value }, number] = [owner, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(owner)];
			if (typeof value === "string") return stringMember(value, key, node, interpreter) ?? (key in String.prototype ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node) : void 0);
			if (number !== void 0) return numberMember(number, key, node, interpreter) ?? (key in Number.prototype ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node) : void 0);
			return value instanceof RegExp ? regexMember(value, key, node) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node) : void 0;
		}
		case "array": return arrayMember(owner, key, node, interpreter);
		case "object":
			if (owner.isMap) return mapMember(owner, key, node, interpreter);
			if (key !== "hasOwnProperty") return key in Object.prototype ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node) : void 0;
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, ({ self = owner, values: [name], node: call }) => self.kind === "object" && name ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(call, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.y)(self, name, call)) : void 0);
		default: return functionMember(owner, key, node, interpreter);
	}
}
function isCalled(node) {
	return node.parent?.kind === "call" && node.parent.callee === node;
}
function functionMember(callee, key, node, interpreter) {
	if (key === "name" && callee.kind !== "native") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(callee.node, (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.i)(callee.node) ?? "");
	if (key === "prototype" && callee.kind === "class") return callee.attributes;
	if (key === "prototype" || key === "length") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
	if (![
		"bind",
		"call",
		"apply"
	].includes(key)) return void 0;
	const callWith = (self) => callee.kind === "function" && !(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(self) ? {
		...callee,
		self
	} : callee;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, key, ({ values: [self, ...given], rest, node: call }) => {
		if (key === "call") return interpreter.call(callWith(self), {
			node: call,
			values: given,
			rest,
			self
		});
		if (key === "bind") return given.length === 0 ? callWith(self) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(call, "bound", (args) => interpreter.call(callWith(self), {
			...args,
			values: [...given, ...args.values]
		}), true);
		const list = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.C)(given[0] ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(call, []), call, interpreter);
		return interpreter.call(callWith(self), {
			node: call,
			values: list.items,
			rest: list.rest,
			self
		});
	}, true);
}
function unary(operator, operand, node) {
	if (operator === "void") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	if (operator === "typeof") {
		if (operand.kind === "unknown") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.U)(operand, " type", () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, operand));
		if (isSymbol(operand)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "symbol");
		if (operand.kind === "scalar") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, typeof ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(operand) ?? operand.value));
		const isCallable = operand.kind === "function" || operand.kind === "class" || operand.kind === "native" && operand.call;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, isCallable ? "function" : "object");
	}
	const number = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(operand);
	return number !== void 0 && (operator === "-" || operator === "+") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, operator === "-" ? -number : number) : void 0;
}
const ARITHMETIC = {
	"+": (a, b) => a + b,
	"-": (a, b) => a - b,
	"*": (a, b) => a * b,
	"/": (a, b) => a / b,
	"%": (a, b) => a % b,
	"**": (a, b) => a ** b,
	"<<": (a, b) => a << b,
	"|": (a, b) => a | b,
	"&": (a, b) => a & b,
	"<": (a, b) => a < b,
	"<=": (a, b) => a <= b,
	">": (a, b) => a > b,
	">=": (a, b) => a >= b
};
function binary(operator, left, right, node, interpreter) {
	const truth = comparison(operator, left, right, node, interpreter);
	if (truth !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.Z)(node, truth);
	const [a, b] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(left), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(right)];
	if (a !== void 0 && b !== void 0) {
		const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(ARITHMETIC, operator)?.(a, b);
		return result === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, result);
	}
	const [first, second] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(left), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(right)];
	if (first !== void 0 && second !== void 0 && /^[<>]=?$/.test(operator)) return binary(operator, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__.n)(first, second)), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, 0), node, interpreter);
	return operator === "+" && (first ?? second) !== void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(node, [left, right], interpreter) : void 0;
}
function comparison(operator, left, right, node, interpreter) {
	if (operator.startsWith("!=")) {
		const isEqual = comparison(operator.replace("!", "="), left, right, node, interpreter);
		return isEqual === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.it)(isEqual);
	}
	if (operator === "==" && left.kind === "scalar" && right.kind === "scalar") return ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(left) ?? left.value) == ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(right) ?? right.value);
	if (operator === "==" || operator === "===") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.W)(left, right, node);
	if (operator === "in") {
		const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(left);
		if (right.kind === "unknown" && name !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.q)(right, `has ${name}`, node);
		if (right.kind === "object" && !right.class) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.y)(right, left, node);
		const value = name === void 0 ? void 0 : interpreter.get(right, name, node);
		return value && value.kind !== "unknown" && value.kind !== "choice" ? !(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(value) : void 0;
	}
	if (operator !== "instanceof") return void 0;
	if (left.kind === "scalar") return false;
	if (right.kind === "native" && right.hasInstance) return right.hasInstance(left);
	return left.kind !== "unknown" && right.kind === "class" ? left.kind === "object" && !!left.class && (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.p)(left.class, right) : void 0;
}
function mayBeEither({ isSettled, version }) {
	return !isSettled && version.range !== void 0;
}
var Recipe = class {
	zod;
	node;
	name;
	receiver;
	args;
	kept;
	wasReplayed = false;
	exposed;
	wasChanged = false;
	constructor(zod, node, name, receiver, args) {
		this.zod = zod;
		this.node = node;
		this.name = name;
		this.receiver = receiver;
		this.args = args;
	}
	expose(object) {
		if (!this.isChanged()) this.exposed = {
			object,
			values: [...object.members.values()].map(({ value }) => value)
		};
	}
	isChanged() {
		if (!this.exposed) return false;
		const { object, values } = this.exposed;
		const now = [...object.members.values()];
		return this.wasChanged ||= now.length !== values.length || now.some(({ value }, i) => value !== values[i]);
	}
	get calls() {
		const calls = this.args ? [this] : [];
		for (let earlier = this.receiver; earlier; earlier = earlier.receiver) if (earlier.args) calls.push(earlier);
		return calls;
	}
};
function recipeOf(value) {
	return value?.kind === "native" && value.data instanceof Recipe ? value.data : void 0;
}
function isRealSchema(real) {
	return typeof real === "object" && real !== null && "_def" in real && "safeParse" in real;
}
function invoke(owner, name, ...args) {
	const method = owner[name];
	if (typeof method !== "function") throw new TypeError(`it has no ${name}()`);
	return method.apply(owner, args);
}
function shapeOf(real) {
	return real?._def.shape === void 0 ? void 0 : real.shape;
}
const madeBy = new WeakMap();
const keysOf = new WeakMap();
const ownMetadata = new WeakMap();
function metadataOf(real) {
	const inherited = real._zod?.parent && metadataOf(real._zod.parent);
	if (!inherited) return ownMetadata.get(real);
	const withoutId = Object.entries(inherited).filter(([key]) => key !== "id");
	return {
		...Object.fromEntries(withoutId),
		...ownMetadata.get(real)
	};
}
function conversionFailure(node, error) {
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "its library cannot convert it"),
		error
	};
}
const IN_HANDLER = "and convert it in the handler.";
const OPTIONAL = "Remove it, and use .optional() for an optional parameter.";
const REPLACEMENTS = {
	date: `Use z.iso.datetime() or z.iso.date(), ${IN_HANDLER}`,
	bigint: `Use z.int() or z.string(), ${IN_HANDLER}`,
	set: `Use z.array(), ${IN_HANDLER}`,
	map: `Use z.array() of objects with a key and a value, ${IN_HANDLER}`,
	transform: "This library converts the result of a transformation. Move it to the handler.",
	custom: "Use a JSON type, such as z.string(), and check the rest in .refine().",
	undefined: OPTIONAL,
	void: OPTIONAL
};
function unrepresentable(call, type, lost = "the schema is not sent") {
	return {
		message: `${call} cannot be represented in JSON Schema, so Zod throws an error and ${lost}.`,
		help: (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(REPLACEMENTS, type) ?? `Use a JSON type, ${IN_HANDLER}`
	};
}
const RECORD_WITHOUT_KEYS = {
	message: "Before Zod 4.4, z.record() needs two arguments. With one, Zod throws an error and the schema is not sent.",
	help: "Add z.string() as the first argument."
};
const MIXED_VERSIONS = {
	message: "This schema mixes Zod 3 and Zod 4, which cannot be converted or validated together.",
	help: "Import all of its parts from the same version of Zod."
};
const ZOD_4_TO_OLD_CONVERTER = {
	message: "zodToJsonSchema() does not support Zod 4, and returns a schema without any parameter.",
	help: "Use z.toJSONSchema(schema, { io: \"input\" }) instead."
};
const ZOD_3_TO_NEW_CONVERTER = {
	message: "z.toJSONSchema() throws an error for a Zod 3 schema.",
	help: "Import z from \"zod/v4\" for this schema."
};
const FORMATS = "email url uuid guid datetime date time duration base64 base64url cuid cuid2 ulid nanoid emoji jwt ip";
const CAUSES = Object.fromEntries(Object.entries({
	description: ["describe meta"],
	default: ["default prefault catch"],
	"type anyOf nullable": ["nullable nullish"],
	minimum: ["min gte nonnegative", "int safe"],
	maximum: ["max lte nonpositive", "int safe"],
	exclusiveMinimum: ["gt positive"],
	exclusiveMaximum: ["lt negative"],
	"minLength minItems": ["min length nonempty"],
	"maxLength maxItems": ["max length"],
	multipleOf: ["multipleOf step"],
	pattern: ["regex startsWith endsWith includes", FORMATS],
	"format contentEncoding": [FORMATS, "startsWith endsWith includes"],
	allOf: ["and intersection", "pipe regex startsWith endsWith includes"],
	additionalProperties: ["strict passthrough loose catchall"],
	readOnly: ["readonly"],
	not: ["never", "nullable"],
	"title examples deprecated id": ["meta"]
}).flatMap(([keywords, calls]) => (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(keywords).map((keyword) => [keyword, calls.map(_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)])));
const STARTS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("array or and keyof"));
const COMBINATORS = [
	"anyOf",
	"oneOf",
	"allOf"
];
const LISTED = [
	...COMBINATORS,
	"prefixItems",
	"items"
];
const NAMED = [
	"properties",
	"patternProperties",
	"$defs",
	"definitions"
];
const SINGLE = [
	"items",
	"additionalItems",
	"additionalProperties",
	"propertyNames",
	"not"
];
function locate(root, rootSchema, rootNode, standIns) {
	const referenced = new Map();
	function schemaAt(json, real, around) {
		if (!isJsonObject(json)) return plain(json, around);
		const standIn = standIns.hasMarks && unknownIn(json);
		if (standIn) return standIn;
		const layers = layersOf(real);
		const calls = callsOf(layers);
		const node = calls.at(-1)?.node ?? around;
		const object = {
			kind: "object",
			node,
			members: new Map(),
			notation: "zod"
		};
		for (const [keyword, held] of Object.entries(json)) {
			if (held === void 0) continue;
			const cause = keyword === "type" && !(Array.isArray(held) && held.length === 2) ? void 0 : causeOf(keyword, calls);
			const key = keyword === "$ref" ? around : cause?.node ?? node;
			if (keyword === "$ref" && typeof held === "string" && real) referenced.set(held.replace(/.*\//, ""), real);
			const inner = (part, position) => schemaAt(part, partOf(layers, keyword, position), key);
			let value;
			if (NAMED.includes(keyword) && isJsonObject(held)) value = namedSchemas(held, keyword === "properties" ? layers.at(-1) : void 0, key);
			else if (LISTED.includes(keyword) && Array.isArray(held)) value = {
				kind: "array",
				node: key,
				items: held.map(inner)
			};
			else if (SINGLE.includes(keyword)) value = inner(held);
			else value = plain(held, keyword === "description" && cause?.args?.[0]?.node || key);
			const isAdded = isAddedByZod(keyword, held, cause ?? calls.at(-1));
			object.members.set(keyword, {
				key,
				value,
				addedBy: isAdded ? "Zod" : void 0
			});
		}
		return object;
	}
	function unknownIn(json) {
		const marked = [json.const, json.enum].flat().map((held) => standIns.marked(held));
		const members = COMBINATORS.flatMap((keyword) => json[keyword] ?? []).filter(isJsonObject);
		const all = [...marked.map((one) => one?.isSchema ? one.unknown : void 0), ...members.map(unknownIn)];
		return all.find((one) => one?.error) ?? all.find(Boolean);
	}
	function namedSchemas(json, real, node) {
		const object = {
			kind: "object",
			node,
			members: new Map(),
			notation: "zod"
		};
		const [shape, keys] = [shapeOf(real), real && keysOf.get(real)];
		for (const [name, held] of Object.entries(json)) {
			const part = shape ? (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(shape, name) : referenced.get(name);
			const key = keys?.get(name) ?? node;
			const standIn = standIns.marked(name);
			if (standIn) object.rest = standIn.unknown;
			else object.members.set(name, {
				key,
				value: schemaAt(held, isRealSchema(part) ? part : void 0, key)
			});
		}
		return object;
	}
	function plain(json, node) {
		return standIns.markedWithin(json) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)(json, node);
	}
	return schemaAt(root, rootSchema, rootNode);
}
function isAddedByZod(keyword, held, cause) {
	if (keyword === "additionalProperties") return held === false && !cause?.name.startsWith("strict");
	if (keyword === "minimum" || keyword === "maximum") return cause?.name === "int" && Math.abs(held) === Number.MAX_SAFE_INTEGER;
	return keyword === "$schema";
}
function isJsonObject(json) {
	return typeof json === "object" && json !== null && !Array.isArray(json);
}
function callsOf(layers) {
	const calls = layers.flatMap((layer) => madeBy.get(layer)?.calls ?? []);
	const start = calls.findIndex(({ name, receiver }) => receiver && STARTS.has(name));
	return start < 0 ? calls : calls.slice(0, start + 1);
}
function causeOf(keyword, calls) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(CAUSES, keyword)?.map((names) => calls.find(({ name }) => names.includes(name))).find(Boolean);
}
function layersOf(real, depth = 0) {
	if (!real || depth > 20) return [];
	const { innerType, schema, in: input, out, getter, typeName, type } = real._def;
	const piped = isRealSchema(input) && input._def.type === "transform" ? out : input;
	const inner = innerType ?? schema ?? piped ?? (typeName === "ZodBranded" ? type : void 0) ?? (typeof getter === "function" ? getter() : void 0);
	return [real, ...layersOf(isRealSchema(inner) ? inner : void 0, depth + 1)];
}
function partOf(layers, keyword, position) {
	const core = layers.at(-1);
	const { options, items, rest, left, right, element, type, valueType, catchall, keyType } = core?._def ?? {};
	const nullable = layers.find(({ _def }) => _def.typeName === "ZodNullable" || _def.type === "nullable");
	const listed = keyword === "anyOf" && nullable ? [nullable._def.innerType] : options ?? items ?? (left ? [left, right] : keyword === "anyOf" && [void 0, core]);
	const single = {
		items: element ?? rest ?? type,
		additionalItems: rest,
		additionalProperties: valueType ?? catchall,
		propertyNames: keyType
	}[keyword];
	const part = position === void 0 ? single : Array.isArray(listed) && listed[position];
	return isRealSchema(part) ? part : void 0;
}
const MAX_SCHEMAS = 5e4;
const TOO_LARGE = "it is too large";
function isTooLarge(real, interpreter) {
	const sizes = new Map();
	const size = sizeOf(real, sizes);
	interpreter.step(size > 5e4 ? sizes.size : size);
	return size > MAX_SCHEMAS;
}
function sizeOf(real, sizes) {
	const known = sizes.get(real);
	if (known) return known;
	sizes.set(real, 1);
	const members = Object.keys(real._def.entries ?? real._def.values ?? {}).length;
	const size = subschemasOf(real).reduce((sum, part) => sum + sizeOf(part, sizes), 1 + members);
	sizes.set(real, size);
	return size;
}
function containsItself(real) {
	const inside = new Set(subschemasOf(real));
	for (const part of inside) for (const inner of subschemasOf(part)) inside.add(inner);
	return inside.has(real);
}
function subschemasOf(real) {
	const { getter } = real._def;
	if (typeof getter === "function") return [getter()].filter(isRealSchema);
	return Object.values(shapeOf(real) ?? {}).concat(...Object.values(real._def)).filter(isRealSchema);
}
const IN_METHODS_3 = [{
	until: "3.24.0",
	concerns: ({ name, self }) => name === "array" && self._def.description !== void 0,
	apply: ({ self, result }) => result._def.description = self._def.description
}];
const IN_SCHEMAS = [
	{
		until: "4.3.0",
		concerns: ({ _zod, _def }) => _zod?.parent && _zod.parent._def !== _def && metadataOf(_zod.parent),
		apply: ({ _zod }) => delete _zod?.parent
	},
	{
		until: "4.4.0",
		concerns: ({ _zod }) => _zod?.traits.has("$ZodCodec"),
		apply: ({ _zod }) => _zod?.traits.delete("$ZodCodec")
	},
	{
		until: "4.6.0",
		concerns: ({ _def }) => checksOf(_def).at(-1)?.check === "number_format" && checksOf(_def).some((one) => one.inclusive),
		apply: ({ _def }) => _def.checks = _def.checks?.filter((one) => !one._zod.def.inclusive)
	}
];
const EMAIL = String.raw`^(?!\.)(?!.*\.\.)([A-Za-z0-9_'+\-\.]*)[A-Za-z0-9_+-]@([A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$`;
const SECONDS = [String.raw`:[0-5]\d(?:\.\d+)?(?:Z`, String.raw`(?::[0-5]\d(?:\.\d+)?)?(?:Z`];
const SUBSTRINGS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("starts_with ends_with includes");
const IN_JSON = [
	{
		until: "4.3.0",
		concerns: ({ schema: { _zod } }) => _zod?.parent && containsItself(_zod.parent),
		apply: ({ giveUp }) => giveUp()
	},
	{
		until: "4.5.0",
		concerns: ({ def, json }) => (def.type === "union" || def.type === "nullable") && json.anyOf,
		apply: ({ json }) => {
			const options = json.anyOf;
			json.anyOf = Object.assign([...options, null], { toJSON: () => options });
		}
	},
	{
		until: "4.5.0",
		concerns: ({ def, json }) => def.type === "intersection" && json.allOf,
		apply: ({ json }) => json.allOf = [...json.allOf]
	},
	{
		until: "4.1.13",
		concerns: ({ def, json }) => def.discriminator !== void 0 && json.oneOf,
		apply: ({ json }) => [json.anyOf, json.oneOf] = [json.oneOf, void 0]
	},
	{
		until: "4.4.0",
		concerns: ({ schema, json }) => json.id === void 0 && metadataOf(schema)?.id,
		apply: ({ json, unknown }) => json.id = unknown()
	},
	required({ until: "4.0.17" }, {
		preprocess: "required",
		catch: "unknown"
	}),
	required({
		from: "4.0.17",
		until: "4.4.2"
	}, {
		preprocess: "required",
		catch: "inner"
	}),
	required({
		from: "4.4.2",
		until: "4.4.3"
	}, {
		preprocess: "inner",
		catch: "inner"
	}),
	required({
		from: "4.4.3",
		until: "4.5.0"
	}, {
		preprocess: "optional",
		catch: "optional"
	}),
	{
		until: "4.1.5",
		concerns: ({ def }) => def.type === "tuple" && def.rest
	},
	{
		until: "4.5.0",
		concerns: ({ def }) => def.type === "tuple",
		apply: ({ json }) => {
			for (const key of ["items", "additionalItems"]) if (json[key] === false) json[key] = void 0;
			json.minItems = json.maxItems = void 0;
		}
	},
	{
		until: "4.5.0",
		concerns: ({ def, json }) => def.type === "enum" && json.not
	},
	{
		until: "4.5.4",
		concerns: ({ def }) => def.type === "record" && !/^(string|enum)$/.test(typeOf(def.keyType))
	},
	{
		until: "4.3.6",
		concerns: ({ def }) => def.type === "record" && (def.partial ?? def.mode === "loose")
	},
	{
		until: "4.3.0",
		concerns: ({ def, json }) => def.type === "record" && json.required,
		apply: ({ json }) => delete json.required
	},
	{
		from: "4.3.0",
		until: "4.5.0",
		concerns: ({ def, json }) => def.type === "record" && !def.partial && typeOf(def.keyType) === "enum" && !json.required,
		apply: ({ json, unknown }) => json.required = unknown()
	},
	{
		until: "4.6.0",
		concerns: ({ def, json }) => def.type === "number" && json.allOf,
		apply: ({ json }) => delete json.allOf
	},
	{
		until: "4.6.0",
		concerns: ({ def }) => [def, ...checksOf(def)].filter(({ check }) => check === "number_format").length > 1
	},
	{
		from: "4.1.13",
		until: "4.6.0",
		concerns: ({ def }) => formatsOf(def).slice(0, -1).some(({ format }) => format === "ipv4" || format === "ipv6"),
		apply: ({ json, unknown }) => json.format = unknown()
	},
	pattern("email", "4.6.0", (_, def) => def.pattern?.source.startsWith("^(?:[A-Za-z0-9_") ? EMAIL : void 0),
	pattern("uuid", "4.1.0", (source) => source.replace("|ffffffff-ffff-ffff-ffff-ffffffffffff", "")),
	pattern("datetime", "4.5.0", (source, def) => def.local ? void 0 : source.replace(...SECONDS)),
	pattern("datetime", "4.0.17", (source, def) => def.offset ? void 0 : source),
	pattern("ipv6", "4.1.11"),
	pattern("e164", "4.3.0"),
	pattern("cuid", "4.4.0"),
	pattern("ulid cidrv6", "4.5.0"),
	pattern("emoji base64url", "4.6.0"),
	{
		until: "4.6.0",
		concerns: ({ def, json }) => def.type === "string" && SUBSTRINGS.includes(json.format),
		apply: ({ def, json, unknown }) => json.format = formatsOf(def).every(({ format = "" }) => [...SUBSTRINGS, "regex"].includes(format)) ? void 0 : unknown()
	},
	{
		until: "4.3.0",
		concerns: ({ def }) => lastFormat(def)?.format === "time",
		apply: ({ json }) => json.format = "time"
	},
	{
		until: "4.5.0",
		concerns: ({ def, json }) => lastFormat(def)?.format === "datetime" && !json.format,
		apply: ({ json }) => json.format = "date-time"
	},
	{
		from: "4.1.13",
		until: "4.6.0",
		concerns: ({ def, json }) => def.type === "string" && json.contentEncoding,
		apply: ({ json, unknown }) => json.contentEncoding = unknown()
	}
];
const RECORD_NEEDS_KEYS = {
	until: "4.4.0",
	concerns: () => true
};
const OLD_CONVERTER = {
	until: "3.24.1",
	checks: (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("date time duration base64 base64url cuid2 nanoid cidr jwt")
};
const ALL = [
	...IN_METHODS_3,
	...IN_SCHEMAS,
	...IN_JSON,
	RECORD_NEEDS_KEYS
];
const rankOf = (release) => release.split(".").reduce((rank, part) => rank * 1e3 + Number(part), 0);
const compare = (a, b) => rankOf(a) - rankOf(b);
const SPANS = [...new Set(["0.0.0", ...ALL.flatMap(({ from, until }) => [from ?? until, until])])].sort((a, b) => compare(b, a));
const spansByRange = new Map([[void 0, SPANS.slice(0, 1)]]);
function releasesIn(version) {
	const known = spansByRange.get(version.range);
	if (known) return known;
	const allowed = SPANS.filter((first, i) => version.allows(`>=${first} ${i > 0 ? `<${SPANS[i - 1]}` : ""}`));
	spansByRange.set(version.range, allowed);
	return allowed;
}
const differencesIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__.i)((releases) => IN_JSON.filter((one) => releases.some((release) => isIn(release, one))));
var Release = class {
	release;
	met = new Set();
	inJson;
	constructor(release, candidates) {
		this.release = release;
		this.inJson = differencesIn(candidates);
	}
	agreesWith(other) {
		return [...this.met].every((one) => isIn(this.release, one) === isIn(other, one));
	}
	adjustSchema(result, name, self) {
		const adjust = (differences, subject) => {
			const concerned = differences.filter((one) => one.concerns(subject));
			for (const one of concerned) if (this.has(one)) one.apply?.(subject);
			return concerned.length > 0;
		};
		if (result._zod) return adjust(IN_SCHEMAS, result);
		return isRealSchema(self) && adjust(IN_METHODS_3, {
			name,
			self,
			result
		});
	}
	adjustJson(converted) {
		for (const one of this.inJson) {
			if (!one.concerns(converted) || !this.has(one)) continue;
			if (!one.apply) return false;
			one.apply(converted);
		}
		return true;
	}
	get recordNeedsKeys() {
		return this.has(RECORD_NEEDS_KEYS);
	}
	has(difference) {
		this.met.add(difference);
		return isIn(this.release, difference);
	}
};
function isIn(release, { from, until }) {
	return compare(release, until) < 0 && (from === void 0 || compare(release, from) >= 0);
}
function typeOf(schema) {
	return String(schema._def.type);
}
function checksOf(def) {
	return def.checks?.map((check) => check._zod.def) ?? [];
}
function formatsOf(def) {
	return def.type === "string" ? [def, ...checksOf(def)].filter(({ format }) => format !== void 0) : [];
}
function lastFormat(def) {
	return formatsOf(def).at(-1);
}
function pattern(formats, until, earlier) {
	const names = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(formats);
	const find = (def) => formatsOf(def).find(({ format = "" }) => names.includes(format));
	return {
		until,
		concerns: ({ def }) => find(def),
		apply({ def, json, unknown }) {
			if (typeof json.pattern === "string") json.pattern = earlier?.(json.pattern, find(def) ?? def) ?? unknown();
			else if (json.allOf) json.allOf = unknown();
		}
	};
}
function required(releases, rules) {
	const presences = (schema, depth = 0) => {
		const { type, innerType, in: input, out, options } = schema._def;
		const inner = (part) => depth > 20 ? ["unknown"] : presences(part, depth + 1);
		const by = (rule, part) => rule === "inner" ? [rule, ...inner(part)] : ["inner", rule];
		if (type === "catch") return by(rules.catch, innerType);
		if (type === "pipe") return typeOf(input) === "transform" ? by(rules.preprocess, out) : inner(input);
		if (type === "nullable" || type === "readonly") return inner(innerType);
		if (type === "lazy") return inner(schema._zod?.innerType);
		if (type === "union") return options.flatMap(inner);
		return [schema._zod?.optin === void 0 ? "required" : "optional"];
	};
	const parameters = (schema) => Object.entries(shapeOf(schema) ?? {}).map(([name, member]) => [name, presences(member)]);
	return {
		...releases,
		concerns: ({ def, schema, isInput }) => isInput && def.type === "object" && parameters(schema).some(([, all]) => all.includes("inner")),
		apply({ schema, json, unknown }) {
			const names = parameters(schema).filter(([, all]) => !all.includes("optional")).map(([name, all]) => all.includes("unknown") ? unknown() : name);
			json.required = names.length > 0 ? names : void 0;
		}
	};
}
var builders_3_exports = __exportAll({
	any: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .any */ .bz,
	array: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .array */ .YO,
	bigint: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .bigint */ .o,
	boolean: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .boolean */ .zM,
	coerce: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .coerce */ .au,
	custom: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .custom */ .Ie,
	date: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .date */ .p6,
	discriminatedUnion: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .discriminatedUnion */ .gM,
	enum: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* ["enum"] */ .k5,
	function: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* ["function"] */ .fH,
	instanceof: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* ["instanceof"] */ .Nl,
	intersection: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .intersection */ .E$,
	lazy: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .lazy */ .RZ,
	literal: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .literal */ .eu,
	map: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .map */ .Tj,
	nan: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .nan */ .oi,
	nativeEnum: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .nativeEnum */ .fc,
	never: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .never */ .Zm,
	null: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* ["null"] */ .ch,
	nullable: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .nullable */ .me,
	number: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .number */ .ai,
	object: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .object */ .Ik,
	optional: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .optional */ .lq,
	preprocess: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .preprocess */ .vk,
	promise: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .promise */ .iv,
	record: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .record */ .g1,
	set: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .set */ .hZ,
	strictObject: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .strictObject */ .re,
	string: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .string */ .Yj,
	symbol: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .symbol */ .HR,
	tuple: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .tuple */ .PV,
	undefined: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .undefined */ .Vx,
	union: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .union */ .KC,
	unknown: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .unknown */ .L5,
	void: () => zod_v3__WEBPACK_IMPORTED_MODULE_14__/* ["void"] */ .rI
});
var builders_4_exports = __exportAll({
	any: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .any */ .bzn,
	array: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .array */ .YOg,
	base64: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .base64 */ .K39,
	base64url: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .base64url */ .r0z,
	bigint: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .bigint */ .oad,
	boolean: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .boolean */ .zMY,
	catch: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* ["catch"] */ .MfU,
	check: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .check */ .z6Y,
	cidrv4: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .cidrv4 */ .zrY,
	cidrv6: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .cidrv6 */ .l7s,
	codec: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .codec */ .rLB,
	coerce: () => zod_v4__WEBPACK_IMPORTED_MODULE_16__,
	cuid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .cuid */ .gF3,
	cuid2: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .cuid2 */ .GlQ,
	custom: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .custom */ .IeY,
	date: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .date */ .p6U,
	describe: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .describe */ .q0y,
	discriminatedUnion: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .discriminatedUnion */ .gMt,
	e164: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .e164 */ .hQe,
	email: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .email */ .Rpp,
	emoji: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .emoji */ .ZgG,
	endsWith: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._endsWith */ .ER,
	enum: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* ["enum"] */ .k5n,
	exactOptional: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .exactOptional */ .yqP,
	file: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .file */ .NJF,
	float32: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .float32 */ .In1,
	float64: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .float64 */ .BNo,
	function: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* ["function"] */ .fHH,
	gt: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._gt */ .Tx,
	gte: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._gte */ .qm,
	guid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .guid */ .OsD,
	hex: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .hex */ .uhr,
	hostname: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .hostname */ .OIJ,
	httpUrl: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .httpUrl */ .q36,
	includes: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._includes */ .dR,
	instanceof: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* ["instanceof"] */ .Nlp,
	int: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .int */ .Whr,
	int32: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .int32 */ .HA5,
	int64: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .int64 */ .Gkc,
	intersection: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .intersection */ .E$q,
	ipv4: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .ipv4 */ .uXy,
	ipv6: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .ipv6 */ .ugL,
	iso: () => zod_v4__WEBPACK_IMPORTED_MODULE_18__,
	json: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .json */ .Pq9,
	jwt: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .jwt */ .a$Y,
	ksuid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .ksuid */ .fOD,
	lazy: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .lazy */ .RZV,
	length: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._length */ .YA,
	literal: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .literal */ .euz,
	looseObject: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .looseObject */ ._H3,
	looseRecord: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .looseRecord */ .qWX,
	lowercase: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._lowercase */ .hH,
	lt: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._lt */ .Au,
	lte: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._lte */ .Zm,
	map: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .map */ .TjK,
	maxLength: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._maxLength */ .Eb,
	meta: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .meta */ .mIj,
	mime: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._mime */ .GZ,
	minLength: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._minLength */ .m9,
	multipleOf: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._multipleOf */ .Hi,
	nan: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .nan */ .oit,
	nanoid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .nanoid */ .AkI,
	nativeEnum: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .nativeEnum */ .fc,
	negative: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._negative */ .bR,
	never: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .never */ .ZmZ,
	nonnegative: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._nonnegative */ .UI,
	nonoptional: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .nonoptional */ .eYS,
	nonpositive: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._nonpositive */ .ej,
	normalize: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._normalize */ .lo,
	null: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* ["null"] */ .chJ,
	nullable: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .nullable */ .mee,
	nullish: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .nullish */ .cl6,
	number: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .number */ .aig,
	object: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .object */ .Ikc,
	optional: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .optional */ .lqM,
	overwrite: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._overwrite */ .bS,
	partialRecord: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .partialRecord */ .jgl,
	pipe: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .pipe */ .FsL,
	positive: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._positive */ .NC,
	prefault: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .prefault */ .SdS,
	preprocess: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .preprocess */ .vkY,
	promise: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .promise */ .ivC,
	readonly: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .readonly */ .tBZ,
	record: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .record */ .g1P,
	refine: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .refine */ .YPB,
	regex: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._regex */ .Fk,
	set: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .set */ .hZp,
	startsWith: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._startsWith */ .$S,
	strictObject: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .strictObject */ .rej,
	string: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .string */ .YjP,
	stringbool: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .stringbool */ .uEf,
	superRefine: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .superRefine */ .zni,
	symbol: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .symbol */ .HRO,
	templateLiteral: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .templateLiteral */ .Uy$,
	toLowerCase: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._toLowerCase */ .Il,
	toUpperCase: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._toUpperCase */ .xY,
	transform: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .transform */ .pdi,
	trim: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._trim */ .WN,
	tuple: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .tuple */ .PVZ,
	uint32: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .uint32 */ .S8h,
	uint64: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .uint64 */ .VV_,
	ulid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .ulid */ .Z09,
	undefined: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .undefined */ .Vxk,
	union: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .union */ .KCZ,
	unknown: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .unknown */ .L5J,
	uppercase: () => zod_v4__WEBPACK_IMPORTED_MODULE_17__/* ._uppercase */ .qF,
	url: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .url */ .OZ5,
	uuid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .uuid */ .uRe,
	uuidv4: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .uuidv4 */ .gZm,
	uuidv6: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .uuidv6 */ .gE,
	uuidv7: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .uuidv7 */ .nHE,
	void: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* ["void"] */ .rIH,
	xid: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .xid */ .kMC,
	xor: () => zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .xor */ .I86
});
var Opaque = class {
	value;
	constructor(value) {
		this.value = value;
	}
};
var Callbacks = class {
	interpreter;
	standIns;
	opaque;
	constructor(interpreter, standIns) {
		this.interpreter = interpreter;
		this.standIns = standIns;
	}
	make(callee, { name, node }) {
		const { interpreter } = this;
		return (input, issues) => {
			if (name !== "preprocess" && name !== "transform" && input !== void 0 && !(input instanceof Opaque)) return true;
			const { current } = interpreter.conditions;
			let doubt;
			const addIssue = () => {
				if (interpreter.conditions.current === current) issues.addIssue({
					code: "custom",
					fatal: true
				});
				else doubt = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it depends on a condition");
				return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
			};
			const values = [input instanceof Opaque ? input.value : this.standIns.marked(input)?.unknown ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)(input, node), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "ctx", { addIssue })];
			const result = callee.kind === "unknown" ? callee : interpreter.call(callee, {
				node,
				values
			});
			if (result.kind === "unknown" && result.isUnreachable) throw new TypeError("The function throws.");
			if (!doubt && result.kind === "scalar") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(result) ?? result.value;
			const json = (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.c)(result, interpreter);
			if (!doubt && json !== void 0) return (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.u)(json);
			if (!doubt && name === "transform") return this.opaque = new Opaque((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, result));
			this.leaveOpen(doubt ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, result));
			if (name !== "refine" && name !== "custom") issues.addIssue({
				code: "custom",
				fatal: true
			});
			return false;
		};
	}
	watch(pipe) {
		const parse = pipe._parse.bind(pipe);
		pipe._parse = (input) => {
			const before = this.opaque;
			const result = parse(input);
			if (!this.opaque || this.opaque === before) return result;
			this.leaveOpen(this.opaque.value);
			return invoke((0,zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .never */ .Zm)(), "_parse", input);
		};
	}
	leaveOpen(cause) {
		this.standIns.replaced.push(cause);
		if (this.standIns.sample === 0) throw new Error(cause.reason);
	}
};
var NoStandIn = class extends Error {
	value;
	constructor(value) {
		super(value.reason);
		this.value = value;
	}
};
const MARK = "unknown";
const MARKED = new RegExp(`^${MARK}(schema|text)(\\d+)`);
const NUMBERS = [-(2 ** 40), 2 ** 41];
var StandIns = class {
	sample;
	replaced = [];
	marks = [];
	schemas = new WeakMap();
	constructor(sample) {
		this.sample = sample;
	}
	mark(kind, value) {
		return `${MARK}${kind}${this.marks.push(value) - 1}-${this.sample}`;
	}
	get hasMarks() {
		return this.marks.length > 0;
	}
	marked(text) {
		const [, kind, index] = typeof text === "string" && MARKED.exec(text) || [];
		const value = this.marks[Number(index)];
		return value && {
			isSchema: kind === "schema",
			unknown: value
		};
	}
	markedWithin(json) {
		if (!this.hasMarks) return void 0;
		if (typeof json !== "object" || json === null) return this.marked(json)?.unknown;
		return Object.values(json).map((part) => this.markedWithin(part)).find(Boolean);
	}
	behind(real) {
		return typeof real === "object" && real !== null ? this.schemas.get(real) : void 0;
	}
	add(real, value) {
		this.schemas.set(real, value);
	}
	make(slot, value, major) {
		if (slot === "exact" || slot === "schemas") throw new NoStandIn(value);
		this.replaced.push(value);
		switch (slot) {
			case "number": return NUMBERS[this.sample];
			case "pattern": return new RegExp(this.mark("text", value));
			case "members": return [this.mark("text", value), this.mark("text", value)];
			case "options": return { description: this.mark("text", value) };
			case "shape": return { [this.mark("schema", value)]: this.make("schema", {
				...value,
				error: void 0
			}, major) };
			case "schema": return this.schema(value, major);
			case "data": return this.mark("text", value);
		}
	}
	schema(value, major) {
		const text = this.mark("schema", value);
		const optional4 = () => (0,zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .literal */ .euz)(text).optional();
		const second = () => major === 3 ? (0,zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .literal */ .eu)(text).optional() : optional4().transform((input) => input).pipe(optional4());
		const real = this.sample === 1 ? second() : major === 3 ? (0,zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .literal */ .eu)(text) : (0,zod_v4__WEBPACK_IMPORTED_MODULE_15__/* .literal */ .euz)(text);
		this.add(real, value);
		return real;
	}
};
const BUILDERS = {
	3: builders_3_exports,
	4: builders_4_exports
};
const slots = (names, ...expected) => (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(names).map((name) => [name, expected]);
const SLOTS = new Map([
	...slots("array optional nullable nullish readonly promise set or and catchall rest nonoptional", "schema"),
	...slots("map intersection codec pipe", "schema", "schema"),
	...slots("record partialRecord looseRecord", "exact", "schema"),
	...slots("preprocess", "data", "schema"),
	...slots("union xor tuple", "schemas", "schema"),
	...slots("discriminatedUnion", "exact", "schemas"),
	...slots("object strictObject looseObject extend safeExtend", "shape"),
	...slots("string number boolean any unknown", "options"),
	...slots("enum", "members"),
	...slots("min max length gt gte lt lte multipleOf step minLength maxLength", "number"),
	...slots("regex", "pattern"),
	...slots("merge pick omit partial required extract exclude meta nativeEnum literal templateLiteral", "exact"),
	...slots("datetime time iso.datetime iso.time ip cidr", "exact")
]);
const WRAPPERS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("optional nullish nullable default describe array"));
const CALLBACKS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("refine superRefine custom preprocess transform overwrite"));
const DEFAULTS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("default prefault catch"));
const WALKS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("deepPartial isOptional isNullable templateLiteral"));
var Metadata = class {
	data;
	constructor(data) {
		this.data = data;
	}
};
var Replay = class {
	interpreter;
	sample;
	standIns;
	interruption;
	callbacks;
	built = new Map();
	standInUses = 0;
	dependencies = 0;
	constructor(interpreter, sample) {
		this.interpreter = interpreter;
		this.sample = sample;
		this.standIns = new StandIns(sample.standIns);
		this.callbacks = new Callbacks(interpreter, this.standIns);
	}
	majorOf({ major, isSettled }) {
		return isSettled ? major : this.sample.major;
	}
	build(recipe) {
		const { major } = this.sample;
		if (recipe.isChanged()) return this.standIn("schema", (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(recipe.node, "the code changes this schema in place"), recipe);
		if (recipe.kept?.has(major)) return recipe.kept.get(major);
		const known = this.built.get(recipe);
		if (known) {
			if (known.hasStandIns) this.standInUses++;
			if (known.isDependent) this.dependencies++;
			return known.real;
		}
		this.interpreter.step(10);
		const { standInUses, dependencies } = this;
		let real;
		try {
			real = this.run(recipe);
		} catch (error) {
			if (!(error instanceof NoStandIn)) throw error;
			real = this.standIn("schema", error.value, recipe);
		}
		if (isRealSchema(real) && !madeBy.has(real)) madeBy.set(real, recipe);
		const hasStandIns = this.standInUses > standInUses;
		const isDependent = hasStandIns || this.dependencies > dependencies;
		this.built.set(recipe, {
			real,
			hasStandIns,
			isDependent
		});
		if (!isDependent && recipe.wasReplayed) (recipe.kept ??= new Map()).set(major, real);
		recipe.wasReplayed = true;
		return real;
	}
	run(recipe) {
		const { name, receiver, args, node } = recipe;
		const major = this.majorOf(recipe.zod);
		const { standInUses } = this;
		const [method = name, namespace] = receiver ? [] : name.split(".").reverse();
		const self = receiver ? this.build(receiver) : namespace ? BUILDERS[major][namespace] : BUILDERS[major];
		const unknownSelf = this.standIns.behind(self);
		if (unknownSelf && !(args && WRAPPERS.has(name))) throw new NoStandIn(unknownSelf);
		if (!args) {
			if (name === "description" && isRealSchema(self) && self._zod) return metadataOf(self)?.description;
			return self?.[name];
		}
		const given = this.argumentsOf(recipe, args);
		this.rejectUnreliableCall(recipe, self, given);
		let real;
		try {
			real = major === 4 ? callZod4(self, method, given) : invoke(self, method, ...given);
		} catch (error) {
			if (error instanceof _library_js__WEBPACK_IMPORTED_MODULE_4__.ot) throw error;
			throw new NoStandIn((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, `Zod ${major} rejects this call (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_12__.r)(error)})`));
		}
		if (!isRealSchema(real) || real === self || madeBy.has(real)) return real;
		if (unknownSelf && name !== "array") this.standIns.add(real, unknownSelf);
		if (this.sample.release.adjustSchema(real, name, self)) this.dependencies++;
		if (major === 4 && name === "transform" && receiver) madeBy.set(real._def.out, recipe);
		if (major === 3 && name === "pipe") {
			this.dependencies++;
			this.callbacks.watch(real);
		}
		if (major === 3 && real._def.checks?.some(({ kind }) => kind === "emoji")) real._parse = (input) => invoke((0,zod_v3__WEBPACK_IMPORTED_MODULE_14__/* .string */ .Yj)(), "_parse", input);
		if (major === 3 && name === "default" && this.standInUses > standInUses) real._def.innerType = Object.assign(Object.create(self), { _parse: ({ data }) => ({
			status: "valid",
			value: data
		}) });
		const keys = [self, ...given].map((part) => keysOf.get(part)).filter((map) => map !== void 0);
		if (keys[0]) keysOf.set(real, keys.length === 1 ? keys[0] : new Map(keys.flatMap((map) => [...map])));
		return real;
	}
	argumentsOf(recipe, args) {
		const { name } = recipe;
		const expected = name === "record" && args.length === 1 ? ["schema"] : SLOTS.get(name);
		return args.map((value, i) => {
			if (i > 0 || !CALLBACKS.has(name)) return this.toReal(value, name === "check" ? "exact" : expected?.[i] ?? "data", recipe);
			if (this.majorOf(recipe.zod) === 4) return (input) => input;
			this.dependencies++;
			return this.guarded(this.callbacks.make(value, recipe));
		});
	}
	rejectUnreliableCall({ name, node, zod }, self, given) {
		if (name === "record" && given.length === 1 && this.majorOf(zod) === 4) {
			this.dependencies++;
			if (this.sample.release.recordNeedsKeys) throw new NoStandIn(conversionFailure(node, RECORD_WITHOUT_KEYS));
		}
		if ((WALKS.has(name) ? [self, ...given.flat()].filter(isRealSchema) : []).some((real) => isTooLarge(real, this.interpreter))) throw new NoStandIn((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, TOO_LARGE));
		if (name !== "pick" || !isRealSchema(self)) return;
		const names = Object.keys(shapeOf(self) ?? {});
		const rest = names.map((key) => this.standIns.marked(key)).find(Boolean);
		if (rest && Object.keys(given[0] ?? {}).some((key) => !names.includes(key))) throw new NoStandIn(rest.unknown);
	}
	toReal(given, slot, recipe) {
		const value = this.settle(given);
		const inner = recipeOf(value);
		if (inner) return this.schemaToReal(inner, slot, recipe);
		switch (value.kind) {
			case "scalar": return value.value instanceof RegExp ? withBoundedTest(value.value) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__._t)(value) ?? value.value;
			case "array": return this.arrayToReal(value, slot, recipe);
			case "object": return slot === "schema" ? this.standIn(slot, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(value.node), recipe) : this.objectToReal(value, slot, recipe);
			case "function":
				if (recipe.name === "lazy") return this.lazy(value, recipe);
				if (!DEFAULTS.has(recipe.name)) return errorMap;
				return this.toReal(resultOf(value, this.interpreter), "data", recipe);
			default: return this.standIn(recipe.name === "lazy" ? "exact" : slot, value.kind === "unknown" ? value : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(value.node, value), recipe);
		}
	}
	schemaToReal(inner, slot, outer) {
		if (this.majorOf(inner.zod) !== this.majorOf(outer.zod)) {
			const error = inner.zod.isSettled && outer.zod.isSettled ? MIXED_VERSIONS : void 0;
			const { node } = inner.calls.at(-1) ?? inner;
			return this.standIn(slot, {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it is from another version of Zod"),
				error
			}, outer);
		}
		const real = this.build(inner);
		const behind = slot === "exact" && this.standIns.behind(real);
		if (behind) throw new NoStandIn(behind);
		return real;
	}
	settle(given) {
		if (given.kind !== "choice") return given;
		this.dependencies++;
		const { conditions } = this.interpreter;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(given).every(({ kind }) => kind === "scalar" || kind === "unknown") ? conditions.narrow(given) : conditions.settle(given);
	}
	arrayToReal({ items, rest, reorderedBy }, slot, recipe) {
		const settled = items.map((item) => this.settle(item)).filter((item) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.ft)(item));
		const unsure = settled.find(_library_js__WEBPACK_IMPORTED_MODULE_4__.ht);
		const doubt = rest ?? reorderedBy ?? (unsure && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(unsure.node, unsure));
		if (doubt) return this.standIn(slot, doubt, recipe);
		const itemSlot = slot === "schemas" ? "schema" : slot === "exact" ? slot : "data";
		return settled.map((item) => this.toReal(item, itemSlot, recipe));
	}
	objectToReal(object, slot, recipe) {
		const isShape = slot === "shape";
		const doubt = object.rest ?? (object.escape?.to === "function" ? object.escape.by : void 0);
		if (doubt && !isShape) return this.standIn(slot === "data" && recipe.name !== "default" ? "exact" : slot, doubt, recipe);
		const real = {};
		const keys = new Map();
		const slotOf = (key) => {
			if (isShape) return "schema";
			if (recipe.name === "meta" || DEFAULTS.has(recipe.name)) return "data";
			return slot === "exact" ? slot : key === "pattern" ? key : "data";
		};
		for (const [key, member] of object.members) {
			const value = member.replacedBy ?? this.settle(member.value);
			if ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.ft)(value) || isShape && value.kind === "scalar") continue;
			const property = value.kind === "function" && value.role === "getter" ? { get: this.lazy(value, recipe) } : { value: key === "errorMap" && !isShape ? errorMap : this.toReal(value, slotOf(key), recipe) };
			Object.defineProperty(real, key, {
				...property,
				enumerable: true,
				configurable: true
			});
			keys.set(key, member.key);
			if (isShape && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.ht)(value)) Object.assign(real, this.standIn("shape", (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(value.node, value), recipe));
		}
		if (isShape) keysOf.set(real, keys);
		return doubt ? Object.assign(real, this.standIn("shape", doubt, recipe)) : real;
	}
	lazy(callee, recipe) {
		this.dependencies++;
		let real;
		return this.guarded(() => real ??= this.toReal(resultOf(callee, this.interpreter), "schema", recipe));
	}
	guarded(run) {
		return (...args) => {
			if (this.interruption) throw this.interruption;
			try {
				return run(...args);
			} catch (error) {
				if (error instanceof _library_js__WEBPACK_IMPORTED_MODULE_4__.ot) this.interruption = error;
				throw error;
			}
		};
	}
	standIn(slot, value, { zod }) {
		this.standInUses++;
		return this.standIns.make(slot, value, this.majorOf(zod));
	}
};
function callZod4(self, name, given) {
	if (name === "meta" && given.length === 0) return metadataOf(self);
	if (name === "meta" || name === "describe") {
		const data = name === "meta" ? given[0] : { description: given[0] };
		if (!isRealSchema(self)) return new Metadata(data);
		const real = invoke(self, "clone");
		ownMetadata.set(real, data);
		return real;
	}
	const settings = (0,zod_v4__WEBPACK_IMPORTED_MODULE_19__/* .config */ .$W)();
	const { jitless } = settings;
	settings.jitless = true;
	try {
		const metadata = given.filter((one) => one instanceof Metadata);
		const real = invoke(self, name, ...given.filter((one) => !(one instanceof Metadata)));
		for (const { data } of metadata) ownMetadata.set(real, {
			...ownMetadata.get(real),
			...data
		});
		return real;
	} finally {
		if (jitless === void 0) delete settings.jitless;
		else settings.jitless = jitless;
	}
}
function errorMap() {
	return { message: "" };
}
const results = new WeakMap();
function resultOf(callee, interpreter) {
	if (!results.has(callee)) results.set(callee, interpreter.call({
		...callee,
		role: void 0
	}, {
		node: callee.node,
		values: []
	}));
	return results.get(callee);
}
function withBoundedTest(pattern) {
	const test = (text) => !isSafeToRun(pattern, text) || new RegExp(pattern).test(text);
	return Object.assign(new RegExp(pattern), { test });
}
const BY_VERSION = (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_20__.n)("Zod");
const BY_COPY = "the library may convert it with its own copy of Zod, which loses the descriptions of the project's Zod";
function convertRecipe(recipe, conversion, interpreter) {
	const { zod } = recipe;
	const majors = !zod.isSettled && conversion.only ? [conversion.only] : mayBeEither(zod) ? [4, 3] : [zod.major];
	const inReleases = (major, version, options = conversion) => {
		const tried = [];
		const candidates = releasesIn(version);
		return shared(candidates.flatMap((number) => {
			if (tried.some((release) => release.agreesWith(number))) return [];
			const release = new Release(number, candidates);
			tried.push(release);
			return [convertAs(recipe, options, major, release, interpreter)];
		}), BY_VERSION);
	};
	const inMajor = (major) => {
		const { ownZod } = conversion;
		const { range } = zod.version;
		if (major === 3 || !ownZod || !range || semver_ranges_subset_js__WEBPACK_IMPORTED_MODULE_2__(range, ownZod)) return inReleases(major, zod.version);
		const both = new _version2_js__WEBPACK_IMPORTED_MODULE_21__.t(`${range} || ${ownZod}`);
		if (both.isAtLeast("4.1.13")) return inReleases(4, both);
		const withoutMetadata = {
			...conversion,
			zod4: {
				...conversion.zod4,
				metadata: new WeakMap()
			}
		};
		return shared([inReleases(4, both), inReleases(4, zod.version, withoutMetadata)], BY_COPY);
	};
	return shared(majors.map(inMajor), BY_VERSION);
}
function shared(results, reason) {
	return results.reduce((a, b) => (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.s)(a, b, (place) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(place, reason)));
}
function convertAs(recipe, conversion, major, release, interpreter) {
	const convert = (replay) => convertSample(recipe, conversion, replay, interpreter);
	const first = new Replay(interpreter, {
		standIns: 0,
		major,
		release
	});
	const schema = convert(first);
	const { replaced } = first.standIns;
	if (!replaced[0]) return schema;
	const reasonAt = (place) => ({
		...replaced.find(({ node }) => node.program === place.program && node.start >= place.start) ?? replaced[0],
		error: void 0
	});
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.s)(schema, convert(new Replay(interpreter, {
		standIns: 1,
		major,
		release
	})), reasonAt);
}
function convertSample(recipe, conversion, replay, interpreter) {
	const real = replay.build(recipe);
	if (!isRealSchema(real)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(recipe.node);
	try {
		if (isTooLarge(real, interpreter)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(recipe.node, TOO_LARGE);
		const json = real._zod ? convertZod4(real, conversion, recipe, replay) : convertZod3(real, conversion, recipe, replay, interpreter);
		if (replay.interruption) throw replay.interruption;
		return locate(json, real, recipe.node, replay.standIns);
	} catch (error) {
		if (error instanceof _library_js__WEBPACK_IMPORTED_MODULE_4__.ot) throw error;
		if (error instanceof NoStandIn) return error.value;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(recipe.node, `Zod cannot convert it (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_12__.r)(error)})`);
	}
}
function convertZod4(real, { zod4: options = {}, isCaught, lost }, root, { standIns, sample }) {
	const startOf = (schema) => {
		const made = madeBy.get(schema) ?? root;
		return schema._def.type === "transform" ? made : made.calls.at(-1) ?? made;
	};
	const markFailure = ({ zodSchema }) => {
		const { name, node, receiver } = startOf(zodSchema);
		const error = unrepresentable(`${receiver ? "" : "z"}.${name}()`, String(zodSchema._def.type), lost);
		return { const: standIns.mark("schema", conversionFailure(node, isCaught ? void 0 : error)) };
	};
	const notRecorded = (schema) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(startOf(schema).node, "tooldef does not know what this version of Zod generates here");
	const adjust = ({ zodSchema: schema, jsonSchema: json }) => {
		const mark = (kind) => standIns.mark(kind, notRecorded(schema));
		const converted = {
			json,
			schema,
			def: schema._def,
			isInput: options.io === "input",
			unknown: () => mark("text"),
			giveUp() {
				throw new NoStandIn(notRecorded(schema));
			}
		};
		if (!sample.release.adjustJson(converted)) json.const = mark("schema");
	};
	return (0,zod_v4__WEBPACK_IMPORTED_MODULE_22__/* .toJSONSchema */ .bl)(real, {
		metadata: { get: metadataOf },
		...options,
		unrepresentable: options.unrepresentable === "any" ? "any" : markFailure,
		override: adjust
	});
}
function convertZod3(real, { zod3, definitions }, { node }, replay, interpreter) {
	const { standIns } = replay;
	const options = {
		...zod3,
		...definitions && { definitions: shapeOf(replay.build(definitions)) }
	};
	const isOld = !(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("zod-to-json-schema", {
		interpreter,
		node
	}).isAtLeast(OLD_CONVERTER.until);
	let count = 0;
	const postProcess = (json, { checks }) => {
		if (++count > 5e4) throw new RangeError(TOO_LARGE);
		return isOld && checks?.some(({ kind }) => OLD_CONVERTER.checks.includes(kind)) ? { const: standIns.mark("schema", (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_20__.n)("zod-to-json-schema"))) } : json;
	};
	return (0,zod_to_json_schema__WEBPACK_IMPORTED_MODULE_1__/* .zodToJsonSchema */ .Ik)(real, {
		...options,
		postProcess
	});
}
const METHODS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(`and array base64 base64url brand catch catchall check cidr cuid cuid2 date datetime deepPartial default describe
  duration email emoji endsWith exactOptional exclude extend extract finite gt gte guid includes innerType int ip ipv4
  ipv6 jwt keyof length loose lowercase lt lte max merge meta min multipleOf nanoid negative nonempty nonnegative
  nonoptional nonpositive nullable nullish omit optional or overwrite partial passthrough pick pipe positive prefault
  readonly refine regex removeDefault required rest safe safeExtend size startsWith step strict strip superRefine time
  toLowerCase toUpperCase transform trim ulid unwrap uppercase url uuid uuidv4 uuidv6 uuidv7 cidrv4 cidrv6 e164 ksuid xid normalize mime removeCatch sourceType`));
const QUERY_METHODS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("isOptional isNullable shape getter defaultValue"));
const INTERNALS = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("_def _zod def"));
function schemaValue(recipe, node, interpreter) {
	const get = (key, place) => {
		const name = place.kind === "member" ? place.key : place;
		const isCalled = place.parent?.kind === "call" && place.parent.callee === place;
		if (isCalled && key === "meta" && place.parent?.kind === "call" && place.parent.args.length === 0) return queryMethod(recipe, key, place, interpreter);
		if (isCalled && METHODS.has(key)) return builder(recipe.zod, key, name, recipe, interpreter);
		if (isCalled && key === "toJSONSchema") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(place, key, (args) => toJsonSchema({
			...args,
			values: [value, ...args.values]
		}, 4, interpreter));
		if (isCalled) return queryMethod(recipe, key, place, interpreter);
		if (INTERNALS.has(key) && mayBeEither(recipe.zod)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(place, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_20__.n)("Zod"));
		return key in Object.prototype ? void 0 : valueOf(new Recipe(recipe.zod, name, key, recipe, void 0), place, interpreter);
	};
	const value = {
		kind: "native",
		node,
		name: "a Zod schema",
		data: recipe,
		get
	};
	return value;
}
function queryMethod(owner, key, place, interpreter) {
	const call = ({ node }) => QUERY_METHODS.has(key) || key === "meta" ? valueOf(new Recipe(owner.zod, node, key, owner, []), node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, `tooldef does not support Zod's ${key}()`);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(place, key, call, true);
}
function builder(zod, name, node, receiver, interpreter) {
	const call = ({ values, rest, node: place }) => {
		if (rest) return rest;
		const args = values.map((value) => value.kind === "object" ? {
			...value,
			members: new Map(value.members)
		} : value.kind === "array" ? {
			...value,
			items: [...value.items]
		} : value);
		return schemaValue(new Recipe(zod, !receiver && place.kind === "call" ? place.callee : node, name, receiver, args), place, interpreter);
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, `z.${name}`, call, true);
}
function replayOf({ zod }, interpreter, standIns = 0) {
	const candidates = releasesIn(zod.version);
	const release = new Release(candidates[0], candidates);
	return new Replay(interpreter, {
		standIns,
		major: zod.major,
		release
	});
}
function valueOf(recipe, node, interpreter) {
	return interpreter.conditions.explore(() => {
		const replay = replayOf(recipe, interpreter);
		const { standIns } = replay;
		const root = replay.build(recipe);
		if (replay.interruption) throw replay.interruption;
		const [doubt] = standIns.replaced;
		if (doubt && typeof root === "boolean" && replayOf(recipe, interpreter, 1).build(recipe) !== root) return doubt;
		const describe = (real, path, depth) => {
			const standIn = standIns.marked(real)?.unknown;
			if (standIn) return standIn;
			const made = isRealSchema(real) ? madeBy.get(real) : void 0;
			if (made?.args) return schemaValue(made, node, interpreter);
			if (isRealSchema(real)) return standIns.behind(real) ?? schemaValue(path, node, interpreter);
			if (typeof real === "number" && doubt) return doubt;
			if (typeof real === "function" && path.receiver && !METHODS.has(path.name)) return queryMethod(path.receiver, path.name, node, interpreter);
			if (typeof real === "function" || typeof real === "bigint" || depth > 3) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
			if (typeof real !== "object" || real === null || real instanceof RegExp) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, real);
			if (real instanceof Set || real instanceof Map) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
			const inner = (key) => describe(real[key], new Recipe(path.zod, path.node, key, path, void 0), depth + 1);
			if (path.name === "_zod") return {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, { def: inner("def") }),
				rest: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node)
			};
			const keys = Object.keys(real);
			const rest = [...keys, ...Array.isArray(real) ? real : []].map((key) => standIns.marked(key)).find(Boolean)?.unknown;
			if (Array.isArray(real)) return rest ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.dt)(node, keys.map(inner));
			const owner = path.receiver && replay.build(path.receiver);
			const places = keysOf.get(real) ?? (isRealSchema(owner) ? keysOf.get(owner) : void 0);
			const object = {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node),
				rest
			};
			for (const key of keys) if (!standIns.marked(key)) object.members.set(key, {
				key: places?.get(key) ?? node,
				value: inner(key)
			});
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.g)(object, node, interpreter);
		};
		const value = recipe.args && standIns.behind(root) || describe(root, recipe, 0);
		if (value.kind === "object") recipe.receiver?.calls[0]?.expose(value);
		return value;
	});
}
function isZodSchema(value) {
	return value !== void 0 && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(value).some((one) => recipeOf(one) !== void 0);
}
function zodOfShape(value) {
	return (value.kind === "object" ? [...value.members.values()] : []).flatMap((member) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(member.value).flatMap((one) => recipeOf(one)?.zod ?? []))[0];
}
function isZodShape(value) {
	return value !== void 0 && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(value).some((one) => zodOfShape(one) !== void 0);
}
function convertZod(value, conversion, interpreter, shapeZod) {
	return interpreter.conditions.fork(value, (one) => {
		const zod = one.kind === "object" && shapeZod && (zodOfShape(one) ?? shapeZod);
		const recipe = zod ? new Recipe(zod, one.node, "object", void 0, [one]) : recipeOf(one);
		if (recipe) return interpreter.conditions.explore(() => convertRecipe(recipe, conversion, interpreter));
		return one.kind === "unknown" ? one : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(one.node, "it is not a Zod schema");
	});
}
function zodIn(value) {
	return recipeOf(value)?.zod ?? zodOfShape(value);
}
function majorOf(value) {
	const zod = zodIn(value);
	return zod?.isSettled ? zod.major : void 0;
}
function lastCallOf(value) {
	return recipeOf(value)?.calls.find(({ name }) => name !== "describe" && name !== "meta")?.node ?? value.node;
}
function isZodObject(value, interpreter) {
	const recipe = recipeOf(value);
	const shape = recipe && valueOf(new Recipe(recipe.zod, recipe.node, "shape", recipe, void 0), value.node, interpreter);
	const kinds = shape ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(shape).map(({ kind }) => kind) : [];
	return kinds.length > 0 && kinds.every((kind) => kind === "object") ? true : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(shape) && recipe ? false : void 0;
}
function toJsonSchema({ values: [schema, given], node }, only, interpreter) {
	const members = given?.kind === "object" ? [...given.members] : [];
	const hasFunction = members.some(([, { value }]) => value.kind === "function");
	const shared = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "definitions");
	const zod = shared && zodOfShape(shared);
	const definitions = zod && new Recipe(zod, shared.node, "object", void 0, [shared]);
	const others = definitions && given?.kind === "object" ? {
		...given,
		members: new Map(members.filter(([key]) => key !== "definitions"))
	} : given;
	const json = !others || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(others) ? {} : hasFunction ? void 0 : (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.c)(others, interpreter);
	if (!schema) return void 0;
	if (json === void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(node, given);
	const options = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.i)(json) ? (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.u)(json) : { name: json };
	const { conditions, frames } = interpreter;
	const isCaught = [node, frames.at(-1)?.call?.args.node].some((call) => call && (0,_query2_js__WEBPACK_IMPORTED_MODULE_7__.n)(call, "try")?.handler.length);
	const isPicked = conditions.current !== frames.at(-1)?.entry;
	return conditions.fork(schema, (one) => {
		if (recipeOf(one) && (majorOf(one) ?? only) !== only) return conversionFailure(node, isCaught || isPicked ? void 0 : only === 3 ? ZOD_4_TO_OLD_CONVERTER : ZOD_3_TO_NEW_CONVERTER);
		return convertZod(one, {
			zod3: options,
			zod4: options,
			definitions,
			only,
			isCaught
		}, interpreter);
	});
}
function optionsThatAddKeywords(keywordsFor) {
	const get = (schema) => {
		const added = keywordsFor(schema);
		return added ? {
			...metadataOf(schema),
			...added
		} : metadataOf(schema);
	};
	return { metadata: { get } };
}
function isInside(path, outer) {
	return outer !== void 0 && outer.length < path.length && (0,_path_js__WEBPACK_IMPORTED_MODULE_23__.i)(path, outer);
}
function optionsThatInline(replace) {
	const override = (definition, { currentPath }, seen, isForced) => {
		const first = isForced ? void 0 : seen?.path;
		return replace?.(definition, currentPath, first) ?? (isInside(currentPath, first) ? {} : zod_to_json_schema__WEBPACK_IMPORTED_MODULE_1__/* .ignoreOverride */ .TE);
	};
	return {
		$refStrategy: "none",
		override
	};
}
const SCHEMA_OBJECT_KEYS = [
	"~standard",
	"jsonSchema",
	"_def"
];
function jsonSchemaOf$1(given, fromZod, { interpreter }) {
	return interpreter.conditions.fork(given, (one) => {
		if (isZodSchema(one)) return fromZod(one);
		if (one.kind === "native" && one.asData) return one.asData();
		return one.kind === "object" && !one.class && !SCHEMA_OBJECT_KEYS.some((key) => one.members.has(key)) || one.kind === "unknown" ? one : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(one.node, "tooldef does not support this kind of schema");
	});
}
function noParameters(node) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)({
		type: "object",
		properties: {},
		additionalProperties: false
	}, node);
}
function toolEntry(node, name, options, inputSchema, others = {}) {
	const description = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(options.members.get("description"), (text) => text.kind === "function" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(text.node, "it is generated for each request") : text);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
		name,
		description,
		inputSchema,
		...others
	});
}
function unconverted(node, message, help) {
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "its library cannot convert it"),
		error: {
			message,
			help
		}
	};
}
function lostZod4(schema, library, since) {
	const zod = recipeOf(schema)?.zod;
	if (zod?.major !== 4 || !zod.isSettled) return void 0;
	return unconverted(schema.node, `${library} reads Zod 4 only since version ${since}, so it sends an empty schema.`, `Update it, or import from "zod/v3".`);
}
function assumedZodMajorOf(schema) {
	return recipeOf(schema)?.zod.major;
}
function zodOf(context, module = "zod") {
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("zod", context);
	const isMini = module.endsWith("mini");
	if (module !== "zod") return {
		major: module === "zod/v3" ? 3 : 4,
		isSettled: true,
		version,
		isMini
	};
	const isZod4 = version.isAtLeast("4.0.0");
	const isSettled = isZod4 !== void 0 && version.range !== void 0;
	return {
		major: isZod4 === false ? 3 : 4,
		isSettled,
		version,
		isMini
	};
}
const MINI_METHODS = {
	...Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("extend safeExtend merge pick omit partial required catchall keyof catch prefault").map((name) => [name, name])),
	_default: "default"
};
const MINI_ALIASES = {
	minimum: "gte",
	maximum: "lte"
};
function builderNamed(name, context) {
	const { interpreter, node, origin } = context;
	const zod = zodOf(context, origin.module);
	const real = BUILDERS[zod.major][name];
	const method = zod.isMini ? (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(MINI_METHODS, name) : void 0;
	if (method) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, `z.${name}`, ({ values: [schema, ...values], node: call, rest }) => {
		const receiver = recipeOf(schema);
		const written = call.kind === "call" ? call.callee : call;
		return receiver && builder(zod, method, written, receiver, interpreter).call?.({
			node: call,
			values,
			rest
		});
	});
	const alias = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(MINI_ALIASES, name);
	if (alias) return builder(zod, alias, node, void 0, interpreter);
	if (typeof real !== "object" || real === null) return real ? builder(zod, name, node, void 0, interpreter) : void 0;
	const get = (key, place) => Object.hasOwn(real, key) ? builder(zod, `${name}.${key}`, place, void 0, interpreter) : void 0;
	return {
		kind: "native",
		node,
		name: `z.${name}`,
		get
	};
}
function classNamed(name, { interpreter, node }) {
	const hasInstance = (value) => {
		const recipe = recipeOf(value);
		if (!recipe) return value.kind === "unknown" ? void 0 : false;
		if (name === "ZodType" || name === "ZodSchema") return true;
		if (mayBeEither(recipe.zod)) return void 0;
		const replay = replayOf(recipe, interpreter);
		const real = interpreter.conditions.withoutExploring(() => replay.build(recipe));
		if (!isRealSchema(real) || replay.standIns.behind(real)) return void 0;
		return real._zod ? real._zod.traits.has(name) : real._def.typeName === name;
	};
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(node, `z.${name}`, () => void 0),
		hasInstance
	};
}
const CLASSES = "Type Schema Any Array Boolean Default Effects Enum Literal Nullable Number Object Optional Pipe Record String Union Lazy Tuple Intersection DiscriminatedUnion NativeEnum Date Unknown Null Catch Readonly Pipeline Branded";
const zod = {
	id: "zod",
	modules: ["zod"],
	exports: {
		...Object.fromEntries(Object.keys({
			...BUILDERS[3],
			...BUILDERS[4],
			...MINI_METHODS,
			...MINI_ALIASES
		}).map((name) => [name, (context) => builderNamed(name, context)])),
		...Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)(CLASSES).map((name) => [`Zod${name}`, (context) => classNamed(`Zod${name}`, context)])),
		toJSONSchema: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, { interpreter }) => toJsonSchema(args, 4, interpreter))
	},
	snippetNames: { z: {
		module: "zod",
		names: []
	} }
};
const zodToJsonSchema = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, { interpreter }) => toJsonSchema(args, 3, interpreter));
const zodToJsonSchemaPackage = {
	id: "zod-to-json-schema",
	modules: ["zod-to-json-schema"],
	exports: {
		zodToJsonSchema,
		default: zodToJsonSchema
	},
	snippetNames: { zodToJsonSchema: {
		module: "zod-to-json-schema",
		names: ["zodToJsonSchema"]
	} }
};
const SDK_1 = "@modelcontextprotocol/sdk";
const SDK_2 = "@modelcontextprotocol/server";
const NO_TOOL_IS_LISTED = "the server lists none of its tools";
const PASS_SHAPE = "Pass its members without z.object(), or its .shape";
const ERRORS = {
	noZod: {
		message: "The MCP SDK does not accept JSON Schema here, so it throws an error or loses the tool's parameters.",
		help: "Write the schema in Zod."
	},
	noShape: {
		message: "tool() does not accept a complete Zod schema, so the MCP SDK throws an error or loses the tool's parameters.",
		help: `${PASS_SHAPE}.`
	},
	noShapeBefore22: {
		message: `Before 1.22, the MCP SDK does not accept a complete Zod schema, so it throws an error and ${NO_TOOL_IS_LISTED}.`,
		help: `${PASS_SHAPE}, or update ${SDK_1}.`
	},
	zod4: {
		message: "Before 1.23, the MCP SDK does not support Zod 4, and lists the tool without its parameters.",
		help: `Update ${SDK_1}, or import z from "zod/v3".`
	},
	zod3: {
		message: `MCP SDK 2 throws an error for a Zod 3 schema, so ${NO_TOOL_IS_LISTED}.`,
		help: "Use Zod 4.2 or later, and import z from \"zod\"."
	},
	oldZod4: {
		message: `MCP SDK 2 throws an error for a plain object of schemas from Zod before 4.2, so ${NO_TOOL_IS_LISTED}.`,
		help: "Use Zod 4.2 or later."
	},
	noObject: {
		message: "The MCP SDK converts only a plain z.object(), and lists this tool without its parameters.",
		help: "Use one z.object() with all the parameters, and check the rest in the handler."
	}
};
function listedSchema(given, use, context) {
	if (given.kind === "native" && given.asData) return use.sdk === "@modelcontextprotocol/server" ? withObjectType(given.asData(), use, context) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(given.node);
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(given)) return withoutSchema(given, use, context);
	if (isJsonSchema(given)) return refused(given, ERRORS.noZod, use);
	if (use.needsShape && isZodSchema(given)) return refused(given, ERRORS.noShape, use);
	return use.sdk === "@modelcontextprotocol/server" ? inSdk2(given, use, context) : inSdk1(given, use, context);
}
function compatibleSchema(given, io, context) {
	return convertZod(given, {
		zod3: {
			strictUnions: true,
			pipeStrategy: io
		},
		zod4: {
			io,
			target: "draft-7"
		},
		lost: NO_TOOL_IS_LISTED
	}, context.interpreter, zodOf(context, "zod/v4"));
}
function inSdk1(given, use, context) {
	const { interpreter } = context;
	const { io } = use;
	const isSchema = isZodSchema(given);
	const onlyZod3 = (zod3, takesSchemas = false) => {
		if (majorOf(given) === 4) return refused(given, ERRORS.zod4, use);
		if (isSchema && !takesSchemas) return refused(given, ERRORS.noShapeBefore22, use);
		return convertZod(given, {
			zod3,
			only: 3
		}, interpreter, zodOf(context, "zod/v3"));
	};
	const eitherZod = () => {
		const isObject = !isSchema || isZodObject(given, interpreter);
		if (isObject) return compatibleSchema(given, io, context);
		if (isObject === void 0 || use.isAssumed) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.St)(given.node, given);
		if (io === "output") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(given.node);
		const node = lastCallOf(given);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
			type: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "object"),
			properties: {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node),
				loss: ERRORS.noObject
			}
		});
	};
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.l)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(SDK_1, context), {
		"1.23.0": eitherZod,
		"1.22.0": () => onlyZod3({
			strictUnions: true,
			pipeStrategy: io
		}, true),
		"1.20.2": () => onlyZod3({
			strictUnions: true,
			pipeStrategy: io
		}),
		"1.6.0": () => onlyZod3({ strictUnions: true }),
		"0.0.0": () => onlyZod3({})
	}, SDK_1, interpreter);
}
function inSdk2(given, use, context) {
	if (majorOf(given) === 3) return refused(given, ERRORS.zod3, use);
	if (isZodShape(given) && zodIn(given)?.version.isAtLeast("4.2.0") === false) return refused(given, ERRORS.oldZod4, use);
	return withObjectType(convertZod(given, {
		zod4: {
			io: use.io,
			target: "draft-2020-12"
		},
		only: 4,
		ownZod: "^4.2.0",
		lost: NO_TOOL_IS_LISTED
	}, context.interpreter, zodOf(context, "zod/v4")), use, context);
}
function withObjectType(schema, { io }, { interpreter }) {
	return interpreter.conditions.fork(schema, (one) => {
		if (one.kind !== "object" || one.members.has("type")) return one;
		const branches = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(one, "oneOf") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(one, "anyOf") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(one, "allOf");
		const type = io === "input" || one.members.has("properties") || branches?.kind === "array" && branches.items.every((item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(item, "type")) === "object") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(one.node, "object") : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(one.node, "the MCP SDK may add it");
		return {
			...one,
			members: new Map([...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(one.node, { type }).members, ...one.members])
		};
	});
}
function withoutSchema({ node }, { sdk, io }, context) {
	if (io === "output") return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node);
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.c)(sdk === "@modelcontextprotocol/server" || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("@modelcontextprotocol/sdk", context).isAtLeast("1.13.3"), (hasProperties) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)({
		type: "object",
		...hasProperties && { properties: {} }
	}, node), SDK_1, context.interpreter);
}
function isJsonSchema(given) {
	return ((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "type")) === "object" || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "properties")?.kind === "object") && !isZodShape(given) && !(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "~standard");
}
function refused(given, error, { isAssumed }) {
	return conversionFailure(lastCallOf(given), isAssumed ? void 0 : error);
}
const FIELDS$4 = [
	"title",
	"description",
	"inputSchema",
	"outputSchema",
	"annotations",
	"icons",
	"execution",
	"_meta"
];
const SINCE$1 = {
	annotations: "1.11.0",
	outputSchema: "1.11.4",
	title: "1.13.0",
	_meta: "1.18.0"
};
function mcpServer(sdk, group, context) {
	const server = {
		sdk,
		context,
		group,
		registered: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.k)(group.node, context.interpreter)
	};
	const registerBy = (method) => ({ values: [name, config], node }) => register(server, method, node, name, (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(config, FIELDS$4, context), config);
	const registerOther = ({ values, node }) => {
		for (const value of values) context.tools.excluded.add(value);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
	};
	const tasks = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(group.node, "tasks", { registerToolTask: registerBy("registerToolTask") });
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(group.node, "McpServer", {
		registerTool: registerBy("registerTool"),
		registerPrompt: registerOther,
		prompt: registerOther,
		registerResource: registerOther,
		resource: registerOther,
		tool: (args) => registerByPosition(server, args),
		server: lowLevelServer(server),
		experimental: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(group.node, "experimental", { tasks }),
		_registeredTools: server.registered
	}, group);
}
function lowLevelServer(server) {
	const { context, group, sdk } = server;
	const { interpreter, tools } = context;
	let registered;
	let current = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(group.node, "tools/list", ({ node }) => {
		registered ??= {
			...group,
			tools: [...group.tools]
		};
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, { tools: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.T)(registered, node, context) });
	});
	const setRequestHandler = ({ values: [request, handler], node }) => {
		if (!isListRequest(request) || !handler) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
		current = handler;
		tools.handlers.add(handler.node);
		tools.defer(() => {
			const rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it depends on the request");
			const result = interpreter.call(handler, {
				node,
				values: [],
				rest
			});
			(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.S)(interpreter.get(result, "tools", node), group, sdk, context);
		});
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	};
	const _requestHandlers = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(group.node, "handlers", {
		get: ({ values: [request] }) => isListRequest(request) ? current : void 0,
		set: setRequestHandler
	});
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(group.node, "Server", {
		setRequestHandler,
		_requestHandlers
	}, group);
}
function isListRequest(request) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(request) === "tools/list" || request?.kind === "unknown" && request.origin?.names.includes("ListToolsRequestSchema") === true;
}
function registerByPosition(server, { values: [name, ...others], node, rest }) {
	const given = others.slice(0, -1);
	const [first, second] = given;
	const description = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(first) !== void 0 || first?.node.kind === "template" || first?.kind === "unknown" && (given.length > 2 || second !== void 0 && !isAnnotations(second)) ? given.shift() : void 0;
	const inputSchema = given[0] && !isAnnotations(given[0]) ? given.shift() : void 0;
	const unsure = rest ?? (inputSchema?.kind === "unknown" ? inputSchema : void 0);
	return register(server, "tool", node, name, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
		description: description ?? unsure,
		inputSchema: inputSchema ?? rest,
		annotations: given[0] ?? unsure
	}), void 0);
}
function isAnnotations(value) {
	const members = value.kind === "object" ? [...value.members] : [];
	return members.length > 0 && !isZodShape(value) && members.every(([key, member]) => member.value.kind === "scalar" || key.endsWith("Hint"));
}
function register(server, method, node, name, config, given) {
	const { sdk, context, group } = server;
	const { interpreter, tools } = context;
	const assigned = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.k)(node, interpreter);
	const entry = (known) => {
		for (const [key, { key: place }] of assigned.members) forgetField(config, key, place);
		const field = (key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.P)(config, key, node, interpreter, () => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node));
		const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(sdk, context);
		const isListed = (key) => sdk === "@modelcontextprotocol/server" || !SINCE$1[key] || version.isAtLeast(SINCE$1[key]) !== false;
		const fields = Object.fromEntries(FIELDS$4.filter(isListed).map((key) => [key, config.members.get(key)]));
		const converted = (io) => ({
			key: fields[`${io}Schema`]?.key ?? node,
			value: interpreter.conditions.fork(field(`${io}Schema`), (one) => listedSchema(one, {
				sdk,
				io,
				needsShape: method === "tool",
				isAssumed: group.isAssumed === true
			}, context))
		});
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
			name: known,
			...fields,
			inputSchema: converted("input"),
			outputSchema: fields.outputSchema && converted("output"),
			icons: sdk === "@modelcontextprotocol/server" ? fields.icons : void 0,
			execution: executionOf(node, server, method === "registerToolTask" ? config : void 0)
		});
	};
	const handle = {
		...registeredTool(tools.define({
			library: sdk,
			node,
			name: name ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node),
			entry,
			given: [given]
		}, group), config, server),
		attributes: assigned
	};
	if (name && server.registered) (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.V)(server.registered, name, handle, node, interpreter);
	return handle;
}
function registeredTool(tool, config, { context, group }) {
	const { conditions } = context.interpreter;
	const remove = ({ node }) => {
		const when = conditions.since(tool.branch);
		if (when.length === 0) group.tools = group.tools.filter((other) => other !== tool);
		else tool.branch = conditions.under(tool.branch, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.it)(when), () => conditions.current);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	};
	const update = (args) => {
		const { members } = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(args.values[0], [
			...FIELDS$4,
			"paramsSchema",
			"name"
		], context);
		for (const [key, member] of members) forgetField(config, key === "paramsSchema" ? "inputSchema" : key, member.key);
		const name = members.get("name")?.value;
		if (name && tool.name) tool.name = conditions.written(tool.branch, name, tool.name);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(args.node, void 0);
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(tool.node, "RegisteredTool", {
		update,
		remove
	});
}
function forgetField(config, key, place) {
	config.members.set(key, {
		key: place,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(place, "the tool is updated here")
	});
}
function executionOf(node, { sdk, context }, ofTask) {
	if (sdk === "@modelcontextprotocol/server") return void 0;
	if (ofTask) {
		const given = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(ofTask.members.get("execution")?.value, ["taskSupport"], context);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, { taskSupport: given.members.get("taskSupport") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "required") });
	}
	const hasTasks = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(sdk, context).isAtLeast("1.24.0");
	if (hasTasks === false) return void 0;
	return {
		key: node,
		value: hasTasks ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)({ taskSupport: "forbidden" }, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_20__.n)(sdk)),
		addedBy: "The MCP SDK"
	};
}
function serverGroup({ node }, { tools }) {
	return tools.group({
		node,
		isServer: true
	});
}
const plainSchema = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [schema], node }) => schema && {
	kind: "native",
	node,
	name: "a JSON Schema",
	asData: () => schema
});
function library(sdk) {
	return {
		id: sdk,
		modules: [sdk],
		exports: {
			McpServer: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => mcpServer(sdk, serverGroup(args, context), context)),
			Server: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => lowLevelServer({
				sdk,
				context,
				group: serverGroup(args, context)
			})),
			fromJsonSchema: plainSchema,
			normalizeObjectSchema: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [schema], node }, { interpreter }) => {
				const isObject = isZodShape(schema) || schema && isZodObject(schema, interpreter);
				return isObject ? schema : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(schema) || isObject === false ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0) : void 0;
			}),
			toJsonSchemaCompat: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [schema, options] }, context) => {
				const io = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "pipeStrategy")) === "output" ? "output" : "input";
				const isUsual = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(options) || options?.kind === "object" && !options.rest && !options.members.has("target");
				return schema && isUsual ? compatibleSchema(schema, io, context) : void 0;
			})
		},
		receiver: {
			methods: [
				"registerTool",
				"tool",
				"registerToolTask",
				"setRequestHandler"
			],
			assume(context) {
				const { interpreter, node, tools } = context;
				const server = mcpServer(sdk, tools.group({
					node,
					isServer: true,
					isAssumed: true
				}), context);
				const inner = (path) => path.reduce((owner, key) => interpreter.get(owner, key, node), server);
				return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "McpServer", {
					registerTool: (args) => args.values[0]?.kind === "object" ? void 0 : interpreter.call(inner(["registerTool"]), args),
					tool: inner(["tool"]),
					registerToolTask: inner([
						"experimental",
						"tasks",
						"registerToolTask"
					]),
					setRequestHandler: inner(["server", "setRequestHandler"])
				});
			}
		},
		snippetNames: {
			McpServer: {
				module: sdk,
				names: ["McpServer"]
			},
			ListToolsRequestSchema: {
				module: sdk,
				names: ["ListToolsRequestSchema"]
			}
		}
	};
}
const mcpSdk1 = library(SDK_1);
const mcpSdk2 = library(SDK_2);
const mcpApps = {
	id: "@modelcontextprotocol/ext-apps",
	modules: ["@modelcontextprotocol/ext-apps"],
	exports: { registerAppTool: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [server, name, config, ...others], node }, context) => {
		if (!server || !name) return void 0;
		const { interpreter, tools } = context;
		const completed = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(config, FIELDS$4, context);
		completed.members.set("_meta", {
			key: node,
			value: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "registerAppTool() extends it")
		});
		if (config) tools.excluded.add(config);
		const method = interpreter.get(server, "registerTool", node);
		return interpreter.call(method, {
			node,
			values: [
				name,
				completed,
				...others
			],
			self: server
		});
	}) }
};
function aiSdkFramework(context) {
	return (0,_effect_js__WEBPACK_IMPORTED_MODULE_25__.r)((name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(name, context));
}
function aiSdkRoute(model, context) {
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.r)(model, (name) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_26__.t)(name, {
		framework: aiSdkFramework(context),
		isGuess: true
	}));
}
function providerObject(adapter, { target }, address, context) {
	const isOpenAi = target === "openai-responses";
	const generation = (0,_effect_js__WEBPACK_IMPORTED_MODULE_25__.i)(adapter, (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(name, context));
	const usual = isOpenAi && generation < (adapter === "@ai-sdk/azure" ? 3 : 2) ? "openai-chat" : target;
	const model = (api) => ({ values: [name, settings], node }) => {
		const strict = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(settings, "structuredOutputs");
		const provider = {
			target: api,
			framework: aiSdkFramework(context),
			adapter,
			model: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(name),
			strict
		};
		return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.n)(node, (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.i)(provider, address), context);
	};
	const methods = {
		languageModel: model(usual),
		chatModel: model(usual),
		chat: model(isOpenAi ? "openai-chat" : target),
		responses: model(target)
	};
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(context.node, adapter, methods),
		call: model(usual)
	};
}
const aiSdkProviders = Object.entries({
	"@ai-sdk/openai": {
		instance: "openai",
		factories: ["createOpenAI"],
		target: "openai-responses"
	},
	"@ai-sdk/azure": {
		instance: "azure",
		factories: ["createAzure"],
		target: "openai-responses"
	},
	"@ai-sdk/openai-compatible": {
		factories: ["createOpenAICompatible"],
		target: "openai-chat"
	},
	"@ai-sdk/anthropic": {
		instance: "anthropic",
		factories: ["createAnthropic"],
		target: "anthropic"
	},
	"@ai-sdk/google": {
		instance: "google",
		factories: ["createGoogle", "createGoogleGenerativeAI"],
		target: "gemini-declarations"
	},
	"@ai-sdk/amazon-bedrock": {
		instance: "bedrock",
		factories: ["createAmazonBedrock"],
		target: "bedrock"
	},
	"@ai-sdk/deepseek": {
		instance: "deepseek",
		factories: ["createDeepSeek"],
		target: "deepseek"
	},
	"@ai-sdk/groq": {
		instance: "groq",
		factories: ["createGroq"],
		target: "groq"
	},
	"@ai-sdk/moonshotai": {
		instance: "moonshotai",
		factories: ["createMoonshotAI"],
		target: "moonshot"
	},
	"@ai-sdk/xai": {
		instance: "xai",
		factories: ["createXai"],
		target: "xai"
	}
}).map(([id, adapter]) => {
	const factory = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [settings] }, context) => providerObject(id, adapter, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(settings, ["baseURL"], context), "baseURL"), context));
	const exports = Object.fromEntries(adapter.factories.map((name) => [name, factory]));
	if (adapter.instance) exports[adapter.instance] = (context) => providerObject(id, adapter, void 0, context);
	return {
		id,
		modules: [id],
		exports
	};
});
function gateway(context) {
	const model = ({ values: [name], node }) => (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.n)(node, aiSdkRoute(name, context), context);
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(context.node, "gateway", { languageModel: model }),
		call: model
	};
}
const MODEL_EXPORTS = {
	gateway,
	createGateway: (context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.gt)(context.node, "createGateway", () => gateway(context)),
	wrapLanguageModel: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [options], node }, context) => {
		const route = aiSdkRoute((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "model"), context);
		return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.n)(node, route.providers ? (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.o)(route, { isGuess: true }) : _models_js__WEBPACK_IMPORTED_MODULE_9__.t, context);
	}),
	customProvider: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [options], node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "customProvider", { languageModel: ({ values: [name], node: call }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "languageModels"), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(name) ?? "") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(call, "the model is chosen when the program runs") }))
};
const FIELDS$3 = [
	"description",
	"inputSchema",
	"parameters",
	"strict"
];
function schemaOf$4(given, context) {
	const { interpreter } = context;
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("ai", context);
	const keepsRecords = version.allows(">=5.0.246 <6.0.0 || >=6.0.265 <7.0.0 || >=7.0.77");
	const close = (node) => {
		const extra = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "additionalProperties");
		if ((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.v)(node).includes("object") && !(keepsRecords && extra && extra.kind !== "scalar")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", false, "The AI SDK");
	};
	const fromZod = (schema) => {
		if (version.isAtLeast("5.0.0") === false) return lostZod4(schema, "The AI SDK", "5") ?? convertZod(schema, {
			zod3: optionsThatInline(),
			only: 3
		}, interpreter);
		return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.c)(version.isAtLeast("5.0.111"), (isInput) => {
			const zod4 = {
				target: "draft-7",
				io: isInput ? "input" : "output",
				reused: "inline"
			};
			const json = convertZod(schema, {
				zod3: optionsThatInline(),
				zod4
			}, interpreter);
			return isInput && assumedZodMajorOf(schema) === 4 ? (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(json, close, interpreter) : json;
		}, "ai", interpreter);
	};
	return jsonSchemaOf$1(given, fromZod, context);
}
const byDescription = new WeakMap();
function defineAiSdkTool(given, node, context, version = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("ai", context)) {
	if (given.kind !== "object") return void 0;
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, FIELDS$3, context);
	const { description, inputSchema, parameters } = Object.fromEntries(options.members);
	const isNewer = version.range === void 0 ? void 0 : version.isAtLeast("5.0.0");
	const schema = isNewer === false ? parameters ?? inputSchema : inputSchema ?? parameters;
	if (!schema && !description) return void 0;
	const strict = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "strict");
	const texts = description ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(description.value) : [];
	const parts = [
		...texts,
		...schema ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(schema.value) : [],
		strict
	];
	const original = texts[0] && byDescription.get(texts[0]);
	if (schema && original?.parts.every((part, i) => part === parts[i])) {
		context.tools.excluded.add(given);
		return original.tool;
	}
	if (texts[0]) byDescription.set(texts[0], {
		tool: given,
		parts
	});
	const [read, ignored] = isNewer ? ["inputSchema", "parameters"] : ["parameters", "inputSchema"];
	const convert = (value) => schema && isNewer !== void 0 && !options.members.has(read) && value.kind !== "unknown" ? unconverted(schema.key, `This version of the AI SDK ignores "${ignored}", so the model gets no parameters.`, `Rename it to "${read}".`) : schemaOf$4(value, context);
	context.tools.define({
		library: "ai",
		node,
		name: void 0,
		entry: (name) => toolEntry(node, name, options, (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(schema, convert) ?? noParameters(node)),
		given: [given],
		value: given,
		route: { framework: aiSdkFramework(context) },
		strict
	});
	return given;
}
const tool$3 = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => given && defineAiSdkTool(given, node, context));
function defineOutput$1(schema, isArray, route, context, value) {
	const node = schema.key;
	const convert = () => schemaOf$4(schema.value, context);
	context.tools.defineResponseFormat({
		library: "ai",
		node,
		schema: isArray ? () => context.interpreter.conditions.fork(convert(), asElements) : convert,
		strict: void 0,
		route: {
			...route,
			framework: aiSdkFramework(context)
		},
		value
	});
}
function asElements(element) {
	if (element.kind !== "object") return element;
	const { node } = element;
	const [isOwn, all] = [(key) => !["$schema", "definitions"].includes(key), [...element.members]];
	const items = {
		...element,
		members: new Map(all.filter(([key]) => isOwn(key)))
	};
	const root = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
		...Object.fromEntries(all.filter(([key]) => !isOwn(key))),
		properties: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, { elements: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
			type: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)("array", node),
			items
		}) })
	});
	for (const [key, data] of Object.entries({
		type: "object",
		required: ["elements"],
		additionalProperties: false
	})) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(root, key, data);
	return root;
}
function output(context) {
	const maker = (key) => ({ values: [options], node }) => {
		const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "Output", {});
		const schema = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(options, [key], context).members.get(key);
		if (schema) defineOutput$1(schema, key === "element", {}, context, value);
		return value;
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(context.node, "Output", {
		object: maker("schema"),
		array: maker("element")
	});
}
const REQUEST_FIELDS = [
	"model",
	"tools",
	"output",
	"experimental_output",
	"schema",
	"providerOptions",
	"prepareStep",
	"prepareCall"
];
const request = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, REQUEST_FIELDS, context);
	const option = (key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, key);
	const named = aiSdkRoute(option("model"), context);
	const route = option("prepareStep") ?? option("prepareCall") ? {
		...named,
		hasUnknownProvider: true
	} : named;
	const strictRoute = withStrictOption(route, option("providerOptions"));
	const hasStrictOption = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("ai", context).isAtLeast("6.0.0") === false;
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.b)(option("tools"), {
		node,
		isServer: false,
		route: hasStrictOption ? strictRoute : route
	}, context, (item) => defineAiSdkTool(item, item.node, context));
	context.tools.send(option("output") ?? option("experimental_output"), strictRoute);
	const schema = options.members.get("schema");
	if (schema && given?.kind === "object" && given.members.has("schema")) defineOutput$1(schema, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(option("output")) === "array", strictRoute, context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it is the answer of a model");
});
function withStrictOption(route, options) {
	if (!options) return route;
	const openai = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "openai");
	const setting = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(openai, "strictJsonSchema") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(openai, "strictSchemas");
	const isOpen = (value) => value !== void 0 && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.lt)(value).some((one, i) => i > 0 || one.kind === "unknown" || one.kind === "object" && one.rest);
	if ([openai, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "google")].some((each) => (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(each, "structuredOutputs") === false) || [
		options,
		openai,
		setting
	].some(isOpen)) return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.o)(route, { isGuess: true });
	const strict = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(openai, "strictJsonSchema") ?? (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(openai, "strictSchemas");
	const providers = route.providers?.map((one) => one.target.startsWith("openai") ? {
		...one,
		strict: strict ?? one.strict
	} : one);
	return {
		...route,
		providers
	};
}
const REQUESTS = [
	"generateText",
	"streamText",
	"generateObject",
	"streamObject",
	"ToolLoopAgent",
	"Experimental_Agent"
];
const aiSdk = {
	id: "ai",
	modules: [
		"ai",
		"@ai-sdk/provider-utils",
		"@ai-sdk/gateway"
	],
	exports: {
		...MODEL_EXPORTS,
		...Object.fromEntries(REQUESTS.map((name) => [name, request])),
		tool: tool$3,
		dynamicTool: tool$3,
		Output: output,
		jsonSchema: plainSchema,
		zodSchema: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [schema, options], node }, context) => {
			const asData = () => schema && !options ? schemaOf$4(schema, context) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
			return {
				kind: "native",
				node,
				name: "a schema",
				asData
			};
		})
	},
	snippetNames: Object.fromEntries([
		...REQUESTS,
		"dynamicTool",
		"jsonSchema",
		"zodSchema"
	].map((name) => [name, {
		module: "ai",
		names: [name]
	}]))
};
const ID$3 = "@anthropic-ai/sdk";
const client$1 = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [options], node }, context) => {
	const address = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(options, ["baseURL"], context), "baseURL");
	const send = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.x)((0,_models_js__WEBPACK_IMPORTED_MODULE_9__.i)({ target: _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.o.id }, address), context);
	const messages = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "messages", {
		create: send,
		parse: send,
		stream: send,
		toolRunner: send
	});
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "Anthropic", {
		messages,
		beta: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "beta", { messages })
	});
});
function schemaOf$3(given, context) {
	const fromZod = (schema) => assumedZodMajorOf(schema) === 3 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(schema.node, "Anthropic's helpers need Zod 4") : convertZod(schema, { zod4: { reused: "ref" } }, context.interpreter);
	return jsonSchemaOf$1(given, fromZod, context);
}
const tool$2 = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, [
		"name",
		"description",
		"inputSchema",
		"strict"
	], context);
	const { description, inputSchema, strict } = Object.fromEntries(options.members);
	const entry = (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
		type: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "custom"),
		name,
		description,
		input_schema: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(inputSchema, (schema) => schemaOf$3(schema, context)),
		strict
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a tool", {});
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
	context.tools.define({
		library: ID$3,
		node,
		name,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.o,
		entry,
		given: [given],
		value
	});
	return value;
});
const KEPT = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("$defs enum const type anyOf allOf description title properties required format items");
function makeStrict(node) {
	if (node.members.has("$ref")) return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.u)(node, [
		"$ref",
		"$defs",
		"description"
	]);
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.f)(node, "oneOf", "anyOf");
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.u)(node, KEPT);
	if ([
		"enum",
		"const",
		"anyOf",
		"allOf"
	].some((keyword) => node.members.has(keyword))) node.members.delete("type");
	if (!_anthropic_js__WEBPACK_IMPORTED_MODULE_28__.r.includes((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "format")) ?? "")) node.members.delete("format");
	if (!(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.v)(node).includes("object")) return;
	if (!node.members.has("properties")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "properties", {});
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", false);
}
const outputFormat = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given, options], node }, context) => {
	if (!given) return void 0;
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a response format", {});
	const schema = () => (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "transform") === false ? given : (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(schemaOf$3(given, context), makeStrict, context.interpreter);
	context.tools.defineResponseFormat({
		library: ID$3,
		node,
		schema,
		strict: true,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.o,
		value
	});
	return value;
});
const anthropic = {
	id: ID$3,
	modules: [ID$3],
	exports: {
		default: client$1,
		Anthropic: client$1,
		betaTool: tool$2,
		betaZodTool: tool$2,
		zodOutputFormat: outputFormat,
		betaZodOutputFormat: outputFormat,
		jsonSchemaOutputFormat: outputFormat,
		betaJSONSchemaOutputFormat: outputFormat
	},
	snippetNames: { betaZodTool: {
		module: ID$3,
		names: ["betaZodTool"]
	} }
};
const ID$2 = "@anthropic-ai/claude-agent-sdk";
const tool$1 = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [name, description, shape, , extras], node }, context) => {
	const conversion = {
		zod3: {
			strictUnions: true,
			pipeStrategy: "input"
		},
		zod4: {
			io: "input",
			target: "draft-7"
		}
	};
	const { annotations } = Object.fromEntries((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(extras, ["annotations"], context).members);
	const execution = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(ID$2, context).isAtLeast("0.3.358") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)({ taskSupport: "forbidden" }, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_20__.n)(ID$2));
	const entry = (known) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
		name: known,
		description,
		inputSchema: shape && convertZod(shape, conversion, context.interpreter, zodOf(context, "zod/v4")),
		annotations,
		execution
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a tool", {
		name,
		description
	});
	context.tools.define({
		library: ID$2,
		node,
		name: name ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node),
		entry,
		given: [shape],
		value,
		route: { providers: [{ target: "claude-code" }] }
	});
	return value;
});
const claudeAgentSdk = {
	id: ID$2,
	modules: [ID$2, "@anthropic-ai/claude-code"],
	exports: {
		tool: tool$1,
		createSdkMcpServer: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [options], node }, context) => {
			(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.b)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(options, ["tools"], context), "tools"), {
				node,
				isServer: false
			}, context);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "an MCP server", {});
		})
	}
};
const dedentPackage = {
	id: "dedent",
	modules: ["dedent"],
	exports: { default: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, { interpreter }) => {
		const raw = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(args.keywords, "raw");
		const joined = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.w)(args.node, raw ? templateParts(args, interpreter, raw) : args.values, interpreter);
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(joined);
		if (text === void 0) return joined;
		return !/\\(?!`)/.test(text) && (raw !== void 0 || !text.includes("\\")) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.j)(args.node, [(0,dedent__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text.replaceAll("\\`", "`"))], interpreter) : void 0;
	}) }
};
const ID$1 = "fastmcp";
const FIELDS$2 = [
	"name",
	"description",
	"parameters",
	"outputSchema",
	"annotations",
	"_meta"
];
const SINCE = {
	annotations: "1.23.1",
	_meta: "3.32.0",
	outputSchema: "3.34.0"
};
function jsonSchemaOf(given, isOutput, context) {
	const { interpreter } = context;
	const convert = (zod4, ownZod) => convertZod(given, {
		zod4,
		ownZod,
		lost: NO_TOOL_IS_LISTED
	}, interpreter);
	const asOutput = () => convert({ target: "draft-7" }, "^4.1.13");
	const preferringInput = () => {
		if (given.kind === "native" && given.asData) return given.asData();
		const zod = zodIn(given);
		const convertsItself = zod?.major === 4 && !zod.isMini && zod.version.isAtLeast("4.2.0");
		const make = (isInput) => isInput ? convert({
			target: "draft-7",
			io: "input"
		}) : asOutput();
		return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.c)(convertsItself, make, "Zod", interpreter);
	};
	const closed = () => close(preferringInput(), context);
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.l)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(ID$1, context), {
		"4.20.11": isOutput ? preferringInput : closed,
		"4.3.2": closed,
		"3.34.0": preferringInput,
		"3.25.3": asOutput,
		"3.20.2": () => convert({ target: "draft-7" }, "^3.25.76"),
		"0.0.0": () => convert({}, "^3.25.0")
	}, ID$1, interpreter);
}
function close(schema, context) {
	const { conditions } = context.interpreter;
	return conditions.fork(schema, (one) => {
		if (one.kind !== "object") return one;
		context.interpreter.step();
		const copy = {
			...one,
			members: new Map(one.members)
		};
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(copy, "additionalProperties", false, ID$1);
		const properties = one.members.get("properties");
		if (properties?.value.kind !== "object") return copy;
		const members = new Map(properties.value.members);
		for (const [name, member] of members) {
			const value = conditions.fork(member.value, (inner) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(inner, "type")) === "object" ? close(inner, context) : inner);
			members.set(name, {
				...member,
				value
			});
		}
		copy.members.set("properties", {
			...properties,
			value: {
				...properties.value,
				members
			}
		});
		return copy;
	});
}
function withoutParameters(node, context) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(ID$1, context).isAtLeast("1.27.4") ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)({
		type: "object",
		properties: {},
		additionalProperties: false
	}, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_20__.n)(ID$1));
}
function server(group, context) {
	const { interpreter, tools } = context;
	const add = (given, node) => {
		const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, FIELDS$2, context);
		const isListed = (key) => !SINCE[key] || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(ID$1, context).isAtLeast(SINCE[key]) !== false;
		const { description, parameters, outputSchema, annotations, _meta } = Object.fromEntries([...options.members].filter(([key]) => isListed(key)));
		const converted = (schema, isOutput) => interpreter.conditions.fork(schema, (one) => {
			if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(one)) return jsonSchemaOf(one, isOutput, context);
			return isOutput ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node) : withoutParameters(node, context);
		});
		const entry = (name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
			name,
			description,
			inputSchema: {
				key: parameters?.key ?? node,
				value: converted(parameters?.value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.st)(node), false)
			},
			outputSchema: outputSchema && {
				...outputSchema,
				value: converted(outputSchema.value, true)
			},
			annotations,
			_meta
		});
		tools.define({
			library: ID$1,
			node,
			name: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node),
			entry,
			given: [given]
		}, group);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(group.node, "FastMCP", {
		addTool: ({ values: [tool], node }) => add(tool, node),
		addTools({ values: [list], node }) {
			tools.forEachItem(list, group, (tool) => add(tool, node));
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0);
		}
	});
}
const fastmcp = {
	id: ID$1,
	modules: [ID$1],
	exports: {
		FastMCP: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => server(serverGroup(args, context), context)),
		jsonSchemaAdapter: plainSchema
	},
	receiver: {
		methods: ["addTool", "addTools"],
		assume: (context) => server(context.tools.group({
			node: context.node,
			isServer: true,
			isAssumed: true
		}), context)
	}
};
const [RECURSION, REFUSAL] = ["x-recursion", "x-refusal"];
const REFUSED_TYPES = {
	ZodEffects: "a refinement or a transform",
	ZodPipeline: ".pipe()",
	ZodCatch: ".catch()",
	ZodDate: "z.date()",
	ZodBigInt: "z.bigint()",
	ZodMap: "z.map()",
	ZodSet: "z.set()"
};
function refusalOf({ typeName = "", checks = [] }) {
	const change = checks.find(({ kind }) => [
		"trim",
		"toLowerCase",
		"toUpperCase"
	].includes(kind));
	return change ? `.${change.kind}()` : (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(REFUSED_TYPES, typeName);
}
function helperSchema(schema, version, { interpreter }, replace) {
	const only = version.isAtLeast("6.7.0") === false ? 3 : void 0;
	const isZod3 = (only ?? assumedZodMajorOf(schema)) === 3;
	const note = (definition, path, first) => {
		const refusal = version.isAtLeast("7.6.0") ? refusalOf(definition) : void 0;
		if (refusal) return { [REFUSAL]: refusal };
		return isInside(path, first) ? { [RECURSION]: true } : replace?.(definition, path, first);
	};
	const json = convertZod(schema, {
		zod3: optionsThatInline(note),
		zod4: { target: "draft-7" },
		...only && { only }
	}, interpreter);
	const makeStrict = (node, throws) => {
		if (node.members.has(RECURSION)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node.node, "it contains itself");
		const refusal = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, REFUSAL));
		if (refusal) return unconverted(node.node, `OpenAI's helper throws an error for ${refusal} in a Zod 3 schema.`, "Use a plain JSON type, and check or convert the value after it is parsed.");
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.f)(node, "oneOf", "anyOf");
		const usual = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "default");
		if (!isZod3 && usual && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(usual)) node.members.delete("default");
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.m)(node, (property) => !throws || (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.s)(property) || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(property, "default") !== void 0);
		if (!isZod3 && node.members.has("properties") && !node.members.has("required")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "required", []);
		return node;
	};
	const make = (throws) => (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(json, (node) => makeStrict(node, throws), interpreter);
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.c)(version.isAtLeast("5.0.0"), make, "openai", interpreter);
}
function hasOpaqueStep(schema, { interpreter }) {
	const found = [];
	const note = (definition) => void (refusalOf(definition) && found.push(definition.typeName ?? ""));
	convertZod(schema, { zod3: optionsThatInline(note) }, interpreter);
	return found.length > 0 && !found.some((name) => /Date|BigInt|Map|Set/.test(name));
}
const FIELDS$1 = [
	"name",
	"description",
	"schema"
];
function schemaOf$2(given, context, zod4Options = {}) {
	const { interpreter } = context;
	const close = (node) => {
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.m)(node, (property) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(property, "default") !== void 0);
		if (node.members.has("properties")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", false, "LangChain");
	};
	const fromZod = (schema) => {
		const json = convertZod(schema, { zod4: {
			io: "input",
			...zod4Options
		} }, interpreter);
		return assumedZodMajorOf(schema) === 4 ? (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(json, close, interpreter) : json;
	};
	return jsonSchemaOf$1(given, fromZod, context);
}
function parametersOf$1(given, node, context) {
	const schema = given && schemaOf$2(given, context);
	if (schema && (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.v)(schema).join() !== "string") return schema;
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.B)({
		type: "object",
		properties: { input: { type: "string" } },
		additionalProperties: false,
		$schema: "http://json-schema.org/draft-07/schema#"
	}, node);
}
function define(options, value, node, given, context) {
	const schema = options.members.get("schema");
	const entry = (name) => {
		const inputSchema = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(schema, (one) => parametersOf$1(one, node, context));
		const parameters = inputSchema?.value ?? parametersOf$1(void 0, node, context);
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(name);
		const description = options.members.get("description") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(parameters, "description") ?? (text === void 0 ? name : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, `${text} tool`));
		return toolEntry(node, name, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, { description }), inputSchema ?? parameters);
	};
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
	context.tools.define({
		library: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n.id,
		node,
		name,
		entry,
		given: [given],
		value,
		route: { framework: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n }
	});
	return value;
}
function toolFrom(given, { node, self }, context) {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, FIELDS$1, context);
	const fields = Object.fromEntries([...options.members].map(([key, { value }]) => [key, value]));
	const isBase = self?.kind === "object" && self.class !== void 0;
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a tool", fields);
	define(options, isBase ? self : value, node, given, context);
	return value;
}
function toolClass(hasSchema) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ self, node }, context) => {
		if (self?.kind === "object") context.tools.defer(() => void defineObject(self, context));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "StructuredTool", { schema: hasSchema ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, void 0) }, TOOL_BASE);
	});
}
const TOOL_BASE = Symbol("the base of a tool");
function defineObject(object, context) {
	if (context.tools.byValue.has(object)) return object;
	return (object.class ? object.base?.kind === "native" && object.base.data === TOOL_BASE : object.members.has("schema")) ? define((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(object, FIELDS$1, context), object, object.class?.node ?? object.node, object, context) : void 0;
}
function bindTools(list, route, node, context) {
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.b)(list, {
		node,
		isServer: false,
		route
	}, context, (object) => object.kind === "object" ? defineObject(object, context) : void 0);
}
function methodsOf(route, context) {
	const bind = (list, options, node) => {
		const strict = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "strict");
		bindTools(list, strict === void 0 ? route : (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.o)(route, { strict }), node, context);
		return model(node, route, context);
	};
	const configure = ({ values: [options], node }) => bind((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "tools"), options, node);
	return {
		bindTools: ({ values: [list, options], node }) => bind(list, options, node),
		bind: configure,
		withConfig: configure,
		withStructuredOutput({ values: [schema, options], node }) {
			if (schema) defineOutput(schema, options, route, node.kind === "call" ? node.callee : node, context);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it is a runnable");
		}
	};
}
function model(node, route, context) {
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.n)(node, route, context, methodsOf(route, context));
}
function withReferences(given, context) {
	const mark = optionsThatAddKeywords(({ _def, _zod }) => _def.type === "default" && _zod?.parent ? { "x-reference": true } : void 0);
	const definitions = {};
	const refer = (node) => {
		if (!node.members.delete("x-reference")) return;
		const name = `__schema${Object.keys(definitions).length}`;
		const inner = [...node.members].filter(([key]) => key !== "default" && key !== "description");
		definitions[name] = {
			...node,
			members: new Map(inner)
		};
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.u)(node, ["default", "description"]);
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "$ref", `#/$defs/${name}`);
	};
	const { interpreter } = context;
	return interpreter.conditions.fork(schemaOf$2(given, context, mark), (root) => (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.y)((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(root, refer, interpreter), "$defs", definitions));
}
function defineOutput(given, options, route, node, context) {
	const method = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "method"));
	if (method === "jsonMode" || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "parameters") || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "input_schema")) return;
	const isAtLeast = (release) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("@langchain/openai", context).isAtLeast(release) === true;
	const isNative = ({ target, model: name = "" }) => target.startsWith("openai") && (method ? method === "jsonSchema" : isAtLeast("0.4.0") && !/^gpt-(3|4-|4$)/.test(name));
	const isKnown = !options || options.kind === "object" && !options.rest && (method ?? !options.members.has("method"));
	const providers = route.providers?.map((provider) => ({
		...provider,
		strict: isNative(provider) && isZodSchema(given) || (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "strict"),
		isGuess: provider.isGuess ?? !isKnown
	}));
	const convert = () => {
		if (!providers?.some(isNative)) return schemaOf$2(given, context);
		const isRecent = isAtLeast("1.8.5");
		if (assumedZodMajorOf(given) !== 3) return isRecent ? withReferences(given, context) : schemaOf$2(given, context);
		return helperSchema(given, new _version2_js__WEBPACK_IMPORTED_MODULE_21__.t(isRecent ? ">=7.47.0" : isAtLeast("0.5.14") ? ">=5.0.0" : "4"), context);
	};
	context.tools.defineResponseFormat({
		library: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n.id,
		node,
		schema: convert,
		strict: void 0,
		route: {
			...route,
			framework: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n,
			providers
		}
	});
}
function chatModel(target) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [first, second], node }, context) => {
		const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(first) === void 0 ? first : second, [
			"model",
			"modelName",
			"configuration",
			"useResponsesApi",
			"anthropicApiUrl",
			"supportsStrictToolCalling"
		], context);
		const option = (key) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, key);
		const isOpenAi = target === "openai-chat";
		const provider = {
			target: isOpenAi && (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "useResponsesApi") ? "openai-responses" : target,
			framework: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n,
			adapter: context.origin.module,
			model: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(first) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(option("model") ?? option("modelName")),
			strict: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "supportsStrictToolCalling")
		};
		const address = isOpenAi ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(option("configuration"), ["baseURL"], context), "baseURL") : target === "anthropic" ? option("anthropicApiUrl") : void 0;
		return model(node, (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.i)(provider, address), context);
	});
}
function routeOf(given) {
	return (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.r)(given, (name) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_26__.t)(name, { framework: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n }, "openai-chat"));
}
const agent$2 = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, [
		"model",
		"llm",
		"tools",
		"responseFormat",
		"middleware"
	], context);
	const named = routeOf((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "model") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "llm"));
	const route = options.members.has("middleware") ? {
		...named,
		hasUnknownProvider: true
	} : named;
	bindTools((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "tools"), route, node, context);
	const format = options.members.get("responseFormat");
	if (format && isZodSchema(format.value)) defineOutput(format.value, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, { method: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "functionCalling") }), (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.o)(route, { isGuess: true }), format.key, context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it is an agent");
});
const AGENTS$1 = [
	"createAgent",
	"createReactAgent",
	"createDeepAgent",
	"createToolCallingAgent",
	"createOpenAIToolsAgent"
];
const MODELS = {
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
	id: _effect_js__WEBPACK_IMPORTED_MODULE_25__.n.id,
	modules: [
		"langchain",
		"@langchain",
		"deepagents"
	],
	exports: {
		...Object.fromEntries(AGENTS$1.map((name) => [name, agent$2])),
		...Object.fromEntries(Object.entries(MODELS).map(([name, target]) => [name, chatModel(target)])),
		tool: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => toolFrom(args.values[1], args, context)),
		DynamicStructuredTool: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => toolFrom(args.values[0], args, context)),
		DynamicTool: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => toolFrom(args.values[0], args, context)),
		toolStrategy: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [schema] }) => schema),
		providerStrategy: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [schema] }) => schema),
		StructuredTool: toolClass(true),
		Tool: toolClass(false),
		initChatModel: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [name, options], node }, context) => {
			return model(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.pt)(options) || (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(options, ["modelProvider", "configuration"], context).members.size === 0 ? routeOf(name) : _models_js__WEBPACK_IMPORTED_MODULE_9__.t, context);
		})
	},
	receiver: {
		methods: ["bindTools", "withStructuredOutput"],
		assume: (context) => model(context.node, _models_js__WEBPACK_IMPORTED_MODULE_9__.t, context)
	}
};
const ID = "@mastra/core";
const FIELDS = [
	"id",
	"description",
	"inputSchema",
	"outputSchema",
	"strict",
	"mcp"
];
function frameworkOf(context) {
	return (0,_effect_js__WEBPACK_IMPORTED_MODULE_25__.t)((name) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(name, context));
}
const served = new WeakSet();
function schemaOf$1(given, context, target = "draft-7") {
	const { interpreter } = context;
	const asText = {
		type: "string",
		format: "date-time",
		"x-date": false
	};
	const dates = optionsThatAddKeywords(({ _def }) => _def.type === "date" ? asText : void 0);
	const conversion = {
		zod3: optionsThatInline(),
		zod4: {
			target,
			io: "input",
			unrepresentable: "any",
			...dates
		}
	};
	const close = (node) => {
		if (node.members.has("properties") && !node.members.has("additionalProperties")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", false, "Mastra");
		const extra = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "additionalProperties");
		if (extra?.kind === "object" && extra.members.size === 0 && !extra.rest) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", true);
	};
	return jsonSchemaOf$1(given, (schema) => (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(convertZod(schema, conversion, interpreter), close, interpreter), context);
}
function servedSchemaOf(given, context) {
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("@mastra/mcp", context);
	const isNewer = version.isAtLeast("2.0.0") === false ? false : version.isAtLeast("2.11.0") || void 0;
	const make = (is2020) => schemaOf$1(given, context, is2020 ? "draft-2020-12" : "draft-7");
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.c)(isNewer, make, "@mastra/mcp", context.interpreter);
}
const createTool = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, FIELDS, context);
	const { id, inputSchema, outputSchema, mcp } = Object.fromEntries(options.members);
	const entry = (name) => toolEntry(node, name, options, (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(inputSchema, (schema) => (served.has(value) ? servedSchemaOf : schemaOf$1)(schema, context)) ?? noParameters(node), {
		annotations: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(mcp?.value, ["annotations"], context).members.get("annotations"),
		outputSchema: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(served.has(value) ? outputSchema : void 0, (schema) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(schema.node, "Mastra converts it for an MCP server"))
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a tool", Object.fromEntries([...options.members].map(([key, member]) => [key, member.value])));
	const route = { framework: frameworkOf(context) };
	const name = id?.value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
	context.tools.define({
		library: ID,
		node,
		name,
		entry,
		given: [given],
		value,
		route,
		strict: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "strict")
	});
	return value;
});
function resolved(setting, node, { interpreter }) {
	const rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it depends on the request");
	return setting && interpreter.conditions.fork(setting, (one) => one.kind === "function" ? interpreter.call(one, {
		node,
		values: [],
		rest
	}) : one);
}
function addTools(options, isServer, route, context) {
	const { node } = options;
	const given = resolved((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "tools"), node, context);
	const group = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.b)(given, {
		node,
		isServer,
		route
	}, context, (item) => defineAiSdkTool(item, item.node, context, new _version2_js__WEBPACK_IMPORTED_MODULE_21__.t(void 0)));
	if (isServer) {
		for (const { value } of group?.tools ?? []) if (value) served.add(value);
	}
}
const agent$1 = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, ["model", "tools"], context);
	const framework = frameworkOf(context);
	const named = (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.r)(resolved((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "model"), node, context), (name) => (0,_addresses_js__WEBPACK_IMPORTED_MODULE_26__.t)(name, { isGuess: true }));
	const route = (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.o)(named, { framework });
	context.tools.providers.push(...route.providers ?? []);
	addTools(options, false, route, context);
	return agentObject(node, {
		...route,
		framework
	}, context);
});
function agentObject(node, route, context) {
	const generate = ({ values: [, settings], node: call }) => {
		const output = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(settings, "structuredOutput");
		const schema = output?.kind === "object" ? output.members.get("schema") : void 0;
		if (schema && isZodSchema(schema.value)) {
			const convert = () => schemaOf$1(schema.value, context);
			context.tools.defineResponseFormat({
				library: ID,
				node: schema.key,
				schema: convert,
				strict: void 0,
				route
			});
		}
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(call, "it is the answer of a model");
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "Agent", {
		generate,
		stream: generate
	});
}
function instance(agents, context) {
	const getAgent = ({ values: [key], node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(agents, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(key) ?? "") ?? agentObject(node, {
		..._models_js__WEBPACK_IMPORTED_MODULE_9__.t,
		framework: frameworkOf(context)
	}, context);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(context.node, "Mastra", {
		getAgent,
		getAgentById: getAgent
	});
}
const mastra = {
	id: ID,
	modules: [ID, "@mastra/mcp"],
	exports: {
		createTool,
		Tool: createTool,
		Agent: agent$1,
		Mastra: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given] }, context) => instance((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(given, "agents"), context)),
		MCPServer: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
			addTools((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, ["tools"], context), true, { isServed: true }, context);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "MCPServer", {});
		})
	},
	receiver: {
		methods: ["getAgent", "getAgentById"],
		assume: (context) => instance(void 0, context)
	},
	snippetNames: { createTool: {
		module: ID,
		names: ["createTool"]
	} }
};
const createMcpHandler = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => {
	const { node, values } = args;
	const { interpreter, origin } = context;
	const server = mcpServer((origin.module.startsWith("mcp-handler") && (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("mcp-handler", context).isAtLeast("2.0.0") ? mcpSdk2 : mcpSdk1).id, serverGroup(args, context), context);
	if (values[0]) interpreter.call(values[0], {
		node,
		values: [server]
	});
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node, "it handles requests");
});
const mcpHandler = {
	id: "mcp-handler",
	modules: ["mcp-handler", "@vercel/mcp-adapter"],
	exports: {
		createMcpHandler,
		default: createMcpHandler
	}
};
const AGENTS = "@openai/agents";
function repairsSchemas(context) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(AGENTS, context).isAtLeast("0.2.0") !== false;
}
const REFUSED_BY_HELPER = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("allOf contentEncoding contentMediaType not propertyNames uniqueItems additionalItems");
const KEPT_BY_FALLBACK = (0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.u)("$schema type description properties required additionalProperties items anyOf enum const");
function isRefused(node) {
	const extra = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "additionalProperties");
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.d)(node).length > 0 || REFUSED_BY_HELPER.some((keyword) => node.members.has(keyword)) || extra !== void 0 && (extra.kind === "object" || extra.kind === "scalar" && extra.value === true) || (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "items")?.kind === "array";
}
function agentsSchema(schema, tool, context) {
	const { interpreter } = context;
	const isRecent = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)(AGENTS, context).isAtLeast("0.20.0") === true;
	const isRecentZod3 = isRecent && assumedZodMajorOf(schema) === 3;
	const shared = new Map();
	const refer = ({ description }, path, first) => {
		if (!first || !description || path.at(-2) !== "properties" || first.some((step) => /^\d+$/.test(step))) return void 0;
		const name = [tool, ...first.slice(1)].join("_");
		shared.set(name, first.slice(1));
		return {
			$ref: `#/definitions/${name}`,
			description
		};
	};
	const refers = isRecentZod3 && tool !== void 0;
	const made = helperSchema(schema, new _version2_js__WEBPACK_IMPORTED_MODULE_21__.t(isRecent ? ">=7.6.0" : ">=5.0.0"), context, refers ? refer : void 0);
	const throws = made.kind === "unknown" ? made.error !== void 0 : (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__._)(made, isRefused, interpreter);
	if (repairsSchemas(context) && (throws || isRecentZod3 && hasOpaqueStep(schema, context))) return {
		schema: fallback(schema, tool !== void 0, context),
		isFallback: true
	};
	const define = (root) => {
		const definitions = [...shared].map(([name, path]) => [name, path.reduce(_library_js__WEBPACK_IMPORTED_MODULE_4__.wt, root)]);
		return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.y)(root, "definitions", Object.fromEntries(definitions));
	};
	return {
		schema: interpreter.conditions.fork(made, define),
		isFallback: false
	};
}
function fallback(schema, isStrict, { interpreter }) {
	const hasDefault = new Set();
	const simplify = (node) => {
		if (["allOf", "$ref"].some((keyword) => node.members.has(keyword))) return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node.node, "the Agents SDK uses its own conversion for it");
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.f)(node, "oneOf", "anyOf");
		const isTuple = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(node, "items")?.kind === "array";
		const types = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.v)(node).map((type) => ({ type: type === "integer" ? "number" : type }));
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.m)(node, (property) => hasDefault.has(property));
		if (node.members.has("default")) hasDefault.add(node);
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.u)(node, isTuple ? [
			...KEPT_BY_FALLBACK,
			"minItems",
			"maxItems"
		] : KEPT_BY_FALLBACK);
		if (types.length > 1 && node.members.delete("type")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "anyOf", types);
		else if (types[0]?.type === "number") (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "type", "number");
		if (node.members.has("properties")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", false);
		if (isStrict) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.p)(node);
		return node;
	};
	const conversion = {
		zod3: {
			...optionsThatInline(),
			pipeStrategy: "input"
		},
		zod4: {
			target: "draft-7",
			io: "input"
		}
	};
	return (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(convertZod(schema, conversion, interpreter), simplify, interpreter);
}
function parametersOf(given, name, isStrict, context) {
	const close = (node) => {
		(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.p)(node);
		if (node.members.has("properties")) (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.g)(node, "additionalProperties", false);
	};
	const fromZod = (schema) => agentsSchema(schema, (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(name) ?? "", context).schema;
	const schema = jsonSchemaOf$1(given, fromZod, context);
	return isStrict && repairsSchemas(context) && !isZodSchema(given) ? (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.h)(schema, close, context.interpreter) : schema;
}
const tool = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [given], node }, context) => {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, [
		"name",
		"description",
		"parameters",
		"strict",
		"execute"
	], context);
	const { description, parameters, strict, execute } = Object.fromEntries(options.members);
	const handler = execute?.value.kind === "function" ? execute.value.node.name : void 0;
	const written = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "name") ?? (handler ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(handler, handler.name) : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node));
	const name = context.interpreter.conditions.fork(written, (one) => {
		const [text, sent] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(one), (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.bt)(one)?.replace(/[^a-zA-Z0-9]/g, "_")];
		return text === sent ? one : (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(one.node, sent);
	});
	const isStrict = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.w)(options, "strict") !== false;
	const convert = (schema) => !isStrict && isZodSchema(schema) ? unconverted(strict?.key ?? node, "The Agents SDK throws an error for a Zod schema in a tool that is not strict.", "Remove \"strict: false\", or pass a JSON Schema.") : parametersOf(schema, name, isStrict, context);
	const entry = (known) => (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, {
		type: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "function"),
		name: known,
		description,
		parameters: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(parameters, convert),
		strict: strict ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, true)
	});
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a tool", {
		name,
		description: description?.value
	});
	context.tools.define({
		library: AGENTS,
		node,
		name,
		format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.t,
		entry,
		given: [given],
		value
	});
	return value;
});
function agent({ values: [given], node }, context) {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, [
		"model",
		"tools",
		"outputType"
	], context);
	const [model, usual] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "model"), (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.r)(context.tools)];
	const named = model ? (0,_models_js__WEBPACK_IMPORTED_MODULE_9__.r)(model, () => usual) : usual;
	const route = context.origin.names.at(-1) === "RealtimeAgent" ? _models_js__WEBPACK_IMPORTED_MODULE_9__.t : named;
	(0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.b)((0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "tools"), {
		node,
		isServer: false,
		route
	}, context);
	const output = options.members.get("outputType");
	if (output && isZodSchema(output.value)) {
		const made = context.interpreter.limited("entry", () => agentsSchema(output.value, void 0, context));
		const [schema, strict] = [() => made?.schema ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node), !made?.isFallback];
		context.tools.defineResponseFormat({
			library: AGENTS,
			node: output.key,
			schema,
			strict,
			format: _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.t,
			route
		});
	}
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "Agent", {});
}
function agentClass(context) {
	const create = (args) => agent(args, context);
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(context.node, "Agent", { create }),
		call: create
	};
}
const openaiAgents = {
	id: AGENTS,
	modules: [
		AGENTS,
		`${AGENTS}-core`,
		`${AGENTS}-openai`,
		`${AGENTS}-realtime`
	],
	exports: {
		tool,
		Agent: agentClass,
		RealtimeAgent: agentClass,
		OpenAIResponsesModel: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.i)("openai-responses"),
		OpenAIChatCompletionsModel: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.i)("openai-chat"),
		setDefaultOpenAIClient: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.n),
		setDefaultModelProvider: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.n),
		setOpenAIAPI: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.n),
		Runner: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => {
			const { members } = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(args.values[0], ["model", "modelProvider"], context);
			return !members.has("modelProvider") && members.get("model")?.value.kind !== "unknown" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(args.node) : (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.n)(args, context);
		})
	}
};
const client = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)(({ values: [options], node }, context) => {
	const address = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)((0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(options, ["baseURL"], context), "baseURL");
	const api = ({ id }) => {
		const send = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.x)((0,_models_js__WEBPACK_IMPORTED_MODULE_9__.i)({ target: id }, address), context);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, id, {
			create: send,
			parse: send,
			stream: send,
			runTools: send
		});
	};
	const chat = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "chat", { completions: api(_openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.n) });
	const members = {
		chat,
		responses: api(_openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.t),
		beta: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "beta", { chat })
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "OpenAI", members, new _openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.t(address));
});
function schemaOf(schema, context) {
	const version = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.i)("openai", context);
	const fromZod = (one) => (version.isAtLeast("6.7.0") === false ? lostZod4(one, "OpenAI's SDK", "6.7") : void 0) ?? helperSchema(one, version, context);
	return jsonSchemaOf$1(schema, fromZod, context);
}
function defineFunction(format, { values: [given], node }, context) {
	const options = (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.E)(given, [
		"name",
		"description",
		"parameters"
	], context);
	const { description, parameters } = Object.fromEntries(options.members);
	const entry = (name) => {
		const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, "function");
		const fields = {
			name,
			description,
			parameters: (0,_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.C)(parameters, (one) => schemaOf(one, context)),
			strict: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.yt)(node, true)
		};
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, format === _openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.n ? {
			type,
			function: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.vt)(node, fields)
		} : {
			type,
			...fields
		});
	};
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a tool", {});
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.wt)(options, "name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.xt)(node);
	context.tools.define({
		library: "openai",
		node,
		name,
		format,
		entry,
		given: [given],
		value
	});
	return value;
}
function defineFormat(format, { values: [schema], node }, context) {
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.r)(node, "a response format", {});
	if (schema) context.tools.defineResponseFormat({
		library: "openai",
		node,
		schema: () => schemaOf(schema, context),
		strict: true,
		format,
		value
	});
	return value;
}
const openai = {
	id: "openai",
	modules: ["openai"],
	exports: {
		default: client,
		OpenAI: client,
		AzureOpenAI: client,
		zodFunction: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => defineFunction(_openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.n, args, context)),
		zodResponsesFunction: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => defineFunction(_openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.t, args, context)),
		zodResponseFormat: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => defineFormat(_openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.n, args, context)),
		zodTextFormat: (0,_library_js__WEBPACK_IMPORTED_MODULE_4__.n)((args, context) => defineFormat(_openai_responses_js__WEBPACK_IMPORTED_MODULE_27__.t, args, context))
	},
	snippetNames: Object.fromEntries([
		"zodFunction",
		"zodResponsesFunction",
		"zodResponseFormat",
		"zodTextFormat"
	].map((name) => [name, {
		module: "openai",
		names: [name]
	}]))
};
const JAVASCRIPT = {
	language: javascript,
	libraries: [
		zod,
		zodToJsonSchemaPackage,
		dedentPackage,
		mcpSdk1,
		mcpSdk2,
		mcpApps,
		fastmcp,
		mcpHandler,
		claudeAgentSdk,
		aiSdk,
		...aiSdkProviders,
		openaiAgents,
		langchain,
		mastra,
		openai,
		anthropic,
		_openai_routes_js__WEBPACK_IMPORTED_MODULE_24__.a
	],
	defaultSchemaOf(value, context) {
		if (!isZodSchema(value) && !isZodShape(value)) return void 0;
		return convertZod(value, {
			zod3: {
				strictUnions: true,
				pipeStrategy: "input"
			},
			zod4: { io: "input" }
		}, context.interpreter, zodOf(context));
	}
};



/***/ })

};
