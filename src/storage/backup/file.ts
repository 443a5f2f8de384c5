// The backup file: one JSON document that holds kept files, classes and reports.
import * as v from 'valibot';
import { errorText, InputError } from '../../engine/errors.ts';
import { COMMON_KINDS, refuseKinds } from '../../engine/file-kinds.ts';
import { digest } from '../../engine/hash.ts';
import { jsonExtent } from '../../engine/json-extent.ts';
import { msg } from '../../engine/messages.ts';
import { hasRepeats, isRecord, parser } from '../../engine/parse.ts';
import { decodeText, fileSize } from '../../engine/text.ts';
import { parseClass } from '../classes.ts';
import { parseStoredReport } from '../game-storage.ts';
import { gameOf } from '../ids.ts';
import { type KeptFile, STORED_NAME } from '../kept-files.ts';

export const MOST_BACKUP_BYTES = 256 * 2 ** 20;
export const MOST_BACKUP_ITEMS = 20_000;
export const MOST_BACKUP_VALUES = 8_000_000;
const FORMAT = 'tickcade-backup';
const VERSION = 1;
const LONGEST_ID = 100;
/** Read apart from the rest, so that a file that was cut short is still known for what it is. */
const OPENING = new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}",\\s*"version":\\s*(\\d+)`);
const OPENING_BYTES = 256;

/** A class or a report as it is stored, with its own version. */
export interface Entry {
  id: string;
  stored: object;
}

export interface Backup {
  /** In ISO 8601. */
  made: string;
  kept: Omit<KeptFile, 'revision'>[];
  classes: Entry[];
  reports: Entry[];
}

/** An id becomes a file's name. Its pattern has no dot or slash, so it stays in its folder. */
function idSchema(fits: (kind: string | undefined) => boolean): v.GenericSchema<string> {
  const isId = (id: string): boolean => id.length <= LONGEST_ID && fits(gameOf(id));
  return v.pipe(v.string(), v.check(isId, 'Expected an id'));
}

function listOf<T extends { id: string }>(item: v.GenericSchema<T>): v.GenericSchema<T[]> {
  // Some disks take no notice of letter case.
  const differ = (items: T[]): boolean => !hasRepeats(items.map(({ id }) => id.toLowerCase()));
  return v.pipe(v.array(item), v.check(differ, 'Expected each id once'));
}

const id = idSchema(Boolean);
const stored = v.custom<object>(isRecord, 'Expected an object');
const classId = idSchema((kind) => kind === 'class');
const parseContents = parser<Backup>(
  msg('backup.name', 'backup'),
  v.object({
    made: v.pipe(v.string(), v.isoTimestamp()),
    kept: listOf(v.object({ id, name: STORED_NAME, count: v.number(), content: v.unknown() })),
    classes: listOf(v.object({ id: classId, stored })),
    reports: listOf(v.object({ id, stored })),
  }),
);

function tooLarge(): InputError {
  return new InputError(
    msg(
      'backup.tooLarge',
      'A backup holds at most {limit}. Export the largest banks, and delete them here.',
      { limit: fileSize(MOST_BACKUP_BYTES) },
    ),
  );
}

function tooMany(): InputError {
  return new InputError(
    msg(
      'backup.tooMany',
      'A backup holds at most {items, number} banks, classes and reports, with {values, number} JSON values in all.',
      { items: MOST_BACKUP_ITEMS, values: MOST_BACKUP_VALUES },
    ),
  );
}

/** `contents` may have any shape. */
function checkItemCount(contents: unknown): void {
  const lists = Object.values(Object(contents)).filter(Array.isArray);
  if (lists.reduce((sum, list) => sum + list.length, 0) > MOST_BACKUP_ITEMS) throw tooMany();
}

function checkValueCount(text: string): void {
  if (jsonExtent(text).values > MOST_BACKUP_VALUES) throw tooMany();
}

/** Throws `InputError` rather than write a file that would be refused. */
export function backupBytes(backup: Backup): Uint8Array {
  checkItemCount(backup);
  try {
    const checksum = digest(JSON.stringify(backup));
    const text = JSON.stringify({ format: FORMAT, version: VERSION, checksum, contents: backup });
    checkValueCount(text);
    const bytes = new TextEncoder().encode(`${text}\n`);
    if (bytes.length <= MOST_BACKUP_BYTES) return bytes;
  } catch (error) {
    // Past the longest string that can be made.
    if (!(error instanceof RangeError)) throw error;
  }
  throw tooLarge();
}

function refuseOtherFiles(bytes: Uint8Array): void {
  const [, version] = OPENING.exec(decodeText(bytes.subarray(0, OPENING_BYTES))) ?? [];
  if (!version) {
    const notOurs = msg('backup.notOurs', 'It is not a Tickcade backup.');
    refuseKinds(bytes, COMMON_KINDS, notOurs);
    throw new InputError(notOurs);
  }
  if (Number(version) > VERSION) {
    throw new InputError(
      msg('backup.newer', 'This backup is from a newer Tickcade. Update to restore it.'),
    );
  }
}

/** Nothing unless they match the checksum. */
function wholeContents(text: string): unknown {
  try {
    const { checksum, contents } = JSON.parse(text);
    return digest(JSON.stringify(contents)) === checksum ? contents : undefined;
  } catch {
    return undefined;
  }
}

/** Checks all of it. Throws `InputError`. */
export function parseBackup(bytes: Uint8Array): Backup {
  refuseOtherFiles(bytes);
  const text = decodeText(bytes);
  checkValueCount(text);
  const contents = wholeContents(text);
  if (contents === undefined) {
    throw new InputError(
      msg('backup.damaged', 'This backup is damaged or was cut short. Try another copy of it.'),
    );
  }
  checkItemCount(contents);
  try {
    const backup = parseContents(contents);
    for (const entry of backup.classes) parseClass(entry.stored);
    for (const entry of backup.reports) parseStoredReport(entry.stored);
    return backup;
  } catch (error) {
    throw new InputError(
      msg('backup.unreadable', 'This backup is damaged, or from a newer Tickcade. {cause}', {
        cause: errorText(error),
      }),
    );
  }
}
