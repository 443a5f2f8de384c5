// What the two painters draw, and the labels and colours that they share.

import { msg } from '../../../engine/messages.ts';
import { minutesAndSeconds } from '../../../engine/text.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Notice } from '../../../ui/presenter.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import type { WireColour } from '../modules/wires.ts';
import { isUnclaimed } from '../rules/assignment.ts';
import type { CommandDraft, CommandPart } from '../rules/grammar.ts';
import { LAST_SECONDS } from '../rules/play.ts';
import type { BenchView, ModuleView, Order, TedaxView, View } from '../rules/types.ts';
import type { AnimationScene } from './animation.ts';
import type { ChatScene } from './chat.ts';
import type { DebriefScene } from './debrief.ts';
import type { ManualScene, ManualTarget } from './manual.ts';
import type { TutorialStep } from './tutorial.ts';

export type ControlsTarget =
  | { kind: CommandPart; id: number }
  | { kind: 'keypad'; key: string }
  | { kind: 'touch'; module: number; part: string }
  | { kind: 'command'; text: string }
  | ManualTarget;
export type Target = ControlsTarget | { kind: 'chat'; text: string } | { kind: 'say' };

export interface ControlsScene {
  view: View;
  /** Those that need a command come first, and defused ones last. */
  modules: ModuleView[];
  /** Whether there is a command line. A replay has none. */
  hasLine: boolean;
  line: string;
  isLineSelected: boolean;
  draft: CommandDraft;
  /** The module that the line would go to. */
  aimedAt: number | undefined;
  /** Shown large, with its page: the one aimed at, or else the one named, or else the first. */
  opened: ModuleView | undefined;
  /** What sending the line would do. */
  preview: Notice | undefined;
  manual: ManualScene;
  keypad: string[];
}

export interface Scene extends ControlsScene {
  animation: AnimationScene;
  /** Only in a room, and with someone to talk to. */
  chat: ChatScene | undefined;
  /** While the debrief is open. */
  debrief: DebriefScene | undefined;
  /** While the bomb is the practice one of a first game. */
  tutorial: TutorialStep | undefined;
}

export const WIRE_COLOURS: Readonly<Record<WireColour, Colour>> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'gold',
  W: 'white',
  K: 'black',
};

/** The large words, by event type. */
export const BANNERS = {
  explosion: msg('bomb.banner.boom', 'BOOM'),
  victory: msg('bomb.banner.defused', 'DEFUSED'),
  error: msg('bomb.banner.error', 'ERROR'),
};

export function byUrgency(modules: readonly ModuleView[]): ModuleView[] {
  const rank = (module: ModuleView): number => {
    if (isUnclaimed(module)) return module.burstsIn === null ? -1 : -2;
    return ['pending', 'working', 'defused'].indexOf(module.status);
  };
  return [...modules].sort((one, other) => rank(one) - rank(other));
}

/** How many modules are not defused. */
export function openCount({ modules }: Pick<View, 'modules'>): number {
  return modules.filter(({ status }) => status !== 'defused').length;
}

/** Without a clock it counts up. */
export function clockText({ secondsLeft, secondsPlayed, twists }: View): string {
  if (secondsLeft !== null) return minutesAndSeconds(Math.ceil(secondsLeft));
  return twists.hidesClock ? '-:--' : minutesAndSeconds(Math.floor(secondsPlayed));
}

/** How much of the fuse is left, from 0 to 1, or nothing if there is none to see. */
export function fuseLeft({ secondsLeft, clockSeconds }: View): number | undefined {
  if (secondsLeft === null || clockSeconds === null) return undefined;
  return Math.min(1, secondsLeft / clockSeconds);
}

/** Stands in place of a fuse that cannot be seen. */
export function fuseNote({ view, tutorial }: Scene): string {
  if (tutorial) return t('bomb.clock.practice', 'Practice: the clock has not started');
  return view.twists.hidesClock
    ? t('bomb.clock.hidden', 'Clock hidden')
    : t('bomb.clock.none', 'No time limit');
}

const MOST_LAMPS = 20;

/** A lamp for each module that is needed, or for each few of a great many. True is lit. */
export function lampsOf({ defused, modulesToWin }: View): boolean[] {
  const length = Math.min(modulesToWin, MOST_LAMPS);
  return Array.from({ length }, (_, index) => (index + 1) * modulesToWin <= defused * length);
}

export function clockColour({ status, secondsLeft }: View): Colour {
  if (status !== 'ticking') return status === 'defused' ? 'good' : 'bad';
  return (secondsLeft ?? Infinity) <= LAST_SECONDS ? 'bad' : 'accent';
}

/** Stands in place of the fuse once the game is over. */
export function endingWordOf({ status }: View): string | undefined {
  if (status === 'ticking') return undefined;
  return translate(BANNERS[status === 'defused' ? 'victory' : 'explosion']);
}

export function tedaxNote({ status, order }: TedaxView): Required<Notice> {
  if (!order) return { text: t('bomb.tedax.free', 'free'), colour: 'good' };
  const values = { module: order.module, bench: order.bench ?? 0 };
  if (status === 'working') {
    return { text: t('bomb.tedax.working', 'M{module} at B{bench}', values), colour: 'text' };
  }
  const text = t(
    'bomb.tedax.waiting',
    'M{module} waits for {bench, plural, =0 {a bench} other {B#}}',
    values,
  );
  return { text, colour: 'orange' };
}

export function queueNote(queued: Order | null): string {
  if (!queued) return '';
  const values = { module: queued.module, bench: queued.bench ?? 0 };
  return t('bomb.tedax.next', 'next M{module}{bench, plural, =0 {} other { B#}}', values);
}

export function secondsNote(seconds: number): string {
  return t('bomb.seconds', '{seconds}s', { seconds: Math.ceil(seconds) });
}

export function strengthsOf({ strengths }: TedaxView): string[] {
  return strengths.map((type) => translate(MODULE_TYPES[type].noun));
}

export function benchNote({ tedax, waiting }: BenchView): Required<Notice> {
  if (tedax === null) return { text: t('bomb.bench.free', 'free'), colour: 'good' };
  const line = waiting.length > 0 ? ` ← ${waiting.map((id) => `T${id}`).join(' ')}` : '';
  return { text: `T${tedax}${line}`, colour: 'text' };
}

export function moduleNote({ status, tedax, mistakes, burstsIn }: ModuleView): Required<Notice> {
  if (status === 'defused') return { text: t('bomb.module.defused', 'defused'), colour: 'good' };
  const holder = { tedax: tedax ?? 0 };
  if (status === 'working') {
    return { text: t('bomb.module.working', 'T{tedax} working', holder), colour: 'cyan' };
  }
  if (burstsIn !== null) {
    const time = secondsNote(burstsIn);
    const text =
      tedax === null ? t('bomb.module.bursts', 'bursts {time}', { time }) : `T${tedax}, ${time}`;
    return { text, colour: 'bad' };
  }
  if (tedax !== null) {
    return { text: t('bomb.module.claimed', 'T{tedax} claimed', holder), colour: 'orange' };
  }
  if (mistakes > 0) {
    return { text: t('bomb.module.failed', 'failed ×{mistakes}', { mistakes }), colour: 'bad' };
  }
  return { text: t('bomb.module.pending', 'pending'), colour: 'accent' };
}

/** How far the work on a module has come, from 0 to 1. */
export function progressOf(view: View, { status, tedax }: ModuleView): number {
  return status === 'working' && tedax !== null ? view.tedax[tedax - 1].progress : 0;
}

/** Shown only on a bomb whose modules can need it. */
export function serialOf({ context, types }: View): string | undefined {
  return types.some((type) => MODULE_TYPES[type].readsSerial) ? context?.serial : undefined;
}

/** Training has only one tedax, and needs the space to explain errors. */
export function showsCrew({ twists }: View): boolean {
  return !twists.explains;
}

export function hasBomb({ role }: View): boolean {
  return role === 'solo' || role === 'coordinator';
}

export function isQuickAtAimed({ modules, aimedAt }: Scene, { strengths }: TedaxView): boolean {
  return modules.some(({ id, face }) => id === aimedAt && strengths.includes(face.type));
}

/** For a coordinator who plays with no room. */
export function paperNotes({ ruleSeed }: View): { title: string; notes: string[] } {
  const notes = [
    t('bomb.paper.tell', 'Tell your readers what you see, and send what they say.'),
    t(
      'bomb.paper.seed',
      'They need the manual for rule seed "{seed}". Save it from here, then print it or send ' +
        'it to them.',
      { seed: ruleSeed ?? '' },
    ),
  ];
  return { title: t('bomb.paper', 'The manual is on paper'), notes };
}
