import { valueAt } from '../../../core/model/json/path.js';
import { sameJson, type Json } from '../../../core/model/json/value.js';
import type { Answer, FoundTool } from './answer.js';
import { definitionNameOf } from './lists.js';

/** A module often exports both a server and its parts. Clients see only what the server lists. */
export function preferServed(answer: Answer<Json>): Answer<Json> {
  const served = answer.tools.filter(({ isServed }) => isServed);
  const names = new Set(served.map(({ definition }) => definitionNameOf(definition)));
  const isPartOfServer = (tool: FoundTool<Json>): boolean =>
    (!tool.isServed && schemaOf(tool) !== undefined && names.has(definitionNameOf(tool.definition))) ||
    served.some((other) => isMountedAs(tool, other));
  return {
    ...answer,
    tools: answer.tools.filter((tool) => !isPartOfServer(tool)),
    skipped: answer.skipped.filter(({ name }) => !names.has(name)),
  };
}

/** The tools of a mounted server are listed by its parent, with a prefix. */
function isMountedAs(tool: FoundTool<Json>, other: FoundTool<Json>): boolean {
  return (
    tool.exported !== other.exported &&
    definitionNameOf(other.definition)?.endsWith(`_${definitionNameOf(tool.definition)}`) === true &&
    ['description', 'inputSchema'].every((key) =>
      sameJson(valueAt(tool.definition, [key]) ?? null, valueAt(other.definition, [key]) ?? null),
    )
  );
}

function schemaOf({ definition }: FoundTool<Json>): Json | undefined {
  return valueAt(definition, ['inputSchema']);
}
