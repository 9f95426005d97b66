import { isObject } from '../../model/json/value.js';
import { entryIn } from '../../model/tool.js';
import { compileValidator } from '../../schema/validate.js';
import { anthropicTool, inFile } from '../example.js';
import { defineRule } from '../rule.js';

export const inputExamples = defineRule({
  id: 'input-examples',
  scope: 'target',
  summary: 'Each of "input_examples" must match the tool\'s schema.',
  why: 'The target validates the examples, and refuses the request if one does not match.',
  limits: ['inputExamples'],
  example: () =>
    inFile(
      anthropicTool({ input_examples: [{ query: 7 }] }),
      anthropicTool({ input_examples: [{ query: 'milk' }] }),
    ),

  request({ format, tools, limits: { inputExamples: fact }, report }) {
    for (const tool of fact ? tools : []) {
      const examples = entryIn(format, tool)?.input_examples;
      if (!tool.schema || !Array.isArray(examples)) continue;
      const at = [...tool.origin.path, 'input_examples'];
      const validate = compileValidator(tool.schema.root);
      for (const [index, example] of examples.entries()) {
        const result = isObject(example) ? validate(example) : undefined;
        if (result?.valid === false) {
          report(tool, {
            at: [...at, index, ...result.path],
            fact,
            message: `Example ${index + 1} does not match the schema: ${result.reason}.`,
            help: 'Correct the example or the schema.',
          });
        } else if (result?.valid === null) {
          const message = `Example ${index + 1} and any later ones were not checked, because ${result.reason}.`;
          report(tool, { at: [...at, index], fact, atMost: 'warning', message });
          break;
        }
      }
    }
  },
});
