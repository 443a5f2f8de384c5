import type { Locator, TerminalPainter } from '../../ui/terminal/painter.ts';
import { contains, type Rect, type Surface } from '../../ui/terminal/surface.ts';
import { truncate } from '../../ui/terminal/width.ts';
import type { Scene, Target } from './scene.ts';
import { BIG_CLOCK_HEIGHT, paintClock } from './terminal/clock.ts';
import { crewHeight, paintCrew } from './terminal/crew.ts';
import { paintManual } from './terminal/manual.ts';
import { paintModules } from './terminal/modules.ts';
import { columns, type Painting, panel, rows } from './terminal/panel.ts';
import { paintTension } from './terminal/tension.ts';

const SMALLEST = { width: 80, height: 21 };
/** Room for five module cards across and three down. */
const LARGEST = { width: 148, height: 33 };
const BIG_CLOCK_FROM_HEIGHT = 26;
const MANUAL_WIDTH = 36;
const COMMAND_HEIGHT = 3;
const HINT_AT = SMALLEST.width - MANUAL_WIDTH;

function paintCommand(area: Surface, scene: Scene): void {
  const { line, isLineSelected, worked, preview, view } = scene;
  const isLive = view.status === 'ticking';
  const inside = panel(area, 'Command', { fg: isLive ? 'accent' : 'faint' });
  inside.put(0, 0, '›', { fg: 'accent', bold: true });
  const end = inside.text(2, 0, line, { bold: true, inverse: isLineSelected });
  if (isLive) inside.put(end, 0, '_', { fg: 'accent', bold: true });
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

function paintDesk(desk: Surface, painting: Painting): void {
  const { scene } = painting;
  const top = desk.height >= BIG_CLOCK_FROM_HEIGHT ? BIG_CLOCK_HEIGHT : 1;
  const middle = rows(desk, top, desk.height - top - COMMAND_HEIGHT);
  const left = columns(middle, 0, desk.width - MANUAL_WIDTH);
  const crew = crewHeight(scene.view);
  paintClock(rows(desk, 0, top), scene.view);
  paintCrew(rows(left, 0, crew), painting);
  paintModules(rows(left, crew, left.height - crew), painting);
  paintManual(columns(middle, left.width, MANUAL_WIDTH), scene.manual, painting.mark);
  paintCommand(rows(desk, top + middle.height, COMMAND_HEIGHT), scene);
  paintTension(desk, top, scene.tension);
}

function paint(surface: Surface, scene: Scene): Locator<Target> {
  const spots: { rect: Rect; target: Target }[] = [];
  const mark = ({ area }: Surface, target: Target): void => {
    const rect = { ...area, x: area.x - surface.area.x, y: area.y - surface.area.y };
    spots.push({ rect, target });
  };
  paintDesk(surface.part(surface.centred(LARGEST)), { scene, mark });
  return (position) => spots.find(({ rect }) => contains(rect, position))?.target;
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return { minimumSize: () => SMALLEST, paint };
}
