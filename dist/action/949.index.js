export const id = 949;
export const ids = [949];
export const modules = {

/***/ 9949:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listFromUrl: () => (/* binding */ listFromUrl)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8500);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2314);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5446);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7709);
/* harmony import */ var _list_tools2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(761);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1313);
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
async function listFromUrl(source, run) {
	const url = addressOf(run.expand(source.url));
	const headers = run.expandAll(source.headers ?? {});
	if (source.server !== void 0) await startServer(source.server, url, run);
	const replies = new _replies_js__WEBPACK_IMPORTED_MODULE_3__.t();
	let isStarting = source.server !== void 0;
	async function send(to, init) {
		try {
			const response = await fetch(to, init);
			isStarting = false;
			return watched(response, replies, run);
		} catch (error) {
			const reason = run.secrets.mask((0,_errors_js__WEBPACK_IMPORTED_MODULE_5__.r)(error.cause ?? error));
			if (!isStarting) throw new _listing_js__WEBPACK_IMPORTED_MODULE_6__.t(`cannot be reached: ${reason || "the connection was refused"}`);
			await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(RETRY_MS, void 0, { signal: run.signal });
			return send(to, init);
		}
	}
	let current;
	const open = () => {
		const transport = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_7__/* .StreamableHTTPClientTransport */ .jS(url, {
			requestInit: { headers },
			fetch: send
		});
		run.signal.addEventListener("abort", () => void transport.close());
		return current = transport;
	};
	const listing = await (0,_list_tools2_js__WEBPACK_IMPORTED_MODULE_8__.t)(open, replies, run);
	await Promise.race([current?.terminateSession(), (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(FAREWELL_MS, void 0, { ref: false })]).catch(() => void 0);
	return listing;
}
function addressOf(text) {
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (!url || !/^https?:$/.test(url.protocol)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_6__.t("has a \"url\" that is not an http:// or https:// address");
	if (url.username || url.password) throw new _listing_js__WEBPACK_IMPORTED_MODULE_6__.t("has a login in its \"url\"", "Put it in \"headers\".");
	return url;
}
async function startServer(line, url, run) {
	if (await isListening(url, run.signal)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_6__.t("cannot start: another program is already listening at its \"url\"", "Stop that program, or leave \"server\" out to check the one that is running.");
	const program = run.start(line);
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

/***/ 761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ listTools)
/* harmony export */ });
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7562);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3750);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7694);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6810);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8074);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8010);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7441);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7709);








const MOST_PAGES = 2e3;
const METHOD_NOT_FOUND = -32601;
const NEVER = 2 ** 31 - 1;
async function listTools(open, replies, run) {
	const client = await connect(open, run).catch((error) => {
		throw refusal(error, "the handshake", run);
	});
	const tools = await allPages(async (cursor) => {
		const reply = replies.next();
		const request = {
			method: "tools/list",
			...cursor !== void 0 && { params: { cursor } }
		};
		const sent = client.request(request, {
			timeout: NEVER,
			signal: run.signal
		}).catch((error) => {
			throw refusal(error, "tools/list", run);
		});
		return readPage(await Promise.race([reply, sent.then(() => reply)]));
	});
	return {
		text: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__.t)({ tools }),
		extension: ".json",
		origins: []
	};
}
async function connect(open, run) {
	const attempt = async (mode) => {
		const client = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_1__.t({
			name: "tooldef",
			version: _version_js__WEBPACK_IMPORTED_MODULE_2__.t
		}, { versionNegotiation: { mode } });
		await client.connect(open(), {
			timeout: NEVER,
			signal: run.signal
		});
		return client;
	};
	try {
		return await attempt("legacy");
	} catch (error) {
		if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__.ct || error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__.Jt)) throw error;
		return attempt("auto");
	}
}
async function allPages(ask) {
	const first = await ask();
	let { tools, nextCursor } = first;
	const followed = new Set();
	while (nextCursor != null) {
		if (typeof nextCursor !== "string") throw new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t("sent a \"nextCursor\" that is not a string");
		if (nextCursor === "" && followed.has("")) break;
		if (followed.has(nextCursor)) throw endless("sends the same \"nextCursor\" again");
		if (followed.add(nextCursor).size >= MOST_PAGES) throw endless(`has over ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.i)(MOST_PAGES)} pages of tools`);
		const page = await ask(nextCursor);
		if (nextCursor === "" && (0,_value_js__WEBPACK_IMPORTED_MODULE_6__.l)(page.tools, first.tools)) break;
		tools = tools.concat(page.tools);
		if (tools.length > _input_limits_js__WEBPACK_IMPORTED_MODULE_7__.t.toolsPerFile) throw endless(`lists over ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_5__.i)(_input_limits_js__WEBPACK_IMPORTED_MODULE_7__.t.toolsPerFile)} tools`);
		nextCursor = page.nextCursor;
	}
	return tools;
}
function endless(predicate) {
	return new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t(predicate, "Leave \"nextCursor\" out of the last page.");
}
function readPage(text) {
	const [message] = (0,_exact_js__WEBPACK_IMPORTED_MODULE_8__.t)("", text).values;
	const result = (0,_value_js__WEBPACK_IMPORTED_MODULE_6__.i)(message) ? message.result : void 0;
	if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_6__.i)(result) || !Array.isArray(result.tools)) throw new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t("answered tools/list without a list of \"tools\"");
	return {
		tools: result.tools,
		nextCursor: result.nextCursor
	};
}
function refusal(error, request, run) {
	if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__.Jt) return httpRefusal(error.data.status, request);
	if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_3__.ct)) return error;
	return error.code === METHOD_NOT_FOUND && request === "tools/list" ? new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t("lists no tools: it does not know tools/list") : new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t(`answered ${request} with error ${error.code}: ${run.quote(error.message)}`);
}
function httpRefusal(status, request) {
	const predicate = `answered ${request} with HTTP status ${status}`;
	if (status === 401 || status === 403) return new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t(predicate, "Give it a token in \"headers\".");
	if (status >= 300 && status < 400) return new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t(`${predicate}, a redirect`, "Put the final address in \"url\".");
	if (status >= 500) return new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t(predicate);
	return new _listing_js__WEBPACK_IMPORTED_MODULE_4__.t(predicate, "\"url\" must be its Streamable HTTP endpoint, which often ends in /mcp.");
}



/***/ })

};
