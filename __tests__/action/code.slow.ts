import { expect, test } from '@jest/globals';
import { runAction, yamlTool } from '../support/action.js';
import { tempFolder } from '../support/temp-folder.js';

const SERVER = { 'Server.java': '\n@Tool(name = "add")\n' };

test.each([
  [SERVER, { tools: '0', warnings: '1' }, 'neutral'],
  [{ ...SERVER, 'tools.yaml': yamlTool('a') }, { tools: '1', warnings: '0' }, 'success'],
])(
  'a tool that is not read is reported, and a run that checks none is neutral: %#',
  async (files, outputs, conclusion) => {
    const step = await runAction(tempFolder(files));
    expect(step).toMatchObject({ status: 0, outputs, checkRuns: [{ conclusion }] });
    for (const text of [step.log, step.summary]) expect(text).toMatch(/1 tool was not checked/);
  },
);
