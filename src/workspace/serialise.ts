import { isYamlName } from '../core/documents/parse.js';
import { toJsonText } from '../core/model/json/text.js';
import type { Json } from '../core/model/json/value.js';

/** Two-space JSON with a final newline, or YAML for a YAML file name. The same bytes on every run. */
export async function serialise(value: Json, name: string): Promise<string> {
  return isYamlName(name)
    ? (await import('../core/write/yaml-text.js')).toYamlText(value)
    : `${toJsonText(value)}\n`;
}
