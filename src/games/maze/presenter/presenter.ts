// What the presenters of both modes share: the grid decoded from the view, and the commands for a
// new maze, zoom and the look of the walls.

import { msg } from '../../../engine/messages.ts';
import type { Command } from '../../../ui/commands.ts';
import { t, translate } from '../../../ui/language.ts';
import type { Session } from '../../../ui/presenter.ts';
import { RowsDecoder } from '../grid/encoded-rows.ts';
import type { Grid } from '../grid/grid.ts';
import { LABELS } from '../rules/labels.ts';
import type { ExploreTypes, RaceTypes } from '../rules/types.ts';
import type { ModeScene, Scene } from './scene.ts';

const WALLS_AS = {
  lines: msg('maze.command.wallsAsLines', 'Draw walls as lines'),
  blocks: msg('maze.command.wallsAsBlocks', 'Draw walls as blocks'),
};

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
    const zoom = (steps: number) => (): void => {
      this.zoomSteps += steps;
    };
    const display = [
      { id: 'zoom-in', label: LABELS.zoomIn, keys: ['z', 'wheel-up'], run: zoom(1) },
      { id: 'zoom-out', label: LABELS.zoomOut, keys: ['x', 'wheel-down'], run: zoom(-1) },
      { id: 'walls', label: WALLS_AS[walls], keys: ['v'], run: changeWalls },
    ];
    return [
      ...this.modeCommands(),
      ...display.map((command) => ({
        ...command,
        label: translate(command.label),
        forWatchers: true,
      })),
    ];
  }

  changed(): void {
    this.grid = this.decoder.decode(this.session.view().rows);
  }

  /** The way to the other mode, and to another maze in this one. A room has neither. */
  protected startCommands(prominent: { mode: boolean; new: boolean }): Command[] {
    const { session } = this;
    if (session.room) return [];
    const mode = session.view().mode === 'race' ? 'explore' : 'race';
    return [
      {
        id: 'mode',
        label: translate(LABELS[mode]),
        keys: ['m'],
        run: () => session.restart({ mode }),
        prominent: prominent.mode,
      },
      {
        id: 'new',
        label: t('maze.command.new', 'New'),
        keys: ['n'],
        run: () => session.restart(),
        prominent: prominent.new,
      },
    ];
  }

  protected abstract modeScene(): ModeScene;
  protected abstract modeCommands(): Command[];
}
