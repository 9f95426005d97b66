import type { JsonObject } from '../../src/core/model/json/value.js';
import { times, toolFiles, type Files } from './inputs.js';

function versions(before: unknown, after: unknown): Files {
  return { 'old.json': JSON.stringify(before, null, 2), 'new.json': JSON.stringify(after, null, 2) };
}

/** Two versions of a list, in which some tools gain a required parameter. */
export function changedTools(amount: number, changed: number): Files {
  const [text = ''] = Object.values(toolFiles(1, amount));
  type List = { inputSchema: { properties: JsonObject; required?: string[] } }[];
  const [before, after] = times(2, () => {
    const document = JSON.parse(text) as List | { tools: List };
    return Array.isArray(document) ? document : document.tools;
  });
  for (const { inputSchema } of after?.filter((_, i) => i % (amount / changed) === 0) ?? []) {
    inputSchema.properties.tenant = { type: 'string', description: 'Whose orders these are.' };
    inputSchema.required = [...(inputSchema.required ?? []), 'tenant'];
  }
  return versions(before, after);
}

/** To decide whether this change is breaking, the solver must solve a pigeonhole problem with `holes` holes. */
export function explodingSchema(holes: number): Files {
  const pigeons = times(holes + 1, (pigeon) => times(holes, (hole) => `${pigeon}in${hole}`));
  const allOf = pigeons.flatMap((places, i) => [
    { anyOf: places.map((place) => ({ required: [place] })) },
    ...pigeons
      .slice(i + 1)
      .flatMap((others) => places.map((place, hole) => ({ not: { required: [place, others[hole]] } }))),
  ]);
  const tool = (rest: JsonObject): unknown => [
    { name: 'seat', inputSchema: { type: 'object', allOf, ...rest } },
  ];
  return versions(tool({}), tool({ required: ['more'] }));
}
