// Finds, scales and keeps the pictures of one bank, each once.

import { InputError } from '../../../engine/errors.ts';
import { digest } from '../../../engine/hash.ts';
import { msg } from '../../../engine/messages.ts';
import type { FileContext, ReadBeside } from '../../../engine/options.ts';
import { fileSize } from '../../../engine/text.ts';
import type { StoredPictures } from '../questions/picture.ts';
import { fromDataUrl, percentDecoded } from './data-url.ts';
import { FAULTS, PictureError } from './faults.ts';
import { PICTURE_LIMITS } from './limits.ts';

const TOO_MANY = msg(
  'quiz.bank.tooManyPictures',
  'A bank can hold {most, number} pictures, of {size} in all once they are scaled. Split it into smaller files.',
  { most: PICTURE_LIMITS.count, size: fileSize(PICTURE_LIMITS.allStoredBytes) },
);

/** From the bank's folder, with forward slashes. */
function ownPath(source: string): string {
  const steps: string[] = [];
  const path = source.replace(/^@@PLUGINFILE@@\//, '').replaceAll('\\', '/');
  if (/^(https?:|ftp:|\/\/)/i.test(path)) throw new PictureError(FAULTS.remote);
  if (/^(\/|~|\w+:)/.test(path)) throw new PictureError(FAULTS.outside);
  for (const step of path.split('/')) {
    if (step === '..' && steps.pop() === undefined) throw new PictureError(FAULTS.outside);
    if (!/^\.{0,2}$/.test(step)) steps.push(step);
  }
  return steps.join('/');
}

function once<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): void },
  key: Key,
  make: () => Value,
): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

export class PictureCollection {
  readonly stored: StoredPictures = {};
  /** So that a picture which many questions share is scaled once. */
  private readonly bySource = new Map<string, Promise<string>>();
  private readonly byFile = new WeakMap<Uint8Array, Promise<string>>();
  private readonly total = { count: 0, bytes: 0 };

  constructor(private readonly context: FileContext) {}

  /** Gives the hash. Rejects with `PictureError`, or another `InputError` if the bank is too large. */
  async add(source: string, attached?: Uint8Array): Promise<string> {
    if (attached) return once(this.byFile, attached, () => this.store(attached));
    if (source.startsWith('data:')) {
      return once(this.bySource, digest(source), () => this.store(fromDataUrl(source)));
    }
    const path = ownPath(source);
    return once(this.bySource, `/${path}`, () => this.addFile(path));
  }

  private async addFile(path: string): Promise<string> {
    const read = (name: string): ReturnType<ReadBeside> =>
      this.context.readBeside?.(name, PICTURE_LIMITS.bytes) ?? 'missing';
    const asWritten = read(path);
    const found = asWritten === 'missing' ? read(ownPath(percentDecoded(path))) : asWritten;
    if (typeof found === 'string') throw new PictureError(FAULTS[found]);
    return this.store(found);
  }

  private async store(bytes: Uint8Array): Promise<string> {
    const { megapixels, uploadedMegapixels, count, allStoredBytes } = PICTURE_LIMITS;
    const { storePicture } = await import('./store.ts');
    const most = this.context.isUpload ? uploadedMegapixels : megapixels;
    const { hash, url } = await storePicture(bytes, most);
    if (hash in this.stored) return hash;
    this.stored[hash] = url;
    this.total.bytes += (url.length * 3) / 4;
    if (++this.total.count > count || this.total.bytes > allStoredBytes) {
      throw new InputError(TOO_MANY);
    }
    return hash;
  }
}
