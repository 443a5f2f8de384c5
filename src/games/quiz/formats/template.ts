// A bank to fill in, with a question of each kind. A translation of its headings, levels and kinds
// must use words that `vocabulary.ts` and `kind-words.ts` know.
import { toCsv } from '../../../engine/csv.ts';
import { format, type Language, msg } from '../../../engine/messages.ts';
import { writeWorkbook } from '../../../engine/workbook.ts';

const ROWS = [
  msg(
    'quiz.template.row.headings',
    'Question|Choice A|Choice B|Choice C|Choice D|Correct letter|Seconds|Explanation|Topic|Level|Type',
  ),
  msg(
    'quiz.template.row.choice',
    'Which planet is nearest the Sun?|Venus|Mercury|Mars|Earth|B|20|Venus is second.|Space|easy|',
  ),
  msg(
    'quiz.template.row.trueOrFalse',
    'The Moon makes its own light.|True|False|||B||It reflects sunlight.|Space|easy|',
  ),
  msg(
    'quiz.template.row.any',
    'Name a prime number.|9|11|15|17|B,D|30|Either one scores.|Numbers|medium|any',
  ),
  msg('quiz.template.row.all', 'Which are even?|4|7|10|13|A,C||Both are needed.|Numbers|easy|all'),
  msg(
    'quiz.template.row.text',
    'Which star is nearest to us?|Sun|The Sun|||||Either spelling scores.|Space|easy|text',
  ),
  msg('quiz.template.row.number', 'What is pi?|3.14 ± 0.01|||||||Numbers|medium|number'),
  msg('quiz.template.row.order', 'Smallest first.|Moon|Earth|Jupiter|Sun||||Space|easy|order'),
  msg(
    'quiz.template.row.match',
    'Match the moons.|Earth -> Moon|Mars -> Phobos|Saturn -> Titan|||||Space|hard|match',
  ),
];

/** Formatted as text, so that a spreadsheet leaves 1/2 and 007 as they are typed. */
const BLANK_ROWS = 200;

function rowsIn(language: Language | undefined): string[][] {
  return ROWS.map((row) => format(row, language).split('|'));
}

export function templateCsv(language?: Language): string {
  return toCsv(rowsIn(language));
}

/** A workbook opens in columns in every country. */
export function templateWorkbook(language?: Language): Promise<Uint8Array> {
  const rows = rowsIn(language);
  const blanks = Array.from({ length: BLANK_ROWS }, () => rows[0].map(() => ''));
  const name = format(msg('quiz.template.sheet', 'Questions'), language);
  return writeWorkbook([{ name, rows: [...rows, ...blanks] }]);
}
