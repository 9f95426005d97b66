import { getInput } from '@actions/core';
import { unique } from '../core/model/collections.js';
import { UserError } from '../core/model/errors.js';
import { FAIL_ON } from '../core/model/severity.js';
import { quote, quoteAll, words } from '../core/model/text.js';
import { targetNamed, targetsNamed } from '../core/targets/registry.js';
import type { RunOptions } from '../workspace/options.js';
import { outputFile, workingDirectory, workspace } from './workspace.js';

export interface Inputs {
  options: RunOptions;
  /** Absolute. */
  sarifFile?: string;
  checkName: string;
  token?: string;
  /** What to compare with, instead of the pull request's base; or `none`. */
  base?: string;
  failOnBreaking: boolean;
  /** The label of a pull request whose breaking changes are intended. */
  breakingLabel: string;
}

/** An empty input counts as not given, so the config's value or the default applies. */
function input<T>(name: string, parse: (value: string) => T): T | undefined {
  const value = getInput(name);
  try {
    return value === '' ? undefined : parse(value);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`Input ${quote(name)}: ${error.message}`) : error;
  }
}

function oneOf<T extends string>(value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value.toLowerCase());
  if (choice === undefined) throw new UserError(`${quote(value)} is not ${quoteAll(choices, 'or')}.`);
  return choice;
}

function boolean(value: string): boolean {
  return oneOf(value, ['true', 'false']) === 'true';
}

/**
 * These events need write access, or give a fork no secrets. Any other event, such as a comment, a review or a star,
 * lets anyone start a job that has secrets, often with a fork's code checked out.
 */
const EVENTS_THAT_MAY_RUN = words(`pull_request push merge_group schedule workflow_dispatch workflow_call
  repository_dispatch release create delete deployment deployment_status registry_package page_build label
  milestone public branch_protection_rule`);

function mayRun(value: string): boolean {
  const event = process.env.GITHUB_EVENT_NAME ?? '';
  if (!boolean(value) || event === '' || EVENTS_THAT_MAY_RUN.includes(event)) return boolean(value);
  throw new UserError(
    `Sources are not run on ${event}, where anyone can start a job that has secrets. Use pull_request, push or workflow_dispatch.`,
  );
}

function list(value: string, separator: RegExp): string[] {
  return unique(value.split(separator).map((item) => item.trim())).filter((item) => item !== '');
}

export function readInputs(): Inputs {
  const cwd = input('working-directory', workingDirectory) ?? workspace();
  return {
    options: {
      command: 'check',
      cwd,
      // Not split at commas, which globs use between braces.
      paths: input('files', (value) => list(value, /\n/)) ?? [],
      from: input('from', targetNamed),
      targets: input('targets', (value) => targetsNamed(list(value, /[,\s]/))),
      serverName: input('server-name', String),
      adapt: input('adapt', boolean),
      outDir: input('out-dir', String),
      write: input('write', boolean) ?? false,
      run: input('run', mayRun),
      config: input('config', String),
      failOn: input('fail-on', (value) => oneOf(value, FAIL_ON)),
      details: true,
    },
    sarifFile: input('sarif-file', (value) => outputFile(value, cwd)),
    checkName: input('check-name', String) ?? 'tooldef',
    token: input('github-token', String),
    base: input('base', (value) => (value.toLowerCase() === 'none' ? 'none' : value)),
    failOnBreaking: input('fail-on-breaking', boolean) ?? false,
    breakingLabel: input('breaking-label', String) ?? 'breaking-change',
  };
}
