import type { Interpreter } from '../../../interpret/interpreter.js';
import { nativeFunction, scalar, stringIn, unknown, type Value } from '../../../interpret/value.js';
import { folderOf, joinPaths } from '../../../project/paths.js';
import { programOf } from '../../../syntax/query.js';
import type { Node } from '../../../syntax/tree.js';
import { BYTE, sliceType, type GoType } from '../types.js';
import { nil, tuple, typed } from '../values.js';

/** The value of a variable with a `go:embed` comment: a file's text, or an `embed.FS` from which files are read. */
export function embedded(pattern: string, type: GoType, node: Node, { project }: Interpreter): Value {
  const read = (name: string | undefined, as: GoType, place: Node): Value => {
    const text =
      name === undefined ? undefined : project.host.read(joinPaths(folderOf(programOf(node).path), name));
    return text === undefined
      ? unknown(place, 'the embedded file was not found')
      : typed(scalar(place, text), as);
  };
  if (type.kind !== 'unknown') return read(pattern, type, node);
  const readFile = nativeFunction(node, 'ReadFile', ({ values: [name], node: call }) =>
    tuple(call, read(stringIn(name), sliceType(BYTE), call), nil(call)),
  );
  return {
    kind: 'native',
    node,
    name: 'embed.FS',
    get: (key) => (key === 'ReadFile' ? readFile : undefined),
  };
}
