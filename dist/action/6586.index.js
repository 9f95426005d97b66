export const id = 6586;
export const ids = [6586];
export const modules = {

/***/ 76516:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ memberOf),
/* harmony export */   i: () => (/* binding */ commentsInYaml),
/* harmony export */   n: () => (/* binding */ outlineYaml),
/* harmony export */   o: () => (/* binding */ resolveAlias),
/* harmony export */   r: () => (/* binding */ eventsOf),
/* harmony export */   s: () => (/* binding */ withMerged),
/* harmony export */   t: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6810);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49112);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88226);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97439);
/* harmony import */ var _count_tools_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(10476);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99060);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18074);









function resolveAlias(node) {
	return node.anchored ?? node;
}
function withMerged(mapping) {
	const found = new Set();
	const waiting = [mapping];
	for (let next; next = waiting.pop();) {
		if (found.has(next)) continue;
		found.add(next);
		for (const source of indexOf(next).sources.toReversed()) waiting.push(source);
	}
	return found;
}
function memberOf(node, step) {
	const parent = resolveAlias(node);
	if (parent.kind !== "mapping") return parent.members[Number(step)];
	const written = (mapping) => indexOf(mapping).byName.get(String(step));
	return written(parent) ?? written([...withMerged(parent)].find(written) ?? parent);
}
const indexes = new WeakMap();
function indexOf(mapping) {
	let index = indexes.get(mapping);
	if (index) return index;
	indexes.set(mapping, index = {
		byName: new Map(),
		sources: []
	});
	for (const member of mapping.members) {
		const merged = resolveAlias(member.value);
		if (!member.isMerge) index.byName.set(member.name, member);
		else if (merged.kind !== "list") index.sources.push(merged);
		else for (const item of merged.members) index.sources.push(resolveAlias(item.value));
	}
	return index;
}
function commentsInYaml(text, events) {
	const comments = [];
	let from = 0;
	function searchUpTo(end) {
		const between = text.slice(from, end);
		if (!between.includes("#")) return;
		for (const { index, 0: comment } of between.matchAll(/(?<!\S)#[^\r\n]*/g)) comments.push({
			start: from + index,
			end: from + index + comment.length
		});
	}
	for (const event of events) {
		if (event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR || event.valueStart < 0) continue;
		searchUpTo(event.valueStart);
		from = event.valueEnd;
	}
	searchUpTo(text.length);
	return comments;
}
const OPTIONS = { maxDepth: _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.nesting + 5 };
function eventsOf(text) {
	try {
		return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(text, OPTIONS);
	} catch (error) {
		if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB && error.reason === "deficient indentation")) throw error;
	}
	const events = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseEvents */ .PH)(onOneLine(text), OPTIONS);
	for (const event of events) if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) event.fast = false;
	return events;
}
const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'`;
const LINE_LEAD = String.raw`(?<indent> *)(?<dashes>(?:-(?: +|$))*)(?<key>(?:"[^"\n]*"|'[^'\n]*'|[^\s"'#[{](?:[^\s]|[ \t]+[^\s#])*?)[ \t]*:(?=\s)[ \t]*)?(?:[&!]\S*[ \t]*)*`;
function onOneLine(text) {
	const lead = new RegExp(`^(?!---|\\.\\.\\.|%|$)${LINE_LEAD}`, "gm");
	const parts = [];
	let copied = 0;
	let scalarDepth = 1e400;
	for (let line; line = lead.exec(text); lead.lastIndex = Math.max(lead.lastIndex, line.index + 1)) {
		const { indent = "", dashes = "", key } = line.groups ?? {};
		const start = lead.lastIndex;
		const first = text.charAt(start);
		if (indent.length > scalarDepth || line[0] === indent && "\r\n".includes(first)) continue;
		scalarDepth = 1e400;
		if (first === "" || "#\r\n".includes(first)) continue;
		if (`[{"'`.includes(first)) {
			const value = flattened(text, start);
			if (value === void 0) break;
			parts.push(text.slice(copied, start), value);
			copied = lead.lastIndex = start + value.length;
		} else scalarDepth = indent.length + (key ? dashes.length : dashes.trimEnd().length - 1);
	}
	return parts.join("") + text.slice(copied);
}
function flattened(text, start) {
	const token = new RegExp(String.raw`(?<![^\s[{,:])(?:${QUOTED})|(?<=\s)#.*|[[\]{}]`, "g");
	const lineEnd = /[ \t]*(?:#.*)?$/my;
	let value = "";
	let depth = 0;
	token.lastIndex = start;
	for (let found; found = token.exec(text);) {
		const [piece] = found;
		value += text.slice(start + value.length, found.index) + (piece.startsWith("#") ? " ".repeat(piece.length) : piece);
		if (piece === "[" || piece === "{") depth++;
		if (piece === "]" || piece === "}") depth--;
		if (depth > 0) continue;
		lineEnd.lastIndex = token.lastIndex;
		return lineEnd.test(text) ? value.replace(/[\r\n]/g, " ") : void 0;
	}
}
const NO_MEMBERS = [];
function outlineYaml(text) {
	const root = {
		kind: "list",
		start: 0,
		end: text.length,
		members: [],
		isBlock: true
	};
	const open = [];
	const anchors = new Map();
	let reached = 0;
	function nodeFor(event, anchor) {
		if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) {
			const anchored = anchors.get(anchor)?.node;
			return {
				kind: "alias",
				start: event.anchorStart - 1,
				end: event.anchorEnd,
				members: NO_MEMBERS,
				anchored
			};
		}
		if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR) {
			const { start, end } = scalarSpan(text, event, reached);
			return {
				kind: "scalar",
				start,
				end,
				members: NO_MEMBERS
			};
		}
		const kind = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.MAPPING ? "mapping" : "list";
		const isBlock = event.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .COLLECTION_STYLE */ .Rl.BLOCK;
		return {
			kind,
			start: event.start,
			end: event.start,
			members: [],
			isBlock
		};
	}
	function add(parent, event) {
		const anchor = event.anchorStart < 0 ? "" : text.slice(event.anchorStart, event.anchorEnd);
		const node = nodeFor(event, anchor);
		const written = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS ? anchors.get(anchor)?.event : event;
		if (anchor && event.type !== js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS) anchors.set(anchor, {
			node,
			event
		});
		const marks = event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS ? [] : [event.anchorStart - 1, event.tagStart];
		const start = Math.min(node.start, ...marks.filter((offset) => offset >= 0));
		if (parent.node.kind === "mapping" && !parent.pending) {
			const scalar = written?.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR ? written : void 0;
			const name = scalar ? (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .getScalarValue */ .KE)(text, scalar) : "";
			parent.pending = {
				start,
				name,
				key: node,
				isMerge: name === "<<" && scalar?.style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN
			};
		} else {
			const { pending } = parent;
			parent.node.members.push({
				start: pending?.start ?? start,
				end: node.end,
				name: pending?.name ?? "",
				key: pending?.key,
				isMerge: pending?.isMerge,
				value: node,
				parent: parent.node
			});
			parent.pending = void 0;
		}
		reached = node.end;
		if (node.members !== NO_MEMBERS) open.push({ node });
	}
	function close() {
		const node = open.pop()?.node;
		if (!node || node === root) return;
		if (!node.isBlock && "[{".includes(text.charAt(node.start))) reached = after(text, Math.max(reached, node.start + 1), "]}");
		node.end = reached;
		node.members = node.members.slice();
		const member = open.at(-1)?.node.members.at(-1);
		if (member?.value === node) member.end = reached;
	}
	const events = eventsOf(text).reverse();
	for (let event; event = events.pop();) {
		const parent = open.at(-1);
		if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.DOCUMENT) open.push({ node: root });
		else if (event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.POP) close();
		else if (parent) add(parent, event);
	}
	return root;
}
function scalarSpan(text, event, reached) {
	const { valueStart, valueEnd, style } = event;
	if (valueStart < 0) {
		const at = Math.max(after(text, reached, ":-"), event.anchorEnd, event.tagEnd);
		return {
			start: at,
			end: at
		};
	}
	if (style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.PLAIN) return {
		start: valueStart,
		end: valueEnd
	};
	if (style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.SINGLE_QUOTED || style === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .SCALAR_STYLE */ .jK.DOUBLE_QUOTED) return {
		start: valueStart - 1,
		end: valueEnd + 1
	};
	let [start, end] = [valueStart, valueEnd];
	while (end > 0 && " 	\r\n".includes(text.charAt(end - 1))) end--;
	while (start < end && " \r\n".includes(text.charAt(start))) start++;
	return {
		start: Math.min(start, end),
		end
	};
}
function after(text, from, wanted) {
	let isComment = false;
	for (let at = from; at < text.length; at++) {
		const character = text.charAt(at);
		isComment = character === "#" || isComment && !"\r\n".includes(character);
		if (!isComment && !" 	\r\n,".includes(character)) return wanted.includes(character) ? at + 1 : from;
	}
	return from;
}
const CHARACTERS = String.raw`\u00a0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff`;
const INVISIBLE = `[${CHARACTERS}]`;
const ANY = new RegExp(INVISIBLE, "g");
const IN_KEY = new RegExp(String.raw`(?<=^(?:-|[\w$-]{1,80}:)?)${INVISIBLE}|${INVISIBLE}$`);
const AFTER_DASH_OR_KEY = new RegExp(String.raw`(?<=^(?:-|[a-z$][\w$]{0,80}:))${INVISIBLE}`);
const AROUND_WORD = new RegExp(String.raw`^${INVISIBLE}(?=[!-~]*$)|(?<=^[a-z\d_]{1,80})${INVISIBLE}$`);
const WORD = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("name type format required strict $ref additionalProperties"));
const FREE_TEXT = new Set((0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("description title default const enum examples pattern content text system"));
function refuseInvisibleSpaces(text) {
	const offset = text.search(ANY) < 0 ? void 0 : firstIn(outlineYaml(text), "", text);
	if (offset !== void 0) throw invisibleSpace(text, offset);
}
function firstIn(node, holder, text) {
	const find = (pattern, { start, end }) => {
		const index = `"'`.includes(text.charAt(start)) ? -1 : text.slice(start, end).search(pattern);
		return index < 0 ? void 0 : start + index;
	};
	for (const member of node.members) {
		const { key, value } = member;
		const name = key ? member.name : holder;
		const gap = key ? text.slice(key.end, value.start) : "\n";
		let found = key && find(IN_KEY, key);
		if (value.kind !== "scalar") found ??= firstIn(value, name, text);
		else if (!/[|>]/.test(gap)) {
			if (/[\r\n]/.test(gap) && (!FREE_TEXT.has(name) || key !== void 0 && name === "enum")) found ??= find(AFTER_DASH_OR_KEY, value);
			if (WORD.has(name)) found ??= find(AROUND_WORD, value);
		}
		if (found !== void 0) return found;
	}
}
const LINE_SYNTAX = new RegExp(String.raw`^[- ${CHARACTERS}]*(?:[^\s:#[{][^\r\n:]{0,80}:[ ${CHARACTERS}]*)?(?:[[{|>].*)?`, "gm");
function blameInvisibleSpace(text, failedAt) {
	if (text.search(ANY) < 0) return void 0;
	const spaced = text.replace(LINE_SYNTAX, (syntax) => syntax.replace(ANY, " "));
	const wasReplaced = (at) => spaced[at] !== text[at];
	try {
		for (const { start, end } of betweenTexts(spaced, eventsOf(spaced))) for (let at = start; at < end; at++) if (wasReplaced(at)) return invisibleSpace(text, at);
	} catch (error) {
		if (!(error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB)) throw error;
		if ((error.mark?.position ?? 0) > failedAt) {
			for (let at = failedAt; at >= 0; at--) if (wasReplaced(at)) return invisibleSpace(text, at);
		}
	}
}
function betweenTexts(text, events) {
	const texts = [...events.flatMap((event) => event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.SCALAR && event.valueStart >= 0 ? {
		start: event.valueStart,
		end: event.valueEnd
	} : []), ...commentsInYaml(text, events)].sort((a, b) => a.start - b.start);
	return [{ end: 0 }, ...texts].map(({ end }, i) => ({
		start: end,
		end: texts[i]?.start ?? text.length
	}));
}
function invisibleSpace(text, offset) {
	const character = text.charAt(offset);
	const name = {
		"\xA0": "a no-break space",
		"﻿": "an invisible byte-order mark"
	}[character] ?? "an invisible character";
	const help = /[\u200b\u2060\ufeff]/.test(character) ? "Remove it." : "Use an ordinary space.";
	const message = `Invalid YAML: this is ${name} (${(0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.r)(character)}), which YAML treats as text.`;
	return new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n("syntax-error", {
		message,
		help
	}, offset);
}
const DECIMAL = /^([-+]?)0*(\d*)(?:\.(\d*))?([eE][-+]?\d+)?$/;
function jsonSpelling(source) {
	const [, sign, whole, fraction, exponent = ""] = DECIMAL.exec(source) ?? [];
	if (whole !== void 0) return `${sign === "-" ? "-" : ""}${whole || "0"}${fraction ? `.${fraction}` : ""}${exponent}`;
	return /^0[xo][\da-f]+$/i.test(source) ? BigInt(source).toString() : void 0;
}
function exact(tag) {
	return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineScalarTag */ .Gf)(tag.tagName, {
		...tag,
		resolve(source, isExplicit, tagName) {
			const value = tag.resolve(source, isExplicit, tagName);
			const spelling = value === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .NOT_RESOLVED */ .Hg ? void 0 : jsonSpelling(source);
			return spelling === void 0 ? value : (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.o)(spelling);
		}
	});
}
function keyText(key) {
	return typeof key === "string" ? key : (0,_text_js__WEBPACK_IMPORTED_MODULE_5__.t)(key, "");
}
const orderedMap = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineMappingTag */ .bH)("tag:yaml.org,2002:map", {
	create: () => new Map(),
	addPair(members, key, value) {
		if ((0,_value_js__WEBPACK_IMPORTED_MODULE_4__.i)(key) || Array.isArray(key)) return "a key must be text, not a list or a mapping";
		members.set(keyText(key), value);
		return "";
	},
	has: (members, key) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_4__.i)(key) && !Array.isArray(key) && members.has(keyText(key)),
	keys: (object) => Object.keys(object),
	get: (object, key) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__.c)(object, keyText(key)),
	finalize: _value_js__WEBPACK_IMPORTED_MODULE_4__.s,
	identify: () => false
});
const binaryAsText = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .defineScalarTag */ .Gf)("tag:yaml.org,2002:binary", {
	resolve: (source) => source.replace(/\s+/g, ""),
	identify: () => false
});
const JSON_VALUES = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ, binaryAsText, orderedMap, exact(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .intCoreTag */ .Z7), exact(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .floatCoreTag */ .ok));
function parseYaml(_name, text, { toolMarker }) {
	refuseOversizedYaml(text, toolMarker);
	let documents;
	try {
		documents = readDocuments(text);
	} catch (error) {
		throw error instanceof js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLException */ .tB ? syntaxErrorOf(error, text) : error;
	}
	let outline;
	return {
		values: documents,
		diagnostics: [],
		locate: (paths) => locateInYaml(outline ??= outlineYaml(text), paths),
		comments: () => commentsInYaml(text, eventsOf(text))
	};
}
function readDocuments(text) {
	refuseInvisibleSpaces(text);
	const events = eventsOf(text);
	const options = {
		source: text,
		schema: JSON_VALUES,
		maxTotalMergeKeys: _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.aliasBytes / 8
	};
	const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .constructFromEvents */ .fw)(events, options);
	const firstAlias = events.find((event) => event.type === js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .EVENT_ID */ .hy.ALIAS);
	const fault = findFault(documents, firstAlias ? _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.aliasBytes + 2 * text.length : 1e400);
	if (!fault) return documents;
	if (fault.kind === "size") throw tooManyAliases(firstAlias?.anchorStart);
	const [span] = locateInYaml(outlineYaml(text), [fault.path]);
	if (fault.kind === "depth") throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.s)(span?.start ?? 0);
	throw new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n("syntax-error", {
		message: "JSON has no infinity and no NaN, so this value cannot be sent.",
		help: "Write a finite number, or quote it."
	}, span?.start, span?.end);
}
function findFault(documents, budget) {
	let size = 0;
	function walk(value, depth) {
		if (typeof value === "number" && !Number.isFinite(value)) return {
			kind: "number",
			path: []
		};
		size += typeof value === "string" ? value.length + 4 : 12;
		if (size > budget) return {
			kind: "size",
			path: []
		};
		if (!Array.isArray(value) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_4__.i)(value)) return void 0;
		if (depth > _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.nesting) return {
			kind: "depth",
			path: []
		};
		for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
			if (typeof step === "string") size += step.length;
			const fault = walk(child, depth + 1);
			if (fault) return {
				...fault,
				path: [step, ...fault.path]
			};
		}
	}
	return walk(documents, 0);
}
function tooManyAliases(offset = 0) {
	const wording = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.o)(`YAML aliases expand this file by more than ${_input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.aliasBytes / 2 ** 20} MiB`);
	return new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n("limit-exceeded", wording, offset);
}
function syntaxErrorOf({ reason, mark }, text) {
	const offset = Math.min(mark?.position ?? 0, Math.max(0, text.trimEnd().length - 1));
	if (reason.includes("maxDepth")) return (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.s)(offset);
	if (reason.includes("maxTotalMergeKeys")) return tooManyAliases(offset);
	const duplicate = reason.includes("duplicated mapping key") ? firstDuplicateKey(outlineYaml(text)) : void 0;
	if (duplicate) {
		const wording = (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.i)(duplicate.key, new _lines_js__WEBPACK_IMPORTED_MODULE_6__.t(text).lineOf(duplicate.first.start));
		return new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n("duplicate-key", wording, duplicate.second.start, duplicate.second.end);
	}
	const wording = {
		message: `Invalid YAML: ${reason}.`,
		help: helpFor(reason, text, offset)
	};
	return blameInvisibleSpace(text, mark?.position ?? 0) ?? new _faults_js__WEBPACK_IMPORTED_MODULE_3__.n("syntax-error", wording, offset);
}
function helpFor(reason, text, offset) {
	if (reason === "deficient indentation") return "A bracket or a quote above this line may not be closed.";
	if (reason.includes("unknown escape")) return "Write a backslash as \\\\, or use single quotes.";
	if (reason.includes("recursive alias")) return "Use \"$ref\" for a recursive schema.";
	const line = text.slice(text.lastIndexOf("\n", offset) + 1, offset + 2);
	return /^[ -]*[\w$]+: +[^\s"'{[|>].*:\s?$/.test(line) ? "Put text that contains \": \" in quotes." : void 0;
}
function locateInYaml(root, paths) {
	return paths.map((path) => {
		let found;
		for (const step of path) {
			const member = memberOf(found?.value ?? root, step);
			if (!member) break;
			found = member;
		}
		return found ? spanOf(found) : _source_file_js__WEBPACK_IMPORTED_MODULE_7__.t;
	});
}
function spanOf({ key, value }) {
	const isCollection = value.kind === "mapping" || value.kind === "list";
	if (key) return {
		start: key.start,
		end: isCollection ? key.end : value.end
	};
	const [first] = value.members;
	if (first?.key && first.start === value.start) return spanOf(first);
	if (isCollection) return {
		start: value.start,
		end: value.start + 1
	};
	return {
		start: Math.max(0, Math.min(value.start, value.end - 1)),
		end: value.end
	};
}
function firstDuplicateKey(node) {
	const seen = new Map();
	for (const { name, key, value, isMerge } of node.members) {
		const first = seen.get(name);
		if (key && first && !isMerge) return {
			key: name,
			first,
			second: key
		};
		if (key) seen.set(name, key);
		const found = value.members.length > 0 ? firstDuplicateKey(value) : void 0;
		if (found) return found;
	}
}
const SAFE_SIZE = 2 * 2 ** 20;
const VALUE_MARK = /^(?:---|\.\.\.)|(?<!\S)[-?](?!\S)|:(?!\S)|(?<=["'\]}]):|[,[{](?!\s{0,80}(?:[\]}]|["']?[\w$]{1,80}["']?:\s))/gm;
function refuseOversizedYaml(text, toolMarker) {
	if (toolMarker && text.length >= SAFE_SIZE) (0,_count_tools_js__WEBPACK_IMPORTED_MODULE_8__.t)(text, toolMarker);
	if (text.length <= _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.yamlValues) return;
	if (occursMoreThan(_input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.yamlValues, VALUE_MARK, text)) throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.l)("values", _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.yamlValues, "YAML");
	if (occursMoreThan(_input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.yamlLines, /\r\n?|\n/g, text)) throw (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__.l)("lines", _input_limits_js__WEBPACK_IMPORTED_MODULE_1__.t.yamlLines, "YAML");
}
function occursMoreThan(limit, pattern, text) {
	const search = new RegExp(pattern);
	for (let count = 1; search.test(text); count++) if (count > limit) return true;
	return false;
}



/***/ }),

/***/ 11797:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ PARSERS)
/* harmony export */ });
/* harmony import */ var _parse_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20509);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76516);


const PARSERS = {
	json: _parse_json_js__WEBPACK_IMPORTED_MODULE_0__.t,
	yaml: _parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.t
};



/***/ }),

/***/ 86586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bundlerFor: () => (/* binding */ bundlerFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(99060);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61944);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(81268);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60754);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49112);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(65330);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43219);
/* harmony import */ var _schema_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7203);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6810);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(18074);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(62424);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2601);
/* harmony import */ var _resolver_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13479);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(5248);
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(55266);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(11797);
/* harmony import */ var _boundary_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(54423);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(52785);





















const RESOURCE_KEYWORDS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("$id $anchor $defs definitions");
const MERGEABLE = (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.u)("$ref $schema $id $comment $defs definitions title description");
var SchemaBundler = class {
	schema;
	references;
	changes = [];
	faults = [];
	origins = new Map();
	wanted = new Map();
	names;
	outward = new Set();
	home;
	constructor(schema, references) {
		this.schema = schema;
		this.references = references;
		const { root, dialect, path } = schema;
		this.home = {
			document: references.own,
			at: path
		};
		this.names = new Set(Object.keys((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(root.$defs) ? root.$defs : {}));
		for (const { node, ref, resolution } of (0,_references_js__WEBPACK_IMPORTED_MODULE_4__.o)(new _schema_index_js__WEBPACK_IMPORTED_MODULE_5__.n(root, dialect))) {
			if (resolution.kind === "local") continue;
			if (resolution.kind === "external" || references.isToFile(ref, this.home)) this.outward.add(node.schema);
			else this.names.add(ref.split("/").at(-1) ?? "");
		}
	}
	bundle() {
		const { root, path } = this.schema;
		const own = root.$defs ?? {};
		if (this.outward.size === 0 || !(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(own)) return this.schema;
		const rewritten = this.withRootInlined() ?? this.rewrite(root, this.home, path);
		const copies = [];
		for (const { name, definition } of this.wanted.values()) copies.push([name, this.copy(definition, "$schema")]);
		if (copies.length === 0) return {
			...this.schema,
			root: rewritten,
			origins: this.origins
		};
		const $defs = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.s)([...Object.entries((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(rewritten.$defs) ? rewritten.$defs : {}), ...copies]);
		const bundled = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.d)(rewritten, { $defs });
		this.origins.set($defs, [...path, "$defs"]).set(bundled, this.origins.get(rewritten) ?? path);
		return {
			...this.schema,
			root: bundled,
			origins: this.origins
		};
	}
	withRootInlined() {
		const { root, path } = this.schema;
		const { $ref } = root;
		const found = this.outward.has(root) && typeof $ref === "string" && this.references.follow($ref, this.home, path);
		if (!found || !("schema" in found) || !(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(found.schema)) return void 0;
		const { schema: target } = found;
		const isMergeable = (key) => MERGEABLE.includes(key) || root[key] === target[key] || key === "required" && !(key in target);
		if (!Object.keys(root).every(isMergeable)) return this.withTypeOf(target);
		const beside = this.rewrite((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.d)(root, { $ref: void 0 }), this.home, path);
		const merged = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.d)(this.copy(found), beside);
		if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(beside.$defs)) this.origins.set(beside.$defs, [...path, "$defs"]);
		this.origins.set(merged, this.references.pathOf(found));
		this.changes.push({
			at: [...path, "$ref"],
			message: `The schema is copied from ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)($ref)}.`
		});
		return merged;
	}
	withTypeOf({ type }) {
		const { root, path } = this.schema;
		if (root.type !== void 0 || type !== "object") return void 0;
		const message = "Gave the schema \"type\": \"object\", which its reference has.";
		this.changes.push({
			at: [...path, "$ref"],
			message
		});
		return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.d)(this.rewrite(root, this.home, path), { type });
	}
	copy(definition, ...without) {
		const { schema } = definition;
		if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(schema)) return schema;
		const path = this.references.pathOf(definition);
		const copy = this.rewrite(omit(schema, without), definition, path);
		this.references.spend(copy);
		this.origins.set(copy, path);
		return copy;
	}
	rewrite(written, from, path) {
		const isOwn = from === this.home;
		const node = (0,_schema_index_js__WEBPACK_IMPORTED_MODULE_5__.s)(isOwn ? written : omit(written, RESOURCE_KEYWORDS), this.schema.dialect, (child, steps) => (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(child) ? this.rewrite(child, from, [...path, ...steps]) : child);
		const { $ref } = node;
		if (typeof $ref !== "string" || isOwn && !this.outward.has(written)) return node;
		const found = this.references.follow($ref, from, path);
		if (found && "schema" in found) return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.d)(node, { $ref: `#/$defs/${this.nameFor(found, $ref, path)}` });
		if (found) this.faults.push(found);
		return node;
	}
	nameFor(definition, ref, referrer) {
		const key = (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.a)(this.references.pathOf(definition));
		const known = this.wanted.get(key);
		if (known) return known.name;
		const last = definition.at.slice(1).findLast((step) => typeof step === "string");
		const file = definition.document.name.replace(/^.*\/|\..*$/g, "");
		const stem = (last ?? file).replace(/[^\w.-]+/g, "_") || "schema";
		let name = stem;
		for (let suffix = 2; this.names.has(name); suffix++) name = `${stem}_${suffix}`;
		this.names.add(name);
		this.wanted.set(key, {
			name,
			definition
		});
		const message = `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(ref)} is copied into the tool's "$defs", as ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(name)}.`;
		this.changes.push({
			at: [...referrer, "$ref"],
			message
		});
		return name;
	}
};
function omit(node, keywords) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.s)(Object.entries(node).filter(([keyword]) => !keywords.includes(keyword)));
}
function findDefinition(ref, from, files) {
	const top = {
		document: from.document,
		at: from.at.slice(0, 1)
	};
	const resolution = resolverAt(top).resolve(ref, [[], from.at.slice(1)]);
	if (resolution.kind !== "external") return definitionAt(top, resolution, ref);
	const { address } = (0,_resolver_js__WEBPACK_IMPORTED_MODULE_7__.r)(ref);
	if (!files || /^(?!file:)([a-z][\w+.-]+:|\/\/)/i.test(address)) return void 0;
	const document = files.open((0,_resolver_js__WEBPACK_IMPORTED_MODULE_7__.i)(address), from.document);
	if (typeof document !== "string") {
		const other = document === from.document ? top : {
			document,
			at: [0]
		};
		return definitionAt(other, resolverAt(other).resolve(ref.slice(address.length)), ref);
	}
	return {
		message: `Reference ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(ref)} points to a file that ${document}.`,
		help: "It must name a JSON or YAML file of the project, by its path from this file."
	};
}
function definitionAt(top, resolution, ref) {
	const { document } = top;
	const at = resolution.kind !== "external" && resolution.path ? [...top.at, ...resolution.path] : void 0;
	const schema = at && (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.o)(document.values, at);
	if (at && ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(schema) || typeof schema === "boolean")) return {
		document,
		at,
		schema
	};
	if (schema !== void 0) return {
		message: `Reference ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(ref)} points to a value that is not a schema.`,
		help: "Correct the pointer."
	};
	const siblings = at && (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.o)(document.values, at.slice(0, -1));
	const meant = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(siblings) ? (0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.a)(String(at?.at(-1)), Object.keys(siblings)) : void 0;
	return {
		message: `Reference ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(ref)} cannot be resolved in ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(document.name)}.`,
		help: meant ? `Did you mean ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(meant)}?` : "Add the definition there, or correct the pointer."
	};
}
function resolverAt({ document, at }) {
	const top = (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.o)(document.values, at) ?? null;
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(top) ? resolverOfFile(top) : new _resolver_js__WEBPACK_IMPORTED_MODULE_7__.n(top);
}
const resolverOfFile = (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__.i)((top) => {
	const resolver = new _resolver_js__WEBPACK_IMPORTED_MODULE_7__.n(top);
	const path = [];
	(function visit(value) {
		for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(value) ? value : {})) {
			if (step === "$id" || step === "$anchor") resolver.addName(step, child, [...path]);
			path.push(step);
			visit(child);
			path.pop();
		}
	})(top);
	return resolver;
});
const SHARED_FILE_NAME = /\.(jsonc?|ya?ml)$/i;
var SharedFiles = class {
	own;
	read;
	documents = new Map();
	diagnostics = [];
	byName = new Map();
	constructor(own, read) {
		this.own = own;
		this.read = read;
		this.byName.set(own.name, own);
	}
	open(address, from) {
		if (/^([/\\]|\w+:)/.test(address)) return "is named by an absolute path";
		const name = joinNames(from.name, address);
		let found = this.byName.get(name);
		if (found === void 0) this.byName.set(name, found = this.load(name));
		return found;
	}
	load(name) {
		const parsed = SHARED_FILE_NAME.test(name) ? this.read(name) : "is not a JSON or YAML file";
		if (typeof parsed === "string") return parsed;
		const { document, diagnostics } = parsed;
		if (document.name === this.own.name) return this.own;
		if (!this.documents.has(document.name)) {
			this.documents.set(document.name, document);
			this.diagnostics.push(...diagnostics.filter(({ rule }) => rule !== "non-standard-json"));
		}
		return document.values ? this.documents.get(document.name) ?? document : "cannot be parsed";
	}
};
function joinNames(file, address) {
	const steps = file.split("/").slice(0, -1);
	for (const step of address.split(/[/\\]/)) if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
	else if (step !== "." && step !== "") steps.push(step);
	return steps.join("/");
}
var References = class {
	own;
	files;
	used = new Map();
	copied = {
		bytes: 0,
		values: 0
	};
	constructor(own, read) {
		this.own = own;
		this.files = read && new SharedFiles(own, read);
	}
	pathOf({ document, at }) {
		return document === this.own ? at : [document.name, ...at.slice(1)];
	}
	isToFile(ref, schema) {
		const keyword = ref.split("/")[1] ?? "";
		if (_keywords_js__WEBPACK_IMPORTED_MODULE_9__.r.includes(keyword)) return (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.o)(this.own.values, [...schema.at.slice(0, 1), keyword]) !== void 0;
		return "schema" in (findDefinition(ref, schema, void 0) ?? {});
	}
	follow(ref, from, path) {
		const passed = new Set();
		for (let last;;) {
			const found = findDefinition(ref, last ?? from, this.files);
			if (!found) return last;
			if (!("schema" in found)) return last ?? faultAt(path, found);
			const key = (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.a)(this.pathOf(found));
			if (passed.has(key)) return faultAt(path, {
				message: `Reference ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(ref)} is circular and never reaches a schema.`,
				help: "Replace one of the references with a schema."
			});
			passed.add(key);
			this.noteUse(found);
			const { schema } = last = found;
			if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(schema) || typeof schema.$ref !== "string" || Object.keys(schema).length > 1) return found;
			ref = schema.$ref;
		}
	}
	spend(copy) {
		this.copied.bytes += (0,_text_js__WEBPACK_IMPORTED_MODULE_10__.t)(copy, "").length;
		this.copied.values += (0,_size_js__WEBPACK_IMPORTED_MODULE_11__.t)(copy);
		const passed = this.copied.bytes > _input_limits_js__WEBPACK_IMPORTED_MODULE_12__.t.bundledBytes ? `${_input_limits_js__WEBPACK_IMPORTED_MODULE_12__.t.bundledBytes / 2 ** 20} MiB` : this.copied.values > _input_limits_js__WEBPACK_IMPORTED_MODULE_12__.t.jsonValues && `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.i)(_input_limits_js__WEBPACK_IMPORTED_MODULE_12__.t.jsonValues)} values`;
		if (passed) throw new _faults_js__WEBPACK_IMPORTED_MODULE_13__.n("limit-exceeded", (0,_faults_js__WEBPACK_IMPORTED_MODULE_13__.o)(`References add more than ${passed}`));
	}
	noteUse({ document, at }) {
		const top = at.slice(0, 2);
		if (document === this.own && _keywords_js__WEBPACK_IMPORTED_MODULE_9__.r.includes(String(top[1]))) this.used.set((0,_path_js__WEBPACK_IMPORTED_MODULE_6__.a)(top), top);
	}
};
function faultAt(node, wording) {
	const at = [...node, "$ref"];
	return {
		rule: "unresolved-ref",
		at,
		...wording,
		supersedes: [
			at,
			node,
			[...node, "type"],
			[...node, "properties"]
		]
	};
}
function bundleToolSet(toolSet, read) {
	try {
		return bundled(toolSet, new References(toolSet.document, read));
	} catch (error) {
		if (error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_13__.n) return (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_14__.n)(toolSet.document, error.diagnostic);
		throw error;
	}
}
function bundled(toolSet, references) {
	const { files, used } = references;
	const document = withSharedFiles(toolSet.document, files?.documents ?? new Map());
	const added = [];
	const tools = new Map();
	for (const tool of (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_14__.r)(toolSet)) {
		const origin = {
			...tool.origin,
			document
		};
		const [schema, outputSchema] = [tool.schema, tool.outputSchema].map((each) => {
			if (!each) return void 0;
			const bundler = new SchemaBundler(each, references);
			const result = bundler.bundle();
			origin.changes = [...origin.changes ?? [], ...bundler.changes];
			for (const fault of bundler.faults) added.push({
				...fault,
				document,
				tool: origin
			});
			return result;
		});
		for (const fault of files?.diagnostics.splice(0) ?? []) added.push({
			...fault,
			document,
			tool: origin,
			at: [fault.document.name, ...fault.at.slice(1)]
		});
		if (origin.path.length === 1) dropFields(origin, [...used.values()]);
		tools.set(tool.origin, {
			...tool,
			schema,
			outputSchema,
			origin
		});
	}
	const moved = (location) => ({
		...location,
		document
	});
	return {
		...toolSet,
		document,
		lists: toolSet.lists.map((list) => ({
			...list,
			tools: list.tools.map((tool) => tools.get(tool.origin) ?? tool)
		})),
		responseFormats: (toolSet.responseFormats ?? []).map((each) => ({
			...each,
			origin: moved(each.origin)
		})),
		diagnostics: [...toolSet.diagnostics.map((each) => ({
			...moved(each),
			tool: tools.get(each.tool)?.origin
		})), ...added],
		bundled: [...used.values()]
	};
}
function dropFields(origin, definitions) {
	const own = definitions.filter((path) => (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.i)(path, origin.path));
	origin.extras = origin.extras.filter(({ path }) => !own.some((each) => (0,_path_js__WEBPACK_IMPORTED_MODULE_6__.i)(path, each)));
	origin.entry = (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.d)(origin.entry, Object.fromEntries(own.map(([, key]) => [String(key), void 0])));
}
function withSharedFiles(own, shared) {
	const document = {
		...own,
		shared,
		locate(paths) {
			const places = paths.map((at, index) => ({
				...(0,_document_js__WEBPACK_IMPORTED_MODULE_15__.n)({
					document,
					at
				}),
				index
			}));
			const ranges = [];
			for (const [holder, group] of (0,_collections_js__WEBPACK_IMPORTED_MODULE_8__.r)(places, (place) => place.document)) (holder === document ? own : holder).locate(group.map(({ at }) => at)).forEach((range, i) => ranges[group[i]?.index ?? 0] = range);
			return ranges;
		}
	};
	return document;
}
const DISK = {
	has: mayBeFile,
	read: _read_file_js__WEBPACK_IMPORTED_MODULE_16__.t
};
function mayBeFile(path) {
	try {
		return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isFile();
	} catch (error) {
		return error.code === "EACCES";
	}
}
function bundlerFor(folder, home = folder, store = DISK) {
	const cwd = (0,_paths_js__WEBPACK_IMPORTED_MODULE_17__.s)(folder);
	const boundary = new _boundary_js__WEBPACK_IMPORTED_MODULE_18__.t([(0,_paths_js__WEBPACK_IMPORTED_MODULE_17__.l)(cwd) ?? cwd, home]);
	const known = new Map();
	function load(path) {
		if (!store.has(path)) return "does not exist";
		if (!SHARED_FILE_NAME.test(path)) return "is not a JSON or YAML file";
		const name = (0,_paths_js__WEBPACK_IMPORTED_MODULE_17__.o)(cwd, path);
		let bytes;
		try {
			bytes = store.read(path);
		} catch (error) {
			return `cannot be read (${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_16__.i)(error)})`;
		}
		const decoded = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_16__.a)(bytes);
		return (0,_parse_document_js__WEBPACK_IMPORTED_MODULE_19__.n)(name, decoded, _parsers_js__WEBPACK_IMPORTED_MODULE_20__.t[(0,_parse_document_js__WEBPACK_IMPORTED_MODULE_19__.i)(name, decoded.text)], { exact: true });
	}
	const read = (name) => {
		if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_17__.c)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name))) return "is behind a broken link";
		const path = boundary.resolve((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, name));
		if (path === void 0) return "is outside the project";
		const file = known.get(path) ?? load(path);
		known.set(path, file);
		return file;
	};
	return (toolSet) => bundleToolSet(toolSet, read);
}



/***/ })

};
