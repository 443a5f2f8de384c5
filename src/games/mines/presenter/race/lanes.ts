// The standings of a race as both screens draw them: a lane for each racer, the leader first.

import { t } from '../../../../ui/language.ts';
import type { Colour } from '../../../../ui/palette.ts';
import { shownName } from '../../../../ui/player-names.ts';
import { safeCellCount } from '../../rules/board.ts';
import type { RaceView, RunStatus, Standing } from '../../rules/race/types.ts';
import { byRank } from '../../rules/race/view.ts';
import type { Scene } from '../scene.ts';

/** By seat. */
const COLOURS: Colour[] = ['blue', 'orange', 'purple', 'green', 'pink', 'cyan', 'yellow', 'red'];

export interface Lane {
  seat: number;
  /** Where they stand now. Equals share one. */
  rank: number;
  name: string;
  isYou: boolean;
  status: RunStatus;
  colour: Colour;
  /** Of the safe cells, from 0 to 1. */
  share: number;
  /** Their progress, their time, or why they stopped. */
  figure: string;
  /** Such as "+20", while it is not yet part of a time. */
  penalty: string;
}

export interface RaceScene {
  mode: 'race';
  /** Absent for a spectator, until the race is over. */
  board: Scene | undefined;
  /** Empty for someone who races alone. */
  lanes: Lane[];
  /** Seconds to the start. */
  countdown: number | undefined;
}

export function percentOf(view: RaceView, { opened }: Standing): number {
  return Math.floor((100 * opened) / safeCellCount(view));
}

function figureOf(view: RaceView, racer: Standing): string {
  return t(
    'mines.race.figure',
    '{status, select, finished {{seconds, number, ::.00} s} ' +
      'exploded {out} resigned {gave up} other {{percent}%}}',
    { status: racer.status, percent: percentOf(view, racer), seconds: (racer.timeMs ?? 0) / 1000 },
  );
}

export function lanesOf(view: RaceView): Lane[] {
  const { racers, you, penaltyMs } = view.race;
  const ranked = racers.toSorted(byRank);
  return ranked.map((racer) => {
    const seat = racers.indexOf(racer);
    const { name, status, opened, mistakes } = racer;
    const owed = status === 'racing' ? (mistakes * (penaltyMs ?? 0)) / 1000 : 0;
    return {
      seat,
      rank: 1 + ranked.findIndex((other) => byRank(other, racer) === 0),
      name: shownName(name),
      isYou: seat === you,
      status,
      colour: COLOURS[seat % COLOURS.length],
      share: opened / safeCellCount(view),
      figure: figureOf(view, racer),
      penalty: owed > 0 ? `+${owed}` : '',
    };
  });
}

/** The leaders, with the viewer's own lane in place of the last if it is further down. */
export function leadingLanes(lanes: readonly Lane[], most: number): Lane[] {
  const own = lanes.slice(most).find(({ isYou }) => isYou);
  return own ? [...lanes.slice(0, most - 1), own] : lanes.slice(0, most);
}
