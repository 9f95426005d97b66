import { partPath } from '../../model/tool.js';
import { ABOUT, inFile, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const emptyDescription = defineRule({
  id: 'empty-description',
  scope: 'target',
  summary: 'A description must not be empty, where the target sets a minimum length.',
  why: 'The field is optional, but an empty one is refused. Conversion omits it.',
  limits: ['emptyDescription'],
  example() {
    const toolSpec = { ...ABOUT, inputSchema: { json: objectOf({}) } };
    return inFile({ toolSpec: { ...toolSpec, description: '' } }, { toolSpec });
  },

  tool({ tool, limits, report }) {
    if (tool.description !== '') return;
    const at = partPath(tool, 'description');
    report({
      at,
      fact: limits.emptyDescription,
      message: 'The description is empty.',
      help: 'Say what the tool does, or omit the field.',
      supersedes: [at],
    });
  },
});
