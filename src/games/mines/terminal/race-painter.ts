// Paints a race in a terminal: the classic board, with the standings beside it.
import { clamp } from '../../../engine/geometry.ts';
import type { Locator, TerminalPainter } from '../../../ui/terminal/painter.ts';
import type { Size, Surface } from '../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../ui/text-width.ts';
import { type Lane, leadingLanes, type RaceScene } from '../presenter/race/lanes.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { ClassicPainter } from './classic-painter.ts';
import { layoutFor } from './layout.ts';

/** The least leaves an expert board whole at 80 columns. */
const LANES_WIDTH = { least: 18, most: 30, watching: 60 };

function paintLane(row: Surface, lane: Lane): void {
  const { rank, name, isYou, status, colour, share, figure, penalty } = lane;
  const hasStopped = status !== 'racing' && status !== 'finished';
  const style = { fg: hasStopped ? 'muted' : colour, bold: isYou } as const;
  const figureX = row.width - textWidth(figure);
  const penaltyX = penalty ? figureX - penalty.length - 1 : figureX;
  row.text(0, 0, truncate(`${isYou ? '►' : ' '}${rank} ${name}`, penaltyX - 1), style);
  row.text(penaltyX, 0, penalty, { fg: 'bad' });
  row.text(figureX, 0, figure, { fg: status === 'finished' ? 'good' : 'text', bold: isYou });
  row.meter(1, 1, row.width - 1, share, style);
}

/** With a bar under each name and a gap after it, as far as there is room. */
function paintLanes(surface: Surface, lanes: Lane[]): void {
  const height = clamp(Math.floor(surface.height / lanes.length), 1, 3);
  const shown = leadingLanes(lanes, surface.height);
  const top = (surface.height - shown.length * height + 1) >> 1;
  for (const [index, lane] of shown.entries()) {
    paintLane(
      surface.part({ x: 0, y: top + index * height, width: surface.width - 1, height }),
      lane,
    );
  }
}

function paintCountdown(surface: Surface, countdown: number | undefined): void {
  if (countdown === undefined) return;
  const box = surface.part(surface.centred({ width: 11, height: 5 }));
  const inside = box.frame({ fg: 'accent' });
  inside.fill({});
  inside.centreText(1, String(countdown), { fg: 'accent', bold: true });
}

export class RacePainter implements TerminalPainter<RaceScene, Target> {
  private readonly board = new ClassicPainter();

  minimumSize(): Size {
    return { width: 24 + LANES_WIDTH.least, height: 10 };
  }

  paint(surface: Surface, { board, lanes, countdown }: RaceScene): Locator<Target> | undefined {
    const { height } = surface;
    if (!board) {
      paintLanes(surface.part(surface.centred({ width: LANES_WIDTH.watching, height })), lanes);
      paintCountdown(surface, countdown);
      return undefined;
    }
    const width = surface.width - (lanes.length > 0 ? this.lanesWidth(surface, board) : 0);
    const left = surface.part({ x: 0, y: 0, width, height });
    const locate = this.board.paint(left, board);
    paintCountdown(left, countdown);
    paintLanes(surface.part({ x: width, y: 0, width: surface.width - width, height }), lanes);
    return locate;
  }

  /** What the board leaves, once it has the largest tiles that fit. */
  private lanesWidth(surface: Surface, { view }: Scene): number {
    const { least, most } = LANES_WIDTH;
    const space = { width: surface.width - least - 2, height: surface.height - 2 };
    return clamp(surface.width - layoutFor(view, space, surface).width - 2, least, most);
  }
}
