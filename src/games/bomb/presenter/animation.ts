// Keeps an error, a defusal or the ending on the screen for long enough to be seen.
import type { GameEvent } from '../../../engine/game.ts';
import type { Session } from '../../../ui/presenter.ts';
import { LAST_SECONDS } from '../rules/play.ts';
import type { BombTypes } from '../rules/types.ts';
import type { ModuleResult } from './notices.ts';
import { ALARM } from './sounds.ts';

/** The events that are animated, the most important first. Endings finish before the results open. */
const LENGTHS_MS = { explosion: 1150, victory: 1150, error: 1200, defused: 700 };
const KINDS = Object.keys(LENGTHS_MS) as EventAnimation['kind'][];
const FRAME_MS = 40;
const ALARM_SECONDS = 3;

export interface EventAnimation {
  kind: keyof typeof LENGTHS_MS;
  /** From 0 to 1. */
  progress: number;
  /** The verdicts that brought it on. */
  results: readonly ModuleResult[];
}

export interface AnimationScene {
  event: EventAnimation | undefined;
  /** The seconds left, once they are few. */
  countdown: number | undefined;
  /** Events are shown, but nothing moves or flashes. */
  isStill: boolean;
}

export class Animator {
  private event: EventAnimation | undefined;

  constructor(private readonly session: Session<BombTypes>) {}

  scene(): AnimationScene {
    const { event } = this;
    return { event, countdown: this.countdown(), isStill: !this.session.options().motion };
  }

  changed(events: readonly GameEvent[], results: readonly ModuleResult[]): void {
    const happened = (kind: string): boolean => events.some(({ type }) => type === kind);
    const kind = KINDS.find(happened);
    const hidesError = kind === 'defused' && this.event?.kind === 'error';
    if (kind && !hidesError) this.event = { kind, progress: 0, results };
    const isImminent = (this.countdown() ?? Infinity) <= ALARM_SECONDS;
    if (isImminent && happened('countdown')) this.session.play(ALARM);
  }

  frameMs(): number | undefined {
    return this.event && FRAME_MS;
  }

  advance(ms: number): void {
    if (!this.event) return;
    const progress = this.event.progress + ms / LENGTHS_MS[this.event.kind];
    this.event = progress < 1 ? { ...this.event, progress } : undefined;
  }

  private countdown(): number | undefined {
    const { status, secondsLeft } = this.session.view();
    const isClose = status === 'ticking' && secondsLeft !== null && secondsLeft <= LAST_SECONDS;
    return isClose ? secondsLeft : undefined;
  }
}
