import type { Surface } from '../../../ui/terminal/surface.ts';
import { columns, type PaintContext } from './panel.ts';

const KEY_WIDTH = '[p]'.length;

/** The characters that the aimed module takes, at the right of a border. They can be clicked. */
export function paintKeypad(border: Surface, { scene, mark }: PaintContext): void {
  if (scene.aimedAt === undefined) return;
  const start = border.width - scene.keypad.length * KEY_WIDTH - 2;
  scene.keypad.forEach((key, index) => {
    const cap = columns(border, start + index * KEY_WIDTH, KEY_WIDTH);
    cap.text(0, 0, '[ ]', { fg: 'faint' });
    cap.text(1, 0, key, { bold: true });
    mark(cap, { kind: 'keypad', key });
  });
}
