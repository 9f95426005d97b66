import { locateAll } from '../findings/positions.js';
import type { Change, ChangeKind, RelatedChangePlace, Semver } from '../model/change.js';
import { byCodeUnit, groupBy, unique } from '../model/collections.js';
import { writtenPath } from '../model/document.js';
import { documentPointer } from '../model/json/path.js';
import type { PlacedChange } from './tools/entries.js';

/** Each of these is about one tool, even if several are on one line. */
const ABOUT_WHOLE_TOOL: readonly ChangeKind[] = ['tool-added', 'tool-removed', 'tool-renamed', 'tool-unread'];

/** The changes as users see them: on their lines, and with one entry for one edit of a shared definition. */
export function publishChanges(placed: readonly PlacedChange[]): Change[] {
  const placeOf = locateAll(
    placed.flatMap(({ place, related = [] }) => [place, ...related.map((each) => each.place)]),
  );
  const located = placed.map(({ tool, kind, breaking, message, place, related, ...details }) => {
    const { file, position, isApproximate } = placeOf(place);
    const others = related?.map(({ place: at, ...rest }): RelatedChangePlace => {
      const other = placeOf(at);
      return { ...rest, file: other.file.name, ...other.position };
    });
    const pointer = documentPointer(writtenPath(place));
    const change: Change = {
      tool,
      kind,
      breaking,
      message,
      file: file.name,
      ...position,
      pointer,
      ...details,
    };
    if (others)
      change.related = [
        ...new Map(
          others.map((each) => [
            `${each.kind} ${each.file}:${each.line} ${each.kind === 'mention' ? '' : each.tool}`,
            each,
          ]),
        ).values(),
      ];
    return { change, mayBeShared: !isApproximate && !ABOUT_WHOLE_TOOL.includes(kind) };
  });
  const edits = groupBy(located, ({ change, mayBeShared }) => (mayBeShared ? editOf(change) : change));
  return [...edits.values()]
    .map((group) => asOneChange(group.map(({ change }) => change)))
    .sort((a, b) => byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column);
}

/** Equal for the changes that one edit makes, under whatever name each tool uses the definition. */
function editOf({ file, line, column, kind, breaking, review, message, words, parameter }: Change): string {
  const general = parameter === undefined ? message : message.replace(`"${parameter}`, '"');
  return JSON.stringify([file, line, column, kind, breaking, review, general, words]);
}

function asOneChange(changes: Change[]): Change {
  const tools = unique(changes.flatMap(({ tool }) => tool ?? []));
  const parameters = unique(changes.flatMap(({ parameter }) => parameter ?? []));
  return {
    ...(changes[0] as Change),
    ...(tools.length > 1 && { tools }),
    ...(parameters.length > 1 && { parameters }),
  };
}

/** Changes to what the model reads about the tools, and not to what it can call or get back. */
const DESCRIPTIVE = /(?:description|title|annotation|examples|default|keyword|tool-field|tool-code)-changed$/;

/** An unsure change is `minor`: it is more than a patch, and is not proved to be breaking. */
export function semverOf(changes: readonly Change[]): Semver {
  if (changes.some(({ breaking }) => breaking)) return 'major';
  if (changes.some(({ kind, breaking }) => breaking === null || !DESCRIPTIVE.test(kind))) return 'minor';
  return changes.length > 0 ? 'patch' : 'none';
}
