import { blip, type Tune } from '../../../ui/sound/tune.ts';
import type { Difficulty } from '../rules/types.ts';

/** Joins the countdown for its last beats. */
export const ALARM = blip('square', '-:5 E7:2 -:3 E7:2 -:3 E7:2', 0.3);

export const EFFECTS: Readonly<Record<string, Tune>> = {
  sent: blip('square', 'E5 B5', 0.3),
  module: blip('sine', 'A4 - A4', 0.4),
  defused: blip('triangle', 'G5 C6 E6:3', 0.8),
  /** A crackle, then two buzzers a semitone apart. */
  error: {
    beatsPerMinute: 1200,
    voices: [
      { wave: 'noise', volume: 0.35, notes: 'C7 - C6>C4:2' },
      { wave: 'saw', volume: 0.35, notes: 'D#3:3 - D#3>A2:7' },
      { wave: 'square', volume: 0.2, notes: 'E3:3 - E3>A#2:7' },
    ],
  },
  /** A beep over a heartbeat. */
  countdown: {
    beatsPerMinute: 1200,
    voices: [
      { wave: 'square', volume: 0.3, notes: 'B6:2' },
      { wave: 'sine', volume: 0.7, notes: 'A2>A1:3 - G2>G1:4' },
    ],
  },
  /** The bomb winds down under a fanfare. */
  victory: {
    beatsPerMinute: 600,
    voices: [
      { wave: 'saw', volume: 0.15, notes: 'B5>B1:4' },
      { wave: 'square', volume: 0.3, notes: '-:4 G4 C5 E5 G5:2 E5 C6:6' },
      { wave: 'triangle', volume: 0.55, notes: '-:4 C3:3 G3:3 C4:6' },
    ],
  },
  /** The detonator whines, the charge goes off, and rubble settles. */
  explosion: {
    beatsPerMinute: 600,
    voices: [
      { wave: 'square', volume: 0.15, notes: 'B6>B7:1' },
      { wave: 'noise', volume: 0.5, notes: '- C7>C3:8 C4>C2:7 - E3 - C3' },
      { wave: 'sine', volume: 0.35, notes: '- A2>A0:12' },
    ],
  },
};

interface Arrangement {
  /** Eighth notes a minute. */
  pace: number;
  /** Eight bars of eight beats. */
  melody: string[];
  /** A bar of bass on a root, and the root of each bar. */
  riff(root: string): string;
  roots: string;
  /** One bar, repeated. */
  drums: string;
}

function arrange({ pace, melody, riff, roots, drums }: Arrangement): Tune {
  return {
    beatsPerMinute: pace,
    voices: [
      { wave: 'square', volume: 0.2, notes: melody.join(' ') },
      { wave: 'triangle', volume: 0.55, notes: roots.split(' ').map(riff).join(' ') },
      { wave: 'noise', volume: 0.12, notes: melody.map(() => drums).join(' ') },
    ],
  };
}

export const MUSIC: Readonly<Record<Difficulty, Tune>> = {
  easy: arrange({
    pace: 200,
    melody: [
      'E4 - A4 - C5:2 B4 A4',
      'E5:3 D5 C5:2 -:2',
      'F4 - A4 - D5:2 C5 A4',
      'B4:3 G#4 E4:2 -:2',
      'E4 - A4 - C5:2 D5 E5',
      'F5:3 E5 C5:2 A4:2',
      'B4 - D5 - G#4:2 B4:2',
      'A4:4 -:4',
    ],
    riff: (root) => `${root}2 - ${root}3 - ${root}2 - ${root}3 -`,
    roots: 'A A D E A F E A',
    drums: 'C8:0.2 -:3.8 G7:0.2 -:3.8',
  }),
  medium: arrange({
    pace: 252,
    melody: [
      'D5 - D5 F5 - E5 D5 -',
      'A4:3 C5 D5:2 -:2',
      'A#4 - A#4 D5 - F5 G5 -',
      'E5:3 C#5 A4:2 -:2',
      'D5 - D5 F5 - A5 G5 F5',
      'G5:3 F5 D5:2 A#4:2',
      'A4 C#5 E5 G5 F5 E5 C#5 E5',
      'D5:3 -:5',
    ],
    riff: (root) => `${root}2:1.5 -:0.5 ${root}2 ${root}3 - ${root}2 ${root}3 -`,
    roots: 'D D A# A D G A D',
    drums: 'C8:0.2 -:1.8 G6:0.4 -:1.6 C8:0.2 -:1.8 G6:0.4 -:1.6',
  }),
  hard: arrange({
    pace: 312,
    melody: [
      'E5 F5 E5 - B4 - E5 G5',
      'F5 E5 - B4 A#4:2 B4:2',
      'F5 G5 F5 - C5 - F5 A5',
      'G5 F5 E5:2 -:2 B4 D5',
      'E5 G5 B5 - A#5 B5 - G5',
      'C6 B5 G5 E5 G5:2 E5:2',
      'F5 A5 C6 A5 F5 E5 F5 A5',
      'B5 - F#5 - D#5 - B4 -',
    ],
    riff: (root) => new Array(4).fill(`${root}2:0.7 -:0.3 ${root}3:0.7 -:0.3`).join(' '),
    roots: 'E E F E E C F B',
    drums: 'C5:0.4 -:0.6 C8:0.2 -:0.8 G6:0.5 -:1.5 C5:0.4 -:0.6 C8:0.2 -:0.8 G6:0.5 -:1.5',
  }),
};
