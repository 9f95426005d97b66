import { withRolldown, type Build } from './bundlers.js';

/** A hook starts the CLI on every commit, and CommonJS and ASCII load sooner. */
export const CLI: Build = withRolldown(
  { index: 'src/cli/index.ts' },
  { format: 'cjs', minify: true, charset: 'ascii', externalLiveBindings: false },
);
