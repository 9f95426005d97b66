import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { unique } from '../src/core/model/collections.js';

/**
 * The CLI's files by name. A hook starts it on every commit, so it is CommonJS, which Node loads sooner, and is
 * built with rolldown: ncc wraps every module that a lazy chunk shares, which slows both start-up and each call.
 */
export async function bundleCli(): Promise<Record<string, string>> {
  const build = await rolldown({
    input: { index: 'src/cli/index.ts' },
    platform: 'node',
    // The "main" of jsonc-parser loads its parts in a way that no bundler can follow.
    resolve: { mainFields: ['module', 'main'] },
    experimental: { attachDebugInfo: 'none' },
  });
  const { output } = await build.generate({
    format: 'cjs',
    chunkFileNames: '[name].js',
    dynamicImportInCjs: false,
    comments: false,
    // Node scans the whole file at every start.
    minify: true,
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  return {
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    'package.json': '{ "type": "commonjs" }\n',
    'licenses.txt': licencesOf(chunks.flatMap(({ moduleIds }) => moduleIds)),
  };
}

function licencesOf(modules: readonly string[]): string {
  const folders = unique(
    modules.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []),
  );
  const notices = folders.map((folder) => {
    const read = (file: string): string =>
      readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim();
    const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .sort()
      .map(read);
    return [name, license, ...texts].join('\n');
  });
  return `${unique(notices).sort().join('\n\n')}\n`;
}
