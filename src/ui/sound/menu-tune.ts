import type { Tune } from './tune.ts';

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
