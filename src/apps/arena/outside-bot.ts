// The bot protocol: shows a program the view as a line of JSON, and checks its answer.

import { InputError } from '../../engine/errors.ts';
import type { Decision, Game, Result, Seat } from '../../engine/game.ts';
import { type Controller, parseActionOrWait } from '../../engine/headless.ts';
import type { Match } from '../../engine/match.ts';
import { cut, plainLine, quoted } from '../../engine/text.ts';
import type { ProcessWatcher } from '../../platform/node/child-program.ts';
import type { Batch } from './batch.ts';
import { type BotCommand, BotFault, BotProcess } from './bot-process.ts';
import { LookAhead } from './look-ahead.ts';

/** See docs/reference/bots.md. Within a version, members may be added but never changed. */
const PROTOCOL = 1;
const MOST_REFUSALS = 50;
const LONGEST_REASON = 200;

interface Answer extends Decision<unknown, string> {
  tellResult: boolean;
}

/** An answer, or else a request to look ahead. */
type Reply = Partial<Answer> & { simulate?: unknown };

function parseReply(line: string): Reply {
  let reply: Reply | null;
  try {
    reply = JSON.parse(line);
  } catch {
    throw new BotFault(`wrote ${quoted(line)}, which is not JSON. Print other text to stderr.`);
  }
  if (reply?.action !== undefined || reply?.simulate !== undefined) return reply;
  throw new BotFault(`wrote ${quoted(line)}, but an answer looks like {"action": ...}.`);
}

function answerIn(answer: Reply): Answer {
  const reason = typeof answer.reason === 'string' ? answer.reason : '';
  const tellResult = answer.tellResult === true;
  return { action: answer.action, reason: cut(reason, LONGEST_REASON), tellResult };
}

function plainLines(text: string): string[] {
  return text ? text.replaceAll('\t', '    ').split(/\r?\n/).map(plainLine) : [];
}

/** One seat of one game, played by a program over JSON lines. */
export class OutsideBot implements Controller {
  private readonly process: BotProcess;
  private readonly game: Game;
  private readonly lookAhead: LookAhead;
  private turn = 0;
  private refusal: string | null = null;
  private refusalsInARow = 0;
  private wantsResult = false;

  constructor(
    match: Match,
    private readonly batch: Batch,
    command: BotCommand,
    watch: ProcessWatcher,
  ) {
    this.game = match.game;
    this.lookAhead = new LookAhead(match, batch);
    this.process = new BotProcess(command, watch, batch.gameSeconds);
  }

  async decide(view: unknown, seat: Seat): Promise<Decision<unknown>> {
    const { action, reason, tellResult } = await this.takeTurn(view, seat);
    this.wantsResult ||= tellResult;
    const checked = this.check(action);
    // The viewer puts a note's last line under the board.
    const words = [...(await this.takeStderr()), ...plainLines(reason)];
    return { action: checked, reason: words.join('\n') };
  }

  refused(reason: string): void {
    this.refusal = reason;
    if (++this.refusalsInARow < MOST_REFUSALS) return;
    throw new BotFault(`made ${MOST_REFUSALS} illegal moves in a row. The last: ${reason}`);
  }

  /** The lines of stderr that no decision has carried yet. */
  async takeStderr(): Promise<string[]> {
    const lines = plainLines(this.process.program.takeStderr());
    for (const line of lines) await this.trace('!', line);
    return lines;
  }

  /** Only if it has asked, since a simple bot takes every line for a question. */
  async tellResult(view: unknown, seat: Seat, { won, score }: Result): Promise<void> {
    if (!this.wantsResult) return;
    const line = this.nextLine(seat, { view, result: { won, score } });
    await this.trace('>', line);
    this.process.program.send(line);
  }

  close(gently: boolean): Promise<void> {
    return this.process.program.close(gently);
  }

  private nextLine(seat: Seat, news: object): string {
    const { game, options } = this.batch;
    return JSON.stringify({
      protocol: PROTOCOL,
      game,
      mode: options.mode,
      seat,
      turn: ++this.turn,
      refused: this.refusal,
      ...news,
    });
  }

  /** Shows the view, and answers requests to look ahead until the bot has decided. */
  private async takeTurn(view: unknown, seat: Seat): Promise<Answer> {
    const actions = this.game.actions?.(view);
    const question = this.nextLine(seat, { view, actions, canSimulate: !!this.game.imagine });
    if (this.refusal === null) this.refusalsInARow = 0;
    this.refusal = null;
    this.process.beginTurn(this.batch.moveSeconds);
    let reply = await this.exchange(question);
    while (reply.action === undefined) {
      const line = await this.process.lookAhead(async (mostMs) => {
        const turn = { number: this.turn, seat, view };
        const outcomes = await this.lookAhead.outcomes(reply, turn, mostMs);
        return JSON.stringify({ protocol: PROTOCOL, turn: this.turn, outcomes });
      });
      reply = await this.exchange(line);
    }
    return answerIn(reply);
  }

  private async exchange(line: string): Promise<Reply> {
    await this.trace('>', line);
    const reply = await this.process.ask(line);
    await this.trace('<', reply);
    return parseReply(reply);
  }

  /** An action that the rules cannot read is refused like any other, and costs the turn. */
  private check(action: unknown): unknown {
    try {
      return parseActionOrWait(this.game, action);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refused(error.message);
      return 'wait';
    }
  }

  /** Waits for the line to be taken, so that a slow reader slows the game and fills no buffer. */
  private async trace(mark: string, line: string): Promise<void> {
    if (!this.batch.trace) return;
    await new Promise((resolve) => process.stderr.write(`${mark} ${plainLine(line)}\n`, resolve));
  }
}
