import { mcp as format } from '../../formats/mcp.js';
import { documented, error, notice, warning } from '../../model/fact.js';
import { words } from '../../model/text.js';
import { CONSTRAINTS } from '../limits.js';
import { openaiResponses } from '../providers/openai.js';
import { defineTarget } from '../target.js';

const SOURCE = 'https://github.com/openai/codex/blob';
const TYPES = documented(`${SOURCE}/339e981/codex-rs/tools/src/json_schema/types.rs`);
const COMPACTION = documented(`${SOURCE}/339e981/codex-rs/tools/src/json_schema/compaction.rs`);
const SANITISER = documented(`${SOURCE}/1048c68/codex-rs/tools/src/json_schema.rs`);
const NAMES = documented(`${SOURCE}/00a35b1/codex-rs/codex-mcp/src/tools.rs`);

/** It decodes a schema into a type with these fields, and sends that on. */
const KEPT =
  words(`$ref type description enum items minItems properties required additionalProperties anyOf oneOf
  allOf $defs definitions`);

export const codex = defineTarget({
  id: 'codex',
  title: 'Codex',
  kind: 'client',
  format,
  naming: {
    prefix: 'mcp__{server}__',
    characters: 'A-Za-z0-9_',
    cut: { to: 128, at: 'hash' },
    evidence: NAMES,
  },
  forwards: [
    {
      to: openaiResponses,
      effect: 'request',
      except: [
        // It defers tools, fills these in, and drops the keywords of the rest.
        ...(['toolCount', 'descriptionLength', 'arrayWithoutItems', 'rootWithoutProperties'] as const),
        ...(['patterns', 'hugeNumbers', 'invalidId'] as const),
      ],
      evidence: TYPES,
    },
  ],
  reactions: [
    warning(SANITISER, { rules: ['unknown-type', 'upper-case-type'], verb: 'replace', tolerated: true }),
    warning(TYPES, { rules: ['invalid-pattern'], verb: 'drop', tolerated: true }),
    error(TYPES, { rules: ['older-draft-syntax'], keywords: ['items'], effect: 'tool' }),
    warning(TYPES, { rules: ['older-draft-syntax'], verb: 'drop', tolerated: true }),
    error(TYPES, { rules: ['boolean-required'], effect: 'tool' }),
  ],
  limits: {
    olderSyntax: error(TYPES, { keywords: ['items'], within: KEPT, ifUsed: true, effect: 'tool' }),
    sizes: [
      warning(COMPACTION, {
        measure: 'bytes',
        counted: KEPT,
        max: 5000,
        verb: 'cut',
        effect: 'text',
        note: 'it removes every description, then definitions, then deep structure',
      }),
    ],
    ignoredKeywords: [
      warning(TYPES, {
        keywords: ['prefixItems'],
        verb: 'drop',
        effect: 'text',
        note: 'without "items", the model is told that all items are strings',
      }),
    ],
    droppedKeywords: [
      notice(TYPES, {
        keywords: CONSTRAINTS.filter((keyword) => !KEPT.includes(keyword)),
        verb: 'drop',
        effect: 'text',
      }),
    ],
  },
});
