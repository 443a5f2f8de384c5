import { clamp } from '../../engine/geometry.ts';
import { translate } from '../language.ts';
import type { Card } from '../manifest.ts';
import { LOGO, PLAIN_LOGO, TAGLINE } from '../widgets/logo.ts';
import { addItemHotspot, focusStyle, type MenuFrame, paintItemRow } from './menu-items.ts';
import type { Size, Surface } from './surface.ts';

export const HOME_SIZE: Size = { width: 80, height: 21 };
const CARD: Size = { width: 16, height: 10 };

function paintLogo(surface: Surface): void {
  if (surface.look.ascii) {
    for (const [y, row] of PLAIN_LOGO.entries()) {
      surface.centreText(y, row.replace(/./g, '$&$&'), { fg: 'accent', bold: true });
    }
  } else {
    surface.picture((surface.width - LOGO.rows[0].length) >> 1, 1, LOGO);
  }
  surface.centreText(6, translate(TAGLINE), { fg: 'muted' });
}

function paintCard(surface: Surface, card: Card, focused: boolean): void {
  const inside = surface.frame(focused ? { fg: 'accent', bold: true } : { fg: 'faint' });
  inside.picture(1, 0, card.picture);
  const label = inside.part({ x: 0, y: inside.height - 1, width: inside.width, height: 1 });
  const style = focused ? focusStyle(label) : { fg: card.colour, bold: true };
  label.fill(style);
  label.centreText(0, translate(card.title), style);
}

/** The title, a card for each game, and the other items in a row beneath. */
export function paintHome(surface: Surface, frame: MenuFrame): undefined {
  const body = surface.part(surface.centred(HOME_SIZE));
  const cards = frame.menu.items.flatMap((item) => (item.kind === 'button' && item.card) || []);
  paintLogo(body);
  const shown = Math.min(cards.length, Math.floor(body.width / CARD.width));
  const first = clamp(frame.focus + 1 - shown, 0, cards.length - shown);
  const left = (body.width - shown * CARD.width) >> 1;
  for (const [index, card] of [...cards.entries()].slice(first, first + shown)) {
    const area = body.part({ x: left + (index - first) * CARD.width, y: 8, ...CARD });
    paintCard(area, card, index === frame.focus);
    addItemHotspot(area, frame, index);
  }
  paintItemRow(body, frame, 19, cards.length);
}
