import type { Limits } from '../limits.js';
import { mcp } from '../providers/mcp.js';

const { booleanSchema, outputSchemaRoot, annotationHints } = mcp.limits;

/** What a client inherits by listing tools with the TypeScript SDK. */
export const TYPESCRIPT_SDK: Limits = { booleanSchema, outputSchemaRoot, annotationHints };
