import { listed } from '../../engine/text.ts';
import type { Message, Summary } from '../../ui/presenter.ts';
import { letterOf } from './letters.ts';
import type { Reveal, Stakes, View } from './types.ts';

export function verdictOf({ right, choice, correct }: Reveal): string {
  if (right) return 'Right!';
  const verdict = choice === null ? 'Time is up.' : 'Wrong.';
  // The predecessor's server never tells the key.
  if (correct.length === 0) return verdict;
  return `${verdict} The answer is ${listed(correct.map(letterOf))}.`;
}

export function interludeOf({ players, active, roll, winner, forfeited }: View): string {
  const { name } = players[active];
  if (forfeited !== null) return `${players[forfeited].name} has left the game.`;
  if (winner !== null) return `${name} rolls ${roll} and reaches the finish!`;
  return roll === null ? `${name} rolls the die…` : `${name} rolls ${roll}.`;
}

function stakesMessage({ players, active, roll, goal, from }: View, stakes: Stakes): Message {
  const ifRight = stakes.right === goal ? 'Right wins the game' : `Right goes to ${stakes.right}`;
  const ifWrong = `${stakes.wrong === from ? 'stays on' : 'goes to'} ${stakes.wrong}`;
  return { text: `${players[active].name} rolled ${roll}. ${ifRight}, wrong ${ifWrong}.` };
}

function revealMessage({ players, active, from }: View, reveal: Reveal): Message {
  const { name, square } = players[active];
  const move = `${name} ${square === from ? 'stays on' : 'moves to'} ${square}.`;
  return { text: `${verdictOf(reveal)} ${move}`, colour: reveal.right ? 'good' : 'bad' };
}

export function messageOf(view: View): Message {
  if (view.phase === 'over') return { text: headlineOf(view), colour: 'accent' };
  if (view.reveal) return revealMessage(view, view.reveal);
  if (view.notice && view.turn === 1) return { text: view.notice, colour: 'accent' };
  if (view.stakes) return stakesMessage(view, view.stakes);
  if (view.winner !== null) return { text: interludeOf(view), colour: 'accent' };
  return { text: `${view.players[view.active].name} to roll.`, colour: 'muted' };
}

function headlineOf({ players, winner, forfeited }: View): string {
  if (winner === null) return 'Nobody has finished';
  return `${players[winner].name} wins${forfeited === null ? '!' : ' by forfeit'}`;
}

export function summaryOf(view: View, beaten: boolean): Summary {
  const { players, winner, turn } = view;
  const standings = players.map(({ name, square, right, asked }) => ({
    label: name,
    value: `square ${square}, ${right} of ${asked} right`,
  }));
  return {
    headline: headlineOf(view),
    won: !beaten && winner !== null && players[winner].kind === 'person',
    facts: [...standings, { label: 'Turns', value: String(turn) }],
  };
}
