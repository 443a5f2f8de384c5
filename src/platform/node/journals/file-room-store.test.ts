import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, until } from '../../../../test/support/cli.ts';
import { firstEntry } from '../../../rooms/journal/format.ts';
import { newState } from '../../../rooms/journal/state.ts';
import { DAY_MS } from '../../../rooms/protocol.ts';
import { FileRoomStore, STALE_MS } from './file-room-store.ts';

const CODE = 'BCDFGH';
const newFolder = () => path.join(scratchFolder(), 'rooms', 'serve-1');
const fileIn = (folder) => path.join(folder, `${CODE}.jsonl`);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function open(folder, onFailure = expect.unreachable) {
  const store = await FileRoomStore.open(folder, onFailure);
  onTestFinished(() => store.close());
  return store;
}

async function withRoom(folder = newFolder()) {
  const store = await open(folder);
  const lease = await store.create(CODE);
  onTestFinished(() => lease.release());
  await lease.replace('"first"');
  lease.append('"sécond"');
  return { folder, store, lease };
}

test('a journal is private, has one holder, and is deleted with its room', async () => {
  const { folder, store, lease } = await withRoom();
  const modes = [folder, fileIn(folder)].map((name) => fs.statSync(name).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600]);
  expect([await store.create(CODE), await store.claim(CODE)]).toEqual([undefined, undefined]);
  await lease.remove();
  await store.close();
  expect(fs.readdirSync(path.dirname(folder))).toEqual([]);
});

test.each(['', '["to', '\0\0\0\0"]\n"later"\n'])('a torn end %j is dropped', async (end) => {
  const { folder, store, lease } = await withRoom();
  await lease.release();
  await store.close();
  fs.appendFileSync(fileIn(folder), end);
  const next = await open(folder);
  expect(await next.unowned()).toEqual([CODE]);
  expect((await next.claim(CODE)).entries).toEqual(['"first"', '"sécond"']);
});

test('an append does not wait for the disk, which has it within a second', async () => {
  const handle = await fs.promises.open(import.meta.filename);
  const datasync = vi.spyOn(Object.getPrototypeOf(handle), 'datasync');
  await handle.close();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  await withRoom();
  expect(datasync).toHaveBeenCalledTimes(1);
  vi.advanceTimersByTime(900);
  expect(datasync).toHaveBeenCalledTimes(2);
});

test('a second live server with the same name gets a folder of its own', async () => {
  const { folder } = await withRoom();
  const second = await open(folder);
  expect([await second.unowned(), await second.claim(CODE)]).toEqual([[], undefined]);
  expect(fs.readdirSync(path.dirname(folder))).toEqual(['serve-1', 'serve-1+2']);
});

test('a server that has been silent loses its rooms, and learns of it', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  const { folder, lease } = await withRoom();
  lease.onLost = vi.fn();
  fs.utimesSync(path.join(folder, 'owner.1'), 1, Date.now() / 1000 - 10);
  const taken = await (await open(folder)).claim(CODE);
  expect(taken.entries).toHaveLength(2);
  vi.advanceTimersByTime(1000);
  expect(lease.onLost).toHaveBeenCalledOnce();
});

test('a folder that is deleted under a server is made again', async () => {
  const { folder, lease } = await withRoom();
  fs.rmSync(folder, { recursive: true });
  await until(() => lease.failure);
  expect(() => lease.append('"lost"')).toThrow();
  await lease.replace('"again"');
  expect(fs.readFileSync(fileIn(folder), 'utf8')).toBe('"again"\n');
});

test("any server's stale journals expire, and those of a few days ago do not", async () => {
  const folder = newFolder();
  for (const [name, age] of [
    ['old', STALE_MS + 1000],
    ['recent', STALE_MS / 2],
  ]) {
    const file = fileIn(path.join(folder, '..', name));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, '');
    fs.utimesSync(file, 1, (Date.now() - age) / 1000);
  }
  await open(folder);
  expect(fs.readdirSync(path.dirname(folder))).toEqual(['recent', 'serve-1']);
});

test('the journal of a room that stays open until a date lasts for 30 days after it', async () => {
  const folder = newFolder();
  for (const [name, daysAgo] of Object.entries({ expired: 31, kept: 29 })) {
    const settings = { closesAt: Date.now() - daysAgo * DAY_MS };
    const file = fileIn(path.join(folder, '..', name));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(
      file,
      `${firstEntry(newState({ game: 'quiz', settings, match: { log: [] } }))}\n`,
    );
    fs.utimesSync(file, 1, 1);
  }
  await open(folder);
  expect(fs.readdirSync(path.dirname(folder))).toEqual(['kept', 'serve-1']);
});
