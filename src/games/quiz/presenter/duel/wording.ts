// What a duel says. The classic port sends the same sentences, in English.
import { msg, type Text } from '../../../../engine/messages.ts';
import type { DuelView } from '../../rules/duel/types.ts';
import type { Reveal, Stakes } from '../../rules/types.ts';
import { feedbackOf, type NoticeText, nameOf, openingNotice, winnerText } from '../wording.ts';

export function placeholderOf({ players, active, roll, winner, forfeited, phase }: DuelView): Text {
  const name = nameOf(players[forfeited ?? active]);
  if (forfeited !== null) return msg('quiz.duel.left', '{name} has left the game.', { name });
  // The predecessor's server does not show the other player's question.
  if (phase === 'question') return msg('quiz.duel.answering', '{name} is answering…', { name });
  if (roll === null) return msg('quiz.duel.rolling', '{name} rolls the die…', { name });
  if (winner === null) return msg('quiz.duel.rolls', '{name} rolls {roll}.', { name, roll });
  return msg('quiz.duel.finishes', '{name} rolls {roll} and reaches the finish!', { name, roll });
}

function stakesText(
  { players, active, roll, goal, from }: DuelView,
  { right, wrong }: Stakes,
): Text {
  const [wins, stays] = [right === goal, wrong === from];
  return msg(
    'quiz.duel.stakes',
    '{name} rolled {roll}. ' +
      '{wins, select, true {Right wins the game} other {Right goes to {right}}}, ' +
      '{stays, select, true {wrong stays on {wrong}} other {wrong goes to {wrong}}}.',
    { name: nameOf(players[active]), roll: roll ?? 0, wins, right, stays, wrong },
  );
}

function revealMessage({ players, active, from, question }: DuelView, reveal: Reveal): NoticeText {
  const { square } = players[active];
  const values = { feedback: feedbackOf(reveal, question), name: nameOf(players[active]), square };
  const text =
    square === from
      ? msg('quiz.duel.stays', '{feedback} {name} stays on {square}.', values)
      : msg('quiz.duel.moves', '{feedback} {name} moves to {square}.', values);
  return { text, colour: reveal.right ? 'good' : 'bad' };
}

export function messageOf(view: DuelView): NoticeText {
  if (view.phase === 'over') return { text: headlineOf(view), colour: 'accent' };
  if (view.reveal) return revealMessage(view, view.reveal);
  const notice = openingNotice(view);
  if (notice) return notice;
  if (view.stakes) return { text: stakesText(view, view.stakes) };
  if (view.winner !== null) return { text: placeholderOf(view), colour: 'accent' };
  const name = nameOf(view.players[view.active]);
  return { text: msg('quiz.duel.toRoll', '{name} to roll.', { name }), colour: 'muted' };
}

export function headlineOf({ players, winner, forfeited }: DuelView): Text {
  if (winner === null) return msg('quiz.duel.unfinished', 'Nobody has finished');
  if (forfeited === null) return winnerText(players[winner]);
  return msg('quiz.duel.forfeit', '{name} wins by forfeit', { name: nameOf(players[winner]) });
}
