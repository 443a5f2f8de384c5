// Break it: the player chooses which thread takes the next step.
import { type Command, t, translate } from '../../../ui/authoring.ts';
import { findLevel } from '../levels/index.ts';
import type { View } from '../rules/types.ts';
import { Hint } from './hint.ts';
import { type Moment, momentOf, type Source, sourceOf } from './moment.ts';
import type { Banner, ScheduleScene, Target } from './scene.ts';
import { describeFault, drawMoment } from './schedule-scene.ts';
import {
  arrows,
  button,
  clamp,
  fixLabel,
  heading,
  isOver,
  type LocksSession,
  type Notice,
  numbered,
  type Screen,
} from './screen.ts';
import { describeLast } from './threads.ts';
import { describeInspection, describeSteps } from './wording.ts';

const SCROLL_LINES = 4;

export class BreakScreen implements Screen {
  private readonly source: Source;
  private readonly hint: Hint;
  private moment: Moment;
  private selected = 0;
  private scroll = 0;
  /** The thread whose signal waits for the player to say whom it wakes. */
  private signaller: number | undefined;

  constructor(private readonly session: LocksSession) {
    this.source = sourceOf(this.view.original);
    this.hint = new Hint(session, 'breakHint');
    this.moment = momentOf(this.source, this.view.schedule);
  }

  changed(): void {
    const { schedule } = this.view;
    this.moment = momentOf(this.source, schedule);
    this.selected = schedule[schedule.length - 1]?.thread ?? this.selected;
    this.scroll = 0;
    this.signaller = undefined;
  }

  scene(): ScheduleScene {
    const { view } = this;
    const drawn = drawMoment(this.moment, view.level);
    const threads = drawn.threads.map((column, thread) => ({
      ...column,
      selected: thread === this.selected,
      wakeable: this.wakes(thread),
    }));
    return {
      ...heading(view, 'break'),
      ...drawn,
      ...this.words(),
      threads,
      scroll: this.scroll,
      steppable: view.moves.length > 0 && !this.session.isWatching(),
    };
  }

  commands(): Command[] {
    const { view, session } = this;
    const look = arrows(t('locks.command.look', 'Look around'), (x, y) => this.look(x, y));
    if (isOver(session)) return look;
    const back = t('locks.command.stepBack', 'Step back');
    const undo = button('undo', back, ['u', 'backspace'], () => session.act({ type: 'undo' }));
    undo.disabled = view.schedule.length === 0;
    if (view.phase === 'broken') {
      return [
        button('fix', fixLabel(), ['enter'], () => session.act({ type: 'fix' })),
        undo,
        ...look,
      ];
    }
    const again = t('locks.command.again', 'Start again');
    const restart = button('restart', again, ['home'], () => session.act({ type: 'restart' }));
    if (view.moves.length === 0 && !undo.disabled) {
      return [{ ...restart, keys: ['enter', 'home'], onBoard: true }, undo, ...look];
    }
    const stepOne = t('locks.command.stepChosen', 'Step the chosen thread');
    return [
      ...numbered('step', t('locks.command.step', 'Step'), this.source.rows.length, (thread) =>
        this.choose(thread),
      ),
      undo,
      ...this.hint.commands(),
      { id: 'step', label: stepOne, keys: ['space'], run: () => this.choose(this.selected) },
      { ...restart, prominent: false, disabled: undo.disabled },
      ...look,
    ];
  }

  message(): Notice {
    if (this.signaller !== undefined) {
      const text = t('locks.break.whichWaiter', 'A signal wakes one waiter. Choose which.');
      return { text, colour: 'accent' };
    }
    const last = describeLast(this.moment);
    if (last) return { text: last };
    const text = t('locks.break.start', 'Choose a thread to run one step.');
    return { text, colour: 'accent' };
  }

  click(target: Target): void {
    if (target.kind === 'thread' && this.view.moves.length > 0) this.choose(target.thread);
  }

  private get view(): View {
    return this.session.view();
  }

  private words(): { text: string; banner?: Banner } {
    const { view } = this;
    const fault = describeFault(this.moment);
    if (fault) return { banner: { text: fault, tone: 'bad' }, text: describeSteps(view) };
    const level = findLevel(view.level);
    const text = this.hint.text() ?? (level ? translate(level.before) : describeInspection(view));
    if (!this.moment.state.threads.every(({ status }) => status === 'ended')) return { text };
    return {
      banner: { text: t('locks.break.wentWell', 'This time nothing went wrong.'), tone: 'plain' },
      text: level ? t('locks.break.tryAgain', 'Step back, or start again in another order.') : text,
    };
  }

  private wakes(waiter: number): boolean {
    return this.view.moves.some(
      ({ thread, wakes }) => thread === this.signaller && wakes === waiter,
    );
  }

  private choose(thread: number): void {
    const { signaller, session } = this;
    const wakes = this.wakes(thread);
    const moves = this.view.moves.filter((move) => move.thread === thread);
    this.selected = thread;
    this.signaller = undefined;
    if (signaller !== undefined && wakes) {
      session.act({ type: 'step', thread: signaller, wakes: thread });
    } else if (moves.length > 1) {
      if (thread !== signaller) this.signaller = thread;
    } else {
      session.act({ type: 'step', thread, wakes: moves[0]?.wakes });
    }
  }

  private look(across: number, down: number): void {
    const { rows, state } = this.moment;
    this.selected = clamp(this.selected + across, 0, rows.length - 1);
    const own = rows[this.selected];
    const at = own.findIndex(({ line }) => line === state.threads[this.selected].line);
    const next = at < 0 ? own.length : at;
    this.scroll =
      across === 0 ? clamp(this.scroll + down * SCROLL_LINES, -next, own.length - next) : 0;
  }
}
