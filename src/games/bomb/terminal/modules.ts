import { t, translate } from '../../../ui/language.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import { titleWidth } from '../manual/text.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import {
  moduleNote,
  openCount,
  progressOf,
  type Scene,
  secondsNote,
  serialOf,
} from '../presenter/scene.ts';
import { isUnclaimed } from '../rules/assignment.ts';
import type { ModuleView } from '../rules/types.ts';
import { LINE_WIDTH, PICTURE_SIZE, paintFaceLine, paintFacePicture } from './faces.ts';
import { columns, type PaintContext, rows, tagStyle } from './panel.ts';

/** One way to show modules, as cells of one size. */
interface Format {
  width: number;
  height: number;
  paint(cell: Surface, scene: Scene, module: ModuleView): void;
}

const TAG_WIDTH = '›M15 '.length;
const CARD = { width: PICTURE_SIZE.width + 3, height: PICTURE_SIZE.height + 2 };
/** Fewer cards would soon give way to a list, and the change is a distraction. */
const CARDS_PER_TEDAX = 2;
const HALF_ROW_WIDTH = 21;

function paintTag(cell: Surface, x: number, scene: Scene, { id }: ModuleView): number {
  cell.put(x, 0, id === scene.aimedAt ? '›' : ' ', { fg: 'accent', bold: true });
  return cell.text(x + 1, 0, `M${id}`, tagStyle(scene, 'module', id));
}

/** The status, and the progress of the work, stand in the lower border. */
function paintCard(cell: Surface, scene: Scene, module: ModuleView): void {
  const inside = cell.frame({ fg: module.id === scene.aimedAt ? 'accent' : 'faint' });
  const titleAt = paintTag(cell, 1, scene, module);
  cell.text(titleAt, 0, ` ${translate(MODULE_TYPES[module.face.type].title)} `, { fg: 'muted' });
  paintFacePicture(inside, module.face);

  const foot = rows(cell, cell.height - 1);
  const note = moduleNote(module);
  const meterAt = foot.text(1, 0, ` ${note.text} `, { fg: note.colour });
  foot.meter(meterAt, 0, foot.width - meterAt - 1, progressOf(scene.view, module), { fg: 'cyan' });
}

function paintRow(cell: Surface, scene: Scene, module: ModuleView): void {
  const faceAt = TAG_WIDTH + titleWidth() + 1;
  const note = moduleNote(module);
  paintTag(cell, 0, scene, module);
  cell.text(TAG_WIDTH, 0, translate(MODULE_TYPES[module.face.type].title), { fg: 'muted' });
  paintFaceLine(columns(cell, faceAt, LINE_WIDTH), module.face);
  cell.text(faceAt + LINE_WIDTH + 1, 0, note.text, { fg: note.colour });
}

function briefNote({ status, tedax, mistakes, burstsIn }: ModuleView): string {
  if (status === 'defused') return t('bomb.module.ok', 'ok');
  if (tedax !== null) return `T${tedax}`;
  if (burstsIn !== null) return secondsNote(burstsIn);
  return mistakes > 0 ? `×${mistakes}` : '';
}

function paintHalfRow(cell: Surface, scene: Scene, module: ModuleView): void {
  const noteAt = HALF_ROW_WIDTH - 3;
  paintTag(cell, 0, scene, module);
  paintFaceLine(columns(cell, TAG_WIDTH, noteAt - TAG_WIDTH), module.face);
  cell.text(noteAt, 0, briefNote(module), { fg: moduleNote(module).colour });
}

function capacity(area: Surface, { width, height }: Format): number {
  return Math.floor(area.width / width) * Math.floor(area.height / height);
}

/** The roomiest format that holds every module still to be defused. */
function chooseFormat(area: Surface, { view }: Scene): Format {
  const open = openCount(view);
  const cards = { ...CARD, paint: paintCard };
  if (capacity(area, cards) >= Math.max(open, CARDS_PER_TEDAX * view.tedax.length)) return cards;
  if (area.height >= open) return { width: area.width, height: 1, paint: paintRow };
  return { width: HALF_ROW_WIDTH, height: 1, paint: paintHalfRow };
}

/** As many as fit: the most urgent, unless the command aims at a later one. */
function pageOf({ modules, aimedAt }: Scene, size: number): ModuleView[] {
  const aimed = modules.findIndex(({ id }) => id === aimedAt);
  const first = aimed < size ? 0 : aimed - (aimed % size);
  return modules.slice(first, first + size);
}

function paintBorderLabel(border: Surface, text: string, fg: 'cyan' | 'orange'): void {
  border.text(border.width - textWidth(text) - 4, 0, ` ${text} `, { fg, bold: true });
}

export function paintModules(area: Surface, { scene, mark }: PaintContext): void {
  const unclaimed = scene.modules.filter(isUnclaimed).length;
  const title = t('bomb.modules.unclaimed', 'Modules: {unclaimed} to assign', { unclaimed });
  const inside = area.frame({ fg: 'faint' }, title);
  const serial = serialOf(scene.view);
  if (serial) paintBorderLabel(area, `${t('bomb.serial', 'Serial')} ${serial}`, 'cyan');

  const format = chooseFormat(inside, scene);
  const { width, height } = format;
  const across = Math.floor(inside.width / width);
  const shown = pageOf(scene, capacity(inside, format));
  shown.forEach((module, index) => {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * height];
    const cell = inside.part({ x, y, width, height });
    format.paint(cell, scene, module);
    mark(cell, { kind: 'module', id: module.id });
  });
  const hidden = openCount(scene.view) - openCount({ modules: shown });
  const more = t('bomb.modules.more', '{hidden} more', { hidden });
  if (hidden > 0) paintBorderLabel(rows(area, area.height - 1), more, 'orange');
}
