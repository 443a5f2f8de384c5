// The decoder misreads interlaced pictures of under 8 bits. Each of their seven passes is an
// ordinary picture of some of the pixels, though, which it reads well.

import { unzlibSync, zlibSync } from 'fflate';
import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { type Chunk, CUT_SHORT, checksumOf, type Header, joined, type Png } from './png-chunks.ts';

/** The first pixel of a pass, and how far apart the others are. */
interface Lattice {
  x: number;
  y: number;
  across: number;
  down: number;
}

const ADAM7: readonly Lattice[] = [
  { x: 0, y: 0, across: 8, down: 8 },
  { x: 4, y: 0, across: 8, down: 8 },
  { x: 0, y: 4, across: 4, down: 8 },
  { x: 2, y: 0, across: 4, down: 4 },
  { x: 0, y: 2, across: 2, down: 4 },
  { x: 1, y: 0, across: 2, down: 2 },
  { x: 0, y: 1, across: 1, down: 2 },
];
const INTERLACING_BYTE = 12;

export function needsPasses({ depth, isInterlaced }: Header): boolean {
  return isInterlaced && depth < 8;
}

function chunkOf(type: string, data: Uint8Array): Chunk {
  return { type, data, checksum: checksumOf(type, data) };
}

function plainHeader({ data }: Chunk, width: number, height: number): Chunk {
  const copy = Uint8Array.from(data);
  const view = new DataView(copy.buffer);
  view.setUint32(0, width);
  view.setUint32(4, height);
  copy[INTERLACING_BYTE] = 0;
  return chunkOf('IHDR', copy);
}

/** The chunks of each pass as a picture of its own. */
export function* passesOf({ header, chunks }: Png): Generator<Lattice & { chunks: Chunk[] }> {
  if (chunks.some(({ type, data, checksum }) => checksum !== checksumOf(type, data))) {
    throw new InputError(
      msg('maze.picture.checksum', 'The picture is damaged: a checksum does not match.'),
    );
  }
  const ofType = (...types: string[]): Chunk[] => chunks.filter(({ type }) => types.includes(type));
  let rows = unzlibSync(joined(ofType('IDAT').map(({ data }) => data)));
  for (const lattice of ADAM7) {
    const width = Math.ceil((header.width - lattice.x) / lattice.across);
    const height = Math.ceil((header.height - lattice.y) / lattice.down);
    if (width < 1 || height < 1) continue;
    const length = height * (1 + Math.ceil((width * header.depth) / 8));
    if (rows.length < length) throw new InputError(CUT_SHORT);
    const pixels = chunkOf('IDAT', zlibSync(rows.subarray(0, length), { level: 0 }));
    const opening = [plainHeader(chunks[0], width, height), ...ofType('PLTE', 'tRNS')];
    yield { ...lattice, chunks: [...opening, pixels, ...ofType('IEND')] };
    rows = rows.subarray(length);
  }
}
