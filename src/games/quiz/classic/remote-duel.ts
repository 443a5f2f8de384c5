import type { Seat } from '../../../engine/game.ts';
import { clamp } from '../../../engine/geometry.ts';
import { requestFor } from '../../../engine/headless.ts';
import { passTurn, stakesOf, start } from '../rules/duel/turn.ts';
import type { DuelState, DuelView } from '../rules/duel/types.ts';
import { observe } from '../rules/duel/view.ts';
import { classicQuiz as quiz } from '../rules/game.ts';
import { enterPhase, revealTicks } from '../rules/timing.ts';
import { DIE_FACES, TICKS_PER_SECOND } from '../rules/types.ts';
import {
  LETTERS,
  PLAYER_IDS,
  type ResultFields,
  type ServerMessage,
  type ServerMessageOf,
} from './protocol.ts';

/** The predecessor's server does not say what the other player chose. */
const UNKNOWN_CHOICE = -1;

type QuestionFields = Pick<ServerMessageOf<'AGUARDE'>, 'texto' | 'opcoes' | 'dado' | 'segundos'>;

function numberIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text);
  return found ? Number(found[1]) : undefined;
}

/**
 * A game on a classic server, rebuilt from its messages. What ours says in fields, the
 * predecessor's says only in its sentences, or not at all.
 */
export class RemoteDuel {
  private readonly state: DuelState;
  private seat: Seat = 0;
  private choice: number | undefined;
  private timedOut = false;

  constructor() {
    this.state = start(quiz.setup(requestFor(quiz, { options: { opponent: 'human' } })), '');
  }

  get view(): DuelView {
    const view = observe(this.state, this.seat);
    const { result } = this.state;
    // A result on a question that we were never shown.
    const unseen = result && { ...result, correct: [], explanation: null };
    return { ...view, reveal: view.reveal ?? unseen };
  }

  /** Whether a result or a winning roll is on show, and later messages should wait. */
  get isShowingResult(): boolean {
    return this.state.phase === 'reveal' || this.state.phase === 'finish';
  }

  /** Returns whether the question was open to this player and not yet answered. */
  choose(choice: number): boolean {
    const { phase, active } = this.state;
    if (phase !== 'question' || active !== this.seat || this.choice !== undefined) return false;
    this.choice = choice;
    return true;
  }

  tick(): void {
    this.state.ticksLeft--;
    if (this.state.ticksLeft > 0) return;
    if (this.isShowingResult) this.moveOn();
    else this.state.ticksLeft = this.state.phase === 'roll' ? this.state.ticksTotal : 0;
  }

  moveOn(): void {
    const { state } = this;
    if (state.winner !== null) {
      enterPhase(state, 'over');
      return;
    }
    passTurn(state);
    this.choice = undefined;
    this.timedOut = false;
  }

  /** Returns the type of the event that the message amounts to, if any. */
  apply(message: ServerMessage): string | undefined {
    switch (message.tipo) {
      case 'AGUARDE':
        return this.wait(message);
      case 'PERGUNTA':
        return this.ask(this.seat, message, numberIn(message.msg_dado, /tirou (\d)/));
      case 'STATUS':
        if (this.state.phase !== 'question') return undefined;
        return this.scoreAnswer([message.p1_pos, message.p2_pos][this.state.active], message);
      case 'FIM':
        return this.finish(message);
    }
  }

  private wait(message: ServerMessageOf<'AGUARDE'>): string | undefined {
    const { jogador, msg, dado } = message;
    if (dado !== undefined) return this.ask(1 - this.seat, message, dado);
    const seat = jogador
      ? PLAYER_IDS.indexOf(jogador)
      : ['1', '2'].indexOf(/o Jogador (\d)/.exec(msg)?.[1] ?? '');
    const reached = numberIn(msg, /\(casa (\d+)\)/);
    if (seat >= 0) this.seat = seat;
    else if (reached !== undefined) return this.ask(1 - this.seat, {}, reached - this.state.from);
    else this.timedOut = this.state.phase === 'question';
    return undefined;
  }

  private ask(seat: Seat, asked: QuestionFields, toldRoll = 1): string {
    const { state } = this;
    const { texto: text, opcoes = {}, dado = toldRoll, segundos = state.setup.seconds } = asked;
    const choices = LETTERS.flatMap((letter) => opcoes[letter] ?? []);
    state.active = seat;
    state.roll = clamp(dado, 1, DIE_FACES);
    state.question = text === undefined ? null : { text, choices, correct: [] };
    enterPhase(state, 'question', segundos * TICKS_PER_SECOND);
    return 'roll';
  }

  private chosen({ resposta }: ResultFields): number | null {
    if (resposta) return LETTERS.indexOf(resposta);
    return resposta === null || this.timedOut ? null : (this.choice ?? UNKNOWN_CHOICE);
  }

  private scoreAnswer(square: number, told: ResultFields): string {
    const { state } = this;
    const { question, setup } = state;
    const right = square > stakesOf(state).wrong;
    const choice = this.chosen(told);
    const standing = state.standings[state.active];
    standing.square = Math.min(square, setup.goal);
    standing.asked++;
    if (right) standing.right++;
    state.result = { choice, right };
    if (question) {
      const guessed = right && choice !== null ? [choice] : [];
      question.correct = told.corretas?.map((letter) => LETTERS.indexOf(letter)) ?? guessed;
      question.explanation = told.explicacao;
    }
    enterPhase(state, 'reveal', revealTicks(setup, told.explicacao));
    return right ? 'right' : 'wrong';
  }

  private finish(message: ServerMessageOf<'FIM'>): string {
    const { state } = this;
    const winner = PLAYER_IDS.indexOf(message.vencedor);
    state.winner = winner;
    if (message.desistencia) {
      state.forfeited = 1 - winner;
      enterPhase(state, 'over');
      return 'left';
    }
    if (state.phase === 'question') return this.scoreAnswer(state.setup.goal, message);
    state.roll = clamp(message.dado ?? numberIn(message.msg, /tirou (\d)/) ?? 1, 1, DIE_FACES);
    state.standings[winner].square = state.setup.goal;
    enterPhase(state, 'finish', 2 * state.setup.pauses.roll);
    return 'roll';
  }
}
