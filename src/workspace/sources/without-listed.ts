import { isCodeFile } from '../../core/read/code/sniff.js';
import { isUnknownAt } from '../../core/model/document.js';
import { sameJson } from '../../core/model/json/value.js';
import { partPath, type Tool } from '../../core/model/tool.js';
import { toolsOf, type ToolSet } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';

/**
 * Removes from code the tools that the sources have listed. They would otherwise be counted and reported twice, or be
 * reported as not checked.
 */
export function withoutListed(sources: Iterable<Input>): (toolSet: ToolSet) => ToolSet {
  const toolSets = [...sources].map(({ toolSet }) => toolSet);
  const lists = toolSets.flatMap(({ lists }) => lists);
  const formats = toolSets.flatMap(({ responseFormats = [] }) => responseFormats);
  const names = new Set(toolsOf({ lists }).map(({ name }) => name));
  const listed = new Set(
    lists.flatMap(({ format, tools }) => tools.map(({ name }) => `${format.id} ${name}`)),
  );

  return (toolSet) => {
    if (
      names.size + formats.length === 0 ||
      toolSet.document.source !== undefined ||
      !isCodeFile(toolSet.document.name)
    )
      return toolSet;
    // For a tool whose name is only known at run time, it is not known whether it was listed.
    const isListed = (tool: Tool): boolean =>
      listed.has(`${tool.origin.format.id} ${tool.name}`) ||
      isUnknownAt({ document: toolSet.document, at: partPath(tool, 'name') });
    const tools = toolsOf(toolSet);
    const origins = new Set(tools.filter(isListed).map(({ origin }) => origin));
    const otherNames = new Set(tools.filter(({ origin }) => !origins.has(origin)).map(({ name }) => name));
    return {
      ...toolSet,
      lists: toolSet.lists
        .map((list) => ({ ...list, tools: list.tools.filter(({ origin }) => !origins.has(origin)) }))
        .filter(({ tools }) => origins.size === 0 || tools.length > 0),
      responseFormats: (toolSet.responseFormats ?? []).filter(
        ({ schema }) => !formats.some((other) => sameJson(other.schema?.root, schema?.root)),
      ),
      diagnostics: toolSet.diagnostics.filter(({ tool }) => !tool || !origins.has(tool)),
      partial: toolSet.partial?.filter(({ name }) => otherNames.has(name)) ?? [],
      unread: toolSet.unread?.filter(({ name }) => name !== undefined && !names.has(name)) ?? [],
    };
  };
}
