import type { ToolSet } from '../core/model/tool-set.js';
import type { Bundle, FileStore } from './shared-files.js';

/** Creates the bundler for a run's sources. Its code is loaded for the first source that has a reference. */
export function lazyBundler(
  cwd: string,
  home?: string,
  store?: FileStore,
): (source: ToolSet) => Promise<Bundle | undefined> {
  let bundle: Bundle | undefined;
  return async ({ document, lists }) => {
    if (lists.length === 0 || !document.file.text.includes('$ref')) return undefined;
    return (bundle ??= (await import('./shared-files.js')).bundlerFor(cwd, home, store));
  };
}
