import { Unzlib } from 'fflate';
import { InputError } from '../../../engine/errors.ts';
import { checkSize } from './maze-file.ts';

const SIGNATURE_BYTES = 8;
/** Length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const HEADER_CHUNK_BYTES = 25;
const ADAM7 = 1;
/** The others are of no use here, and some, such as colour profiles, unpack to any size. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** Deflate expands at most a thousandfold, so one slice cannot give more than about 4 MB. */
const SLICE_BYTES = 4096;

interface Chunk {
  type: string;
  bytes: Uint8Array;
}

function chunksOf(file: Uint8Array): Chunk[] {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= file.length; ) {
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    const end = at + view.getUint32(at) + CHUNK_OVERHEAD;
    if (NEEDED_CHUNKS.includes(type)) chunks.push({ type, bytes: file.subarray(at, end) });
    if (type === 'IHDR' && end <= file.length) unpackedLimit(chunks[chunks.length - 1]);
    if (type === 'IEND') return chunks;
    at = end;
  }
  throw new InputError('The picture is cut short.');
}

/** Checks the header, and gives the most bytes that its pixels can need. */
function unpackedLimit({ type, bytes }: Chunk): number {
  if (type !== 'IHDR' || bytes.length !== HEADER_CHUNK_BYTES) {
    throw new InputError('The picture has no header.');
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(8), view.getUint32(12)];
  const [depth, colourType, , , interlacing] = bytes.subarray(16);
  checkSize(width, height, 'pixels');
  // The decoder misreads these.
  if (depth < 8 && interlacing === ADAM7) {
    throw new InputError('Interlaced pictures of under 8 bits are not read. Save it uninterlaced.');
  }
  const bitsPerPixel = Math.min(depth, 16) * (CHANNELS_BY_COLOUR_TYPE[colourType] ?? 0);
  // Each row starts with a filter byte, and interlacing makes up to twice as many rows.
  return height * Math.ceil((width * bitsPerPixel) / 8) + 2 * height + 8;
}

function checkUnpackedSize(chunks: readonly Chunk[]): void {
  let room = unpackedLimit(chunks[0]);
  const counter = new Unzlib((unpacked) => {
    room -= unpacked.length;
  });
  for (const { bytes } of chunks.filter(({ type }) => type === 'IDAT')) {
    const data = bytes.subarray(8, -4);
    for (let at = 0; at < data.length; at += SLICE_BYTES) {
      counter.push(data.subarray(at, at + SLICE_BYTES));
      if (room < 0) throw new InputError('The picture holds more data than its size allows.');
    }
  }
}

/** The same picture, made safe to hand to a decoder that trusts what it reads. */
export function boundedPng(file: Uint8Array): Uint8Array {
  const chunks = chunksOf(file);
  checkUnpackedSize(chunks);
  const parts = [file.subarray(0, SIGNATURE_BYTES), ...chunks.map(({ bytes }) => bytes)];
  const bounded = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bounded.set(part, at);
    at += part.length;
  }
  return bounded;
}
