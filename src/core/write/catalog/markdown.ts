import type { Shows } from '../../model/catalog.js';
import { groupBy } from '../../model/collections.js';
import { isUnknownAt } from '../../model/document.js';
import { capitalise } from '../../model/text.js';
import { partPath, type Tool } from '../../model/tool.js';
import { blockText, codeSpan, inlineText, tableText } from './markdown-text.js';
import { affectsParameterList, parameterList } from './parameters.js';

/** One way to list tools in Markdown. */
export interface MarkdownLayout {
  /** `level` is that of a heading at this place in the file. */
  write(tools: readonly Tool[], level: number): string;
  /** Matches where the text of a tool starts, and captures its name. */
  entryStart: RegExp;
  shows: Shows;
}

const LISTED_ANNOTATIONS = ['title', 'readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];

/** Where this many titles only repeat their names, a column of them would tell the reader nothing. */
const MIN_MECHANICAL_TITLES = 5;

const showsHeadline: Shows = (_, part, [key]) =>
  part === 'title' ||
  (part === 'annotations' && (key === undefined || LISTED_ANNOTATIONS.includes(String(key))));

export const TABLE: MarkdownLayout = {
  write(tools) {
    const hasHints = tools.some((tool) => hintsOf(tool) !== '');
    const hasMechanicalTitles = tools.filter(repeatsName).length >= MIN_MECHANICAL_TITLES;
    const rows = labelled(tools, (tool) => [inlineText(summaryOf(tool, hasMechanicalTitles)), hintsOf(tool)]);
    return tableText(
      [['Tool', 'Description', 'Hints'], ...rows].map((row) => row.slice(0, hasHints ? 3 : 2)),
    );
  },
  entryStart: /^\| *`([^`]+)` *\|/gm,
  shows: (tool, part, below) =>
    part === 'description' ? titleOf(tool) === undefined : showsHeadline(tool, part, below),
};

export const REFERENCE: MarkdownLayout = {
  write: (tools, level) =>
    labelled(tools, blocksOf)
      .map((blocks) => `${'#'.repeat(level)} ${blocks.join('\n\n')}`)
      .join('\n\n'),
  entryStart: /^#+ `([^`]+)`$/gm,
  shows: (tool, part, below) =>
    part === 'schema'
      ? affectsParameterList(below)
      : part === 'description' || showsHeadline(tool, part, below),
};

/** The label and the texts of each tool. One name may have several definitions, of which a condition picks one. */
function labelled(tools: readonly Tool[], textsOf: (tool: Tool) => string[]): string[][] {
  return [...groupBy(tools, ({ name = '' }) => name)].flatMap(([name, versions]) => {
    const distinct = new Map(versions.map(textsOf).map((texts) => [texts.join('\n'), texts]));
    return [...distinct.values()].map((texts, i) => [
      `${codeSpan(name)}${i > 0 ? ' (another version)' : ''}`,
      ...texts,
    ]);
  });
}

function blocksOf(tool: Tool): string[] {
  const title = titleOf(tool);
  const hints = hintsOf(tool);
  const headline = [
    title && `**${inlineText(title)}**`,
    hints && (title ? `(${hints})` : `_${capitalise(hints)}_`),
  ];
  const parameters = parameterList(tool.schema);
  return [
    headline.filter(Boolean).join(' '),
    ...blockText(tool.description ?? ''),
    ...(parameters === '' ? ['No parameters.'] : ['**Parameters**', parameters]),
  ].filter((block) => block !== '');
}

function titleOf({ title, annotations }: Tool): string | undefined {
  return [title, annotations?.title].find(
    (each): each is string => typeof each === 'string' && /\S/.test(each),
  );
}

/** As "List Apps" does for "mobile_list_apps". */
function repeatsName(tool: Tool): boolean {
  const words = titleOf(tool)
    ?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.every((word) => tool.name?.toLowerCase().includes(word)) ?? false;
}

function summaryOf(tool: Tool, hasMechanicalTitles: boolean): string {
  const { origin, description = '' } = tool;
  const title = titleOf(tool);
  const keepsTitle =
    !(hasMechanicalTitles && repeatsName(tool)) ||
    isUnknownAt({ document: origin.document, at: partPath(tool, 'description') });
  return title !== undefined && keepsTitle ? title : firstSentenceOf(description) || (title ?? '');
}

/** Only what the author declared. MCP ignores the destructive and idempotent hints of a read-only tool. */
function hintsOf({ annotations = {} }: Tool): string {
  const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = annotations;
  const effects =
    readOnlyHint === true
      ? ['read-only']
      : [
          destructiveHint === true && 'destructive',
          destructiveHint === false && 'non-destructive',
          typeof destructiveHint !== 'boolean' && readOnlyHint === false && 'writes',
          idempotentHint === true && 'idempotent',
        ];
  return [...effects, openWorldHint === true && 'open-world'].filter(Boolean).join(', ');
}

/** A blank line, a list, a heading or a label such as "Args:" ends the opening paragraph. */
const PARAGRAPH_END = /\n\s*(?:\n|[-*+•#]|\d+[.)] |```|[A-Z][\w ]{0,20}:\s)/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|approx|incl|[A-Z]))[.!?](?= +[^\p{Ll}])|[。！？]/u;

function firstSentenceOf(description: string): string {
  const [paragraph = ''] = description.trim().split(PARAGRAPH_END, 1);
  const text = paragraph.replace(/\s+/g, ' ').trim();
  // A full stop in brackets or in code does not end the sentence.
  const masked = text.replace(/\([^()]*\)|`[^`]*`/g, (part) => 'X'.repeat(part.length - 1).concat('_'));
  const end = masked.search(SENTENCE_END);
  return end < 0 ? text : text.slice(0, end + 1);
}
