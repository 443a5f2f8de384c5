import { describe, expect, test } from 'vitest';
import { graphOf } from '../mazes/graph.ts';
import { ARCADE_LAYOUTS } from '../mazes/layouts.ts';
import { plannedRoute } from '../presenter/x-ray.ts';
import { arcadeIn, gameWith, runUntil, texts } from './game.fixture.ts';
import { chooseExits } from './ghosts/steering.ts';
import { TILE } from './movement.ts';
import { arcadePreset } from './setup.ts';

const MAZE = ARCADE_LAYOUTS.mainframe;
const corridor = (row) => ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)];
const modes = (game) => game.view().ghosts.map(({ mode }) => mode);

describe('the player', () => {
  test.each([
    [' ', 32],
    ['.', 35],
  ])('covers four tiles of "%s" in %i ticks', (mark, ticks) => {
    const game = arcadeIn(corridor(`P${mark.repeat(5)}.`));
    game.steer('right');
    expect(runUntil(game, ({ player }) => player.x === 5)).toBe(ticks);
  });

  test('halts three ticks for a pellet, then runs at 90%', () => {
    const game = arcadeIn(corridor('Po         .'));
    game.steer('right');
    expect(runUntil(game, ({ player }) => player.x === 11)).toBe(8 + 3 + 64);
    expect(game.view().score).toBe(50);
  });

  test('gains by turning early', () => {
    const game = arcadeIn(['#####', '#P  #', '###.#', '###.#', '#####']);
    game.steer('right');
    game.run(9);
    game.steer('down');
    expect(9 + runUntil(game, ({ coins }) => coins === 1)).toBeLessThan(24);
  });

  test('runs through the tunnel at full speed, but cannot pass the door', () => {
    const game = arcadeIn(['#######', '  P .. ', '##-####', '## ####', '#######']);
    game.steer('down');
    game.run(40);
    game.steer('left');
    expect(runUntil(game, ({ player }) => player.x === 6)).toBe(24);
  });
});

describe('a ghost', () => {
  test.each([
    [{ x: 1, y: 1 }, 'up', 'up'],
    [{ x: 1, y: 1 }, 'down', 'left'],
    [{ x: 5, y: 5 }, 'right', 'down'],
    [{ x: 9, y: 1 }, 'left', 'up'],
    [{ x: 9, y: 1 }, 'up', 'right'],
  ])('after %j, heading %s, goes %s', (target, heading, direction) => {
    const graph = graphOf(['#.##', '.P.#', '#.##', '####']);
    const input = { x: 1, y: 1, heading, target, mode: 'chase' };
    expect(chooseExits(graph, 'arcade', input).exits).toEqual([direction]);
  });

  test.each([
    ['in a corridor', corridor(`G${' '.repeat(20)}P${'.'.repeat(40)}`), {}, 75],
    ['in a hurry', corridor(`G${' '.repeat(20)}P....`), { hurryAt: 4 }, 80],
    ['in a greater hurry', corridor(`G${' '.repeat(20)}P....`), { hurryAt: 8 }, 85],
    ['in the tunnel', ['##########', '     G    ', '########P#', '########.#'], { hurryAt: 0 }, 40],
  ])('%s has its speed', (_, maze, level, percent) => {
    const game = gameWith(maze, level);
    const from = game.view().ghosts[0].x;
    game.run(32);
    const { x, progress, carry } = game.match.state.ghosts[0];
    const pixels = (Math.abs(x - from) + (progress + carry) / TILE) * 8;
    expect(pixels).toBeCloseTo((32 * 1.25 * percent) / 100);
    expect(modes(game)).toEqual([percent > 75 ? 'chase' : 'scatter']);
  });

  test('follows the route that X-ray shows', () => {
    const game = arcadeIn(MAZE);
    game.run(3);
    const route = plannedRoute(game.view(), 0, 12);
    expect(route).toHaveLength(12);
    for (const { x, y } of route) {
      const ticks = runUntil(game, ({ ghosts }) => ghosts[0].x === x && ghosts[0].y === y);
      expect(ticks).toBeLessThan(10);
    }
  });
});

describe('waves and fright', () => {
  const LONG = corridor(`oP.${' '.repeat(40)}G${' '.repeat(10)}`);

  test('waves swap on time, reverse the ghosts, and end in chase', () => {
    const game = gameWith(LONG, { waves: [30, 40, 1], hurryAt: 0 });
    expect(runUntil(game, ({ wave }) => wave === 'chase')).toBe(30);
    expect(runUntil(game, ({ wave }) => wave === 'scatter')).toBe(40);
    expect(texts(game, 'ghost').filter((text) => text.endsWith('reversal'))).toHaveLength(1);
    game.run(1);
    expect(game.view()).toMatchObject({ wave: 'chase', waveTicksLeft: null });
  });

  test('fright stops the waves, flashes, and ends with no reversal', () => {
    const game = gameWith(LONG, { hurryAt: 0 });
    game.steer('left');
    runUntil(game, ({ ghosts }) => ghosts[0].mode === 'frightened');
    const { waveTicksLeft } = game.view();
    expect(runUntil(game, ({ ghosts }) => ghosts[0].flashing)).toBe(239);
    expect(runUntil(game, ({ ghosts }) => ghosts[0].mode === 'scatter')).toBe(120);
    expect(game.view()).toMatchObject({ waveTicksLeft, ghosts: [{ reversing: false }] });
    expect(texts(game, 'ghost').filter((text) => text.endsWith('reversal'))).toHaveLength(1);
  });

  test('a pellet with no fright only reverses', () => {
    const game = gameWith(LONG, { frightTicks: 0 });
    game.steer('left');
    runUntil(game, ({ coins }) => coins === 1);
    expect(game.view().ghosts).toMatchObject([{ frightened: false, reversing: true }]);
  });

  test('ghosts double in worth, pop up their points, go home and revive', () => {
    const game = arcadeIn(corridor('.Po   G G G G'));
    game.steer('right');
    runUntil(game, ({ phase }) => phase === 'eating');
    expect(game.view().popups).toMatchObject([{ points: 200 }]);
    runUntil(game, ({ score }) => score === 50 + 200 + 400 + 800 + 1600);
    runUntil(game, () => texts(game, 'revive').length > 0);
    expect(game.view().ghosts.filter(({ frightened }) => frightened)).toEqual([]);
  });
});

describe('the house', () => {
  const indoors = (view) => view.ghosts.filter(({ mode }) => mode === 'house').length;
  const eatUntil = (game, waiting) => {
    game.steer('left');
    runUntil(game, (view) => indoors(view) === waiting);
    return game.view().coins;
  };

  test('lets each ghost out after the coins eaten while it was first in line', () => {
    const game = gameWith(MAZE, { leaveAfter: [0, 0, 2, 3] });
    expect([2, 1, 0].map((waiting) => eatUntil(game, waiting))).toEqual([0, 2, 5]);
  });

  test('lets one out every four seconds while no coin is eaten', () => {
    const game = arcadeIn(MAZE);
    game.run(1);
    expect(runUntil(game, (view) => indoors(view) === 1)).toBe(240);
    expect(runUntil(game, (view) => indoors(view) === 0)).toBe(240);
  });

  test('shares one count after a lost life', () => {
    const game = arcadeIn(MAZE, { leaveAfterDeath: [0, 2, 3, 5] });
    runUntil(game, ({ lives }) => lives === 2);
    expect([2, 1, 0].map((waiting) => eatUntil(game, waiting))).toEqual([2, 3, 5]);
  });
});

describe('a game', () => {
  test('has three lives, each ending in a pause', () => {
    const game = arcadeIn(corridor('.P   G'));
    runUntil(game, ({ phase }) => phase === 'dying');
    expect(game.view()).toMatchObject({ caughtBy: 'Crash', lives: 3, phaseTicks: 120 });
    expect(runUntil(game, ({ lives }) => lives === 2)).toBe(120);
    expect(game.view()).toMatchObject({ caughtBy: null, ghosts: [{ x: 6 }] });
    runUntil(game, ({ phase }) => phase === 'lost');
    expect(texts(game, 'caught')).toHaveLength(3);
  });

  test('is won with the first maze, and goes on to a faster one', () => {
    const game = arcadeIn(corridor('P.'));
    game.steer('right');
    runUntil(game, ({ level }) => level === 2);
    expect(game.view()).toMatchObject({ coinsLeft: 1, speeds: { player: 90 }, phase: 'playing' });
    expect(game.match.results()).toEqual([{ won: true, score: 10 }]);
  });

  test('gives one extra life, at 10,000', () => {
    const points = { ...arcadePreset(MAZE).points, coin: 5000 };
    const game = arcadeIn(corridor('P.....'), { points });
    game.steer('right');
    const lives = [1, 2, 4].map((count) => {
      runUntil(game, ({ coins }) => coins === count);
      return game.view().lives;
    });
    expect(lives).toEqual([3, 4, 4]);
  });

  test('shows a bonus twice, for nine to ten seconds', () => {
    const game = arcadeIn(corridor(`.P${'.'.repeat(9)}`));
    expect(game.match.setup.bonus.after).toEqual([3, 7]);
    game.steer('right');
    runUntil(game, ({ coins }) => coins === 7);
    expect(texts(game, 'bonus-shown')).toHaveLength(2);
    expect(runUntil(game, ({ bonus }) => !bonus)).toSatisfy((ticks) => ticks >= 539 && ticks < 600);
  });

  test('pays for a bonus that is taken', () => {
    const game = arcadeIn(corridor(`.P${'.'.repeat(9)}`));
    game.steer('right');
    runUntil(game, ({ bonus }) => bonus);
    game.steer('left');
    runUntil(game, ({ bonus }) => !bonus);
    expect(game.view()).toMatchObject({ score: 130, popups: [{ x: 2, y: 1, points: 100 }] });
  });
});
