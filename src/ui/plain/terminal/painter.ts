// The plain screen in a terminal: the view in one frame, and the actions in another beside it.
import { clamp, type Point } from '../../../engine/geometry.ts';
import { keyLabel } from '../../commands.ts';
import { t } from '../../language.ts';
import { type Locator, scrollTo, type TerminalPainter } from '../../terminal/painter.ts';
import { contains, type Rect, type Size, type Surface } from '../../terminal/surface.ts';
import { padded, textWidth, truncate } from '../../text-width.ts';
import { paintTextField } from '../../widgets/text-field-painter.ts';
import { EVENTS_SHOWN, type Scene, type Target } from '../presenter/scene.ts';
import { type TextRow, ViewLayout, widthOf } from './rows.ts';

const LEAST_SIZE = { width: 40, height: 10 };
const WIDEST = 120;
const LIST_WIDTH = 28;
const INPUT_HEIGHT = 3;
/** A shorter window needs all of its rows for the view. */
const LEAST_HEIGHT_FOR_EVENTS = 16;
const BORDER = { fg: 'faint' } as const;

/** Says on the bottom of a frame that there is more. */
function paintFootnote(frame: Surface, text: string): void {
  frame.text(frame.width - textWidth(text) - 4, frame.height - 1, ` ${text} `, { fg: 'accent' });
}

function paintInput(frame: Surface, typed: string): void {
  const inside = frame.frame({ fg: 'accent' }, t('plain.action', 'Action'));
  const row = inside.part({ x: 1, y: 0, width: inside.width - 2, height: 1 });
  row.putCaret(paintTextField(row, typed, { bold: true }), ' ', { inverse: true });
}

function paintEvents(area: Surface, events: readonly string[]): void {
  for (const [y, text] of events.entries()) {
    const fg = y === events.length - 1 ? 'text' : 'muted';
    area.text(2, y, truncate(text, area.width - 4), { fg });
  }
}

class PlainPainter implements TerminalPainter<Scene, Target> {
  private viewOffset = 0;
  private listOffset = 0;
  private followed = { scrolled: 0, cursor: 0 };
  /** On the screen, in the frame last painted. */
  private clickable: { area: Rect; action: number }[] = [];

  minimumSize(): Size {
    return LEAST_SIZE;
  }

  paint(surface: Surface, scene: Scene): Locator<Target> {
    this.clickable = [];
    const body = surface.part(surface.centred({ width: WIDEST, height: surface.height }));
    const eventRows = scene.hasEvents && body.height >= LEAST_HEIGHT_FOR_EVENTS ? EVENTS_SHOWN : 0;
    const inputRows = scene.typed === undefined ? 0 : INPUT_HEIGHT;
    const height = body.height - eventRows - inputRows;
    const listWidth = scene.showsList ? Math.min(LIST_WIDTH, body.width >> 1) : 0;
    const width = body.width - listWidth;
    const rowsAt = (y: number, rows: number): Surface =>
      body.part({ x: 0, y, width: body.width, height: rows });
    this.paintView(body.part({ x: 0, y: 0, width, height }), scene);
    if (listWidth) this.paintList(body.part({ x: width, y: 0, width: listWidth, height }), scene);
    paintEvents(rowsAt(height, eventRows), scene.events);
    if (scene.typed !== undefined) paintInput(rowsAt(height + eventRows, inputRows), scene.typed);
    return (position) => this.targetAt(surface, position, scene);
  }

  private targetAt({ area: origin }: Surface, { x, y }: Point, scene: Scene): Target | undefined {
    const onScreen = { x: origin.x + x, y: origin.y + y };
    const hit = this.clickable.find(({ area }) => contains(area, onScreen));
    return hit && { action: scene.actions[hit.action] };
  }

  private paintView(frame: Surface, scene: Scene): void {
    const inside = frame.frame(BORDER);
    const room = { width: inside.width - 2, height: inside.height };
    const rows = new ViewLayout(scene, frame.hasShades).rows(room);
    this.scroll(rows, room.height, scene);
    const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), 0);
    // In steps, so that the view does not shift whenever a number gains a digit.
    const size = { width: Math.ceil(width / 8) * 8, height: rows.length };
    const area = inside.part({ x: 1, y: 0, ...room });
    const shown = rows.slice(this.viewOffset, this.viewOffset + room.height);
    this.paintRows(area.part(area.centred(size)), shown);
    if (rows.length <= room.height) return;
    const keys = { up: keyLabel('page-up'), down: keyLabel('page-down') };
    const percent = Math.round((100 * (this.viewOffset + room.height)) / rows.length);
    paintFootnote(frame, t('plain.scrolled', '{up}, {down}: {percent}%', { ...keys, percent }));
  }

  /** Follows the scrolling keys, and the cursor when that moves within the grid. */
  private scroll(rows: readonly TextRow[], visible: number, { scrolled, cursor }: Scene): void {
    const total = rows.length;
    const asked = this.viewOffset + scrolled - this.followed.scrolled;
    const offset = clamp(asked, 0, Math.max(0, total - visible));
    const focus = rows.findIndex((row) => row.some(({ action }) => action === cursor));
    const hasMoved = focus >= 0 && cursor !== this.followed.cursor;
    this.viewOffset = hasMoved ? scrollTo({ offset, focus, visible, total, margin: 0 }) : offset;
    this.followed = { scrolled, cursor };
  }

  private paintList(frame: Surface, { labels, cursor }: Scene): void {
    const border = labels.length > 0 ? { fg: 'accent' as const } : BORDER;
    const inside = frame.frame(border, t('plain.actions', 'Actions'));
    const [visible, total] = [inside.height, labels.length];
    const offset = scrollTo({ offset: this.listOffset, focus: cursor, visible, total, margin: 0 });
    this.listOffset = offset;
    const rows = labels.slice(offset, offset + visible).map((label, y): TextRow => {
      const action = offset + y;
      const text = truncate(` ${action === cursor ? '▸' : ' '} ${label}`, inside.width);
      const style = action === cursor ? { fg: 'accent' as const, inverse: true } : {};
      return [{ text: padded(text, inside.width), style, action }];
    });
    this.paintRows(inside, rows);
    if (total <= visible) return;
    paintFootnote(frame, t('plain.position', '{number} of {total}', { number: cursor + 1, total }));
  }

  private paintRows(surface: Surface, rows: readonly TextRow[]): void {
    for (const [y, row] of rows.entries()) {
      let x = 0;
      for (const { text, style, action } of row) {
        const { area } = surface.part({ x, y, width: textWidth(text), height: 1 });
        if (action !== undefined) this.clickable.push({ area, action });
        x = surface.text(x, y, text, style);
      }
    }
  }
}

export function createPainter(): TerminalPainter<Scene, Target> {
  return new PlainPainter();
}
