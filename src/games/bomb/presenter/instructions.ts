import type { Section } from '../../../engine/text.ts';

export const INSTRUCTIONS: Section[] = [
  {
    heading: 'Your job',
    paragraphs: [
      'You coordinate a bomb squad. Look each module up in the manual, then send a tedax (a technician) to a bench with the module and its instruction. Defuse them all before the clock reaches zero.',
      'You learn whether an instruction was right only when the work ends. A wrong one puts the module back.',
    ],
  },
  {
    heading: 'Commands',
    paragraphs: [
      'Type a command and press Enter, or tap a tedax, a bench and a module to write it.',
      '  T2B1M3:pp  T2 takes M3 to B1',
      '  M3:pp      any tedax and bench',
      '  pp         and the next module',
    ],
  },
  {
    heading: 'Queues',
    paragraphs: [
      'Name a working tedax to give it one module to do next. A tedax whose bench is busy waits its turn, and a new command to it replaces the old one.',
    ],
  },
  {
    heading: 'Wires',
    paragraphs: [
      'R is red, G green, B blue, Y yellow, W white and K black. Count from 1 at the left. The number after # picks the line of the manual.',
    ],
  },
  {
    heading: 'The manual',
    paragraphs: [
      'It opens at the module that your command aims at. ← and → turn it, and / searches it. Note the digit of each relay, as the next one needs it, and see to a valve before it bursts.',
    ],
  },
  {
    heading: 'Modes',
    paragraphs: [
      'Specialists work in half the time on their own types, and take half as long again on the rest. In survival each defusal buys seconds, and three errors or an eleventh open module end the game.',
      'In co-op the coordinator has the bomb and the readers have the manual, in a room or on paper. If the coordinator goes, a reader takes over. After any game, the debrief shows where the time went.',
    ],
  },
];
