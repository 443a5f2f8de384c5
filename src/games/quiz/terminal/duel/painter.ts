import type { Locator } from '../../../../ui/terminal/painter.ts';
import type { Rect, Size, Surface } from '../../../../ui/terminal/surface.ts';
import type { DuelScene } from '../../presenter/duel/scene.ts';
import type { Target } from '../../presenter/scene.ts';
import type { TextRow } from '../card.ts';
import { BORDERS, CardPainter, rowsFor } from '../card-painter.ts';
import { withTerminalPictures } from '../pictures.ts';
import {
  boardSize,
  LANES_HEIGHT,
  paintBoard,
  paintLanes,
  SCALES,
  type TrackScale,
} from './track.ts';

const MIN_CARD_HEIGHT = 12;
const USUAL_CARD_HEIGHT = 19;
const PICTURED_CARD_HEIGHT = 34;

interface Layout {
  /** Absent when the board gives way to lanes. */
  scale: TrackScale | undefined;
  board: Rect;
  card: Rect;
  textRows: TextRow[];
}

function layOut(
  window: Size,
  scene: DuelScene,
  scale: TrackScale | undefined,
  width: number,
): Layout {
  const boardHeight = scale ? boardSize(scale, scene.goal).height : LANES_HEIGHT;
  const room = window.height - boardHeight;
  const gap = room > USUAL_CARD_HEIGHT ? 1 : 0;
  const textRows = rowsFor(scene, { width, height: room - gap });
  const least = scene.card?.pictures ? PICTURED_CARD_HEIGHT : USUAL_CARD_HEIGHT;
  const height = Math.min(room - gap, Math.max(least, textRows.length + BORDERS));
  const x = (window.width - width) >> 1;
  const y = (room - gap - height) >> 1;
  const board = { x, y, width, height: boardHeight };
  return { scale, board, card: { x, y: y + boardHeight + gap, width, height }, textRows };
}

/** The largest board that leaves the question room, or else lanes. A picture needs all the room. */
function chooseLayout(window: Size, scene: DuelScene): Layout {
  for (const scale of scene.card?.pictures ? [] : SCALES) {
    const { width, height } = boardSize(scale, scene.goal);
    if (width > window.width || height + MIN_CARD_HEIGHT > window.height) continue;
    const layout = layOut(window, scene, scale, width);
    if (layout.textRows.length + BORDERS <= layout.card.height) return layout;
  }
  return layOut(window, scene, undefined, Math.min(window.width, 120));
}

export class DuelPainter extends CardPainter {
  paint(surface: Surface, given: DuelScene): Locator<Target> {
    const scene = withTerminalPictures(given, surface);
    const { scale, board, card, textRows } = chooseLayout(surface, scene);
    if (scale) paintBoard(surface.part(board), scene, scale);
    else paintLanes(surface.part(board), scene);
    return this.paintCard(surface, card, scene, textRows);
  }
}
