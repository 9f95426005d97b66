// The tool lists that receivers are given. Each probe shows one feature or one mistake.
import { compact, type Json, type JsonObject } from '../../src/core/model/json/value.js';

export interface Probe {
  id: string;
  /** In MCP's format. */
  tools: JsonObject[];
}

const STRING = { type: 'string' };
const INTEGER = { type: 'integer' };
const NULL = { type: 'null' };
const DRAFT_4 = { $schema: 'http://json-schema.org/draft-04/schema#' };
const DRAFT_7 = { $schema: 'http://json-schema.org/draft-07/schema#' };

const object = (properties: Json, rest = {}): JsonObject => ({ type: 'object', properties, ...rest });
const array = (items: Json, rest = {}): JsonObject => ({ type: 'array', items, ...rest });
const pattern = (source: string): JsonObject => ({ ...STRING, pattern: source });
const nested = (levels: number): JsonObject => (levels === 0 ? STRING : object({ n: nested(levels - 1) }));
const words = (length: number): string => 'word '.repeat(length / 5).replace(/ $/, '.');
const wide = (count: number): JsonObject =>
  object(
    Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`p${i}`, { ...STRING, description: words(200) }]),
    ),
  );

const A = object({ a: STRING }, { required: ['a'] });
const B = object({ b: INTEGER }, { required: ['b'] });
const AB = { a: STRING, b: INTEGER };

function tool(fields: Record<string, Json | undefined> = {}): JsonObject {
  return compact({ name: 'probe', description: 'A probe.', inputSchema: object({ a: STRING }), ...fields });
}

/** A tool that every receiver accepts. It ends each list, so if it is missing, the whole list was dropped. */
export const CANARY = tool({ name: 'canary' });

/** Whole input schemas. */
const ROOTS: Record<string, Json | undefined> = {
  plain: A,
  'no-parameters': object({}),
  'no-properties': { type: 'object' },
  'any-of': { type: 'object', anyOf: [A, B] },
  'one-of': { type: 'object', oneOf: [A, B] },
  'all-of': { type: 'object', allOf: [A, B] },
  'any-of-untyped': { anyOf: [A, B] },
  'any-of-required': object(AB, { anyOf: [{ required: ['a'] }, { required: ['b'] }] }),
  'one-of-conflict': {
    type: 'object',
    oneOf: [object({ k: { const: 'x' }, v: STRING }), object({ k: { const: 'y' }, v: INTEGER })],
  },
  'all-of-if': object(AB, { allOf: [{ if: { required: ['a'] }, then: { required: ['b'] } }] }),
  if: object(AB, { if: { required: ['a'] }, then: { required: ['b'] } }),
  not: object(AB, { not: { required: ['a', 'b'] } }),
  ref: { type: 'object', $ref: '#/$defs/A', $defs: { A } },
  'ref-untyped': { $ref: '#/$defs/A', $defs: { A } },
  map: { type: 'object', additionalProperties: INTEGER },
  empty: {},
  untyped: { properties: { a: STRING } },
  'property-map': { a: STRING },
  'type-list': { type: ['object', 'null'], properties: { a: STRING } },
  array: array(STRING),
  null: null,
  absent: undefined,
  'properties-null': object(null),
  'properties-list': object([]),
  'required-null': object(AB, { required: null }),
  'required-string': object(AB, { required: 'a' }),
  'required-repeated': object(AB, { required: ['a', 'a'] }),
  'required-undeclared': object(AB, { required: ['z'] }),
  'draft-7': object(AB, DRAFT_7),
  'key-space': object({ 'a b': STRING }),
  'key-dollar': object({ $filter: STRING }),
  'key-long': object({ ['k'.repeat(65)]: STRING }),
  'key-wait-for-previous': object({ wait_for_previous: STRING }),
  'key-keyword': object({ type: STRING, description: STRING, properties: STRING }),
  'wide-20': wide(20),
  'wide-25': wide(25),
};

/** The schema of the parameter "a", and the other keywords of the root. */
const PARAMETERS: Record<string, [schema: Json, root?: JsonObject]> = {
  'any-of': [{ anyOf: [A, B] }],
  'one-of': [{ oneOf: [A, B] }],
  'all-of': [{ allOf: [A, B] }],
  'any-of-described': [{ anyOf: [STRING, INTEGER], description: 'A name or a number.' }],
  not: [{ ...STRING, not: { const: 'x' } }],
  'ref-defs': [{ $ref: '#/$defs/A' }, { $defs: { A } }],
  'ref-described': [{ $ref: '#/$defs/A', description: 'A thing.' }, { $defs: { A } }],
  'ref-definitions': [{ $ref: '#/definitions/A' }, { definitions: { A } }],
  'ref-property': [object({ b: A, c: { $ref: '#/properties/a/properties/b' } })],
  'ref-dangling': [{ $ref: '#/$defs/None' }],
  'ref-external': [{ $ref: 'urn:example:thing' }],
  'ref-root': [{ $ref: '#' }],
  'ref-anchor': [{ $ref: '#thing' }, { $defs: { A: { $anchor: 'thing', ...A } } }],
  'ref-escaped': [{ $ref: '#/$defs/a~1b' }, { $defs: { 'a/b': A } }],
  'ref-components': [{ $ref: '#/components/schemas/A' }, { components: { schemas: { A } } }],
  'ref-nested-defs': [object({ b: { $ref: '#/properties/a/$defs/A' } }, { $defs: { A } })],
  recursion: [{ $ref: '#/$defs/T' }, { $defs: { T: object({ children: array({ $ref: '#/$defs/T' }) }) } }],
  'tuple-items': [array([STRING, INTEGER])],
  'tuple-items-draft-7': [array([STRING, INTEGER]), DRAFT_7],
  'tuple-prefix': [{ type: 'array', prefixItems: [INTEGER, INTEGER] }],
  'tuple-closed': [array(false, { prefixItems: [INTEGER, INTEGER] })],
  true: [true],
  false: [false],
  'true-nested': [object({ b: true })],
  'true-items': [array(true)],
  'true-branch': [{ anyOf: [true, STRING] }],
  'open-object': [{ type: 'object', additionalProperties: true }],
  'bare-object': [{ type: 'object' }],
  map: [{ type: 'object', additionalProperties: INTEGER }],
  'pattern-properties': [{ type: 'object', patternProperties: { '^x': INTEGER } }],
  'property-names': [{ type: 'object', propertyNames: STRING, additionalProperties: {} }],
  empty: [{}],
  'only-description': [{ description: 'Any JSON value.' }],
  'any-or-null': [{ anyOf: [{}, NULL], default: null, description: 'Any value.' }],
  'array-without-items': [{ type: 'array' }],
  'array-of-any': [array({})],
  'untyped-enum-strings': [{ enum: ['x', 'y'] }],
  'untyped-enum-numbers': [{ enum: [1, 2] }],
  'untyped-enum-mixed': [{ enum: ['x', 1, null] }],
  'untyped-const-string': [{ const: 'x' }],
  'untyped-const-number': [{ const: 5 }],
  'untyped-const-true': [{ const: true }],
  'untyped-minimum': [{ minimum: 1, description: 'A count.' }],
  'untyped-max-length': [{ maxLength: 9, description: 'A word.' }],
  'untyped-format': [{ format: 'date', description: 'A day.' }],
  'untyped-properties': [{ properties: { b: STRING }, description: 'A thing.' }],
  'untyped-items': [{ items: STRING, description: 'Words.' }],
  const: [{ ...STRING, const: 'x' }],
  'const-number': [{ ...INTEGER, const: 5 }],
  'enum-integers': [{ ...INTEGER, enum: [1, 2] }],
  'enum-booleans': [{ type: 'boolean', enum: [true] }],
  'enum-empty-string': [{ ...STRING, enum: ['', 'x'] }],
  'enum-empty': [{ ...STRING, enum: [] }],
  'enum-repeated': [{ ...STRING, enum: ['x', 'x'] }],
  'type-list': [{ type: ['string', 'integer'] }],
  'nullable-string': [{ type: ['string', 'null'] }],
  'nullable-enum': [{ type: ['string', 'null'], enum: ['x', null] }],
  'nullable-array': [array(STRING, { type: ['array', 'null'] })],
  'nullable-object': [{ ...A, type: ['object', 'null'] }],
  'nullable-items': [array({ ...A, type: ['object', 'null'] })],
  'nullable-any-of': [{ anyOf: [array(STRING), NULL], default: null }],
  'nullable-flag': [{ ...STRING, nullable: true }],
  'type-null': [NULL],
  bounds: [{ ...INTEGER, minimum: 1, exclusiveMaximum: 9, default: 3 }],
  'bounds-draft-4': [{ type: 'number', minimum: 0, exclusiveMinimum: true }, DRAFT_4],
  'bounds-boolean': [{ type: 'number', minimum: 0, exclusiveMinimum: true }],
  'maximum-int64': [{ ...INTEGER, maximum: 2 ** 63 }],
  'range-int64': [{ ...INTEGER, minimum: 0, maximum: 2 ** 63 }],
  'min-length-3000': [{ ...STRING, minLength: 3000 }],
  'max-length-3000': [{ ...STRING, maxLength: 3000 }],
  'nested-min-length-3000': [object({ b: { ...STRING, minLength: 3000 } })],
  'nested-max-length-2000': [object({ b: { ...STRING, maxLength: 2000 } })],
  'max-items-5000': [array(STRING, { maxItems: 5000 })],
  format: [{ ...STRING, format: 'uri' }],
  'pattern-plain': [pattern('^[a-z]+$')],
  'pattern-unanchored': [pattern('[a-z]+')],
  'pattern-digit': [pattern('^\\d+$')],
  'pattern-escape': [pattern('^a\\_b\\-c$')],
  'pattern-lookahead': [pattern('^(?!x)[a-z]+$')],
  'pattern-unicode-property': [pattern('^\\p{L}+$')],
  'pattern-code-point': [pattern('^[A-G]\\u{266F}?$')],
  'pattern-python-group': [pattern('^(?P<x>a)$')],
  'pattern-broken': [pattern('^(a$')],
  'nested-key-space': [object({ 'a b': STRING })],
  'depth-12': [nested(12)],
  'depth-60': [nested(60)],
  'depth-61': [nested(61)],
  'depth-70': [nested(70)],
  'type-unknown': [{ type: 'int' }],
  'type-unknown-draft-7': [{ type: 'int' }, DRAFT_7],
  'type-upper-case': [{ type: 'STRING' }],
  'required-boolean': [{ ...STRING, required: true }],
  'is-string': ['string'],
  'is-null': [null],
  'is-list': [[STRING]],
  'items-string': [array('string')],
  'enum-string': [{ ...STRING, enum: 'x' }],
  'enum-null': [{ ...STRING, enum: null }],
  'description-number': [{ ...STRING, description: 5 }],
  'description-null': [{ ...STRING, description: null }],
  'title-null': [{ ...STRING, title: null }],
  'minimum-string': [{ ...INTEGER, minimum: '1' }],
  'max-length-null': [{ ...STRING, maxLength: null }],
  'examples-string': [{ ...STRING, examples: 'x' }],
  'min-items-fraction': [array(STRING, { minItems: 1.5 })],
  'any-of-empty': [{ anyOf: [] }],
  'nested-required-null': [object({ b: STRING }, { required: null })],
  'nested-required-undeclared': [object({ b: STRING }, { required: ['z'] })],
  'nested-properties-list': [object([])],
  'header-on-array': [array(STRING, { 'x-mcp-header': 'Names' })],
};

const OUTPUT_SCHEMAS: Record<string, Json> = {
  plain: A,
  null: null,
  empty: {},
  array: array(STRING),
  'any-of': { anyOf: [A, B] },
  true: object({ a: true }),
  'type-unknown': object({ a: { type: 'int' } }),
  'tuple-items': object({ a: array([STRING, INTEGER]) }),
  'nullable-untyped': object({ a: { nullable: true } }),
  'enum-empty': object({ a: { enum: [] } }),
  id: object({ a: { id: 'x', ...STRING } }),
  'format-unknown': object({ a: { ...INTEGER, format: 'uint64' } }),
  'required-null': object({ a: STRING }, { required: null }),
  'minimum-string': object({ a: { ...INTEGER, minimum: '1' } }),
  'pattern-escape': object({ a: pattern('^a\\_b$') }),
  'pattern-python-group': object({ a: pattern('^(?P<x>a)$') }),
  'ref-dangling': object({ a: { $ref: '#/$defs/None' } }),
  'ref-external': object({ a: { $ref: 'urn:example:thing' } }),
  'draft-7': object({ a: STRING }, DRAFT_7),
};

/** The other fields of a tool. */
const FIELDS: Record<string, Record<string, Json | undefined>> = {
  'description-absent': { description: undefined },
  'description-null': { description: null },
  'description-number': { description: 5 },
  'description-3000': { description: words(3000) },
  'description-5000': { description: words(5000) },
  'title-null': { title: null },
  'title-number': { title: 5 },
  'annotations-null': { annotations: null },
  'hint-null': { annotations: { readOnlyHint: null } },
  'hint-string': { annotations: { readOnlyHint: 'true' } },
  'meta-null': { _meta: null },
  'icon-without-source': { icons: [{ url: 'x' }] },
  'execution-unknown': { execution: { taskSupport: 'always' } },
  unknown: { category: 'x' },
};

const NAMES: Record<string, string[]> = {
  empty: [''],
  space: ['a b'],
  dot: ['a.b'],
  unicode: ['größe'],
  'length-59': ['n'.repeat(59)],
  'length-60': ['n'.repeat(60)],
  'length-117': ['n'.repeat(117)],
  'length-118': ['n'.repeat(118)],
  'length-140': ['n'.repeat(140)],
  repeated: ['a', 'a'],
  'collision-dot': ['a.b', 'a_b'],
  'collision-hyphen': ['a-b', 'a_b'],
  'collision-middle': ['x', 'y'].map((letter) => `${'n'.repeat(35)}${letter}${'n'.repeat(35)}`),
  'collision-end': ['x', 'y'].map((letter) => `${'n'.repeat(70)}${letter}`),
  'read-file': ['read_file'],
  'write-file': ['write_file'],
  replace: ['replace'],
  'run-shell-command': ['run_shell_command'],
  'web-fetch': ['web_fetch'],
};

function group<T>(name: string, rows: Record<string, T>, toolsOf: (row: T) => JsonObject[]): Probe[] {
  return Object.entries(rows).map(([id, row]) => ({ id: `${name}/${id}`, tools: toolsOf(row) }));
}

export const PROBES: readonly Probe[] = [
  ...group('root', ROOTS, (inputSchema) => [tool({ inputSchema })]),
  ...group('parameter', PARAMETERS, ([a, root]) => [tool({ inputSchema: object({ a }, root) })]),
  ...group('output', OUTPUT_SCHEMAS, (outputSchema) => [tool({ outputSchema })]),
  ...group('field', FIELDS, (fields) => [tool(fields)]),
  ...group('name', NAMES, (names) => names.map((name) => tool({ name }))),
];

/** The name of the server that lists a probe. All have one length, because clients put it before each tool's name. */
export function serverName(index: number): string {
  return `p${String(index).padStart(3, '0')}`;
}

/** The same tool in the format of OpenAI's Chat Completions, which local runtimes take. */
export function asChatTool({ name, description, inputSchema }: JsonObject): JsonObject {
  return { type: 'function', function: compact({ name, description, parameters: inputSchema }) };
}
