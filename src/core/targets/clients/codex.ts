import { mcp as format } from '../../formats/mcp.js';
import { documented, error } from '../../model/fact.js';
import { defineTarget } from '../target.js';

const SCHEMA = documented('https://github.com/openai/codex/blob/339e981/codex-rs/tools/src/json_schema.rs');

export const codex = defineTarget({
  id: 'codex',
  title: 'Codex',
  kind: 'client',
  format,
  limits: { olderSyntax: error(SCHEMA, { effect: 'tool' }) },
});
