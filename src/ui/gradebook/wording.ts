// Marks in words and colours, for the pages of a report and of a gradebook.
import { msg, percentText, type Text } from '../../engine/messages.ts';
import type { TableCell } from '../widgets/figures.ts';
import { percentOf, type Score } from './scores.ts';

export const PUPIL = msg('gradebook.pupil', 'Pupil');
export const OVERALL = msg('gradebook.overall', 'Overall');
export const WHOLE_CLASS = msg('gradebook.wholeClass', 'Whole class');
const ABSENT = msg('gradebook.absent', 'absent');
export const WORKBOOK = msg('report.workbook', 'Excel workbook');
/** In a cell, where "absent" would crowd the marks. */
const NO_MARK = '–';

const GOOD_FROM = 75;
const MIDDLING_FROM = 50;

/** "70% (7 of 10)" */
export function scoreText(score: Score): Text {
  if (score.asked === 0) return ABSENT;
  return msg('gradebook.score', '{percent}% ({right} of {asked})', {
    ...score,
    percent: percentOf(score),
  });
}

function toneOf(score: Score): NonNullable<TableCell['tone']> {
  const percent = percentOf(score);
  if (percent >= GOOD_FROM) return 'good';
  return percent >= MIDDLING_FROM ? 'middling' : 'bad';
}

export function cellHelp(name: Text, column: Text, value: Text): Text {
  return msg('gradebook.cell', '{name} · {column} · {value}', { name, column, value });
}

export function scoreCell(name: Text, column: Text, score: Score): TableCell {
  const help = cellHelp(name, column, scoreText(score));
  if (score.asked === 0) return { text: NO_MARK, help };
  return { text: percentText(percentOf(score)), help, tone: toneOf(score) };
}
