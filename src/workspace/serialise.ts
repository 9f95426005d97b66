import { isTypeScriptName, isYamlName } from '../core/documents/parse.js';
import { toJsonText } from '../core/model/json/text.js';
import type { Json } from '../core/model/json/value.js';

/** YAML or TypeScript for a file of such a name, or else two-space JSON. The same bytes on every run. */
export async function serialise(value: Json, name: string): Promise<string> {
  if (isYamlName(name)) return (await import('../core/write/yaml-text.js')).toYamlText(value);
  if (isTypeScriptName(name))
    return (await import('../core/write/typescript/write-module.js')).toTypeScriptText(value);
  return `${toJsonText(value)}\n`;
}
