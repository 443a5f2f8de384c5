import { expect, test } from 'vitest';
import { requestFor } from '../src/engine/headless.ts';
import { decodeText } from '../src/engine/text.ts';
import { readMap } from '../src/games/appman/formats/map-file.ts';
import { readCommand, writeCommand } from '../src/games/bomb/rules/grammar.ts';
import { BUILT_IN_GAMES } from '../src/games/index.ts';
import { Pathfinder } from '../src/games/maze/fast-pathfinder/pathfinder.ts';
import { readMazeFile } from '../src/games/maze/formats/read.ts';
import { readScenario } from '../src/games/maze/formats/scenario.ts';
import { writeMaze } from '../src/games/maze/formats/write.ts';
import { gridOf } from '../src/games/maze/grid/grid.fixture.ts';
import { writeMbf } from '../src/games/mines/formats/mbf.ts';
import { boardIn, positionIn, readContents } from '../src/games/mines/formats/read.ts';
import { analyzePosition } from '../src/games/mines/odds/analyze.ts';
import { viewOfPosition } from '../src/games/mines/rules/board.ts';
import { MASKS, maskPicture, offsetsOf } from '../src/games/mines/rules/mask.ts';
import { fuzz } from './support/mutate.ts';

const bytesOf = (content) => Uint8Array.from(Buffer.from(content));
const grid = gridOf('fuzz', 4, 3);

test('Bomb commands', () =>
  fuzz(['T1B2M3:ppp', 'm12 t 3 : cut 2', 'hold'], 1000, (line) => {
    const { draft, problem } = readCommand(line);
    if (problem || draft.instruction.includes(':') || /^[tbm]/i.test(draft.instruction)) return;
    expect(readCommand(writeCommand(draft))).toEqual({ draft });
  }));

test('Mines masks', () =>
  fuzz(['knight', ...Object.values(MASKS)], 1000, (text) => {
    const picture = maskPicture(text);
    expect(maskPicture(picture)).toBe(picture);
    expect(offsetsOf(picture).length).toBeGreaterThan(0);
  }));

test('Mines positions', () =>
  fuzz(['4x3x2\n01HH\n01FH\n01HH\n', '3x2x1\nH 1 0\nH 1 0\n'], 1000, (text) => {
    const snapshot = positionIn(readContents(bytesOf(text)));
    const view = viewOfPosition(snapshot, { mask: MASKS.square, wrap: false });
    expect(analyzePosition(view).probabilities).not.toContain(Number.NaN);
  }));

test('Mines boards', () => {
  const samples = ['*...\n..*.\n0...\n', writeMbf({ width: 4, height: 3, mines: [0, 6] })];
  return fuzz(samples, 1000, (content) => {
    const { width, height, mines } = boardIn(readContents(bytesOf(content)));
    expect(mines.filter((cell) => !(cell >= 0 && cell < width * height))).toEqual([]);
  });
});

test.each(['thin', 'blocks', 'movingai', 'num', 'png'])('maze files: %s', async (format) => {
  const drawing = { grid, start: { x: 0, y: 0 }, goals: [{ x: 3, y: 2 }] };
  const bytes = await writeMaze(drawing, format, 2);
  await fuzz(format === 'png' ? [bytes] : [bytes, decodeText(bytes)], 400, async (content) => {
    const read = await readMazeFile(bytesOf(content));
    expect(read.grid.cells.length).toBe(read.grid.width * read.grid.height);
    if (read.start && read.goals?.length) new Pathfinder(read.grid).find(read.start, read.goals, 4);
  });
});

test('maze scenarios', () =>
  fuzz(['version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t5.0\n'], 500, (text) => {
    const pathfinder = new Pathfinder(grid);
    for (const { from, to } of readScenario(bytesOf(text), grid)) pathfinder.find(from, [to], 4);
  }));

test('App-Man maps', () =>
  fuzz(['#######\n P.o.. \n#.#-#.#\n#.#G#.#\n#######\n', 'P.G'], 1000, async (text) => {
    const game = await BUILT_IN_GAMES.rules('appman');
    const files = { file: readMap(bytesOf(text)) };
    const setup = game.setup(requestFor(game, { seed: 'fuzz', files }));
    expect(() => game.start(game.parseSetup(setup), 'fuzz')).not.toThrow();
  }));
