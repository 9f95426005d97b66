// Runs real receivers on the probes, and records what becomes of each:
//   npm run conformance -- [--latest] [--cache FOLDER] [receivers]
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '../../src/core/model/collections.js';
import { disagreements, probesFor } from './agreement.js';
import { outcomeOf } from './fate.js';
import { install } from './install.js';
import type { Receiver } from './receiver.js';
import { RECEIVERS } from './receivers/registry.js';
import { digestOf, writeRecording, type Recording } from './recording.js';
import { runInSandbox, sandboxProblem } from './sandbox.js';

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    latest: { type: 'boolean', default: false },
    cache: { type: 'string', default: 'node_modules/.cache/conformance' },
  },
});

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

/** A target's id selects all its receivers. */
function receiversNamed(name: string): Receiver[] {
  const found = RECEIVERS.filter(({ id, target }) => name === id || name === target);
  if (found.length > 0) return found;
  return stop(`Unknown receiver "${name}". The receivers are ${RECEIVERS.map(({ id }) => id).join(', ')}.`);
}

function record(receiver: Receiver): Recording {
  const cache = resolve(flags.cache);
  const { directory, version } = install(receiver.release, cache, flags.latest);
  const [probes, log] = [probesFor(receiver), join(cache, `${receiver.id}.log`)];
  writeFileSync(log, '');
  const observations = runInSandbox({ receiver: receiver.id, installation: directory, probes, log });
  const outcomes: Recording['outcomes'] = {};
  probes.forEach((probe, i) => {
    const observation = observations[i];
    if (!observation) throw new Error(`${receiver.id} gave no result for ${probe.id}.`);
    outcomes[probe.id] = { digest: digestOf(probe), ...outcomeOf(probe, observation) };
  });
  return { version, date: new Date().toISOString().slice(0, 10), outcomes };
}

const receivers = names.length > 0 ? names.flatMap(receiversNamed) : RECEIVERS;
const problem = sandboxProblem();
if (problem) stop(`The conformance suite cannot isolate receivers here, so it starts none. ${problem}`);

for (const receiver of receivers) {
  try {
    const recording = record(receiver);
    writeRecording(receiver.id, recording);
    const fates = groupBy(Object.values(recording.outcomes), ({ fate }) => fate);
    const counts = [...fates].map(([fate, all]) => `${all.length} ${fate}`);
    console.log(`${receiver.id} ${recording.version}: ${counts.join(', ')}`);
    for (const [probe, text] of Object.entries(disagreements(receiver, recording))) {
      console.log(`  ${probe}: ${text}`);
      process.exitCode = 1;
    }
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
