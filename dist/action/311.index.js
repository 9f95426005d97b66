export const id = 311;
export const ids = [311];
export const modules = {

/***/ 13311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listTools: () => (/* reexport safe */ _list_tools2_js__WEBPACK_IMPORTED_MODULE_0__.n)
/* harmony export */ });
/* harmony import */ var _list_tools2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70761);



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
