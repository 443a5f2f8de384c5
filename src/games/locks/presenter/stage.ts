// Places actors and props on the stage, from what the threads and variables are at one moment.
import type { Colour } from '../../../ui/authoring.ts';
import type { Moment } from './moment.ts';
import type { Piece, Sprite } from './scene.ts';
import { stateOf, threadColour } from './threads.ts';

/** From the middle of one piece to that of its neighbour. */
export const BESIDE = 11;

export type Staging = (stage: Stage) => void;

export class Stage {
  readonly pieces: Piece[] = [];

  constructor(private readonly moment: Moment) {}

  get hasFailed(): boolean {
    return this.moment.state.fault !== null;
  }

  /** A shared variable, or a semaphore's count. */
  value(name: string): number {
    const { shared, semaphores } = this.moment.state;
    return [...shared, ...semaphores].find((each) => each.name === name)?.value ?? 0;
  }

  local(thread: number, name: string): number {
    return this.moment.state.threads[thread].locals.find((each) => each.name === name)?.value ?? 0;
  }

  /** Whether it has taken a step such as `write x` or `write x 1`, and not `until` since. */
  did(thread: number, step: string, until?: string): boolean {
    const taken = this.moment.taken[thread].map((each) => `${Object.values(each).join(' ')} `);
    const last = (wanted: string): number =>
      taken.map((each) => each.startsWith(`${wanted} `)).lastIndexOf(true);
    return last(step) > (until ? last(until) : -1);
  }

  holds(thread: number, name: string): boolean {
    return this.moment.held[thread].includes(name);
  }

  actor(thread: number, sprite: Sprite, x: number, more: Partial<Piece> = {}): void {
    const view = this.moment.state.threads[thread];
    const says = view.read.map(({ value }) => value).join(', ') || undefined;
    const [colour, state] = [threadColour(thread), stateOf(view)];
    const key = `thread ${thread}`;
    this.pieces.push({ key, sprite, x, colour, label: view.name, says, thread, state, ...more });
  }

  prop(key: string, sprite: Sprite, x: number, colour: Colour, more: Partial<Piece> = {}): void {
    this.pieces.push({ key, sprite, x, colour, ...more });
  }

  /** A variable, written large. */
  sign(name: string, x: number): void {
    const colour = this.hasFailed ? 'bad' : 'text';
    this.prop(name, 'sign', x, colour, { label: name, face: String(this.value(name)) });
  }

  flag(name: string, x: number, colour: Colour): void {
    this.prop(name, this.value(name) ? 'flagUp' : 'flagDown', x, colour, { label: name });
  }

  /** A mutex as a thing that lies at `rest`, or is in the colour and the hand of its holder. */
  carried(name: string, sprite: Sprite, rest: number, hands: Record<number, number> = {}): void {
    const holder = this.moment.held.findIndex((names) => names.includes(name));
    const colour = holder < 0 ? 'muted' : threadColour(holder);
    this.prop(name, sprite, hands[holder] ?? rest, colour, { label: name });
  }

  padlock(name: string, x: number): void {
    const isHeld = this.moment.held.some((names) => names.includes(name));
    this.carried(name, isHeld ? 'locked' : 'unlocked', x);
  }
}

const MOST_ACTORS = 6;
const MOST_PIECES = 8;

/** For any program: its first threads, and then as many locks and variables as there is room for. */
function stageAnything(stage: Stage, { state }: Moment): void {
  const { threads, mutexes, shared } = state;
  const placers: ((x: number) => void)[] = [
    ...threads.slice(0, MOST_ACTORS).map((_, at) => (x: number) => stage.actor(at, 'tedax', x)),
    ...mutexes.map((mutex) => (x: number) => stage.padlock(mutex.name, x)),
    ...shared.map((variable) => (x: number) => stage.sign(variable.name, x)),
  ].slice(0, MOST_PIECES);
  for (const [index, place] of placers.entries()) place((100 * (index + 0.5)) / placers.length);
}

export function stagePieces(moment: Moment, staging: Staging | undefined): Piece[] {
  const stage = new Stage(moment);
  if (staging) staging(stage);
  else stageAnything(stage, moment);
  return stage.pieces;
}
