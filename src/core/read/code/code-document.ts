import { childrenOf } from '../../documents/code/syntax/query.js';
import type { Node, Program } from '../../documents/code/syntax/tree.js';
import { Evaluator } from '../../documents/code/values/evaluator.js';
import { spanAt, toJson } from '../../documents/code/values/to-json.js';
import type { ObjectMember, Value } from '../../documents/code/values/value.js';
import type { Document } from '../../model/document.js';
import { toPointer } from '../../model/json/path.js';
import type { Doubt } from '../../model/route.js';
import type { UnknownPart, UnreadTool } from '../../model/unknown-part.js';
import type { CodeEntry } from './entry.js';
import { findTools } from './find-tools.js';
import type { CodeList } from './lists.js';

/** The tools of some code as a document, and what the document lacks. */
export interface CodeDocument {
  document: Document;
  unread: UnreadTool[];
  /** By the JSON Pointer of a tool. */
  doubts?: Map<string, Doubt>;
  /** Fields that are meant for the program and not for the model. */
  leftOut: [string, ObjectMember][];
}

/** A document with one value for each list of tools that a program writes out. */
export function documentOfTools(name: string, program: Program, exact: boolean): CodeDocument {
  const { lists, unread } = findTools(new Evaluator(program), name, { exact });
  const [only, another] = lists;
  // Objects side by side would be read as one list, so only the one tool of a file stands without an array.
  const isSingle = only !== undefined && !another && !only.array;
  const document = documentOf(name, program, isSingle ? only.items : lists.map(arrayOf));
  const doubts = new Map<string, Doubt>();
  lists.forEach(({ items, entries }, index) => {
    const byItem = new Map<Value, CodeEntry>(entries.map((entry) => [entry.value, entry]));
    items.forEach((item, i) => {
      const path = isSingle ? [index] : [index, i];
      const { hasUnknownReceiver, mayGainParameters } = byItem.get(item) ?? {};
      if (hasUnknownReceiver) doubts.set(toPointer(path), mayGainParameters ? 'parameters' : 'dialect');
    });
  });
  return {
    document,
    unread,
    doubts,
    leftOut: lists.flatMap(({ entries }) => entries.flatMap(({ leftOut }) => leftOut)),
  };
}

function arrayOf({ array, items }: CodeList): Value {
  return { kind: 'array', node: (array ?? (items[0] as Value)).node, items, rest: array?.rest };
}

/** A document with the one literal that a snippet comes to, just as it is written. Undefined for any other code. */
export function documentOfLiteral(name: string, program: Program): CodeDocument | undefined {
  const statements = program.root.body.filter(({ kind }) => kind !== 'import');
  const last = statements.pop();
  if (!last || !statements.every(isUsedConstant)) return undefined;
  let value = new Evaluator(program).valueOf(
    last.kind === 'assignment' || last.kind === 'export' ? (childrenOf(last).at(-1) ?? last) : last,
  );
  // What is pasted with its comma, as in `tools=[…],`, is a tuple to Python.
  const [only, another] = value.kind === 'array' && /,\s*$/.test(program.text) ? value.items : [];
  if (only && !another && only.node.start === value.node.start) value = only;
  if (value.kind !== 'object' && value.kind !== 'array') return undefined;
  return { document: documentOf(name, program, [value]), unread: [], leftOut: [] };
}

function isUsedConstant(node: Node): boolean {
  return node.kind === 'assignment' && node.target.kind === 'name' && !!node.target.binding?.reads.length;
}

function documentOf(
  name: string,
  program: Program,
  roots: readonly Value[],
): Document & { unknownParts: UnknownPart[] } {
  const file = { name, text: program.text, comments: program.comments };
  return {
    name,
    file,
    ...toJson(roots, file),
    locate: (paths) => paths.map((path) => ({ file, span: spanAt(roots, path) })),
  };
}
