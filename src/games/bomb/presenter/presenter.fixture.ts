import { openGame } from '../../../../test/support/arcade.ts';

/** Bomb in an in-memory terminal, past the practice bomb unless `guide` asks for it. */
export async function openBomb(options) {
  const game = await openGame('bomb', { options: { guide: false, ...options } });
  return {
    ...game,
    send: (line) => game.press(...line, 'enter'),
    line: () => game.scene().line,
    clickOn(text) {
      const lines = game.paint().lines();
      const y = lines.findIndex((line) => line.includes(text));
      game.click(lines[y].indexOf(text), y);
    },
  };
}
