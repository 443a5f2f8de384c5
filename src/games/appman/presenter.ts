import type { Direction } from '../../engine/direction.ts';
import { minutesAndSeconds, plural } from '../../engine/text.ts';
import { type Command, steering } from '../../ui/commands.ts';
import type { Message, Presenter, Stage, StatusItem, Summary } from '../../ui/presenter.ts';
import { distancesFrom } from './maze.ts';
import { GHOST_COLOURS, type Scene, type SceneGhost } from './scene.ts';
import type { AppmanTypes, View } from './types.ts';
import { type WallPiece, wallPieces } from './walls.ts';

const ENDING_MS = 800;
const ENDING_FRAME_MS = 16;

function hasEnded({ phase }: View): boolean {
  return phase === 'won' || phase === 'lost';
}

export class AppmanPresenter implements Presenter<AppmanTypes, Scene, never> {
  private readonly walls: WallPiece[];
  private readonly table: Command[];
  private measured = { x: -1, y: -1, distances: [] as number[][] };
  private endingMs = 0;

  constructor(private readonly stage: Stage<AppmanTypes>) {
    this.walls = wallPieces(stage.view().maze);
    this.table = steering('Steer', (direction) => this.steer(direction));
  }

  scene(): Scene {
    const view = this.stage.view();
    const bannerRow = Math.max(0, view.player.y - 2);
    return {
      view,
      walls: this.walls,
      wallColour: view.phase === 'won' ? 'green' : 'blue',
      wallTint: view.phase === 'won' ? 'tintGood' : 'tintBlue',
      ghosts: this.ghosts(view),
      cleared: view.coins / (view.coins + view.coinsLeft),
      banner: view.phase === 'ready' ? { text: 'READY', row: bannerRow } : undefined,
      ending: Math.min(1, this.endingMs / ENDING_MS),
    };
  }

  status(): StatusItem[] {
    const { coins, coinsLeft } = this.stage.view();
    return [
      { label: 'Coins', value: `${coins}/${coins + coinsLeft}`, colour: 'accent' },
      { label: 'Time', value: minutesAndSeconds(this.stage.elapsed() / 1000) },
    ];
  }

  message(): Message | undefined {
    const { phase, caughtBy, player, coinsLeft } = this.stage.view();
    if (phase === 'won') return { text: 'Every coin is yours!', colour: 'good' };
    if (phase === 'lost') return { text: `${caughtBy} caught you.`, colour: 'bad' };
    if (phase === 'ready') return { text: 'Get ready, and choose your first move.' };
    if (!player.heading) return { text: 'The ghosts are coming. Move!', colour: 'accent' };
    return coinsLeft <= 5 ? { text: `${plural(coinsLeft, 'coin')} to go.` } : undefined;
  }

  commands(): Command[] {
    return this.table;
  }

  summary(): Summary {
    const { phase, caughtBy } = this.stage.view();
    const won = phase === 'won';
    return { won, headline: won ? 'Maze cleared!' : `Caught by ${caughtBy}`, facts: this.status() };
  }

  changed(): void {
    if (this.endingMs > 0 && !hasEnded(this.stage.view())) this.endingMs = 0;
  }

  frameMs(): number | undefined {
    return hasEnded(this.stage.view()) && this.endingMs < ENDING_MS ? ENDING_FRAME_MS : undefined;
  }

  advance(ms: number): void {
    this.endingMs += ms;
  }

  /** A held key repeats; what would change nothing stays out of the log. */
  private steer(direction: Direction): void {
    const view = this.stage.view();
    if (hasEnded(view) || (!view.wanted && direction === view.player.heading)) return;
    this.stage.act({ type: 'steer', direction });
  }

  private ghosts({ maze, player, ghosts }: View): SceneGhost[] {
    const { x, y } = player;
    if (x !== this.measured.x || y !== this.measured.y) {
      this.measured = { x, y, distances: distancesFrom(maze, [player]) };
    }
    return ghosts.map((ghost, index) => ({
      ...ghost,
      index,
      colour: GHOST_COLOURS[index],
      steps: this.measured.distances[ghost.y][ghost.x],
    }));
  }
}
