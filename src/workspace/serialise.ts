import { toJsonText } from '../core/model/json/text.js';
import type { Json } from '../core/model/json/value.js';
import { outputSyntaxOf } from '../core/write/output-syntax.js';

/** The text of an output, in the syntax that its name asks for. The same bytes on every run. */
export async function serialise(value: Json, name: string): Promise<string> {
  switch (outputSyntaxOf(name)) {
    case 'yaml':
      return (await import('../core/write/yaml-text.js')).toYamlText(value);
    case 'typescript':
      return (await import('../core/write/typescript/write-module.js')).toTypeScriptText(value);
    case 'python':
      return (await import('../core/write/python-module.js')).toPythonText(value);
    case 'json':
      return `${toJsonText(value)}\n`;
  }
}
