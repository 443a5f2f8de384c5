// The screen after a game: a timeline of the work, and each error explained.

import { clamp } from '../../../engine/geometry.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Session, StatusItem } from '../../../ui/presenter.ts';
import type { BombTypes, Debrief, Mistake, Outcome, Twists, WorkSpan } from '../rules/types.ts';
import { exactTime, medalFacts } from './status.ts';

export type BarKind = 'working' | 'error' | 'waiting';

export const BAR_KINDS: Readonly<Record<BarKind, { label: Text; colour: Colour }>> = {
  working: { label: msg('bomb.debrief.working', 'working'), colour: 'cyan' },
  error: { label: msg('bomb.debrief.wasted', 'wasted on an error'), colour: 'bad' },
  waiting: { label: msg('bomb.debrief.waiting', 'waiting'), colour: 'orange' },
};

/** One row of the timeline. */
export interface Lane {
  name: string;
  /** The ends are shares of the whole game, from 0 to 1. */
  bars: { from: number; to: number; kind: BarKind; module: number }[];
  busyPercent: number;
}

/** The debrief, in words and bars. */
export interface DebriefScene {
  facts: StatusItem[];
  lanes: Lane[];
  length: string;
  mistakesTitle: string;
  /** Without those that have been scrolled past. */
  mistakes: Mistake[];
}

function describeOutcome({ ending, seconds, defused, errors }: Outcome): string {
  return t(
    'bomb.debrief.outcome',
    '{defused, plural, one {# module} other {# modules}} ' +
      '{isDefused, select, true {in} other {until the blast at}} {time}, ' +
      '{errors, plural, one {# error} other {# errors}}',
    { defused, isDefused: ending === 'defused', time: exactTime(seconds), errors },
  );
}

export function explainMistake(mistake: Mistake): { headline: string; why: string } {
  const { module, sent, answer } = mistake;
  const { shown, why } = mistake.messages ?? mistake;
  const values = { module, shown, answer };
  const headline =
    sent === null
      ? t('bomb.mistake.burst', 'M{module}, {shown}: it burst, and needed {answer}.', values)
      : t('bomb.mistake.wrong', 'M{module}, {shown}: it got {sent}, but needed {answer}.', {
          ...values,
          sent,
        });
  return { headline, why: translate(why) };
}

function laneOf(name: string, spans: WorkSpan[], seconds: number): Lane {
  const work = spans.filter(({ activity }) => activity === 'working');
  const busy = work.reduce((sum, { from, to }) => sum + to - from, 0);
  const bars = spans.map(({ from, to, activity, verdict, module }) => ({
    from: from / seconds,
    to: to / seconds,
    kind: verdict === 'error' ? verdict : activity,
    module,
  }));
  return { name, bars, busyPercent: Math.round((100 * busy) / seconds) };
}

function mistakesTitle(count: number, firstShown: number): string {
  return firstShown > 0
    ? t('bomb.debrief.errorsFrom', 'Errors, from {first} of {count}', {
        first: firstShown + 1,
        count,
      })
    : t('bomb.debrief.errors', 'Errors: {count, plural, =0 {none} other {#}}', { count });
}

function debriefSceneOf(debrief: Debrief, twists: Twists, firstShown: number): DebriefScene {
  const { outcome, dispatcher, medal, mistakes } = debrief;
  const lanes = (prefix: string, rows: WorkSpan[][]): Lane[] =>
    rows.map((spans, index) => laneOf(`${prefix}${index + 1}`, spans, outcome.seconds));
  return {
    facts: [
      {
        label: twists.readers ? t('bomb.debrief.squad', 'The squad') : t('bomb.you', 'You'),
        value: describeOutcome(outcome),
        colour: outcome.won ? 'good' : 'bad',
      },
      { label: t('bomb.debrief.bot', 'The bot'), value: describeOutcome(dispatcher) },
      ...(twists.challenge ? medalFacts(medal, twists.challenge) : []),
    ],
    lanes: [...lanes('T', debrief.tedax), ...lanes('B', debrief.benches)],
    length: exactTime(outcome.seconds),
    mistakesTitle: mistakesTitle(mistakes.length, firstShown),
    mistakes: mistakes.slice(firstShown),
  };
}

const ON_KEY_BAR = { prominent: true, forWatchers: true };

/** Whether the debrief is open, and how far its errors are scrolled. */
export class DebriefViewer {
  private isOpen = false;
  private firstMistake = 0;

  constructor(private readonly session: Session<BombTypes>) {}

  scene(): DebriefScene | undefined {
    const { debrief, twists } = this.session.view();
    return this.isOpen && debrief ? debriefSceneOf(debrief, twists, this.firstMistake) : undefined;
  }

  commands(): Command[] {
    const { debrief } = this.session.view();
    if (!debrief) return [];
    const run = (): void => {
      this.isOpen = !this.isOpen;
    };
    const label = this.isOpen ? t('bomb.debrief.close', 'Board') : t('bomb.debrief', 'Debrief');
    const toggle = { id: 'debrief', label, keys: ['d'], run, ...ON_KEY_BAR };
    const count = debrief.mistakes.length;
    return this.isOpen && count > 1 ? [toggle, ...this.scrolling(count)] : [toggle];
  }

  private scrolling(count: number): Command[] {
    const scroll = (key: Key, label: string, step: number): Command => ({
      id: `errors-${key}`,
      label,
      keys: [key, `wheel-${key}`],
      run: () => {
        this.firstMistake = clamp(this.firstMistake + step, 0, count - 1);
      },
      group: { keys: '↑↓', label: t('bomb.errors', 'Errors') },
      ...ON_KEY_BAR,
    });
    return [
      scroll('up', t('bomb.debrief.earlier', 'Earlier errors'), -1),
      scroll('down', t('bomb.debrief.later', 'Later errors'), 1),
    ];
  }
}
