import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { WASM_FILES } from '../../src/workspace/code/wasm-files.js';
import type { Build } from './bundlers.js';

/** The parser for Go, copied as it is. */
export const WASM: Build<Uint8Array> = () => {
  const modules = Object.values(WASM_FILES).map((file) => resolve('node_modules', file));
  return Promise.resolve({
    files: Object.fromEntries(modules.map((path) => [basename(path), readFileSync(path)])),
    modules,
  });
};
