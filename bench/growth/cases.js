// Each case prepares input of a size, and returns the work that is measured.
import fs from 'node:fs';
import path from 'node:path';
import { Session } from '../../src/apps/env/session.ts';
import { readEntries } from '../../src/apps/tournament/entries.ts';
import { requestFor } from '../../src/engine/headless.ts';
import { compile } from '../../src/games/locks/language/compile.ts';
import { readMazeFile } from '../../src/games/maze/formats/read.ts';
import { writeMaze } from '../../src/games/maze/formats/write.ts';
import { gridOf } from '../../src/games/maze/grid/grid.fixture.ts';
import { mines } from '../../src/games/mines/rules/game.ts';
import { training } from '../../src/games/mines/training/index.ts';
import { readBank } from '../../src/games/quiz/formats/bank.ts';
import { item, line, wordFile } from '../../src/games/quiz/formats/word.fixture.ts';
import { workbook } from '../../src/games/quiz/formats/workbook.fixture.ts';
import { photo } from '../../src/games/quiz/pictures/pictures.fixture.ts';
import { storePicture } from '../../src/games/quiz/pictures/store.ts';
import { receive } from '../../src/rooms/host/client-messages.ts';
import { checkedConfig } from '../../src/rooms/host/config.ts';
import { admit } from '../../src/rooms/host/entry.ts';
import { restoredMatch } from '../../src/rooms/host/restore.ts';
import { Room } from '../../src/rooms/host/room.ts';
import { firstEntry, replayJournal } from '../../src/rooms/journal/format.ts';
import { backupBytes, parseBackup } from '../../src/storage/backup/file.ts';
import { readNames } from '../../src/storage/name-list/names.ts';
import { sheetsOfFile } from '../../src/storage/name-list/sheets.ts';

const nextTurn = () => new Promise(setImmediate);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const sideOf = (area) => Math.round(Math.sqrt(area));
const reading = (read, input) => () => read(input);

function classList(count, write) {
  const rows = [['Name', 'Class'], ...times(count, (index) => [`Ana ${index}`, '7B'])];
  const bytes = Buffer.from(write(rows));
  return async () => readNames((await sheetsOfFile(bytes)).sheets[0]);
}

function word(count) {
  const question = (index) =>
    item(0, `Is ${index} even?`) + item(1, 'Yes') + item(1, 'No') + line('Answer: A');
  return reading(readBank, wordFile(...times(count, question)));
}

function digitGrid(cells) {
  const side = sideOf(cells);
  const wall = '1,'.repeat(side);
  const rows = [wall, ...times(side - 2, () => `1,${'0,'.repeat(side - 2)}1`), wall];
  return reading(readMazeFile, Buffer.from(rows.join('\n')));
}

async function mazePicture(cells) {
  const grid = gridOf('growth', sideOf(cells), sideOf(cells));
  const drawing = { grid, start: { x: 0, y: 0 }, goals: [{ x: 1, y: 1 }] };
  return reading(readMazeFile, await writeMaze(drawing, 'png', 4));
}

function backup(count) {
  const { contents } = JSON.parse(fs.readFileSync('test/stored/backup-1/backup.json', 'utf8'));
  const [{ id, stored }] = contents.reports;
  const reports = times(count, (index) => ({ id: id + index, stored }));
  return reading(parseBackup, backupBytes({ ...contents, reports }));
}

function tournamentFolder(count, folder) {
  for (let index = 0; index < count; index++) {
    fs.writeFileSync(path.join(folder, `bot${index}.py`), '');
  }
  return reading(readEntries, folder);
}

async function environments(count) {
  const request = requestFor(mines, { options: { size: 'expert' } });
  const session = await Session.open({ game: mines, training, request, cap: 100 });
  const moves = times(count, (seed) => ({ seed }));
  return () => session.answer(JSON.stringify({ type: 'batch', moves }));
}

/** A room of Mines in which one player sets and clears a flag. */
async function flagging(count) {
  const config = checkedConfig(mines, { noGuess: false }, { files: {} });
  const memory = { requireSpare() {}, isExhausted: false };
  const environment = { memory, lanUrl: null, defer: setImmediate, onFault: console.error };
  const room = new Room('BCDFGH', config, environment, () => {});
  const host = admit(room, { name: 'Ada' });
  const connection = { send: JSON.stringify, close() {} };
  const say = (sent) => receive(room, host, connection, sent);
  for (const type of ['hello', 'start']) say({ type });
  await nextTurn();
  return async () => {
    for (let n = 1; n <= count; n++) {
      say({ type: 'act', n, action: { type: n % 2 ? 'flag' : 'unflag', x: 0, y: 0 } });
      await nextTurn();
    }
    await room.journal.written();
    if (room.journal.state.match.log.length < count) throw new Error('Moves were refused.');
    return room;
  };
}

async function journal(count) {
  const room = await (await flagging(count))();
  const entries = [firstEntry(room.journal.state)];
  return () => restoredMatch(mines, replayJournal(entries).match);
}

const csv = (rows) => rows.join('\n');
const lines = (count) => `shared x = 0\nthread a {\n${'x = x + 1\n'.repeat(count)}}`;

/** By what is counted: a large usual count, and the case. */
export const CASES = {
  'names in CSV': [900, (count) => classList(count, csv)],
  'names in a workbook': [900, (count) => classList(count, workbook)],
  'questions in Word': [200, word],
  'pixels of a photo': [
    1.7e6,
    (area) => reading(storePicture, photo(sideOf(area), sideOf(area), 1)),
  ],
  'cells in a maze of digits': [250_000, digitGrid],
  'cells in a picture of a maze': [5000, mazePicture],
  'lines of Locks': [450, (count) => reading(compile, lines(count))],
  'reports in a backup': [500, backup],
  'entries in a tournament': [200, tournamentFolder],
  'environments in a batch': [100, environments],
  'moves sent to a room': [2000, flagging],
  'moves in a journal': [2000, journal],
};
