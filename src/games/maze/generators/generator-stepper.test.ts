import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { encodeRows } from '../grid/encoded-rows.ts';
import { RUNS } from '../grid/grid.fixture.ts';
import { generate } from './generate.ts';
import { GeneratorStepper } from './generator-stepper.ts';
import { GENERATOR_IDS } from './index.ts';

test.each(GENERATOR_IDS)(
  'watching %s ends in the same maze, and steps back exactly',
  (generator) => {
    const side = fc.integer({ min: 2, max: 5 });
    fc.assert(
      fc.property(fc.string(), side, side, fc.constantFrom(0, 60), (seed, width, height, loops) => {
        const recipe = { generator, width, height, loops, blocked: 0 };
        const stepper = new GeneratorStepper(recipe, new Random(seed));
        const snapshot = () =>
          [stepper.grid.cells, stepper.overlay.marks, stepper.overlay.parents].join(' ');
        const history = [];
        while (!stepper.ending) {
          history.push(snapshot());
          stepper.seek(stepper.position + 1);
        }
        expect(stepper.grid).toEqual(generate(recipe, new Random(seed)));
        while (history.length > 0) {
          stepper.seek(stepper.position - 1);
          expect(snapshot()).toBe(history.pop());
        }
      }),
      { ...RUNS, numRuns: 25 },
    );
  },
);

test('aldous-broder leaps to where its single steps lead, and shows fewer in a large maze', () => {
  const recipe = { generator: 'aldous-broder', width: 170, height: 130, loops: 0, blocked: 0 };
  const stepper = new GeneratorStepper(recipe, new Random('a'));
  stepper.seek(Infinity);
  expect(encodeRows(stepper.grid)).toEqual(encodeRows(generate(recipe, new Random('a'))));
  const shown = Array.from({ length: 100 }, (_, back) =>
    stepper.stepAt(stepper.position - 2 - back),
  );
  expect(shown.some((step, at) => at > 0 && step.cell !== shown[at - 1].parent)).toBe(true);
});
