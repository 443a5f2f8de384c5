import { plural } from '../../../../engine/text.ts';
import type { Colour } from '../../../../ui/palette.ts';
import type { StatusItem } from '../../../../ui/presenter.ts';
import type { RaceView, Standing } from '../../rules/race.ts';
import type { Rival, SideList } from '../scene.ts';

const SEAT_COLOURS: readonly Colour[] = [
  'blue',
  'orange',
  'purple',
  'yellow',
  'red',
  'green',
  'cyan',
  'pink',
];
const PLACES = ['1st', '2nd', '3rd'];

export function placeLabel(place: number): string {
  return PLACES[place - 1] ?? `${place}th`;
}

/** Everyone but the viewer. */
export function rivalsOf({ runners, you }: RaceView): Rival[] {
  return runners
    .map(({ x, y, name }, seat) => ({
      x,
      y,
      name,
      letter: String(seat + 1),
      colour: SEAT_COLOURS[seat % SEAT_COLOURS.length],
    }))
    .filter((_, seat) => seat !== you?.seat);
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
