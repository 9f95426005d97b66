export const id = 893;
export const ids = [893];
export const modules = {

/***/ 96893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJavaScript: () => (/* binding */ parseJavaScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35446);
/* harmony import */ var _parser_support_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67524);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93189);




function spanOf({ start, end }) {
	return {
		start: start ?? 0,
		end: end ?? 0
	};
}
function statements(nodes) {
	return nodes.flatMap(statement);
}
function statement(node) {
	switch (node.type) {
		case "ExpressionStatement": return [translate(node.expression)];
		case "VariableDeclaration": return node.declarations.flatMap((one) => requiredNames(one) ?? {
			kind: "assignment",
			...spanOf(one),
			target: translate(one.id),
			value: optional(one.init),
			declares: node.kind === "var" ? "function" : "block"
		});
		case "ImportDeclaration": return node.specifiers.map((one) => ({
			kind: "import",
			...spanOf(one),
			module: node.source.value,
			imported: importedName(one),
			local: nameOf(one.local)
		}));
		case "ExportNamedDeclaration":
			if (node.declaration) return statement(node.declaration);
			return node.specifiers.map((one) => {
				const local = one.type === "ExportSpecifier" ? one.local : void 0;
				const value = local && !node.source ? nameOf(local) : passedOn(one, node.source, local?.name);
				return {
					kind: "export",
					...spanOf(one),
					exported: wordOf(one.exported),
					value
				};
			});
		case "ExportAllDeclaration": return [{
			kind: "export",
			...spanOf(node),
			exported: "*",
			value: passedOn(node, node.source)
		}];
		case "ExportDefaultDeclaration": return [{
			kind: "export",
			...spanOf(node),
			exported: "default",
			value: translate(node.declaration)
		}];
		case "TSInterfaceDeclaration":
		case "TSTypeAliasDeclaration":
		case "TSDeclareFunction":
		case "TSDeclareMethod":
		case "TSTypeAnnotation":
		case "TSTypeParameterInstantiation": return [];
		default: return [translate(node)];
	}
}
function translate(node) {
	const span = spanOf(node);
	switch (node.type) {
		case "TSAsExpression":
		case "TSSatisfiesExpression":
		case "TSNonNullExpression":
		case "TSTypeAssertion":
		case "TSInstantiationExpression": return translate(node.expression);
		case "StringLiteral":
		case "BooleanLiteral": return {
			kind: "literal",
			...span,
			value: node.value
		};
		case "NumericLiteral": return {
			kind: "literal",
			...span,
			value: (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_1__.i)(String(node.extra?.raw), node.value)
		};
		case "NullLiteral": return {
			kind: "literal",
			...span,
			value: null
		};
		case "TemplateElement": return {
			kind: "literal",
			...span,
			value: node.value.cooked ?? node.value.raw
		};
		case "TemplateLiteral": {
			const parts = [...node.quasis, ...node.expressions].map(translate);
			return {
				kind: "template",
				...span,
				parts: parts.sort((a, b) => a.start - b.start)
			};
		}
		case "Identifier": return node.name === "undefined" ? {
			kind: "literal",
			...span,
			value: void 0
		} : nameOf(node);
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
		case "ObjectExpression":
		case "ObjectPattern": return {
			kind: "object",
			...span,
			members: node.properties.map(memberOf)
		};
		case "ArrayExpression":
		case "ArrayPattern": {
			const hole = {
				kind: "literal",
				...span,
				value: void 0
			};
			return {
				kind: "array",
				...span,
				items: node.elements.map((item) => optional(item) ?? { ...hole })
			};
		}
		case "SpreadElement":
		case "RestElement": return {
			kind: "spread",
			...span,
			value: translate(node.argument)
		};
		case "AssignmentPattern": return parameterOf(node);
		case "MemberExpression":
		case "OptionalMemberExpression": return {
			kind: "member",
			...span,
			object: translate(node.object),
			key: keyOf(node.property, node.computed)
		};
		case "CallExpression":
		case "OptionalCallExpression":
		case "NewExpression": return {
			kind: "call",
			...span,
			callee: translate(node.callee),
			args: node.arguments.map(translate),
			keywords: []
		};
		case "TaggedTemplateExpression": return {
			kind: "call",
			...span,
			callee: translate(node.tag),
			args: [translate(node.quasi)],
			keywords: []
		};
		case "BinaryExpression": return {
			kind: "binary",
			...span,
			operator: node.operator,
			left: translate(node.left),
			right: translate(node.right)
		};
		case "UnaryExpression":
			if (node.operator === "delete") return {
				kind: "assignment",
				...span,
				target: translate(node.argument)
			};
			return node.operator === "-" ? (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_1__.n)(span, translate(node.argument)) : otherOf(node);
		case "UpdateExpression": return {
			kind: "assignment",
			...span,
			target: translate(node.argument),
			isUpdate: true
		};
		case "AssignmentExpression": {
			const isUpdate = node.operator !== "=";
			return {
				kind: "assignment",
				...span,
				target: translate(node.left),
				value: translate(node.right),
				isUpdate
			};
		}
		case "ConditionalExpression":
		case "LogicalExpression": return {
			kind: "other",
			...span,
			isChoice: true,
			children: inside(node)
		};
		case "ReturnStatement": return {
			kind: "return",
			...span,
			value: optional(node.argument)
		};
		case "FunctionDeclaration": return functionOf(node, node.id ? nameOf(node.id) : void 0);
		case "FunctionExpression":
		case "ArrowFunctionExpression": return functionOf(node);
		case "ClassMethod":
		case "ClassPrivateMethod": return functionOf(node, node.computed ? void 0 : nameOf(node.key));
		case "ClassProperty":
		case "ClassPrivateProperty": {
			const target = "computed" in node && node.computed ? otherOf(node.key) : nameOf(node.key);
			return {
				kind: "assignment",
				...span,
				target,
				value: optional(node.value),
				declares: "block"
			};
		}
		case "ClassDeclaration":
		case "ClassExpression": return {
			kind: "class",
			...span,
			name: node.type === "ClassDeclaration" && node.id ? nameOf(node.id) : void 0,
			decorators: decoratorsOf(node),
			bases: node.superClass ? [translate(node.superClass)] : [],
			body: statements(node.body.body)
		};
		case "TSEnumDeclaration": {
			const value = {
				kind: "object",
				...span,
				members: node.members.map(memberOf)
			};
			return {
				kind: "assignment",
				...span,
				target: nameOf(node.id),
				value,
				declares: "block"
			};
		}
		case "CatchClause": {
			const caught = node.param ? [{
				kind: "assignment",
				...spanOf(node.param),
				target: translate(node.param),
				declares: "block"
			}] : [];
			return {
				kind: "block",
				...span,
				body: [...caught, translate(node.body)]
			};
		}
		case "BlockStatement":
		case "StaticBlock":
		case "TSModuleBlock":
		case "SwitchStatement":
		case "ForStatement":
		case "ForInStatement": return {
			kind: "block",
			...span,
			body: inside(node)
		};
		case "ForOfStatement": {
			const value = (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_1__.t)(translate(node.right));
			const head = statement(node.left).map((left) => left.kind === "assignment" ? {
				...left,
				value
			} : value);
			return {
				kind: "block",
				...span,
				body: [...head, translate(node.body)]
			};
		}
		default: return otherOf(node);
	}
}
function optional(node) {
	return node ? translate(node) : void 0;
}
function inside(node) {
	return statements((0,_parser_support_js__WEBPACK_IMPORTED_MODULE_1__.r)(node, "type"));
}
function otherOf(node) {
	return {
		kind: "other",
		...spanOf(node),
		children: inside(node)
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
	return isComputed ? translate(key) : {
		kind: "literal",
		...spanOf(key),
		value: wordOf(key)
	};
}
function memberOf(node) {
	const span = spanOf(node);
	if ("argument" in node) return {
		kind: "spread",
		...span,
		value: translate(node.argument)
	};
	if (node.type === "TSEnumMember") {
		const value = optional(node.initializer) ?? {
			kind: "other",
			...span,
			children: []
		};
		return {
			kind: "property",
			...span,
			key: keyOf(node.id, false),
			value
		};
	}
	const value = node.type === "ObjectMethod" ? functionOf(node) : translate(node.value);
	return {
		kind: "property",
		...span,
		key: keyOf(node.key, node.computed),
		value
	};
}
function functionOf(node, name) {
	const body = node.body.type === "BlockStatement" ? statements(node.body.body) : [{
		kind: "return",
		...spanOf(node.body),
		value: translate(node.body)
	}];
	const decorators = "decorators" in node ? decoratorsOf(node) : [];
	return {
		kind: "function",
		...spanOf(node),
		name,
		decorators,
		parameters: node.params.map(parameterOf),
		body
	};
}
function parameterOf(node) {
	if (node.type === "TSParameterProperty") return parameterOf(node.parameter);
	const [target, fallback] = node.type === "AssignmentPattern" ? [node.left, node.right] : [node];
	return {
		kind: "parameter",
		...spanOf(node),
		target: translate(target),
		default: optional(fallback)
	};
}
function decoratorsOf({ decorators }) {
	return (decorators ?? []).map(({ expression }) => translate(expression));
}
function requiredNames({ id, init }) {
	const source = init?.type === "CallExpression" && wordOf(init.callee) === "require" ? init.arguments[0] : void 0;
	if (source?.type !== "StringLiteral" || id.type !== "ObjectPattern") return void 0;
	const imports = id.properties.flatMap((one) => one.type === "ObjectProperty" && one.value.type === "Identifier" ? [{
		kind: "import",
		...spanOf(one),
		module: source.value,
		imported: wordOf(one.key),
		local: nameOf(one.value)
	}] : []);
	return imports.length === id.properties.length ? imports : void 0;
}
function importedName(node) {
	if (node.type === "ImportSpecifier") return wordOf(node.imported);
	return node.type === "ImportDefaultSpecifier" ? "default" : "*";
}
function passedOn(node, source, imported = "*") {
	return {
		kind: "import",
		...spanOf(node),
		module: source?.value ?? "",
		imported
	};
}
const BARE_OBJECT = /^(?:\s|\/\/[^\n]*\n)*\{(?:\s|\/\/[^\n]*\n)*(?:["']|\.\.\.|[\w$]+\s*[:,])/;
const MISREADINGS = /^(Missing|Unterminated|UnexpectedToken$)/;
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
		const misread = parsed.errors?.find(({ reasonCode }) => MISREADINGS.test(reasonCode));
		if (misread) throw misread;
		const comments = (parsed.comments ?? []).map(spanOf);
		const body = statements(parsed.type === "File" ? parsed.program.body : [parsed]);
		return (0,_program_js__WEBPACK_IMPORTED_MODULE_2__.t)("javascript", text, {
			kind: "block",
			start: 0,
			end: text.length,
			body
		}, () => comments);
	} catch (error) {
		const cause = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__.r)(error).replace(/ \(\d+:\d+\)$/, "");
		const offset = Math.min(error.pos ?? 0, text.trimEnd().length - 1);
		throw (0,_parser_support_js__WEBPACK_IMPORTED_MODULE_1__.a)(isTypeScript ? "TypeScript" : "JavaScript", error, cause, Math.max(offset, 0));
	}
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
