export const id = 8466;
export const ids = [8466];
export const modules = {

/***/ 47709:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ SourceFailure),
/* harmony export */   t: () => (/* binding */ EarlyExit)
/* harmony export */ });
var SourceFailure = class extends Error {
	help;
	constructor(predicate, help) {
		super(predicate);
		this.help = help;
	}
};
var EarlyExit = class extends SourceFailure {};



/***/ }),

/***/ 58466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   loadSources: () => (/* binding */ loadSources)
/* harmony export */ });
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(56638);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52785);
/* harmony import */ var _runnable_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78464);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _registry2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42874);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35446);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(97439);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78010);
/* harmony import */ var _tool_set_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65330);
/* harmony import */ var _read_tool_set_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54185);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82597);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47709);












const BOX_TOP = /^[╭┌+][─-]+ *Error\b/;
const BOX_CHARACTERS = /[\u2500-\u257f]/g;
const NOISE = [
	/^[^\p{L}\p{N}]*$/u,
	/^exit status \d+$/,
	/^Node\.js v\d|^\(Use `node --trace/,
	/^npm (error|ERR!|warn|WARN|notice)( (code|path|errno|syscall|command|workspace|location|Lifecycle|A complete log)\b.*|$)/,
	/^npm (warn|WARN|notice) /,
	/ELIFECYCLE|^error Command failed|^info Visit |^error: script ".*" exited/,
	/^make(\[\d+\])?: \*\*\*/,
	/^at |^\.\.\. \d+ more|^goroutine \d+|\.go:\d+ \+0x/,
	/^note: run with `RUST_BACKTRACE/,
	/^(Try|Run|See|Use|For more)\b.*(--help|-h|help)\b/
];
const ERROR_SIGNS = [/^(\S*(error|exception)|panic|fatal)\b(?!\w*\s*=)|^\S+: error:|^thread '.*panicked at/i, /\b(ERROR|FATAL|CRITICAL)\b|level"?[=:] ?"?(error|fatal)\b/];
const USAGE = /^usage\b/i;
function showsUsage(stderr) {
	return stderr.some((line) => USAGE.test(plain(line)));
}
function causeIn(stderr) {
	const boxed = boxedError(stderr);
	if (boxed) return boxed;
	const lines = stderr.map(plain).filter((line) => !NOISE.some((noise) => noise.test(line)));
	for (const sign of ERROR_SIGNS) {
		const index = lines.findLastIndex((line) => sign.test(line));
		const line = lines[index];
		if (line) return line.endsWith(":") ? lines[index + 1] ?? line : line;
	}
	const usage = lines.findIndex((line) => USAGE.test(line));
	if (usage >= 0) return usage > 0 ? lines[usage - 1] : lines.slice(0, lines[0]?.endsWith(":") ? 2 : 1).join(" ");
	return lines.at(-1);
}
function boxedError(stderr) {
	const top = stderr.findLastIndex((line) => BOX_TOP.test(line));
	const rest = top < 0 ? [] : stderr.slice(top + 1);
	const end = rest.findIndex((line) => !/^[│|]/.test(line));
	return rest.slice(0, end < 0 ? void 0 : end).map(plain).join(" ");
}
function plain(line) {
	return line.replace(BOX_CHARACTERS, "").replace(/^\s*\||\|\s*$/g, "").trim();
}
const WRONG_ARGUMENTS = "It printed its usage, so check the arguments of its command. It may need a subcommand.";
async function toolSetFromSource(runnable, options) {
	const { cwd, entry } = options;
	const running = (await Promise.all(/* import() */[__webpack_require__.e(3465), __webpack_require__.e(7082), __webpack_require__.e(8356)]).then(__webpack_require__.bind(__webpack_require__, 98356))).runSource(runnable.source, runnable.root);
	const opening = Promise.all(/* import() */[__webpack_require__.e(3465), __webpack_require__.e(5648), __webpack_require__.e(9926), __webpack_require__.e(5065), __webpack_require__.e(5978), __webpack_require__.e(267)]).then(__webpack_require__.bind(__webpack_require__, 267)).then(({ openCode }) => openCode(runnable, cwd));
	await Promise.allSettled([
		running,
		opening,
		__webpack_require__.e(/* import() */ 7123).then(__webpack_require__.bind(__webpack_require__, 57123))
	]);
	const outcome = await running;
	const read = "listing" in outcome ? await readListing(runnable, outcome.listing, await opening, options) : outcome.failure;
	const subject = entry ? `Source ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_1__.s)(runnable.source.name)}` : `The ${runnable.source.name}`;
	const warnings = outcome.warnings.map((warning) => remarkOn(subject, warning));
	if (!(read instanceof _listing_js__WEBPACK_IMPORTED_MODULE_2__.n)) return withRemarks(read, warnings, entry);
	const failure = failureOf(subject, read, outcome.stderr);
	if (entry) return withRemarks(withoutTools(runnable, entry), [failure, ...warnings], entry);
	throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__.n([failure, ...warnings].flatMap(({ message, help, notes = [] }) => [
		message,
		...notes,
		help ?? []
	].flat()));
}
function notRun(runnable, entry) {
	const message = `Source ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_1__.s)(runnable.source.name)} was not run, so its tools are not checked.`;
	return withRemarks(withoutTools(runnable, entry), [{
		rule: "source-not-run",
		message,
		help: "Pass --run, or \"run: true\" to the Action, if you trust its code."
	}], entry);
}
async function readListing(runnable, { text, extension, origins, complete }, code, { cwd, entry, from }) {
	const name = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(runnable.path);
	const parsed = await (0,_load_js__WEBPACK_IMPORTED_MODULE_4__.t)(`${name}${extension}`, { text }, { exact: true });
	const listed = renamed(parsed.document, name);
	if (!listed.values) return unreadable(parsed.diagnostics);
	const document = {
		name,
		source: runnable.source.name,
		values: listed.values,
		file: entry?.file ?? listed.file,
		locate: (paths) => listed.locate(paths)
	};
	const diagnostics = parsed.diagnostics.map((each) => ({
		...each,
		document,
		span: void 0
	}));
	const isServer = (runnable.source.server ?? runnable.source.url) !== void 0;
	const toolSet = (0,_read_tool_set_js__WEBPACK_IMPORTED_MODULE_5__.t)({
		document,
		diagnostics
	}, {
		foundBy: "named",
		from: isServer ? _registry2_js__WEBPACK_IMPORTED_MODULE_6__.o : from?.format
	});
	const completed = complete?.(toolSet) ?? toolSet;
	if (toolSet.lists.length > 0 || completed.responseFormats?.length) {
		if (isServer) for (const list of toolSet.lists) list.request = { isServer };
		const { locatorFor } = await __webpack_require__.e(/* import() */ 7123).then(__webpack_require__.bind(__webpack_require__, 57123));
		Object.assign(document, locatorFor({
			code,
			cwd,
			listed,
			tools: (0,_tool_set_js__WEBPACK_IMPORTED_MODULE_7__.r)(toolSet),
			origins,
			entry
		}));
		return {
			...completed,
			diagnostics: completed.diagnostics.filter(({ rule }) => rule !== "no-tools")
		};
	}
	const help = isServer ? "Some servers offer tools only with a setting or a token, which you can set in \"env\"." : void 0;
	return toolSet.diagnostics[0]?.rule === "no-tools" ? new _listing_js__WEBPACK_IMPORTED_MODULE_2__.n("lists no tools", help) : unreadable(toolSet.diagnostics);
}
function renamed(document, name) {
	const file = {
		name,
		text: document.file.text
	};
	return {
		...document,
		name,
		file,
		locate: (paths) => document.locate(paths).map(({ span }) => ({
			file,
			span
		}))
	};
}
function unreadable([cause]) {
	return new _listing_js__WEBPACK_IMPORTED_MODULE_2__.n(`printed output that cannot be read: ${cause?.message ?? ""}`, "Print only the tools on stdout, as JSON or YAML, and anything else on stderr.");
}
function withoutTools({ path, source }, entry) {
	const locate = (paths) => paths.map(() => entry);
	return {
		document: {
			name: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path),
			source: source.name,
			values: void 0,
			file: entry.file,
			locate
		},
		lists: [],
		diagnostics: []
	};
}
function withRemarks(toolSet, remarks, entry) {
	const place = {
		document: toolSet.document,
		at: [],
		span: entry?.span ?? _source_file_js__WEBPACK_IMPORTED_MODULE_8__.t
	};
	return {
		...toolSet,
		diagnostics: [...toolSet.diagnostics, ...remarks.map((remark) => ({
			...remark,
			...place
		}))]
	};
}
function remarkOn(subject, { rule, predicate, help, key }) {
	return {
		rule,
		message: `${subject} ${predicate}.`,
		help,
		key
	};
}
function failureOf(subject, failure, stderr) {
	const isEarlyExit = failure instanceof _listing_js__WEBPACK_IMPORTED_MODULE_2__.t;
	const cause = isEarlyExit ? causeIn(stderr) : void 0;
	const headline = `${subject} ${failure.message}${cause ? `: ${cause}` : ""}`.replace(/[.!]$/, "");
	return {
		rule: "source-failed",
		message: headline.length < 140 ? `${headline}.` : (0,_text2_js__WEBPACK_IMPORTED_MODULE_1__.r)(headline, 139),
		help: isEarlyExit && showsUsage(stderr) ? WRONG_ARGUMENTS : failure.help,
		notes: stderr.slice(-20).map((line) => `stderr: ${line}`)
	};
}
async function loadSources(project, sources = (0,_runnable_js__WEBPACK_IMPORTED_MODULE_9__.n)(project)) {
	const { options, settings, config, home } = project;
	const waiting = new Set(sources.filter((each) => (0,_runnable_js__WEBPACK_IMPORTED_MODULE_9__.r)(each, project)));
	const tellProgress = () => options.onWaiting?.([...waiting].map(({ source }) => source.name));
	async function load(runnable) {
		const { source, path, index } = runnable;
		const from = options.from ?? settings?.from((0,_paths_js__WEBPACK_IMPORTED_MODULE_10__.o)(home, path));
		const serverName = options.serverName ?? (index === void 0 ? settings?.serverName((0,_paths_js__WEBPACK_IMPORTED_MODULE_10__.o)(home, path)) : source.name);
		const entry = index === void 0 ? void 0 : configRangeOf(config, index);
		const toolSet = entry && !(0,_runnable_js__WEBPACK_IMPORTED_MODULE_9__.r)(runnable, project) ? notRun(runnable, entry) : await toolSetFromSource(runnable, {
			cwd: options.cwd,
			entry,
			from
		}).finally(() => {
			waiting.delete(runnable);
			tellProgress();
		});
		return [path, {
			...(0,_context_js__WEBPACK_IMPORTED_MODULE_11__.n)(project, path),
			toolSet,
			from,
			serverName,
			isReadOnly: true
		}];
	}
	tellProgress();
	const loading = sources.map(load);
	await Promise.allSettled(loading);
	return new Map(await Promise.all(loading));
}
function configRangeOf({ document, sources = [] }, index) {
	const [range] = document?.locate([[
		0,
		"sources",
		index,
		"name"
	]]) ?? [];
	if (!range) return void 0;
	const { file, span } = range;
	const start = file.text.lastIndexOf("\n", span.start) + 1;
	const end = `${file.text}\n`.indexOf("\n", span.end);
	const line = file.text.slice(start, end);
	if (!/[{,]/.test(line) || !sources.some(({ env, headers }) => env ?? headers)) return range;
	const blanked = file.text.slice(span.start, span.end).padStart(span.end - start).padEnd(end - start);
	return {
		file: {
			name: file.name,
			text: file.text.slice(0, start) + blanked + file.text.slice(end)
		},
		span
	};
}



/***/ })

};
