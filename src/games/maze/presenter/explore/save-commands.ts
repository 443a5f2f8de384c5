import { digest } from '../../../../engine/hash.ts';
import type { Command } from '../../../../ui/commands.ts';
import type { Session } from '../../../../ui/presenter.ts';
import type { MazeDrawing } from '../../formats/drawing.ts';
import type { MazeTypes } from '../../rules/types.ts';

const SAVES = [
  { format: 'text', extension: 'txt', label: 'text', key: '7' },
  { format: 'png', extension: 'png', label: 'PNG', key: '8' },
  { format: 'svg', extension: 'svg', label: 'SVG', key: '9' },
] as const;

/** The name follows from what is drawn, so that a save never replaces a different maze. */
function nameFor(rows: readonly string[], { start, goals, path }: MazeDrawing): string {
  const mark = digest(JSON.stringify([rows, start, goals])).slice(0, 6);
  return `maze-${mark}${path ? '-solved' : ''}`;
}

export function saveCommands(session: Session<MazeTypes>, shown: () => MazeDrawing): Command[] {
  return SAVES.map(({ format, extension, label, key }) => ({
    id: `save-${format}`,
    label: `Save as ${label}`,
    keys: [key],
    forWatchers: true,
    run(): void {
      const drawing = shown();
      session.exportFile(`${nameFor(session.view().rows, drawing)}.${extension}`, async () => {
        const { writeMaze } = await import('../../formats/write.ts');
        return writeMaze(drawing, format);
      });
    },
  }));
}
