import axe from 'axe-core';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, HOW_TO_GET_CHROMIUM, launchChromium } from './chromium.js';
import { startServer } from './server.ts';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
/** A name that is not a secure context, like a teacher's laptop on a school network. */
export const PLAIN_HOST = 'arcade.test';

/**
 * The address bar's pop-ups cost each new window more CPU than most tests do. This list replaces
 * Playwright's own, so it repeats the features that would call out or upgrade plain HTTP.
 */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'AimEnabled',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'LensOverlay',
  'MediaRouter',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'PreconnectToSearch',
].join();
const THRIFTY = ['--disable-gpu', `--disable-features=${UNWANTED_FEATURES}`];

let started = null;

function start() {
  const mapping = `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`;
  started ??= Promise.all([launchChromium([mapping, ...THRIFTY]), startServer()]);
  return started;
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads what a fixture needs from the pattern.
async function stopAfterLastTest({}, runTests) {
  await runTests();
  const [browser, server] = (await started) ?? [];
  await Promise.all([browser?.close(), server?.stop()]);
}

const testInSharedBrowser = test.extend({
  cleanUp: [stopAfterLastTest, { scope: 'worker', auto: true }],
});

/**
 * Opens a route such as 'mines?seed=a', or a whole URL, in a fresh browser profile. The test fails
 * if the page throws or logs an error, other than one that matches `expected`.
 */
export async function openPage(route, device = DESKTOP, expected = undefined) {
  const [browser, server] = await start();
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'en-US', ...device });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
  });
  await page.goto(/^(https?|file):/.test(route) ? route : `${server.url}/#/${route}`);
  await page.locator('h1').first().waitFor();
  return page;
}

/** Fails on any serious or critical finding of axe. */
export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

/** A test that needs Chromium. Without it, it is named and skipped, except in CI, where it fails. */
export function browserTest(name, body, timeout = undefined) {
  if (CHROMIUM || process.env.CI) return testInSharedBrowser(name, body, timeout);
  process.stderr.write(`Skipped "${name}": ${HOW_TO_GET_CHROMIUM}.\n`);
  return test.skip(name, body);
}
