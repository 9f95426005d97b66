import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/model/input-limits.js';
import { EXAMPLES, FIRST_EXAMPLE } from '../../src/web/state/examples.js';
import { openPage, PAGE_FILE, PAGE_URL } from '../support/browser.js';
import { project, ROOT, tooldef } from '../support/project.js';

const LISTS = 'Losses, changes and problems';
const BROKEN = EXAMPLES.find(({ title }) => title.includes('broken'));
const { folder } = project();
const cli = async (text: string, ...flags: string[]) =>
  (await tooldef(folder, ['convert', '-', ...flags], text)).stdout;
const chatTool = (properties, more = {}) =>
  JSON.stringify({
    type: 'function',
    function: { name: 'a', description: 'A.', parameters: { type: 'object', properties }, ...more },
  });
const manyTools = (length: number) =>
  JSON.stringify(
    Array.from({ length }, (_, i) => ({
      name: `tool_${i}`,
      description: `Number ${Math.sin(i)}. `.repeat(8),
      inputSchema: { type: 'object' },
    })),
    null,
    2,
  );

test('the page is at most 650 kB gzipped', () => {
  expect(gzipSync(readFileSync(PAGE_FILE)).length).toBeLessThanOrEqual(650_000);
});

test('it opens on the worked example, and each example gives the bytes of the command line', async () => {
  const user = await openPage();
  expect(await user.text()).toBe(FIRST_EXAMPLE.text);
  expect(await user.page.getByLabel('From').locator(':checked').textContent()).toMatch(
    /^Auto-detect: OpenAI Chat/,
  );
  for (const { title, text, to, adapt } of EXAMPLES.filter((each) => each !== BROKEN)) {
    await user.example(title);
    expect(await user.result()).toBe(await cli(text, '--to', to, ...(adapt ? ['--adapt'] : [])));
  }
});

test('a tool that got a 400 is pasted anywhere, and leads to its reason and a form that is accepted', async () => {
  const { page, ...user } = await openPage();
  const parameters = { type: 'object', properties: { tags: { type: 'array' } } };
  const text = JSON.stringify({ type: 'function', function: { name: 'a', description: 'A.', parameters } });
  await user.copy(text);
  await page.keyboard.press('ControlOrMeta+V');
  await user.sees('Input', 'OpenAI Chat Completions refuses this');
  await user.click('Show why');
  await user.sees(LISTS, 'without "items", which openai-chat refuses');
  await user.click('Turn on Adapt');
  expect(await user.result()).toBe(await cli(text, '--to', 'openai-chat', '--adapt'));
});

test('a paste replaces an untouched example, unless it edits a selection, and is inserted into any other text', async () => {
  const user = await openPage();
  const text = '{"name": "a", "inputSchema": {"type": "object"}}';
  const pastedAtStart = async (pasted: string) => {
    await user.copy(pasted);
    await user.input.press('ControlOrMeta+Home');
    await user.input.press('ControlOrMeta+V');
    return user.text();
  };
  expect(await pastedAtStart('{"name": "a"}')).toBe('{"name": "a"}');
  await user.input.press('ControlOrMeta+Z');
  await user.copy('kelvin');
  await user.input.getByText('"celsius"').dblclick();
  await user.input.press('ControlOrMeta+V');
  expect(await user.text()).toBe(FIRST_EXAMPLE.text.replace('celsius', 'kelvin'));
  await user.input.press('ControlOrMeta+Z');
  expect(await pastedAtStart(text)).toBe(text);
  expect(await pastedAtStart(text)).toBe(text + text);
  await user.click('Clear');
  await user.sees('Result', 'The result appears here');
  await user.click('Undo');
  expect(await user.text()).toBe(text + text);
});

test('the settings change the result, and the download is the same bytes', async () => {
  const { page, ...user } = await openPage();
  const text = '{"type": "function", "name": "a.b", "description": "東京", "parameters": {"type": "object"}}';
  await user.paste(text);
  await user.sees(LISTS, 'contains "."');
  await page.getByLabel('From').selectOption('gemini');
  await user.click('Refused by Anthropic Messages');
  await user.click('Turn on Adapt');
  await user.sees(LISTS, 'Renamed "a.b"');
  expect(await page.getByRole('switch', { name: 'Adapt' }).isChecked()).toBe(true);
  const [download] = await Promise.all([page.waitForEvent('download'), user.click('Download')]);
  expect(download.suggestedFilename()).toBe('anthropic.json');
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    await cli(text, '--from', 'gemini', '--to', 'anthropic', '--adapt'),
  );
});

test('a finding is underlined, leads to its place and its evidence, and is fixed and unfixed', async () => {
  const { page, ...user } = await openPage();
  await user.example(BROKEN.title);
  const underlined = page.locator('.cm-lintRange-error');
  expect(await underlined.allTextContents()).toEqual([
    '"type": "str"',
    '"required": true',
    '"type": "float"',
    '"tags"',
  ]);

  await page.getByRole('region', { name: LISTS }).getByRole('button', { name: 'Line 8' }).click();
  await page.waitForFunction(() => getSelection().toString() === '"type": "float"');
  await user.click('unknown-type');
  await page.getByRole('dialog').getByRole('link', { name: 'json-schema.org' }).waitFor();
  await page.keyboard.press('Escape');

  await underlined.first().hover();
  await page.locator('.cm-tooltip').getByRole('button', { name: 'Fix' }).click();
  await user.notice('Fixed 1 finding.');
  expect(await user.text()).toBe(BROKEN.text.replace('"str"', '"string"'));
  await user.click('Undo');
  expect(await user.text()).toBe(BROKEN.text);

  await user.click('Fix 3 findings');
  await user.notice('Fixed 3 findings.');
  await user.sees('Result', 'Refused by');
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await user.text()).toBe(BROKEN.text);
});

test.each([
  ['Fix 3 findings', 'Fixed 3 findings.', 0],
  ['Fix', 'Fixed 1 finding.', 2],
])('a double click on "%s" fixes once', async (button, message, left) => {
  const { page, ...user } = await openPage();
  for (const delay of [0, 150]) {
    await user.example(BROKEN.title);
    await user.button(button).dblclick({ delay });
    await user.notice(message);
    expect((await user.text()).match(/"str"|"float"|"required": true/g) ?? []).toHaveLength(left);
    expect(await page.locator('.toast').textContent()).toContain(message);
  }
});

test('a strict tool with an error is converted, and broken JSON is not read as code', async () => {
  const { page, ...user } = await openPage();
  await user.paste(chatTool({ city: { type: 'string' } }, { strict: true }));
  await page.getByLabel('To', { exact: true }).selectOption('anthropic');
  await user.sees('Result', 'input_schema');
  await user.sees(LISTS, 'additionalProperties');

  await user.paste(chatTool({ unit: { enum: ['c', 'f'] } }).replace('"c",', '"c" '));
  await user.sees(LISTS, 'Invalid JSON');
  await user.sees('Input', /^JSON$/);
  await user.example(/Python/);
  await user.sees('Input', /^Python$/);
});

test('advice names the controls of the page, and no flag', async () => {
  const { page, ...user } = await openPage();
  await user.paste('{"name": "a", "description": "A."}');
  await user.sees(LISTS, 'choose the format under From');
  await user.paste('{"name": "a.b", "description": "A.", "inputSchema": {"type": "object"}}');
  await user.click('Refused by Anthropic Messages');
  await page.getByRole('region', { name: LISTS }).getByRole('button', { name: /note/ }).click();
  await user.sees(LISTS, 'Adapt rewrites it');
  await user.click('tool-name');
  await page.getByText('Who enforces it').waitFor();
  expect(await page.locator('#app').innerText()).not.toMatch(/--[a-z]/);
});

test('a refusal is as certain in the lists as in the verdicts', async () => {
  const { page, ...user } = await openPage();
  await user.paste(chatTool({ tags: { type: 'array' } }));
  await user.sees('Input', 'OpenAI Chat Completions refuses this');
  await user.sees(LISTS, 'which openai-chat refuses');
  expect(await page.getByRole('region', { name: LISTS }).innerText()).not.toContain('may refuse');
});

test('a tool that falls back from strict is not shown as accepted by the strict target', async () => {
  const { page, ...user } = await openPage();
  await user.paste(chatTool({ labels: { type: 'object', additionalProperties: { type: 'string' } } }));
  await page.getByRole('switch', { name: 'Adapt' }).check();
  await user.click('Not strict: falls back to OpenAI Chat Completions');
  await user.sees('Result', 'Not strict');
  expect(await user.button(/^Accepted.* by OpenAI Chat Completions strict/).count()).toBe(0);
});

test('an earlier result is marked at once and cannot be copied, and bad input removes it', async () => {
  const { page, ...user } = await openPage();
  // Looks in the same turn as the edit, before any worker can answer.
  const watch = await page.evaluateHandle(() => ({
    seen: new Promise((resolve) =>
      new MutationObserver(() =>
        resolve([
          document.querySelector('.output').ariaBusy,
          document.querySelector('.acceptance').ariaBusy,
          document.querySelector('[title=Copy]').ariaDisabled,
        ]),
      ).observe(document.querySelector('.result'), { subtree: true, attributeFilter: ['aria-busy'] }),
    ),
  }));
  await user.input.press('ControlOrMeta+End');
  await user.input.press(']');
  expect(await watch.evaluate(({ seen }) => seen)).toEqual(['true', 'true', 'true']);
  await user.settled();
  await user.sees(LISTS, 'Line 16');
  expect(await page.getByRole('region', { name: 'Result' }).textContent()).not.toContain('get_weather');
  expect(await user.button('Copy').isDisabled()).toBe(true);
  expect(await user.button(/^Accepted/).count()).toBe(0);

  await user.input.press('Backspace');
  await user.sees('Result', 'Accepted by');
});

test('typing over a long job ends with the result of the last text', async () => {
  const user = await openPage();
  const text = manyTools(500);
  await user.paste(text);
  await user.sees('Input', '500 tools');
  await user.input.pressSequentially('   ');
  await user.settled();
  expect(await user.result()).toBe(await cli(text, '--to', 'mcp'));
  await user.click('Copy share link');
  await user.notice('settings only. The definitions are too long');
  expect(await user.clipboard()).toBe(`${PAGE_URL}#v=1&to=mcp`);
});

test('a file is opened or dropped, and its name is kept only until its text is replaced', async () => {
  const { page, ...user } = await openPage();
  const choose = async (name: string, buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), user.click('Open file')]);
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer });
  };
  await choose('huge.json', Buffer.alloc(LIMITS.fileBytes + 1));
  await user.notice(/huge\.json: .*16 MiB/);
  expect(await user.text()).toBe(FIRST_EXAMPLE.text);

  await choose('a.json', Buffer.from('{"name": "a",\r\n"inputSchema": {"type": "object"},}'));
  await user.sees(LISTS, 'trailing comma');
  await user.paste('name: from_yaml\ninputSchema: { type: object }\n');
  await user.sees('Result', 'from_yaml');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['T = [{"name": "dropped", "input_schema": {"type": "object"}}]'], 'b.py'));
    return transfer;
  });
  await user.input.dispatchEvent('drop', { dataTransfer });
  await user.sees('Result', 'dropped');
  await user.click('Undo');
  await user.sees('Result', 'from_yaml');
});

test('the repository dialog follows the settings', async () => {
  const user = await openPage();
  await user.example(/adapted/);
  await user.click('Use in a repository');
  await user.click('Copy tooldef.config.yaml');
  await user.notice('Copied tooldef.config.yaml.');
  expect(await user.clipboard()).toMatch(/tools\.yaml[^]*target: openai-responses:strict\n +adapt: true/);
});

test.each([
  ['a Markdown answer', `Here it is:\n\n\`\`\`json\n${FIRST_EXAMPLE.text}\`\`\`\nGood luck.`],
  ['a fragment', `    tools: [${FIRST_EXAMPLE.text}],`],
])('the files of the repository dialog work for %s', async (_, text) => {
  const user = await openPage();
  await user.paste(text);
  const result = await user.result();
  await user.click('Use in a repository');
  const files = {};
  for (const path of ['tools/tools.json', 'tooldef.config.yaml']) {
    await user.click(`Copy ${path}`);
    await user.notice(`Copied ${path}.`);
    files[path] = await user.clipboard();
  }
  const repository = project(files);
  expect(await repository.run('sync')).toMatchObject({ status: 0 });
  expect(repository.read('generated/mcp/tools.json')).toBe(result);
});

describe('share links', () => {
  test('one restores the page that it was copied from, and the address bar is not changed', async () => {
    const first = await openPage();
    await first.example(/adapted/);
    await first.click('Copy share link');
    await first.notice('the settings and the definitions');
    expect(first.page.url()).toBe(PAGE_URL);
    const second = await openPage(await first.clipboard());
    expect(await second.text()).toBe(await first.text());
    expect(await second.result()).toBe(await first.result());
  });

  test('a damaged one leaves a working page, in which stored ones open', async () => {
    const [whole, settingsOnly] = JSON.parse(readFileSync(join(ROOT, 'fixtures/web/links.json'), 'utf8'));
    const { page, ...user } = await openPage(`${PAGE_URL}#${whole.fragment.slice(0, -9)}`);
    await user.notice('This link is damaged');
    await user.sees('Result', 'get_weather');

    await page.goto(`${PAGE_URL}#${whole.fragment}`);
    await user.notice('Opened the link.');
    expect(await user.text()).toBe(whole.inputs.text);
    expect(await page.getByLabel('From').inputValue()).toBe(whole.inputs.from);

    await page.goto(`${PAGE_URL}#${settingsOnly.fragment}`);
    await user.notice('settings only');
    expect(await page.getByLabel('To', { exact: true }).inputValue()).toBe(settingsOnly.inputs.to);
  });

  test('the message about a damaged one disappears with the next paste', async () => {
    const { page, ...user } = await openPage(`${PAGE_URL}#v=1&tools=cut`);
    await user.notice('This link is damaged');
    await user.paste(chatTool({}));
    expect(await page.getByText('This link is damaged').count()).toBe(0);
  });

  test('one that cannot be copied is shown', async () => {
    const { page, ...user } = await openPage();
    await page.evaluate(
      () => void (navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))),
    );
    await user.click('Copy share link');
    expect(await page.getByLabel('Text to copy').inputValue()).toContain('#v=1&to=mcp&tools=');
  });
});

describe('privacy', () => {
  test('a static host is asked for the page alone, and the policy stops any other request', async () => {
    const requested = [];
    const server = createServer(({ url }, response) => {
      requested.push(url);
      response.setHeader('content-type', 'text/html').end(readFileSync(PAGE_FILE));
    }).listen(0, '127.0.0.1');
    try {
      await once(server, 'listening');
      const { page, ...user } = await openPage(`http://127.0.0.1:${server.address().port}/tooldef/`);
      await user.example(/Python/);
      await user.sees('Result', 'get_stock_price');
      expect(user.takeFaults()).toEqual([]);

      const attempt = (url) =>
        fetch(url).then(
          () => 'sent',
          () => 'blocked',
        );
      for (const scope of [page, page.workers()[0]])
        expect(await scope.evaluate(attempt, `${page.url()}more`)).toBe('blocked');
      expect(requested).toEqual(['/tooldef/']);
      expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
      await page.close();
      user.takeFaults();
    } finally {
      server.close();
    }
  });

  test('markup in a definition stays text', async () => {
    const { page, ...user } = await openPage();
    const markup = '</script><b id="made">x</b>';
    const schema = { type: 'object', properties: { [markup]: { type: 'array' } } };
    await user.paste(JSON.stringify({ name: markup, [markup]: 1, inputSchema: schema }));
    await page.getByLabel('To', { exact: true }).selectOption('openai-chat');
    await user.sees(LISTS, markup);
    await page.locator('.cm-lintRange').first().hover();
    await page.locator('.cm-tooltip').getByText(markup).first().waitFor();
    expect(await page.locator('b').count()).toBe(0);
  });
});
