import { plural } from '../../../../engine/text.ts';
import type { StatusItem } from '../../../../ui/presenter.ts';
import type { RaceView, Standing } from '../../rules/types.ts';
import type { PlacedPiece, SideList } from '../scene.ts';

/** By seat. */
const COLOURS = ['blue', 'orange', 'purple', 'yellow', 'red', 'green', 'cyan', 'pink'] as const;
const PLACES = ['1st', '2nd', '3rd'];

export function placeLabel(place: number): string {
  return PLACES[place - 1] ?? `${place}th`;
}

/** Everyone but the viewer. */
export function rivalsOf({ runners, you }: RaceView): PlacedPiece[] {
  return runners.flatMap(({ x, y, name }, seat) => {
    const colour = COLOURS[seat % COLOURS.length];
    return seat === you?.seat ? [] : { x, y, letter: String(seat + 1), label: name, colour };
  });
}

function ranked({ runners }: RaceView): Standing[] {
  return runners.toSorted(
    (one, other) => (one.place ?? runners.length + 1) - (other.place ?? runners.length + 1),
  );
}

export function arrivalsOf(view: RaceView): SideList | undefined {
  const lines = ranked(view).flatMap(({ name, place }) =>
    place ? `${placeLabel(place)} ${name}` : [],
  );
  return view.runners.length > 1 && lines.length > 0 ? { title: 'At the goal', lines } : undefined;
}

export function resultsOf(view: RaceView): StatusItem[] {
  const endings = {
    running: 'still in the maze',
    resigned: 'gave up',
    'out-of-time': 'out of time',
  };
  return ranked(view).map(({ name, status, place, moves, endedMs }) => {
    // Against a rival the player has given no name.
    const label = view.rivalStepMs !== null && name === view.runners[0].name ? 'You' : name;
    if (status !== 'finished') return { label, value: endings[status] };
    const seconds = ((endedMs ?? 0) / 1000).toFixed(1);
    return {
      label,
      value: `${placeLabel(place ?? 1)}, ${seconds} s, ${plural(moves, 'move')}`,
    };
  });
}
