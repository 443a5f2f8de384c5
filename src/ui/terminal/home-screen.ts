// Paints the home page: the logo, a card and a daily game for each game, and the other items beneath.

import type { Card } from '../card.ts';
import { translate } from '../language.ts';
import { LOGO, PLAIN_LOGO, TAGLINE } from '../widgets/logo.ts';
import { type ButtonItem, cardsOf, homeRows, type Menu } from '../widgets/menu.ts';
import type { Style } from './cells.ts';
import { addItemHotspot, focusStyle, type MenuFrame, paintItemRow } from './menu-items.ts';
import type { Size, Surface } from './surface.ts';

const HOME_SIZE: Size = { width: 80, height: 21 };
const CARD: Size = { width: 16, height: 10 };
/** A picture and a gap, with no frame. Six of these fit in 80 columns. */
const NARROWEST_CARD = 13;
const PICTURE_WIDTH = 12;
const CORNER_WIDTH = 12;

function paintLogo(surface: Surface): void {
  if (surface.look.ascii) {
    for (const [y, row] of PLAIN_LOGO.entries()) {
      surface.centreText(y + 1, row.replace(/./g, '$&$&'), { fg: 'accent', bold: true });
    }
  } else {
    surface.picture((surface.width - LOGO.rows[0].length) >> 1, 1, LOGO);
  }
  surface.centreText(6, translate(TAGLINE), { fg: 'muted' });
}

function paintCard(surface: Surface, card: Card, focused: boolean): void {
  const { width, height } = surface;
  const border: Style = focused ? { fg: 'accent', bold: true } : { fg: 'faint' };
  const inside =
    width > NARROWEST_CARD
      ? surface.frame(border)
      : surface.part({ x: 0, y: 1, width, height: height - 2 });
  inside.picture((inside.width - PICTURE_WIDTH) >> 1, 0, card.picture);
  const label = inside.row(inside.height - 1);
  const style = focused ? focusStyle(label) : { fg: card.colour, bold: true };
  label.fill(style);
  label.centreText(0, translate(card.title), style);
}

function paintDaily(row: Surface, { daily }: ButtonItem, focused: boolean): void {
  const resting: Style = { fg: daily?.isDone ? 'good' : 'text' };
  const label = `${daily?.isDone ? '★' : '▸'} ${daily?.short}`;
  row.centreText(0, ` ${label} `, focused ? focusStyle(row) : resting);
}

/** Whether there is room for every game's card. */
export function fitsHome(menu: Menu, { width, height }: Size): boolean {
  return (
    width >= Math.max(HOME_SIZE.width, cardsOf(menu).length * NARROWEST_CARD) &&
    height >= HOME_SIZE.height
  );
}

export function paintHome(surface: Surface, frame: MenuFrame): undefined {
  const body = surface.part(surface.centred({ ...HOME_SIZE, width: surface.width }));
  const { menu, focus } = frame;
  const [cards, dailies, unfinished, links] = homeRows(menu);
  paintLogo(body);
  const width = Math.min(CARD.width, Math.floor(body.width / cards.length));
  const left = (body.width - cards.length * width) >> 1;
  for (const [index, item] of [...cards, ...dailies].entries()) {
    if (item.kind !== 'button') continue;
    const x = left + (index % cards.length) * width;
    const area = body.part(
      item.card ? { ...CARD, x, y: 7, width } : { x, y: 17, width, height: 1 },
    );
    if (item.card) paintCard(area, item.card, index === focus);
    else paintDaily(area, item, index === focus);
    addItemHotspot(area, frame, index);
  }
  body.centreText(18, menu.streak ?? '', { fg: 'accent' });
  const firstUnfinished = cards.length + dailies.length;
  const firstLink = firstUnfinished + unfinished.length;
  paintItemRow(body, frame, 19, firstUnfinished, firstLink);
  const corner = firstLink + links.length;
  paintItemRow(body, frame, 20, firstLink, corner);
  paintItemRow(surface.row(0, surface.width - CORNER_WIDTH), frame, 0, corner);
}
