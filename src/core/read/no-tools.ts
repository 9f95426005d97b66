import { FORMAT_IDS } from '../formats/registry.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import { valueAt } from '../model/json/path.js';
import { listOfChoices } from '../model/unknown-name.js';
import type { CandidateList } from './containers.js';
import { markedFormat, otherKind } from './detect.js';
import { quoteAll } from '../model/text.js';
import { LIST_PATHS, SCHEMA_KEYS, WRAPPER_KEYS } from './markers.js';

/** The longer paths are too rare to mention in a message. */
const USUAL_LIST_KEYS = [
  ...LIST_PATHS.filter(({ length }) => length <= 2).map((path) => path.join('.')),
  ...WRAPPER_KEYS,
];

/** The diagnostic for a named file in which no tool could be read. */
export function whyNoTools(document: Document, candidates: readonly CandidateList[]): Diagnostic {
  const entries = candidates.flatMap((list) => list.entries);
  const isManifest = candidates.some(({ namesOnly }) => namesOnly);
  const unmarked = entries.find(
    (entry) =>
      !otherKind(entry, markedFormat(entry)) &&
      ['name', 'description'].every((key) => typeof valueAt(entry.value, [key]) === 'string'),
  );
  if (unmarked && !isManifest) {
    return {
      rule: 'unknown-format',
      document,
      at: unmarked.path,
      message: `The format cannot be detected, because no tool here has a schema.`,
      help: `Add one under ${quoteAll(SCHEMA_KEYS, 'or')}, or name the format with --from: ${listOfChoices(FORMAT_IDS, 'or')}.`,
    };
  }
  return {
    rule: 'no-tools',
    document,
    at: [0],
    message: isManifest
      ? 'No tool definitions: this is an MCP bundle manifest, which lists tools without their schemas.'
      : 'No tool definitions were found; built-in tools do not count.',
    help: isManifest
      ? undefined
      : `Expected one tool, a list of tools, or an object with ${quoteAll(USUAL_LIST_KEYS, 'or')}. For tools that are nested deeper, give their location with "at" under "overrides", or with convert --at.`,
  };
}

export function nothingAt(document: Document, pointers: readonly string[]): Diagnostic {
  return {
    rule: 'no-tools',
    document,
    at: [0],
    message: `No tool definitions were found at ${quoteAll(pointers, 'or')}.`,
    help: 'Correct the pointer, or narrow the files that it applies to.',
  };
}
