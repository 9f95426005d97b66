export const id = 9457;
export const ids = [9457];
export const modules = {

/***/ 79457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fixFile: () => (/* binding */ fixFile)
/* harmony export */ });
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5248);
/* harmony import */ var _parse_json_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(20509);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(18074);
/* harmony import */ var _parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76516);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14314);
/* harmony import */ var _read_tool_set_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54185);
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55266);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11797);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7694);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88226);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61944);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60754);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(78010);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(89063);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(6810);
/* harmony import */ var _size_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(62424);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(99475);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(82597);
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(11162);





















var AliasMap = class {
	stores;
	uses = new Map();
	constructor(layout, documents) {
		const hasAliases = layout.syntax === "yaml" && containsAlias(layout.root);
		this.stores = hasAliases ? findStores(layout, documents) : [];
		if (hasAliases) this.visit(layout.root, new Set(this.stores.map(({ member }) => member)));
	}
	countPlaces(step) {
		const pieces = [..."member" in step ? [step.member] : [], ..."node" in step ? [step.node] : []];
		if (step.op === "remove") pieces.push(step.member.value);
		return Math.max(...pieces.map((piece) => this.uses.get(piece) ?? 1));
	}
	visit(node, skipped) {
		const names = new Set();
		for (const holder of node.kind === "mapping" ? (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.s)(node) : [node]) {
			this.count(holder);
			for (const member of holder.members) {
				const isOverridden = member.key !== void 0 && names.has(member.name);
				if (member.isMerge || isOverridden || skipped.has(member)) continue;
				names.add(member.name);
				this.count(member);
				this.visit((0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.o)(member.value), skipped);
			}
		}
	}
	count(piece) {
		this.uses.set(piece, (this.uses.get(piece) ?? 0) + 1);
	}
};
function containsAlias({ kind, members }) {
	return kind === "alias" || members.some(({ value }) => containsAlias(value));
}
function findStores(layout, documents) {
	return layout.root.members.flatMap(({ value: { members } }, document) => {
		const values = documents.slice(document, document + 1);
		const atTop = (0,_read_list_js__WEBPACK_IMPORTED_MODULE_2__.i)(values).filter(({ path }) => path.length > 1);
		const listKeys = (atTop.length > 0 ? atTop : (0,_read_tool_set_js__WEBPACK_IMPORTED_MODULE_3__.n)(values, [])).map(({ path }) => path[1]);
		const firstList = members.findIndex(({ name }) => listKeys.includes(name));
		return members.slice(0, Math.max(0, firstList)).filter((member) => layout.slice(member).includes("&")).map((member) => ({
			document,
			member
		}));
	});
}
var Layout = class {
	text;
	syntax;
	root;
	lines;
	commentEnds;
	constructor(name, text) {
		const syntax = (0,_parse_document_js__WEBPACK_IMPORTED_MODULE_4__.i)(name, text);
		const { root, comments } = syntax === "json" ? outlineJson(name, text) : readYaml(text);
		this.text = text;
		this.syntax = syntax;
		this.root = root;
		this.lines = new _lines_js__WEBPACK_IMPORTED_MODULE_5__.t(text);
		this.commentEnds = new Map(comments.map(({ start, end }) => [start, end]));
	}
	slice({ start, end }) {
		return this.text.slice(start, end);
	}
	lineAt(offset) {
		return this.lines.spanOf(this.lines.lineOf(offset));
	}
	lineBreakAt(offset) {
		const { start, end } = this.lineAt(offset);
		const around = start > 0 ? this.text.slice(Math.max(0, start - 2), start) : this.text.substr(end, 2);
		return (start > 0 ? /\r\n$|[\r\n]$/ : /^\r\n|^[\r\n]/).exec(around)?.[0] ?? "\n";
	}
	blankBefore(offset, blanks = " 	") {
		while (offset > 0 && blanks.includes(this.text.charAt(offset - 1))) offset--;
		return offset;
	}
	blankAfter(offset, blanks = " 	") {
		while (offset < this.text.length && blanks.includes(this.text.charAt(offset))) offset++;
		return offset;
	}
	startsLine(offset) {
		return this.blankBefore(offset) === this.lineAt(offset).start;
	}
	endsLine(offset) {
		return this.blankAfter(offset) === this.lineAt(offset).end;
	}
	indentOf({ start, parent }) {
		if (parent.isBlock) return " ".repeat(parent.start - this.lineAt(parent.start).start);
		const line = this.lineAt(start);
		return this.text.slice(line.start, this.blankAfter(line.start));
	}
	commentAt(start) {
		const end = this.commentEnds.get(start);
		return end === void 0 ? void 0 : {
			start,
			end
		};
	}
	commentsIn({ start, end }) {
		const comments = [];
		for (let at = start; at < end && this.commentEnds.size > 0; at++) {
			const comment = this.commentAt(at);
			if (comment) comments.push(this.slice(comment));
		}
		return comments;
	}
	commaOf({ end, parent }) {
		if (parent.isBlock) return void 0;
		let start = this.blankAfter(end, WHITESPACE);
		for (let comment; comment = this.commentAt(start);) start = this.blankAfter(comment.end, WHITESPACE);
		return this.text[start] === "," ? {
			start,
			end: start + 1
		} : void 0;
	}
	endWithComma(member) {
		return this.commaOf(member)?.end ?? member.end;
	}
	remarkOn(member) {
		const start = this.endWithComma(member);
		const comment = this.commentAt(this.blankAfter(start));
		return comment && this.endsLine(comment.end) ? {
			start,
			end: comment.end
		} : void 0;
	}
	isStacked({ isBlock, members }) {
		const last = members.at(-1);
		return isBlock === true || last !== void 0 && this.startsLine(last.start);
	}
	hasTrailingComma({ members }) {
		const last = members.at(-1);
		return last !== void 0 && this.commaOf(last) !== void 0;
	}
};
const WHITESPACE = " 	\r\n";
function readYaml(text) {
	return {
		comments: (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.i)(text, (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.r)(text)),
		root: (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.n)(text)
	};
}
function outlineJson(name, text) {
	const root = {
		kind: "list",
		start: 0,
		end: text.length,
		members: [],
		isBlock: true
	};
	const comments = [];
	const open = [root];
	let pending;
	for (const document of (0,_exact_js__WEBPACK_IMPORTED_MODULE_6__.n)(name, text)) {
		const spanAt = (offset, length) => ({
			start: document.start + offset,
			end: document.start + offset + length
		});
		const add = (kind, { start, end }) => {
			const parent = open.at(-1) ?? root;
			const value = {
				kind,
				start,
				end,
				members: []
			};
			const key = pending?.key;
			parent.members.push({
				start: key?.start ?? start,
				end,
				name: pending?.name ?? "",
				key,
				value,
				parent
			});
			pending = void 0;
			if (kind !== "scalar") open.push(value);
		};
		const close = (offset) => {
			open.pop();
			const member = open.at(-1)?.members.at(-1);
			if (member) member.end = member.value.end = spanAt(offset, 1).end;
		};
		(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text.slice(document.start, document.end), {
			onObjectBegin: (offset) => add("mapping", spanAt(offset, 1)),
			onArrayBegin: (offset) => add("list", spanAt(offset, 1)),
			onObjectEnd: close,
			onArrayEnd: close,
			onLiteralValue: (_value, offset, length) => add("scalar", spanAt(offset, length)),
			onObjectProperty: (key, offset, length) => void (pending = {
				name: key,
				key: spanAt(offset, length)
			}),
			onComment: (offset, length) => void comments.push(spanAt(offset, length))
		}, { allowTrailingComma: true });
	}
	return {
		root,
		comments
	};
}
function openText(name, text) {
	const parser = _parsers_js__WEBPACK_IMPORTED_MODULE_7__.t[(0,_parse_document_js__WEBPACK_IMPORTED_MODULE_4__.i)(name, text)];
	const { document, diagnostics } = (0,_parse_document_js__WEBPACK_IMPORTED_MODULE_4__.n)(name, { text }, parser, { exact: true });
	if (diagnostics.some(({ rule }) => rule === "duplicate-key")) return "the file has a duplicate key";
	return document.values ? {
		layout: new Layout(name, text),
		documents: document.values
	} : "the file does not parse";
}
function openBytes(name, bytes) {
	const { text } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_8__.a)(bytes);
	const encoded = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_8__.o)(bytes, text);
	return encoded.length === bytes.length && encoded.every((byte, i) => byte === bytes[i]) ? openText(name, text) : "the file is not valid in its encoding";
}
function formGroups(fixes, aliases) {
	const sharedSteps = ({ steps }) => steps.filter((step) => aliases.countPlaces(step) > 1).map(identify);
	const askers = new Map();
	for (const fix of fixes) for (const id of sharedSteps(fix)) (0,_collections_js__WEBPACK_IMPORTED_MODULE_9__.t)(askers, id, fix);
	const taken = new Set();
	return fixes.flatMap((fix) => {
		if (taken.has(fix)) return [];
		const group = new Set([fix]);
		for (const member of group) {
			taken.add(member);
			for (const id of sharedSteps(member)) {
				for (const other of askers.get(id) ?? []) group.add(other);
				askers.delete(id);
			}
		}
		return [combine([...group], aliases)];
	});
}
function combine(group, aliases) {
	const asked = new Map();
	for (const { edits, steps } of group) steps.forEach((step, i) => {
		const [id, edit] = [identify(step), edits[i]];
		const entry = asked.get(id) ?? {
			step,
			places: new Map()
		};
		asked.set(id, entry);
		if (edit) entry.places.set((0,_path_js__WEBPACK_IMPORTED_MODULE_10__.a)(edit.path), edit);
	});
	const entries = [...asked.values()];
	return {
		indexes: group.map(({ index }) => index),
		edits: entries.flatMap(({ places }) => [...places.values()]),
		steps: entries.map(({ step }) => step),
		isRequestedForEveryUse: entries.every(({ step, places }) => places.size >= aliases.countPlaces(step))
	};
}
function identify(step) {
	return JSON.stringify([
		step.op,
		"member" in step && step.member.start,
		"node" in step && step.node.start,
		"name" in step && step.name,
		"value" in step && (0,_text_js__WEBPACK_IMPORTED_MODULE_11__.t)(step.value, ""),
		"except" in step && step.except
	]);
}
var Copy = class extends Map {
	isList = false;
};
function isEditedCopy(actual, documents, edits, unchecked) {
	const root = copyOf(documents);
	const places = edits.map((edit) => placeOf(root, edit));
	for (const { edit, parent, key } of places) if (VACATING.includes(edit.op)) parent.delete(key);
	for (const place of places) fill(place);
	for (const path of unchecked) copyAt(root, path.slice(0, -1)).set(String(path.at(-1)), copyOf((0,_path_js__WEBPACK_IMPORTED_MODULE_10__.o)(actual, path) ?? null));
	return matches(root, actual);
}
const VACATING = [
	"remove",
	"rename",
	"move"
];
function placeOf(root, edit) {
	const parent = copyAt(root, edit.path.slice(0, -1));
	const key = String(edit.path.at(-1));
	const into = edit.op === "move" ? copyAt(root, edit.into) : parent;
	return {
		edit,
		parent,
		key,
		old: parent.get(key) ?? null,
		into
	};
}
function fill({ edit, parent, key, old, into }) {
	if (edit.op === "set") parent.set(key, copyOf(edit.value));
	else if (edit.op === "rename") parent.set(edit.key, old);
	else if (edit.op === "move") into.set(key, old);
	else if (edit.op === "wrap") wrap(copyAt(old, []), edit.except);
	else if (edit.op === "append") {
		if (!parent.has(key)) parent.set(key, copyOf([]));
		const list = copyAt(parent, [key]);
		list.set(String(list.size), copyOf(edit.value));
	}
}
function wrap(object, except) {
	const properties = new Copy([...object].filter(([key]) => !except.includes(key)));
	for (const key of properties.keys()) object.delete(key);
	if (!object.has("type")) object.set("type", "object");
	object.set("properties", properties);
}
function copyOf(value) {
	if (!Array.isArray(value) && !(0,_value_js__WEBPACK_IMPORTED_MODULE_12__.i)(value)) return value;
	const copy = new Copy();
	copy.isList = Array.isArray(value);
	for (const [key, item] of Object.entries(value)) copy.set(key, copyOf(item));
	return copy;
}
function copyAt(root, path) {
	let value = root;
	for (const step of path) value = value instanceof Copy ? value.get(String(step)) : void 0;
	return value instanceof Copy ? value : new Copy();
}
function matches(expected, actual) {
	if (!(expected instanceof Copy)) return (0,_value_js__WEBPACK_IMPORTED_MODULE_12__.l)(expected, actual);
	if (!(expected.isList ? Array.isArray(actual) : (0,_value_js__WEBPACK_IMPORTED_MODULE_12__.i)(actual))) return false;
	const members = actual;
	if (Object.keys(members).length !== expected.size) return false;
	return [...expected].every(([key, item]) => matches(item, (0,_value_js__WEBPACK_IMPORTED_MODULE_12__.c)(members, key)));
}
function replace({ start, end }, text) {
	return {
		start,
		end,
		text
	};
}
function insert(offset, text) {
	return {
		start: offset,
		end: offset,
		text
	};
}
function applySplices(text, splices) {
	const parts = [];
	let reached = 0;
	for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
		if (splice.start < reached) return void 0;
		parts.push(text.slice(reached, splice.start), splice.text);
		reached = splice.end;
	}
	return parts.join("") + text.slice(reached);
}
function runsOf(layout, { members }, leaving) {
	const runs = [];
	let run;
	for (const member of members) {
		if (!leaving.has(member)) {
			run = void 0;
			continue;
		}
		if (!run) runs.push(run = {
			start: member.start,
			end: member.start,
			first: member,
			comments: []
		});
		const carried = leaving.get(member) ?? {
			start: member.start,
			end: member.start
		};
		const end = Math.max(carried.end, layout.endWithComma(member));
		run.comments.push(...layout.commentsIn({
			start: run.end,
			end: carried.start
		}), ...layout.commentsIn({
			start: carried.end,
			end
		}));
		run.end = end;
	}
	return runs;
}
function removeRun(layout, run, text = "") {
	const { start, end, first, comments } = run;
	const margin = layout.lineBreakAt(start) + layout.indentOf(first);
	if (text !== "") return replace(run, [...comments, text].join(margin));
	if (comments.length > 0) {
		const rest = layout.endsLine(end) ? "" : margin;
		return replace({
			start,
			end: layout.blankAfter(end)
		}, comments.join(margin) + rest);
	}
	const line = layout.lineAt(start);
	if (layout.startsLine(start) && line.start > 0) return replace({
		start: layout.endsLine(end) ? line.start - layout.lineBreakAt(start).length : start,
		end: layout.blankAfter(end)
	}, "");
	return first === first.parent.members[0] ? replace({
		start,
		end: layout.blankAfter(end, WHITESPACE)
	}, "") : replace({
		start: layout.blankBefore(start),
		end
	}, "");
}
function emptyMapping(layout, mapping, run) {
	if (!mapping.isBlock) return [layout.commentsIn(mapping).length - layout.commentsIn(run).length + run.comments.length === 0 ? replace(mapping, "{}") : removeRun(layout, run)];
	const keyEnd = layout.blankBefore(mapping.start, WHITESPACE);
	return layout.startsLine(mapping.start) && keyEnd > 0 && layout.commentsIn(layout.lineAt(keyEnd)).length === 0 ? [insert(keyEnd, " {}"), removeRun(layout, run)] : [removeRun(layout, run, "{}")];
}
function changeMembers(layout, style, node, { leaving, arriving }) {
	const runs = runsOf(layout, node, leaving);
	const lastKept = node.members.findLast((member) => !leaving.has(member));
	const [firstRun] = runs;
	const insertions = writeInsertions(layout, style, node, arriving);
	if (!lastKept) {
		if (!firstRun) return [insert(node.start + 1, insertions.text)];
		return arriving.length > 0 ? [removeRun(layout, firstRun, insertions.text)] : emptyMapping(layout, node, firstRun);
	}
	const splices = runs.map((run) => removeRun(layout, run));
	const comma = layout.commaOf(lastKept);
	const needsComma = !node.isBlock && (arriving.length > 0 || layout.hasTrailingComma(node));
	if (comma && !needsComma) splices.push(replace(comma, ""));
	if (!comma && needsComma) splices.push(insert(lastKept.end, ","));
	if (arriving.length > 0) {
		const last = node.members.at(-1) ?? lastKept;
		splices.push(insert(endOfMembers(layout, last), insertions.separator + insertions.text));
	}
	return splices;
}
function endsItsLines(layout, node) {
	const last = node.members.at(-1);
	if (!last || !layout.isStacked(node)) return false;
	return layout.endsLine(layout.remarkOn(last)?.end ?? layout.endWithComma(last));
}
function endOfMembers(layout, last) {
	if (!endsItsLines(layout, last.parent)) return layout.endWithComma(last);
	const { lines } = layout;
	const depth = layout.indentOf(last).length;
	let line = lines.lineOf(layout.remarkOn(last)?.end ?? layout.endWithComma(last));
	for (; last.parent.isBlock; line++) {
		const { start } = lines.spanOf(line + 1);
		const text = layout.blankAfter(start);
		if (text - start <= depth || !layout.commentAt(text)) break;
	}
	return lines.spanOf(line).end;
}
function writeInsertions(layout, style, node, arriving) {
	const last = node.members.at(-1);
	const indent = last ? layout.indentOf(last) : void 0;
	const margin = last && layout.isStacked(node) ? `${layout.lineBreakAt(last.start)}${indent}` : void 0;
	const separator = margin ?? style.space(node);
	return {
		separator,
		text: arriving.map((insertion, i) => {
			const comma = !node.isBlock && (i < arriving.length - 1 || layout.hasTrailingComma(node)) ? "," : "";
			if ("moved" in insertion) {
				const { moved, remark } = insertion;
				const from = layout.indentOf(moved);
				return layout.slice(moved).replace(new RegExp(`(?<=[\r\n])${from}(?![\r\n])`, "g"), indent ?? from) + comma + (remark ? layout.slice(remark) : "");
			}
			const { name, value } = insertion;
			if (name !== void 0) return style.member(name, value, node, margin) + comma;
			return (node.isBlock ? layout.text.slice(node.start, layout.blankAfter(node.start + 1)).padEnd(2) : "") + style.value(value, last?.value, node) + comma;
		}).join(separator)
	};
}
function wrapMembers(layout, style, node, inner) {
	const [first, last] = [[...inner][0], [...inner].at(-1)];
	if (!first || !last) return [];
	const hasType = node.members.some((member) => member.name === "type" && !inner.has(member));
	const header = (separator, opening) => (hasType ? "" : style.member("type", "object", node, void 0) + separator) + opening;
	const key = style.key("properties", node);
	if (!node.isBlock && !layout.startsLine(first.start)) {
		const padding = /^ ?/.exec(layout.text.charAt(node.start + 1))?.[0] ?? "";
		return [insert(first.start, header(`,${style.space(node)}`, `${key}{${padding}`)), insert(last.end, `${padding}}`)];
	}
	const margin = layout.lineBreakAt(first.start) + layout.indentOf(first);
	const top = startWithComments(layout, first);
	const splices = [insert(top, (node.isBlock ? header(margin, key.trimEnd()) : header(`,${margin}`, `${key}{`)) + margin + style.step)];
	for (let line = layout.lines.lineOf(top) + 1; line <= layout.lines.lineOf(last.end); line++) {
		const { start, end } = layout.lines.spanOf(line);
		if (end > start) splices.push(insert(start, style.step));
	}
	if (node.isBlock) return splices;
	const remark = layout.remarkOn(last);
	const ending = (layout.hasTrailingComma(node) ? "," : "") + (remark ? layout.slice(remark) : "");
	return [
		...splices,
		insert(last.end, `${ending}${margin}}`),
		...remark ? [replace(remark, "")] : []
	];
}
function startWithComments(layout, member) {
	const depth = layout.indentOf(member).length;
	let top = member.start;
	for (let line = layout.lines.lineOf(top) - 1; line > 0 && layout.startsLine(top); line--) {
		const { start } = layout.lines.spanOf(line);
		const comment = layout.commentAt(start + depth);
		if (!comment || layout.blankAfter(start) !== comment.start || !layout.endsLine(comment.end)) break;
		top = comment.start;
	}
	return top;
}
function rewrite(layout, style, steps) {
	const inPlace = [];
	const byCollection = new Map();
	function changesTo(node) {
		const changes = byCollection.get(node) ?? {
			leaving: new Map(),
			arriving: [],
			newLists: new Map()
		};
		byCollection.set(node, changes);
		return changes;
	}
	function move(member, into) {
		const remark = endsItsLines(layout, into) ? layout.remarkOn(member) : void 0;
		changesTo(member.parent).leaving.set(member, {
			start: member.start,
			end: (remark ?? member).end
		});
		changesTo(into).arriving.push({
			moved: member,
			remark
		});
	}
	function wrap(node, except) {
		const inner = node.members.filter(({ name }) => !except.includes(name));
		const [start, end] = [inner[0]?.start ?? 0, inner.at(-1)?.end ?? 0];
		changesTo(node).wrapped = new Set(inner);
		for (const member of node.members) if (except.includes(member.name) && member.start > start && member.end < end) move(member, node);
	}
	for (const step of steps) if (step.op === "replace") inPlace.push(replaceValue(layout, style, step));
	else if (step.op === "remove") changesTo(step.member.parent).leaving.set(step.member, void 0);
	else if (step.op === "wrap") wrap(step.node, step.except);
	else if (step.op === "rename") {
		const { key = step.member, parent } = step.member;
		inPlace.push(replace(key, style.value(step.name, key, parent)));
	} else if (step.op === "move") {
		const { member, node, value } = step;
		if (!member.parent.isBlock || node.isBlock) move(member, node);
		else {
			changesTo(member.parent).leaving.set(member, void 0);
			changesTo(node).arriving.push({
				name: member.name,
				value
			});
		}
	} else if (step.op === "append" && step.name !== void 0) (0,_collections_js__WEBPACK_IMPORTED_MODULE_9__.t)(changesTo(step.node).newLists, step.name, step.value);
	else changesTo(step.node).arriving.push(step);
	const splices = [...byCollection].sort(([a], [b]) => b.start - a.start).flatMap(([node, changes]) => carryOut(layout, style, node, changes));
	return applySplices(layout.text, [...inPlace, ...splices]);
}
function carryOut(layout, style, node, changes) {
	for (const [name, value] of changes.newLists) changes.arriving.push({
		name,
		value
	});
	const splices = changeMembers(layout, style, node, changes);
	if (!changes.wrapped) return splices;
	const staysInText = ({ start }) => !splices.some((change) => change.start < start && start < change.end);
	return [...wrapMembers(layout, style, node, changes.wrapped).filter(staysInText), ...splices];
}
function replaceValue(layout, style, { node, parent, value }) {
	if ((0,_value_js__WEBPACK_IMPORTED_MODULE_12__.i)(value) && Object.keys(value).length === 0 && node.kind === "list" && node.members.length === 0) return replace(node, `{${layout.slice(node).slice(1, -1)}}`);
	return replace(node, (node.start === node.end ? " " : "") + style.value(value, node, parent));
}
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[\p{L}_$][\p{L}\p{N}_$./-]*$/iu;
var Style = class {
	layout;
	step;
	list;
	firstKeyed;
	constructor(layout) {
		this.layout = layout;
		const find = (test) => firstKeyed(layout.root, test);
		const isList = ({ value }) => value.kind === "list" && value.members[0]?.value.kind === "scalar";
		const nested = find((member) => this.stepInto(member) !== "" && !(member.value.isBlock && member.value.kind === "list"));
		this.step = nested ? this.stepInto(nested) : "  ";
		this.firstKeyed = find(() => true);
		this.list = find((member) => member.name === "required" && isList(member)) ?? find(isList) ?? find(({ value }) => value.kind === "list" && value.isBlock === true);
	}
	value(value, model, parent) {
		const comma = `,${this.space(parent)}`;
		if (Array.isArray(value)) return `[${value.map((item) => this.value(item, model, parent)).join(comma)}]`;
		if ((0,_value_js__WEBPACK_IMPORTED_MODULE_12__.i)(value)) return `{${Object.entries(value).map(([name, item]) => `${this.key(name, parent)}${this.value(item, model, parent)}`).join(comma)}}`;
		const quoted = (0,_text_js__WEBPACK_IMPORTED_MODULE_11__.t)(value);
		if (typeof value !== "string" || this.layout.syntax === "json") return quoted;
		const quote = model && this.layout.text[model.start];
		if (quote === "'" && !/\p{Cc}/u.test(value)) return `'${value.replaceAll("'", "''")}'`;
		return quote !== "\"" && PLAIN.test(value) ? value : quoted;
	}
	key(name, parent) {
		const model = parent.members.findLast((member) => PLAIN.test(member.name)) ?? this.firstKeyed;
		return this.value(name, model?.key, parent) + this.colon(parent);
	}
	member(name, value, parent, margin) {
		const key = this.key(name, parent);
		const model = this.list?.value;
		const quoting = model?.members[0]?.value ?? parent.members.find((member) => PLAIN.test(member.name))?.key;
		const item = (each) => this.value(each, quoting, parent);
		const isStacked = margin !== void 0 && (!model || this.layout.isStacked(model));
		if (!Array.isArray(value) || value.length === 0 || !isStacked) return key + item(value);
		if (parent.isBlock) {
			const step = this.list && model?.isBlock ? this.stepInto(this.list) : this.step;
			return key.trimEnd() + value.map((each) => `${margin}${step}- ${item(each)}`).join("");
		}
		return `${key}[${value.map((each) => margin + this.step + item(each)).join(",")}${this.layout.hasTrailingComma(parent) ? "," : ""}${margin}]`;
	}
	space(parent) {
		const [first, second] = parent.members;
		const gap = first && second ? this.layout.text.slice(first.end, second.start) : "";
		return /^,( ?)$/.exec(gap)?.[1] ?? (this.colon(parent).endsWith(" ") ? " " : "");
	}
	colon(parent) {
		const model = parent.members[0]?.key ? parent.members[0] : this.firstKeyed;
		const gap = model?.key ? this.layout.text.slice(model.key.end, model.value.start) : "";
		return this.layout.syntax === "json" && /^ ?: ?$/.test(gap) ? gap : ": ";
	}
	stepInto(member) {
		const inner = member.value.members.at(-1);
		if (!inner || !this.layout.isStacked(member.value)) return "";
		return this.layout.indentOf(inner).slice(this.layout.indentOf(member).length);
	}
};
function firstKeyed(node, test) {
	for (const member of node.members) {
		const found = member.key && test(member) ? member : firstKeyed(member.value, test);
		if (found) return found;
	}
}
const TRIAL_CHARACTERS = 8e6;
const MIN_TRIALS = 8;
var FixVerifier = class {
	name;
	file;
	aliases;
	text;
	admitted = [];
	rejected = [];
	style;
	trialsLeft;
	constructor(name, file, aliases) {
		this.name = name;
		this.file = file;
		this.aliases = aliases;
		this.text = file.layout.text;
		this.style = new Style(file.layout);
		this.trialsLeft = Math.max(MIN_TRIALS, TRIAL_CHARACTERS / this.text.length);
	}
	admit(groups) {
		if (groups.length === 0) return;
		const together = [...this.admitted, ...groups];
		const text = this.trialsLeft-- > 0 ? this.verifiedText(together) : void 0;
		if (text !== void 0) [this.text, this.admitted] = [text, together];
		else if (groups.length === 1 || this.trialsLeft <= 0) this.rejected = [...this.rejected, ...groups];
		else {
			const half = Math.floor(groups.length / 2);
			this.admit(groups.slice(0, half));
			this.admit(groups.slice(half));
		}
	}
	verifiedText(groups) {
		const { layout, documents } = this.file;
		const steps = groups.flatMap((group) => group.steps);
		const text = rewrite(layout, this.style, steps);
		if (text === void 0) return void 0;
		const edited = openText(this.name, text);
		if (typeof edited === "string" || commentsOf(edited.layout) !== commentsOf(layout)) return void 0;
		const stores = this.aliases.stores.map(({ document, member }) => [document, member.name]);
		const edits = groups.flatMap((group) => group.edits);
		return isEditedCopy(edited.documents, documents, edits, stores) ? text : void 0;
	}
};
function commentsOf(layout) {
	return layout.commentsIn(layout.root).map((comment) => comment.replace(/\s+/g, " ").trim()).sort().join("\n");
}
var Unfixable = class extends Error {};
function resolveFix(root, documents, fix) {
	const renamed = new Set(fix.filter(({ op }) => op === "rename").map(({ path }) => (0,_path_js__WEBPACK_IMPORTED_MODULE_10__.a)(path)));
	const steps = fix.map((edit) => resolveEdit(root, documents, edit, renamed));
	const vacated = new Set(steps.flatMap((step) => "member" in step ? step.member : []));
	for (const step of steps) {
		if (step.op !== "rename" && step.op !== "move") continue;
		const holder = step.op === "move" ? (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.a)(step.node, step.member.name) : (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.a)(step.member.parent, step.name);
		if (holder && !vacated.has(holder)) throw new Unfixable(`the key ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_13__.s)(holder.name)} is already taken`);
	}
	return steps;
}
function resolveEdit(root, documents, edit, renamed) {
	const { op, path } = edit;
	if (op === "wrap") return {
		op,
		node: nodeAt(root, path, "mapping"),
		except: edit.except
	};
	const name = String(path.at(-1));
	const holder = nodeAt(root, path.slice(0, -1));
	const member = (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.a)(holder, name);
	if (op === "set" && member && !renamed.has((0,_path_js__WEBPACK_IMPORTED_MODULE_10__.a)(path))) return {
		op: "replace",
		node: (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.o)(member.value),
		parent: member.parent,
		value: edit.value
	};
	if (op === "append" && member) return {
		op,
		node: nodeAt(root, path, "list"),
		value: edit.value
	};
	if (holder.kind !== "mapping") throw unexpectedShape();
	if (op === "set") return {
		op: "add",
		node: holder,
		name,
		value: edit.value
	};
	if (op === "append") return {
		op,
		node: holder,
		name,
		value: edit.value
	};
	if (!member) throw unexpectedShape();
	if (op === "remove") return {
		op,
		member
	};
	if (op === "rename") return {
		op,
		member,
		name: edit.key
	};
	return {
		op,
		member,
		node: nodeAt(root, edit.into, "mapping"),
		value: (0,_path_js__WEBPACK_IMPORTED_MODULE_10__.o)(documents, path) ?? null
	};
}
function nodeAt(root, path, kind) {
	let node = root;
	for (const step of path) {
		const member = (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.a)(node, step);
		if (!member) throw unexpectedShape();
		node = (0,_parse_yaml_js__WEBPACK_IMPORTED_MODULE_1__.o)(member.value);
	}
	if (kind && node.kind !== kind) throw unexpectedShape();
	return node;
}
function unexpectedShape() {
	return new Unfixable("the place to edit is missing or holds another kind of value");
}
const SHARED = "the value comes from a YAML alias that other places share";
const UNSAFE = "editing the text would change another value or lose a comment";
function applyFixes(name, bytes, fixes) {
	const file = openBytes(name, bytes);
	if (typeof file === "string") return {
		bytes,
		applied: [],
		refused: fixes.map((_, index) => ({
			index,
			reason: file
		}))
	};
	const reasons = new Map();
	const resolved = fixes.flatMap((edits, index) => {
		try {
			return [{
				index,
				edits,
				steps: resolveFix(file.layout.root, file.documents, edits)
			}];
		} catch (error) {
			if (!(error instanceof Unfixable)) throw error;
			reasons.set(index, error.message);
			return [];
		}
	});
	const aliases = new AliasMap(file.layout, file.documents);
	const edited = new EditedPaths();
	const verifier = new FixVerifier(name, file, aliases);
	const candidates = formGroups(resolved, aliases).filter(({ indexes, edits, isRequestedForEveryUse }) => {
		if (!isRequestedForEveryUse) for (const index of indexes) reasons.set(index, SHARED);
		if (!isRequestedForEveryUse || edited.overlaps(edits)) return false;
		edited.add(edits);
		return true;
	});
	verifier.admit(candidates);
	const changed = new EditedPaths();
	for (const { edits } of verifier.admitted) changed.add(edits);
	for (const index of reasons.keys()) if (changed.overlaps(fixes[index] ?? [])) reasons.delete(index);
	for (const index of verifier.rejected.flatMap(({ indexes }) => indexes)) reasons.set(index, UNSAFE);
	return {
		bytes: verifier.admitted.length > 0 ? (0,_read_file_js__WEBPACK_IMPORTED_MODULE_8__.o)(bytes, verifier.text) : bytes,
		applied: verifier.admitted.flatMap(({ indexes }) => indexes).sort((a, b) => a - b),
		refused: Array.from(reasons, ([index, reason]) => ({
			index,
			reason
		})).sort((a, b) => a.index - b.index)
	};
}
var EditedPaths = class {
	claimed = new _parse_json_js__WEBPACK_IMPORTED_MODULE_14__.n();
	overlaps(edits) {
		return edits.flatMap(placesOf).some((path) => this.touches(path));
	}
	add(edits) {
		for (const path of edits.flatMap(placesOf)) this.claimed.at(path).value = true;
	}
	touches(path) {
		let node = this.claimed;
		for (const step of path) {
			if (node?.value) return true;
			node = node?.child(step);
		}
		return node !== void 0;
	}
};
function placesOf(edit) {
	const { op, path } = edit;
	if (op === "append") return [[...path, `+${(0,_text_js__WEBPACK_IMPORTED_MODULE_11__.t)(edit.value, "")}`]];
	if (op === "rename") return [path, [...path.slice(0, -1), edit.key]];
	return op === "move" ? [path, [...edit.into, ...path.slice(-1)]] : [path];
}
const MAX_PASSES = 10;
const TOO_LARGE = `the file has more than ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_13__.i)(_input_limits_js__WEBPACK_IMPORTED_MODULE_15__.t.fixedValues)} values, which is tooldef's limit for --fix`;
function fixInput(original, read, options) {
	let { bytes, input } = original;
	let count = 0;
	for (let pass = 0; pass < MAX_PASSES; pass++) {
		const { fixes, findings } = (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_16__.t)(input, options);
		if (fixes.length === 0) break;
		if ((0,_size_js__WEBPACK_IMPORTED_MODULE_17__.t)(input.toolSet.document.values) > _input_limits_js__WEBPACK_IMPORTED_MODULE_15__.t.fixedValues) return {
			bytes,
			input: {
				...input,
				skippedFixes: allSkipped(fixes, TOO_LARGE)
			},
			count
		};
		const edits = fixes.map(({ diagnostic }) => diagnostic.fix ?? []);
		const { bytes: edited, applied, refused } = applyFixes(input.toolSet.document.name, bytes, edits);
		const toolSet = applied.length > 0 ? read(edited) : void 0;
		if (!toolSet) {
			const skipped = refused.flatMap(({ index, reason }) => fixes[index] ? [[(0,_verdicts_js__WEBPACK_IMPORTED_MODULE_18__.u)(fixes[index].diagnostic), reason]] : []);
			return {
				bytes,
				input: {
					...input,
					skippedFixes: new Map(skipped)
				},
				count
			};
		}
		const shown = new Set(findings);
		count += applied.filter((index) => shown.has(fixes[index]?.finding)).length;
		[bytes, input] = [edited, {
			...input,
			toolSet
		}];
	}
	return {
		bytes,
		input,
		count
	};
}
function allSkipped(fixes, reason) {
	return new Map(fixes.map(({ diagnostic }) => [(0,_verdicts_js__WEBPACK_IMPORTED_MODULE_18__.u)(diagnostic), reason]));
}
async function fixFile({ pipeline, report }, path, original, options, bundle = (toolSet) => toolSet) {
	const { name, file } = original.input.toolSet.document;
	const parser = await (0,_load_js__WEBPACK_IMPORTED_MODULE_19__.n)(name, file);
	const { bytes, input, count } = fixInput(original, (edited) => {
		const toolSet = (0,_load_js__WEBPACK_IMPORTED_MODULE_19__.i)(name, (0,_read_file_js__WEBPACK_IMPORTED_MODULE_8__.a)(edited), parser, options);
		return toolSet && bundle(toolSet);
	}, pipeline);
	try {
		if (bytes !== original.bytes) await (0,_write_file_js__WEBPACK_IMPORTED_MODULE_20__.t)(path, bytes);
	} catch (error) {
		report.writeFailed = true;
		const reason = `the file cannot be written (${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_8__.i)(error)})`;
		const { fixes } = (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_16__.t)(original.input, pipeline);
		return {
			...original.input,
			skippedFixes: allSkipped(fixes, reason)
		};
	}
	report.summary.fixed += count;
	return input;
}



/***/ }),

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



/***/ })

};
