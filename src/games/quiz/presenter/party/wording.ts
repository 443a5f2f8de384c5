import { plural } from '../../../../engine/text.ts';
import type { Notice, Summary } from '../../../../ui/presenter.ts';
import { letterOf, rightAnswerSentence } from '../../questions/question.ts';
import { isRight } from '../../rules/answers.ts';
import { hasEnded } from '../../rules/party/round.ts';
import type { PartyReveal, PartyView, RacerView } from '../../rules/party/types.ts';
import type { Reveal } from '../../rules/types.ts';
import { feedbackOf, scoreOf, standingOf } from '../wording.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number | null): string {
  return place === null ? '–' : `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

/** The reveal as it bears on this viewer's own answer. */
export function ownReveal({ choice }: PartyView, { correct, explanation }: PartyReveal): Reveal {
  return { choice, right: isRight({ correct }, choice), correct, explanation };
}

export function promptOf({ paused, me, choice, answered, playing }: PartyView): string {
  const count = `${answered} of ${playing} answered`;
  if (!me) return paused ? `Paused · ${answered} of ${playing}` : count;
  if (paused) return 'Paused';
  return choice === null ? 'Your answer?' : `You answered ${letterOf(choice)}`;
}

function headlineOf({ leaders, you }: PartyView): string {
  const first = leaders.filter(({ place }) => place === 1);
  if (first.length === 0) return 'Everyone has left';
  if (first.length > 1) return 'A dead heat!';
  return first[0].seat === you ? 'You win!' : `${first[0].name} wins!`;
}

export function placing({ playing }: PartyView, me: RacerView): string {
  return `${ordinal(me.place)} of ${playing}`;
}

function ownMessage(view: PartyView, me: RacerView, own: Reveal): Notice {
  // The card names the right answer. Without it, this fits one line of a phone.
  const feedback = feedbackOf({ ...own, correct: [] });
  const text = `${feedback} On square ${me.square}, you are ${placing(view, me)}.`;
  return { text, colour: own.right ? 'good' : 'bad' };
}

function classMessage({ playing }: PartyView, reveal: PartyReveal): Notice {
  const right = reveal.correct.reduce((sum, choice) => sum + reveal.spread[choice], 0);
  const silent = playing - reveal.spread.reduce((sum, count) => sum + count, 0);
  const silence = silent > 0 ? ` ${plural(silent, 'player')} gave no answer.` : '';
  return { text: `${rightAnswerSentence(reveal)} ${right} of ${playing} got it right.${silence}` };
}

export function messageOf(view: PartyView): Notice {
  const { me, reveal, stakes, roll } = view;
  if (hasEnded(view)) {
    const own = me ? ` You are ${placing(view, me)}, with ${scoreOf(me)}.` : '';
    return { text: `${headlineOf(view)}${own}`, colour: 'accent' };
  }
  if (view.paused) return { text: 'The host has stopped the clock.', colour: 'accent' };
  if (reveal)
    return me ? ownMessage(view, me, ownReveal(view, reveal)) : classMessage(view, reveal);
  if (view.choice !== null) return { text: 'Your answer is in. Waiting for the others…' };
  if (view.notice && view.turn === 1) return { text: view.notice, colour: 'accent' };
  if (roll === null) return { text: 'One roll for everyone.', colour: 'muted' };
  const odds = stakes ? ` Right goes to ${stakes.right}, wrong to ${stakes.wrong}.` : '';
  return { text: `The die shows ${roll}.${odds}` };
}

export function summaryOf(view: PartyView): Summary {
  const { leaders, me } = view;
  const isLeader = leaders.some(({ seat }) => seat === me?.seat);
  return {
    headline: headlineOf(view),
    won: !me || me.place === 1,
    facts: [...leaders, ...(me && !isLeader ? [me] : [])].map((racer) => ({
      label: `${ordinal(racer.place)} ${racer.name}`,
      value: standingOf(racer),
    })),
  };
}
