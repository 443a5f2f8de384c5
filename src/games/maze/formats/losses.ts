import { msg, type Text } from '../../../engine/messages.ts';
import { muddyCells } from '../grid/grid.ts';
import type { MazeDrawing } from './drawing.ts';
import type { WrittenFormat } from './write.ts';

/** Names what the drawing has and the format cannot hold, if anything. */
export function whatIsLost(drawing: MazeDrawing, format: WrittenFormat): Text | undefined {
  if (format === 'png' || format === 'svg') return undefined;
  if (muddyCells(drawing.grid).length > 0) {
    return msg('maze.save.losesMud', 'Text cannot hold mud. Save as PNG to keep it.');
  }
  const hasEnds = drawing.start !== null || drawing.goals.length > 0;
  if (!hasEnds || (format !== 'movingai' && format !== 'num')) return undefined;
  return msg(
    'maze.save.losesEnds',
    'The {format} format cannot hold the start and the goal. Write text or PNG to keep them.',
    { format },
  );
}
