import { requestFor, startMatch } from '../../../engine/headless.ts';
import { Random } from '../../../engine/random.ts';
import { maze } from '../rules/game.ts';

/** The directions that the best bot takes through a race, for a journey to repeat. */
export function winningRoute(options: object, seed: string) {
  const request = requestFor(maze, { options: { ...options, mode: 'race' }, seed });
  const match = startMatch(maze, request);
  const player = maze.bots[0].create(new Random(seed));
  while (!match.isOver) match.act(0, player.decide(match.observe(0)).action);
  return match.log.map(({ action }) => action.direction);
}
