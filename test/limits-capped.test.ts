// Input at a limit, past it, and of awkward shapes, each in a process with a small heap.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { encode } from 'fast-png';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { line, wordFile } from '../src/games/quiz/formats/word.fixture.ts';
import { workbook } from '../src/games/quiz/formats/workbook.fixture.ts';
import { png, RED, urlOf } from '../src/games/quiz/pictures/pictures.fixture.ts';
import { transport } from '../src/platform/network/room-transport.ts';
import { RoomClient } from '../src/rooms/client/client.ts';
import { BINARY, CAPPED, scratchFile, scratchFolder } from './support/cli.ts';
import { startServer } from './support/server.ts';
import { classOf } from './support/tournament.ts';
import { pattern } from './support/words.ts';

const MB = 2 ** 20;

function node(args, input) {
  const env = { ...process.env, ...CAPPED, TICKCADE_HOME: scratchFolder() };
  const options = { env, input, encoding: 'utf8', timeout: 80_000, maxBuffer: 256 * MB };
  return spawnSync(process.execPath, args, options);
}

const onFile =
  (...command) =>
  (content) =>
    node([BINARY, ...command, scratchFile('input', content)]);
const onInput =
  (...command) =>
  (lines) =>
    node([BINARY, ...command], lines);

const READERS = {
  bank: onFile('quiz', 'check'),
  maze: onFile('maze', 'solve'),
  map: onFile('appman', '--map'),
  position: onFile('mines', 'analyze'),
  program: onFile('locks', 'check'),
  backup: onFile('restore'),
  env: onInput('env', 'mines', '--width', '200', '--height', '200', '--mines', '9'),
  tournament: (files) => node([BINARY, 'tournament', 'mines', classOf(files).folder]),
  names(content) {
    const outfile = path.join(scratchFolder(), 'read-names.cjs');
    const entryPoints = ['test/support/read-names.js'];
    buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
    return node([outfile, scratchFile('input', content)]);
  },
};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const aiken = (text) => `${text}\nA) Yes\nB) No\nANSWER: A\n\n`;
const pictured = (source) => aiken(`Is it red? ![A flag](${source})`);
const richQuestion = (text) => ({ text: 'x', choices: ['a', 'b'], correct: [0], rich: { text } });
const zipOf = (files) => zipSync(files, { level: 1 });
const withPart = (zip, name, xml) => zipOf({ ...unzipSync(zip), [name]: strToU8(xml) });
const emptyFiles = (count, extension) =>
  Object.fromEntries(times(count, (index) => [index + extension, new Uint8Array()]));
const zippedBank = (count) =>
  zipOf({ 'bank.txt': strToU8(aiken('Is it?')), ...emptyFiles(count - 1, '.png') });
const pupils = (count) => times(count, (index) => `Ana ${index}`).join('\n');
const program = (body) => `shared x = 0\nthread a { ${body} }\n`;
const nested = (depth) => program(`x = ${'('.repeat(depth)}1${')'.repeat(depth)}`);
const backup = (json) => `{"format":"tickcade-backup","version":1,"contents":${json}}`;
const batch = (count) => `{"type":"batch","moves":[${times(count, () => '{"seed":1}')}]}\n`;
const request = (length) => `${'{"type":"reset"}'.padEnd(length)}\n`;

/** Of 100 columns, the last of which has only a heading. */
function pupilSheet(rows) {
  const parts = unzipSync(workbook([['Name', 'Notes'], ...times(rows - 1, (at) => [`Ana ${at}`])]));
  const name = 'xl/worksheets/sheet1.xml';
  return zipOf({ ...parts, [name]: strToU8(strFromU8(parts[name]).replace('"B1"', '"CV1"')) });
}

/** A PNG whose header says another size. */
function claiming(width, height) {
  const file = png(RED);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  return file;
}

function dithered(side) {
  const data = new Uint8Array(side * side).map((_, at) => ((at + Math.floor(at / side)) % 2) * 255);
  return encode({ width: side, height: side, channels: 1, data });
}

const tooMany = (most, things) => pattern('file.tooMany', { most, things });
const tooLarge = (limit) => pattern('file.tooLarge', { limit });
const unpacksPast = (size) => pattern('file.unpacksTooLarge', { size });
const NO_BANK = pattern('quiz.bank.unknownFormat');
const ONE_QUESTION = /1 playable question/;
const TOO_MUCH_MATHS = pattern('quiz.bank.tooMuchMaths');
const TOO_MANY_ROWS = pattern('names.tooManyRows');
const SIDE_TOO_LONG = pattern('maze.file.tooManyLines');
const SHEET = workbook([['Question', 'A', 'B', 'Correct']]);

/** The reader, the input and how to make it, then the exit status and what is said. */
// biome-ignore format: a table reads best with one row to a line.
const CASES = [
  ['bank', 'one line of 32 MB', () => 'a'.repeat(32 * MB), 2, NO_BANK],
  ['bank', 'a byte more', () => 'a'.repeat(32 * MB + 1), 2, pattern('quiz.bank.tooLarge')],
  ['bank', 'too many lines', () => 'a\n'.repeat(2_000_001), 2, tooMany('2,000,000', 'lines')],
  ['bank', 'too many questions', () => `Question,A,B,Correct\n${'a\n'.repeat(200_001)}`, 2, tooMany('200,000', 'questions')],
  ['bank', 'too many cells', () => `Question,A,B,Correct\n${'ab,'.repeat(5e6)}`, 2, tooMany('5,000,000', 'cells')],
  ['bank', 'a stray quote in every row', () => `Question,A,B,Correct\n${'"a"b,c\n'.repeat(500_001)}`, 2, tooMany('500,000', 'rows')],
  ['bank', 'JSON at its depth', () => `[{"a":${'['.repeat(30)}${']'.repeat(30)}}]`, 2, NO_BANK],
  ['bank', 'JSON past its depth', () => `[{"a":${'['.repeat(31)}`, 2, pattern('file.tooDeep', { most: 32 })],
  ['bank', 'too many JSON values', () => `[${'{},'.repeat(2_500_000)}{}]`, 2, tooMany('5,000,000', 'jsonValues')],
  ['bank', 'JSON with millions of faults', () => `[{}${' 1'.repeat(8e6)}`, 2, pattern('quiz.bank.json')],
  ['bank', 'XML past its depth', () => `<quiz>${'<a>'.repeat(256)}`, 2, pattern('file.tooDeep', { most: 256 })],
  ['bank', 'too many XML comments', () => `<quiz>${'<!---->a'.repeat(2e6)}`, 2, tooMany('2,000,000', 'elements')],
  ['bank', 'GIFT with endless answers', () => `Is it? {T}\n\n${`Q {=a${'~b'.repeat(4e5)}}\n\n`.repeat(8)}`, 0, /1 playable question, 8 skipped/],
  ['bank', 'a line of endless pictures', () => aiken('Is it?') + aiken('![a](b.png) '.repeat(1e6)), 0, ONE_QUESTION],
  ['bank', 'a pasted picture of 15 MB', () => pictured(urlOf(Buffer.concat([png(RED), Buffer.alloc(15 * MB)]))), 0, ONE_QUESTION],
  ['bank', 'one picture 2,000 times', () => pictured(urlOf(png(RED, RED, 1300, 200))).repeat(2000), 0, /2000 playable/],
  ['bank', 'too many pixels', () => pictured(urlOf(claiming(8001, 8000))), 2, pattern('quiz.picture.tooManyPixels')],
  ['bank', 'too many pixels in all', () => times(95, (at) => pictured(urlOf(claiming(8000, 8000 - at)))).join(''), 2, pattern('quiz.bank.tooManyPixels')],
  ['bank', 'too many formulas', () => `${'$x$ '.repeat(249)}$xy$\n- [x] a\n- [ ] b\n\n`.repeat(5001), 2, TOO_MUCH_MATHS],
  ['bank', 'too many formulas in JSON', () => JSON.stringify({ questions: times(5001, () => richQuestion('$x$ '.repeat(250))) }), 2, TOO_MUCH_MATHS],
  ['bank', 'a zip of 2,000 files', () => zippedBank(2000), 0, ONE_QUESTION],
  ['bank', 'a zip of 2,001 files', () => zippedBank(2001), 2, tooMany('2,000', 'zippedFiles')],
  ['bank', 'a workbook that unpacks large', () => withPart(SHEET, 'a.xml', ' '.repeat(64 * MB)), 2, unpacksPast('64 MB')],
  ['bank', 'a workbook with one far cell', () => workbook('<row r="500001"><c><v>1</v></c></row>'), 2, tooMany('500,000', 'rows')],
  ['bank', 'a workbook of too many styles', () => withPart(SHEET, 'xl/styles.xml', '<xf/>'.repeat(2e6)), 2, tooMany('2,000,000', 'elements')],
  ['bank', 'a Word file that unpacks large', () => wordFile(' '.repeat(16 * MB)), 2, unpacksPast('16 MB')],
  ['bank', 'a Word file of too many paragraphs', () => wordFile('<w:p/>'.repeat(300_000)), 2, tooMany('300,000', 'elements')],
  ['names', 'the most rows', () => `Name\n${pupils(9999)}`, 0, /^9999 names/],
  ['names', 'a row more', () => `Name\n${pupils(10_000)}`, 2, TOO_MANY_ROWS],
  ['names', 'one line of 4 MB', () => 'a'.repeat(4 * MB), 0, /^0 names/],
  ['names', '200 lists side by side', () => `${'Name,'.repeat(200)}\n${`${'Bo,'.repeat(200)}\n`.repeat(50)}`, 0, /^1 names/],
  ['names', 'a workbook of the most cells', () => pupilSheet(5000), 0, /^4999 names/],
  ['names', 'a row of cells more', () => pupilSheet(5001), 2, tooMany('500,000', 'cells')],
  ['maze', 'digits on one line', () => '0,'.repeat(32 * MB), 2, SIDE_TOO_LONG],
  ['maze', 'empty arrays on one line', () => `[[0]${',[]'.repeat(20 * MB)}]`, 2, SIDE_TOO_LONG],
  ['maze', 'thin walls on one line', () => '+--'.repeat(32 * MB), 2, SIDE_TOO_LONG],
  ['maze', '9 million digits', () => `${`${'1,'.repeat(3000)}\n`.repeat(2999)}${'1,'.repeat(2998)}S,G`, 0, /has length 1/],
  ['maze', 'a dithered picture', () => dithered(2400), 2, pattern('maze.picture.noEnds')],
  ['maze', 'the longest side', () => `S${'.'.repeat(19_998)}G`, 0, /19,?999/],
  ['maze', 'a cell more', () => `S${'.'.repeat(19_999)}G`, 2, pattern('maze.file.tooManyCells')],
  ['maze', 'too many pixels', () => claiming(6001, 6000), 2, pattern('maze.file.tooManyPixels')],
  ['map', 'tiny rows', () => '%\n'.repeat(32 * 1024), 2, /64 by 64/],
  ['position', 'tiny rows', () => '*\n'.repeat(500_000), 2, /1 to 200/],
  ['position', 'a byte too many', () => '*'.repeat(1_000_001), 2, tooLarge('1 MB')],
  ['program', 'the most characters', () => program('x = 1').padEnd(50_000, '\n'), 0, /safe/i],
  ['program', 'a character more', () => program('x = 1').padEnd(50_001, '\n'), 2, pattern('locks.error.long')],
  ['program', 'deep brackets', () => nested(20_000), 2, /nested more than 40/],
  ['backup', 'too many values', () => backup(`[${'{},'.repeat(4e6)}{}]`), 2, pattern('backup.tooMany')],
  ['backup', 'deep nesting', () => backup('['.repeat(1e5) + ']'.repeat(1e5)), 2, pattern('backup.damaged')],
  ['env', 'the longest request', () => request(MB), 0, /"view"/],
  ['env', 'a character more', () => request(MB + 1), 0, /at most 1048576 characters/],
  ['env', 'deep nesting', () => `{"type":"reset","seed":${'['.repeat(5e5)}${']'.repeat(5e5)}}`, 0, /"error"/],
  ['env', 'too many large boards', () => batch(101), 0, /at most 100 environments/],
  ['tournament', 'too many entries', () => emptyFiles(2001, '.py'), 2, pattern('tournament.entryCount')],
];

test.each(CASES)('%s: %s', (reader, _, make, status, said) => {
  const result = READERS[reader](make());
  expect((result.stderr + result.stdout).slice(0, 100_000)).toMatch(said);
  expect(result.status).toBe(status);
});

test('a server refuses requests and uploads past their limits, and goes on', async () => {
  const { url, stop, said } = await startServer([], { env: CAPPED });
  onTestFinished(() => stop());
  const statusOf = async (route, length) => {
    const body = '{"version":1,"game":"mines","token":"a"}'.padEnd(length);
    return (await fetch(url + route, { method: 'POST', body })).status;
  };
  const bank = wordFile(line('a').repeat(75_000));
  await expect(
    RoomClient.create(transport, url, { game: 'quiz', files: { bank } }),
  ).rejects.toThrow(tooMany('300,000', 'elements'));
  const routes = { '/rooms': 200, '/rooms/BBBBBB': 404, '/rooms/BBBBBB/files': 403 };
  for (const [route, status] of Object.entries(routes)) {
    expect([await statusOf(route, 4096), await statusOf(route, 4097)]).toEqual([status, 413]);
  }
  expect(said()).not.toMatch(/fault|Error/);
});
