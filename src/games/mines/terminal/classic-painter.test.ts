import { describe, expect, test, vi } from 'vitest';
import { openGame } from '../../../../test/support/arcade.ts';
import { words } from '../../../../test/support/words.ts';
import { Cells } from '../../../ui/terminal/cells.ts';
import { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import { MASKS } from '../rules/mask.ts';
import { ClassicPainter } from './classic-painter.ts';

async function opened(options = {}) {
  const game = await openGame('mines', { options, seed: 'a' });
  game.press('space');
  return game;
}

describe('the terminal board', () => {
  const reachable = (game, look) => {
    const { width, height } = game.paint(look);
    const cells = new Set();
    for (let at = 0; at < width * height; at++) {
      game.mouse('move', at % width, Math.floor(at / width));
      cells.add(game.scene().cursor);
    }
    return cells.size;
  };

  test.each(['square', 'hex', 'wide'])(
    'shows all of expert in 80×24 with the %s mask',
    async (mask) => {
      expect(reachable(await opened({ size: 'expert', mask }))).toBe(480);
    },
  );

  test.each([{}, { colours: 'none' }, { width: 150, height: 45 }])(
    'flags where it is clicked, with %j',
    async (look) => {
      const game = await openGame('mines', { options: { mask: 'hex' } });
      game.press('up', 'left', 'left', 'f');
      const lines = game.paint(look).lines();
      const y = lines.findIndex((line) => line.includes('⚑'));
      game.click(lines[y].indexOf('⚑'), y, 'right');
      expect(game.view()).toMatchObject({ flags: 0, moves: 2 });
    },
  );

  test("shortens the other players' names to fit its frame", async () => {
    const others = ['Ana', 'Bo', 'Wilhelmina Smith'].map((name) => ({ name, colour: 'pink' }));
    const scene = { ...(await opened()).scene(), others };
    const cells = new Cells(29, 11);
    new ClassicPainter().paint(new Surface(cells, { colours: 'true', ascii: false }), scene);
    expect(cells.lines()[10]).toBe('╰─(Ana)─(Bo)─(Wilhelmina …)─╯');
  });

  test('scrolls by key and by its frame, but not under the mouse', async () => {
    const game = await openGame('mines', { options: { width: 200, height: 200 } });
    const cellUnder = (x, y) => {
      game.paint();
      game.mouse('move', x, y);
      return game.scene().cursor;
    };
    const corner = cellUnder(77, 20);
    expect(cellUnder(77, 20)).toBe(corner);
    game.click(79, 11);
    expect(cellUnder(77, 20) - corner).toBeGreaterThan(10);
    game.press(...Array(25).fill('home'), ...Array(25).fill('page-up'));
    expect(cellUnder(1, 2)).toBe(0);
    expect(game.text()).not.toMatch(/[▲◄]/);
  });

  test.each(Object.keys(MASKS))('paints %s in any window', async (mask) => {
    const game = await opened({ mask, size: 'intermediate', chinese: true, solver: 'equations' });
    await vi.waitFor(() =>
      expect(game.view().status === 'won' || game.scene().verdicts).toBeTruthy(),
    );
    for (const [width, height] of [
      [44, 13],
      [80, 24],
      [170, 60],
    ]) {
      for (const colours of ['true', 'none']) {
        const lines = game.paint({ width, height, colours }).lines();
        expect(lines.every((line) => textWidth(line) === width)).toBe(true);
        expect(lines.join('')).toContain(
          words('mines.board.name', {
            width: 16,
            height: 16,
            mask: words('mines.board.mask', { name: mask }),
          }),
        );
      }
    }
  });
});
