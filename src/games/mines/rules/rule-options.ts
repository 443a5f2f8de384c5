// The options that change how a board is dealt and played.
import { msg, type Text } from '../../../engine/messages.ts';
import type { Choice, Field } from '../../../engine/options.ts';
import { DEDUCTION_NAMES, type Deduction } from '../hints/deductions.ts';
import { PENALTY_SECONDS } from './limits.ts';

function grade(value: Deduction, help: Text): Choice {
  return { value, label: DEDUCTION_NAMES[value], help, sets: { noGuess: true } };
}

const GRADE_CHOICES: Choice[] = [
  {
    value: 'any',
    label: msg('mines.grade.any', 'Any'),
    help: msg('mines.grade.anyHelp', 'Whatever the board happens to need'),
    // As a preset that always holds, it takes over when No guessing is switched off.
    sets: {},
  },
  grade('single', msg('mines.grade.singleHelp', 'One clue at a time is always enough')),
  grade('pair', msg('mines.grade.pairHelp', 'You will have to compare two clues')),
  grade('group', msg('mines.grade.groupHelp', 'You will have to combine three clues or more')),
  grade('count', msg('mines.grade.countHelp', 'You will have to count the mines that are left')),
];

export const RULE_FIELDS: Field[] = [
  {
    kind: 'toggle',
    key: 'noGuess',
    label: msg('mines.option.noGuess', 'No guessing'),
    help: msg('mines.option.noGuessHelp', 'Logic alone can win from the start'),
    default: false,
    featured: true,
  },
  {
    kind: 'choice',
    key: 'grade',
    label: msg('mines.option.grade', 'Grade'),
    help: msg('mines.option.gradeHelp', 'The hardest deduction that a no-guess board needs'),
    default: 'any',
    featured: true,
    shown: ({ mode, noGuess }) => mode === 'race' || noGuess === true,
    choices: GRADE_CHOICES,
  },
  {
    kind: 'choice',
    key: 'firstClick',
    label: msg('mines.option.firstClick', 'First click'),
    help: msg('mines.option.firstClickHelp', 'What is kept free of mines'),
    default: 'opening',
    shown: (options) => options.grade === 'any',
    choices: [
      {
        value: 'opening',
        label: msg('mines.firstClick.opening', 'Opening'),
        help: msg('mines.firstClick.openingHelp', 'The first cell and its neighbours hold no mine'),
      },
      {
        value: 'safe',
        label: msg('mines.firstClick.safe', 'Safe'),
        help: msg('mines.firstClick.safeHelp', 'Only the first cell is sure to hold no mine'),
      },
      {
        value: 'fixed',
        label: msg('mines.firstClick.fixed', 'Fixed'),
        help: msg(
          'mines.firstClick.fixedHelp',
          'The middle is opened for you, so a seed gives everyone the same board',
        ),
      },
    ],
  },
  {
    kind: 'toggle',
    key: 'forgiving',
    label: msg('mines.option.forgiving', 'Forgiving play'),
    help: msg('mines.option.forgivingHelp', 'A mine counts as a mistake, and play goes on'),
    default: false,
  },
  {
    kind: 'toggle',
    key: 'assist',
    label: msg('mines.option.assist', 'Advanced assist'),
    help: msg(
      'mines.option.assistHelp',
      'A chord opens and flags whatever the solver has proved there',
    ),
    default: false,
    hint: true,
  },
  {
    kind: 'choice',
    key: 'onMine',
    label: msg('mines.option.onMine', 'On a mine'),
    help: msg('mines.option.onMineHelp', 'What a mine costs in a race'),
    default: 'penalty',
    featured: true,
    modes: ['race'],
    choices: [
      {
        value: 'penalty',
        label: msg('mines.onMine.penalty', 'Penalty'),
        help: msg('mines.onMine.penaltyHelp', 'Each mine adds {seconds} seconds to your time', {
          seconds: PENALTY_SECONDS,
        }),
      },
      {
        value: 'out',
        label: msg('mines.onMine.out', 'Out'),
        help: msg('mines.onMine.outHelp', 'A mine ends your run'),
      },
    ],
  },
];
