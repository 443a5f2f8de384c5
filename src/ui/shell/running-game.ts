// One game on the screen. It joins a driver to a presenter, takes the keys and clicks, and owns
// the only timer. The presenter sees it as a `Session`.
import type { GameFault } from '../../engine/errors.ts';
import type { GameEvent, GameTypes } from '../../engine/game.ts';
import {
  inMode,
  type Options,
  type OptionValues,
  resolveOptions,
  type ValueField,
  valueFields,
} from '../../engine/options.ts';
import type { Driver } from '../../runtime/drivers/driver.ts';
import { JobThreads } from '../../runtime/job-threads.ts';
import { WorkerJobs } from '../../runtime/worker-jobs.ts';
import { type Command, commandFor, type Key, typedText } from '../commands.ts';
import { translate } from '../language.ts';
import type { Notice, Pointer, Presenter, Session } from '../presenter.ts';
import type { LoadedGame } from './loaded-game.ts';
import type { Platform } from './platform.ts';
import type { PlayContext } from './play-context.ts';
import type { Preferences } from './preferences.ts';

const NOTICE_MS = 4000;
/** Lets the ending be seen, and keeps a late key press from choosing a button of the results. */
const RESULTS_DELAY_MS = 1200;
/** A terminal gains nothing from over 30 frames a second. A browser follows its display. */
const SHORTEST_FRAME_MS = { terminal: 33, web: 0 };

export interface RunningGameHost {
  platform: Platform;
  preferences: Preferences;
  /** Commands that every game has. */
  shellCommands(): Command[];
  attempt(action: () => void | Promise<void>): void;
  askToStartAnew(atStake: string, start: () => void | Promise<void>): void;
  pause(): void;
  fail(error: unknown): void;
}

export class RunningGame {
  readonly driver: Driver;
  readonly presenter: Presenter;

  private readonly jobs: WorkerJobs;
  private readonly threads: JobThreads | undefined;
  private notice: { message: Notice; until: number } | undefined;
  private resultsAt: number | undefined;
  private wasOver = false;
  private paused = false;
  private isClockStopped = false;
  private isClosed = false;
  private animatedAt: number | undefined;
  private advancedAt = 0;
  private advancing = false;
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly host: RunningGameHost,
    readonly loaded: LoadedGame,
    public options: Options,
    readonly context: PlayContext,
  ) {
    this.driver = context.driver;
    const { spawnJobThread, sharesMemory } = host.platform;
    this.jobs = new WorkerJobs(loaded.game.id, spawnJobThread);
    this.threads = sharesMemory ? new JobThreads(loaded.game.id, spawnJobThread) : undefined;
    this.presenter = loaded.ui.present(this.createSession());
  }

  start(): void {
    this.markHints();
    this.context.resumed?.();
    this.driver.start({
      changed: (events) => this.changed(events),
      jumped: () => {
        this.notice = undefined;
      },
      refused: (action, reason) => {
        this.notify({ text: translate(reason), colour: 'bad' });
        this.presenter.refused?.(action, translate(reason));
      },
      signalled: (signal) => {
        this.presenter.signalled?.(signal);
        this.refresh();
      },
      failed: (error) => this.host.fail(error),
    });
    this.refresh();
  }

  close(): void {
    this.isClosed = true;
    this.cancelTimer?.();
    this.setPaused(true);
    this.driver.close();
    this.jobs.close();
    this.threads?.cancel();
    this.context.close?.();
  }

  /** Closes it without another call to the presenter, which may be what is at fault. */
  abort(fault: GameFault): void {
    this.paused = true;
    this.cancelTimer?.();
    this.context.failed?.(fault);
    this.close();
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.updateClock();
    if (paused) this.context.interrupted?.();
    else this.context.resumed?.();
    if (!paused) this.presenter.resumed?.();
    this.refresh();
  }

  setOptions(changes: OptionValues): void {
    const { loaded } = this;
    const resolved = resolveOptions(loaded.game.options, changes, loaded.options);
    // Help that is turned on to study a replay must not cost the next game its record.
    const isHint = (key: string): boolean => this.hintFields().some((field) => field.key === key);
    const lasting = Object.entries(changes).filter(
      ([key]) => !(this.context.watching && isHint(key)),
    );
    loaded.choose(Object.fromEntries(lasting));
    const chosen = Object.keys(changes).map((key) => [key, resolved[key]]);
    this.options = { ...this.options, ...Object.fromEntries(chosen) };
    this.markHints();
    this.presenter.optionsChanged?.();
  }

  get isBoardHidden(): boolean {
    return this.paused && this.context.hidesBoard === true;
  }

  startAnew(start: () => void | Promise<void>): void | Promise<void> {
    const { context, driver, presenter } = this;
    const isOwn = !context.watching && !driver.room && !driver.isOver();
    const atStake = isOwn && presenter.workAtStake?.();
    return atStake ? this.host.askToStartAnew(atStake, start) : start();
  }

  /** Those of the context and the game, without the shell's. */
  gameCommands(): Command[] {
    const { context } = this;
    const own = this.presenter.commands();
    const usable = context.watching ? own.filter((command) => command.forWatchers) : own;
    return [...(context.commands?.(this) ?? []), ...usable];
  }

  commands(): Command[] {
    const { context, presenter } = this;
    const all = [...this.gameCommands(), ...this.host.shellCommands()];
    if (context.watching || !presenter.wouldType) return all;
    const isFree = (key: Key): boolean => !(typedText(key) && presenter.wouldType?.(key));
    return all.map((command) => ({ ...command, keys: command.keys.filter(isFree) }));
  }

  message(): Notice | undefined {
    return this.notice?.message ?? this.context.message?.(this) ?? this.presenter.message();
  }

  notify(message: Notice): void {
    this.notice = { message, until: performance.now() + NOTICE_MS };
    this.refresh();
  }

  /** Returns whether the key meant anything. */
  key(key: Key): boolean {
    const kept = key !== 'escape' && !this.context.watching && this.presenter.key?.(key);
    const command = kept ? undefined : commandFor(this.commands(), key);
    command?.run();
    this.refresh();
    return Boolean(kept || command);
  }

  run(commandId: string): void {
    const command = this.commands().find(({ id }) => id === commandId);
    if (command && !command.disabled) command.run();
    this.refresh();
  }

  paste(text: string): void {
    if (!this.context.watching) this.presenter.paste?.(text);
    this.refresh();
  }

  point(pointer: Pointer<unknown>): void {
    this.presenter.point?.(pointer);
    this.refresh();
  }

  seek(share: number): void {
    this.context.seekBar?.().seek(share);
  }

  private updateClock(): void {
    const isStopped = this.paused || Boolean(this.presenter.showsOwnPage?.());
    if (isStopped === this.isClockStopped) return;
    this.isClockStopped = isStopped;
    this.driver.setPaused(isStopped);
  }

  private hintFields(): ValueField[] {
    const fields = valueFields(this.loaded.game.options);
    return fields.filter((field) => field.hint && inMode(field, this.options.mode));
  }

  private markHints(): void {
    const isOn = (field: ValueField): boolean => this.options[field.key] !== field.default;
    if (this.hintFields().some(isOn)) this.context.usedHint?.();
  }

  private createSession(): Session<GameTypes> {
    const { driver, host } = this;
    return {
      view: () => driver.view(),
      viewer: () => driver.viewer(),
      standing: () => driver.standing?.() ?? { seats: 1, results: [] },
      isWatching: () => this.context.watching ?? false,
      elapsed: () => driver.elapsed(),
      options: () => this.options,
      setOption: (key, value) => this.setOptions({ [key]: value }),
      memory: () => this.loaded.memory(),
      remember: (values) => this.context.watching || this.loaded.remember(values),
      act: (action) => {
        this.notice = undefined;
        driver.act(action);
      },
      notify: (message) => this.context.message?.(this) ?? this.notify(message),
      asset: (name) => (this.context.asset ? this.context.asset(name) : null),
      room: driver.room,
      play: (effect) => host.preferences.play(effect),
      usedHint: () => this.context.usedHint?.(),
      rewind: this.context.rewind?.bind(this.context),
      setPace: this.context.setPace?.bind(this.context),
      holdClock: this.context.holdClock?.bind(this.context),
      restart: (changes) =>
        host.attempt(() =>
          this.startAnew(() => {
            if (changes) this.setOptions(changes);
            return this.context.restart(this);
          }),
        ),
      exportFile: (name, make, warning) =>
        host.attempt(async () => {
          const text = host.platform.exportFile(name, await make());
          this.notify(
            warning ? { text: `${warning} ${text}`, colour: 'orange' } : { text, colour: 'good' },
          );
        }),
      redraw: () => this.refresh(),
      jobs: this.jobs,
      threads: this.threads,
    };
  }

  private changed(events: readonly GameEvent[]): void {
    const { platform, preferences } = this.host;
    for (const { text, type } of events) platform.log?.(this.driver.elapsed(), text || type);
    for (const type of new Set(events.map((event) => event.type))) {
      const effect = this.loaded.ui.effects[type];
      if (effect) preferences.play(effect);
    }
    this.presenter.changed?.(events);
    this.context.changed?.(this);
    const isOver = this.driver.isOver();
    if (isOver && !this.wasOver) {
      this.resultsAt = performance.now() + RESULTS_DELAY_MS;
      preferences.setMusic(undefined);
    }
    this.wasOver = isOver;
    this.refresh();
  }

  private onTimer(): void {
    this.advancedAt = performance.now();
    this.advancing = true;
    try {
      this.advanceTo(this.advancedAt);
    } finally {
      this.advancing = false;
    }
    this.refresh();
  }

  private advanceTo(now: number): void {
    if (this.notice && this.notice.until <= now) this.notice = undefined;
    if (this.animatedAt !== undefined) {
      const passed = now - this.animatedAt;
      this.animatedAt = now;
      this.presenter.advance?.(passed);
    }
    this.driver.advance();
    if (this.resultsAt !== undefined && this.resultsAt <= now) {
      this.resultsAt = undefined;
      if (!this.presenter.summary().staysOnBoard) this.host.pause();
    }
  }

  /** Asks for a frame, and sets the timer for whatever is due first. At rest there is none. */
  private refresh(): void {
    // `onTimer` refreshes once, at its end.
    if (this.advancing) return;
    this.updateClock();
    const { platform } = this.host;
    platform.redraw();
    this.cancelTimer?.();
    const now = performance.now();
    // A room's game goes on behind its menu, whose buttons may wait for an animation.
    const isStill = this.paused && (!this.context.unstoppable || this.wasOver || this.isClosed);
    const frameMs = isStill ? undefined : this.presenter.frameMs?.();
    this.animatedAt = frameMs === undefined ? undefined : (this.animatedAt ?? now);
    if (isStill) return;
    const frameAt = frameMs === undefined ? undefined : (this.animatedAt ?? now) + frameMs;
    const dueAt = Math.min(
      now + (this.driver.dueIn() ?? Infinity),
      frameAt ?? Infinity,
      this.notice?.until ?? Infinity,
      this.resultsAt ?? Infinity,
    );
    if (dueAt === Infinity) return;
    const earliest = this.advancedAt + SHORTEST_FRAME_MS[platform.kind];
    const wait = Math.max(0, Math.ceil(dueAt - now), earliest - now);
    this.cancelTimer = platform.after(wait, () => this.onTimer());
  }
}
