import { own } from '../../../../model/json/value.js';
import type { Interpreter } from '../../../interpret/interpreter.js';
import { nativeFunction, scalar, type Value } from '../../../interpret/value.js';
import type { Node } from '../../../syntax/tree.js';
import type { GoFunction } from '../built-ins.js';
import { BOOL, INT, type GoType } from '../types.js';
import { once } from '../types.js';
import { fieldOf, fieldPlace, typeValue } from '../values.js';
import { MAPS, sequence, SLICES, SORT } from './collections.js';
import { JSON_FUNCTIONS, JSON_NUMBER, RAW_MESSAGE } from './json.js';
import { reflectExport } from './reflect.js';
import { BUILDER, FMT, newError, STRCONV, STRINGS } from './text.js';

const ONCE: GoType = {
  kind: 'struct',
  name: 'Once',
  package: 'sync',
  fields: [{ name: 'done', tag: '', type: () => BOOL }],
  behaviour: {
    methods: {
      // It always runs eventually, so its effects do not depend on the conditions of its first caller.
      Do(self, { values: [run], node }, interpreter) {
        const done = fieldOf(self, 'done', node, interpreter);
        if (!run || done.kind !== 'scalar' || done.value === true) return undefined;
        return interpreter.conditions.under(self.born, [], () => {
          fieldPlace(self, 'done', node, interpreter).write(scalar(node, true));
          return interpreter.call(run, { node, values: [] });
        });
      },
    },
  },
};

const onceValue: GoFunction = ({ values: [run], node }, interpreter) => {
  const { conditions } = interpreter;
  const born = conditions.current;
  return (
    run &&
    nativeFunction(
      node,
      'once',
      once(() => conditions.under(born, [], () => interpreter.call(run, { node, values: [] }))),
    )
  );
};

const splitSequence: GoFunction = (args, interpreter) => {
  const parts = STRINGS.Split?.(args, interpreter);
  return parts?.kind === 'array' ? sequence(parts) : undefined;
};

/** The parts of the standard library that are used to build tools. Anything else in it is unknown. */
const PACKAGES: Record<string, Record<string, GoFunction | GoType | number>> = {
  'encoding/json': { ...JSON_FUNCTIONS, RawMessage: RAW_MESSAGE, Number: JSON_NUMBER },
  errors: { New: newError },
  fmt: FMT,
  maps: MAPS,
  math: {
    MaxInt8: 127,
    MaxUint8: 255,
    MaxInt16: 32767,
    MaxUint16: 65535,
    MaxInt32: 2 ** 31 - 1,
    MinInt32: -(2 ** 31),
    MaxUint32: 2 ** 32 - 1,
  },
  slices: SLICES,
  sort: SORT,
  strconv: STRCONV,
  strings: { ...STRINGS, SplitSeq: splitSequence, Builder: BUILDER },
  sync: { Once: ONCE, OnceFunc: onceValue, OnceValue: onceValue, OnceValues: onceValue },
  time: {
    Time: { kind: 'struct', name: 'Time', package: 'time' },
    Duration: { ...INT, kind: 'int64', name: 'Duration', package: 'time' },
  },
};

export function standardExport(
  module: string,
  name: string,
  node: Node,
  interpreter: Interpreter,
): Value | undefined {
  if (module === 'reflect') return reflectExport(name, node, interpreter);
  const exported = own(own(PACKAGES, module) ?? {}, name);
  if (typeof exported === 'function')
    return nativeFunction(node, name, (args) => exported(args, interpreter));
  return typeof exported === 'number'
    ? scalar(node, exported)
    : exported && typeValue(exported, node, interpreter);
}
