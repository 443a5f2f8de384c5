// App-Man as the shell sees it: the presenter, the instructions and the sounds.
import type { GameUi } from '../../../ui/presenter.ts';
import type { AppmanTypes } from '../rules/types.ts';
import { AppmanPresenter } from './presenter.ts';
import type { Scene, Target } from './scene.ts';
import { EFFECTS } from './sounds.ts';

export const ui: GameUi<AppmanTypes, Scene, Target> = {
  present: (session) => new AppmanPresenter(session),
  instructions: [
    {
      heading: 'The aim',
      paragraphs: [
        'Collect every coin to reach the next level. You have three lives, and win a fourth at 10,000 points.',
        'A big pellet frightens the ghosts. Eat them for 200, 400, 800 and 1,600 points, but back off when they flash. Twice a level, a bonus appears under their house.',
      ],
    },
    {
      heading: 'Steering',
      paragraphs: [
        'App-Man keeps going until he meets a wall. Steer a little early: a turn is remembered and taken at the first opening. You can turn back at any moment. A tunnel leads to the other side, and slows only the ghosts.',
        'On a touch screen, swipe anywhere on the board.',
      ],
    },
    {
      heading: 'The ghosts',
      paragraphs: [
        'Crash chases you. Spam aims ahead of you. Glitch closes in from the side away from Crash. Lag loses his nerve when he gets near. Now and then all four scatter to their corners.',
        'X-ray shows their targets and routes. Practice, in the options, adds slow motion and hold-to-rewind. A game with either sets no record.',
      ],
    },
    {
      heading: 'Versus',
      paragraphs: [
        'In a room, up to four friends steer the ghosts, which cannot turn back. App-Man wins by clearing a maze, and the ghosts by taking all his lives first.',
      ],
    },
    {
      heading: 'Classic',
      paragraphs: [
        'One life, no pellets, and ghosts exactly as fast as you. At a junction a ghost closes the larger of its two gaps to you, across or down. If it cannot, it closes the other; failing that, it picks an exit at random.',
      ],
    },
  ],
  about: [
    'App-Man succeeds APP-MAN by mherchy, a maze chase in C that studied processes, threads and shared memory. Classic mode keeps its rules.',
    'Each ghost is an actor that decides for itself. In a terminal, --log FILE records every decision and its reason.',
  ],
  effects: EFFECTS,
};
