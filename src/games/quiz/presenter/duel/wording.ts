import type { Notice, Summary } from '../../../../ui/presenter.ts';
import type { DuelView } from '../../rules/duel/types.ts';
import type { Reveal, Stakes } from '../../rules/types.ts';
import { feedbackOf, standingOf } from '../wording.ts';

export function placeholderOf(view: DuelView): string {
  const { players, active, roll, winner, forfeited } = view;
  const { name } = players[active];
  if (forfeited !== null) return `${players[forfeited].name} has left the game.`;
  if (winner !== null) return `${name} rolls ${roll} and reaches the finish!`;
  // The predecessor's server does not show the other player's question.
  if (view.phase === 'question') return `${name} is answering…`;
  return roll === null ? `${name} rolls the die…` : `${name} rolls ${roll}.`;
}

function stakesMessage({ players, active, roll, goal, from }: DuelView, stakes: Stakes): Notice {
  const ifRight = stakes.right === goal ? 'Right wins the game' : `Right goes to ${stakes.right}`;
  const ifWrong = `${stakes.wrong === from ? 'stays on' : 'goes to'} ${stakes.wrong}`;
  return { text: `${players[active].name} rolled ${roll}. ${ifRight}, wrong ${ifWrong}.` };
}

function revealMessage({ players, active, from }: DuelView, reveal: Reveal): Notice {
  const { name, square } = players[active];
  const move = `${name} ${square === from ? 'stays on' : 'moves to'} ${square}.`;
  return { text: `${feedbackOf(reveal)} ${move}`, colour: reveal.right ? 'good' : 'bad' };
}

export function messageOf(view: DuelView): Notice {
  if (view.phase === 'over') return { text: headlineOf(view), colour: 'accent' };
  if (view.reveal) return revealMessage(view, view.reveal);
  if (view.notice && view.turn === 1) return { text: view.notice, colour: 'accent' };
  if (view.stakes) return stakesMessage(view, view.stakes);
  if (view.winner !== null) return { text: placeholderOf(view), colour: 'accent' };
  return { text: `${view.players[view.active].name} to roll.`, colour: 'muted' };
}

export function headlineOf({ players, winner, forfeited }: DuelView): string {
  if (winner === null) return 'Nobody has finished';
  return `${players[winner].name} wins${forfeited === null ? '!' : ' by forfeit'}`;
}

export function summaryOf(view: DuelView, beaten: boolean): Summary {
  const { players, winner, turn } = view;
  const standings = players.map((player) => ({ label: player.name, value: standingOf(player) }));
  return {
    headline: headlineOf(view),
    won: !beaten && winner !== null && players[winner].kind === 'person',
    facts: [...standings, { label: 'Turns', value: String(turn) }],
  };
}
