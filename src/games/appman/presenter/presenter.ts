// Playing App-Man on either screen. It turns keys into actions, and the view into a scene, a status
// and a line of text.

import type { Direction } from '../../../engine/geometry.ts';
import type { Text } from '../../../engine/messages.ts';
import { type Command, steering } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import { hasCleared, isOver } from '../rules/play.ts';
import type { AppmanTypes, View } from '../rules/types.ts';
import { animationsOf, lookOf } from './animation.ts';
import { Extrapolator } from './extrapolator.ts';
import { type GhostNote, ghostNote, ownGhost, xRayNote, YOU } from './ghosts.ts';
import { noticeOf, readyNotice, rewindingNotice, victoryNotice, xRayText } from './notices.ts';
import { PaceControls } from './pace.ts';
import {
  type Figure,
  GHOST_COLOURS,
  type Scene,
  type SceneGhost,
  STEER,
  type Target,
  wallPieces,
} from './scene.ts';
import { soloSummary, statusOf, versusSummary, winnerItem } from './status.ts';
import { routesOf } from './x-ray.ts';

const ENDING_MS = 800;
const FRAME_MS = 16;
/** In a room a turn shows at once, and for this long, while it travels to the server and back. */
const PENDING_TURN_MS = 300;

export class AppmanPresenter implements Presenter<AppmanTypes, Scene, Target> {
  private readonly walls: Scene['walls'];
  private readonly extrapolator = new Extrapolator();
  private readonly pace: PaceControls;
  private arrows: Command[] = [];
  private xRay = false;
  private endingMs = 0;
  private pendingTurn: { direction: Direction; msLeft: number } | undefined;

  constructor(private readonly session: Session<AppmanTypes>) {
    this.walls = wallPieces(session.view().maze);
    this.pace = new PaceControls(session);
    // A game that is continued, or taken over from a replay, starts in the middle of the chase.
    this.pace.getReady();
  }

  scene(): Scene {
    const view = this.session.view();
    const [player, ...others] = this.extrapolator.figures(view);
    const ghosts = others.map((figure, index) => this.ghost(view, figure, index));
    const afterEnd = Math.min(1, this.endingMs / ENDING_MS);
    const animations = animationsOf(view, afterEnd, this.pace.isGettingReady);
    return {
      maze: view.maze,
      walls: this.walls,
      player,
      playerNote: this.session.room && this.playerName(view, 0),
      ghosts,
      routes: this.xRay && animations.ending.kind === 'none' ? routesOf(view) : [],
      focus: ghosts.find(({ mine }) => mine) ?? player,
      wanted: this.pendingTurn?.direction ?? (ownGhost(view) ?? view).wanted,
      lives: view.mode === 'arcade' ? view.lives : undefined,
      coinsLeft: view.coinsLeft,
      cleared: view.coins / (view.coins + view.coinsLeft),
      canSteer: this.canSteer,
      canRewind: this.pace.isPractice,
      animations,
    };
  }

  status(): StatusItem[] {
    const view = this.session.view();
    const items = statusOf(view, this.session.elapsed());
    if (this.session.room && hasCleared(view)) return [...items, winnerItem()];
    return this.pace.isPractice ? [this.pace.status(), ...items] : items;
  }

  message(): Notice | undefined {
    const view = this.session.view();
    if (this.pace.isGettingReady) return readyNotice();
    if (this.pace.isWaiting) return rewindingNotice();
    if (this.xRay && view.phase === 'playing') return { text: xRayText(view) };
    const victory = this.session.room && victoryNotice(view);
    return victory ?? noticeOf(this.session.isWatching() ? { ...view, seat: null } : view);
  }

  commands(): Command[] {
    const xRay: Command = {
      id: 'x-ray',
      label: this.xRay ? t('appman.xRay.hide', 'Hide X-ray') : t('appman.xRay.show', 'X-ray'),
      keys: ['x'],
      run: () => this.toggleXRay(),
      prominent: true,
      forWatchers: true,
    };
    return [...this.arrowCommands(), xRay, ...this.pace.commands()];
  }

  summary(): Summary {
    const { session } = this;
    if (session.room) return versusSummary(session.view(), session.room.others());
    return soloSummary(session.view(), session.elapsed());
  }

  workAtStake(): string | undefined {
    const { score } = this.session.view();
    if (score === 0) return undefined;
    return t(
      'appman.atStake',
      'You have {score, plural, one {# point} other {# points}} in this game.',
      { score },
    );
  }

  point({ phase, target }: Pointer<Target>): void {
    if (target === 'rewind') this.pace.hold(phase === 'press');
  }

  changed(): void {
    const view = this.session.view();
    if (!isOver(view)) this.endingMs = 0;
    if (this.session.room) this.extrapolator.update(view);
    this.pace.updatePace();
  }

  resumed(): void {
    this.pace.getReady();
  }

  frameMs(): number | undefined {
    const ended = isOver(this.session.view());
    const moving = ended ? this.endingMs < ENDING_MS : this.session.room || this.pace.isWaiting;
    return moving ? FRAME_MS : undefined;
  }

  advance(ms: number): void {
    if (isOver(this.session.view())) this.endingMs += ms;
    if (this.pendingTurn) this.pendingTurn.msLeft -= ms;
    if (this.pendingTurn && this.pendingTurn.msLeft <= 0) this.pendingTurn = undefined;
    this.pace.advance(ms);
  }

  private get canSteer(): boolean {
    const view = this.session.view();
    return !this.session.isWatching() && (view.seat === 0 || ownGhost(view) !== undefined);
  }

  /** Commands are asked for on every frame, so these are made again only in another language. */
  private arrowCommands(): Command[] {
    const label = translate(STEER);
    if (this.arrows[0]?.group?.label !== label) {
      this.arrows = steering(label, (direction) => this.steer(direction));
    }
    return this.arrows;
  }

  private toggleXRay(): void {
    this.xRay = !this.xRay;
    this.session.usedHint();
  }

  private steer(direction: Direction): void {
    const view = this.session.view();
    if (isOver(view) || !this.canSteer) return;
    this.pace.playOn();
    // A held key repeats, and what would change nothing stays out of the log. Only App-Man's own
    // keyboard can be sure of that: in a room the view is behind the game.
    const needless = this.session.room
      ? direction === this.pendingTurn?.direction
      : !view.wanted && direction === view.player.heading;
    if (needless) return;
    if (this.session.room) this.pendingTurn = { direction, msLeft: PENDING_TURN_MS };
    this.session.act({ type: 'steer', direction });
  }

  private ghost(view: View, { x, y, heading, progress }: Figure, index: number): SceneGhost {
    const ghost = view.ghosts[index];
    const { note, urgent } = this.noteOn(view, index);
    return {
      name: ghost.name,
      index,
      colour: GHOST_COLOURS[index],
      look: lookOf(ghost, view),
      mine: view.seat === index + 1,
      x,
      y,
      heading,
      progress,
      note,
      urgent,
    };
  }

  private playerName(view: View, seat: number): Text | undefined {
    if (view.seat === seat) return YOU;
    return this.session.room?.others().find((other) => other.seat === seat)?.name;
  }

  private noteOn(view: View, index: number): GhostNote {
    if (this.xRay && view.seat !== index + 1) return xRayNote(view.ghosts[index]);
    const name = this.playerName(view, index + 1);
    return name ? { note: name, urgent: false } : ghostNote(view, index);
  }
}
