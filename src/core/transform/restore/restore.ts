import type { AppliedInverse } from '../adapt/inverse.js';
import { groupBy } from '../../model/collections.js';
import { cut, likelyMeant, quote, quoteAll } from '../../model/text.js';
import type { Tool } from '../../model/tool.js';
import { argumentReaderFor, type ArgumentReader } from './read-arguments.js';

/** A model's call of a tool, as the provider's SDK gives it. */
export interface ToolCall {
  name?: string | undefined;
  /** JSON text or a value. */
  arguments?: unknown;
  /** What Anthropic and Bedrock call the arguments. */
  input?: unknown;
  /** What Gemini calls them. */
  args?: unknown;
  /** For a tool in a namespace of OpenAI's. */
  namespace?: string | undefined;
}

export type RestoreResult =
  | { ok: true; name: string; arguments: Record<string, unknown> }
  | {
      ok: false;
      /** Suitable for sending back to the model as the result of its call. */
      message: string;
    };

/** A tool as the model knows it, with the inverses that lead back to its source. */
export interface SentTool {
  name: string;
  source: Tool;
  inverses: readonly AppliedInverse[];
  /** The names that the model knows, of the parameters that were renamed. */
  newNames: ReadonlyMap<string, string> | undefined;
}

const MAX_REASON_LENGTH = 400;

/** Makes the function that turns a call of an adapted tool into a valid call of its source. It never throws. */
export function restorerFor(tools: readonly SentTool[]): (call: ToolCall) => RestoreResult {
  const byName = groupBy(tools, ({ name }) => name);
  // Most tools of a request are never called, so a schema is compiled at its first call.
  const readers = new Map<SentTool, ArgumentReader>();

  return (call: ToolCall | undefined) => {
    const { name, namespace, input, args, arguments: sent = input ?? args } = call ?? {};
    const named = byName.get(name ?? '');
    const tool = named?.find(({ source }) => source.origin.namespace === namespace) ?? named?.[0];
    if (!tool) return { ok: false, message: unknownTool(name, tools) };

    let read = readers.get(tool);
    if (!read) readers.set(tool, (read = argumentReaderFor(tool.source, tool.inverses)));
    const result = read(sent);
    if (!Array.isArray(result)) return { ok: true, name: tool.source.name ?? tool.name, arguments: result };
    const reasons = result.map((reason) => cut(withNewNames(reason, tool.newNames), MAX_REASON_LENGTH));
    return { ok: false, message: `Invalid call of ${quote(tool.name)}: ${reasons.join('; ')}.` };
  };
}

/** The source's schema gives the reason, so it has the old names, each alone or at the start of a path. */
function withNewNames(reason: string, newNames: SentTool['newNames']): string {
  for (const [old, name] of newNames ?? [])
    reason = reason
      .replaceAll(quote(old), `"${name}"`)
      .replaceAll(`${quote(old).slice(0, -1)}.`, `"${name}.`);
  return reason;
}

function unknownTool(name: unknown, tools: readonly SentTool[]): string {
  if (typeof name !== 'string') return 'The call names no tool.';
  const known = tools.map((tool) => tool.name);
  // A description may mention a tool by its old name.
  const oldNames = tools.map(({ source }) => source.name ?? '');
  const meant = known[oldNames.indexOf(likelyMeant(name, oldNames) ?? '')] ?? likelyMeant(name, known);
  const choices = known.length > 0 ? ` Call ${quoteAll(known, 'or')}.` : '';
  return `There is no tool named ${quote(name)}.${meant ? ` Did you mean ${quote(meant)}?` : choices}`;
}
