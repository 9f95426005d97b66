import { documented, error, warning, type Evidence } from '../../model/fact.js';
import type { Limits } from '../limits.js';
import { mcp } from '../providers/mcp.js';
import { INVALID_FIELD, INVALID_ROOT, type Reaction } from '../reactions.js';

/** Version 1 validates the list as a whole, so one invalid tool drops all the others. */
export const SDK_1 = documented('https://www.npmjs.com/package/@modelcontextprotocol/sdk/v/1.23.0');

const onSdk1 = { effect: 'server', note: 'in releases on version 1 of the TypeScript SDK' } as const;

/** What a client inherits by listing tools with the TypeScript SDK, where its version is not known. */
export const TYPESCRIPT_SDK: Limits = {
  booleanSchema: [warning(SDK_1, { ...onSdk1, only: 'parameters' })],
  outputSchemaRoot: warning(SDK_1, onSdk1),
  outputSchemaPattern: mcp.limits.outputSchemaPattern,
  outputSchemaRef: mcp.limits.outputSchemaRef,
  outputSchemaKeywords: mcp.limits.outputSchemaKeywords,
};

/** The mistakes for which the SDK refuses a whole list. */
export function sdkReactions(evidence: Evidence): Reaction[] {
  const [rules, effect] = [['invalid-keyword'], 'server'] as const;
  return [
    error(evidence, { rules: INVALID_FIELD, part: 'fields', effect }),
    error(evidence, { rules: INVALID_ROOT, effect }),
    error(evidence, { rules: ['upper-case-type', 'unknown-type'], paths: ['/type'], effect }),
    error(evidence, { rules, paths: ['/properties', '/required/*'], effect }),
    error(evidence, { rules, paths: ['/required'], found: ['null', 'number', 'string', 'object'], effect }),
    error(evidence, { rules, paths: ['/properties/*'], found: ['null', 'number', 'string'], effect }),
  ];
}
