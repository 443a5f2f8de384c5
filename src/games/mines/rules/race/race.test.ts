import { expect, test } from 'vitest';
import { words } from '../../../../../test/support/words.ts';
import { checkConformance } from '../../../../engine/conformance.ts';
import { HOUSE } from '../../../../engine/game.ts';
import { requestFor, startMatch } from '../../../../engine/headless.ts';
import { english } from '../../../../engine/messages.ts';
import { generate } from '../../generator/generate.ts';
import { mines } from '../game.ts';
import { pointOf } from '../grid.ts';

const GO = 3000;

function countingDown(options = {}) {
  const request = requestFor(mines, { options: { mode: 'race', ...options } });
  const match = startMatch(mines, { ...request, names: ['Ada', 'Bo', 'Cy'] });
  const deal = generate({ ...match.observe(0), seed: 'a', noGuess: true });
  match.act(HOUSE, { type: 'deal', ...deal }, 0);
  const open = (seat, cell, ms) =>
    match.act(seat, { type: 'open', ...pointOf(match.observe(0), cell) }, ms);
  return {
    match,
    deal,
    open,
    due: () => mines.room.race.deadline(match.state),
    racers: () => match.observe('spectator').race.racers,
    clear(seat, ms) {
      for (const cell of match.observe(seat).clues.keys()) {
        if (!deal.mines.includes(cell)) open(seat, cell, ms);
      }
    },
  };
}

function begun(options = {}) {
  const race = countingDown(options);
  race.match.act(HOUSE, { type: 'go' }, GO);
  return race;
}

test('conforms when a mine puts a racer out', async () => {
  const race = { ...mines, options: { ...mines.options, modes: mines.options.modes.slice(1) } };
  expect(await checkConformance(race, { options: { onMine: 'out' }, cap: 150 })).toEqual([]);
});

test('nothing shows or counts before the start, which is the same for everyone', () => {
  const { match, deal, open, due } = countingDown();
  expect(match.observe(0).opened).toBe(0);
  expect(english(open(0, deal.start, 10))).toBe(words('mines.race.falseStart'));
  expect(english(match.act(0, { type: 'go' }))).toBe(words('mines.race.houseOnly'));
  expect(due()).toEqual({ ms: GO, action: { type: 'go' } });
  match.act(HOUSE, due().action, GO);
  expect(match.observe(0)).toMatchObject({ status: 'playing', startedMs: GO });
  expect(match.observe(0).clues[deal.start]).toBe(0);
  expect(match.observe(2).clues).toEqual(match.observe(0).clues);
});

test('a penalty can cost the first to finish the race, and equal times share a place', () => {
  const { match, deal, open, clear, racers } = begun();
  open(0, deal.mines[0], GO);
  clear(0, GO + 20_000);
  expect(racers()[0]).toMatchObject({ place: 1, timeMs: 30_000 });
  clear(1, GO + 25_000);
  clear(2, GO + 25_000);
  expect(racers().map(({ place }) => place)).toEqual([3, 1, 1]);
  expect(match.results().map(({ won }) => won)).toEqual([false, true, true]);
});

test.each([
  [20_000, 80_000],
  [100_000, 200_000],
  [280_000, 300_000],
])('a finish after %i ms closes the race at %i', (taken, closes) => {
  const { match, clear, due, racers } = begun();
  expect(due().ms).toBe(GO + 300_000);
  clear(0, GO + taken);
  expect(due().ms).toBe(GO + closes);
  match.act(1, { type: 'resign' });
  match.act(HOUSE, due().action, due().ms);
  expect(racers().map(({ status }) => status)).toEqual(['finished', 'resigned', 'out-of-time']);
  expect(match.isOver).toBe(true);
});

test('a racer who is out sees the other mines only once the race is over', () => {
  const { match, deal, open } = begun({ onMine: 'out' });
  open(0, deal.mines[0], GO);
  expect(match.observe(0).marks.filter(Boolean)).toEqual(['exploded']);
  expect(match.observe(0).history).toBeUndefined();
  expect(english(open(0, deal.mines[1], GO))).toBe(words('mines.race.notRacing'));
  expect(match.waitingOn()).toEqual([1, 2]);
  match.act(HOUSE, { type: 'time-up' });
  expect(match.observe(0).marks.filter(Boolean)).toHaveLength(10);
  expect(match.observe(0).history.mines).toEqual(deal.mines);
});

test('the others start without someone who leaves in the countdown', () => {
  const { match } = countingDown();
  match.act(HOUSE, mines.room.race.leave(0), 10);
  match.act(HOUSE, { type: 'go' }, GO);
  expect([match.observe(0).opened, match.waitingOn()]).toEqual([0, [1, 2]]);
});

test('a stored race on a board that would show its mines is refused', () => {
  const { setup } = begun().match;
  const board = { ...setup.board, forgiving: false };
  expect(() => mines.parseSetup({ ...setup, board })).toThrow(words('mines.race.badBoard'));
});
