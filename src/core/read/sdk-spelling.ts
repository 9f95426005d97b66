import { FORMATS } from '../formats/registry.js';
import type { Format, SdkSpelling } from '../model/format.js';
import { valueAt } from '../model/json/path.js';
import { isObject, type Json } from '../model/json/value.js';
import { schemaKey } from './markers.js';

const SPELLINGS = FORMATS.flatMap((format): [Format, SdkSpelling][] =>
  format.sdkSpelling ? [[format, format.sdkSpelling]] : [],
);

/** Marks the entries of a list that an SDK saved under its own keys. One entry can show that for all of them. */
export function withSdkSpelling<T extends { value: Json }>(entries: T[], holder?: Json): T[] {
  const around = isObject(holder) ? holder : {};
  const [format] =
    SPELLINGS.find(([, spelling]) =>
      entries.some(({ value }) => isObject(value) && spelling.detect(value, around)),
    ) ?? [];
  if (!format) return entries;
  const key = schemaKey(format.sdkSpelling?.fields) ?? '';
  return entries.map((entry) =>
    valueAt(entry.value, [key]) === undefined ? entry : { ...entry, savedBySdkOf: format },
  );
}
