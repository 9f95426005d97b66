import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Language, Parser } from 'web-tree-sitter';
import { goSupport } from '../../core/libraries/go/registry.js';
import type { LanguageSupport } from '../../core/libraries/library.js';
import { WASM_FILES } from './wasm-files.js';

/** In a bundle, the file is next to the script. When run from source, it is in its package. */
function readWasm(specifier: string): Uint8Array {
  const bundled = join(dirname(fileURLToPath(import.meta.url)), basename(specifier));
  return readFileSync(existsSync(bundled) ? bundled : createRequire(import.meta.url).resolve(specifier));
}

async function start(): Promise<LanguageSupport> {
  await Parser.init({ wasmBinary: readWasm(WASM_FILES.runtime), locateFile: (name: string) => name });
  return goSupport(new Parser().setLanguage(await Language.load(readWasm(WASM_FILES.go))));
}

let started: Promise<LanguageSupport> | undefined;

export function loadGo(): Promise<LanguageSupport> {
  return (started ??= start());
}
