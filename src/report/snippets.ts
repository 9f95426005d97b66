import { VERSION } from '../core/model/version.js';
import { NEW_CONFIG } from '../core/config/config.js';

export function workflowSnippet(place: string): string[] {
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
    `      - uses: OWNER/tooldef@v${VERSION} # Placeholder: put in the repository and tag that you use.`,
    ...(place ? ['        with:', `          working-directory: ${JSON.stringify(place)}`] : []),
  ];
}

/** Hooks run at the root of the repository, and must be told of a config that lies deeper. */
export function hooksSnippet(place: string, generates = false): string[] {
  const config = `--config, ${JSON.stringify(`${place}/${NEW_CONFIG}`)}`;
  const sync = ['- id: tooldef-sync', ...(place ? [`  args: [${config}]`] : [])];
  const suggested = ['With "generate" in the config, also:', ...sync].map((line) => `# ${line}`);
  return [
    'repos:',
    '  - repo: https://github.com/OWNER/tooldef # Placeholder: put in the repository that you use.',
    `    rev: v${VERSION}`,
    '    hooks:',
    '      - id: tooldef-check',
    ...(place ? [`        args: [${config}, --]`] : []),
    ...(generates ? sync : suggested).map((line) => `      ${line}`),
  ];
}
