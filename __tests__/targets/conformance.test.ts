import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { disagreements } from '../../scripts/conformance/agreement.js';
import { isLoss, outcomeOf } from '../../scripts/conformance/fate.js';
import { CANARY, PROBES } from '../../scripts/conformance/probes.js';
import { RECEIVERS } from '../../scripts/conformance/receivers/registry.js';
import { readRecording } from '../../scripts/conformance/recording.js';
import { isolationProblem, Sandbox } from '../../scripts/conformance/sandbox.js';
import { RuleSet } from '../../src/core/lint/rule-set.js';
import { lintInput } from '../../src/core/pipeline/pipeline.js';
import { verdictsOf } from '../../src/core/pipeline/verdicts.js';
import { TARGETS, targetsNamed } from '../../src/core/targets/registry.js';
import { factsAbout } from '../../src/report/target-guide.js';
import { string } from '../support/adapting.js';
import { inputOf } from '../support/core.js';
import { mcp, verdicts, withParameter } from './support.js';

describe.each(RECEIVERS)('$id', (receiver) => {
  const recording = readRecording(receiver.id);

  test('did with each probe what the facts say', () => {
    expect(disagreements(receiver, recording)).toEqual({});
  });

  test("has its row in the manual's table, for the pinned release", () => {
    const outcomes = PROBES.map(({ id }) => recording.outcomes[id]);
    const [lost, changed] = [outcomes.filter(isLoss), outcomes.filter(({ fate }) => fate === 'changed')];
    const row = [receiver.title, recording.version, lost.length, changed.length, PROBES.length].join(' | ');
    expect(readFileSync('docs/targets.md', 'utf8').replace(/ +/g, ' ')).toContain(`| ${row} |`);
    expect(recording.version).toBe(receiver.release.version);
  });
});

test('a tested fact names a release that was recorded', () => {
  for (const target of TARGETS) {
    const pinned = RECEIVERS.find((receiver) => receiver.target === target.id)?.release.version;
    const versions = factsAbout(target).flatMap(({ evidence }) => evidence.version ?? []);
    expect(versions.filter((version) => !pinned || !version.endsWith(pinned))).toEqual([]);
  }
});

test('a wrong fact would be noticed', () => {
  const codex = RECEIVERS.find(({ id }) => id === 'codex');
  const { outcomes, ...recording } = readRecording('codex');
  const wrong = { 'root/plain': 'tool dropped', 'root/draft-7': 'changed', 'root/null': 'passed' };
  for (const [id, fate] of Object.entries(wrong)) outcomes[id].fate = fate;
  expect(Object.keys(disagreements(codex, { ...recording, outcomes })).sort()).toEqual(
    Object.keys(wrong).sort(),
  );
});

describe('a mistake that is wrong for every target', () => {
  const verdictsFor = (tools, targets) =>
    verdictsOf(lintInput(inputOf(tools), { rules: new RuleSet(), targets: targetsNamed(targets) })).map(
      (each) => Object.values(each.targets),
    );
  const clients = ['claude-code', 'codex', 'gemini-cli'];

  test('in a schema counts only against the targets that refuse it', () => {
    const tools = [withParameter({ ...string, title: null }), mcp({ name: 'other' })];
    expect(verdictsFor(tools, ['claude-code', 'codex'])).toEqual([
      ['refused', 'accepted'],
      ['accepted', 'accepted'],
    ]);
  });

  test('in a field does too, and may lose the other tools', () => {
    expect(verdictsFor([mcp({ title: null }), mcp({ name: 'other' })], clients)).toEqual([
      ['accepted', 'accepted', 'refused'],
      ['accepted', 'accepted', 'lost'],
    ]);
  });

  test.each(['codex', 'opencode'])('stays an error for a tool that is written for %s', (from) => {
    expect(verdicts(withParameter({ ...string, title: null }), { from })).toEqual(['error invalid-keyword']);
  });
});

describe('the fate of a probe', () => {
  const probe = PROBES.find(({ id }) => id === 'parameter/untyped-enum-numbers');
  const canary = { name: 'p000_canary', schema: CANARY.inputSchema };
  const sent = (a) => ({
    name: 'p000_probe',
    description: 'A probe.',
    schema: { type: 'object', properties: { a } },
  });

  test.each([
    ['passed', [sent({ enum: [1, 2] }), canary]],
    ['repaired', [sent({ type: 'integer', enum: [1, 2] }), canary]],
    ['changed', [sent({ type: 'string', enum: [1, 2] }), canary]],
    ['changed', [sent({ type: 'integer' }), canary]],
    ['tool dropped', [canary]],
    ['server lost', []],
  ])('is "%s" for %j', (fate, tools) => {
    expect(outcomeOf(probe, { tools }).fate).toBe(fate);
  });
});

describe('the sandbox', () => {
  const isolated = { interfaces: ['lo'], variables: ['HOME', 'PATH'], filesInHome: [] };

  test.each([
    [{}, undefined],
    [{ interfaces: ['lo', 'eth0'] }, 'the network has more than loopback'],
    [{ variables: ['HOME', 'OPENAI_API_KEY'] }, 'the environment is not empty'],
    [{ filesInHome: ['.codex'] }, 'the home is not fresh'],
  ])('with %j finds: %s', (change, problem) => {
    expect(isolationProblem({ ...isolated, ...change })).toBe(problem);
  });

  test('cannot be entered from an ordinary process', () => {
    expect(() => new Sandbox({})).toThrow('No receiver is started');
  });
});
