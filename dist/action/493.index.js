export const id = 493;
export const ids = [493];
export const modules = {

/***/ 77493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ specifierOf),
/* harmony export */   c: () => (/* binding */ findByText),
/* harmony export */   d: () => (/* binding */ fieldIn),
/* harmony export */   f: () => (/* binding */ merged),
/* harmony export */   i: () => (/* binding */ VENDORED),
/* harmony export */   l: () => (/* binding */ declaredField),
/* harmony export */   n: () => (/* binding */ parsedLanguageOf),
/* harmony export */   o: () => (/* binding */ submoduleOf),
/* harmony export */   p: () => (/* binding */ shapeOf),
/* harmony export */   r: () => (/* binding */ Modules),
/* harmony export */   s: () => (/* binding */ TEXT_EXTENSIONS),
/* harmony export */   t: () => (/* binding */ Codebase),
/* harmony export */   u: () => (/* binding */ fieldFor)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49112);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60754);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61944);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99060);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71263);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73179);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93189);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);








const TOKEN = /(\/\/[^\n]*|\/\*[^]*?(?:\*\/|$))|("(?:\\.|[^"\\\n])*"|`[^`]*`)|'(?:\\.[^'\n]{0,8}|[^'\\\n])'|([\w\u0080-\uffff]+)|:=|[=!<>]=|\.\.\.|\n|\S/g;
function tokenise(text, offset = 0) {
	const tokens = [];
	const comments = [];
	const open = [];
	for (let match; match = TOKEN.exec(text);) {
		const { 0: whole, 1: comment, 2: quoted, 3: word, index } = match;
		const start = offset + index;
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
				end: offset + text.length,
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
function is(token, text) {
	return token?.text === text && token.kind !== "string";
}
function groupIn(token, bracket) {
	return token?.kind === "group" && token.text === bracket ? token : void 0;
}
function split(tokens, ...separators) {
	const runs = [[]];
	for (const token of tokens) {
		const run = runs.at(-1) ?? [];
		const isBreak = is(token, "\n");
		if (token.kind === "sign" && separators.includes(token.text) && !(isBreak && run.at(-1)?.kind === "sign")) runs.push([]);
		else if (!isBreak) run.push(token);
	}
	return runs.filter((run) => run.length > 0);
}
function spanOfRun(run) {
	return {
		start: run[0]?.start ?? 0,
		end: run.at(-1)?.end ?? 0
	};
}
function shapeOf(fields) {
	return fields.length > 0 ? [{ fields: new Map(fields.map((field) => [field.name, field])) }] : [];
}
function merged(shapes) {
	return shapeOf(shapes.flatMap(({ fields }) => [...fields.values()]));
}
function declaredField(node) {
	const { target, annotation } = node;
	if (target.kind !== "name" || node.kind === "assignment" && !annotation) return [];
	const [alias] = [annotation, node.kind === "assignment" ? node.value : node.default].flatMap((part) => part ? aliasesIn(part) : []);
	return [{
		name: alias ?? target.name,
		key: target,
		inner: annotation ? [annotation] : []
	}];
}
function aliasesIn(node) {
	if (node.kind !== "property") return (0,_query2_js__WEBPACK_IMPORTED_MODULE_1__.n)(node).flatMap(aliasesIn);
	return /^(validation_)?alias$/.test((0,_query2_js__WEBPACK_IMPORTED_MODULE_1__.u)(node.key) ?? "") ? [(0,_query2_js__WEBPACK_IMPORTED_MODULE_1__.u)(node.value) ?? []].flat() : [];
}
function bare(name) {
	return name.replace(/[-_]/g, "").toLowerCase();
}
function fieldIn({ fields }, name) {
	const wanted = bare(name);
	const isRenamed = (field) => field.key.kind === "name" && bare(field.name) === wanted;
	return fields.get(name) ?? [...fields.values()].find(isRenamed);
}
function fieldFor(shapes, { name, siblings, branch }) {
	const candidates = shapes.flatMap((shape) => {
		const field = fieldIn(shape, name);
		const shared = siblings.filter((sibling) => fieldIn(shape, sibling)).length;
		return field ? {
			field,
			fit: 2 * shared - shape.fields.size
		} : [];
	});
	const best = Math.max(...candidates.map(({ fit }) => fit));
	const fitting = candidates.filter(({ fit }) => fit === best).map(({ field }) => field);
	if (fitting.every(({ key }) => key === fitting[0]?.key)) return fitting[0];
	return fitting.length === branch?.count ? fitting[branch.index] : void 0;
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
const REACH = 600;
const MARKED_FUNCTION = /(?:@|#\[|\[)(?:\w+(?:::|\.))*\w*tool\b(?:"(?:\\.|[^"\\])*"|[^{};"])*$/i;
const MARKED_NAME = /tool\w*(?:\W{1,12}(?:new|builder|name|id)\b){0,2}[\s(:=]*$/i;
function findByText(code, paths, name) {
	const files = paths.filter((path) => TEXT_EXTENSIONS.some((extension) => path.endsWith(`.${extension}`))).map((path) => ({
		name: path,
		text: code.textAt(path) ?? ""
	}));
	const spelling = new RegExp(bare(name).replace(/\W/g, ".").split("").join("[-_]?"), "i");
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
			const places = scopes().flatMap(([inFile, group]) => namesIn(group, wanted).map((each) => ({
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
	const before = ({ start }) => file.text.slice(Math.max(start - REACH, 0), start);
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
		return token.kind === "word" && bare(token.text) === bare(name) && isFunction(token, next, file.text) && MARKED_FUNCTION.test(before(token)) ? {
			file,
			token,
			isQuoted: false,
			list: next
		} : [];
	});
}
function isFunction(token, next, text) {
	return token.kind === "word" && is(next, "(") && /[\w>?\]] $/.test(text.slice(token.start - 2, token.start));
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
			const body = flatten(tokens).find(({ token, next }) => is(token, type) && is(next, "{"))?.next;
			return body?.kind === "group" ? [[{
				...file,
				comments: () => comments
			}, body]] : [];
		});
	});
}
function namesIn({ tokens }, name) {
	const visible = tokens.filter((token) => !is(token, "\n"));
	return visible.filter((token, i) => {
		const isDeclared = !visible[i + 1] || [
			",",
			":",
			"="
		].some((sign) => is(visible[i + 1], sign));
		const isTypeOrValue = [":", "="].some((sign) => is(visible[i - 1], sign));
		return token.kind === "word" && bare(token.text) === bare(name) && isDeclared && !isTypeOrValue;
	});
}
function spanOf({ start, end }) {
	return {
		start,
		end
	};
}
function joinPaths(...paths) {
	const steps = [];
	for (const step of paths.join("/").split("/")) if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
	else if (step !== "" && step !== ".") steps.push(step);
	return steps.join("/");
}
function folderOf(path) {
	return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}
function foldersAbove(path) {
	const folder = folderOf(path);
	return folder === "" ? [""] : [folder, ...foldersAbove(folder)];
}
const MOST_EXTENDED = 5;
var Aliases = class {
	code;
	parsed = new Map();
	constructor(code) {
		this.code = code;
	}
	pathsFor(specifier, from) {
		return [...foldersAbove(from).flatMap((folder) => [...["tsconfig.json", "jsconfig.json"].flatMap((name) => this.byConfig(specifier, joinPaths(folder, name))), ...mapped(specifier, this.at(joinPaths(folder, "package.json"), "imports"), folder)]), ...this.code.host.manifests.flatMap((path) => this.inPackage(specifier, path))];
	}
	byConfig(specifier, config, depth = 0) {
		const baseUrl = this.at(config, "compilerOptions", "baseUrl");
		const base = joinPaths(folderOf(config), typeof baseUrl === "string" ? baseUrl : "");
		const extended = depth < MOST_EXTENDED ? textsIn(this.at(config, "extends")) : [];
		return [
			...mapped(specifier, this.at(config, "compilerOptions", "paths"), base),
			...baseUrl === void 0 ? [] : [joinPaths(base, specifier)],
			...extended.flatMap((other) => this.byConfig(specifier, joinPaths(folderOf(config), other.replace(/(\.json)?$/, ".json")), depth + 1))
		];
	}
	inPackage(specifier, manifest) {
		const name = this.at(manifest, "name");
		if (typeof name !== "string" || !`${specifier}/`.startsWith(`${name}/`)) return [];
		const [folder, inside] = [folderOf(manifest), specifier.slice(name.length)];
		const exported = mapped(`.${inside}`, this.at(manifest, "exports"), folder);
		return [
			joinPaths(folder, "src", inside),
			joinPaths(folder, inside),
			...exported
		];
	}
	at(path, ...keys) {
		if (!this.parsed.has(path)) this.parsed.set(path, (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(this.code.textAt(path) ?? ""));
		return (0,_path_js__WEBPACK_IMPORTED_MODULE_2__.o)(this.parsed.get(path), keys);
	}
};
function mapped(specifier, map, base) {
	return Object.entries((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(map) ? map : {}).flatMap(([pattern, targets]) => {
		const [before = "", after] = pattern.split("*");
		const fits = after === void 0 ? specifier === before : specifier.startsWith(before) && specifier.endsWith(after);
		const middle = specifier.slice(before.length, specifier.length - (after?.length ?? 0));
		return fits ? textsIn(targets).map((target) => joinPaths(base, target.split("*").join(middle))) : [];
	});
}
function textsIn(value) {
	if (Array.isArray(value)) return value.flatMap(textsIn);
	if ((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(value)) return Object.values(value).flatMap(textsIn);
	return typeof value === "string" ? [value] : [];
}
const SCRIPT_ENDINGS = [
	".ts",
	".tsx",
	".mts",
	".cts",
	".js",
	".jsx",
	".mjs",
	".cjs"
];
const LONGEST_IMPORTED = 5e5;
const VENDORED = /(^|\/)(_?vendor(ed)?|third[-_]?party)\//i;
var Modules = class {
	code;
	aliases;
	goFolders;
	constructor(code) {
		this.code = code;
		this.aliases = new Aliases(code);
	}
	imported(specifier, from) {
		if (VENDORED.test(specifier)) return void 0;
		const path = this.candidates(specifier, from).find((each) => this.code.textAt(each) !== void 0);
		return path !== void 0 && (this.code.textAt(path) ?? "").length <= LONGEST_IMPORTED ? this.code.fileAt(path) : void 0;
	}
	packageOf({ name, language }) {
		return language === "go" ? this.goPackages().get(folderOf(name)) ?? [name] : [name];
	}
	reached() {
		const reached = new Set(this.code.host.entries);
		for (const path of reached) {
			const file = this.code.fileAt(path);
			if (!file) continue;
			const imported = file.program.nodes.flatMap((node) => {
				return [specifierOf(node), file.language === "python" && submoduleOf(node)].flatMap((each) => each ? this.imported(each, file)?.name ?? [] : []);
			});
			for (const other of [...this.packageOf(file), ...imported]) reached.add(other);
		}
		return reached;
	}
	candidates(specifier, { name, language }) {
		if (language === "python") return pythonFiles(specifier, name);
		if (language === "go") return this.goFiles(specifier, name);
		return (specifier.startsWith(".") ? [joinPaths(folderOf(name), specifier)] : this.aliases.pathsFor(specifier, name)).flatMap((path) => {
			return [path.replace(/\.[cm]?[jt]sx?$/, ""), joinPaths(path, "index")].flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending));
		});
	}
	goFiles(specifier, from) {
		return foldersAbove(from).flatMap((folder) => {
			const module = /^module\s+"?([^\s"]+)/m.exec(this.code.textAt(joinPaths(folder, "go.mod")) ?? "")?.[1];
			if (module === void 0 || !`${specifier}/`.startsWith(`${module}/`)) return [];
			return this.goPackages().get(joinPaths(folder, specifier.slice(module.length))) ?? [];
		});
	}
	goPackages() {
		const all = () => (this.code.host.groups[0]?.() ?? []).filter((path) => path.endsWith(".go"));
		return this.goFolders ??= (0,_collections_js__WEBPACK_IMPORTED_MODULE_4__.r)(all(), folderOf);
	}
};
function specifierOf(node) {
	if (node.kind === "import") return node.module;
	if (node.kind !== "call") return void 0;
	return (node.callee.kind === "other" || (0,_query2_js__WEBPACK_IMPORTED_MODULE_1__.t)(node.callee).join(".") === "require") && node.args.length === 1 ? (0,_query2_js__WEBPACK_IMPORTED_MODULE_1__.u)(node.args[0]) : void 0;
}
function submoduleOf(node) {
	return node.kind === "import" ? `${node.module.replace(/[^.]$/, "$&.")}${node.imported}` : void 0;
}
function pythonFiles(specifier, from) {
	const dots = specifier.search(/[^.]|$/);
	return (dots > 0 ? [joinPaths(folderOf(from), "../".repeat(dots - 1))] : foldersAbove(from).flatMap((folder) => [folder, joinPaths(folder, "src")])).flatMap((root) => {
		const path = joinPaths(root, specifier.replaceAll(".", "/"));
		return [joinPaths(path, "__init__.py"), `${path}.py`];
	});
}
function statements(tokens) {
	return split(tokens, "\n", ";").flatMap(statement);
}
function statement(run) {
	const [first, ...rest] = run;
	const span = spanOfRun(run);
	switch (first?.kind === "word" ? first.text : "") {
		case "import": return declared(rest).map(importOf);
		case "type": return declared(rest).flatMap(typeOf);
		case "var":
		case "const": return declared(rest).map((each) => assignment(each, true));
		case "func": return [functionOf(run, true)];
		case "return": return [{
			kind: "return",
			...span,
			value: expression(split(rest, ",")[0] ?? [])
		}];
		case "if":
		case "for":
		case "switch": return rest.flatMap((token) => {
			const block = groupIn(token, "{");
			return block ? {
				kind: "block",
				...spanOfRun([block]),
				body: statements(block.tokens)
			} : [];
		});
		default: return [run.some(isAssigning) ? assignment(run, false) : expression(run)];
	}
}
function declared(run) {
	const group = groupIn(run[0], "(");
	return group ? split(group.tokens, "\n", ";") : [run];
}
const isAssigning = (token) => is(token, "=") || is(token, ":=");
function assignment(run, isDeclared) {
	const sign = run.findIndex(isAssigning);
	const isNew = isDeclared || is(run[sign], ":=");
	return {
		kind: "assignment",
		...spanOfRun(run),
		target: expression(run.slice(0, isNew ? 1 : sign)),
		value: sign < 0 ? void 0 : expression(run.slice(sign + 1)),
		declares: isNew ? "block" : void 0
	};
}
function importOf(run) {
	const module = run.at(-1)?.text ?? "";
	const name = (run.length > 1 ? run[0]?.text : module.replace(/\/v\d+$/, "").split("/").at(-1)) ?? "";
	const span = spanOfRun(run);
	return {
		kind: "import",
		...span,
		module,
		imported: "*",
		local: {
			kind: "name",
			...span,
			name
		}
	};
}
function typeOf(run) {
	const [name, body] = [run[0], groupIn(run.at(-1), "{")];
	if (!name) return [];
	if (body && is(run.at(-2), "struct")) return [{
		...structOf(body),
		...spanOfRun(run),
		name: nameOf(name)
	}];
	const value = expression(run.slice(1));
	return [{
		kind: "assignment",
		...spanOfRun(run),
		target: nameOf(name),
		value,
		declares: "block"
	}];
}
function structOf(body) {
	const struct = {
		kind: "class",
		...spanOfRun([body]),
		decorators: [],
		bases: [],
		body: []
	};
	for (const run of split(body.tokens, "\n", ";")) {
		const tag = run.at(-1)?.kind === "string" ? run.pop()?.text : void 0;
		const tagged = /\bjson:"([^",]+)/.exec(tag ?? "")?.[1];
		const [first, second] = run;
		const isEmbedded = !second || is(first, "*") || is(second, ".");
		if (!first || isEmbedded && !tagged) struct.bases.push(expression(run));
		else {
			const target = {
				...nameOf(first),
				name: tagged ?? first.text
			};
			const annotation = expression(run.slice(isEmbedded ? 0 : 1));
			struct.body.push({
				kind: "assignment",
				...spanOfRun(run),
				target,
				annotation,
				declares: "block"
			});
		}
	}
	return struct;
}
function functionOf(run, isStatement) {
	const lists = run.flatMap((token) => groupIn(token, "(") ?? []);
	const isMethod = isStatement && !!groupIn(run[1], "(") && run[2]?.kind === "word" && !!groupIn(run[3], "(");
	const name = run[isMethod ? 2 : 1];
	const parameters = split(lists[isMethod ? 1 : 0]?.tokens ?? [], ",").map((each) => ({
		kind: "parameter",
		...spanOfRun(each),
		target: expression(each.slice(0, 1)),
		annotation: expression(each.slice(1))
	}));
	const body = lists.some(({ tokens }) => tokens.some((token) => is(token, "CallToolResult"))) ? void 0 : run.findLast((token) => is(token, "{"));
	return {
		kind: "function",
		...spanOfRun(run),
		name: name?.kind === "word" ? nameOf(name) : void 0,
		decorators: [],
		parameters,
		body: statements(groupIn(body, "{")?.tokens ?? [])
	};
}
function expression(run) {
	const span = spanOfRun(run);
	if (run.some((token) => is(token, "+"))) return {
		kind: "template",
		...span,
		parts: split(run, "+").map(expression)
	};
	if (is(run[0], "func")) return functionOf(run, false);
	const start = run.findIndex((token) => !is(token, "map") && !is(token, "[") && token.kind !== "sign");
	const [first, ...rest] = start < 0 ? [] : run.slice(start);
	const last = groupIn(run.at(-1), "{");
	if (!first) return {
		kind: "other",
		...span,
		children: []
	};
	if (is(first, "struct") && rest[0]?.kind === "group") return structOf(rest[0]);
	if (last && (first === last || is(run[0], "map") || is(run[0], "["))) return compositeOf(last);
	let node = operand(first);
	rest.forEach((token, i) => {
		const whole = {
			start: first.start,
			end: token.end
		};
		if (token.kind === "word" && is(rest[i - 1], ".")) node = {
			kind: "member",
			...whole,
			object: node,
			key: literal(token, token.text)
		};
		if (token.kind !== "group") return;
		const inside = is(token, "{") ? [compositeOf(token)] : split(token.tokens, ",").map(expression);
		if (is(token, "[")) node = {
			kind: "member",
			...whole,
			object: node,
			key: inside[0] ?? expression([])
		};
		else node = {
			kind: "call",
			...whole,
			callee: node,
			args: inside,
			keywords: []
		};
	});
	return node;
}
function operand(token) {
	if (token.kind === "group") return expression(token.tokens);
	if (token.kind === "word") return /^(\d|(true|false|nil)$)/.test(token.text) ? literal(token, null) : nameOf(token);
	return /^\s*\{\s*"/.test(token.text) ? expression(tokenise(token.text, token.start + 1).tokens) : literal(token, token.text);
}
function compositeOf({ tokens, start, end }) {
	const elements = split(tokens, ",");
	if (!elements.some((run) => is(run[1], ":"))) return {
		kind: "array",
		start,
		end,
		items: elements.map(expression)
	};
	return {
		kind: "object",
		start,
		end,
		members: elements.flatMap(([key, colon, ...value]) => {
			if (!key || !is(colon, ":")) return [];
			const text = key.kind === "word" ? key.text.charAt(0).toLowerCase() + key.text.slice(1) : key.text;
			return [{
				kind: "property",
				...spanOfRun([key, ...value]),
				key: literal(key, text),
				value: expression(value)
			}];
		})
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
function nameOf({ start, end, text }) {
	return {
		kind: "name",
		start,
		end,
		name: text
	};
}
function outlineGo(text) {
	const { tokens, comments } = tokenise(text);
	const body = statements(tokens);
	return (0,_program_js__WEBPACK_IMPORTED_MODULE_5__.t)("javascript", text, {
		kind: "block",
		start: 0,
		end: text.length,
		body
	}, () => comments);
}
function parsedLanguageOf(path) {
	return path.endsWith(".go") ? "go" : (0,_language_js__WEBPACK_IMPORTED_MODULE_6__.n)(path);
}
var Codebase = class {
	host;
	texts = new Map();
	files = new Map();
	byRoot = new Map();
	constructor(host) {
		this.host = host;
	}
	textAt(path) {
		if (!this.texts.has(path)) this.texts.set(path, this.host.read(path));
		return this.texts.get(path);
	}
	fileAt(path) {
		if (!this.files.has(path)) this.files.set(path, this.parse(path));
		return this.files.get(path);
	}
	fileOf(node) {
		let root = node;
		while (root.parent) root = root.parent;
		return this.byRoot.get(root);
	}
	rangeOf(node) {
		return {
			file: this.fileOf(node),
			span: {
				start: node.start,
				end: node.end
			}
		};
	}
	parse(name) {
		const [text, language] = [this.textAt(name), parsedLanguageOf(name)];
		const parser = language === "go" ? outlineGo : language && this.host.parsers[language];
		if (text === void 0 || !language || !parser) return void 0;
		try {
			const program = parser(text, name);
			const file = {
				name,
				text,
				comments: program.comments,
				language,
				program
			};
			this.byRoot.set(program.root, file);
			return file;
		} catch (error) {
			if (error instanceof _faults_js__WEBPACK_IMPORTED_MODULE_7__.n || error instanceof RangeError) return void 0;
			throw error;
		}
	}
};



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
