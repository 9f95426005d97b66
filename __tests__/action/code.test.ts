import { expect, test } from '@jest/globals';
import { runAction, yamlTool } from '../support/action.js';
import { tempFolder } from '../support/temp-folder.js';

const SERVER = { 'server.py': '\n@mcp.tool()\ndef add(a: int): ...\n' };

test.each([
  ['0', SERVER],
  ['1', { ...SERVER, 'tools.yaml': yamlTool('a') }],
])(
  'a tool that a library builds is pointed out beside %s others, and fails nothing',
  async (tools, files) => {
    const step = await runAction(tempFolder(files), { inputs: { 'fail-on': 'warning' } });
    expect(step).toMatchObject({ status: 0, outputs: { tools, warnings: '0' } });
    for (const text of [step.log, step.summary]) expect(text).toMatch(/1 tool is built by code.*server.*py/);
  },
);
