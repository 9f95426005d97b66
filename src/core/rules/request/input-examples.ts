import { entryIn } from '../../model/tool.js';
import { anthropicTool, inFile } from '../example.js';
import type { Rule } from '../rule.js';

export const inputExamples: Rule = {
  id: 'input-examples',
  summary: 'Each of "input_examples" must fit the tool\'s schema.',
  why: 'Anthropic validates the examples, and refuses the request if one does not fit.',
  limits: ['inputExamples'],
  example: () =>
    inFile(
      anthropicTool({ input_examples: [{ query: 7 }] }),
      anthropicTool({ input_examples: [{ query: 'milk' }] }),
    ),

  async list({ format, tools, limits: { inputExamples: fact }, report }) {
    for (const tool of fact ? tools : []) {
      const examples = entryIn(format, tool)?.input_examples;
      if (!tool.schema || !Array.isArray(examples)) continue;
      const at = [...tool.origin.path, 'input_examples'];
      const errors = (await import('../../schema/validate.js')).validationErrorsOf(
        tool.schema.root,
        examples,
      );
      if (errors === 'too slow') {
        const problem =
          'Validating these examples took too long, so they and any later ones in this list were not checked.';
        return report(tool, {
          at,
          severity: 'warning',
          problem,
          help: 'Look for a "pattern" that backtracks.',
        });
      }
      for (const { index, path, reason } of errors) {
        report(tool, {
          at: [...at, index, ...path],
          fact,
          problem: `Example ${index + 1} does not fit the schema: ${reason}.`,
          help: 'Correct the example or the schema.',
        });
      }
    }
  },
};
