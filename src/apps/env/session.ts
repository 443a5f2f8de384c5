// Answers the requests of `tickcade env`, independently of stdin and stdout.

import { InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { parseActionOrWait } from '../../engine/headless.ts';
import { english } from '../../engine/messages.ts';
import { toReplay } from '../../engine/replay.ts';
import type { Training } from '../../engine/training.ts';
import { seedFrom } from '../../runtime/seed.ts';
import { BatchOfEpisodes } from './batch.ts';
import { Episode } from './episode.ts';
import { Episodes } from './episodes.ts';
import { parseRequest, type Request } from './requests.ts';

const VERSION = 1;

export interface EnvPlan {
  game: Game;
  training?: Training;
  request: MatchRequest;
  /** The most steps in an episode. */
  cap: number;
}

function standing(episode: Episode): object {
  const { match, seat, reward, refusal } = episode;
  const view = match.observe(seat);
  return {
    seed: match.seed,
    seat,
    view,
    actions: episode.hasEnded ? undefined : match.game.actions?.(view),
    reward,
    terminated: match.isOver,
    truncated: episode.isTruncated,
    results: match.results(),
    refused: refusal && english(refusal),
  };
}

export class Session {
  private constructor(
    private readonly episodes: Episodes,
    private readonly training: Training | undefined,
    private readonly batch: BatchOfEpisodes | undefined,
  ) {}

  /** Throws `InputError` if the options do not fit the game. */
  static async open({ game, training, request, cap }: EnvPlan): Promise<Session> {
    const { match } = await Episode.start(game, request, cap);
    const view = match.observe(0);
    const board = match.seats.length === 1 ? training?.encoding(view) : undefined;
    const episodes = new Episodes(game, request, cap, board ? board.width * board.height : 0);
    const batch = training && board && new BatchOfEpisodes(episodes, training, view);
    return new Session(episodes, training, batch);
  }

  /** One line of JSON for any line, without its line break. */
  async answer(line: string): Promise<string> {
    try {
      return JSON.stringify(await this.handle(parseRequest(line)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return JSON.stringify({ error: error.message });
    }
  }

  private handle(request: Request): object | Promise<object> {
    const { episodes } = this;
    switch (request.type) {
      case 'batch':
        if (this.batch) return this.batch.play(request.moves);
        throw new InputError('Arrays need one seat, and a game that has them. Use "step".');
      case 'step':
        return this.step(episodes.running(request.env), request.action);
      case 'reset':
        return this.reset(request.env, seedFrom(request.seed));
      case 'save':
        return { saved: episodes.save(request.env) };
      case 'restore':
        return standing(episodes.put(request.env, episodes.saved(request.saved).clone()));
      case 'forget':
        episodes.forget(request.saved);
        return {};
      case 'replay':
        return { replay: toReplay(episodes.at(request.env).match, episodes.request.options) };
      case 'render':
        return this.render(episodes.at(request.env));
      case 'describe':
        return this.describe();
    }
  }

  private async reset(env: number, seed: string): Promise<object> {
    return standing(this.episodes.put(env, await this.episodes.start(seed)));
  }

  private async step(episode: Episode, action: unknown): Promise<object> {
    await episode.step(parseActionOrWait(this.episodes.game, action));
    return standing(episode);
  }

  private render({ match, seat }: Episode): object {
    if (!this.training) throw new InputError(`${match.game.id} has no text rendering.`);
    return { text: this.training.text(match.observe(seat)) };
  }

  private describe(): object {
    const { game, request, cap } = this.episodes;
    const about = { version: VERSION, game: game.id, options: request.options, cap };
    if (!this.batch) return { ...about, arrays: null };
    const { planes, height, width, high, actions } = this.batch.encoding;
    return { ...about, arrays: { planes, shape: [planes.length, height, width], high, actions } };
  }
}
