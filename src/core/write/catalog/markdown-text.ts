import { eastAsianWidth } from 'get-east-asian-width';
import { unicodeEscape } from '../../model/json/text.js';

// A tool's text must not become a link, HTML or a region marker. Everything is spelled the way Prettier prints it.

/** Control, bidirectional and tag characters. Joiners are kept, because emoji and several scripts need them. */
const HIDDEN =
  /[^\P{Cc}\s]|[\u200b\u202a-\u202e\u2060-\u2069\ufeff]|(?<!\u{1f3f4}[\u{e0020}-\u{e007e}]{0,6})[\u{e0000}-\u{e007f}]/gu;
/** A code span, or a URL without the punctuation that ends its sentence. */
const CODE_OR_URL = /(?<!`)(`{1,2})([^`]+)\1(?!`)|\b(?:https?:\/\/|www\.)[^\s`"<>]*[^\s`"'<>.,;:!?)\]]/g;
const SPECIAL = /[\\`*[\]~<]|&(?=#?\w+;)|(?<![\p{L}\p{N}_])_+|_+(?![\p{L}\p{N}_])/gu;
const ENTITIES: Record<string, string> = { '<': '&lt;', '&': '&amp;' };

const LIST_ITEM = /^(\s*)(?:[-*+•]|(\d{1,3})[.)])\s+(\S.*)$/;
const FENCE = /^\s*(`{3,}|~{3,})[\w-]*\s*$/;
const HEADING = /^#{1,6} +(\S.*)$/;
/** As in "**Best for:** text". */
const BOLD_LABEL = /^\*\*([\p{L}][^*`]*):\*\*(?:\s+|$)/u;
/** As in "Args:" or "limit (int): text". */
const LABEL = /^[\w -]{1,30}(?: \([^()]*\))?:(?:\s|$)/;

function visible(text: string): string {
  return text.replace(HIDDEN, (hidden) => hidden.split('').map(unicodeEscape).join(''));
}

function oneLine(text: string): string {
  return visible(text).replace(/\s+/g, ' ').trim();
}

function escaped(text: string): string {
  return text.replace(SPECIAL, (special) => ENTITIES[special] ?? special.replace(/./g, '\\$&'));
}

/** A name or a value. */
export function codeSpan(text: string): string {
  const line = oneLine(text);
  return line === '' || /`|<!--|\\\|/.test(line) ? escaped(line) : `\`${line}\``;
}

/** Text on one line. Only its code spans stay Markdown. */
export function inlineText(text: string): string {
  const line = oneLine(text);
  // GitHub reads the text between two dollar signs as a formula.
  const hasFormula = /\$\S(?:.*\S)?\$/.test(line);
  const plain = (part: string): string => escaped(part).replaceAll('$', hasFormula ? '&#36;' : '$$');
  let [result, reached] = ['', 0];
  for (const { 0: match, 2: code, index } of line.matchAll(CODE_OR_URL)) {
    // A backslash in a bare URL would be part of the link.
    const isLink = code === undefined && plain(match) === match;
    const span = isLink ? match : codeSpan(code ?? match);
    const before = plain(line.slice(reached, index));
    result += before + (before === '' && result.endsWith('`') ? ' ' : '') + span;
    reached = index + match.length;
  }
  return result + plain(line.slice(reached));
}

/** Text inside a list item, as the lines that it must be broken into. Only the items of its own list start one. */
export function itemLines(text: string): string[] {
  return text
    .split(/\n\s*(?=(?:[-*+•]|\d{1,3}[.)]) +\S)/)
    .map((line, i) => inlineText(i > 0 ? line.replace(/^[-*+]/, '•') : line))
    .filter(Boolean);
}

/** Prevents the start of a line from opening a heading, a quote, a list or a table. */
function lineText(text: string): string {
  const [label, words = ''] = BOLD_LABEL.exec(text) ?? [];
  if (label) return `**${inlineText(words)}:** ${inlineText(text.slice(label.length))}`.trimEnd();
  return inlineText(text)
    .replace(/^[#>+=|:-]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/** A description as blocks of Markdown, with its paragraphs, lists and code blocks. */
export function blockText(text: string): string[] {
  const lines = visible(text).split(/\r\n|[\n\r\u2028\u2029]/);
  const blocks: string[] = [];
  for (let start = 0; start < lines.length;) {
    const { end, markdown } = codeBlockAt(lines, start) ?? listAt(lines, start) ?? paragraphAt(lines, start);
    if (markdown !== '') blocks.push(markdown);
    start = end;
  }
  return blocks;
}

interface Block {
  end: number;
  markdown: string;
}

function indentOf(line: string): number {
  return line.search(/\S|$/);
}

/** The language is omitted, because a formatter would rewrite the code. */
function codeBlockAt(lines: readonly string[], start: number): Block | undefined {
  const [, fence] = FENCE.exec(lines[start] ?? '') ?? [];
  const close = fence ? lines.findIndex((line, i) => i > start && line.trim() === fence) : -1;
  const body = lines.slice(start + 1, close);
  if (close <= start + 1 || body.some((line) => /```|<!--/.test(line))) return undefined;
  const margin = indentOf(lines[start] ?? '');
  const code = body.map((line) => line.slice(Math.min(margin, indentOf(line))).trimEnd());
  return { end: close + 1, markdown: ['```', ...code, '```'].join('\n') };
}

interface Item {
  indent: number;
  number: number | undefined;
  text: string;
  items: Item[];
}

/** A line without a bullet continues the item above it if it is indented further. */
function listAt(lines: readonly string[], start: number): Block | undefined {
  const root: Item = { indent: -1, number: undefined, text: '', items: [] };
  const open = [root];
  let end = start;
  for (let i = start; i < lines.length; i++) {
    const line = lines[i] ?? '';
    const [, margin, digits, text = ''] = LIST_ITEM.exec(line) ?? [];
    const last = open.at(-1) ?? root;
    if (margin !== undefined) {
      while ((open.at(-1) ?? root).indent >= margin.length) open.pop();
      const item = { indent: margin.length, number: digits ? Number(digits) : undefined, text, items: [] };
      open.at(-1)?.items.push(item);
      open.push(item);
    } else if (last !== root && line.trim() === '') continue;
    else if (last !== root && i === end && indentOf(line) > last.indent && !FENCE.test(line))
      last.text += ` ${line}`;
    else break;
    end = i + 1;
  }
  return end > start ? { end, markdown: listText(root.items) } : undefined;
}

/** Markdown renumbers a list, so numbers that do not count up from 1 are kept as text. */
function listText(items: readonly Item[]): string {
  const isNumbered = items.every(({ number }, i) => number === i + 1);
  return items
    .map(({ number, text, items: inner }) => {
      const bullet = isNumbered ? `${number}. ` : '- ';
      const line = lineText(isNumbered || number === undefined ? text : `${number}. ${text}`);
      const below =
        inner.length > 0 ? `\n${listText(inner)}`.replaceAll('\n', `\n${' '.repeat(bullet.length)}`) : '';
      return bullet + line + below;
    })
    .join('\n');
}

/** Wrapped lines are joined. A line break is kept around a label, as in the "Args:" of a docstring. */
function paragraphAt(lines: readonly string[], start: number): Block {
  const first = lines[start]?.trim() ?? '';
  const [, heading] = HEADING.exec(first) ?? [];
  if (first === '') return { end: start + 1, markdown: '' };
  if (heading && /^\p{L}.*[\p{L}\p{N}:]$/u.test(heading) && start < lines.length - 1)
    return { end: start + 1, markdown: `**${inlineText(heading)}**` };
  const kept = [first];
  let end = start + 1;
  for (; end < lines.length; end++) {
    const line = lines[end]?.trim() ?? '';
    if (line === '' || [LIST_ITEM, FENCE, HEADING, BOLD_LABEL].some((opener) => opener.test(line))) break;
    const previous = kept.pop() ?? '';
    kept.push(...(previous.endsWith(':') || LABEL.test(line) ? [previous, line] : [`${previous} ${line}`]));
  }
  return { end, markdown: kept.map(lineText).join('<br>\n') };
}

/** A table with aligned columns. The cells are Markdown. */
export function tableText(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map((cell) => cell.replaceAll('|', '\\|')));
  const [head = [], ...body] = cells;
  const widths = head.map((_, i) => cells.reduce((most, row) => Math.max(most, widthOf(row[i] ?? '')), 3));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, i) => cell + ' '.repeat((widths[i] ?? 0) - widthOf(cell))).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}

const EMOJI =
  /\p{RI}{2}|(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f)[\p{Emoji_Modifier}\ufe0f\u20e3\u{e0020}-\u{e007f}]*(?:\u200d\p{Emoji}[\p{Emoji_Modifier}\ufe0f]?)*/gu;

function widthOf(text: string): number {
  const characters = [...text.replace(EMOJI, '  ').replace(/[\u0300-\u036f]|[\ufe00-\ufe0f]/g, '')];
  return characters.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}
