import { expect } from 'vitest';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { browserTest, openPage } from './support/browser.ts';
import { fuzzRandom, scaled } from './support/mutate.ts';

const GAMES = await Promise.all(BUILT_IN_GAMES.manifests.map(({ rules }) => rules()));
const KEYS = [
  ...'abcdefghijklmnoprstuvwxyzMTB0123456789?:+-=[],.',
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape Backspace Tab End'.split(' '),
];
/** In a row, before the game is opened again: random input soon wanders off into the menus. */
const BURST = 16;

async function poke(page, random) {
  const { width, height } = page.viewportSize();
  const place = () => [random.below(width), random.below(height)];
  const roll = random.below(20);
  if (roll < 11) return page.keyboard.press(random.pick(KEYS));
  if (roll < 16) return page.mouse.click(...place(), { button: random.pick(['left', 'right']) });
  if (roll < 17) return page.mouse.wheel(0, random.between(-300, 300));
  if (roll < 18) {
    return page.setViewportSize({
      width: random.between(120, 1400),
      height: random.between(120, 900),
    });
  }
  await page.mouse.down();
  await page.mouse.move(...place(), { steps: 2 });
  await page.mouse.up();
}

for (const { id, options } of GAMES) {
  browserTest(`every mode of ${id} survives random input in a page`, async () => {
    const random = fuzzRandom();
    const routes = options.modes.map(({ value }) => `${id}?mode=${value}`);
    const page = await openPage(`${id}/menu`);
    for (let burst = 0; burst < scaled(routes.length); burst++) {
      await page.goto(page.url().replace(/#.*/, `#/${routes[burst % routes.length]}`));
      await page.waitForURL(/seed=/);
      for (let step = 0; step < BURST; step++) await poke(page, random);
      expect(await page.locator('#app').innerText()).not.toMatch(/^$|undefined|NaN|\[object/);
    }
  });
}
