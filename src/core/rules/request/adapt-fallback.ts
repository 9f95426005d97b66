import { inParameter, TEXT } from '../example.js';
import { defineRule } from '../rule.js';

export const adaptFallback = defineRule({
  id: 'adapt-fallback',
  scope: 'run',
  summary: 'A tool could not be adapted to the requested variant.',
  why: 'A free-form map, recursion or an exhausted budget has no strict form, and some schemas have no form in the OpenAPI dialect. The tool is written non-strict, or under parametersJsonSchema, and keeps its meaning.',
  severity: 'warning',
  example() {
    const map = { type: 'object', additionalProperties: TEXT };
    const example = inParameter('labels', map, { type: 'array', items: TEXT }, 'openai-chat:strict');
    return { ...example, args: [...example.args, '--adapt'] };
  },
});
