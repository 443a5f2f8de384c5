import { openGame } from '../../../../test/support/arcade.ts';

/** Bomb in an in-memory terminal. */
export async function openBomb(options) {
  const game = await openGame('bomb', { options });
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
