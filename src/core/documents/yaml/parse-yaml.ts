import { constructFromEvents, EVENT_ID, YAMLException } from 'js-yaml';
import { LIMITS } from '../../model/input-limits.js';
import type { Path } from '../../model/json/path.js';
import { isObject, type Json } from '../../model/json/value.js';
import { Lines } from '../../model/lines.js';
import { FILE_START, type Span } from '../../model/source-file.js';
import { refuseTooManyTools } from '../count-tools.js';
import { duplicateKey, overLimit, tooDeep, tooMany, Unparseable } from '../faults.js';
import { memberOf, type Member, type Outline } from '../outline.js';
import type { ParsedText, ParseOptions } from '../parser.js';
import { commentsInYaml } from './comments.js';
import { eventsOf, UNDER_INDENTED } from './events.js';
import { blameInvisibleSpace, refuseInvisibleSpaces } from './invisible-spaces.js';
import { outlineYaml } from './outline.js';
import { JSON_VALUES } from './schema.js';

/** js-yaml reads several times faster than `yaml`, in a fraction of the memory, so `yaml` only writes. */
export function parseYaml(_name: string, text: string, { toolMarker }: ParseOptions): ParsedText {
  refuseOversizedYaml(text, toolMarker);
  let documents: Json[];
  try {
    documents = readDocuments(text);
  } catch (error) {
    throw error instanceof YAMLException ? syntaxErrorOf(error, text) : error;
  }
  // Events take many times the text's size, so they are made again for the few files that have findings.
  let outline: Outline | undefined;
  return {
    values: documents,
    diagnostics: [],
    locate: (paths) => locateInYaml((outline ??= outlineYaml(text)), paths),
    comments: () => commentsInYaml(text, eventsOf(text)),
  };
}

function readDocuments(text: string): Json[] {
  refuseInvisibleSpaces(text);
  const events = eventsOf(text);
  const options = { source: text, schema: JSON_VALUES, maxTotalMergeKeys: LIMITS.aliasBytes / 8 };
  const documents = constructFromEvents(events, options) as Json[];
  const firstAlias = events.find((event) => event.type === EVENT_ID.ALIAS);
  const fault = findFault(documents, firstAlias ? LIMITS.aliasBytes + 2 * text.length : Infinity);
  if (!fault) return documents;
  if (fault.kind === 'size') throw tooManyAliases(firstAlias?.anchorStart);
  const [span] = locateInYaml(outlineYaml(text), [fault.path]);
  if (fault.kind === 'depth') throw tooDeep(span?.start ?? 0);
  const message = 'JSON has no infinity and no NaN, so this value cannot be sent.';
  const help = 'Write a finite number, or quote it.';
  throw new Unparseable('syntax-error', { message, help }, span?.start, span?.end);
}

interface Fault {
  kind: 'size' | 'depth' | 'number';
  path: (string | number)[];
}

/** Walks the values with aliases expanded, and stops as soon as their approximate size exceeds `budget`. */
function findFault(documents: Json[], budget: number): Fault | undefined {
  let size = 0;
  function walk(value: Json, depth: number): Fault | undefined {
    if (typeof value === 'number' && !Number.isFinite(value)) return { kind: 'number', path: [] };
    size += typeof value === 'string' ? value.length + 4 : 12;
    if (size > budget) return { kind: 'size', path: [] };
    if (!Array.isArray(value) && !isObject(value)) return undefined;
    if (depth > LIMITS.nesting) return { kind: 'depth', path: [] };
    for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (typeof step === 'string') size += step.length;
      const fault = walk(child, depth + 1);
      if (fault) return { ...fault, path: [step, ...fault.path] };
    }
    return undefined;
  }
  return walk(documents, 0);
}

function tooManyAliases(offset = 0): Unparseable {
  const wording = overLimit(`YAML aliases expand this file by more than ${LIMITS.aliasBytes / 2 ** 20} MiB`);
  return new Unparseable('limit-exceeded', wording, offset);
}

function syntaxErrorOf({ reason, mark }: YAMLException, text: string): Unparseable {
  const offset = Math.min(mark?.position ?? 0, Math.max(0, text.trimEnd().length - 1));
  if (reason.includes('maxDepth')) return tooDeep(offset);
  if (reason.includes('maxTotalMergeKeys')) return tooManyAliases(offset);
  const duplicate = reason.includes('duplicated mapping key')
    ? firstDuplicateKey(outlineYaml(text))
    : undefined;
  if (duplicate) {
    const wording = duplicateKey(duplicate.key, new Lines(text).lineOf(duplicate.first.start));
    return new Unparseable('duplicate-key', wording, duplicate.second.start, duplicate.second.end);
  }
  const wording = { message: `Invalid YAML: ${reason}.`, help: helpFor(reason, text, offset) };
  return blameInvisibleSpace(text, mark?.position ?? 0) ?? new Unparseable('syntax-error', wording, offset);
}

/** The commonest mistake in a tool file is a description with a colon in it. */
function helpFor(reason: string, text: string, offset: number): string | undefined {
  if (reason === UNDER_INDENTED) return 'A bracket or a quote above this line may not be closed.';
  if (reason.includes('unknown escape')) return 'Write a backslash as \\\\, or use single quotes.';
  if (reason.includes('recursive alias')) return 'Use "$ref" for a recursive schema.';
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset + 2);
  return /^[ -]*[\w$]+: +[^\s"'{[|>].*:\s?$/.test(line)
    ? 'Put text that contains ": " in quotes.'
    : undefined;
}

/** A member is its key, with its value if that is a scalar. A path through an alias leads to the anchor. */
function locateInYaml(root: Outline, paths: readonly Path[]): Span[] {
  return paths.map((path) => {
    let found: Member | undefined;
    for (const step of path) {
      const member = memberOf(found?.value ?? root, step);
      if (!member) break;
      found = member;
    }
    return found ? spanOf(found) : FILE_START;
  });
}

function spanOf({ key, value }: Member): Span {
  const isCollection = value.kind === 'mapping' || value.kind === 'list';
  if (key) return { start: key.start, end: isCollection ? key.end : value.end };
  // A mapping without braces is shown by its first member, which is usually its name.
  const [first] = value.members;
  if (first?.key && first.start === value.start) return spanOf(first);
  if (isCollection) return { start: value.start, end: value.start + 1 };
  // An empty item is shown by its dash.
  return { start: Math.max(0, Math.min(value.start, value.end - 1)), end: value.end };
}

function firstDuplicateKey(node: Outline): { key: string; first: Span; second: Span } | undefined {
  const seen = new Map<string, Span>();
  for (const { name, key, value, isMerge } of node.members) {
    const first = seen.get(name);
    if (key && first && !isMerge) return { key: name, first, second: key };
    if (key) seen.set(name, key);
    const found = value.members.length > 0 ? firstDuplicateKey(value) : undefined;
    if (found) return found;
  }
  return undefined;
}

const SAFE_SIZE = 2 * 2 ** 20;

/**
 * The marks that start a value: a document marker, a dash, a key's colon, and a comma or an opening bracket that no key
 * follows. Prose has such marks too, so the count may be too high.
 */
const VALUE_MARK =
  /^(?:---|\.\.\.)|(?<!\S)[-?](?!\S)|:(?!\S)|(?<=["'\]}]):|[,[{](?!\s{0,80}(?:[\]}]|["']?[\w$]{1,80}["']?:\s))/gm;

/** Parsing needs many times the text's size in memory, so a huge file is rejected by counting marks in its text. */
function refuseOversizedYaml(text: string, toolMarker: RegExp | undefined): void {
  if (toolMarker && text.length >= SAFE_SIZE) refuseTooManyTools(text, toolMarker);
  if (text.length <= LIMITS.yamlValues) return;
  if (occursMoreThan(LIMITS.yamlValues, VALUE_MARK, text)) throw tooMany('values', LIMITS.yamlValues, 'YAML');
  if (occursMoreThan(LIMITS.yamlLines, /\r\n?|\n/g, text)) throw tooMany('lines', LIMITS.yamlLines, 'YAML');
}

function occursMoreThan(limit: number, pattern: RegExp, text: string): boolean {
  const search = new RegExp(pattern);
  for (let count = 1; search.test(text); count++) if (count > limit) return true;
  return false;
}
