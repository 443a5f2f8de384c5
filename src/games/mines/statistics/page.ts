// The page that Mines gives Records: trends and bests by board, and the deductions missed.
import { msg } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import type { StatisticsHost } from '../../../ui/statistics.ts';
import {
  backButton,
  button,
  type Page,
  type PageSection,
  readingPage,
} from '../../../ui/widgets/menu.ts';
import { Findings } from './findings.ts';
import { measureSections } from './measures.ts';
import { missSection, retryButtons } from './misses.ts';

type Categories = StatisticsHost['categories'];

const TITLE = msg('mines.statistics.title', 'Mines statistics');
const OTHER_BOARD = msg('mines.statistics.otherBoard', 'Another board');

const NOTHING_YET = {
  heading: msg('mines.statistics.empty', 'Nothing to show yet'),
  paragraphs: [
    msg(
      'mines.statistics.emptyHelp',
      'Finish a game without hints, and this page will follow your time, speed and efficiency, ' +
        'and find the deductions that you miss.',
    ),
  ],
};

function countedGames(categories: Categories): Categories {
  return categories
    .map(({ title, history }) => ({
      title,
      history: history.filter(({ marks, options }) => !marks.length && options.mode === 'classic'),
    }))
    .filter(({ history }) => history.length > 0);
}

function boardsPage(
  host: StatisticsHost,
  categories: Categories,
  choose: (category: Categories[number]) => void,
): Page {
  return () => ({
    layout: 'page',
    title: translate(OTHER_BOARD),
    items: [
      ...categories.map((category) =>
        button(translate(category.title), () => choose(category), {
          detail: t('mines.statistics.games', '{count, plural, one {# game} other {# games}}', {
            count: category.history.length,
          }),
        }),
      ),
      backButton(host),
    ],
  });
}

function boardSection({ title, history }: Categories[number], { waiting }: Findings): PageSection {
  const counts = { wins: history.filter(({ won }) => won).length, played: history.length };
  const text =
    waiting > 0
      ? msg('mines.statistics.working', 'Reading your replays…')
      : msg(
          'mines.statistics.won',
          'You won {wins} of {played, plural, one {# game} other {# games}}.',
          counts,
        );
  return { heading: title, paragraphs: [text] };
}

export function statisticsPage(host: StatisticsHost): Page {
  const categories = countedGames(host.categories);
  if (categories.length === 0) return readingPage(host, TITLE, () => [NOTHING_YET]);
  const findings = new Findings(host);
  findings.gather(categories.flatMap(({ history }) => history)).catch(host.warn);
  const draw = Math.random();
  let [shown] = categories;
  const boards = boardsPage(host, categories, (chosen) => {
    shown = chosen;
    host.back();
  });
  const openBoards = (): void => host.open(boards);
  return () => ({
    layout: 'page',
    title: translate(TITLE),
    itemsFirst: true,
    sections: [
      boardSection(shown, findings),
      ...measureSections(shown.history, findings),
      missSection(findings),
    ],
    items: [
      ...(categories.length > 1 ? [button(translate(OTHER_BOARD), openBoards, { key: 'b' })] : []),
      ...retryButtons(host, findings, draw),
      backButton(host),
    ],
  });
}
