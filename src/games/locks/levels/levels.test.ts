import { describe, expect, test } from 'vitest';
import { check } from '../checker/check.ts';
import { compile } from '../language/compile.ts';
import { behaviourOf } from '../rules/behaviour.ts';
import { edited, possibleEdits } from '../rules/edits.ts';
import { play } from '../rules/game.fixture.ts';
import { listingOf, textOf } from '../rules/listing.ts';
import { LEVEL_BUDGET, proveFix } from '../rules/proof.ts';
import { editedPrograms } from './edited.fixture.ts';
import { FIXES } from './fixes.fixture.ts';
import { LEVELS } from './index.ts';

const isWork = ({ kind }) => ['assign', 'assert', 'flag'].includes(kind);

test('there are eighteen levels, each with an id of its own', () => {
  expect(LEVELS.map(({ id }) => id)).toEqual(Object.keys(FIXES));
  expect(LEVELS).toHaveLength(18);
});

describe.each(LEVELS)('$id', (level) => {
  const { id, program, offers, par } = level;
  const original = listingOf(program);

  test('is broken at its par and no sooner, and its fix is proved at par', async () => {
    expect(check(compile(program)).schedule).toHaveLength(par.steps);
    const game = await play(id);
    game.breakIt();
    expect(game.view()).toMatchObject({ phase: 'broken', brokenIn: par.steps });
    const finding = await game.fix(...FIXES[id]);
    expect(finding).toMatchObject({ verdict: 'safe', objection: null });
    expect(finding.states).toBeLessThan(LEVEL_BUDGET.states / 10);
    expect(FIXES[id]).toHaveLength(par.edits);
    expect(game.result()).toEqual({ won: true, score: 200 });
  });

  test('can also end well, and cannot be fixed under par', () => {
    expect(behaviourOf(compile(program))).toMatchObject({ canGoWell: true, canSpin: false });
    const nearer = par.edits > 1 ? [...editedPrograms(level, par.edits - 1)] : [];
    expect(nearer.filter(({ isFix }) => isFix)).toEqual([]);
  });

  test('no edit deletes or reorders the work and the assertions', () => {
    const skeleton = ({ bodies, finals }) => [
      bodies.map(({ rows }) => rows.filter((row) => isWork(row) && row.kind !== 'flag')),
      bodies.map(({ rows }) => rows.filter(({ origin }) => origin >= 0).length),
      finals,
    ];
    const edits = possibleEdits(original.bodies, offers);
    expect(edits).not.toEqual([]);
    for (const edit of edits) {
      expect(skeleton(edited(original, offers, edit))).toEqual(skeleton(original));
    }
  });

  test('the proof would notice if a line of work or an assertion were deleted', async () => {
    const game = await play(id);
    await game.fix(...FIXES[id]);
    const fixed = game.match.state.listing;
    const work = fixed.bodies.flatMap(({ rows }) => rows.filter(isWork));
    expect(work).not.toEqual([]);
    for (const row of work) {
      const without = (body) => ({ ...body, rows: body.rows.filter((each) => each !== row) });
      const cut = { ...fixed, bodies: fixed.bodies.map(without) };
      const { verdict, objection } = proveFix.run({ original, edited: cut, budget: LEVEL_BUDGET });
      expect(verdict !== 'safe' || objection !== null, row.text).toBe(true);
    }
  });

  test('is small enough for a phone, and is written as it is shown', () => {
    expect(textOf(original)).toBe(program);
    const threads = compile(program).threads.length;
    expect(threads).toBeLessThanOrEqual(3);
    const rows = original.bodies.flatMap((body) => body.rows);
    expect(Math.max(...original.bodies.map((body) => body.rows.length))).toBeLessThanOrEqual(8);
    const widest = Math.max(...rows.map(({ text }) => text.length));
    expect(widest).toBeLessThanOrEqual(threads === 3 ? 20 : 22);
  });
});
