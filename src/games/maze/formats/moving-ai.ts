import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { checkSize, gridOfBlocks, type MazeFile } from './maze-file.ts';
import type { MazeText } from './maze-text.ts';

const HEADER_LINES = 4;
const EXPECTED = msg('maze.map.expected', 'Expected one of . G S @ O T W.');
const NOT_TERRAIN = /[^.GS@OTW]/;

function headerNumber(lines: MazeText, name: string): number {
  for (const line of lines.rows.slice(1, HEADER_LINES - 1)) {
    const [word, value] = line.trim().toLowerCase().split(/\s+/, 2);
    if (word === name && /^\d+$/.test(value)) return Number(value);
  }
  throw new InputError(
    msg('maze.map.noSize', 'The header gives no {name}. Expected a line such as "{name} 64".', {
      name,
    }),
  );
}

function checkRows(lines: MazeText, width: number, height: number): void {
  if (lines.rows[HEADER_LINES - 1]?.trim().toLowerCase() !== 'map') {
    throw new InputError(
      msg('maze.map.noMapLine', 'Line {line} should be the word "map", which ends the header.', {
        line: lines.lineNumber(HEADER_LINES - 1),
      }),
    );
  }
  const found = lines.rows.length - HEADER_LINES;
  if (found !== height) {
    throw new InputError(
      found < height
        ? msg(
            'maze.map.tooFewRows',
            'The file is cut short: it has {found, plural, one {# row} other {# rows}}, and its ' +
              'header says {height}.',
            { found, height },
          )
        : msg(
            'maze.map.tooManyRows',
            'The file is too long: it has {found, plural, one {# row} other {# rows}}, and its ' +
              'header says {height}.',
            { found, height },
          ),
    );
  }
  for (let row = HEADER_LINES; row < lines.rows.length; row++) {
    lines.checkWidth(row, width);
    const column = lines.rows[row].slice(0, width).search(NOT_TERRAIN);
    if (column >= 0) throw lines.unexpectedCharacter(row, column, EXPECTED);
  }
}

export function readMovingAi(lines: MazeText): MazeFile {
  const height = headerNumber(lines, 'height');
  const width = headerNumber(lines, 'width');
  checkSize(width, height);
  checkRows(lines, width, height);
  const grid = gridOfBlocks(lines.rows.slice(HEADER_LINES), width, /[@OTW]+/g);
  const whyNoEnds = msg('maze.map.noEnds', 'A Moving AI map marks no start or goal.');
  return { format: 'movingai', grid, start: null, goals: [], whyNoEnds };
}
