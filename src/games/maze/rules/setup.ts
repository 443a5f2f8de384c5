// Turns options into a set-up. Time limits and a rival's pace become numbers here, so that tuning
// them cannot alter a stored game.
import type { MatchRequest } from '../../../engine/game.ts';
import type { PackedMaze } from '../grid/packed.ts';
import { type MazeOptions, SHAPES } from './options.ts';
import type { ExploreSetup, ExploreTypes, RaceSetup, RaceTypes } from './types.ts';

const TIME_LIMITS = {
  relaxed: { seconds: 15, perCell: 0.4 },
  tight: { seconds: 5, perCell: 0.1 },
};

const RIVAL_STEP_MS = { none: null, slow: 700, steady: 400, fast: 220 };

function limitMs({ clock, width, height, fog }: MazeOptions): number | null {
  if (clock === 'stopwatch') return null;
  const { seconds, perCell } = TIME_LIMITS[clock];
  const inFives = Math.round((seconds + perCell * width * height) / 5) * 5;
  return inFives * (fog ? 2000 : 1000);
}

function sidesOf(options: MazeOptions): { width: number; height: number } {
  const shape = options.size === 'auto' && SHAPES.find(({ value }) => value === options.shape);
  return shape || options;
}

export function exploreSetup({ options, files }: MatchRequest<ExploreTypes>): ExploreSetup {
  const { generator, loops, blocked } = options;
  const { width, height } = sidesOf(options);
  const opened = files.file as PackedMaze | undefined;
  return { mode: 'explore', maze: opened ?? { generator, width, height, loops, blocked } };
}

export function raceSetup({ options, names }: MatchRequest<RaceTypes>): RaceSetup {
  const { generator, loops, fog, rival } = options;
  const { width, height } = sidesOf(options);
  return {
    mode: 'race',
    maze: { generator, width, height, loops, blocked: 0 },
    names: names?.length ? [...names] : ['Runner'],
    rivalStepMs: names ? null : RIVAL_STEP_MS[rival],
    fog,
    limitMs: limitMs(options),
  };
}
