import { t } from '../../../ui/language.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import {
  benchNote,
  isQuickAtAimed,
  queueNote,
  type Scene,
  secondsNote,
  strengthsOf,
  tedaxNote,
} from '../presenter/scene.ts';
import type { TedaxView, View } from '../rules/types.ts';
import { columns, type PaintContext, panel, rows, tagStyle } from './panel.ts';

/** A row for each tedax, one for the benches, and the frame. */
export function crewHeight({ tedax }: View): number {
  return tedax.length + 3;
}

function paintTedax(row: Surface, scene: Scene, tedax: TedaxView): void {
  const note = tedaxNote(tedax);
  row.text(0, 0, `T${tedax.id}`, tagStyle(scene, 'tedax', tedax.id));
  row.text(3, 0, note.text, { fg: note.colour });
  if (tedax.secondsLeft === null) return;
  // The columns are sized for long values, so that they stay put.
  const longest = { module: 15, bench: 3, instruction: '' };
  const meterAt = textWidth(tedaxNote({ ...tedax, order: longest }).text) + 4;
  const queueAt = row.width - textWidth(queueNote(longest));
  const meterEnd = queueAt - textWidth(secondsNote(29)) - 2;
  const seconds = secondsNote(tedax.secondsLeft);
  row.meter(meterAt, 0, meterEnd - meterAt, tedax.progress, { fg: 'cyan' });
  row.text(queueAt - 1 - textWidth(seconds), 0, seconds);
  row.text(queueAt, 0, queueNote(tedax.queued), { fg: 'orange' });
}

function paintBenches(row: Surface, { scene, mark }: PaintContext): void {
  const { benches } = scene.view;
  const width = Math.floor(row.width / benches.length);
  benches.forEach((bench, index) => {
    const cell = columns(row, index * width, width - 1);
    const note = benchNote(bench);
    const fits = 3 + textWidth(note.text) <= cell.width;
    const text = fits ? note.text : `T${bench.tedax} +${bench.waiting.length}`;
    cell.text(0, 0, `B${bench.id}`, tagStyle(scene, 'bench', bench.id));
    cell.text(3, 0, text, { fg: note.colour });
    mark(cell, { kind: 'bench', id: bench.id });
  });
}

export function paintCrew(area: Surface, painting: PaintContext): void {
  const { scene, mark } = painting;
  const inside = panel(area, t('bomb.crew', 'Tedax and benches'));
  scene.view.tedax.forEach((tedax, y) => {
    paintTedax(rows(inside, y), scene, tedax);
    mark(rows(inside, y), { kind: 'tedax', id: tedax.id });
  });
  paintBenches(rows(inside, inside.height - 1), painting);
}

/** One line of who is quick at what. Whoever suits the module aimed at stands out. */
export function paintStrengths(row: Surface, scene: Scene): void {
  let x = row.text(1, 0, `${t('bomb.crew.quick', 'Quick:')} `, { fg: 'muted' });
  for (const tedax of scene.view.tedax) {
    const suits = isQuickAtAimed(scene, tedax);
    x = row.text(x, 0, `T${tedax.id}`, { fg: suits ? 'good' : 'text', bold: true, inverse: suits });
    x = row.text(x, 0, ` ${strengthsOf(tedax).join(' ')}   `, { fg: suits ? 'good' : 'muted' });
  }
}
