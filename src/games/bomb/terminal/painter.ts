// Lays Bomb out in a terminal: the clock on top, then the bomb, the manual and the command line.

import type { Locator, Panel, TerminalPainter } from '../../../ui/terminal/painter.ts';
import { contains, type Rect, type Surface } from '../../../ui/terminal/surface.ts';
import { hasBomb, type Scene, showsCrew, type Target } from '../presenter/scene.ts';
import { paintAnimation } from './animation.ts';
import { paintChatOrNotes } from './chat.ts';
import { BIG_CLOCK_HEIGHT, paintClock } from './clock.ts';
import { COMMAND_HEIGHT, paintCommandLine } from './command-line.ts';
import { crewHeight, paintCrew, paintStrengths } from './crew.ts';
import { LESSON_HEIGHT, paintDebrief, paintLesson } from './debrief.ts';
import { paintManual } from './manual.ts';
import { paintModules } from './modules.ts';
import { columns, type PaintContext, rows } from './panel.ts';

const SMALLEST = { width: 80, height: 21 };
/** Room for five module cards across and three down. */
const LARGEST = { width: 143, height: 33 };
const BIG_CLOCK_FROM_HEIGHT = 26;
const MANUAL_WIDTH = 36;
const CHAT_HEIGHT = 6;

function paintWork(area: Surface, painting: PaintContext): void {
  const { view } = painting.scene;
  const crew = showsCrew(view) ? crewHeight(view) : 0;
  const lessonAt = area.height - (view.lesson ? LESSON_HEIGHT : 0);
  if (crew > 0) paintCrew(rows(area, 0, crew), painting);
  paintModules(rows(area, crew, lessonAt - crew), painting);
  if (view.lesson) paintLesson(rows(area, lessonAt, LESSON_HEIGHT), view.lesson);
}

function paintBomb(area: Surface, painting: PaintContext, panel?: Panel): void {
  const { scene } = painting;
  const top = scene.view.twists.specialisms ? 1 : 0;
  const middle = rows(area, top, area.height - top - (scene.hasLine ? COMMAND_HEIGHT : 0));
  const left = columns(middle, 0, area.width - MANUAL_WIDTH);
  const right = columns(middle, left.width, MANUAL_WIDTH);
  if (top > 0) paintStrengths(rows(area, 0), scene);
  // The modules give way, since a page of the manual needs all of its height.
  const panelAt = left.height - (panel?.heightAt(left.width) ?? 0);
  paintWork(rows(left, 0, panelAt), painting);
  panel?.paint(rows(left, panelAt, left.height - panelAt));
  if (scene.view.role === 'coordinator') paintChatOrNotes(right, scene);
  else paintManual(right, painting);
  if (scene.hasLine) paintCommandLine(rows(area, top + middle.height, COMMAND_HEIGHT), painting);
}

/** For those who have no bomb. A spectator has no manual either. */
function paintReading(area: Surface, painting: PaintContext): void {
  const { scene } = painting;
  const chatAt = scene.view.rules ? area.height - CHAT_HEIGHT : 0;
  paintManual(rows(area, 0, chatAt), painting);
  paintChatOrNotes(rows(area, chatAt, area.height - chatAt), scene);
}

function paintGame(area: Surface, painting: PaintContext, panel?: Panel): void {
  const { scene } = painting;
  const top = area.height >= BIG_CLOCK_FROM_HEIGHT ? BIG_CLOCK_HEIGHT : 1;
  const paintBelow = hasBomb(scene.view) ? paintBomb : paintReading;
  paintClock(rows(area, 0, top), scene);
  paintBelow(rows(area, top, area.height - top), painting, panel);
  paintAnimation(area, top, scene.animation);
}

function paint(surface: Surface, scene: Scene, panel?: Panel): Locator<Target> {
  const spots: { rect: Rect; target: Target }[] = [];
  const mark = ({ area }: Surface, target: Target): void => {
    const rect = { ...area, x: area.x - surface.area.x, y: area.y - surface.area.y };
    spots.push({ rect, target });
  };
  const area = surface.part(surface.centred(LARGEST));
  if (scene.debrief) paintDebrief(area, scene.debrief);
  else paintGame(area, { scene, mark }, panel);
  return (position) => spots.find(({ rect }) => contains(rect, position))?.target;
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return { minimumSize: () => SMALLEST, paint };
}
