import { toJsonText } from '../model/json/text.js';
import type { Json } from '../model/json/value.js';
import { isYamlName } from '../documents/parse.js';

/** Two-space JSON with a final newline, or YAML for a YAML file name. The same bytes on every run. */
export async function serialise(document: Json, name: string): Promise<string> {
  return isYamlName(name)
    ? (await import('./yaml-text.js')).toYamlText(document)
    : `${toJsonText(document)}\n`;
}
