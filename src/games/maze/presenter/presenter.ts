import type { Command } from '../../../ui/commands.ts';
import type { Presenter, Session } from '../../../ui/presenter.ts';
import type { MazeTypes } from '../rules/types.ts';
import { ExplorePresenter } from './explore/presenter.ts';
import { RacePresenter } from './race/presenter.ts';
import type { Scene, Target } from './scene.ts';

/** Joins the presenter of a mode with what both modes share: zoom, walls and a new maze. */
export function present(session: Session<MazeTypes>): Presenter<MazeTypes, Scene, Target> {
  const mode =
    session.view().mode === 'race' ? new RacePresenter(session) : new ExplorePresenter(session);
  let zoomSteps = 0;

  const sharedCommands = (): Command[] => {
    const walls = session.options().walls === 'lines' ? 'blocks' : 'lines';
    return [
      {
        id: 'new',
        label: 'New',
        keys: ['n'],
        run: () => session.restart(),
        prominent: mode.content().activity === 'place',
        disabled: session.room !== undefined,
      },
      {
        id: 'zoom-in',
        label: 'Zoom in',
        keys: ['z', 'wheel-up'],
        forWatchers: true,
        run: () => zoomSteps++,
      },
      {
        id: 'zoom-out',
        label: 'Zoom out',
        keys: ['x', 'wheel-down'],
        forWatchers: true,
        run: () => zoomSteps--,
      },
      {
        id: 'walls',
        forWatchers: true,
        label: `Walls as ${walls}`,
        keys: ['v'],
        run: () => session.setOption('walls', walls),
      },
    ];
  };

  return {
    scene: () => ({ ...mode.content(), walls: session.options().walls, zoomSteps }),
    commands: () => [...mode.commands(), ...sharedCommands()],
    status: () => mode.status(),
    message: () => mode.message(),
    refused: () => mode instanceof RacePresenter && mode.refused(),
    summary: () => mode.summary(),
    point: (pointer) => mode.point(pointer),
    frameMs: () => mode.frameMs(),
    advance: (ms) => mode.advance(ms),
  };
}
