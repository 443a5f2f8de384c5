// Paints the list of levels, with how far each has been played.
import { textWidth } from '../../../ui/authoring.ts';
import type { LevelEntry, LevelsScene } from '../presenter/scene.ts';
import { type Area, type Span, windowStart } from './area.ts';

const WIDEST = 78;
const MARKS: Record<LevelEntry['progress'], Span> = {
  new: ['·', { fg: 'faint' }],
  broken: ['○', { fg: 'orange' }],
  fixed: ['●', { fg: 'good' }],
};
const STAR: Span = ['★', { fg: 'accent' }];

export function paintLevels(area: Area, { title, levels }: LevelsScene): void {
  area.centre(0, [[title, { bold: true }]]);
  const widest = (texts: string[]): number => Math.max(...texts.map(textWidth)) + 2;
  const callAt = 7 + widest(levels.map((level) => level.title));
  const noteAt = callAt + widest(levels.map((level) => level.call));
  const width = Math.min(area.width, WIDEST);
  const rows = area.height - 2;
  const focus = levels.findIndex(({ selected }) => selected);
  const first = windowStart(focus, rows, levels.length);
  for (const [at, level] of levels.slice(first, first + rows).entries()) {
    const { selected, starred, progress } = level;
    const row = area.part((area.width - width) >> 1, 2 + at, width, 1);
    const mark = starred ? STAR : MARKS[progress];
    row.clickable({ kind: 'level', level: first + at });
    if (selected) row.surface.fill({ bg: 'panel' });
    row.write(0, 0, [
      [selected ? '▶' : ' ', { fg: 'accent' }],
      [`${String(first + at + 1).padStart(3)} `, { fg: 'muted' }],
      mark,
      [` ${level.title}`, { bold: selected }],
    ]);
    row.write(callAt, 0, [[level.call, { fg: 'muted' }]]);
    row.write(noteAt, 0, [[level.note, mark[1]]]);
  }
}
