// The gradebook as a table: pupils by games, or by topics.
import { msg, type Text } from '../../../engine/messages.ts';
import { timeOf } from '../../../storage/ids.ts';
import { describeTime } from '../../../storage/time-text.ts';
import type { ClassReport, Gradebook, Marks, Row } from '../../gradebook/gradebook.ts';
import { dayOf } from '../../gradebook/naming.ts';
import { lowestFirst, percentOf, type Score } from '../../gradebook/scores.ts';
import {
  cellHelp,
  OVERALL,
  PUPIL,
  scoreCell,
  scoreText,
  WHOLE_CLASS,
} from '../../gradebook/wording.ts';
import type { Table, TableCell, TableHeading } from '../../widgets/figures.ts';

export const GUEST = msg('gradebook.guest', 'guest');

export interface Arrangement {
  byTopic: boolean;
  lowestFirst: boolean;
}

interface Openers {
  row(row: Row): void;
  game(game: ClassReport): Promise<void>;
}

interface Column extends TableHeading {
  help: Text;
  score(marks: Marks): Score;
  /** How many questions someone who was there throughout was asked. */
  questions?: number;
}

export function gameName({ id, title }: ClassReport): Text {
  return msg('gradebook.game', '{title}, {time}', { title, time: describeTime(timeOf(id)) });
}

/** Newest first, so that the last lesson is in sight on a phone. */
function gameColumns({ games }: Gradebook, open: Openers): Column[] {
  const columns = games.map(
    (game, index): Column => ({
      label: game.title,
      note: dayOf(game.id),
      help: gameName(game),
      open: () => open.game(game),
      score: ({ byGame }) => byGame[index],
      questions: game.marksheet.questions.length,
    }),
  );
  return columns.reverse();
}

/** Weakest first. */
function topicColumns({ topics, everyone }: Gradebook): Column[] {
  return topics
    .map((label, index): Column => ({ label, help: label, score: ({ byTopic }) => byTopic[index] }))
    .sort((one, other) => lowestFirst(one.score(everyone), other.score(everyone)));
}

/** 100% of one question must not pass for 100% of the game. */
function markCell(row: Row, { help, score, questions = 0 }: Column): TableCell {
  const own = score(row);
  const cell = scoreCell(row.name, help, own);
  if (own.asked === 0 || own.asked >= questions) return cell;
  const part = msg(
    'gradebook.partHelp',
    '{score}. Absent for {missed, plural, one {# question} other {# questions}}',
    { score: scoreText(own), missed: questions - own.asked },
  );
  const text = msg('gradebook.part', '*{percent}%', { percent: percentOf(own) });
  return { ...cell, text, help: cellHelp(row.name, help, part) };
}

export function marksTable(book: Gradebook, arrangement: Arrangement, open: Openers): Table {
  const overall: Column = { label: OVERALL, help: OVERALL, score: ({ total }) => total };
  const columns = [
    overall,
    ...(arrangement.byTopic ? topicColumns(book) : gameColumns(book, open)),
  ];
  const rows = [...book.rows];
  if (arrangement.lowestFirst) rows.sort((one, other) => lowestFirst(one.total, other.total));
  return {
    corner: PUPIL,
    columns,
    rows: rows.map((row) => ({
      label: row.name,
      note: row.isGuest ? GUEST : undefined,
      open: () => open.row(row),
      cells: columns.map((column) => markCell(row, column)),
    })),
    footer: {
      label: WHOLE_CLASS,
      cells: columns.map(({ help, score }) => scoreCell(WHOLE_CLASS, help, score(book.everyone))),
    },
  };
}
