import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.js';
import { ROOT } from './project.js';

export const PAGE_FILE = join(ROOT, 'dist/web/index.html');
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;
export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 360, height: 740 };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 340 };

let browser: Browser;
let faults: string[] = [];

beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

// No test may make the page throw, break its own policy or load anything.
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const found = faults;
  faults = [];
  expect(found).toEqual([]);
});

/** Opens the bundled page, and waits for its first result. */
export async function openPage(url = PAGE_URL, options: BrowserContextOptions = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await browser.newPage({ viewport: DESKTOP, permissions, reducedMotion: 'reduce', ...options });
  // Long enough for a busy machine, and shorter than a test, so that a failure names what it waited for.
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) faults.push(request.url());
  });
  await page.addInitScript(withoutLongTimers);
  await page.goto(url);
  const user = actionsOn(page);
  await user.settled();
  return user;
}

/** Runs in the page. A message closes itself after some seconds, which a busy machine may need to reach its button. */
function withoutLongTimers() {
  const start = setTimeout;
  globalThis.setTimeout = (run, delay = 0, ...more) => (delay < 5000 ? start(run, delay, ...more) : 0);
}

function actionsOn(page: Page) {
  const input = page.getByRole('textbox', { name: 'Tool definitions' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());

  const copy = (text: string) => page.evaluate((each) => navigator.clipboard.writeText(each), text);

  async function settled() {
    await page.locator('main').waitFor();
    await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  }

  async function click(name: string | RegExp) {
    await button(name).click();
    await settled();
  }

  async function notice(text: string | RegExp) {
    await page.getByRole('status').getByText(text).waitFor();
    await settled();
  }

  return {
    page,
    input,
    button,
    clipboard,
    copy,
    settled,
    click,
    notice,
    /** Waits for a text to show in the pane of that name. */
    sees: (pane: string, text: string | RegExp) =>
      page.getByRole('region', { name: pane }).getByText(text).first().waitFor(),
    /** What a short input shows. */
    text: async () => (await input.locator('.cm-line').allTextContents()).join('\n'),
    async paste(text: string) {
      await copy(text);
      await input.press('ControlOrMeta+A');
      await input.press('ControlOrMeta+V');
      await settled();
    },
    async example(title: string | RegExp) {
      await click('Examples');
      await click(title);
    },
    async result() {
      await click('Copy');
      await notice('Copied the result.');
      await click('Close the message');
      return clipboard();
    },
    /** Takes the problems so far, for a test that causes some on purpose. */
    takeFaults: () => faults.splice(0),
  };
}
