import { MARKER_KEYS, TOOL_TYPES, WEAK_MARKER_KEYS, WRAPPER_KEYS } from './markers.js';

/** A key in JSON or YAML. It does not match inside a JSON string, where the quotes are escaped. */
const key = (names: string): string => String.raw`(?:${names})["']?\s*:`;

const inEitherCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `(?:${letter}|_${letter.toLowerCase()})`);

const OWN_KEY = key([...MARKER_KEYS, ...WRAPPER_KEYS.map(inEitherCase)].join('|'));
const FUNCTION_TYPE = String.raw`${key('type')}\s*["']?(?:${TOOL_TYPES.join('|')})\b`;
/** OpenAPI, pipelines and many others have such keys too, but with a list under them. */
const PARAMETER_MAP = String.raw`${key(WEAK_MARKER_KEYS.join('|'))}(?!\s*[[-])`;

/** What each tool has once, with its indentation: schemas have such keys too, but further in. */
export const TOOL_MARKER = new RegExp(
  String.raw`(?:^[ -]*|[{,] *)["']?(?:${key(MARKER_KEYS.join('|'))}|${PARAMETER_MAP}|${FUNCTION_TYPE})`,
  'gm',
);

const OBJECT_SCHEMA = String.raw`(?:${key('type')}\s*["']?(?:[Oo]bject|OBJECT|dict)\b|${key('properties')})`;

const ANY_MARKER = new RegExp(`${OWN_KEY}|${FUNCTION_TYPE}|${PARAMETER_MAP}`);
/** A map of parameters alone is common in other files, so it counts only together with a schema. */
const MARKER_OR_SCHEMA = new RegExp(`${OWN_KEY}|${FUNCTION_TYPE}|${OBJECT_SCHEMA}`);

const RESPONSE_FORMAT = /json_schema\b|esponse_?(?:[jJ]son_?)?[sS]chema["']?\s*:/;

export function mayHoldResponseFormats(text: string): boolean {
  return RESPONSE_FORMAT.test(text);
}

/**
 * A quick test that avoids parsing most files. It may accept a file without tools, but never rejects one with tools.
 */
export function mayHoldTools(text: string): boolean {
  const content = legible(text);
  return (ANY_MARKER.test(content) && MARKER_OR_SCHEMA.test(content)) || mayHoldResponseFormats(content);
}

/** UTF-16 without a byte-order mark, and UTF-32, are not read. Their tools must still be detected, to report that. */
function legible(text: string): string {
  return text.slice(0, 4).includes('\0') ? text.replaceAll('\0', '') : text;
}

const has = (pattern: string, text: string): boolean =>
  new RegExp(String.raw`(?<![\w-])${pattern}`).test(text);

/** Kinds of file that merely mention tools. */
const OTHER_KINDS = [
  /^(?:data: *\{|event: *[\w.]+\r?\ndata:)/m,
  new RegExp(
    String.raw`^ {0,4}"?${key('openapi|swagger|apiVersion|AWSTemplateFormatVersion')}\s*["']?[\w/.]*\d`,
    'm',
  ),
];

/** Whether a text that was not parsed is clearly meant to contain tools. */
export function showsToolMarkers(unread: string): boolean {
  const text = legible(unread);
  if (!has(key('name'), text) || OTHER_KINDS.some((kind) => kind.test(text))) return false;
  if (has(OWN_KEY, text)) return true;
  const hasSchema = has(String.raw`${PARAMETER_MAP}[\s{"']*${OBJECT_SCHEMA}`, text);
  const isFunction = has(FUNCTION_TYPE, text) && !has(key('arguments|inputs'), text);
  return (hasSchema || isFunction) && has(key(hasSchema && isFunction ? 'name' : 'description'), text);
}

const TEMPLATE_SYNTAX = [
  /^[ \t]*\{[{%]|\{\{[- ] *(?:\.|\$|include |if |range |template )|\{\{\.|<%[=-]? /m,
  // A placeholder instead of a value.
  /: +(?:\{\{ *[\w.]+ *[|}]|\$\{\w+\},?$)/m,
  // YAML tags that only their own application can read, such as !Ref, !include and !!python/name.
  /(?:[:,-] +|\[ *)(?:![A-Za-z]+\s|!!\w+\/)/,
];

/** Quoted strings, block scalars, plain descriptions and comments, where braces are only text. */
const PROSE =
  /"(?:[^"\\\n]|\\.)*"|(?<=[:,[-] )'[^'\n]*'|^( *)[\w-]+: +[|>][-+\d]*\r?(?:\n(?:\1 .*)?\r?$)*|(?<=description: )\w.*|(?<=^|\s)#.*/gm;

/** People write templates by hand. The bound also keeps `PROSE` within the stack of the regular expression engine. */
const MAX_TEMPLATE_SIZE = 1_000_000;

/** Whether a text is meant to be filled in before it is parsed. */
export function isTemplate(text: string): boolean {
  const showsSyntax = (part: string): boolean => TEMPLATE_SYNTAX.some((syntax) => syntax.test(part));
  return text.length <= MAX_TEMPLATE_SIZE && showsSyntax(text) && showsSyntax(text.replace(PROSE, '""'));
}
