// How the game stands: the header while it runs, and the results after it.
import { minutesAndSeconds, plural } from '../../../engine/text.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { StatusItem, Summary } from '../../../ui/presenter.ts';
import type { Challenge, Ending, Medal, View } from '../rules/types.ts';

const MEDALS: Readonly<Record<Medal, { label: string; colour: Colour }>> = {
  gold: { label: 'Gold', colour: 'yellow' },
  silver: { label: 'Silver', colour: 'text' },
  bronze: { label: 'Bronze', colour: 'orange' },
};

const CAUSES: Readonly<Record<Exclude<Ending, 'defused'>, string>> = {
  clock: 'Out of time',
  errors: 'Too many errors',
  overflow: 'A full board',
};

/** "1:30.4". Tenths are exact, so a time agrees with both its record and the medal it missed. */
export function exactTime(seconds: number): string {
  return `${minutesAndSeconds(seconds)}.${Math.round(seconds * 10) % 10}`;
}

export function medalFacts(medal: Medal | null, challenge: Challenge): StatusItem[] {
  const marks = [challenge.goldSeconds, challenge.silverSeconds].map(minutesAndSeconds);
  const earned = medal && { value: `★ ${MEDALS[medal].label}`, colour: MEDALS[medal].colour };
  return [
    { label: 'Medal', value: 'None', ...earned },
    { label: 'Gold, silver', value: marks.join(', ') },
  ];
}

function counts({ defused, modulesToWin, errors, twists }: View): StatusItem[] {
  const isPastTarget = defused > modulesToWin;
  const limit = twists.fatalError ? `/${twists.fatalError}` : '';
  return [
    { label: 'Defused', value: isPastTarget ? String(defused) : `${defused}/${modulesToWin}` },
    { label: 'Errors', value: `${errors}${limit}`, colour: errors > 0 ? 'bad' : undefined },
  ];
}

function boardLoad({ modules }: View, most: number): StatusItem {
  const open = modules.filter((one) => one.status !== 'defused' && one.burstsIn === null).length;
  return { label: 'Board', value: `${open}/${most}`, colour: open >= most - 1 ? 'bad' : undefined };
}

/** The best medal still in reach, and how long it stays so. That would betray a hidden clock. */
function medalInReach({ secondsPlayed }: View, challenge: Challenge): StatusItem[] {
  const secondsLeft = {
    gold: challenge.goldSeconds - secondsPlayed,
    silver: challenge.silverSeconds - secondsPlayed,
  };
  const medal = (['gold', 'silver'] as const).find((name) => secondsLeft[name] >= 0);
  if (!medal) return [];
  return [{ ...MEDALS[medal], value: minutesAndSeconds(Math.ceil(secondsLeft[medal])) }];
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
  if (debrief?.medal) return `${MEDALS[debrief.medal].label} medal`;
  if (twists.endless && defused > 0) return `You held out for ${plural(defused, 'module')}`;
  return status === 'defused' ? 'The bomb is defused' : 'The bomb exploded';
}

function endingFacts({ debrief, secondsPlayed, secondsLeft }: View): StatusItem[] {
  const ending = debrief?.outcome.ending;
  const facts = [{ label: 'Time', value: exactTime(secondsPlayed) }];
  if (ending && ending !== 'defused') facts.push({ label: 'Cause', value: CAUSES[ending] });
  else if (secondsLeft !== null) facts.push({ label: 'Time left', value: exactTime(secondsLeft) });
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
