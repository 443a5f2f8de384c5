// The episode that each environment is playing, and those that were saved.
import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { quoted } from '../../engine/text.ts';
import { newSeed } from '../../runtime/seed.ts';
import { Episode } from './episode.ts';

export const MOST_SAVED = 10_000;

export class Episodes {
  private readonly playing: Episode[] = [];
  private readonly saves = new Map<string, Episode>();

  constructor(
    readonly game: Game,
    readonly request: MatchRequest,
    readonly cap: number,
  ) {}

  /** An episode that no environment plays yet. */
  start(seed: string): Promise<Episode> {
    return Episode.start(this.game, { ...this.request, seed }, this.cap);
  }

  put(env: number, episode: Episode): Episode {
    this.playing[env] = episode;
    return episode;
  }

  at(env: number): Episode {
    const episode = this.playing[env];
    if (!episode) throw new InputError(`Environment ${env} has no episode. Reset it first.`);
    return episode;
  }

  /** The episode, if it can take another step. */
  running(env: number): Episode {
    const episode = this.at(env);
    if (!episode.hasEnded) return episode;
    throw new InputError(`The episode in environment ${env} has ended. Reset it first.`);
  }

  /** Names are random, so that one from another process can never give the wrong episode. */
  save(env: number): string {
    if (this.saves.size >= MOST_SAVED) {
      throw new InputError(`At most ${MOST_SAVED} episodes can be saved. Forget some first.`);
    }
    const name = newSeed(12);
    this.saves.set(name, this.at(env).clone());
    return name;
  }

  saved(name: string): Episode {
    const episode = this.saves.get(name);
    if (!episode) throw new InputError(`Nothing is saved as ${quoted(name)}.`);
    return episode;
  }

  forget(name: string): void {
    this.saved(name);
    this.saves.delete(name);
  }
}
