import { delimiter, dirname, join } from 'node:path';
import { SourceFailure } from '../listing.js';

export type Variables = Record<string, string>;

/** What a runner gives only to an Action: its inputs, its state and the runner's own tokens. */
const ACTION_VARIABLES = /^(INPUT_|STATE_|ACTIONS_)/i;

/** The workflow's token, and the files through which a step controls later steps. */
const WORKFLOW_VARIABLES = /^(GH_TOKEN|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY))$/i;

const REFERENCE = /\$\{(\w+)(?::-([^}]*))?\}/g;

/** The variables that a config may ask for by name. The Action's token is withheld under any name. */
export function visibleVariables(all: NodeJS.ProcessEnv): Variables {
  const token = all['INPUT_GITHUB-TOKEN']?.trim();
  const visible = Object.entries(all).flatMap(([name, value]) =>
    value === undefined || ACTION_VARIABLES.test(name) || (token && value.includes(token))
      ? []
      : [[name, value] as const],
  );
  return Object.fromEntries(visible);
}

/**
 * The variables that a program inherits. As in an npm script, the project's own commands can be named without a path.
 */
export function inheritedVariables(visible: Variables, cwd: string): Variables {
  const inherited = Object.fromEntries(
    Object.entries(visible).filter(([name]) => !WORKFLOW_VARIABLES.test(name)),
  );
  // Windows spells it "Path".
  const path = Object.keys(inherited).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const commands = foldersUpFrom(cwd).map((folder) => join(folder, 'node_modules', '.bin'));
  // Last, so that the project's Node, for which its packages were built, wins over the Action's.
  const ownNode = dirname(process.execPath);
  return { ...inherited, [path]: [inherited[path] ?? [], commands, ownNode].flat().join(delimiter) };
}

/** On Windows, the names of variables are not case-sensitive. */
function isSameName(a: string, b: string): boolean {
  return process.platform === 'win32' ? a.toUpperCase() === b.toUpperCase() : a === b;
}

export function withOverrides(variables: Variables, overrides: Variables): Variables {
  const names = Object.keys(overrides);
  const kept = Object.entries(variables).filter(([name]) => !names.some((each) => isSameName(each, name)));
  return { ...Object.fromEntries(kept), ...overrides };
}

export function foldersUpFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** Expands `${NAME}` and `${NAME:-default}`, and calls `onUse` for each variable that it reads. */
export function expand(
  text: string,
  variables: Variables,
  onUse: (name: string, value: string) => void,
): string {
  return text.replace(REFERENCE, (_reference, name: string, fallback: string | undefined) => {
    const value = Object.entries(variables).find(([each]) => isSameName(each, name))?.[1];
    if (value) onUse(name, value);
    const filled = value || (fallback ?? value);
    if (filled !== undefined) return filled;
    const help = `Set it, or give it a default: \${${name}:-dummy}. The Action's inputs and token are never passed to it.`;
    throw new SourceFailure(`needs the variable ${name}, which is not set`, help);
  });
}
