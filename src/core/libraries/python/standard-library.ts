import {
  addItems,
  copyObject,
  deepCopy,
  newArray,
  newObject,
  objectFromPairs,
  spreadInto,
  valueFromData,
} from '../../code/interpret/collections.js';
import { knownJson } from '../../code/interpret/to-json.js';
import {
  knownItems,
  nativeFunction,
  numberIn,
  objectOf,
  scalar,
  stringIn,
  unknown,
  unknownFrom,
  writtenMember,
  type Arguments,
  type ClassValue,
  type Native,
  type ObjectValue,
  type Value,
} from '../../code/interpret/value.js';
import { builtInType, directory, tupleOf, withRole } from '../../code/languages/python/builtins.js';
import {
  ancestryOf,
  AUTO,
  declaredFields,
  defineEnum,
  fieldValue,
  membersOfEnum,
  setFields,
} from '../../code/languages/python/classes.js';
import { listFrom } from '../../code/languages/python/containers.js';
import {
  argument,
  namedArguments,
  Signature,
  signatureOf,
  updateWrapper,
  type SignatureParameter,
} from '../../code/languages/python/functions.js';
import { cleanDocstring, dedent } from '../../code/languages/python/strings.js';
import { formOf, typeValue } from '../../code/languages/python/types.js';
import type { Node } from '../../code/syntax/tree.js';
import { words } from '../../model/text.js';
import { exportedFunction, libraryObject, type Library, type LibraryContext } from '../library.js';

type Export = Library['exports'][string];

export function exportEach(names: string, make: (name: string) => Export): Library['exports'] {
  return Object.fromEntries(words(names).map((name) => [name, make(name)]));
}

const library = (modules: string, exports: Library['exports']): Library => ({
  id: words(modules)[0] ?? '',
  modules: words(modules),
  exports,
});

/** A decorator, with or without arguments, that applies `change` and returns its target. */
export function decorator(
  change?: (target: Value, options: ObjectValue, context: LibraryContext) => unknown,
): Export {
  return exportedFunction((args, context) => {
    const apply = (target: Value): Value => (change?.(target, namedArguments(args, ''), context), target);
    const [first] = args.values;
    const isBare =
      first?.kind === 'function' || first?.kind === 'class' || first?.node.parent?.kind === 'function';
    return isBare
      ? apply(first)
      : nativeFunction(args.node, 'a decorator', ({ values: [target] }) => target && apply(target));
  });
}

const onText = (change: (text: string) => string): Export =>
  exportedFunction(({ values: [value], node }) => {
    const text = stringIn(value);
    return text === undefined ? undefined : scalar(value?.node ?? node, change(text));
  });

const dataclasses = new WeakSet<ClassValue>();

export function isDataclass(type: ClassValue): boolean {
  return dataclasses.has(type);
}

export const dataclass = decorator((type, _, { interpreter }) => {
  if (type.kind !== 'class') return;
  dataclasses.add(type);
  type.initialise = (instance, args) => {
    setFields(instance, declaredFields(ancestryOf(type).filter(isDataclass)).values(), args, interpreter);
    if (ancestryOf(type).some(({ attributes }) => attributes.members.has('__post_init__')))
      interpreter.call(interpreter.get(instance, '__post_init__', args.node), {
        node: args.node,
        values: [],
      });
  };
});

const enumBase =
  (name: string): Export =>
  ({ node, interpreter }) => ({
    kind: 'native',
    node,
    name,
    subclass: (type) => defineEnum(type, type.attributes, name),
    call(args) {
      const {
        values: [first, given],
        self,
        node: call,
      } = args;
      // Calling a subclass looks up a member by its value.
      if (self?.kind === 'object') return undefined;
      const items = knownItems(given);
      const automatic: Native = { kind: 'native', node: call, name: AUTO };
      const pairs = items?.map((item) =>
        stringIn(item) === undefined ? item : tupleOf(call, [item, automatic]),
      );
      const members = pairs ? objectFromPairs(tupleOf(call, pairs), call, interpreter, true) : given;
      if (members?.kind !== 'object' || members.rest || stringIn(first) === undefined) return undefined;
      const attributes = { ...members, members: new Map(members.members) };
      const type: Native = {
        kind: 'native',
        node: call,
        name: stringIn(first) ?? '',
        attributes,
        contents: () => newArray(call, membersOfEnum(type) ?? [], interpreter),
      };
      defineEnum(type, attributes, name);
      return type;
    },
  });

const typing = library('typing typing_extensions collections.abc', {
  ...exportEach(
    `Any Optional Union Literal Annotated Required NotRequired ReadOnly ClassVar Final Callable Type LiteralString Self
    List Dict Set FrozenSet Tuple Sequence MutableSequence Mapping MutableMapping Iterable Collection Awaitable`,
    (name) =>
      ({ node }) =>
        typeValue(node, name),
  ),
  ...exportEach(
    'Generic Protocol',
    (name) =>
      ({ node }) =>
        typeValue(node, `typing.${name}`, [], { isEmptyBase: true }),
  ),
  ...exportEach('overload override final runtime_checkable no_type_check', () => decorator()),
  TYPE_CHECKING: ({ node }) => scalar(node, false),
  cast: ({ node }) => nativeFunction(node, 'cast', ({ values }) => values[1], true),
  NewType: exportedFunction(({ values }) => values[1]),
  Doc: exportedFunction(({ node }) => scalar(node, null)),
  get_args: exportedFunction(({ values: [type], node }) => {
    const form = formOf(type);
    return form?.name === 'Literal' ? tupleOf(node, [...form.args]) : undefined;
  }),
  TypedDict: ({ node, interpreter }) => ({
    kind: 'native',
    node,
    name: 'TypedDict',
    subclass(type) {
      type.initialise = (instance, { values, keywords }) => {
        instance.class = undefined;
        for (const part of [...values, keywords ?? []].flat()) spreadInto(instance, part, interpreter);
      };
    },
  }),
  NamedTuple: ({ node, interpreter }) => ({
    kind: 'native',
    node,
    name: 'NamedTuple',
    subclass(type) {
      type.initialise = (instance, args) =>
        setFields(instance, declaredFields([type]).values(), args, interpreter);
    },
  }),
});

const functools = library('functools', {
  ...exportEach('cache lru_cache total_ordering', () => decorator()),
  cached_property: exportedFunction((args, { interpreter }) => withRole('getter')(args, interpreter)),
  wraps: exportedFunction(({ values: [wrapped], node }, { interpreter }) =>
    nativeFunction(
      node,
      'wraps',
      ({ values: [wrapper] }) => wrapper && wrapped && updateWrapper(wrapper, wrapped, interpreter),
    ),
  ),
  update_wrapper: exportedFunction(
    ({ values: [wrapper, wrapped] }, { interpreter }) =>
      wrapper && wrapped && updateWrapper(wrapper, wrapped, interpreter),
  ),
  partial: exportedFunction(({ values: [callee, ...first], keywords: fixed, node }, { interpreter }) => {
    const call = (args: Arguments): Value => {
      const keywords = newObject(args.node, interpreter);
      for (const given of [fixed, args.keywords]) if (given) spreadInto(keywords, given, interpreter);
      return interpreter.call(callee ?? unknown(node), {
        ...args,
        values: [...first, ...args.values],
        keywords,
      });
    };
    return nativeFunction(node, 'partial', call, true);
  }),
});

const KINDS = {
  POSITIONAL_OR_KEYWORD: undefined,
  KEYWORD_ONLY: 'keyword',
  VAR_POSITIONAL: 'arguments',
  VAR_KEYWORD: 'keywords',
} as const;
const constant = (node: Node, name: string): Native => ({
  kind: 'native',
  node,
  name,
  identity: `inspect.${name}`,
});
const constantsAt = (node: Node): Record<string, Value> =>
  Object.fromEntries(
    [...Object.keys(KINDS), 'POSITIONAL_ONLY', 'empty'].map((name) => [name, constant(node, name)]),
  );
const isEmpty = (value: Value): boolean => value.kind === 'native' && value.identity === 'inspect.empty';
const parameters = new WeakMap<Value, SignatureParameter>();

/** `inspect.Parameter(…)`, or `replace` on one. */
function changedParameter(args: Arguments, old?: SignatureParameter): Value | undefined {
  const options = namedArguments(args, 'name kind', true);
  const [given, kind] = [argument(options, 'name'), argument(options, 'kind')];
  const name = given ? stringIn(given) : old?.name;
  if (name === undefined || options.rest || (kind && kind.kind !== 'native')) return undefined;
  const part = (key: string, before: Value | undefined): Value | undefined => {
    const value = argument(options, key) ?? before;
    return value && isEmpty(value) ? undefined : value;
  };
  const key = given?.node ?? old?.key ?? args.node;
  const takes = kind ? KINDS[kind.name as keyof typeof KINDS] : old?.takes;
  return parameterValue({
    name,
    key,
    takes,
    place: old?.place ?? key,
    type: part('annotation', old?.type),
    default: part('default', old?.default),
  });
}

function parameterValue(parameter: SignatureParameter): Value {
  const { key: node, name, takes, type } = parameter;
  const constants = constantsAt(node);
  const value = libraryObject(node, 'Parameter', {
    ...constants,
    name: scalar(node, name),
    kind: constants[Object.entries(KINDS).find(([, each]) => each === takes)?.[0] ?? ''],
    annotation: type ?? constants.empty,
    default: parameter.default ?? constants.empty,
    replace: (args) => changedParameter(args, parameter),
  });
  parameters.set(value, parameter);
  return value;
}

/** `inspect.Signature(…)`, or `replace` on one. */
function changedSignature(args: Arguments, context: LibraryContext, old?: Signature): Value | undefined {
  const options = namedArguments(args, 'parameters');
  const [given, returns] = [
    argument(options, 'parameters'),
    argument(options, 'return_annotation') ?? old?.returns,
  ];
  const list = given
    ? knownItems(listFrom(given, args.node, context.interpreter))?.map((one) => parameters.get(one))
    : (old?.parameters ?? []);
  if (!list?.every((one) => one !== undefined)) return undefined;
  return signatureValue(
    new Signature(list, returns && isEmpty(returns) ? undefined : returns),
    args.node,
    context,
  );
}

function signatureValue(signature: Signature, node: Node, context: LibraryContext): Value {
  const empty = constant(node, 'empty');
  const members = {
    empty,
    parameters: objectOf(
      node,
      Object.fromEntries(signature.parameters.map((one) => [one.name, parameterValue(one)])),
    ),
    return_annotation: signature.returns ?? empty,
    replace: (args: Arguments) => changedSignature(args, context, signature),
  };
  return libraryObject(node, 'Signature', members, signature);
}

const isKind = (test: (value: Value) => boolean): Export =>
  exportedFunction(({ values: [value], node }) =>
    !value ||
    value.kind === 'unknown' ||
    value.kind === 'native' ||
    (value.kind === 'function' && value.decoratedBy)
      ? undefined
      : scalar(node, test(value)),
  );

const inspect = library('inspect asyncio', {
  cleandoc: onText(cleanDocstring),
  getdoc: exportedFunction(({ values: [value], node }, { interpreter }) => {
    const docstring = value && interpreter.get(value, '__doc__', node);
    const text = stringIn(docstring);
    return docstring && text !== undefined ? scalar(docstring.node, cleanDocstring(text)) : docstring;
  }),
  iscoroutinefunction: isKind((value) => value.kind === 'function' && value.node.isAsync === true),
  isfunction: isKind((value) => value.kind === 'function' && !value.self),
  ismethod: isKind((value) => value.kind === 'function' && value.self !== undefined),
  isclass: isKind(({ kind }) => kind === 'class'),
  getmembers: exportedFunction((args, { interpreter }) => {
    const {
      values: [owner],
      node,
    } = args;
    const test = argument(namedArguments(args, 'object predicate'), 'predicate');
    const pairs = knownItems(directory(args, interpreter))?.map((name) => [
      name,
      interpreter.get(owner as Value, stringIn(name) ?? '', node),
    ]);
    const isKept = ([, value]: Value[]): boolean => {
      const result = test && interpreter.call(test, { node, values: [value as Value] });
      return result?.kind !== 'scalar' || result.value === true;
    };
    return (
      pairs &&
      newArray(
        node,
        pairs.filter(isKept).map((pair) => tupleOf(node, pair)),
        interpreter,
      )
    );
  }),
  signature: exportedFunction(({ values: [callee], node }, context) => {
    const signature = callee && signatureOf(callee, context.interpreter);
    return signature?.kind === 'signature'
      ? signatureValue(signature, node, context)
      : unknownFrom(node, signature);
  }),
  Parameter: ({ node }) => ({
    ...libraryObject(node, 'Parameter', constantsAt(node)),
    call: (args) => changedParameter(args),
  }),
  Signature: (context) => ({
    ...libraryObject(context.node, 'Signature', constantsAt(context.node)),
    call: (args) => changedSignature(args, context),
  }),
  _empty: ({ node }) => constant(node, 'empty'),
});

const json = library('json', {
  loads: exportedFunction(({ values: [source], node }, { interpreter }) => {
    const text = stringIn(source);
    interpreter.step((text?.length ?? 0) >> 3);
    try {
      return text === undefined ? undefined : valueFromData(JSON.parse(text), source?.node ?? node);
    } catch {
      return undefined;
    }
  }),
  dumps: exportedFunction(({ values: [value], keywords, node }, { interpreter }) => {
    const data = value && knownJson(value, interpreter);
    const indent = numberIn(writtenMember(keywords, 'indent'));
    if (data === undefined || (keywords?.members.size ?? 0) > (indent ? 1 : 0)) return undefined;
    const spaced = JSON.stringify(data, null, indent ?? 1);
    const text = indent ? spaced : spaced.replace(/,\n */g, ', ').replace(/\n */g, '');
    // Python formats floats and non-ASCII text differently from JavaScript.
    return /[^ -~\n]|\d[.e]\d/.test(text) ? undefined : scalar(node, text);
  }),
});

/** The parts of Python's standard library that tools are built with. */
export const STANDARD_LIBRARY: Library[] = [
  {
    ...typing,
    snippetNames: Object.fromEntries(
      words('Any Optional Union Literal Annotated List Dict').map((name) => [
        name,
        { module: 'typing', names: [name] },
      ]),
    ),
  },
  functools,
  inspect,
  json,
  library('textwrap', { dedent: onText(dedent) }),
  library('enum', {
    ...exportEach('Enum IntEnum StrEnum', enumBase),
    auto: exportedFunction(({ node }) => ({ kind: 'native', node, name: AUTO })),
    unique: decorator(),
  }),
  {
    snippetNames: {
      field: { module: 'dataclasses', names: ['field'] },
      dataclass: { module: 'dataclasses', names: ['dataclass'] },
    },
    ...library('dataclasses', {
      dataclass,
      replace: exportedFunction(({ values: [instance], keywords, node }, { interpreter }) => {
        const copy = instance?.kind === 'object' ? copyObject(instance, node, interpreter) : undefined;
        if (copy && keywords) spreadInto(copy, keywords, interpreter);
        return copy;
      }),
      field: exportedFunction((args, { interpreter }) =>
        fieldValue(namedArguments(args, '', true), interpreter),
      ),
    }),
  },
  library('abc', {
    ABC: ({ node }) => ({ kind: 'native', node, name: 'ABC', isEmptyBase: true }),
    abstractmethod: decorator(),
  }),
  library('copy', {
    deepcopy: exportedFunction(
      ({ values: [value] }, { interpreter }) => value && deepCopy(value, interpreter),
    ),
    copy: exportedFunction(({ values: [value], node }, { interpreter }) =>
      value?.kind === 'object'
        ? copyObject(value, node, interpreter)
        : value?.kind === 'array'
          ? listFrom(value, node, interpreter)
          : value,
    ),
  }),
  library('collections', { OrderedDict: ({ node, interpreter }) => builtInType('dict', node, interpreter) }),
  library('itertools', {
    chain: exportedFunction(({ values, rest, node }, { interpreter }) => {
      const list = newArray(node, [], interpreter, rest);
      for (const value of values) addItems(list, listFrom(value, node, interpreter), interpreter);
      return list;
    }),
  }),
  library('types', { MappingProxyType: exportedFunction(({ values: [dict] }) => dict) }),
  library('importlib', {
    import_module: exportedFunction(({ values: [name, from], node }, { interpreter }) => {
      const [module, outer] = [stringIn(name), from ? stringIn(from) : ''];
      if (module === undefined || outer === undefined || module.startsWith('..')) return undefined;
      return interpreter.import(module.startsWith('.') ? outer + module : module, '*', node);
    }),
  }),
  // Decorators of other packages that are known to keep a function's name, docstring and signature.
  library(
    'tenacity backoff cachetools async_lru aiocache langfuse beartype',
    exportEach('retry on_exception cached alru_cache observe beartype', () => decorator()),
  ),
];
