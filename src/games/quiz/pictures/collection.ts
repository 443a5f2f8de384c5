// Finds the pictures of one bank, each once, and either counts their pixels or scales and keeps them.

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
const TOO_MANY_PIXELS = msg(
  'quiz.bank.tooManyPixels',
  "A bank's pictures can have {most, number} pixels in all. Make them smaller, or split the bank.",
  { most: PICTURE_LIMITS.allPixels },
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

export abstract class PictureFinder {
  /** So that a picture which many questions share is scaled once. */
  private readonly bySource = new Map<string, Promise<string>>();
  private readonly byFile = new WeakMap<Uint8Array, Promise<string>>();

  constructor(private readonly context: FileContext) {}

  /** Gives the hash. Rejects with `PictureError`, or another `InputError` if the bank is too large. */
  async add(source: string, attached?: Uint8Array): Promise<string> {
    if (attached) return once(this.byFile, attached, () => this.use(attached));
    if (source.startsWith('data:')) {
      return once(this.bySource, digest(source), () => this.use(fromDataUrl(source)));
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
    return this.use(found);
  }

  protected get megapixels(): number {
    return this.context.isUpload ? PICTURE_LIMITS.uploadedMegapixels : PICTURE_LIMITS.megapixels;
  }

  protected abstract use(bytes: Uint8Array): Promise<string>;
}

/** Reads only headers, and so has no hash to give. */
export class PixelCounter extends PictureFinder {
  private pixels = 0;

  protected async use(bytes: Uint8Array): Promise<string> {
    const { pixelsToDecode } = await import('./store.ts');
    this.pixels += pixelsToDecode(bytes, this.megapixels);
    if (this.pixels > PICTURE_LIMITS.allPixels) throw new InputError(TOO_MANY_PIXELS);
    return '';
  }
}

export class PictureCollection extends PictureFinder {
  readonly stored: StoredPictures = {};
  private readonly total = { count: 0, bytes: 0 };

  protected async use(bytes: Uint8Array): Promise<string> {
    const { count, allStoredBytes } = PICTURE_LIMITS;
    const { storePicture } = await import('./store.ts');
    const { hash, url } = await storePicture(bytes, this.megapixels);
    if (hash in this.stored) return hash;
    this.stored[hash] = url;
    this.total.bytes += (url.length * 3) / 4;
    if (++this.total.count > count || this.total.bytes > allStoredBytes) {
      throw new InputError(TOO_MANY);
    }
    return hash;
  }
}
