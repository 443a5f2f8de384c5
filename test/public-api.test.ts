// What each entry point of the package exports. A name may join these lists, but none may ever leave.
import fs from 'node:fs';
import { expect, test } from 'vitest';

const ENTRY_POINTS = {
  index: {
    values: `HOUSE InputError Random appman bomb checkConformance decodeText locks maze mines msg quiz
      randomState recordReplay startMatch verifyReplay withRandom`,
    types: `ActionOf Actor Bot ConformanceOptions Decision Emit Game GameEvent GameTypes House Job
      JobRunner Language Match MatchOptions Message Move OptionsSchema PlayOptions RandomState
      Result RoomRules Seat Strategy Text Threads Verdict ViewOf Viewer Watchdog`,
    page: 'library',
  },
  mines: {
    values: 'InputError analyze generate',
    types: 'Analysis BoardQuery Deduction GeneratedBoard PositionQuery',
    page: 'library',
  },
  maze: {
    values: 'InputError findPath readMaze',
    types: 'Maze Path PathOptions Position ReadOptions',
    page: 'maze-files',
  },
  quiz: {
    values: 'InputError readBank',
    types: `Bank Kind Level PictureView Question QuestionPicture ReadOptions Remark RichText
      StoredPictures`,
    page: 'quiz-banks',
  },
  ui: {
    values: `DEFEAT Fragment VICTORY blip click h jsx jsxs steering t textWidth translate truncate
      useCanvas useLayoutEffect useRef useState wrap`,
    types: `BoardProps Colour Command GameUi JSX Manifest PlainScene Presenter Ref Session Surface
      TerminalPainter Tune VNode`,
    page: 'adding-a-game',
  },
};

const sorted = (names) => names.split(/\s+/).sort();
const declarationsOf = (entry) => fs.readFileSync(`dist/library/${entry}.d.ts`, 'utf8');

function declaredNames(entry) {
  const lists = [...declarationsOf(entry).matchAll(/^export (?:type )?\{ (.*?) \}/gm)];
  const items = lists.flatMap(([, list]) => list.split(', '));
  return items.map((item) => item.split(' ').at(-1)).sort();
}

test.each(Object.entries(ENTRY_POINTS))(
  '%s exports exactly these names, and the reference covers each',
  async (entry, { values, types, page }) => {
    const exported = await import(entry === 'index' ? 'tickcade' : `tickcade/${entry}`);
    expect(Object.keys(exported).sort()).toEqual(sorted(values));
    const declared = declaredNames(entry);
    expect(declared).toEqual(sorted(`${values} ${types}`));
    const reference = fs.readFileSync(`docs/reference/${page}.md`, 'utf8');
    expect(declared.filter((name) => !new RegExp(`\`${name}\\b`).test(reference))).toEqual([]);
  },
);

test.each(['index', 'ui'])('%s declares nothing that is only for the built-in games', (entry) => {
  expect(declarationsOf(entry)).not.toMatch(/@internal|sameViewForAll|interface Marking\b/);
});
