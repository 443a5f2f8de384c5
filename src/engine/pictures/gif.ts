import { GifReader } from 'omggif';
import type { Picture, SizeCheck } from './picture.ts';

const LONGEST_CODE = 12;

/** A frame's LZW data, which is stored in blocks that each begin with their length. */
function* bytesInBlocks(bytes: Uint8Array, start: number): Generator<number> {
  for (let at = start; bytes[at] > 0; at += bytes[at] + 1) {
    yield* bytes.subarray(at + 1, at + 1 + bytes[at]);
  }
}

/** The decoder takes a code that is not yet in its table, and can then loop for ever. */
function checkCodes(bytes: Uint8Array, start: number): void {
  if (bytes[start] < 2 || bytes[start] >= LONGEST_CODE) throw new Error('Bad code size.');
  const clear = 1 << bytes[start];
  // Each code adds one to the table, which the code after it may already use.
  let highest = clear + 1;
  let [bits, count] = [0, 0];
  const size = (): number => Math.min(32 - Math.clz32(highest), LONGEST_CODE);
  for (const byte of bytesInBlocks(bytes, start + 1)) {
    bits |= byte << count;
    count += 8;
    for (let taken = size(); count >= taken; taken = size()) {
      const code = bits & ((1 << taken) - 1);
      bits >>= taken;
      count -= taken;
      if (code === clear + 1) return;
      if (code > highest) throw new Error('Unknown code.');
      highest = code === clear ? clear + 1 : highest + 1;
    }
  }
}

/** Of an animation, the first frame. */
export function decodeGif(bytes: Uint8Array, checkSize: SizeCheck): Picture {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  const frame = reader.frameInfo(0);
  checkSize(width, height);
  checkSize(frame.width, frame.height);
  checkCodes(bytes, frame.data_offset);
  const data = new Uint8Array(4 * width * height);
  // The decoder only logs that pixels are missing or left over, and then gives a wrong picture.
  const { log } = console;
  console.log = (warning: string): never => {
    throw new Error(warning);
  };
  try {
    reader.decodeAndBlitFrameRGBA(0, data);
  } finally {
    console.log = log;
  }
  return { width, height, data };
}
