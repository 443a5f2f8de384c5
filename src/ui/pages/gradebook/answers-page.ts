// One game's answers, as a table of players by questions.
import { msg, type Text } from '../../../engine/messages.ts';
import { plainLine } from '../../../engine/text.ts';
import type { MarkedAnswer, MarkedQuestion, Marksheet } from '../../gradebook/marking.ts';
import { answersTo, scoreOf, sumOf } from '../../gradebook/scores.ts';
import { cellHelp, OVERALL, PUPIL, scoreCell, WHOLE_CLASS } from '../../gradebook/wording.ts';
import { t } from '../../language.ts';
import type { Navigation } from '../../shell/navigator.ts';
import type { Table, TableCell, TableHeading } from '../../widgets/figures.ts';
import { backButton, type Page } from '../../widgets/menu.ts';

function labelOf({ number }: MarkedQuestion): Text {
  return msg('report.questionNumber', 'Q{number}', { number });
}

function headingOf(question: MarkedQuestion): TableHeading {
  const help = msg('report.questionHelp', '{text} Right: {answer}', {
    text: plainLine(question.text),
    answer: plainLine(question.rightAnswer),
  });
  return { label: labelOf(question), note: plainLine(question.text), help };
}

function answerCell(name: string, question: MarkedQuestion, answer?: MarkedAnswer): TableCell {
  if (!answer) return scoreCell(name, labelOf(question), scoreOf());
  const given =
    answer.given === undefined ? msg('report.silent', 'no answer') : plainLine(answer.given);
  const text = msg('report.marked', '{right, select, true {✓} other {✗}} {given}', {
    right: answer.right,
    given,
  });
  return {
    text,
    help: cellHelp(name, plainLine(question.text), text),
    tone: answer.right ? 'good' : 'bad',
  };
}

function answersTable(marksheet: Marksheet): Table {
  const { questions, players } = marksheet;
  const scores = questions.map((_, index) => scoreOf(answersTo(marksheet, index)));
  const rows = [...players]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map(({ name, answers }) => ({
      label: name,
      cells: [
        scoreCell(name, OVERALL, scoreOf(answers)),
        ...questions.map((question, index) => answerCell(name, question, answers[index])),
      ],
    }));
  const cells = [
    scoreCell(WHOLE_CLASS, OVERALL, sumOf(scores)),
    ...questions.map((question, index) => scoreCell(WHOLE_CLASS, labelOf(question), scores[index])),
  ];
  const columns = [{ label: OVERALL }, ...questions.map(headingOf)];
  return { corner: PUPIL, columns, rows, footer: { label: WHOLE_CLASS, cells } };
}

export function answersPage(nav: Navigation, title: () => string, marksheet: Marksheet): Page {
  const table = answersTable(marksheet);
  return () => ({
    layout: 'page',
    title: t('report.answersTitle', 'Answers: {report}', { report: title() }),
    table,
    items: [backButton(nav)],
  });
}
