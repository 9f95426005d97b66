export const id = 1569;
export const ids = [1569];
export const modules = {

/***/ 94871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ toTypeScriptText)
/* harmony export */ });
/* unused harmony export t */
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61944);
/* harmony import */ var _read_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8211);
/* harmony import */ var _openapi_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14953);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49112);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78010);
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62179);
/* harmony import */ var _query_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86561);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18074);








const INVISIBLE = /[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function literal(value, indent = "") {
	return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__.t)(value, indent).replace(INVISIBLE, _text_js__WEBPACK_IMPORTED_MODULE_0__.n);
}
function expression(value) {
	return literal(value, "  ").replace(/^( *)"__proto__":/gm, "$1[\"__proto__\"]:");
}
function propertyKey(name) {
	return /^[A-Za-z_$][\w$]*$/.test(name) ? name : literal(name);
}
function docComment(description) {
	const safe = (typeof description === "string" ? description.replace(/[\s\p{Cc}]+/gu, " ").trim() : "").replace(INVISIBLE, _text_js__WEBPACK_IMPORTED_MODULE_0__.n).replaceAll("*/", "*\\/").replaceAll("@", "\\@");
	return safe === "" ? [] : [`/** ${safe} */`];
}
function block(lines) {
	return lines.length === 0 ? "{}" : `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;
}
const UNKNOWN = "unknown";
const NO_PROPERTIES = "{ [key: string]: never }";
var SchemaTypes = class {
	aliases = new Map();
	declarations = [];
	taken;
	toolName = "";
	constructor(reservedNames) {
		this.taken = new Set(reservedNames);
	}
	of(toolName, root) {
		this.toolName = toolName;
		this.aliases.clear();
		const type = this.typeOf((0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__.t)(root));
		for (const [schema, name] of this.aliases) this.declarations.push(`type ${name} = ${this.typeOf(schema)};`);
		return type;
	}
	get aliasDeclarations() {
		return this.declarations;
	}
	typeOf(schema) {
		return (schema ? this.unionOf(schema) : [UNKNOWN]).join(" | ") || "never";
	}
	operand(schema) {
		const members = schema ? this.unionOf(schema) : [UNKNOWN];
		return members.length > 1 || members[0]?.includes(" & ") ? `(${members.join(" | ")})` : members[0] ?? "never";
	}
	unionOf(schema) {
		const { referenced = [], allOf = [], anyOf, oneOf, written } = schema;
		const parts = [
			this.ownUnionOf(schema),
			...referenced.map((target) => [this.aliasFor(target)]),
			...allOf.map((part) => this.unionOf(part)),
			...[anyOf, oneOf].map((branches) => branches?.flatMap((branch) => this.unionOf(branch)) ?? [UNKNOWN])
		].filter((members) => !members.includes(UNKNOWN)).map(_collections_js__WEBPACK_IMPORTED_MODULE_2__.a);
		const [first = [UNKNOWN]] = parts;
		const grouped = parts.map((members) => members.length > 1 ? `(${members.join(" | ")})` : members[0] ?? "never");
		const members = parts.length > 1 ? [grouped.join(" & ")] : first;
		return (0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(written) && written.nullable === true ? (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.a)([...members, "null"]) : members;
	}
	ownUnionOf(schema) {
		const { type, enum: values, properties, items, prefixItems } = schema;
		if (values) return values.filter((value) => (0,_query_js__WEBPACK_IMPORTED_MODULE_4__.n)(value, { type: type ?? [] })).map((value) => literal(value));
		return (type ?? [properties ? "object" : items ?? prefixItems ? "array" : UNKNOWN]).map((name) => {
			if (name === "object") return this.objectType(schema);
			if (name === "array") return this.arrayType(schema);
			return name === "integer" ? "number" : name;
		});
	}
	objectType(schema) {
		const { properties = {}, required = [], additionalProperties: rest, patternProperties } = schema;
		const members = Object.entries(properties).flatMap(([name, inner]) => [...docComment((0,_value_js__WEBPACK_IMPORTED_MODULE_3__.i)(inner.written) ? inner.written.description : void 0), `${propertyKey(name)}${required.includes(name) ? "" : "?"}: ${this.typeOf(inner)};`]);
		const isClosed = rest?.written === false && !patternProperties;
		const hasParts = (schema.referenced ?? schema.allOf ?? schema.anyOf ?? schema.oneOf) !== void 0;
		if (members.length === 0 && hasParts) return "object";
		if (members.length === 0) return isClosed ? NO_PROPERTIES : `{ [key: string]: ${this.typeOf(patternProperties ? void 0 : rest)} }`;
		const isMap = !isClosed && (rest ?? patternProperties) !== void 0;
		return block([...members, ...isMap ? ["[key: string]: unknown;"] : []]);
	}
	arrayType({ prefixItems, items, minItems = 0, maxItems = 1e400 }) {
		if (!prefixItems) return `${this.operand(items)}[]`;
		const positions = prefixItems.map((item, i) => `${this.operand(item)}${i < minItems ? "" : "?"}`);
		const hasRest = items?.written !== false && maxItems > positions.length;
		return `[${[...positions, ...hasRest ? [`...${this.operand(items)}[]`] : []].join(", ")}]`;
	}
	aliasFor(target) {
		let name = this.aliases.get(target);
		if (name !== void 0) return name;
		if (isItsOwnPart(target)) return UNKNOWN;
		const stem = `${this.toolName} ${target.path.at(-1) ?? "arguments"}`.split(/[^A-Za-z\d]+/).map(_text2_js__WEBPACK_IMPORTED_MODULE_5__.t).join("").replace(/^(?![A-Z])/, "T");
		name = stem;
		for (let suffix = 2; this.taken.has(name); suffix++) name = `${stem}${suffix}`;
		this.taken.add(name);
		this.aliases.set(target, name);
		return name;
	}
};
function isItsOwnPart(schema) {
	const partsOf = ({ referenced = [], allOf = [], anyOf = [], oneOf = [] }) => [
		...referenced,
		...allOf,
		...anyOf,
		...oneOf
	];
	const reached = new Set(partsOf(schema));
	for (const part of reached) for (const inner of partsOf(part)) reached.add(inner);
	return reached.has(schema);
}
const DEFINITIONS = "definitions";
const WRITABLE = `/** The SDKs want literal types, but no readonly lists. */
type Writable<T> = T extends object ? { -readonly [K in keyof T]: Writable<T[K]> } : T;`;
const WRITABLE_OPENAPI = `/** The SDK wants no readonly lists, and has an enum for "type", which only an import could name. */
type Writable<T> = T extends object
  ? { -readonly [K in keyof T]: K extends "parameters" | "response" ? object : Writable<T[K]> }
  : T;`;
function toTypeScriptText(list) {
	const tools = (0,_read_output_js__WEBPACK_IMPORTED_MODULE_6__.t)(list);
	const types = new SchemaTypes([
		"Writable",
		"ToolName",
		"ToolArguments"
	]);
	const argumentsOf = ({ name = "", schema }) => schema ? types.of(name, (schema.dialect === "openapi" ? (0,_openapi_js__WEBPACK_IMPORTED_MODULE_7__.t)(schema) : schema).root) : NO_PROPERTIES;
	const members = [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.r)(tools, ({ name = "" }) => name)].flatMap(([name, named]) => [...docComment(named[0]?.description), `${propertyKey(name)}: ${named.map(argumentsOf).join(" | ")};`]);
	const hasOpenApi = tools.some(({ schema, outputSchema }) => [schema?.dialect, outputSchema?.dialect].includes("openapi"));
	return `${[
		"// Generated by tooldef. Change its source, and not this file.\n/* eslint-disable */",
		`const ${DEFINITIONS} = ${expression(list)} as const;`,
		hasOpenApi ? WRITABLE_OPENAPI : WRITABLE,
		`export const tools = ${DEFINITIONS} as unknown as Writable<(typeof ${DEFINITIONS})[number]>[];`,
		`/** The arguments of each tool, as the model sends them. */\nexport type ToolArguments = ${block(members)};`,
		"export type ToolName = keyof ToolArguments;",
		...types.aliasDeclarations
	].join("\n\n")}\n`;
}



/***/ }),

/***/ 91569:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toTypeScriptText: () => (/* reexport safe */ _write_module_js__WEBPACK_IMPORTED_MODULE_0__.n)
/* harmony export */ });
/* harmony import */ var _write_module_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94871);



/***/ })

};
