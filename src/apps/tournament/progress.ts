// The file from which an interrupted tournament carries on: a header, then a line for each game.
// It holds no seed. Each line is encrypted too, since one entry's moves would help another.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { cannotWrite, dataFolder, readIfPresent } from '../../platform/node/files.ts';
import type { Secret } from './secret.ts';
import type { PlayedGame } from './standings.ts';

const HEADER = JSON.stringify({ format: 'tickcade-tournament-progress', version: 1 });
const OWNER_ONLY = { mode: 0o600 };

interface ProgressLine {
  name: string;
  revision: string;
  game: PlayedGame;
}

function fileNamed(name: string): string {
  return path.join(dataFolder(), 'tournaments', name);
}

function append(file: string, text: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.appendFileSync(file, text, OWNER_ONLY);
  } catch (error) {
    throw cannotWrite(file, error);
  }
}

export class ProgressFile {
  private readonly file: string;

  /** Runs share a file if they have the same secret and `terms`. */
  constructor(
    private readonly secret: Secret,
    terms: string,
  ) {
    this.file = fileNamed(`${secret.hash(`terms/${terms}`)}.progress`);
    if (!fs.statSync(this.file, { throwIfNoEntry: false })?.size) append(this.file, HEADER);
  }

  /** A damaged line is skipped, so its game is played again. Throws `InputError`. */
  async *lines(): AsyncGenerator<ProgressLine> {
    let header: string | undefined;
    for await (const line of readline.createInterface(fs.createReadStream(this.file))) {
      header ??= line;
      if (header !== HEADER) {
        throw new InputError(
          msg(
            'tournament.otherProgress',
            '{file} is damaged or from a newer Tickcade. Delete it to start again.',
            { file: this.file },
          ),
        );
      }
      const text = this.secret.decrypt(line);
      if (text) yield JSON.parse(text);
    }
  }

  /** The line break comes first, so that a line that was cut short spoils no other. */
  add(line: ProgressLine): void {
    append(this.file, `\n${this.secret.encrypt(JSON.stringify(line))}`);
  }

  remove(): void {
    fs.rmSync(this.file, { force: true });
  }
}

function secretFile(terms: string): string {
  return fileNamed(`${createHash('sha256').update(terms).digest('hex').slice(0, 32)}.secret`);
}

/** For a secret that we made up, once an interrupted run's entries have all been ended. */
export function storeSecret(terms: string, secret: string): void {
  append(secretFile(terms), secret);
}

/** Removes it from the disk, before any entry runs again. */
export function takeStoredSecret(terms: string): string | undefined {
  const secret = readIfPresent(secretFile(terms));
  fs.rmSync(secretFile(terms), { force: true });
  return secret;
}
