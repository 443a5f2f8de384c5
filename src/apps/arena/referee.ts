import { ActorError } from '../../engine/errors.ts';
import type { Game, MatchRequest } from '../../engine/game.ts';
import { playOut, startMatch } from '../../engine/headless.ts';
import type { Match, Note } from '../../engine/match.ts';
import { toReplay } from '../../engine/replay.ts';
import { plainLine } from '../../engine/text.ts';
import type { ProcessWatcher } from '../../platform/node/child-program.ts';
import { LogFile } from '../../platform/node/log-file.ts';
import { BotFault } from './bot-process.ts';
import {
  type Entrant,
  type GameResult,
  type Plan,
  type ReplayFile,
  type Round,
  seedOf,
} from './plan.ts';
import { saveReplay } from './replay-files.ts';
import { SharedActorThreads } from './shared-threads.ts';
import { Table } from './table.ts';
import { WorstLosses } from './worst-losses.ts';

interface Played {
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

/** Plays a plan's games, one at a time. Each worker has one. */
export class Referee {
  /** A batch's worst losses are among its workers' worst, so other replays are never built. */
  private readonly worst = new WorstLosses();
  private readonly logFile: LogFile | undefined;
  private readonly log: ((text: string) => void) | undefined;
  private readonly threads: SharedActorThreads | undefined;
  private match: Match | undefined;

  constructor(
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly watch: ProcessWatcher,
  ) {
    if (plan.log !== undefined) {
      const file = new LogFile(plan.log);
      this.logFile = file;
      this.log = (text) => file.write(this.match?.ms ?? 0, text);
    }
    this.threads = plan.threads ? new SharedActorThreads(this.log) : undefined;
  }

  async playRound(index: number): Promise<Round> {
    const { options, files, contestants, save } = this.plan;
    const request = { options, files, seed: seedOf(this.plan, index) };
    const round: Round = { results: [] };
    for (const [place, contestant] of contestants.entries()) {
      const played = await this.play(request, contestant);
      const label = `${index + 1}${place === 0 ? '' : '-versus'}`;
      if (save !== undefined) {
        played.result.replay = saveReplay(save, this.replayFile(played, label));
      } else if (place === 0 && this.worst.offer({ result: played.result })) {
        round.unsaved = this.replayFile(played, label);
      }
      round.results.push(played.result);
    }
    return round;
  }

  private async play(request: MatchRequest, contestant: Entrant): Promise<Played> {
    const match = startMatch(this.game, request);
    this.match = match;
    this.log?.(`Seed ${request.seed}, played by ${contestant.name}`);
    if (this.log) match.onEvent = ({ text }) => this.log?.(text);
    const notes: Note[] = [];
    const table = new Table(match, this.plan, contestant, this.watch);
    const onRound = (): void => this.logFile?.flush();
    let error: string | undefined;
    try {
      await this.threads?.serve(match);
      await playOut(match, request, table, { cap: this.plan.cap, notes, onRound });
      await table.tellResults(match);
    } catch (fault) {
      error = plainLine(this.explain(fault, table));
      notes.push([match.position, [...(await table.lastWords()), error].join('\n')]);
      this.log?.(error);
    } finally {
      await table.close(error === undefined);
      this.logFile?.flush();
    }
    return { match, notes, result: resultOf(match, error) };
  }

  /** A broken bot or thread costs one game. Anything else is thrown on, and ends the batch. */
  private explain(fault: unknown, table: Table): string {
    if (fault instanceof BotFault) return `${table.culprit} ${fault.message}`;
    if (!(fault instanceof ActorError)) throw fault;
    this.threads?.stop();
    return fault.message;
  }

  /** The seal in its name keeps a different game from overwriting it. */
  private replayFile({ match, notes }: Played, label: string): ReplayFile {
    const replay = toReplay(match, this.plan.options, notes);
    const name = `${this.game.id}-${label}-${replay.seal.slice(0, 8)}.json`;
    return { name, text: JSON.stringify(replay) };
  }
}
