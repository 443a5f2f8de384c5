import { essentialOptions, flagName, type Options } from '../../engine/options.ts';
import type { LoadedGame } from './loaded-game.ts';

/** The shortest address that reproduces a game: its mode, what is not a default, and its seed. */
export function gameRoute({ game }: LoadedGame, options: Options, seed: string): string {
  const values = Object.entries({ ...essentialOptions(game.options, options), seed });
  const parameters = values.map(([key, value]) => [flagName(key), String(value)]);
  return `${game.id}?${new URLSearchParams(parameters)}`;
}

/** The options and the seed in the query of such an address. */
export function readQuery(query: string): Record<string, string> {
  const optionKey = (name: string): string =>
    name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const entries = [...new URLSearchParams(query)].map(([name, value]) => [optionKey(name), value]);
  return Object.fromEntries(entries);
}
