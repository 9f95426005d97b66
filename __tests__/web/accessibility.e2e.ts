import { expect, test } from '@jest/globals';
import axe from 'axe-core';
import { DESKTOP, openPage, PAGE_URL, PHONE, PHONE_ON_ITS_SIDE } from '../support/browser.js';

const SCREENS = Object.entries({
  desktop: DESKTOP,
  phone: PHONE,
  'phone on its side': PHONE_ON_ITS_SIDE,
}).flatMap(([size, viewport]) => ['light', 'dark'].map((colorScheme) => ({ size, viewport, colorScheme })));

test.each(SCREENS)(
  'a $colorScheme $size has no axe violation and no overflow',
  async ({ size, ...screen }) => {
    const { page, ...user } = await openPage(PAGE_URL, screen);
    await page.evaluate(axe.source);
    const audit = async (state: string) => {
      const found = await page.evaluate(async () => {
        const { violations } = await axe.run({
          rules: { 'target-size': { enabled: true } },
          resultTypes: ['violations'],
        });
        const wide = [document.documentElement, ...document.querySelectorAll('.header, .toolbar, .pane')];
        return [
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`)),
          ...wide
            .filter((each) => each.scrollWidth > each.clientWidth)
            .map((each) => `wide: ${each.className}`),
        ];
      });
      expect({ state, found }).toEqual({ state, found: [] });
    };
    const show = (pane: RegExp) => size !== 'desktop' && page.getByRole('navigation').getByText(pane).click();

    await user.paste('{"name": "a b", "input_schema": {"type": "object"}}');
    await user.input.press('ControlOrMeta+F');
    await audit('a refusal by its own target, and the search');
    await page.keyboard.press('Escape');
    await user.example(/broken/);
    await audit('errors in the input');
    await user.click('Fix 3 findings');
    await user.notice('Fixed');
    await show(/Result/);
    await audit('a refused result');
    await user.click('array-needs-items');
    await page.getByText('Who enforces it').waitFor();
    await audit('a rule');
    await page.keyboard.press('Escape');
    await show(/Who accepts/);
    await user.click(/notes?/);
    await audit('the verdicts');
    await user.click('Use in a repository');
    await audit('the repository');
  },
);

test('the keyboard alone reaches a fix, and leaves both editors', async () => {
  const { page, ...user } = await openPage();
  const tabTo = async (name: string) => {
    const focused = () =>
      page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let presses = 0; presses < 30 && (await focused()) !== name; presses++)
      await page.keyboard.press('Tab');
    expect(await focused()).toBe(name);
  };
  await tabTo('Examples');
  await page.keyboard.press('Enter');
  await tabTo('A broken tool, with fixes');
  await page.keyboard.press('Enter');
  await user.notice('Opened the example.');
  await tabTo('Width of the input');
  await page.keyboard.press('ArrowRight');
  await page.locator('[aria-valuenow="55"]').waitFor();
  await tabTo('Fix');
  await page.keyboard.press('Enter');
  await user.notice('Fixed 1 finding.');
  await user.example(/Python/);
  await tabTo('Result');
  await tabTo('Height of the editors');
});

test('a phone shows one pane, and an entry leads back to the input', async () => {
  const { page, ...user } = await openPage(PAGE_URL, { viewport: PHONE, hasTouch: true, isMobile: true });
  await user.example(/broken/);
  expect(await page.getByRole('region').count()).toBe(1);
  await user.click(/^Result/);
  expect(await user.input.isVisible()).toBe(false);
  await user.click('Line 8');
  await page.waitForFunction(() => getSelection().toString() === '"type": "float"');
});

test('a phone on its side shows at least eight lines of each editor', async () => {
  const { page, ...user } = await openPage(PAGE_URL, { viewport: PHONE_ON_ITS_SIDE });
  const visibleLines = (pane: string) =>
    page
      .locator(`.${pane} .cm-scroller`)
      .evaluate((editor) => editor.clientHeight / editor.querySelector('.cm-line').offsetHeight);
  expect(await visibleLines('input')).toBeGreaterThan(8);
  await user.click(/^Result/);
  expect(await visibleLines('result')).toBeGreaterThan(8);
});

test('the theme follows the system until it is switched', async () => {
  const { page, ...user } = await openPage(PAGE_URL, { colorScheme: 'dark' });
  const red = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  expect(await red()).toBeLessThan(50);
  await user.click('Switch between light and dark');
  expect(await red()).toBeGreaterThan(200);
});
