import { clamp } from '../../engine/direction.ts';
import { type Locator, scrollTo, type TerminalPainter } from '../../ui/terminal/painter.ts';
import { contains, type Rect, type Size, type Surface } from '../../ui/terminal/surface.ts';
import type { Scene, Target } from './scene.ts';
import {
  boardSize,
  LANES_HEIGHT,
  paintBoard,
  paintLanes,
  SCALES,
  type Scale,
} from './terminal-board.ts';
import {
  CARD_MARGIN,
  cardLines,
  DENSITIES,
  isRoomy,
  type Line,
  paintCardFrame,
  paintLine,
} from './terminal-card.ts';

const MIN_CARD_HEIGHT = 12;
const USUAL_CARD_HEIGHT = 19;
const BORDERS = 2;
/** Rows kept free while a question is open, so that the explanation moves nothing. */
const EXPLANATION_ROWS = 3;

interface Layout {
  /** Absent when the board gives way to lanes. */
  scale: Scale | undefined;
  board: Rect;
  card: Rect;
  lines: Line[];
}

/** The roomiest setting that fits, or else the densest. */
function linesFor({ card }: Scene, { width, height }: Size): Line[] {
  if (!card) return [];
  let lines: Line[] = [];
  for (const density of DENSITIES) {
    lines = cardLines(card, width - 2 * CARD_MARGIN, density);
    const reserve = isRoomy(density) && !card.verdict ? EXPLANATION_ROWS : 0;
    if (lines.length + reserve + BORDERS <= height) break;
  }
  return lines;
}

function layOut(window: Size, scene: Scene, scale: Scale | undefined, width: number): Layout {
  const boardHeight = scale ? boardSize(scale, scene.goal).height : LANES_HEIGHT;
  const room = window.height - boardHeight;
  const gap = room > USUAL_CARD_HEIGHT ? 1 : 0;
  const lines = linesFor(scene, { width, height: room - gap });
  const height = Math.min(room - gap, Math.max(USUAL_CARD_HEIGHT, lines.length + BORDERS));
  const x = (window.width - width) >> 1;
  const y = (room - gap - height) >> 1;
  const board = { x, y, width, height: boardHeight };
  return { scale, board, card: { x, y: y + boardHeight + gap, width, height }, lines };
}

/** The largest board that leaves the question room, or else lanes. */
function chooseLayout(window: Size, scene: Scene): Layout {
  for (const scale of SCALES) {
    const { width, height } = boardSize(scale, scene.goal);
    if (width > window.width || height + MIN_CARD_HEIGHT > window.height) continue;
    const layout = layOut(window, scene, scale, width);
    if (layout.lines.length + BORDERS <= layout.card.height) return layout;
  }
  return layOut(window, scene, undefined, Math.min(window.width, 120));
}

class QuizPainter implements TerminalPainter<Scene, Target> {
  private offset = 0;
  private seen = { page: '', scrolled: 0, selected: -1 };

  minimumSize(): Size {
    return { width: 50, height: 12 };
  }

  paint(surface: Surface, scene: Scene): Locator<Target> {
    const { scale, board, card, lines } = chooseLayout(surface, scene);
    if (scale) paintBoard(surface.part(board), scene, scale);
    else paintLanes(surface.part(board), scene);

    const inside = paintCardFrame(surface.part(card), scene);
    if (!scene.card) {
      const style = { fg: scene.active.colour, bold: true };
      inside.centreText((inside.height - 1) >> 1, scene.interlude, style);
    }
    const shown = this.visibleLines(scene, lines, inside.height);
    shown.forEach((line, y) => {
      paintLine(inside.part({ x: 1, y, width: inside.width - 2, height: 1 }), line);
    });
    if (shown.length < lines.length) this.paintScrollHint(surface.part(card), lines.length);
    return (position) =>
      contains(card, position) ? shown[position.y - card.y - 1]?.choice?.index : undefined;
  }

  private visibleLines(scene: Scene, lines: Line[], visible: number): Line[] {
    const page = `${scene.turn}/${scene.card?.verdict?.text}`;
    const selected = scene.card?.choices.findIndex((choice) => choice.selected) ?? -1;
    const total = lines.length;
    let offset = this.offset + scene.scrolled - this.seen.scrolled;
    if (page !== this.seen.page) offset = lines.findIndex(({ choice }) => choice?.mark);
    if (selected >= 0 && selected !== this.seen.selected) {
      const focus = lines.findIndex(({ choice }) => choice?.selected);
      offset = scrollTo({ offset, focus, visible, total, margin: 1 });
    }
    this.seen = { page, scrolled: scene.scrolled, selected };
    this.offset = clamp(offset, 0, Math.max(0, total - visible));
    return lines.slice(this.offset, this.offset + visible);
  }

  private paintScrollHint(card: Surface, total: number): void {
    const above = this.offset > 0 ? '↑ PgUp ' : '';
    const below = this.offset + card.height - BORDERS < total ? '↓ PgDn ' : '';
    const hint = ` More: ${above}${below}`;
    card.text(card.width - hint.length - 2, 0, hint, { fg: 'accent', bold: true });
  }
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return new QuizPainter();
}
