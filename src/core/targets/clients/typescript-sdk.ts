import { documented, error, warning } from '../../model/fact.js';
import type { Limits } from '../limits.js';
import { mcp } from '../providers/mcp.js';
import type { Reaction } from '../reactions.js';

/** Version 1 validates the list as a whole, so one tool that it refuses takes all the others along. */
export const SDK_1 = documented('https://www.npmjs.com/package/@modelcontextprotocol/sdk/v/1.23.0');

const onSdk1 = { effect: 'server', note: 'in releases on version 1 of the TypeScript SDK' } as const;

/** What a client inherits by listing tools with the TypeScript SDK, where its version is not known. */
export const TYPESCRIPT_SDK: Limits = {
  booleanSchema: warning(SDK_1, { ...onSdk1, only: 'parameters' }),
  outputSchemaRoot: warning(SDK_1, onSdk1),
  outputSchemaPattern: mcp.limits.outputSchemaPattern,
  outputSchemaRef: mcp.limits.outputSchemaRef,
  outputSchemaKeywords: mcp.limits.outputSchemaKeywords,
};

export const SDK_REACTIONS: Reaction[] = [
  error(SDK_1, { rules: ['root-type', 'bare-property-map'], effect: 'server' }),
  error(SDK_1, { rules: ['invalid-keyword'], paths: ['/properties', '/required'], effect: 'server' }),
];
