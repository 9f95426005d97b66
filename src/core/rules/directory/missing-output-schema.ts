import { isUnknownAt } from '../../model/document.js';
import { count, quote } from '../../model/text.js';
import { partPath } from '../../model/tool.js';
import { inFile, mcpTool, objectOf, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

const annotations = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };

export const missingOutputSchema = defineRule({
  id: 'missing-output-schema',
  scope: 'target',
  summary: 'A directory recommends an output schema for every tool.',
  why: 'It helps the model to use the result. It does not block a submission, so it is reported once for each server.',
  limits: ['missingOutputSchema'],
  example: () =>
    inFile(
      mcpTool({ annotations }),
      mcpTool({ annotations, outputSchema: objectOf({ text: TEXT }) }),
      'chatgpt-directory',
    ),

  request({ tools, limits, report }) {
    const bare = tools.filter(
      (tool) =>
        tool.name !== undefined &&
        !tool.outputSchema &&
        !isUnknownAt({ document: tool.origin.document, at: partPath(tool, 'outputSchema') }),
    );
    const [first] = bare;
    if (!first) return;
    const subject =
      bare.length > 1 ? `${count(bare.length, 'tool')} have` : `Tool ${quote(first.name ?? '')} has`;
    report(first, {
      at: partPath(first, 'name'),
      fact: limits.missingOutputSchema,
      message: `${subject} no "outputSchema".`,
      help: 'Describe the structured result of each tool that returns one.',
      isAboutList: true,
    });
  },
});
