// The way from Records to the pages that games give it.

import { errorText } from '../../engine/errors.ts';
import { WorkerJobs } from '../../runtime/worker-jobs.ts';
import { t } from '../language.ts';
import { notLoaded } from '../shell/game-loader.ts';
import type { Services } from '../shell/services.ts';
import type { StatisticsHost } from '../statistics.ts';
import { type ButtonItem, button, type Page } from '../widgets/menu.ts';
import { openWhenReady } from './waiting.ts';

type StatisticsServices = Services<'games' | 'launcher' | 'platform' | 'storage'>;
type Categories = (StatisticsHost['categories'][number] & { game: string })[];

async function hostFor(
  { nav, launcher, platform, storage }: StatisticsServices,
  game: string,
  categories: Categories,
): Promise<StatisticsHost> {
  const kept = await storage.replayIds();
  return {
    categories,
    replay: async (id) => (kept.has(id) ? storage.replay(id).catch(() => undefined) : undefined),
    async takeOver(id, position, prompt): Promise<void> {
      await launcher.takeOver(await storage.replay(id), position);
      nav.running?.notify({ text: prompt });
    },
    jobs: new WorkerJobs(game, platform.spawnJobThread),
    redraw: () => platform.redraw(),
    warn: (error) => nav.warn(errorText(error)),
    open: (page) => nav.open(page),
    back: () => nav.back(),
  };
}

/** Among the records of all games, only those that have been played get a row. */
export function statisticsRows(
  services: StatisticsServices,
  categories: Categories,
  game?: string,
): ButtonItem[] {
  const { nav, games } = services;
  return games.registry.manifests.flatMap(({ id, statistics }) => {
    const own = categories.filter((category) => category.game === id);
    if (!statistics || (id !== game && own.length === 0)) return [];
    const page = async (): Promise<Page> => {
      const pageFor = await statistics().catch(notLoaded);
      return pageFor(await hostFor(services, id, own));
    };
    const label = t('records.statistics', '{game} statistics', { game: games.titleOf(id) });
    const help = t('records.statisticsHelp', 'How your play has changed, and what to practise');
    return [button(label, () => openWhenReady(nav, page()), { help })];
  });
}
