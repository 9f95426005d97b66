import { languageOf } from '../code/syntax/language.js';
import { toFindings } from '../findings/to-findings.js';
import type { FindingOptions, Findings } from '../findings/types.js';
import type { Document } from '../model/document.js';
import type { Span } from '../model/source-file.js';
import { count, figure, listOf } from '../model/text.js';
import type { ToolSet } from '../model/tool-set.js';

const MAX_NAMES = 3;
const HELP_WITH_SOURCES = {
  'not-run': "Pass --run: the config's sources may list the missing parts.",
  run: 'No source listed them. If a flag or an environment variable turns them on, add it to the source.',
};

/** Counts the tools of a run that were not read, or read only in part, for the one `not-checked` finding. */
export class Coverage {
  private unread = 0;
  private partial = 0;
  private files = 0;
  /** The file with the most such tools, where the finding is reported. */
  private main:
    | {
        document: Document;
        options: FindingOptions;
        span: Span;
        names: string[];
        size: number;
        isServer: boolean;
      }
    | undefined;

  add({ document, lists, unread = [], partial = [] }: ToolSet, { id, settingOf }: FindingOptions): void {
    const tools = [...unread, ...partial];
    if (!tools[0] || settingOf?.('not-checked', undefined) === 'off') return;
    this.unread += unread.length;
    this.partial += partial.length;
    this.files++;
    const { main } = this;
    const size = tools.length;
    if (main && (main.size > size || (main.size === size && main.document.name < document.name))) return;
    const names = tools.flatMap(({ name }) => name ?? []);
    const isServer = lists.some(({ request }) => request?.isServer);
    this.main = { document, options: { id, settingOf }, span: tools[0].span, names, size, isServer };
  }

  /** A warning if the run checked no tool at all, and otherwise a notice. Undefined if everything was read. */
  findings({
    checked,
    sources,
  }: {
    checked: number;
    /** Whether sources were run, if there are any. */
    sources?: 'run' | 'not-run' | undefined;
  }): Findings | undefined {
    if (!this.main) return undefined;
    const { document, options, span, names, isServer } = this.main;
    const parts = [
      ...(this.unread > 0 ? [`${count(this.unread, 'tool was', 'tools were')} not checked`] : []),
      ...(this.partial > 0 ? [`${count(this.partial, 'tool was', 'tools were')} only partly checked`] : []),
    ];
    const total = this.unread + this.partial;
    const where = this.files > 1 ? `They are in ${figure(this.files)} files. ` : '';
    const named = names.length > 0 ? `In this file: ${listOf(names, 'and', MAX_NAMES)}. ` : '';
    const diagnostic = {
      rule: 'not-checked',
      document,
      at: [],
      span,
      atMost: checked === 0 ? undefined : 'notice',
      message: `${listOf(parts)}, because ${total === 1 ? 'its schema' : 'their schemas'} cannot be determined from the code.`,
      notes: [`${where}${named}"tooldef list --verbose" shows what is unknown, and why.`],
      help: sources ? HELP_WITH_SOURCES[sources] : `Run ${commandsToCheck(document.name, isServer)}.`,
    } as const;
    return toFindings(document, [diagnostic], options);
  }
}

/** The commands that check a file's tools by running them. */
export function commandsToCheck(file: string, isServer = false): string {
  const server = '"tooldef check --server COMMAND"';
  if (isServer) return `${server} to check the rest`;
  if (!['javascript', 'python'].includes(languageOf(file) ?? ''))
    return `${server} for an MCP server, or --command with a program that prints its tools`;
  return `"tooldef check --module ${/^[\w./@-]+$/.test(file) ? file : 'FILE'}" or, for an MCP server, ${server}`;
}
