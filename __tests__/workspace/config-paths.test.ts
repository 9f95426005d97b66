import { describe, expect, test } from '@jest/globals';
import { matcherFor } from '../../src/core/config/globs.js';
import { faultyTool, pathsOf } from '../files/samples.js';
import { project } from '../support/project.js';
import { named } from '../support/tools.js';

const CONFIG = 'tooldef.config.json';

describe.each([
  ['(chat)', 'chat'],
  ['[id]', 'i'],
  ['[[...slug]]', 's'],
  ['{a,b}', 'a'],
  ['c++(x|y)', 'c+x'],
  ['@(.)"q"', '.q'],
])('a folder named %s', (name, lookalike) => {
  const [own, other] = [`app/${name}/t.json`, `app/${lookalike}/t.json`];

  test.each(['', '/**', '/*.json', '/t.json'])('is that folder alone, with "%s" after it', async (end) => {
    const pattern = `app/${name}${end}`;
    const { json, write } = project({
      [own]: faultyTool(),
      [other]: faultyTool(),
      [`app/${name}/notes.md`]: '{',
    });
    const found = async (config: object, ...args: string[]) => {
      write({ [CONFIG]: config });
      return (await json(...args)).findings.map(({ file }) => file);
    };
    expect(await found({ include: pattern }, 'check')).toEqual([own]);
    expect(await found({}, 'check', pattern)).toEqual([own]);
    expect(await found({}, 'check', '.', `!${pattern}`)).toEqual([other]);
    expect(await found({ exclude: pattern }, 'check')).toEqual([other]);
    expect(await found({ exclude: pattern }, 'check', '--ignore-unknown', own, other)).toEqual([other]);
    expect(
      await found({ overrides: [{ files: pattern, rules: { 'unknown-type': 'off' } }] }, 'check'),
    ).toEqual([other]);
    const outputs = [{ target: 'mcp', path: 'out.json' }];
    expect(await found({ generate: [{ source: pattern, outputs }] }, 'sync')).toEqual([own]);
  });

  test('is found after a wildcard', async () => {
    const pattern = `**/${name}/*.json`;
    const { json, write } = project({ [own]: named('a') });
    expect(pathsOf(await json('check', pattern))).toEqual([own]);
    write({
      [CONFIG]: {
        include: pattern,
        generate: [{ source: pattern, outputs: [{ target: 'mcp', path: 'o.json' }] }],
      },
    });
    expect(pathsOf(await json('sync'))).toEqual([own]);
  });
});

test.each([
  ['tools/v[12].json', 'tools/v1.json', true],
  ['{tools,lib/x}/*.json', 'lib/x/a.json', true],
  ['*.@(json|yaml)', 'a.yaml', true],
  ['(a|b)/*.json', 'b/a.json', true],
  ['app/\\(chat\\)/**', 'app/(chat)/a.json', true],
  ['./tools/../lib/', 'lib/a.json', true],
  ['/tools', 'tools/a.json', true],
  ['.', 'a/b.json', true],
  ['**/(chat)', 'app/chat/a.json', false],
  ['**/(a)/(b)/*', 'x/(a)/(b)/c.json', true],
  ['tools', 'tools2/a.json', false],
  ['**/*.json', '../a.json', false],
])('where no such name exists, %s matches %s: %s', (pattern, path, matches) => {
  expect(matcherFor([pattern], () => false)(path)).toBe(matches);
});

describe('settings that find no tools', () => {
  test.each([
    [{ include: ['tools/**'] }, ['check'], `${CONFIG}:2`],
    [{ adapt: true, targets: ['anthropic'] }, ['check', '.'], `${CONFIG}:3`],
    [{}, ['check', '--target', 'anthropic'], '.:1'],
    [{}, ['sync', '--target', 'anthropic', '--out-dir', 'out'], '.:1'],
  ])('get a warning: %j, %j', async (config, args, place) => {
    const { status, findings } = await project({ [CONFIG]: config }).json(...args, '--fail-on', 'warning');
    const shown = findings.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`);
    expect([status, shown]).toEqual([1, [`warning no-tools ${place}`]]);
  });

  test('get one for a folder that is gone, next to one with tools', async () => {
    const { json } = project({
      [CONFIG]: { include: ['tools', 'moved/**', '**/*.yml'] },
      'tools/a.json': named('a'),
    });
    expect((await json('check')).findings).toMatchObject([{ rule: 'no-tools', line: 4 }]);
  });

  test('get none in the hook', async () => {
    const { json } = project({ [CONFIG]: { include: ['tools'], targets: ['mcp'] }, 'package.json': {} });
    expect(await json('check', '--ignore-unknown', 'package.json')).toMatchObject({ findings: [] });
  });
});
