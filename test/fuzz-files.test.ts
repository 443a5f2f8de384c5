import fs from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readEntries } from '../src/apps/tournament/entries.ts';
import { InputError } from '../src/engine/errors.ts';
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
import { readBank } from '../src/games/quiz/formats/bank.ts';
import { fuzz } from './support/mutate.ts';
import { classOf } from './support/tournament.ts';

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

test('mazes of digits, with a title or a size', () => {
  const samples = ['My maze\n3 3\n111\nS0G\n111', 'm = [[1.0, 1.0, 1.0], [0, 0, 0], [1, 1, 1]]'];
  return fuzz(samples, 500, async (text) => {
    const { grid } = await readMazeFile(bytesOf(text));
    expect(grid.cells.length).toBe(grid.width * grid.height);
  });
});

test("a tournament entry's run file", () => {
  const { folder } = classOf({ 'ada/run': '' });
  return fuzz(['# Mine\njava -jar "my bot.jar"\n', '#!/bin/sh\n./bot'], 300, (text) => {
    fs.writeFileSync(`${folder}/ada/run`, text);
    const [{ player }] = readEntries(folder).entries;
    if (player.kind === 'broken') throw new InputError(player.error);
    expect(player.words[0]).not.toBe('');
  });
});

test('a zipped bank with Markdown, maths and an SVG picture', () => {
  const bank = 'What is **this**, $x^2$? ![A dot](a.svg)\n- [x] `one`\n- [ ] two\n';
  const svg = '<svg><style>a{}</style><circle r="1" onload="run()"/></svg>';
  return fuzz([[bank, svg]], 200, async (texts) => {
    const [md, picture] = [0, 1].map((at) =>
      bytesOf(typeof texts?.[at] === 'string' ? texts[at] : ''),
    );
    const { questions, pictures } = await readBank(zipSync({ 'a.md': md, 'a.svg': picture }));
    for (const { hash } of questions.flatMap((question) => question.pictures ?? [])) {
      expect(atob(pictures[hash].split(',')[1])).not.toMatch(/ onload="run/);
    }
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
