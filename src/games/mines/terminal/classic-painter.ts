// Paints Mines in a terminal, with the largest tiles that fit, and scrolls a board that does not.
// The equations and the mask stand beside it if there is space.
import { clamp, DIRECTIONS, type Direction, type Point, STEP } from '../../../engine/geometry.ts';
import { type Locator, scrollTo, type TerminalPainter } from '../../../ui/terminal/painter.ts';
import { contains, type Rect, type Size, type Surface } from '../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../ui/text-width.ts';
import type { Scene, Target } from '../presenter/scene.ts';
import { boardName } from '../presenter/wording.ts';
import { MASKS } from '../rules/mask.ts';
import { fits, layoutFor, type TileLayout } from './layout.ts';
import { paintEquationPanel, paintEquationStrip, paintLegend } from './panels.ts';
import { paintTiles } from './tiles.ts';

const PANEL_WIDTH = 32;
const STRIP_HEIGHT = 3;
const SHORTEST_NAME = 4;
const ARROWS: Record<Direction, string> = { up: '▲', left: '◄', down: '▼', right: '►' };

function insideFrame({ width, height }: Size): Size {
  return { width: width - 2, height: height - 2 };
}

/** Paints the equations beside the board if that leaves it whole, or else below. Returns the rest. */
function paintEquations(surface: Surface, { view, equations }: Scene): Surface {
  if (!equations) return surface;
  const { width, height } = surface;
  const beside = { width: width - PANEL_WIDTH, height };
  const layout = layoutFor(view, insideFrame(beside), surface);
  if (fits(layout, insideFrame(beside)) || width >= 4 * PANEL_WIDTH) {
    const both = surface.centred({
      width: layout.width + 2 + PANEL_WIDTH,
      height: Math.max(layout.height + 2, 21),
    });
    const board = { ...both, width: both.width - PANEL_WIDTH };
    const panel = { ...both, x: board.x + board.width + 1, width: PANEL_WIDTH - 1 };
    paintEquationPanel(surface.part(panel), equations);
    return surface.part(board);
  }
  const y = height - STRIP_HEIGHT;
  paintEquationStrip(surface.part({ x: 0, y, width, height: STRIP_HEIGHT }), equations);
  return surface.part({ x: 0, y: 0, width, height: y });
}

/** Along the bottom of the frame. Long names are shortened so that everyone has a share of it. */
function paintCursorNames(frame: Surface, { others }: Scene): void {
  const end = frame.width - 2;
  let x = 2;
  for (const [index, { name, colour }] of others.entries()) {
    const share = Math.floor((end + 1 - x) / (others.length - index));
    const label = `(${truncate(name, Math.max(SHORTEST_NAME, share - '() '.length))})`;
    if (x + textWidth(label) > end) return;
    x = frame.text(x, frame.height - 1, label, { fg: colour }) + 1;
  }
}

/** The side of a frame, which scrolls when it is clicked. */
function edgeOf({ x, y, width, height }: Rect, direction: Direction): Rect {
  return {
    up: { x, y, width, height: 1 },
    left: { x, y, width: 1, height },
    down: { x, y: y + height - 1, width, height: 1 },
    right: { x: x + width - 1, y, width: 1, height },
  }[direction];
}

export class ClassicPainter implements TerminalPainter<Scene, Target> {
  private offset: Point = { x: 0, y: 0 };

  minimumSize(): Size {
    return { width: 24, height: 10 };
  }

  paint(surface: Surface, scene: Scene): Locator<Target> {
    const space = paintEquations(surface, scene);
    const layout = layoutFor(scene.view, insideFrame(space), space);
    const box = space.centred({ width: layout.width + 2, height: layout.height + 2 });
    const title = scene.title ?? boardName(scene.view);
    const inside = space.part(box).frame({ fg: 'faint' }, title, { fg: 'muted' });
    this.scroll(scene, layout, inside);
    paintTiles(inside, scene, layout, this.offset);
    if (scene.view.mask !== MASKS.square) {
      const x = box.x + box.width + 1;
      const legend = { x, y: box.y + 1, width: space.width - x, height: space.height };
      paintLegend(space.part(legend), scene.view.mask);
    }
    paintCursorNames(space.part(box), scene);
    const scrollSides = this.paintArrows(space, box, layout);

    const { offset } = this;
    return (position) => {
      const x = position.x + surface.area.x - space.area.x;
      const y = position.y + surface.area.y - space.area.y;
      const side = scrollSides.find((direction) => contains(edgeOf(box, direction), { x, y }));
      if (side) return { cell: this.cellBeyond(layout, inside, side), scrolls: true };
      const place = { x: x - box.x - 1, y: y - box.y - 1 };
      if (!contains({ ...inside.area, x: 0, y: 0 }, place)) return undefined;
      const cell = layout.cellAt(place.x + offset.x, place.y + offset.y + 0.5);
      return cell === undefined ? undefined : { cell };
    };
  }

  private scroll(scene: Scene, layout: TileLayout, window: Size): void {
    const place = layout.placeOf(scene.cursor);
    const along = (axis: 'x' | 'y', side: keyof Size, margin: number): number => {
      const [offset, visible, total] = [this.offset[axis], window[side], layout[side]];
      if (scene.movedBy === 'mouse') return clamp(offset, 0, total - visible);
      const focus = place[axis];
      // A cursor that has jumped out of sight lands in the middle.
      const lost = focus < offset || focus >= offset + visible;
      return scrollTo({ offset, focus, visible, total, margin: lost ? visible : margin });
    };
    this.offset = { x: along('x', 'width', 4 * layout.tile.width), y: along('y', 'height', 3) };
  }

  /** Marks the sides that the board runs past, and returns them. */
  private paintArrows(space: Surface, box: Rect, layout: TileLayout): Direction[] {
    const { x, y } = this.offset;
    const { width, height } = insideFrame(box);
    const hidden = {
      up: y,
      left: x,
      down: layout.height - height - y,
      right: layout.width - width - x,
    };
    const scrollSides = DIRECTIONS.filter((direction) => hidden[direction] > 0);
    for (const direction of scrollSides) {
      const edge = space.part(edgeOf(box, direction));
      edge.put(edge.width >> 1, edge.height >> 1, ARROWS[direction], { fg: 'accent', bold: true });
    }
    return scrollSides;
  }

  /** A cell a little way past the middle of one side of the window. */
  private cellBeyond(layout: TileLayout, window: Size, direction: Direction): number {
    const step = STEP[direction];
    const column = this.offset.x + window.width * (0.5 + 0.75 * step.x);
    const row = this.offset.y + window.height * (0.5 + 0.75 * step.y);
    return layout.nearestCell(column, row);
  }
}
