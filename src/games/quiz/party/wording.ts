import { listed, plural } from '../../../engine/text.ts';
import type { Message, Summary } from '../../../ui/presenter.ts';
import { letterOf } from '../letters.ts';
import type { Reveal } from '../types.ts';
import { verdictOf } from '../wording.ts';
import type { PartyReveal, PartyView, RacerView } from './types.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(place: number | null): string {
  return place === null ? '–' : `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

export function recordOf({ right, asked }: RacerView): string {
  return `${right} of ${asked} right`;
}

export function hasEnded({ phase }: PartyView): boolean {
  return phase === 'podium' || phase === 'over';
}

/** The reveal as it bears on this viewer's own answer. */
export function ownReveal({ choice }: PartyView, { correct, explanation }: PartyReveal): Reveal {
  return { choice, right: choice !== null && correct.includes(choice), correct, explanation };
}

export function partyVerdictOf(view: PartyView, reveal: PartyReveal): string {
  if (view.me) return verdictOf(ownReveal(view, reveal));
  return `The answer is ${listed(reveal.correct.map(letterOf))}.`;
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

function placing({ playing }: PartyView, me: RacerView): string {
  return `${ordinal(me.place)} of ${playing}`;
}

function revealMessage(view: PartyView, reveal: PartyReveal): Message {
  const { me, playing } = view;
  const verdict = partyVerdictOf(view, reveal);
  if (me) {
    const colour = ownReveal(view, reveal).right ? 'good' : 'bad';
    return { text: `${verdict} You are on square ${me.square}, ${placing(view, me)}.`, colour };
  }
  const right = reveal.correct.reduce((sum, choice) => sum + reveal.spread[choice], 0);
  const silent = playing - reveal.spread.reduce((sum, count) => sum + count, 0);
  const silence = silent > 0 ? ` ${plural(silent, 'player')} gave no answer.` : '';
  return { text: `${verdict} ${right} of ${playing} got it right.${silence}` };
}

export function messageOf(view: PartyView): Message {
  const { me, reveal, stakes, roll } = view;
  if (hasEnded(view)) {
    const own = me ? ` You are ${placing(view, me)}, with ${recordOf(me)}.` : '';
    return { text: `${headlineOf(view)}${own}`, colour: 'accent' };
  }
  if (view.paused) return { text: 'The host has stopped the clock.', colour: 'accent' };
  if (reveal) return revealMessage(view, reveal);
  if (view.choice !== null) return { text: 'Your answer is in. Waiting for the others…' };
  if (view.notice && view.turn === 1) return { text: view.notice, colour: 'accent' };
  if (roll === null) return { text: 'One roll for everyone.', colour: 'muted' };
  const odds = stakes ? ` Right goes to ${stakes.right}, wrong to ${stakes.wrong}.` : '';
  return { text: `The die shows ${roll}.${odds}` };
}

/** `me` is passed in because a host who played has no seat in their last view. */
export function summaryOf(view: PartyView, me: RacerView | null): Summary {
  const { leaders } = view;
  const isLeader = leaders.some(({ seat }) => seat === me?.seat);
  return {
    headline: headlineOf(view),
    won: !me || me.place === 1,
    facts: [...leaders, ...(me && !isLeader ? [me] : [])].map((racer) => ({
      label: `${ordinal(racer.place)} ${racer.name}`,
      value: `square ${racer.square}, ${recordOf(racer)}`,
    })),
  };
}
