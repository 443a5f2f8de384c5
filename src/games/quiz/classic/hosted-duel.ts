import { InputError } from '../../../engine/errors.ts';
import { HOUSE, type MatchRequest, type Seat } from '../../../engine/game.ts';
import { requestFor } from '../../../engine/headless.ts';
import { inlineJobs } from '../../../engine/jobs.ts';
import { Match } from '../../../engine/match.ts';
import { type Language, msg, type Text } from '../../../engine/messages.ts';
import { LiveMatch } from '../../../runtime/live-match.ts';
import type { Bank } from '../formats/format.ts';
import { headlineOf } from '../presenter/duel/wording.ts';
import type { DuelTypes } from '../rules/duel/types.ts';
import { classicQuiz as quiz } from '../rules/game.ts';
import { questionsFor } from '../rules/house.ts';
import type { Pauses } from '../rules/types.ts';
import { announcements } from './announcements.ts';
import { LETTERS, readAnswer, type ServerMessage } from './protocol.ts';

/** Clients of this port cannot ask to move on, so a turn follows the last in a second and a half. */
const PAUSES: Pauses = { roll: 5, think: 0, reveal: 10, reading: 0 };
const NOTHING_CARRIED = msg(
  'quiz.classic.nothingCarried',
  'The classic port asks only questions with one choice to pick and no picture, and this bank has none.',
);

export interface DuelListener {
  send(seat: Seat, message: ServerMessage): void;
  /** Both players have been told who won. */
  ended(outcome: Text): void;
  failed(error: unknown): void;
}

/** The protocol carries no picture, and one letter as an answer. */
function carriedPart(bank: Bank): Bank {
  const questions = bank.questions.filter(({ kind, pictures }) => !kind && !pictures);
  if (questions.length === 0) throw new InputError(NOTHING_CARRIED);
  return { ...bank, questions };
}

function classicRequest(bank: Bank | undefined, seed: string): MatchRequest<DuelTypes> {
  return requestFor(quiz, {
    options: { opponent: 'human' },
    seed,
    files: { bank: bank && carriedPart(bank) },
  });
}

/** Throws `InputError` if no question of the bank suits the protocol. */
export function checkBank(bank: Bank): void {
  questionsFor(classicRequest(bank, 'trial'), LETTERS.length);
}

/** One duel that this server runs for two classic clients. Its owner calls `advance` when it is due. */
export class HostedDuel {
  private readonly live: LiveMatch<DuelTypes>;
  private announced = '';
  private decided = false;

  constructor(
    bank: Bank | undefined,
    seed: string,
    private readonly listener: DuelListener,
    private readonly language?: Language,
  ) {
    const request = { ...classicRequest(bank, seed), language: language?.tag };
    const setup = { ...quiz.setup(request), pauses: PAUSES, maxChoices: LETTERS.length };
    this.live = new LiveMatch(new Match(quiz, setup, seed), request, inlineJobs);
  }

  start(): void {
    this.live.start({ changed: () => this.announce(), failed: this.listener.failed });
  }

  /** The rules refuse an answer that is out of turn or has no question, and so it is dropped. */
  hear(seat: Seat, line: string): void {
    const choice = readAnswer(line);
    if (choice !== undefined) this.live.act(seat, { type: 'answer', choice });
  }

  leave(seat: Seat): void {
    this.live.act(HOUSE, { type: 'forfeit', seat });
  }

  dueIn(): number | undefined {
    return this.live.dueIn();
  }

  advance(): void {
    this.live.advance();
  }

  private announce(): void {
    const { match } = this.live;
    const moment = `${match.state.turn}/${match.state.phase}`;
    if (this.decided || moment === this.announced) return;
    this.announced = moment;
    this.decided = match.state.winner !== null;
    for (const seat of match.seats) {
      const messages = announcements(match.observe(seat), seat, this.language);
      for (const message of messages) this.listener.send(seat, message);
    }
    if (!this.decided) return;
    this.live.setPaused(true);
    this.listener.ended(headlineOf(match.observe('spectator')));
  }
}
