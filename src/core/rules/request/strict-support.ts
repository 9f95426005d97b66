import { partPath } from '../../model/tool.js';
import { ABOUT, inFile, objectOf } from '../example.js';
import { defineRule } from '../rule.js';

export const strictSupport = defineRule({
  id: 'strict-support',
  scope: 'target',
  summary: '"strict" should be sent only to a model that supports it.',
  why: 'Support varies by model and endpoint, and changes often. Conversion writes the field only when it is true.',
  limits: ['strictDependsOnModel'],
  example() {
    const toolSpec = { ...ABOUT, inputSchema: { json: objectOf({}) } };
    return inFile({ toolSpec: { ...toolSpec, strict: false } }, { toolSpec });
  },

  request({ tools, limits: { strictDependsOnModel: fact }, report }) {
    const [first, ...others] = fact ? tools.filter(({ strict }) => strict !== undefined) : [];
    if (!first) return;
    report(first, {
      at: partPath(first, 'strict'),
      isAboutList: true,
      otherTools: others.map(({ origin }) => origin),
      fact,
      message: '"strict" is sent with this list.',
      help: 'Check that your model supports it.',
    });
  },
});
