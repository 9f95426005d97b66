import { resolve } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import type { OutputOptions, Plugin } from 'rolldown';
import { withRolldown, type Build } from './bundlers.js';
import { UNUSED_BY_PREPARE } from './library-omissions.js';
import { withoutProperties } from './without-properties.js';

const ENTRY = 'src/index.ts';

/**
 * These are built by themselves. `prepare` has a size to keep, so it shares no file with what it does not use, and
 * a user's bundler leaves the others out. The error must be one class for all.
 */
const OWN_FILES = { prepare: 'src/library/prepare.ts', errors: 'src/core/model/errors.ts' };

const linkOwnFiles: Plugin = {
  name: 'link-own-files',
  resolveId: {
    filter: { id: /\/(prepare|errors)\.js$/ },
    handler(id, importer = '') {
      const path = resolve(importer, '..', id.replace(/js$/, 'ts'));
      const [name] = Object.entries(OWN_FILES).find(([, file]) => resolve(file) === path) ?? [];
      return name && { id: `./${name}.js`, external: true };
    },
  },
};

function forAnyRuntime(
  entries: Record<string, string>,
  output: OutputOptions,
  plugins: Plugin[] = [],
): Build {
  return withRolldown(
    entries,
    { minify: true, ...output },
    { platform: 'browser', plugins, makeAbsoluteExternalsRelative: false },
  );
}

/** One file of declarations, with only the types that the entry reaches. */
const declarations: Build = () => {
  const output = { noBanner: true, exportReferencedTypes: false };
  const [text = ''] = generateDtsBundle([{ filePath: ENTRY, output }], {
    preferredConfigPath: 'tsconfig.json',
  });
  return Promise.resolve({ files: { 'index.d.ts': text, 'index.d.cts': text }, modules: [] });
};

const ALL_BUT_ENTRY = { groups: [{ name: 'core', test: (id: string) => id !== resolve(ENTRY) }] };

export const LIBRARY: Build[] = [
  forAnyRuntime({ index: ENTRY }, { codeSplitting: ALL_BUT_ENTRY }, [linkOwnFiles]),
  forAnyRuntime({ prepare: OWN_FILES.prepare }, {}, [linkOwnFiles, withoutProperties(UNUSED_BY_PREPARE)]),
  forAnyRuntime({ errors: OWN_FILES.errors }, {}),
  forAnyRuntime({ index: ENTRY }, { format: 'cjs', entryFileNames: '[name].cjs' }),
  declarations,
];
