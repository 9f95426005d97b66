import type { Data, DataObject } from '../../code/interpret/to-json.js';
import { stringIn, type LibraryError, type Member, type Unknown } from '../../code/interpret/value.js';
import { enclosing, programOf, rangeOf } from '../../code/syntax/query.js';
import type { Node, Program } from '../../code/syntax/tree.js';
import type { Addition, Document } from '../../model/document.js';
import type { Path } from '../../model/json/path.js';
import { objectFrom, type Json } from '../../model/json/value.js';
import type { Notation, SourceRange } from '../../model/source-file.js';
import type { UnknownPart } from '../../model/unknown-part.js';
import { SUBSCHEMA_KEYWORDS } from '../../schema/keywords.js';

export interface CodeDocument extends Document {
  values: Json[];
  unknownParts: UnknownPart[];
  /** The errors that a library would throw, each with the path of the value that causes it. */
  errors: (LibraryError & { at: Path; atMost?: 'warning' })[];
}

/** Builds a document from values in code. Unknown parts are omitted and listed, but a parameter keeps its name. */
export function documentOf(program: Program, roots: readonly Data[]): CodeDocument {
  const unknownParts: UnknownPart[] = [];
  const errors: CodeDocument['errors'] = [];
  const path: (string | number)[] = [];
  const note = (kind: UnknownPart['kind'], { node, reason, error }: Unknown, ...steps: Path): void => {
    unknownParts.push({ kind, path: [...path, ...steps], ...rangeOf(node), reason });
    if (error !== undefined) errors.push({ at: [...path, ...steps], ...error });
  };

  function convert(data: Data, step: string | number, holdsSchemas = false): Json {
    if (data.kind === 'unknown') return {};
    if (data.kind === 'scalar') return data.value as Json;
    path.push(step);
    const rest =
      data.rest ?? (data.kind === 'array' ? data.items.find((item) => item.kind === 'unknown') : undefined);
    if (rest) note('members', rest);
    if (data.kind === 'object' && data.loss) errors.push({ at: [...path], ...data.loss, atMost: 'warning' });
    const json =
      data.kind === 'array'
        ? withoutUnknownItems(data.items).map((item, i) => convert(item, i))
        : objectFrom(
            [...data.members].map(([key, { value, replacedBy }]) => {
              const doubt = value.kind === 'unknown' ? value : replacedBy;
              if (doubt) note('value', doubt, key);
              const isMap = !holdsSchemas && SUBSCHEMA_KEYWORDS.openapi.get(key) === 'named';
              return [
                key,
                value.kind === 'unknown' && !holdsSchemas ? undefined : convert(value, key, isMap),
              ];
            }),
          );
    path.pop();
    return json;
  }

  return {
    name: program.name,
    file: program,
    values: roots.map((root, i) => convert(root, i)),
    unknownParts,
    errors,
    locate: (paths, asked = paths) => asked.map((one) => rangeAt(roots, one, program)),
    additionAt: (at) => findLibraryAddition(roots, at),
  };
}

function withoutUnknownItems(items: Data[]): Data[] {
  return items.filter(({ kind }) => kind !== 'unknown');
}

interface Step {
  data: Data;
  member?: Member | undefined;
}

/** The values along a path, as far as the path exists. */
function follow(roots: readonly Data[], [index, ...steps]: Path): Step[] {
  const root = roots[Number(index)];
  const trail: Step[] = root ? [{ data: root }] : [];
  for (const step of steps) {
    const data = trail.at(-1)?.data;
    const member = data?.kind === 'object' ? data.members.get(String(step)) : undefined;
    const next = data?.kind === 'array' ? withoutUnknownItems(data.items)[Number(step)] : member?.value;
    if (!next) break;
    trail.push({ data: next, member });
  }
  return trail;
}

function rangeAt(roots: readonly Data[], path: Path, program: Program): SourceRange {
  const trail = follow(roots, path);
  const last = trail.at(-1);
  if (!last) return { file: program, span: { start: 0, end: 1 } };
  const schemas = trail.map(({ data }) => data).filter((data): data is DataObject => data.kind === 'object');
  const notation: Notation | undefined = schemas.at(-1)?.notation;
  // A keyword that is missing from a library's schema is reported at the call that created the schema.
  const isMissing =
    trail.length < path.length && last.data.kind === 'object' && last.data.notation !== undefined;
  const node = isMissing || last.data.kind === 'unknown' ? last.data.node : writtenAt(last, path.at(-1));
  const parameter = trail.findLast((_, i) => path[i - 1] === 'properties')?.member?.key;
  return {
    ...rangeOf(node),
    notation,
    call: calledName(node),
    usedAt: parameter && parameter !== node ? rangeOf(parameter) : undefined,
  };
}

/** The name of the method or function, for its name in `a.name()` or for the whole of `a.name`. */
function calledName(node: Node): string | undefined {
  const member = node.parent?.kind === 'member' && node.parent.key === node ? node.parent : node;
  const key = member.kind === 'member' ? member.key : undefined;
  return key?.kind === 'literal' && typeof key.value === 'string' ? key.value : undefined;
}

/** The location of a member's key, or of its value if the member only forwards an argument or a loop variable. */
function writtenAt({ data, member }: Step, step: string | number | undefined): Node {
  const { node } = data;
  const own = node.parent?.kind === 'property' && node.parent.value === node ? node.parent.key : node;
  if (!member) return node;
  const isText = step === 'description' && stringIn(data) !== undefined;
  return isText || isForwarded(member.key) ? own : member.key;
}

function isForwarded({ parent }: Node): boolean {
  let source = parent?.kind === 'property' || parent?.kind === 'assignment' ? parent.value : undefined;
  while (source?.kind === 'member') source = source.object;
  if (source?.kind !== 'name') return false;
  return (
    source.name === 'this' ||
    (source.binding !== undefined &&
      source.binding.scope !== programOf(source).root &&
      (enclosing(source, 'function') ?? enclosing(source, 'each')) !== undefined)
  );
}

function findLibraryAddition(roots: readonly Data[], path: Path): Addition | undefined {
  const trail = follow(roots, path);
  const by = trail.length === path.length ? trail.at(-1)?.member?.addedBy : undefined;
  return by === undefined ? undefined : { by, key: String(path.at(-1)) };
}
