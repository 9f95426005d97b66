import { describe, expect, test } from '@jest/globals';
import { clip } from '../../src/report/annotation.js';
import { githubReport } from '../../src/report/github.js';
import { finding, HOSTILE_TEXTS, report } from '../support/reports.js';
import { commandsIn } from '../support/runner-log.js';

const commandsFor = (findings, options?) => commandsIn(githubReport(report({ findings }), options));

describe('githubReport', () => {
  test('writes a command whose message also names the place, for the log', () => {
    expect(githubReport(report({ findings: [finding()] }))).toBe(
      '::error file=tools/a.json,line=3,endLine=3,col=5,endColumn=11,title=tooldef%3A array-needs-items' +
        '::tools/a.json:3:5: The array "tags" has no "items". [array-needs-items]\n',
    );
  });

  test('puts errors first and keeps the order otherwise', () => {
    const severities = ['notice', 'warning', 'error', 'warning', 'error'] as const;
    const commands = commandsFor(severities.map((severity, index) => finding({ severity, line: index + 1 })));
    expect(commands.map(({ name, properties }) => `${name} ${properties.line}`)).toEqual([
      'error 3',
      'error 5',
      'warning 2',
      'warning 4',
      'notice 1',
    ]);
  });

  test.each([
    ['a.json', 'apps/bot', 'apps/bot/a.json'],
    ['../common/a.json', 'apps/bot', 'apps/common/a.json'],
    ['a, b: 100%0A.json', '', 'a, b: 100%0A.json'],
  ])('gives %s under "%s" as %s', (file, root, expected) => {
    expect(commandsFor([finding({ file })], { root })[0].properties.file).toBe(expected);
  });

  test('omits the columns of a range of lines', () => {
    expect(commandsFor([finding({ endLine: 5 })])[0].properties).not.toHaveProperty('col');
  });

  test.each(HOSTILE_TEXTS)('keeps %j as text', (text) => {
    const output = githubReport(report({ findings: [finding({ file: text, message: text })] }));
    const commands = commandsIn(output);
    expect(commands.map(({ properties }) => properties.line)).toEqual(['3']);
    expect(commands[0].message + commands[0].properties.file).not.toMatch(/\p{Cc}|##\[/u);
  });
});

describe('clip', () => {
  test.each([
    ['abcdef', 6, 'abcdef'],
    ['abcdefg', 6, 'abc…'],
    ['😀😀😀', 10, '😀…'],
    ['a\ud83d', 10, 'a\ufffd'],
  ])('cuts %j to %d bytes', (text, bytes, expected) => {
    expect(clip(text, bytes)).toBe(expected);
  });
});
