import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectWithLibrary } from '../support/library.js';
import { NODE, ROOT } from '../support/project.js';

const [, RECIPE] = /<!-- file: request\.test\.mjs -->\n\n```js\n([^]*?)^```$/m.exec(
  readFileSync(join(ROOT, 'docs/library.md'), 'utf8'),
);

const app = (required) => `
import OpenAI from 'openai';

const client = new OpenAI({ apiKey: 'made-up', baseURL: 'http://127.0.0.1:9' });
const schema = { type: 'object', properties: { note: { type: 'string' } }, required: ${required}, additionalProperties: false };
const format = { type: 'json_schema', name: 'answer', strict: true, schema };
export const ask = (input) => client.responses.create({ model: 'gpt-5', input, text: { format } });
`;

test.each([
  ['["note"]', 0, 'pass 1'],
  ['[]', 1, '"note" is optional, which openai-responses:strict refuses.'],
])("the manual's test of a request, where %s is required", (required, status, text) => {
  const cwd = projectWithLibrary({ 'request.test.mjs': RECIPE, 'app.mjs': app(required) }).folder;
  const run = spawnSync(NODE, ['--test', 'request.test.mjs'], { cwd, env: {}, encoding: 'utf8' });
  expect(run).toMatchObject({ status, stdout: expect.stringContaining(text) });
});
