export const id = 7304;
export const ids = [7304];
export const modules = {

/***/ 58519:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "8cc4c99e3765aab13db2.js?web-tree-sitter.wasm";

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

/***/ 62807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ packageNameOf),
/* harmony export */   t: () => (/* binding */ GoModules)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61944);
/* harmony import */ var _paths2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11467);


const IMPORTS = /^import\s*(?:\((?:[^)/"]|"[^"\n]*"|\/\/.*|\/)*\)|.*)/gm;
var GoModules = class {
	host;
	packages;
	modules;
	constructor(host) {
		this.host = host;
		const files = host.files.filter((path) => path.endsWith(".go") && !/_test\.go$|(^|\/)[_.][^/]*$/.test(path));
		this.packages = (0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.r)(files, _paths2_js__WEBPACK_IMPORTED_MODULE_1__.n);
		this.modules = host.files.filter((path) => /(^|\/)go\.mod$/.test(path) && !/(^|\/)(vendor|testdata)\//.test(path)).flatMap((file) => {
			const path = /^\s*module\s+"?([^\s"]+)/m.exec(host.read(file) ?? "")?.[1];
			return path ? {
				path,
				folder: (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(file)
			} : [];
		}).sort((a, b) => b.path.length - a.path.length);
	}
	importsIn(text) {
		return [".", ...((text.match(IMPORTS) ?? []).join("\n").match(/"[^"\s]+"/g) ?? []).map((path) => path.slice(1, -1))].map((module) => ({ module }));
	}
	resolve(module, from) {
		return this.filesOf(module, from)[0];
	}
	alsoRun(module, _name, from) {
		return this.filesOf(module, from).slice(1);
	}
	versionsOf(name, from) {
		const manifest = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(from).map((folder) => this.host.read((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(folder, "go.mod"))).find((text) => text !== void 0);
		const path = name.replaceAll(".", "\\.");
		const release = String.raw`${path}"?[ \t]+v(\d+)\.(\d+)\.(\d+)(\S*)`;
		const [, major, minor, patch, suffix = ""] = new RegExp(String.raw`^[^/\n]*${path}.*=>\s*${release}`, "m").exec(manifest ?? "") ?? new RegExp(String.raw`^\s*(?:require\s+)?"?${release}`, "m").exec(manifest ?? "") ?? [];
		if (major === void 0) return void 0;
		if (!/\d{14}-/.test(suffix)) return `${major}.${minor}.${patch}`;
		if (`${major}${minor}${patch}` === "000") return "*";
		return `>=${major}.${patch === "0" ? `${Math.max(Number(minor) - 1, 0)}.0` : `${minor}.${Number(patch) - 1}`} <=${major}.${Number(minor) + Number(patch !== "0")}.0`;
	}
	filesOf(module, from) {
		if (module === ".") return this.packages.get((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.n)(from)) ?? [];
		const owners = this.modules.filter(({ path }) => `${module}/`.startsWith(`${path}/`));
		const isAround = ({ path, folder }) => path === owners[0]?.path && (0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.r)(from).includes(folder);
		const owner = owners.find(isAround) ?? owners[0];
		return (owner && this.packages.get((0,_paths2_js__WEBPACK_IMPORTED_MODULE_1__.i)(owner.folder, module.slice(owner.path.length)))) ?? [];
	}
};
function packageNameOf(path) {
	return path.replace(/[/.]v\d+$/, "").replace(/.*\//, "").replace(/^go-|(-sdk)?[-.]go(lang)?$/g, "").replaceAll("-", "");
}



/***/ }),

/***/ 97304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadGo: () => (/* binding */ loadGo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98995);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73136);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49112);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49926);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(72486);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73179);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78010);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61944);
/* harmony import */ var _go_modules_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(62807);
/* harmony import */ var _paths2_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(11467);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99547);
/* harmony import */ var _parser_support_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(67524);
/* harmony import */ var _sniff_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(51457);
/* harmony import */ var _version2_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(77051);
/* harmony import */ var _unknown_part_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(77101);

















var __defProp = Object.defineProperty;
var __name = (target, value) => __defProp(target, "name", {
	value,
	configurable: true
});
var Edit = class {
	static {
		__name(this, "Edit");
	}
	startPosition;
	oldEndPosition;
	newEndPosition;
	startIndex;
	oldEndIndex;
	newEndIndex;
	constructor({ startIndex, oldEndIndex, newEndIndex, startPosition, oldEndPosition, newEndPosition }) {
		this.startIndex = startIndex >>> 0;
		this.oldEndIndex = oldEndIndex >>> 0;
		this.newEndIndex = newEndIndex >>> 0;
		this.startPosition = startPosition;
		this.oldEndPosition = oldEndPosition;
		this.newEndPosition = newEndPosition;
	}
	editPoint(point, index) {
		let newIndex = index;
		const newPoint = { ...point };
		if (index >= this.oldEndIndex) {
			newIndex = this.newEndIndex + (index - this.oldEndIndex);
			const originalRow = point.row;
			newPoint.row = this.newEndPosition.row + (point.row - this.oldEndPosition.row);
			newPoint.column = originalRow === this.oldEndPosition.row ? this.newEndPosition.column + (point.column - this.oldEndPosition.column) : point.column;
		} else if (index > this.startIndex) {
			newIndex = this.newEndIndex;
			newPoint.row = this.newEndPosition.row;
			newPoint.column = this.newEndPosition.column;
		}
		return {
			point: newPoint,
			index: newIndex
		};
	}
	editRange(range) {
		const newRange = {
			startIndex: range.startIndex,
			startPosition: { ...range.startPosition },
			endIndex: range.endIndex,
			endPosition: { ...range.endPosition }
		};
		if (range.endIndex >= this.oldEndIndex) {
			if (range.endIndex !== Number.MAX_SAFE_INTEGER) {
				newRange.endIndex = this.newEndIndex + (range.endIndex - this.oldEndIndex);
				newRange.endPosition = {
					row: this.newEndPosition.row + (range.endPosition.row - this.oldEndPosition.row),
					column: range.endPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.endPosition.column - this.oldEndPosition.column) : range.endPosition.column
				};
				if (newRange.endIndex < this.newEndIndex) {
					newRange.endIndex = Number.MAX_SAFE_INTEGER;
					newRange.endPosition = {
						row: Number.MAX_SAFE_INTEGER,
						column: Number.MAX_SAFE_INTEGER
					};
				}
			}
		} else if (range.endIndex > this.startIndex) {
			newRange.endIndex = this.startIndex;
			newRange.endPosition = { ...this.startPosition };
		}
		if (range.startIndex >= this.oldEndIndex) {
			newRange.startIndex = this.newEndIndex + (range.startIndex - this.oldEndIndex);
			newRange.startPosition = {
				row: this.newEndPosition.row + (range.startPosition.row - this.oldEndPosition.row),
				column: range.startPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.startPosition.column - this.oldEndPosition.column) : range.startPosition.column
			};
			if (newRange.startIndex < this.newEndIndex) {
				newRange.startIndex = Number.MAX_SAFE_INTEGER;
				newRange.startPosition = {
					row: Number.MAX_SAFE_INTEGER,
					column: Number.MAX_SAFE_INTEGER
				};
			}
		} else if (range.startIndex > this.startIndex) {
			newRange.startIndex = this.startIndex;
			newRange.startPosition = { ...this.startPosition };
		}
		return newRange;
	}
};
var SIZE_OF_SHORT = 2;
var SIZE_OF_INT = 4;
var SIZE_OF_CURSOR = 4 * SIZE_OF_INT;
var SIZE_OF_NODE = 5 * SIZE_OF_INT;
var SIZE_OF_POINT = 2 * SIZE_OF_INT;
var SIZE_OF_RANGE = 2 * SIZE_OF_INT + 2 * SIZE_OF_POINT;
var ZERO_POINT = {
	row: 0,
	column: 0
};
var INTERNAL = Symbol("INTERNAL");
function assertInternal(x) {
	if (x !== INTERNAL) throw new Error("Illegal constructor");
}
__name(assertInternal, "assertInternal");
function isPoint(point) {
	return !!point && typeof point.row === "number" && typeof point.column === "number";
}
__name(isPoint, "isPoint");
function setModule(module2) {
	C = module2;
}
__name(setModule, "setModule");
var C;
function newFinalizer(handler) {
	try {
		return new FinalizationRegistry(handler);
	} catch (e) {
		console.error("Unsupported FinalizationRegistry:", e);
		return;
	}
}
__name(newFinalizer, "newFinalizer");
var finalizer = newFinalizer((address) => {
	C._ts_lookahead_iterator_delete(address);
});
var LookaheadIterator = class {
	static {
		__name(this, "LookaheadIterator");
	}
	[0] = 0;
	language;
	positioned = false;
	constructor(internal, address, language) {
		assertInternal(internal);
		this[0] = address;
		this.language = language;
		finalizer?.register(this, address, this);
	}
	get currentTypeId() {
		return this.positioned ? C._ts_lookahead_iterator_current_symbol(this[0]) : null;
	}
	get currentType() {
		const id = this.currentTypeId;
		if (id === null) return null;
		return this.language.types[id] ?? C.UTF8ToString(C._ts_language_symbol_name(this.language[0], id));
	}
	delete() {
		finalizer?.unregister(this);
		C._ts_lookahead_iterator_delete(this[0]);
		this[0] = 0;
	}
	reset(language, stateId) {
		if (C._ts_lookahead_iterator_reset(this[0], language[0], stateId)) {
			this.language = language;
			this.positioned = false;
			return true;
		}
		return false;
	}
	resetState(stateId) {
		if (!C._ts_lookahead_iterator_reset_state(this[0], stateId)) return false;
		this.positioned = false;
		return true;
	}
	[Symbol.iterator]() {
		return { next: __name(() => {
			this.positioned = Boolean(C._ts_lookahead_iterator_next(this[0]));
			const value = this.currentType;
			return value === null ? {
				done: true,
				value: ""
			} : {
				done: false,
				value
			};
		}, "next") };
	}
};
function getText(tree, startIndex, endIndex, startPosition) {
	const length = endIndex - startIndex;
	let result = tree.textCallback(startIndex, startPosition);
	if (result) {
		startIndex += result.length;
		while (startIndex < endIndex) {
			const string = tree.textCallback(startIndex, startPosition);
			if (string && string.length > 0) {
				startIndex += string.length;
				result += string;
			} else break;
		}
		if (startIndex > endIndex) result = result.slice(0, length);
	}
	return result ?? "";
}
__name(getText, "getText");
var finalizer2 = newFinalizer((address) => {
	C._ts_tree_delete(address);
});
var Tree = class _Tree {
	static {
		__name(this, "Tree");
	}
	[0] = 0;
	textCallback;
	language;
	constructor(internal, address, language, textCallback) {
		assertInternal(internal);
		this[0] = address;
		this.language = language;
		this.textCallback = textCallback;
		finalizer2?.register(this, address, this);
	}
	copy() {
		const address = C._ts_tree_copy(this[0]);
		return new _Tree(INTERNAL, address, this.language, this.textCallback);
	}
	delete() {
		finalizer2?.unregister(this);
		C._ts_tree_delete(this[0]);
		this[0] = 0;
	}
	get rootNode() {
		C._ts_tree_root_node_wasm(this[0]);
		return unmarshalNode(this);
	}
	rootNodeWithOffset(offsetBytes, offsetExtent) {
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, offsetBytes, "i32");
		marshalPoint(address + SIZE_OF_INT, offsetExtent);
		C._ts_tree_root_node_with_offset_wasm(this[0]);
		return unmarshalNode(this);
	}
	edit(edit) {
		marshalEdit(edit);
		C._ts_tree_edit_wasm(this[0]);
	}
	walk() {
		return this.rootNode.walk();
	}
	getChangedRanges(other) {
		if (!(other instanceof _Tree)) throw new TypeError("Argument must be a Tree");
		C._ts_tree_get_changed_ranges_wasm(this[0], other[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalRange(address);
				address += SIZE_OF_RANGE;
			}
			C._free(buffer);
		}
		return result;
	}
	getIncludedRanges() {
		C._ts_tree_included_ranges_wasm(this[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalRange(address);
				address += SIZE_OF_RANGE;
			}
			C._free(buffer);
		}
		return result;
	}
};
var finalizer3 = newFinalizer((handles) => {
	marshalTreeCursor({ handles });
	C._ts_tree_cursor_delete_wasm(0);
});
var TreeCursor = class _TreeCursor {
	static {
		__name(this, "TreeCursor");
	}
	handles = [
		0,
		0,
		0,
		0
	];
	tree;
	constructor(internal, tree) {
		assertInternal(internal);
		this.tree = tree;
		unmarshalTreeCursor(this);
		finalizer3?.register(this, this.handles, this);
	}
	copy() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_copy_wasm(this.tree[0]);
		return new _TreeCursor(INTERNAL, this.tree);
	}
	delete() {
		finalizer3?.unregister(this);
		marshalTreeCursor(this);
		C._ts_tree_cursor_delete_wasm(this.tree[0]);
		this.handles.fill(0);
	}
	get currentNode() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_current_node_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get currentFieldId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_field_id_wasm(this.tree[0]);
	}
	get currentFieldName() {
		return this.tree.language.fields[this.currentFieldId];
	}
	get currentDepth() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_depth_wasm(this.tree[0]);
	}
	get currentDescendantIndex() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_descendant_index_wasm(this.tree[0]);
	}
	get nodeType() {
		return this.tree.language.types[this.nodeTypeId] || "ERROR";
	}
	get nodeTypeId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_type_id_wasm(this.tree[0]);
	}
	get nodeStateId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_state_id_wasm(this.tree[0]);
	}
	get nodeId() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_id_wasm(this.tree[0]);
	}
	get nodeIsNamed() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_is_named_wasm(this.tree[0]) === 1;
	}
	get nodeIsMissing() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_current_node_is_missing_wasm(this.tree[0]) === 1;
	}
	get nodeText() {
		marshalTreeCursor(this);
		const startIndex = C._ts_tree_cursor_start_index_wasm(this.tree[0]);
		const endIndex = C._ts_tree_cursor_end_index_wasm(this.tree[0]);
		C._ts_tree_cursor_start_position_wasm(this.tree[0]);
		const startPosition = unmarshalPoint(TRANSFER_BUFFER);
		return getText(this.tree, startIndex, endIndex, startPosition);
	}
	get startPosition() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_start_position_wasm(this.tree[0]);
		return unmarshalPoint(TRANSFER_BUFFER);
	}
	get endPosition() {
		marshalTreeCursor(this);
		C._ts_tree_cursor_end_position_wasm(this.tree[0]);
		return unmarshalPoint(TRANSFER_BUFFER);
	}
	get startIndex() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_start_index_wasm(this.tree[0]);
	}
	get endIndex() {
		marshalTreeCursor(this);
		return C._ts_tree_cursor_end_index_wasm(this.tree[0]);
	}
	gotoFirstChild() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_first_child_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoLastChild() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_last_child_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoParent() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_parent_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoNextSibling() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_next_sibling_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoPreviousSibling() {
		marshalTreeCursor(this);
		const result = C._ts_tree_cursor_goto_previous_sibling_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoDescendant(goalDescendantIndex) {
		marshalTreeCursor(this);
		C._ts_tree_cursor_goto_descendant_wasm(this.tree[0], goalDescendantIndex);
		unmarshalTreeCursor(this);
	}
	gotoFirstChildForIndex(goalIndex) {
		marshalTreeCursor(this);
		C.setValue(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalIndex, "i32");
		const result = C._ts_tree_cursor_goto_first_child_for_index_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	gotoFirstChildForPosition(goalPosition) {
		marshalTreeCursor(this);
		marshalPoint(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalPosition);
		const result = C._ts_tree_cursor_goto_first_child_for_position_wasm(this.tree[0]);
		unmarshalTreeCursor(this);
		return result === 1;
	}
	reset(node) {
		marshalNode(node);
		marshalTreeCursor(this, TRANSFER_BUFFER + SIZE_OF_NODE);
		C._ts_tree_cursor_reset_wasm(node.tree[0]);
		unmarshalTreeCursor(this);
		this.tree = node.tree;
	}
	resetTo(cursor) {
		marshalTreeCursor(this, TRANSFER_BUFFER);
		marshalTreeCursor(cursor, TRANSFER_BUFFER + SIZE_OF_CURSOR);
		C._ts_tree_cursor_reset_to_wasm(this.tree[0], cursor.tree[0]);
		unmarshalTreeCursor(this);
		this.tree = cursor.tree;
	}
};
var Node = class {
	static {
		__name(this, "Node");
	}
	[0] = 0;
	_children;
	_namedChildren;
	constructor(internal, { id, tree, startIndex, startPosition, other }) {
		assertInternal(internal);
		this[0] = other;
		this.id = id;
		this.tree = tree;
		this.startIndex = startIndex;
		this.startPosition = startPosition;
	}
	id;
	startIndex;
	startPosition;
	tree;
	get typeId() {
		marshalNode(this);
		return C._ts_node_symbol_wasm(this.tree[0]);
	}
	get grammarId() {
		marshalNode(this);
		return C._ts_node_grammar_symbol_wasm(this.tree[0]);
	}
	get type() {
		return this.tree.language.types[this.typeId] || "ERROR";
	}
	get grammarType() {
		return this.tree.language.types[this.grammarId] || "ERROR";
	}
	get isNamed() {
		marshalNode(this);
		return C._ts_node_is_named_wasm(this.tree[0]) === 1;
	}
	get isExtra() {
		marshalNode(this);
		return C._ts_node_is_extra_wasm(this.tree[0]) === 1;
	}
	get isError() {
		marshalNode(this);
		return C._ts_node_is_error_wasm(this.tree[0]) === 1;
	}
	get isMissing() {
		marshalNode(this);
		return C._ts_node_is_missing_wasm(this.tree[0]) === 1;
	}
	get hasChanges() {
		marshalNode(this);
		return C._ts_node_has_changes_wasm(this.tree[0]) === 1;
	}
	get hasError() {
		marshalNode(this);
		return C._ts_node_has_error_wasm(this.tree[0]) === 1;
	}
	get endIndex() {
		marshalNode(this);
		return C._ts_node_end_index_wasm(this.tree[0]);
	}
	get endPosition() {
		marshalNode(this);
		C._ts_node_end_point_wasm(this.tree[0]);
		return unmarshalPoint(TRANSFER_BUFFER);
	}
	get text() {
		return getText(this.tree, this.startIndex, this.endIndex, this.startPosition);
	}
	get parseState() {
		marshalNode(this);
		return C._ts_node_parse_state_wasm(this.tree[0]);
	}
	get nextParseState() {
		marshalNode(this);
		return C._ts_node_next_parse_state_wasm(this.tree[0]);
	}
	equals(other) {
		return this.tree === other.tree && this.id === other.id;
	}
	child(index) {
		marshalNode(this);
		C._ts_node_child_wasm(this.tree[0], index);
		return unmarshalNode(this.tree);
	}
	namedChild(index) {
		marshalNode(this);
		C._ts_node_named_child_wasm(this.tree[0], index);
		return unmarshalNode(this.tree);
	}
	childForFieldId(fieldId) {
		marshalNode(this);
		C._ts_node_child_by_field_id_wasm(this.tree[0], fieldId);
		return unmarshalNode(this.tree);
	}
	childForFieldName(fieldName) {
		const fieldId = this.tree.language.fields.indexOf(fieldName);
		if (fieldId !== -1) return this.childForFieldId(fieldId);
		return null;
	}
	fieldNameForChild(index) {
		marshalNode(this);
		const address = C._ts_node_field_name_for_child_wasm(this.tree[0], index);
		if (!address) return null;
		return C.AsciiToString(address);
	}
	fieldNameForNamedChild(index) {
		marshalNode(this);
		const address = C._ts_node_field_name_for_named_child_wasm(this.tree[0], index);
		if (!address) return null;
		return C.AsciiToString(address);
	}
	childrenForFieldName(fieldName) {
		const fieldId = this.tree.language.fields.indexOf(fieldName);
		if (fieldId !== -1 && fieldId !== 0) return this.childrenForFieldId(fieldId);
		return [];
	}
	childrenForFieldId(fieldId) {
		marshalNode(this);
		C._ts_node_children_by_field_id_wasm(this.tree[0], fieldId);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalNode(this.tree, address);
				address += SIZE_OF_NODE;
			}
			C._free(buffer);
		}
		return result;
	}
	firstChildForIndex(index) {
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, index, "i32");
		C._ts_node_first_child_for_byte_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	firstNamedChildForIndex(index) {
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, index, "i32");
		C._ts_node_first_named_child_for_byte_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get childCount() {
		marshalNode(this);
		return C._ts_node_child_count_wasm(this.tree[0]);
	}
	get namedChildCount() {
		marshalNode(this);
		return C._ts_node_named_child_count_wasm(this.tree[0]);
	}
	get firstChild() {
		return this.child(0);
	}
	get firstNamedChild() {
		return this.namedChild(0);
	}
	get lastChild() {
		return this.child(this.childCount - 1);
	}
	get lastNamedChild() {
		return this.namedChild(this.namedChildCount - 1);
	}
	get children() {
		if (!this._children) {
			marshalNode(this);
			C._ts_node_children_wasm(this.tree[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			this._children = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					this._children[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
				C._free(buffer);
			}
		}
		return this._children;
	}
	get namedChildren() {
		if (!this._namedChildren) {
			marshalNode(this);
			C._ts_node_named_children_wasm(this.tree[0]);
			const count = C.getValue(TRANSFER_BUFFER, "i32");
			const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			this._namedChildren = new Array(count);
			if (count > 0) {
				let address = buffer;
				for (let i2 = 0; i2 < count; i2++) {
					this._namedChildren[i2] = unmarshalNode(this.tree, address);
					address += SIZE_OF_NODE;
				}
				C._free(buffer);
			}
		}
		return this._namedChildren;
	}
	descendantsOfType(types, startPosition = ZERO_POINT, endPosition = ZERO_POINT) {
		if (!Array.isArray(types)) types = [types];
		const symbols = [];
		const typesBySymbol = this.tree.language.types;
		for (let i2 = 0, n = typesBySymbol.length; i2 < n; i2++) if (types.includes(typesBySymbol[i2])) symbols.push(i2);
		if (types.includes("ERROR")) symbols.push(65535);
		const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
		for (let i2 = 0, n = symbols.length; i2 < n; i2++) C.setValue(symbolsAddress + i2 * SIZE_OF_INT, symbols[i2], "i32");
		marshalNode(this);
		C._ts_node_descendants_of_type_wasm(this.tree[0], symbolsAddress, symbols.length, startPosition.row, startPosition.column, endPosition.row, endPosition.column);
		const descendantCount = C.getValue(TRANSFER_BUFFER, "i32");
		const descendantAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(descendantCount);
		if (descendantCount > 0) {
			let address = descendantAddress;
			for (let i2 = 0; i2 < descendantCount; i2++) {
				result[i2] = unmarshalNode(this.tree, address);
				address += SIZE_OF_NODE;
			}
		}
		C._free(descendantAddress);
		C._free(symbolsAddress);
		return result;
	}
	get nextSibling() {
		marshalNode(this);
		C._ts_node_next_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get previousSibling() {
		marshalNode(this);
		C._ts_node_prev_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get nextNamedSibling() {
		marshalNode(this);
		C._ts_node_next_named_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get previousNamedSibling() {
		marshalNode(this);
		C._ts_node_prev_named_sibling_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	get descendantCount() {
		marshalNode(this);
		return C._ts_node_descendant_count_wasm(this.tree[0]);
	}
	get parent() {
		marshalNode(this);
		C._ts_node_parent_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	childWithDescendant(descendant) {
		marshalNode(this);
		marshalNode(descendant, 1);
		C._ts_node_child_with_descendant_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	descendantForIndex(start2, end = start2) {
		if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, start2, "i32");
		C.setValue(address + SIZE_OF_INT, end, "i32");
		C._ts_node_descendant_for_index_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	namedDescendantForIndex(start2, end = start2) {
		if (typeof start2 !== "number" || typeof end !== "number") throw new Error("Arguments must be numbers");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		C.setValue(address, start2, "i32");
		C.setValue(address + SIZE_OF_INT, end, "i32");
		C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	descendantForPosition(start2, end = start2) {
		if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		marshalPoint(address, start2);
		marshalPoint(address + SIZE_OF_POINT, end);
		C._ts_node_descendant_for_position_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	namedDescendantForPosition(start2, end = start2) {
		if (!isPoint(start2) || !isPoint(end)) throw new Error("Arguments must be {row, column} objects");
		marshalNode(this);
		const address = TRANSFER_BUFFER + SIZE_OF_NODE;
		marshalPoint(address, start2);
		marshalPoint(address + SIZE_OF_POINT, end);
		C._ts_node_named_descendant_for_position_wasm(this.tree[0]);
		return unmarshalNode(this.tree);
	}
	walk() {
		marshalNode(this);
		C._ts_tree_cursor_new_wasm(this.tree[0]);
		return new TreeCursor(INTERNAL, this.tree);
	}
	edit(edit) {
		const { point, index } = edit.editPoint(this.startPosition, this.startIndex);
		this.startPosition = point;
		this.startIndex = index;
	}
	toString() {
		marshalNode(this);
		const address = C._ts_node_to_string_wasm(this.tree[0]);
		const result = C.AsciiToString(address);
		C._free(address);
		return result;
	}
};
function unmarshalCaptures(query, tree, address, patternIndex, result) {
	for (let i2 = 0, n = result.length; i2 < n; i2++) {
		const captureIndex = C.getValue(address, "i32");
		address += SIZE_OF_INT;
		const node = unmarshalNode(tree, address);
		address += SIZE_OF_NODE;
		result[i2] = {
			patternIndex,
			name: query.captureNames[captureIndex],
			node
		};
	}
	return address;
}
__name(unmarshalCaptures, "unmarshalCaptures");
function marshalNode(node, index = 0) {
	let address = TRANSFER_BUFFER + index * SIZE_OF_NODE;
	C.setValue(address, node.id, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node.startIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node.startPosition.row, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node.startPosition.column, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, node[0], "i32");
}
__name(marshalNode, "marshalNode");
function unmarshalNode(tree, address = TRANSFER_BUFFER) {
	const id = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	if (id === 0) return null;
	const index = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	const row = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	const column = C.getValue(address, "i32");
	address += SIZE_OF_INT;
	const other = C.getValue(address, "i32");
	return new Node(INTERNAL, {
		id,
		tree,
		startIndex: index,
		startPosition: {
			row,
			column
		},
		other
	});
}
__name(unmarshalNode, "unmarshalNode");
function marshalTreeCursor({ handles }, address = TRANSFER_BUFFER) {
	C.setValue(address + 0 * SIZE_OF_INT, handles[0], "i32");
	C.setValue(address + 1 * SIZE_OF_INT, handles[1], "i32");
	C.setValue(address + 2 * SIZE_OF_INT, handles[2], "i32");
	C.setValue(address + 3 * SIZE_OF_INT, handles[3], "i32");
}
__name(marshalTreeCursor, "marshalTreeCursor");
function unmarshalTreeCursor({ handles }) {
	handles[0] = C.getValue(TRANSFER_BUFFER + 0 * SIZE_OF_INT, "i32");
	handles[1] = C.getValue(TRANSFER_BUFFER + 1 * SIZE_OF_INT, "i32");
	handles[2] = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
	handles[3] = C.getValue(TRANSFER_BUFFER + 3 * SIZE_OF_INT, "i32");
}
__name(unmarshalTreeCursor, "unmarshalTreeCursor");
function marshalPoint(address, point) {
	C.setValue(address, point.row, "i32");
	C.setValue(address + SIZE_OF_INT, point.column, "i32");
}
__name(marshalPoint, "marshalPoint");
function unmarshalPoint(address) {
	return {
		row: C.getValue(address, "i32") >>> 0,
		column: C.getValue(address + SIZE_OF_INT, "i32") >>> 0
	};
}
__name(unmarshalPoint, "unmarshalPoint");
function marshalRange(address, range) {
	marshalPoint(address, range.startPosition);
	address += SIZE_OF_POINT;
	marshalPoint(address, range.endPosition);
	address += SIZE_OF_POINT;
	C.setValue(address, range.startIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, range.endIndex, "i32");
	address += SIZE_OF_INT;
}
__name(marshalRange, "marshalRange");
function unmarshalRange(address) {
	const result = {};
	result.startPosition = unmarshalPoint(address);
	address += SIZE_OF_POINT;
	result.endPosition = unmarshalPoint(address);
	address += SIZE_OF_POINT;
	result.startIndex = C.getValue(address, "i32") >>> 0;
	address += SIZE_OF_INT;
	result.endIndex = C.getValue(address, "i32") >>> 0;
	return result;
}
__name(unmarshalRange, "unmarshalRange");
function marshalEdit(edit, address = TRANSFER_BUFFER) {
	marshalPoint(address, edit.startPosition);
	address += SIZE_OF_POINT;
	marshalPoint(address, edit.oldEndPosition);
	address += SIZE_OF_POINT;
	marshalPoint(address, edit.newEndPosition);
	address += SIZE_OF_POINT;
	C.setValue(address, edit.startIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, edit.oldEndIndex, "i32");
	address += SIZE_OF_INT;
	C.setValue(address, edit.newEndIndex, "i32");
	address += SIZE_OF_INT;
}
__name(marshalEdit, "marshalEdit");
function unmarshalLanguageMetadata(address) {
	return {
		major_version: C.getValue(address, "i32"),
		minor_version: C.getValue(address += SIZE_OF_INT, "i32"),
		patch_version: C.getValue(address += SIZE_OF_INT, "i32")
	};
}
__name(unmarshalLanguageMetadata, "unmarshalLanguageMetadata");
var LANGUAGE_FUNCTION_REGEX = /^tree_sitter_\w+$/;
var Language = class _Language {
	static {
		__name(this, "Language");
	}
	[0] = 0;
	types;
	fields;
	constructor(internal, address) {
		assertInternal(internal);
		this[0] = address;
		this.types = new Array(C._ts_language_symbol_count(this[0]));
		for (let i2 = 0, n = this.types.length; i2 < n; i2++) if (C._ts_language_symbol_type(this[0], i2) < 2) this.types[i2] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i2));
		this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
		for (let i2 = 0, n = this.fields.length; i2 < n; i2++) {
			const fieldName = C._ts_language_field_name_for_id(this[0], i2);
			if (fieldName !== 0) this.fields[i2] = C.UTF8ToString(fieldName);
			else this.fields[i2] = null;
		}
	}
	get name() {
		const ptr = C._ts_language_name(this[0]);
		if (ptr === 0) return null;
		return C.UTF8ToString(ptr);
	}
	get abiVersion() {
		return C._ts_language_abi_version(this[0]);
	}
	get metadata() {
		C._ts_language_metadata_wasm(this[0]);
		if (C.getValue(TRANSFER_BUFFER, "i32") === 0) return null;
		return unmarshalLanguageMetadata(TRANSFER_BUFFER + SIZE_OF_INT);
	}
	get fieldCount() {
		return this.fields.length - 1;
	}
	get stateCount() {
		return C._ts_language_state_count(this[0]);
	}
	fieldIdForName(fieldName) {
		const result = this.fields.indexOf(fieldName);
		return result !== -1 ? result : null;
	}
	fieldNameForId(fieldId) {
		return this.fields[fieldId] ?? null;
	}
	idForNodeType(type, named) {
		const typeLength = C.lengthBytesUTF8(type);
		const typeAddress = C._malloc(typeLength + 1);
		C.stringToUTF8(type, typeAddress, typeLength + 1);
		const result = C._ts_language_symbol_for_name(this[0], typeAddress, typeLength, named ? 1 : 0);
		C._free(typeAddress);
		return result || null;
	}
	get nodeTypeCount() {
		return C._ts_language_symbol_count(this[0]);
	}
	nodeTypeForId(typeId) {
		const name2 = C._ts_language_symbol_name(this[0], typeId);
		return name2 ? C.UTF8ToString(name2) : null;
	}
	nodeTypeIsNamed(typeId) {
		return C._ts_language_type_is_named_wasm(this[0], typeId) ? true : false;
	}
	nodeTypeIsVisible(typeId) {
		return C._ts_language_type_is_visible_wasm(this[0], typeId) ? true : false;
	}
	get supertypes() {
		C._ts_language_supertypes_wasm(this[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = C.getValue(address, "i16");
				address += SIZE_OF_SHORT;
			}
		}
		return result;
	}
	subtypes(supertype) {
		C._ts_language_subtypes_wasm(this[0], supertype);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = C.getValue(address, "i16");
				address += SIZE_OF_SHORT;
			}
		}
		return result;
	}
	nextState(stateId, typeId) {
		return C._ts_language_next_state(this[0], stateId, typeId);
	}
	lookaheadIterator(stateId) {
		const address = C._ts_lookahead_iterator_new(this[0], stateId);
		if (address) return new LookaheadIterator(INTERNAL, address, this);
		return null;
	}
	static async load(input) {
		let binary2;
		if (input instanceof Uint8Array) binary2 = input;
		else if (globalThis.process?.versions.node) binary2 = await (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 91943, 19))).readFile(input);
		else {
			const response = await fetch(input);
			if (!response.ok) {
				const body2 = await response.text();
				throw new Error(`Language.load failed with status ${response.status}.

${body2}`);
			}
			const retryResp = response.clone();
			try {
				binary2 = await WebAssembly.compileStreaming(response);
			} catch (reason) {
				console.error("wasm streaming compile failed:", reason);
				console.error("falling back to ArrayBuffer instantiation");
				binary2 = new Uint8Array(await retryResp.arrayBuffer());
			}
		}
		const mod = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
		return _Language.loadFromWasmExports(mod, { sync: false });
	}
	static loadFromWasmExports(mod, { sync }) {
		const symbolNames = Object.keys(mod);
		const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
		if (!functionName) {
			console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
			throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
		}
		const languageAddress = mod[functionName]();
		return new _Language(INTERNAL, languageAddress);
	}
	static loadSync(wasmModule) {
		const mod = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
		return _Language.loadFromWasmExports(mod, { sync: true });
	}
};
async function Module2(moduleArg = {}) {
	var moduleRtn;
	var Module = moduleArg;
	var ENVIRONMENT_IS_WEB = typeof window == "object";
	var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
	var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
	if (ENVIRONMENT_IS_NODE) {
		const { createRequire } = (await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 73339, 19))).default;
		var require = createRequire(import.meta.url);
	}
	Module.currentQueryProgressCallback = null;
	Module.currentProgressCallback = null;
	Module.currentLogCallback = null;
	Module.currentParseCallback = null;
	var arguments_ = [];
	var thisProgram = "./this.program";
	var quit_ = __name((status, toThrow) => {
		throw toThrow;
	}, "quit_");
	var _scriptName = import.meta.url;
	var scriptDirectory = "";
	function locateFile(path) {
		if (Module["locateFile"]) return Module["locateFile"](path, scriptDirectory);
		return scriptDirectory + path;
	}
	__name(locateFile, "locateFile");
	var readAsync, readBinary;
	if (ENVIRONMENT_IS_NODE) {
		var fs = require("fs");
		if (_scriptName.startsWith("file:")) scriptDirectory = require("path").dirname(require("url").fileURLToPath(_scriptName)) + "/";
		readBinary = __name((filename) => {
			filename = isFileURI(filename) ? new URL(filename) : filename;
			return fs.readFileSync(filename);
		}, "readBinary");
		readAsync = __name(async (filename, binary2 = true) => {
			filename = isFileURI(filename) ? new URL(filename) : filename;
			return fs.readFileSync(filename, binary2 ? void 0 : "utf8");
		}, "readAsync");
		if (process.argv.length > 1) thisProgram = process.argv[1].replace(/\\/g, "/");
		arguments_ = process.argv.slice(2);
		quit_ = __name((status, toThrow) => {
			process.exitCode = status;
			throw toThrow;
		}, "quit_");
	} else if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
		try {
			scriptDirectory = new URL(".", _scriptName).href;
		} catch {}
		if (ENVIRONMENT_IS_WORKER) readBinary = __name((url) => {
			var xhr = new XMLHttpRequest();
			xhr.open("GET", url, false);
			xhr.responseType = "arraybuffer";
			xhr.send(null);
			return new Uint8Array(xhr.response);
		}, "readBinary");
		readAsync = __name(async (url) => {
			if (isFileURI(url)) return new Promise((resolve, reject) => {
				var xhr = new XMLHttpRequest();
				xhr.open("GET", url, true);
				xhr.responseType = "arraybuffer";
				xhr.onload = () => {
					if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
						resolve(xhr.response);
						return;
					}
					reject(xhr.status);
				};
				xhr.onerror = reject;
				xhr.send(null);
			});
			var response = await fetch(url, { credentials: "same-origin" });
			if (response.ok) return response.arrayBuffer();
			throw new Error(response.status + " : " + response.url);
		}, "readAsync");
	}
	var out = console.log.bind(console);
	var err = console.error.bind(console);
	var dynamicLibraries = [];
	var wasmBinary;
	var ABORT = false;
	var EXITSTATUS;
	var isFileURI = __name((filename) => filename.startsWith("file://"), "isFileURI");
	var readyPromiseResolve, readyPromiseReject;
	var wasmMemory;
	var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAPF64;
	var HEAP64, HEAPU64;
	var HEAP_DATA_VIEW;
	var runtimeInitialized = false;
	function updateMemoryViews() {
		var b = wasmMemory.buffer;
		Module["HEAP8"] = HEAP8 = new Int8Array(b);
		Module["HEAP16"] = HEAP16 = new Int16Array(b);
		Module["HEAPU8"] = HEAPU8 = new Uint8Array(b);
		Module["HEAPU16"] = HEAPU16 = new Uint16Array(b);
		Module["HEAP32"] = HEAP32 = new Int32Array(b);
		Module["HEAPU32"] = HEAPU32 = new Uint32Array(b);
		Module["HEAPF32"] = HEAPF32 = new Float32Array(b);
		Module["HEAPF64"] = HEAPF64 = new Float64Array(b);
		Module["HEAP64"] = HEAP64 = new BigInt64Array(b);
		Module["HEAPU64"] = HEAPU64 = new BigUint64Array(b);
		Module["HEAP_DATA_VIEW"] = HEAP_DATA_VIEW = new DataView(b);
		LE_HEAP_UPDATE();
	}
	__name(updateMemoryViews, "updateMemoryViews");
	function initMemory() {
		if (Module["wasmMemory"]) wasmMemory = Module["wasmMemory"];
		else {
			var INITIAL_MEMORY = Module["INITIAL_MEMORY"] || 33554432;
			wasmMemory = new WebAssembly.Memory({
				"initial": INITIAL_MEMORY / 65536,
				"maximum": 32768
			});
		}
		updateMemoryViews();
	}
	__name(initMemory, "initMemory");
	var __RELOC_FUNCS__ = [];
	function preRun() {
		if (Module["preRun"]) {
			if (typeof Module["preRun"] == "function") Module["preRun"] = [Module["preRun"]];
			while (Module["preRun"].length) addOnPreRun(Module["preRun"].shift());
		}
		callRuntimeCallbacks(onPreRuns);
	}
	__name(preRun, "preRun");
	function initRuntime() {
		runtimeInitialized = true;
		callRuntimeCallbacks(__RELOC_FUNCS__);
		wasmExports["__wasm_call_ctors"]();
		callRuntimeCallbacks(onPostCtors);
	}
	__name(initRuntime, "initRuntime");
	function preMain() {}
	__name(preMain, "preMain");
	function postRun() {
		if (Module["postRun"]) {
			if (typeof Module["postRun"] == "function") Module["postRun"] = [Module["postRun"]];
			while (Module["postRun"].length) addOnPostRun(Module["postRun"].shift());
		}
		callRuntimeCallbacks(onPostRuns);
	}
	__name(postRun, "postRun");
	function abort(what) {
		Module["onAbort"]?.(what);
		what = "Aborted(" + what + ")";
		err(what);
		ABORT = true;
		what += ". Build with -sASSERTIONS for more info.";
		var e = new WebAssembly.RuntimeError(what);
		readyPromiseReject?.(e);
		throw e;
	}
	__name(abort, "abort");
	var wasmBinaryFile;
	function findWasmBinary() {
		if (Module["locateFile"]) return locateFile("web-tree-sitter.wasm");
		return new URL(/* asset import */ __webpack_require__(58519), __webpack_require__.b).href;
	}
	__name(findWasmBinary, "findWasmBinary");
	function getBinarySync(file) {
		if (file == wasmBinaryFile && wasmBinary) return new Uint8Array(wasmBinary);
		if (readBinary) return readBinary(file);
		throw "both async and sync fetching of the wasm failed";
	}
	__name(getBinarySync, "getBinarySync");
	async function getWasmBinary(binaryFile) {
		if (!wasmBinary) try {
			var response = await readAsync(binaryFile);
			return new Uint8Array(response);
		} catch {}
		return getBinarySync(binaryFile);
	}
	__name(getWasmBinary, "getWasmBinary");
	async function instantiateArrayBuffer(binaryFile, imports) {
		try {
			var binary2 = await getWasmBinary(binaryFile);
			return await WebAssembly.instantiate(binary2, imports);
		} catch (reason) {
			err(`failed to asynchronously prepare wasm: ${reason}`);
			abort(reason);
		}
	}
	__name(instantiateArrayBuffer, "instantiateArrayBuffer");
	async function instantiateAsync(binary2, binaryFile, imports) {
		if (!binary2 && !isFileURI(binaryFile) && !ENVIRONMENT_IS_NODE) try {
			var response = fetch(binaryFile, { credentials: "same-origin" });
			return await WebAssembly.instantiateStreaming(response, imports);
		} catch (reason) {
			err(`wasm streaming compile failed: ${reason}`);
			err("falling back to ArrayBuffer instantiation");
		}
		return instantiateArrayBuffer(binaryFile, imports);
	}
	__name(instantiateAsync, "instantiateAsync");
	function getWasmImports() {
		return {
			"env": wasmImports,
			"wasi_snapshot_preview1": wasmImports,
			"GOT.mem": new Proxy(wasmImports, GOTHandler),
			"GOT.func": new Proxy(wasmImports, GOTHandler)
		};
	}
	__name(getWasmImports, "getWasmImports");
	async function createWasm() {
		function receiveInstance(instance2, module2) {
			wasmExports = instance2.exports;
			wasmExports = relocateExports(wasmExports, 1024);
			var metadata2 = getDylinkMetadata(module2);
			if (metadata2.neededDynlibs) dynamicLibraries = metadata2.neededDynlibs.concat(dynamicLibraries);
			mergeLibSymbols(wasmExports, "main");
			LDSO.init();
			loadDylibs();
			__RELOC_FUNCS__.push(wasmExports["__wasm_apply_data_relocs"]);
			assignWasmExports(wasmExports);
			return wasmExports;
		}
		__name(receiveInstance, "receiveInstance");
		function receiveInstantiationResult(result2) {
			return receiveInstance(result2["instance"], result2["module"]);
		}
		__name(receiveInstantiationResult, "receiveInstantiationResult");
		var info2 = getWasmImports();
		if (Module["instantiateWasm"]) return new Promise((resolve, reject) => {
			Module["instantiateWasm"](info2, (mod, inst) => {
				resolve(receiveInstance(mod, inst));
			});
		});
		wasmBinaryFile ??= findWasmBinary();
		return receiveInstantiationResult(await instantiateAsync(wasmBinary, wasmBinaryFile, info2));
	}
	__name(createWasm, "createWasm");
	class ExitStatus {
		static {
			__name(this, "ExitStatus");
		}
		name = "ExitStatus";
		constructor(status) {
			this.message = `Program terminated with exit(${status})`;
			this.status = status;
		}
	}
	var GOT = {};
	var currentModuleWeakSymbols = new Set([]);
	var GOTHandler = { get(obj, symName) {
		var rtn = GOT[symName];
		if (!rtn) rtn = GOT[symName] = new WebAssembly.Global({
			"value": "i32",
			"mutable": true
		});
		if (!currentModuleWeakSymbols.has(symName)) rtn.required = true;
		return rtn;
	} };
	var LE_ATOMICS_NATIVE_BYTE_ORDER = [];
	var LE_HEAP_LOAD_F32 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat32(byteOffset, true), "LE_HEAP_LOAD_F32");
	var LE_HEAP_LOAD_F64 = __name((byteOffset) => HEAP_DATA_VIEW.getFloat64(byteOffset, true), "LE_HEAP_LOAD_F64");
	var LE_HEAP_LOAD_I16 = __name((byteOffset) => HEAP_DATA_VIEW.getInt16(byteOffset, true), "LE_HEAP_LOAD_I16");
	var LE_HEAP_LOAD_I32 = __name((byteOffset) => HEAP_DATA_VIEW.getInt32(byteOffset, true), "LE_HEAP_LOAD_I32");
	var LE_HEAP_LOAD_I64 = __name((byteOffset) => HEAP_DATA_VIEW.getBigInt64(byteOffset, true), "LE_HEAP_LOAD_I64");
	var LE_HEAP_LOAD_U32 = __name((byteOffset) => HEAP_DATA_VIEW.getUint32(byteOffset, true), "LE_HEAP_LOAD_U32");
	var LE_HEAP_STORE_F32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat32(byteOffset, value, true), "LE_HEAP_STORE_F32");
	var LE_HEAP_STORE_F64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat64(byteOffset, value, true), "LE_HEAP_STORE_F64");
	var LE_HEAP_STORE_I16 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt16(byteOffset, value, true), "LE_HEAP_STORE_I16");
	var LE_HEAP_STORE_I32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setInt32(byteOffset, value, true), "LE_HEAP_STORE_I32");
	var LE_HEAP_STORE_I64 = __name((byteOffset, value) => HEAP_DATA_VIEW.setBigInt64(byteOffset, value, true), "LE_HEAP_STORE_I64");
	var LE_HEAP_STORE_U32 = __name((byteOffset, value) => HEAP_DATA_VIEW.setUint32(byteOffset, value, true), "LE_HEAP_STORE_U32");
	var callRuntimeCallbacks = __name((callbacks) => {
		while (callbacks.length > 0) callbacks.shift()(Module);
	}, "callRuntimeCallbacks");
	var onPostRuns = [];
	var addOnPostRun = __name((cb) => onPostRuns.push(cb), "addOnPostRun");
	var onPreRuns = [];
	var addOnPreRun = __name((cb) => onPreRuns.push(cb), "addOnPreRun");
	var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
	var findStringEnd = __name((heapOrArray, idx, maxBytesToRead, ignoreNul) => {
		var maxIdx = idx + maxBytesToRead;
		if (ignoreNul) return maxIdx;
		while (heapOrArray[idx] && !(idx >= maxIdx)) ++idx;
		return idx;
	}, "findStringEnd");
	var UTF8ArrayToString = __name((heapOrArray, idx = 0, maxBytesToRead, ignoreNul) => {
		var endPtr = findStringEnd(heapOrArray, idx, maxBytesToRead, ignoreNul);
		if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
		var str = "";
		while (idx < endPtr) {
			var u0 = heapOrArray[idx++];
			if (!(u0 & 128)) {
				str += String.fromCharCode(u0);
				continue;
			}
			var u1 = heapOrArray[idx++] & 63;
			if ((u0 & 224) == 192) {
				str += String.fromCharCode((u0 & 31) << 6 | u1);
				continue;
			}
			var u2 = heapOrArray[idx++] & 63;
			if ((u0 & 240) == 224) u0 = (u0 & 15) << 12 | u1 << 6 | u2;
			else u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
			if (u0 < 65536) str += String.fromCharCode(u0);
			else {
				var ch = u0 - 65536;
				str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
			}
		}
		return str;
	}, "UTF8ArrayToString");
	var getDylinkMetadata = __name((binary2) => {
		var offset = 0;
		var end = 0;
		function getU8() {
			return binary2[offset++];
		}
		__name(getU8, "getU8");
		function getLEB() {
			var ret = 0;
			var mul = 1;
			while (1) {
				var byte = binary2[offset++];
				ret += (byte & 127) * mul;
				mul *= 128;
				if (!(byte & 128)) break;
			}
			return ret;
		}
		__name(getLEB, "getLEB");
		function getString() {
			var len = getLEB();
			offset += len;
			return UTF8ArrayToString(binary2, offset - len, len);
		}
		__name(getString, "getString");
		function getStringList() {
			var count2 = getLEB();
			var rtn = [];
			while (count2--) rtn.push(getString());
			return rtn;
		}
		__name(getStringList, "getStringList");
		function failIf(condition, message) {
			if (condition) throw new Error(message);
		}
		__name(failIf, "failIf");
		if (binary2 instanceof WebAssembly.Module) {
			var dylinkSection = WebAssembly.Module.customSections(binary2, "dylink.0");
			failIf(dylinkSection.length === 0, "need dylink section");
			binary2 = new Uint8Array(dylinkSection[0]);
			end = binary2.length;
		} else {
			var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
			failIf(!(int32View[0] == 0x6d736100 || int32View[0] == 6386541), "need to see wasm magic number");
			failIf(binary2[8] !== 0, "need the dylink section to be first");
			offset = 9;
			var section_size = getLEB();
			end = offset + section_size;
			failIf(getString() !== "dylink.0");
		}
		var customSection = {
			neededDynlibs: [],
			tlsExports: new Set(),
			weakImports: new Set(),
			runtimePaths: []
		};
		var WASM_DYLINK_MEM_INFO = 1;
		var WASM_DYLINK_NEEDED = 2;
		var WASM_DYLINK_EXPORT_INFO = 3;
		var WASM_DYLINK_IMPORT_INFO = 4;
		var WASM_DYLINK_RUNTIME_PATH = 5;
		var WASM_SYMBOL_TLS = 256;
		var WASM_SYMBOL_BINDING_MASK = 3;
		var WASM_SYMBOL_BINDING_WEAK = 1;
		while (offset < end) {
			var subsectionType = getU8();
			var subsectionSize = getLEB();
			if (subsectionType === WASM_DYLINK_MEM_INFO) {
				customSection.memorySize = getLEB();
				customSection.memoryAlign = getLEB();
				customSection.tableSize = getLEB();
				customSection.tableAlign = getLEB();
			} else if (subsectionType === WASM_DYLINK_NEEDED) customSection.neededDynlibs = getStringList();
			else if (subsectionType === WASM_DYLINK_EXPORT_INFO) {
				var count = getLEB();
				while (count--) {
					var symname = getString();
					var flags2 = getLEB();
					if (flags2 & WASM_SYMBOL_TLS) customSection.tlsExports.add(symname);
				}
			} else if (subsectionType === WASM_DYLINK_IMPORT_INFO) {
				var count = getLEB();
				while (count--) {
					var modname = getString();
					var symname = getString();
					var flags2 = getLEB();
					if ((flags2 & WASM_SYMBOL_BINDING_MASK) == WASM_SYMBOL_BINDING_WEAK) customSection.weakImports.add(symname);
				}
			} else if (subsectionType === WASM_DYLINK_RUNTIME_PATH) customSection.runtimePaths = getStringList();
			else offset += subsectionSize;
		}
		return customSection;
	}, "getDylinkMetadata");
	function getValue(ptr, type = "i8") {
		if (type.endsWith("*")) type = "*";
		switch (type) {
			case "i1": return HEAP8[ptr];
			case "i8": return HEAP8[ptr];
			case "i16": return LE_HEAP_LOAD_I16((ptr >> 1) * 2);
			case "i32": return LE_HEAP_LOAD_I32((ptr >> 2) * 4);
			case "i64": return LE_HEAP_LOAD_I64((ptr >> 3) * 8);
			case "float": return LE_HEAP_LOAD_F32((ptr >> 2) * 4);
			case "double": return LE_HEAP_LOAD_F64((ptr >> 3) * 8);
			case "*": return LE_HEAP_LOAD_U32((ptr >> 2) * 4);
			default: abort(`invalid type for getValue: ${type}`);
		}
	}
	__name(getValue, "getValue");
	var newDSO = __name((name2, handle2, syms) => {
		var dso = {
			refcount: 1e400,
			name: name2,
			exports: syms,
			global: true
		};
		LDSO.loadedLibsByName[name2] = dso;
		if (handle2 != void 0) LDSO.loadedLibsByHandle[handle2] = dso;
		return dso;
	}, "newDSO");
	var LDSO = {
		loadedLibsByName: {},
		loadedLibsByHandle: {},
		init() {
			newDSO("__main__", 0, wasmImports);
		}
	};
	var ___heap_base = 82240;
	var alignMemory = __name((size, alignment) => Math.ceil(size / alignment) * alignment, "alignMemory");
	var getMemory = __name((size) => {
		if (runtimeInitialized) return _calloc(size, 1);
		var ret = ___heap_base;
		var end = ret + alignMemory(size, 16);
		___heap_base = end;
		GOT["__heap_base"].value = end;
		return ret;
	}, "getMemory");
	var isInternalSym = __name((symName) => [
		"__cpp_exception",
		"__c_longjmp",
		"__wasm_apply_data_relocs",
		"__dso_handle",
		"__tls_size",
		"__tls_align",
		"__set_stack_limits",
		"_emscripten_tls_init",
		"__wasm_init_tls",
		"__wasm_call_ctors",
		"__start_em_asm",
		"__stop_em_asm",
		"__start_em_js",
		"__stop_em_js"
	].includes(symName) || symName.startsWith("__em_js__"), "isInternalSym");
	var uleb128EncodeWithLen = __name((arr) => {
		const n = arr.length;
		return [
			n % 128 | 128,
			n >> 7,
			...arr
		];
	}, "uleb128EncodeWithLen");
	var wasmTypeCodes = {
		"i": 127,
		"p": 127,
		"j": 126,
		"f": 125,
		"d": 124,
		"e": 111
	};
	var generateTypePack = __name((types) => uleb128EncodeWithLen(Array.from(types, (type) => {
		return wasmTypeCodes[type];
	})), "generateTypePack");
	var convertJsFunctionToWasm = __name((func2, sig) => {
		var bytes = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, ...uleb128EncodeWithLen([
			1,
			96,
			...generateTypePack(sig.slice(1)),
			...generateTypePack(sig[0] === "v" ? "" : sig[0])
		]), 2, 7, 1, 1, 101, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0);
		var module2 = new WebAssembly.Module(bytes);
		return new WebAssembly.Instance(module2, { "e": { "f": func2 } }).exports["f"];
	}, "convertJsFunctionToWasm");
	var wasmTableMirror = [];
	var wasmTable = new WebAssembly.Table({
		"initial": 31,
		"element": "anyfunc"
	});
	var getWasmTableEntry = __name((funcPtr) => {
		var func2 = wasmTableMirror[funcPtr];
		if (!func2) wasmTableMirror[funcPtr] = func2 = wasmTable.get(funcPtr);
		return func2;
	}, "getWasmTableEntry");
	var updateTableMap = __name((offset, count) => {
		if (functionsInTableMap) for (var i2 = offset; i2 < offset + count; i2++) {
			var item = getWasmTableEntry(i2);
			if (item) functionsInTableMap.set(item, i2);
		}
	}, "updateTableMap");
	var functionsInTableMap;
	var getFunctionAddress = __name((func2) => {
		if (!functionsInTableMap) {
			functionsInTableMap = new WeakMap();
			updateTableMap(0, wasmTable.length);
		}
		return functionsInTableMap.get(func2) || 0;
	}, "getFunctionAddress");
	var freeTableIndexes = [];
	var getEmptyTableSlot = __name(() => {
		if (freeTableIndexes.length) return freeTableIndexes.pop();
		return wasmTable["grow"](1);
	}, "getEmptyTableSlot");
	var setWasmTableEntry = __name((idx, func2) => {
		wasmTable.set(idx, func2);
		wasmTableMirror[idx] = wasmTable.get(idx);
	}, "setWasmTableEntry");
	var addFunction = __name((func2, sig) => {
		var rtn = getFunctionAddress(func2);
		if (rtn) return rtn;
		var ret = getEmptyTableSlot();
		try {
			setWasmTableEntry(ret, func2);
		} catch (err2) {
			if (!(err2 instanceof TypeError)) throw err2;
			setWasmTableEntry(ret, convertJsFunctionToWasm(func2, sig));
		}
		functionsInTableMap.set(func2, ret);
		return ret;
	}, "addFunction");
	var updateGOT = __name((exports, replace) => {
		for (var symName in exports) {
			if (isInternalSym(symName)) continue;
			var value = exports[symName];
			GOT[symName] ||= new WebAssembly.Global({
				"value": "i32",
				"mutable": true
			});
			if (replace || GOT[symName].value == 0) {
				if (typeof value == "function") GOT[symName].value = addFunction(value);
				else if (typeof value == "number") GOT[symName].value = value;
				else err(`unhandled export type for '${symName}': ${typeof value}`);
			}
		}
	}, "updateGOT");
	var relocateExports = __name((exports, memoryBase2, replace) => {
		var relocated = {};
		for (var e in exports) {
			var value = exports[e];
			if (typeof value == "object") value = value.value;
			if (typeof value == "number") value += memoryBase2;
			relocated[e] = value;
		}
		updateGOT(relocated, replace);
		return relocated;
	}, "relocateExports");
	var isSymbolDefined = __name((symName) => {
		var existing = wasmImports[symName];
		if (!existing || existing.stub) return false;
		return true;
	}, "isSymbolDefined");
	var dynCall = __name((sig, ptr, args2 = [], promising = false) => {
		var rtn = getWasmTableEntry(ptr)(...args2);
		function convert(rtn2) {
			return rtn2;
		}
		__name(convert, "convert");
		return convert(rtn);
	}, "dynCall");
	var stackSave = __name(() => _emscripten_stack_get_current(), "stackSave");
	var stackRestore = __name((val) => __emscripten_stack_restore(val), "stackRestore");
	var createInvokeFunction = __name((sig) => (ptr, ...args2) => {
		var sp = stackSave();
		try {
			return dynCall(sig, ptr, args2);
		} catch (e) {
			stackRestore(sp);
			if (e !== e + 0) throw e;
			_setThrew(1, 0);
			if (sig[0] == "j") return 0n;
		}
	}, "createInvokeFunction");
	var resolveGlobalSymbol = __name((symName, direct = false) => {
		var sym;
		if (isSymbolDefined(symName)) sym = wasmImports[symName];
		else if (symName.startsWith("invoke_")) sym = wasmImports[symName] = createInvokeFunction(symName.split("_")[1]);
		return {
			sym,
			name: symName
		};
	}, "resolveGlobalSymbol");
	var onPostCtors = [];
	var addOnPostCtor = __name((cb) => onPostCtors.push(cb), "addOnPostCtor");
	var UTF8ToString = __name((ptr, maxBytesToRead, ignoreNul) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead, ignoreNul) : "", "UTF8ToString");
	var loadWebAssemblyModule = __name((binary, flags, libName, localScope, handle) => {
		var metadata = getDylinkMetadata(binary);
		function loadModule() {
			var memAlign = Math.pow(2, metadata.memoryAlign);
			var memoryBase = metadata.memorySize ? alignMemory(getMemory(metadata.memorySize + memAlign), memAlign) : 0;
			var tableBase = metadata.tableSize ? wasmTable.length : 0;
			if (handle) {
				HEAP8[handle + 8] = 1;
				LE_HEAP_STORE_U32((handle + 12 >> 2) * 4, memoryBase);
				LE_HEAP_STORE_I32((handle + 16 >> 2) * 4, metadata.memorySize);
				LE_HEAP_STORE_U32((handle + 20 >> 2) * 4, tableBase);
				LE_HEAP_STORE_I32((handle + 24 >> 2) * 4, metadata.tableSize);
			}
			if (metadata.tableSize) wasmTable.grow(metadata.tableSize);
			var moduleExports;
			function resolveSymbol(sym) {
				var resolved = resolveGlobalSymbol(sym).sym;
				if (!resolved && localScope) resolved = localScope[sym];
				if (!resolved) resolved = moduleExports[sym];
				return resolved;
			}
			__name(resolveSymbol, "resolveSymbol");
			var proxyHandler = { get(stubs, prop) {
				switch (prop) {
					case "__memory_base": return memoryBase;
					case "__table_base": return tableBase;
				}
				if (prop in wasmImports && !wasmImports[prop].stub) return wasmImports[prop];
				if (!(prop in stubs)) {
					var resolved;
					stubs[prop] = (...args2) => {
						resolved ||= resolveSymbol(prop);
						return resolved(...args2);
					};
				}
				return stubs[prop];
			} };
			var proxy = new Proxy({}, proxyHandler);
			currentModuleWeakSymbols = metadata.weakImports;
			var info = {
				"GOT.mem": new Proxy({}, GOTHandler),
				"GOT.func": new Proxy({}, GOTHandler),
				"env": proxy,
				"wasi_snapshot_preview1": proxy
			};
			function postInstantiation(module, instance) {
				updateTableMap(tableBase, metadata.tableSize);
				moduleExports = relocateExports(instance.exports, memoryBase);
				if (!flags.allowUndefined) reportUndefinedSymbols();
				function addEmAsm(addr, body) {
					var args = [];
					var arity = 0;
					for (; arity < 16; arity++) if (body.indexOf("$" + arity) != -1) args.push("$" + arity);
					else break;
					args = args.join(",");
					var func = `(${args}) => { ${body} };`;
					ASM_CONSTS[start] = eval(func);
				}
				__name(addEmAsm, "addEmAsm");
				if ("__start_em_asm" in moduleExports) {
					var start = moduleExports["__start_em_asm"];
					var stop = moduleExports["__stop_em_asm"];
					while (start < stop) {
						var jsString = UTF8ToString(start);
						addEmAsm(start, jsString);
						start = HEAPU8.indexOf(0, start) + 1;
					}
				}
				function addEmJs(name, cSig, body) {
					var jsArgs = [];
					cSig = cSig.slice(1, -1);
					if (cSig != "void") {
						cSig = cSig.split(",");
						for (var i in cSig) {
							var jsArg = cSig[i].split(" ").pop();
							jsArgs.push(jsArg.replace("*", ""));
						}
					}
					var func = `(${jsArgs}) => ${body};`;
					moduleExports[name] = eval(func);
				}
				__name(addEmJs, "addEmJs");
				for (var name in moduleExports) if (name.startsWith("__em_js__")) {
					var start = moduleExports[name];
					var jsString = UTF8ToString(start);
					var parts = jsString.split("<::>");
					addEmJs(name.replace("__em_js__", ""), parts[0], parts[1]);
					delete moduleExports[name];
				}
				var applyRelocs = moduleExports["__wasm_apply_data_relocs"];
				if (applyRelocs) {
					if (runtimeInitialized) applyRelocs();
					else __RELOC_FUNCS__.push(applyRelocs);
				}
				var init = moduleExports["__wasm_call_ctors"];
				if (init) {
					if (runtimeInitialized) init();
					else addOnPostCtor(init);
				}
				return moduleExports;
			}
			__name(postInstantiation, "postInstantiation");
			if (flags.loadAsync) return (async () => {
				var instance2;
				if (binary instanceof WebAssembly.Module) instance2 = new WebAssembly.Instance(binary, info);
				else ({module: binary, instance: instance2} = await WebAssembly.instantiate(binary, info));
				return postInstantiation(binary, instance2);
			})();
			var module = binary instanceof WebAssembly.Module ? binary : new WebAssembly.Module(binary);
			var instance = new WebAssembly.Instance(module, info);
			return postInstantiation(module, instance);
		}
		__name(loadModule, "loadModule");
		flags = {
			...flags,
			rpath: {
				parentLibPath: libName,
				paths: metadata.runtimePaths
			}
		};
		if (flags.loadAsync) return metadata.neededDynlibs.reduce((chain, dynNeeded) => chain.then(() => loadDynamicLibrary(dynNeeded, flags, localScope)), Promise.resolve()).then(loadModule);
		metadata.neededDynlibs.forEach((needed) => loadDynamicLibrary(needed, flags, localScope));
		return loadModule();
	}, "loadWebAssemblyModule");
	var mergeLibSymbols = __name((exports, libName2) => {
		for (var [sym, exp] of Object.entries(exports)) {
			const setImport = __name((target) => {
				if (!isSymbolDefined(target)) wasmImports[target] = exp;
			}, "setImport");
			setImport(sym);
			const main_alias = "__main_argc_argv";
			if (sym == "main") setImport(main_alias);
			if (sym == main_alias) setImport("main");
		}
	}, "mergeLibSymbols");
	var asyncLoad = __name(async (url) => {
		var arrayBuffer = await readAsync(url);
		return new Uint8Array(arrayBuffer);
	}, "asyncLoad");
	function loadDynamicLibrary(libName2, flags2 = {
		global: true,
		nodelete: true
	}, localScope2, handle2) {
		var dso = LDSO.loadedLibsByName[libName2];
		if (dso) {
			if (!flags2.global) {
				if (localScope2) Object.assign(localScope2, dso.exports);
			} else if (!dso.global) {
				dso.global = true;
				mergeLibSymbols(dso.exports, libName2);
			}
			if (flags2.nodelete && dso.refcount !== 1e400) dso.refcount = 1e400;
			dso.refcount++;
			if (handle2) LDSO.loadedLibsByHandle[handle2] = dso;
			return flags2.loadAsync ? Promise.resolve(true) : true;
		}
		dso = newDSO(libName2, handle2, "loading");
		dso.refcount = flags2.nodelete ? 1e400 : 1;
		dso.global = flags2.global;
		function loadLibData() {
			if (handle2) {
				var data = LE_HEAP_LOAD_U32((handle2 + 28 >> 2) * 4);
				var dataSize = LE_HEAP_LOAD_U32((handle2 + 32 >> 2) * 4);
				if (data && dataSize) {
					var libData = HEAP8.slice(data, data + dataSize);
					return flags2.loadAsync ? Promise.resolve(libData) : libData;
				}
			}
			var libFile = locateFile(libName2);
			if (flags2.loadAsync) return asyncLoad(libFile);
			if (!readBinary) throw new Error(`${libFile}: file not found, and synchronous loading of external files is not available`);
			return readBinary(libFile);
		}
		__name(loadLibData, "loadLibData");
		function getExports() {
			if (flags2.loadAsync) return loadLibData().then((libData) => loadWebAssemblyModule(libData, flags2, libName2, localScope2, handle2));
			return loadWebAssemblyModule(loadLibData(), flags2, libName2, localScope2, handle2);
		}
		__name(getExports, "getExports");
		function moduleLoaded(exports) {
			if (dso.global) mergeLibSymbols(exports, libName2);
			else if (localScope2) Object.assign(localScope2, exports);
			dso.exports = exports;
		}
		__name(moduleLoaded, "moduleLoaded");
		if (flags2.loadAsync) return getExports().then((exports) => {
			moduleLoaded(exports);
			return true;
		});
		moduleLoaded(getExports());
		return true;
	}
	__name(loadDynamicLibrary, "loadDynamicLibrary");
	var reportUndefinedSymbols = __name(() => {
		for (var [symName, entry] of Object.entries(GOT)) if (entry.value == 0) {
			var value = resolveGlobalSymbol(symName, true).sym;
			if (!value && !entry.required) continue;
			if (typeof value == "function") entry.value = addFunction(value, value.sig);
			else if (typeof value == "number") entry.value = value;
			else throw new Error(`bad export type for '${symName}': ${typeof value}`);
		}
	}, "reportUndefinedSymbols");
	var runDependencies = 0;
	var dependenciesFulfilled = null;
	var removeRunDependency = __name((id) => {
		runDependencies--;
		Module["monitorRunDependencies"]?.(runDependencies);
		if (runDependencies == 0) {
			if (dependenciesFulfilled) {
				var callback = dependenciesFulfilled;
				dependenciesFulfilled = null;
				callback();
			}
		}
	}, "removeRunDependency");
	var addRunDependency = __name((id) => {
		runDependencies++;
		Module["monitorRunDependencies"]?.(runDependencies);
	}, "addRunDependency");
	var loadDylibs = __name(async () => {
		if (!dynamicLibraries.length) {
			reportUndefinedSymbols();
			return;
		}
		addRunDependency("loadDylibs");
		for (var lib of dynamicLibraries) await loadDynamicLibrary(lib, {
			loadAsync: true,
			global: true,
			nodelete: true,
			allowUndefined: true
		});
		reportUndefinedSymbols();
		removeRunDependency("loadDylibs");
	}, "loadDylibs");
	var noExitRuntime = true;
	function setValue(ptr, value, type = "i8") {
		if (type.endsWith("*")) type = "*";
		switch (type) {
			case "i1":
				HEAP8[ptr] = value;
				break;
			case "i8":
				HEAP8[ptr] = value;
				break;
			case "i16":
				LE_HEAP_STORE_I16((ptr >> 1) * 2, value);
				break;
			case "i32":
				LE_HEAP_STORE_I32((ptr >> 2) * 4, value);
				break;
			case "i64":
				LE_HEAP_STORE_I64((ptr >> 3) * 8, BigInt(value));
				break;
			case "float":
				LE_HEAP_STORE_F32((ptr >> 2) * 4, value);
				break;
			case "double":
				LE_HEAP_STORE_F64((ptr >> 3) * 8, value);
				break;
			case "*":
				LE_HEAP_STORE_U32((ptr >> 2) * 4, value);
				break;
			default: abort(`invalid type for setValue: ${type}`);
		}
	}
	__name(setValue, "setValue");
	var ___memory_base = new WebAssembly.Global({
		"value": "i32",
		"mutable": false
	}, 1024);
	var ___stack_high = 82240;
	var ___stack_low = 16704;
	var ___stack_pointer = new WebAssembly.Global({
		"value": "i32",
		"mutable": true
	}, 82240);
	var ___table_base = new WebAssembly.Global({
		"value": "i32",
		"mutable": false
	}, 1);
	var __abort_js = __name(() => abort(""), "__abort_js");
	__abort_js.sig = "v";
	var getHeapMax = __name(() => 0x80000000, "getHeapMax");
	var growMemory = __name((size) => {
		var pages = (size - wasmMemory.buffer.byteLength + 65535) / 65536 | 0;
		try {
			wasmMemory.grow(pages);
			updateMemoryViews();
			return 1;
		} catch (e) {}
	}, "growMemory");
	var _emscripten_resize_heap = __name((requestedSize) => {
		var oldSize = HEAPU8.length;
		requestedSize >>>= 0;
		var maxHeapSize = getHeapMax();
		if (requestedSize > maxHeapSize) return false;
		for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
			var overGrownHeapSize = oldSize * (1 + .2 / cutDown);
			overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 0x6000000);
			if (growMemory(Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536)))) return true;
		}
		return false;
	}, "_emscripten_resize_heap");
	_emscripten_resize_heap.sig = "ip";
	var _fd_close = __name((fd) => 52, "_fd_close");
	_fd_close.sig = "ii";
	var INT53_MAX = 0x20000000000000;
	var INT53_MIN = -0x20000000000000;
	var bigintToI53Checked = __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
	function _fd_seek(fd, offset, whence, newOffset) {
		offset = bigintToI53Checked(offset);
		return 70;
	}
	__name(_fd_seek, "_fd_seek");
	_fd_seek.sig = "iijip";
	var printCharBuffers = [
		null,
		[],
		[]
	];
	var printChar = __name((stream, curr) => {
		var buffer = printCharBuffers[stream];
		if (curr === 0 || curr === 10) {
			(stream === 1 ? out : err)(UTF8ArrayToString(buffer));
			buffer.length = 0;
		} else buffer.push(curr);
	}, "printChar");
	var _fd_write = __name((fd, iov, iovcnt, pnum) => {
		var num = 0;
		for (var i2 = 0; i2 < iovcnt; i2++) {
			var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
			var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
			iov += 8;
			for (var j = 0; j < len; j++) printChar(fd, HEAPU8[ptr + j]);
			num += len;
		}
		LE_HEAP_STORE_U32((pnum >> 2) * 4, num);
		return 0;
	}, "_fd_write");
	_fd_write.sig = "iippp";
	function _tree_sitter_log_callback(isLexMessage, messageAddress) {
		if (Module.currentLogCallback) {
			const message = UTF8ToString(messageAddress);
			Module.currentLogCallback(message, isLexMessage !== 0);
		}
	}
	__name(_tree_sitter_log_callback, "_tree_sitter_log_callback");
	function _tree_sitter_parse_callback(inputBufferAddress, index, row, column, lengthAddress) {
		const INPUT_BUFFER_SIZE = 10240;
		const string = Module.currentParseCallback(index, {
			row,
			column
		});
		if (typeof string === "string") {
			setValue(lengthAddress, string.length, "i32");
			stringToUTF16(string, inputBufferAddress, INPUT_BUFFER_SIZE);
		} else setValue(lengthAddress, 0, "i32");
	}
	__name(_tree_sitter_parse_callback, "_tree_sitter_parse_callback");
	function _tree_sitter_progress_callback(currentOffset, hasError) {
		if (Module.currentProgressCallback) return Module.currentProgressCallback({
			currentOffset,
			hasError
		});
		return false;
	}
	__name(_tree_sitter_progress_callback, "_tree_sitter_progress_callback");
	function _tree_sitter_query_progress_callback(currentOffset) {
		if (Module.currentQueryProgressCallback) return Module.currentQueryProgressCallback({ currentOffset });
		return false;
	}
	__name(_tree_sitter_query_progress_callback, "_tree_sitter_query_progress_callback");
	var runtimeKeepaliveCounter = 0;
	var keepRuntimeAlive = __name(() => noExitRuntime || runtimeKeepaliveCounter > 0, "keepRuntimeAlive");
	var _proc_exit = __name((code) => {
		EXITSTATUS = code;
		if (!keepRuntimeAlive()) {
			Module["onExit"]?.(code);
			ABORT = true;
		}
		quit_(code, new ExitStatus(code));
	}, "_proc_exit");
	_proc_exit.sig = "vi";
	var exitJS = __name((status, implicit) => {
		EXITSTATUS = status;
		_proc_exit(status);
	}, "exitJS");
	var handleException = __name((e) => {
		if (e instanceof ExitStatus || e == "unwind") return EXITSTATUS;
		quit_(1, e);
	}, "handleException");
	var lengthBytesUTF8 = __name((str) => {
		var len = 0;
		for (var i2 = 0; i2 < str.length; ++i2) {
			var c = str.charCodeAt(i2);
			if (c <= 127) len++;
			else if (c <= 2047) len += 2;
			else if (c >= 55296 && c <= 57343) {
				len += 4;
				++i2;
			} else len += 3;
		}
		return len;
	}, "lengthBytesUTF8");
	var stringToUTF8Array = __name((str, heap, outIdx, maxBytesToWrite) => {
		if (!(maxBytesToWrite > 0)) return 0;
		var startIdx = outIdx;
		var endIdx = outIdx + maxBytesToWrite - 1;
		for (var i2 = 0; i2 < str.length; ++i2) {
			var u = str.codePointAt(i2);
			if (u <= 127) {
				if (outIdx >= endIdx) break;
				heap[outIdx++] = u;
			} else if (u <= 2047) {
				if (outIdx + 1 >= endIdx) break;
				heap[outIdx++] = 192 | u >> 6;
				heap[outIdx++] = 128 | u & 63;
			} else if (u <= 65535) {
				if (outIdx + 2 >= endIdx) break;
				heap[outIdx++] = 224 | u >> 12;
				heap[outIdx++] = 128 | u >> 6 & 63;
				heap[outIdx++] = 128 | u & 63;
			} else {
				if (outIdx + 3 >= endIdx) break;
				heap[outIdx++] = 240 | u >> 18;
				heap[outIdx++] = 128 | u >> 12 & 63;
				heap[outIdx++] = 128 | u >> 6 & 63;
				heap[outIdx++] = 128 | u & 63;
				i2++;
			}
		}
		heap[outIdx] = 0;
		return outIdx - startIdx;
	}, "stringToUTF8Array");
	var stringToUTF8 = __name((str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite), "stringToUTF8");
	var stackAlloc = __name((sz) => __emscripten_stack_alloc(sz), "stackAlloc");
	var stringToUTF8OnStack = __name((str) => {
		var size = lengthBytesUTF8(str) + 1;
		var ret = stackAlloc(size);
		stringToUTF8(str, ret, size);
		return ret;
	}, "stringToUTF8OnStack");
	var AsciiToString = __name((ptr) => {
		var str = "";
		while (1) {
			var ch = HEAPU8[ptr++];
			if (!ch) return str;
			str += String.fromCharCode(ch);
		}
	}, "AsciiToString");
	var stringToUTF16 = __name((str, outPtr, maxBytesToWrite) => {
		maxBytesToWrite ??= 0x7fffffff;
		if (maxBytesToWrite < 2) return 0;
		maxBytesToWrite -= 2;
		var startPtr = outPtr;
		var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
		for (var i2 = 0; i2 < numCharsToWrite; ++i2) {
			var codeUnit = str.charCodeAt(i2);
			LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
			outPtr += 2;
		}
		LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
		return outPtr - startPtr;
	}, "stringToUTF16");
	LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
		((x) => x),
		((x) => x),
		void 0,
		((x) => x)
	] : [
		((x) => x),
		((x) => ((x & 65280) << 8 | (x & 255) << 24) >> 16),
		void 0,
		((x) => x >> 24 & 255 | x >> 8 & 65280 | (x & 65280) << 8 | (x & 255) << 24)
	];
	function LE_HEAP_UPDATE() {
		HEAPU16.unsigned = ((x) => x & 65535);
		HEAPU32.unsigned = ((x) => x >>> 0);
	}
	__name(LE_HEAP_UPDATE, "LE_HEAP_UPDATE");
	initMemory();
	if (Module["noExitRuntime"]) noExitRuntime = Module["noExitRuntime"];
	if (Module["print"]) out = Module["print"];
	if (Module["printErr"]) err = Module["printErr"];
	if (Module["dynamicLibraries"]) dynamicLibraries = Module["dynamicLibraries"];
	if (Module["wasmBinary"]) wasmBinary = Module["wasmBinary"];
	if (Module["arguments"]) arguments_ = Module["arguments"];
	if (Module["thisProgram"]) thisProgram = Module["thisProgram"];
	if (Module["preInit"]) {
		if (typeof Module["preInit"] == "function") Module["preInit"] = [Module["preInit"]];
		while (Module["preInit"].length > 0) Module["preInit"].shift()();
	}
	Module["setValue"] = setValue;
	Module["getValue"] = getValue;
	Module["UTF8ToString"] = UTF8ToString;
	Module["stringToUTF8"] = stringToUTF8;
	Module["lengthBytesUTF8"] = lengthBytesUTF8;
	Module["AsciiToString"] = AsciiToString;
	Module["stringToUTF16"] = stringToUTF16;
	Module["loadWebAssemblyModule"] = loadWebAssemblyModule;
	Module["LE_HEAP_STORE_I64"] = LE_HEAP_STORE_I64;
	var ASM_CONSTS = {};
	var _malloc, _calloc, _realloc, _free, _ts_range_edit, _memcmp, _ts_language_symbol_count, _ts_language_state_count, _ts_language_abi_version, _ts_language_name, _ts_language_field_count, _ts_language_next_state, _ts_language_symbol_name, _ts_language_symbol_for_name, _strncmp, _strlen, _ts_language_symbol_type, _ts_language_field_name_for_id, _ts_lookahead_iterator_new, _ts_lookahead_iterator_delete, _ts_lookahead_iterator_reset_state, _ts_lookahead_iterator_reset, _ts_lookahead_iterator_next, _ts_lookahead_iterator_current_symbol, _ts_point_edit, _ts_parser_delete, _ts_parser_reset, _ts_parser_set_language, _ts_parser_set_included_ranges, _ts_query_new, _ts_query_delete, _iswspace, _iswalnum, _ts_query_copy, _ts_query_pattern_count, _ts_query_capture_count, _ts_query_string_count, _ts_query_capture_name_for_id, _ts_query_capture_quantifier_for_id, _ts_query_string_value_for_id, _ts_query_predicates_for_pattern, _ts_query_start_byte_for_pattern, _ts_query_end_byte_for_pattern, _ts_query_is_pattern_rooted, _ts_query_is_pattern_non_local, _ts_query_is_pattern_guaranteed_at_step, _ts_query_disable_capture, _ts_query_disable_pattern, _ts_tree_copy, _ts_tree_delete, _ts_init, _ts_parser_new_wasm, _ts_parser_enable_logger_wasm, _ts_parser_parse_wasm, _ts_parser_included_ranges_wasm, _ts_language_type_is_named_wasm, _ts_language_type_is_visible_wasm, _ts_language_metadata_wasm, _ts_language_supertypes_wasm, _ts_language_subtypes_wasm, _ts_tree_root_node_wasm, _ts_tree_root_node_with_offset_wasm, _ts_tree_edit_wasm, _ts_tree_included_ranges_wasm, _ts_tree_get_changed_ranges_wasm, _ts_tree_cursor_new_wasm, _ts_tree_cursor_copy_wasm, _ts_tree_cursor_delete_wasm, _ts_tree_cursor_reset_wasm, _ts_tree_cursor_reset_to_wasm, _ts_tree_cursor_goto_first_child_wasm, _ts_tree_cursor_goto_last_child_wasm, _ts_tree_cursor_goto_first_child_for_index_wasm, _ts_tree_cursor_goto_first_child_for_position_wasm, _ts_tree_cursor_goto_next_sibling_wasm, _ts_tree_cursor_goto_previous_sibling_wasm, _ts_tree_cursor_goto_descendant_wasm, _ts_tree_cursor_goto_parent_wasm, _ts_tree_cursor_current_node_type_id_wasm, _ts_tree_cursor_current_node_state_id_wasm, _ts_tree_cursor_current_node_is_named_wasm, _ts_tree_cursor_current_node_is_missing_wasm, _ts_tree_cursor_current_node_id_wasm, _ts_tree_cursor_start_position_wasm, _ts_tree_cursor_end_position_wasm, _ts_tree_cursor_start_index_wasm, _ts_tree_cursor_end_index_wasm, _ts_tree_cursor_current_field_id_wasm, _ts_tree_cursor_current_depth_wasm, _ts_tree_cursor_current_descendant_index_wasm, _ts_tree_cursor_current_node_wasm, _ts_node_symbol_wasm, _ts_node_field_name_for_child_wasm, _ts_node_field_name_for_named_child_wasm, _ts_node_children_by_field_id_wasm, _ts_node_first_child_for_byte_wasm, _ts_node_first_named_child_for_byte_wasm, _ts_node_grammar_symbol_wasm, _ts_node_child_count_wasm, _ts_node_named_child_count_wasm, _ts_node_child_wasm, _ts_node_named_child_wasm, _ts_node_child_by_field_id_wasm, _ts_node_next_sibling_wasm, _ts_node_prev_sibling_wasm, _ts_node_next_named_sibling_wasm, _ts_node_prev_named_sibling_wasm, _ts_node_descendant_count_wasm, _ts_node_parent_wasm, _ts_node_child_with_descendant_wasm, _ts_node_descendant_for_index_wasm, _ts_node_named_descendant_for_index_wasm, _ts_node_descendant_for_position_wasm, _ts_node_named_descendant_for_position_wasm, _ts_node_start_point_wasm, _ts_node_end_point_wasm, _ts_node_start_index_wasm, _ts_node_end_index_wasm, _ts_node_to_string_wasm, _ts_node_children_wasm, _ts_node_named_children_wasm, _ts_node_descendants_of_type_wasm, _ts_node_is_named_wasm, _ts_node_has_changes_wasm, _ts_node_has_error_wasm, _ts_node_is_error_wasm, _ts_node_is_missing_wasm, _ts_node_is_extra_wasm, _ts_node_parse_state_wasm, _ts_node_next_parse_state_wasm, _ts_query_matches_wasm, _ts_query_captures_wasm, _memset, _memcpy, _memmove, _iswalpha, _iswblank, _iswdigit, _iswlower, _iswpunct, _iswupper, _iswxdigit, _memchr, _strcmp, _strncat, _strncpy, _towlower, _towupper, _setThrew, __emscripten_stack_restore, __emscripten_stack_alloc, _emscripten_stack_get_current, ___wasm_apply_data_relocs;
	function assignWasmExports(wasmExports2) {
		Module["_malloc"] = _malloc = wasmExports2["malloc"];
		Module["_calloc"] = _calloc = wasmExports2["calloc"];
		Module["_realloc"] = _realloc = wasmExports2["realloc"];
		Module["_free"] = _free = wasmExports2["free"];
		Module["_ts_range_edit"] = _ts_range_edit = wasmExports2["ts_range_edit"];
		Module["_memcmp"] = _memcmp = wasmExports2["memcmp"];
		Module["_ts_language_symbol_count"] = _ts_language_symbol_count = wasmExports2["ts_language_symbol_count"];
		Module["_ts_language_state_count"] = _ts_language_state_count = wasmExports2["ts_language_state_count"];
		Module["_ts_language_abi_version"] = _ts_language_abi_version = wasmExports2["ts_language_abi_version"];
		Module["_ts_language_name"] = _ts_language_name = wasmExports2["ts_language_name"];
		Module["_ts_language_field_count"] = _ts_language_field_count = wasmExports2["ts_language_field_count"];
		Module["_ts_language_next_state"] = _ts_language_next_state = wasmExports2["ts_language_next_state"];
		Module["_ts_language_symbol_name"] = _ts_language_symbol_name = wasmExports2["ts_language_symbol_name"];
		Module["_ts_language_symbol_for_name"] = _ts_language_symbol_for_name = wasmExports2["ts_language_symbol_for_name"];
		Module["_strncmp"] = _strncmp = wasmExports2["strncmp"];
		Module["_strlen"] = _strlen = wasmExports2["strlen"];
		Module["_ts_language_symbol_type"] = _ts_language_symbol_type = wasmExports2["ts_language_symbol_type"];
		Module["_ts_language_field_name_for_id"] = _ts_language_field_name_for_id = wasmExports2["ts_language_field_name_for_id"];
		Module["_ts_lookahead_iterator_new"] = _ts_lookahead_iterator_new = wasmExports2["ts_lookahead_iterator_new"];
		Module["_ts_lookahead_iterator_delete"] = _ts_lookahead_iterator_delete = wasmExports2["ts_lookahead_iterator_delete"];
		Module["_ts_lookahead_iterator_reset_state"] = _ts_lookahead_iterator_reset_state = wasmExports2["ts_lookahead_iterator_reset_state"];
		Module["_ts_lookahead_iterator_reset"] = _ts_lookahead_iterator_reset = wasmExports2["ts_lookahead_iterator_reset"];
		Module["_ts_lookahead_iterator_next"] = _ts_lookahead_iterator_next = wasmExports2["ts_lookahead_iterator_next"];
		Module["_ts_lookahead_iterator_current_symbol"] = _ts_lookahead_iterator_current_symbol = wasmExports2["ts_lookahead_iterator_current_symbol"];
		Module["_ts_point_edit"] = _ts_point_edit = wasmExports2["ts_point_edit"];
		Module["_ts_parser_delete"] = _ts_parser_delete = wasmExports2["ts_parser_delete"];
		Module["_ts_parser_reset"] = _ts_parser_reset = wasmExports2["ts_parser_reset"];
		Module["_ts_parser_set_language"] = _ts_parser_set_language = wasmExports2["ts_parser_set_language"];
		Module["_ts_parser_set_included_ranges"] = _ts_parser_set_included_ranges = wasmExports2["ts_parser_set_included_ranges"];
		Module["_ts_query_new"] = _ts_query_new = wasmExports2["ts_query_new"];
		Module["_ts_query_delete"] = _ts_query_delete = wasmExports2["ts_query_delete"];
		Module["_iswspace"] = _iswspace = wasmExports2["iswspace"];
		Module["_iswalnum"] = _iswalnum = wasmExports2["iswalnum"];
		Module["_ts_query_copy"] = _ts_query_copy = wasmExports2["ts_query_copy"];
		Module["_ts_query_pattern_count"] = _ts_query_pattern_count = wasmExports2["ts_query_pattern_count"];
		Module["_ts_query_capture_count"] = _ts_query_capture_count = wasmExports2["ts_query_capture_count"];
		Module["_ts_query_string_count"] = _ts_query_string_count = wasmExports2["ts_query_string_count"];
		Module["_ts_query_capture_name_for_id"] = _ts_query_capture_name_for_id = wasmExports2["ts_query_capture_name_for_id"];
		Module["_ts_query_capture_quantifier_for_id"] = _ts_query_capture_quantifier_for_id = wasmExports2["ts_query_capture_quantifier_for_id"];
		Module["_ts_query_string_value_for_id"] = _ts_query_string_value_for_id = wasmExports2["ts_query_string_value_for_id"];
		Module["_ts_query_predicates_for_pattern"] = _ts_query_predicates_for_pattern = wasmExports2["ts_query_predicates_for_pattern"];
		Module["_ts_query_start_byte_for_pattern"] = _ts_query_start_byte_for_pattern = wasmExports2["ts_query_start_byte_for_pattern"];
		Module["_ts_query_end_byte_for_pattern"] = _ts_query_end_byte_for_pattern = wasmExports2["ts_query_end_byte_for_pattern"];
		Module["_ts_query_is_pattern_rooted"] = _ts_query_is_pattern_rooted = wasmExports2["ts_query_is_pattern_rooted"];
		Module["_ts_query_is_pattern_non_local"] = _ts_query_is_pattern_non_local = wasmExports2["ts_query_is_pattern_non_local"];
		Module["_ts_query_is_pattern_guaranteed_at_step"] = _ts_query_is_pattern_guaranteed_at_step = wasmExports2["ts_query_is_pattern_guaranteed_at_step"];
		Module["_ts_query_disable_capture"] = _ts_query_disable_capture = wasmExports2["ts_query_disable_capture"];
		Module["_ts_query_disable_pattern"] = _ts_query_disable_pattern = wasmExports2["ts_query_disable_pattern"];
		Module["_ts_tree_copy"] = _ts_tree_copy = wasmExports2["ts_tree_copy"];
		Module["_ts_tree_delete"] = _ts_tree_delete = wasmExports2["ts_tree_delete"];
		Module["_ts_init"] = _ts_init = wasmExports2["ts_init"];
		Module["_ts_parser_new_wasm"] = _ts_parser_new_wasm = wasmExports2["ts_parser_new_wasm"];
		Module["_ts_parser_enable_logger_wasm"] = _ts_parser_enable_logger_wasm = wasmExports2["ts_parser_enable_logger_wasm"];
		Module["_ts_parser_parse_wasm"] = _ts_parser_parse_wasm = wasmExports2["ts_parser_parse_wasm"];
		Module["_ts_parser_included_ranges_wasm"] = _ts_parser_included_ranges_wasm = wasmExports2["ts_parser_included_ranges_wasm"];
		Module["_ts_language_type_is_named_wasm"] = _ts_language_type_is_named_wasm = wasmExports2["ts_language_type_is_named_wasm"];
		Module["_ts_language_type_is_visible_wasm"] = _ts_language_type_is_visible_wasm = wasmExports2["ts_language_type_is_visible_wasm"];
		Module["_ts_language_metadata_wasm"] = _ts_language_metadata_wasm = wasmExports2["ts_language_metadata_wasm"];
		Module["_ts_language_supertypes_wasm"] = _ts_language_supertypes_wasm = wasmExports2["ts_language_supertypes_wasm"];
		Module["_ts_language_subtypes_wasm"] = _ts_language_subtypes_wasm = wasmExports2["ts_language_subtypes_wasm"];
		Module["_ts_tree_root_node_wasm"] = _ts_tree_root_node_wasm = wasmExports2["ts_tree_root_node_wasm"];
		Module["_ts_tree_root_node_with_offset_wasm"] = _ts_tree_root_node_with_offset_wasm = wasmExports2["ts_tree_root_node_with_offset_wasm"];
		Module["_ts_tree_edit_wasm"] = _ts_tree_edit_wasm = wasmExports2["ts_tree_edit_wasm"];
		Module["_ts_tree_included_ranges_wasm"] = _ts_tree_included_ranges_wasm = wasmExports2["ts_tree_included_ranges_wasm"];
		Module["_ts_tree_get_changed_ranges_wasm"] = _ts_tree_get_changed_ranges_wasm = wasmExports2["ts_tree_get_changed_ranges_wasm"];
		Module["_ts_tree_cursor_new_wasm"] = _ts_tree_cursor_new_wasm = wasmExports2["ts_tree_cursor_new_wasm"];
		Module["_ts_tree_cursor_copy_wasm"] = _ts_tree_cursor_copy_wasm = wasmExports2["ts_tree_cursor_copy_wasm"];
		Module["_ts_tree_cursor_delete_wasm"] = _ts_tree_cursor_delete_wasm = wasmExports2["ts_tree_cursor_delete_wasm"];
		Module["_ts_tree_cursor_reset_wasm"] = _ts_tree_cursor_reset_wasm = wasmExports2["ts_tree_cursor_reset_wasm"];
		Module["_ts_tree_cursor_reset_to_wasm"] = _ts_tree_cursor_reset_to_wasm = wasmExports2["ts_tree_cursor_reset_to_wasm"];
		Module["_ts_tree_cursor_goto_first_child_wasm"] = _ts_tree_cursor_goto_first_child_wasm = wasmExports2["ts_tree_cursor_goto_first_child_wasm"];
		Module["_ts_tree_cursor_goto_last_child_wasm"] = _ts_tree_cursor_goto_last_child_wasm = wasmExports2["ts_tree_cursor_goto_last_child_wasm"];
		Module["_ts_tree_cursor_goto_first_child_for_index_wasm"] = _ts_tree_cursor_goto_first_child_for_index_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_index_wasm"];
		Module["_ts_tree_cursor_goto_first_child_for_position_wasm"] = _ts_tree_cursor_goto_first_child_for_position_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_position_wasm"];
		Module["_ts_tree_cursor_goto_next_sibling_wasm"] = _ts_tree_cursor_goto_next_sibling_wasm = wasmExports2["ts_tree_cursor_goto_next_sibling_wasm"];
		Module["_ts_tree_cursor_goto_previous_sibling_wasm"] = _ts_tree_cursor_goto_previous_sibling_wasm = wasmExports2["ts_tree_cursor_goto_previous_sibling_wasm"];
		Module["_ts_tree_cursor_goto_descendant_wasm"] = _ts_tree_cursor_goto_descendant_wasm = wasmExports2["ts_tree_cursor_goto_descendant_wasm"];
		Module["_ts_tree_cursor_goto_parent_wasm"] = _ts_tree_cursor_goto_parent_wasm = wasmExports2["ts_tree_cursor_goto_parent_wasm"];
		Module["_ts_tree_cursor_current_node_type_id_wasm"] = _ts_tree_cursor_current_node_type_id_wasm = wasmExports2["ts_tree_cursor_current_node_type_id_wasm"];
		Module["_ts_tree_cursor_current_node_state_id_wasm"] = _ts_tree_cursor_current_node_state_id_wasm = wasmExports2["ts_tree_cursor_current_node_state_id_wasm"];
		Module["_ts_tree_cursor_current_node_is_named_wasm"] = _ts_tree_cursor_current_node_is_named_wasm = wasmExports2["ts_tree_cursor_current_node_is_named_wasm"];
		Module["_ts_tree_cursor_current_node_is_missing_wasm"] = _ts_tree_cursor_current_node_is_missing_wasm = wasmExports2["ts_tree_cursor_current_node_is_missing_wasm"];
		Module["_ts_tree_cursor_current_node_id_wasm"] = _ts_tree_cursor_current_node_id_wasm = wasmExports2["ts_tree_cursor_current_node_id_wasm"];
		Module["_ts_tree_cursor_start_position_wasm"] = _ts_tree_cursor_start_position_wasm = wasmExports2["ts_tree_cursor_start_position_wasm"];
		Module["_ts_tree_cursor_end_position_wasm"] = _ts_tree_cursor_end_position_wasm = wasmExports2["ts_tree_cursor_end_position_wasm"];
		Module["_ts_tree_cursor_start_index_wasm"] = _ts_tree_cursor_start_index_wasm = wasmExports2["ts_tree_cursor_start_index_wasm"];
		Module["_ts_tree_cursor_end_index_wasm"] = _ts_tree_cursor_end_index_wasm = wasmExports2["ts_tree_cursor_end_index_wasm"];
		Module["_ts_tree_cursor_current_field_id_wasm"] = _ts_tree_cursor_current_field_id_wasm = wasmExports2["ts_tree_cursor_current_field_id_wasm"];
		Module["_ts_tree_cursor_current_depth_wasm"] = _ts_tree_cursor_current_depth_wasm = wasmExports2["ts_tree_cursor_current_depth_wasm"];
		Module["_ts_tree_cursor_current_descendant_index_wasm"] = _ts_tree_cursor_current_descendant_index_wasm = wasmExports2["ts_tree_cursor_current_descendant_index_wasm"];
		Module["_ts_tree_cursor_current_node_wasm"] = _ts_tree_cursor_current_node_wasm = wasmExports2["ts_tree_cursor_current_node_wasm"];
		Module["_ts_node_symbol_wasm"] = _ts_node_symbol_wasm = wasmExports2["ts_node_symbol_wasm"];
		Module["_ts_node_field_name_for_child_wasm"] = _ts_node_field_name_for_child_wasm = wasmExports2["ts_node_field_name_for_child_wasm"];
		Module["_ts_node_field_name_for_named_child_wasm"] = _ts_node_field_name_for_named_child_wasm = wasmExports2["ts_node_field_name_for_named_child_wasm"];
		Module["_ts_node_children_by_field_id_wasm"] = _ts_node_children_by_field_id_wasm = wasmExports2["ts_node_children_by_field_id_wasm"];
		Module["_ts_node_first_child_for_byte_wasm"] = _ts_node_first_child_for_byte_wasm = wasmExports2["ts_node_first_child_for_byte_wasm"];
		Module["_ts_node_first_named_child_for_byte_wasm"] = _ts_node_first_named_child_for_byte_wasm = wasmExports2["ts_node_first_named_child_for_byte_wasm"];
		Module["_ts_node_grammar_symbol_wasm"] = _ts_node_grammar_symbol_wasm = wasmExports2["ts_node_grammar_symbol_wasm"];
		Module["_ts_node_child_count_wasm"] = _ts_node_child_count_wasm = wasmExports2["ts_node_child_count_wasm"];
		Module["_ts_node_named_child_count_wasm"] = _ts_node_named_child_count_wasm = wasmExports2["ts_node_named_child_count_wasm"];
		Module["_ts_node_child_wasm"] = _ts_node_child_wasm = wasmExports2["ts_node_child_wasm"];
		Module["_ts_node_named_child_wasm"] = _ts_node_named_child_wasm = wasmExports2["ts_node_named_child_wasm"];
		Module["_ts_node_child_by_field_id_wasm"] = _ts_node_child_by_field_id_wasm = wasmExports2["ts_node_child_by_field_id_wasm"];
		Module["_ts_node_next_sibling_wasm"] = _ts_node_next_sibling_wasm = wasmExports2["ts_node_next_sibling_wasm"];
		Module["_ts_node_prev_sibling_wasm"] = _ts_node_prev_sibling_wasm = wasmExports2["ts_node_prev_sibling_wasm"];
		Module["_ts_node_next_named_sibling_wasm"] = _ts_node_next_named_sibling_wasm = wasmExports2["ts_node_next_named_sibling_wasm"];
		Module["_ts_node_prev_named_sibling_wasm"] = _ts_node_prev_named_sibling_wasm = wasmExports2["ts_node_prev_named_sibling_wasm"];
		Module["_ts_node_descendant_count_wasm"] = _ts_node_descendant_count_wasm = wasmExports2["ts_node_descendant_count_wasm"];
		Module["_ts_node_parent_wasm"] = _ts_node_parent_wasm = wasmExports2["ts_node_parent_wasm"];
		Module["_ts_node_child_with_descendant_wasm"] = _ts_node_child_with_descendant_wasm = wasmExports2["ts_node_child_with_descendant_wasm"];
		Module["_ts_node_descendant_for_index_wasm"] = _ts_node_descendant_for_index_wasm = wasmExports2["ts_node_descendant_for_index_wasm"];
		Module["_ts_node_named_descendant_for_index_wasm"] = _ts_node_named_descendant_for_index_wasm = wasmExports2["ts_node_named_descendant_for_index_wasm"];
		Module["_ts_node_descendant_for_position_wasm"] = _ts_node_descendant_for_position_wasm = wasmExports2["ts_node_descendant_for_position_wasm"];
		Module["_ts_node_named_descendant_for_position_wasm"] = _ts_node_named_descendant_for_position_wasm = wasmExports2["ts_node_named_descendant_for_position_wasm"];
		Module["_ts_node_start_point_wasm"] = _ts_node_start_point_wasm = wasmExports2["ts_node_start_point_wasm"];
		Module["_ts_node_end_point_wasm"] = _ts_node_end_point_wasm = wasmExports2["ts_node_end_point_wasm"];
		Module["_ts_node_start_index_wasm"] = _ts_node_start_index_wasm = wasmExports2["ts_node_start_index_wasm"];
		Module["_ts_node_end_index_wasm"] = _ts_node_end_index_wasm = wasmExports2["ts_node_end_index_wasm"];
		Module["_ts_node_to_string_wasm"] = _ts_node_to_string_wasm = wasmExports2["ts_node_to_string_wasm"];
		Module["_ts_node_children_wasm"] = _ts_node_children_wasm = wasmExports2["ts_node_children_wasm"];
		Module["_ts_node_named_children_wasm"] = _ts_node_named_children_wasm = wasmExports2["ts_node_named_children_wasm"];
		Module["_ts_node_descendants_of_type_wasm"] = _ts_node_descendants_of_type_wasm = wasmExports2["ts_node_descendants_of_type_wasm"];
		Module["_ts_node_is_named_wasm"] = _ts_node_is_named_wasm = wasmExports2["ts_node_is_named_wasm"];
		Module["_ts_node_has_changes_wasm"] = _ts_node_has_changes_wasm = wasmExports2["ts_node_has_changes_wasm"];
		Module["_ts_node_has_error_wasm"] = _ts_node_has_error_wasm = wasmExports2["ts_node_has_error_wasm"];
		Module["_ts_node_is_error_wasm"] = _ts_node_is_error_wasm = wasmExports2["ts_node_is_error_wasm"];
		Module["_ts_node_is_missing_wasm"] = _ts_node_is_missing_wasm = wasmExports2["ts_node_is_missing_wasm"];
		Module["_ts_node_is_extra_wasm"] = _ts_node_is_extra_wasm = wasmExports2["ts_node_is_extra_wasm"];
		Module["_ts_node_parse_state_wasm"] = _ts_node_parse_state_wasm = wasmExports2["ts_node_parse_state_wasm"];
		Module["_ts_node_next_parse_state_wasm"] = _ts_node_next_parse_state_wasm = wasmExports2["ts_node_next_parse_state_wasm"];
		Module["_ts_query_matches_wasm"] = _ts_query_matches_wasm = wasmExports2["ts_query_matches_wasm"];
		Module["_ts_query_captures_wasm"] = _ts_query_captures_wasm = wasmExports2["ts_query_captures_wasm"];
		Module["_memset"] = _memset = wasmExports2["memset"];
		Module["_memcpy"] = _memcpy = wasmExports2["memcpy"];
		Module["_memmove"] = _memmove = wasmExports2["memmove"];
		Module["_iswalpha"] = _iswalpha = wasmExports2["iswalpha"];
		Module["_iswblank"] = _iswblank = wasmExports2["iswblank"];
		Module["_iswdigit"] = _iswdigit = wasmExports2["iswdigit"];
		Module["_iswlower"] = _iswlower = wasmExports2["iswlower"];
		Module["_iswpunct"] = _iswpunct = wasmExports2["iswpunct"];
		Module["_iswupper"] = _iswupper = wasmExports2["iswupper"];
		Module["_iswxdigit"] = _iswxdigit = wasmExports2["iswxdigit"];
		Module["_memchr"] = _memchr = wasmExports2["memchr"];
		Module["_strcmp"] = _strcmp = wasmExports2["strcmp"];
		Module["_strncat"] = _strncat = wasmExports2["strncat"];
		Module["_strncpy"] = _strncpy = wasmExports2["strncpy"];
		Module["_towlower"] = _towlower = wasmExports2["towlower"];
		Module["_towupper"] = _towupper = wasmExports2["towupper"];
		_setThrew = wasmExports2["setThrew"];
		__emscripten_stack_restore = wasmExports2["_emscripten_stack_restore"];
		__emscripten_stack_alloc = wasmExports2["_emscripten_stack_alloc"];
		_emscripten_stack_get_current = wasmExports2["emscripten_stack_get_current"];
		___wasm_apply_data_relocs = wasmExports2["__wasm_apply_data_relocs"];
	}
	__name(assignWasmExports, "assignWasmExports");
	var wasmImports = {
		__heap_base: ___heap_base,
		__indirect_function_table: wasmTable,
		__memory_base: ___memory_base,
		__stack_high: ___stack_high,
		__stack_low: ___stack_low,
		__stack_pointer: ___stack_pointer,
		__table_base: ___table_base,
		_abort_js: __abort_js,
		emscripten_resize_heap: _emscripten_resize_heap,
		fd_close: _fd_close,
		fd_seek: _fd_seek,
		fd_write: _fd_write,
		memory: wasmMemory,
		tree_sitter_log_callback: _tree_sitter_log_callback,
		tree_sitter_parse_callback: _tree_sitter_parse_callback,
		tree_sitter_progress_callback: _tree_sitter_progress_callback,
		tree_sitter_query_progress_callback: _tree_sitter_query_progress_callback
	};
	function callMain(args2 = []) {
		var entryFunction = resolveGlobalSymbol("main").sym;
		if (!entryFunction) return;
		args2.unshift(thisProgram);
		var argc = args2.length;
		var argv = stackAlloc((argc + 1) * 4);
		var argv_ptr = argv;
		args2.forEach((arg) => {
			LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, stringToUTF8OnStack(arg));
			argv_ptr += 4;
		});
		LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, 0);
		try {
			var ret = entryFunction(argc, argv);
			exitJS(ret, true);
			return ret;
		} catch (e) {
			return handleException(e);
		}
	}
	__name(callMain, "callMain");
	function run(args2 = arguments_) {
		if (runDependencies > 0) {
			dependenciesFulfilled = run;
			return;
		}
		preRun();
		if (runDependencies > 0) {
			dependenciesFulfilled = run;
			return;
		}
		function doRun() {
			Module["calledRun"] = true;
			if (ABORT) return;
			initRuntime();
			preMain();
			readyPromiseResolve?.(Module);
			Module["onRuntimeInitialized"]?.();
			if (!(Module["noInitialRun"] || false)) callMain(args2);
			postRun();
		}
		__name(doRun, "doRun");
		if (Module["setStatus"]) {
			Module["setStatus"]("Running...");
			setTimeout(() => {
				setTimeout(() => Module["setStatus"](""), 1);
				doRun();
			}, 1);
		} else doRun();
	}
	__name(run, "run");
	var wasmExports = await createWasm();
	run();
	if (runtimeInitialized) moduleRtn = Module;
	else moduleRtn = new Promise((resolve, reject) => {
		readyPromiseResolve = resolve;
		readyPromiseReject = reject;
	});
	return moduleRtn;
}
__name(Module2, "Module");
var web_tree_sitter_default = Module2;
var Module3 = null;
async function initializeBinding(moduleOptions) {
	return Module3 ??= await web_tree_sitter_default(moduleOptions);
}
__name(initializeBinding, "initializeBinding");
function checkModule() {
	return !!Module3;
}
__name(checkModule, "checkModule");
var TRANSFER_BUFFER;
var LANGUAGE_VERSION;
var MIN_COMPATIBLE_VERSION;
var finalizer4 = newFinalizer((addresses) => {
	C._ts_parser_delete(addresses[0]);
	C._free(addresses[1]);
});
var Parser = class {
	static {
		__name(this, "Parser");
	}
	[0] = 0;
	[1] = 0;
	logCallback = null;
	language = null;
	static async init(moduleOptions) {
		setModule(await initializeBinding(moduleOptions));
		TRANSFER_BUFFER = C._ts_init();
		LANGUAGE_VERSION = C.getValue(TRANSFER_BUFFER, "i32");
		MIN_COMPATIBLE_VERSION = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
	}
	constructor() {
		this.initialize();
		finalizer4?.register(this, [this[0], this[1]], this);
	}
	initialize() {
		if (!checkModule()) throw new Error("cannot construct a Parser before calling `init()`");
		C._ts_parser_new_wasm();
		this[0] = C.getValue(TRANSFER_BUFFER, "i32");
		this[1] = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
	}
	delete() {
		finalizer4?.unregister(this);
		C._ts_parser_delete(this[0]);
		C._free(this[1]);
		this[0] = 0;
		this[1] = 0;
	}
	setLanguage(language) {
		let address;
		if (!language) {
			address = 0;
			this.language = null;
		} else if (language.constructor === Language) {
			address = language[0];
			const version = C._ts_language_abi_version(address);
			if (version < MIN_COMPATIBLE_VERSION || LANGUAGE_VERSION < version) throw new Error(`Incompatible language version ${version}. Compatibility range ${MIN_COMPATIBLE_VERSION} through ${LANGUAGE_VERSION}.`);
			this.language = language;
		} else throw new Error("Argument must be a Language");
		C._ts_parser_set_language(this[0], address);
		return this;
	}
	parse(callback, oldTree, options) {
		if (typeof callback === "string") C.currentParseCallback = (index) => callback.slice(index);
		else if (typeof callback === "function") C.currentParseCallback = callback;
		else throw new Error("Argument must be a string or a function");
		if (options?.progressCallback) C.currentProgressCallback = options.progressCallback;
		else C.currentProgressCallback = null;
		if (this.logCallback) {
			C.currentLogCallback = this.logCallback;
			C._ts_parser_enable_logger_wasm(this[0], 1);
		} else {
			C.currentLogCallback = null;
			C._ts_parser_enable_logger_wasm(this[0], 0);
		}
		let rangeCount = 0;
		let rangeAddress = 0;
		if (options?.includedRanges) {
			rangeCount = options.includedRanges.length;
			rangeAddress = C._calloc(rangeCount, SIZE_OF_RANGE);
			let address = rangeAddress;
			for (let i2 = 0; i2 < rangeCount; i2++) {
				marshalRange(address, options.includedRanges[i2]);
				address += SIZE_OF_RANGE;
			}
		}
		const treeAddress = C._ts_parser_parse_wasm(this[0], this[1], oldTree ? oldTree[0] : 0, rangeAddress, rangeCount);
		if (!treeAddress) {
			C.currentParseCallback = null;
			C.currentLogCallback = null;
			C.currentProgressCallback = null;
			return null;
		}
		if (!this.language) throw new Error("Parser must have a language to parse");
		const result = new Tree(INTERNAL, treeAddress, this.language, C.currentParseCallback);
		C.currentParseCallback = null;
		C.currentLogCallback = null;
		C.currentProgressCallback = null;
		return result;
	}
	reset() {
		C._ts_parser_reset(this[0]);
	}
	getIncludedRanges() {
		C._ts_parser_included_ranges_wasm(this[0]);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const result = new Array(count);
		if (count > 0) {
			let address = buffer;
			for (let i2 = 0; i2 < count; i2++) {
				result[i2] = unmarshalRange(address);
				address += SIZE_OF_RANGE;
			}
			C._free(buffer);
		}
		return result;
	}
	setLogger(callback) {
		if (!callback) this.logCallback = null;
		else if (typeof callback !== "function") throw new Error("Logger callback must be a function");
		else this.logCallback = callback;
		return this;
	}
	getLogger() {
		return this.logCallback;
	}
};
var PREDICATE_STEP_TYPE_CAPTURE = 1;
var PREDICATE_STEP_TYPE_STRING = 2;
var QUERY_WORD_REGEX = /[\w-]+/g;
var CaptureQuantifier = {
	Zero: 0,
	ZeroOrOne: 1,
	ZeroOrMore: 2,
	One: 3,
	OneOrMore: 4
};
var isCaptureStep = __name((step) => step.type === "capture", "isCaptureStep");
var isStringStep = __name((step) => step.type === "string", "isStringStep");
var QueryErrorKind = {
	Syntax: 1,
	NodeName: 2,
	FieldName: 3,
	CaptureName: 4,
	PatternStructure: 5
};
var QueryError = class _QueryError extends Error {
	constructor(kind, info2, index, length) {
		super(_QueryError.formatMessage(kind, info2));
		this.kind = kind;
		this.info = info2;
		this.index = index;
		this.length = length;
		this.name = "QueryError";
	}
	kind;
	info;
	index;
	length;
	static {
		__name(this, "QueryError");
	}
	static formatMessage(kind, info2) {
		switch (kind) {
			case QueryErrorKind.NodeName: return `Bad node name '${info2.word}'`;
			case QueryErrorKind.FieldName: return `Bad field name '${info2.word}'`;
			case QueryErrorKind.CaptureName: return `Bad capture name @${info2.word}`;
			case QueryErrorKind.PatternStructure: return `Bad pattern structure at offset ${info2.suffix}`;
			case QueryErrorKind.Syntax: return `Bad syntax at offset ${info2.suffix}`;
		}
	}
};
function parseAnyPredicate(steps, index, operator, textPredicates) {
	if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}`);
	if (!isCaptureStep(steps[1])) throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}"`);
	const isPositive = operator === "eq?" || operator === "any-eq?";
	const matchAll = !operator.startsWith("any-");
	if (isCaptureStep(steps[2])) {
		const captureName1 = steps[1].name;
		const captureName2 = steps[2].name;
		textPredicates[index].push((captures) => {
			const nodes1 = [];
			const nodes2 = [];
			for (const c of captures) {
				if (c.name === captureName1) nodes1.push(c.node);
				if (c.name === captureName2) nodes2.push(c.node);
			}
			const compare = __name((n1, n2, positive) => {
				return positive ? n1.text === n2.text : n1.text !== n2.text;
			}, "compare");
			return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare(n1, n2, isPositive)));
		});
	} else {
		const captureName = steps[1].name;
		const stringValue = steps[2].value;
		const matches = __name((n) => n.text === stringValue, "matches");
		const doesNotMatch = __name((n) => n.text !== stringValue, "doesNotMatch");
		textPredicates[index].push((captures) => {
			const nodes = [];
			for (const c of captures) if (c.name === captureName) nodes.push(c.node);
			const test = isPositive ? matches : doesNotMatch;
			return matchAll ? nodes.every(test) : nodes.some(test);
		});
	}
}
__name(parseAnyPredicate, "parseAnyPredicate");
function parseMatchPredicate(steps, index, operator, textPredicates) {
	if (steps.length !== 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps.length - 1}.`);
	if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
	if (steps[2].type !== "string") throw new Error(`Second argument of \`#${operator}\` predicate must be a string. Got @${steps[2].name}.`);
	const isPositive = operator === "match?" || operator === "any-match?";
	const matchAll = !operator.startsWith("any-");
	const captureName = steps[1].name;
	const regex = new RegExp(steps[2].value);
	textPredicates[index].push((captures) => {
		const nodes = [];
		for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
		const test = __name((text, positive) => {
			return positive ? regex.test(text) : !regex.test(text);
		}, "test");
		if (nodes.length === 0) return !isPositive;
		return matchAll ? nodes.every((text) => test(text, isPositive)) : nodes.some((text) => test(text, isPositive));
	});
}
__name(parseMatchPredicate, "parseMatchPredicate");
function parseAnyOfPredicate(steps, index, operator, textPredicates) {
	if (steps.length < 2) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected at least 1. Got ${steps.length - 1}.`);
	if (steps[1].type !== "capture") throw new Error(`First argument of \`#${operator}\` predicate must be a capture. Got "${steps[1].value}".`);
	const isPositive = operator === "any-of?";
	const captureName = steps[1].name;
	const stringSteps = steps.slice(2);
	if (!stringSteps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
	const values = stringSteps.map((s) => s.value);
	textPredicates[index].push((captures) => {
		const nodes = [];
		for (const c of captures) if (c.name === captureName) nodes.push(c.node.text);
		if (nodes.length === 0) return !isPositive;
		return nodes.every((text) => values.includes(text)) === isPositive;
	});
}
__name(parseAnyOfPredicate, "parseAnyOfPredicate");
function parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties) {
	if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#${operator}\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
	if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#${operator}\` predicate must be strings.".`);
	const properties = operator === "is?" ? assertedProperties : refutedProperties;
	if (!properties[index]) properties[index] = {};
	properties[index][steps[1].value] = steps[2]?.value ?? null;
}
__name(parseIsPredicate, "parseIsPredicate");
function parseSetDirective(steps, index, setProperties) {
	if (steps.length < 2 || steps.length > 3) throw new Error(`Wrong number of arguments to \`#set!\` predicate. Expected 1 or 2. Got ${steps.length - 1}.`);
	if (!steps.every(isStringStep)) throw new Error(`Arguments to \`#set!\` predicate must be strings.".`);
	if (!setProperties[index]) setProperties[index] = {};
	setProperties[index][steps[1].value] = steps[2]?.value ?? null;
}
__name(parseSetDirective, "parseSetDirective");
function parsePattern(index, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties) {
	if (stepType === PREDICATE_STEP_TYPE_CAPTURE) {
		const name2 = captureNames[stepValueId];
		steps.push({
			type: "capture",
			name: name2
		});
	} else if (stepType === PREDICATE_STEP_TYPE_STRING) steps.push({
		type: "string",
		value: stringValues[stepValueId]
	});
	else if (steps.length > 0) {
		if (steps[0].type !== "string") throw new Error("Predicates must begin with a literal value");
		const operator = steps[0].value;
		switch (operator) {
			case "any-not-eq?":
			case "not-eq?":
			case "any-eq?":
			case "eq?":
				parseAnyPredicate(steps, index, operator, textPredicates);
				break;
			case "any-not-match?":
			case "not-match?":
			case "any-match?":
			case "match?":
				parseMatchPredicate(steps, index, operator, textPredicates);
				break;
			case "not-any-of?":
			case "any-of?":
				parseAnyOfPredicate(steps, index, operator, textPredicates);
				break;
			case "is?":
			case "is-not?":
				parseIsPredicate(steps, index, operator, assertedProperties, refutedProperties);
				break;
			case "set!":
				parseSetDirective(steps, index, setProperties);
				break;
			default: predicates[index].push({
				operator,
				operands: steps.slice(1)
			});
		}
		steps.length = 0;
	}
}
__name(parsePattern, "parsePattern");
function indexForByteOffset(source, byteOffset) {
	return new TextEncoder().encodeInto(source, new Uint8Array(byteOffset)).read;
}
__name(indexForByteOffset, "indexForByteOffset");
var finalizer5 = newFinalizer((address) => {
	C._ts_query_delete(address);
});
var Query = class {
	static {
		__name(this, "Query");
	}
	[0] = 0;
	exceededMatchLimit;
	textPredicates;
	source;
	captureNames;
	captureQuantifiers;
	predicates;
	setProperties;
	assertedProperties;
	refutedProperties;
	matchLimit;
	constructor(language, source) {
		const sourceLength = C.lengthBytesUTF8(source);
		const sourceAddress = C._malloc(sourceLength + 1);
		C.stringToUTF8(source, sourceAddress, sourceLength + 1);
		const address = C._ts_query_new(language[0], sourceAddress, sourceLength, TRANSFER_BUFFER, TRANSFER_BUFFER + SIZE_OF_INT);
		if (!address) {
			const errorId = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
			const errorByte = C.getValue(TRANSFER_BUFFER, "i32");
			const errorIndex = C.UTF8ToString(sourceAddress, errorByte).length;
			const suffix = source.slice(errorIndex, errorIndex + 100).split("\n")[0];
			const word = suffix.match(QUERY_WORD_REGEX)?.[0] ?? "";
			C._free(sourceAddress);
			switch (errorId) {
				case QueryErrorKind.Syntax: throw new QueryError(QueryErrorKind.Syntax, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
				case QueryErrorKind.NodeName: throw new QueryError(errorId, { word }, errorIndex, word.length);
				case QueryErrorKind.FieldName: throw new QueryError(errorId, { word }, errorIndex, word.length);
				case QueryErrorKind.CaptureName: throw new QueryError(errorId, { word }, errorIndex, word.length);
				case QueryErrorKind.PatternStructure: throw new QueryError(errorId, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
			}
		}
		const stringCount = C._ts_query_string_count(address);
		const captureCount = C._ts_query_capture_count(address);
		const patternCount = C._ts_query_pattern_count(address);
		const captureNames = new Array(captureCount);
		const captureQuantifiers = new Array(patternCount);
		const stringValues = new Array(stringCount);
		for (let i2 = 0; i2 < captureCount; i2++) {
			const nameAddress = C._ts_query_capture_name_for_id(address, i2, TRANSFER_BUFFER);
			const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
			captureNames[i2] = C.UTF8ToString(nameAddress, nameLength);
		}
		for (let i2 = 0; i2 < patternCount; i2++) {
			const captureQuantifiersArray = new Array(captureCount);
			for (let j = 0; j < captureCount; j++) {
				const quantifier = C._ts_query_capture_quantifier_for_id(address, i2, j);
				captureQuantifiersArray[j] = quantifier;
			}
			captureQuantifiers[i2] = captureQuantifiersArray;
		}
		for (let i2 = 0; i2 < stringCount; i2++) {
			const valueAddress = C._ts_query_string_value_for_id(address, i2, TRANSFER_BUFFER);
			const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
			stringValues[i2] = C.UTF8ToString(valueAddress, nameLength);
		}
		const setProperties = new Array(patternCount);
		const assertedProperties = new Array(patternCount);
		const refutedProperties = new Array(patternCount);
		const predicates = new Array(patternCount);
		const textPredicates = new Array(patternCount);
		for (let i2 = 0; i2 < patternCount; i2++) {
			const predicatesAddress = C._ts_query_predicates_for_pattern(address, i2, TRANSFER_BUFFER);
			const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
			predicates[i2] = [];
			textPredicates[i2] = [];
			const steps = new Array();
			let stepAddress = predicatesAddress;
			for (let j = 0; j < stepCount; j++) {
				const stepType = C.getValue(stepAddress, "i32");
				stepAddress += SIZE_OF_INT;
				const stepValueId = C.getValue(stepAddress, "i32");
				stepAddress += SIZE_OF_INT;
				parsePattern(i2, stepType, stepValueId, captureNames, stringValues, steps, textPredicates, predicates, setProperties, assertedProperties, refutedProperties);
			}
			Object.freeze(textPredicates[i2]);
			Object.freeze(predicates[i2]);
			Object.freeze(setProperties[i2]);
			Object.freeze(assertedProperties[i2]);
			Object.freeze(refutedProperties[i2]);
		}
		C._free(sourceAddress);
		this[0] = address;
		this.captureNames = captureNames;
		this.captureQuantifiers = captureQuantifiers;
		this.textPredicates = textPredicates;
		this.source = source;
		this.predicates = predicates;
		this.setProperties = setProperties;
		this.assertedProperties = assertedProperties;
		this.refutedProperties = refutedProperties;
		this.exceededMatchLimit = false;
		finalizer5?.register(this, address, this);
	}
	delete() {
		finalizer5?.unregister(this);
		C._ts_query_delete(this[0]);
		this[0] = 0;
	}
	matches(node, options = {}) {
		const startPosition = options.startPosition ?? ZERO_POINT;
		const endPosition = options.endPosition ?? ZERO_POINT;
		const startIndex = options.startIndex ?? 0;
		const endIndex = options.endIndex ?? 0;
		const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
		const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
		const startContainingIndex = options.startContainingIndex ?? 0;
		const endContainingIndex = options.endContainingIndex ?? 0;
		const matchLimit = options.matchLimit ?? 0xffffffff;
		const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
		const progressCallback = options.progressCallback;
		if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
		this.matchLimit = matchLimit;
		if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
		if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
		if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
		if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
		if (progressCallback) C.currentQueryProgressCallback = progressCallback;
		marshalNode(node);
		C._ts_query_matches_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
		const rawCount = C.getValue(TRANSFER_BUFFER, "i32");
		const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
		const result = new Array(rawCount);
		this.exceededMatchLimit = Boolean(didExceedMatchLimit);
		let filteredCount = 0;
		let address = startAddress;
		for (let i2 = 0; i2 < rawCount; i2++) {
			const patternIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captureCount = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captures = new Array(captureCount);
			address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
			if (this.textPredicates[patternIndex].every((p) => p(captures))) {
				result[filteredCount] = {
					patternIndex,
					captures
				};
				const setProperties = this.setProperties[patternIndex];
				result[filteredCount].setProperties = setProperties;
				const assertedProperties = this.assertedProperties[patternIndex];
				result[filteredCount].assertedProperties = assertedProperties;
				const refutedProperties = this.refutedProperties[patternIndex];
				result[filteredCount].refutedProperties = refutedProperties;
				filteredCount++;
			}
		}
		result.length = filteredCount;
		C._free(startAddress);
		C.currentQueryProgressCallback = null;
		return result;
	}
	captures(node, options = {}) {
		const startPosition = options.startPosition ?? ZERO_POINT;
		const endPosition = options.endPosition ?? ZERO_POINT;
		const startIndex = options.startIndex ?? 0;
		const endIndex = options.endIndex ?? 0;
		const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
		const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
		const startContainingIndex = options.startContainingIndex ?? 0;
		const endContainingIndex = options.endContainingIndex ?? 0;
		const matchLimit = options.matchLimit ?? 0xffffffff;
		const maxStartDepth = options.maxStartDepth ?? 0xffffffff;
		const progressCallback = options.progressCallback;
		if (typeof matchLimit !== "number") throw new Error("Arguments must be numbers");
		this.matchLimit = matchLimit;
		if (endIndex !== 0 && startIndex > endIndex) throw new Error("`startIndex` cannot be greater than `endIndex`");
		if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) throw new Error("`startPosition` cannot be greater than `endPosition`");
		if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
		if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
		if (progressCallback) C.currentQueryProgressCallback = progressCallback;
		marshalNode(node);
		C._ts_query_captures_wasm(this[0], node.tree[0], startPosition.row, startPosition.column, endPosition.row, endPosition.column, startIndex, endIndex, startContainingPosition.row, startContainingPosition.column, endContainingPosition.row, endContainingPosition.column, startContainingIndex, endContainingIndex, matchLimit, maxStartDepth);
		const count = C.getValue(TRANSFER_BUFFER, "i32");
		const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
		const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
		const result = new Array();
		this.exceededMatchLimit = Boolean(didExceedMatchLimit);
		const captures = new Array();
		let address = startAddress;
		for (let i2 = 0; i2 < count; i2++) {
			const patternIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captureCount = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			const captureIndex = C.getValue(address, "i32");
			address += SIZE_OF_INT;
			captures.length = captureCount;
			address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
			if (this.textPredicates[patternIndex].every((p) => p(captures))) {
				const capture = captures[captureIndex];
				capture.setProperties = this.setProperties[patternIndex];
				capture.assertedProperties = this.assertedProperties[patternIndex];
				capture.refutedProperties = this.refutedProperties[patternIndex];
				result.push(capture);
			}
		}
		C._free(startAddress);
		C.currentQueryProgressCallback = null;
		return result;
	}
	predicatesForPattern(patternIndex) {
		return this.predicates[patternIndex];
	}
	disableCapture(captureName) {
		const captureNameLength = C.lengthBytesUTF8(captureName);
		const captureNameAddress = C._malloc(captureNameLength + 1);
		C.stringToUTF8(captureName, captureNameAddress, captureNameLength + 1);
		C._ts_query_disable_capture(this[0], captureNameAddress, captureNameLength);
		C._free(captureNameAddress);
	}
	disablePattern(patternIndex) {
		if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
		C._ts_query_disable_pattern(this[0], patternIndex);
	}
	didExceedMatchLimit() {
		return this.exceededMatchLimit;
	}
	startIndexForPattern(patternIndex) {
		if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
		const byteOffset = C._ts_query_start_byte_for_pattern(this[0], patternIndex);
		return indexForByteOffset(this.source, byteOffset);
	}
	endIndexForPattern(patternIndex) {
		if (patternIndex >= this.predicates.length) throw new Error(`Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`);
		const byteOffset = C._ts_query_end_byte_for_pattern(this[0], patternIndex);
		return indexForByteOffset(this.source, byteOffset);
	}
	patternCount() {
		return C._ts_query_pattern_count(this[0]);
	}
	captureIndexForName(captureName) {
		return this.captureNames.indexOf(captureName);
	}
	isPatternRooted(patternIndex) {
		return C._ts_query_is_pattern_rooted(this[0], patternIndex) === 1;
	}
	isPatternNonLocal(patternIndex) {
		return C._ts_query_is_pattern_non_local(this[0], patternIndex) === 1;
	}
	isPatternGuaranteedAtStep(index) {
		const byteOffset = C.lengthBytesUTF8(this.source.slice(0, index));
		return C._ts_query_is_pattern_guaranteed_at_step(this[0], byteOffset) === 1;
	}
};
function form({ start, end }, name, ...children) {
	return {
		kind: "other",
		start,
		end,
		form: name,
		children: children.filter((child) => child !== void 0)
	};
}
function unsupported({ start, end }) {
	return {
		kind: "other",
		start,
		end,
		children: []
	};
}
function literal({ start, end }, value) {
	return {
		kind: "literal",
		start,
		end,
		value
	};
}
function nameAt({ start, end }, name, visibleFrom) {
	return {
		kind: "name",
		start,
		end,
		name,
		visibleFrom
	};
}
function list({ start, end }, items, collection) {
	return {
		kind: "array",
		start,
		end,
		items,
		collection
	};
}
function block({ start, end }, body) {
	return {
		kind: "block",
		start,
		end,
		body
	};
}
function binary$1({ start, end }, operator, left, right) {
	return {
		kind: "binary",
		start,
		end,
		operator,
		left,
		right
	};
}
function declaration({ start, end }, target, value) {
	return {
		kind: "assignment",
		start,
		end,
		target,
		value,
		declares: "block"
	};
}
const ESCAPES = {
	a: "\x07",
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	",
	v: "\v"
};
function unquote(written) {
	const inner = written.slice(1, -1);
	if (written.startsWith("`")) return inner.replaceAll("\r", "");
	return inner.replace(/((?:\\x[\da-fA-F]{2}|\\[0-7]{3})+)|\\u([\da-fA-F]{4})|\\U(000[\da-fA-F]{5}|0010[\da-fA-F]{4})|\\(.)/g, (_, bytes, short, long, letter = "") => {
		if (bytes === void 0) return short ?? long ? String.fromCodePoint(parseInt(short ?? long ?? "", 16)) : ESCAPES[letter] ?? letter;
		const codes = bytes.split("\\").slice(1);
		return new TextDecoder().decode(Uint8Array.from(codes, (code) => code.startsWith("x") ? parseInt(code.slice(1), 16) : parseInt(code, 8)));
	});
}
const INTEGERS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr");
const NUMBERS = [
	...INTEGERS,
	"float32",
	"float64"
];
const basic = (name) => ({
	kind: name,
	name
});
const [STRING$1, BOOL, INT, BYTE, FLOAT] = (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("string bool int uint8 float64").map(basic);
const ANY = {
	kind: "interface",
	requiredMethods: []
};
const PREDECLARED = {
	...Object.fromEntries([
		...NUMBERS,
		"string",
		"bool",
		"complex64",
		"complex128"
	].map((name) => [name, basic(name)])),
	byte: BYTE,
	rune: basic("int32"),
	any: ANY,
	error: {
		kind: "interface",
		name: "error",
		requiredMethods: ["Error"]
	}
};
const pointerType = (element) => ({
	kind: "ptr",
	element: () => element
});
const sliceType = (element) => ({
	kind: "slice",
	element: () => element
});
const mapType = (element) => ({
	kind: "map",
	key: () => STRING$1,
	element: () => element
});
function isBytes({ kind, element }) {
	return kind === "slice" && element?.().kind === "uint8";
}
function withoutPointers(type) {
	for (let depth = 0; type.kind === "ptr" && type.element && depth < 10; depth++) type = type.element();
	return type;
}
function fullNameOf({ package: path, name = "" }) {
	return path === void 0 ? name : `${path}.${name}`;
}
const denoted = new WeakMap();
function denote(native, type) {
	denoted.set(native, type);
	return native;
}
function isType(value) {
	return denoted.has(value);
}
function typeIn(value) {
	const known = denoted.get(value);
	if (known) return known;
	const origin = value.kind === "unknown" ? value.origin : void 0;
	return {
		kind: "unknown",
		name: origin?.names[0],
		package: origin?.module,
		cause: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(value.node, value)
	};
}
function isSameType(a, b, depth = 0) {
	if (a === b) return true;
	const isUnnamedUnknown = ({ kind, name }) => kind === "unknown" && name === void 0;
	if (isUnnamedUnknown(a) || isUnnamedUnknown(b) || depth > 8) return void 0;
	if (fullNameOf(a) !== fullNameOf(b)) return false;
	if (a.name === void 0 && a.kind !== b.kind) return false;
	if (a.name === void 0 && a.kind === "interface" && (a.requiredMethods?.length !== 0 || b.requiredMethods?.length !== 0)) return void 0;
	if (a.name === void 0 && a.fields?.map(({ name }) => name).join() !== b.fields?.map(({ name }) => name).join()) return false;
	const [left, right] = [a, b].map((type) => type.name === void 0 ? partsOf(type) : type.typeArguments ?? []);
	if (left.length !== right.length) return false;
	const results = left.map((part, i) => isSameType(part, right[i], depth + 1));
	return results.includes(false) ? false : results.includes(void 0) ? void 0 : true;
}
function partsOf({ key, element, parameters, results }) {
	return [
		key?.() ?? [],
		element?.() ?? [],
		parameters?.() ?? [],
		results?.() ?? []
	].flat();
}
function tagValue(tag, key) {
	for (const [, name, quoted = ""] of tag.matchAll(/ *([^\0- :"\x7f]+):("(?:[^"\\]|\\[^])*")/gy)) {
		if (name !== key) continue;
		const rest = quoted.replace(/\\(?:[abfnrtv\\"]|x[\da-fA-F]{2}|[0-7]{3}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/g, "");
		return /[\\\n]/.test(rest) ? void 0 : unquote(quoted);
	}
}
function isExported(name) {
	return /^\p{Lu}/u.test(name);
}
function visibleFields(type) {
	const all = [];
	const visit = ({ fields = [] }, around) => {
		for (const field of around.includes(fields) ? [] : fields) {
			all.push({
				field,
				depth: around.length
			});
			if (field.isEmbedded) visit(withoutPointers(field.type()), [...around, fields]);
		}
	};
	visit(type, []);
	return all.filter((one) => !all.some((other) => other !== one && other.field.name === one.field.name && other.depth <= one.depth)).map(({ field }) => field);
}
function once(make) {
	let made;
	return () => made ??= make();
}
const histories = new WeakMap();
const historiesIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.i)(() => []);
function historyOf(object) {
	return histories.get(object);
}
function noteIfNamed(object, interpreter) {
	if (histories.has(object) || ![
		"Name",
		"name",
		"Function",
		"function"
	].some((key) => object.members.has(key))) return object;
	const history = {
		first: object,
		last: object,
		callers: interpreter.frames.flatMap(({ call }) => call?.args ?? [])
	};
	histories.set(object, history);
	historiesIn(interpreter).push(history);
	return object;
}
function noteCopy(original, copy) {
	const history = histories.get(original);
	if (history) histories.set(history.last = copy, history);
}
const types = new WeakMap();
const targets = new WeakMap();
function typed(value, type) {
	types.set(value, () => type);
	return value;
}
function declaredAs(value, type) {
	if (value.kind === "unknown" && typeOf(value) === void 0) types.set(value, once(type));
	if (value.kind === "scalar" && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(value) !== void 0 && !types.has(value) && NUMBERS.includes(type().kind)) return typed({ ...value }, type());
	return value;
}
function typeOf(value, interpreter) {
	const type = types.get(value)?.();
	if (type) return type.kind === "interface" || value.kind === "unknown" && type.kind === "unknown" ? void 0 : type;
	if (value.kind === "scalar") return typeof value.value === "string" ? STRING$1 : typeof value.value === "boolean" ? BOOL : void 0;
	if (value.kind === "function" && interpreter) return signatureOf(value, interpreter);
	const [first] = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(targets.get(value)?.read() ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(value.node));
	const element = first && typeOf(first, interpreter);
	return element && pointerType(element);
}
function signatureOf({ node, scope }, interpreter) {
	const typesOf = (nodes) => nodes.map((one) => typeIn(interpreter.evaluate(one, scope)));
	return {
		kind: "func",
		parameters: once(() => typesOf(node.parameters.map(({ annotation }) => annotation))),
		results: once(() => typesOf(node.returns?.kind === "array" ? node.returns.items : []))
	};
}
function typeValue(type, node, interpreter) {
	const call = ({ values: [value], node: place }) => value && convert(value, type, place, interpreter);
	return denote((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, type.name ?? type.kind, call, true), type);
}
function convert(given, type, node, interpreter) {
	if (type.kind === "interface" || type.kind === "func") return copyOf(given, interpreter);
	return interpreter.conditions.fork(given, (value) => {
		if (value.kind === "unknown") return declaredAs((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(value.node, value), () => type);
		if (value.kind === "object") return value.isMap ? value : typed(copyOf(value, interpreter), type);
		if (value.kind === "array") return type.kind === "string" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node) : type.name ? typed({ ...value }, type) : value;
		if (value.kind === "native" && value.asData) return typed({ ...value }, type);
		if (value.kind !== "scalar") return value;
		const number = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(value);
		if (number !== void 0 && !NUMBERS.includes(type.kind)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
		if (number !== void 0 && INTEGERS.includes(type.kind) && !Number.isInteger(number)) return typed((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, Math.trunc(number)), type);
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(value) !== void 0 && type.kind === "slice" && !isBytes(type)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
		return type.package === void 0 && type.kind === "string" && !types.has(value) ? value : typed({ ...value }, type);
	});
}
const nil = (node) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, null);
function tuple(node, ...items) {
	return {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, items),
		collection: "tuple"
	};
}
function newStruct(type, node, interpreter, fields = {}) {
	const struct = typed((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.k)(node, interpreter), type);
	for (const [key, field] of Object.entries(fields)) if (field) struct.members.set(key, "kind" in field ? {
		key: field.node,
		value: field
	} : field);
	return struct;
}
function newMap(type, node, interpreter, entries) {
	return Object.assign(newStruct(type, node, interpreter, entries), { isMap: true });
}
function newSlice(type, node, items, interpreter, rest) {
	interpreter.step(items.length);
	const slice = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, items.filter((item) => !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ft)(item)), rest),
		born: interpreter.conditions.current
	};
	return type ? typed(slice, type) : slice;
}
function zeroOf(type, node, interpreter) {
	const { kind, cause } = type;
	if (kind === "struct") return newStruct(type, node, interpreter);
	if (kind === "unknown" || kind === "array" || kind === "parameter") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, cause);
	if (kind === "interface") return nil(node);
	if (kind === "slice" && type.methodNamed && !isBytes(type)) return newSlice(type, node, [], interpreter);
	return typed((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, kind === "string" ? "" : kind === "bool" ? false : NUMBERS.includes(kind) ? 0 : null), type);
}
function isStruct(value) {
	return value.kind === "object" && !value.isMap;
}
function copyOf(value, interpreter) {
	if (value.kind === "choice") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(value).some((one) => isStruct(one) || isTuple(one)) ? interpreter.conditions.fork(value, (one) => copyOf(one, interpreter)) : value;
	if (isTuple(value)) return tuple(value.node, ...value.items.map((item) => copyOf(item, interpreter)));
	if (!isStruct(value)) return value;
	interpreter.step(value.members.size);
	const copy = {
		...value,
		members: new Map(),
		born: interpreter.conditions.current
	};
	for (const [key, member] of value.members) {
		const held = copyOf(member.value, interpreter);
		copy.members.set(key, held === member.value ? member : {
			...member,
			value: held
		});
	}
	types.set(copy, types.get(value));
	noteCopy(value, copy);
	return copy;
}
function isTuple(value) {
	return value.kind === "array" && value.collection === "tuple";
}
function pointerToPlace(place, node) {
	const pointer = {
		kind: "native",
		node,
		name: "a pointer"
	};
	targets.set(pointer, place);
	return pointer;
}
function pointerTo(value, interpreter, node = value.node) {
	const { conditions } = interpreter;
	const born = conditions.current;
	let held = value;
	const write = (next) => void (held = conditions.written(born, next, held));
	return pointerToPlace({
		born,
		read: () => conditions.narrow(held),
		write
	}, node);
}
function targetOf(pointer) {
	return targets.get(pointer);
}
function mapThroughPointer(value, interpreter, apply) {
	return interpreter.conditions.fork(value, (one) => {
		const place = targets.get(one);
		if (!place) return apply(one);
		interpreter.step();
		return mapThroughPointer(place.read(), interpreter, apply);
	});
}
function fieldOf(struct, name, node, interpreter) {
	const type = typeOf(struct);
	const field = type?.fields?.find((each) => each.name === name);
	const value = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.P)(struct, name, node, interpreter, () => {
		if (!field) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, type?.cause);
		const zero = zeroOf(field.type(), struct.node, interpreter);
		if (zero.kind !== "object" && zero.kind !== "array") return zero;
		zero.born = struct.born;
		if (struct.members.has(name)) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.H)(struct, name, {
			key: struct.node,
			value: zero
		}, interpreter);
		else struct.members.set(name, {
			key: struct.node,
			value: zero
		});
		return zero;
	});
	return field ? declaredAs(value, field.type) : value;
}
function fieldPlace(struct, name, key, interpreter) {
	return {
		born: struct.born,
		read: () => fieldOf(struct, name, key, interpreter),
		write(value) {
			(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.H)(struct, name, {
				key,
				value
			}, interpreter);
			if (name === "Name") noteIfNamed(struct, interpreter);
		}
	};
}
function embeddingOf(type, name, depth = 0) {
	let guess;
	for (const field of depth < 6 ? type?.fields ?? [] : []) {
		if (!field.isEmbedded) continue;
		const inner = withoutPointers(field.type());
		const deeper = embeddingOf(inner, name, depth + 1);
		if (hasOwn(inner, name) || inner.requiredMethods?.includes(name) || deeper?.isSure) return {
			field: field.name,
			isSure: true
		};
		if (deeper ?? (inner.kind === "interface" || inner.kind === "unknown" && inner.package !== "sync")) guess ??= field.name;
	}
	return guess === void 0 ? void 0 : {
		field: guess,
		isSure: false
	};
}
function hasOwn({ fields, methodNamed, behaviour }, name) {
	return fields?.some((field) => field.name === name) || (methodNamed?.(name) ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(behaviour?.methods ?? {}, name)) !== void 0;
}
function select(owner, name, node, interpreter) {
	const place = targets.get(owner);
	if (!place) return selectIn(owner, owner, name, node, interpreter);
	return interpreter.conditions.fork(place.read(), (target) => selectIn(target, owner, name, node, interpreter) ?? interpreter.get(target, name, node));
}
function selectIn(value, self, name, node, interpreter) {
	if (isStruct(value) && value.members.has(name)) return fieldOf(value, name, node, interpreter);
	const known = types.has(value) ? typeOf(value) : void 0;
	if (!known) return void 0;
	const type = withoutPointers(known);
	const field = type.fields?.find((each) => each.name === name);
	if (field && value.kind === "unknown") return declaredAs((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.U)(value, name, () => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, value)), field.type);
	if (field) return isStruct(value) ? fieldOf(value, name, node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Ct)(node);
	const method = type.methodNamed?.(name);
	if (method?.kind === "function") return {
		...method,
		original: method,
		self
	};
	const builtIn = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(type.behaviour?.methods ?? {}, name);
	if (builtIn && value.kind === "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, name, (args) => builtIn(value, args, interpreter), true);
	const embedding = embeddingOf(type, name);
	const inner = embedding && selectIn(value, self, embedding.field, node, interpreter);
	if (inner) return interpreter.get(inner, name, node);
	if (value.kind !== "object") return void 0;
	return type.behaviour && node.parent?.kind === "call" && node.parent.callee === node ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, name, (args) => (value.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(args.node, `${name}() may change it`), void 0), true) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, type.cause, value);
}
function placeAround(value, interpreter) {
	const write = (next) => {
		const isSure = interpreter.conditions.since(value.born).length === 0;
		if (value.kind === "array" && next.kind === "array" && isSure) Object.assign(value, {
			items: next.items,
			rest: next.rest
		});
		else if (value.kind === "array") (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.x)(value, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(next.node, next), interpreter);
		else if (next.kind !== "object") (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ct)(value, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(next.node, next));
		else {
			for (const [name, { key }] of [...value.members, ...next.members]) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.H)(value, name, next.members.get(name) ?? {
				key,
				value: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(key)
			}, interpreter);
			value.rest ??= next.rest;
		}
	};
	return {
		born: value.born,
		read: () => value,
		write
	};
}
function appendTo(place, { items, rest }, node, interpreter) {
	const { conditions } = interpreter;
	const added = items.map((item) => conditions.written(place.born, copyOf(item, interpreter), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(item.node)));
	conditions.under(place.born, [], () => {
		const value = place.read();
		const old = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(value, node, interpreter);
		const [first] = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(value);
		const at = first?.kind === "array" && !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(first) ? first.node : node;
		const slice = newSlice(first && typeOf(first), at, [...old.items, ...added], interpreter, old.rest ?? rest);
		place.write(Object.assign(slice, { reorderedBy: old.reorderedBy }));
	});
}
const MAX_MAKE_LENGTH = 1e3;
function extreme(pick) {
	return ({ values, rest }) => {
		const numbers = values.map((value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(value) ?? NaN);
		return rest ? void 0 : values[numbers.indexOf(pick(...numbers))];
	};
}
const FUNCTIONS$1 = {
	append({ values: [base, ...items], rest, node }, interpreter) {
		if (!base) return void 0;
		const old = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(base, node, interpreter);
		const [first] = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(base);
		const all = [...old.items, ...items].map((item) => copyOf(item, interpreter));
		return newSlice(first && typeOf(first), node, all, interpreter, old.rest ?? old.reorderedBy ?? rest);
	},
	len({ values: [value], node }, interpreter) {
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(value)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, 0);
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(value);
		if (text !== void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, new TextEncoder().encode(text).length);
		const array = value?.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.E)(value, "keys", node, interpreter) : value;
		if (array?.kind !== "array") return void 0;
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.T)(newSlice(void 0, node, array.items.map((item) => interpreter.conditions.narrow(item)), interpreter, array.rest), node);
	},
	make({ values: [given, size], node }, interpreter) {
		const type = typeIn(given ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node));
		if (type.kind === "map") return newMap(type, node, interpreter);
		const { element } = type;
		const length = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(size);
		if (type.kind !== "slice" || !element) return void 0;
		if (length === void 0 || length > MAX_MAKE_LENGTH) return newSlice(type, node, [], interpreter, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, size));
		return newSlice(type, node, Array.from({ length }, () => zeroOf(element(), node, interpreter)), interpreter);
	},
	new: ({ values: [given], node }, interpreter) => given && pointerTo(isType(given) ? zeroOf(typeIn(given), node, interpreter) : copyOf(given, interpreter), interpreter),
	delete({ values: [map, key], node }, interpreter) {
		if (map?.kind === "object" && key?.kind === "unknown") (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ct)(map, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, key));
		else if (map?.kind === "object" && key) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(map, key, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node, interpreter);
	},
	clear({ values: [value], node }, interpreter) {
		if (value?.kind === "array") (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.x)(value, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node), interpreter);
		if (value?.kind === "object") for (const key of [...value.members.keys()]) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(value, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, key), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node, interpreter);
	},
	copy({ values: [target, source], node }, interpreter) {
		if (target?.kind !== "array" || !source) return void 0;
		const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(source, node, interpreter);
		const copies = items.items.map((item) => copyOf(item, interpreter));
		if (target.items.length === 0 && target.rest) Object.assign(target, {
			items: copies,
			rest: items.rest
		});
		else if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(target) || !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(items)) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.x)(target, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, source), interpreter);
		else target.items = target.items.map((old, i) => interpreter.conditions.written(target.born, copies[i] ?? old, old));
	},
	min: extreme(Math.min),
	max: extreme(Math.max)
};
function builtIn(name, node, interpreter) {
	const type = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(PREDECLARED, name);
	if (type) return typeValue(type, node, interpreter);
	const call = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(FUNCTIONS$1, name);
	return call && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, name, (args) => call(args, interpreter), name === "append" || name === "new");
}
const generics = new WeakMap();
const givenTypes = new WeakMap();
function generic(native, instantiate) {
	generics.set(native, instantiate);
	return native;
}
function instantiate(owner, given, node, interpreter) {
	if (owner.kind === "unknown") return owner.origin && given.some(isType) ? owner : void 0;
	if (owner.kind === "native") return generics.get(owner)?.(given.map(typeIn), node) ?? (owner.call && owner);
	if (owner.kind !== "function") return void 0;
	const types = given.map(typeIn);
	const instance = {
		...withTypeArguments(owner, (i) => types[i], interpreter),
		original: owner.original ?? owner
	};
	givenTypes.set(instance, types);
	return instance;
}
function genericType(declaration, outer, interpreter) {
	return generic({
		kind: "native",
		node: declaration,
		name: "a generic type"
	}, (types, node) => {
		const scope = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.s)(declaration, outer, interpreter);
		for (const [i, { target }] of declaration.parameters.entries()) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.a)(target, types[i] ? typeValue(types[i], node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node), scope, interpreter);
		const body = declaration.body[0];
		const type = typeIn(interpreter.evaluate(body, scope));
		return typeValue(body.kind !== "other" || body.form !== "named-type" ? type : {
			...type,
			typeArguments: types
		}, node, interpreter);
	});
}
const inferred = new WeakMap();
function typeArgument(position, node, interpreter) {
	const call = interpreter.frames.at(-1)?.call;
	if (!call) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
	const { callee, args } = call;
	if (!givenTypes.get(callee)?.[position] && !inferred.has(args)) inferred.set(args, infer(callee, args, interpreter));
	const type = givenTypes.get(callee)?.[position] ?? inferred.get(args)?.get(String(position));
	if (type) return typeValue(type, node, interpreter);
	return args.rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, args.rest) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "tooldef cannot infer this type");
}
function withTypeArguments(callee, typeAt, interpreter) {
	const scope = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.s)(callee.node, callee.scope, interpreter);
	for (const [i, node] of callee.node.body.entries()) {
		const isParameter = node.kind === "assignment" && node.value?.kind === "other" && node.value.form === "type-argument";
		const type = typeAt(i);
		if (isParameter && type) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.a)(node.target, typeValue(type, node, interpreter), scope, interpreter);
	}
	return {
		...callee,
		scope
	};
}
function infer(callee, { values }, interpreter) {
	const open = withTypeArguments(callee, (i) => ({
		kind: "parameter",
		name: String(i)
	}), interpreter);
	const found = new Map();
	const unify = (pattern, actual, depth) => {
		if (!actual || depth > 4) return;
		if (pattern.kind === "parameter") return void (found.has(pattern.name ?? "") || found.set(pattern.name ?? "", actual));
		const areInstances = pattern.typeArguments && actual.typeArguments && pattern.name === actual.name;
		if (!areInstances && (pattern.kind !== actual.kind || pattern.name && !pattern.typeArguments)) return;
		const [left, right] = [pattern, actual].map((type) => areInstances ? type.typeArguments : partsOf(type));
		left?.forEach((part, i) => unify(part, right?.[i], depth + 1));
	};
	for (const [i, pattern] of (signatureOf(open, interpreter).parameters?.() ?? []).entries()) {
		const [value, other] = values[i] ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(values[i]) : [];
		const isVariadic = callee.node.parameters[i]?.takes !== void 0;
		if (value && !other) unify(isVariadic && pattern.element?.() || pattern, typeOf(value, interpreter), 0);
	}
	return found;
}
const KINDS = [...NUMBERS, ...(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("bool string struct map slice array ptr func interface chan complex64 complex128")];
const reflected = new WeakMap();
function reflectedType(value) {
	return value && reflected.get(value);
}
function objectWith(node, name, members) {
	const get = (key, place) => {
		const member = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(members(), key);
		return typeof member === "function" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(place, key, member) : member;
	};
	return {
		kind: "native",
		node,
		name,
		get
	};
}
function reflection(type, node, interpreter) {
	const of = (part) => part && reflection(part, node, interpreter);
	const at = (list, { values }) => list?.[(0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(values[0]) ?? -1];
	const known = (value) => type.kind === "unknown" || value === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, type.cause) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, value);
	const value = objectWith(node, "reflect.Type", () => ({
		Kind: () => known(type.kind),
		Name: () => type.typeArguments ? void 0 : type.name ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, type.name) : known(""),
		Elem: () => of(type.element?.()),
		Key: () => of(type.key?.()),
		NumIn: () => known(type.parameters?.().length),
		NumOut: () => known(type.results?.().length),
		NumField: () => known(type.fields?.length),
		In: (args) => of(at(type.parameters?.(), args)),
		Out: (args) => of(at(type.results?.(), args)),
		Field(args) {
			const field = at(type.fields, args);
			return field && structField(field, node, interpreter);
		}
	}));
	reflected.set(value, type);
	return value;
}
function structField({ name, type, tag, isEmbedded = false, node: written, tagNode }, at, interpreter) {
	const node = written ?? at;
	const lookUp = ({ values: [key] }) => {
		const text = tagValue(tag, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(key) ?? "");
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(key) === void 0 ? void 0 : [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(tagNode ?? node, text ?? ""), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, text !== void 0)];
	};
	return objectWith(node, "reflect.StructField", () => ({
		Name: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, name),
		Type: reflection(type(), node, interpreter),
		Anonymous: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, isEmbedded),
		PkgPath: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, isExported(name) ? "" : "main"),
		IsExported: () => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, isExported(name)),
		Tag: objectWith(node, "reflect.StructTag", () => ({
			Get: (args) => lookUp(args)?.[0],
			Lookup: (args) => lookUp(args) && tuple(node, ...lookUp(args) ?? [])
		}))
	}));
}
function reflectTypeOf(value, node, interpreter) {
	const type = typeOf(value, interpreter);
	return type ? reflection(type, node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(value) ? value : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, value);
}
function reflectValueOf(value, node, interpreter) {
	if (value.kind === "choice") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, value);
	return objectWith(node, "reflect.Value", () => ({
		Type: () => reflectTypeOf(value, node, interpreter),
		Kind: () => interpreter.call(interpreter.get(reflectTypeOf(value, node, interpreter), "Kind", node), {
			node,
			values: []
		}),
		Elem: () => reflectValueOf(targetOf(value)?.read() ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node), node, interpreter),
		Interface: () => value
	}));
}
function reflectExport(name, node, interpreter) {
	const kind = name === "Pointer" ? "ptr" : name.toLowerCase();
	if (KINDS.includes(kind)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, kind);
	if (name === "TypeFor") return generic({
		kind: "native",
		node,
		name
	}, ([type]) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, name, () => type && reflection(type, node, interpreter)));
	const ofType = (make) => (value) => {
		const type = reflected.get(value);
		return type && make(type);
	};
	const functions = {
		TypeOf: (value) => reflectTypeOf(value, node, interpreter),
		ValueOf: (value) => reflectValueOf(value, node, interpreter),
		New: ofType((type) => reflectValueOf(pointerTo(zeroOf(type, node, interpreter), interpreter), node, interpreter)),
		Zero: ofType((type) => reflectValueOf(zeroOf(type, node, interpreter), node, interpreter)),
		PointerTo: ofType((type) => reflection(pointerType(type), node, interpreter)),
		VisibleFields: ofType((type) => type.fields && newSlice(void 0, node, visibleFields(type).map((field) => structField(field, node, interpreter)), interpreter))
	};
	const call = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(functions, name);
	return call && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, name, ({ values: [value] }) => value && call(value));
}
const MAX_RANGE_LENGTH = 1e3;
const itemsByPosition = new WeakMap();
function index(owner, key, node, interpreter) {
	const element = typeOf(owner)?.element;
	const zero = () => element ? zeroOf(element(), node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(owner)) return zero();
	const current = itemsByPosition.get(key);
	if (current?.array === owner) return current.item;
	if (owner.kind === "object" && isComparedByValue(key)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
	const value = owner.kind === "object" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.N)(owner, key, node, interpreter, zero) : owner.kind === "array" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.S)(owner, key, node, interpreter) : instantiate(owner, [key], node, interpreter) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, owner);
	return element ? declaredAs(value, element) : value;
}
function isComparedByValue(key) {
	return key.kind === "object" || key.kind === "array" || reflectedType(key) !== void 0;
}
function slice(whole, bounds, node, interpreter) {
	const [start, end] = bounds.map(_library_js__WEBPACK_IMPORTED_MODULE_6__._t);
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(whole) || start === 0 && bounds.length === 1) return whole;
	const isKnown = bounds.every((bound) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(bound) !== void 0);
	const items = end === 0 ? [] : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(whole);
	if (isKnown && items) return newSlice(typeOf(whole), node, items.slice(start, end), interpreter);
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(whole);
	if (!isKnown || text === void 0 || /[^\0-\x7f]/.test(text.slice(0, end ?? start))) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, whole, ...bounds);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, text.slice(start, end));
}
function range(value, node, interpreter) {
	const { conditions } = interpreter;
	const pairsOf = (array, isSequence = false) => {
		const isCounted = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(array) !== void 0;
		const pair = (item, i) => {
			if (isSequence) return isTuple(item) ? item : tuple(node, item);
			const position = isCounted ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, i) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
			if (!isCounted) itemsByPosition.set(position, {
				array,
				item
			});
			return tuple(node, position, item);
		};
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, array.items.map((item, i) => conditions.forkPresent(item, (one) => pair(one, i))), array.rest);
	};
	return conditions.fork(value, (one) => {
		if (one.kind === "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.E)(one, "entries", node, interpreter);
		if (one.kind === "native" && one.contents) return pairsOf((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(one, node, interpreter), true);
		const count = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(one);
		if (count === void 0 || count > MAX_RANGE_LENGTH) return pairsOf((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(one, node, interpreter));
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, Array.from({ length: count }, (_, i) => tuple(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, i))));
	});
}
const DECLARATION = /^func *\((?:[^\s*]+ +)?\*?([^\s[)]+)[^)]*\) *([^\s(]+)|^(?:func|type|var|const) +([^\s(,[]+(?:, *[^\s,]+)*)|^(?:type|var|const) *\(([^]*?)^\)/gm;
const IN_GROUP = /^[ \t]+([\p{L}\p{N}_]+(?:, *[\p{L}\p{N}_]+)*)/gmu;
const NOT_BUILT = /^\/\/go:build (?:ignore|tools)\b/m;
var Packages = class {
	interpreter;
	byFile = new Map();
	depth = 0;
	waiting = [];
	constructor(interpreter) {
		this.interpreter = interpreter;
	}
	of(path) {
		const { project } = this.interpreter;
		let found = this.byFile.get(path);
		if (found) return found;
		const textOf = (file) => project.host.read(file) ?? "";
		const isPeer = (file) => declaredNameOf(textOf(file)) === declaredNameOf(textOf(path)) && !NOT_BUILT.test(textOf(file));
		const files = [...new Set([path, ...project.filesRunBy(".", "*", path).filter(isPeer)])];
		found = new Package(declaredNameOf(textOf(path)), files, this);
		for (const file of files) if (!this.byFile.has(file)) this.byFile.set(file, found);
		return found;
	}
	importedAt(path) {
		const all = this.interpreter.project.filesRunBy(".", "*", path);
		const own = this.of(path);
		return own.name === "main" ? all.map((file) => this.of(file)).find(({ name }) => name !== "main") ?? own : own;
	}
	atTopLevel(node, run) {
		const { interpreter } = this;
		const { frames, conditions } = interpreter;
		const callers = frames.splice(0, frames.length, {
			entry: void 0,
			returns: [],
			loops: []
		});
		try {
			const value = conditions.under(void 0, [], () => interpreter.limited("entry", run));
			if (!value) interpreter.environment.abandoned(node);
			return value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "it is too complex to analyze");
		} finally {
			frames.splice(0, frames.length, ...callers);
		}
	}
	declaring(work) {
		this.depth++;
		try {
			work();
		} finally {
			this.depth--;
		}
		this.initialise();
	}
	initialise(...steps) {
		this.waiting.push(...steps);
		for (let step; this.depth === 0 && (step = this.waiting.shift());) step();
	}
};
const packagesOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.i)((interpreter) => new Packages(interpreter));
function packageAround(node, interpreter) {
	return packagesOf(interpreter).of((0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.c)(node).path);
}
var Package = class {
	name;
	files;
	packages;
	folder;
	places = new Map();
	functions = new Map();
	searched = new Set();
	index;
	withInit;
	namespace;
	constructor(name, files, packages) {
		this.name = name;
		this.files = files;
		this.packages = packages;
		this.folder = (0,_paths2_js__WEBPACK_IMPORTED_MODULE_10__.n)(files[0] ?? "");
	}
	declare(name, source, scope, isVariable) {
		const { packages } = this;
		const { interpreter } = packages;
		let held;
		let isAssigned = false;
		const current = () => {
			if (held) return held;
			held = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(name, `${name.name} depends on itself`);
			packages.declaring(() => held = packages.atTopLevel(source, () => interpreter.evaluate(source, scope)));
			this.withInit ??= this.files.filter((path) => this.textOf(path).includes("func init("));
			if (isVariable) this.loadWhere((text) => text.includes(name.name), this.withInit);
			return held;
		};
		let setByOthers;
		const read = () => {
			const value = interpreter.conditions.narrow(current());
			if (!isVariable || isAssigned || value.kind !== "scalar" || value.value === null) return value;
			setByOthers ??= this.isSetInFunction(name) && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(name, `another function assigns ${name.name}`);
			return setByOthers || value;
		};
		const write = (value) => {
			const old = read();
			isAssigned = true;
			held = interpreter.conditions.written(void 0, value, interpreter.conditions.under(void 0, [], () => old.kind === "unknown" ? old : current()));
		};
		this.places.set(`${name.name} ${(0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.c)(name).path}`, {
			born: void 0,
			read,
			write
		});
		if (!this.places.has(name.name)) this.places.set(name.name, {
			born: void 0,
			read,
			write
		});
	}
	declareMethod(type, name, method) {
		this.functions.set(`${type}.${name}`, method);
	}
	methodOf(type, name) {
		this.find(`${type}.${name}`);
		return this.functions.get(`${type}.${name}`);
	}
	placeOf(name, from) {
		this.find(name, from);
		return this.places.get(`${name} ${(0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.c)(from).path}`) ?? this.places.get(name);
	}
	valueOf(name, from) {
		return this.placeOf(name, from)?.read() ?? this.functions.get(name);
	}
	search(name, from) {
		if (this.searched.has(` ${name}`) || (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(PREDECLARED, name)) return this.valueOf(name, from);
		this.searched.add(` ${name}`);
		const declares = new RegExp(String.raw`\b(?:func|type|var|const)\s[^]*?\b${name}\b`);
		for (const module of this.loadWhere((text) => text.includes(name) && declares.test(text))) this.takeFunction(module, name, from);
		return this.valueOf(name, from);
	}
	asValue(node) {
		const get = (name, from) => this.valueOf(name, from) ?? this.search(name, from);
		return this.namespace ??= {
			kind: "native",
			node,
			name: this.name ?? this.folder,
			get,
			data: this
		};
	}
	find(name, from) {
		if (this.searched.has(name)) return;
		for (const path of (this.index ??= this.readIndex()).get(name) ?? []) {
			const module = this.packages.interpreter.load(path);
			if (module && from) this.takeFunction(module, name, from);
		}
		this.searched.add(name);
	}
	takeFunction(module, name, from) {
		const value = module.program.root.body.some((node) => node.kind === "function" && node.name?.name === name) ? this.packages.interpreter.exportOf(module, name, from) : void 0;
		if (value && !this.functions.has(name)) this.functions.set(name, value);
	}
	loadWhere(isWanted, files = this.files) {
		const { interpreter } = this.packages;
		return files.flatMap((path) => isWanted(this.textOf(path)) && interpreter.load(path) || []);
	}
	isSetInFunction({ name }) {
		const sets = new RegExp(String.raw`&${name}\b|(?<![.\w]|var )${name}(?:, *\w+)* *(?:\+?=(?!=)|\+\+)`);
		const outsideGroups = (text) => text.replace(/^var *\([^]*?^\)/gm, (group) => group.match(/&\w+/g)?.join() ?? "");
		return this.files.some((path) => this.textOf(path).includes(name) && sets.test(outsideGroups(this.textOf(path))));
	}
	readIndex() {
		const index = new Map();
		for (const path of this.files) for (const [, type, method, single, group = ""] of this.textOf(path).matchAll(DECLARATION)) {
			const lists = type ? [`${type}.${method}`] : single ? [single] : Array.from(group.matchAll(IN_GROUP), ([, names = ""]) => names);
			for (const name of lists.flatMap((names) => names.split(/, */))) (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.t)(index, name, path);
		}
		return index;
	}
	textOf(path) {
		return this.packages.interpreter.project.host.read(path) ?? "";
	}
};
function declaredNameOf(text) {
	return /^\s*package\s+(\w+)\s*(?:$|\/[/*]|;)/m.exec(text)?.[1];
}
function resultAt(value, position, node, interpreter) {
	return interpreter.conditions.fork(value, (one) => isTuple(one) && one.items[position] || (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, one));
}
function store(target, value, scope, interpreter) {
	if (target.kind === "array") {
		const all = value.kind === "array" && !value.rest ? tuple(value.node, ...value.items) : value;
		for (const [i, item] of target.items.entries()) store(item, resultAt(all, i, item, interpreter), scope, interpreter);
	} else if (target.kind !== "name" || target.name !== "_") atPlace(target, scope, interpreter, (place) => (place.write(value), value));
}
function atPlace(target, scope, interpreter, apply) {
	const valueOf = (child) => interpreter.evaluate(child, scope);
	if (target.kind === "name") {
		const { binding, name } = target;
		let home = scope;
		while (binding && home.node !== binding.scope && home.outer) home = home.outer;
		const place = binding ? {
			born: home.born,
			read: () => valueOf(target),
			write: (value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.a)(target, value, scope, interpreter)
		} : packageAround(target, interpreter).placeOf(name, target);
		return place ? apply(place) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(target);
	}
	if (target.kind === "other" && target.form === "dereference") return interpreter.conditions.fork(valueOf(target.children[0]), (pointer) => {
		const place = targetOf(pointer);
		return place ? apply(place) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(target, pointer);
	});
	if (target.kind !== "member") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(target);
	const key = valueOf(target.key);
	const name = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(key) ?? "";
	const keyPlace = target.key.kind === "name" && target.key.binding && key.kind === "scalar" ? key.node : target.key;
	const inOwner = (owner) => {
		if (owner.kind === "native" && owner.data instanceof Package) {
			const place = owner.data.placeOf(name, target);
			return place ? apply(place) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(target);
		}
		if (owner.kind !== "object" && owner.kind !== "array") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(target, owner);
		if (!isStruct(owner)) {
			const read = () => interpreter.conditions.fork(key, (one) => index(owner, one, target, interpreter));
			return apply({
				born: owner.born,
				read,
				write: (value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.m)(owner, key, value, keyPlace, interpreter)
			});
		}
		const type = typeOf(owner);
		const embedding = type && !hasOwn(type, name) ? embeddingOf(type, name) : void 0;
		if (!embedding) return apply(fieldPlace(owner, name, target.key, interpreter));
		return mapThroughPointer(interpreter.get(owner, embedding.field, target), interpreter, inOwner);
	};
	return mapThroughPointer(valueOf(target.object), interpreter, inOwner);
}
function embedded(pattern, type, node, { project }) {
	const read = (name, as, place) => {
		const text = name === void 0 ? void 0 : project.host.read((0,_paths2_js__WEBPACK_IMPORTED_MODULE_10__.i)((0,_paths2_js__WEBPACK_IMPORTED_MODULE_10__.n)((0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.c)(node).path), name));
		return text === void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(place, "the embedded file was not found") : typed((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(place, text), as);
	};
	if (type.kind !== "unknown") return read(pattern, type, node);
	const readFile = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, "ReadFile", ({ values: [name], node: call }) => tuple(call, read((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(name), sliceType(BYTE), call), nil(call)));
	return {
		kind: "native",
		node,
		name: "embed.FS",
		get: (key) => key === "ReadFile" ? readFile : void 0
	};
}
function typeLiteral(node, typeAt, valueOf, interpreter) {
	const { children } = node;
	const [first, second] = children;
	const lazy = (child) => once(() => typeAt(child));
	const lazyList = (child) => once(() => child.kind === "array" ? child.items.map(typeAt) : []);
	switch (node.form) {
		case "named-type": {
			const [name, home] = [(0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(first) ?? "", packageAround(node, interpreter)];
			const methodNamed = (method) => home.methodOf(name, method);
			return {
				...typeAt(second),
				name,
				node: first,
				package: home.folder,
				methodNamed,
				behaviour: void 0,
				typeArguments: void 0
			};
		}
		case "pointer-type": return {
			kind: "ptr",
			element: lazy(first)
		};
		case "slice-type": return {
			kind: "slice",
			element: lazy(first)
		};
		case "array-type": return {
			kind: "array",
			element: lazy(first),
			length: valueOf(second)
		};
		case "map-type": return {
			kind: "map",
			key: lazy(first),
			element: lazy(second)
		};
		case "function-type": return {
			kind: "func",
			parameters: lazyList(first),
			results: lazyList(second)
		};
		case "interface-type": {
			const names = children.flatMap((child) => (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(child) ?? []);
			return {
				kind: "interface",
				requiredMethods: names.length === children.length ? names : void 0
			};
		}
		case "struct-type": return {
			kind: "struct",
			fields: children.map(({ form, children: [name, type, tag] }) => ({
				name: (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(name) ?? "",
				type: lazy(type),
				tag: (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(tag) ?? "",
				isEmbedded: form === "embedded-field",
				node: name,
				tagNode: tag
			}))
		};
		default: return { kind: "chan" };
	}
}
function isOfType(value, type, node, interpreter) {
	if (value.kind === "unknown" && !typeOf(value)) return type?.name ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.q)(value, `is a ${fullNameOf(type)}`, node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node);
	const actual = typeOf(value, interpreter);
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(value) && !actual) return !type;
	if (!type) return false;
	if (type.kind === "interface") {
		const target = actual && withoutPointers(actual);
		const has = (name) => !!target && (hasOwn(target, name) || embeddingOf(target, name)?.isSure === true);
		if (type.requiredMethods?.every(has)) return true;
		const isClosed = target?.methodNamed !== void 0 && !type.requiredMethods?.some((name) => embeddingOf(target, name));
		return type.requiredMethods && isClosed ? false : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node);
	}
	if (!actual) return ((value.kind === "array" ? ["slice"] : value.kind === "scalar" ? NUMBERS : [
		"ptr",
		"func",
		"struct"
	]).includes(type.kind) || type.kind === "unknown") && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node);
	const isSame = isSameType(actual, type);
	return isSame === void 0 || !isSame && type.kind === "unknown" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node) : isSame;
}
function evaluateForm(node, scope, interpreter) {
	const { conditions } = interpreter;
	const { children } = node;
	const [first, second, third] = children;
	const valueOf = (child) => interpreter.evaluate(child, scope);
	const typeAt = (child) => typeIn(valueOf(child));
	const call = interpreter.frames.at(-1)?.call;
	const form = node.form;
	switch (form) {
		case "constant":
		case "variable":
			packageAround(node, interpreter).declare(first, second, scope, form === "variable");
			break;
		case "method": {
			const { key, value } = second;
			packageAround(node, interpreter).declareMethod((0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(first) ?? "", (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(key) ?? "", valueOf(value));
			break;
		}
		case "initialise": {
			const packages = packagesOf(interpreter);
			packages.initialise(...children.map((child) => () => void packages.atTopLevel(child, () => valueOf(child))));
			break;
		}
		case "embed": return embedded((0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.o)(second) ?? "", typeAt(first), node, interpreter);
		case "generic-type": return genericType(first, scope, interpreter);
		case "instantiate": return conditions.fork(valueOf(first), (owner) => instantiate(owner, children.slice(1).map(valueOf), node, interpreter) ?? owner);
		case "type-argument": return typeArgument((0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(valueOf(first)) ?? 0, node, interpreter);
		case "receiver-type-argument": {
			const own = call?.callee.self && typeOf(call.callee.self);
			const type = own && withoutPointers(own).typeArguments?.[(0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(valueOf(first)) ?? 0];
			return type ? typeValue(type, node, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, call?.args.rest);
		}
		case "receiver": return receiver(call?.callee.self ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, call?.args.rest), first, scope, interpreter);
		case "receive":
			for (const child of children) {
				const [name, type] = child.kind === "array" ? child.items : [];
				const value = valueOf(name);
				const copy = copyOf(type ? declaredAs(value, () => typeAt(type)) : value, interpreter);
				if (copy !== value) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.a)(name, copy, scope, interpreter);
			}
			break;
		case "not-run": {
			const results = (first.kind === "array" ? first.items : []).map((type) => declaredAs((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(call?.args.node ?? node, "tooldef does not run this function"), () => typeAt(type)));
			for (const value of call?.args.values ?? []) {
				const target = targetOf(value)?.read();
				if (target && value.node.parent === call?.args.node) (0,_escape_js__WEBPACK_IMPORTED_MODULE_11__.n)(target, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(value.node, "this call may change it"), interpreter);
			}
			return results.length === 1 ? results[0] : tuple(node, ...results);
		}
		case "is-conditional": return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, conditions.since(interpreter.frames.at(-1)?.entry).length > 0);
		case "composite": return composite(typeAt(first), node, children.slice(1), scope, interpreter);
		case "zero": return zeroOf(typeAt(first), node, interpreter);
		case "store": {
			const value = copyOf(valueOf(first), interpreter);
			const type = children.length > 1 && (value.kind === "scalar" || value.kind === "unknown") ? typeAt(second) : void 0;
			return type && type.kind !== "unknown" ? convert(value, type, node, interpreter) : value;
		}
		case "assign":
			store(first, copyOf(valueOf(second), interpreter), scope, interpreter);
			break;
		case "append": {
			const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(valueOf(second), second, interpreter);
			atPlace(first, scope, interpreter, (place) => (appendTo(place, items, second, interpreter), items));
			break;
		}
		case "address":
			if (first.kind === "other" && first.form === "composite") return pointerTo(valueOf(first), interpreter);
			return atPlace(first, scope, interpreter, (place) => pointerToPlace(place, node));
		case "dereference": return conditions.fork(valueOf(first), (pointer) => {
			if (isType(pointer) || pointer.kind === "unknown" && pointer.origin && node.parent?.kind === "call" && node.parent.callee === node) return typeValue(pointerType(typeIn(pointer)), node, interpreter);
			return targetOf(pointer)?.read() ?? (pointer.kind === "unknown" ? pointer : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, pointer));
		});
		case "assert": return declaredAs(valueOf(first), () => typeAt(second));
		case "assert-ok":
		case "is-type": {
			const value = valueOf(first);
			const type = second.kind === "literal" ? void 0 : typeAt(second);
			const truth = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Y)(conditions.narrow(value), (one) => isOfType(one, type, node, interpreter));
			if (form === "is-type" || !type) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, truth);
			return tuple(node, value.kind === "unknown" ? value : conditions.branch(truth, () => value, () => zeroOf(type, node, interpreter)), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, truth));
		}
		case "index-ok": {
			const [map, key] = [valueOf(first), valueOf(second)];
			const each = (get) => conditions.fork(map, (owner) => conditions.fork(key, (one) => get(owner, one)));
			const has = (owner, one) => owner.kind === "object" && !isComparedByValue(one) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.y)(owner, one, node) : !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(owner) && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node);
			return tuple(node, each((owner, one) => index(owner, one, node, interpreter)), each((owner, one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, has(owner, one))));
		}
		case "slice": {
			const bounds = [second, third].flatMap((bound) => bound ? valueOf(bound) : []);
			return conditions.fork(valueOf(first), (whole) => slice(whole, bounds, node, interpreter));
		}
		case "range": return range(conditions.narrow(valueOf(first)), node, interpreter);
		case "results": {
			const value = valueOf(first);
			const several = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(value).find(isTuple);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, several ? several.items.map((_, i) => resultAt(value, i, node, interpreter)) : [value]);
		}
		default: return typeValue(typeLiteral(node, typeAt, valueOf, interpreter), node, interpreter);
	}
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, void 0);
}
function receiver(self, type, scope, interpreter) {
	declaredAs(self, () => typeIn(interpreter.evaluate(type, scope)));
	if (type.kind !== "other" || type.form !== "pointer-type") return mapThroughPointer(self, interpreter, (one) => copyOf(one, interpreter));
	if (self.kind === "object" || self.kind === "array") return pointerToPlace(placeAround(self, interpreter), self.node);
	return self.kind === "scalar" && !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(self) ? pointerTo(self, interpreter) : self;
}
function composite(type, node, elements, scope, interpreter) {
	interpreter.step();
	if (type.kind === "ptr" && type.element) return pointerTo(composite(type.element(), node, elements, scope, interpreter), interpreter);
	const valueOf = (child, childType = type.element) => child.kind === "other" && child.form === "elided" ? composite(childType?.() ?? typeIn((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(child)), child, child.children, scope, interpreter) : copyOf(interpreter.evaluate(child, scope), interpreter);
	const keyed = elements.filter((element) => element.kind === "property");
	const guess = keyed.length < elements.length ? "slice" : keyed.every(({ key }) => key.kind === "name") ? "struct" : "map";
	const kind = type.kind === "unknown" ? guess : type.kind;
	let object;
	if (kind === "map") {
		object = newMap(type, node, interpreter);
		for (const { key, value } of keyed) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(object, valueOf(key, type.key), valueOf(value), key, interpreter);
	} else if (kind === "struct") {
		object = newStruct(type, node, interpreter);
		for (const [i, element] of elements.entries()) {
			const [key, value] = element.kind === "property" ? [element.key, element.value] : [element, element];
			const name = key !== value && key.kind === "name" ? key.name : type.fields?.[i]?.name;
			object.members.set(name ?? String(i), {
				key,
				value: valueOf(value)
			});
		}
	} else {
		if (keyed.length > 0 || isBytes(type)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
		return newSlice(type, node, elements.map((element) => valueOf(element)), interpreter);
	}
	noteIfNamed(object, interpreter);
	return object;
}
function sequence(items) {
	return {
		kind: "native",
		node: items.node,
		name: "an iterator",
		contents: () => items
	};
}
function copyOfItems(value, node, interpreter) {
	const { items, rest, reorderedBy } = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(value, node, interpreter);
	const type = value.kind === "array" ? typeOf(value) : void 0;
	return Object.assign(newSlice(type, node, items.map((item) => copyOf(item, interpreter)), interpreter, rest), { reorderedBy });
}
function ofSlice(run) {
	return ({ values: [first, second], node }, interpreter) => first && run((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(first, node, interpreter), second ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node), node, interpreter);
}
function inOrder(a, b) {
	const [left, right] = [a, b].map((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(one) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(one));
	return left === void 0 || right === void 0 ? void 0 : Number(left > right) - Number(left < right);
}
const sort = ofSlice((slice, _, node, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.R)(slice, node, interpreter, inOrder));
const sortBy = ofSlice((slice, compare, node, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.R)(slice, node, interpreter, (a, b) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(interpreter.call(compare, {
	node,
	values: [a, b]
}))));
const sortByPosition = ofSlice((slice, isLess, node, interpreter) => {
	const positions = new Map((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(slice)?.map((item, i) => [item, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, i)]));
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.R)(slice, node, interpreter, (a, b) => {
		const values = [a, b].flatMap((one) => positions.get(one) ?? []);
		const result = values.length === 2 ? interpreter.call(isLess, {
			node,
			values
		}) : void 0;
		return result?.kind === "scalar" ? result.value ? -1 : 1 : void 0;
	});
});
const SORT = {
	Strings: sort,
	Ints: sort,
	Float64s: sort,
	Slice: sortByPosition,
	SliceStable: sortByPosition,
	Sort: sortBy,
	Stable: sortBy
};
const clone = ({ values: [value], node }, interpreter) => value && ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(value) ? value : copyOfItems(value, node, interpreter));
const SLICES = {
	Clone: clone,
	Clip: clone,
	Grow: clone,
	Collect: clone,
	Values: ofSlice(sequence),
	Concat({ values, node, rest }, interpreter) {
		const parts = values.map((value) => copyOfItems(value, node, interpreter));
		const open = parts.map((part) => part.rest ?? part.reorderedBy).find(Boolean);
		return newSlice(parts[0] && typeOf(parts[0]), node, parts.flatMap(({ items }) => items), interpreter, rest ?? open);
	},
	Contains: ofSlice((slice, value, node, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.b)(slice, value, node, interpreter))),
	ContainsFunc: ofSlice((slice, test, node, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.L)(slice, node, interpreter, (item) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.J)(interpreter.call(test, {
		node,
		values: [item]
	}), interpreter)))),
	DeleteFunc: ofSlice((slice, test, node, interpreter) => {
		const kept = slice.items.map((item) => interpreter.conditions.forkPresent(item, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.$)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.it)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.J)(interpreter.call(test, {
			node,
			values: [one]
		}), interpreter)), one, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node))));
		return newSlice(typeOf(slice), node, kept, interpreter, slice.rest);
	}),
	Sort: sort,
	SortFunc: sortBy,
	SortStableFunc: sortBy,
	Sorted: ofSlice((slice, _, node, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.R)(copyOfItems(slice, node, interpreter), node, interpreter, inOrder)),
	Reverse: ofSlice((slice, _, node, interpreter) => interpreter.conditions.since(slice.born).length === 0 ? void slice.items.reverse() : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.R)(slice, node, interpreter, () => void 0))
};
function entries(part) {
	return ({ values: [map], node }, interpreter) => {
		if (map?.kind !== "object") return void 0;
		const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.E)(map, part, node, interpreter);
		return sequence(Object.assign(items, { reorderedBy: items.items.length > 1 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "a map has no order") : void 0 }));
	};
}
const MAPS = {
	Clone({ values: [map] }, interpreter) {
		const type = map?.kind === "object" ? typeOf(map) : void 0;
		return type && map?.kind === "object" ? typed((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.g)(map, map.node, interpreter), type) : map;
	},
	Copy({ values: [target, source] }, interpreter) {
		if (target?.kind === "object" && source) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.z)(target, source, interpreter);
	},
	DeleteFunc({ values: [map], node }, interpreter) {
		if (map?.kind === "object") (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.z)(map, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "entries are deleted here"), interpreter);
	},
	Keys: entries("keys"),
	Values: entries("values"),
	All: entries("entries")
};
const RAW_MESSAGE = {
	...sliceType(BYTE),
	name: "RawMessage",
	package: "encoding/json"
};
const JSON_NUMBER = {
	...STRING$1,
	name: "Number",
	package: "encoding/json"
};
const DEEPEST = 100;
const jsonFieldOf = (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.i)(({ name, tag, isEmbedded }) => {
	const written = tagValue(tag, "json") ?? "";
	const [given = "", ...options] = written.split(",");
	return {
		name: written === "-" || !(isExported(name) || isEmbedded) ? void 0 : given || name,
		isNamed: given !== "",
		options
	};
});
function encoded(json, node, type = RAW_MESSAGE) {
	return typed({
		kind: "native",
		node,
		name: "JSON text",
		asData: () => json
	}, type);
}
function decoded(bytes, interpreter) {
	return interpreter.conditions.fork(bytes, (one) => {
		if (one.kind === "native" && one.asData) return one.asData();
		const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(one);
		if (text === void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(one) ? one : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(one.node, one);
		interpreter.step(text.length >> 4);
		const errors = [];
		const root = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_4__.parseTree)(text, errors, { disallowComments: true });
		if (root && errors.length === 0) return parsed(root, text, placesIn(one.node, text));
		return {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(one.node, "it is not valid JSON"),
			error: {
				message: "The text of the schema is not valid JSON.",
				help: "Correct the text. JSON has no comments, and no comma before a closing bracket."
			}
		};
	});
}
function placesIn(node, text) {
	const written = node.kind === "literal" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.u)(node) : "";
	if (!written.startsWith("`") || written.replaceAll("\r", "").length !== text.length + 2) return () => node;
	const dropped = Array.from(written.slice(1).matchAll(/\r/g), ({ index }, i) => index - i);
	const offsetOf = (index) => node.start + 1 + index + dropped.filter((at) => at < index).length;
	return ({ offset, length }) => ({
		...node,
		start: offsetOf(offset),
		end: offsetOf(offset + length),
		parent: node
	});
}
function parsed(part, text, placeOf) {
	const { type, children = [], offset, length } = part;
	const node = placeOf(part);
	if (type === "array") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, children.map((item) => parsed(item, text, placeOf)));
	if (type === "number") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.o)(text.slice(offset, offset + length)));
	if (type !== "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, part.value);
	const object = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(node);
	for (const [key, value] of children.map((property) => property.children)) object.members.set(key.value, {
		key: placeOf(key),
		value: parsed(value, text, placeOf)
	});
	return object;
}
function marshal(given, interpreter, depth = 0) {
	interpreter.step();
	if (depth > DEEPEST) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(given.node, "it contains itself");
	return mapThroughPointer(given, interpreter, (value) => {
		if (value.kind === "unknown" || (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(value)) return value;
		const type = typeOf(value);
		const own = type?.methodNamed?.("MarshalJSON");
		if (own?.kind === "function") {
			const result = interpreter.call({
				...own,
				self: value
			}, {
				node: value.node,
				values: []
			});
			return interpreter.conditions.fork(result, (one) => one.kind === "array" && one.items[0] ? decoded(one.items[0], interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(value.node, one));
		}
		if (type?.methodNamed?.("MarshalText")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(value.node, "its type has a MarshalText method");
		if (value.kind === "native" ? value.asData : type && fullNameOf(type) === fullNameOf(RAW_MESSAGE)) return decoded(value, interpreter);
		if (type && isBytes(type)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(value.node, "bytes are sent as base64");
		if (type === JSON_NUMBER) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(value) === "" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(value.node, 0) : decoded(value, interpreter);
		if (value.kind === "scalar") return value;
		if (value.kind === "array") return {
			...value,
			items: value.items.map((item) => marshal(item, interpreter, depth + 1))
		};
		if (value.kind !== "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(value.node);
		if (!value.isMap && !type?.fields) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(value.node, type?.cause);
		const { node, rest, notation, escape } = value;
		const json = {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(node),
			rest,
			notation,
			escape,
			born: interpreter.conditions.current
		};
		if (!value.isMap) addFields(json, value, interpreter, depth);
		else for (const [key, member] of value.members) json.members.set(key, {
			...member,
			value: marshal(member.value, interpreter, depth + 1)
		});
		return type?.behaviour?.marshal?.(json, value, interpreter) ?? json;
	});
}
function addFields(json, struct, interpreter, depth) {
	const { conditions } = interpreter;
	for (const field of typeOf(struct)?.fields ?? []) {
		const { name, isNamed, options } = jsonFieldOf(field);
		const member = struct.members.get(field.name);
		if (name === void 0 || !member && (struct.rest || options.includes("omitzero"))) continue;
		const { kind } = field.type();
		const omitsEmpty = options.includes("omitempty");
		if (!member && omitsEmpty && kind !== "struct" && kind !== "unknown") continue;
		const isOmitted = (one) => {
			if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(one)) return omitsEmpty || options.includes("omitzero");
			if (kind === "interface" || kind === "ptr") return false;
			if (one.kind === "scalar") return (omitsEmpty || options.includes("omitzero")) && !((0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(one) ?? one.value);
			if (isStruct(one)) return options.includes("omitzero") && one.members.size === 0;
			return omitsEmpty && isEmpty(one);
		};
		const value = conditions.fork(member?.value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(struct.node), (held) => {
			const one = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ft)(held) ? zeroOf(field.type(), struct.node, interpreter) : held;
			if (isOmitted(one)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(one.node);
			if (options.includes("string")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(one.node);
			const isRaw = fullNameOf(field.type()) === fullNameOf(RAW_MESSAGE);
			const isNamed = one.kind === "scalar" && field.type().package !== void 0 && kind !== "unknown";
			return isRaw ? decoded(one, interpreter) : marshal(isNamed ? convert(one, field.type(), one.node, interpreter) : one, interpreter, depth + 1);
		});
		if (field.isEmbedded && !isNamed && ["struct", "unknown"].includes(withoutPointers(field.type()).kind)) mergeInto(json, value, interpreter, false);
		else setPresent(json, name, {
			key: struct.node,
			...member,
			value
		}, interpreter);
	}
}
function isEmpty(value) {
	if (value.kind === "array") return !value.rest && value.items.length === 0;
	return value.kind === "object" && !value.rest && value.members.size === 0;
}
function setPresent(json, key, member, interpreter) {
	if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ft)(member.value)) return;
	if (!json.members.has(key) || !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ht)(member.value)) json.members.set(key, member);
	else interpreter.conditions.forkPresent(member.value, (value) => ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.H)(json, key, {
		...member,
		value
	}, interpreter), value));
}
function mergeInto(json, other, interpreter, replaces = true) {
	interpreter.conditions.fork(other, (one) => {
		if (one.kind === "unknown") json.rest ??= one;
		if (one.kind !== "object") return one;
		for (const [key, member] of one.members) if (replaces || !json.members.has(key)) (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.H)(json, key, member, interpreter);
		json.rest ??= one.rest;
		return one;
	});
}
function unmarshal(given, type, interpreter) {
	interpreter.step();
	return interpreter.conditions.forkPresent(given, (json) => {
		const { node } = json;
		if (json.kind === "unknown") return json;
		if (fullNameOf(type) === fullNameOf(RAW_MESSAGE)) return encoded(json, node);
		if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(json)) return zeroOf(type, node, interpreter);
		if (type.kind === "ptr" && type.element) return pointerTo(unmarshal(json, type.element(), interpreter), interpreter);
		if (type.behaviour?.unmarshal) return type.behaviour.unmarshal(json, interpreter);
		if (type.kind === "unknown" || type.methodNamed?.("UnmarshalJSON")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, type.cause);
		const isAny = type.kind === "interface";
		const element = type.element?.() ?? ANY;
		if (json.kind === "scalar") return convert(json, isAny && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(json) !== void 0 ? FLOAT : type, node, interpreter);
		if (json.kind === "array" && (isAny || type.kind === "slice")) return newSlice(isAny ? sliceType(ANY) : type, node, json.items.map((item) => unmarshal(item, element, interpreter)), interpreter, json.rest);
		if (json.kind !== "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
		if (type.fields) return structFrom(json, type, interpreter);
		const map = Object.assign(newMap(isAny ? mapType(ANY) : type, node, interpreter), {
			rest: json.rest,
			notation: json.notation
		});
		for (const [key, member] of json.members) map.members.set(key, {
			...member,
			value: unmarshal(member.value, element, interpreter)
		});
		return map;
	});
}
function structFrom(json, type, interpreter) {
	const struct = Object.assign(newStruct(type, json.node, interpreter), {
		rest: json.rest,
		notation: json.notation
	});
	const byLowerCase = new Map([...json.members].map(([key, member]) => [key.toLowerCase(), member]));
	for (const field of type.fields ?? []) {
		const { name, isNamed } = jsonFieldOf(field);
		if (name === void 0) continue;
		const member = field.isEmbedded && !isNamed ? {
			key: json.node,
			value: json
		} : json.members.get(name) ?? byLowerCase.get(name.toLowerCase());
		const isList = field.type().kind === "slice" && !isBytes(field.type());
		const fits = field.type().kind === "interface" || isBytes(field.type()) || !member || (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(member.value).every((one) => one.kind === "unknown" || one.kind === "array" === isList);
		if (member && fits) struct.members.set(field.name, {
			...member,
			value: unmarshal(member.value, field.type(), interpreter)
		});
	}
	return struct;
}
const marshalFunction = ({ values: [value], node }, interpreter) => value && tuple(node, encoded(marshal(value, interpreter), node, sliceType(BYTE)), nil(node));
const JSON_FUNCTIONS = {
	Marshal: marshalFunction,
	MarshalIndent: marshalFunction,
	Unmarshal({ values: [bytes, pointer], node }, interpreter) {
		const place = pointer && targetOf(pointer);
		if (!bytes || !place) return void 0;
		const json = decoded(bytes, interpreter);
		const old = place.read();
		const type = old.kind === "choice" ? void 0 : typeOf(old) ?? ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(old) ? ANY : void 0);
		const value = type ? unmarshal(json, type, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, old);
		if (old.kind !== "object" || isEmpty(old) && value.kind !== "unknown") place.write(value);
		else if (value.kind === "object") mergeInto(old, value, interpreter);
		else (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ct)(old, {
			...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, value),
			error: value.kind === "unknown" ? value.error : void 0
		});
		return json.kind === "unknown" ? void 0 : nil(node);
	}
};
function pure(run) {
	return ({ values, node, rest }, interpreter) => {
		const given = values.flatMap((value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(value) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(value)?.toString() ?? []);
		if (rest || given.length < values.length || given.length < run.length) return void 0;
		interpreter.step((given[0]?.length ?? 0) >> 7);
		const valueOf = (result) => {
			if (result === void 0) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
			if (Array.isArray(result)) return newSlice(sliceType(STRING$1), node, result.map(valueOf), interpreter);
			if (result === (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(values[0])) return values[0];
			return typeof result === "string" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.j)(values[0]?.node ?? node, [result], interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.B)(result, node);
		};
		const result = run(...given);
		return typeof result === "object" && "results" in result ? tuple(node, ...result.results.map(valueOf)) : valueOf(result);
	};
}
const LONGEST = 1e6;
const trimLeft = (text, set) => text.slice([...text.split(""), ""].findIndex((one) => !one || !set.includes(one)));
const trimRight = (text, set) => text.slice(0, text.split("").findLastIndex((one) => !set.includes(one)) + 1);
const withoutPrefix = (text, prefix) => text.startsWith(prefix) ? text.slice(prefix.length) : text;
const withoutSuffix = (text, suffix) => suffix && text.endsWith(suffix) ? text.slice(0, -suffix.length) : text;
function splitAtMost(text, separator, most) {
	const parts = separator ? text.split(separator) : [...text];
	return most < 0 || parts.length <= most ? parts : [...parts.slice(0, most - 1), parts.slice(most - 1).join(separator)];
}
function replace(text, old, replacement, count = "-1") {
	const parts = splitAtMost(text, old, Number(count) < 0 ? -1 : Number(count) + 1);
	return old && parts.length * replacement.length < LONGEST ? parts.join(replacement) : void 0;
}
const STRINGS = {
	Join({ values: [list, separator], node }, interpreter) {
		const array = list && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.C)(list, node, interpreter);
		const [items, between] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(array), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(separator)];
		return items && between !== void 0 ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.w)(node, items, interpreter, between) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, array, separator);
	},
	ToLower: pure((text) => text.toLowerCase()),
	ToUpper: pure((text) => text.toUpperCase()),
	Title: pure((text) => text.replace(/(?<![\p{L}\p{N}_])\p{Ll}/gu, (letter) => letter.toUpperCase())),
	TrimSpace: pure((text) => text.trim()),
	Trim: pure((text, set) => trimLeft(trimRight(text, set), set)),
	TrimLeft: pure(trimLeft),
	TrimRight: pure(trimRight),
	TrimPrefix: pure(withoutPrefix),
	TrimSuffix: pure(withoutSuffix),
	CutPrefix: pure((text, prefix) => ({ results: [withoutPrefix(text, prefix), text.startsWith(prefix)] })),
	CutSuffix: pure((text, suffix) => ({ results: [withoutSuffix(text, suffix), text.endsWith(suffix)] })),
	Cut: pure((text, separator) => {
		const [before, after] = splitAtMost(text, separator, 2);
		return { results: [
			before,
			after ?? "",
			after !== void 0
		] };
	}),
	HasPrefix: pure((text, prefix) => text.startsWith(prefix)),
	HasSuffix: pure((text, suffix) => text.endsWith(suffix)),
	Contains: pure((text, part) => text.includes(part)),
	EqualFold: pure((a, b) => a.toLowerCase() === b.toLowerCase()),
	Compare: pure((a, b) => Number(a > b) - Number(a < b)),
	Split: pure((text, separator) => splitAtMost(text, separator, -1)),
	SplitN: pure((text, separator, most) => most === "0" ? [] : splitAtMost(text, separator, Number(most))),
	Fields: pure((text) => text.split(/\s+/).filter(Boolean)),
	Replace: pure(replace),
	ReplaceAll: pure(replace),
	Repeat: pure((text, count) => Number(count) >= 0 && text.length * Number(count) < LONGEST ? text.repeat(Number(count)) : void 0)
};
const parseNumber = (form) => ({ values: [text], node }) => form.test((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(text) ?? "") ? tuple(node, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(text?.node ?? node, Number((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(text))), nil(node)) : void 0;
const STRCONV = {
	Itoa: pure((number) => number),
	FormatInt: pure((number, base) => base === "10" ? number : void 0),
	Quote: pure(quote),
	Atoi: parseNumber(/^-?\d{1,15}$/),
	ParseFloat: parseNumber(/^-?\d{1,15}(\.\d+)?$/)
};
function quote(text) {
	return /[^\P{C}\n\t]/u.test(text) ? void 0 : JSON.stringify(text);
}
function formatted(value, verb, precision, interpreter) {
	const one = interpreter.conditions.narrow(value);
	if (one.kind === "choice" || one.kind === "unknown") return void 0;
	const method = verb === "d" ? void 0 : typeOf(one)?.methodNamed?.("String");
	if (method?.kind === "function") return formatted(interpreter.call({
		...method,
		self: one
	}, {
		node: one.node,
		values: []
	}), verb, precision, interpreter);
	const items = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(one)?.map((item) => formatted(item, verb, precision, interpreter));
	if (items) return items.includes(void 0) ? void 0 : `[${items.join(" ")}]`;
	const [text, number] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(one), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(one)];
	if (number !== void 0 && verb === "f") return number.toFixed(Math.min(Number(precision ?? 6), 100));
	if (precision !== void 0) return void 0;
	if (text !== void 0) return verb === "q" ? quote(text) : "sv".includes(verb) ? text : void 0;
	if (number !== void 0) return "dvg".includes(verb) && !String(number).includes("e") ? String(number) : void 0;
	return one.kind === "scalar" && typeof one.value === "boolean" && "tv".includes(verb) ? String(one.value) : void 0;
}
function sprintf([format, ...values], node, interpreter) {
	let [isKnown, next, isIndexed] = [
		true,
		0,
		false
	];
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(format)?.replace(/%(?:\.(\d+))?(?:\[(\d+)\])?([^]?)/g, (_, precision, position, verb = "") => {
		if (verb === "%") return verb;
		if (position) [next, isIndexed] = [Number(position) - 1, true];
		const value = values[next++];
		const part = value && verb ? formatted(value, verb, precision, interpreter) : void 0;
		isKnown &&= part !== void 0;
		return part ?? "";
	});
	if (text === void 0 || !isKnown || next < values.length && !isIndexed) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, format, ...values);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.j)(node, [text], interpreter);
}
function write(builder, text, { node }, interpreter) {
	const whole = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.w)(node, [fieldOf(builder, "text", node, interpreter), text ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node)], interpreter);
	fieldPlace(builder, "text", node, interpreter).write(whole);
}
function writeCharacter(self, args, interpreter) {
	const code = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(args.values[0]);
	return write(self, code === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(args.node, String.fromCodePoint(code)), args, interpreter);
}
const BUILDER = {
	kind: "struct",
	name: "Builder",
	package: "strings",
	fields: [{
		name: "text",
		tag: "",
		type: () => STRING$1
	}],
	behaviour: { methods: {
		WriteString: (self, args, interpreter) => write(self, args.values[0], args, interpreter),
		WriteByte: writeCharacter,
		WriteRune: writeCharacter,
		Write: (self, args, interpreter) => write(self, args.values[0], args, interpreter),
		Reset: (self, { node }, interpreter) => void fieldPlace(self, "text", node, interpreter).write((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "")),
		Grow: () => void 0,
		Len: () => void 0,
		String: (self, { node }, interpreter) => fieldOf(self, "text", node, interpreter)
	} }
};
const newError = ({ node }) => ({
	kind: "native",
	node,
	name: "an error"
});
const FMT = {
	Sprintf: ({ values, node, rest }, interpreter) => rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, rest) : sprintf(values, node, interpreter),
	Sprint: ({ values, node }, interpreter) => values.length === 1 ? sprintf([(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "%v"), ...values], node, interpreter) : void 0,
	Fprintf: (args, interpreter) => args.values[0] && mapThroughPointer(args.values[0], interpreter, (target) => {
		if (target.kind === "object" && typeOf(target) === BUILDER) write(target, sprintf(args.values.slice(1), args.node, interpreter), args, interpreter);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(args.node);
	}),
	Errorf: newError
};
const ONCE = {
	kind: "struct",
	name: "Once",
	package: "sync",
	fields: [{
		name: "done",
		tag: "",
		type: () => BOOL
	}],
	behaviour: { methods: { Do(self, { values: [run], node }, interpreter) {
		const done = fieldOf(self, "done", node, interpreter);
		if (!run || done.kind !== "scalar" || done.value === true) return void 0;
		return interpreter.conditions.under(self.born, [], () => {
			fieldPlace(self, "done", node, interpreter).write((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, true));
			return interpreter.call(run, {
				node,
				values: []
			});
		});
	} } }
};
const onceValue = ({ values: [run], node }, interpreter) => {
	const { conditions } = interpreter;
	const born = conditions.current;
	return run && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, "once", once(() => conditions.under(born, [], () => interpreter.call(run, {
		node,
		values: []
	}))));
};
const splitSequence = (args, interpreter) => {
	const parts = STRINGS.Split?.(args, interpreter);
	return parts?.kind === "array" ? sequence(parts) : void 0;
};
const PACKAGES = {
	"encoding/json": {
		...JSON_FUNCTIONS,
		RawMessage: RAW_MESSAGE,
		Number: JSON_NUMBER
	},
	errors: { New: newError },
	fmt: FMT,
	maps: MAPS,
	math: {
		MaxInt8: 127,
		MaxUint8: 255,
		MaxInt16: 32767,
		MaxUint16: 65535,
		MaxInt32: 2 ** 31 - 1,
		MinInt32: -(2 ** 31),
		MaxUint32: 2 ** 32 - 1
	},
	slices: SLICES,
	sort: SORT,
	strconv: STRCONV,
	strings: {
		...STRINGS,
		SplitSeq: splitSequence,
		Builder: BUILDER
	},
	sync: {
		Once: ONCE,
		OnceFunc: onceValue,
		OnceValue: onceValue,
		OnceValues: onceValue
	},
	time: {
		Time: {
			kind: "struct",
			name: "Time",
			package: "time"
		},
		Duration: {
			...INT,
			kind: "int64",
			name: "Duration",
			package: "time"
		}
	}
};
function standardExport(module, name, node, interpreter) {
	if (module === "reflect") return reflectExport(name, node, interpreter);
	const exported = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)((0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(PACKAGES, module) ?? {}, name);
	if (typeof exported === "function") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, name, (args) => exported(args, interpreter));
	return typeof exported === "number" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, exported) : exported && typeValue(exported, node, interpreter);
}
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|\x60[^\x60]*\x60|'(?:[^'\\\n]|\\.)*'`;
const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`;
const tokens = (others) => new RegExp(`${STRING}|${COMMENT}|${others}`, "g");
const BRACES = tokens("[{}]");
const FUNCTIONS = tokens(String.raw`(?<![\w\]])func\b|\bnew\((?!\[|(?:map|struct|chan|func|interface)\b)`);
const SIGNATURE = tokens(String.raw`(?:struct|interface)\s*\{|[()[\]{}\n,;:=]`);
function commentsIn(text) {
	return [...text.matchAll(tokens("$^"))].filter(([token]) => token.startsWith("/")).map(({ 0: token, index }) => ({
		start: index,
		end: index + token.length
	}));
}
function parseRange(parser, text, range) {
	const { source, offsetOf } = shorten(text, range);
	const tree = parser.parse(`${source}\n`);
	if (!tree) throw new Error("The Go grammar is not loaded.");
	const cursor = tree.walk();
	try {
		if (!tree.rootNode.hasError) return copy(cursor, offsetOf);
		let node = tree.rootNode;
		for (let inner; inner = node.children.find(({ hasError }) => hasError);) node = inner;
		const at = node.isMissing ? node.startIndex : (node.lastChild ?? node).startIndex;
		const cause = node.isMissing ? `Expected ${node.isNamed ? node.type : `"${node.type}"`}` : "Unexpected token";
		throw (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_12__.i)("Go", void 0, cause, Math.max(Math.min(offsetOf(at), text.trimEnd().length - 1), 0));
	} finally {
		cursor.delete();
		tree.delete();
	}
}
function copy(cursor, offsetOf) {
	const syntax = {
		type: cursor.nodeType,
		field: cursor.currentFieldName,
		start: offsetOf(cursor.startIndex),
		end: offsetOf(cursor.endIndex - 1) + 1,
		children: []
	};
	if (syntax.type.endsWith("string_literal") || !cursor.gotoFirstChild()) return syntax;
	do
		if (cursor.nodeIsNamed ? cursor.nodeType !== "comment" : cursor.currentFieldName === "operator") syntax.children.push(copy(cursor, offsetOf));
	while (cursor.gotoNextSibling());
	cursor.gotoParent();
	return syntax;
}
function shorten(text, { start, end }) {
	let source = "";
	const [starts, origins] = [[0], [start]];
	const cut = (from, to, replacement = "") => {
		source += text.slice(origins.at(-1), from) + replacement;
		starts.push(source.length);
		origins.push(to);
	};
	let body;
	for (let position = start;;) {
		const match = next(FUNCTIONS, text, position);
		if (body && (!match || match.index > body.start)) {
			cut(body.start + 1, body.end - 1);
			[position, body] = [body.end, void 0];
			continue;
		}
		if (!match || match.index >= end) break;
		const { 0: token, index } = match;
		position = index + token.length;
		if (token === "func") body ??= bodyAfter(text, position);
		else if (token === "new(") cut(index, position, "New(");
		else if (token.startsWith("//")) cut(index, position);
		else if (/^["`]/.test(token)) cut(index + 1, position - 1);
	}
	source += text.slice(origins.at(-1), end);
	const offsetOf = (index) => {
		let [low, high] = [0, starts.length - 1];
		while (low < high) {
			const middle = low + high + 1 >> 1;
			if (starts[middle] <= index) low = middle;
			else high = middle - 1;
		}
		return origins[low] + index - starts[low];
	};
	return {
		source,
		offsetOf
	};
}
function next(pattern, text, position) {
	pattern.lastIndex = position;
	return pattern.exec(text);
}
function bodyAfter(text, position) {
	let depth = 0;
	for (let match; match = next(SIGNATURE, text, position);) {
		const { 0: token, index } = match;
		position = index + token.length;
		if (token === "{" && depth === 0) return blockAt(text, index);
		if (/^[([{si]/.test(token)) depth++;
		else if (")]}".includes(token) ? --depth < 0 : depth === 0 && token.length === 1) break;
	}
}
function blockAt(text, start) {
	let depth = 0;
	for (let match, position = start; match = next(BRACES, text, position);) {
		position = BRACES.lastIndex;
		if (match[0] === "{") depth++;
		else if (match[0] === "}" && --depth === 0) return {
			start,
			end: position
		};
	}
}
function childIn({ children }, field) {
	return children.find((child) => child.field === field);
}
function childrenIn({ children }, field) {
	return children.filter((child) => child.field === field);
}
var ExpressionTranslator = class {
	text;
	iota = 0;
	constructor(text) {
		this.text = text;
	}
	textOf({ start, end }) {
		return this.text.slice(start, end);
	}
	word(syntax) {
		return literal(syntax, this.textOf(syntax));
	}
	part(syntax, field) {
		return this.expression(childIn(syntax, field));
	}
	optional(syntax, field) {
		const child = childIn(syntax, field);
		return child && this.expression(child);
	}
	all(nodes = []) {
		return nodes.map((node) => this.expression(node));
	}
	expression(syntax) {
		const { start, end, children } = syntax;
		const part = (field) => this.part(syntax, field);
		const key = (field) => this.word(childIn(syntax, field));
		switch (syntax.type) {
			case "identifier":
			case "type_identifier":
			case "package_identifier": return nameAt(syntax, this.textOf(syntax));
			case "interpreted_string_literal":
			case "raw_string_literal": return literal(syntax, unquote(this.textOf(syntax)));
			case "rune_literal": return literal(syntax, unquote(this.textOf(syntax)).codePointAt(0));
			case "int_literal":
			case "float_literal": return this.number(syntax);
			case "true":
			case "false": return literal(syntax, syntax.type === "true");
			case "nil": return literal(syntax, null);
			case "iota": return literal(syntax, this.iota);
			case "parenthesized_expression":
			case "parenthesized_type":
			case "literal_element":
			case "type_elem": return this.expression(children[0]);
			case "selector_expression": return {
				kind: "member",
				start,
				end,
				object: part("operand"),
				key: key("field")
			};
			case "qualified_type": return {
				kind: "member",
				start,
				end,
				object: part("package"),
				key: key("name")
			};
			case "index_expression": return {
				kind: "member",
				start,
				end,
				object: part("operand"),
				key: part("index"),
				isIndex: true
			};
			case "generic_type": return this.instantiation(syntax, part("type"), childIn(syntax, "type_arguments")?.children ?? []);
			case "type_instantiation_expression": return this.instantiation(syntax, part("type"), children.slice(1));
			case "slice_expression": {
				const [from, to] = ["start", "end"].map((field) => this.optional(syntax, field));
				return form(syntax, "slice", part("operand"), from ?? literal(syntax, 0), to);
			}
			case "call_expression": {
				const types = childIn(syntax, "type_arguments")?.children;
				const callee = types ? this.instantiation(syntax, part("function"), types) : part("function");
				return this.call(syntax, callee, childIn(syntax, "arguments")?.children ?? []);
			}
			case "type_conversion_expression": return this.call(syntax, part("type"), childrenIn(syntax, "operand"));
			case "variadic_argument": return {
				kind: "spread",
				start,
				end,
				value: this.expression(children[0])
			};
			case "type_assertion_expression": return form(syntax, "assert", part("operand"), part("type"));
			case "unary_expression": return this.unary(syntax, part("operand"));
			case "binary_expression": return binary$1(syntax, childIn(syntax, "operator")?.type ?? "", part("left"), part("right"));
			case "composite_literal": return form(syntax, "composite", part("type"), ...this.all(childIn(syntax, "body")?.children));
			case "literal_value": return form(syntax, "elided", ...this.all(children));
			case "keyed_element": return {
				kind: "property",
				start,
				end,
				key: part("key"),
				value: part("value")
			};
			case "func_literal": return this.functionOf(syntax);
			default: return this.typeLiteral(syntax);
		}
	}
	declaredIn(syntax) {
		if (!syntax) return [];
		if (!syntax.type.endsWith("parameter_list")) return [{
			name: void 0,
			type: syntax,
			isVariadic: false
		}];
		return syntax.children.flatMap((group) => {
			const names = childrenIn(group, "name");
			const [type, isVariadic] = [childIn(group, "type"), group.type.startsWith("variadic")];
			return (names.length > 0 ? names : [void 0]).map((name) => ({
				name,
				type,
				isVariadic
			}));
		});
	}
	declaredType({ type, isVariadic }) {
		return isVariadic ? form(type, "slice-type", this.expression(type)) : this.expression(type);
	}
	declaredTypes(owner, field) {
		const types = this.declaredIn(childIn(owner, field)).map((one) => this.declaredType(one));
		return list(childIn(owner, field) ?? owner, types);
	}
	typeLiteral(syntax) {
		const { children } = syntax;
		switch (syntax.type) {
			case "pointer_type": return form(syntax, "pointer-type", ...this.all(children));
			case "slice_type":
			case "implicit_length_array_type": return form(syntax, "slice-type", ...this.all(children));
			case "array_type": return form(syntax, "array-type", this.part(syntax, "element"), this.part(syntax, "length"));
			case "map_type": return form(syntax, "map-type", ...this.all(children));
			case "channel_type": return form(syntax, "channel-type");
			case "function_type": return form(syntax, "function-type", this.declaredTypes(syntax, "parameters"), this.declaredTypes(syntax, "result"));
			case "interface_type": return form(syntax, "interface-type", ...children.map((one) => one.type === "method_elem" ? this.word(childIn(one, "name")) : unsupported(one)));
			case "struct_type": return form(syntax, "struct-type", ...(children[0]?.children ?? []).flatMap((one) => this.fields(one)));
			default: return unsupported(syntax);
		}
	}
	fields(syntax) {
		const rest = () => [this.part(syntax, "type"), this.optional(syntax, "tag")];
		const names = childrenIn(syntax, "name");
		if (names.length > 0) return names.map((name) => form(syntax, "field", this.word(name), ...rest()));
		const [type, tag] = rest();
		return [form(syntax, "embedded-field", literal(type, this.textOf(type).replace(/\[[^]*/, "").replace(/.*\./, "")), this.text[syntax.start] === "*" ? form(type, "pointer-type", type) : type, tag)];
	}
	instantiation({ start, end }, object, types) {
		const [key, ...others] = this.all(types);
		if (others.length > 0) return form({
			start,
			end
		}, "instantiate", object, key, ...others);
		return {
			kind: "member",
			start,
			end,
			object,
			key,
			isIndex: true
		};
	}
	call({ start, end }, callee, given) {
		const args = this.all(given);
		const [only, more] = args;
		if (only?.kind === "call" && more?.kind === "spread" && /^append\((?:json\.RawMessage|\[\]byte)\(nil\)/.test(this.textOf({
			start,
			end
		}))) return {
			...only,
			args: [more.value]
		};
		if (args.length === 1 && only?.kind === "call") args[0] = {
			kind: "spread",
			start: only.start,
			end: only.end,
			value: form(only, "results", only)
		};
		return {
			kind: "call",
			start,
			end,
			callee,
			args,
			keywords: []
		};
	}
	unary(syntax, operand) {
		const { start, end } = syntax;
		const operator = childIn(syntax, "operator")?.type ?? "";
		if (operator === "&") return form(syntax, "address", operand);
		if (operator === "*") return form(syntax, "dereference", operand);
		return operator === "-" ? (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_12__.t)({
			start,
			end
		}, operand) : {
			kind: "unary",
			start,
			end,
			operator,
			operand
		};
	}
	number(syntax) {
		const digits = this.textOf(syntax).replaceAll("_", "");
		if (syntax.type === "int_literal") return literal(syntax, (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.o)(String(BigInt(digits.replace(/^0(?=\d)/, "0o")))));
		return Number.isFinite(Number(digits)) ? literal(syntax, Number(digits)) : unsupported(syntax);
	}
};
const ENDS_PROGRAM = /^(?:panic|os\.Exit|[\w.]+\.(?:Fatal|Panic)(?:f|ln|w)?)\(/;
const WAITS = /\btime\.Sleep\(|<-|\.(?:Read|Recv|Accept|Next)\w*\(/;
const NEW_ERROR = /^(?:fmt\.Errorf|errors\.(?:New|Errorf|Wrapf?))\(/;
var StatementTranslator = class extends ExpressionTranslator {
	results = [];
	breakables = [];
	notNil = [];
	statementsIn({ children }) {
		return (children.find(({ type }) => type === "statement_list")?.children ?? []).flatMap((one) => this.statement(one));
	}
	values(given, targets) {
		const [first, ...others] = this.all(given);
		if (others.length > 0) return list({
			start: first.start,
			end: others.at(-1)?.end ?? 0
		}, [first, ...others], "tuple");
		if (targets < 2) return first;
		if (first.kind === "member") return form(first, "index-ok", first.object, first.key);
		return first.kind === "other" && first.form === "assert" ? form(first, "assert-ok", ...first.children) : first;
	}
	statement(syntax, label) {
		const { start, end, children } = syntax;
		const [first, second] = children;
		switch (syntax.type) {
			case "expression_statement": return [ENDS_PROGRAM.test(this.textOf(first)) ? jump(syntax, "throw") : this.expression(first)];
			case "go_statement": return first.type === "call_expression" ? [this.part(first, "function")] : [];
			case "short_var_declaration": {
				const names = (childIn(syntax, "left")?.children ?? []).map((one) => nameAt(one, this.textOf(one), end));
				const value = this.values(childIn(syntax, "right")?.children ?? [], names.length);
				return [declaration(syntax, oneOrList(syntax, names), form(value, "store", value))];
			}
			case "assignment_statement": return [this.assignment(syntax)];
			case "inc_statement":
			case "dec_statement": {
				const value = binary$1(syntax, syntax.type === "inc_statement" ? "+" : "-", this.expression(first), literal(syntax, 1));
				return [form(syntax, "assign", this.expression(first), value)];
			}
			case "const_declaration":
			case "var_declaration":
			case "type_declaration": return this.localDeclarations(syntax);
			case "return_statement": return this.return(syntax);
			case "block": return [block(syntax, this.statementsIn(syntax))];
			case "if_statement": return this.withInitialiser(syntax, this.if(syntax));
			case "for_statement": return this.breakable(syntax, label, () => this.for(syntax));
			case "expression_switch_statement":
			case "type_switch_statement":
			case "select_statement": return this.breakable(syntax, label, () => this.withInitialiser(syntax, this.switch(syntax)));
			case "labeled_statement": return second ? this.statement(second, this.textOf(first)) : [];
			case "break_statement":
			case "continue_statement": return this.leave(syntax);
			case "goto_statement": return [{
				kind: "jump",
				start,
				end,
				to: "return",
				value: unsupported(syntax)
			}];
			default: return [];
		}
	}
	assignment(syntax) {
		const [left, right] = ["left", "right"].map((field) => childIn(syntax, field)?.children ?? []);
		const target = oneOrList(syntax, this.all(left));
		const value = this.values(right, left.length);
		const operator = childIn(syntax, "operator")?.type.slice(0, -1);
		if (operator) return form(syntax, "assign", target, binary$1(syntax, operator, this.expression(left[0]), value));
		const [base, ...items] = value.kind === "call" && this.textOf(value.callee) === "append" ? value.args : [];
		if (base && this.textOf(base) === this.textOf(target)) return form(syntax, "append", target, list(value, items));
		return form(syntax, "assign", target, value);
	}
	return(syntax) {
		const given = syntax.children[0]?.children ?? [];
		const named = this.results.map((name) => nameAt(syntax, name));
		const value = given.length > 0 ? this.values(given, 1) : named.length > 0 ? oneOrList(syntax, named) : void 0;
		const leave = {
			...jump(syntax, "return"),
			value
		};
		const last = given.length > 0 ? this.textOf(given.at(-1)) : this.results.at(-1) ?? "";
		if (!NEW_ERROR.test(last) && !(/err/i.test(last) && this.notNil.includes(last))) return [leave];
		return [when(syntax, form(syntax, "is-conditional"), [jump(syntax, "throw")]), leave];
	}
	if(syntax) {
		const test = this.part(syntax, "condition");
		this.notNil.push(/^(\w+) != nil$/.exec(this.textOf(test))?.[1]);
		const then = this.statement(childIn(syntax, "consequence"));
		this.notNil.pop();
		return [when(syntax, test, then, childrenIn(syntax, "alternative").flatMap((one) => this.statement(one)))];
	}
	withInitialiser(syntax, body, holder = syntax) {
		const first = childrenIn(holder, "initializer").flatMap((one) => this.statement(one));
		return first.length > 0 ? [block(syntax, [...first, ...body])] : body;
	}
	for(syntax) {
		const { start, end } = syntax;
		const clause = syntax.children.find(({ field }) => field !== "body");
		const body = this.statement(childIn(syntax, "body"));
		if (clause?.type !== "range_clause") {
			const hasParts = clause?.type === "for_clause";
			const test = hasParts ? this.optional(clause, "condition") : clause && this.expression(clause);
			const update = hasParts ? childrenIn(clause, "update").flatMap((one) => this.statement(one)) : [];
			const loop = {
				kind: "while",
				start,
				end,
				test: test ?? (WAITS.test(this.textOf(syntax)) ? unsupported(syntax) : literal({
					start,
					end: start
				}, true)),
				body,
				update
			};
			return hasParts ? this.withInitialiser(syntax, [loop], clause) : [loop];
		}
		const left = childIn(clause, "left")?.children ?? [];
		const source = this.part(clause, "right");
		const isDeclared = this.text.slice(left.at(-1)?.end ?? source.start, source.start).includes(":=");
		const names = () => left.map((one, i) => nameAt(one, isDeclared ? this.textOf(one) : `range ${i}`));
		const given = isDeclared ? names().slice(1).map((name) => form(name, "receive", list(name, [name]))) : [form(clause, "assign", list(clause, this.all(left)), list(clause, names()))];
		return [{
			kind: "each",
			start,
			end,
			variable: declaration(clause, list(clause, names())),
			collection: form(source, "range", source),
			body: [...given, ...body]
		}];
	}
	switch(syntax) {
		const { start, end } = syntax;
		const given = this.optional(syntax, "value");
		const subject = (at) => nameAt(at, `switch ${start}`);
		const alias = childIn(syntax, "alias");
		const testOf = (one) => {
			const node = this.expression(one);
			if (syntax.type === "type_switch_statement") return form(one, "is-type", subject(one), node);
			return given ? binary$1(one, "==", subject(one), node) : node;
		};
		const cases = syntax.children.filter(({ type }) => type.endsWith("_case")).map((one) => {
			const tests = (childIn(one, "value")?.children ?? childrenIn(one, "type")).map(testOf);
			if (one.type === "communication_case") tests.push(unsupported(one));
			const body = block(one, [...alias ? [declaration(one, nameAt(alias, this.textOf(alias)), subject(one))] : [], ...this.statementsIn(one)]);
			const goesOn = one.children.at(-1)?.children.at(-1)?.type === "fallthrough_statement";
			return {
				test: tests.length > 0 ? tests.reduce((a, b) => binary$1(one, "||", a, b)) : void 0,
				body: goesOn ? [body] : [body, jump(one, "break")]
			};
		});
		const node = {
			kind: "switch",
			start,
			end,
			subject: literal(syntax, true),
			cases
		};
		return given ? [declaration(given, subject(given), given), node] : [node];
	}
	breakable(syntax, label, translate) {
		const exits = new Map();
		this.breakables.push({
			label,
			exits
		});
		const nodes = translate();
		this.breakables.pop();
		if (exits.size === 0) return nodes;
		const flags = [...exits].map(([flag, at]) => declaration(at, nameAt(at, flag), literal(at, false)));
		const jumps = [...exits].map(([flag, at]) => when(at, nameAt(at, flag), this.leave(at)));
		return [block(syntax, [
			...flags,
			...nodes,
			...jumps
		])];
	}
	leave(syntax) {
		const [label] = syntax.children;
		const inner = this.breakables.at(-1);
		if (!label || !inner || inner.label === this.textOf(label)) return [jump(syntax, syntax.type === "break_statement" ? "break" : "continue")];
		const flag = `${this.textOf(syntax)} ${this.breakables.length}`;
		inner.exits.set(flag, syntax);
		return [form(syntax, "assign", nameAt(syntax, flag), literal(syntax, true)), jump(syntax, "break")];
	}
};
function oneOrList(span, nodes) {
	return nodes.length === 1 ? nodes[0] : list(span, nodes, "tuple");
}
function jump({ start, end }, to) {
	return {
		kind: "jump",
		start,
		end,
		to
	};
}
function when({ start, end }, test, then, otherwise = []) {
	return {
		kind: "if",
		start,
		end,
		test,
		then,
		otherwise
	};
}
const SET_VARIABLE = /(?<![.\w])[A-Za-z]\w*(?=(?:, *\w+)* *(?:[-+|]?=(?!=)|\+\+))/g;
function parseGo(parser, text) {
	const root = parseRange(parser, text, {
		start: 0,
		end: text.length
	});
	return {
		body: new Translator(text, parser).file(root),
		comments: () => commentsIn(text)
	};
}
var Translator = class Translator extends StatementTranslator {
	parser;
	constructor(text, parser) {
		super(text);
		this.parser = parser;
	}
	file(root) {
		const [body, variables, inits] = [
			[],
			[],
			[]
		];
		for (const syntax of root.children) {
			const { type, start, end } = syntax;
			if (type === "import_declaration") body.push(...specsOf(syntax).map((spec) => this.import(spec)));
			else if (type === "method_declaration") body.push(this.method(syntax));
			else if (type === "function_declaration") {
				const [callee, name] = [this.functionOf(syntax), this.part(syntax, "name")];
				if (name.name === "init") inits.push({
					kind: "call",
					start,
					end,
					callee,
					args: [],
					keywords: []
				});
				else body.push({
					...callee,
					name,
					isHoisted: true
				});
			} else if (type.endsWith("_declaration")) for (const { name, value } of this.definitions(syntax)) {
				const isVariable = type === "var_declaration";
				const key = this.textOf(name) === "_" ? `_ ${name.start}` : this.textOf(name);
				body.push(form(syntax, isVariable ? "variable" : "constant", nameAt(name, key), value));
				if (isVariable && /tool|function|regist/i.test(this.textOf(value))) variables.push(nameAt(name, key));
			}
		}
		return [...body, form(root, "initialise", ...variables, ...inits)];
	}
	localDeclarations(syntax) {
		return this.definitions(syntax).map(({ name, value, visibleFrom }) => declaration(syntax, nameAt(name, this.textOf(name), visibleFrom), value));
	}
	functionOf(syntax) {
		const { start, end } = syntax;
		const body = childIn(syntax, "body");
		const variable = (name) => nameAt(name, this.textOf(name), body?.start);
		const inBody = (name) => nameAt({
			start: end,
			end
		}, this.textOf(name));
		const declared = this.declaredIn(childIn(syntax, "parameters"));
		const parameters = declared.map((one) => {
			const { start, end } = one.name ?? one.type;
			const target = one.name ? variable(one.name) : nameAt(one.type, "_", body?.start);
			const takes = one.isVariadic ? "arguments" : void 0;
			return {
				kind: "parameter",
				start,
				end,
				target,
				annotation: this.declaredType(one),
				takes
			};
		});
		const prelude = this.declaredIn(childIn(syntax, "type_parameters")).map(({ name, type }, i) => declaration(type, this.expression(name), form(type, "type-argument", literal(type, i))));
		const [receiver] = this.declaredIn(childIn(syntax, "receiver"));
		if (receiver) {
			const { name, type } = receiver;
			const base = type.type === "pointer_type" ? type.children[0] : type;
			for (const [i, one] of (childIn(base, "type_arguments")?.children ?? []).entries()) prelude.push(declaration(one, this.expression(one), form(one, "receiver-type-argument", literal(one, i))));
			if (name) prelude.push(declaration(name, variable(name), form(name, "receiver", this.expression(type))));
		}
		if (syntax.type === "func_literal") for (const name of new Set((0,_sniff_js__WEBPACK_IMPORTED_MODULE_13__.i)(this.textOf(syntax)).match(SET_VARIABLE))) prelude.push({
			kind: "assignment",
			start,
			end,
			target: nameAt({
				start: end,
				end
			}, name)
		});
		const results = this.declaredIn(childIn(syntax, "result")).flatMap(({ name, type }) => name ? {
			name,
			type
		} : []);
		const parseBody = (block) => {
			if ((0,_sniff_js__WEBPACK_IMPORTED_MODULE_13__.t)(this.textOf(childIn(syntax, "parameters")), this.textOf(syntax))) return [{
				kind: "jump",
				start: block.start,
				end,
				to: "return",
				value: form(syntax, "not-run", this.declaredTypes(syntax, "result"))
			}];
			const inner = new Translator(this.text, this.parser);
			inner.results = results.map(({ name }) => this.textOf(name));
			return [
				form(block, "receive", ...declared.flatMap((one) => one.name ? list(one.name, [inBody(one.name), this.declaredType(one)]) : [])),
				...results.map(({ name, type }) => declaration(name, variable(name), form(name, "zero", this.expression(type)))),
				...inner.statementsIn(parseRange(this.parser, this.text, block).children[0])
			];
		};
		const statements = body ? [{
			kind: "block",
			start: body.start,
			end,
			body: [],
			parseBody: () => parseBody(body)
		}] : [{
			kind: "jump",
			start,
			end,
			to: "return",
			value: {
				kind: "other",
				start,
				end,
				children: []
			}
		}];
		return {
			kind: "function",
			start,
			end,
			decorators: [],
			parameters,
			returns: this.declaredTypes(syntax, "result"),
			body: [...prelude, ...statements]
		};
	}
	import(spec) {
		const { start, end } = spec;
		const module = unquote(this.textOf(childIn(spec, "path")));
		const alias = childIn(spec, "name");
		const local = nameAt(spec, alias ? this.textOf(alias) : (0,_go_modules_js__WEBPACK_IMPORTED_MODULE_14__.n)(module));
		if (local.name === ".") local.name = `. ${module}`;
		return {
			kind: "import",
			start,
			end,
			module,
			imported: "*",
			local
		};
	}
	method(syntax) {
		const { start, end } = syntax;
		const type = this.declaredIn(childIn(syntax, "receiver"))[0]?.type ?? syntax;
		return form(syntax, "method", literal(type, /[\p{L}\p{N}_]+/u.exec(this.textOf(type))?.[0]), {
			kind: "property",
			start,
			end,
			key: this.word(childIn(syntax, "name")),
			value: this.functionOf(syntax)
		});
	}
	definitions(syntax) {
		let valued;
		return specsOf(syntax).flatMap((spec, position) => {
			const names = childrenIn(spec, "name");
			if (syntax.type === "type_declaration") return names.map((name) => ({
				name,
				value: this.typeDefinition(spec, name),
				visibleFrom: name.start
			}));
			if (spec.type === "var_spec" || childIn(spec, "value")) valued = spec;
			this.iota = position;
			return names.map((name, i) => ({
				name,
				value: this.initialValue(valued ?? spec, name, i),
				visibleFrom: spec.end
			}));
		});
	}
	initialValue(spec, name, position) {
		const type = this.optional(spec, "type");
		const given = childIn(spec, "value")?.children ?? [];
		if (given.length === 0) {
			const before = this.text.slice(Math.max(spec.start - 300, 0), spec.start);
			const file = /\/\/go:embed +"?([^\s"]+)"?\s+(?:var +)?$/.exec(before)?.[1];
			return file ? form(name, "embed", type, literal(name, file)) : form(name, "zero", type);
		}
		const count = childrenIn(spec, "name").length;
		if (given.length >= count) return form(given[position], "store", this.expression(given[position]), type);
		const object = this.values(given, count);
		return {
			kind: "member",
			start: object.start,
			end: object.end,
			object,
			key: literal(name, position),
			isIndex: true
		};
	}
	typeDefinition(spec, name) {
		const { start, end } = spec;
		const written = this.part(spec, "type");
		const type = spec.type === "type_alias" ? written : form(spec, "named-type", this.word(name), written);
		const parameters = this.declaredIn(childIn(spec, "type_parameters")).map((one) => ({
			kind: "parameter",
			start,
			end,
			target: this.expression(one.name)
		}));
		if (parameters.length === 0) return type;
		return form(spec, "generic-type", {
			kind: "function",
			start,
			end,
			decorators: [],
			parameters,
			body: [type]
		});
	}
};
function specsOf({ children }) {
	return children.flatMap((child) => child.type.endsWith("_spec_list") ? child.children : child);
}
function createGoLanguage(parser) {
	return {
		id: "go",
		parse: (text) => parseGo(parser, text),
		hasClassScope: false,
		hasExplicitSelf: false,
		exportsAllNames: true,
		constructorName: "",
		evaluate: evaluateForm,
		global,
		otherExport: ({ program }, name, node, interpreter) => name === "*" ? packagesOf(interpreter).importedAt(program.path).asValue(node) : void 0,
		attribute(owner, key, node, interpreter) {
			const origin = owner.kind === "unknown" ? owner.origin : void 0;
			return origin?.names.length === 0 ? standardExport(origin.module, key, node, interpreter) : select(owner, key, node, interpreter);
		},
		member: () => void 0,
		index,
		missing: (node) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node),
		iterate: () => void 0,
		isTruthy: (value) => value.kind === "scalar" ? value.value === true : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(value.node),
		toText: (value) => value.kind === "scalar" && value.value != null ? String((0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(value) ?? value.value) : void 0,
		unary: (operator, operand, node) => {
			const number = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(operand);
			return number === void 0 || !["-", "+"].includes(operator) ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, operator === "-" ? -number : number);
		},
		binary,
		isStandardModule,
		calledUnknown
	};
}
function isStandardModule(module) {
	return !/^[^/]*\./.test(module);
}
function global(node, { program, scope }, interpreter) {
	const { name } = node;
	const home = packagesOf(interpreter).of(program.path);
	const known = home.valueOf(name, node) ?? builtIn(name, node, interpreter);
	if (known) return known;
	const imports = program.root.body.flatMap((one) => one.kind === "import" && one.local ? {
		...one,
		local: one.local
	} : []);
	for (const { module, local } of imports) {
		const path = interpreter.project.resolve(module, program.path);
		if (path && packagesOf(interpreter).importedAt(path).name === name) return interpreter.evaluate(local, scope);
	}
	const found = imports.filter(({ local }) => local.name.startsWith(". ")).map(({ local }) => interpreter.get(interpreter.evaluate(local, scope), name, node));
	return found.find(({ kind }) => kind !== "unknown") ?? home.search(name, node) ?? found[0];
}
const FILLS_IN = /unmarshal|decode|parse|bind|scan|load|process|read|merge|copy|var|fill|apply|default|set/i;
function calledUnknown(callee, { values, node }, interpreter) {
	const origin = callee.kind === "unknown" ? callee.origin : void 0;
	for (const pointer of values.flatMap(_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)) {
		const place = targetOf(pointer);
		if (!place) continue;
		const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.a)(node) ?? "this call";
		const by = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, `${name}() may change it`);
		const target = place.read();
		const onlyChanges = origin !== void 0 && !isStandardModule(origin.module) && (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.r)(node);
		if (target.kind !== "object") place.write(by);
		else if (FILLS_IN.test(name) || onlyChanges) (0,_escape_js__WEBPACK_IMPORTED_MODULE_11__.n)(target, by, interpreter);
	}
}
const ARITHMETIC = {
	"+": (a, b) => a + b,
	"-": (a, b) => a - b,
	"*": (a, b) => a * b,
	"/": (a, b) => Number.isInteger(a) && Number.isInteger(b) && a % b !== 0 ? NaN : a / b,
	"%": (a, b) => a % b,
	"<<": (a, b) => a * 2 ** b,
	">>": (a, b) => Math.floor(a / 2 ** b),
	"|": (a, b) => Math.max(a, b) < 2 ** 31 ? a | b : NaN,
	"&": (a, b) => Math.max(a, b) < 2 ** 31 ? a & b : NaN,
	"<": (a, b) => a < b,
	"<=": (a, b) => a <= b,
	">": (a, b) => a > b,
	">=": (a, b) => a >= b
};
function binary(operator, left, right, node, interpreter) {
	if (operator === "==" || operator === "!=") {
		const truth = equality(left, right, node);
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, operator === "==" ? truth : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.it)(truth));
	}
	const [first, second] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(left), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(right)];
	const areTexts = first !== void 0 && second !== void 0;
	if (areTexts && operator === "+") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.w)(node, [left, right], interpreter);
	const [a, b] = areTexts ? [Number(first > second), Number(first < second)] : [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(left), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__._t)(right)];
	const result = a === void 0 || b === void 0 ? void 0 : (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(ARITHMETIC, operator)?.(a, b);
	return result === void 0 || typeof result === "number" && !(Math.abs(result) <= Number.MAX_SAFE_INTEGER) ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, result);
}
function equality(left, right, node) {
	const [a, b] = [reflectedType(left), reflectedType(right)];
	if (a && b) return isSameType(a, b) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node);
	if (left !== right && isStruct(left) && isStruct(right)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node);
	const mayBeNil = (one) => one.kind === "array" && one.items.length === 0 && !!typeOf(one)?.methodNamed;
	return mayBeNil(left) && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(right) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.at)(node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.W)(left, right, node);
}
function libraryStruct(path, name, fields, behaviour = {}) {
	return {
		kind: "struct",
		name,
		package: path,
		behaviour,
		fields: Object.entries(fields).map(([field, [type, json = "-"]]) => ({
			name: field,
			type: typeof type === "function" ? type : () => type,
			tag: `json:"${json}"`
		}))
	};
}
function optionalFields(names, type, prefix = "") {
	const tagOf = (name) => `${prefix}${name.charAt(0).toLowerCase()}${name.slice(1)},omitempty`;
	return Object.fromEntries(names.split(" ").map((name) => [name, [type, tagOf(name)]]));
}
var Release = class {
	path;
	version;
	answers = new Map();
	constructor(path, version) {
		this.path = path;
		this.version = version;
	}
	isAtLeast(release) {
		if (!this.answers.has(release)) this.answers.set(release, this.version.isAtLeast(release));
		return this.answers.get(release);
	}
	choose(release, newer, older) {
		const isNewer = this.isAtLeast(release);
		return isNewer || newer === older ? newer : isNewer === false ? older : this.unknownAt(newer.node);
	}
	unknownAt(node) {
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, (0,_unknown_part_js__WEBPACK_IMPORTED_MODULE_15__.n)(this.path));
	}
};
function memoiseByRelease(path, make, fallback) {
	const made = new Map();
	return (context) => {
		const range = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.i)(path, context).range ?? fallback?.(context);
		if (!made.has(range)) made.set(range, make(new Release(path, new _version2_js__WEBPACK_IMPORTED_MODULE_16__.t(range))));
		return made.get(range);
	};
}
function exportedType(typeOf) {
	return (context) => typeValue(typeOf(context), context.node, context.interpreter);
}
function goFunction(call) {
	return (context) => {
		const instance = (types) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(context.node, context.origin.names.join("."), (args) => call(args, context, types), true);
		return generic(instance([]), instance);
	};
}
function applyOptions({ values, rest, node }, argument, interpreter, whenUnknown) {
	for (const value of values) interpreter.conditions.forkPresent(value, (one) => {
		if (one.kind !== "unknown") interpreter.call(one, {
			node,
			values: [argument]
		});
		else if (!one.isUnreachable) whenUnknown(one);
		return one;
	});
	if (rest) whenUnknown(rest);
}
var Unconverted = class extends Error {
	result;
	constructor(result) {
		super(result.reason);
		this.result = result;
	}
};
function throwConversionError(node, error) {
	throw new Unconverted({
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "the library cannot convert this type"),
		error
	});
}
function runConversion(run) {
	try {
		return run();
	} catch (error) {
		if (error instanceof Unconverted) return error.result;
		throw error;
	}
}
function unknownType({ cause }, node) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, cause);
}
var SchemaWriter = class {
	type;
	notation;
	interpreter;
	constructor(type, notation, interpreter) {
		this.type = type;
		this.notation = notation;
		this.interpreter = interpreter;
	}
	make(node, fields = {}) {
		const schema = Object.assign(newStruct(this.type, node, this.interpreter), { notation: this.notation });
		for (const [name, value] of Object.entries(fields)) if (value !== void 0) this.set(schema, name, value, node);
		return schema;
	}
	map(node) {
		return Object.assign(newMap(mapType(this.type), node, this.interpreter), { notation: this.notation });
	}
	set(schema, field, value, node) {
		fieldPlace(schema, field, node, this.interpreter).write(valueOf(value, node));
	}
	add(schema, field, items, node, rest) {
		const added = {
			items: items.map((item) => valueOf(item, node)),
			rest
		};
		appendTo(fieldPlace(schema, field, node, this.interpreter), added, node, this.interpreter);
	}
};
function valueOf(given, node) {
	return typeof given === "object" ? given : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.B)(given, node);
}
const JSON_TYPES = {
	bool: "boolean",
	string: "string",
	float32: "number",
	float64: "number"
};
const STRING_TYPES = [
	"time.Time",
	"log/slog.Level",
	"math/big.Rat",
	"math/big.Float"
];
function readTag({ name, tag, tagNode }, outcome = "jsonschema-go cannot convert the struct") {
	const description = tagValue(tag, "jsonschema");
	const option = /^[^ \t\n]*=/.exec(description ?? "")?.[0];
	if (description !== "" && option === void 0) return { description };
	return throwConversionError(tagNode, {
		message: `The jsonschema tag of ${name} ${option ? `starts with ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.s)(option)}` : "is empty"}, so ${outcome}.`,
		help: "Write only the description, as in `jsonschema:\"The text to find\"`. A field without omitempty is required."
	});
}
function inferSchema(root, at, settings) {
	const { release, interpreter, ignoresInvalidTypes, overrides = [], outcome = "jsonschema-go cannot convert the struct" } = settings;
	const writer = new SchemaWriter(settings.schema, "go-struct", interpreter);
	const around = [];
	const pointer = (schema) => schema && pointerTo(schema, interpreter);
	const opaque = (rest, node) => Object.assign(writer.make(node), { rest });
	function convert(given, node) {
		interpreter.step(10);
		const type = withoutPointers(given);
		if (type.name && around.some((outer) => isSameType(outer, type))) return throwConversionError(node, {
			message: `The type ${type.name} contains itself, so ${outcome}.`,
			help: "Write out a fixed number of levels, each with a type of its own."
		});
		const preset = presetFor(type, node);
		around.push(type);
		const schema = preset ?? byKind(type, node);
		around.pop();
		const isNullable = preset && given !== type ? release.isAtLeast("0.4.0") : given !== type;
		if (schema && isNullable !== false) allowNull(schema, isNullable, node);
		return schema;
	}
	function presetFor(type, node) {
		const override = overrides.find((one) => isSameType(one.type, type) !== false);
		if (!override) return STRING_TYPES.includes(fullNameOf(type)) ? writer.make(node, { Type: "string" }) : void 0;
		const schema = mapThroughPointer(override.schema, interpreter, (one) => copyOf(one, interpreter));
		return schema.kind === "object" && isSameType(override.type, type) ? schema : opaque((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, schema), node);
	}
	function allowNull(schema, isSure, node) {
		const type = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(schema, "Type"));
		if (!type) return;
		const types = newSlice(void 0, node, [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "null"), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, type)], interpreter);
		writer.set(schema, "Type", (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node);
		writer.set(schema, "Types", isSure ? types : release.unknownAt(node), node);
	}
	function byKind(type, node) {
		const { kind, element, key, length, fields } = type;
		if ((0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(JSON_TYPES, kind)) return writer.make(node, { Type: JSON_TYPES[kind] });
		if (INTEGERS.includes(kind)) return integer(kind, node);
		if (kind === "interface") return writer.make(node);
		if (fields) return object(type, node);
		if ([
			"unknown",
			"struct",
			"parameter"
		].includes(kind) || key?.().kind === "unknown") return opaque(unknownType(key?.() ?? type, node), node);
		if (key && key().kind !== "string" && key().methodNamed?.("MarshalText")) return opaque((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node), node);
		if (!element || key && key().kind !== "string") {
			if (ignoresInvalidTypes) return void 0;
			return throwConversionError(node, {
				message: `JSON cannot represent ${key ? "a map whose keys are not strings" : `a ${kind}`}, so ${outcome}.`,
				help: key ? "Use a slice of structs with a key and a value." : "Omit the field with `json:\"-\"`."
			});
		}
		const inner = pointer(convert(element(), node));
		if (!inner) return void 0;
		if (key) return writer.make(node, {
			Type: "object",
			AdditionalProperties: inner
		});
		const size = length && pointerTo(length, interpreter);
		const schema = writer.make(node, {
			Type: "array",
			Items: inner,
			MinItems: size,
			MaxItems: size
		});
		const isNullable = kind === "slice" && release.isAtLeast("0.4.0");
		if (isNullable !== false) allowNull(schema, isNullable, node);
		return schema;
	}
	function integer(kind, node) {
		const [bits, isUnsigned] = [Number(/(?:8|16|32)$/.exec(kind)?.[0]), kind.startsWith("u")];
		const bound = (value) => Number.isNaN(value) ? void 0 : release.choose("0.4.0", pointerTo((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, value), interpreter), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node));
		const size = 2 ** (isUnsigned ? bits : bits - 1);
		return writer.make(node, {
			Type: "integer",
			Minimum: bound(isUnsigned ? 0 : -size),
			Maximum: bound(size - 1)
		});
	}
	function object(type, node) {
		const closed = pointer(writer.make(node, { Not: pointer(writer.make(node)) }));
		const schema = writer.make(node, {
			Type: "object",
			AdditionalProperties: closed
		});
		const properties = writer.map(node);
		const required = [];
		const fields = visibleFields(type);
		for (const field of fields) {
			const { name, options } = jsonFieldOf(field);
			const place = field.node ?? node;
			if (field.isEmbedded) {
				const inner = withoutPointers(field.type());
				if (inner.kind === "unknown" || presetFor(inner, place)) properties.rest ??= unknownType(inner, place);
				else if (!release.isAtLeast("0.2.3")) return opaque(release.unknownAt(place), node);
			}
			const property = field.isEmbedded || name === void 0 ? void 0 : convert(field.type(), place);
			if (!property || name === void 0) continue;
			const depth = around.filter(({ kind }) => kind === "struct").length - 1;
			const { description, values } = settings.readTags?.(field, depth) ?? readTag(field, outcome);
			if (description) writer.set(property, "Description", description, field.tagNode ?? place);
			if (values?.length) writer.add(property, "Enum", values, field.tagNode ?? place);
			properties.members.set(name, {
				key: place,
				value: pointerTo(property, interpreter)
			});
			if (!options.includes("omitempty") && !options.includes("omitzero")) required.push((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(place, name));
		}
		if (fields.length > 0) writer.set(schema, "Properties", properties, node);
		writer.add(schema, "Required", required, node, properties.rest);
		return schema;
	}
	return runConversion(() => {
		const schema = convert(root, withoutPointers(root).node ?? at);
		return schema?.rest ?? pointer(schema) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(at);
	});
}
const toPointer = goFunction(({ values: [value] }, { interpreter }) => value && pointerTo(copyOf(value, interpreter), interpreter));
const pointers = {
	id: "pointers",
	modules: [
		"k8s.io/utils/ptr",
		"k8s.io/utils/pointer",
		"github.com/samber/lo",
		"github.com/google/go-github",
		"github.com/aws/aws-sdk-go/aws",
		"github.com/aws/aws-sdk-go-v2/aws",
		"github.com/Azure/azure-sdk-for-go/sdk/azcore/to",
		"google.golang.org/protobuf/proto"
	],
	exports: Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("To ToPtr Ptr Bool String Int Int64 Float64").map((name) => [name, toPointer]))
};
const PATH$2 = "github.com/google/jsonschema-go";
const SDK = "github.com/modelcontextprotocol/go-sdk";
function schemaType(release) {
	const one = () => pointerType(type);
	const [many, named] = [() => sliceType(one()), () => mapType(one())];
	const type = libraryStruct(PATH$2, "Schema", {
		Type: [STRING$1, "type,omitempty"],
		Types: [sliceType(STRING$1), "type,omitempty"],
		Properties: [named, "properties,omitzero"],
		Items: [one, "items,omitempty"],
		ItemsArray: [many, "items,omitempty"],
		ID: [STRING$1, "$id,omitempty"],
		...optionalFields("Schema Ref Comment Anchor DynamicAnchor DynamicRef", STRING$1, "$"),
		...optionalFields("Defs", named, "$"),
		...optionalFields("Title Description Pattern Format ContentEncoding ContentMediaType", STRING$1),
		...optionalFields("Default", RAW_MESSAGE),
		...optionalFields("Deprecated ReadOnly WriteOnly UniqueItems", BOOL),
		...optionalFields("Examples Enum", sliceType(ANY)),
		...optionalFields("Const", pointerType(ANY)),
		...optionalFields("MultipleOf Minimum Maximum ExclusiveMinimum ExclusiveMaximum", pointerType(FLOAT)),
		...optionalFields("MinLength MaxLength MinItems MaxItems MinContains MaxContains MinProperties MaxProperties", pointerType(INT)),
		...optionalFields("Required", sliceType(STRING$1)),
		...optionalFields("DependentRequired", mapType(sliceType(STRING$1))),
		...optionalFields("Definitions PatternProperties DependentSchemas", named),
		...optionalFields("PrefixItems AllOf AnyOf OneOf", many),
		...optionalFields("AdditionalItems Contains UnevaluatedItems AdditionalProperties PropertyNames UnevaluatedProperties Not If Then Else ContentSchema", one),
		DependencySchemas: [named, "dependencies,omitempty"],
		DependencyStrings: [mapType(sliceType(STRING$1)), "dependencies,omitempty"],
		Extra: [mapType(ANY)],
		PropertyOrder: [sliceType(STRING$1)]
	}, {
		methods: {
			CloneSchemas: (self, _, interpreter) => pointerTo(unmarshal((0,_library_js__WEBPACK_IMPORTED_MODULE_6__._)(marshal(self, interpreter), interpreter), type, interpreter), interpreter),
			Resolve: () => void 0,
			String: () => void 0
		},
		marshal: (json, self, interpreter) => marshalSchema(json, self, release, interpreter),
		unmarshal: (json, interpreter) => unmarshalSchema(json, type, interpreter)
	});
	return type;
}
function marshalSchema(json, self, release, interpreter) {
	const properties = json.members.get("properties");
	if (properties && isEmpty(properties.value)) {
		json.members.delete("properties");
		const value = release.choose("0.4.2", properties.value, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(self.node));
		setPresent(json, "properties", {
			...properties,
			value
		}, interpreter);
	}
	const extra = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(self, "Extra");
	if (extra) mergeInto(json, marshal(extra, interpreter), interpreter);
	const not = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(json, "not");
	if (not?.kind === "scalar" && not.value === true && json.members.size === 1 && !json.rest) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(self.node, false);
	return isEmpty(json) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(self.node, true) : {
		...json,
		notation: json.notation ?? "go-schema"
	};
}
function unmarshalSchema(json, type, interpreter) {
	const { node } = json;
	if (json.kind === "scalar" && typeof json.value === "boolean") return newStruct(type, node, interpreter, { Not: json.value ? void 0 : pointerTo(newStruct(type, node, interpreter), interpreter) });
	if (json.kind !== "object") return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
	const schema = structFrom(json, type, interpreter);
	const keywords = new Set(type.fields?.map((field) => jsonFieldOf(field).name));
	const others = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(node, Object.fromEntries([...json.members].filter(([key]) => !keywords.has(key))));
	if (others.members.size > 0) schema.members.set("Extra", {
		key: node,
		value: unmarshal(others, mapType(ANY), interpreter)
	});
	return Object.assign(schema, { notation: json.notation ?? "json-schema" });
}
const typesOf$2 = memoiseByRelease(PATH$2, (release) => ({
	release,
	schema: schemaType(release)
}), (context) => {
	const sdk = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.i)(SDK, context);
	return sdk.isAtLeast("1.3.0") ? void 0 : sdk.isAtLeast("0.7.0") ? "0.3.0" : "<=0.3.0";
});
function schemaForType(type, node, context, options = {}) {
	return inferSchema(type, node, {
		...options,
		...typesOf$2(context),
		interpreter: context.interpreter
	});
}
function forType(type, given, node, context) {
	const { interpreter } = context;
	const schema = mapThroughPointer(given ?? nil(node), interpreter, (options) => {
		if (!type || options.kind !== "object" && !(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(options)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, options);
		if (options.kind !== "object") return schemaForType(type, node, context);
		const [ignores, overrides] = ["IgnoreInvalidTypes", "TypeSchemas"].map((name) => fieldOf(options, name, node, interpreter));
		if (ignores.kind !== "scalar" || !((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(overrides) || overrides.kind === "object" && !overrides.rest)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, ignores, overrides);
		const entries = overrides.kind === "object" ? [...overrides.members.values()] : [];
		const pairs = entries.flatMap(({ keyValue, value }) => {
			const key = reflectedType(keyValue);
			return key ? {
				type: key,
				schema: value
			} : [];
		});
		if (pairs.length < entries.length) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
		return schemaForType(type, node, context, {
			ignoresInvalidTypes: ignores.value === true,
			overrides: pairs
		});
	});
	return tuple(node, schema, schema.kind === "unknown" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, schema) : nil(node));
}
const FOR_OPTIONS = libraryStruct(PATH$2, "ForOptions", {
	IgnoreInvalidTypes: [BOOL],
	TypeSchemas: [mapType(ANY)]
});
const jsonschemaGo = {
	id: PATH$2,
	modules: [PATH$2, `${SDK}/jsonschema`],
	exports: {
		Schema: exportedType((context) => typesOf$2(context).schema),
		ForOptions: exportedType(() => FOR_OPTIONS),
		Ptr: toPointer,
		For: goFunction(({ values: [options], node }, context, [type]) => forType(type, options, node, context)),
		ForType: goFunction(({ values: [type, options], node }, context) => forType(reflectedType(type), options, node, context))
	}
};
function forEachTool(given, group, { interpreter }, add) {
	if (!given) return;
	mapThroughPointer(given, interpreter, (one) => {
		if (one.kind === "object" && typeOf(one)?.behaviour) add(copyOf(one, interpreter));
		else if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(one) && !(one.kind === "unknown" && one.isUnreachable)) group.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(one.node, one);
		return one;
	});
}
function placeOfName({ node }, use) {
	const isConstant = ["constant", "variable"].includes((node.parent && (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.n)(node.parent, "other")?.form) ?? "");
	return node.kind === "literal" && !(isConstant && node.parent?.kind === "other" && node.parent.form === "store") ? node : use;
}
function defineTool(tool, group, { interpreter, tools }) {
	const name = fieldOf(tool, "Name", tool.node, interpreter);
	const history = historyOf(tool);
	const registration = tools.define({
		library: typeOf(tool)?.package,
		node: placeOfName(name, tool.members.get("Name")?.key ?? tool.node),
		name,
		entry(known) {
			const members = new Map(tool.members).set("Name", {
				key: known.node,
				value: known
			});
			const json = marshal(Object.assign(copyOf(tool, interpreter), { members }), interpreter);
			return json.kind === "object" ? withSchemaAt(registration.node, json) : json;
		}
	}, group);
	registration.callers.unshift(...history?.callers ?? []);
	if (history) history.isRegistered = true;
	const text = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(name);
	if (text !== void 0 && namesIn(group).has(text) && namesIn(group).get(text)?.node !== registration.node) registration.doubt = "everything";
	if (text !== void 0) namesIn(group).set(text, registration);
	return registration;
}
function withSchemaAt(place, tool) {
	const member = tool.members.get("inputSchema");
	if (!member || member.key.program === place.program) return tool;
	const { value } = member;
	const isInWrapper = value.kind === "object" && value.node.program === member.key.program;
	tool.members.set("inputSchema", {
		key: place,
		value: isInWrapper ? {
			...value,
			node: place
		} : value
	});
	return tool;
}
const namesIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.i)(() => new Map());
const assumedServers = new WeakMap();
function assumedServer({ tools, node }) {
	const group = assumedServers.get(tools) ?? tools.group({
		node,
		isServer: true,
		isAssumed: true
	});
	assumedServers.set(tools, group);
	return group;
}
const GO_SDK = "github.com/modelcontextprotocol/go-sdk";
const ICON$1 = libraryStruct(GO_SDK, "Icon", {
	Source: [STRING$1, "src"],
	MIMEType: [STRING$1, "mimeType,omitempty"],
	...optionalFields("Sizes", sliceType(STRING$1)),
	...optionalFields("Theme", STRING$1)
});
const typesOf$1 = memoiseByRelease(GO_SDK, (release) => {
	const annotations = libraryStruct(GO_SDK, "ToolAnnotations", {
		...optionalFields("Title", STRING$1),
		...optionalFields("ReadOnlyHint IdempotentHint", BOOL),
		...optionalFields("DestructiveHint OpenWorldHint", pointerType(BOOL))
	}, { marshal(json, self, interpreter) {
		for (const field of release.isAtLeast("1.7.0") === false ? [] : ["ReadOnlyHint", "IdempotentHint"]) {
			const name = field.replace(/^./, (letter) => letter.toLowerCase());
			const key = self.members.get(field)?.key ?? self.node;
			const value = release.choose("1.7.0", fieldOf(self, field, key, interpreter), json.members.get(name)?.value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(key));
			json.members.set(name, {
				key,
				value
			});
		}
		return json;
	} });
	return {
		release,
		annotations,
		tool: libraryStruct(GO_SDK, "Tool", {
			Name: [STRING$1, "name"],
			...optionalFields("Title Description", STRING$1),
			InputSchema: [ANY, "inputSchema"],
			...optionalFields("OutputSchema", ANY),
			...optionalFields("Annotations", pointerType(annotations)),
			...optionalFields("Icons", sliceType(ICON$1)),
			Meta: [mapType(ANY), "_meta,omitempty"]
		})
	};
});
function server$1(group, context) {
	const AddTool = ({ values: [tool, handler] }) => {
		if (handler) context.tools.handlers.add(handler.node);
		forEachTool(tool, group, context, (one) => defineTool(one, group, context));
	};
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.r)(group.node, "Server", { AddTool }, group);
}
function addTypedTool({ values: [target, given, handler], node }, context, written) {
	const { interpreter, tools } = context;
	const { conditions } = interpreter;
	if (!target || !handler) return;
	tools.handlers.add(handler.node);
	const inferred = (position) => conditions.fork(handler, (one) => {
		const signature = typeOf(one, interpreter);
		const type = written[position] ?? (position === 0 ? signature?.parameters?.()[2] : signature?.results?.()[1]);
		if (!type || !typesOf$1(context).release.isAtLeast("0.3.0")) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "the handler's type is not known");
		if (isSameType(type, ANY)) return position === 0 ? unmarshal((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.B)({ type: "object" }, node), ANY, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node);
		return schemaForType(withoutPointers(type), node, context, { outcome: "AddTool panics" });
	});
	const complete = (tool) => {
		for (const [position, field] of [[0, "InputSchema"], [1, "OutputSchema"]]) {
			const place = fieldPlace(tool, field, tool.members.get(field)?.key ?? tool.members.get("Name")?.key ?? node, interpreter);
			place.write(conditions.fork(place.read(), (schema) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(schema) ? inferred(position) : schema));
		}
		return tool;
	};
	conditions.fork(target, (one) => {
		const group = one.kind === "native" && one.name === "Server" ? one.data : assumedServer(context);
		forEachTool(given, group, context, (tool) => defineTool(complete(tool), group, context));
		return one;
	});
}
function handlerType([input = ANY, output = ANY], node) {
	const other = typeIn((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node));
	return {
		kind: "func",
		parameters: () => [
			other,
			other,
			input
		],
		results: () => [
			other,
			output,
			other
		]
	};
}
const goSdk = {
	id: GO_SDK,
	modules: [`${GO_SDK}/mcp`],
	exports: {
		Tool: exportedType((context) => typesOf$1(context).tool),
		ToolAnnotations: exportedType((context) => typesOf$1(context).annotations),
		Icon: exportedType(() => ICON$1),
		Meta: exportedType(() => mapType(ANY)),
		IconThemeLight: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.B)("light", node),
		IconThemeDark: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.B)("dark", node),
		ToolHandlerFor: ({ node, interpreter }) => generic({
			kind: "native",
			node,
			name: "ToolHandlerFor"
		}, (types) => typeValue(handlerType(types, node), node, interpreter)),
		NewServer: goFunction(({ node }, context) => server$1(context.tools.group({
			node,
			isServer: true
		}), context)),
		AddTool: goFunction(addTypedTool)
	},
	receiver: {
		methods: ["AddTool"],
		assume: (context) => server$1(assumedServer(context), context)
	}
};
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;
const BOUNDS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("multipleOf minimum maximum exclusiveMinimum exclusiveMaximum");
const LISTS = {
	enum: "Enum",
	example: "Examples"
};
const OLD_FORMATS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("date-time email hostname ipv4 ipv6 uri uuid");
function optionsIn(tag, hasEscapes = true) {
	return (tag ?? "").split(hasEscapes ? /(?<!\\),/ : ",").flatMap((part) => {
		const [, name, value = ""] = /^([^=]*)=([^]*)/.exec(part.replaceAll("\\,", ",")) ?? [];
		return name === void 0 ? [] : [[name, value]];
	});
}
function applyTags(field, name, schema, parent, node, context) {
	const { writer, release, interpreter } = context;
	const options = optionsIn(tagValue(field.tag, "jsonschema"));
	writer.set(schema, "Description", tagValue(field.tag, "jsonschema_description") || (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node);
	for (const [option, value] of options) {
		const [, keyword = "", part] = /^(one|any)of_(required|ref|type)$/.exec(option) ?? [];
		const list = `${(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.t)(keyword)}Of`;
		if ([
			"title",
			"description",
			"type",
			"anchor"
		].includes(option)) writer.set(schema, (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.t)(option), value, node);
		else if (part === "ref") schema.rest = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node);
		else if (part === "type") {
			writer.set(schema, "Type", (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node);
			writer.add(schema, list, value.split(";").map((Type) => pointerTo(writer.make(node, { Type }), interpreter)), node);
		} else if (part) {
			const held = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(parent, list);
			let group = (held?.kind === "array" ? held.items : []).map(dereferenceSchema).find((one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(one, "Title")) === value);
			if (!group) writer.add(parent, list, [pointerTo(group = writer.make(node, { Title: value }), interpreter)], node);
			writer.add(group, "Required", [name], node);
		}
	}
	if (tagValue(field.tag, "json")?.split(",").includes("string", 1) && [
		"integer",
		"number",
		"boolean"
	].includes(schemaTypeOf(schema))) writer.set(schema, "Type", release.choose("0.14.0", (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "string"), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, schemaTypeOf(schema))), node);
	if (schemaTypeOf(schema) === "array") applyToArray(options, schema, node, context);
	else applyToScalar(options, schema, node, context);
	const extras = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(node);
	for (const [key, text] of optionsIn(tagValue(field.tag, "jsonschema_extras"), release.isAtLeast("0.14.0"))) {
		const first = key === "minimum" ? Number(/^-?\d+$/.test(text) && text) : text === "true" || text !== "false" && text;
		const old = extras.members.get(key)?.value;
		const texts = old?.kind === "array" ? old.items : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(old) === void 0 ? void 0 : [old];
		const value = texts ? {
			kind: "array",
			node,
			items: [...texts, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, text)]
		} : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, first);
		extras.members.set(key, {
			key: node,
			value
		});
	}
	if (extras.members.size > 0) writer.set(schema, "Extras", {
		...extras,
		isMap: true
	}, node);
}
function schemaTypeOf(schema) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(schema, "Type")) ?? "";
}
function dereferenceSchema(pointer) {
	const target = pointer && targetOf(pointer)?.read();
	return target?.kind === "object" ? target : void 0;
}
function count(text, node, interpreter) {
	return /^\d+$/.test(text) ? pointerTo((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, Number(text)), interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node);
}
function applyToScalar(options, schema, node, { writer, release, interpreter }) {
	const type = schemaTypeOf(schema);
	for (const [option, text] of options) {
		const set = (value) => Object.hasOwn(LISTS, option) ? writer.add(schema, LISTS[option], [value], node) : writer.set(schema, (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.t)(option), value, node);
		if (type === "boolean") {
			if (option === "default" && /^(true|false)$/.test(text)) set(text === "true");
		} else if (type === "number" || type === "integer") {
			if ([
				...BOUNDS,
				"default",
				"enum",
				"example"
			].includes(option) && NUMBER.test(text)) set(typed((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, text), JSON_NUMBER));
		} else if (type !== "string") return;
		else if ([
			"pattern",
			"default",
			"enum",
			"example"
		].includes(option)) set(text);
		else if (option === "format") set(OLD_FORMATS.includes(text) ? text : release.choose("0.13.0", (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, text), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node)));
		else if (option === "minLength" || option === "maxLength") set(count(text, node, interpreter));
		else if (option === "readOnly" || option === "writeOnly") set(/^(1|t|T|true|True|TRUE)$/.test(text));
	}
}
function applyToArray(options, schema, node, context) {
	const { writer, interpreter } = context;
	const items = dereferenceSchema((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(schema, "Items"));
	for (const [option, text] of options.filter(([, value]) => !value.includes("="))) if (option === "minItems" || option === "maxItems") writer.set(schema, (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.t)(option), count(text, node, interpreter), node);
	else if (option === "uniqueItems") writer.set(schema, "UniqueItems", true, node);
	else if (option === "default") writer.add(schema, "Default", [text], node);
	else if (items && (option === "format" || option === "pattern")) writer.set(items, (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.t)(option), text, node);
	else if (items) applyToScalar([[option, text]], items, node, context);
}
const PATH$1 = "github.com/wk8/go-ordered-map";
const read = (entries, { values: [key], node }, interpreter) => key && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.N)(entries, key, node, interpreter, () => nil(node));
const METHODS = {
	Value: read,
	Get(entries, args, interpreter) {
		const { node, values: [key = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node)] } = args;
		const isThere = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Y)(key, (one) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.y)(entries, one, node));
		return tuple(node, read(entries, args, interpreter) ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.Z)(node, isThere));
	},
	Set: (entries, { values: [key, value] }, interpreter) => void (key && value && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(entries, key, value, key.node, interpreter)),
	Delete: (entries, { values: [key], node }, interpreter) => void (key && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(entries, key, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node, interpreter)),
	Len: (entries, { node }, interpreter) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.T)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.E)(entries, "keys", node, interpreter), node),
	FromOldest: (entries, { node }, interpreter) => sequence((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.E)(entries, "entries", node, interpreter)),
	Oldest(entries, { node }, interpreter) {
		const { items, rest } = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.E)(entries, "entries", node, interpreter);
		const pairAt = (i) => {
			const [Key, Value] = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.mt)(items[i]) ?? [];
			if (!Key) return items[i] || rest ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, items[i], rest) : nil(node);
			return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.r)(node, "Pair", {
				Key,
				Value,
				Next: () => pairAt(i + 1)
			});
		};
		return pairAt(0);
	}
};
function orderedMapType(element) {
	const entriesOf = (self, interpreter) => fieldOf(self, "entries", self.node, interpreter);
	const methods = Object.entries(METHODS).map(([name, method]) => {
		const call = (self, args, interpreter) => {
			const entries = entriesOf(self, interpreter);
			return entries.kind === "object" ? method(entries, args, interpreter) : void 0;
		};
		return [name, call];
	});
	const type = libraryStruct(PATH$1, "OrderedMap", { entries: [mapType(ANY)] }, {
		methods: Object.fromEntries(methods),
		marshal: (_, self, interpreter) => self.rest ?? marshal(entriesOf(self, interpreter), interpreter),
		unmarshal: (json, interpreter) => newStruct(type, json.node, interpreter, { entries: unmarshal(json, mapType(element()), interpreter) })
	});
	return type;
}
const ORDERED_MAP = orderedMapType(() => ANY);
function newOrderedMap(node, interpreter, entries = newMap(mapType(ANY), node, interpreter)) {
	return pointerTo(newStruct(ORDERED_MAP, node, interpreter, { entries }), interpreter);
}
const orderedMap = {
	id: PATH$1,
	modules: [PATH$1, "github.com/pb33f/ordered-map"],
	exports: { New: goFunction(({ values, node }, { interpreter }) => values.every(({ kind }) => kind === "scalar") ? newOrderedMap(node, interpreter) : void 0) }
};
const PATH = "github.com/invopop/jsonschema";
const one = () => pointerType(SCHEMA);
const [many, named] = [() => sliceType(one()), () => mapType(one())];
const SCHEMA = libraryStruct(PATH, "Schema", {
	Version: [STRING$1, "$schema,omitempty"],
	ID: [STRING$1, "$id,omitempty"],
	...optionalFields("Anchor Ref DynamicRef", STRING$1, "$"),
	Definitions: [named, "$defs,omitempty"],
	Comments: [STRING$1, "$comment,omitempty"],
	...optionalFields("AllOf AnyOf OneOf PrefixItems", many),
	...optionalFields("Properties", pointerType(orderedMapType(one))),
	...optionalFields("Not If Then Else Items Contains AdditionalProperties PropertyNames ContentSchema", one),
	...optionalFields("DependentSchemas PatternProperties", named),
	...optionalFields("Type Pattern Format ContentEncoding ContentMediaType Title Description", STRING$1),
	...optionalFields("Enum Examples", sliceType(ANY)),
	...optionalFields("Const Default", ANY),
	...optionalFields("MultipleOf Maximum ExclusiveMaximum Minimum ExclusiveMinimum", JSON_NUMBER),
	...optionalFields("MaxLength MinLength MaxItems MinItems MaxContains MinContains MaxProperties MinProperties", pointerType(INT)),
	...optionalFields("UniqueItems Deprecated ReadOnly WriteOnly", BOOL),
	...optionalFields("Required", sliceType(STRING$1)),
	...optionalFields("DependentRequired", mapType(sliceType(STRING$1))),
	Extras: [mapType(ANY)],
	boolean: [pointerType(BOOL)]
}, {
	marshal(json, self, interpreter) {
		const extras = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(self, "Extras");
		if (extras) mergeInto(json, marshal(extras, interpreter), interpreter);
		if (isEmpty(json) && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(extras)) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(self, "boolean") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(self.node, true);
		return {
			...json,
			notation: json.notation ?? "go-schema"
		};
	},
	unmarshal: (json, interpreter) => json.kind === "object" ? structFrom(json, SCHEMA, interpreter) : newStruct(SCHEMA, json.node, interpreter, { boolean: json })
});
function booleanSchema(value, node, interpreter) {
	return pointerTo(newStruct(SCHEMA, node, interpreter, { boolean: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, value) }), interpreter);
}
const FLAGS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("Anonymous AllowAdditionalProperties RequiredFromJSONSchemaTags DoNotReference ExpandedStruct");
const FORMATS = {
	"time.Time": "date-time",
	"net/url.URL": "uri",
	"net.IP": "ipv4"
};
const OTHER_HOOKS = (0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)("JSONSchemaAlias JSONSchemaProperty GetFieldDocString EnumDescriptor");
const releaseOf = memoiseByRelease(PATH, (release) => release);
function reflectSchema(root, { flags, mapper }, at, context) {
	const { interpreter } = context;
	const writer = new SchemaWriter(SCHEMA, "invopop", interpreter);
	const release = releaseOf(context);
	const definitions = writer.map(at);
	const refers = !flags.includes("DoNotReference");
	const around = [];
	const pointer = (schema) => pointerTo(schema, interpreter);
	const opaque = (rest, node) => Object.assign(writer.make(node), { rest });
	const referenceTo = ({ name }, node) => refers && name && definitions.members.has(name) ? writer.make(node, { Ref: `#/$defs/${name}` }) : void 0;
	function define({ name, typeArguments, node = at }, schema) {
		if (refers && typeArguments) throw new Unconverted((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "tooldef cannot determine the name of a generic type"));
		if (name) definitions.members.set(name, {
			key: node,
			value: pointer(schema)
		});
	}
	function callHook(type, name, node, ...values) {
		const method = type.methodNamed?.(name);
		if (method?.kind !== "function" || /^func *\([^)]*\*/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.u)(method.node))) return void 0;
		return interpreter.call({
			...method,
			self: zeroOf(type, node, interpreter)
		}, {
			node,
			values
		});
	}
	function convert(given, node) {
		interpreter.step(10);
		const type = withoutPointers(given);
		const known = referenceTo(type, node);
		if (known) return known;
		const isInherited = (name) => embeddingOf(type, name)?.isSure === true;
		if (OTHER_HOOKS.some((name) => type.methodNamed?.(name)) || [
			...OTHER_HOOKS,
			"JSONSchema",
			"JSONSchemaExtend"
		].some(isInherited)) return opaque((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "a method of its type changes the schema"), node);
		const mapped = mapper && interpreter.call(mapper, {
			node,
			values: [reflection(type, node, interpreter)]
		});
		const custom = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(mapped) ? callHook(type, "JSONSchema", node) : mapped;
		if (!custom && type.name && around.some((outer) => isSameType(outer, type))) return throwConversionError(node, {
			message: `The type ${type.name} contains itself, so the program overflows its stack when it generates the schema.`,
			help: "Write out a fixed number of levels, each with a type of its own."
		});
		around.push(type);
		const schema = custom ? dereferenceSchema(custom) ?? opaque((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, type.cause, custom), node) : byKind(type, node);
		around.pop();
		if (!custom) callHook(type, "JSONSchemaExtend", node, pointer(schema));
		else if (custom !== mapped) define(type, schema);
		else Object.assign(schema, {
			node,
			notation: "invopop"
		});
		return referenceTo(type, node) ?? schema;
	}
	function byKind(type, place) {
		const { kind, element, key, length, fields } = type;
		const format = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(FORMATS, fullNameOf(type));
		if (format) return writer.make(place, {
			Type: "string",
			Format: format
		});
		if ((0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(JSON_TYPES, kind) ?? INTEGERS.includes(kind)) return writer.make(place, { Type: (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.c)(JSON_TYPES, kind) ?? "integer" });
		if (kind === "interface" || fullNameOf(type) === "encoding/json.RawMessage") return writer.make(place);
		if (!(fields ?? element) || key?.().kind === "unknown") return opaque(unknownType(type, place), place);
		const node = refers && type.node || place;
		const schema = writer.make(node, { Type: isBytes(type) ? "string" : fields || key ? "object" : "array" });
		const set = (field, value) => writer.set(schema, field, value ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node), node);
		define(type, schema);
		if (!element) {
			const properties = writer.map(node);
			addFields(type, schema, properties);
			set("Properties", newOrderedMap(node, interpreter, properties));
			if (!flags.includes("AllowAdditionalProperties")) set("AdditionalProperties", booleanSchema(false, node, interpreter));
		} else if (isBytes(type)) set("ContentEncoding", "base64");
		else if (!key) {
			set("Items", pointer(convert(element(), node)));
			for (const field of ["MinItems", "MaxItems"]) set(field, length && pointerTo(length, interpreter));
		} else if (/^int\d*$/.test(key().kind)) {
			const patterns = writer.map(node);
			patterns.members.set("^[0-9]+$", {
				key: node,
				value: pointer(convert(element(), node))
			});
			set("PatternProperties", patterns);
			set("AdditionalProperties", booleanSchema(false, node, interpreter));
		} else if (element().kind !== "interface") set("AdditionalProperties", pointer(convert(element(), node)));
		return schema;
	}
	function addFields({ fields = [] }, schema, properties) {
		for (const field of fields) {
			const [given = "", ...options] = tagValue(field.tag, "json")?.split(",") ?? [];
			const tags = tagValue(field.tag, "jsonschema")?.split(",") ?? [];
			if (given === "-" || tags[0] === "-" || !(field.isEmbedded || isExported(field.name))) continue;
			const [inner, node, name] = [
				withoutPointers(field.type()),
				field.node ?? at,
				given || field.name
			];
			if (options.includes("inline") && release.isAtLeast("0.13.0") !== false || field.isEmbedded && !given && ["struct", "unknown"].includes(inner.kind)) {
				if (inner.kind === "unknown") writer.add(schema, "Required", [], node, properties.rest ??= unknownType(inner, node));
				addFields(inner, schema, properties);
				continue;
			}
			let property = convert(field.type(), node);
			applyTags(field, name, property, schema, field.tagNode ?? node, {
				writer,
				release,
				interpreter
			});
			if (tags.includes("nullable")) {
				const sides = [property, writer.make(node, { Type: "null" })].map(pointer);
				writer.add(property = writer.make(node), "OneOf", sides, node);
			}
			const isOptional = flags.includes("RequiredFromJSONSchemaTags") || options.includes("omitempty") || options.includes("omitzero") && release.isAtLeast("0.14.0");
			if (!properties.members.has(name) && (tags.includes("required") || !isOptional)) writer.add(schema, "Required", [name], node);
			properties.members.set(name, {
				key: node,
				value: pointer(property)
			});
		}
	}
	return runConversion(() => {
		const { name = "", node = at } = withoutPointers(root);
		let schema = convert(root, node);
		if (schema.rest) return schema.rest;
		if (flags.includes("ExpandedStruct")) {
			schema = dereferenceSchema((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(definitions, name)) ?? schema;
			definitions.members.delete(name);
		}
		if (!flags.includes("Anonymous")) writer.set(schema, "ID", (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "it is derived from the package path"), node);
		writer.set(schema, "Version", "https://json-schema.org/draft/2020-12/schema", node);
		if (refers) writer.set(schema, "Definitions", definitions, node);
		return pointer(schema);
	});
}
function reflectWith(reflector, type, { node, values }, context) {
	const isSet = (value) => value.kind !== "scalar" || Boolean(value.value);
	const set = [...reflector?.members ?? []].filter(([, { value }]) => isSet(value));
	const other = set.find(([name, { value }]) => name !== "Mapper" && !(FLAGS.includes(name) && value.kind === "scalar") && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(value) !== "json");
	if (other) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(other[1].key, `tooldef does not support the reflector's ${other[0]}`);
	if (!type || reflector?.rest) return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, reflector, values[0]);
	const mapper = set.find(([name]) => name === "Mapper")?.[1].value;
	return reflectSchema(type, {
		flags: set.map(([name]) => name),
		mapper
	}, node, context);
}
function typeOfFirst({ values: [value] }) {
	return value && value.kind !== "choice" ? typeOf(value) : void 0;
}
function reflectorType(context) {
	return libraryStruct(PATH, "Reflector", optionalFields(FLAGS.join(" "), BOOL), { methods: {
		Reflect: (self, args) => reflectWith(self, typeOfFirst(args), args, context),
		ReflectFromType: (self, args) => reflectWith(self, reflectedType(args.values[0]), args, context)
	} });
}
const invopop = {
	id: PATH,
	modules: [PATH],
	exports: {
		Schema: exportedType(() => SCHEMA),
		Definitions: exportedType(named),
		Reflector: exportedType(reflectorType),
		TrueSchema: ({ node, interpreter }) => booleanSchema(true, node, interpreter),
		FalseSchema: ({ node, interpreter }) => booleanSchema(false, node, interpreter),
		NewProperties: goFunction(({ node }, { interpreter }) => newOrderedMap(node, interpreter)),
		Reflect: goFunction((args, context) => reflectWith(void 0, typeOfFirst(args), args, context)),
		ReflectFromType: goFunction((args, context) => reflectWith(void 0, reflectedType(args.values[0]), args, context))
	}
};
const MCP_GO = "github.com/mark3labs/mcp-go";
const ICON = libraryStruct(MCP_GO, "Icon", {
	Src: [STRING$1, "src"],
	MIMEType: [STRING$1, "mimeType,omitempty"],
	...optionalFields("Sizes", sliceType(STRING$1)),
	...optionalFields("Theme", STRING$1)
});
const META = libraryStruct(MCP_GO, "Meta", { AdditionalFields: [mapType(ANY), "fields"] }, { marshal: (json) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(json, "fields")) ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(json.node) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(json, "fields") });
const EXECUTION = libraryStruct(MCP_GO, "ToolExecution", optionalFields("TaskSupport", STRING$1));
function argumentsType(name, release) {
	const type = libraryStruct(MCP_GO, name, {
		Type: [STRING$1, "type"],
		Properties: [mapType(ANY), "properties"],
		...optionalFields("Required", sliceType(STRING$1)),
		...optionalFields("AdditionalProperties", ANY),
		...optionalFields("Defs", mapType(ANY), "$")
	}, {
		marshal(json, { node }, interpreter) {
			const change = (key, make) => {
				const member = json.members.get(key) ?? {
					key: node,
					value: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node)
				};
				json.members.delete(key);
				setPresent(json, key, {
					...member,
					value: interpreter.conditions.fork(member.value, make)
				}, interpreter);
			};
			if (json.rest) return json;
			change("properties", (value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(value) || isEmpty(value) ? withoutProperties(value, name, release) : value);
			change("required", (value) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ft)(value) ? release.choose("0.44.0", (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, []), value) : value);
			return json;
		},
		unmarshal: (json, interpreter) => json.kind === "object" && !json.members.has("definitions") ? structFrom(json, type, interpreter) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(json.node)
	});
	return type;
}
function withoutProperties(given, type, release) {
	const [none, isNil] = [(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(given.node), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(given)];
	const unlessNil = isNil ? none : given;
	return [
		["0.17.0", given],
		["0.21.0", none],
		["0.24.1", unlessNil],
		["0.39.0", type === "ToolArgumentsSchema" ? unlessNil : none],
		["0.44.0", isNil ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(given.node) : given]
	].reduce((older, [first, newer]) => release.choose(first, newer, older), none);
}
function marshalTool(json, tool, release, interpreter) {
	const { conditions } = interpreter;
	const read = (struct, field) => fieldOf(struct, field, tool.node, interpreter);
	for (const [key, field] of [["inputSchema", "InputSchema"], ["outputSchema", "OutputSchema"]]) {
		const value = conditions.fork(read(tool, `Raw${field}`), (raw) => conditions.fork(read(tool, field), (struct) => {
			const type = struct.kind === "object" ? conditions.narrow(read(struct, "Type")) : struct;
			if ((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(raw)) return key === "outputSchema" && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(type) === "" ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(tool.node) : marshal(struct, interpreter);
			if (!(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(type) || raw.kind === "unknown") return decoded(raw, interpreter);
			const error = {
				message: `The tool has both ${field} and Raw${field}, so mcp-go fails to list any tool.`,
				help: key === "inputSchema" ? "Create the tool with mcp.NewToolWithRawSchema(name, description, schema)." : "Remove one of them."
			};
			return {
				...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(tool.members.get(`Raw${field}`)?.key ?? tool.node),
				error
			};
		}));
		const member = tool.members.get(`Raw${field}`) ?? tool.members.get(field);
		json.members.delete(key);
		setPresent(json, key, {
			key: member?.key ?? tool.node,
			value
		}, interpreter);
	}
	for (const [key, first] of [["annotations", "0.21.1"], ["_meta", "0.42.0"]]) {
		const member = json.members.get(key);
		json.members.delete(key);
		if (member) setPresent(json, key, {
			...member,
			value: release.choose(first, member.value, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(tool.node))
		}, interpreter);
	}
	return json;
}
const typesOf = memoiseByRelease(MCP_GO, (release) => {
	const hasPointers = release.isAtLeast("0.27.0");
	const annotations = libraryStruct(MCP_GO, "ToolAnnotation", {
		...optionalFields("Title", STRING$1),
		...optionalFields("ReadOnlyHint DestructiveHint IdempotentHint OpenWorldHint", hasPointers ? pointerType(BOOL) : BOOL)
	}, { marshal: (json) => hasPointers === void 0 ? release.unknownAt(json.node) : json });
	const input = argumentsType("ToolInputSchema", release);
	const output = argumentsType("ToolOutputSchema", release);
	const tool = libraryStruct(MCP_GO, "Tool", {
		Name: [STRING$1, "name"],
		...optionalFields("Title Description", STRING$1),
		InputSchema: [input],
		RawInputSchema: [RAW_MESSAGE],
		OutputSchema: [output],
		RawOutputSchema: [RAW_MESSAGE],
		Annotations: [annotations, "annotations"],
		DeferLoading: [BOOL, "defer_loading,omitempty"],
		...optionalFields("Icons", sliceType(ICON)),
		...optionalFields("Execution", pointerType(EXECUTION)),
		Meta: [pointerType(META), "_meta,omitempty"]
	}, {
		methods: { GetName: (self, { node }, interpreter) => fieldOf(self, "Name", node, interpreter) },
		marshal: (json, self, interpreter) => marshalTool(json, self, release, interpreter)
	});
	return {
		release,
		hasPointers,
		annotations,
		input,
		output,
		tool,
		served: libraryStruct(MCP_GO, "ServerTool", {
			Tool: [tool],
			Handler: [ANY]
		}),
		arguments: argumentsType("ToolArgumentsSchema", release)
	};
});
const OUTCOME = "mcp-go lists the tool without its parameters";
function structSchema(type, node, context) {
	const { interpreter } = context;
	const { release } = typesOf(context);
	const [usesGoogle, readsEnums] = [release.isAtLeast("0.46.0"), release.isAtLeast("0.57.0")];
	if (usesGoogle === void 0 || readsEnums === void 0) return release.unknownAt(node);
	if (usesGoogle) return marshal(schemaForType(type, node, context, {
		ignoresInvalidTypes: true,
		outcome: OUTCOME,
		readTags: readsEnums ? (field, depth) => readWithEnums(field, depth, release) : void 0
	}), interpreter);
	const pointer = reflectSchema(type, { flags: [
		"DoNotReference",
		"Anonymous",
		"AllowAdditionalProperties"
	] }, node, context);
	const schema = dereferenceSchema(pointer);
	if (schema) fieldPlace(schema, "Version", node, interpreter).write((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(node));
	return marshal(pointer, interpreter);
}
function readWithEnums(field, depth, release) {
	const tag = tagValue(field.tag, "jsonschema");
	const parts = (tag ?? "").split(",").map((part) => part.trim()).filter(Boolean);
	const texts = parts.filter((part) => !part.startsWith("enum="));
	if (tag === "" || /^[^ \t\n]*=/.test(tag ?? "")) {
		if (tag === "" || texts.some((text) => text.includes("=")) && release.isAtLeast("0.58.0")) readTag(field, OUTCOME);
		if (depth > 0) throw new Unconverted((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(field.tagNode, "tooldef does not support this tag in a nested struct"));
	}
	return {
		description: tagValue(field.tag, "jsonschema_description")?.trim() || texts.join(", "),
		values: parts.filter((part) => !texts.includes(part)).map((part) => part.slice(5))
	};
}
function option(apply) {
	return goFunction((args, context, types) => {
		const { node, values, rest } = args;
		const given = {
			...args,
			first: values[0] ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, rest),
			key: context.node,
			types
		};
		return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(node, "an option", ({ values: [target] }) => target && mapThroughPointer(target, context.interpreter, (one) => (one.kind === "object" && apply(one, given, context), one)), true);
	});
}
function inField(struct, field, node, interpreter, apply) {
	mapThroughPointer(fieldOf(struct, field, node, interpreter), interpreter, (one) => (one.kind === "object" && apply(one), one));
}
function setsField(path, valueOf = ({ first }) => first) {
	const [outer = "", inner] = path.split(".");
	return option((tool, given, context) => {
		const { interpreter } = context;
		const write = (struct) => fieldPlace(struct, inner ?? outer, given.key, interpreter).write(copyOf(valueOf(given, context), interpreter));
		if (inner) inField(tool, outer, given.key, interpreter, write);
		else write(tool);
	});
}
function setsKeyword(keyword, valueOf = ({ first }) => first) {
	return option((schema, given, context) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(schema, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(given.key, keyword), valueOf(given, context), given.key, context.interpreter));
}
function newSchema(type, options, node, interpreter) {
	const map = (entries) => Object.assign(newMap(mapType(ANY), node, interpreter, entries), { notation: "mcp-go" });
	const schema = map({
		type: type === void 0 ? void 0 : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, type),
		properties: type === "object" ? map() : void 0
	});
	applyOptions(options, schema, interpreter, (by) => schema.rest ??= (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, by));
	return schema;
}
function takeRequired(schema, interpreter, then) {
	const mark = schema.members.get("required");
	if (!mark) return schema.rest && then(schema.rest);
	interpreter.conditions.fork(mark.value, (one) => {
		if (one.kind === "unknown") then(one);
		else if (one.kind === "scalar" && one.value === true) {
			(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(schema, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(mark.key, "required"), (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.st)(mark.key), mark.key, interpreter);
			then();
		}
		return one;
	});
}
function addsParameter(type) {
	return option((tool, { first: name, values, rest, node, key }, { interpreter }) => {
		const schema = newSchema(type, {
			values: values.slice(1),
			rest,
			node
		}, key, interpreter);
		const place = placeOfName(name, node.kind === "call" && node.args[0] || node);
		inField(tool, "InputSchema", key, interpreter, (input) => {
			takeRequired(schema, interpreter, (doubt) => appendTo(fieldPlace(input, "Required", key, interpreter), {
				items: doubt ? [] : [name],
				rest: doubt
			}, key, interpreter));
			inField(input, "Properties", key, interpreter, (properties) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.V)(properties, name, schema, place, interpreter));
		});
	});
}
function setsItems(type) {
	return setsKeyword("items", (given, { interpreter }) => {
		const items = newSchema(type, given, given.key, interpreter);
		if (type === "integer") takeRequired(items, interpreter, () => void 0);
		return items;
	});
}
function variadic({ values, rest, key }, { interpreter }) {
	return values.length > 0 ? newSlice(sliceType(STRING$1), key, values, interpreter, rest) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(key, rest);
}
function hint(value, context) {
	return typesOf(context).hasPointers ? pointerTo(value, context.interpreter) : value;
}
const withInputSchema = option((tool, { types: [type], key }, context) => {
	const { interpreter } = context;
	inField(tool, "InputSchema", key, interpreter, (input) => fieldPlace(input, "Type", key, interpreter).write((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(key, "")));
	fieldPlace(tool, "RawInputSchema", key, interpreter).write(encoded(type ? structSchema(type, key, context) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(key), key));
});
const withOutputSchema = option((tool, { types: [type], key }, context) => {
	const { interpreter } = context;
	const { release, output } = typesOf(context);
	const json = type ? structSchema(type, key, context) : (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(key);
	if (json.kind === "unknown" && json.error) return;
	const schema = release.isAtLeast("0.39.0") ? unmarshal(json, output, interpreter) : void 0;
	if (schema?.kind === "object") fieldPlace(schema, "Type", key, interpreter).write((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(key, "object"));
	fieldPlace(tool, schema ? "OutputSchema" : "RawOutputSchema", key, interpreter).write(schema ?? encoded(json, key));
});
function applyUnknown(tool, by, interpreter) {
	const { node } = by;
	if (!tool.members.has("Description")) fieldPlace(tool, "Description", node, interpreter).write(by);
	inField(tool, "Annotations", node, interpreter, (annotations) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.ct)(annotations, by));
	inField(tool, "InputSchema", node, interpreter, (input) => {
		inField(input, "Properties", node, interpreter, (properties) => properties.rest ??= by);
		appendTo(fieldPlace(input, "Required", node, interpreter), {
			items: [],
			rest: by
		}, node, interpreter);
	});
}
function newTool(args, context, fields) {
	const { node, values: [name], rest } = args;
	const key = node.kind === "call" && node.args[0] || node;
	return newStruct(typesOf(context).tool, node, context.interpreter, {
		Name: {
			key,
			value: name ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.St)(node, rest)
		},
		...fields
	});
}
function newToolWithOptions(args, context) {
	const { interpreter, node } = context;
	const types = typesOf(context);
	const tool = newTool(args, context, {
		InputSchema: newStruct(types.input, node, interpreter, {
			Type: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "object"),
			Properties: newMap(mapType(ANY), node, interpreter)
		}),
		Annotations: newStruct(types.annotations, node, interpreter, Object.fromEntries(Object.entries({
			ReadOnlyHint: false,
			DestructiveHint: true,
			IdempotentHint: false,
			OpenWorldHint: true
		}).map(([name, value]) => [name, hint((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, value), context)])))
	});
	for (const part of [
		tool,
		(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(tool, "InputSchema"),
		(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(tool, "Annotations")
	]) if (part?.kind === "object") part.notation = "mcp-go";
	applyOptions({
		...args,
		values: args.values.slice(1)
	}, pointerTo(tool, interpreter), interpreter, (by) => applyUnknown(tool, by, interpreter));
	return tool;
}
const each = (names, make) => Object.fromEntries((0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.u)(names).map(make));
const OPTIONS = {
	WithDescription: setsField("Description"),
	WithToolTitle: setsField("Title"),
	WithDeferLoading: setsField("DeferLoading"),
	WithToolIcons: setsField("Icons", variadic),
	WithTaskSupport: setsField("Execution", ({ first, key }, { interpreter }) => pointerTo(newStruct(EXECUTION, key, interpreter, { TaskSupport: first }), interpreter)),
	WithInputSchema: withInputSchema,
	WithCachedInputSchema: withInputSchema,
	WithOutputSchema: withOutputSchema,
	WithCachedOutputSchema: withOutputSchema,
	WithRawInputSchema: setsField("RawInputSchema"),
	WithRawOutputSchema: setsField("RawOutputSchema"),
	WithSchemaAdditionalProperties: setsField("InputSchema.AdditionalProperties"),
	WithToolAnnotation: setsField("Annotations"),
	WithTitleAnnotation: setsField("Annotations.Title"),
	...each("ReadOnly Destructive Idempotent OpenWorld", (name) => [`With${name}HintAnnotation`, setsField(`Annotations.${name}Hint`, ({ first }, context) => hint(first, context))]),
	...each("String Number Integer Boolean Object Array", (type) => [`With${type}`, addsParameter(type.toLowerCase())]),
	WithAny: addsParameter(void 0),
	...each("Description Title Pattern MinLength MaxLength MultipleOf Properties AdditionalProperties MinProperties MaxProperties PropertyNames Items MinItems MaxItems UniqueItems", (name) => [name, setsKeyword(name.charAt(0).toLowerCase() + name.slice(1))]),
	...each("String Number Bool Array", (type) => [`Default${type}`, setsKeyword("default")]),
	...each("String Number Integer Boolean", (type) => [`With${type}Items`, setsItems(type.toLowerCase())]),
	Min: setsKeyword("minimum"),
	Max: setsKeyword("maximum"),
	Enum: setsKeyword("enum", variadic),
	Required: setsKeyword("required", ({ key }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(key, true)),
	WithStringEnumItems: setsKeyword("items", ({ first, key }, { interpreter }) => newMap(mapType(ANY), key, interpreter, {
		type: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(key, "string"),
		enum: first
	}))
};
const STRICT = "WithStrictInputSchemaDefault";
function server(group, context, isStrict = false) {
	const { interpreter, tools } = context;
	const close = ({ members, node }) => {
		const input = members.get("InputSchema")?.value;
		const place = input?.kind === "object" ? fieldPlace(input, "AdditionalProperties", node, interpreter) : void 0;
		if (place && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)(place.read())) place.write((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, false));
	};
	const addTool = ([tool, handler]) => {
		if (handler) tools.handlers.add(handler.node);
		forEachTool(tool, group, context, (one) => {
			if (isStrict) close(one);
			defineTool(one, group, context);
		});
	};
	const addTools = ({ values, rest, node }) => void tools.forEachItem((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.dt)(node, values, rest), group, (item) => mapThroughPointer(item, interpreter, (one) => {
		addTool(one.kind === "object" ? ["Tool", "Handler"].map((field) => fieldOf(one, field, node, interpreter)) : [one]);
		return one;
	}));
	const members = Object.entries({
		AddTool: ({ values }) => addTool(values),
		AddTaskTool: ({ values }) => addTool(values),
		AddSessionTool: ({ values }) => addTool(values.slice(1)),
		AddTools: addTools,
		AddTaskTools: addTools,
		SetTools: addTools,
		AddSessionTools: (args) => addTools({
			...args,
			values: args.values.slice(1)
		})
	}).map(([name, method]) => [name, (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.gt)(group.node, name, method, true)]);
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.r)(group.node, "MCPServer", Object.fromEntries(members));
}
const mcpGo = {
	id: MCP_GO,
	modules: [`${MCP_GO}/mcp`, `${MCP_GO}/server`],
	exports: {
		...OPTIONS,
		NewTool: goFunction((args, context) => noteIfNamed(newToolWithOptions(args, context), context.interpreter)),
		NewToolWithRawSchema: goFunction((args, context) => noteIfNamed(newTool(args, context, {
			Description: args.values[1],
			RawInputSchema: args.values[2]
		}), context.interpreter)),
		NewMetaFromMap: goFunction(({ values: [fields], node }, { interpreter }) => pointerTo(newStruct(META, node, interpreter, { AdditionalFields: fields }), interpreter)),
		ToBoolPtr: toPointer,
		Tool: exportedType((context) => typesOf(context).tool),
		ToolAnnotation: exportedType((context) => typesOf(context).annotations),
		ToolInputSchema: exportedType((context) => typesOf(context).input),
		ToolOutputSchema: exportedType((context) => typesOf(context).output),
		ToolArgumentsSchema: exportedType((context) => typesOf(context).arguments),
		ServerTool: exportedType((context) => typesOf(context).served),
		ServerTaskTool: exportedType((context) => typesOf(context).served),
		Icon: exportedType(() => ICON),
		Meta: exportedType(() => META),
		ToolExecution: exportedType(() => EXECUTION),
		TaskSupportForbidden: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "forbidden"),
		TaskSupportOptional: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "optional"),
		TaskSupportRequired: ({ node }) => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, "required"),
		[STRICT]: goFunction(({ node }) => ({
			kind: "native",
			node,
			name: STRICT
		})),
		NewMCPServer: goFunction(({ node, values }, context) => {
			const isStrict = values.some((value) => value.kind === "native" && value.name === STRICT);
			return server(context.tools.group({
				node,
				isServer: true
			}), context, isStrict);
		})
	},
	receiver: {
		methods: [
			"AddTool",
			"AddTools",
			"SetTools",
			"AddTaskTool",
			"AddSessionTool",
			"AddSessionTools"
		],
		assume: (context) => server(assumedServer(context), context)
	}
};
const CHANGES_LIST = /\bWithToolFilter\(|\bAddAfterListTools\(|\(\*mcp\.ListToolsResult\)/;
const SETS_SCHEMA = /InputSchema(?:\.\w+|\[.*\])* = /;
const TOOL_TYPE = /^Tool(?:Param|Info|Spec\w*|Def\w*)?$|^Function(?:Definition|Declaration)/;
const SCHEMA_FIELD = /schema$|^parameters$/i;
function findUnregistered(program) {
	const { interpreter, tools, files } = program;
	const texts = [...files].map((path) => interpreter.project.host.read(path) ?? "");
	if (texts.some((text) => CHANGES_LIST.test(text) && SETS_SCHEMA.test(text))) for (const tool of tools.all) tool.doubt = "everything";
	const histories = historiesIn(interpreter).filter(({ last }) => toolNameIn(last) !== void 0 || !last.members.has("Name"));
	const names = new Set(tools.all.flatMap(({ name }) => (name ? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.lt)(name) : []).map(_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)));
	addSdkTools(histories.filter(isSdkTool), texts, program);
	for (const history of histories.filter(isSdkTool)) names.add(toolNameIn(history.last));
	const seen = new Set();
	for (const { last } of histories.filter((one) => !isSdkTool(one)).reverse()) {
		if (names.has(toolNameIn(last) ?? "") || seen.has(nameValueOf(last))) continue;
		const shape = interpreter.conditions.under(last.born, [], () => interpreter.limited("entry", () => toPlainObject(last, interpreter)));
		if (!shape) continue;
		seen.add(nameValueOf((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(shape, "function") ?? shape));
		interpreter.environment.made(shape);
	}
	addUnreached(names, program);
}
function nameValueOf(object) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(object, "Name") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(object, "name");
}
function toolNameIn(object) {
	return (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.bt)(nameValueOf(object)) || void 0;
}
function isSdkTool({ last }) {
	const type = typeOf(last);
	return type?.name === "Tool" && (type.package === "github.com/mark3labs/mcp-go" || type.package === "github.com/modelcontextprotocol/go-sdk");
}
function addSdkTools(histories, texts, program) {
	const { interpreter, tools } = program;
	const open = tools.groups.filter(({ isServer }) => isServer).filter((group) => group.rest ?? group.tools.some(({ name }) => name?.kind === "unknown"));
	const isServing = tools.all.length > 0;
	const identityOf = ({ last }) => `${(0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.c)(last.node).path} ${last.node.start} ${toolNameIn(last)}`;
	const identities = new Set(histories.filter(({ isRegistered }) => isRegistered).map(identityOf));
	const names = new Set(tools.all.map(({ name }) => name));
	for (const history of histories.toReversed()) {
		const { last: tool } = history;
		if (identities.has(identityOf(history)) || names.has(nameValueOf(tool))) continue;
		identities.add(identityOf(history));
		if (isServing && open.length === 0 && isUnused(history, texts)) continue;
		interpreter.conditions.under(tool.born, [], () => {
			if (typeOf(tool)?.package === "github.com/modelcontextprotocol/go-sdk" && (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.pt)((0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(tool, "InputSchema"))) {
				const schema = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(tool.node, "no call of AddTool with this tool was found");
				for (const field of ["InputSchema", "OutputSchema"]) fieldPlace(tool, field, tool.node, interpreter).write(schema);
			}
			const registration = defineTool(tool, open[0] ?? assumedServer({
				tools,
				node: tool.node
			}), program);
			Object.assign(registration, {
				isUnordered: true,
				doubt: isServing || open.length > 0 ? "everything" : void 0
			});
		});
		for (const group of open) group.explainsRest = true;
	}
}
function isUnused({ last, callers }, texts) {
	let node = callers[0]?.node ?? last.node;
	while (node.parent?.parent) node = node.parent;
	const name = node.kind === "other" && node.form === "variable" && node.children[0]?.kind === "name" ? node.children[0].name : node.kind === "function" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_9__.i)(node) : void 0;
	if (!name || ["main", "init"].includes(name) || name.startsWith("_")) return false;
	const use = new RegExp(String.raw`^(?![ \t]*//).*\b${name}\b`, "gm");
	return texts.flatMap((text) => text.includes(name) && text.match(use) || []).length < 2;
}
function toPlainObject(object, interpreter) {
	const keys = [...object.members.keys()];
	const type = typeOf(object);
	const isToolType = type?.kind === "unknown" && TOOL_TYPE.test(type.name ?? "") && toolNameIn(object) !== void 0;
	if (!isToolType && !keys.some((key) => SCHEMA_FIELD.test(key) || /^function$/i.test(key))) return void 0;
	const json = object.isMap || type?.fields?.every(({ tag }) => tag.includes("json:\"")) ? marshal(object, interpreter) : void 0;
	if (json) return json.kind === "object" ? json : void 0;
	if (type?.kind === "unknown" && !isToolType) return void 0;
	const shape = {
		...(0,_library_js__WEBPACK_IMPORTED_MODULE_6__.vt)(object.node),
		born: object.born
	};
	for (const [field, member] of object.members) {
		const key = SCHEMA_FIELD.test(field) && !/^(output|parameters$)/i.test(field) ? "inputSchema" : field.charAt(0).toLowerCase() + field.slice(1);
		shape.members.set(key, {
			...member,
			value: member.value.kind === "function" ? member.value : marshal(member.value, interpreter)
		});
	}
	shape.members.set("handler", {
		key: object.node,
		value: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(object.node)
	});
	const schema = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(shape, "inputSchema") ?? (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.wt)(shape, "parameters");
	if (isToolType && schema?.kind !== "object") {
		const missing = (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(object.node, `tooldef does not support the package "${type.package}"`);
		shape.members.delete("parameters");
		for (const key of ["description", "inputSchema"]) if (key === "inputSchema" || !shape.members.has(key)) shape.members.set(key, {
			key: object.node,
			value: missing
		});
	}
	return shape;
}
function addUnreached(known, { interpreter, tools, files }) {
	const made = historiesIn(interpreter).map(({ first }) => first.node);
	for (const path of files) {
		const program = interpreter.load(path)?.program;
		const spans = made.filter((node) => node.program === program);
		for (const { name, start, end } of program ? (0,_sniff_js__WEBPACK_IMPORTED_MODULE_13__.r)(program.text) : []) {
			if (!program || known.has(name) || spans.some((node) => node.start <= start && start < node.end)) continue;
			const node = {
				kind: "literal",
				start,
				end,
				program,
				value: name
			};
			const entry = () => (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.xt)(node, "the analysis did not reach the code that creates it");
			tools.define({
				library: void 0,
				node,
				name: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, name),
				entry,
				value: (0,_library_js__WEBPACK_IMPORTED_MODULE_6__.yt)(node, name)
			});
		}
	}
}
function goSupport(parser) {
	return {
		language: createGoLanguage(parser),
		libraries: [
			mcpGo,
			goSdk,
			jsonschemaGo,
			invopop,
			orderedMap,
			pointers
		],
		defaultSchemaOf: () => void 0,
		finish: findUnregistered
	};
}
const WASM_FILES = {
	runtime: "web-tree-sitter/web-tree-sitter.wasm",
	go: "tree-sitter-go/tree-sitter-go.wasm"
};
function readWasm(specifier) {
	const bundled = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url)), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(specifier));
	return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundled) ? bundled : (0,node_module__WEBPACK_IMPORTED_MODULE_1__.createRequire)(import.meta.url).resolve(specifier));
}
async function start() {
	await Parser.init({
		wasmBinary: readWasm(WASM_FILES.runtime),
		locateFile: (name) => name
	});
	return goSupport(new Parser().setLanguage(await Language.load(readWasm(WASM_FILES.go))));
}
let started;
function loadGo() {
	return started ??= start();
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
