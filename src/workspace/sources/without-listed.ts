import { isCodeFile } from '../../core/read/code/sniff.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';

/**
 * Takes out of code what the sources that were run have listed. Those tools would otherwise be counted and
 * reported twice, or be said to be unchecked.
 */
export function withoutListed(sources: Iterable<Input>): (toolSet: ToolSet) => ToolSet {
  const lists = [...sources].flatMap(({ toolSet }) => toolSet.lists);
  const names = new Set(toolsOf({ lists }).map(({ name }) => name));
  const listed = new Set(
    lists.flatMap(({ format, tools }) => tools.map(({ name }) => `${format.id} ${name}`)),
  );

  return (toolSet) => {
    if (names.size === 0 || toolSet.document.source !== undefined || !isCodeFile(toolSet.document.name))
      return toolSet;
    const repeated = new Set(
      toolSet.lists
        .flatMap(({ format, tools }) => tools.filter(({ name }) => listed.has(`${format.id} ${name}`)))
        .map(({ origin }) => origin),
    );
    return {
      ...toolSet,
      lists: toolSet.lists
        .map((list) => ({ ...list, tools: list.tools.filter(({ origin }) => !repeated.has(origin)) }))
        .filter(({ tools }) => repeated.size === 0 || tools.length > 0),
      diagnostics: toolSet.diagnostics.filter(({ tool }) => !tool || !repeated.has(tool)),
      // Of a tool whose name only running could tell, there is no saying that it went unchecked.
      unread: toolSet.unread?.filter(({ name }) => name !== undefined && !names.has(name)) ?? [],
    };
  };
}
