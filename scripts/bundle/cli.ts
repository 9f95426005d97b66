import { withRolldown, type Build } from './bundlers.js';
import { loadedOnFirstCall } from './on-first-call.js';

/** The ways into what a check of sound JSON never calls. */
const SELDOM_CALLED = [
  'src/core/adapt/adapt.ts',
  'src/core/documents/json/exact.ts',
  'src/core/documents/json/locate.ts',
  'src/core/findings/add-findings.ts',
  'src/core/read/nested/at.ts',
  'src/core/read/nested/host.ts',
  'src/core/read/no-tools.ts',
  'src/core/schema/openapi.ts',
  'src/core/schema/validate.ts',
  'src/core/write/write-document.ts',
];

/** A hook starts it on every commit, and Node scans the whole first file at every start. CommonJS and ASCII load sooner. */
export const CLI: Build = withRolldown(
  { index: 'src/cli/index.ts' },
  { format: 'cjs', minify: true, charset: 'ascii', externalLiveBindings: false },
  { plugins: [loadedOnFirstCall(SELDOM_CALLED)] },
);
