import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Files } from './inputs.js';

export interface Workload {
  title: string;
  files: () => Files;
  /** Node's arguments for the run that is measured. */
  command: string[];
  /** Node's arguments for the baseline: the minimum work that any program must do. */
  floor: string[];
  /** What the JSON report must count. A timing is only valid if the result is right. */
  expected: Record<string, number>;
}

export interface Measurement {
  milliseconds: number;
  floorMilliseconds: number;
  ratio: number;
  peakMegabytes: number;
}

// Node reads this certificate file at every start, which adds time to both sides and lowers the ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** On Linux a process inherits its parent's peak memory, so the measured process is started by a small one. */
const RELAY = [
  '-e',
  `child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`,
  '--',
];

export function measure(workload: Workload, runs: number): Measurement {
  const cwd = mkdtempSync(join(tmpdir(), 'tooldef-bench-'));
  try {
    for (const [path, text] of Object.entries(workload.files())) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    // This first run also fills the file cache.
    const peakMegabytes = verifiedPeak(workload, cwd);
    // Alternating the runs spreads the noise of a busy machine over both sides.
    const pairs = Array.from({ length: runs }, () => ({
      own: time(workload.command, cwd),
      floor: time(workload.floor, cwd),
    }));
    return {
      milliseconds: median(pairs.map(({ own }) => own)),
      floorMilliseconds: median(pairs.map(({ floor }) => floor)),
      ratio: median(pairs.map(({ own, floor }) => own / floor)),
      peakMegabytes,
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

function verifiedPeak({ title, command, floor, expected }: Workload, cwd: string): number {
  const options = { cwd, encoding: 'utf8', maxBuffer: Infinity } as const;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...RELAY, '--import', REPORT_PEAK, ...command, '--format=json'],
    options,
  );
  const { summary } = JSON.parse(stdout || '{}') as { summary?: Record<string, number> };
  if (Object.entries(expected).some(([key, amount]) => summary?.[key] !== amount))
    throw new Error(
      `${title}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(summary)}\n${stderr}`,
    );
  const floorRun = spawnSync(process.execPath, floor, options);
  if (floorRun.status !== 0) throw new Error(`${title}: the floor failed\n${floorRun.stderr}`);
  return Number(stderr.trim().split('\n').at(-1)) / 1024;
}

function time(args: string[], cwd: string): number {
  const start = performance.now();
  spawnSync(process.execPath, args, { cwd, stdio: 'ignore' });
  return performance.now() - start;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}
