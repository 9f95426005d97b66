export const id = 7123;
export const ids = [7123];
export const modules = {

/***/ 57123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   locatorFor: () => (/* binding */ locatorFor)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61944);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60754);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15715);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62160);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52785);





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
	const value = (0,_path_js__WEBPACK_IMPORTED_MODULE_0__.o)(origin.entry, inside);
	const field = FIELDS.find((each) => each.path.join() === inside.join());
	if (field && value !== void 0) return notation() === "json-schema" ? void 0 : {
		by: field.by,
		key: field.path.join(".")
	};
	const key = (0,_match_js__WEBPACK_IMPORTED_MODULE_1__.o)(origin, path)?.keyword;
	if (key === void 0 || key !== path.at(-1)) return void 0;
	if (value === void 0) return key === "additionalProperties" && notation() === "signature" ? {
		by: "The framework",
		key,
		isAbsent: true
	} : void 0;
	if (key === "additionalProperties" && value !== false) return void 0;
	const written = notation();
	const isGenerated = (0,_path_js__WEBPACK_IMPORTED_MODULE_0__.o)(schema?.root, ["$schema"]) !== void 0;
	const library = written ? KEYWORDS[written] : isGenerated && ANY_LIBRARY;
	return library && library.keywords.includes(key) ? {
		by: library.by,
		key
	} : void 0;
}
var CodeLocator = class {
	code;
	files;
	matchFor = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.i)((listed) => this.findMatch(listed));
	constructor(code, files = new Map()) {
		this.code = code;
		this.files = files;
	}
	locate(listed, path) {
		const match = this.matchFor(listed);
		if (!match) return void 0;
		if ("origin" in match) return rangeInCode(listed, path, match);
		const { part, parameters = ["?"] } = (0,_match_js__WEBPACK_IMPORTED_MODULE_1__.o)(listed.origin, path) ?? { parameters: [] };
		const parameter = parameters[0] !== void 0 && part === "schema" ? match.parameter(parameters[0]) : void 0;
		return {
			...parameter ?? match.tool,
			isApproximate: parameters.length !== (parameter ? 1 : 0)
		};
	}
	additionAt(listed, path) {
		return additionAt(listed, path, () => this.locate(listed, path)?.notation);
	}
	findMatch(listed) {
		const { name } = listed;
		if (name === void 0) return void 0;
		for (const group of this.code.groups) {
			const { tools, files } = group();
			let matches = (0,_match_js__WEBPACK_IMPORTED_MODULE_1__.t)(listed, tools);
			const isOneFile = () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.a)(matches.map(({ file }) => file)).length === 1;
			for (const isPreferred of [(file) => file === this.files.get(name), (file) => this.code.isImported(file)]) if (!isOneFile() && matches.some(({ file }) => isPreferred(file))) matches = matches.filter(({ file }) => isPreferred(file));
			const [first] = matches;
			if (first && !isOneFile()) return void 0;
			const found = first ? first.tool ?? withoutParameters(first.place) : (0,_match_js__WEBPACK_IMPORTED_MODULE_1__.i)(files, name) ?? withoutParameters(findDescribedName(files, listed));
			if (found) return found;
		}
	}
};
function withoutParameters(tool) {
	return tool && {
		tool,
		parameter: () => void 0
	};
}
function rangeInCode(listed, path, read) {
	const { document, parts } = read.origin;
	const rangeAt = (at) => document.locate([at])[0];
	const ofName = () => rangeAt((0,_tool_js__WEBPACK_IMPORTED_MODULE_3__.i)(read, "name"));
	const place = (0,_match_js__WEBPACK_IMPORTED_MODULE_1__.o)(listed.origin, path);
	if (!place) {
		const [part, start = []] = Object.entries(listed.origin.parts).find(([, at]) => (0,_path_js__WEBPACK_IMPORTED_MODULE_0__.i)(path, at)) ?? [];
		const own = parts[part];
		return own ? rangeAt([...own, ...path.slice(start.length)]) : ofName();
	}
	const [root, start] = [(0,_match_js__WEBPACK_IMPORTED_MODULE_1__.s)(read.origin, place.part), (0,_tool_js__WEBPACK_IMPORTED_MODULE_3__.i)(read, place.part)];
	const schemaPath = place.keyword === void 0 ? place.path : place.path.slice(0, place.path.lastIndexOf(place.keyword));
	if ((0,_path_js__WEBPACK_IMPORTED_MODULE_0__.o)(root, schemaPath) !== void 0) {
		const range = rangeAt([...start, ...place.path]);
		return {
			...range,
			notation: range.notation ?? "json-schema"
		};
	}
	const left = [...place.parameters ?? []];
	let at = [];
	for (let next; left[0] !== void 0 && (next = (0,_match_js__WEBPACK_IMPORTED_MODULE_1__.a)(root, at).get(left[0])); left.shift()) at = next;
	const outer = at.length > 0 ? rangeAt([...start, ...at]) : ofName();
	if (left.length === 0) return {
		...outer,
		isApproximate: !place.parameters
	};
	const within = root === void 0 ? read.origin.path : [...start, ...at];
	const [key] = (document.unknownParts ?? []).filter((part) => (0,_path_js__WEBPACK_IMPORTED_MODULE_0__.i)(part.path, within)).flatMap((part) => findKey(part, left.at(-1) ?? "") ?? []);
	return key ?? {
		...outer,
		isApproximate: true
	};
}
function findKey({ file, span }, name) {
	const [only, another] = [...file.text.slice(span.start, span.end).matchAll(/(?<![\w$.-])([\w$-]+)["']?\s*[:=](?![=>])/g)].filter(([, key]) => key === name);
	const start = span.start + (only?.index ?? 0);
	return only && !another ? {
		file,
		span: {
			start,
			end: start + name.length
		}
	} : void 0;
}
const GIVEN_NAME = /(?<=\b(?:[nN]ame["']?\s*[:=]|\w*[tT]ool\()\s*)(["'`])([\w.-]+)\1/g;
const NEARBY = 1e3;
function findDescribedName(files, { name = "", description = "" }) {
	const phrase = /[\p{L}\p{N}][\p{L}\p{N} ,.-]{11,35}/u.exec(description)?.[0];
	if (phrase === void 0) return void 0;
	const [only, another] = files.filter(({ text }) => text.includes(name) && text.includes(phrase)).flatMap((file) => [...file.text.matchAll(GIVEN_NAME)].filter(({ 2: given, index }) => given === name && file.text.slice(Math.max(index - NEARBY, 0), index + NEARBY).includes(phrase)).map(({ 0: quoted, index }) => ({
		file,
		span: {
			start: index,
			end: index + quoted.length
		}
	})));
	return another ? void 0 : only;
}
function locatorFor(clues) {
	const { code, cwd, listed, tools, origins, entry } = clues;
	const locator = new CodeLocator(code, new Map(origins.map(({ tool, file }) => [tool, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(cwd, file)])));
	const byPointer = new Map(tools.map((tool) => [(0,_path_js__WEBPACK_IMPORTED_MODULE_0__.a)(tool.origin.path), tool]));
	const toolAt = (path) => path.map((_, i) => byPointer.get((0,_path_js__WEBPACK_IMPORTED_MODULE_0__.a)(path.slice(0, i + 1)))).findLast(Boolean);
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
			return tool && locator.additionAt(tool, path);
		}
	};
}



/***/ }),

/***/ 62160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parametersAt),
/* harmony export */   i: () => (/* binding */ findByText),
/* harmony export */   n: () => (/* binding */ toolsInCode),
/* harmony export */   o: () => (/* binding */ placeIn),
/* harmony export */   r: () => (/* binding */ TEXT_EXTENSIONS),
/* harmony export */   s: () => (/* binding */ schemaOf),
/* harmony export */   t: () => (/* binding */ findMatches)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49112);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60754);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81268);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2601);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13479);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15715);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65330);







const KEYWORDS = _keywords_js__WEBPACK_IMPORTED_MODULE_0__.a.openapi;
function placeIn(origin, whole) {
	const part = ["schema", "outputSchema"].find((key) => origin.parts[key] && (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.i)(whole, origin.parts[key]));
	if (!part) return void 0;
	const path = whole.slice(origin.parts[part]?.length);
	return {
		part,
		path,
		...describePath(schemaOf(origin, part), path, [])
	};
}
function schemaOf({ parts, entry, path }, part) {
	return parts[part] && (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(entry, parts[part].slice(path.length));
}
function describePath(root, path, seen) {
	let parameters = [];
	for (let i = 0; i < path.length; i++) {
		const [keyword, next] = [String(path[i]), path[i + 1]];
		const held = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(root, path.slice(0, i + 1));
		const holds = KEYWORDS.get(keyword);
		const isSeveral = holds === "named" || Array.isArray(held);
		if (!holds || (isSeveral ? next === void 0 : !(0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(held))) return {
			parameters,
			keyword
		};
		if (!isSeveral) continue;
		i++;
		if (keyword === "properties") parameters?.push(String(next));
		else if (_keywords_js__WEBPACK_IMPORTED_MODULE_0__.r.includes(keyword)) {
			const pointer = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(path.slice(0, i + 1));
			const entered = [...seen, pointer];
			const user = referrersOf(root, pointer).find((at) => !entered.some((each) => `${(0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(at)}/`.startsWith(`${each}/`)));
			parameters = user && describePath(root, user, entered).parameters;
		}
	}
	return {
		parameters,
		keyword: void 0
	};
}
function referrersOf(root, pointer) {
	const found = [];
	const queue = [[root, []]];
	for (const [value, path] of queue) {
		if ((0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(referenceIn(value) ?? []) === pointer) found.push(path);
		const entries = Array.isArray(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(value) ? Object.entries(value) : [];
		for (const [key, inner] of entries) queue.push([inner, [...path, key]]);
	}
	return found;
}
function referenceIn(schema) {
	const ref = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(schema, ["$ref"]);
	return typeof ref === "string" ? (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.r)((0,_resolver_js__WEBPACK_IMPORTED_MODULE_3__.i)(ref)) : void 0;
}
function parametersAt(root, start = []) {
	const found = new Map();
	const waiting = new Map([[(0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(start), start]]);
	for (const path of waiting.values()) {
		const schema = (0,_path_js__WEBPACK_IMPORTED_MODULE_1__.o)(root, path);
		const reference = referenceIn(schema);
		const inner = reference ? [reference] : [];
		for (const [keyword, held] of (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(schema) ? Object.entries(schema) : []) if (keyword === "properties" && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__.i)(held)) {
			for (const name of Object.keys(held)) if (!found.has(name)) found.set(name, [
				...path,
				keyword,
				name
			]);
		} else if (KEYWORDS.has(keyword) && KEYWORDS.get(keyword) !== "named") inner.push(...Array.isArray(held) ? held.map((_, i) => [
			...path,
			keyword,
			i
		]) : [[...path, keyword]]);
		for (const next of inner) waiting.set((0,_path_js__WEBPACK_IMPORTED_MODULE_1__.a)(next), next);
	}
	return found;
}
const TOKEN = /(\/\/[^\n]*|\/\*[^]*?(?:\*\/|$))|("(?:\\.|[^"\\\n])*"|`[^`]*`)|'(?:\\.[^'\n]{0,8}|[^'\\\n])'|([\w\u0080-\uffff]+)|:=|[=!<>]=|\.\.\.|\n|\S/g;
function tokenise(text) {
	const tokens = [];
	const comments = [];
	const open = [];
	for (let match; match = TOKEN.exec(text);) {
		const { 0: whole, 1: comment, 2: quoted, 3: word, index: start } = match;
		const end = start + whole.length;
		const siblings = open.at(-1)?.tokens ?? tokens;
		if (comment) comments.push({
			start,
			end
		});
		else if (quoted) siblings.push({
			kind: "string",
			start,
			end,
			text: quoted.slice(1, -1)
		});
		else if ("([{".includes(whole)) {
			const group = {
				kind: "group",
				start,
				end: text.length,
				text: whole,
				tokens: []
			};
			siblings.push(group);
			open.push(group);
		} else if (")]}".includes(whole)) Object.assign(open.pop() ?? {}, { end });
		else siblings.push({
			kind: word ? "word" : "sign",
			start,
			end,
			text: whole
		});
	}
	return {
		tokens,
		comments
	};
}
function isToken(token, text) {
	return token?.text === text && token.kind !== "string";
}
const TEXT_EXTENSIONS = [
	"rs",
	"java",
	"kt",
	"cs",
	"swift",
	"php",
	"scala",
	"dart"
];
const MAX_MARKER_DISTANCE = 600;
const MARKED_FUNCTION = /(?:@|#\[|\[)(?:\w+(?:::|\.))*\w*tool\b(?:"(?:\\.|[^"\\])*"|[^{};"])*$/i;
const MARKED_NAME = /tool\w*(?:\W{1,12}(?:new|builder|name|id)\b){0,2}[\s(:=]*$/i;
function findByText(all, name) {
	const files = all.filter((file) => TEXT_EXTENSIONS.some((extension) => file.name.endsWith(`.${extension}`)));
	const spelling = new RegExp(normaliseName(name).replace(/\W/g, ".").split("").join("[-_]?"), "i");
	const found = files.filter(({ text }) => spelling.test(text)).flatMap((file) => declarationsIn(file, name));
	const quoted = found.filter(({ isQuoted }) => isQuoted);
	const [only, another] = quoted.length > 0 ? quoted : found;
	if (!only || another) return void 0;
	const { file, token, list } = only;
	const scopes = () => [[file, list], ...structsIn(list, files)];
	return {
		tool: {
			file,
			span: spanOf(token)
		},
		parameter(wanted) {
			const places = scopes().flatMap(([inFile, group]) => findDeclaredNames(group, wanted).map((each) => ({
				file: inFile,
				span: spanOf(each)
			})));
			return places.length === 1 ? places[0] : void 0;
		}
	};
}
function declarationsIn(source, name) {
	const { tokens, comments } = tokenise(source.text);
	const file = {
		...source,
		comments: () => comments
	};
	const before = ({ start }) => file.text.slice(Math.max(start - MAX_MARKER_DISTANCE, 0), start);
	const all = flatten(tokens);
	const functionAfter = ({ end }) => all.find(({ token, next }) => token.start > end && isFunction(token, next, file.text))?.next;
	return all.flatMap(({ token, next, group }) => {
		if (token.kind === "string" && token.text === name && group && MARKED_NAME.test(before(token))) {
			const list = MARKED_FUNCTION.test(before(token)) && functionAfter(group) || group;
			return {
				file,
				token,
				isQuoted: true,
				list
			};
		}
		return token.kind === "word" && normaliseName(token.text) === normaliseName(name) && isFunction(token, next, file.text) && MARKED_FUNCTION.test(before(token)) ? {
			file,
			token,
			isQuoted: false,
			list: next
		} : [];
	});
}
function isFunction(token, next, text) {
	return token.kind === "word" && isToken(next, "(") && /[\w>?\]] $/.test(text.slice(token.start - 2, token.start));
}
function flatten(tokens, group) {
	return tokens.flatMap((token, i) => [{
		token,
		next: tokens[i + 1],
		group
	}, ...token.kind === "group" ? flatten(token.tokens, token) : []]);
}
function structsIn(list, files) {
	return [...new Set(list.tokens.flatMap(({ kind, text }) => kind === "word" && /^[A-Z]/.test(text) ? text : []))].flatMap((type) => {
		const declaring = files.filter(({ text }) => text.includes(`struct ${type} {`));
		return (declaring.length === 1 ? declaring : []).flatMap((file) => {
			const { tokens, comments } = tokenise(file.text);
			const body = flatten(tokens).find(({ token, next }) => isToken(token, type) && isToken(next, "{"))?.next;
			return body?.kind === "group" ? [[{
				...file,
				comments: () => comments
			}, body]] : [];
		});
	});
}
function findDeclaredNames({ tokens }, name) {
	const visible = tokens.filter((token) => !isToken(token, "\n"));
	return visible.filter((token, i) => {
		const isDeclared = !visible[i + 1] || [
			",",
			":",
			"="
		].some((sign) => isToken(visible[i + 1], sign));
		const isTypeOrValue = [":", "="].some((sign) => isToken(visible[i - 1], sign));
		return token.kind === "word" && normaliseName(token.text) === normaliseName(name) && isDeclared && !isTypeOrValue;
	});
}
function normaliseName(name) {
	return name.replace(/[-_]/g, "").toLowerCase();
}
function spanOf({ start, end }) {
	return {
		start,
		end
	};
}
function toolsInCode(toolSet) {
	const { document, unread = [] } = toolSet;
	return [...(0,_tool_set_js__WEBPACK_IMPORTED_MODULE_4__.r)(toolSet).map((tool) => ({
		name: (0,_document_js__WEBPACK_IMPORTED_MODULE_5__.r)({
			document,
			at: (0,_tool_js__WEBPACK_IMPORTED_MODULE_6__.i)(tool, "name")
		}) ? void 0 : tool.name,
		file: document.name,
		tool
	})), ...unread.map(({ name, span }) => ({
		name,
		file: document.name,
		place: {
			file: document.file,
			span
		}
	}))];
}
function findMatches(listed, candidates) {
	const scored = candidates.filter(({ name, tool }) => name === listed.name || tool?.description && tool.description === listed.description).map((candidate) => ({
		candidate,
		score: agreementOf(listed, candidate)
	}));
	const best = scored.reduce((most, { score }) => Math.max(most, score), 1);
	return scored.flatMap(({ candidate, score }) => score === best ? candidate : []);
}
function agreementOf(listed, { name, tool }) {
	const vote = (agrees) => agrees === void 0 ? 0 : agrees ? 1 : -1;
	const [own, others] = [tool, listed].map((each) => [...parametersAt(each && schemaOf(each.origin, "schema")).keys()]);
	const [written, sent] = [tool?.description?.trim(), listed.description?.trim()];
	return vote(name === void 0 ? void 0 : name === listed.name) + vote(written && sent ? sent.includes(written) || written.includes(sent) : void 0) + vote(own.length === 0 ? void 0 : own.filter((each) => others.includes(each)).length * 2 >= own.length);
}



/***/ })

};
