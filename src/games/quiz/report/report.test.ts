import { expect, test } from 'vitest';
import { pattern, words } from '../../../../test/support/words.ts';
import { toCsv } from '../../../engine/csv.ts';
import { HOUSE } from '../../../engine/game.ts';
import { requestFor, startMatch } from '../../../engine/headless.ts';
import { english } from '../../../engine/messages.ts';
import { quiz } from '../rules/game.ts';
import { hostView } from '../rules/party/view.ts';
import { bankOf, QUESTIONS, question } from '../rules/quiz.fixture.ts';
import { reports } from './index.ts';

/** Bo is silent and then leaves, the second question is skipped, and Cy comes for the third. */
function playedReport() {
  const options = { mode: 'party', questions: 5 };
  const request = requestFor(quiz, { options, seed: 'a', files: { bank: bankOf(QUESTIONS) } });
  const match = startMatch(quiz, { ...request, names: ['=Zoë', 'Bo'] });
  const act = (seat, action) => expect(match.act(seat, action)).toBeUndefined();
  const ask = (number) => {
    while (match.state.phase !== 'deal') match.tick();
    act(HOUSE, { type: 'deal', question: question(number, { topic: 'Maß' }) });
    for (let tick = 0; tick < 15; tick++) match.tick();
  };
  ask(1);
  act(0, { type: 'answer', choice: 1 });
  for (const type of ['close', 'continue']) act(HOUSE, { type });
  act(HOUSE, { type: 'forfeit', seat: 1 });
  ask(2);
  act(HOUSE, { type: 'skip' });
  act(HOUSE, { type: 'join', seat: 2, name: 'Cy' });
  ask(3);
  for (const seat of [0, 2]) act(seat, { type: 'answer', choice: 2 });
  return reports.open(JSON.parse(JSON.stringify(reports.draft(hostView(match.state)).make())));
}

const linesOf = (file) => file.make().split('\r\n');

test('by player: silence scores 0, and a question that someone was not there for is blank', () => {
  const rows = linesOf(playedReport().files[0]).map((line) =>
    line.split(',').toSpliced(2, 1).join(),
  );
  expect(rows.slice(0, -1)).toEqual([
    '\ufeffPlayer,Place,Asked,Right,Wrong,No answer,Percent right,Mean seconds,' +
      'Q1: Riddle 1?,Q1 points,Q3: Riddle 3?,Q3 points',
    "'=Zoë,1,2,1,1,0,50,1.5,Bullseye,1,Miss two,0",
    'Cy,2,1,0,1,0,0,1.5,,,Miss two,0',
    'Bo,left,1,0,0,1,0,,,0,,',
  ]);
});

test('by question: totals, the commonest mistake and the spread', () => {
  expect(linesOf(playedReport().files[1]).slice(1, -1)).toEqual([
    '1,Riddle 1?,Maß,,Bullseye,2,1,0,1,50,1.5,,Miss one,0,Bullseye,1,Miss two,0,Miss three,0',
    '3,Riddle 3?,Maß,,Bullseye,2,0,2,0,0,1.5,Miss two,Miss one,0,Bullseye,0,Miss two,2,Miss three,0',
  ]);
});

test('the page puts the most missed question first', () => {
  expect(playedReport().sections.map(({ heading }) => english(heading))).toEqual([
    words('quiz.report.heading', { players: 3, asked: 2, planned: 5 }),
    words('quiz.report.missed', { number: 3, missed: 2, asked: 2 }),
    words('quiz.report.missed', { number: 1, missed: 1, asked: 2 }),
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  [' +1', "' +1"],
  ['-1', "'-1"],
  ['3/4', "'3/4"],
  ['007', "'007"],
  ['1E3', "'1E3"],
  ['3.10', "'3.10"],
  ['443', '443'],
  ['50%', '50%'],
  ['@A1', "'@A1"],
  ['\tx', "'\tx"],
  ['a;=1', `"a;'=1"`],
  ['say "a",\nb', '"say ""a"",\nb"'],
])('the cell %j stays text', (cell, written) => {
  expect(toCsv([[cell]])).toBe(`\ufeff${written}\r\n`);
});

test('a report of another version is refused with the cause', () => {
  expect(() => reports.open({ version: 2 })).toThrow(
    pattern('data.invalidAt', { place: 'version' }),
  );
});
