import { RuleSet } from '../../src/core/lint/rule-set.js';
import { lintInput } from '../../src/core/pipeline/pipeline.js';
import { targetsNamed } from '../../src/core/targets/registry.js';
import { inputOf } from '../support/core.js';

export const mcp = (fields = {}) => ({
  name: 'search',
  description: 'Search.',
  inputSchema: { type: 'object', properties: {} },
  ...fields,
});

export const withParameter = (p, rest = {}) =>
  mcp({ inputSchema: { type: 'object', properties: { p }, ...rest } });

export const chat = (parameters, name = 'search') => ({
  type: 'function',
  function: { name, description: 'Search.', parameters },
});

export function findings(tools, { from = '', targets = [], serverName = undefined, adapt = false } = {}) {
  const input = { ...inputOf([tools].flat(), { from }), serverName };
  return lintInput(input, { rules: new RuleSet(), targets: targetsNamed(targets), adapt }).findings;
}

/** Each finding as "severity rule". */
export const verdicts = (tools, options) =>
  findings(tools, options).map(({ severity, rule }) => `${severity} ${rule}`);
