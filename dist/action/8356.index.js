export const id = 8356;
export const ids = [8356];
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

/***/ 27183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ splitCommandLine)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47709);



const SHELL_OPERATOR = /^(&&?|\|\|?|;|\d?>>?(&\d|\/dev\/null)?|<)$/;
const ASSIGNMENT = /^\w+=/;
function splitCommandLine(line) {
	if (typeof line !== "string") return line;
	const words = splitLine(line);
	const operator = words.find((word) => SHELL_OPERATOR.test(word) && line.split(/\s+/).includes(word));
	if (operator !== void 0) throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n(`has ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(operator)} in its command, but is not run by a shell`, "Run the other steps beforehand, or put them in a script. \"cwd\" sets the folder.");
	if (ASSIGNMENT.test(words[0] ?? "")) throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n("sets a variable in its command, but is not run by a shell", "Put it in \"env\".");
	return words;
}
function splitLine(line) {
	try {
		return (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(process.platform === "win32" ? line.replaceAll("\\", "\\\\") : line);
	} catch {
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n("has an unclosed quote in its command", "Close it, or use a list of arguments.");
	}
}



/***/ }),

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

/***/ 71313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ parseMessage),
/* harmony export */   t: () => (/* binding */ Replies)
/* harmony export */ });
function parseMessage(text) {
	if (!text.includes("\"jsonrpc\"")) return void 0;
	try {
		const value = JSON.parse(text);
		return typeof value === "object" && value && "jsonrpc" in value ? value : void 0;
	} catch {
		return;
	}
}
function hasTools(message) {
	return Array.isArray(message.result?.tools);
}
var Replies = class {
	waiting;
	answered = new Set();
	notice(message, text) {
		if (!hasTools(message) || this.answered.has(message.id)) return;
		this.answered.add(message.id);
		this.waiting?.(text);
	}
	reset() {
		this.answered.clear();
	}
	next() {
		return new Promise((resolve) => this.waiting = resolve);
	}
};



/***/ }),

/***/ 98356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runSource: () => (/* binding */ runSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(35446);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(78010);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5248);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47709);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46193);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(71313);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73136);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(7694);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(18074);
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(27183);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(61944);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(60754);
/* harmony import */ var _detect_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(37326);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(49112);
/* harmony import */ var _version2_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(77051);
/* harmony import */ var _registry2_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(42874);
/* harmony import */ var _effect_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(37732);
/* harmony import */ var _effect2_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(43556);
/* harmony import */ var _route_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(46320);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(65330);
/* harmony import */ var _response_formats_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(28335);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(97557);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(6810);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31421);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58500);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80546);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7081);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41792);
































async function listFromCommand(line, run) {
	const { text, diagnostic } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_10__.a)(await outputOf(line, run));
	if (diagnostic) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n("printed text that is not UTF-8");
	if (text.trim() === "") throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n("printed nothing", "Print the tools on stdout, as JSON or YAML.");
	return {
		text,
		extension: "",
		origins: []
	};
}
async function outputOf(line, run) {
	const program = run.start(line);
	const chunks = [];
	program.process.stdin.end();
	program.process.stdout.on("data", (chunk) => {
		if (run.receive(chunk)) chunks.push(chunk);
	});
	const failure = await program.ended;
	if (failure) throw failure;
	return Buffer.concat(chunks);
}
const ON_STDIO = "It must serve MCP on stdio. For one that serves HTTP, add \"url\"; for one that prints tools, use \"command\".";
async function listFromStdio(line, run) {
	const program = run.start(line);
	run.onTimeout = {
		cause: "it has not answered the handshake",
		help: ON_STDIO
	};
	program.ended.then((failure) => run.fail(failure ?? new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t("exited before it had listed its tools", ON_STDIO)));
	const replies = new _replies_js__WEBPACK_IMPORTED_MODULE_12__.t();
	const transport = new ProgramTransport(program);
	let hasWarned = false;
	onLines(program, run, (text) => {
		const message = (0,_replies_js__WEBPACK_IMPORTED_MODULE_12__.n)(text);
		if (message) {
			replies.notice(message, text);
			transport.onmessage?.(message);
		} else if (text.trim() !== "" && !hasWarned && !run.signal.aborted) {
			hasWarned = true;
			run.warnings.push({
				rule: "source-stdout",
				predicate: `writes ${run.quote(text.trim())} to stdout, which is only for MCP messages`,
				help: "Log to stderr. Clients may drop the connection, or lose the message that follows."
			});
		}
	});
	const { listTools } = await Promise.all(/* import() */[__webpack_require__.e(651), __webpack_require__.e(7562), __webpack_require__.e(761)]).then(__webpack_require__.bind(__webpack_require__, 70761));
	return listTools(() => transport, replies, run);
}
function onLines({ process: { stdout } }, run, take) {
	const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_3__.StringDecoder();
	let pending = "";
	stdout.on("data", (chunk) => {
		if (!run.receive(chunk)) return;
		const lines = decoder.write(chunk).split("\n");
		lines[0] = `${pending}${lines[0]}`;
		pending = lines.pop() ?? "";
		for (const line of lines) take(line);
	});
	stdout.on("end", () => take(pending));
}
var ProgramTransport = class {
	program;
	onmessage;
	constructor(program) {
		this.program = program;
	}
	start() {
		return Promise.resolve();
	}
	send(message) {
		this.program.process.stdin.write(`${JSON.stringify(message)}\n`);
		return Promise.resolve();
	}
	close() {
		this.onmessage = void 0;
		return Promise.resolve();
	}
};
const ANSWER_MARK = "tooldef:";
function toLists(tools) {
	const lists = [];
	const listed = new Set();
	for (const group of (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__.r)(tools, ({ exported, collection, framework }) => `${exported} ${collection} ${framework}`).values()) {
		const all = group.map(({ definition }) => definition);
		const format = all.map((value) => (0,_detect_js__WEBPACK_IMPORTED_MODULE_14__.i)({
			value,
			path: []
		})?.id).find(Boolean);
		const fresh = all.filter((definition) => !listed.has((0,_text_js__WEBPACK_IMPORTED_MODULE_15__.t)(definition)));
		if (fresh.length === 0) continue;
		const names = fresh.map(definitionNameOf);
		let list = lists.find((each) => each.format === format && !names.some((name) => each.names.has(name)));
		if (!list) lists.push(list = {
			format,
			names: new Set(),
			definitions: []
		});
		for (const definition of fresh) {
			list.definitions.push(definition);
			list.names.add(definitionNameOf(definition));
			listed.add((0,_text_js__WEBPACK_IMPORTED_MODULE_15__.t)(definition));
		}
	}
	return lists.map(({ definitions }) => definitions);
}
function definitionNameOf(definition) {
	return [
		["name"],
		["function", "name"],
		["toolSpec", "name"]
	].map((path) => (0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(definition, path)).find((name) => typeof name === "string");
}
function preferServed(answer) {
	const served = answer.tools.filter(({ isServed }) => isServed);
	const names = new Set(served.map(({ definition }) => definitionNameOf(definition)));
	const isPartOfServer = (tool) => !tool.isServed && schemaOf(tool) !== void 0 && names.has(definitionNameOf(tool.definition)) || served.some((other) => isMountedAs(tool, other));
	return {
		...answer,
		tools: answer.tools.filter((tool) => !isPartOfServer(tool)),
		skipped: answer.skipped.filter(({ name }) => !names.has(name))
	};
}
function isMountedAs(tool, other) {
	return tool.exported !== other.exported && definitionNameOf(other.definition)?.endsWith(`_${definitionNameOf(tool.definition)}`) === true && ["description", "inputSchema"].every((key) => (0,_value_js__WEBPACK_IMPORTED_MODULE_17__.l)((0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(tool.definition, [key]) ?? null, (0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(other.definition, [key]) ?? null));
}
function schemaOf({ definition }) {
	return (0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(definition, ["inputSchema"]);
}
const ACTION_VARIABLES = /^(INPUT_|STATE_|ACTIONS_)/i;
const WORKFLOW_VARIABLES = /^(GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
const REFERENCE = /\$\{(\w+)(?::-([^}]*))?\}/g;
function visibleVariables(all) {
	const token = all["INPUT_GITHUB-TOKEN"]?.trim();
	const visible = Object.entries(all).flatMap(([name, value]) => value === void 0 || ACTION_VARIABLES.test(name) || token && value.includes(token) ? [] : [[name, value]]);
	return Object.fromEntries(visible);
}
function inheritedVariables(visible, cwd) {
	const inherited = Object.fromEntries(Object.entries(visible).filter(([name]) => !WORKFLOW_VARIABLES.test(name)));
	const path = Object.keys(inherited).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
	const commands = foldersUpFrom(cwd).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "node_modules", ".bin"));
	const ownNode = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath);
	return {
		...inherited,
		[path]: [
			inherited[path] ?? [],
			commands,
			ownNode
		].flat().join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
	};
}
function isSameName(a, b) {
	return process.platform === "win32" ? a.toUpperCase() === b.toUpperCase() : a === b;
}
function withOverrides(variables, overrides) {
	const names = Object.keys(overrides);
	const kept = Object.entries(variables).filter(([name]) => !names.some((each) => isSameName(each, name)));
	return {
		...Object.fromEntries(kept),
		...overrides
	};
}
function foldersUpFrom(folder) {
	const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
	return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}
function expand(text, variables, onUse) {
	return text.replace(REFERENCE, (_reference, name, fallback) => {
		const value = Object.entries(variables).find(([each]) => isSameName(each, name))?.[1];
		if (value) onUse(name, value);
		const filled = value || (fallback ?? value);
		if (filled !== void 0) return filled;
		const help = `Set it, or give it a default: \${${name}:-dummy}. The Action's inputs and token are never passed to it.`;
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`needs the variable ${name}, which is not set`, help);
	});
}
const IS_WINDOWS$1 = process.platform === "win32";
function findPython(moduleFolder, cwd) {
	const local = [moduleFolder, cwd].flatMap(foldersInRepository).flatMap((folder) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".venv"), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "venv")]);
	return [process.env.VIRTUAL_ENV || [], local].flat().map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, IS_WINDOWS$1 ? "Scripts/python.exe" : "bin/python")).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) ?? (IS_WINDOWS$1 ? "python" : "python3");
}
function foldersInRepository(start) {
	const folders = foldersUpFrom(start);
	const top = folders.findIndex((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")));
	return top < 0 ? folders : folders.slice(0, top + 1);
}
const FRAMEWORKS = {
	"vercel-ai": _effect_js__WEBPACK_IMPORTED_MODULE_18__.r,
	langchain: () => _effect_js__WEBPACK_IMPORTED_MODULE_18__.n,
	"langchain-python": _effect2_js__WEBPACK_IMPORTED_MODULE_19__.r,
	mastra: _effect_js__WEBPACK_IMPORTED_MODULE_18__.t
};
function withRoutes(toolSet, { tools, versions = {} }) {
	const versionOf = (name) => new _version2_js__WEBPACK_IMPORTED_MODULE_20__.t((0,_value_js__WEBPACK_IMPORTED_MODULE_17__.c)(versions, name));
	const routeOf = ({ framework: id, providers, isServed }) => {
		const name = id ?? "";
		const framework = (0,_value_js__WEBPACK_IMPORTED_MODULE_17__.c)(FRAMEWORKS, name)?.(versionOf);
		const named = (providers ?? []).map(({ address, target, ...details }) => target === void 0 ? routeOfModelName(details.model ?? "", name) : (0,_addresses_js__WEBPACK_IMPORTED_MODULE_21__.n)({
			...details,
			target
		}, address));
		const hasUnknownProvider = providers?.length === 0 || framework !== void 0 && !providers;
		return (0,_route_js__WEBPACK_IMPORTED_MODULE_22__.r)([{
			framework,
			hasUnknownProvider,
			isServed
		}, ...named]) ?? {};
	};
	const byName = (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__.r)(tools, ({ definition }) => definitionNameOf(definition));
	for (const tool of (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_23__.r)(toolSet)) {
		const found = byName.get(tool.name) ?? [];
		tool.origin.route = (0,_route_js__WEBPACK_IMPORTED_MODULE_22__.r)([tool.origin.route, ...found.map(routeOf)]);
		tool.strict ??= found[0]?.strict;
	}
	const agents = (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__.r)(tools, ({ providers, exported, collection }) => providers && `${exported} ${collection}`);
	for (const list of toolSet.lists) if (list.tools.some(({ origin }) => origin.route?.isServed)) list.request = { isServer: true };
	else if (agents.size > 1) list.request = {
		isServer: false,
		hasConditionalTools: true
	};
	const { document } = toolSet;
	const responseFormats = tools.flatMap((found) => {
		if (!found.isResponseFormat || !document.values) return [];
		const path = [document.values.push({ schema: found.definition }) - 1];
		const read = (0,_response_formats_js__WEBPACK_IMPORTED_MODULE_24__.r)(document, {
			format: _registry2_js__WEBPACK_IMPORTED_MODULE_25__.o,
			path,
			key: "schema",
			strict: found.strict
		});
		if (read) read.origin.route = routeOf(found);
		return read ?? [];
	});
	return {
		...toolSet,
		responseFormats
	};
}
function routeOfModelName(model, framework) {
	return (framework.startsWith("langchain") ? (0,_addresses_js__WEBPACK_IMPORTED_MODULE_21__.t)(model, {}, "openai-chat") : (0,_addresses_js__WEBPACK_IMPORTED_MODULE_21__.t)(model, { isGuess: true })) ?? { hasUnknownProvider: true };
}
const SCRIPTS = {
	javascript: "list-tools.cjs",
	python: "list_tools.py"
};
const MISSING_PACKAGE = /ModuleNotFoundError|Cannot find (module|package) '[@\w]/;
const CHECK_REQUESTS = "For any framework, a test can pass its requests to lint(): see \"Check requests in a test\" in docs/library.md.";
const UNSUPPORTED = {
	"genkit|@genkit-ai": "Genkit",
	"llamaindex|@llamaindex|llama_index": "LlamaIndex",
	"@google/adk|google\\.adk": "Google's Agent Development Kit",
	"@strands-agents|strands": "Strands Agents",
	"@voltagent": "VoltAgent",
	"@inngest/agent-kit": "AgentKit",
	"@tanstack/ai": "TanStack AI",
	pydantic_ai: "Pydantic AI",
	crewai: "CrewAI",
	"autogen\\w*": "AutoGen",
	smolagents: "smolagents",
	semantic_kernel: "Semantic Kernel",
	agent_framework: "Microsoft Agent Framework",
	agno: "Agno",
	haystack: "Haystack",
	dspy: "DSPy"
};
function unsupportedFrameworkIn(code) {
	const isImported = (module) => new RegExp(String.raw`\b(?:from|import|require)[ (]+["']?(?:${module})\b`).test(code);
	return Object.entries(UNSUPPORTED).find(([module]) => isImported(module))?.[1];
}
async function listFromModule(source, root, run) {
	const [, path = "", picked = ""] = /^(.*?)(?:#([^#/\\]+))?$/s.exec(source.module) ?? [];
	const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path);
	if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
		const help = source.cwd && "The path starts at the config, and not at \"cwd\".";
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start: there is no file ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.s)(path)}`, help);
	}
	const loader = loaderFor(file, source.python, root, run);
	const answer = preferServed(readAnswer((await outputOf([
		...loader,
		file,
		picked
	], run)).toString()));
	const { skipped, failure } = answer;
	const tools = answer.tools.filter(({ isResponseFormat }) => !isResponseFormat);
	for (const { name, reason, isError, isResponseFormat } of skipped) {
		const [subject, cause] = [`has ${isResponseFormat ? "a response format in" : "the tool"} ${run.quote(name)}`, run.secrets.mask(reason).replace(/\.$/, "")];
		run.warnings.push({
			key: name,
			...isError ? {
				rule: "conversion-error",
				predicate: `${subject}, for which its library throws an error: ${cause}`,
				help: "Use only JSON types, such as a string in ISO format for a date."
			} : {
				rule: "source-skipped-tool",
				predicate: `${subject}, which is not checked: ${cause}`,
				help: `Export the definition that is sent, with a name and a JSON Schema. ${CHECK_REQUESTS}`
			}
		});
	}
	if (failure !== void 0) {
		const [headline = ""] = run.secrets.mask(failure).split("\n");
		const help = `Install the project's packages first, where ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.s)(loader.slice(0, -1).join(" "))} finds them.`;
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n((0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.r)(headline, 200), MISSING_PACKAGE.test(headline) ? help : void 0);
	}
	if (answer.tools.length === 0) {
		const framework = unsupportedFrameworkIn((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8"));
		if (framework) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`uses ${framework}, whose tools tooldef cannot load`, CHECK_REQUESTS);
		const help = `Export the tools or the server, name a function that returns them, as in "file#makeTools()", or use "server". ${CHECK_REQUESTS}`;
		const reason = skipped.length > 0 ? "can be checked" : "is among its exports";
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`lists no tools: none ${reason}`, help);
	}
	return {
		text: toLists(tools).map((list) => (0,_text_js__WEBPACK_IMPORTED_MODULE_15__.t)(list, "")).join("\n") || "[]",
		extension: ".jsonl",
		origins: tools.map(({ definition, ...origin }) => ({
			tool: definitionNameOf(definition) ?? "",
			file,
			...origin
		})),
		complete: (toolSet) => withRoutes(toolSet, answer)
	};
}
function loaderFor(file, python, root, run) {
	const bundle = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_4__.fileURLToPath)(import.meta.url));
	if (/\.[cm]?[jt]sx?$/i.test(file)) return ["node", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(bundle, SCRIPTS.javascript)];
	if (!/\.py$/i.test(file)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n("names a module that is not a TypeScript, JavaScript or Python file", "For another language, use \"server\" or \"command\".");
	const [interpreter = findPython((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), run.cwd), ...options] = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_27__.t)(python ?? []);
	return [
		/[/\\]/.test(interpreter) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, interpreter) : interpreter,
		...options,
		(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(bundle, SCRIPTS.python)
	];
}
function readAnswer(output) {
	const start = output.lastIndexOf(ANSWER_MARK);
	if (start < 0) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t("exited while it was being imported", "Start the program only when the module is run as the main one, or use \"server\".");
	const [line = ""] = output.slice(start + 9).split("\n", 1);
	return (0,_exact_js__WEBPACK_IMPORTED_MODULE_28__.t)("", line).values[0];
}
const KEPT_CHARACTERS = 65536;
const GRACE_MS = 200;
const DRAIN_MS = 250;
const IS_WINDOWS = process.platform === "win32";
var Program = class {
	process;
	ended;
	logged = "";
	forgetOnExit;
	constructor([command = "", ...args], cwd, env) {
		const options = {
			cwd,
			env,
			detached: !IS_WINDOWS,
			windowsHide: true
		};
		this.process = cross_spawn__WEBPACK_IMPORTED_MODULE_7__(command, args, options);
		this.forgetOnExit = (0,signal_exit__WEBPACK_IMPORTED_MODULE_8__/* .onExit */ .cf)(() => kill(this.family(), "SIGKILL"));
		this.process.stdin.on("error", () => void 0);
		this.process.stderr.setEncoding("utf8").on("data", (text) => this.log(text));
		this.ended = new Promise((resolve) => {
			this.process.on("error", (error) => resolve(cannotStart(command, error)));
			this.process.on("close", (code, signal) => resolve(badEnd(code, signal)));
			this.process.on("exit", (code, signal) => void pause(DRAIN_MS).then(() => resolve(badEnd(code, signal))));
		});
	}
	log(text) {
		const all = this.logged + text;
		this.logged = all.length > KEPT_CHARACTERS ? all.slice(-65536).replace(/^.*/, "") : all;
	}
	async stop() {
		const family = this.family();
		this.process.stdin.destroy();
		kill(family, "SIGTERM");
		await Promise.race([this.ended, pause(GRACE_MS)]);
		kill(family, "SIGKILL");
		this.forgetOnExit();
		await Promise.race([this.ended, pause(GRACE_MS)]);
		this.process.stdout.destroy();
		this.process.stderr.destroy();
	}
	family() {
		const { pid, exitCode, signalCode } = this.process;
		if (pid === void 0) return [];
		const isRunning = (exitCode ?? signalCode) === null;
		if (IS_WINDOWS) return isRunning ? [pid] : [];
		return [-pid, ...isRunning ? descendantsOf(pid) : []];
	}
};
function kill(ids, signal) {
	for (const id of ids) try {
		if (!IS_WINDOWS) process.kill(id, signal);
		else (0,node_child_process__WEBPACK_IMPORTED_MODULE_5__.spawnSync)("taskkill", [
			"/pid",
			String(id),
			"/T",
			"/F"
		]);
	} catch {}
}
async function pause(milliseconds) {
	await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setTimeout)(milliseconds, void 0, { ref: false });
	await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setImmediate)();
}
function cannotStart(command, error) {
	return error.code === "ENOENT" ? new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start: ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.s)(command)} was not found`, "Install or build it first.") : new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.s)(command)}: ${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_10__.i)(error)}`);
}
function badEnd(code, signal) {
	if (code === 0) return void 0;
	if (signal) return new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t(`was terminated by ${signal}`);
	return new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t(`exited with code ${code}`, "Check that it is installed and built. If it needs a token or a setting, set it in \"env\".");
}
function descendantsOf(pid) {
	const all = process.platform === "linux" ? runningProcesses() : [];
	const byParent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__.r)(all, parentOf);
	const found = new Set(byParent.get(pid));
	for (const each of found) for (const child of byParent.get(each) ?? []) found.add(child);
	return [...found];
}
function runningProcesses() {
	try {
		return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)("/proc").map(Number).filter(Number.isInteger);
	} catch {
		return [];
	}
}
function parentOf(pid) {
	try {
		const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, "utf8");
		return Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]);
	} catch {
		return;
	}
}
const CREDENTIAL_WORD = /(?:token|secret|pass(?:word|wd|phrase|code)|credential|cookie)s?$|^(?:(?:api|access|secret|private|app|license|master)?keys?|(?:pg|db|smtp)?pass|o?auth|authorization|bearer|jwt|pat|pwd?|sig|signature)$/;
const SETTING_WORDS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.u)(`model models llm region zone location deployment engine provider version env environment
  url uri endpoint host hostname domain port path file dir directory sock name user username email id project
  type mode method scheme algorithm format level header prefix scope scopes issuer audience locale language
  limit ttl timeout enabled disabled required sha`);
const OTHER_KEY = /\b(?:public|publishable|project|space|sort|partition|primary|cache|model|max) (?:key|token)s?$/;
const ISSUED_TOKEN = /(?<![\w-])(?:sk-(?=[\w-]*\d)|[sr]k_(?:live|test)_|gh[opsur]_|github_pat_|glpat-|xox[abps]-|AKIA|AIza|eyJ)[\w.-]{16,}/g;
function roleOfName(name) {
	const parts = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase().match(/[a-z]+/g) ?? [];
	const phrase = parts.join(" ");
	if (/\b(?:access key id|webhook(?: url)?)$/.test(phrase)) return "credential";
	if (phrase === "pwd" || OTHER_KEY.test(phrase) || SETTING_WORDS.includes(parts.at(-1) ?? "")) return "setting";
	return parts.some((part) => CREDENTIAL_WORD.test(part)) ? "credential" : void 0;
}
function looksRandom(value) {
	const isMixed = (run) => /\d/.test(run) && /[a-z]/i.test(run);
	return /^[\da-f-]{32,}$/i.test(value) || (value.match(/[a-z\d]{12,}/gi) ?? []).some(isMixed);
}
function isExistingPath(value) {
	return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(value) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(value);
}
function passwordsIn(text) {
	return Array.from(text.matchAll(/:\/\/[^\s:/@]*:([^\s/]+)@/g), ([, password = ""]) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_9__.unescape)(password));
}
function credentialsIn(text) {
	const settings = text.matchAll(/(?:^|[?&;\s])(?:([\w.-]+)=|--([\w-]+) (?!-))([^\s&;#]+)/g);
	const logins = Array.from(text.matchAll(/:\/\/([^\s:/@]+):?@/g), ([, login = ""]) => login);
	return [
		...passwordsIn(text),
		...logins.filter(looksRandom),
		...text.match(ISSUED_TOKEN) ?? [],
		...[...settings].filter(([, key, flag]) => /^pwd$/i.test(key ?? "") || roleOfName(key ?? flag ?? "") === "credential").map(([, , , value = ""]) => (0,node_querystring__WEBPACK_IMPORTED_MODULE_9__.unescape)(value))
	];
}
const MASK = "***";
const MIN_PART_LENGTH = 6;
var Secrets = class {
	credentials = new Map();
	doubtful = new Set();
	passwords = new Map();
	addInherited(name, value) {
		this.addParts(name, value);
		if (roleOfName(name) === "credential" && value.length >= MIN_PART_LENGTH) this.addCredential(name, value);
	}
	addConfigured(name, value) {
		this.addParts(name, value);
		const role = roleOfName(name);
		if (role === "credential") this.addCredential(name, value);
		else if (/^\w+:\/\//.test(value)) this.addPathSegments(name, value);
		else if (role === void 0 && looksRandom(value)) this.addCredential(name, value);
		else if (role === void 0 && value.trim() !== "") this.doubtful.add(value.trim());
	}
	addParts(name, text) {
		for (const password of passwordsIn(text)) this.passwords.set(password, name);
		for (const part of credentialsIn(text)) if (part.length >= MIN_PART_LENGTH) this.addCredential(name, part);
	}
	mask(text) {
		const doubtful = [...this.doubtful].map((value) => ({
			value,
			pattern: value.length < MIN_PART_LENGTH ? `(?<!\\w[.:]?)${spellingsOf(value)}(?![.:]?\\w)` : spellingsOf(value)
		}));
		return masked(text, [...this.searches(), ...doubtful]);
	}
	maskCredentials(text) {
		const found = this.searches().filter(({ pattern }) => new RegExp(pattern).test(text));
		return {
			text: masked(text, found),
			names: [...new Set(found.map(({ name }) => name))]
		};
	}
	searches() {
		return [...[...this.credentials].map(([value, name]) => ({
			name,
			value,
			pattern: spellingsOf(value)
		})), ...[...this.passwords].map(([value, name]) => ({
			name,
			value,
			pattern: `(?<=:|%3[aA])${spellingsOf(value)}(?=@|%40)`
		}))];
	}
	addCredential(name, given) {
		const value = given.trim().replace(/^(Bearer|Basic|token) /i, "");
		if (value === "" || isExistingPath(value)) return;
		if (!cannotBeAWord(value)) return void this.doubtful.add(value);
		const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
		for (const form of [
			value,
			...lines.filter(looksRandom),
			...base64Forms(value)
		]) if (!this.credentials.has(form)) this.credentials.set(form, name);
	}
	addPathSegments(name, url) {
		for (const segment of url.replace(/[?#].*/s, "").split("/").slice(3)) if (segment.length >= 20 && looksRandom(segment)) this.addCredential(name, segment);
	}
};
function cannotBeAWord(value) {
	return value.length >= (/[a-z]/i.test(value) && /[^a-z\s_.-]/i.test(value) ? 8 : 16);
}
function base64Forms(value) {
	return [
		0,
		1,
		2
	].map((offset) => {
		const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
		return bytes.toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor(bytes.length * 4 / 3));
	}).filter((form) => form.length >= 12);
}
function spellingsOf(value) {
	const hex = (code, width) => code.toString(16).padStart(width, "0").replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
	const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
	return value.replace(/[^a-zA-Z\d]/gu, (character) => {
		const inJson = character === "/" ? "\\/" : JSON.stringify(character).slice(1, -1);
		return `(?:${[...new Set([
			Array.from(Buffer.from(character), (byte) => `%(?:25)?${hex(byte, 2)}`).join(""),
			character.split("").map((unit) => `\\\\u${hex(unit.charCodeAt(0), 4)}`).join(""),
			literal(inJson),
			literal(character),
			...character === " " ? ["\\+"] : []
		])].join("|")})`;
	});
}
function masked(text, searches) {
	if (searches.length === 0) return text;
	const patterns = searches.toSorted((a, b) => b.value.length - a.value.length).map(({ pattern }) => pattern);
	return text.replace(new RegExp(patterns.join("|"), "g"), MASK);
}
var SourceRun = class {
	cwd;
	secrets = new Secrets();
	warnings = [];
	program;
	onTimeout;
	controller = new AbortController();
	variables = visibleVariables(process.env);
	env = {};
	received = 0;
	failed = new Promise((_resolve, reject) => {
		this.signal.addEventListener("abort", () => reject(this.signal.reason));
	});
	constructor(cwd) {
		this.cwd = cwd;
		for (const [name, value = ""] of Object.entries(process.env)) this.secrets.addInherited(name, value);
	}
	get signal() {
		return this.controller.signal;
	}
	fail(failure) {
		this.controller.abort(failure);
	}
	setEnv(env) {
		this.env = this.expandAll(env);
	}
	expand(text) {
		return expand(text, withOverrides(this.variables, this.env), (name, value) => this.secrets.addConfigured(name, value));
	}
	expandAll(values) {
		const entries = Object.entries(values).map(([name, text]) => {
			const value = this.expand(text);
			this.secrets.addConfigured(name, value);
			return [name, value];
		});
		return Object.fromEntries(entries);
	}
	start(line) {
		this.signal.throwIfAborted();
		const env = withOverrides(inheritedVariables(this.variables, this.cwd), this.env);
		const words = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_27__.t)(line);
		this.secrets.addParts("command", words.join(" "));
		return this.program = new Program(words, this.cwd, env);
	}
	receive(chunk) {
		this.received += chunk.length;
		if (this.received > _input_limits_js__WEBPACK_IMPORTED_MODULE_29__.t.fileBytes) this.fail(new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`sent more than tooldef's limit of ${_input_limits_js__WEBPACK_IMPORTED_MODULE_29__.t.fileBytes / 2 ** 20} MiB`));
		return !this.signal.aborted;
	}
	quote(text) {
		return (0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.s)(this.secrets.mask(text));
	}
	async stop() {
		this.controller.abort();
		await this.program?.stop();
	}
};
const MAX_LINE_LENGTH = 200;
async function runSource(source, root) {
	const run = new SourceRun((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, source.cwd ?? "."));
	const seconds = source.timeout ?? 60;
	const timer = setTimeout(() => run.fail(timedOut(seconds, run)), seconds * 1e3);
	const result = await Promise.race([run.failed, listSourceTools(source, root, run)]).then((listing) => ({ listing: withoutCredentials(listing, run) }), (error) => ({ failure: asFailure(error, run) }));
	clearTimeout(timer);
	const stopped = run.stop();
	if ("listing" in result) return {
		...result,
		warnings: run.warnings,
		stderr: []
	};
	await stopped;
	return {
		...result,
		warnings: run.warnings,
		stderr: stderrLines(run)
	};
}
async function listSourceTools(source, root, run) {
	if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(run.cwd, { throwIfNoEntry: false })?.isDirectory()) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start: there is no folder ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.s)(source.cwd ?? ".")}`);
	run.setEnv(source.env ?? {});
	const { url, server, module, command = [] } = source;
	if (url !== void 0) return (await Promise.all(/* import() */[__webpack_require__.e(651), __webpack_require__.e(7562), __webpack_require__.e(2314), __webpack_require__.e(9949)]).then(__webpack_require__.bind(__webpack_require__, 69949))).listFromUrl({
		...source,
		url
	}, run);
	if (server !== void 0) return listFromStdio(server, run);
	if (module !== void 0) return listFromModule({
		...source,
		module
	}, root, run);
	return listFromCommand(command, run);
}
function timedOut(seconds, { onTimeout }) {
	return new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`did not list its tools within ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.n)(seconds, "second")}${onTimeout ? `: ${onTimeout.cause}` : ""}`, [onTimeout?.help ?? [], "If it is only slow, raise its \"timeout\"."].flat().join(" "));
}
function asFailure(error, run) {
	return error instanceof _listing_js__WEBPACK_IMPORTED_MODULE_11__.n ? error : new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`failed: ${run.quote((0,_errors_js__WEBPACK_IMPORTED_MODULE_30__.r)(error))}`);
}
function withoutCredentials(listing, run) {
	const { text, names } = run.secrets.maskCredentials(listing.text);
	if (names.length > 0) run.warnings.push({
		rule: "source-secret",
		predicate: `puts a credential from ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.c)(names, "and")} into its tools, so no file is generated from them`,
		help: "The model sees the whole tool. Keep the value out of descriptions and defaults, or set it to \"dummy\" under \"env\"."
	});
	return {
		...listing,
		text
	};
}
function stderrLines({ program, secrets }) {
	return secrets.mask((0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(program?.logged ?? "")).split(/[\r\n]+/).filter((line) => line.trim() !== "" && !/^\s+at (.* \(|async )?node:/.test(line)).map((line) => (0,_text2_js__WEBPACK_IMPORTED_MODULE_26__.r)(line.trimEnd(), MAX_LINE_LENGTH));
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
