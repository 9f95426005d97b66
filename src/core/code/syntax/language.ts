import type { LanguageId } from './tree.js';

export const CODE_EXTENSIONS = ['ts', 'tsx', 'mts', 'cts', 'js', 'jsx', 'mjs', 'cjs', 'py', 'go'];

/** TypeScript counts as JavaScript, since one parser reads both. */
export function languageOf(fileName: string): LanguageId | undefined {
  const extension = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? '';
  if (!CODE_EXTENSIONS.includes(extension)) return undefined;
  return extension === 'py' ? 'python' : extension === 'go' ? 'go' : 'javascript';
}
