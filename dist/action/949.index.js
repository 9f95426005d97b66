export const id = 949;
export const ids = [949];
export const modules = {

/***/ 69949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listFromUrl: () => (/* binding */ listFromUrl)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77030);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62314);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35446);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(47709);
/* harmony import */ var _list_tools2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70761);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71313);
/* harmony import */ var eventsource_parser__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2309);









function watched(response, replies, run) {
	if (!response.body) return response;
	const notice = (text) => {
		const message = (0,_replies_js__WEBPACK_IMPORTED_MODULE_3__.n)(text);
		if (message) replies.notice(message, text);
	};
	const isStream = /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
	const events = (0,eventsource_parser__WEBPACK_IMPORTED_MODULE_4__/* .createParser */ .C)({ onEvent: ({ data }) => notice(data) });
	const decoder = new TextDecoder();
	let body = "";
	const watcher = new TransformStream({
		transform(chunk, stream) {
			if (!run.receive(chunk)) return stream.terminate();
			const text = decoder.decode(chunk, { stream: true });
			if (isStream) events.feed(text);
			else body += text;
			stream.enqueue(chunk);
		},
		flush: () => notice(body)
	});
	return new Response(response.body.pipeThrough(watcher), response);
}
const RETRY_MS = 50;
const FAREWELL_MS = 500;
const NO_HANDSHAKE = {
	cause: "it has not answered the handshake",
	help: _list_tools2_js__WEBPACK_IMPORTED_MODULE_5__.t
};
async function listFromUrl(source, run) {
	const url = addressOf(run.expand(source.url));
	const headers = run.expandAll(source.headers ?? {});
	run.onTimeout = NO_HANDSHAKE;
	if (source.server !== void 0) await startServer(source.server, url, run);
	const replies = new _replies_js__WEBPACK_IMPORTED_MODULE_3__.t();
	let isStarting = source.server !== void 0;
	async function send(to, init) {
		try {
			const response = await fetch(to, init);
			if (isStarting) run.onTimeout = NO_HANDSHAKE;
			isStarting = false;
			return watched(response, replies, run);
		} catch (error) {
			const reason = run.secrets.mask((0,_errors_js__WEBPACK_IMPORTED_MODULE_6__.r)(error.cause ?? error));
			if (!isStarting) throw new _listing_js__WEBPACK_IMPORTED_MODULE_7__.n(`cannot be reached: ${reason || "the connection was refused"}`);
			await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(RETRY_MS, void 0, { signal: run.signal });
			return send(to, init);
		}
	}
	let current;
	const open = () => {
		const transport = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_8__/* .StreamableHTTPClientTransport */ .jS(url, {
			requestInit: { headers },
			fetch: send
		});
		run.signal.addEventListener("abort", () => void transport.close());
		return current = transport;
	};
	const listing = await (0,_list_tools2_js__WEBPACK_IMPORTED_MODULE_5__.n)(open, replies, run);
	await Promise.race([current?.terminateSession(), (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(FAREWELL_MS, void 0, { ref: false })]).catch(() => void 0);
	return listing;
}
function addressOf(text) {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (!url || !/^https?:$/.test(url.protocol)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_7__.n("has a \"url\" that is not an http:// or https:// address");
	if (url.username || url.password) throw new _listing_js__WEBPACK_IMPORTED_MODULE_7__.n("has a login in its \"url\"", "Put it in \"headers\".");
	return url;
}
async function startServer(line, url, run) {
	if (await isListening(url, run.signal)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_7__.n("cannot start: another program is already listening at its \"url\"", "Stop that program, or leave \"server\" out to check the one that is running.");
	const program = run.start(line);
	run.onTimeout = {
		cause: "nothing answers at its \"url\"",
		help: "Check which port it listens on."
	};
	program.process.stdout.setEncoding("utf8").on("data", (text) => program.log(text));
	program.ended.then((failure) => failure && run.fail(failure));
}
async function isListening({ hostname, port, protocol }, signal) {
	const host = hostname.replace(/^\[|\]$/g, "");
	const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.connect)({
		host,
		port: Number(port) || (protocol === "https:" ? 443 : 80)
	});
	try {
		await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(socket, "connect", { signal });
		return true;
	} catch {
		return false;
	} finally {
		socket.destroy();
	}
}



/***/ }),

/***/ 70761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ listTools),
/* harmony export */   t: () => (/* binding */ STREAMABLE)
/* harmony export */ });
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77562);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73750);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7694);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6810);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18074);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78010);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77441);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47709);








const STREAMABLE = "\"url\" must be its Streamable HTTP endpoint, which often ends in /mcp.";
const MOST_PAGES = 2e3;
const METHOD_NOT_FOUND = -32601;
const NEVER = 2 ** 31 - 1;
const ANY_RESULT = { "~standard": {
	version: 1,
	vendor: "tooldef",
	validate: (value) => ({ value })
} };
async function listTools(open, replies, run) {
	const client = await connect(open, run).catch((error) => {
		throw refusal(error, "the handshake", run);
	});
	run.onTimeout = { cause: "it has not answered tools/list" };
	const tools = await allPages(async (cursor) => {
		const reply = replies.next();
		const request = {
			method: "tools/list",
			...cursor !== void 0 && { params: { cursor } }
		};
		const sent = client.request(request, ANY_RESULT, {
			timeout: NEVER,
			signal: run.signal
		}).catch((error) => {
			throw refusal(error, "tools/list", run);
		});
		const text = await Promise.race([reply, sent.then(() => void 0)]);
		if (text === void 0) throw new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n("answered tools/list without a list of \"tools\"");
		return (0,_exact_js__WEBPACK_IMPORTED_MODULE_1__.t)("", text).values[0].result;
	});
	return {
		text: (0,_text_js__WEBPACK_IMPORTED_MODULE_2__.t)({ tools }),
		extension: ".json",
		origins: []
	};
}
async function connect(open, run) {
	const attempt = async (mode) => {
		const client = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__.t({
			name: "tooldef",
			version: _version_js__WEBPACK_IMPORTED_MODULE_4__.t
		}, { versionNegotiation: { mode } });
		client.onerror = ({ message }) => {
			if (message.startsWith("Unknown message type")) run.onTimeout = { cause: "it has sent a message that is not valid JSON-RPC" };
		};
		await client.connect(open(), {
			timeout: NEVER,
			signal: run.signal
		});
		return client;
	};
	try {
		return await attempt("legacy");
	} catch (error) {
		if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.ct || error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.Jt)) throw error;
		return attempt("auto");
	}
}
async function allPages(ask) {
	const first = await ask();
	let { tools, nextCursor } = first;
	const followed = new Set();
	while (nextCursor != null) {
		if (typeof nextCursor !== "string") throw new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n("sent a \"nextCursor\" that is not a string");
		if (nextCursor === "" && followed.has("")) break;
		if (followed.has(nextCursor)) throw endless("sends the same \"nextCursor\" again");
		if (followed.add(nextCursor).size >= MOST_PAGES) throw endless(`has over ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.i)(MOST_PAGES)} pages of tools`);
		const page = await ask(nextCursor);
		if (nextCursor === "" && (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.l)(page.tools, first.tools)) break;
		tools = tools.concat(page.tools);
		if (tools.length > _input_limits_js__WEBPACK_IMPORTED_MODULE_8__.t.toolsPerFile) throw endless(`lists over ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_6__.i)(_input_limits_js__WEBPACK_IMPORTED_MODULE_8__.t.toolsPerFile)} tools`);
		nextCursor = page.nextCursor;
	}
	return tools;
}
function endless(predicate) {
	return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(predicate, "Leave \"nextCursor\" out of the last page.");
}
function refusal(error, request, run) {
	if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.Jt) return httpRefusal(error.data.status, request);
	if (error.name === "SyntaxError") return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(`answered ${request} with text that is not JSON`);
	if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.Kt && error.code === _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.qt.InvalidResult) {
		const path = /"path": \[([^\]]+)/.exec(error.message)?.[1]?.match(/\w+/g);
		if (path) return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(`answered ${request} without a valid ${run.quote(path.join("."))}`);
	}
	if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.ct)) return error;
	return error.code === METHOD_NOT_FOUND && request === "tools/list" ? new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n("lists no tools: it does not know tools/list") : new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(`answered ${request} with error ${error.code}: ${run.quote(error.message)}`);
}
function httpRefusal(status, request) {
	const predicate = `answered ${request} with HTTP status ${status}`;
	if (status === 401 || status === 403) return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(predicate, "Give it a token in \"headers\".");
	if (status >= 300 && status < 400) return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(`${predicate}, a redirect`, "Put the final address in \"url\".");
	if (status >= 500) return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(predicate);
	return new _listing_js__WEBPACK_IMPORTED_MODULE_0__.n(predicate, STREAMABLE);
}



/***/ })

};
