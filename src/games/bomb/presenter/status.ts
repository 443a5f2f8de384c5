// How the game stands: the header while it runs, and the results after it.

import { msg, type Text } from '../../../engine/messages.ts';
import { minutesAndSeconds } from '../../../engine/text.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { StatusItem, Summary } from '../../../ui/presenter.ts';
import type { Challenge, Ending, Medal, View } from '../rules/types.ts';

export const MEDALS: Readonly<Record<Medal, { label: Text; colour: Colour }>> = {
  gold: { label: msg('bomb.award.gold', 'Gold'), colour: 'yellow' },
  silver: { label: msg('bomb.award.silver', 'Silver'), colour: 'text' },
  bronze: { label: msg('bomb.award.bronze', 'Bronze'), colour: 'orange' },
};

const CAUSES: Readonly<Record<Exclude<Ending, 'defused'>, Text>> = {
  clock: msg('bomb.cause.clock', 'Out of time'),
  errors: msg('bomb.cause.errors', 'Too many errors'),
  overflow: msg('bomb.cause.overflow', 'A full board'),
};

/** "1:30.4". Tenths are exact, so a time agrees with both its record and the medal it missed. */
export function exactTime(seconds: number): string {
  const tenths = Math.round(seconds * 10) % 10;
  return t('bomb.exactTime', '{time}.{tenths}', { time: minutesAndSeconds(seconds), tenths });
}

export function medalFacts(medal: Medal | null, challenge: Challenge): StatusItem[] {
  const marks = [challenge.goldSeconds, challenge.silverSeconds].map(minutesAndSeconds);
  const earned = medal && {
    value: `★ ${translate(MEDALS[medal].label)}`,
    colour: MEDALS[medal].colour,
  };
  return [
    { label: t('bomb.medal', 'Medal'), value: t('bomb.medal.none', 'None'), ...earned },
    { label: t('bomb.medal.times', 'Gold, silver'), value: marks.join(', ') },
  ];
}

function counts({ defused, modulesToWin, errors, twists }: View): StatusItem[] {
  const isPastTarget = defused > modulesToWin;
  const limit = twists.fatalError ? `/${twists.fatalError}` : '';
  return [
    {
      label: t('bomb.status.defused', 'Defused'),
      value: isPastTarget ? String(defused) : `${defused}/${modulesToWin}`,
    },
    {
      label: t('bomb.errors', 'Errors'),
      value: `${errors}${limit}`,
      colour: errors > 0 ? 'bad' : undefined,
    },
  ];
}

function boardLoad({ modules }: View, most: number): StatusItem {
  const open = modules.filter((one) => one.status !== 'defused' && one.burstsIn === null).length;
  return {
    label: t('bomb.status.board', 'Board'),
    value: `${open}/${most}`,
    colour: open >= most - 1 ? 'bad' : undefined,
  };
}

/** The best medal still in reach, and how long it stays so. That would betray a hidden clock. */
function medalInReach({ secondsPlayed }: View, challenge: Challenge): StatusItem[] {
  const medal = secondsPlayed <= challenge.goldSeconds ? 'gold' : 'silver';
  const secondsLeft = challenge[`${medal}Seconds`] - secondsPlayed;
  if (secondsLeft < 0) return [];
  const { label, colour } = MEDALS[medal];
  return [{ label: translate(label), colour, value: minutesAndSeconds(Math.ceil(secondsLeft)) }];
}

export function statusOf(view: View): StatusItem[] {
  const { endless, challenge, hidesClock } = view.twists;
  const racesForMedal = challenge && !hidesClock && view.status === 'ticking';
  return [
    ...(racesForMedal ? medalInReach(view, challenge) : []),
    ...(endless ? [boardLoad(view, endless.mostModules)] : []),
    ...counts(view),
  ];
}

function headlineOf({ status, twists, defused, debrief }: View): string {
  if (debrief?.medal) {
    return t(
      'bomb.headline.medal',
      '{medal, select, gold {Gold} silver {Silver} other {Bronze}} medal',
      { medal: debrief.medal },
    );
  }
  if (twists.endless && defused > 0) {
    return t(
      'bomb.headline.survived',
      'You held out for {defused, plural, one {# module} other {# modules}}',
      { defused },
    );
  }
  return status === 'defused'
    ? t('bomb.headline.defused', 'The bomb is defused')
    : t('bomb.headline.exploded', 'The bomb exploded');
}

function endingFacts({ debrief, secondsPlayed, secondsLeft }: View): StatusItem[] {
  const ending = debrief?.outcome.ending;
  const facts = [{ label: t('bomb.time', 'Time'), value: exactTime(secondsPlayed) }];
  if (ending && ending !== 'defused')
    facts.push({ label: t('bomb.cause', 'Cause'), value: translate(CAUSES[ending]) });
  else if (secondsLeft !== null)
    facts.push({ label: t('bomb.timeLeft', 'Time left'), value: exactTime(secondsLeft) });
  return facts;
}

export function summaryOf(view: View): Summary {
  const { debrief, twists, secondsPlayed } = view;
  const medal = debrief?.medal ?? null;
  return {
    headline: headlineOf(view),
    won: debrief?.outcome.won ?? false,
    // By the bomb's clock, which `speed` sets apart from real time.
    ms: Math.round(secondsPlayed * 1000),
    award: medal ?? undefined,
    facts: [
      ...counts(view),
      ...endingFacts(view),
      ...(twists.challenge ? medalFacts(medal, twists.challenge) : []),
    ],
  };
}
