import { msg } from '../../engine/messages.ts';
import { Random } from '../../engine/random.ts';
import type { Card } from '../card.ts';
import type { Colour } from '../palette.ts';

const HUES: readonly Colour[] = ['orange', 'green', 'cyan', 'blue', 'purple', 'pink'];
const EYES = ' ##oo##oo## ';
const BODY_ROWS = 5;

/** A small mirrored creature, which is always the same one for an id. */
function creature(random: Random): string[] {
  const row = (chance: number): string => {
    const half = Array.from({ length: 5 }, () => (random.chance(chance) ? '#' : ' '));
    return ` ${half.join('')}${half.reverse().join('')} `;
  };
  const head = [row(0.3), row(0.5), '  ########  ', EYES, EYES, ' ########## '];
  return ['', ...head, ...Array.from({ length: BODY_ROWS }, (_, y) => row(0.8 - y / 10))];
}

/** "pile-21" is called "Pile 21". */
export function defaultCard(id: string, source: string): Card {
  const random = new Random(id);
  const colour = random.pick(HUES);
  return {
    title: id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()),
    blurb: msg('outside.blurb', 'A game from {source}.', { source }),
    colour,
    picture: {
      rows: creature(random).map((row) => row.padEnd(EYES.length)),
      legend: { '#': colour, o: 'white' },
    },
  };
}
