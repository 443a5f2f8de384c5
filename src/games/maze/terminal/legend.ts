import { translate } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Look, Surface } from '../../../ui/terminal/surface.ts';
import {
  AREA_COLOURS,
  legendPieces,
  MARK_COLOURS,
  type Scene,
  SPEED_KEYS,
  type VisibleMark,
} from '../presenter/scene.ts';
import { LABELS } from '../rules/labels.ts';
import { paintCentred, type StyledText, widthOf } from './captions.ts';
import { sampleOf } from './glyphs.ts';
import { hasGlyphs, type Scale } from './scales.ts';

/** The least that it needs. Longer labels take whatever is free to their right. */
export const SIDEBAR_WIDTH = 20;

/** A narrower key bar has no room to show how the speed is changed. */
const WIDTH_WITH_SPEED = 90;

const LABEL: Style = { fg: 'muted' };

function swatch(mark: VisibleMark, length: number, scale: Scale, look: Look): StyledText[number] {
  return hasGlyphs(scale)
    ? [sampleOf(mark, look).repeat(length), { fg: MARK_COLOURS[mark] }]
    : ['█'.repeat(length), { fg: AREA_COLOURS[mark] }];
}

/** The legend, and under it the stack or queue. */
export function paintSidebar(surface: Surface, scene: Scene, scale: Scale): void {
  let y = 0;
  for (const { letter, label, colour } of legendPieces(scene)) {
    surface.text(2, y, ` ${letter} `, { fg: colour, bold: true, inverse: true });
    surface.text(6, y++, translate(label), LABEL);
  }
  for (const { mark, label } of scene.legend) {
    surface.text(2, y, ...swatch(mark, 3, scale, surface.look));
    surface.text(6, y++, translate(label), LABEL);
  }
  if (!scene.sideList) return;
  const { title, lines } = scene.sideList;
  surface.text(2, y + 1, translate(title), { bold: true });
  lines.forEach((line, index) => {
    surface.text(2, y + 2 + index, line, { fg: index === 0 ? 'cyan' : 'muted' });
  });
}

/** For a window with no room for a sidebar. */
export function paintLegendLine(surface: Surface, y: number, scene: Scene, scale: Scale): void {
  const marks = scene.legend.flatMap(
    ({ mark, label }): StyledText => [
      swatch(mark, 2, scale, surface.look),
      [` ${translate(label)}  `, LABEL],
    ],
  );
  const speed: StyledText = [
    [SPEED_KEYS, { fg: 'accent', bold: true }],
    [` ${translate(LABELS.speed)}`, LABEL],
  ];
  const choices = surface.width < WIDTH_WITH_SPEED ? [[...marks, ...speed], marks] : [marks];
  const fitting = choices.find((line) => line.length > 0 && widthOf(line) <= surface.width);
  if (fitting) paintCentred(surface, y, fitting);
}
