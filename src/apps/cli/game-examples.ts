/** By game: flags to try, and what they do. */
export const GAME_EXAMPLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  mines: {
    '--size expert --no-guess': 'A large board that logic can clear',
    '--mask knight': "Clues count a knight's moves",
  },
  maze: {
    '--loops 50 --versus a-star': 'Two solvers side by side',
    '--mode race --rival steady': 'Race a bot to the goal',
  },
  appman: {
    '--layout endless --practice': 'A new maze, with rewinding',
    '--mode classic': 'One life, and no pellets',
  },
  bomb: {
    '--mode training': 'Learn the modules with no clock',
    '--mode challenge': 'Play for a medal',
  },
  quiz: {
    '--mode party': 'Everyone answers every question',
  },
};

export function examplesOf(game: string): string {
  const lines = Object.entries(GAME_EXAMPLES[game] ?? {}).map(
    ([flags, effect]) => `  ${`tickcade ${game} ${flags}`.padEnd(45)}${effect}`,
  );
  return lines.length > 0 ? ['\nExamples:', ...lines].join('\n') : '';
}
