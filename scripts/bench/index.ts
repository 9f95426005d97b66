// Times the bundled CLI and library on generated workloads: npm run bench -- [--runs N] [words of a workload's title]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { count, figure } from '../../src/core/model/text.js';
import { timeLibrary } from './library.js';
import { measure } from './measure.js';
import { WORKLOADS } from './workloads.js';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '7' } },
  allowPositionals: true,
});
const runs = Number(values.runs);
const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const whole = (amount: number, unit: string): string => `${figure(Math.round(amount))} ${unit}`;

const machine = `${count(availableParallelism(), 'core')} of ${cpus()[0]?.model ?? 'an unknown processor'}`;
console.log(
  `Node ${process.version} on ${process.platform}, ${machine}. Medians of ${count(runs, 'run')}.\n`,
);
row('Workload', 'Time', 'Floor', 'Ratio', 'Peak memory');
row('---', '--:', '--:', '--:', '--:');
for (const workload of WORKLOADS.filter(({ title }) => title.includes(positionals.join(' ')))) {
  const { milliseconds, floorMilliseconds, ratio, peakMegabytes } = measure(workload, runs);
  row(
    workload.title,
    whole(milliseconds, 'ms'),
    whole(floorMilliseconds, 'ms'),
    `${ratio.toFixed(1)}×`,
    whole(peakMegabytes, 'MB'),
  );
}

const calls = await timeLibrary(positionals.join(' '), runs);
if (calls.length > 0) {
  console.log();
  row('Library call', 'Time');
  row('---', '--:');
  for (const { title, microseconds } of calls)
    row(title, microseconds < 1000 ? whole(microseconds, 'µs') : `${(microseconds / 1000).toFixed(1)} ms`);
}
