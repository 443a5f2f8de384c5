import { msg } from '../../../engine/messages.ts';
import type { Section } from '../../../engine/text.ts';

export const INSTRUCTIONS: Section[] = [
  {
    heading: msg('bomb.help.job', 'Your job'),
    paragraphs: [
      msg(
        'bomb.help.job.goal',
        'You coordinate a bomb squad. Look each module up in the manual, then send a tedax (a ' +
          'technician) to a bench with the module and its instruction. Defuse them all before ' +
          'the clock reaches zero.',
      ),
      msg(
        'bomb.help.job.errors',
        'You learn whether an instruction was right only when the work ends. A wrong one puts ' +
          'the module back.',
      ),
    ],
  },
  {
    heading: msg('bomb.help.commands', 'Commands'),
    paragraphs: [
      msg(
        'bomb.help.commands.typing',
        'Type a command and press Enter. Or tap a module, work its controls and press Send; tap a ' +
          'tedax or a bench to choose one.',
      ),
      msg('bomb.help.commands.full', '  T2B1M3:pp  T2 takes M3 to B1'),
      msg('bomb.help.commands.module', '  M3:pp      any tedax and bench'),
      msg('bomb.help.commands.bare', '  pp         and the next module'),
    ],
  },
  {
    heading: msg('bomb.help.queues', 'Queues'),
    paragraphs: [
      msg(
        'bomb.help.queues.text',
        'Name a working tedax to give it one module to do next. A tedax whose bench is busy ' +
          'waits its turn, and a new command to it replaces the old one.',
      ),
    ],
  },
  {
    heading: msg('bomb.help.wires', 'Wires'),
    paragraphs: [
      msg(
        'bomb.help.wires.text',
        'R is red, G green, B blue, Y yellow, W white and K black. Count from 1 at the left. ' +
          'The number after # picks the line of the manual.',
      ),
    ],
  },
  {
    heading: msg('bomb.help.manual', 'The manual'),
    paragraphs: [
      msg(
        'bomb.help.manual.text',
        'It opens at the module that your command is for. ← and → turn its pages, and / ' +
          'searches it. Note the digit of each relay, because the next one needs it. Handle a ' +
          'valve before it bursts.',
      ),
    ],
  },
  {
    heading: msg('bomb.help.modes', 'Modes'),
    paragraphs: [
      msg(
        'bomb.help.modes.solo',
        'Specialists need half the time for their own types, and 50% more for the rest. In ' +
          'survival each defused module adds time. Three errors, or 11 open modules, end the ' +
          'game.',
      ),
      msg(
        'bomb.help.modes.coop',
        'In co-op the coordinator has the bomb and the readers have the manual, in a room or ' +
          'on paper. If the coordinator goes, a reader takes over. After any game, the debrief ' +
          'shows where the time went.',
      ),
    ],
  },
];
