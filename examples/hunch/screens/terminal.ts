import type { Locator, TerminalPainter } from '../../ui/terminal/painter.ts';
import type { Scene } from './ui.ts';

const SIZE = { width: 60, height: 3 };

export function createPainter(): TerminalPainter<Scene, number> {
  return {
    minimumSize: () => SIZE,
    paint(surface, { low, high, cursor }): Locator<number> {
      const area = surface.centred(SIZE);
      const board = surface.part(area);
      const perColumn = Math.max(1, high - low) / (area.width - 1);
      board.centreText(0, `${cursor}?`, { fg: 'accent', bold: true });
      board.text(0, 1, '─'.repeat(area.width), { fg: 'cyan' });
      board.put(Math.round((cursor - low) / perColumn), 1, '█', { fg: 'accent' });
      board.text(0, 2, String(low));
      board.text(area.width - String(high).length, 2, String(high));
      return ({ x }) => low + Math.round((x - area.x) * perColumn);
    },
  };
}
