import type { Examples } from '../ui/cli.ts';

/** For each game's `--help`: commands to try, and what they do. */
export const GAME_EXAMPLES: Readonly<Record<string, Examples>> = {
  mines: {
    'mines --size expert --no-guess': 'A large board that logic can clear',
    'mines --mask knight': "Clues count a knight's moves",
  },
  maze: {
    'maze --loops 50 --versus a-star': 'Two solvers side by side',
    'maze --mode race --rival steady': 'Race a bot to the goal',
  },
  appman: {
    'appman --layout endless --practice': 'A new maze, with rewinding',
    'appman --mode classic': 'One life, and no pellets',
  },
  bomb: {
    'bomb --mode training': 'Learn the modules with no clock',
    'bomb --mode challenge': 'Play for a medal',
  },
  quiz: {
    'quiz --mode party': 'Everyone answers every question',
    'quiz --opponent human': 'Two players at one keyboard',
    'quiz --bank week3.xlsx': 'Play your own questions',
  },
};
