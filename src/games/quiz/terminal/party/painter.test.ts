import { expect, test } from 'vitest';
import { words } from '../../../../../test/support/words.ts';
import { screenOf } from '../../presenter/party/screen.fixture.ts';
import { classOf, lineUp } from '../../rules/party/party.fixture.ts';

const CHASE = { scoring: 'chase' };

test.each([
  [false, '★♥☾♣♪♛☼✿'],
  [true, '*VC%dWO@'],
])('without colour each of eight pawns has its own sign (ASCII: %s)', (ascii, signs) => {
  const text = screenOf(lineUp(classOf(8), CHASE)).text({ ascii });
  expect([...text.matchAll(/(\S) +Pupil/g)].map(([, sign]) => sign).join('')).toBe(signs);
});

test('a line-up too large to list says how many more there are', () => {
  const text = screenOf(lineUp(classOf(200), CHASE)).text();
  const count = 200 - text.match(/Pupil/g).length;
  expect(text).toContain(words('quiz.party.more', { count }));
});

test('with 200 players, 80 by 24 holds the track, the leader, a streak and the whole answer', () => {
  const game = lineUp(classOf(200), CHASE);
  for (const part of [2, 3, 200]) game.play(...classOf(200).map((_, seat) => seat % part === 0));
  const host = screenOf(game);
  const text = host.text();
  expect(text).toMatch(/━┓[\s\S]*┏━[\s\S]*┗━.*⚑/);
  expect(text).toMatch(/ 1 ★ Pupil 0 /);
  expect(text).toContain(words('quiz.party.streak', { streak: 3, name: 'Pupil 0', others: 0 }));
  expect(text.match(/Bullseye|Miss \w+|Because of reason/g)).toHaveLength(5);
  expect(host.text({ ascii: true })).toMatch(/^[\n -~]*$/);
});

test.each([80, 60])('overtaking shows in %i columns: first the move, then the order', (width) => {
  const game = lineUp(['Ada', 'Bo'], CHASE);
  game.match.state.rolls.splice(0, 2, 1, 6);
  game.play(true, false);
  const host = screenOf(game);
  game.play(false, true);
  const rows = (ms) => {
    host.wait(ms);
    const found = host.text({ width }).matchAll(/ [12] (?:\S )?(Ada|Bo) .*?(\d+(?: [▲▼]1)?) *$/gm);
    return [...found].map(([, name, figures]) => `${name} ${figures}`);
  };
  expect(rows(0)).toEqual(['Ada 3', 'Bo 1']);
  expect(rows(900)).toEqual(['Ada 4', 'Bo 5']);
  expect(rows(600)).toEqual(['Bo 9 ▲1', 'Ada 4 ▼1']);
});

test('the smallest window still holds the choice of pawn, all eight teams and the winner', () => {
  const small = { width: 50, height: 12 };
  const picker = screenOf(lineUp(['Ada'], CHASE), 0).text(small);
  expect(picker.match(/▶ ★ ◀/g)).toHaveLength(2);
  const game = lineUp(classOf(40), { teams: 8, questions: 1 });
  const host = screenOf(game);
  expect(host.text(small).split(words('quiz.team.size', { size: 5 }))).toHaveLength(9);
  game.play(...game.each('team').map((team) => team === 7));
  game.host('continue');
  host.wait(4000);
  expect(host.text(small)).toContain(words('quiz.team.flower'));
});
