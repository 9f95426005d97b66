import { mcp } from '../../formats/mcp.js';
import { count, quote } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { MCP_SCHEMA } from '../evidence.js';
import { inFile, mcpTool } from '../example.js';
import { lacksAnnotation } from '../hints.js';
import { defineRule } from '../rule.js';
import { seemsToRead } from '../verbs.js';

const DEFAULTS = Object.entries({
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
});

const READ_ONLY = { annotations: { readOnlyHint: true } };

export const missingHints = defineRule({
  id: 'missing-hints',
  scope: 'source',
  summary: 'The tools of an MCP server should say whether they change anything.',
  why: 'A tool without "readOnlyHint" and "destructiveHint" counts as destructive, so clients that read the hints ask the user before every call. This is reported once for each server, and for a plain list of tools only when a client is among the targets.',
  severity: 'notice',
  evidence: [MCP_SCHEMA],
  example: () =>
    inFile(
      { tools: [mcpTool(), mcpTool({ name: 'list_notes' })] },
      { tools: [mcpTool(READ_ONLY), mcpTool({ name: 'list_notes', ...READ_ONLY })] },
    ),

  request({ format, tools, request, isForClient, report }) {
    // A file with one tool is usually a part of a server, which would get a notice for each of its files.
    const [any] = tools;
    if (!any || format !== mcp || tools.length < 2 || request?.isAlternative) return;
    // MCP's shape is also used for tools that go only to providers.
    if (!isForClient && !(request?.isServer ?? isListResult(any))) return;
    const affected = tools.filter(
      (tool) =>
        tool.name !== undefined &&
        tool.origin.format === mcp &&
        (hasNoHints(tool) || readsWithDefaults(tool)),
    );
    const [first, ...others] = affected;
    if (!first) return;
    // The total is omitted, because code may define more tools than were read.
    const name = first.name ?? '';
    const subject =
      others.length === 0 ? `Tool ${quote(name)} has` : `${count(affected.length, 'tool')} have`;
    const hints = affected.every(hasNoHints) ? 'no hints' : 'only the default hints';
    report(first, {
      at: partPath(first, 'name'),
      message: `${subject} ${hints}, so clients treat ${others.length === 0 ? 'it' : 'each'} as destructive and may ask before every call.`,
      help: 'Set "readOnlyHint" to true on a tool that only reads, and "destructiveHint" on every other tool.',
      annotations: { readOnlyHint: seemsToRead(name), destructiveHint: !seemsToRead(name) },
      otherTools: others.map(({ origin }) => origin),
      isAboutList: true,
    });
  },
});

/** Whether the tool's file has the shape in which a server answers "tools/list". */
function isListResult({ origin: { document, path } }: Tool): boolean {
  return (
    path.at(-2) === 'tools' && (path.length === 3 || path[1] === 'result') && !/\.ya?ml$/i.test(document.name)
  );
}

function hasNoHints(tool: Tool): boolean {
  return lacksAnnotation(tool, 'readOnlyHint') && lacksAnnotation(tool, 'destructiveHint');
}

/** Some libraries write out the defaults of the specification for a tool whose author set nothing. */
function readsWithDefaults({ name = '', annotations }: Tool): boolean {
  return DEFAULTS.every(([hint, value]) => annotations?.[hint] === value) && seemsToRead(name);
}
