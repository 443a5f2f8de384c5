import { Random } from '../../src/engine/random.ts';
import { openArcade } from './arcade.ts';

/** A game in which the best bot has pressed the player's keys for a while. */
export async function underWay(id, rounds = 6, start = {}) {
  const opened = openArcade();
  const loaded = await opened.shell.games.load(id);
  // Most levels of Locks would be over by then.
  if (id === 'locks') loaded.choose({ level: 'stolen-module' });
  if (id === 'bomb') loaded.choose({ guide: false });
  await opened.shell.launcher.play(loaded, loaded.optionsForBots(), start);
  await playOn(opened, rounds);
  return opened;
}

export async function playOn({ shell, view, wait }, rounds) {
  const { driver, loaded } = shell.nav.running;
  const bot = loaded.game.bots[0].create(new Random('player'));
  for (let round = 0; round < rounds && !driver.isOver(); round++) {
    await wait(400);
    const { action } = bot.decide(view());
    if (action !== 'wait') driver.act(action);
  }
}
