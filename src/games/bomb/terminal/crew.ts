import type { Surface } from '../../../ui/terminal/surface.ts';
import { benchNote, isQuickAtAimed, queueNote, type Scene, tedaxNote } from '../presenter/scene.ts';
import type { TedaxView, View } from '../rules/types.ts';
import { columns, type PaintContext, panel, rows, tagStyle } from './panel.ts';

const METER_AT = 'T1 M15 at B3 '.length;
const QUEUE_WIDTH = 'next M15 B3'.length;
const SECONDS_WIDTH = ' 29s '.length;

/** A row for each tedax, one for the benches, and the frame. */
export function crewHeight({ tedax }: View): number {
  return tedax.length + 3;
}

function paintTedax(row: Surface, scene: Scene, tedax: TedaxView): void {
  const note = tedaxNote(tedax);
  row.text(0, 0, `T${tedax.id}`, tagStyle(scene, 'tedax', tedax.id));
  row.text(3, 0, note.text, { fg: note.colour });
  if (tedax.secondsLeft === null) return;
  const queueAt = row.width - QUEUE_WIDTH;
  const secondsAt = queueAt - SECONDS_WIDTH;
  row.meter(METER_AT, 0, secondsAt - METER_AT, tedax.progress, { fg: 'cyan' });
  row.text(secondsAt, 0, `${Math.ceil(tedax.secondsLeft)}s`.padStart(SECONDS_WIDTH - 1));
  row.text(queueAt, 0, queueNote(tedax), { fg: 'orange' });
}

function paintBenches(row: Surface, { scene, mark }: PaintContext): void {
  const { benches } = scene.view;
  const width = Math.floor(row.width / benches.length);
  benches.forEach((bench, index) => {
    const cell = columns(row, index * width, width - 1);
    const note = benchNote(bench);
    const fits = 3 + note.text.length <= cell.width;
    const text = fits ? note.text : `T${bench.tedax} +${bench.waiting.length}`;
    cell.text(0, 0, `B${bench.id}`, tagStyle(scene, 'bench', bench.id));
    cell.text(3, 0, text, { fg: note.colour });
    mark(cell, { kind: 'bench', id: bench.id });
  });
}

export function paintCrew(area: Surface, painting: PaintContext): void {
  const { scene, mark } = painting;
  const inside = panel(area, 'Tedax and benches');
  scene.view.tedax.forEach((tedax, y) => {
    paintTedax(rows(inside, y), scene, tedax);
    mark(rows(inside, y), { kind: 'tedax', id: tedax.id });
  });
  paintBenches(rows(inside, inside.height - 1), painting);
}

/** One line of who is quick at what. Whoever suits the module aimed at stands out. */
export function paintStrengths(row: Surface, scene: Scene): void {
  let x = row.text(1, 0, 'Quick: ', { fg: 'muted' });
  for (const tedax of scene.view.tedax) {
    const suits = isQuickAtAimed(scene, tedax);
    x = row.text(x, 0, `T${tedax.id}`, { fg: suits ? 'good' : 'text', bold: true, inverse: suits });
    x = row.text(x, 0, ` ${tedax.strengths.join(' ')}   `, { fg: suits ? 'good' : 'muted' });
  }
}
