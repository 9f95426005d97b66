import { stringIn, unknown, writtenMember, type Member, type Value } from '../code/interpret/value.js';

/**
 * Under `parameters`, Google's SDKs accept some JSON Schema that the API rejects. They drop `additionalProperties`, and
 * each rewrites the rest differently, so the result is unknown.
 */
export function afterGoogleSdk(schema: Value, done = new Map<Value, Value>()): Value {
  let result = done.get(schema);
  if (result) return result;
  done.set(schema, (result = schema));
  if (schema.kind === 'array')
    result = { ...schema, items: schema.items.map((item) => afterGoogleSdk(item, done)) };
  if (schema.kind === 'object') {
    const members = new Map<string, Member>();
    for (const [key, member] of schema.members) {
      const value = isRewritten(key, member.value)
        ? unknown(member.value.node, "Google's SDK rewrites it")
        : afterGoogleSdk(member.value, done);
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
  return (
    keyword === 'type' || value.items.some((branch) => stringIn(writtenMember(branch, 'type')) === 'null')
  );
}
