import { append, groupBy } from '../model/collections.js';
import type { Diagnostic } from '../model/diagnostic.js';
import type { Document } from '../model/document.js';
import { LIMITS } from '../model/input-limits.js';
import { Lines } from '../model/lines.js';
import type { RuleId } from '../model/rule-id.js';
import type { SourceFile, Span } from '../model/source-file.js';
import { ruleNamed, unknownRule } from '../rules/registry.js';
import { linesIn, type Place } from './positions.js';

/** One rule named by a `# tooldef-ignore:` comment, and the lines that it covers. */
interface IgnoreComment {
  /** Empty when the comment names none. */
  rule: string;
  span: Span;
  block: LineBlock | undefined;
}

const MARKER = 'tooldef-ignore';
const DIRECTIVE = /(?:#|\/\/|\/\*+)\s*tooldef-ignore(?![\w-]):?(.*?)(?:\*\/|$)/m;

export function mayHaveIgnoreComments({ text, comments }: SourceFile): boolean {
  return comments !== undefined && text.includes(MARKER);
}

/** The ignore comments of every file that has findings, and which of them have been used. */
export class IgnoreComments {
  private readonly byFile = new Map<
    SourceFile,
    { all: IgnoreComment[]; at: ReturnType<typeof lookUpByLine> }
  >();
  private readonly used = new Set<IgnoreComment>();

  /** Whether a comment covers a finding. */
  suppress(rule: RuleId, place: Place): boolean {
    const places = place.usedAt ? [place, place.usedAt] : [place];
    const matching = places.flatMap(({ file, position }) => this.in(file).at(rule, position.line));
    for (const comment of matching) this.used.add(comment);
    return matching.length > 0;
  }

  unusedIn(document: Document): Diagnostic[] {
    if (!mayHaveIgnoreComments(document.file)) return [];
    const unused = this.in(document.file).all.filter((comment) => !this.used.has(comment));
    return unused.slice(0, LIMITS.findingsPerFile).map((comment) => unusedComment(document, comment));
  }

  private in(file: SourceFile): { all: IgnoreComment[]; at: ReturnType<typeof lookUpByLine> } {
    let comments = this.byFile.get(file);
    if (!comments) {
      const all = mayHaveIgnoreComments(file) ? ignoreCommentsIn(file) : [];
      this.byFile.set(file, (comments = { all, at: lookUpByLine(all) }));
    }
    return comments;
  }
}

function ignoreCommentsIn(file: SourceFile): IgnoreComment[] {
  const lines = linesIn(file);
  const blocks = lineBlocks(lines);
  return (file.comments?.() ?? []).flatMap((span) => {
    const rest = DIRECTIVE.exec(file.text.slice(span.start, span.end))?.[1];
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
 * A comment covers its own line or, if it is alone on its line, the next line and the block indented under it. It also
 * covers the line that opens the enclosing block, because a finding about that whole object points there.
 */
function lookUpByLine(comments: readonly IgnoreComment[]): (rule: string, line: number) => IgnoreComment[] {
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

function unusedComment(document: Document, { rule, span }: IgnoreComment): Diagnostic {
  const common = { rule: 'unused-suppression', document, at: [], span, key: rule } as const;
  if (rule === '')
    return { ...common, message: 'This comment names no rule.', help: `Write "# ${MARKER}: rule-id".` };
  if (!ruleNamed(rule)) return { ...common, message: unknownRule(rule) };
  return {
    ...common,
    message: `This comment suppresses nothing: there is no ${rule} finding here.`,
    help:
      ruleNamed(rule)?.scope === 'target'
        ? 'Remove it or, if it is there for a target, list that under "targets" in the config.'
        : 'Remove it, or move it to the line of the finding.',
  };
}

/** A line of YAML or code, as a node in the tree of indentation. */
interface LineBlock {
  first: number;
  last: number;
  /** The line that opens the enclosing block. */
  parent: number | undefined;
}

/** For each line, by its number, the block that it opens. A blank or comment line has that of the next line. */
function lineBlocks(lines: Lines): (LineBlock | undefined)[] {
  const blocks: (LineBlock | undefined)[] = [undefined];
  const open: { block: LineBlock; depth: number }[] = [];
  for (let number = 1; number <= lines.count; number++) {
    const line = lines.textOf(number);
    if (/^\s*(#|\/\/|\/\*.*\*\/\s*$|$)/.test(line)) continue;
    // YAML allows list items at the same indentation as their key, so an item counts as half a level deeper.
    const depth = line.search(/\S/) + (/^\s*-(\s|$)/.test(line) ? 0.5 : 0);
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const block = { first: number, last: number, parent: open.at(-1)?.block.first };
    for (const outer of open) outer.block.last = number;
    open.push({ block, depth });
    while (blocks.length <= number) blocks.push(block);
  }
  return blocks;
}
