import { t } from '../../../ui/language.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { truncate } from '../../../ui/text-width.ts';
import { paintTextField } from '../../../ui/widgets/text-field-painter.ts';
import { columns, type PaintContext, panel, rows } from './panel.ts';

export const COMMAND_HEIGHT = 3;
const HINT_AT = 44;
const KEY_WIDTH = '[p]'.length;

/** The characters that the aimed module takes, at the right of a border. They can be clicked. */
function paintKeypad(border: Surface, { scene, mark }: PaintContext): void {
  if (scene.aimedAt === undefined) return;
  const start = border.width - scene.keypad.length * KEY_WIDTH - 2;
  scene.keypad.forEach((key, index) => {
    const cap = columns(border, start + index * KEY_WIDTH, KEY_WIDTH);
    cap.text(0, 0, '[ ]', { fg: 'faint' });
    cap.text(1, 0, key, { bold: true });
    mark(cap, { kind: 'keypad', key });
  });
}

export function paintCommandLine(area: Surface, painting: PaintContext): void {
  const { line, isLineSelected, preview, view, chat } = painting.scene;
  const isLive = view.status === 'ticking' && !chat?.hasKeys;
  const inside = panel(area, t('bomb.line', 'Command'), { fg: isLive ? 'accent' : 'faint' });
  inside.put(0, 0, '›', { fg: 'accent', bold: true });
  const field = columns(inside, 2, HINT_AT - 2);
  const end = paintTextField(field, line, { bold: true, inverse: isLineSelected });
  if (isLive) field.putCaret(end, '_', { fg: 'accent', bold: true });
  if (preview) {
    const text = ` ${truncate(preview.text, area.width - 6)} `;
    area.text(2, COMMAND_HEIGHT - 1, text, { fg: preview.colour });
  }
  paintKeypad(rows(area, 0), painting);
  inside.text(HINT_AT, 0, t('bomb.line.grammar', 'T<n>B<n>M<n>:<instruction>'), { fg: 'muted' });
}
