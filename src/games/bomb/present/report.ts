import { minutesAndSeconds, plural } from '../../../engine/text.ts';
import type { Role } from '../../../ui/palette.ts';
import type { StatusItem, Summary } from '../../../ui/presenter.ts';
import type { Challenge, Debrief, Medal, Mistake, Outcome, Span, View } from '../types.ts';
import { clockText } from './scene.ts';

export type Shade = 'working' | 'error' | 'waiting';

export const SHADES: Readonly<Record<Shade, { label: string; colour: Role }>> = {
  working: { label: 'working', colour: 'cyan' },
  error: { label: 'wasted on an error', colour: 'bad' },
  waiting: { label: 'waiting', colour: 'orange' },
};

const MEDALS: Readonly<Record<Medal, { label: string; colour: Role }>> = {
  gold: { label: 'Gold', colour: 'yellow' },
  silver: { label: 'Silver', colour: 'text' },
  bronze: { label: 'Bronze', colour: 'orange' },
};

/** One row of the timeline. */
export interface Lane {
  name: string;
  /** The ends are shares of the whole game, from 0 to 1. */
  bars: { from: number; to: number; shade: Shade; module: number }[];
  busyPercent: number;
}

/** The debrief, in words and bars. */
export interface Report {
  facts: StatusItem[];
  lanes: Lane[];
  length: string;
  mistakes: Mistake[];
  /** The mistake that a short screen shows first. */
  firstShown: number;
}

/** Rounded up, so that a time never looks good enough for a medal that it missed. */
function timeText(seconds: number): string {
  return minutesAndSeconds(Math.ceil(seconds));
}

function describeOutcome({ ending, seconds, defused, errors }: Outcome): string {
  const verb = ending === 'defused' ? 'in' : 'until the blast at';
  return `${plural(defused, 'module')} ${verb} ${timeText(seconds)}, ${plural(errors, 'error')}`;
}

export function mistakeHeadline({ module, shown, sent, answer }: Mistake): string {
  const what = sent === null ? 'it burst, and needed' : `you sent ${sent}, but it needed`;
  return `M${module}, ${shown}: ${what} ${answer}.`;
}

function laneOf(name: string, spans: Span[], seconds: number): Lane {
  const work = spans.filter(({ activity }) => activity === 'working');
  const busy = work.reduce((sum, { from, to }) => sum + to - from, 0);
  const bars = spans.map(({ from, to, activity, verdict, module }) => ({
    from: from / seconds,
    to: to / seconds,
    shade: verdict === 'error' ? verdict : activity,
    module,
  }));
  return { name, bars, busyPercent: Math.round((100 * busy) / seconds) };
}

function medalFact(medal: Medal | null, { goldSeconds, silverSeconds }: Challenge): StatusItem {
  const marks = `gold ${timeText(goldSeconds)}, silver ${timeText(silverSeconds)}`;
  if (!medal) return { label: 'Medal', value: `None (${marks})` };
  const { label, colour } = MEDALS[medal];
  return { label: 'Medal', value: `★ ${label} (${marks})`, colour };
}

export function reportOf({ twists }: View, debrief: Debrief, firstShown: number): Report {
  const { outcome, scheduler, medal, mistakes } = debrief;
  const lanes = (prefix: string, rows: Span[][]): Lane[] =>
    rows.map((spans, index) => laneOf(`${prefix}${index + 1}`, spans, outcome.seconds));
  return {
    facts: [
      { label: 'You', value: describeOutcome(outcome), colour: outcome.won ? 'good' : 'bad' },
      { label: 'Scheduler', value: describeOutcome(scheduler) },
      ...(twists.challenge ? [medalFact(medal, twists.challenge)] : []),
    ],
    lanes: [...lanes('T', debrief.tedax), ...lanes('B', debrief.benches)],
    length: timeText(outcome.seconds),
    mistakes,
    firstShown,
  };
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
  const medal = (['gold', 'silver'] as const).find(
    (name) => secondsPlayed <= challenge[`${name}Seconds`],
  );
  if (!medal) return [];
  return [{ ...MEDALS[medal], value: timeText(challenge[`${medal}Seconds`] - secondsPlayed) }];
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
  if (twists.endless) return `You held out for ${plural(defused, 'module')}`;
  return status === 'defused' ? 'The bomb is defused' : 'The bomb exploded';
}

export function summaryOf(view: View): Summary {
  const { debrief, twists, status, secondsLeft } = view;
  const facts = counts(view);
  if (status === 'defused' || twists.endless) {
    facts.push({ label: 'Time taken', value: timeText(view.secondsPlayed) });
  }
  if (status === 'defused' && secondsLeft !== null) {
    facts.push({ label: 'Time left', value: clockText(view) });
  }
  if (debrief && twists.challenge) facts.push(medalFact(debrief.medal, twists.challenge));
  const award = debrief?.medal ? MEDALS[debrief.medal].label : undefined;
  return { headline: headlineOf(view), won: debrief?.outcome.won ?? false, award, facts };
}
