import type { Direction } from '../../../engine/geometry.ts';
import { type Command, steering } from '../../../ui/commands.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../ui/presenter.ts';
import { isOver } from '../rules/play.ts';
import type { AppmanTypes, View } from '../rules/types.ts';
import {
  bannerOf,
  bonusOf,
  dramaOf,
  lookOf,
  pelletsLit,
  plansOf,
  popupsOf,
  wallColoursOf,
} from './animation.ts';
import { Figures } from './extrapolator.ts';
import { Practice } from './practice.ts';
import { type Figure, GHOST_COLOURS, type Scene, type SceneGhost, type Target } from './scene.ts';
import { type WallPiece, wallPieces } from './walls.ts';
import {
  type GhostNote,
  ghostNote,
  messageOf,
  ownGhost,
  soloSummary,
  statusOf,
  versusSummary,
  xRayMessage,
} from './wording.ts';

const ENDING_MS = 800;
const FRAME_MS = 16;
/** In a room a turn shows at once, and for this long, while it travels to the server and back. */
const ECHO_MS = 300;

export class AppmanPresenter implements Presenter<AppmanTypes, Scene, Target> {
  private readonly walls: WallPiece[];
  private readonly steeringKeys = steering('Steer', (direction) => this.steer(direction));
  private readonly figures = new Figures();
  private readonly practice: Practice;
  private xRay = false;
  private endingMs = 0;
  private echo: { direction: Direction; msLeft: number } | undefined;

  constructor(private readonly session: Session<AppmanTypes>) {
    this.walls = wallPieces(session.view().maze);
    this.practice = new Practice(session);
  }

  scene(): Scene {
    const view = this.session.view();
    const [player, ...others] = this.figures.of(view);
    const ghosts = others.map((figure, index) => this.ghost(view, figure, index));
    const { mood, ending, ghostsHidden } = dramaOf(view, Math.min(1, this.endingMs / ENDING_MS));
    return {
      mood,
      ending,
      ghostsHidden,
      wallColours: wallColoursOf(view),
      maze: view.maze,
      walls: this.walls,
      pelletsLit: pelletsLit(view),
      player,
      playerNote: this.inRoom ? this.riderOf(view, 0) : undefined,
      ghosts,
      plans: this.xRay && mood === 'busy' ? plansOf(view) : [],
      bonus: bonusOf(view),
      popups: popupsOf(view),
      banner: bannerOf(view),
      focus: ghosts.find(({ mine }) => mine) ?? player,
      wanted: this.echo?.direction ?? (ownGhost(view) ?? view).wanted,
      lives: view.mode === 'arcade' ? view.lives : undefined,
      coinsLeft: view.coinsLeft,
      cleared: view.coins / (view.coins + view.coinsLeft),
      canSteer: this.canSteer,
      canRewind: this.practice.isOn,
    };
  }

  status(): StatusItem[] {
    const items = statusOf(this.session.view(), this.session.elapsed());
    if (!this.practice.isOn) return items;
    return [
      { label: '', value: this.practice.slow ? 'Slow' : 'Practice', colour: 'good' },
      ...items,
    ];
  }

  message(): Notice | undefined {
    const view = this.session.view();
    if (this.practice.busy) return { text: 'Rewinding. Steer to play on.', colour: 'accent' };
    if (this.xRay && view.phase === 'playing') return xRayMessage(view);
    return messageOf(this.session.isWatching() ? { ...view, seat: null } : view);
  }

  commands(): Command[] {
    const xRay: Command = {
      id: 'x-ray',
      label: this.xRay ? 'Hide X-ray' : 'X-ray',
      keys: ['x'],
      run: () => this.toggleXRay(),
      prominent: true,
      forWatchers: true,
    };
    return [...this.steeringKeys, xRay, ...this.practice.commands()];
  }

  summary(): Summary {
    const { session } = this;
    if (this.inRoom) return versusSummary(session.view(), session.room?.others() ?? []);
    return soloSummary(session.view(), session.elapsed());
  }

  point({ phase, target }: Pointer<Target>): void {
    if (target === 'rewind') this.practice.hold(phase === 'press');
  }

  changed(): void {
    const view = this.session.view();
    if (!isOver(view)) this.endingMs = 0;
    if (this.inRoom) this.figures.arrived(view);
    this.practice.keepPace();
  }

  frameMs(): number | undefined {
    const ended = isOver(this.session.view());
    const moving = ended ? this.endingMs < ENDING_MS : this.inRoom || this.practice.busy;
    return moving ? FRAME_MS : undefined;
  }

  advance(ms: number): void {
    if (isOver(this.session.view())) this.endingMs += ms;
    if (this.echo) this.echo.msLeft -= ms;
    if (this.echo && this.echo.msLeft <= 0) this.echo = undefined;
    this.practice.advance(ms);
  }

  private get inRoom(): boolean {
    return this.session.room !== undefined;
  }

  private get canSteer(): boolean {
    const view = this.session.view();
    return !this.session.isWatching() && (view.seat === 0 || ownGhost(view) !== undefined);
  }

  private toggleXRay(): void {
    this.xRay = !this.xRay;
    this.session.usedHint();
  }

  private steer(direction: Direction): void {
    const view = this.session.view();
    if (isOver(view) || !this.canSteer) return;
    this.practice.resume();
    // A held key repeats, and what would change nothing stays out of the log. Only App-Man's own
    // keyboard can be sure of that: in a room the view is behind the game.
    const needless = this.inRoom
      ? direction === this.echo?.direction
      : !view.wanted && direction === view.player.heading;
    if (needless) return;
    if (this.inRoom) this.echo = { direction, msLeft: ECHO_MS };
    this.session.act({ type: 'steer', direction });
  }

  private ghost(view: View, figure: Figure, index: number): SceneGhost {
    const ghost = view.ghosts[index];
    const { heading, stride, x, y } = figure;
    const { note, urgent } = this.noteOn(view, index);
    return {
      name: ghost.name,
      heading,
      stride,
      x,
      y,
      note,
      urgent,
      index,
      colour: GHOST_COLOURS[index],
      look: lookOf(ghost, view),
      mine: view.seat === index + 1,
    };
  }

  private riderOf(view: View, seat: number): string | undefined {
    if (view.seat === seat) return 'YOU';
    return this.session.room?.others().find((other) => other.seat === seat)?.name;
  }

  private noteOn(view: View, index: number): GhostNote {
    const { mode, hurry } = view.ghosts[index];
    if (this.xRay && view.seat !== index + 1) return { note: mode, urgent: hurry > 0 };
    const rider = this.riderOf(view, index + 1);
    return rider ? { note: rider, urgent: false } : ghostNote(view, index);
  }
}
