// Locks as a host sees it: its card on the menu, and loaders for the rest.
import { msg } from '../../engine/authoring.ts';
import type { Manifest } from '../../ui/authoring.ts';
import type { Scene, Target } from './presenter/scene.ts';
import type { LocksTypes } from './rules/types.ts';

export const manifest = {
  id: 'locks',
  card: {
    title: msg('locks.title', 'Locks'),
    blurb: msg('locks.blurb', 'Be the scheduler: break a program of threads, then prove your fix.'),
    colour: 'green',
    picture: {
      rows: [
        '    ssss    ',
        '   ssssss   ',
        '  sss  sss  ',
        '  ss    ss  ',
        '  ss    ss  ',
        ' ########## ',
        ' ########## ',
        ' ####  #### ',
        ' ####  #### ',
        ' ####oo#### ',
        ' ########## ',
        ' ########## ',
      ],
      legend: { '#': 'green', s: 'muted', o: 'gold' },
    },
  },
  examples: {
    'locks --level 7': 'Deadlock the dining philosophers',
    'locks --file mine.locks': 'Break and fix a program of your own',
    'locks check fixed.locks': 'Prove a program safe, or see what breaks it',
  },
  rules: async () => (await import('./rules/game.ts')).locks,
  presenter: async () => (await import('./presenter/index.ts')).ui,
  terminal: async () => (await import('./terminal/painter.ts')).createPainter,
  web: async () => (await import('./web/board.tsx')).LocksBoard,
  commands: async () => (await import('./cli/commands.ts')).addCommands,
} satisfies Manifest<LocksTypes, Scene, Target>;
