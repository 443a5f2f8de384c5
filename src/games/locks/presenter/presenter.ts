// Chooses the screen for the level's phase, and adds commands for real runs, the next level, the list.
import type { GameEvent } from '../../../engine/authoring.ts';
import { type Command, type Presenter, t, translate } from '../../../ui/authoring.ts';
import { LEVELS } from '../levels/index.ts';
import type { LocksTypes, View } from '../rules/types.ts';
import { BreakScreen } from './break-screen.ts';
import { FixScreen } from './fix-screen.ts';
import { LevelsScreen, levelIndex, playLevel } from './levels-screen.ts';
import { PlaybackScreen } from './playback-screen.ts';
import { RealScreen } from './real-screen.ts';
import type { Scene, Target } from './scene.ts';
import {
  button,
  isOver,
  LEVELS_LABEL,
  type LocksSession,
  type Notice,
  realLabel,
  type Screen,
} from './screen.ts';
import { statusOf, summaryOf } from './summary.ts';

type Contract = Presenter<LocksTypes, Scene, Target>;

/** Enter does nothing for so long after a proof, so a double press cannot skip the lesson. */
const PROOF_MS = 600;

function asMain(command: Command): Command {
  return { ...command, keys: ['enter', ...command.keys], onBoard: true };
}

export class LocksPresenter implements Contract {
  private readonly breaking: BreakScreen;
  private readonly fixing: FixScreen;
  /** Lies over the phase's own screen. */
  private page: PlaybackScreen | RealScreen | LevelsScreen | undefined;
  private proofMs = 0;

  constructor(private readonly session: LocksSession) {
    this.breaking = new BreakScreen(session);
    this.fixing = new FixScreen(session);
  }

  scene(): Scene {
    const scene = this.screen.scene();
    const main = this.commands().find(({ keys, disabled }) => keys[0] === 'enter' && !disabled);
    if (scene.kind === 'levels' || !main || this.session.isWatching()) return scene;
    return { ...scene, main: { id: main.id, label: main.label } };
  }

  status(): ReturnType<Contract['status']> {
    return statusOf(this.view);
  }

  message(): Notice | undefined {
    return this.screen.message();
  }

  commands(): Command[] {
    const own = this.screen.commands();
    if (this.page instanceof LevelsScreen || this.page instanceof PlaybackScreen) return own;
    const ways = this.waysOn();
    const [first, ...rest] = ways;
    const isSettled = this.page ? this.page.isFinished : this.proofMs <= 0;
    const leadsOn = first && isSettled && isOver(this.session);
    return leadsOn ? [asMain(first), ...own, ...rest] : [...own, ...ways];
  }

  summary(): ReturnType<Contract['summary']> {
    return summaryOf(this.view);
  }

  workAtStake(): string | undefined {
    if (isOver(this.session) || this.view.edits.length === 0) return undefined;
    return t('locks.atStake', 'Your fix is not proved yet. Its edits will be lost.');
  }

  showsOwnPage(): boolean {
    return this.page instanceof RealScreen || this.page instanceof LevelsScreen;
  }

  point({ phase, button, target }: Parameters<NonNullable<Contract['point']>>[0]): void {
    if (phase !== 'press' || button !== 'left' || !target || this.session.isWatching()) return;
    if (target.kind !== 'command') {
      this.screen.click?.(target);
      return;
    }
    const command = this.commands().find(({ id }) => id === target.id);
    if (!command?.disabled) command?.run();
  }

  changed(events: readonly GameEvent[]): void {
    const has = (type: string): boolean => events.some((event) => event.type === type);
    if (has('fixed')) this.proofMs = PROOF_MS;
    this.breaking.changed();
    this.fixing.changed(has('edit'));
    if (this.page instanceof PlaybackScreen) this.leave();
    const schedule = this.view.finding?.schedule ?? [];
    if (has('rejected') && schedule.length > 0 && !this.page) {
      this.page = new PlaybackScreen(this.session, schedule, this.leave);
    }
  }

  frameMs(): number | undefined {
    if (this.proofMs > 0) return this.proofMs;
    return this.page instanceof PlaybackScreen ? this.page.dueIn : undefined;
  }

  advance(ms: number): void {
    this.proofMs -= ms;
    if (this.page instanceof PlaybackScreen) this.page.advance(ms);
  }

  private get view(): View {
    return this.session.view();
  }

  private get screen(): Screen {
    const isFixing = ['fix', 'checking', 'fixed'].includes(this.view.phase);
    return this.page ?? (isFixing ? this.fixing : this.breaking);
  }

  private readonly leave = (): void => {
    this.page = undefined;
  };

  /** In the order in which a player comes to them. */
  private waysOn(): Command[] {
    const { session, view } = this;
    const index = levelIndex(session);
    const isDone = isOver(session);
    const real = button('real', realLabel(), ['r'], () => {
      this.page = new RealScreen(session, this.leave);
    });
    const ways = !this.page && (isDone || index < 0) && view.phase !== 'checking' ? [real] : [];
    if (index < 0) return ways;
    const following = LEVELS[index + 1];
    if (isDone && following) {
      const label = t('locks.command.next', 'Next level');
      // Not `n`, which plays this level again in the Esc dialog.
      const next = button('next', label, ['x'], () => playLevel(session, following));
      if (view.mode === 'break') ways.unshift(next);
      else ways.push(next);
    }
    const levels = button('levels', translate(LEVELS_LABEL), ['l'], () => {
      this.page = new LevelsScreen(session, this.leave);
    });
    return [
      ...ways,
      { ...levels, disabled: this.page instanceof RealScreen && !this.page.isFinished },
    ];
  }
}
