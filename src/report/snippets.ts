import type { SetupStep } from '../core/model/setup-step.js';
import { VERSION } from '../core/model/version.js';
import { NEW_CONFIG } from '../core/config/config.js';

/** With `setup`, even an empty one, the workflow runs the config's sources. */
export function workflowSnippet(place: string, setup?: readonly SetupStep[]): string[] {
  const inputs = [
    ...(place ? [`working-directory: ${JSON.stringify(place)}`] : []),
    ...(setup ? ['run: true'] : []),
  ];
  return [
    'name: Tool definitions',
    'on: pull_request',
    'permissions:',
    '  contents: read',
    '  checks: write',
    'jobs:',
    '  tools:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    '      - uses: actions/checkout@v7',
    // The code that is built and run next must not find the token in the checkout.
    ...(setup ? withLines(['persist-credentials: false']) : []),
    ...(setup ?? []).flatMap(stepLines),
    `      - uses: OWNER/tooldef@v${VERSION} # Placeholder: enter the repository and tag that you use.`,
    ...withLines(inputs),
  ];
}

function stepLines(step: SetupStep): string[] {
  if ('run' in step)
    return [
      `      - run: ${step.run}`,
      ...(step.folder ? [`        working-directory: ${JSON.stringify(step.folder)}`] : []),
    ];
  const inputs = Object.entries(step.with ?? {}).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return [`      - uses: ${step.uses}`, ...withLines(inputs)];
}

function withLines(inputs: readonly string[]): string[] {
  return inputs.length > 0 ? ['        with:', ...inputs.map((input) => `          ${input}`)] : [];
}

/**
 * Hooks run at the root of the repository, and must be told of a config that is deeper. They run no sources, which
 * would check the last build and not the commit.
 */
export function hooksSnippet(place: string, { generates = false } = {}): string[] {
  const flags = place ? ['--config', JSON.stringify(`${place}/${NEW_CONFIG}`)] : [];
  const hook = (id: string, ...last: string[]): string[] => [
    `- id: ${id}`,
    ...(flags.length > 0 ? [`  args: [${[...flags, ...last].join(', ')}]`] : []),
  ];
  const sync = hook('tooldef-sync');
  const suggested = ['With "generate" in the config, also:', ...sync].map((line) => `# ${line}`);
  return [
    'repos:',
    '  - repo: https://github.com/OWNER/tooldef # Placeholder: enter the repository that you use.',
    `    rev: v${VERSION}`,
    '    hooks:',
    ...[...hook('tooldef-check', '--'), ...(generates ? sync : suggested)].map((line) => `      ${line}`),
  ];
}
