import { unique } from '../model/collections.js';
import type { Format } from '../model/format.js';
import { FORMATS } from '../formats/registry.js';
import { isObject } from '../model/json/value.js';
import { CUSTOM_TOOL, NAMESPACE } from '../model/tool.js';
import { likelyMeant, quote, quoteAll } from '../model/text.js';
import type { Entry } from './containers.js';

/** The format whose marker an entry carries. */
export function markedFormat({ value, wrappedAs }: Entry): Format | undefined {
  const marked = isObject(value) ? FORMATS.find((format) => format.detect(value)) : undefined;
  return wrappedAs && (!marked || adopts(wrappedAs, marked)) ? wrappedAs : marked;
}

export function adopts(format: Format, other: Format): boolean {
  return format === other || (format.adopts?.includes(other.id) ?? false);
}

/** The format that most of a list's entries are in; the earliest, if that leaves a tie. */
export function prevailingFormat(marked: readonly (Format | undefined)[]): Format | undefined {
  const formats = unique(marked).filter((format) => format !== undefined);
  const share = (format: Format): number => marked.filter((other) => other && adopts(format, other)).length;
  return formats.length < 2 ? formats[0] : formats.toSorted((a, b) => share(b) - share(a))[0];
}

/** Names an entry that is no function tool. Providers add kinds monthly, so any unknown `type` is taken for one. */
export function otherKind({ value, wrappedAs }: Entry, marked: Format | undefined): string | undefined {
  if (!isObject(value) || wrappedAs) return undefined;
  const { type, name } = value;
  if (type === 'namespace') return NAMESPACE;
  if (typeof type === 'string' && type !== 'function') {
    // Some hosts put a built-in tool in Chat's envelope, with a type of its own and no parameters.
    const isHostsOwn =
      isObject(value.function) && value.function.parameters === undefined && !likelyMeant(type, ['function']);
    const isFunction = marked !== undefined && !isHostsOwn && (name !== undefined || !marked.hasWeakMarker);
    if (isFunction) return undefined;
    return type === 'custom' ? CUSTOM_TOOL : `built-in tool ${quote(type)}`;
  }
  if (typeof value.$ref === 'string' && !marked) return 'reference to a tool that is defined elsewhere';
  // Gemini and Bedrock name the kind in the key: {"googleSearch": {}}, {"cachePoint": {…}}.
  const members = marked || name !== undefined ? [] : Object.entries(value);
  const isKeyed = members.length > 0 && members.every(([, held]) => typeof held === 'object');
  return isKeyed ? `built-in ${quoteAll(members.map(([key]) => key))}` : undefined;
}
