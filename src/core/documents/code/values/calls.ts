import { chainOf, definitionOf, importOf, returnedBy } from '../syntax/query.js';
import type { Call, Node, Program, Property, Spread } from '../syntax/tree.js';
import { isSchemaConstructor, schemaFrom } from './gemini-sdk.js';
import { scalar, stringIn, type ObjectValue, type Value } from './value.js';

/** What a call needs to know about the values around it. */
interface Evaluator {
  program: Program;
  valueOf(node: Node): Value;
  objectOf(node: Node, members: readonly (Property | Spread)[]): ObjectValue;
  asText(node: Node): string | undefined;
  joined(node: Node, texts: readonly (string | undefined)[], separator?: string): Value;
}

/** Functions that give back their last argument, or a copy of it. */
const PASS_THROUGH = /^(Object\.freeze|structuredClone|(typing\.)?cast|(copy\.)?(deep)?copy|list|tuple)$/;

/** The result of a call, if it is one of the few whose work is known. */
export function resultOf(call: Call, evaluator: Evaluator): Value | undefined {
  const { callee, args, keywords } = call;
  const definition = callee.kind === 'name' ? definitionOf(callee) : undefined;
  if (definition?.kind === 'function') {
    const isConstant = definition.parameters.length === 0 && definition.decorators.length === 0;
    const returned = isConstant ? returnedBy(definition) : undefined;
    return returned && evaluator.valueOf(returned);
  }

  const name = chainOf(callee).join('.');
  const last = args.at(-1);
  if (name === 'dict') {
    const copied = args.map(
      (value) => ({ kind: 'spread', start: value.start, end: value.end, value }) as const,
    );
    return evaluator.objectOf(call, [...copied, ...keywords]);
  }
  if (isSchemaConstructor(call)) return schemaFrom(evaluator.objectOf(call, keywords));
  if (last && (name === 'list' || name === 'Object.keys' || name === 'Object.values')) {
    const listed = listOf(call, evaluator.valueOf(last), name === 'Object.values');
    if (listed) return listed;
  }
  if (last && PASS_THROUGH.test(name)) return evaluator.valueOf(last);
  if (args[0] && isJsonSchemaWrapper(callee)) return evaluator.valueOf(args[0]);
  if (last && /^(textwrap\.|inspect\.)?(dedent|cleandoc)$/.test(name)) {
    const text = stringIn(evaluator.valueOf(last));
    if (text === undefined) return undefined;
    const isTextwrap = evaluator.program.language === 'python' && name.endsWith('dedent');
    return scalar(call, isTextwrap ? dedent(text) : cleanUp(text));
  }
  return callee.kind === 'member' ? resultOfMethod(call, callee.object, evaluator) : undefined;
}

/** The AI SDK and the MCP SDK take plain JSON Schema through a function, and send it as it is. */
function isJsonSchemaWrapper(callee: Node): boolean {
  const isOwn = importOf(callee)?.module.startsWith('.') ?? callee.kind !== 'name';
  return !isOwn && ['jsonSchema', 'fromJsonSchema'].includes(chainOf(callee).at(-1) ?? '');
}

function resultOfMethod(call: Call, receiver: Node, evaluator: Evaluator): Value | undefined {
  const method = chainOf(call.callee).at(-1);
  const [argument] = call.args;
  if (method === 'join') {
    const [list, separator] =
      evaluator.program.language === 'python' ? [argument, receiver] : [receiver, argument];
    const items = list && evaluator.valueOf(list);
    const between = separator ? evaluator.asText(separator) : ',';
    if (items?.kind !== 'array' || items.rest || between === undefined) return undefined;
    return evaluator.joined(call, items.items.map(stringIn), between);
  }
  if (argument) return undefined;
  const value = evaluator.valueOf(receiver);
  if (method === 'copy') return value;
  if (method === 'keys' || method === 'values') return listOf(call, value, method === 'values');
  const text = stringIn(value);
  return text !== undefined && (method === 'trim' || method === 'strip')
    ? scalar(call, text.trim())
    : undefined;
}

/** The keys or the values of an object. */
function listOf(node: Node, object: Value, ofValues: boolean): Value | undefined {
  if (object.kind !== 'object') return undefined;
  const members = [...object.members];
  const items = members.map(([key, { value }]) => (ofValues ? value : scalar(node, key)));
  return {
    kind: 'array',
    node,
    items,
    rest: object.rest ?? members.find(([, one]) => one.replacedBy)?.[1].replacedBy,
  };
}

/** Python's `textwrap.dedent`. */
function dedent(text: string): string {
  const lines = text.split('\n');
  const margin = lines.reduce(
    (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
    Infinity,
  );
  return lines.map((line) => (line.trim() ? line.slice(margin) : '')).join('\n');
}

/** Python's `inspect.cleandoc`, and the `dedent` of npm, which both drop the blank lines around. */
function cleanUp(text: string): string {
  const [first = '', ...others] = text.split('\n');
  return `${first}\n${dedent(others.join('\n'))}`.trim();
}
