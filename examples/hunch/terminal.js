// Draws Hunch in a terminal: the numbers as a bar, lit where the secret can still be.
/** @import { Surface, TerminalPainter } from 'tickcade/ui' */
/** @import { Scene } from './types.js' */

const SIZE = { width: 60, height: 9 };

/** @type {(board: Surface, scene: Scene) => void} */
function paintBoard(board, { highest, low, high, cursor, guesses, tries }) {
  const columnOf = (/** @type {number} */ number) =>
    Math.round(((number - 1) * (board.width - 1)) / (highest - 1));
  const sign = board.part({ x: (board.width - 12) >> 1, y: 0, width: 12, height: 3 });
  sign.frame({ fg: 'accent' }).centreText(0, `${cursor}?`, { fg: 'accent', bold: true });
  board.text(columnOf(cursor), 4, '▼', { fg: 'accent' });
  board.text(0, 5, '░'.repeat(board.width), { fg: 'faint' });
  board.text(columnOf(low), 5, '█'.repeat(columnOf(high) - columnOf(low) + 1), { fg: 'cyan' });
  board.centreText(6, `${low} – ${high}`, { fg: 'cyan', bold: true });
  const slots = Array.from({ length: tries }, (_, index) => guesses[index] ?? '○');
  board.centreText(8, slots.join('  '), { fg: 'muted' });
}

/** @type {() => TerminalPainter<Scene, number>} */
export function createPainter() {
  return {
    minimumSize: () => SIZE,
    paint(surface, scene) {
      const area = surface.centred(SIZE);
      paintBoard(surface.part(area), scene);
      return ({ x }) => 1 + Math.round(((x - area.x) * (scene.highest - 1)) / (area.width - 1));
    },
  };
}
