import type { GameEvent, GameTypes, Request } from '../../engine/game.ts';
import type { JobRunner } from '../../engine/jobs.ts';
import type { Options, OptionValues } from '../../engine/options.ts';
import { type Command, commandFor, type Key } from '../commands.ts';
import type { Driver } from '../drivers/driver.ts';
import type { Message, Pointer, Presenter, Stage } from '../presenter.ts';
import type { Cabinet } from './cabinet.ts';
import type { Platform } from './platform.ts';
import type { Preferences } from './preferences.ts';

const NOTICE_MS = 4000;
/** Lets the ending be seen, and keeps a last frantic key from answering the results page. */
const RESULTS_DELAY_MS = 1200;
/** Cells are too coarse to show more than 30 frames a second. A page goes by its display. */
const SHORTEST_PULSE_MS = { terminal: 33, web: 0 };

export interface SessionHost {
  platform: Platform;
  preferences: Preferences;
  /** Commands that every game has. */
  shellCommands(): Command[];
  restart(): void;
  pause(): void;
  fail(error: unknown): void;
}

export interface SessionParts {
  cabinet: Cabinet;
  request: Request;
  driver: Driver;
  jobs: JobRunner & { close(): void };
}

/** One game on the screen: joins a driver to a presenter, and owns the only timer. */
export class Session {
  readonly cabinet: Cabinet;
  readonly request: Request;
  readonly driver: Driver;
  readonly presenter: Presenter;
  options: Options;

  private readonly jobs: SessionParts['jobs'];
  private notice: { message: Message; until: number } | undefined;
  private resultsAt: number | undefined;
  private wasOver = false;
  private paused = false;
  private animatedAt: number | undefined;
  private pulsedAt = 0;
  private cancelPulse: (() => void) | undefined;

  constructor(
    private readonly host: SessionHost,
    parts: SessionParts,
  ) {
    ({ cabinet: this.cabinet, request: this.request, driver: this.driver } = parts);
    this.jobs = parts.jobs;
    this.options = parts.request.options;
    this.presenter = this.cabinet.ui.present(this.stage());
  }

  start(): void {
    this.driver.start({
      changed: (events) => this.changed(events),
      refused: (action, reason) => {
        this.notify({ text: reason, colour: 'bad' });
        this.presenter.refused?.(action, reason);
      },
      failed: (error) => this.host.fail(error),
    });
    this.refresh();
  }

  close(): void {
    this.setPaused(true);
    this.driver.close();
    this.jobs.close();
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    this.driver.setPaused(paused);
    this.refresh();
  }

  setOptions(changes: OptionValues): void {
    this.cabinet.choose(changes);
    const chosen = Object.keys(changes).map((key) => [key, this.cabinet.options[key]]);
    this.options = { ...this.options, ...Object.fromEntries(chosen) };
  }

  commands(): Command[] {
    return [...this.presenter.commands(), ...this.host.shellCommands()];
  }

  message(): Message | undefined {
    return this.notice?.message ?? this.presenter.message();
  }

  notify(message: Message): void {
    this.notice = { message, until: performance.now() + NOTICE_MS };
    this.refresh();
  }

  /** Returns whether the key meant anything. */
  key(key: Key): boolean {
    const kept = key !== 'escape' && this.presenter.key?.(key);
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
    this.presenter.paste?.(text);
    this.refresh();
  }

  point(pointer: Pointer<unknown>): void {
    this.presenter.point?.(pointer);
    this.refresh();
  }

  private stage(): Stage<GameTypes> {
    const { driver, host } = this;
    return {
      view: () => driver.view(),
      viewer: () => driver.viewer(),
      elapsed: () => driver.elapsed(),
      options: () => this.options,
      setOption: (key, value) => this.setOptions({ [key]: value }),
      act: (action) => {
        this.notice = undefined;
        driver.act(action);
      },
      notify: (message) => this.notify(message),
      play: (effect) => host.preferences.play(effect),
      restart: () => host.restart(),
      redraw: () => this.refresh(),
      jobs: this.jobs,
    };
  }

  private changed(events: readonly GameEvent[]): void {
    const { platform, preferences } = this.host;
    for (const event of events) platform.log?.(this.driver.elapsed(), event);
    for (const type of new Set(events.map((event) => event.type))) {
      const effect = this.cabinet.ui.effects[type];
      if (effect) preferences.play(effect);
    }
    this.presenter.changed?.(events);
    const isOver = this.driver.isOver();
    if (isOver && !this.wasOver) {
      this.resultsAt = performance.now() + RESULTS_DELAY_MS;
      preferences.setMusic(undefined);
    }
    this.wasOver = isOver;
    this.refresh();
  }

  private pulse(): void {
    const now = performance.now();
    this.pulsedAt = now;
    if (this.notice && this.notice.until <= now) this.notice = undefined;
    if (this.animatedAt !== undefined) {
      const passed = now - this.animatedAt;
      this.animatedAt = now;
      this.presenter.advance?.(passed);
    }
    this.driver.advance();
    if (this.resultsAt !== undefined && this.resultsAt <= now) {
      this.resultsAt = undefined;
      this.host.pause();
    }
    this.refresh();
  }

  /** Asks for a frame, and sets the timer for whatever is due first. At rest there is none. */
  private refresh(): void {
    const { platform } = this.host;
    platform.redraw();
    this.cancelPulse?.();
    const now = performance.now();
    const frameMs = this.paused ? undefined : this.presenter.frameMs?.();
    this.animatedAt = frameMs === undefined ? undefined : (this.animatedAt ?? now);
    if (this.paused) return;
    const frameAt = frameMs === undefined ? undefined : (this.animatedAt ?? now) + frameMs;
    const dueAt = Math.min(
      now + (this.driver.dueIn() ?? Infinity),
      frameAt ?? Infinity,
      this.notice?.until ?? Infinity,
      this.resultsAt ?? Infinity,
    );
    if (dueAt === Infinity) return;
    const wait = Math.max(
      Math.ceil(dueAt - now),
      this.pulsedAt + SHORTEST_PULSE_MS[platform.kind] - now,
    );
    this.cancelPulse = platform.after(wait, () => this.pulse());
  }
}
