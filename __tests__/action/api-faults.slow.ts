import { describe, expect, test } from '@jest/globals';
import { brokenTools, runAction, yamlTool, type Step } from '../support/action.js';
import type { Fault } from '../support/github-server.js';
import { tempFolder } from '../support/temp-folder.js';

const broken = tempFolder({ 'tools.yaml': brokenTools(120) });
const LINES = Array.from({ length: 120 }, (_, index) => 3 * (index + 1));

const FORK: Fault = { answer: 403, message: 'Resource not accessible by integration' };
const SECONDARY: Fault = { answer: 403, message: 'You have exceeded a secondary rate limit.' };
const quotaUntil = (seconds: number): Fault => ({
  answer: 403,
  headers: {
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': String(Math.ceil(Date.now() / 1000 + seconds)),
  },
});

/** A step in which the requests that `when` selects fail with `fault`. */
function failing(fault: Fault, when: (operation: string, nth: number) => boolean = () => true): Step {
  const silent = fault.answer === 'hang' || fault.answer === 'cut';
  return {
    fault: (...request) => when(...request) && fault,
    env: silent ? { REQUEST_TIMEOUT_MS: '1000' } : {},
  };
}

/** Runs on the broken tools, and checks what must hold whatever GitHub does. */
async function runBroken(options: Step) {
  const step = await runAction(broken, options);
  const inCheckRun = step.checkRuns.flatMap(({ annotations }) =>
    annotations.map(({ start_line }) => start_line),
  );
  const inCommands = step.annotations.map(({ properties }) => Number(properties.line));
  expect([...inCheckRun, ...inCommands]).toEqual(LINES);
  for (const run of step.checkRuns) expect(run).toMatchObject({ status: 'completed', conclusion: 'failure' });
  expect(step).toMatchObject({ status: 1, outputs: { errors: '120' } });
  expect(step.summary).toMatch(/^## ❌ tooldef failed: 120 errors/);
  expect(step.log).toMatch(/::error::tooldef failed: 120 errors\n$/);
  return { ...step, warnings: step.messages.filter((message) => message.startsWith('warning')) };
}

describe('falls back to workflow commands when no check run can be created', () => {
  test.each<[string, Fault, number, RegExp]>([
    [
      'a read-only token or a missing permission',
      FORK,
      1,
      /HTTP 403: Resource not .*integration\).*"checks: write"/,
    ],
    ['a bad token', { answer: 401 }, 1, /token was refused/],
    ['a token for another repository', { answer: 404 }, 1, /"checks: write"/],
    ['a rejected request', { answer: 422 }, 1, /rejected the request \(HTTP 422/],
    ['a quota that is used up for an hour', quotaUntil(3600), 1, /rate limit(?!.*checks: write)/],
    ['a rate limit that names no time', SECONDARY, 1, /rate limit(?!.*checks: write)/],
    ['a rate limit that does not lift', { answer: 429, headers: { 'retry-after': '20' } }, 2, /rate limit/],
    ['server errors', { answer: 500, message: 'a\n::error::b' }, 3, /not available \(HTTP 500/],
    ['dropped connections', { answer: 'reset' }, 3, /not available/],
  ])('after %s', async (_, fault, tries, reason) => {
    const step = await runBroken(failing(fault));
    expect(step.requests).toEqual(Array(tries).fill('checks/create'));
    expect(step.warnings).toEqual([expect.stringMatching(reason)]);
    expect(step.summary).toContain('No check run was created');
  });

  test('when the API hangs', async () => {
    const step = await runBroken(failing({ answer: 'hang' }));
    expect(step).toMatchObject({ waits: [1000], warnings: [expect.stringContaining('not available')] });
  });

  test('without a token', async () => {
    const step = await runBroken({ inputs: { 'github-token': '' } });
    expect(step).toMatchObject({
      requests: [],
      warnings: [],
      log: expect.stringContaining('"checks: write"'),
    });
  });

  test.each<[string, Step]>([
    ['a read-only token', failing(FORK)],
    ['no token', { inputs: { 'github-token': '' } }],
    ['a rate limit', failing(SECONDARY)],
    ['server errors', failing({ answer: 503 })],
    ['a hanging API', failing({ answer: 'hang' })],
    ['a runner without job summaries', { env: { GITHUB_STEP_SUMMARY: '' } }],
  ])('and a clean run passes with %s', async (_, options) => {
    const step = await runAction(tempFolder({ 'tools.yaml': yamlTool('a') }), options);
    expect(step).toMatchObject({ status: 0, outputs: { tools: '1' } });
    expect(step.log).not.toContain('::error');
  });
});

describe('a temporary failure is retried, and no annotation is lost or duplicated', () => {
  test.each<[string, string, Fault]>([
    ['a server error', 'checks/create', { answer: 502 }],
    ['a lost answer', 'checks/create', { answer: 502, applied: true }],
    ['half an answer', 'checks/create', { answer: 'cut' }],
    ['a server error', 'checks/update', { answer: 500 }],
    ['a lost answer', 'checks/update', { answer: 504, applied: true }],
    ['no answer', 'checks/update', { answer: 'hang', applied: true }],
    ['a dropped connection', 'checks/update', { answer: 'reset', applied: true }],
    ['a quota that has just been reset', 'checks/update', quotaUntil(0)],
  ])('%s to %s', async (_, operation, fault) => {
    const nth = operation === 'checks/create' ? 1 : 2;
    const step = await runBroken(
      failing(fault, (...request) => request[0] === operation && request[1] === nth),
    );
    expect(step).toMatchObject({ annotations: [], warnings: [] });
  });

  test.each([403, 429])('after the time that a %d asks for', async (answer) => {
    const step = await runBroken(failing({ answer, headers: { 'retry-after': '7' } }, (_, nth) => nth === 1));
    expect(step).toMatchObject({ waits: [7000, 7000], annotations: [], warnings: [] });
  });

  test.each([403, 404])('also when asking what arrived gets a %d', async (answer) => {
    const step = await runBroken({
      fault: (operation, nth) =>
        operation === 'checks/get'
          ? { answer }
          : operation === 'checks/update' && nth === 2 && { answer: 500 },
    });
    expect(step).toMatchObject({ annotations: [], warnings: [] });
  });

  test('also when only the last try arrives', async () => {
    const step = await runBroken({
      fault: (operation, nth) =>
        operation === 'checks/update' && nth <= 3 && { answer: 502, applied: nth === 3 },
    });
    expect(step).toMatchObject({ annotations: [], warnings: [] });
  });
});

describe('when GitHub fails half way, only the rest become workflow commands', () => {
  test.each<[string, Fault]>([
    ['an outage', { answer: 503 }],
    ['a used-up quota', quotaUntil(3600)],
    ['a rejected batch', { answer: 422 }],
  ])('%s', async (_, fault) => {
    const step = await runBroken(failing(fault, (operation, nth) => operation === 'checks/get' || nth > 1));
    expect(step.annotations).toHaveLength(70);
    expect(step.warnings).toEqual([expect.stringContaining('annotations are missing')]);
  });

  test('a request that hangs is tried at most twice', async () => {
    const step = await runBroken(
      failing({ answer: 'hang' }, (operation, nth) => operation === 'checks/get' || nth > 1),
    );
    expect(step.requests).toEqual(['checks/create', 'checks/update', 'checks/update', 'checks/get']);
  });

  test('a refused token, with the permission to add', async () => {
    const step = await runBroken(failing(FORK, (operation) => operation === 'checks/update'));
    expect(step.warnings).toEqual([expect.stringMatching(/annotations are missing.*"checks: write"/)]);
  });
});
