import { clamp } from '../../engine/geometry.ts';
import { SAMPLE_RATE } from '../../ui/sound/synth.ts';

const HEADER_BYTES = 44;
const BYTES_PER_SAMPLE = 2;

/** A 16-bit mono WAV file. */
export function encodeWav(samples: Float32Array, volume: number): Buffer {
  const dataBytes = samples.length * BYTES_PER_SAMPLE;
  const wav = Buffer.alloc(HEADER_BYTES + dataBytes);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(HEADER_BYTES - 8 + dataBytes, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // size of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(SAMPLE_RATE * BYTES_PER_SAMPLE, 28);
  wav.writeUInt16LE(BYTES_PER_SAMPLE, 32);
  wav.writeUInt16LE(8 * BYTES_PER_SAMPLE, 34);
  wav.write('data', 36);
  wav.writeUInt32LE(dataBytes, 40);
  const pcm = new DataView(wav.buffer, wav.byteOffset + HEADER_BYTES);
  for (let index = 0; index < samples.length; index++) {
    const level = clamp(samples[index] * volume, -1, 1);
    pcm.setInt16(index * BYTES_PER_SAMPLE, level * 0x7fff, true);
  }
  return wav;
}
