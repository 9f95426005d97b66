import type { ToolSet } from '../core/model/tool-set.js';
import type { Bundle, FileStore } from './shared-files.js';

/** Gives a run's sources one way to be bundled. Its code is loaded for the first that has a reference. */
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
