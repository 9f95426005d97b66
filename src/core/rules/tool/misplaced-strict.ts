import { ownerOf } from '../../targets/registry.js';
import { API_TYPES } from '../evidence.js';
import { anthropicTool, closedObjectOf, inFile, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const misplacedStrict = defineRule({
  id: 'misplaced-strict',
  scope: 'source',
  summary: '"strict" belongs next to the schema, not in it.',
  why: 'Inside the schema it is an unknown keyword, so the tool is not strict although it seems to be.',
  severity: 'warning',
  evidence: API_TYPES,
  example: () =>
    inFile(
      anthropicTool({ input_schema: { ...closedObjectOf({ query: TEXT }), strict: true } }),
      anthropicTool({ strict: true }),
    ),

  tool({ tool: { schema, strict, origin }, report }) {
    if (
      schema?.root.strict !== true ||
      strict ||
      !ownerOf(origin.format).variants.some((each) => each.strict)
    )
      return;
    const at = [...schema.path, 'strict'];
    report({
      at,
      message: '"strict" is inside the schema, where it does not make the tool strict.',
      help: 'Move it out, next to "name".',
      supersedes: [at],
    });
  },
});
