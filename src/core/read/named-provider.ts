import { valueAt } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import type { ToolList } from '../model/tool.js';
import { strings } from '../schema/query.js';
import type { CandidateList } from './containers.js';

/** Marks the tools of a list if the document around it names a provider that only borrows their format. */
export function markOtherProvider({ format: { ownerNames }, tools }: ToolList, found: CandidateList): void {
  if (!ownerNames) return;
  const providers = providersAround(tools[0]?.origin.document.values, found);
  const isOwner = (provider: string): boolean => ownerNames.some((name) => provider.startsWith(name));
  if (providers.length === 0 || providers.some(isOwner)) return;
  for (const { origin } of tools) origin.mayGoElsewhere = true;
}

/** The providers that the objects around a list name: `provider: groq`, `id: groq:llama` or `model: groq/llama`. */
function providersAround(values: Json[] | undefined, { path, container }: CandidateList): string[] {
  return path.flatMap((_, length) => {
    const holder = valueAt(values, path.slice(0, length));
    if (!isObject(holder)) return [];
    const { provider = null, id = null, model = null } = holder;
    // The id of a file of tools is its own, and that of a host's entry may be its model's.
    const ids = strings(container === 'nested' ? [id, model] : [model]).flatMap(
      (text) => /^[a-z-]{3,}(?=[:/]\w)/i.exec(text)?.[0] ?? [],
    );
    const ofModel = isObject(model) ? (model.provider ?? null) : null;
    return [...strings([provider, ofModel]), ...ids].map((name) => name.toLowerCase());
  });
}
