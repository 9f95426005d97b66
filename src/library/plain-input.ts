import type { Diagnostic } from '../core/model/diagnostic.js';
import { emptyDocument } from '../core/model/document.js';
import { messageOf } from '../core/model/errors.js';
import type { Format } from '../core/model/format.js';
import { LIMITS, nestsTooDeeply } from '../core/model/input-limits.js';
import { startsWith } from '../core/model/json/path.js';
import { sameJson, type Json } from '../core/model/json/value.js';
import { failedToolSet, toolsOf, type ToolSet } from '../core/model/tool-set.js';
import { findCandidateLists } from '../core/read/containers.js';
import { readLists } from '../core/read/read-lists.js';
import { mayBeTools, certainlyHasTools } from '../core/read/recognise.js';
import type { SchemaFailure } from './standard-schema.js';
import { bytesOf, INPUT_NAME, jsonTextOf, unreadable } from './value.js';

const HELP = 'pass the output of convert()';

/**
 * Reads a value or plain JSON, with its tools at the top. The full `readInput` would make the bundle of `prepare` too
 * large.
 */
export function readPlainInput(input: unknown, from: Format | undefined): ToolSet {
  const decoded = ArrayBuffer.isView(input) ? new TextDecoder().decode(bytesOf(input)) : input;
  const json =
    typeof decoded === 'string' ? { text: decoded, failures: [] } : jsonTextOf(decoded, INPUT_NAME);
  if (!('text' in json)) return json;
  let value: Json;
  try {
    value = JSON.parse(json.text.trim()) as Json;
  } catch (error) {
    const message = `The text is not plain JSON (${messageOf(error)}). For YAML, JSON Lines or code, ${HELP}.`;
    return unreadable(INPUT_NAME, message);
  }
  const document = emptyDocument(INPUT_NAME);
  if (nestsTooDeeply(value)) {
    const message = `The input is nested more than ${LIMITS.nesting} levels deep.`;
    return failedToolSet(document, { rule: 'limit-exceeded', message });
  }
  // A server may list no tools, which is not an error of the caller.
  const isEmpty = sameJson(value, []) || sameJson(value, { tools: [] });
  return isEmpty
    ? { document, lists: [], diagnostics: [] }
    : withoutFailedSchemas(toolSetOf(value, from), json.failures);
}

/** A tool whose schema object has no JSON Schema is an error, and is omitted. The others are still sent. */
function withoutFailedSchemas(toolSet: ToolSet, failures: readonly SchemaFailure[]): ToolSet {
  if (failures.length === 0) return toolSet;
  const { document } = toolSet;
  const errors = failures.map(({ path, message }): Diagnostic => {
    const at = [0, ...path];
    const tool = toolsOf(toolSet).find(({ origin }) => startsWith(at, origin.path))?.origin;
    return { rule: 'field-type', document, at, tool, message };
  });
  const failed = new Set(errors.flatMap(({ tool }) => tool ?? []));
  const lists = toolSet.lists.map((list) => ({
    ...list,
    // Without a name, it counts as a tool that cannot be read.
    tools: list.tools.map((tool) => (failed.has(tool.origin) ? { ...tool, name: undefined } : tool)),
  }));
  const others = toolSet.diagnostics.filter(({ tool }) => !tool || !failed.has(tool));
  return { ...toolSet, lists, diagnostics: [...errors, ...others] };
}

function toolSetOf(value: Json, from: Format | undefined): ToolSet {
  const candidates = findCandidateLists([value]);
  const sure = candidates.filter(certainlyHasTools);
  const chosen = sure.length > 0 ? sure : candidates.filter((list) => mayBeTools(list, from));
  const document = { ...emptyDocument(INPUT_NAME), values: [value] };
  const toolSet = readLists(document, chosen, { from, candidates });
  for (const diagnostic of toolSet.diagnostics)
    if (diagnostic.rule === 'no-tools') diagnostic.message += ` For nested tools, ${HELP}.`;
  return toolSet;
}
