// The screen after a game: a timeline of the work, and each error explained.

import { clamp } from '../../../engine/geometry.ts';
import { plural } from '../../../engine/text.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Session, StatusItem } from '../../../ui/presenter.ts';
import type { BombTypes, Debrief, Mistake, Outcome, Twists, WorkSpan } from '../rules/types.ts';
import { exactTime, medalFacts } from './status.ts';

export type BarKind = 'working' | 'error' | 'waiting';

export const BAR_KINDS: Readonly<Record<BarKind, { label: string; colour: Colour }>> = {
  working: { label: 'working', colour: 'cyan' },
  error: { label: 'wasted on an error', colour: 'bad' },
  waiting: { label: 'waiting', colour: 'orange' },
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
  const verb = ending === 'defused' ? 'in' : 'until the blast at';
  return `${plural(defused, 'module')} ${verb} ${exactTime(seconds)}, ${plural(errors, 'error')}`;
}

export function mistakeHeadline({ module, shown, sent, answer }: Mistake): string {
  const what = sent === null ? 'it burst, and needed' : `you sent ${sent}, but it needed`;
  return `M${module}, ${shown}: ${what} ${answer}.`;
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
    ? `Errors, from ${firstShown + 1} of ${count}`
    : `Errors: ${count || 'none'}`;
}

function debriefSceneOf(debrief: Debrief, twists: Twists, firstShown: number): DebriefScene {
  const { outcome, dispatcher, medal, mistakes } = debrief;
  const lanes = (prefix: string, rows: WorkSpan[][]): Lane[] =>
    rows.map((spans, index) => laneOf(`${prefix}${index + 1}`, spans, outcome.seconds));
  return {
    facts: [
      { label: 'You', value: describeOutcome(outcome), colour: outcome.won ? 'good' : 'bad' },
      { label: 'The bot', value: describeOutcome(dispatcher) },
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
    const label = this.isOpen ? 'Board' : 'Debrief';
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
      group: { keys: '↑↓', label: 'Errors' },
      ...ON_KEY_BAR,
    });
    return [scroll('up', 'Earlier errors', -1), scroll('down', 'Later errors', 1)];
  }
}
