import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import { isObject } from '../model/json/value.js';
import { likelyMeant, quote } from '../model/text.js';
import { CUSTOM_TOOL, NAMESPACE } from '../model/tool.js';
import type { Entry } from './containers.js';
import { readTool } from './read-tool.js';

/** What is wrong with a namespace's own fields, or with an entry in it that is not a function. */
export function checkNamespace(document: Document, entry: Entry, kind: string, format: Format): Diagnostic[] {
  const { value, path, namespace } = entry;
  const fields = format.namespaceFields;
  if (!fields || !isObject(value)) return [];
  if (namespace !== undefined && kind !== CUSTOM_TOOL) {
    const message = `A namespace holds only function and custom tools, not a ${kind}.`;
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
