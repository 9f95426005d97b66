export const id = 267;
export const ids = [267];
export const modules = {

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

/***/ 64673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ expandGlob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fast_glob__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25648);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23010);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51373);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52785);





function expandGlob(glob, folder) {
	if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.u)(folder)?.isDirectory()) return [];
	return fast_glob__WEBPACK_IMPORTED_MODULE_1__.sync((0,_globs2_js__WEBPACK_IMPORTED_MODULE_3__.c)(glob), {
		cwd: folder,
		ignore: _entry_js__WEBPACK_IMPORTED_MODULE_4__.t.map((name) => `**/${name}/**`),
		dot: true,
		followSymbolicLinks: false,
		onlyFiles: false,
		objectMode: true,
		suppressErrors: true
	}).filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink()).map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, path));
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



/***/ }),

/***/ 267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCode: () => (/* binding */ openCode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62160);
/* harmony import */ var _module_systems_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(55978);
/* harmony import */ var _other_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11089);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61944);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6810);
/* harmony import */ var _entry_points_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(37913);
/* harmony import */ var _read_project_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(45065);
/* harmony import */ var _load_language_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45816);
/* harmony import */ var _boundary_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54423);
/* harmony import */ var _glob2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64673);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52785);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(5248);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(23010);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6563);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73998);
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(27183);

















const EXTENSIONS = [..._other_languages_js__WEBPACK_IMPORTED_MODULE_1__.r, ..._match_js__WEBPACK_IMPORTED_MODULE_2__.r];
const CODE_FILE = new RegExp(`(?<!\\.d)\\.(${EXTENSIONS.join("|")})$`);
const MANIFEST = /(^|[\\/])(package\.json|go\.mod)$/;
const VENDORED = /(^|\/)(_?vendor(ed)?|third[-_]?party)\//i;
const EXAMPLE = /(^|\/)(examples?|samples?|demos?|docs?|evals?|benchmarks?)\//i;
const INSTALLED = /^.*[\\/](node_modules[\\/](@[^\\/]+[\\/])?|site-packages[\\/])[^\\/]+/;
async function findCodeFiles({ root, globs, entries }) {
	const inProject = (await new _project_files_js__WEBPACK_IMPORTED_MODULE_3__.t((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.l)(root) ?? root).under(root, {
		wantsFile: (path) => CODE_FILE.test(path) || MANIFEST.test(path),
		wantsFolder: (path) => !/[\\/](\.?venv|site-packages)$/.test(path)
	})).flatMap(({ kind, path }) => kind === "file" ? path : []);
	const all = (globs ? matching(globs, root) : inProject).filter((path) => CODE_FILE.test(path));
	const views = (path) => [root, ...entries.map((entry) => sharedFolder(entry, path))].map((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(folder, path));
	const isTestName = (view) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_5__.i)(view) === "test" || (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_5__.i)(view) === "maybe-test" && !/(^|\/)tools?\//.test(view);
	const isShipped = (path) => entries.includes(path) || views(path).some((view) => !isTestName(view) && !VENDORED.test(view) && (!!globs || !EXAMPLE.test(view)));
	const isBuilt = (path) => {
		const route = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path);
		return INSTALLED.test(route.replace(/^/, "/")) || (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_5__.i)(route) === "external" || originalsOf(path).length > 0;
	};
	const shipped = all.filter(isShipped).sort(_collections_js__WEBPACK_IMPORTED_MODULE_6__.n);
	const own = shipped.filter((path) => !isBuilt(path));
	const filesNextToEntries = () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)(entries.filter((entry) => !own.includes(entry)).map((entry) => builtFolderOf(entry, root))).flatMap((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(folder)?.isFile() ? folder : (0,_glob2_js__WEBPACK_IMPORTED_MODULE_7__.t)(`**/*.{${EXTENSIONS.join()}}`, folder)).filter((path) => CODE_FILE.test(path) && isShipped(path));
	return {
		own,
		others: () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)([...shipped.filter(isBuilt), ...globs ? [] : filesNextToEntries()]).sort(_collections_js__WEBPACK_IMPORTED_MODULE_6__.n),
		entries: entries.flatMap((entry) => [...originalsOf(entry), entry]),
		manifests: inProject.filter((path) => MANIFEST.test(path))
	};
}
function matching(globs, root) {
	const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => (0,_globs2_js__WEBPACK_IMPORTED_MODULE_8__.r)(glob.replace(/^!(\.\/)?/, "")));
	const paths = globs.filter((glob) => !glob.startsWith("!")).flatMap((pattern) => {
		const { base, glob } = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_8__.s)(pattern, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.r)(root));
		const start = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, base);
		return (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(start)?.isFile() ? start : (0,_glob2_js__WEBPACK_IMPORTED_MODULE_7__.t)(glob || "**", start);
	});
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)(paths).filter((path) => !excluded.some((matches) => matches((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, path))));
}
function originalsOf(path) {
	if (!/\.[cm]?js$/.test(path)) return [];
	const typed = path.replace(/js$/, "ts");
	const moved = typed.replace(/(.*[\\/])(dist|build|lib|out|bin)([\\/](esm|cjs|src))?(?=[\\/])/, "$1src");
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)([typed, moved]).filter((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(each)?.isFile());
}
function builtFolderOf(entry, root) {
	const route = `/${(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(root, entry)}`;
	const top = INSTALLED.exec(route)?.[0] ?? /^.*?\/(dist|build|lib|out)(?=\/)/.exec(route)?.[0];
	return top ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, top) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(entry) === root ? entry : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(entry);
}
function sharedFolder(one, other) {
	const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(one);
	return (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.i)(folder, other) || folder === one ? folder : sharedFolder(folder, other);
}
const GENERATED_MODULE = /^(\/\/|#) Generated by tooldef\./;
async function openCode({ source, root }, cwd) {
	const top = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.l)(root) ?? root;
	const boundary = new _boundary_js__WEBPACK_IMPORTED_MODULE_9__.t([cwd, top]);
	const started = entryFilesOf(source, root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, source.cwd ?? "")).filter((path) => boundary.resolve(path));
	const found = await findCodeFiles({
		root,
		globs: source.code,
		entries: started
	});
	const fromTop = (paths) => paths.map((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(top, path));
	const [own, entries] = [fromTop(found.own), fromTop(found.entries)];
	const host = hostOnDisk(top, cwd, boundary, [...own, ...fromTop(found.manifests)]);
	const inUse = source.module ? started : [
		...own,
		...entries,
		...source.code || own.length === 0 ? found.others() : []
	];
	const languages = await Promise.all((0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.a)(inUse.flatMap((path) => (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_1__.i)(path) ?? [])).map(async (id) => ({
		support: await (0,_load_language_js__WEBPACK_IMPORTED_MODULE_10__.t)(id),
		project: (0,_module_systems_js__WEBPACK_IMPORTED_MODULE_11__.t)(id, host),
		isWrittenIn: (path) => (0,_other_languages_js__WEBPACK_IMPORTED_MODULE_1__.i)(path) === id
	})));
	const read = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__.i)((list) => {
		const paths = list().filter((path) => !source.module || languages.some(({ isWrittenIn }) => isWrittenIn(path)));
		return {
			tools: languages.flatMap(({ support, project, isWrittenIn }) => {
				const reading = new _read_project_js__WEBPACK_IMPORTED_MODULE_12__.t(project, support, (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_13__.n)(project, paths.filter(isWrittenIn), {}));
				return reading.paths().flatMap((path) => reading.toolSetAt(path, { foundBy: "discovered" }) ?? []).flatMap(_match_js__WEBPACK_IMPORTED_MODULE_2__.n);
			}),
			files: paths.map((path) => ({
				name: host.show(path),
				text: host.read(path) ?? ""
			}))
		};
	});
	let imported;
	const listImported = () => languages.flatMap(({ project, isWrittenIn }) => [...(0,_entry_points_js__WEBPACK_IMPORTED_MODULE_13__.r)(entries.filter(isWrittenIn), (path) => (0,_entry_points_js__WEBPACK_IMPORTED_MODULE_13__.t)(path, project))].map((path) => host.show(path)));
	return {
		groups: [() => own, () => fromTop(found.others())].map((list) => () => read(list)),
		isImported: (file) => (imported ??= listImported()).includes(file)
	};
}
function hostOnDisk(top, cwd, boundary, files) {
	const realPathOf = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, path))?.isFile() ? boundary.resolve((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, path)) : void 0;
	const texts = new Map();
	return {
		files,
		has: (path) => realPathOf(path) !== void 0,
		read(path) {
			if (texts.has(path)) return texts.get(path);
			const real = realPathOf(path);
			const text = real && ((0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(real)?.size ?? 0) <= _input_limits_js__WEBPACK_IMPORTED_MODULE_14__.t.projectCodeBytes ? (0,_read_file_js__WEBPACK_IMPORTED_MODULE_15__.n)(real) : void 0;
			texts.set(path, text !== void 0 && GENERATED_MODULE.test(text) ? void 0 : text);
			return texts.get(path);
		},
		show: (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.o)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(top, path))
	};
}
function entryFilesOf({ server, command, module }, root, folder) {
	const words = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_16__.t)(server ?? command ?? []);
	const named = words.flatMap((word, i) => {
		if (word.startsWith("-")) return [];
		if (words[i - 1] === "-m") return pythonModule(word, folder);
		const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, word);
		if (words[0] === "go" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(path)?.isDirectory()) return (0,_glob2_js__WEBPACK_IMPORTED_MODULE_7__.t)("*.go", path).slice(0, 1);
		return [
			path,
			(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "node_modules", ".bin", word),
			...words[i - 1]?.match(/^(npx|-y)$/) ? [packageIn(folder, word)] : []
		];
	});
	const file = module?.replace(/#[^#/]*$/, "");
	return (file === void 0 ? named : [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file)]).filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__.u)(path)?.isFile()).map(_paths_js__WEBPACK_IMPORTED_MODULE_4__.s);
}
function packageIn(folder, word) {
	return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "node_modules", word.replace(/(?<=.)@.*/, ""), "package.json");
}
function pythonModule(name, folder) {
	const path = name.replaceAll(".", "/");
	const installed = (0,_glob2_js__WEBPACK_IMPORTED_MODULE_7__.t)(`{.venv,venv}/[Ll]ib/{,*/}site-packages/${path}{.py,/__init__.py}`, folder);
	return [...["", "src"].flatMap((top) => [
		".py",
		"/__main__.py",
		"/__init__.py"
	].map((end) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, top, path + end))), ...installed];
}



/***/ }),

/***/ 95637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* unused harmony exports quote, join */


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

};
