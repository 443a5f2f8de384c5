// One pupil's marks beside the class's: over time, by topic and by game.
import { msg, percentText, type Text } from '../../../engine/messages.ts';
import type { Gradebook, Marks, Row } from '../../gradebook/gradebook.ts';
import { dayOf } from '../../gradebook/naming.ts';
import { lowestFirst, percentOf, type Score, shareOf } from '../../gradebook/scores.ts';
import { cellHelp, scoreText, WHOLE_CLASS } from '../../gradebook/wording.ts';
import type { Bar, PointPlot, Series } from '../../widgets/figures.ts';
import type { PageSection } from '../../widgets/menu.ts';
import { gameName } from './marks-table.ts';

const PUPIL_COLOUR = 'cyan';
const PERCENT_TICKS = [0, 25, 50, 75, 100];

/** A game that was missed has no point. */
function pointsOf({ games }: Gradebook, name: Text, { byGame }: Marks): Series['points'] {
  return [...byGame.entries()]
    .filter(([, { asked }]) => asked > 0)
    .map(([x, score]) => ({
      x,
      y: percentOf(score),
      help: cellHelp(name, gameName(games[x]), scoreText(score)),
    }));
}

/** Games are evenly spaced: by the clock, those of one lesson would lie on top of each other. */
function overTime(book: Gradebook, row: Row): PointPlot {
  return {
    kind: 'points',
    x: book.games.map(({ id }, at) => ({ at, label: dayOf(id) })),
    y: PERCENT_TICKS.map((at) => ({ at, label: percentText(at) })),
    series: [
      { label: row.name, colour: PUPIL_COLOUR, points: pointsOf(book, row.name, row) },
      { label: WHOLE_CLASS, colour: 'muted', points: pointsOf(book, WHOLE_CLASS, book.everyone) },
    ],
  };
}

function barOf(label: Text, own: Score, all: Score): Bar {
  const score = scoreText(own);
  const text =
    all.asked > 0
      ? msg('gradebook.beside', '{score}, class {percent}%', { score, percent: percentOf(all) })
      : score;
  return { label, share: shareOf(own) ?? 0, text, colour: PUPIL_COLOUR };
}

export function pupilSections(book: Gradebook, row: Row): PageSection[] {
  const { games, topics, everyone } = book;
  const played = row.byGame.filter(({ asked }) => asked > 0).length;
  if (played === 0) return [{ heading: msg('gradebook.noMarks', 'No marks yet'), paragraphs: [] }];
  const summary = msg(
    'gradebook.summary',
    '{score} right, in {played} of {games, plural, one {# game} other {# games}}. The class has {percent}%.',
    {
      score: scoreText(row.total),
      played,
      games: games.length,
      percent: percentOf(everyone.total),
    },
  );
  const byTopic = [...topics.keys()]
    .filter((topic) => row.byTopic[topic].asked > 0)
    .sort((one, other) => lowestFirst(row.byTopic[one], row.byTopic[other]))
    .map((topic) => barOf(topics[topic], row.byTopic[topic], everyone.byTopic[topic]));
  const byGame = games.map(({ id, title }, game) =>
    barOf(
      msg('gradebook.dayAndGame', '{day} {title}', { day: dayOf(id), title }),
      row.byGame[game],
      everyone.byGame[game],
    ),
  );
  return [
    {
      heading: msg('gradebook.overTime', 'Over time'),
      paragraphs: [summary],
      plot: overTime(book, row),
    },
    {
      heading: msg('gradebook.weakestTopics', 'By topic, weakest first'),
      paragraphs: [],
      plot: { kind: 'bars', bars: byTopic },
    },
    {
      heading: msg('gradebook.newestGames', 'By game, newest first'),
      paragraphs: [],
      plot: { kind: 'bars', bars: byGame.reverse() },
    },
  ];
}
