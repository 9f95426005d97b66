import { valueAt } from '../../../core/model/json/path.js';
import type { Json } from '../../../core/model/json/value.js';
import type { Package } from './ecosystem.js';

/** The startup requirements in a server's entry for the MCP registry. */
export interface Registered {
  words: string[];
  /** Dummy values for its required variables. A server that only lists its tools rarely uses them. */
  env: Record<string, string>;
  url?: string | undefined;
}

export function registered(pkg: Package): Registered | undefined {
  const packages = pkg.json('server.json', 'packages');
  if (!Array.isArray(packages)) return undefined;
  const entry = packages.find((each) => valueAt(each, ['transport', 'type']) === 'stdio') ?? packages[0];
  const words = listAt(entry, 'packageArguments').flatMap((argument) => {
    const isRequired = valueAt(argument, ['isRequired']) === true;
    const value =
      textAt(argument, 'value') ?? (isRequired ? (textAt(argument, 'default') ?? 'dummy') : undefined);
    const flag = textAt(argument, 'type') === 'named' ? textAt(argument, 'name') : undefined;
    return value === undefined ? [] : [flag ?? [], value.replace(/\{\w+\}/g, 'dummy')].flat();
  });
  const env = listAt(entry, 'environmentVariables').flatMap((variable): [string, string][] => {
    const name = textAt(variable, 'name');
    if (name === undefined || valueAt(variable, ['isRequired']) !== true) return [];
    return [[name, textAt(variable, 'default') ?? (/UR[LI]$/.test(name) ? 'http://localhost' : 'dummy')]];
  });
  const url = textAt(valueAt(entry, ['transport']), 'url');
  const isLocal = /^http:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/[^{]*)?$/.test(url ?? '');
  return { words, env: Object.fromEntries(env), url: isLocal ? url : undefined };
}

function listAt(value: Json | undefined, key: string): Json[] {
  const list = valueAt(value, [key]);
  return Array.isArray(list) ? list : [];
}

function textAt(value: Json | undefined, key: string): string | undefined {
  const text = valueAt(value, [key]);
  return typeof text === 'string' ? text : undefined;
}
