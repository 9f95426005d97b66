import { readdirSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { ALL_TARGETS } from '../../src/core/targets/registry.js';
import { RULE_IDS } from '../../src/core/model/rule-id.js';
import { LINK } from '../../src/core/rules/example.js';
import { RULES } from '../../src/core/rules/registry.js';
import { factsIn } from '../../src/core/targets/limits.js';
import { project } from '../support/project.js';

function projectOf(files) {
  const isLink = ([, content]) => typeof content === 'string' && content.startsWith(LINK);
  const made = project(Object.fromEntries(Object.entries(files).filter((entry) => !isLink(entry))));
  for (const [name, content] of Object.entries(files).filter(isLink)) {
    symlinkSync(String(content).slice(LINK.length), made.path(name));
  }
  if (!/^ +module:/m.test(files['tooldef.config.yaml'])) return made;
  // The script that imports a module exists only next to the bundle.
  const json = async (...args: string[]) => {
    const { status, stdout } = made.spawn([...args, '--format', 'json']);
    return { status, ...JSON.parse(stdout) };
  };
  return { ...made, json };
}

describe.each(RULES.map((rule) => [rule.id, rule] as const))('%s', (id, rule) => {
  const { args, bad, good } = rule.example();

  test('is raised by its failing example', async () => {
    const { findings } = await projectOf(bad).json(...args);
    expect(findings.map((finding) => finding.rule)).toContain(id);
    // A headline is one sentence that is quick to read.
    for (const { message } of findings) expect(message).toMatch(/^(?!.*[a-z"]\. [A-Z]).{1,139}\.$/);
  });

  test('leaves nothing to report in its passing example', async () => {
    expect(await projectOf(good).json(...args)).toMatchObject({ status: 0, findings: [] });
  });

  if (rule.fixable) {
    test('is fixed by --fix', async () => {
      const fixed = await projectOf(bad).json(...args, '--fix');
      expect(fixed).toMatchObject({ findings: [], summary: { fixed: 1 } });
    });
  }

  if (rule.adaptable && args.includes('--target')) {
    test('is resolved by --adapt', async () => {
      const { status, findings } = await projectOf(bad).json(...args, '--adapt');
      expect(status).toBe(0);
      expect(findings.map((finding) => finding.rule)).not.toContain(id);
    });
  }

  test('is explained', async () => {
    const { stdout } = await project().run('explain', id);
    expect(stdout).toContain(rule.why);
    expect(stdout).toMatch(/\nBefore.*\n[^]+\nAfter\n/);
  });
});

describe('the registry', () => {
  test('has a rule for every id, and every rule that a file defines', async () => {
    const folder = new URL('../../src/core/rules/', import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((name) => /[\\/].*\.ts$/.test(name));
    const modules = await Promise.all(files.map((name) => import(fileURLToPath(new URL(name, folder)))));
    const defined = modules.flatMap(Object.values).filter((value) => value?.scope);
    expect(defined.filter((rule) => !RULES.includes(rule))).toEqual([]);
    expect(RULES.map(({ id }) => id).sort()).toEqual([...RULE_IDS].sort());
  });

  test('has unique, readable ids', () => {
    expect(new Set(RULE_IDS).size).toBe(RULE_IDS.length);
    expect(RULE_IDS.filter((id) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
  });

  test('has a rule for every limit that a provider sets, and a provider for every limit that a rule reads', () => {
    const set = new Set(ALL_TARGETS.flatMap(({ limits }) => Object.keys(limits)));
    expect(new Set(RULES.flatMap(({ limits }) => limits ?? []))).toEqual(set);
  });

  test('has evidence for every rule about tools', () => {
    const bare = RULES.filter((rule) => rule.scope === 'source' && !rule.limits && !rule.evidence);
    expect(bare).toEqual([]);
  });

  test('bases no error on unconfirmed evidence, and dates and links every fact', () => {
    const facts = ALL_TARGETS.flatMap(({ limits }) => Object.values(limits).flatMap(factsIn));
    expect(
      facts.filter((fact) => fact.severity === 'error' && fact.evidence.grade === 'unconfirmed'),
    ).toEqual([]);
    for (const { evidence } of facts)
      expect(`${evidence.date} ${evidence.url}`).toMatch(/^20\d\d-\d\d(-\d\d)? https:\/\/\S+$/);
  });
});
