import { memoise } from '../../../model/collections.js';
import { chainOf, exportedNameOf, importOf } from '../syntax/query.js';
import type { Call, Member, Node, Program } from '../syntax/tree.js';
import {
  isNothing,
  memberIn,
  scalar,
  stringIn,
  unknown,
  type ObjectMember,
  type ObjectValue,
  type Value,
} from './value.js';

export const GOOGLE_MODULE = /google[./](cloud[./])?(gen|ai|vertex)|^google$|vertexai|firebase\/ai/;
const TYPE_CONSTANT = /(?:^|\.)\w*Type\.(STRING|NUMBER|INTEGER|BOOLEAN|ARRAY|OBJECT|NULL)$/;

/** Whether a name comes from one of Google's SDKs. A pasted snippet has no imports, and is taken at its word. */
function isFromSdk(node: Node): boolean {
  const imported = importOf(node);
  if (imported) return GOOGLE_MODULE.test(imported.module);
  return node.kind === 'member' ? isFromSdk(node.object) : node.kind === 'name' && !node.binding;
}

/** `Type.OBJECT`, `SchemaType.STRING` and their like. The API takes either case, and upper case tells its dialect. */
export function sdkConstant(node: Member): Value | undefined {
  const name = TYPE_CONSTANT.exec(exportedNameOf(node))?.[1];
  return name !== undefined && isFromSdk(node) ? scalar(node, name) : undefined;
}

export function isSchemaConstructor({ callee, args }: Call): boolean {
  return args.length === 0 && chainOf(callee).at(-1) === 'Schema' && isFromSdk(callee);
}

/** `Schema(type_=…)` as it is sent: without Python's trailing underscores, and without what is `None`. */
export function schemaFrom(keywords: ObjectValue): ObjectValue {
  const members = [...keywords.members].filter(([, { value }]) => !isNothing(value));
  return { ...keywords, members: new Map(members.map(([key, member]) => [key.replace(/_$/, ''), member])) };
}

/** In a dict, too, Google's older Python SDK reads `type_` and `format_` as the keywords. Before a schema, they name a parameter. */
export function keyAsSent(key: string, value: Value, program: Program): string {
  const isKeyword = ['type_', 'format_'].includes(key) && value.kind === 'scalar';
  return isKeyword && usesPythonSdk(program) ? key.slice(0, -1) : key;
}

const usesPythonSdk = memoise(
  ({ language, nodes }: Program) =>
    language === 'python' && nodes.some((node) => node.kind === 'import' && GOOGLE_MODULE.test(node.module)),
);

/**
 * Under `parameters` the SDKs take some JSON Schema that the API itself refuses. They drop `additionalProperties`,
 * and rewrite the rest each in its own way, so what is then sent is unknown.
 */
export function afterSdk(schema: Value, done = new Map<Value, Value>()): Value {
  let result = done.get(schema) ?? schema;
  if (done.has(schema)) return result;
  if (schema.kind === 'array')
    result = { ...schema, items: schema.items.map((item) => afterSdk(item, done)) };
  if (schema.kind === 'object') {
    const members = new Map<string, ObjectMember>();
    for (const [key, member] of schema.members) {
      const value = isRewritten(key, member.value)
        ? unknown(member.value.node)
        : afterSdk(member.value, done);
      if (key !== 'additionalProperties') members.set(key, { ...member, value });
    }
    result = { ...schema, members };
  }
  done.set(schema, result);
  return result;
}

function isRewritten(keyword: string, value: Value): boolean {
  if (keyword === '$ref' || keyword === '$defs') return true;
  if (value.kind !== 'array') return false;
  return keyword === 'type' || value.items.some((branch) => stringIn(memberIn(branch, 'type')) === 'null');
}
