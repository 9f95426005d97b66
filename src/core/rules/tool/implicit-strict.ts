import { optionalOf } from '../../schema/query.js';
import { partPath } from '../../model/tool.js';
import { ABOUT, inFile, objectOf, TEXT } from '../example.js';
import type { Rule } from '../rule.js';

export const implicitStrict: Rule = {
  id: 'implicit-strict',
  summary: 'An OpenAI Responses tool with optional parameters should set "strict".',
  why: 'Without the field, the API rewrites the schema into strict form where it can, and optional parameters become required.',
  limits: ['implicitStrict'],
  example() {
    const tool = { type: 'function', ...ABOUT, parameters: objectOf({ query: TEXT }) };
    return inFile(tool, { ...tool, strict: false });
  },

  asSent({ tool, limits, indexOf, report }) {
    if (tool.strict !== undefined || !tool.schema) return;
    const objects = indexOf(tool.schema).with('properties');
    if (!objects.some(({ schema }) => optionalOf(schema).length > 0)) return;
    report({
      at: partPath(tool, 'strict'),
      fact: limits.implicitStrict,
      problem: 'The tool has optional parameters, and "strict" is not set.',
      help: 'Add "strict": false. If this is for the Gemini Interactions API, say so with --from gemini (from: gemini).',
    });
  },
};
