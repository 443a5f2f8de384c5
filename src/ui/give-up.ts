// The command that gives up a race. It takes two presses, so that a stray key or tap ends no run.
import type { GameTypes } from '../engine/game.ts';
import type { Command } from './commands.ts';
import { t } from './language.ts';
import type { Session } from './presenter.ts';

/** A second press gives up within these times of the first. A quicker one is a double tap. */
const CONFIRM_MS = { least: 400, most: 4000 };

export class GiveUp {
  private askedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly session: Pick<Session<GameTypes>, 'elapsed' | 'notify'>,
    private readonly resign: () => void,
  ) {}

  /** One press is enough if there is little to lose. */
  asCommand(asksFirst = true): Command {
    const run = asksFirst ? () => this.press() : this.resign;
    return { id: 'resign', label: t('race.giveUp', 'Give up'), keys: ['0'], run, prominent: true };
  }

  private press(): void {
    const now = this.session.elapsed();
    const waited = now - this.askedAt;
    if (waited > CONFIRM_MS.most) {
      this.askedAt = now;
      const text = t('race.confirmGiveUp', 'Press it again to give up this race.');
      this.session.notify({ text, colour: 'accent' });
    } else if (waited >= CONFIRM_MS.least) {
      this.resign();
    }
  }
}
