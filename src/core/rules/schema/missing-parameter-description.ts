import { referencedNode } from '../../schema/references.js';
import { isUnder, describeNode, pathOf, type SchemaNode } from '../../schema/schema-index.js';
import { TOOL_GUIDE } from '../evidence.js';
import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const missingParameterDescription = defineRule({
  id: 'missing-parameter-description',
  scope: 'source',
  summary: 'Every parameter should have a description.',
  why: 'Descriptions help the model to fill in arguments. Many parameters explain themselves, so the rule is off until the config gives it a severity.',
  severity: 'off',
  evidence: [TOOL_GUIDE],
  example() {
    const { args, bad, good } = inParameter('query', TEXT, { ...TEXT, description: 'Words to look for.' });
    const config = { 'tooldef.config.yaml': 'rules:\n  missing-parameter-description: warning\n' };
    return { args, bad: { ...config, ...bad }, good: { ...config, ...good } };
  },

  schema({ index, role, report }) {
    const isDescribed = (node: SchemaNode | undefined): boolean =>
      typeof node?.schema.description === 'string' && node.schema.description.trim() !== '';
    for (const node of role === 'input' ? index.nodes : []) {
      if (node.keyword !== 'properties' || isDescribed(node) || isDescribed(referencedNode(index, node)))
        continue;
      // Conditions only restate parameters that are declared elsewhere.
      if (isUnder(node, ['if', 'then', 'else', 'not'])) continue;
      report({
        at: pathOf(node, 'description'),
        message: `Parameter ${describeNode(node)} has no description.`,
        help: 'Say what it means and which values it accepts.',
      });
    }
  },
});
