// Paints the broken program's runs beside the fixed one's.
import { wrap } from '../../../ui/authoring.ts';
import type { RealScene, RunTally } from '../presenter/scene.ts';
import type { Area } from './area.ts';
import { paintFrame } from './columns.ts';

const TALLY = { width: 39, height: 9 };

function paintTally(area: Area, { name, share, runs, faults, outcome }: RunTally): void {
  const fg = faults > 0 ? 'bad' : 'good';
  paintFrame(area, { fg }, [[` ${name} `, { bold: true }]]);
  const inside = area.part(2, 2, area.width - 4, area.height - 3);
  inside.centre(0, [[runs, { bold: true }]]);
  const filled = Math.round(share * inside.width);
  inside.write(0, 1, [
    ['█'.repeat(filled), { fg }],
    ['░'.repeat(inside.width - filled), { fg: 'faint' }],
  ]);
  for (const [at, line] of wrap(outcome, inside.width).entries()) {
    inside.centre(3 + at, [[line, { fg, bold: true }]]);
  }
}

export function paintReal(area: Area, { tallies }: RealScene): void {
  const width = Math.min(TALLY.width, Math.floor(area.width / tallies.length));
  const left = (area.width - width * tallies.length) >> 1;
  for (const [at, tally] of tallies.entries()) {
    paintTally(area.part(left + at * width, 1, width, TALLY.height), tally);
  }
}
