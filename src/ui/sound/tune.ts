export type Wave = 'square' | 'triangle' | 'sine' | 'saw' | 'noise';

export interface Voice {
  wave: Wave;
  /** 0 to 1. The voices of a tune should add up to about 1. */
  volume: number;
  /**
   * Separated by spaces: `C4`, `F#5`, a slide `C5>C3`, or the rest `-`. Each lasts one beat unless
   * a length follows, as in `A4:2` or `-:0.5`. For noise, the pitch sets how bright it is.
   */
  notes: string;
}

/** Music or an effect, as note data that both screens synthesise alike. */
export interface Tune {
  beatsPerMinute: number;
  voices: Voice[];
}

/** A one-voice effect in which a beat lasts 50 ms. */
export function blip(wave: Wave, notes: string, volume = 0.6): Tune {
  return { beatsPerMinute: 1200, voices: [{ wave, volume, notes }] };
}

export const VICTORY: Tune = {
  beatsPerMinute: 560,
  voices: [
    { wave: 'square', volume: 0.4, notes: 'D5 F#5 A5 B5 A5 D6:4' },
    { wave: 'triangle', volume: 0.6, notes: 'D3:2 G3:2 A3 D4:4' },
  ],
};

export const DEFEAT: Tune = {
  beatsPerMinute: 320,
  voices: [
    { wave: 'square', volume: 0.35, notes: 'A4 F4 E4 D4>A3:3' },
    { wave: 'triangle', volume: 0.6, notes: 'D3:2 A2 D2:3' },
  ],
};

export const EXPLOSION: Tune = {
  beatsPerMinute: 240,
  voices: [
    { wave: 'noise', volume: 0.7, notes: 'C6>C2:5' },
    { wave: 'sine', volume: 0.5, notes: 'A2>A0:3' },
  ],
};

export const MENU_TUNE: Tune = {
  beatsPerMinute: 232,
  voices: [
    {
      wave: 'square',
      volume: 0.22,
      notes: `A4 - D5 E5 F#5:2 E5 D5  B4:2 D5 F#5 E5:3 -  G4 - B4 D5 G5:2 F#5 D5  E5:2 C#5 A4 E5:3 -
              A4 - D5 E5 F#5:2 A5 F#5  B5:2 A5 F#5 D5:3 -  G5 F#5 E5 D5 B4:2 C#5 E5  D5:5 -:3`,
    },
    {
      wave: 'triangle',
      volume: 0.5,
      notes: `D3:2 A3 D3 -:1 D3 A3:2  B2:2 F#3 B2 -:1 B2 F#3:2  G2:2 D3 G2 -:1 G2 D3:2  A2:2 E3 A2 -:1 A2 C#3:2
              D3:2 A3 D3 -:1 D3 A3:2  B2:2 F#3 B2 -:1 B2 F#3:2  G2:2 D3 G2 A2:2 E3 A2  D3:2 A2:2 D3:2 -:2`,
    },
    { wave: 'noise', volume: 0.08, notes: '-:2 C7:0.3 -:1.7 '.repeat(16) },
  ],
};
