import { codeBlocksIn, onlyBlock, type CodeBlock } from '../../documents/markdown.js';
import { UserError } from '../../model/errors.js';
import { Lines } from '../../model/lines.js';
import { mayHoldTools } from '../sniff.js';

const TOOL_KEY = /^[ \t-]*["']?(?:name|description)["']?:/m;
/** Chat programs such as Slack put the backticks on the code's own lines. */
const INLINE_FENCE = /^(\s*`{3,}(?:[a-z]+ *)?)([[{][^]*[\]}]\s*)`{3,}\s*$/;

/** Extracts the tools' text from Markdown, such as a chat answer. Any other text is returned unchanged. */
export function withoutMarkdown(text: string): string {
  const [, opening, code] = INLINE_FENCE.exec(text) ?? [];
  if (opening && code && !/^```/m.test(code)) return opening.replace(/\S/g, ' ') + code;

  let first: CodeBlock | undefined;
  let chosen: CodeBlock | undefined;
  for (const block of codeBlocksIn(text)) {
    if (!first && isPartOfYaml(text, block)) return text;
    first ??= block;
    if (!mayHoldTools(text.slice(block.start, block.end))) continue;
    // Two blocks may be two versions or two halves of a list, so this does not guess.
    if (chosen) throw severalBlocks(text, chosen, block);
    chosen = block;
  }
  // An unmatched closing fence must not hide the tools above it.
  if (!first || (!chosen && mayHoldTools(text))) return text;
  return onlyBlock(text, chosen ?? first);
}

/** A description may quote code. Its fence is then indented, and comes after a key. */
function isPartOfYaml(text: string, { lead, fence }: CodeBlock): boolean {
  const before = text.slice(0, fence.start);
  return lead !== '' && (TOOL_KEY.test(before) || /^[ -]*[\w$]+: *[|>][-+\d]*\s*$/m.test(before));
}

function severalBlocks(text: string, ...blocks: CodeBlock[]): UserError {
  const lines = new Lines(text);
  const places = blocks.map(({ fence }) => lines.lineOf(fence.start)).join(' and ');
  return new UserError(`The code blocks on lines ${places} both contain tools. Pass one at a time.`);
}
