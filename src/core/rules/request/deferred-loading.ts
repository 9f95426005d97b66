import { valueAt } from '../../model/json/path.js';
import { isObject } from '../../model/json/value.js';
import { entryIn } from '../../model/tool.js';
import { anthropicTool, inFile } from '../example.js';
import { defineRule } from '../rule.js';

export const deferredLoading = defineRule({
  id: 'deferred-loading',
  scope: 'target',
  summary: 'A deferred tool must be findable, and must not be cached.',
  why: 'The model finds deferred tools through a tool search, which is itself never deferred. Your code may add one to the request, so its absence is a warning.',
  limits: ['deferredWithCache', 'allDeferred', 'deferredWithoutSearch'],
  example() {
    const search = { type: 'tool_search_tool_regex_20251119', name: 'tool_search_tool_regex' };
    const deferred = anthropicTool({ defer_loading: true });
    return inFile([search, { ...deferred, cache_control: { type: 'ephemeral' } }], [search, deferred]);
  },

  request({ format, tools, others, limits, report }) {
    const deferred = tools.filter((tool) => entryIn(format, tool)?.defer_loading === true);
    const [first] = deferred;
    if (!first) return;
    for (const tool of limits.deferredWithCache ? deferred : []) {
      if (!isObject(tool.origin.entry.cache_control)) continue;
      report(tool, {
        at: [...tool.origin.path, 'cache_control'],
        fact: limits.deferredWithCache,
        message: 'A deferred tool has "cache_control".',
        help: 'Move it to a tool that is not deferred.',
      });
    }
    const isAllDeferred =
      deferred.length === tools.length &&
      others.every(({ value }) => valueAt(value, ['defer_loading']) === true);
    const hasSearch = others.some(({ value }) => valueAt(value, ['type']) === 'tool_search');
    const fact =
      (isAllDeferred ? limits.allDeferred : undefined) ??
      (hasSearch ? undefined : limits.deferredWithoutSearch);
    if (!fact) return;
    report(first, {
      at: [...first.origin.path, 'defer_loading'],
      isAboutList: true,
      fact,
      message: 'The list has deferred tools and no tool search.',
      help: "Add the provider's tool search to the list.",
    });
  },
});
