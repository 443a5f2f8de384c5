import type { ExploreState, ExploreView } from './explore.ts';
import type { MazeOptions } from './options.ts';
import type { RaceState, RaceView } from './race.ts';
import type { Action } from './schemas.ts';
import type { Setup } from './setup.ts';

export interface MazeTypes {
  options: MazeOptions;
  setup: Setup;
  state: ExploreState | RaceState;
  action: Action;
  view: ExploreView | RaceView;
}
