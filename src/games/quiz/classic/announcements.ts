// What the classic port tells each player. The old client shows the text as it comes.

import type { Seat } from '../../../engine/game.ts';
import { format, type Language, msg, type Text } from '../../../engine/messages.ts';
import { messageOf, placeholderOf } from '../presenter/duel/wording.ts';
import { TIME_IS_UP } from '../presenter/wording.ts';
import type { DuelView } from '../rules/duel/types.ts';
import { secondsOf } from '../rules/timing.ts';
import type { QuestionView, Reveal } from '../rules/types.ts';
import {
  LETTERS,
  PLAYER_IDS,
  type ResultFields,
  type ServerMessage,
  type ServerMessageOf,
} from './protocol.ts';

const GREETINGS = [
  msg('quiz.classic.first', 'You are Player 1. Waiting for an opponent.'),
  msg('quiz.classic.second', 'You are Player 2.'),
];
const BEGINS = msg('quiz.classic.begins', 'The game begins. Player 1 goes first.');

type Say = (text: Text) => string;

export function greeting(seat: Seat, language?: Language): ServerMessage {
  return { tipo: 'AGUARDE', msg: format(GREETINGS[seat], language), jogador: PLAYER_IDS[seat] };
}

function status(
  { players }: DuelView,
  seat: Seat,
  next: Seat,
  text: string,
): ServerMessageOf<'STATUS'> {
  return {
    tipo: 'STATUS',
    msg: text,
    p1_pos: players[0].square,
    p2_pos: players[1].square,
    sua_posicao: players[seat].square,
    turno_de: PLAYER_IDS[next],
  };
}

function asking(view: DuelView, question: QuestionView, seat: Seat, say: Say): ServerMessage {
  const stakes = say(messageOf(view).text);
  const asked = {
    texto: question.text,
    opcoes: Object.fromEntries(question.choices.map((text, index) => [LETTERS[index], text])),
    dado: view.roll ?? undefined,
    segundos: secondsOf(view.ticksTotal),
  };
  if (seat === view.active) return { tipo: 'PERGUNTA', msg_dado: stakes, ...asked };
  return { tipo: 'AGUARDE', msg: stakes, ...asked };
}

function resultFields({ choice, correct, explanation }: Reveal): ResultFields {
  return {
    resposta: choice === null ? null : LETTERS[choice],
    corretas: correct.map((index) => LETTERS[index]),
    explicacao: explanation ?? undefined,
  };
}

function afterAnswer(view: DuelView, reveal: Reveal, seat: Seat, say: Say): ServerMessage[] {
  const text = [say(messageOf(view).text), reveal.explanation].filter(Boolean).join(' ');
  const outcome: ServerMessageOf<'STATUS' | 'FIM'> =
    view.winner === null
      ? status(view, seat, 1 - view.active, text)
      : { tipo: 'FIM', vencedor: PLAYER_IDS[view.winner], msg: text };
  // Only AGUARDE disables the buttons of the predecessor's client.
  const timedOut = reveal.choice === null && seat === view.active;
  const warning: ServerMessage[] = timedOut ? [{ tipo: 'AGUARDE', msg: say(TIME_IS_UP) }] : [];
  return [...warning, { ...outcome, ...resultFields(reveal) }];
}

function endingWithoutAnswer(view: DuelView, winner: Seat, say: Say): ServerMessage {
  const cause = view.forfeited === null ? { dado: view.roll ?? undefined } : { desistencia: true };
  return { tipo: 'FIM', vencedor: PLAYER_IDS[winner], msg: say(placeholderOf(view)), ...cause };
}

/** What a seat is told as the game enters a phase. */
export function announcements(view: DuelView, seat: Seat, language?: Language): ServerMessage[] {
  const say: Say = (text) => format(text, language);
  const { phase, question, reveal, winner } = view;
  if (phase === 'reveal' && reveal) return afterAnswer(view, reveal, seat, say);
  if (winner !== null) return [endingWithoutAnswer(view, winner, say)];
  if (phase === 'question' && question) return [asking(view, question, seat, say)];
  return view.turn === 1 ? [status(view, seat, 0, say(BEGINS))] : [];
}
