// Users' text goes only into HTML blocks, where GitHub does not parse Markdown or link bare URLs. A blank line would
// end such a block, but `safeLine` removes all line breaks.
import { clip } from '../annotation.js';
import { safeLine } from '../safe-text.js';

/** Prevents one very long name or message from filling a section. */
const MAX_TEXT_LENGTH = 1500;

/** A JSON object that ends a phrase, a quoted string, or a word without the punctuation around it. */
const VALUE_OR_WORD = /\{".*?\}(?=[.,;]?(?: [^"]|$))|"(?:[^"\\]|\\.)*"|(?!\()[^\s"]*[^\s".,;)]|./g;
/** What GitHub turns into a mention, a reference, an emoji or a formula everywhere but in code. */
const LIVE_TEXT = /[@#$]|:[\w+-]+:|:\/\/|www\.|GH-\d|[\da-f]{7}/i;

function escape(text: string): string {
  return text.replace(/[&<>"|`[\]]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function oneLine(text: string): string {
  return safeLine(clip(text, MAX_TEXT_LENGTH));
}

export function code(text: string): string {
  return `<code>${escape(oneLine(text))}</code>`;
}

/** A message, with its values set as code. */
export function prose(text: string): string {
  return oneLine(text).replace(VALUE_OR_WORD, (part) =>
    /^\{?"./.test(part) || LIVE_TEXT.test(part) ? `<code>${escape(part)}</code>` : escape(part),
  );
}

export function link(html: string, url: string | undefined): string {
  return url === undefined ? html : `<a href="${escape(url)}">${html}</a>`;
}

export function paragraph(html: string): string {
  return `<p>${html}</p>`;
}

export function row(cells: readonly string[], tag: 'td' | 'th' = 'td'): string {
  return `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
}

export function table(headings: readonly string[], rows: readonly string[]): string {
  return ['<table>', row(headings, 'th'), ...rows, '</table>'].join('\n');
}

/** Joins blocks, omitting the empty ones. */
export function blocks(...parts: string[]): string {
  return parts.filter((part) => part !== '').join('\n\n');
}

export function details(summary: string, body: string, { open = false } = {}): string {
  return blocks(`<details${open ? ' open' : ''}><summary>${summary}</summary>`, body, '</details>');
}

/**
 * The only place for users' text outside HTML, because only a fence gets syntax highlighting. No line of the diff can
 * close it.
 */
export function diffBlock(diff: string): string {
  const lines = diff.trimEnd().split(/\r?\n/).map(oneLine).join('\n');
  const longestRun = (lines.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}diff\n${lines}\n${fence}`;
}
