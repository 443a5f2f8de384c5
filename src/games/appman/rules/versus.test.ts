import { describe, expect, test } from 'vitest';
import { requestFor } from '../../../engine/headless.ts';
import { gameWith, runUntil, texts } from './game.fixture.ts';
import { appman } from './game.ts';

describe('a seated ghost', () => {
  const SIDE_STREETS = ['##########', '#G.......#', '####.###.#', '####P###.#', '##########'];
  const seated = () => {
    const game = gameWith(SIDE_STREETS, { hurryAt: 0 }, { ghostSeats: 1 });
    const steerGhost = (direction) => game.match.act(1, { type: 'steer', direction });
    return { ...game, steerGhost };
  };

  test.each([1, 10, 20])('takes a turn that is asked for on tick %i', (tick) => {
    const game = seated();
    game.run(tick);
    game.steerGhost('down');
    runUntil(game, ({ phase }) => phase === 'dying');
    expect(texts(game, 'ghost')).toContain('Crash at 4,1 goes down: steered');
    expect(game.match.results()[1].score).toBe(2000);
  });

  test('cannot turn back, and goes straight on unless told otherwise', () => {
    const game = seated();
    game.run(4);
    game.steerGhost('left');
    game.run(30);
    expect(texts(game, 'ghost')).toContain('Crash at 4,1 goes right: straight on');
  });

  test('keeps its wanted turn from the player, and can be released', () => {
    const game = seated();
    game.steerGhost('down');
    expect(game.match.observe(1).ghosts[0].wanted).toBe('down');
    expect(game.view().ghosts[0]).toMatchObject({ wanted: null, target: null });
    game.match.act(1, { type: 'release' });
    expect(game.view().ghosts[0]).toMatchObject({ steered: false, target: { x: 9, y: 0 } });
  });

  test('needs a seat', () => {
    expect(seated().match.act(2, { type: 'steer', direction: 'up' })).toMatchObject({
      id: 'appman.refusal.noGhost',
    });
  });
});

describe('a turn that comes after its junction', () => {
  // Crash runs right, and takes about nine ticks a tile.
  const STREET = [
    '##########',
    '#G.......#',
    '####.###.#',
    '####.###.#',
    '####...P.#',
    '##########',
  ];

  function pastTheJunction(maze, ticks) {
    const game = gameWith(maze, { hurryAt: 0 }, { ghostSeats: 1 });
    const steerGhost = (direction) => game.match.act(1, { type: 'steer', direction });
    runUntil(game, ({ ghosts }) => ghosts[0].x === 4);
    game.run(ticks);
    return { ...game, steerGhost, ghost: () => game.view().ghosts[0] };
  }

  test.each([
    [1, 'down'],
    [6, 'down'],
    [12, 'down'],
    [14, 'right'],
  ])('by %i ticks leaves the ghost going %s', (ticks, heading) => {
    const { steerGhost, run, ghost } = pastTheJunction(STREET, ticks);
    steerGhost('down');
    run(1);
    expect(ghost().heading).toBe(heading);
    if (heading === 'down') expect(ghost()).toMatchObject({ x: 4, y: 1 });
  });

  test('overrules the ghost at a fork, but cannot send it back the way it came', () => {
    const fork = ['######', '####.#', '####.#', '#G...#', '####.#', '####P#', '######'];
    const headingAfter = (direction) => {
      const { steerGhost, run, ghost } = pastTheJunction(fork, 5);
      expect(ghost().heading).toBe('up');
      steerGhost(direction);
      run(1);
      return ghost().heading;
    };
    expect(['down', 'left'].map(headingAfter)).toEqual(['down', 'up']);
  });

  test('is kept for an opening that is just ahead', () => {
    const game = pastTheJunction(STREET.with(2, '####.#.#.#'), 11);
    game.steerGhost('down');
    game.run(10);
    expect(texts(game, 'ghost').at(-1)).toBe('Crash at 6,1 goes down: steered');
  });

  test('does not undo a turn that was asked for', () => {
    const { steerGhost, run, match } = pastTheJunction(STREET, 0);
    steerGhost('down');
    run(5);
    steerGhost('right');
    run(1);
    expect(match.observe(1).ghosts[0]).toMatchObject({ heading: 'down', wanted: 'right' });
  });

  test('never drops the ghost on App-Man', () => {
    const { steerGhost, match, ghost } = pastTheJunction(STREET, 12);
    Object.assign(match.state.player, { x: 4, y: 1 });
    steerGhost('down');
    expect(ghost().x).toBe(5);
  });

  test('is forgiven in a room, and not in the arena', () => {
    const request = requestFor(appman, { options: { ghostSeats: 1 } });
    expect(appman.setup(request).turns.ghostLate).toBe(0);
    expect(appman.setup({ ...request, names: ['Ada', 'Bo'] }).turns.ghostLate).toBeGreaterThan(0);
  });
});
