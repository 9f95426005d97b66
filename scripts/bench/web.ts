// Times the bundled page in Chromium: npm run bench:web
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { figure } from '../../src/core/model/text.js';
import { launchChromium } from '../chromium.js';
import { toolFiles } from './inputs.js';

const PAGE = 'dist/web/index.html';
const EDITS = 7;

/** Runs in the page. Resolves with the milliseconds from the next such event until each thing has been drawn. */
const stopwatch = (event: string): string => `void (window.timing = new Promise((resolve) => {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  addEventListener('${event}', async ({ timeStamp }) => {
    const times = [];
    await frame();
    times.push(performance.now() - timeStamp);
    for (const pane of ['.output', '.acceptance']) {
      while (document.querySelector(pane).ariaBusy === 'true') await frame();
      times.push(performance.now() - timeStamp);
    }
    resolve(times);
  }, { capture: true, once: true });
}))`;

async function timed(page: Page, event: string, key: string): Promise<number[]> {
  await page.evaluate(stopwatch(event));
  await page.keyboard.press(key);
  return page.evaluate('window.timing');
}

async function typing(page: Page): Promise<number[]> {
  const runs: number[][] = [];
  for (let edit = 0; edit < EDITS; edit++) runs.push(await timed(page, 'beforeinput', 'Space'));
  return [0, 1, 2].map((i) => runs.map((run) => run[i] ?? 0).sort((a, b) => a - b)[EDITS >> 1] ?? 0);
}

function row(title: string, times: number[]): void {
  console.log(`| ${title} | ${times.map((time) => `${figure(Math.round(time))} ms`).join(' | ')} |`);
}

/** 500 tools, with descriptions that bring them to a million characters. */
function largeText(): string {
  const [text = ''] = Object.values(toolFiles(1, 500));
  const padding = 'And more. '.repeat(Math.ceil((1_000_000 - text.length) / 500 / 10));
  return text.replaceAll('tracking number.', `tracking number. ${padding}`);
}

const browser = await launchChromium();
try {
  const page = await browser.newPage({ permissions: ['clipboard-write'] });
  await page.goto(pathToFileURL(PAGE).href);
  await page.locator('.legend span').first().waitFor();
  await page.locator('.input .cm-content').focus();

  const size = figure(Math.round(gzipSync(readFileSync(PAGE)).length / 1000));
  console.log(
    `Chromium ${browser.version()}. The page is ${size} kB gzipped. Keys are medians of ${EDITS}.\n`,
  );
  console.log('| Action | Editor drawn | Result drawn | All verdicts drawn |\n| --- | --: | --: | --: |');
  row('A key in the first example', await typing(page));

  const text = largeText();
  await page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
  await page.keyboard.press('ControlOrMeta+A');
  row(`Pasting 500 tools, ${figure(text.length)} characters`, await timed(page, 'paste', 'ControlOrMeta+V'));
  row('A key in that text', await typing(page));
} finally {
  await browser.close();
}
