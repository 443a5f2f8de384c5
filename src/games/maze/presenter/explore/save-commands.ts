import { digest } from '../../../../engine/hash.ts';
import { msg } from '../../../../engine/messages.ts';
import type { Command } from '../../../../ui/commands.ts';
import { translate } from '../../../../ui/language.ts';
import type { Session } from '../../../../ui/presenter.ts';
import { whatIsLost } from '../../formats/losses.ts';
import type { Cell, Grid } from '../../grid/grid.ts';
import type { ExploreTypes } from '../../rules/types.ts';

const SAVES = [
  {
    format: 'text',
    extension: 'txt',
    label: msg('maze.command.saveText', 'Save as text'),
    key: '7',
  },
  { format: 'png', extension: 'png', label: msg('maze.command.savePng', 'Save as PNG'), key: '8' },
  { format: 'svg', extension: 'svg', label: msg('maze.command.saveSvg', 'Save as SVG'), key: '9' },
] as const;

export function saveCommands(
  session: Session<ExploreTypes>,
  grid: Grid,
  path: readonly Cell[] | undefined,
): Command[] {
  return SAVES.map(({ format, extension, label, key }) => ({
    id: `save-${format}`,
    label: translate(label),
    keys: [key],
    forWatchers: true,
    run(): void {
      const { rows, start, goal } = session.view();
      const goals = goal ? [goal] : [];
      // The name follows from what is drawn, so that a save never replaces a different maze.
      const hash = digest(JSON.stringify([rows, start, goals])).slice(0, 6);
      const name = `maze-${hash}${path ? '-solved' : ''}.${extension}`;
      const drawing = { grid, start, goals, path };
      const lost = whatIsLost(drawing, format);
      const make = async (): Promise<Uint8Array> =>
        (await import('../../formats/write.ts')).writeMaze(drawing, format);
      session.exportFile(name, make, lost && translate(lost));
    },
  }));
}
