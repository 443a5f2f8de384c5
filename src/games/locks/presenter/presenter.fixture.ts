// Plays levels by their keys, in the whole shell.
import { openGame } from '../../../../test/support/arcade.ts';
import { check } from '../checker/check.ts';
import { compile } from '../language/compile.ts';

export function openLevel(level, options = {}) {
  return openGame('locks', { options: { level, ...options } });
}

export async function openProgram(file) {
  const game = await openGame('locks', { files: { file } });
  await game.wait();
  return game;
}

/** Presses the keys of a shortest schedule to the fault, and calls `look` after each step. */
export function breakIt(game, look = () => {}) {
  for (const { thread, wakes } of check(compile(game.view().original)).schedule) {
    game.press(`${thread + 1}`);
    if (game.scene().threads.some(({ wakeable }) => wakeable)) game.press(`${wakes + 1}`);
    look();
  }
}

/** Clicks the first place on the screen where the text stands. */
export function clickOn(game, text) {
  const lines = game.paint().lines();
  const y = lines.findIndex((line) => line.includes(text));
  if (y < 0) throw new Error(`${text} is not on the screen.`);
  game.click(lines[y].indexOf(text), y);
}
