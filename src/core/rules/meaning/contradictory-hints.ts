import { isObject, type JsonObject } from '../../model/json/value.js';
import { quote, words } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { listAt, propertiesOf, strings } from '../../schema/query.js';
import { MCP_SCHEMA } from '../evidence.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';
import { actionOf, verbOf, wordsOfName, type Action } from '../verbs.js';

const DELETE_NOTE = { name: 'delete_note', description: 'Delete a note.' };

export const contradictoryHints = defineRule({
  id: 'contradictory-hints',
  scope: 'source',
  summary: "A tool's hints must agree with each other, and with what the tool says it does.",
  why: 'Clients may run a read-only or non-destructive tool without asking the user. A name alone is not evidence: the description must say the same, or a parameter must offer an operation that writes.',
  severity: 'warning',
  evidence: [MCP_SCHEMA],
  example: () =>
    inFile(
      mcpTool({ ...DELETE_NOTE, annotations: { readOnlyHint: true } }),
      mcpTool({ ...DELETE_NOTE, annotations: { destructiveHint: true } }),
    ),

  tool({ tool, report }) {
    const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
    if (readOnlyHint !== true && destructiveHint !== false) return;
    const path = partPath(tool, 'annotations');
    if (readOnlyHint === true && destructiveHint === true)
      return report({
        at: [...path, 'destructiveHint'],
        formerRule: 'mcp-annotation',
        message: '"destructiveHint" is true on a tool that is marked read-only.',
        help: 'Correct one of the two. Some libraries set "destructiveHint" unless you turn it off.',
      });

    const change = changeBy(tool, readOnlyHint === true ? ['write', 'delete'] : ['delete']);
    if (!change) return;
    const corrected: JsonObject = change.action === 'delete' ? { destructiveHint: true } : {};
    report(
      readOnlyHint === true
        ? {
            at: [...path, 'readOnlyHint'],
            message: `The tool is marked read-only, but ${change.evidence}.`,
            help: 'Clients may run it without asking. Correct the hint, or move the write operation to a separate tool.',
            annotations: { readOnlyHint: false, ...corrected },
          }
        : {
            at: [...path, 'destructiveHint'],
            message: `The tool is marked as not destructive, but ${change.evidence}.`,
            help: 'Only a tool that adds data, and removes none, is not destructive.',
            annotations: corrected,
          },
    );
  },
});

interface Change {
  action: Action;
  /** To follow "but". */
  evidence: string;
}

/** The description says that nothing changes, or that the change can be undone. */
const HARMLESS =
  /\b(dry.?run|preview|read.only|simulat|unsigned|(does not|doesn't|never|without|no) (actually )?(modif|chang|writ|execut|sav|creat|delet|send|side.effect)|soft.delet|trash|undo|restor|recover|reversible)/i;

/** What a tool can "create", "save" or "remove" for its result alone. */
const COMPUTED = words(`chart diagram plot graph visualization image background code qr url link query prompt
  template plan report summary uuid password hash duplicates text pdf screenshot`);

/** The names of a parameter that selects what a tool does. */
const SELECTOR = /^(action|operation|op|method|command|mode)$/i;

function changeBy(tool: Tool, actions: readonly Action[]): Change | undefined {
  const { name, description } = tool;
  // Without its description, a tool that writes cannot be distinguished from one that only has such a name.
  if (name === undefined || !description || HARMLESS.test(description.replace(/cannot be \w+/g, '')))
    return undefined;
  const nameWords = wordsOfName(name);
  if (nameWords.some((word) => actionOf(word) === 'read')) return undefined;
  const changing = (verb: string | undefined): Action | undefined =>
    actions.find((action) => action === actionOf(verb));

  const verb = verbOf(name);
  const action = changing(verb);
  const [opening = ''] = /[a-z]+/.exec(description.toLowerCase().replace(/^\s*permanently/, '')) ?? [];
  const isConfirmed = [opening, opening.replace(/e?s$/, ''), opening.replace(/s$/, '')].some((each) =>
    ['write', 'delete'].includes(actionOf(each) ?? ''),
  );
  if (action && isConfirmed && (action === 'delete' || !nameWords.some((word) => COMPUTED.includes(word))))
    return { action, evidence: `its name says ${quote(verb ?? '')} and its description agrees` };

  for (const [parameter, schema] of Object.entries(propertiesOf(tool.schema?.root ?? {}))) {
    if (!SELECTOR.test(parameter) || !isObject(schema)) continue;
    for (const value of strings(listAt(schema, 'enum'))) {
      const [first] = wordsOfName(value);
      const offered = changing(first);
      // A filter for past events has the same values, but then the description does not name them as verbs.
      if (offered && new RegExp(`\\b${first}s?\\b`, 'i').test(description))
        return { action: offered, evidence: `${quote(parameter)} can be ${quote(value)}` };
    }
  }
  return undefined;
}
