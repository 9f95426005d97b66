import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { RULES } from '../../src/core/rules/registry.js';
import { sarifReport } from '../../src/report/sarif.js';
import { finding, HOSTILE_TEXTS, report } from '../support/reports.js';
import { commandsIn } from '../support/runner-log.js';

const runOf = (findings, options?) => JSON.parse(sarifReport(report({ findings }), options)).runs[0];
const locationOf = (result) => result.locations[0].physicalLocation;

describe('sarifReport', () => {
  test('is a whole log without findings, so that an upload closes old alerts', () => {
    expect(JSON.parse(sarifReport(report()))).toMatchObject({
      $schema: expect.stringContaining('sarif-2.1.0'),
      version: '2.1.0',
      runs: [{ tool: { driver: { name: 'tooldef', rules: [] } }, results: [] }],
    });
  });

  test("names package.json's version", () => {
    const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
    expect(runOf([]).tool.driver.semanticVersion).toBe(version);
  });

  test('gives each result its rule, level and region', () => {
    const { results, tool } = runOf([finding(), finding({ severity: 'notice', rule: 'another' })]);
    expect(results.map(({ level }) => level)).toEqual(['error', 'note']);
    expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual([
      'array-needs-items',
      'another',
    ]);
    expect(locationOf(results[0])).toEqual({
      artifactLocation: { uri: 'tools/a.json' },
      region: { startLine: 3, startColumn: 5, endLine: 3, endColumn: 11 },
    });
  });

  test('describes every rule as code scanning requires', () => {
    const { rules } = runOf(RULES.map(({ id }) => finding({ rule: id }))).tool.driver;
    expect(rules).toHaveLength(RULES.length);
    for (const { shortDescription, fullDescription, help } of rules) {
      expect(shortDescription.text).toMatch(/^.{1,1024}$/s);
      expect(fullDescription.text).toMatch(/^.{1,1024}$/s);
      expect(help.text).toContain('tooldef explain');
    }
  });

  test('writes paths as URIs from the repository root', () => {
    const { results } = runOf([finding({ file: '../my tools/é #1.json' })], { root: 'apps/bot' });
    expect(locationOf(results[0]).artifactLocation.uri).toBe('apps/my%20tools/%C3%A9%20%231.json');
  });

  test('makes no link of a message, and leaves other brackets alone', () => {
    const { results } = runOf([finding({ message: '[a\\](b)' }), finding({ message: '^[a-z]+$' })]);
    expect(results.map(({ message }) => message.text)).toEqual(['\\[a\\\\\\](b)', '^[a-z]+$']);
  });

  test('doubles braces, which would open a placeholder', () => {
    const { results } = runOf([finding({ message: 'a{1,64} and {0}' })]);
    expect(results[0].message.text).toBe('a{{1,64}} and {{0}}');
    const { rules } = runOf(RULES.map(({ id }) => finding({ rule: id }))).tool.driver;
    const texts = rules.flatMap((rule) => [rule.shortDescription, rule.fullDescription, rule.help]);
    for (const { text } of texts) expect(text.replace(/\{\{|\}\}/g, '')).not.toMatch(/[{}]/);
  });

  test('is limited to 25,000 results, errors first, and says so', () => {
    const { results, invocations } = runOf([
      ...Array(25_000).fill(finding({ severity: 'warning' })),
      finding(),
    ]);
    expect([results.length, results[0].level]).toEqual([25_000, 'error']);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('25,001');
  });

  test.each(HOSTILE_TEXTS)('can be printed in a workflow with %j', (text) => {
    const output = sarifReport(report({ findings: [finding({ file: text, message: text, tool: text })] }));
    expect(commandsIn(output)).toEqual([]);
    expect(output).not.toMatch(/(?!\n)\p{Cc}/u);
    expect(JSON.parse(output).runs[0].results[0].properties.tool).toBe(text);
  });
});
