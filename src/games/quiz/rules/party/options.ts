// The options that make a party a chase, or a game of teams.

import { msg } from '../../../../engine/messages.ts';
import type { Field } from '../../../../engine/options.ts';
import { MOST_TEAMS } from './pawns.ts';

export const PARTY_FIELDS: Field[] = [
  {
    kind: 'choice',
    key: 'scoring',
    label: msg('quiz.option.scoring', 'Scoring'),
    help: msg('quiz.option.scoringHelp', 'How far an answer moves a pawn'),
    choices: [
      {
        value: 'steady',
        label: msg('quiz.scoring.steady', 'Steady'),
        help: msg('quiz.scoring.steadyHelp', 'Every right answer gains the same'),
      },
      {
        value: 'chase',
        label: msg('quiz.scoring.chase', 'Chase'),
        help: msg(
          'quiz.scoring.chaseHelp',
          "The die sets a question's value, with streak and catch-up bonuses",
        ),
      },
    ],
    default: 'steady',
    modes: ['party'],
    inLobby: true,
  },
  {
    kind: 'number',
    key: 'teams',
    label: msg('quiz.option.teams', 'Teams'),
    help: msg('quiz.option.teamsHelp', 'How many teams race. With 0, each player has a pawn'),
    default: 0,
    min: 0,
    max: MOST_TEAMS,
    modes: ['party'],
    inLobby: true,
  },
  {
    kind: 'choice',
    key: 'teamChoice',
    label: msg('quiz.option.teamChoice', 'Teams are'),
    help: msg('quiz.option.teamChoiceHelp', 'How players get into teams'),
    choices: [
      { value: 'dealt', label: msg('quiz.teamChoice.dealt', 'Dealt evenly') },
      { value: 'chosen', label: msg('quiz.teamChoice.chosen', 'Chosen by players') },
    ],
    default: 'dealt',
    modes: ['party'],
    shown: (options) => Number(options.teams) > 0,
    inLobby: true,
  },
];
