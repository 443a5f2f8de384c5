/// <reference path="./pngjs.d.ts" />
import { Buffer } from 'buffer/index.js';
import { Unzlib } from 'fflate';
import pngjs from 'pngjs/browser.js';
import { InputError } from '../errors.ts';
import { msg } from '../messages.ts';
import type { Picture, SizeCheck } from './picture.ts';

const SIGNATURE_BYTES = 8;
/** Length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** Deflate expands at most a thousandfold, so one slice cannot give more than about 4 MB. */
const SLICE_BYTES = 4096;
const LONGEST_TEXT = 1000;
const CUT_SHORT = msg('picture.cutShort', 'The picture is cut short.');
const TOO_MUCH = msg('picture.tooMuchData', 'The picture holds more data than its size allows.');

function* chunksOf(file: Buffer): Generator<{ type: string; data: Buffer; end: number }> {
  for (let at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= file.length; ) {
    const end = at + file.readUInt32BE(at) + CHUNK_OVERHEAD;
    if (end > file.length) return;
    yield { type: file.toString('latin1', at + 4, at + 8), data: file.slice(at + 8, end - 4), end };
    at = end;
  }
}

/** Takes the packed pixels, and throws once they unpack to more than the header allows. */
function unpackingGuard(header: Buffer, checkSize: SizeCheck): (data: Uint8Array) => void {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkSize(width, height);
  const bits = Math.min(header[8], 16) * (CHANNELS_BY_COLOUR_TYPE[header[9]] ?? 0);
  // Interlacing makes up to twice as many rows, each with a filter byte and a byte part used.
  let room = height * (Math.ceil((width * bits) / 8) + 4) + 16;
  const counter = new Unzlib((unpacked) => {
    room -= unpacked.length;
    if (room < 0) throw new InputError(TOO_MUCH);
  });
  return (data) => {
    for (let at = 0; at < data.length; at += SLICE_BYTES) {
      counter.push(data.subarray(at, at + SLICE_BYTES));
    }
  };
}

export function decodePng(bytes: Uint8Array, checkSize: SizeCheck): Picture {
  const file = Buffer.from(bytes);
  const text = new Map<string, string>();
  let guard: ((data: Uint8Array) => void) | undefined;
  for (const { type, data, end } of chunksOf(file)) {
    if (type === 'IHDR') {
      if (guard) throw new InputError(TOO_MUCH);
      guard = unpackingGuard(data, checkSize);
    } else if (type === 'IDAT') guard?.(data);
    else if (type === 'tEXt') {
      const [keyword, value] = data.toString('latin1', 0, LONGEST_TEXT).split('\0');
      text.set(keyword, value);
    } else if (type === 'IEND') return { ...pngjs.PNG.sync.read(file.slice(0, end)), text };
  }
  throw new InputError(CUT_SHORT);
}
