import { isObject } from '../../core/model/json/value.js';
import type { ToolSet } from '../../core/model/tool-set.js';
import type { Input } from '../../core/pipeline/types.js';
import { describesData } from '../../core/read/nested/evidence.js';
import { mayHoldTools } from '../../core/read/sniff.js';
import { DEFINITION_KEYWORDS } from '../../core/schema/keywords.js';

/** The paths of the files among a run's sources that contain shared definitions instead of tools. */
export function definitionFiles(inputs: ReadonlyMap<string, Input>): Set<string> {
  const referenced = new Set(
    [...inputs.values()].flatMap(({ toolSet }) => [...(toolSet.document.shared?.keys() ?? [])]),
  );
  function containsDefinitions({ document, lists, diagnostics }: ToolSet): boolean {
    const [root] = document.values ?? [];
    // A source whose tools are damaged must not be mistaken for such a file.
    if (lists.length > 0 || !isObject(root) || root.tools !== undefined || diagnostics.length !== 1)
      return false;
    if (referenced.has(document.name)) return true;
    const isSchema = describesData(root) || DEFINITION_KEYWORDS.some((keyword) => isObject(root[keyword]));
    return isSchema && !mayHoldTools(document.file.text);
  }
  return new Set([...inputs].filter(([, { toolSet }]) => containsDefinitions(toolSet)).map(([path]) => path));
}
