import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, OPPOSITE } from '../../../engine/geometry.ts';
import { graphOf } from '../mazes/graph.ts';
import { CLASSIC_LAYOUTS } from '../mazes/layouts.ts';
import { CLASSIC, matchIn } from './game.fixture.ts';
import { chooseExits } from './ghosts/steering.ts';
import { positionOf, TILE } from './movement.ts';

const SIDE_STREETS = ['P......', '##.###.'];

describe('the player', () => {
  test('waits to be steered, then covers a tile in 24 ticks and stops at a wall', () => {
    const { view, steer, run } = matchIn(SIDE_STREETS);
    run(50);
    steer('right');
    run(12);
    expect(view().player).toEqual({ x: 0, y: 0, heading: 'right', progress: 0.5 });
    run(12);
    expect(view()).toMatchObject({ player: { x: 1, progress: 0 }, coins: 1 });
    run(500);
    expect(view()).toMatchObject({ player: { x: 6, y: 0, progress: 0 }, coins: 6 });
  });

  test.each([
    ['an early turn is taken at the first opening', 1, { x: 2, y: 1 }],
    ['a turn just too late is still taken', 54, { x: 2, y: 1 }],
    ['a turn with no opening near is forgotten', 60, { x: 6, y: 0 }],
  ])('%s', (_, ticksBefore, end) => {
    const { view, steer, run } = matchIn(SIDE_STREETS);
    steer('right');
    run(ticksBefore);
    steer('down');
    run(300);
    expect(view().player).toMatchObject(end);
  });

  test('turns back between two tiles', () => {
    const { view, steer, run } = matchIn(SIDE_STREETS);
    steer('right');
    run(18);
    steer('left');
    run(6);
    expect(positionOf(view().player)).toEqual({ x: 0.5, y: 0 });
    expect(view().coins).toBe(0);
  });

  test('is asked for a decision on each tile, and not between them', () => {
    const { match, steer, run } = matchIn(SIDE_STREETS);
    steer('right');
    run(23);
    expect(match.waitingOn()).toEqual([]);
    run(1);
    expect(match.waitingOn()).toEqual([0]);
  });

  test('wins with the last coin', () => {
    const { match, events, steer, run } = matchIn(['P.o']);
    steer('right');
    run(48);
    expect(match.results()).toEqual([{ won: true, score: 2 }]);
    expect(events.map(({ type }) => type)).toEqual(['coin', 'coin', 'won']);
  });
});

test('nobody moves in the ready pause, and a turn chosen in it is kept', () => {
  const { view, steer, run } = matchIn(['.P...G'], { pauses: CLASSIC.pauses });
  steer('right');
  run(119);
  expect(view()).toMatchObject({ phase: 'ready', ghosts: [{ x: 5, progress: 0 }] });
  run(2);
  expect(view()).toMatchObject({ phase: 'playing', player: { heading: 'right' } });
});

describe('a ghost', () => {
  const crossing = graphOf(['#.##', '.P.#', '#.##', '####']);

  test.each([
    [{ x: 9, y: 3 }, 'down', ['right'], 'larger gap'],
    [{ x: 3, y: 9 }, 'down', ['down'], 'larger gap'],
    [{ x: 5, y: 5 }, 'down', ['right'], 'larger gap'],
    [{ x: 9, y: 3 }, 'left', ['down'], 'smaller gap'],
    [{ x: 9, y: 1 }, 'left', ['up', 'left', 'down'], 'random exit'],
  ])('after %j, heading %s, takes %j', (target, heading, exits, why) => {
    expect(chooseExits(crossing, 'classic', { x: 1, y: 1, heading, target })).toEqual({
      exits,
      why,
    });
  });

  test('hunts a player who stands still, and logs each decision', () => {
    const { view, events, run } = matchIn(['P.G']);
    run(48);
    expect(view()).toMatchObject({ phase: 'lost', caughtBy: 'Crash' });
    expect(events.map(({ text }) => text)).toEqual([
      'Crash at 2,0 goes left: only way on',
      'Crash at 1,0 goes left: only way on',
      'Crash catches App-Man near 0,0',
    ]);
  });

  test('turns back in a dead end', () => {
    const ghost = { x: 1, y: 0, heading: 'up' };
    expect(chooseExits(crossing, 'classic', ghost)).toEqual({
      exits: ['down'],
      why: 'dead end',
    });
  });
});

describe('whatever the player does', () => {
  const paces = fc.integer({ min: 200, max: TILE / 4 });
  const steers = fc.array(
    fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 60 })),
    {
      minLength: 20,
      maxLength: 60,
    },
  );

  /** The views after each tick, led by the first. */
  function play({ match, view, steer }, inputs) {
    const views = [view()];
    for (const [direction, ticks] of inputs) {
      steer(direction);
      for (let tick = 0; tick < ticks && !match.isOver; tick++) {
        match.tick();
        views.push(view());
      }
    }
    return views;
  }

  function touchesWall(maze, mover) {
    const { x, y } = positionOf(mover);
    return [Math.floor, Math.ceil].some((round) => maze[round(y)][round(x)] === '#');
  }

  test('nobody enters a wall, and no ghost reverses or stands still', () => {
    const mazes = fc.constantFrom(...Object.values(CLASSIC_LAYOUTS));
    const property = fc.property(mazes, paces, fc.string(), steers, (maze, pace, seed, inputs) => {
      const views = play(matchIn(maze, { fullPace: pace }, seed), inputs);
      return views.slice(1).every(({ player, ghosts, phase }, index) => {
        const keepsGoing = (ghost, which) => {
          const before = views[index].ghosts[which];
          const moved = JSON.stringify(ghost) !== JSON.stringify(before);
          return ghost.heading !== OPPOSITE[before.heading] && (moved || phase !== 'playing');
        };
        const inWall = [player, ...ghosts].some((mover) => touchesWall(maze, mover));
        return !inWall && ghosts.every(keepsGoing);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('nobody passes through anybody in a corridor', () => {
    const property = fc.property(fc.nat(8), paces, steers, (gap, pace, inputs) => {
      const views = play(matchIn([`..P${'.'.repeat(gap)}G.`], { fullPace: pace }), [
        ...inputs,
        ['right', 999],
      ]);
      const staysLeft = ({ player, ghosts }) => positionOf(player).x < positionOf(ghosts[0]).x;
      return views.every(staysLeft) && views.at(-1).phase === 'lost';
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});
