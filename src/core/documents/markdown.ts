import type { Span } from '../model/source-file.js';

/** A fenced code block. Its span is the text between the fences. */
export interface CodeBlock extends Span {
  fence: Span;
  /** The text before the fence on its line: indentation and blockquote markers. */
  lead: string;
}

const OPENING = /^([ \t>]*)(`{3,}(?=[^`\r\n]*$)|~{3,}).*/gm;

/** The fenced code blocks of a text. One that is never closed runs to the end. */
export function* codeBlocksIn(text: string): Generator<CodeBlock> {
  const opening = new RegExp(OPENING);
  for (let found; (found = opening.exec(text));) {
    const [, lead = '', marks = ''] = found;
    const start = opening.lastIndex;
    const closing = closingFence(text, start, lead, marks);
    yield { start, end: closing.start, fence: { start: found.index + lead.length, end: start }, lead };
    opening.lastIndex = closing.end;
  }
}

/**
 * A fence that is indented further may be part of a YAML description, so it closes the block only if no other fence
 * does.
 */
function closingFence(text: string, from: number, lead: string, marks: string): Span {
  const closing = /^([ \t>]*)(`{3,}|~{3,})[^\S\r\n]*$/gm;
  let span = { start: text.length, end: text.length };
  closing.lastIndex = from;
  for (let found; (found = closing.exec(text));) {
    if (!found[2]?.startsWith(marks)) continue;
    span = { start: found.index, end: closing.lastIndex };
    if ((found[1] ?? '').length <= lead.length) break;
  }
  return span;
}

/** The text with everything outside the block blanked, so that lines and columns do not change. */
export function onlyBlock(text: string, { start, end, lead }: CodeBlock): string {
  const content = text.slice(start, end);
  const depth = lead.split('>').length - 1;
  const quotation = new RegExp(`^(?:[ \\t]*>){${depth}}`, 'gm');
  const unquoted = depth > 0 ? content.replace(quotation, (marks) => ' '.repeat(marks.length)) : content;
  return text.slice(0, start).replace(/[^\r\n]+/g, '') + unquoted;
}
