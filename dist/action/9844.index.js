export const id = 9844;
export const ids = [9844];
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

/***/ 99844:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* reexport safe */ _parse_yaml_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76516);



/***/ })

};
