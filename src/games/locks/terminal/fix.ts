// Paints the program while it is mended: its declarations, its threads and the statements on offer.
import { textWidth, truncate } from '../../../ui/authoring.ts';
import type { EditColumn, EditLine, FixScene, Offer } from '../presenter/scene.ts';
import { type Area, flow, type Span, type Style, spansWidth, windowStart } from './area.ts';
import { codeSpans, paintFrame, paintLines, placeColumns } from './columns.ts';

const GAP = 2;
const MOST_ROWS = 2;
const LOOP_BUTTON = '[while]';

function paintLine(row: Area, line: EditLine, place: { column: number; line: number }): void {
  const { selected, picked, edited, loopable } = line;
  const style: Style = { fg: edited ? 'good' : 'text', bold: selected, inverse: picked };
  row.clickable({ kind: 'line', ...place });
  if (selected) row.surface.fill({ bg: 'panel' });
  row.write(0, 0, [
    [selected ? '▶' : ' ', { fg: 'accent' }],
    [edited ? '+' : ' ', { fg: 'good' }],
  ]);
  const end = row.write(2, 0, codeSpans(line, row.width - 2, style, style));
  if (!line.text) row.write(2, 0, [['···', { ...style, fg: 'faint' }]]);
  const left = row.width - LOOP_BUTTON.length;
  if (loopable && left > end) {
    row.button(left, 0, [[LOOP_BUTTON, { fg: 'accent' }]], { kind: 'loop', ...place });
  }
}

function paintColumn(area: Area, { name, colour, lines }: EditColumn, column: number): void {
  paintFrame(area, { fg: colour }, [[` ${name} `, { fg: colour, bold: true }]]);
  const focus = lines.findIndex(({ selected }) => selected);
  paintLines(area, lines, { focus, rows: area.height - 2 }, (row, each, line) =>
    paintLine(row, each, { column, line }),
  );
}

function offerSpans({ key, text, picked }: Offer): Span[] {
  const label: Span = [` ${text} `, { bg: 'raised', bold: true, inverse: picked }];
  return key ? [[`[${key}]`, { fg: 'accent', bold: true }], label] : [label];
}

function paintOffers(area: Area, rows: readonly Offer[][], all: readonly Offer[]): void {
  for (const [y, row] of rows.entries()) {
    const width = spansWidth(row.flatMap(offerSpans)) + GAP * (row.length - 1);
    let x = (area.width - width) >> 1;
    for (const offer of row) {
      x = area.button(x, y, offerSpans(offer), { kind: 'offer', offer: all.indexOf(offer) }) + GAP;
    }
  }
}

function declarationRows(declarations: readonly string[], width: number): string[] {
  const rows = flow(declarations, textWidth, width, GAP + 1).map((row) => row.join(' · '));
  const rest = rows.splice(MOST_ROWS - 1).join(' · ');
  return rest ? [...rows, truncate(rest, width)] : rows;
}

export function paintFix(area: Area, scene: FixScene): void {
  const declarations = declarationRows(scene.declarations, area.width - 2);
  for (const [y, row] of declarations.entries()) area.centre(y, [[row, { fg: 'muted' }]]);

  const offers = scene.editable ? scene.offers : [];
  const allRows = flow(offers, (offer) => spansWidth(offerSpans(offer)), area.width, GAP);
  const pickedRow = allRows.findIndex((row) => row.some(({ picked }) => picked));
  const offerRows = allRows.splice(windowStart(pickedRow, MOST_ROWS, allRows.length), MOST_ROWS);
  const top = declarations.length;
  const longest = Math.max(...scene.columns.map(({ lines }) => lines.length));
  const height = Math.min(area.height - top - offerRows.length, longest + 2);
  const focus = scene.columns.findIndex(({ lines }) => lines.some(({ selected }) => selected));
  placeColumns(area.rows(top, height), scene.columns, focus, paintColumn);
  paintOffers(area.rows(top + height), offerRows, offers);
}
