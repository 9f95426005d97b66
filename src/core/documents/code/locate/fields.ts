import { childrenOf, textOf } from '../syntax/query.js';
import type { Assignment, Name, Node, Parameter } from '../syntax/tree.js';
import type { Step } from './route.js';

/** A parameter as code declares it. */
export interface Field {
  name: string;
  /** Where its name is written. */
  key: Node;
  /** Its schema or type. */
  inner: Node[];
  /** It is a call of mcp-go, such as `mcp.WithString("name")`. */
  isOption?: boolean;
}

/** An object as code describes it. */
export interface Shape {
  fields: Map<string, Field>;
  /** That of its class or struct. */
  name?: Name | undefined;
}

/** One shape, or none for no fields. Of two fields with one name the last counts. */
export function shapeOf(fields: readonly Field[]): Shape[] {
  return fields.length > 0 ? [{ fields: new Map(fields.map((field) => [field.name, field])) }] : [];
}

export function merged(shapes: readonly Shape[]): Shape[] {
  return shapeOf(shapes.flatMap(({ fields }) => [...fields.values()]));
}

/** A typed field of a class or struct, or a parameter of a function. */
export function declaredField(node: Assignment | Parameter): Field[] {
  const { target, annotation } = node;
  if (target.kind !== 'name' || (node.kind === 'assignment' && !annotation)) return [];
  const value = node.kind === 'assignment' ? node.value : node.default;
  const [alias] = [annotation, value].flatMap((part) => (part ? aliasesIn(part) : []));
  return [{ name: alias ?? target.name, key: target, inner: annotation ? [annotation] : [] }];
}

/** Pydantic's `Field(alias="from")`. */
function aliasesIn(node: Node): string[] {
  if (node.kind !== 'property') return childrenOf(node).flatMap(aliasesIn);
  return /^(validation_)?alias$/.test(textOf(node.key) ?? '') ? [textOf(node.value) ?? []].flat() : [];
}

/** A name without what tells snake case from camel case, between which frameworks convert. */
export function bare(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}

export function fieldIn({ fields }: Shape, name: string): Field | undefined {
  const wanted = bare(name);
  const isRenamed = (field: Field): boolean => field.key.kind === 'name' && bare(field.name) === wanted;
  return fields.get(name) ?? [...fields.values()].find(isRenamed);
}

/** The one field that a listed parameter comes from. Undefined where there is none, or several are as likely. */
export function fieldFor(shapes: readonly Shape[], { name, siblings, branch }: Step): Field | undefined {
  const candidates = shapes.flatMap((shape) => {
    const field = fieldIn(shape, name);
    const shared = siblings.filter((sibling) => fieldIn(shape, sibling)).length;
    return field ? { field, fit: 2 * shared - shape.fields.size } : [];
  });
  const best = Math.max(...candidates.map(({ fit }) => fit));
  const fitting = candidates.filter(({ fit }) => fit === best).map(({ field }) => field);
  if (fitting.every(({ key }) => key === fitting[0]?.key)) return fitting[0];
  // Libraries keep the branches of a union in order.
  return fitting.length === branch?.count ? fitting[branch.index] : undefined;
}
