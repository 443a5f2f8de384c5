// The episode that each environment is playing, and those that were saved.
import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { quoted } from '../../engine/text.ts';
import { newSeed } from '../../runtime/seed.ts';
import { Episode } from './episode.ts';

export const MOST_SAVED = 10_000;
/** So that large boards and long episodes cannot fill the memory. */
const MOST_PLAYING_CELLS = 4_000_000;
const MOST_SAVED_CELLS_AND_MOVES = 20_000_000;

export class Episodes {
  private readonly playing: Episode[] = [];
  private readonly saves = new Map<string, Episode>();
  private savedSize = 0;

  constructor(
    readonly game: Game,
    readonly request: MatchRequest,
    readonly cap: number,
    /** Of one board, or 0 if the game does not say. */
    private readonly cells: number,
  ) {}

  checkRoomFor(environments: number): void {
    const most = Math.floor(MOST_PLAYING_CELLS / this.cells);
    if (environments <= most) return;
    throw new InputError(`One process holds at most ${most} environments of this size.`);
  }

  /** An episode that no environment plays yet. */
  start(seed: string): Promise<Episode> {
    return Episode.start(this.game, { ...this.request, seed }, this.cap);
  }

  put(env: number, episode: Episode): Episode {
    this.checkRoomFor(env + 1);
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
    const episode = this.at(env);
    if (this.savedSize + this.sizeOf(episode) > MOST_SAVED_CELLS_AND_MOVES) {
      throw new InputError(
        `Saves can hold ${MOST_SAVED_CELLS_AND_MOVES} cells and moves in all. Forget some first.`,
      );
    }
    const name = newSeed(12);
    this.saves.set(name, episode.clone());
    this.savedSize += this.sizeOf(episode);
    return name;
  }

  saved(name: string): Episode {
    const episode = this.saves.get(name);
    if (!episode) throw new InputError(`Nothing is saved as ${quoted(name)}.`);
    return episode;
  }

  forget(name: string): void {
    this.savedSize -= this.sizeOf(this.saved(name));
    this.saves.delete(name);
  }

  private sizeOf({ match }: Episode): number {
    return this.cells + match.log.length;
  }
}
