// Shares the terminal between a party's race, its question and the QR code to join.

import { clamp } from '../../../../engine/geometry.ts';
import type { Invitation } from '../../../../runtime/drivers/driver.ts';
import { t } from '../../../../ui/language.ts';
import type { Locator } from '../../../../ui/terminal/painter.ts';
import { paintQr, qrSize } from '../../../../ui/terminal/qr.ts';
import type { Rect, Size, Surface } from '../../../../ui/terminal/surface.ts';
import { wrap } from '../../../../ui/text-width.ts';
import type { PartyScene } from '../../presenter/party/scene.ts';
import type { Target } from '../../presenter/scene.ts';
import type { TextRow } from '../card.ts';
import { BORDERS, CardPainter, rowsFor } from '../card-painter.ts';
import { dieSize, paintDie, SMALL_DIE } from '../die.ts';
import { withTerminalPictures } from '../pictures.ts';
import { paintLineUp } from './line-up.ts';
import { paintEnding } from './podium.ts';
import { paintHighlights, paintLanes, paintTable } from './race.ts';
import { BEST_TRACK_HEIGHT, LEAST_TRACK_HEIGHT, paintTrack } from './track.ts';

const MOST_WIDTH = 120;
const MOST_HEIGHT = 36;
const LEAST_CARD_WIDTH = 42;
const USUAL_CARD_HEIGHT = 15;
/** A projector's race matters more than blank rows in its card. */
const PROJECTED_CARD_HEIGHT = 11;
const LEAST_TRACK_WIDTH = 40;
const TABLE_WIDTH = 28;
/** The first three and themselves. */
const KNOWN_TO_A_PLAYER = 4;
const LEAST_LANES = 2;
/** Under the QR code: the room's code, and its link on two lines. */
const INVITATION_ROWS = 3;

interface Layout {
  race: Rect;
  card: Rect;
  textRows: TextRow[];
  fits: boolean;
}

/** The race gives up its lanes, one by one, to a question that needs them. */
function layOut(scene: PartyScene, area: Rect): Layout {
  const { x, y, width, height } = area;
  const least = Math.min(LEAST_LANES, scene.lanes.length);
  const cardHeight = scene.isProjected ? PROJECTED_CARD_HEIGHT : USUAL_CARD_HEIGHT;
  const spare = scene.card?.pictures ? 0 : height - cardHeight;
  const most = hasTrack(scene, { width, height: spare }) ? BEST_TRACK_HEIGHT : scene.lanes.length;
  for (let rows = clamp(spare, least, most + 1); ; rows--) {
    const card = { x, y: y + rows, width, height: height - rows };
    const textRows = rowsFor(scene, card);
    const fits = textRows.length + BORDERS <= card.height;
    if (fits || rows <= least) return { race: { ...area, height: rows }, card, textRows, fits };
  }
}

function paintInvitation(side: Surface, { code, link, qr }: Invitation, size: Size): void {
  const top = Math.max(0, (side.height - size.height - INVITATION_ROWS) >> 1);
  if (qr) paintQr(side.part({ x: 0, y: top, ...size }), qr);
  const join = t('quiz.party.join', 'Join: {code}', { code });
  side.centreText(top + size.height, join, { fg: 'accent', bold: true });
  for (const [row, text] of wrap(link.replace(/\/k\/|\/#/, ' $&'), side.width).entries()) {
    side.centreText(top + size.height + 1 + row, text, { fg: 'muted' });
  }
}

/** Draws the QR code beside the question if both fit, and returns the layout of the rest. */
function placeInvitation(surface: Surface, scene: PartyScene, area: Rect): Layout | undefined {
  const { invitation } = scene;
  const room = { width: area.width - LEAST_CARD_WIDTH, height: area.height - INVITATION_ROWS };
  const size = invitation?.qr && qrSize(invitation.qr, surface.part({ ...area, ...room }));
  if (!invitation || !size || scene.card?.pictures) return undefined;
  const layout = layOut(scene, { ...area, width: area.width - size.width - 1 });
  // Spread, explanation and race matter more than a code that was just on show.
  const isCramped = scene.card?.feedback && layout.card.width < 1.5 * LEAST_CARD_WIDTH;
  if (!layout.fits || isCramped) return undefined;
  const side = { ...area, x: area.x + area.width - size.width, width: size.width };
  paintInvitation(surface.part(side), invitation, size);
  return layout;
}

function hasTrack({ isProjected, lanes }: PartyScene, { width, height }: Size): boolean {
  const knowsAll = isProjected || lanes.length > KNOWN_TO_A_PLAYER;
  return knowsAll && width >= LEAST_TRACK_WIDTH + TABLE_WIDTH && height > LEAST_TRACK_HEIGHT;
}

/** The last row is for highlights, unless the lanes need it. */
function paintRace(surface: Surface, scene: PartyScene): void {
  const { width } = surface;
  const height = surface.height > LEAST_LANES ? surface.height - 1 : surface.height;
  if (height < surface.height && scene.moved === 1) {
    paintHighlights(surface.row(height), scene.highlights);
  }
  if (!hasTrack(scene, surface)) {
    paintLanes(surface.part({ x: 0, y: 0, width, height }), scene);
    return;
  }
  const x = width - TABLE_WIDTH;
  paintTrack(surface.part({ x: 0, y: 0, width: x, height }), scene);
  paintTable(surface.part({ x, y: 0, width: TABLE_WIDTH, height }), scene);
}

function lineUpArea(surface: Surface, scene: PartyScene, area: Rect): Rect {
  const { width } = placeInvitation(surface, scene, area)?.card ?? area;
  return { ...area, width };
}

export class PartyPainter extends CardPainter {
  paint(surface: Surface, given: PartyScene): Locator<Target> | undefined {
    const scene = withTerminalPictures(given, surface);
    const area = surface.centred({ width: MOST_WIDTH, height: MOST_HEIGHT });
    if (scene.podium) {
      paintEnding(surface.part(area), scene, scene.podium);
      return undefined;
    }
    if (scene.stage === 'lineUp') {
      const locate = paintLineUp(surface.part(lineUpArea(surface, scene, area)), scene);
      return locate && (({ x, y }) => locate({ x: x + surface.area.x, y: y + surface.area.y }));
    }
    const { race, card, textRows } = placeInvitation(surface, scene, area) ?? layOut(scene, area);
    paintRace(surface.part(race), scene);
    const locator = this.paintCard(surface, card, scene, textRows);
    if (!scene.card) {
      const frame = surface.part(card);
      const die = frame.centred(dieSize(SMALL_DIE));
      paintDie(frame.part({ ...die, y: Math.max(1, die.y - 3) }), scene, SMALL_DIE);
    }
    return locator;
  }
}
