// The arena's work on one thread: plays a seed with each contestant, and keeps the replays that are
// wanted.

import { ActorError, GameFault, InputError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { digest } from '../../engine/hash.ts';
import { playOut, startMatch } from '../../engine/headless.ts';
import type { Match, Note } from '../../engine/match.ts';
import { toReplay } from '../../engine/replay.ts';
import { plainLine } from '../../engine/text.ts';
import { SharedActorThreads } from '../../platform/node/actor-threads.ts';
import type { ProcessWatcher } from '../../platform/node/child-program.ts';
import { LogFile } from '../../platform/node/log-file.ts';
import {
  type Batch,
  type Entrant,
  type GameResult,
  type ReplayFile,
  type SeedResults,
  seedOf,
} from './batch.ts';
import { BotFault } from './bot-process.ts';
import { saveReplay, WorstLosses } from './losses.ts';
import { SeatedBots } from './seated-bots.ts';

interface Played {
  bot: string;
  match: Match;
  notes: Note[];
  result: GameResult;
}

function resultOf(match: Match, error: string | undefined): GameResult {
  const [{ won, score }] = match.results();
  const { seed } = match;
  if (error !== undefined) return { seed, won: false, score, error };
  return match.isOver ? { seed, won, score } : { seed, won, score, capped: true };
}

/** Plays a batch's games, one at a time. Each worker has one. */
export class BatchRunner {
  /** A batch's worst losses are among its workers' worst, so other replays are never built. */
  private readonly worst = new WorstLosses();
  private readonly logFile: LogFile | undefined;
  private readonly log: ((text: string) => void) | undefined;
  private readonly threads: SharedActorThreads | undefined;
  private match: Match | undefined;

  constructor(
    private readonly game: Game,
    private readonly batch: Batch,
    private readonly watch: ProcessWatcher,
  ) {
    if (batch.log !== undefined) {
      const file = new LogFile(batch.log);
      this.logFile = file;
      this.log = (text) => file.write(this.match?.ms ?? 0, text);
    }
    this.threads = batch.threads ? new SharedActorThreads(this.log) : undefined;
  }

  async playSeed(index: number): Promise<SeedResults> {
    const { options, files, save, schedule } = this.batch;
    const { seed, contestants } = schedule?.[index] ?? {
      seed: seedOf(this.batch, index),
      contestants: this.batch.contestants,
    };
    const request = { options, files, seed };
    const all: SeedResults = { index, results: [] };
    for (const [place, contestant] of contestants.entries()) {
      try {
        const played = await this.play(request, contestant);
        const label = `${index + 1}${place === 0 ? '' : '-versus'}`;
        if (save !== undefined) {
          played.result.replay = saveReplay(save, this.replayFile(played, label));
        } else if (this.mayBeWanted(played.result, place)) {
          all.unsaved = this.replayFile(played, label);
        }
        all.results.push(played.result);
      } catch (fault) {
        // A game whose own rules broke has no score or replay that could be trusted.
        if (!(fault instanceof GameFault)) throw fault;
        all.results.push({ seed: request.seed, won: false, score: 0, error: fault.message });
      }
    }
    return all;
  }

  /** A tournament chooses from every replay, and the arena keeps its first bot's worst. */
  private mayBeWanted(result: GameResult, place: number): boolean {
    return this.batch.schedule !== undefined || (place === 0 && this.worst.offer({ result }));
  }

  private async play(request: MatchRequest, contestant: Entrant): Promise<Played> {
    const match = startMatch(this.game, request);
    this.match = match;
    this.log?.(`Seed ${request.seed}, played by ${contestant.name}`);
    if (this.log) match.listen(({ text }) => this.log?.(text));
    const notes: Note[] = [];
    const bots = new SeatedBots(match, this.batch, contestant, this.watch);
    const onRound = (): void => this.logFile?.flush();
    let error: string | undefined;
    try {
      await this.threads?.serve(match);
      await playOut(match, request, bots, { cap: this.batch.cap, notes, onRound });
      await bots.tellResults(match);
    } catch (fault) {
      error = plainLine(this.explain(fault, bots));
      notes.push([match.position, [...(await bots.lastStderr()), error].join('\n')]);
      this.log?.(error);
    } finally {
      await bots.close(error === undefined);
      this.logFile?.flush();
    }
    return { bot: contestant.name, match, notes, result: resultOf(match, error) };
  }

  /** A broken bot or thread costs one game. Anything else is thrown on, and ends the batch. */
  private explain(fault: unknown, bots: SeatedBots): string {
    if (fault instanceof BotFault) return `${bots.culprit} ${fault.message}`;
    // A command that cannot start is bad usage in the arena, but in a tournament one entry's fault.
    const isInput = fault instanceof InputError && !(fault instanceof GameFault);
    if (isInput && this.batch.schedule) return fault.message;
    if (!(fault instanceof ActorError)) throw fault;
    this.threads?.stop();
    return fault.message;
  }

  /** Named after all that it holds, since two bots may make the same moves. */
  private replayFile({ bot, match, notes }: Played, label: string): ReplayFile {
    const text = JSON.stringify({ ...toReplay(match, this.batch.options, notes), bot });
    return { name: `${this.game.id}-${label}-${digest(text).slice(0, 8)}.json`, text };
  }
}
