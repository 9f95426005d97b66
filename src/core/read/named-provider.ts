import type { Document } from '../model/document.js';
import type { Format } from '../model/format.js';
import { valueAt } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import type { ToolList } from '../model/tool.js';
import { strings } from '../schema/query.js';
import type { CandidateList } from './containers.js';

/** Marks the tools of a list if the enclosing document names another provider that uses the same format. */
export function markOtherProvider({ format, tools }: ToolList, found: CandidateList): void {
  const document = tools[0]?.origin.document;
  if (document && namesOtherProvider(format, document, found))
    for (const { origin } of tools) origin.route = { doubt: 'provider' };
}

type Place = Pick<CandidateList, 'path'> & Partial<Pick<CandidateList, 'container'>>;

export function namesOtherProvider({ ownerNames }: Format, { values }: Document, place: Place): boolean {
  if (!ownerNames) return false;
  const providers = providersAround(values, place);
  const isOwner = (provider: string): boolean => ownerNames.some((name) => provider.startsWith(name));
  return providers.length > 0 && !providers.some(isOwner);
}

/** The providers that the objects around a list name: `provider: groq`, `id: groq:llama` or `model: groq/llama`. */
function providersAround(values: Json[] | undefined, { path, container }: Place): string[] {
  return path.flatMap((_, length) => {
    const holder = valueAt(values, path.slice(0, length));
    if (!isObject(holder)) return [];
    const { provider = null, id = null, model = null } = holder;
    // In a file of tools, `id` identifies the file. In a host's entry it may identify the model.
    const ids = strings(container === 'nested' ? [id, model] : [model]).flatMap(
      (text) => /^[a-z-]{3,}(?=[:/]\w)/i.exec(text)?.[0] ?? [],
    );
    const ofModel = isObject(model) ? (model.provider ?? null) : null;
    return [...strings([provider, ofModel]), ...ids].map((name) => name.toLowerCase());
  });
}
