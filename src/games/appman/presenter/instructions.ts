// The text of the pages How to play and About.
import { msg, type Text } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';

export const INSTRUCTIONS: Section[] = [
  {
    heading: msg('appman.help.aim', 'The aim'),
    paragraphs: [
      msg(
        'appman.help.aim.levels',
        'Collect every coin to reach the next level. You have three lives, and win a fourth ' +
          'at 10,000 points.',
      ),
      msg(
        'appman.help.aim.pellets',
        'A big pellet frightens the ghosts. Eat them for 200, 400, 800 and 1,600 points, but ' +
          'keep away when they flash. Twice a level, a bonus appears under their house.',
      ),
    ],
  },
  {
    heading: msg('appman.help.steering', 'Steering'),
    paragraphs: [
      msg(
        'appman.help.steering.turns',
        'App-Man keeps going until he meets a wall. Steer a little early: a turn is ' +
          'remembered and taken at the first opening. You can turn back at any moment. A tunnel ' +
          'leads to the other side, and slows only the ghosts.',
      ),
      msg('appman.help.steering.swipe', 'On a touch screen, swipe anywhere on the board.'),
    ],
  },
  {
    heading: msg('appman.help.ghosts', 'The ghosts'),
    paragraphs: [
      msg(
        'appman.help.ghosts.targets',
        'Crash chases you. Spam aims ahead of you. Glitch closes in from the side away from ' +
          'Crash. Lag turns away when he gets near. Now and then all four scatter to their ' +
          'corners.',
      ),
      msg(
        'appman.help.ghosts.xRay',
        'X-ray shows their targets and routes. Practice, in the options, adds slow motion and ' +
          'hold-to-rewind. A game with either sets no record.',
      ),
    ],
  },
  {
    heading: msg('appman.help.versus', 'Versus'),
    paragraphs: [
      msg(
        'appman.help.versus.rules',
        'In a room, up to four friends steer the ghosts, which cannot turn back. App-Man wins ' +
          'by clearing a maze, and the ghosts by taking all his lives first.',
      ),
    ],
  },
  {
    heading: msg('appman.help.classic', 'Classic'),
    paragraphs: [
      msg(
        'appman.help.classic.rules',
        'One life, no pellets, and ghosts exactly as fast as you. At a junction a ghost ' +
          'reduces its horizontal or vertical distance to you, whichever is larger. If it ' +
          'cannot, it reduces the other. Otherwise it turns at random.',
      ),
    ],
  },
];

export const ABOUT: Text[] = [
  msg(
    'appman.about.origin',
    'App-Man is the successor of APP-MAN by mherchy, a maze chase in C that studied processes, ' +
      'threads and shared memory. Classic mode keeps its rules.',
  ),
  msg(
    'appman.about.actors',
    'Each ghost is an actor that decides for itself. In a terminal, --log FILE records ' +
      'every decision and its reason.',
  ),
];
