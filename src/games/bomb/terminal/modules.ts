import type { Surface } from '../../../ui/terminal/surface.ts';
import { MODULE_TYPES } from '../modules/index.ts';
import { isUnclaimed } from '../plan.ts';
import { moduleNote, progressOf, type Scene, serialOf } from '../present/scene.ts';
import type { ModuleView } from '../types.ts';
import { PICTURE_SIZE, paintFaceLine, paintFacePicture } from './faces.ts';
import { cellAt, columns, type Painting, panel, tagStyle } from './panel.ts';

/** One way to show modules, as cells of one size. */
interface Format {
  width: number;
  height: number;
  paint(cell: Surface, scene: Scene, module: ModuleView): void;
}

const TAG_WIDTH = '›M15 '.length;
const CARD = { width: PICTURE_SIZE.width + 4, height: PICTURE_SIZE.height + 3 };
/** Fewer cards would soon give way to a list, and the change is a distraction. */
const FEWEST_CARDS = 6;
const HALF_ROW_WIDTH = 21;

function paintTag(cell: Surface, x: number, scene: Scene, { id }: ModuleView): number {
  cell.put(x, 0, id === scene.aimedAt ? '›' : ' ', { fg: 'accent', bold: true });
  return cell.text(x + 1, 0, `M${id}`, tagStyle(scene, 'module', id));
}

function paintCard(cell: Surface, scene: Scene, module: ModuleView): void {
  const note = moduleNote(module);
  const inside = panel(cell, '', { fg: module.id === scene.aimedAt ? 'accent' : 'faint' });
  const titleAt = paintTag(cell, 2, scene, module);
  cell.text(titleAt, 0, ` ${MODULE_TYPES[module.face.type].title} `, { fg: 'muted' });
  paintFacePicture(inside, module.face);
  const y = PICTURE_SIZE.height;
  const meterAt = inside.text(0, y, note.text, { fg: note.colour }) + 1;
  if (module.status !== 'working') return;
  inside.meter(meterAt, y, inside.width - meterAt, progressOf(scene.view, module), { fg: 'cyan' });
}

function paintRow(cell: Surface, scene: Scene, module: ModuleView): void {
  const note = moduleNote(module);
  paintTag(cell, 0, scene, module);
  paintFaceLine(columns(cell, TAG_WIDTH, PICTURE_SIZE.width), module.face);
  cell.text(TAG_WIDTH + PICTURE_SIZE.width + 4, 0, note.text, { fg: note.colour });
}

function paintHalfRow(cell: Surface, scene: Scene, module: ModuleView): void {
  const noteAt = HALF_ROW_WIDTH - 3;
  const { status, tedax, mistakes, burstsIn } = module;
  const failures = mistakes > 0 ? `×${mistakes}` : '';
  const urgency = burstsIn === null ? failures : `${Math.ceil(burstsIn)}s`;
  const holder = tedax === null ? urgency : `T${tedax}`;
  paintTag(cell, 0, scene, module);
  paintFaceLine(columns(cell, TAG_WIDTH, noteAt - TAG_WIDTH), module.face);
  cell.text(noteAt, 0, status === 'defused' ? 'ok' : holder, { fg: moduleNote(module).colour });
}

function capacity(area: Surface, { width, height }: Format): number {
  return Math.floor(area.width / width) * Math.floor(area.height / height);
}

/** The roomiest format that holds every module still to be defused. */
function chooseFormat(area: Surface, { view }: Scene): Format {
  const open = view.modules.filter(({ status }) => status !== 'defused').length;
  const cards = { ...CARD, paint: paintCard };
  if (capacity(area, cards) >= Math.max(open, FEWEST_CARDS)) return cards;
  const spaced = { width: area.width, height: 2, paint: paintRow };
  if (capacity(area, spaced) >= view.modulesToWin) return spaced;
  if (area.height >= open) return { ...spaced, height: 1 };
  return { width: HALF_ROW_WIDTH, height: 1, paint: paintHalfRow };
}

function paintSerial(area: Surface, serial: string): void {
  const plate = ` Serial ${serial} `;
  area.text(area.width - plate.length - 2, 0, plate, { fg: 'cyan', bold: true });
}

export function paintModules(area: Surface, { scene, mark }: Painting): void {
  const unclaimed = scene.modules.filter(isUnclaimed).length;
  const inside = area.frame({ fg: 'faint' }, `Modules: ${unclaimed} to assign`);
  const serial = serialOf(scene.view);
  if (serial) paintSerial(area, serial);
  const format = chooseFormat(inside, scene);
  const across = Math.floor(inside.width / format.width);
  scene.modules.slice(0, capacity(inside, format)).forEach((module, index) => {
    const cell = inside.part(cellAt(index, across, format.width, format.height));
    format.paint(cell, scene, module);
    mark(cell, { kind: 'module', id: module.id });
  });
}
