import { blip, DEFEAT, type Tune, VICTORY } from '../../../ui/sound/tune.ts';

const START_UP: Tune = {
  beatsPerMinute: 400,
  voices: [
    { wave: 'square', volume: 0.3, notes: 'G4 D5 A4 E5 B4 F#5 G5:2' },
    { wave: 'triangle', volume: 0.6, notes: 'G2:2 A2:2 B2 D3 G3:2' },
  ],
};

const POWER_UP: Tune = {
  beatsPerMinute: 900,
  voices: [
    { wave: 'saw', volume: 0.25, notes: 'G3>G4:2 B3>B4:2 D4>D5:3' },
    { wave: 'triangle', volume: 0.6, notes: 'G2:4 D3:3' },
  ],
};

const SHUT_DOWN: Tune = {
  beatsPerMinute: 260,
  voices: [
    { wave: 'square', volume: 0.25, notes: 'G4 D4 F4 C4 D4 G3:3' },
    { wave: 'triangle', volume: 0.6, notes: 'G2:2 F2:2 D2 G1:3' },
  ],
};

/** By event type. */
export const EFFECTS: Readonly<Record<string, Tune>> = {
  ready: START_UP,
  go: blip('square', 'D5 G5:3', 0.3),
  coin: blip('triangle', 'A5:0.6 E6', 0.35),
  pellet: POWER_UP,
  eat: blip('square', 'G3>G6:4 D6 G6:2', 0.3),
  revive: blip('sine', 'D4>A4:3', 0.3),
  'bonus-shown': blip('sine', 'B5 - B5 E6:2', 0.4),
  bonus: blip('square', 'E5 G#5 B5 E6:3', 0.3),
  life: blip('triangle', 'G5:2 B5:2 D6:2 - B5:2 D6:2 G6:5'),
  cleared: VICTORY,
  won: VICTORY,
  caught: DEFEAT,
  over: SHUT_DOWN,
};
