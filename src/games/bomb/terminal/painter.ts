import type { Locator, TerminalPainter } from '../../../ui/terminal/painter.ts';
import { contains, type Rect, type Surface } from '../../../ui/terminal/surface.ts';
import { truncate } from '../../../ui/terminal/width.ts';
import { paintTextField } from '../../../ui/widgets/text-field-painter.ts';
import { hasBomb, type Scene, showsCrew, type Target } from '../presenter/scene.ts';
import { paintAnimation } from './animation.ts';
import { LESSON_HEIGHT, paintChatOrNotes, paintLesson, paintStrengths } from './chat.ts';
import { BIG_CLOCK_HEIGHT, paintClock } from './clock.ts';
import { paintKeypad } from './command-line.ts';
import { crewHeight, paintCrew } from './crew.ts';
import { paintDebrief } from './debrief.ts';
import { paintManual } from './manual.ts';
import { paintModules } from './modules.ts';
import { columns, type PaintContext, panel, rows } from './panel.ts';

const SMALLEST = { width: 80, height: 21 };
/** Room for five module cards across and three down. */
const LARGEST = { width: 143, height: 33 };
const BIG_CLOCK_FROM_HEIGHT = 26;
const MANUAL_WIDTH = 36;
const CHAT_HEIGHT = 6;
const COMMAND_HEIGHT = 3;
const HINT_AT = SMALLEST.width - MANUAL_WIDTH;

function paintCommand(area: Surface, scene: Scene): void {
  const { line, isLineSelected, worked, preview, view } = scene;
  const isLive = view.status === 'ticking';
  const inside = panel(area, 'Command', { fg: isLive ? 'accent' : 'faint' });
  inside.put(0, 0, '›', { fg: 'accent', bold: true });
  const field = columns(inside, 2, HINT_AT - 2);
  const end = paintTextField(field, line, { bold: true, inverse: isLineSelected });
  if (isLive) field.put(end, 0, '_', { fg: 'accent', bold: true });
  if (preview) {
    const text = ` ${truncate(preview.text, area.width - 6)} `;
    area.text(2, COMMAND_HEIGHT - 1, text, { fg: preview.colour });
  }
  if (worked) {
    const commandAt = inside.text(HINT_AT, 0, `${worked.label} `, { fg: 'muted' });
    inside.text(commandAt, 0, worked.command, { fg: 'accent', bold: true });
  } else {
    inside.text(HINT_AT, 0, 'T<n>B<n>M<n>:<instruction>', { fg: 'muted' });
  }
}

function paintWork(area: Surface, painting: PaintContext): void {
  const { view } = painting.scene;
  const crew = showsCrew(view) ? crewHeight(view) : 0;
  const lessonAt = area.height - (view.lesson ? LESSON_HEIGHT : 0);
  if (crew > 0) paintCrew(rows(area, 0, crew), painting);
  paintModules(rows(area, crew, lessonAt - crew), painting);
  if (view.lesson) paintLesson(rows(area, lessonAt, LESSON_HEIGHT), view.lesson);
}

function paintControls(desk: Surface, scene: Scene, mark: PaintContext['mark']): void {
  const top = scene.view.twists.specialisms ? 1 : 0;
  const middle = rows(desk, top, desk.height - top - (scene.hasLine ? COMMAND_HEIGHT : 0));
  const left = columns(middle, 0, desk.width - MANUAL_WIDTH);
  const right = columns(middle, left.width, MANUAL_WIDTH);
  if (top > 0) paintStrengths(rows(desk, 0), scene);
  paintWork(left, { scene, mark });
  if (scene.view.role === 'coordinator') paintChatOrNotes(right, scene, scene.chat);
  else paintManual(right, scene.manual, mark);
  if (!scene.hasLine) return;
  paintCommand(rows(desk, top + middle.height, COMMAND_HEIGHT), scene);
  paintKeypad(rows(desk, top + middle.height), { scene, mark });
}

/** For those who have no bomb. A spectator has no manual either. */
function paintReading(area: Surface, scene: Scene, mark: PaintContext['mark']): void {
  const chatAt = scene.view.rules ? area.height - CHAT_HEIGHT : 0;
  paintManual(rows(area, 0, chatAt), scene.manual, mark);
  paintChatOrNotes(rows(area, chatAt, area.height - chatAt), scene, scene.chat);
}

function paintGame(area: Surface, scene: Scene, mark: PaintContext['mark']): void {
  const top = area.height >= BIG_CLOCK_FROM_HEIGHT ? BIG_CLOCK_HEIGHT : 1;
  const paintBelow = hasBomb(scene.view) ? paintControls : paintReading;
  paintClock(rows(area, 0, top), scene.view);
  paintBelow(rows(area, top, area.height - top), scene, mark);
  paintAnimation(area, top, scene.animation);
}

function paint(surface: Surface, scene: Scene): Locator<Target> {
  const spots: { rect: Rect; target: Target }[] = [];
  const mark = ({ area }: Surface, target: Target): void => {
    const rect = { ...area, x: area.x - surface.area.x, y: area.y - surface.area.y };
    spots.push({ rect, target });
  };
  const area = surface.part(surface.centred(LARGEST));
  if (scene.debrief) paintDebrief(area, scene.debrief);
  else paintGame(area, scene, mark);
  return (position) => spots.find(({ rect }) => contains(rect, position))?.target;
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return { minimumSize: () => SMALLEST, paint };
}
