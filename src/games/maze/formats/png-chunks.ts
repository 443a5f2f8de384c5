import { Unzlib } from 'fflate';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { checkSize } from './maze-file.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const HEADER_BYTES = 13;
const ADAM7 = 1;
/** The others are of no use here, and some, such as colour profiles, unpack to any size. */
const NEEDED_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** Deflate expands at most a thousandfold, so one slice cannot give more than about 4 MB. */
const SLICE_BYTES = 4096;
const CRC_POLYNOMIAL = 0xedb88320;
export const CUT_SHORT = msg('maze.picture.cutShort', 'The picture is cut short.');

export interface Chunk {
  type: string;
  data: Uint8Array;
  checksum: number;
}

export interface Header {
  width: number;
  height: number;
  depth: number;
  channels: number;
  isInterlaced: boolean;
}

export interface Png {
  header: Header;
  chunks: Chunk[];
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function* chunksOf(file: Uint8Array): Generator<Chunk> {
  const view = viewOf(file);
  for (let at = SIGNATURE.length; at + CHUNK_OVERHEAD <= file.length; ) {
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    const end = at + view.getUint32(at) + CHUNK_OVERHEAD;
    if (end > file.length) break;
    if (NEEDED_CHUNKS.includes(type)) {
      yield { type, data: file.subarray(at + 8, end - 4), checksum: view.getUint32(end - 4) };
    }
    if (type === 'IEND') return;
    at = end;
  }
  throw new InputError(CUT_SHORT);
}

function headerIn({ type, data }: Chunk): Header {
  if (type !== 'IHDR' || data.length !== HEADER_BYTES) {
    throw new InputError(msg('maze.picture.noHeader', 'The picture has no header.'));
  }
  const [width, height] = [viewOf(data).getUint32(0), viewOf(data).getUint32(4)];
  const [depth, colourType, , , interlacing] = data.subarray(8);
  checkSize(width, height, 'pixels');
  const channels = CHANNELS_BY_COLOUR_TYPE[colourType] ?? 0;
  return { width, height, depth, channels, isInterlaced: interlacing === ADAM7 };
}

function mostUnpackedBytes({ width, height, depth, channels }: Header): number {
  const rowBytes = Math.ceil((width * Math.min(depth, 16) * channels) / 8);
  // Interlacing makes up to twice as many rows, each with a filter byte and a byte part used.
  return height * rowBytes + 4 * height + 16;
}

function checkUnpackedSize({ header, chunks }: Png): void {
  let room = mostUnpackedBytes(header);
  const counter = new Unzlib((unpacked) => {
    room -= unpacked.length;
  });
  for (const { data } of chunks.filter(({ type }) => type === 'IDAT')) {
    for (let at = 0; at < data.length; at += SLICE_BYTES) {
      counter.push(data.subarray(at, at + SLICE_BYTES));
      if (room < 0)
        throw new InputError(
          msg('maze.picture.tooMuchData', 'The picture holds more data than its size allows.'),
        );
    }
  }
}

/** The part of a picture that is safe to hand to a decoder that trusts what it reads. */
export function boundedPng(file: Uint8Array): Png {
  const chunks: Chunk[] = [];
  for (const chunk of chunksOf(file)) {
    // A vast picture is named as such even if it is cut short.
    if (chunk.type === 'IHDR') headerIn(chunk);
    chunks.push(chunk);
  }
  const png = { header: headerIn(chunks[0]), chunks };
  checkUnpackedSize(png);
  return png;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function bytesOf(value: number | string): Uint8Array {
  if (typeof value === 'string') return new TextEncoder().encode(value);
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

/** CRC-32, which neither library exports. */
export function checksumOf(type: string, data: Uint8Array): number {
  let crc = ~0;
  for (const byte of joined([bytesOf(type), data])) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (CRC_POLYNOMIAL & -(crc & 1));
  }
  return ~crc >>> 0;
}

export function fileOf(chunks: readonly Chunk[]): Uint8Array {
  const parts = chunks.flatMap(({ type, data, checksum }) => [
    bytesOf(data.length),
    bytesOf(type),
    data,
    bytesOf(checksum),
  ]);
  return joined([SIGNATURE, ...parts]);
}
