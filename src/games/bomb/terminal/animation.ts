import { t, translate } from '../../../ui/language.ts';
import type { Colour } from '../../../ui/palette.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth } from '../../../ui/text-width.ts';
import type { AnimationScene, EventAnimation } from '../presenter/animation.ts';
import { BANNERS } from '../presenter/scene.ts';
import { columns, rows, spaced } from './panel.ts';

type Ring = readonly (readonly [glyph: string, colour: Colour])[];

/** From the leading edge inwards. */
const FIREBALL: Ring = [
  ['█', 'gold'],
  ['▓', 'orange'],
  ['▒', 'red'],
  ['░', 'red'],
  ['·', 'muted'],
];
const RIPPLE: Ring = [
  ['✦', 'good'],
  ['·', 'cyan'],
];
/** How thick each band of a ring is, where the area's edge is at 1. */
const BAND = 0.16;
const REACH = 2.2;

/** A rough edge that is the same on every frame. */
function roughness(x: number, y: number): number {
  return (((x * 73 + y * 151) * (x + y * 7 + 3)) % 17) / 17;
}

function paintRing(area: Surface, ring: Ring, progress: number, leavesNothing: boolean): void {
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      const distance = Math.hypot((2 * x) / area.width - 1, (2 * y) / area.height - 1);
      const band = Math.floor((progress * REACH - distance) / BAND + roughness(x, y));
      if (band < 0) continue;
      if (band < ring.length) area.put(x, y, ring[band][0], { fg: ring[band][1] });
      else if (leavesNothing) area.put(x, y, ' ');
    }
  }
}

function paintEnding(area: Surface, { kind, progress }: EventAnimation, isStill: boolean): void {
  const isBlast = kind === 'explosion';
  if (!isStill) paintRing(area, isBlast ? FIREBALL : RIPPLE, progress, isBlast);
  const text = spaced(translate(isBlast ? BANNERS.explosion : BANNERS.victory), '  ');
  const banner = area.part(area.centred({ width: textWidth(text) + 12, height: 5 }));
  const style = { fg: isBlast ? 'bad' : 'good', bold: true, inverse: true } as const;
  banner.fill(style);
  banner.centreText(2, text, style);
}

/** Covers only borders and the fuse, so that play can go on. */
function paintAlert(area: Surface, top: number, text: string, fg: Colour, isLit: boolean): void {
  const style = { fg, bold: true, inverse: true };
  rows(area, top >> 1).centreText(0, `   ${text}   `, style);
  if (!isLit) return;
  const body = rows(area, top, area.height - top);
  for (const x of [0, area.width - 1]) columns(body, x, 1).fill(style);
}

/** Draws over the finished board, whose first `top` rows are the clock. */
export function paintAnimation(area: Surface, top: number, animation: AnimationScene): void {
  const { event, countdown, isStill } = animation;
  if (event?.kind === 'explosion' || event?.kind === 'victory') {
    paintEnding(rows(area, top, area.height - top), event, isStill);
  } else if (event?.kind === 'error') {
    paintAlert(area, top, `✗  ${spaced(translate(BANNERS.error))}  ✗`, 'bad', true);
  } else if (countdown !== undefined) {
    const seconds = Math.ceil(countdown);
    const text = t(
      'bomb.banner.countdown',
      '{seconds, plural, one {# SECOND} other {# SECONDS}} LEFT',
      { seconds },
    );
    paintAlert(area, top, text, 'orange', isStill || seconds - countdown < 0.5);
  } else if (event) {
    paintAlert(area, top, t('bomb.banner.oneDown', 'ONE DOWN'), 'good', false);
  }
}
