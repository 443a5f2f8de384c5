// The page that Mines gives Records: trends and bests by board, and the deductions missed.
import { msg } from '../../../engine/messages.ts';
import { parseValue } from '../../../engine/options.ts';
import { t, translate } from '../../../ui/language.ts';
import type { StatisticsHost } from '../../../ui/statistics.ts';
import {
  backButton,
  type Item,
  type Page,
  readingPage,
  valueItem,
} from '../../../ui/widgets/menu.ts';
import { Findings } from './findings.ts';
import { measureSections } from './measures.ts';
import { missSection, retryButtons } from './misses.ts';

type Categories = StatisticsHost['categories'];

const TITLE = msg('mines.statistics.title', 'Mines statistics');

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

function boardItem(categories: Categories, chosen: number, choose: (index: number) => void): Item {
  const field = {
    kind: 'choice' as const,
    key: 'board',
    label: msg('mines.statistics.board', 'Board'),
    help: msg('mines.statistics.boardHelp', 'The games that are plotted'),
    default: '0',
    choices: categories.map(({ title }, index) => ({ value: String(index), label: title })),
  };
  return valueItem(field, String(chosen), (value) => choose(Number(parseValue(field, value))));
}

export function statisticsPage(host: StatisticsHost): Page {
  const categories = countedGames(host.categories);
  if (categories.length === 0) return readingPage(host, TITLE, () => [NOTHING_YET]);
  const findings = new Findings(host);
  findings.gather(categories.flatMap(({ history }) => history)).catch(host.warn);
  const draw = Math.random();
  let chosen = 0;
  const choose = (index: number): void => {
    chosen = index;
  };
  return () => ({
    layout: 'page',
    title:
      findings.waiting > 0
        ? t('mines.statistics.working', 'Mines statistics (reading replays…)')
        : translate(TITLE),
    itemsFirst: true,
    sections: [...measureSections(categories[chosen].history, findings), missSection(findings)],
    items: [
      boardItem(categories, chosen, choose),
      ...retryButtons(host, findings, draw),
      backButton(host),
    ],
  });
}
