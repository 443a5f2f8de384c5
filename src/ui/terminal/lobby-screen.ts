// Paints a room's lobby: the QR code, the room's code, who is here and the menu.

import type { Card } from '../card.ts';
import { t, translate } from '../language.ts';
import { textWidth, truncate } from '../text-width.ts';
import type { LobbyDisplay, RosterEntry } from '../widgets/menu.ts';
import type { Style } from './cells.ts';
import { type MenuFrame, paintItemList } from './menu-items.ts';
import { paintQr, qrSize } from './qr.ts';
import type { Size, Surface } from './surface.ts';

const LARGEST: Size = { width: 100, height: 30 };
const PANEL_WIDTH = 38;
const CARD_WIDTH = 24;
/** The link and its note. */
const LINK_ROWS = 2;
/** Code, count and status, with the gaps about the names. */
const HEADING_ROWS = 5;
/** A long menu scrolls, so that the host still sees who has come. */
const LEAST_NAME_ROWS = 4;
const LEAST_ITEM_ROWS = 7;

function nameStyle({ isMe, seat }: RosterEntry): Style {
  return isMe ? { fg: 'accent', bold: true } : { fg: seat === null ? 'muted' : 'cyan' };
}

function paintRoster(list: Surface, entries: readonly RosterEntry[]): void {
  for (const [y, entry] of entries.entries()) {
    list.text(0, y, String(entry.seat === null ? '' : entry.seat + 1).padStart(2), { fg: 'muted' });
    const end = list.text(3, y, entry.name, nameStyle(entry));
    const note = truncate(entry.note, list.width - end - 1);
    list.text(list.width - textWidth(note), y, note, { fg: 'muted' });
  }
}

/** As many names as fit, our own and the latest first, since those are the ones looked for. */
function paintCrowd(list: Surface, entries: readonly RosterEntry[]): void {
  const ordered = [...entries]
    .reverse()
    .sort((one, other) => Number(other.isMe) - Number(one.isMe));
  let [x, y] = [0, 0];
  for (const [index, entry] of ordered.entries()) {
    if (x > 0 && x + textWidth(entry.name) > list.width) [x, y] = [0, y + 1];
    if (y >= list.height - 1) {
      const count = entries.length - index;
      list.text(0, y, t('room.lobby.more', 'and {count} more', { count }), { fg: 'muted' });
      return;
    }
    x = list.text(x, y, entry.name, nameStyle(entry)) + 2;
  }
}

function paintPanel(panel: Surface, frame: MenuFrame, lobby: LobbyDisplay): number {
  const { menu } = frame;
  const inside = panel.frame({ fg: 'faint' }, menu.title, { fg: menu.colour, bold: true });
  const { width, height } = inside;
  const spare = Math.max(LEAST_ITEM_ROWS, height - HEADING_ROWS - LEAST_NAME_ROWS);
  const itemRows = Math.min(menu.items.length, spare, height - 3);
  const text = inside.part({ x: 2, y: 0, width: width - 4, height: height - itemRows });
  text.centreText(0, ` ${lobby.code} `, { fg: 'accent', bold: true, inverse: true });
  text.centreText(1, lobby.count, { fg: 'muted' });
  if (lobby.summary) text.centreText(2, translate(lobby.summary), { fg: 'muted' });
  const list = text.part({ x: 0, y: 3, width: text.width, height: text.height - HEADING_ROWS });
  if (lobby.entries.length <= list.height) paintRoster(list, lobby.entries);
  else paintCrowd(list, lobby.entries);
  text.centreText(text.height - 1, lobby.status, { fg: 'good' });
  return paintItemList(inside.part({ x: 0, y: text.height, width, height: itemRows }), frame);
}

/** The QR code if it fits, or else the game's picture. Returns the columns used. */
function paintSide(side: Surface, { qr }: LobbyDisplay, card: Card | undefined): number {
  const size = qr && qrSize(qr, side);
  if (qr && size) {
    paintQr(side.part({ ...side.centred(size), x: 0 }), qr);
    return size.width + 1;
  }
  if (!card || side.width < CARD_WIDTH) return 0;
  const { rows } = card.picture;
  const x = (CARD_WIDTH - rows[0].length) >> 1;
  side.picture(x, (side.height - rows.length / 2) >> 1, card.picture);
  return CARD_WIDTH;
}

export function paintLobby(surface: Surface, frame: MenuFrame): number | undefined {
  const { lobby, card } = frame.menu;
  if (!lobby) return undefined;
  const body = surface.part(surface.centred(LARGEST));
  const [width, height] = [body.width - 2, body.height - LINK_ROWS];
  const x =
    1 + paintSide(body.part({ x: 1, y: 0, width: width - PANEL_WIDTH, height }), lobby, card);

  body.centreText(height, lobby.link, { fg: 'cyan', bold: true });
  body.centreText(height + 1, translate(lobby.note), { fg: lobby.qr ? 'muted' : 'orange' });
  return paintPanel(body.part({ x, y: 0, width: width + 1 - x, height }), frame, lobby);
}
