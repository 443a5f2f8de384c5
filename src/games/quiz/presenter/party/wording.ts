import { msg, type Text } from '../../../../engine/messages.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Summary } from '../../../../ui/presenter.ts';
import { letterOf, rightAnswerSentence } from '../../questions/question.ts';
import { hasEnded } from '../../rules/party/round.ts';
import type { PartyReveal, PartyView, RacerView } from '../../rules/party/types.ts';
import type { Reveal } from '../../rules/types.ts';
import {
  feedbackOf,
  type NoticeText,
  nameOf,
  openingNotice,
  standingOf,
  winnerText,
} from '../wording.ts';

export const PAUSED = msg('quiz.party.paused', 'Paused');
const CLOSED = msg('quiz.party.closed', 'The question is closed.');
const SENDING = msg('quiz.party.sending', 'Sending your answer…');

export function ordinal(place: number | null): Text {
  if (place === null) return '–';
  return msg(
    'quiz.party.ordinal',
    '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
    { place },
  );
}

/** The reveal as it bears on this viewer's own answer. */
export function ownReveal({ choice, given }: PartyView, reveal: PartyReveal): Reveal {
  const { spread, marks, typed, ...shared } = reveal;
  const right = marks?.isYoursRight ?? (choice !== null && reveal.correct.includes(choice));
  return { ...shared, choice, given, right };
}

export function hasAnswered({ choice, given }: PartyView): boolean {
  return choice !== null || given !== undefined;
}

export function promptOf(
  { paused, me, choice, given, answered, playing }: PartyView,
  isSending = false,
): Text {
  if (!me) {
    const counts = { answered: answered ?? 0, playing };
    return paused
      ? msg('quiz.party.pausedAt', 'Paused · {answered} of {playing}', counts)
      : msg('quiz.party.answered', '{answered} of {playing} answered', counts);
  }
  if (paused) return PAUSED;
  if (given) return isSending ? SENDING : msg('quiz.party.sent', 'Your answer is in');
  if (choice === null) return msg('quiz.party.yourAnswer', 'Your answer?');
  const letter = letterOf(choice);
  if (isSending) return msg('quiz.party.sendingLetter', 'Sending {letter}…', { letter });
  return msg('quiz.party.youAnswered', 'You answered {letter}', { letter });
}

function headlineOf({ leaders, you }: PartyView): Text {
  const first = leaders.filter(({ place }) => place === 1);
  if (first.length === 0) return msg('quiz.party.allLeft', 'Everyone has left');
  if (first.length > 1) return msg('quiz.party.tie', 'A dead heat!');
  return first[0].seat === you ? msg('quiz.party.youWin', 'You win!') : winnerText(first[0]);
}

export function placing({ playing }: PartyView, me: RacerView): Text {
  return msg('quiz.party.placing', '{place} of {playing}', { place: ordinal(me.place), playing });
}

function ownMessage(view: PartyView, me: RacerView, own: Reveal): NoticeText {
  // The card names the right answer. Without it, this fits one line of a phone.
  const feedback = feedbackOf({ ...own, correct: [] });
  const text = msg(
    'quiz.party.ownResult',
    '{feedback} On square {square}, you are {place} of {playing}.',
    { feedback, square: me.square, place: ordinal(me.place), playing: view.playing },
  );
  return { text, colour: own.right ? 'good' : 'bad' };
}

/** For the projector's card: the key where a letter can tell it, and otherwise the score. */
export function classFeedback({ playing }: PartyView, reveal: PartyReveal): Text {
  if (!reveal.marks) return rightAnswerSentence(reveal);
  return msg('quiz.party.gotItRight', '{right} of {playing} got it right.', {
    right: reveal.marks.right,
    playing,
  });
}

function classMessage(view: PartyView, reveal: PartyReveal): NoticeText {
  const { playing } = view;
  const { correct, spread, marks } = reveal;
  const right = marks?.right ?? correct.reduce((sum, choice) => sum + spread[choice], 0);
  const silent = playing - (marks?.answered ?? spread.reduce((sum, count) => sum + count, 0));
  const text = msg(
    'quiz.party.classResult',
    '{answer} {right} of {playing} got it right.{silent, plural, =0 {} ' +
      'one { # player gave no answer.} other { # players gave no answer.}}',
    { answer: marks ? CLOSED : rightAnswerSentence(reveal), right, playing, silent },
  );
  return { text };
}

function endingText(view: PartyView): Text {
  const { me, playing } = view;
  const headline = headlineOf(view);
  if (!me) return headline;
  return msg(
    'quiz.party.ending',
    '{headline} You are {place} of {playing}, with {right} of {asked} right.',
    { headline, place: ordinal(me.place), playing, right: me.right, asked: me.asked },
  );
}

function rollMessage({ roll, stakes }: PartyView): NoticeText {
  if (roll === null) {
    return { text: msg('quiz.party.rolling', 'One roll for everyone.'), colour: 'muted' };
  }
  const text = stakes
    ? msg('quiz.party.stakes', 'The die shows {roll}. Right goes to {right}, wrong to {wrong}.', {
        roll,
        ...stakes,
      })
    : msg('quiz.party.roll', 'The die shows {roll}.', { roll });
  return { text };
}

export function messageOf(view: PartyView, isSending = false): NoticeText {
  const { me, reveal } = view;
  if (isSending) return { text: SENDING };
  if (hasEnded(view)) return { text: endingText(view), colour: 'accent' };
  if (view.paused) {
    return { text: msg('quiz.party.stopped', 'The host has stopped the clock.'), colour: 'accent' };
  }
  if (reveal) {
    return me ? ownMessage(view, me, ownReveal(view, reveal)) : classMessage(view, reveal);
  }
  if (hasAnswered(view)) {
    return { text: msg('quiz.party.waiting', 'Your answer is in. Waiting for the others…') };
  }
  return openingNotice(view) ?? rollMessage(view);
}

export function summaryOf(view: PartyView): Summary {
  const { leaders, me } = view;
  const isLeader = leaders.some(({ seat }) => seat === me?.seat);
  return {
    headline: translate(headlineOf(view)),
    won: !me || me.place === 1,
    facts: [...leaders, ...(me && !isLeader ? [me] : [])].map((racer) => ({
      label: t('quiz.party.placed', '{place} {name}', {
        place: ordinal(racer.place),
        name: nameOf(racer),
      }),
      value: translate(standingOf(racer)),
    })),
  };
}
