#!/usr/bin/env node
import nodeModule from 'node:module';

// A hook starts the CLI on every commit. Node 22.8 and later can keep the compiled code of what is loaded from here on.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();

void import('./main.js').then(async ({ main, processIo }) => {
  // Not process.exit, which would truncate output that is still buffered for a pipe.
  process.exitCode = await main(process.argv.slice(2), processIo());
});
