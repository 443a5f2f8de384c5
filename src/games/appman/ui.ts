import type { GameUi } from '../../ui/presenter.ts';
import { blip, DEFEAT, type Tune, VICTORY } from '../../ui/sound/tune.ts';
import { appman } from './game.ts';
import { AppmanPresenter } from './presenter.ts';
import type { Scene } from './scene.ts';
import type { AppmanTypes } from './types.ts';

const START_UP: Tune = {
  beatsPerMinute: 400,
  voices: [
    { wave: 'square', volume: 0.3, notes: 'G4 D5 A4 E5 B4 F#5 G5:2' },
    { wave: 'triangle', volume: 0.6, notes: 'G2:2 A2:2 B2 D3 G3:2' },
  ],
};

export const ui: GameUi<AppmanTypes, Scene, never> = {
  game: appman,
  present: (stage) => new AppmanPresenter(stage),
  instructions: [
    {
      heading: 'The aim',
      paragraphs: ['Collect every coin. You have one life, and the touch of a ghost ends it.'],
    },
    {
      heading: 'Steering',
      paragraphs: [
        'App-Man keeps going until he meets a wall. Steer a little early: a turn is remembered for two and a half tiles and taken at the first opening. You can turn back at any moment.',
        'On a touch screen, swipe anywhere on the board.',
      ],
    },
    {
      heading: 'The ghosts',
      paragraphs: [
        'They are exactly as fast as you, and they never turn back. At a junction a ghost closes the larger of its two gaps to you, across or down. If it cannot, it closes the other; failing that, it picks an exit at random.',
        'So a ghost behind you is harmless while you keep moving. Fear the one that is about to enter the far end of your corridor.',
      ],
    },
  ],
  about: [
    'App-Man succeeds APP-MAN by mherchy, a maze chase in C that studied processes, threads and shared memory. Classic mode keeps its rules.',
    'Each ghost is an actor that decides for itself. In a terminal, --log FILE records every decision and its reason.',
  ],
  effects: {
    ready: START_UP,
    go: blip('square', 'D5 G5:3', 0.3),
    coin: blip('triangle', 'A5:0.6 E6', 0.35),
    won: VICTORY,
    caught: DEFEAT,
  },
};
