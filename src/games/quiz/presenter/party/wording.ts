import { msg, type Text } from '../../../../engine/messages.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { StatusItem, Summary } from '../../../../ui/presenter.ts';
import { letterOf, rightAnswerSentence } from '../../questions/question.ts';
import { hasEnded } from '../../rules/party/round.ts';
import type { PartyReveal, PartyView, Progress, RacerView } from '../../rules/party/types.ts';
import type { Reveal } from '../../rules/types.ts';
import {
  feedbackOf,
  type NoticeText,
  nameOf,
  openingNotice,
  SENDING,
  standingOf,
  winnerText,
  YOUR_ANSWER,
} from '../wording.ts';
import { isLastAnswer } from './last-answer.ts';
import { teamName } from './pawns.ts';

export const PAUSED = msg('quiz.party.paused', 'Paused');
export const SUSPENSE = msg('quiz.party.suspense', 'And the winner is…');
const CLOSED = msg('quiz.party.closed', 'The question is closed.');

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
  const { spread, marks, typed, count, wasAbsent, ...shared } = reveal;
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
  if (choice === null) return YOUR_ANSWER;
  const letter = letterOf(choice);
  if (isSending) return msg('quiz.party.sendingLetter', 'Sending {letter}…', { letter });
  return msg('quiz.party.youAnswered', 'You answered {letter}', { letter });
}

type Placed = Progress & { name: Text };

/** Best first. */
function placedTeams({ teams = [] }: PartyView): Placed[] {
  return teams
    .map((team, index) => ({ ...team, name: teamName(index) }))
    .filter(({ place }) => place !== null)
    .sort((one, other) => Number(one.place) - Number(other.place));
}

/** The pawn that moves for this player, and how many it races among. */
function ownRace(view: PartyView, me: RacerView): { runner: Progress; playing: number } {
  const team = view.teams?.[me.team ?? -1];
  return { runner: team ?? me, playing: team ? placedTeams(view).length : view.playing };
}

function ownValues(view: PartyView, me: RacerView): Record<string, Text | number> {
  const { runner, playing } = ownRace(view, me);
  return { square: runner.square, place: ordinal(runner.place), playing };
}

function headlineOf(view: PartyView): Text {
  const { leaders, teams, me } = view;
  const [first, second] = teams ? placedTeams(view) : leaders;
  if (!first) return msg('quiz.party.allLeft', 'Everyone has left');
  if (second?.place === 1) return msg('quiz.party.tie', 'A dead heat!');
  const isMine = me !== null && ownRace(view, me).runner.place === 1;
  if (!teams) return isMine ? msg('quiz.party.youWin', 'You win!') : winnerText(leaders[0]);
  return isMine
    ? msg('quiz.team.youWin', 'Your team wins!')
    : msg('quiz.team.wins', 'Team {name} wins!', { name: first.name });
}

export function ownStatus(view: PartyView, me: RacerView): StatusItem[] {
  const { runner, playing } = ownRace(view, me);
  const place = ordinal(runner.place);
  return [
    { label: t('quiz.status.square', 'Square'), value: `${runner.square}/${view.goal}` },
    {
      label: me.team === undefined ? t('quiz.status.place', 'Place') : translate(teamName(me.team)),
      value: t('quiz.party.placing', '{place} of {playing}', { place, playing }),
    },
  ];
}

function ownResult(view: PartyView, me: RacerView, feedback: Text): Text {
  if (isLastAnswer(view)) {
    return msg('quiz.party.lastResult', '{feedback} The podium will show your place.', {
      feedback,
    });
  }
  const values = { feedback, ...ownValues(view, me) };
  return view.teams
    ? msg('quiz.team.ownResult', '{feedback} Your team is {place} of {playing}.', values)
    : msg(
        'quiz.party.ownResult',
        '{feedback} On square {square}, you are {place} of {playing}.',
        values,
      );
}

function ownMessage(view: PartyView, me: RacerView, own: Reveal): NoticeText {
  // The card names the right answer. Without it, this fits one line of a phone.
  const feedback = feedbackOf({ ...own, correct: [] });
  return { text: ownResult(view, me, feedback), colour: own.right ? 'good' : 'bad' };
}

/** For a player who came in after the question had closed. */
export function absentFeedback(reveal: PartyReveal): Text {
  const absent = msg('quiz.party.absent', 'This question closed before you came.');
  if (reveal.marks) return absent;
  const answer = rightAnswerSentence(reveal);
  return msg('quiz.feedback.withAnswer', '{outcome} {answer}', { outcome: absent, answer });
}

function countOf({ playing }: PartyView, reveal: PartyReveal): Required<PartyReveal>['count'] {
  const { count, correct, spread, marks } = reveal;
  if (count) return count;
  const answered = marks?.answered ?? spread.reduce((sum, given) => sum + given, 0);
  const right = marks?.right ?? correct.reduce((sum, choice) => sum + spread[choice], 0);
  return { asked: Math.max(playing, answered), answered, right };
}

/** For the projector's card: the key where a letter can tell it, and otherwise the score. */
export function classFeedback(view: PartyView, reveal: PartyReveal): Text {
  if (!reveal.marks) return rightAnswerSentence(reveal);
  const { right, asked: playing } = countOf(view, reveal);
  return msg('quiz.party.gotItRight', '{right} of {playing} got it right.', { right, playing });
}

function classMessage(view: PartyView, reveal: PartyReveal): NoticeText {
  const { marks } = reveal;
  const { right, answered, asked: playing } = countOf(view, reveal);
  const silent = playing - answered;
  const text = msg(
    'quiz.party.classResult',
    '{answer} {right} of {playing} got it right.{silent, plural, =0 {} ' +
      'one { # player gave no answer.} other { # players gave no answer.}}',
    { answer: marks ? CLOSED : rightAnswerSentence(reveal), right, playing, silent },
  );
  return { text };
}

function endingText(view: PartyView): Text {
  const { me } = view;
  const headline = headlineOf(view);
  if (!me) return headline;
  const values = { headline, ...ownValues(view, me), right: me.right, asked: me.asked };
  return view.teams
    ? msg('quiz.team.ending', '{headline} You got {right} of {asked} right.', values)
    : msg(
        'quiz.party.ending',
        '{headline} You are {place} of {playing}, with {right} of {asked} right.',
        values,
      );
}

function lineUpText({ me, mayPick, teams }: PartyView): Text {
  if (me?.team !== undefined) {
    const team = teamName(me.team);
    return mayPick
      ? msg('quiz.lineUp.chooseTeam', 'You are in team {team}. Stay, or choose another.', { team })
      : msg('quiz.lineUp.yourTeam', 'You are in team {team}.', { team });
  }
  if (me) return msg('quiz.lineUp.choosePawn', 'Choose your pawn.');
  return teams
    ? msg('quiz.lineUp.teams', 'Find your team. It moves by the average of its players.')
    : msg('quiz.lineUp.pawns', 'Choose your pawn on your own screen.');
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
  if (view.isLiningUp) return { text: lineUpText(view), colour: 'accent' };
  if (reveal?.wasAbsent) {
    return { text: msg('quiz.party.welcome', 'You are in the race from here on.') };
  }
  if (reveal) {
    return me ? ownMessage(view, me, ownReveal(view, reveal)) : classMessage(view, reveal);
  }
  if (hasAnswered(view)) {
    return { text: msg('quiz.party.waiting', 'Your answer is in. Waiting for the others…') };
  }
  return openingNotice(view) ?? rollMessage(view);
}

/** The first three and this player, or every team. */
function placedOf(view: PartyView): Placed[] {
  const { leaders, me, teams } = view;
  if (teams) return placedTeams(view);
  const isLeader = leaders.some(({ seat }) => seat === me?.seat);
  const racers = me && !isLeader ? [...leaders, me] : leaders;
  return racers.map((racer) => ({ ...racer, name: nameOf(racer) }));
}

export function summaryOf(view: PartyView): Summary {
  const { me } = view;
  return {
    headline: translate(headlineOf(view)),
    won: !me || ownRace(view, me).runner.place === 1,
    facts: placedOf(view).map((runner) => ({
      label: t('quiz.party.placed', '{place} {name}', {
        place: ordinal(runner.place),
        name: runner.name,
      }),
      value: translate(standingOf(runner)),
    })),
  };
}
