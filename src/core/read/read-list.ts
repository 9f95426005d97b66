import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import { valueAt } from '../model/json/path.js';
import { isObject, sameJson, type Json } from '../model/json/value.js';
import { likelyMeant, quote } from '../model/text.js';
import { CUSTOM_TOOL, NAMESPACE, type ToolList } from '../model/tool.js';
import { strings } from '../schema/query.js';
import type { CandidateList, Entry } from './containers.js';
import { adopts, majorityFormat, markedFormat, NAMESPACE_FORMAT, otherKind } from './detect.js';
import { FIELD_KEYS } from './markers.js';
import { readTool } from './read-tool.js';

/** Reads entries as tools of one format. An entry in another format is an error, and is skipped. */
export function readList(
  document: Document,
  candidates: CandidateList,
  from: Format | undefined,
  diagnostics: Diagnostic[],
): ToolList | undefined {
  const { entries } = candidates;
  const markers = entries.map(markedFormat);
  const kinds = entries.map((entry, i) => otherKind(entry, markers[i]));
  // A namespace decides the format for the tools in it.
  const votes = entries.map(({ namespace }, i) => {
    if (kinds[i] === NAMESPACE) return NAMESPACE_FORMAT;
    return kinds[i] === undefined && namespace === undefined ? markers[i] : undefined;
  });
  const format = from ?? majorityFormat(votes);
  if (!format) return undefined;
  const firstInFormat = from ? undefined : entries[votes.indexOf(format)];
  const list: ToolList = { format, tools: [], others: [] };

  entries.forEach((entry, i) => {
    const { value, path } = entry;
    const marked = markers[i];
    let kind = kindInList(entry, marked, kinds[i], format, candidates);
    if (kind !== undefined) diagnostics.push(...checkNamespace(document, entry, kind, format));

    if (kind === undefined && !isObject(value)) {
      kind = 'entry that is not a tool';
      diagnostics.push(notAnObject(document, entry));
    } else if (kind === undefined && marked && !adopts(format, marked) && !isAlsoMarked(value, format)) {
      kind = `${marked.id} tool`;
      diagnostics.push(inOtherFormat(document, entry, marked, format, firstInFormat));
    }
    if (kind === undefined && isObject(value))
      list.tools.push(readTool(document, value, entry, format, diagnostics));
    else list.others.push({ path, value, kind: kind ?? '', name: nameIn(value) });
  });
  return list;
}

/** The kind of an entry that is not a tool, given the list's format. `alone` is its kind without that context. */
function kindInList(
  { value, wrappedAs }: Entry,
  marked: Format | undefined,
  alone: string | undefined,
  format: Format,
  { container, namesOnly }: CandidateList,
): string | undefined {
  if (format.wrapper && !wrappedAs && sameJson(value, {})) return 'empty entry';
  if (namesOnly && !marked) return 'manifest entry without a schema';
  // Anthropic's "custom" is a function tool, where OpenAI's is a tool with a grammar.
  const isCustomFunction = alone === CUSTOM_TOOL && format.fields.type?.oneOf?.includes('custom');
  if (alone !== undefined && !isCustomFunction) return alone;
  if (container === 'nested' && !marked && !isBareTool(value)) return 'entry that its host defines';
  // A stream may open with a header, or mix tools with other records; a list of tools may not.
  if (container !== 'documents' || marked) return undefined;
  const isRecord = nameIn(value) === undefined && valueAt(value, ['description']) === undefined;
  return isRecord ? 'document that is not a tool' : undefined;
}

/** Among nested tools, any other entry without a marker may be a reference or a built-in tool of the host. */
function isBareTool(value: Json): boolean {
  if (!isObject(value) || typeof value.description !== 'string') return false;
  return Object.keys(value).every((key) => likelyMeant(key, FIELD_KEYS) ?? FIELD_KEYS.includes(key));
}

/** An entry can carry two markers, such as both spellings of its schema. */
function isAlsoMarked(value: Json, format: Format): boolean {
  return !format.hasWeakMarker && isObject(value) && format.detect(value);
}

export function nameIn(value: Json): string | undefined {
  const holders = isObject(value) ? [value, ...Object.values(value)] : [];
  return strings(holders.map((holder) => valueAt(holder, ['name']) ?? null))[0];
}

function notAnObject(document: Document, { value, path }: Entry): Diagnostic {
  // Frameworks allow a string as a reference to a tool that is defined elsewhere.
  const mayBeReference = typeof value === 'string';
  return {
    rule: 'field-type',
    atMost: mayBeReference ? 'warning' : undefined,
    document,
    at: path,
    message: `A tool must be an object, not ${quote(value)}.`,
    help: mayBeReference
      ? 'If this names a tool that is defined elsewhere, it is neither checked nor converted.'
      : 'Remove this entry.',
  };
}

function inOtherFormat(
  document: Document,
  entry: Entry,
  marked: Format,
  format: Format,
  firstInFormat: Entry | undefined,
): Diagnostic {
  const name = nameIn(entry.value);
  const subject = name === undefined ? 'This tool' : `Tool ${quote(name)}`;
  const conflict = firstInFormat
    ? `its list is ${format.id}, and no provider accepts mixed formats`
    : `the file is read as ${format.id}, which does not accept that shape`;
  return {
    rule: 'mixed-formats',
    document,
    at: entry.path,
    message: `${subject} is written for ${marked.id}, but ${conflict}.`,
    related: firstInFormat && [
      { document, at: firstInFormat.path, message: `The first ${format.id} tool is here.` },
    ],
    help: firstInFormat
      ? `Rewrite it for ${format.id}, or move it to a separate file.`
      : `Rewrite it with "tooldef convert --to ${format.id}", or remove "from".`,
  };
}

/** What is wrong with a namespace's own fields, or with an entry in it that is not a function. */
function checkNamespace(document: Document, entry: Entry, kind: string, format: Format): Diagnostic[] {
  const { value, path, namespace } = entry;
  const fields = format.namespaceFields;
  if (!fields || !isObject(value)) return [];
  if (namespace !== undefined && kind !== CUSTOM_TOOL) {
    const message = `A namespace may contain only function and custom tools, not a ${kind}.`;
    return [
      {
        rule: 'field-type',
        atMost: 'warning',
        document,
        at: path,
        message,
        help: 'Move it out of the namespace.',
      },
    ];
  }
  // OpenAI's Live API accepts {"type": "namespace"} without other fields.
  if (kind !== NAMESPACE || Object.keys(value).length === 1) return [];

  const diagnostics: Diagnostic[] = [];
  const { extras } = readTool(document, value, entry, { ...format, fields }, diagnostics).origin;
  const absent = Object.keys(fields).filter((key) => value[key] === undefined);
  for (const { path: at, expected } of extras) {
    const key = String(at.at(-1));
    // A misspelt field has been reported as missing.
    if (!expected || likelyMeant(key, absent)) continue;
    const message = `${quote(key)} is not a field of a namespace in ${format.id}.`;
    diagnostics.push({ rule: 'unknown-field', document, at, message, help: 'Remove it.' });
  }
  return diagnostics.map((diagnostic) => ({ ...diagnostic, tool: undefined }));
}
