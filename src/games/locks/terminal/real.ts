// Paints the broken program's runs beside the fixed one's.
import { wrap } from '../../../ui/authoring.ts';
import type { RealScene, RunTally } from '../presenter/scene.ts';
import type { Area, Span } from './area.ts';
import { paintFrame } from './columns.ts';

const TALLY = { width: 39, height: 15 };
/** The frame, the count of runs, two lines for the outcome, and a gap. */
const AROUND_MARKS = 6;

/** The runs as a field of marks, of which the faults take their share, and at least one. */
function paintMarks(area: Area, { share, faultShare }: RunTally): void {
  const cells = area.width * area.height;
  for (let cell = 0; cell < cells; cell++) {
    let mark: Span = ['·', { fg: 'faint' }];
    if (cell < share * cells) mark = ['•', { fg: 'good' }];
    if (cell < faultShare * cells) mark = ['✗', { fg: 'bad', bold: true }];
    area.write(cell % area.width, Math.floor(cell / area.width), [mark]);
  }
}

function paintTally(area: Area, tally: RunTally): void {
  const fg = tally.faults > 0 ? 'bad' : 'good';
  paintFrame(area, { fg }, [[` ${tally.name} `, { bold: true }]]);
  const inside = area.part(2, 1, area.width - 4, area.height - 2);
  const rows = area.height - AROUND_MARKS;
  inside.centre(0, [[tally.runs, { bold: true }]]);
  paintMarks(inside.rows(1, rows), tally);
  for (const [at, line] of wrap(tally.outcome, inside.width).entries()) {
    inside.centre(rows + 2 + at, [[line, { fg, bold: true }]]);
  }
}

export function paintReal(area: Area, { tallies }: RealScene): void {
  const width = Math.min(TALLY.width, Math.floor(area.width / tallies.length));
  const height = Math.min(TALLY.height, area.height - 1);
  const left = (area.width - width * tallies.length) >> 1;
  for (const [at, tally] of tallies.entries()) {
    paintTally(area.part(left + at * width, 1, width, height), tally);
  }
}
