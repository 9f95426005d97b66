import { resolve } from 'node:path';
import { languageOf } from '../../core/documents/code/syntax/language.js';
import { loadParser } from '../code/load-parser.js';
import { entriesOf } from './entries.js';
import type { RunnableSource } from './runnable.js';

/** Loads what placing findings will need, in the time that a source takes to start. */
export async function preload({ source, root }: RunnableSource): Promise<void> {
  const entries = entriesOf(source, root, resolve(root, source.cwd ?? ''));
  const languages = entries.flatMap((path) => languageOf(path) ?? []);
  await Promise.all([import('./locate.js'), ...languages.map(loadParser)]);
}
