import { expect, test } from 'vitest';
import { resolveOptions } from '../../engine/options.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { SAMPLE_RATE, synthesise } from './synth.ts';
import { MENU_TUNE } from './tune.ts';

test('a note has its pitch and length, and a rest is silent', () => {
  const samples = synthesise({
    beatsPerMinute: 60,
    voices: [{ wave: 'sine', volume: 1, notes: 'A4 -' }],
  });
  const rises = samples.filter((level, index) => level > 0 && samples[index - 1] <= 0).length;
  expect(samples.length).toBe(2 * SAMPLE_RATE);
  expect(rises).toBeCloseTo(440, -1);
  expect(samples.subarray(SAMPLE_RATE).every((level) => level === 0)).toBe(true);
});

test.each(BUILT_IN_GAMES.manifests)(
  'every sound of $id can be heard and does not clip',
  async ({ presenter, rules }) => {
    const [ui, game] = [await presenter(), await rules()];
    const music = ui.music?.(resolveOptions(game.options, {})) ?? MENU_TUNE;
    expect(Object.keys(ui.effects).length).toBeGreaterThan(0);
    for (const [name, tune] of Object.entries({ ...ui.effects, music })) {
      const peak = synthesise(tune).reduce((most, level) => Math.max(most, Math.abs(level)), 0);
      expect(peak, name).toBeGreaterThan(0.01);
      expect(peak, name).toBeLessThanOrEqual(1);
    }
  },
);
