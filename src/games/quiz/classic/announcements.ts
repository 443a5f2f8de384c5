// What the classic port tells each player. The old client shows this text, so it stays English.

import type { Seat } from '../../../engine/game.ts';
import { english } from '../../../engine/messages.ts';
import { messageOf, placeholderOf } from '../presenter/duel/wording.ts';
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

export function greeting(seat: Seat): ServerMessage {
  const msg = `You are Player ${seat + 1}.${seat === 0 ? ' Waiting for an opponent.' : ''}`;
  return { tipo: 'AGUARDE', msg, jogador: PLAYER_IDS[seat] };
}

function status(
  { players }: DuelView,
  seat: Seat,
  next: Seat,
  msg: string,
): ServerMessageOf<'STATUS'> {
  return {
    tipo: 'STATUS',
    msg,
    p1_pos: players[0].square,
    p2_pos: players[1].square,
    sua_posicao: players[seat].square,
    turno_de: PLAYER_IDS[next],
  };
}

function asking(view: DuelView, question: QuestionView, seat: Seat): ServerMessage {
  const stakes = english(messageOf(view).text);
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

function afterAnswer(view: DuelView, reveal: Reveal, seat: Seat): ServerMessage[] {
  const msg = [english(messageOf(view).text), reveal.explanation].filter(Boolean).join(' ');
  const outcome: ServerMessageOf<'STATUS' | 'FIM'> =
    view.winner === null
      ? status(view, seat, 1 - view.active, msg)
      : { tipo: 'FIM', vencedor: PLAYER_IDS[view.winner], msg };
  // Only AGUARDE disables the buttons of the predecessor's client.
  const timedOut = reveal.choice === null && seat === view.active;
  const warning: ServerMessage[] = timedOut ? [{ tipo: 'AGUARDE', msg: 'Time is up.' }] : [];
  return [...warning, { ...outcome, ...resultFields(reveal) }];
}

function endingWithoutAnswer(view: DuelView, winner: Seat): ServerMessage {
  const cause = view.forfeited === null ? { dado: view.roll ?? undefined } : { desistencia: true };
  return { tipo: 'FIM', vencedor: PLAYER_IDS[winner], msg: english(placeholderOf(view)), ...cause };
}

/** What a seat is told as the game enters a phase. */
export function announcements(view: DuelView, seat: Seat): ServerMessage[] {
  const { phase, question, reveal, winner } = view;
  if (phase === 'reveal' && reveal) return afterAnswer(view, reveal, seat);
  if (winner !== null) return [endingWithoutAnswer(view, winner)];
  if (phase === 'question' && question) return [asking(view, question, seat)];
  return view.turn === 1 ? [status(view, seat, 0, 'The game begins. Player 1 goes first.')] : [];
}
