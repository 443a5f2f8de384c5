// What the two painters draw, and the labels and colours that they share.
import { minutesAndSeconds } from '../../../engine/text.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Notice } from '../../../ui/presenter.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import type { WireColour } from '../modules/wires.ts';
import { benchName, isUnclaimed } from '../rules/assignment.ts';
import type { CommandDraft, CommandPart } from '../rules/grammar.ts';
import { LAST_SECONDS } from '../rules/play.ts';
import type { BenchView, ModuleView, TedaxView, View } from '../rules/types.ts';
import type { AnimationScene } from './animation.ts';
import type { ChatScene } from './chat.ts';
import type { DebriefScene } from './debrief.ts';
import type { WorkedCommand } from './guide.ts';
import type { ManualScene, ManualTarget } from './manual.ts';

export type ControlsTarget =
  | { kind: CommandPart; id: number }
  | { kind: 'keypad'; key: string }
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
  /** What sending the line would do. */
  preview: Notice | undefined;
  /** Only in a first game. */
  worked: WorkedCommand | undefined;
  manual: ManualScene;
  keypad: string[];
}

export interface Scene extends ControlsScene {
  animation: AnimationScene;
  /** Only in a room, and with someone to talk to. */
  chat: ChatScene | undefined;
  /** While the debrief is open. */
  debrief: DebriefScene | undefined;
}

export const WIRE_COLOURS: Readonly<Record<WireColour, Colour>> = {
  R: 'red',
  G: 'green',
  B: 'blue',
  Y: 'gold',
  W: 'white',
  K: 'black',
};

export function byUrgency(modules: readonly ModuleView[]): ModuleView[] {
  const rank = (module: ModuleView): number => {
    if (isUnclaimed(module)) return module.burstsIn === null ? -1 : -2;
    return ['pending', 'working', 'defused'].indexOf(module.status);
  };
  return modules.toSorted((one, other) => rank(one) - rank(other));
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
export function fuseNote({ twists }: View): string {
  return twists.hidesClock ? 'Clock hidden' : 'No time limit';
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
  return { ticking: undefined, defused: 'DEFUSED', exploded: 'BOOM' }[status];
}

export function tedaxNote({ status, order }: TedaxView): Required<Notice> {
  if (!order) return { text: 'free', colour: 'good' };
  if (status === 'working') return { text: `M${order.module} at B${order.bench}`, colour: 'text' };
  return { text: `M${order.module} waits for ${benchName(order.bench)}`, colour: 'orange' };
}

export function queueNote({ queued }: TedaxView): string {
  if (!queued) return '';
  return `next M${queued.module}${queued.bench === null ? '' : ` B${queued.bench}`}`;
}

export function benchNote({ tedax, waiting }: BenchView): Required<Notice> {
  if (tedax === null) return { text: 'free', colour: 'good' };
  const line = waiting.length > 0 ? ` ← ${waiting.map((id) => `T${id}`).join(' ')}` : '';
  return { text: `T${tedax}${line}`, colour: 'text' };
}

export function moduleNote({ status, tedax, mistakes, burstsIn }: ModuleView): Required<Notice> {
  if (status === 'defused') return { text: 'defused', colour: 'good' };
  if (status === 'working') return { text: `T${tedax} working`, colour: 'cyan' };
  if (burstsIn !== null) {
    const holder = tedax === null ? 'bursts' : `T${tedax},`;
    return { text: `${holder} ${Math.ceil(burstsIn)}s`, colour: 'bad' };
  }
  if (tedax !== null) return { text: `T${tedax} claimed`, colour: 'orange' };
  if (mistakes > 0) return { text: `failed ×${mistakes}`, colour: 'bad' };
  return { text: 'pending', colour: 'accent' };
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
    'Tell your readers what you see, and send what they say.',
    `They need the manual for rule seed "${ruleSeed}". Save it from here, then print it or send it to them.`,
  ];
  return { title: 'The manual is on paper', notes };
}
