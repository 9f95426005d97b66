import type { Path } from '../../model/json/path.js';
import { toJsonText } from '../../model/json/text.js';
import type { Json } from '../../model/json/value.js';
import type { ToolSet } from '../../model/tool-set.js';

/**
 * The tools of a document that an output gets. If there are top-level tools, nested ones are ignored. Lists are joined,
 * and a tool that is in several of them, as in a log of requests, is included once.
 */
export function asOneRequest(toolSet: ToolSet): ToolSet {
  if (toolSet.lists.length < 2) return toolSet;
  const own = toolSet.lists.filter(({ container }) => container !== 'nested');
  const earlier = new Set<string>();
  const lists = (own.length > 0 ? own : toolSet.lists).map((list) => {
    const texts: string[] = [];
    const repeats: Path[] = [];
    const isNew = (value: Json, path: Path, namespace = ''): boolean => {
      const text = `${namespace}${toJsonText(value, '')}`;
      texts.push(text);
      if (earlier.has(text)) repeats.push(path);
      return !earlier.has(text);
    };
    const tools = list.tools.filter(({ origin, schema, outputSchema }) =>
      // One text may have been bundled with other definitions.
      isNew([origin.entry, schema?.root ?? null, outputSchema?.root ?? null], origin.path, origin.namespace),
    );
    const others = list.others.filter(({ value, path }) => isNew(value, path));
    // Deduplicate only here, because the same tool twice in one list is a mistake.
    for (const text of texts) earlier.add(text);
    return { ...list, tools, others, repeats };
  });
  return { ...toolSet, lists };
}
