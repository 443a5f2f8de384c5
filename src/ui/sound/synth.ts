// Turns a tune's notes into samples.
import type { Tune, Voice, Wave } from './tune.ts';

export const SAMPLE_RATE = 22_050;

const SEMITONES_FROM_A: Readonly<Record<string, number>> = {
  C: -9,
  D: -7,
  E: -5,
  F: -4,
  G: -2,
  A: 0,
  B: 2,
};
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.02;
/** Leaves room for an effect on top of the music. */
const HEADROOM = 0.4;

interface Tone {
  /** In hertz; 0 for a rest. */
  from: number;
  to: number;
  beats: number;
}

function frequency(pitch: string): number {
  if (pitch === '-') return 0;
  const parts = /^([A-G])([#b]?)(\d)$/.exec(pitch);
  if (!parts) throw new Error(`"${pitch}" is not a note.`);
  const [, letter, accidental, octave] = parts;
  const shift = { '#': 1, b: -1 }[accidental] ?? 0;
  return 440 * 2 ** (Number(octave) - 4 + (SEMITONES_FROM_A[letter] + shift) / 12);
}

function parseTone(token: string): Tone {
  const [pitches, beats = '1'] = token.split(':');
  const [from, to = from] = pitches.split('>');
  return { from: frequency(from), to: frequency(to), beats: Number(beats) };
}

/** From a count of cycles to a level between -1 and 1. */
const SHAPES: Record<Wave, (cycles: number) => number> = {
  sine: (cycles) => Math.sin(cycles * 2 * Math.PI),
  square: (cycles) => (cycles % 1 < 0.5 ? 0.7 : -0.7),
  triangle: (cycles) => 1 - 4 * Math.abs((cycles % 1) - 0.5),
  saw: (cycles) => 1.6 * (cycles % 1) - 0.8,
  noise: (cycles) => (Math.sin(Math.floor(cycles * 4) * 78.233) * 43_758.5) % 1,
};

function addTone(samples: Float32Array, note: Tone, voice: Voice): void {
  const shape = SHAPES[voice.wave];
  const decay = voice.wave === 'noise' ? 0.95 : 0.5;
  const glide = (note.to / note.from) ** (1 / samples.length);
  let step = note.from / SAMPLE_RATE;
  let cycles = 0;
  for (let index = 0; index < samples.length; index++) {
    const attack = index / (ATTACK_SECONDS * SAMPLE_RATE);
    const release = (samples.length - index) / (RELEASE_SECONDS * SAMPLE_RATE);
    const level = Math.min(attack, release, 1 - (decay * index) / samples.length);
    samples[index] += shape(cycles) * level * voice.volume * HEADROOM;
    cycles += step;
    step *= glide;
  }
}

/** Mono samples at `SAMPLE_RATE`, as long as the longest voice. */
export function synthesise(tune: Tune): Float32Array<ArrayBuffer> {
  const sampleAt = (beat: number): number =>
    Math.round((beat * 60 * SAMPLE_RATE) / tune.beatsPerMinute);
  const tonesByVoice = tune.voices.map((voice) => voice.notes.trim().split(/\s+/).map(parseTone));
  const lengths = tonesByVoice.map((notes) => notes.reduce((sum, note) => sum + note.beats, 0));
  const samples = new Float32Array(sampleAt(Math.max(...lengths)));
  for (const [index, notes] of tonesByVoice.entries()) {
    let beat = 0;
    for (const note of notes) {
      const span = samples.subarray(sampleAt(beat), sampleAt(beat + note.beats));
      if (note.from > 0) addTone(span, note, tune.voices[index]);
      beat += note.beats;
    }
  }
  return samples;
}
