// The pace of a solo game: a moment to get ready after a pause, and practice's slow motion and
// hold-to-rewind. The rules and the replay know of none of these.
import { msg } from '../../../engine/messages.ts';
import type { Command } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Session, StatusItem } from '../../../ui/presenter.ts';
import type { AppmanTypes } from '../rules/types.ts';

const SLOW = msg('appman.practice.slow', 'Slow');
const SLOW_PACE = 0.4;
const REWIND_PACE = 2;
/** A terminal reports no release, so each press or repeat lasts until the next would come. */
const PRESS_MS = 550;
const REPEAT_MS = 120;
/** The game waits so long after a rewind and after a pause, or until the player steers. */
const WAIT_AFTER_MS = 700;
const READY_MS = 1500;
/** Several ticks, so that rounding to whole ones hardly matters. */
const STEP_MS = 50;

export class PaceControls {
  private slow = false;
  private held = false;
  private rewindMs = 0;
  private waitMs = 0;
  private readyMs = 0;
  private pendingMs = 0;
  private pace = 1;

  constructor(private readonly session: Session<AppmanTypes>) {}

  get isPractice(): boolean {
    return this.session.options().practice === true && this.session.rewind !== undefined;
  }

  private get rewinding(): boolean {
    return this.held || this.rewindMs > 0;
  }

  get isGettingReady(): boolean {
    return this.readyMs > 0;
  }

  /** The game's own clock stands still meanwhile. */
  get isWaiting(): boolean {
    return this.rewinding || this.waitMs > 0 || this.isGettingReady;
  }

  status(): StatusItem {
    const value = this.slow ? translate(SLOW) : t('appman.practice.on', 'Practice');
    return { label: '', value, colour: 'good' };
  }

  commands(): Command[] {
    if (!this.isPractice) return [];
    const toggleSlow = (): void => {
      this.slow = !this.slow;
      this.updatePace();
    };
    const label = this.slow ? t('appman.practice.fullSpeed', 'Full speed') : translate(SLOW);
    const rewind = t('appman.practice.rewind', 'Rewind');
    const group = { keys: 'r', label: rewind };
    return [
      { id: 'rewind', label: rewind, keys: ['r'], run: () => this.tap(), prominent: true, group },
      { id: 'slow', label, keys: ['z'], run: toggleSlow, prominent: true },
    ];
  }

  hold(held: boolean): void {
    this.held = held && this.isPractice;
    this.updatePace();
  }

  /** A pause hides the board, so the player must find App-Man again. A ghost may be very near. */
  getReady(): void {
    const { phase } = this.session.view();
    const isChase = phase === 'playing' || phase === 'eating';
    if (isChase && this.session.holdClock) this.readyMs = READY_MS;
    this.updatePace();
  }

  playOn(): void {
    this.readyMs = 0;
    this.held = false;
    this.rewindMs = 0;
    this.waitMs = 0;
    this.updatePace();
  }

  advance(ms: number): void {
    this.readyMs = this.rewinding ? 0 : Math.max(0, this.readyMs - ms);
    if (this.rewinding) {
      this.rewindMs = Math.max(0, this.rewindMs - ms);
      this.waitMs = WAIT_AFTER_MS;
      this.pendingMs += ms * REWIND_PACE;
    } else {
      this.waitMs = Math.max(0, this.waitMs - ms);
    }
    if (this.pendingMs >= STEP_MS) {
      this.session.rewind?.(this.pendingMs);
      this.pendingMs = 0;
    }
    this.updatePace();
  }

  /** Also to be called when practice may have been switched off. */
  updatePace(): void {
    const playing = this.slow && this.isPractice ? SLOW_PACE : 1;
    const pace = this.isWaiting ? 0 : playing;
    if (pace === this.pace) return;
    this.pace = pace;
    // Unlike a pace of 0, holding the clock does not cost the game its record.
    if (pace === 0) this.session.holdClock?.(true);
    else this.session.setPace?.(pace);
  }

  private tap(): void {
    this.rewindMs = this.rewinding ? Math.max(this.rewindMs, REPEAT_MS) : PRESS_MS;
    this.updatePace();
  }
}
