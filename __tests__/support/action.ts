import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { parse } from 'yaml';
import { startGitHub, TOKEN, type GitHubOptions } from './github-server.js';
import { NODE, ROOT } from './project.js';
import { tempFolder } from './temp-folder.js';
import { commandsIn } from './runner-log.js';

export const manifest = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'));
export const PUSHED = 'a'.repeat(40);

/** An MCP tool in YAML, three lines long. With `broken` it has one error, on its last line. */
export function yamlTool(name: string, broken = false): string {
  const schema = `{ type: object, properties: { city: { type: ${broken ? 'strin' : 'string'} } } }`;
  return `- name: ${name}\n  description: Looks up a city.\n  inputSchema: ${schema}\n`;
}

export function brokenTools(amount: number): string {
  return Array.from({ length: amount }, (_, index) => yamlTool(`tool_${index}`, true)).join('');
}

export interface Step extends GitHubOptions {
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  event?: { name: string; sha?: string; payload: object | string };
}

/** Runs the bundled Action in a workspace as a runner would, against a loopback GitHub. */
export async function runAction(workspace: string, { inputs, env, event, ...options }: Step = {}) {
  const github = await startGitHub(options);
  const runner = tempFolder({
    event: typeof event?.payload === 'string' ? event.payload : JSON.stringify(event?.payload ?? {}),
    output: '',
    summary: '',
    waits: '',
  });
  const given = { 'github-token': TOKEN, ...inputs };
  expect(Object.keys(manifest.inputs)).toEqual(expect.arrayContaining(Object.keys(given)));

  const clock = new URL('fast-clock.mjs', import.meta.url).href;
  // Optimising the HTTP parser's WebAssembly would take a third of each run.
  const args = ['--liftoff-only', '--import', clock, join(ROOT, manifest.runs.main)];
  const child = spawn(NODE, args, {
    cwd: workspace,
    // Nothing else is inherited, so a real token, proxy or API address can never reach the Action.
    env: {
      PATH: process.env.PATH,
      // The base of a pull request is fetched, and must only ever come from a folder.
      GIT_ALLOW_PROTOCOL: 'file',
      GITHUB_API_URL: github.url,
      GITHUB_SERVER_URL: 'https://github.test',
      GITHUB_REPOSITORY: 'acme/app',
      GITHUB_ACTION_REPOSITORY: 'maker/tooldef',
      GITHUB_ACTION_REF: 'v1',
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event?.name ?? 'push',
      GITHUB_SHA: event?.sha ?? PUSHED,
      GITHUB_EVENT_PATH: join(runner, 'event'),
      GITHUB_OUTPUT: join(runner, 'output'),
      GITHUB_STEP_SUMMARY: join(runner, 'summary'),
      WAITS_FILE: join(runner, 'waits'),
      ...Object.fromEntries(
        Object.keys(manifest.inputs).map((name) => [`INPUT_${name.toUpperCase()}`, given[name] ?? '']),
      ),
      ...env,
    },
  });
  const [log, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  github.close();
  expect({ stderr, violations: github.violations }).toEqual({ stderr: '', violations: [] });

  const read = (name: string) => readFileSync(join(runner, name), 'utf8');
  const outputs = [...read('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(([, name, , value]) => [
    name,
    value,
  ]);
  const commands = commandsIn(log);
  return {
    status,
    log,
    /** Workflow commands that annotate a file. */
    annotations: commands.filter(({ properties }) => 'file' in properties),
    /** All other workflow commands. */
    messages: commands
      .filter(({ properties }) => !('file' in properties))
      .map(({ name, message }) => `${name}: ${message}`),
    outputs: Object.fromEntries(outputs),
    summary: read('summary'),
    waits: read('waits').split('\n').filter(Boolean).map(Number),
    requests: github.requests,
    checkRuns: github.checkRuns,
  };
}
