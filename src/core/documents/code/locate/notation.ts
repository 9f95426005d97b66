import type { Notation } from '../../../model/source-file.js';
import { chainOf, importOf } from '../syntax/query.js';
import type { Node } from '../syntax/tree.js';
import type { Field } from './fields.js';
import type { Resolver } from './resolver.js';

/** What Zod is imported as, also by compilers and bundlers. */
export const ZOD = /^(z|zod)(_?\d+)?$/;

/** What a parameter is written in. Undefined for a library that has no help of its own. */
export function notationOf(
  { key, inner: [schema], isOption }: Field,
  resolver: Resolver,
): Notation | undefined {
  const { language } = resolver.code.fileOf(key);
  if (isOption) return 'mcp-go';
  if (key.kind === 'name' && key.parent?.kind !== 'property')
    return language === 'go' ? 'go-struct' : 'pydantic';
  if (!schema) return undefined;
  const isLiteral = resolver.follow(schema).kind === 'object';
  if (isLiteral || language !== 'javascript') return 'json-schema';
  return isZod(schema, resolver) ? 'zod' : undefined;
}

function isZod(node: Node, resolver: Resolver, depth = 0): boolean {
  if (/^zod(\/|$)/.test(importOf(node)?.module ?? '') || chainOf(node).some((word) => ZOD.test(word)))
    return true;
  const end = resolver.follow(node);
  const inner = end.kind === 'call' ? end.callee : end.kind === 'member' ? end.object : undefined;
  return (
    depth < 20 &&
    (end !== node ? isZod(end, resolver, depth + 1) : !!inner && isZod(inner, resolver, depth + 1))
  );
}
