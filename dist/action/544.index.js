export const id = 544;
export const ids = [544];
export const modules = {

/***/ 77544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePython: () => (/* binding */ parsePython)
/* harmony export */ });
/* harmony import */ var py_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76983);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35446);
/* harmony import */ var _parser_support_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67524);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93189);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88226);





var Positions = class {
	text;
	lines;
	columns = new Map();
	constructor(text) {
		this.text = text;
		this.lines = new _lines_js__WEBPACK_IMPORTED_MODULE_1__.t(text);
	}
	spanOf({ lineno = 1, col_offset = 0, end_lineno = lineno, end_col_offset = col_offset }) {
		return {
			start: this.offsetOf(lineno, col_offset),
			end: this.offsetOf(end_lineno, end_col_offset)
		};
	}
	offsetOf(line, bytes) {
		if (!this.columns.has(line)) this.columns.set(line, columnsOfBytes(this.lines.textOf(line)));
		const { start, end } = this.lines.spanOf(line);
		const columns = this.columns.get(line);
		return Math.min(start + (columns ? columns[bytes] ?? 1e400 : bytes), end);
	}
};
function columnsOfBytes(line) {
	if (!/\P{ASCII}/u.test(line)) return void 0;
	const encoder = new TextEncoder();
	return [...line.matchAll(/./gsu)].flatMap((found) => Array.from(encoder.encode(found[0]), () => found.index));
}
const OPERATORS = {
	Add: "+",
	BitOr: "|"
};
var Translator = class {
	positions;
	outerNames = [];
	constructor(positions) {
		this.positions = positions;
	}
	statements(nodes) {
		return nodes.flatMap((node) => this.statement(node));
	}
	statement(node) {
		switch (node.nodeType) {
			case "Expr": return [this.translate(node.value)];
			case "Assign": return node.targets.map((target, i) => this.assignment(node, target, i === 0 ? node.value : void 0));
			case "Delete": return node.targets.map((target) => this.assignment(node, target));
			case "Import": return node.names.map((alias) => this.importOf(alias, alias.name, "*"));
			case "ImportFrom": {
				const module = ".".repeat(node.level ?? 0) + (node.module ?? "");
				return node.names.map((alias) => this.importOf(alias, module, alias.name));
			}
			case "Global":
			case "Nonlocal":
				this.outerNames.push(...node.names);
				return [];
			case "WithItem": {
				const { context_expr: manager, optional_vars: target } = node;
				return [this.translate(manager), ...target ? [this.assignment(target, target)] : []];
			}
			case "Comprehension": return [{
				...this.loopVariable(node),
				declares: "block"
			}, ...this.statements(node.ifs)];
			case "MatchCase": return this.inside(node);
			default: return node.lineno === void 0 ? [] : [this.translate(node)];
		}
	}
	translate(node) {
		const span = this.positions.spanOf(node);
		switch (node.nodeType) {
			case "Constant": return this.constant(node.value, span);
			case "JoinedStr": return {
				kind: "template",
				...span,
				parts: this.statements(node.values)
			};
			case "FormattedValue": return node.conversion < 0 && !node.format_spec ? this.translate(node.value) : this.other(node);
			case "Name": return {
				kind: "name",
				...span,
				name: node.id
			};
			case "Dict": return {
				kind: "object",
				...span,
				members: node.values.map((value, i) => this.entry(node.keys[i], value))
			};
			case "List":
			case "Tuple": return {
				kind: "array",
				...span,
				items: this.statements(node.elts)
			};
			case "Starred": return {
				kind: "spread",
				...span,
				value: this.translate(node.value)
			};
			case "Attribute": {
				const key = {
					kind: "literal",
					start: span.end - node.attr.length,
					end: span.end,
					value: node.attr
				};
				return {
					kind: "member",
					...span,
					object: this.translate(node.value),
					key
				};
			}
			case "Subscript": return {
				kind: "member",
				...span,
				object: this.translate(node.value),
				key: this.translate(node.slice)
			};
			case "Call": {
				const keywords = node.keywords.map((keyword) => this.keyword(keyword));
				return {
					kind: "call",
					...span,
					callee: this.translate(node.func),
					args: this.statements(node.args),
					keywords
				};
			}
			case "BinOp": {
				const operator = OPERATORS[node.op.nodeType] ?? node.op.nodeType;
				return {
					kind: "binary",
					...span,
					operator,
					left: this.translate(node.left),
					right: this.translate(node.right)
				};
			}
			case "UnaryOp": return node.op.nodeType === "USub" ? (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_2__.n)(span, this.translate(node.operand)) : this.other(node);
			case "IfExp":
			case "BoolOp": return {
				kind: "other",
				...span,
				isChoice: true,
				children: this.inside(node)
			};
			case "AnnAssign": return {
				...this.assignment(node, node.target, node.value),
				annotation: this.translate(node.annotation)
			};
			case "AugAssign": return {
				...this.assignment(node, node.target, node.value),
				isUpdate: true
			};
			case "NamedExpr": return this.assignment(node, node.target, node.value);
			case "For":
			case "AsyncFor": {
				const rest = this.statements([...node.body, ...node.orelse]);
				return {
					kind: "other",
					...span,
					children: [this.loopVariable(node), ...rest]
				};
			}
			case "ListComp":
			case "SetComp":
			case "DictComp":
			case "GeneratorExp": return {
				kind: "block",
				...span,
				body: this.inside(node)
			};
			case "Return": return {
				kind: "return",
				...span,
				value: this.optional(node.value)
			};
			case "FunctionDef":
			case "AsyncFunctionDef":
			case "Lambda": return this.functionOf(node, span);
			case "ClassDef": return {
				kind: "class",
				...span,
				name: this.declaredName(node.name, "class", span),
				decorators: this.statements(node.decorator_list),
				bases: this.statements(node.bases),
				body: this.statements(node.body)
			};
			default: return this.other(node);
		}
	}
	optional(node) {
		return node ? this.translate(node) : void 0;
	}
	inside(node) {
		return this.statements((0,_parser_support_js__WEBPACK_IMPORTED_MODULE_2__.r)(node, "nodeType"));
	}
	other(node) {
		return {
			kind: "other",
			...this.positions.spanOf(node),
			children: this.inside(node)
		};
	}
	constant(value, span) {
		const written = this.positions.text.slice(span.start, span.end);
		if (typeof value === "number" || typeof value === "bigint") return {
			kind: "literal",
			...span,
			value: (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_2__.i)(written, value)
		};
		return value === null || typeof value === "boolean" || typeof value === "string" && written !== "..." ? {
			kind: "literal",
			...span,
			value
		} : {
			kind: "other",
			...span,
			children: []
		};
	}
	entry(key, held) {
		const value = this.translate(held);
		if (!key) return {
			kind: "spread",
			start: value.start,
			end: value.end,
			value
		};
		return {
			kind: "property",
			start: this.positions.spanOf(key).start,
			end: value.end,
			key: this.translate(key),
			value
		};
	}
	keyword(node) {
		const span = this.positions.spanOf(node);
		const value = this.translate(node.value);
		if (!node.arg) return {
			kind: "spread",
			...span,
			value
		};
		return {
			kind: "property",
			...span,
			key: {
				kind: "literal",
				...wordAt(span.start, node.arg),
				value: node.arg
			},
			value
		};
	}
	assignment(place, target, value) {
		return {
			kind: "assignment",
			...this.positions.spanOf(place),
			target: this.translate(target),
			value: this.optional(value),
			declares: "function"
		};
	}
	loopVariable({ target, iter }) {
		return {
			...this.assignment(target, target),
			value: (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_2__.t)(this.translate(iter))
		};
	}
	importOf(alias, module, imported) {
		const span = this.positions.spanOf(alias);
		const name = alias.asname ?? alias.name.replace(/\..*/, "");
		return {
			kind: "import",
			...span,
			module,
			imported,
			local: name === "*" ? void 0 : {
				kind: "name",
				...span,
				name
			}
		};
	}
	functionOf(node, span) {
		const parameters = this.parameters(node.args);
		if (node.nodeType === "Lambda") {
			const body = [{
				kind: "return",
				...this.positions.spanOf(node.body),
				value: this.translate(node.body)
			}];
			return {
				kind: "function",
				...span,
				decorators: [],
				parameters,
				body
			};
		}
		const around = this.outerNames;
		const outerNames = this.outerNames = [];
		const body = this.statements(node.body);
		this.outerNames = around;
		const name = this.declaredName(node.name, "def", span);
		return {
			kind: "function",
			...span,
			name,
			decorators: this.statements(node.decorator_list),
			parameters,
			body,
			outerNames
		};
	}
	parameters({ posonlyargs, args, vararg, kwonlyargs, kwarg, defaults, kw_defaults }) {
		const positional = [...posonlyargs, ...args];
		return [
			...positional.map((arg, i) => this.parameter(arg, defaults[i - positional.length + defaults.length])),
			...kwonlyargs.map((arg, i) => this.parameter(arg, kw_defaults[i])),
			...[vararg, kwarg].flatMap((arg) => arg ? [this.parameter(arg)] : [])
		];
	}
	parameter(node, fallback) {
		const span = this.positions.spanOf(node);
		const target = {
			kind: "name",
			...wordAt(span.start, node.arg),
			name: node.arg
		};
		return {
			kind: "parameter",
			...span,
			target,
			annotation: this.optional(node.annotation),
			default: this.optional(fallback)
		};
	}
	declaredName(name, keyword, { start }) {
		const { text } = this.positions;
		return {
			kind: "name",
			...wordAt(text.indexOf(name, text.indexOf(keyword, start) + keyword.length), name),
			name
		};
	}
};
function wordAt(start, word) {
	return {
		start,
		end: start + word.length
	};
}
const MOST_CHARACTERS = 4e6;
function parsePython(text) {
	return parseAs(text, text.replace(/^\f$/gm, " "), 1);
}
function parseAs(text, source, attempt) {
	const positions = new Positions(text);
	const comments = () => new py_ast__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).tokenize().filter(({ type }) => type === py_ast__WEBPACK_IMPORTED_MODULE_0__/* .TokenType */ .ks.COMMENT).map((token) => positions.spanOf(token));
	try {
		const body = new Translator(positions).statements((0,py_ast__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source).body);
		return (0,_program_js__WEBPACK_IMPORTED_MODULE_3__.t)("python", text, {
			kind: "block",
			start: 0,
			end: text.length,
			body
		}, comments);
	} catch (error) {
		const [, cause = "", line = 1] = /^(.*?)(?: at line (\d+).*)?$/s.exec((0,_errors_js__WEBPACK_IMPORTED_MODULE_4__.r)(error)) ?? [];
		const { lineno = Number(line), col_offset = 0 } = error;
		const reworded = source.split("\n").map((written, i) => i + 1 === lineno ? withoutRefusedForms(written) : written).join("\n");
		if (reworded !== source && attempt * text.length < MOST_CHARACTERS) return parseAs(text, reworded, attempt + 1);
		const offset = Math.min(positions.offsetOf(lineno, col_offset), text.trimEnd().length - 1);
		throw (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_2__.a)("Python", error, cause, Math.max(offset, 0));
	}
}
function withoutRefusedForms(line) {
	return line.replace(/(?<=^\s*(?:match|case|except) )[^:]*,[^:]*(?=:)/, (tuple) => "_".padEnd(tuple.length)).replace(/\basync(?= +for\b)/g, "     ");
}



/***/ }),

/***/ 67524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ syntaxFault),
/* harmony export */   i: () => (/* binding */ numberFrom),
/* harmony export */   n: () => (/* binding */ negationOf),
/* harmony export */   r: () => (/* binding */ nodesInside),
/* harmony export */   t: () => (/* binding */ elementOf)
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
		kind: "other",
		...span,
		children: [operand]
	};
	const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__.t)(value, "");
	return {
		kind: "literal",
		...span,
		value: (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.o)(text.startsWith("-") ? text.slice(1) : `-${text}`)
	};
}
function elementOf(list) {
	const { start, end } = list;
	return {
		kind: "member",
		start,
		end,
		object: list,
		key: {
			kind: "other",
			start,
			end,
			children: []
		}
	};
}



/***/ }),

/***/ 93189:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ toProgram)
/* harmony export */ });
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73179);

function toProgram(language, text, root, comments) {
	const nodes = [];
	const uses = [];
	const writes = new Map();
	const top = {
		node: root,
		bindings: new Map()
	};
	function visit(node, scope) {
		nodes.push(node);
		if (node.kind === "name") uses.push({
			name: node,
			scope
		});
		if (isWrite(node)) for (const name of namesSetBy(node)) {
			writes.set(name, node);
			name.binding = declare(name.name, node, scope);
		}
		const inner = node.kind === "function" || node.kind === "class" || node.kind === "block" && node !== root ? {
			node,
			outer: scope,
			bindings: new Map()
		} : scope;
		for (const child of (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(node)) {
			child.parent = node;
			visit(child, "decorators" in node && node.decorators.includes(child) ? scope : inner);
		}
	}
	visit(root, top);
	for (const { name, scope } of uses) {
		name.binding ??= lookUp(name.name, scope, language);
		const write = writes.get(name);
		if (write) name.binding?.writes.push(write);
		else name.binding?.reads.push(name);
	}
	return {
		language,
		text,
		root,
		nodes,
		bindings: top.bindings,
		comments
	};
}
function isWrite(node) {
	if (node.kind === "parameter") return node.parent?.kind === "function";
	return [
		"assignment",
		"function",
		"class",
		"import"
	].includes(node.kind);
}
function namesSetBy(write) {
	if (write.kind === "assignment" || write.kind === "parameter") return namesIn(write.target);
	const name = write.kind === "import" ? write.local : write.name;
	return name ? [name] : [];
}
function namesIn(target) {
	if (target.kind === "name") return [target];
	if (target.kind === "property" || target.kind === "spread") return namesIn(target.value);
	if (target.kind === "parameter") return namesIn(target.target);
	return target.kind === "object" || target.kind === "array" ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_0__.n)(target).flatMap(namesIn) : [];
}
function declare(name, write, from) {
	const reach = write.kind === "assignment" ? write.declares : "block";
	if (!reach) return void 0;
	let scope = from;
	while (reach === "function" && scope.node.kind === "block" && scope.outer) scope = scope.outer;
	if (scope.node.kind === "function" && scope.node.outerNames?.includes(name)) return void 0;
	const binding = scope.bindings.get(name) ?? {
		writes: [],
		reads: []
	};
	scope.bindings.set(name, binding);
	return binding;
}
function lookUp(name, from, language) {
	for (let scope = from; scope; scope = scope.outer) {
		if (scope.node.kind === "class" && (language !== "python" || scope !== from)) continue;
		const binding = scope.bindings.get(name);
		if (binding) return binding;
	}
}



/***/ }),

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



/***/ })

};
