import type { Diagnostic } from '../model/diagnostic.js';
import { valueAt } from '../model/json/path.js';
import { own } from '../model/json/value.js';
import type { RuleId } from '../model/rule-id.js';
import type { Notation } from '../model/source-file.js';
import { GO_SCHEMA, GO_STRUCT, INVOPOP, MCP_GO } from './go-help.js';

/**
 * A rule's help, or several by what the finding is about: a `call()` that causes it, a keyword, a `map` without properties, the `root` of the
 * schema, or `any` other case.
 */
type Help = string | Record<string, string>;

const IN_DESCRIPTION = 'and state the constraint in the description.';
const PYDANTIC_CONST = 'Replace the Literal with Annotated[str, Field(json_schema_extra={"enum": […]})].';
const PYDANTIC_TUPLE =
  'Replace the tuple with a list of one type, or with a parameter for each of its items.';
const PYDANTIC_REFERENCE =
  'Pydantic writes every Enum and nested model as a reference. Use Literal for an Enum, and a parameter for each field of a model.';

const ZOD_TUPLE = 'Replace z.tuple() with z.array() of one type, or with an object.';
const ZOD_LITERAL = 'Use z.enum() with strings instead of z.literal().';
const ZOD_INTERSECTION = 'Join the objects with .extend() instead of .and() or z.intersection().';
const ZOD_REFERENCE =
  'Zod writes a reference for a schema that is used twice or contains itself. Create it again for each use, in a function, and to a fixed depth.';
const ZOD_FORMATS =
  'email url uuid guid datetime date time duration base64 base64url cuid cuid2 ulid nanoid emoji jwt ip ipv4 ipv6';

const ZOD_NULL = byCall(
  'nullable nullish',
  (call) => `Remove .${call}, and use .optional() for a parameter that may be omitted.`,
);

/** For the calls of Zod whose keywords a target may refuse or lose, by whichever rule. */
const ZOD_CALLS: Record<string, string> = {
  ...ZOD_NULL,
  ...byCall(
    ZOD_FORMATS,
    (call) =>
      `Use a plain z.string() instead of ${call}, check it in .refine(), and name the format in .describe().`,
  ),
  ...byCall(
    'regex startsWith endsWith includes',
    (call) => `Check it in .refine() instead of .${call}, ${IN_DESCRIPTION}`,
  ),
  ...byCall('and intersection', () => ZOD_INTERSECTION),
  'tuple()': ZOD_TUPLE,
  'literal()': ZOD_LITERAL,
  'discriminatedUnion()': 'Use z.union() instead of z.discriminatedUnion().',
  'readonly()': 'Remove .readonly().',
  'never()': 'Leave the parameter out instead of z.never().',
  'pipe()': 'Check it in .refine() instead of .pipe(), and convert it in the handler.',
  ...each('$ref $defs definitions', ZOD_REFERENCE),
};

const ZOD: Partial<Record<RuleId, Help>> = {
  'optional-property':
    'Write .nullable() instead of .optional(), .nullish() or .default(), and treat null as absent.',
  'array-needs-items': {
    prefixItems: ZOD_TUPLE,
    any: 'Give z.array() a type other than z.any() or z.unknown(), such as z.array(z.string()).',
  },
  'missing-type': {
    ...ZOD_CALLS,
    any: 'Replace z.any() or z.unknown() with a type, such as z.string().',
  },
  'open-object': {
    map: 'Replace z.record() with z.strictObject(), or with an array of key and value objects.',
    root: 'Give the tool z.strictObject({ … }) or z.object({ … }).strict() as its schema.',
    any: 'Use z.strictObject(), or add .strict().',
  },
  'empty-object': 'Replace z.record() or the empty z.object() with an object that lists its properties.',
  'root-keyword': 'Use one z.object() with all the parameters, and check the condition in the handler.',
  'complex-all-of': { ...ZOD_CALLS, any: ZOD_INTERSECTION },
  'recursive-schema': 'Use a fixed number of levels instead of z.lazy() or the getter.',
  'ref-location': ZOD_REFERENCE,
  'type-list': { ...ZOD_CALLS, any: 'Give it one type instead of the union.' },
  'enum-member': { 'literal()': ZOD_LITERAL },
  'older-draft-syntax': { items: ZOD_TUPLE, additionalItems: ZOD_TUPLE },
  'unsupported-format': {
    ...ZOD_CALLS,
    any: 'Use a plain z.string() with .refine(), and name the format in .describe().',
  },
  'unsupported-pattern': {
    ...ZOD_CALLS,
    'regex()': 'Simplify the .regex(), or check it in .refine() and state the rule in .describe().',
    any: `Use a plain z.string() with .refine(), ${IN_DESCRIPTION}`,
  },
  'huge-number': 'Give it a realistic .min() and .max().',
  'min-items': {
    'tuple()': ZOD_TUPLE,
    any: 'Check the length in .refine() instead of .min(), and state it in .describe().',
  },
  'missing-parameter-description': 'Add .describe() with what it means and which values it accepts.',
  'dropped-keyword': { ...ZOD_NULL, $ref: ZOD_REFERENCE },
  'ignored-keyword': { ...ZOD_CALLS, const: ZOD_LITERAL },
  'unsupported-keyword': {
    ...ZOD_CALLS,
    ...byCall('strict strictObject', (call) => `Use a plain z.object() instead of ${call}.`),
    ...byCall(
      'passthrough loose looseObject catchall',
      (call) => `List all its properties in a plain z.object(), instead of ${call}.`,
    ),
    const: ZOD_LITERAL,
    ...each(
      'propertyNames additionalProperties',
      'Replace z.record() with an object that lists its properties, or with an array of key and value objects.',
    ),
    default: 'Remove .default(), and apply the default in the handler.',
    pattern: `Use a plain z.string() with .refine(), ${IN_DESCRIPTION}`,
    multipleOf: `Check it in .refine() instead of .multipleOf(), ${IN_DESCRIPTION}`,
    ...each(
      'minimum maximum exclusiveMinimum exclusiveMaximum',
      `Check it in .refine() instead of .min(), .max(), .positive() or .int(), ${IN_DESCRIPTION}`,
    ),
    ...each(
      'minLength maxLength minItems maxItems',
      `Check it in .refine() instead of .min(), .max() or .length(), ${IN_DESCRIPTION}`,
    ),
  },
};

const PYDANTIC: Partial<Record<RuleId, Help>> = {
  'optional-property': 'Remove its default, and add "| None" to its type if it may be omitted.',
  'array-needs-items': {
    prefixItems: PYDANTIC_TUPLE,
    any: 'Give the type of its items, such as list[str].',
  },
  'missing-type': 'Annotate it with a type other than Any, such as str, list[str] or str | int.',
  'open-object': {
    map: 'Replace the dict with a model, or with a list of key and value models.',
    any: 'Set model_config = ConfigDict(extra="forbid") on its model.',
  },
  'empty-object': 'Replace the dict with a model that lists its fields.',
  'root-keyword': 'Use one model with all the parameters, and check the condition in a validator.',
  'recursive-schema': 'Use a fixed number of levels instead of the recursive model.',
  'ref-siblings': 'Move the description from Field() to the docstring of its class, and remove the default.',
  'default-type': 'Change the default or the type. A default of None needs "| None" in the type.',
  'unsupported-format': 'Use a plain str, and name the format in Field(description=…).',
  'unsupported-pattern': 'Simplify Field(pattern=…), or check it in a validator.',
  'missing-parameter-description': 'Add Field(description=…) with what it means and which values it accepts.',
  'min-items': {
    prefixItems: PYDANTIC_TUPLE,
    any: `Move the check from Field() to a validator, ${IN_DESCRIPTION}`,
  },
  'invalid-pattern':
    'Write it in the syntax that Python and JavaScript share: no (?P<name>…), inline flags, \\A or \\Z.',
  'ignored-keyword': { const: PYDANTIC_CONST, prefixItems: PYDANTIC_TUPLE },
  'dropped-keyword': {
    $ref: PYDANTIC_REFERENCE,
    anyOf: 'Give it one type without "| None", and an empty default, such as list[str] = [].',
  },
  'unsupported-keyword': {
    additionalProperties: 'Replace the dict with a model that lists its fields.',
    oneOf: 'Remove discriminator= from Field(), which leaves a plain union.',
    discriminator: 'Remove discriminator= from Field(), which leaves a plain union.',
    const: PYDANTIC_CONST,
    prefixItems: PYDANTIC_TUPLE,
    uniqueItems: 'Use a list instead of the set.',
    $ref: PYDANTIC_REFERENCE,
    ...each(
      'gt ge lt le multiple_of',
      'Use this limit only on a number, and put its Field() before any validator.',
    ),
    default: 'Remove the default, and apply it in the function.',
    ...each(
      'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems pattern',
      `Move the check from Field() to a validator, ${IN_DESCRIPTION}`,
    ),
  },
};

const DOCSTRING = 'Give the function a docstring that says what it does and when to use it.';

/** A Python function as a whole. Its parameters are in Pydantic's notation. */
const SIGNATURE: Partial<Record<RuleId, Help>> = {
  'missing-description': DOCSTRING,
  'empty-description': DOCSTRING,
  'open-object':
    'The library leaves this object open. Use one that closes it, such as fastmcp 3, or write the schema yourself.',
  'unsupported-keyword': { $defs: PYDANTIC_REFERENCE },
};

const HELP: Record<Notation, Partial<Record<RuleId, Help>>> = {
  zod: ZOD,
  pydantic: PYDANTIC,
  signature: SIGNATURE,
  'mcp-go': MCP_GO,
  'go-struct': GO_STRUCT,
  invopop: INVOPOP,
  'go-schema': GO_SCHEMA,
  'json-schema': {},
};

/** The way out in the author's own terms. Undefined where the rule's help, which speaks of JSON, must do. */
export function helpIn(
  notation: Notation,
  { rule, at, document, tool }: Diagnostic,
  call?: string,
): string | undefined {
  const help = HELP[notation][rule];
  if (typeof help !== 'object') return help;
  const beside = (keyword: string): boolean =>
    valueAt(document.values, [...at.slice(0, -1), keyword]) !== undefined;
  const cases = [
    call && `${call}()`,
    (rule === 'array-needs-items' || ['minItems', 'maxItems'].includes(String(at.at(-1)))) &&
    beside('prefixItems')
      ? 'prefixItems'
      : String(at.at(-1)),
    at.length - 1 === tool?.parts.schema?.length ? 'root' : !beside('properties') && 'map',
    'any',
  ];
  return cases.map((each) => (each ? own(help, each) : undefined)).find(Boolean);
}

function each(keywords: string, help: string): Record<string, string> {
  return Object.fromEntries(keywords.split(' ').map((keyword) => [keyword, help]));
}

function byCall(names: string, helpFor: (call: string) => string): Record<string, string> {
  return Object.fromEntries(names.split(' ').map((name) => [`${name}()`, helpFor(`${name}()`)]));
}
