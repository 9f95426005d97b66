import { append, groupBy } from '../model/collections.js';
import { Lines } from '../model/lines.js';
import type { ParsedText, Span } from '../model/document.js';
import type { Diagnostic } from '../model/diagnostic.js';
import { ruleNamed, unknownRule } from '../rules/registry.js';
import { lineBlocks, type LineBlock } from './line-blocks.js';

/** One rule named by a `# tooldef-ignore:` comment, and the lines that it covers. */
export interface IgnoreComment {
  /** Empty when the comment names none. */
  rule: string;
  span: Span;
  block: LineBlock | undefined;
}

const MARKER = 'tooldef-ignore';
const DIRECTIVE = /#\s*tooldef-ignore(?![\w-]):?(.*)/;

export function mayHaveIgnoreComments({ syntax, text, documents }: ParsedText): boolean {
  return syntax === 'yaml' && documents !== undefined && text.includes(MARKER);
}

export function ignoreCommentsIn(parsed: ParsedText, lines: Lines): IgnoreComment[] {
  if (!mayHaveIgnoreComments(parsed)) return [];
  const blocks = lineBlocks(lines);
  return parsed.comments().flatMap((span) => {
    const rest = DIRECTIVE.exec(parsed.text.slice(span.start, span.end))?.[1];
    return rest === undefined
      ? []
      : rulesIn(rest).map((rule) => ({ rule, span, block: blocks[lines.lineOf(span.start)] }));
  });
}

/** The words that commas join, and any further rule ids. A reason may follow. */
function rulesIn(text: string): string[] {
  const [listed = '', ...others] = text
    .trim()
    .replace(/\s*,\s*/g, ',')
    .split(/\s+/);
  const reason = others.findIndex((word) => !ruleNamed(word));
  const rules = [...listed.split(','), ...others.slice(0, reason < 0 ? undefined : reason)].filter((word) =>
    /\w/.test(word),
  );
  return rules.length > 0 ? rules : [''];
}

/**
 * A comment covers its own line or, standing alone, the next one, with the block indented under that line. It also
 * covers the line that opens the enclosing block, which is where a finding about that whole object points.
 */
export function lookUpByLine(
  comments: readonly IgnoreComment[],
): (rule: string, line: number) => IgnoreComment[] {
  const byLine = new Map<number | undefined, IgnoreComment[][]>();
  for (const [block, group] of groupBy(comments, (comment) => comment.block)) {
    if (!block) continue;
    append(byLine, block.parent, group);
    for (let line = block.first; line <= block.last; line++) append(byLine, line, group);
  }
  return (rule, line) =>
    byLine
      .get(line)
      ?.flat()
      .filter((comment) => comment.rule === rule) ?? [];
}

export function unusedComment(file: string, { rule, span }: IgnoreComment): Diagnostic {
  const common = {
    rule: 'unused-suppression',
    severity: 'warning',
    file,
    at: [],
    span,
    cause: rule,
  } as const;
  if (rule === '')
    return { ...common, problem: 'This comment names no rule.', help: `Write "# ${MARKER}: rule-id".` };
  if (!ruleNamed(rule)) return { ...common, problem: unknownRule(rule) };
  return {
    ...common,
    problem: `This comment suppresses nothing: there is no ${rule} finding here.`,
    help:
      ruleNamed(rule)?.severity === undefined
        ? 'Remove it or, if it is there for a target, list that under "targets" in the config.'
        : 'Remove it, or move it to the line of the finding.',
  };
}
