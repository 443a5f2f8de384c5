import { writeWorkbook } from '../../../engine/workbook.ts';

const ROWS = [
  'Question,Choice A,Choice B,Choice C,Choice D,Correct letter,Seconds,Explanation,Topic,Level,Type',
  'Which planet is nearest the Sun?,Venus,Mercury,Mars,Earth,B,20,Venus is second.,Space,easy,',
  'The Moon makes its own light.,True,False,,,B,,It reflects sunlight.,Space,easy,',
  'Name a prime number.,9,11,15,17,"B,D",30,Either one scores.,Numbers,medium,any',
  'Which are even?,4,7,10,13,"A,C",,Both are needed.,Numbers,easy,all',
  'Which star is nearest to us?,Sun,The Sun,,,,,Either spelling scores.,Space,easy,text',
  'What is pi?,3.14 ± 0.01,,,,,,,Numbers,medium,number',
  'Smallest first.,Moon,Earth,Jupiter,Sun,,,,Space,easy,order',
  'Match the moons.,Earth -> Moon,Mars -> Phobos,Saturn -> Titan,,,,,Space,hard,match',
];

/** A CSV to fill in. The byte-order mark makes Excel open and save it as UTF-8. */
export const TEMPLATE_CSV = `\ufeff${ROWS.join('\r\n')}\r\n`;

/** Formatted as text, so that a spreadsheet leaves 1/2 and 007 as they are typed. */
const BLANK_ROWS = 200;
/** One that has an even number of quotes after it. */
const COMMA_BETWEEN_CELLS = /,(?=(?:[^"]*"[^"]*")*[^"]*$)/;

/** The same questions as a workbook, which opens in columns in every country. */
export function templateWorkbook(): Promise<Uint8Array> {
  const rows = ROWS.map((row) =>
    row.split(COMMA_BETWEEN_CELLS).map((cell) => cell.replaceAll('"', '')),
  );
  const blanks = Array.from({ length: BLANK_ROWS }, () => rows[0].map(() => ''));
  return writeWorkbook([{ name: 'Questions', rows: [...rows, ...blanks] }]);
}
