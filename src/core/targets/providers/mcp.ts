import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, observed, warning } from '../../model/fact.js';
import type { Limits } from '../limits.js';
import { defineTarget } from '../target.js';

const SPEC = 'https://github.com/modelcontextprotocol/modelcontextprotocol/blob/b0f60ba';
const TOOLS = `${SPEC}/docs/specification/2026-07-28/server/tools.mdx`;
const BASIC = `${SPEC}/docs/specification/2026-07-28/basic/index.mdx`;
const OLDER_SCHEMA = `${SPEC}/schema/2025-11-25/schema.ts`;
const SDK = 'https://www.npmjs.com/package/@modelcontextprotocol/sdk/v/1.32.3';

const OLDER_CLIENTS = 'clients of revisions before 2026-07-28 drop the whole list';

const compiled = { effect: 'server', note: 'the TypeScript SDK compiles every output schema' } as const;

/** A tool does not say which revision it follows, so only what all five revisions refuse is an error. */
const limits: Limits = {
  names: [warning(documented(TOOLS), { characters: 'A-Za-z0-9_.-', maxLength: 128, verb: 'advise against' })],
  booleanSchema: [warning(documented(OLDER_SCHEMA), { only: 'parameters', note: OLDER_CLIENTS })],
  externalRef: warning(documented(BASIC), { note: 'the specification advises clients to' }),
  danglingRef: warning(observed('XiaomiMiMo/MiMo-Code#1733', '2026-07-14'), {
    note: 'a client that compiles the schema does',
  }),
  patterns: [
    warning(observed('langchain-ai/langchainjs#11351'), {
      features: ['syntax that the "u" flag forbids'],
      note: 'clients that compile it with that flag do',
      tolerated: true,
    }),
  ],
  headerAnnotations: error(documented(TOOLS)),
  icons: error(documented(BASIC)),
  metaKeys: notice(documented(BASIC), { verb: 'rule out', note: 'clients do not check' }),
  annotationHints: warning(documented(TOOLS), { verb: 'ignore' }),
  outputSchemaRoot: warning(documented(OLDER_SCHEMA), { note: OLDER_CLIENTS }),
  outputSchemaPattern: error(observed('anomalyco/opencode#35662', '2026-07-07'), compiled),
  outputSchemaRef: warning(observed('XiaomiMiMo/MiMo-Code#1733', '2026-07-14'), compiled),
  outputSchemaKeywords: warning(documented(SDK, '2026-12-29'), compiled),
  outputSchemaDraft: warning(observed('anthropics/claude-code#90549', '2026-08-29'), {
    note: 'some clients do',
  }),
};

export const mcp = defineTarget({ id: 'mcp', title: 'MCP specification', kind: 'client', format, limits });
