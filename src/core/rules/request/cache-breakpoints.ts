import { isObject, type JsonObject } from '../../model/json/value.js';
import { entryIn } from '../../model/tool.js';
import { anthropicTool, inFile, numbered } from '../example.js';
import { defineRule } from '../rule.js';

export const cacheBreakpoints = defineRule({
  id: 'cache-breakpoints',
  scope: 'target',
  summary: 'A request must not have more "cache_control" marks than the target allows.',
  why: 'The limit is for the whole request. One mark on the last tool caches all the tools before it.',
  limits: ['cacheBreakpoints'],
  example() {
    const cached = (fields: JsonObject): JsonObject =>
      anthropicTool({ ...fields, cache_control: { type: 'ephemeral' } });
    return inFile(numbered(5, cached), [...numbered(4, anthropicTool), cached({})]);
  },

  request({ format, tools, limits: { cacheBreakpoints: fact }, report }) {
    if (!fact) return;
    const marked = tools.filter((tool) => isObject(entryIn(format, tool)?.cache_control));
    const firstTooMany = marked[fact.max];
    if (!firstTooMany) return;
    report(firstTooMany, {
      at: [...firstTooMany.origin.path, 'cache_control'],
      isAboutList: true,
      fact,
      message: `${marked.length} tools have "cache_control".`,
      constraint: `at most ${fact.max} in a request`,
      help: 'Keep it on the last tool only.',
    });
  },
});
