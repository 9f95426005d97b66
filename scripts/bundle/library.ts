import { generateDtsBundle } from 'dts-bundle-generator';
import type { OutputOptions } from 'rolldown';
import { withRolldown, type Build } from './bundlers.js';

const ENTRY = 'src/index.ts';

/** Each function has its own file, so that a user's bundler can drop the code of unused functions. */
const FUNCTIONS = Object.fromEntries(
  ['convert', 'diff', 'lint', 'prepare'].map((name) => [name, `src/library/${name}.ts`]),
);

function forAnyRuntime(entries: Record<string, string>, output: OutputOptions): Build {
  return withRolldown(entries, { minify: true, ...output }, { platform: 'browser' });
}

/** One file of declarations, with only the types that the entry reaches. */
const declarations: Build = () => {
  const output = { noBanner: true, exportReferencedTypes: false };
  const [text = ''] = generateDtsBundle([{ filePath: ENTRY, output }], {
    preferredConfigPath: 'tsconfig.json',
  });
  return Promise.resolve({ files: { 'index.d.ts': text, 'index.d.cts': text }, modules: [] });
};

export const LIBRARY: Build[] = [
  forAnyRuntime({ index: ENTRY, ...FUNCTIONS }, { chunkFileNames: 'shared-[name].js' }),
  forAnyRuntime({ index: ENTRY }, { format: 'cjs', entryFileNames: '[name].cjs' }),
  declarations,
];
