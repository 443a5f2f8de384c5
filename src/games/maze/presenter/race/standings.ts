import { msg } from '../../../../engine/messages.ts';
import { t, translate } from '../../../../ui/language.ts';
import { shownName } from '../../../../ui/player-names.ts';
import type { StatusItem } from '../../../../ui/presenter.ts';
import type { RaceView, Standing } from '../../rules/types.ts';
import type { PlacedPiece, SideList } from '../scene.ts';

/** By seat. */
const COLOURS = ['blue', 'orange', 'purple', 'yellow', 'red', 'green', 'cyan', 'pink'] as const;

const UNFINISHED = {
  running: msg('maze.result.running', 'still in the maze'),
  resigned: msg('maze.result.resigned', 'gave up'),
  'out-of-time': msg('maze.result.outOfTime', 'out of time'),
};

export function placeLabel(place: number): string {
  return t('maze.race.place', '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', {
    place,
  });
}

/** Against a rival nobody has given a name, and the view holds English ones. */
export function runnerName({ runners, rivalStepMs }: RaceView, runner: Standing): string {
  const isUnnamed = rivalStepMs !== null && runner !== runners.at(-1);
  return isUnnamed ? t('maze.race.runner', 'Runner') : shownName(runner.name);
}

/** Everyone but the viewer. */
export function rivalsOf(view: RaceView): (PlacedPiece & { label: string })[] {
  return view.runners.flatMap((runner, seat) => {
    if (seat === view.you?.seat) return [];
    const [label, colour] = [runnerName(view, runner), COLOURS[seat % COLOURS.length]];
    return { x: runner.x, y: runner.y, letter: String(seat + 1), label, colour };
  });
}

function ranked({ runners }: RaceView): Standing[] {
  return runners.toSorted(
    (one, other) => (one.place ?? runners.length + 1) - (other.place ?? runners.length + 1),
  );
}

export function arrivalsOf(view: RaceView): SideList | undefined {
  const lines = ranked(view).flatMap((runner) =>
    runner.place ? `${placeLabel(runner.place)} ${runnerName(view, runner)}` : [],
  );
  const title = msg('maze.race.arrivals', 'At the goal');
  return view.runners.length > 1 && lines.length > 0 ? { title, lines } : undefined;
}

export function resultsOf(view: RaceView): StatusItem[] {
  return ranked(view).map((runner) => {
    const { status, place, moves, endedMs } = runner;
    const isLonePlayer = view.rivalStepMs !== null && runner === view.runners[0];
    const label = isLonePlayer ? t('maze.race.you', 'You') : runnerName(view, runner);
    if (status !== 'finished') return { label, value: translate(UNFINISHED[status]) };
    const value = t(
      'maze.result.finished',
      '{place}, {seconds, number, ::.0} s, {moves, plural, one {# move} other {# moves}}',
      { place: placeLabel(place ?? 1), seconds: (endedMs ?? 0) / 1000, moves },
    );
    return { label, value };
  });
}
