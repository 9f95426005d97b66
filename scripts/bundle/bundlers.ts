import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { rolldown, type InputOptions, type OutputOptions, type Plugin } from 'rolldown';
import { BUNDLED_REGION } from './licences.js';
import { writeFolder } from './write-folder.js';

export interface Output<T> {
  /** Text or bytes by file name. */
  files: Record<string, T>;
  /** The paths of the modules that they contain. */
  modules: string[];
}

export type Build<T = string> = () => Promise<Output<T>>;

/** The usual bundler. Unlike ncc it does not wrap the modules that lazy chunks share, which slows each call. */
export function withRolldown(
  entries: Record<string, string>,
  output: OutputOptions,
  input: InputOptions = {},
): Build {
  return async () => {
    const bundle = await rolldown({
      input: entries,
      platform: 'node',
      // The "main" of jsonc-parser loads its parts in a way that no bundler can follow.
      resolve: { mainFields: ['module', 'main'] },
      experimental: { attachDebugInfo: 'none' },
      // tree-sitter has a direct eval() for grammars with inline JavaScript, which ours has not.
      checks: { eval: false },
      ...input,
    });
    const generated = await bundle.generate({
      chunkFileNames: '[name].js',
      dynamicImportInCjs: false,
      comments: false,
      ...output,
    });
    const chunks = generated.output.filter((file) => file.type === 'chunk');
    const files = Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code]));
    const isCommonJs = output.format === 'cjs' && Object.keys(files).some((name) => name.endsWith('.js'));
    return {
      files: isCommonJs ? { ...files, 'package.json': '{ "type": "commonjs" }\n' } : files,
      modules: chunks.flatMap(({ moduleIds }) => moduleIds),
    };
  };
}

/** Webpack joins ES modules into one, which lists them. */
interface WebpackModule {
  resource?: string;
  modules?: WebpackModule[];
}

type Ncc = (
  entry: string,
  options: object,
) => Promise<{
  code: string;
  assets: Record<string, { source: string | Buffer }>;
  stats: { compilation: { modules: Set<WebpackModule> } };
}>;

/** The same folder on every machine, because webpack derives the ids of modules from their paths. */
const STAGE = 'dist/.stage';
/** An import that is not a path, on any system. */
const PACKAGE = /^[@\w][\w-]/;

/** These comments contain the paths of another project's build. */
function withoutRegions(code: string): string {
  return code.replace(BUNDLED_REGION, '');
}

/** ncc loses the named exports of a dynamic import of "module", which tree-sitter has. The default has them too. */
const DEFAULT_OF_MODULE: Plugin = {
  name: 'default-of-module',
  transform: (code) => code.replace('await import("module")', '($&).default'),
};

/** For the Action. It makes an ES module, because the Actions toolkit comes only as such. */
export function withNcc(entry: string): Build {
  return async () => {
    // ncc takes several times as long if it has to compile the TypeScript itself.
    const compiled = await withRolldown(
      { index: resolve(entry) },
      { format: 'esm' },
      { external: (id) => PACKAGE.test(id) && id !== 'web-tree-sitter', plugins: [DEFAULT_OF_MODULE] },
    )();
    writeFolder(STAGE, compiled.files);
    const ncc = createRequire(import.meta.url)('@vercel/ncc') as Ncc;
    const options = { esm: true, cache: false, quiet: true };
    const { code, assets, stats } = await ncc(resolve(STAGE, 'index.js'), options).finally(() =>
      rmSync(STAGE, { recursive: true }),
    );
    const others = Object.entries(assets)
      .filter(([name]) => !name.endsWith('.wasm'))
      .map(([name, { source }]) => [name, withoutRegions(source.toString())] as const);
    return {
      files: { ...Object.fromEntries(others), 'index.js': code },
      // ncc's own `license` option misses the packages that are ES modules.
      modules: [...stats.compilation.modules]
        .flatMap((module) => module.modules ?? [module])
        .flatMap(({ resource }) => resource ?? []),
    };
  };
}
