import { LIMITS } from '../../../model/input-limits.js';
import { definitionOf, memberOf, textOf } from '../syntax/query.js';
import type { Binary, Member, Node, Program, Property, Spread, Template } from '../syntax/tree.js';
import { resultOf } from './calls.js';
import { keyAsSent, sdkConstant } from './gemini-sdk.js';
import { mutationsIn, type Mutation } from './mutations.js';
import { Origins } from './origins.js';
import {
  open,
  scalar,
  spreadInto,
  stringIn,
  unknown,
  type ArrayValue,
  type ObjectValue,
  type Value,
} from './value.js';

/** Constants that double one another could otherwise fill the memory. */
const MOST_ITEMS = 10 * LIMITS.toolsPerFile;

/** Works out the values of a file's expressions. It runs nothing, and what it cannot tell for sure is unknown. */
export class Evaluator {
  private readonly known = new Map<Node, Value>();
  private mutations: Map<Node, Mutation[]> | undefined;

  readonly origins: Origins;

  constructor(readonly program: Program) {
    this.origins = new Origins(program);
  }

  /** The same expression always gives the very same value. */
  valueOf(node: Node): Value {
    let value = this.known.get(node);
    if (!value) {
      // A cycle ends here.
      this.known.set(node, unknown(node));
      this.known.set(node, (value = this.evaluate(node)));
    }
    return value;
  }

  /** The members of an object, or the keyword arguments of a call, as they are after all that the file does to them. */
  objectOf(node: Node, members: readonly (Property | Spread)[]): ObjectValue {
    const object: ObjectValue = { kind: 'object', node, members: new Map() };
    for (const member of members) {
      const value = this.valueOf(member.value);
      if (member.kind === 'spread') {
        spreadInto(object, value);
        continue;
      }
      const key = this.asText(member.key);
      if (key === undefined) open(object, member.key);
      else if (value.kind === 'scalar' && value.value === undefined) object.members.delete(key);
      else object.members.set(keyAsSent(key, value, this.program), { key: member.key, value });
    }
    for (const { by, key } of this.mutationsOf(node)) {
      const member = key === undefined ? undefined : object.members.get(key);
      if (key === undefined) open(object, by);
      else object.members.set(key, member ? { ...member, replacedBy: by } : { key: by, value: unknown(by) });
    }
    return object;
  }

  /** A string or a whole number as text, which both languages write alike. */
  asText(node: Node): string | undefined {
    const value = this.valueOf(node);
    return value.kind === 'scalar' && Number.isInteger(value.value)
      ? `${value.value as number}`
      : stringIn(value);
  }

  joined(node: Node, texts: readonly (string | undefined)[], separator = ''): Value {
    const length = texts.reduce((sum, text) => sum + (text?.length ?? Infinity) + separator.length, 0);
    return length > LIMITS.fileBytes ? unknown(node) : scalar(node, texts.join(separator));
  }

  private evaluate(node: Node): Value {
    switch (node.kind) {
      case 'literal':
        return scalar(node, node.value);
      case 'template':
        return this.template(node);
      case 'object':
        return this.objectOf(node, node.members);
      case 'array':
        return this.arrayOf(
          node,
          node.items.map((item) => (item.kind === 'spread' ? item.value : item)),
          (i) => node.items[i]?.kind === 'spread',
        );
      case 'name':
        return this.through(node, definitionOf(node));
      case 'member':
        return sdkConstant(node) ?? this.member(node);
      case 'binary':
        return this.binary(node);
      case 'call':
        return resultOf(node, this) ?? unknown(node);
      default:
        return unknown(node);
    }
  }

  /** The value of a definition. If that is unknown, it is the use that a message should point at. */
  private through(use: Node, definition: Node | undefined): Value {
    const value = definition && this.valueOf(definition);
    return value && value.kind !== 'unknown' ? value : unknown(use);
  }

  private template(node: Template): Value {
    return this.joined(
      node,
      node.parts.map((part) => this.asText(part)),
    );
  }

  private arrayOf(node: Node, parts: readonly Node[], isSpread: (index: number) => boolean): Value {
    const array: ArrayValue = { kind: 'array', node, items: [], rest: this.mutationsOf(node)[0]?.by };
    parts.forEach((part, i) => {
      const value = this.valueOf(part);
      if (!isSpread(i)) array.items.push(value);
      else if (value.kind !== 'array' || array.items.length + value.items.length > MOST_ITEMS)
        array.rest ??= part;
      else [array.items, array.rest] = [array.items.concat(value.items), array.rest ?? value.rest];
    });
    return array;
  }

  private member(node: Member): Value {
    const owner = node.object.kind === 'name' ? definitionOf(node.object) : undefined;
    const key = this.asText(node.key);
    if (key === undefined) return unknown(node);
    if (owner?.kind === 'class') {
      const field = memberOf(owner, key);
      const isFixed = field?.kind === 'assignment' && !this.mutationsOf(owner).some((one) => one.key === key);
      return this.through(node, isFixed ? field.value : undefined);
    }
    const object = this.valueOf(node.object);
    // The `.value` of a member of a Python enum.
    if (object.kind === 'scalar' && textOf(node.key) === 'value' && node.object.kind === 'member')
      return object;
    if (object.kind === 'array')
      return (object.rest ? undefined : object.items[Number(key)]) ?? unknown(node);
    const member = object.kind === 'object' ? object.members.get(key) : undefined;
    return member && !member.replacedBy ? member.value : unknown(node);
  }

  private binary(node: Binary): Value {
    const { operator, left, right } = node;
    const sides = [this.valueOf(left), this.valueOf(right)];
    const has = (kind: Value['kind']): boolean => sides.some((side) => side.kind === kind);
    if (operator === '|' && has('object')) {
      return this.objectOf(
        node,
        [left, right].map((value) => ({ kind: 'spread', start: value.start, end: value.end, value })),
      );
    }
    if (operator !== '+') return unknown(node);
    if (has('array') && this.program.language === 'python')
      return this.arrayOf(node, [left, right], () => true);
    const isText = sides.some((side) => stringIn(side) !== undefined);
    return isText ? this.joined(node, [this.asText(left), this.asText(right)]) : unknown(node);
  }

  private mutationsOf(node: Node): Mutation[] {
    return (this.mutations ??= mutationsIn(this.program, this.origins)).get(node) ?? [];
  }
}
