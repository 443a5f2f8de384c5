// What the presenters of both modes share: the grid decoded from the view, and the commands for a
// new maze, zoom and the look of the walls.
import type { Command } from '../../../ui/commands.ts';
import type { Session } from '../../../ui/presenter.ts';
import { RowsDecoder } from '../grid/encoded-rows.ts';
import type { Grid } from '../grid/grid.ts';
import type { ExploreTypes, RaceTypes } from '../rules/types.ts';
import type { ModeScene, Scene } from './scene.ts';

export abstract class MazePresenter<T extends ExploreTypes | RaceTypes> {
  protected grid: Grid;
  private readonly decoder = new RowsDecoder();
  private zoomSteps = 0;

  constructor(protected readonly session: Session<T>) {
    this.grid = this.decoder.decode(session.view().rows);
  }

  scene(): Scene {
    return { ...this.modeScene(), walls: this.session.options().walls, zoomSteps: this.zoomSteps };
  }

  commands(): Command[] {
    const { session } = this;
    const walls = session.options().walls === 'lines' ? 'blocks' : 'lines';
    const changeWalls = (): void => session.setOption('walls', walls);
    const display = [
      { id: 'zoom-in', label: 'Zoom in', keys: ['z', 'wheel-up'], run: () => this.zoomSteps++ },
      { id: 'zoom-out', label: 'Zoom out', keys: ['x', 'wheel-down'], run: () => this.zoomSteps-- },
      { id: 'walls', label: `Walls as ${walls}`, keys: ['v'], run: changeWalls },
    ];
    return [
      ...this.modeCommands(),
      {
        id: 'new',
        label: 'New',
        keys: ['n'],
        run: () => session.restart(),
        prominent: this.modeScene().activity === 'place',
        disabled: session.room !== undefined,
      },
      ...display.map((command) => ({ ...command, forWatchers: true })),
    ];
  }

  changed(): void {
    this.grid = this.decoder.decode(this.session.view().rows);
  }

  protected abstract modeScene(): ModeScene;
  protected abstract modeCommands(): Command[];
}
