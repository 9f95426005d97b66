import { Codebase } from '../../src/core/documents/code/locate/codebase.js';
import { CodeLocator } from '../../src/core/documents/code/locate/locator.js';
import { parseJavaScript } from '../../src/core/documents/code/syntax/javascript/parse.js';
import { parsePython } from '../../src/core/documents/code/syntax/python/parse.js';
import { fromPointer } from '../../src/core/model/json/path.js';
import { toolsOf } from '../../src/core/model/tool-set.js';
import { readToolSet } from '../../src/core/read/read-tool-set.js';
import { loadDocument } from '../../src/workspace/load.js';

export const TEXT = { type: 'string' };
export const objectOf = (properties: object, more = {}) => ({ type: 'object', properties, ...more });

/** The listed form of the tool that the cases define. */
export const FIND = {
  name: 'find_orders',
  description: 'Find the orders of a customer.',
  inputSchema: objectOf({ id: TEXT, filter: { type: 'array', items: objectOf({ id: TEXT }) } }),
};
export const NESTED = '/inputSchema/properties/filter/items/properties/id';

/** Locates a pointer in a listed tool, and gives the range with what follows `HERE` on its line. */
export async function locate(files: Record<string, string>, pointer: string, listed: object = FIND) {
  const parsed = await loadDocument('listed.json', { text: JSON.stringify([listed]) });
  const [tool] = toolsOf(readToolSet(parsed, { foundBy: 'named' })!);
  const paths = Object.keys(files);
  const locator = new CodeLocator(
    new Codebase({
      read: (path) => files[path],
      parsers: { javascript: parseJavaScript, python: parsePython },
      groups: [() => paths],
      entries: paths.filter((path) => path.startsWith('main.')),
      manifests: paths.filter((path) => path.endsWith('package.json')),
    }),
  );
  const steps = fromPointer(pointer).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const range = locator.locate(tool!, [...tool!.origin.path, ...steps]);
  const label =
    range && (/HERE (\w+)/.exec(range.file.text.slice(range.span.start).split('\n')[0]!)?.[1] ?? '?');
  return { ...range, label };
}
