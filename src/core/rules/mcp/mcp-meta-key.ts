import { isObject } from '../../model/json/value.js';
import { quote } from '../../model/text.js';
import { inFile, mcpTool } from '../example.js';
import { defineRule } from '../rule.js';

const LABEL = /^[a-z]([a-z\d-]*[a-z\d])?$/i;
const NAME = /^([a-z\d]([\w.-]*[a-z\d])?)?$/i;

export const mcpMetaKey = defineRule({
  id: 'mcp-meta-key',
  scope: 'target',
  summary: 'A key of "_meta" should be a name, with an optional prefix such as "com.example/".',
  why: 'The specification defines the syntax, though neither its schema nor the SDKs check it.',
  limits: ['metaKeys'],
  example: () =>
    inFile(mcpTool({ _meta: { 'my team': 'notes' } }), mcpTool({ _meta: { 'com.example/team': 'notes' } })),

  tool({ tool, entry, limits, report }) {
    if (!isObject(entry?._meta)) return;
    for (const key of Object.keys(entry._meta)) {
      const slash = key.indexOf('/');
      const labels = slash < 0 ? [] : key.slice(0, slash).split('.');
      if (labels.every((label) => LABEL.test(label)) && NAME.test(key.slice(slash + 1))) continue;
      report({
        at: [...tool.origin.path, '_meta', key],
        fact: limits.metaKeys,
        message: `${quote(key)} is not a valid "_meta" key.`,
        help: 'Start and end the name with a letter or digit, and use only "-", "_" and "." between them.',
      });
    }
  },
});
