// Plays the schedule that still breaks a fix, by itself or one step at a time.
import { type Command, t } from '../../../ui/authoring.ts';
import type { Move } from '../language/machine.ts';
import { type Moment, momentOf, type Source, sourceOf } from './moment.ts';
import type { ScheduleScene } from './scene.ts';
import { describeFault, drawMoment } from './schedule-scene.ts';
import { button, clamp, heading, type LocksSession, type Notice, type Screen } from './screen.ts';
import { EFFECTS } from './sounds.ts';
import { describeLast } from './threads.ts';

export const STEP_MS = 700;

export class PlaybackScreen implements Screen {
  private readonly source: Source;
  private moment: Moment;
  private isRunning = true;
  private waited = 0;

  constructor(
    private readonly session: LocksSession,
    private readonly schedule: readonly Move[],
    private readonly close: () => void,
  ) {
    this.source = sourceOf(session.view().program);
    this.moment = momentOf(this.source, []);
  }

  /** Milliseconds until it takes the next step by itself, if it will. */
  get dueIn(): number | undefined {
    const isPlaying = this.isRunning && this.position < this.schedule.length;
    return isPlaying ? STEP_MS - this.waited : undefined;
  }

  advance(ms: number): void {
    this.waited += ms;
    if (this.waited < STEP_MS) return;
    this.waited = 0;
    this.seek(this.position + 1);
  }

  scene(): ScheduleScene {
    const view = this.session.view();
    const drawn = drawMoment(this.moment, view.level);
    const mover = this.schedule[Math.min(this.position, this.schedule.length - 1)]?.thread;
    const verdict = t(
      'locks.playback.verdict',
      'Not fixed yet. This schedule of {steps, plural, one {# step} other {# steps}} breaks it.',
      { steps: this.schedule.length },
    );
    const fault = describeFault(this.moment);
    return {
      ...heading(view, 'fix'),
      ...drawn,
      threads: drawn.threads.map((column, thread) => ({ ...column, selected: thread === mover })),
      banner: { text: fault ?? verdict, tone: fault ? 'bad' : 'plain' },
      text: fault ? verdict : '',
      scroll: 0,
      steppable: false,
    };
  }

  commands(): Command[] {
    const { position } = this;
    const stepBy = (steps: number) => (): void => {
      this.isRunning = false;
      this.seek(position + steps);
    };
    const backKeys = ['left', 'u', 'backspace'];
    const back = button('back', t('locks.command.stepBack', 'Step back'), backKeys, stepBy(-1));
    const on = button('step', t('locks.command.step', 'Step'), ['right', 'space'], stepBy(1));
    return [
      button('edit', t('locks.command.edit', 'Back to the fix'), ['enter'], this.close),
      { ...back, disabled: position === 0 },
      { ...on, disabled: position === this.schedule.length },
    ];
  }

  message(): Notice | undefined {
    const text = describeLast(this.moment);
    return text ? { text } : undefined;
  }

  private get position(): number {
    return this.moment.schedule.length;
  }

  private seek(position: number): void {
    const steps = this.schedule.slice(0, clamp(position, 0, this.schedule.length));
    this.moment = momentOf(this.source, steps);
    this.session.play(this.moment.state.fault ? EFFECTS.broken : EFFECTS.step);
  }
}
