import { languageOf } from '../core/documents/code/syntax/language.js';
import type { Report } from '../core/model/report.js';
import { count, figure } from '../core/model/text.js';
import { groupBy } from '../core/model/collections.js';

/** One line about the tools that a library builds, and how to check them. Undefined if there are none. */
export function unreadLine({ unread, findings }: Report): string | undefined {
  const byFile = [...groupBy(unread, ({ file }) => file).values()];
  const first = byFile.toSorted((a, b) => b.length - a.length)[0]?.[0];
  if (!first) return undefined;
  const others = byFile.length > 1 ? ` and ${count(byFile.length - 1, 'other file')}` : '';
  const [subject, them] =
    unread.length === 1 ? ['1 tool is', 'it'] : [`${figure(unread.length)} tools are`, 'them'];
  const advice = findings.some(({ rule }) => rule === 'source-not-run')
    ? `The config's sources may list ${them} when they are run.`
    : `To check ${them}, run ${commandsFor(first.file)}.`;
  return `${subject} built by code and not checked, in ${first.file}:${first.line}${others}. ${advice}`;
}

function commandsFor(file: string): string {
  const server = '"tooldef check --server COMMAND"';
  if (!languageOf(file))
    return `${server} for an MCP server, or --command with a program that prints its tools`;
  return `"tooldef check --module ${/^[\w./@-]+$/.test(file) ? file : 'FILE'}" or, for an MCP server, ${server}`;
}
