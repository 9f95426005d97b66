export const id = 761;
export const ids = [761];
export const modules = {

/***/ 13311:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ listTools),
/* harmony export */   t: () => (/* binding */ STREAMABLE)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77562);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7694);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6810);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18074);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78010);
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77441);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47709);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71313);










const CLIENT_CAPABILITIES = {
	roots: { listChanged: true },
	elicitation: {
		form: {},
		url: {}
	},
	sampling: {},
	extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } }
};
const ANSWERS = {
	"roots/list": { roots: [] },
	"elicitation/create": { action: "decline" },
	ping: {}
};
const STREAMABLE = "\"url\" must be its Streamable HTTP endpoint, which often ends in /mcp.";
const HANDSHAKE = "the handshake";
const MAX_ATTEMPTS = 3;
const MAX_PAGES = 2e3;
const METHOD_NOT_FOUND = -32601;
const NEVER = 2 ** 31 - 1;
const ANY_RESULT = { "~standard": {
	version: 1,
	vendor: "tooldef",
	validate: (value) => ({ value })
} };
async function listTools(open, replies, run) {
	let mayHaveChanged;
	const newSession = () => connect(open, run, () => mayHaveChanged = true).catch((error) => {
		throw refusal(error, HANDSHAKE, run);
	});
	let client = await newSession();
	for (let attempt = 1;; attempt++) {
		const isLast = attempt === MAX_ATTEMPTS;
		run.onTimeout = { cause: "it has not answered tools/list" };
		mayHaveChanged = false;
		try {
			const tools = await allPages((cursor) => askForPage(client, cursor, replies, run));
			await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
			if (!mayHaveChanged || isLast) return {
				text: (0,_text_js__WEBPACK_IMPORTED_MODULE_1__.t)({ tools }),
				extension: ".json",
				origins: []
			};
		} catch (error) {
			if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.Jt && error.status === 404 && client.transport?.sessionId) || isLast) throw refusal(error, "tools/list", run);
			replies.reset();
			client = await newSession();
		}
	}
}
async function askForPage(client, cursor, replies, run) {
	const reply = replies.next();
	const request = {
		method: "tools/list",
		...cursor !== void 0 && { params: { cursor } }
	};
	const sent = client.request(request, ANY_RESULT, {
		timeout: NEVER,
		signal: run.signal
	});
	const text = await Promise.race([reply, sent.then(() => void 0)]);
	if (text === void 0) throw new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n("answered tools/list without a list of \"tools\"");
	return (0,_exact_js__WEBPACK_IMPORTED_MODULE_4__.t)("", text).values[0].result;
}
async function connect(open, run, onChange) {
	const attempt = async (mode) => {
		const client = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_5__.t({
			name: "tooldef",
			version: _version_js__WEBPACK_IMPORTED_MODULE_6__.t
		}, {
			capabilities: CLIENT_CAPABILITIES,
			versionNegotiation: { mode }
		});
		client.setNotificationHandler("notifications/tools/list_changed", () => void onChange());
		client.setRequestHandler("elicitation/create", () => ANSWERS["elicitation/create"]);
		client.setRequestHandler("roots/list", () => {
			onChange();
			return ANSWERS["roots/list"];
		});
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
		if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.ct || error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.Jt)) throw error;
		return attempt("auto");
	}
}
async function allPages(ask) {
	const first = await ask();
	let { tools, nextCursor } = first;
	const followed = new Set();
	while (nextCursor != null) {
		if (typeof nextCursor !== "string") throw new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n("sent a \"nextCursor\" that is not a string");
		if (nextCursor === "" && followed.has("")) break;
		if (followed.has(nextCursor)) throw endless("sends the same \"nextCursor\" again");
		if (followed.add(nextCursor).size >= MAX_PAGES) throw endless(`has more than ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.i)(MAX_PAGES)} pages of tools`);
		const page = await ask(nextCursor);
		if (nextCursor === "" && (0,_value_js__WEBPACK_IMPORTED_MODULE_8__.l)(page.tools, first.tools)) break;
		tools = tools.concat(page.tools);
		if (tools.length > _input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.toolsPerFile) throw endless(`lists more than ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_7__.i)(_input_limits_js__WEBPACK_IMPORTED_MODULE_9__.t.toolsPerFile)} tools`);
		nextCursor = page.nextCursor;
	}
	return tools;
}
function endless(predicate) {
	return new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(predicate, "Omit \"nextCursor\" from the last page.");
}
function refusal(error, request, run) {
	if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.Jt) return httpRefusal(error, request, run);
	if (error.name === "SyntaxError") return new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(`answered ${request} with text that is not JSON`);
	if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.Kt && error.code === _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.qt.InvalidResult) {
		const path = /"path": \[([^\]]+)/.exec(error.message)?.[1]?.match(/\w+/g);
		if (path) return new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(`answered ${request} without a valid ${run.quote(path.join("."))}`);
	}
	if (!(error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_2__.ct)) return error;
	return error.code === METHOD_NOT_FOUND && request === "tools/list" ? new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n("lists no tools: it does not support tools/list") : new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(`answered ${request} with error ${error.code}: ${run.quote(error.message)}`);
}
function httpRefusal({ status, data }, request, run) {
	const reply = typeof data.text === "string" ? (0,_replies_js__WEBPACK_IMPORTED_MODULE_10__.n)(data.text) : void 0;
	const cause = reply && "error" in reply ? reply.error?.message : void 0;
	const said = typeof cause === "string" ? `: ${run.quote(cause)}` : "";
	const predicate = `answered ${request} with HTTP status ${status}${said}`;
	if (status === 401 || status === 403) return new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(predicate, "Give it a token in \"headers\".");
	if (status >= 300 && status < 400) return new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(`${predicate}, a redirect`, "Put the final address in \"url\".");
	return new _listing_js__WEBPACK_IMPORTED_MODULE_3__.n(predicate, request === HANDSHAKE && said === "" && status < 500 && status !== 429 ? STREAMABLE : void 0);
}



/***/ }),

/***/ 70761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listTools: () => (/* reexport safe */ _list_tools_js__WEBPACK_IMPORTED_MODULE_0__.n)
/* harmony export */ });
/* harmony import */ var _list_tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13311);



/***/ })

};
