// A report and a gradebook as sheets. A cell is empty where a pupil was absent.
import type { Sheet, WorkbookCell } from '../../engine/workbook.ts';
import { timeOf } from '../../storage/ids.ts';
import { sortableDay } from '../../storage/time-text.ts';
import { t, translate } from '../language.ts';
import type { ClassReport, Gradebook, Marks } from './gradebook.ts';
import type { MarkedAnswer, MarkedAnswers, Marksheet } from './marking.ts';
import { answersTo, type Score, scoreOf, shareOf } from './scores.ts';
import { OVERALL, PUPIL, WHOLE_CLASS } from './wording.ts';

function percentCell(score: Score): WorkbookCell {
  const percent = shareOf(score);
  return percent === undefined ? undefined : { percent };
}

function scoreHeadings(): string[] {
  return [translate(OVERALL), t('sheet.right', 'Right'), t('sheet.asked', 'Asked')];
}

function scoreCells(score: Score): WorkbookCell[] {
  return score.asked > 0
    ? [percentCell(score), score.right, score.asked]
    : [undefined, undefined, 0];
}

function totalsHeadings(): string[] {
  return [...scoreHeadings(), t('sheet.silent', 'No answer'), t('sheet.seconds', 'Mean seconds')];
}

function totalsCells(answers: MarkedAnswers): WorkbookCell[] {
  const score = scoreOf(answers);
  const times = answers.flatMap((answer) => answer?.seconds ?? []);
  const mean = times.reduce((sum, seconds) => sum + seconds, 0) / times.length;
  return [
    ...scoreCells(score),
    score.asked > 0 ? score.asked - times.length : undefined,
    times.length > 0 ? Math.round(10 * mean) / 10 : undefined,
  ];
}

function answerCells(answer: MarkedAnswer | undefined): WorkbookCell[] {
  return [answer?.given, answer && Number(answer.right)];
}

function answersSheet(name: string, { questions, players }: Marksheet): Sheet {
  const perQuestion = questions.flatMap(({ number, text }) => [
    t('sheet.question', 'Q{number}: {text}', { number, text }),
    t('sheet.points', 'Q{number} points', { number }),
  ]);
  const headings = [
    translate(PUPIL),
    ...totalsHeadings(),
    t('sheet.place', 'Place'),
    ...perQuestion,
  ];
  const rows = players.map(({ name, place, answers }) => [
    name,
    ...totalsCells(answers),
    place,
    ...answers.flatMap(answerCells),
  ]);
  return { name, rows: [headings, ...rows], frozenColumns: 1 };
}

function questionHeadings(): string[] {
  return [
    t('sheet.number', 'Number'),
    t('sheet.questionText', 'Question'),
    t('sheet.topic', 'Topic'),
    t('sheet.rightAnswer', 'Right answer'),
    ...totalsHeadings(),
    t('sheet.mistake', 'Commonest mistake'),
    t('sheet.mistaken', 'Made by'),
  ];
}

function questionRows(marksheet: Marksheet): WorkbookCell[][] {
  return marksheet.questions.map(
    ({ number, text, topic, rightAnswer, commonestMistake }, index) => [
      ...[number, text, topic, rightAnswer],
      ...totalsCells(answersTo(marksheet, index)),
      ...[commonestMistake?.text, commonestMistake?.count],
    ],
  );
}

function questionsSheet(rows: WorkbookCell[][]): Sheet {
  return { name: t('sheet.questions', 'Questions'), rows };
}

export function reportSheets(marksheet: Marksheet): Sheet[] {
  return [
    answersSheet(t('report.answers', 'Answers'), marksheet),
    questionsSheet([questionHeadings(), ...questionRows(marksheet)]),
  ];
}

function markRows({ rows, everyone }: Gradebook, by: 'byGame' | 'byTopic'): WorkbookCell[][] {
  const cells = (marks: Marks): WorkbookCell[] => [
    ...scoreCells(marks.total),
    ...marks[by].map(percentCell),
  ];
  return [
    ...rows.map((row) => [row.name, ...cells(row)]),
    // The gap keeps the class's row out of a sort.
    [],
    [translate(WHOLE_CLASS), ...cells(everyone)],
  ];
}

function dateOf({ id }: ClassReport): Date {
  return new Date(timeOf(id));
}

export function gradebookSheets(book: Gradebook): Sheet[] {
  const { games, topics } = book;
  const lead = [translate(PUPIL), ...scoreHeadings()];
  const titles = [...lead, ...games.map(({ title }) => title)];
  const dates = [...lead.map(() => undefined), ...games.map(dateOf)];
  const questions = games.flatMap((game) =>
    questionRows(game.marksheet).map((row) => [game.title, dateOf(game), ...row]),
  );
  return [
    {
      name: t('sheet.games', 'Games'),
      rows: [titles, dates, ...markRows(book, 'byGame')],
      headerRows: 2,
      frozenColumns: 1,
    },
    {
      name: t('sheet.topics', 'Topics'),
      rows: [[...lead, ...topics], ...markRows(book, 'byTopic')],
      frozenColumns: 1,
    },
    questionsSheet([
      [t('sheet.game', 'Game'), t('sheet.date', 'Date'), ...questionHeadings()],
      ...questions,
    ]),
    ...games.map(({ id, title, marksheet }) =>
      answersSheet(`${sortableDay(timeOf(id))} ${title}`, marksheet),
    ),
  ];
}
