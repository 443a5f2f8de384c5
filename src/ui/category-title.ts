import { msg, type Text } from '../engine/messages.ts';
import { describeCategory } from '../storage/record-text.ts';
import type { GameRecord } from '../storage/records.ts';
import type { Games } from './manifest.ts';

/** "Mines: Classic, Size: Expert". A game whose rules cannot be loaded is still named. */
export async function categoryTitle(
  games: Games,
  played: Pick<GameRecord, 'game' | 'options' | 'daily'>,
): Promise<Text> {
  const manifest = games.find(played.game);
  const rules = await manifest?.rules().catch(() => undefined);
  return msg('records.category', '{game}: {name}', {
    game: manifest?.card.title ?? played.game,
    name: describeCategory(played, rules?.options),
  });
}
