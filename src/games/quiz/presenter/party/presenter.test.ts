import { expect, test } from 'vitest';
import { openGame } from '../../../../../test/support/arcade.ts';
import { pattern, words } from '../../../../../test/support/words.ts';
import { DEFEAT, VICTORY } from '../../../../ui/sound/tune.ts';
import { OF_KIND } from '../../questions/kinds/kinds.fixture.ts';
import { classOf, lineUp, party } from '../../rules/party/party.fixture.ts';
import { bankOf, QUESTIONS } from '../../rules/quiz.fixture.ts';
import { partyRoom } from '../../rules/room.ts';
import { isAnnounced } from './scene.ts';
import { screenOf } from './screen.fixture.ts';
import { cheerFor, DRUM_ROLL, STEP_TUNES } from './sounds.ts';

const CHASE = { scoring: 'chase' };

test('a second Enter skips neither the answer nor the podium', () => {
  const game = party(['Ada', 'Bo'], { questions: 1 });
  const host = screenOf(game);
  for (const phase of ['reveal', 'podium', 'over']) {
    host.press('enter', 'enter');
    expect(game.view().phase).toBe(phase);
    host.wait(700);
  }
});

test('nor does an End question that comes just after the last answer', () => {
  const game = party(['Ada']);
  const host = screenOf(game);
  game.answer(0, true);
  host.press('enter');
  expect(game.view().phase).toBe('reveal');
});

test.each(['classic', 'party'])('%s, alone: Enter twice keeps the answer up', async (mode) => {
  const game = await openGame('quiz', { options: { mode }, files: { bank: bankOf(QUESTIONS) } });
  await game.wait(1000);
  game.press('down', 'enter', 'enter');
  expect(game.view()).toMatchObject({ phase: 'reveal', turn: 1 });
  await game.wait(400);
  game.press('enter');
  expect(game.view().turn).toBe(2);
});

test.each([
  ['choice', QUESTIONS, (game, seat) => game.answer(seat, true)],
  [
    'typed',
    [OF_KIND.text],
    ({ match }, seat) => match.act(seat, { type: 'answer', text: OF_KIND.text.choices[0] }),
  ],
])('a %s question keeps its count while players come and go', (_, questions, answer) => {
  const game = party(classOf(4), {}, 'a', questions);
  const host = screenOf(game);
  for (const seat of [0, 1, 2]) answer(game, seat);
  game.host('close');
  const changes = [partyRoom.leave(0), partyRoom.leave(3), partyRoom.arrive(4, 'Late')];
  for (const change of [...changes, partyRoom.rejoin(0), partyRoom.rejoin(3)]) {
    game.house(change);
    expect(host.message()).toMatch(
      pattern('quiz.party.classResult', { right: 3, playing: 4, silent: 1 }),
    );
  }
});

test('only someone who was asked is told that time is up', () => {
  const game = party(classOf(3));
  game.house(partyRoom.leave(1));
  game.play(true);
  game.house(partyRoom.rejoin(1));
  game.house(partyRoom.arrive(3, 'Late'));
  const told = (id) =>
    [1, 2, 3].filter((seat) => {
      const screen = screenOf(game, seat);
      return `${screen.text()} ${screen.message()}`.includes(words(id));
    });
  expect(told('quiz.feedback.late')).toEqual([2]);
  expect(told('quiz.party.absent')).toEqual([1, 3]);
});

test('pawns move after the answer, and then the new leader, climber and streak are cheered', () => {
  const game = lineUp(['Ada', 'Bo', 'Cy'], CHASE);
  game.match.state.rolls = [1, 1, 6, 1, 1, 1, 1, 1, 1, 1];
  game.play(true, true, false);
  game.play(true, false, true);
  game.next();
  const [host, cy, bo] = [screenOf(game), screenOf(game, 2), screenOf(game, 1)];
  game.play(false, false, true);
  expect(host.wait().moved).toBe(0);
  expect(host.wait(900).moved).toBe(0.5);
  const { lanes, highlights } = host.wait(600);
  expect(lanes).toMatchObject([
    { name: 'Cy', from: 4, square: 13, climbed: 1, streak: 2 },
    { name: 'Ada', from: 7, square: 8, climbed: -1, streak: 0, catchUp: 1 },
    { name: 'Bo', from: 4, square: 5, climbed: -1, catchUp: 2 },
  ]);
  const texts = (list) => list.map(({ text }) => text);
  expect(texts(highlights)).toEqual([
    words('quiz.party.newLeader', { name: 'Cy' }),
    words('quiz.party.climber', { name: 'Cy', places: 1 }),
    words('quiz.party.streak', { streak: 2, name: 'Cy', others: 0 }),
  ]);
  expect(host.heard.at(-1)).toBe(cheerFor(highlights));
  expect(host.presenter.frameMs()).toBeUndefined();
  expect(texts(cy.wait().highlights)).toEqual([
    words('quiz.party.youClimbed', { climbed: 1 }),
    words('quiz.party.yourStreak', { streak: 2 }),
  ]);
  expect(texts(bo.wait().highlights)).toEqual([words('quiz.party.yourCatchUp', { catchUp: 2 })]);
});

test.each([{}, CHASE, { teams: 4 }])('the last answer tells no place, with %o', (options) => {
  /** Ada and Bo are level until the last question, which one of them gets right. */
  const screensAfter = (winner) => {
    const game = lineUp(['Ada', 'Bo', 'Cy', 'Di'], { questions: 2, ...options });
    game.play(true, true, true, false);
    game.play(winner === 0, winner === 1, false, false);
    const screens = [screenOf(game), screenOf(game, 2)];
    return screens.map((one) => [one.wait(2000), one.message(), one.presenter.status()]);
  };
  const shown = (winner) =>
    JSON.stringify(screensAfter(winner), (key, value) => (key === 'score' ? '' : value));
  expect(shown(0)).toBe(shown(1));
  const [[{ lanes }]] = screensAfter(0);
  expect(lanes.map(({ place }) => place)).toEqual([1, 1, 1, 4]);
});

test('the podium fills from the third step up, and no screen tells the winner early', () => {
  const game = party(['Ada', 'Bo', 'Cy', 'Di'], { questions: 2 });
  game.play(true, true, false, false);
  game.play(true, false, undefined, false);
  const [host, bo] = [screenOf(game), screenOf(game, 1)];
  game.host('continue');
  const announced = (scene) => scene.podium.filter((lane) => isAnnounced(scene, lane)).length;
  expect([0, 1000, 1000, 1500].map((ms) => announced(host.wait(ms)))).toEqual([0, 1, 2, 2]);
  bo.wait(3500);
  for (const screen of [host, bo]) {
    expect(screen.text()).not.toContain('Ada');
    expect(screen.message()).toBe(words('quiz.party.suspense'));
    screen.wait(100);
    expect(screen.message()).toContain(words('quiz.wins', { name: 'Ada' }));
  }
  expect(host.heard).toEqual([DRUM_ROLL, ...STEP_TUNES, VICTORY]);
  expect(bo.heard.at(-1)).toBe(DEFEAT);
});

test('a player picks a pawn by key or by click, and the projector shows it', () => {
  const game = lineUp(['Ada', 'Bo'], CHASE);
  const [host, ada] = [screenOf(game), screenOf(game, 0)];
  ada.press('left', 'down', 'down');
  expect(host.wait().lanes[0].pawn).toEqual({ shape: 'flower', colour: 'orange' });
  const { lines, locate } = ada.paint();
  const y = lines.findIndex((line) => line.includes(words('quiz.pawn.moon')));
  const target = locate({ x: lines[y].indexOf(words('quiz.pawn.moon')), y });
  const point = (phase) => ada.presenter.point({ phase, button: 'left', target });
  point('release');
  expect(host.text()).toContain('✿  Ada');
  point('press');
  point('release');
  expect(host.text()).toContain('☾  Ada');
});

test('with teams, the lanes, the place and the win are those of teams', () => {
  const game = lineUp(['Ada', 'Bo', 'Cy'], { teams: 3, teamChoice: 'chosen', questions: 2 });
  for (const [seat, team] of [0, 0, 1].entries()) game.match.act(seat, { type: 'team', team });
  const [host, bo] = [screenOf(game), screenOf(game, 1)];
  bo.press('right');
  expect(bo.message()).toBe(words('quiz.lineUp.chooseTeam', { team: words('quiz.team.heart') }));
  expect(host.wait().lanes.map(({ team }) => team.names)).toEqual([['Ada'], ['Bo', 'Cy']]);
  game.play(false, false, true);
  expect(bo.message()).toMatch(pattern('quiz.team.ownResult', { place: '1st', playing: 2 }));
  game.play(false, false, true);
  game.host('continue');
  for (const screen of [host, bo]) screen.wait(4000);
  expect(host.message()).toBe(words('quiz.team.wins', { name: words('quiz.team.heart') }));
  expect(bo.presenter.summary()).toMatchObject({ won: true, headline: words('quiz.team.youWin') });
});
