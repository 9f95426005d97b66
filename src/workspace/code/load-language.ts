import type { LanguageId } from '../../core/code/syntax/tree.js';
import type { LanguageSupport } from '../../core/libraries/library.js';

/** A parser and its libraries are large, so each language is loaded only when a file needs it. */
const LOADERS: Record<LanguageId, () => Promise<LanguageSupport>> = {
  javascript: async () => (await import('../../core/libraries/javascript/registry.js')).JAVASCRIPT,
  python: async () => (await import('../../core/libraries/python/registry.js')).PYTHON,
  go: async () => (await import('./load-go.js')).loadGo(),
};

export function loadLanguage(id: LanguageId): Promise<LanguageSupport> {
  return LOADERS[id]();
}
