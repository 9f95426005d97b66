export const id = 356;
export const ids = [356];
export const modules = {

/***/ 27183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47709);



const SHELL_OPERATOR = /^(&&?|\|\|?|;|\d?>>?(&\d|\/dev\/null)?|<)$/;
const ASSIGNMENT = /^\w+=/;
function wordsOf(line) {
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
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n("has an unclosed quote in its command", "Close it, or write a list of words.");
	}
}



/***/ }),

/***/ 71313:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ parseMessage),
/* harmony export */   t: () => (/* binding */ Replies)
/* harmony export */ });
function parseMessage(text) {
	if (!text.includes("\"jsonrpc\"")) return void 0;
	try {
		const value = JSON.parse(text);
		return typeof value === "object" && value && "jsonrpc" in value ? value : void 0;
	} catch {
		return;
	}
}
function hasTools(message) {
	return Array.isArray(message.result?.tools);
}
var Replies = class {
	waiting;
	answered = new Set();
	notice(message, text) {
		if (!hasTools(message) || this.answered.has(message.id)) return;
		this.answered.add(message.id);
		this.waiting?.(text);
	}
	next() {
		return new Promise((resolve) => this.waiting = resolve);
	}
};



/***/ }),

/***/ 98356:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runSource: () => (/* binding */ runSource)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(35446);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(78010);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5248);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(47709);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46193);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(71313);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73136);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(7694);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(18074);
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(27183);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(61944);
/* harmony import */ var _path_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(60754);
/* harmony import */ var _detect_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(37326);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(49112);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(6810);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31421);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58500);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80546);
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7081);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41792);
























async function listFromCommand(line, run) {
	const { text, diagnostic } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_10__.a)(await outputOf(line, run));
	if (diagnostic) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n("printed text that is not UTF-8");
	if (text.trim() === "") throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n("printed nothing", "Print the tools on stdout, as JSON or YAML.");
	return {
		text,
		extension: "",
		origins: []
	};
}
async function outputOf(line, run) {
	const program = run.start(line);
	const chunks = [];
	program.process.stdin.end();
	program.process.stdout.on("data", (chunk) => {
		if (run.receive(chunk)) chunks.push(chunk);
	});
	const failure = await program.ended;
	if (failure) throw failure;
	return Buffer.concat(chunks);
}
const ON_STDIO = "It must serve MCP on stdio. For one that serves HTTP, add \"url\"; for one that prints tools, use \"command\".";
async function listFromStdio(line, run) {
	const program = run.start(line);
	run.onTimeout = {
		cause: "it has not answered the handshake",
		help: ON_STDIO
	};
	program.ended.then((failure) => run.fail(failure ?? new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t("exited before it had listed its tools", ON_STDIO)));
	const replies = new _replies_js__WEBPACK_IMPORTED_MODULE_12__.t();
	const transport = new ProgramTransport(program);
	let hasWarned = false;
	onLines(program, run, (text) => {
		const message = (0,_replies_js__WEBPACK_IMPORTED_MODULE_12__.n)(text);
		if (message) {
			replies.notice(message, text);
			transport.onmessage?.(message);
		} else if (text.trim() !== "" && !hasWarned && !run.signal.aborted) {
			hasWarned = true;
			run.warnings.push({
				rule: "source-stdout",
				predicate: `writes ${run.quote(text.trim())} to stdout, which is only for MCP messages`,
				help: "Log to stderr. Clients may drop the connection, or lose the message that follows."
			});
		}
	});
	const { listTools } = await Promise.all(/* import() */[__webpack_require__.e(562), __webpack_require__.e(311)]).then(__webpack_require__.bind(__webpack_require__, 13311));
	return listTools(() => transport, replies, run);
}
function onLines({ process: { stdout } }, run, take) {
	const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_3__.StringDecoder();
	let pending = "";
	stdout.on("data", (chunk) => {
		if (!run.receive(chunk)) return;
		const lines = decoder.write(chunk).split("\n");
		lines[0] = `${pending}${lines[0]}`;
		pending = lines.pop() ?? "";
		for (const line of lines) take(line);
	});
	stdout.on("end", () => take(pending));
}
var ProgramTransport = class {
	program;
	onmessage;
	constructor(program) {
		this.program = program;
	}
	start() {
		return Promise.resolve();
	}
	send(message) {
		this.program.process.stdin.write(`${JSON.stringify(message)}\n`);
		return Promise.resolve();
	}
	close() {
		this.onmessage = void 0;
		return Promise.resolve();
	}
};
const ANSWER_MARK = "tooldef:";
function toLists(tools) {
	const lists = [];
	const listed = new Set();
	for (const group of (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__.r)(tools, ({ exported, collection, framework }) => `${exported} ${collection} ${framework}`).values()) {
		const all = group.map(({ definition }) => definition);
		const format = all.map((value) => (0,_detect_js__WEBPACK_IMPORTED_MODULE_14__.r)({
			value,
			path: []
		})?.id).find(Boolean);
		const fresh = all.filter((definition) => !listed.has((0,_text_js__WEBPACK_IMPORTED_MODULE_15__.t)(definition)));
		if (fresh.length === 0) continue;
		const names = fresh.map(nameOf);
		let list = lists.find((each) => each.format === format && !names.some((name) => each.names.has(name)));
		if (!list) lists.push(list = {
			format,
			names: new Set(),
			definitions: []
		});
		for (const definition of fresh) {
			list.definitions.push(definition);
			list.names.add(nameOf(definition));
			listed.add((0,_text_js__WEBPACK_IMPORTED_MODULE_15__.t)(definition));
		}
	}
	return lists.map(({ definitions }) => definitions);
}
function nameOf(definition) {
	return [
		["name"],
		["function", "name"],
		["toolSpec", "name"]
	].map((path) => (0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(definition, path)).find((name) => typeof name === "string");
}
function preferServed(answer) {
	const served = answer.tools.filter(({ isServed }) => isServed);
	const names = new Set(served.map(({ definition }) => nameOf(definition)));
	const isPartOfServer = (tool) => !tool.isServed && schemaOf(tool) !== void 0 && names.has(nameOf(tool.definition)) || served.some((other) => isMountedAs(tool, other));
	return {
		...answer,
		tools: answer.tools.filter((tool) => !isPartOfServer(tool)),
		skipped: answer.skipped.filter(({ name }) => !names.has(name))
	};
}
function isMountedAs(tool, other) {
	return tool.exported !== other.exported && nameOf(other.definition)?.endsWith(`_${nameOf(tool.definition)}`) === true && ["description", "inputSchema"].every((key) => (0,_value_js__WEBPACK_IMPORTED_MODULE_17__.l)((0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(tool.definition, [key]) ?? null, (0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(other.definition, [key]) ?? null));
}
function schemaOf({ definition }) {
	return (0,_path_js__WEBPACK_IMPORTED_MODULE_16__.o)(definition, ["inputSchema"]);
}
const OF_THE_ACTION = /^(INPUT_|STATE_|ACTIONS_)/i;
const OF_THE_WORKFLOW = /^(GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;
const REFERENCE = /\$\{(\w+)(?::-([^}]*))?\}/g;
function visibleVariables(all) {
	const token = all["INPUT_GITHUB-TOKEN"]?.trim();
	const visible = Object.entries(all).flatMap(([name, value]) => value === void 0 || OF_THE_ACTION.test(name) || token && value.includes(token) ? [] : [[name, value]]);
	return Object.fromEntries(visible);
}
function inheritedVariables(visible, cwd) {
	const inherited = Object.fromEntries(Object.entries(visible).filter(([name]) => !OF_THE_WORKFLOW.test(name)));
	const path = Object.keys(inherited).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
	const commands = foldersUpFrom(cwd).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "node_modules", ".bin"));
	const ownNode = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath);
	return {
		...inherited,
		[path]: [
			inherited[path] ?? [],
			commands,
			ownNode
		].flat().join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter)
	};
}
function foldersUpFrom(folder) {
	const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder);
	return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}
function expand(text, variables, onUse) {
	return text.replace(REFERENCE, (_reference, name, fallback) => {
		const value = Object.hasOwn(variables, name) ? variables[name] : void 0;
		if (value) onUse(value);
		const filled = value || (fallback ?? value);
		if (filled !== void 0) return filled;
		const help = `Set it, or give it a default: \${${name}:-dummy}. The Action's inputs and token are never passed on.`;
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`needs the variable ${name}, which is not set`, help);
	});
}
const IS_WINDOWS$1 = process.platform === "win32";
function findPython(moduleFolder, cwd) {
	const local = [moduleFolder, cwd].flatMap(foldersInRepository).flatMap((folder) => [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".venv"), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "venv")]);
	return [process.env.VIRTUAL_ENV || [], local].flat().map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, IS_WINDOWS$1 ? "Scripts/python.exe" : "bin/python")).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) ?? (IS_WINDOWS$1 ? "python" : "python3");
}
function foldersInRepository(start) {
	const folders = foldersUpFrom(start);
	const top = folders.findIndex((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")));
	return top < 0 ? folders : folders.slice(0, top + 1);
}
const SCRIPTS = {
	javascript: "list-tools.cjs",
	python: "list_tools.py"
};
const MISSING_PACKAGE = /ModuleNotFoundError|Cannot find (module|package) '[@\w]/;
async function listFromModule(source, root, run) {
	const [, path = "", picked = ""] = /^(.*?)(?:#([^#/\\]+))?$/s.exec(source.module) ?? [];
	const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path);
	if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)) {
		const help = source.cwd && "The path starts at the config, and not at \"cwd\".";
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start: there is no file ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.s)(path)}`, help);
	}
	const loader = loaderFor(file, source.python, root, run);
	const { tools, skipped, failure } = preferServed(readAnswer((await outputOf([
		...loader,
		file,
		picked
	], run)).toString()));
	for (const { name, reason } of skipped) run.warnings.push({
		rule: "source-skipped-tool",
		key: name,
		predicate: `has the tool ${run.quote(name)}, which is not checked: ${reason}`,
		help: "Export the definition that is sent, with a name and a JSON Schema, or run the program as a \"server\"."
	});
	if (failure !== void 0) {
		const [headline = ""] = run.secrets.mask(failure).split("\n");
		const help = `Install the project's packages first, where ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.s)(loader.slice(0, -1).join(" "))} finds them.`;
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n((0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.r)(headline, 200), MISSING_PACKAGE.test(headline) ? help : void 0);
	}
	if (tools.length === 0) {
		const help = "Export the tools or the server, name a function that returns them, as in \"file#makeTools()\", or use \"server\".";
		const reason = skipped.length > 0 ? "can be checked" : "is among its exports";
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`lists no tools: none ${reason}`, help);
	}
	return {
		text: toLists(tools).map((list) => (0,_text_js__WEBPACK_IMPORTED_MODULE_15__.t)(list, "")).join("\n"),
		extension: ".jsonl",
		origins: tools.map(({ definition, ...origin }) => ({
			tool: nameOf(definition) ?? "",
			file,
			...origin
		}))
	};
}
function loaderFor(file, python, root, run) {
	const bundle = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_4__.fileURLToPath)(import.meta.url));
	if (/\.[cm]?[jt]sx?$/i.test(file)) return ["node", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(bundle, SCRIPTS.javascript)];
	if (!/\.py$/i.test(file)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n("names a module that is not a TypeScript, JavaScript or Python file", "For another language, use \"server\" or \"command\".");
	const [interpreter = findPython((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), run.cwd), ...options] = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_19__.t)(python ?? []);
	return [
		/[/\\]/.test(interpreter) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, interpreter) : interpreter,
		...options,
		(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(bundle, SCRIPTS.python)
	];
}
function readAnswer(output) {
	const start = output.lastIndexOf(ANSWER_MARK);
	if (start < 0) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t("exited while it was being imported", "Start the program only when the module is run as the main one, or use \"server\".");
	const [line = ""] = output.slice(start + 9).split("\n", 1);
	return (0,_exact_js__WEBPACK_IMPORTED_MODULE_20__.t)("", line).values[0];
}
function descendantsOf(pid) {
	const all = process.platform === "linux" ? runningProcesses() : [];
	const byParent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_13__.r)(all, parentOf);
	const found = new Set(byParent.get(pid));
	for (const each of found) for (const child of byParent.get(each) ?? []) found.add(child);
	return [...found];
}
function runningProcesses() {
	try {
		return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)("/proc").map(Number).filter(Number.isInteger);
	} catch {
		return [];
	}
}
function parentOf(pid) {
	try {
		const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`/proc/${pid}/stat`, "utf8");
		return Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]);
	} catch {
		return;
	}
}
const KEPT_CHARACTERS = 65536;
const GRACE_MS = 200;
const DRAIN_MS = 250;
const IS_WINDOWS = process.platform === "win32";
var Program = class {
	process;
	ended;
	logged = "";
	forgetOnExit;
	constructor([command = "", ...args], cwd, env) {
		const options = {
			cwd,
			env,
			detached: !IS_WINDOWS,
			windowsHide: true
		};
		this.process = cross_spawn__WEBPACK_IMPORTED_MODULE_7__(command, args, options);
		this.forgetOnExit = (0,signal_exit__WEBPACK_IMPORTED_MODULE_8__/* .onExit */ .cf)(() => kill(this.family(), "SIGKILL"));
		this.process.stdin.on("error", () => void 0);
		this.process.stderr.setEncoding("utf8").on("data", (text) => this.log(text));
		this.ended = new Promise((resolve) => {
			this.process.on("error", (error) => resolve(cannotStart(command, error)));
			this.process.on("close", (code, signal) => resolve(badEnd(code, signal)));
			this.process.on("exit", (code, signal) => void pause(DRAIN_MS).then(() => resolve(badEnd(code, signal))));
		});
	}
	log(text) {
		const all = this.logged + text;
		this.logged = all.length > KEPT_CHARACTERS ? all.slice(-65536).replace(/^.*/, "") : all;
	}
	async stop() {
		const family = this.family();
		this.process.stdin.destroy();
		kill(family, "SIGTERM");
		await Promise.race([this.ended, pause(GRACE_MS)]);
		kill(family, "SIGKILL");
		this.forgetOnExit();
		await Promise.race([this.ended, pause(GRACE_MS)]);
		this.process.stdout.destroy();
		this.process.stderr.destroy();
	}
	family() {
		const { pid, exitCode, signalCode } = this.process;
		if (pid === void 0) return [];
		const isRunning = (exitCode ?? signalCode) === null;
		if (IS_WINDOWS) return isRunning ? [pid] : [];
		return [-pid, ...isRunning ? descendantsOf(pid) : []];
	}
};
function kill(ids, signal) {
	for (const id of ids) try {
		if (!IS_WINDOWS) process.kill(id, signal);
		else (0,node_child_process__WEBPACK_IMPORTED_MODULE_5__.spawnSync)("taskkill", [
			"/pid",
			String(id),
			"/T",
			"/F"
		]);
	} catch {}
}
async function pause(milliseconds) {
	await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setTimeout)(milliseconds, void 0, { ref: false });
	await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_6__.setImmediate)();
}
function cannotStart(command, error) {
	return error.code === "ENOENT" ? new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start: ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.s)(command)} was not found`, "Install or build it first.") : new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.s)(command)}: ${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_10__.i)(error)}`);
}
function badEnd(code, signal) {
	if (code === 0) return void 0;
	if (signal) return new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t(`was ended by ${signal}`);
	return new _listing_js__WEBPACK_IMPORTED_MODULE_11__.t(`exited with code ${code}`, "Check that it is installed and built. If it needs a token or a setting, \"env\" can give one.");
}
const MASK = "***";
const SHORTEST_PART = 6;
const NAME_OF_A_CREDENTIAL = /token|key|secret|pass|auth|credential|cookie/i;
var Secrets = class {
	values = new Set();
	credentials = new Set();
	add(value, name) {
		const isCredential = name === void 0 || NAME_OF_A_CREDENTIAL.test(name);
		const parts = [value.replace(/^(Bearer|Basic|token) /i, ""), ...value.split(/\r?\n/)].map((part) => part.trim());
		for (const part of parts.filter((each) => each !== "")) {
			for (const form of [
				part,
				JSON.stringify(part).slice(1, -1),
				(0,node_querystring__WEBPACK_IMPORTED_MODULE_9__.escape)(part)
			]) this.values.add(form);
			if (isCredential && cannotBeAWord(part)) this.credentials.add(part);
		}
	}
	mask(text) {
		return masked(text, this.values);
	}
	maskCredentials(text) {
		return masked(text, new Set([...this.credentials].map((value) => JSON.stringify(value).slice(1, -1))));
	}
};
function cannotBeAWord(value) {
	return /[a-z]/i.test(value) && value.length >= (/\d/.test(value) ? 8 : 16);
}
function masked(text, values) {
	if (values.size === 0) return text;
	const patterns = [...values].sort((a, b) => b.length - a.length).map((value) => {
		const literal = value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
		return value.length < SHORTEST_PART ? `(?<!\\w[.:]?)${literal}(?![.:]?\\w)` : literal;
	});
	return text.replace(new RegExp(patterns.join("|"), "g"), MASK);
}
var SourceRun = class {
	cwd;
	secrets = new Secrets();
	warnings = [];
	program;
	onTimeout;
	controller = new AbortController();
	variables = visibleVariables(process.env);
	env = {};
	received = 0;
	failed = new Promise((_resolve, reject) => {
		this.signal.addEventListener("abort", () => reject(this.signal.reason));
	});
	constructor(cwd) {
		this.cwd = cwd;
	}
	get signal() {
		return this.controller.signal;
	}
	fail(failure) {
		this.controller.abort(failure);
	}
	setEnv(env) {
		this.env = this.expandAll(env);
	}
	expand(text) {
		return expand(text, {
			...this.variables,
			...this.env
		}, (value) => this.secrets.add(value));
	}
	expandAll(values) {
		const entries = Object.entries(values).map(([name, text]) => {
			const value = this.expand(text);
			this.secrets.add(value, name);
			return [name, value];
		});
		return Object.fromEntries(entries);
	}
	start(line) {
		this.signal.throwIfAborted();
		const env = {
			...inheritedVariables(this.variables, this.cwd),
			...this.env
		};
		return this.program = new Program((0,_command_line_js__WEBPACK_IMPORTED_MODULE_19__.t)(line), this.cwd, env);
	}
	receive(chunk) {
		this.received += chunk.length;
		if (this.received > _input_limits_js__WEBPACK_IMPORTED_MODULE_21__.t.fileBytes) this.fail(new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`sent more than tooldef's limit of ${_input_limits_js__WEBPACK_IMPORTED_MODULE_21__.t.fileBytes / 2 ** 20} MiB`));
		return !this.signal.aborted;
	}
	quote(text) {
		return (0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.s)(this.secrets.mask(text));
	}
	async stop() {
		this.controller.abort();
		await this.program?.stop();
	}
};
const LONGEST_LINE = 200;
async function runSource(source, root) {
	const run = new SourceRun((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, source.cwd ?? "."));
	const seconds = source.timeout ?? 60;
	const timer = setTimeout(() => run.fail(timedOut(seconds, run)), seconds * 1e3);
	const result = await Promise.race([run.failed, list(source, root, run)]).then((listing) => ({ listing: withoutCredentials(listing, run) }), (error) => ({ failure: asFailure(error, run) }));
	clearTimeout(timer);
	const stopped = run.stop();
	if ("listing" in result) return {
		...result,
		warnings: run.warnings,
		stderr: []
	};
	await stopped;
	return {
		...result,
		warnings: run.warnings,
		stderr: lastLines(run)
	};
}
async function list(source, root, run) {
	if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(run.cwd, { throwIfNoEntry: false })?.isDirectory()) throw new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`cannot start: there is no folder ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.s)(source.cwd ?? ".")}`);
	run.setEnv(source.env ?? {});
	const { url, server, module, command = [] } = source;
	if (url !== void 0) return (await Promise.all(/* import() */[__webpack_require__.e(562), __webpack_require__.e(314), __webpack_require__.e(949)]).then(__webpack_require__.bind(__webpack_require__, 69949))).listFromUrl({
		...source,
		url
	}, run);
	if (server !== void 0) return listFromStdio(server, run);
	if (module !== void 0) return listFromModule({
		...source,
		module
	}, root, run);
	return listFromCommand(command, run);
}
function timedOut(seconds, { onTimeout }) {
	return new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`did not list its tools within ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.n)(seconds, "second")}${onTimeout ? `: ${onTimeout.cause}` : ""}`, [onTimeout?.help ?? [], "If it is only slow, raise its \"timeout\"."].flat().join(" "));
}
function asFailure(error, run) {
	return error instanceof _listing_js__WEBPACK_IMPORTED_MODULE_11__.n ? error : new _listing_js__WEBPACK_IMPORTED_MODULE_11__.n(`failed: ${run.quote((0,_errors_js__WEBPACK_IMPORTED_MODULE_22__.r)(error))}`);
}
function withoutCredentials(listing, run) {
	const text = run.secrets.maskCredentials(listing.text);
	if (text !== listing.text) run.warnings.push({
		rule: "source-secret",
		predicate: "puts a value from its \"env\" or \"headers\" into its tools, where tooldef has masked it",
		help: "The model is shown all of a tool. Keep the value out of descriptions and defaults."
	});
	return {
		...listing,
		text
	};
}
function lastLines({ program, secrets }) {
	return secrets.mask((0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)(program?.logged ?? "")).split(/[\r\n]+/).filter((line) => line.trim() !== "" && !/^\s+at (.* \(|async )?node:/.test(line)).slice(-20).map((line) => (0,_text2_js__WEBPACK_IMPORTED_MODULE_18__.r)(line.trimEnd(), LONGEST_LINE));
}



/***/ })

};
