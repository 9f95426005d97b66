// Receivers are third-party programs that look for credentials and send telemetry. They run only in this sandbox.
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Probe } from './probes.js';
import type { Observation } from './receiver.js';

export const MADE_UP_KEY = 'made-up-key';

/** What the process inside the sandbox is asked to do. */
export interface Job {
  receiver: string;
  installation: string;
  probes: readonly Probe[];
  /** The receiver's output goes here. */
  log: string;
  /** The observations go here. */
  result: string;
}

/** Clients read these regardless of the home directory, and they may contain keys, hooks or other servers. */
const SYSTEM_SETTINGS = ['/etc/claude-code', '/etc/codex', '/etc/gemini-cli', '/etc/opencode'];
const SYSTEM_PATH = '/usr/sbin:/usr/bin:/sbin:/bin';
const VARIABLES = ['HOME', 'PATH', 'TMPDIR'];

/** With a process namespace, everything that a receiver starts ends with the run. */
const NAMESPACES = ['--user', '--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];

/** Why no receiver may run on this machine, if there is a reason. */
export function sandboxProblem(): string | undefined {
  const settings = SYSTEM_SETTINGS.find((path) => existsSync(path));
  if (settings) return `${settings} holds settings that a receiver would read.`;
  const { status } = spawnSync('unshare', [...NAMESPACES, 'ip', 'link', 'set', 'lo', 'up'], {
    env: { PATH: SYSTEM_PATH },
  });
  return status === 0
    ? undefined
    : 'It needs Linux with user namespaces, and the commands "unshare" and "ip".';
}

/** Runs a job with an empty environment, a fresh home and no network but loopback. */
export function runInSandbox(job: Omit<Job, 'result'>): Observation[] {
  const scratch = mkdtempSync(join(tmpdir(), 'tooldef-conformance-'));
  const [home, jobFile, result] = [join(scratch, 'home'), join(scratch, 'job'), join(scratch, 'result')];
  try {
    mkdirSync(home);
    writeFileSync(jobFile, JSON.stringify({ ...job, result }));
    const worker = fileURLToPath(new URL('worker.ts', import.meta.url));
    const node = [process.execPath, '--import', import.meta.resolve('tsx'), worker, jobFile];
    const environment = ['env', '-i', `HOME=${home}`, `PATH=${SYSTEM_PATH}`, `TMPDIR=${scratch}`];
    const script = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
    const log = openSync(job.log, 'a');
    const { status } = spawnSync('unshare', [...NAMESPACES, ...script, ...environment, ...node], {
      cwd: home,
      env: { PATH: SYSTEM_PATH },
      stdio: ['ignore', log, log],
    });
    if (status !== 0) throw new Error(`${job.receiver} could not be observed. Its output is in ${job.log}.`);
    return JSON.parse(readFileSync(result, 'utf8')) as Observation[];
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export interface Surroundings {
  interfaces: string[];
  variables: string[];
  filesInHome: string[];
}

/** Evidence that a process is not isolated, if there is any. */
export function isolationProblem({ interfaces, variables, filesInHome }: Surroundings): string | undefined {
  if (interfaces.some((name) => name !== 'lo')) return 'the network has more than loopback';
  if (variables.some((name) => !VARIABLES.includes(name))) return 'the environment is not empty';
  return filesInHome.length > 0 ? 'the home is not fresh' : undefined;
}

/** The inside of the sandbox, and the only way to start a receiver. */
export class Sandbox {
  readonly home = process.env.HOME ?? '/';

  constructor(private readonly job: Job) {
    const problem = isolationProblem({
      interfaces: Object.keys(networkInterfaces()),
      variables: Object.keys(process.env),
      filesInHome: readdirSync(this.home),
    });
    if (problem) throw new Error(`No receiver is started, because ${problem}.`);
  }

  /** A path in the suite's own installation of the receiver. */
  installed(path: string): string {
    return join(this.job.installation, path);
  }

  /** Writes a file in the home, as JSON unless it is text or bytes, and gives its path. */
  write(name: string, content: object | string): string {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path, isRaw ? content : JSON.stringify(content));
    return path;
  }

  start([command = '', ...args]: string[], variables: Record<string, string> = {}): ChildProcess {
    const log = openSync(this.job.log, 'a');
    const env = { ...process.env, ...variables };
    return spawn(command, args, { cwd: this.home, env, stdio: ['ignore', log, log] });
  }

  /** What the receiver has printed so far. */
  output(): string {
    return readFileSync(this.job.log, 'utf8');
  }
}
