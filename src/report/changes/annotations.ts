import type { Change } from '../../core/model/change.js';
import type { Finding } from '../../core/model/finding.js';
import { capitalise, quote } from '../../core/model/text.js';
import { exampleOf, describeScope } from './phrases.js';

const FILE_TOP = { line: 1, column: 1, endLine: 1, endColumn: 1 };
const NOT_FROM_A_RULE = { pointer: '', targets: [], fixable: false, fingerprint: '' };

/**
 * The changes that GitHub shows on their lines: breaking ones, those that need a review, and the descriptions that
 * still name a removed tool. Only a breaking change that fails the run is an error.
 */
export function changesAsFindings(changes: readonly Change[], fails: boolean): Finding[] {
  return changes
    .filter(({ breaking, review }) => breaking === true || review)
    .flatMap((change) => [findingOf(change, fails), ...staleMentionsOf(change)]);
}

function findingOf(change: Change, fails: boolean): Finding {
  const { tool, breaking, message, help, pointer, inBase, related = [] } = change;
  const replacements = related.filter(({ kind }) => kind === 'replacement');
  // Only the new version can be annotated.
  const { file, line, column, endLine, endColumn } = inBase
    ? (replacements[0] ?? { ...change, ...FILE_TOP })
    : change;
  const example = exampleOf(change);
  const notes = [
    ...describeScope(change).map(([label, text]) => `${capitalise(label)} ${text}.`),
    ...replacements.map((each) => `Probably replaced by ${quote(each.tool)}.`),
    ...(example ? [`${capitalise(example.label)}: ${example.json}`] : []),
  ];
  return {
    ...NOT_FROM_A_RULE,
    rule: breaking ? 'breaking-change' : 'needs-review',
    severity: breaking && fails ? 'error' : 'notice',
    message: tool === null ? message : `${tool}: ${message}`,
    help,
    notes: notes.length > 0 ? notes : undefined,
    file,
    pointer,
    ...{ line, column, endLine, endColumn },
    tool,
  };
}

function staleMentionsOf({ tool: name, renamedTo, related = [] }: Change): Finding[] {
  return related
    .filter(({ kind }) => kind === 'mention')
    .map(({ tool, file, line, column, endLine, endColumn }) => ({
      ...NOT_FROM_A_RULE,
      rule: 'needs-review',
      severity: 'notice',
      message: `This description still names ${quote(name)}, which was ${renamedTo === undefined ? 'removed' : `renamed to ${quote(renamedTo)}`}.`,
      help: 'Update it, or the model will call a tool that does not exist.',
      ...{ tool, file, line, column, endLine, endColumn },
    }));
}
