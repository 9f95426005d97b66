import { isObject, withKeys, type JsonObject } from '../../model/json/value.js';
import type { Path } from '../../model/json/path.js';
import { unwrap, type Entry } from '../containers.js';
import { ENVELOPE_KEYS } from '../markers.js';
import { withSdkSpelling } from '../sdk-spelling.js';

/** Whether a key says that tools are under it, as `tools`, `available_functions` and `toolSchema` do. */
export function namesTools(key: string | number | undefined): boolean {
  const words = String(key).replace(/([a-z])([A-Z])/g, '$1_$2');
  return /(^|[\W_])(tool|function)s?([\W_](schema|def|definition|spec|declaration|list|set)s?)?$/i.test(
    words,
  );
}

/** The members of a map of tools. One without a name of its own is named by its key. */
export function entriesOfMap(map: JsonObject, path: Path): Entry[] {
  const entries = Object.entries(map).flatMap(([name, value]) => {
    const isNamedByKey =
      isObject(value) && ['name', ...ENVELOPE_KEYS].every((key) => value[key] === undefined);
    const inside = unwrap({ value, path: [...path, name] });
    if (!isNamedByKey || inside[0]?.value !== value) return inside;
    return { value: withKeys({ name }, value), path: [...path, name] };
  });
  return withSdkSpelling(entries);
}
