import { Version } from '../../../core/code/project/version.js';
import { mcp } from '../../../core/formats/mcp.js';
import { FRAMEWORKS } from '../../../core/libraries/frameworks.js';
import { groupBy } from '../../../core/model/collections.js';
import { own, type Json } from '../../../core/model/json/value.js';
import { joinRoutes, type Route } from '../../../core/model/route.js';
import { toolsOf, type ToolSet } from '../../../core/model/tool-set.js';
import { readResponseFormat } from '../../../core/read/response-formats.js';
import { routeOfName, routeToUrl } from '../../../core/targets/addresses.js';
import type { Answer, FoundTool } from './answer.js';
import { definitionNameOf } from './lists.js';

/** Gives the tools of a module the routes that they would have if its code were read, and adds its response formats. */
export function withRoutes(toolSet: ToolSet, { tools, versions = {} }: Answer<Json>): ToolSet {
  const versionOf = (name: string): Version => new Version(own(versions, name));
  const routeOf = ({ framework: id, providers, isServed }: FoundTool<Json>): Route => {
    const name = id ?? '';
    const framework = own(FRAMEWORKS, name)?.(versionOf);
    const named = (providers ?? []).map(({ address, target, ...details }) =>
      target === undefined
        ? routeOfModelName(details.model ?? '', name)
        : routeToUrl({ ...details, target }, address),
    );
    const hasUnknownProvider = providers?.length === 0 || (framework !== undefined && !providers);
    return joinRoutes([{ framework, hasUnknownProvider, isServed }, ...named]) ?? {};
  };

  const byName = groupBy(tools, ({ definition }) => definitionNameOf(definition));
  for (const tool of toolsOf(toolSet)) {
    const found = byName.get(tool.name) ?? [];
    tool.origin.route = joinRoutes([tool.origin.route, ...found.map(routeOf)]);
    tool.strict ??= found[0]?.strict;
  }

  // The tools of several agents are in one list, but are not sent together.
  const agents = groupBy(
    tools,
    ({ providers, exported, collection }) => providers && `${exported} ${collection}`,
  );
  for (const list of toolSet.lists) {
    if (list.tools.some(({ origin }) => origin.route?.isServed)) list.request = { isServer: true };
    else if (agents.size > 1) list.request = { isServer: false, hasConditionalTools: true };
  }

  const { document } = toolSet;
  const responseFormats = tools.flatMap((found) => {
    if (!found.isResponseFormat || !document.values) return [];
    const path = [document.values.push({ schema: found.definition }) - 1];
    const read = readResponseFormat(document, { format: mcp, path, key: 'schema', strict: found.strict });
    if (read) read.origin.route = routeOf(found);
    return read ?? [];
  });
  return { ...toolSet, responseFormats };
}

/** LangChain resolves a name to its default model class. The others use a gateway, or their own packages. */
function routeOfModelName(model: string, framework: string): Route {
  const route = framework.startsWith('langchain')
    ? routeOfName(model, {}, 'openai-chat')
    : routeOfName(model, { isGuess: true });
  return route ?? { hasUnknownProvider: true };
}
