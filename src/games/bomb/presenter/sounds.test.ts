import { expect, test } from 'vitest';
import { synthesise } from '../../../ui/sound/synth.ts';
import { EFFECTS, MUSIC } from './sounds.ts';
import { TOUCH_SOUNDS } from './touch.ts';

test('every effect can be played', () => {
  for (const effect of Object.values({ ...EFFECTS, ...TOUCH_SOUNDS })) {
    expect(synthesise(effect).some((sample) => Math.abs(sample) > 0.05)).toBe(true);
  }
});

test.each(Object.keys(MUSIC))('the voices of the %s tune end together', (difficulty) => {
  const tune = MUSIC[difficulty];
  const lengths = tune.voices.map((voice) => synthesise({ ...tune, voices: [voice] }).length);
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThan(3);
});
