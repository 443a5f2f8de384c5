import { expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { parseReplay, toReplay, verifyReplay } from '../../../../engine/replay.ts';
import { quiz } from '../game.ts';
import { partyRoom } from '../room.ts';
import { classOf, lineUp } from './party.fixture.ts';

const ofTeams = ({ view }, field) => view().teams.map((team) => team[field]);

/** `teams` gives each seat's. */
function chosen(teams, options = {}, seed = 'a') {
  const all = { teams: Math.max(...teams) + 1, teamChoice: 'chosen', ...options };
  const game = lineUp(classOf(teams.length), all, seed);
  for (const [seat, team] of teams.entries()) game.match.act(seat, { type: 'team', team });
  return game;
}

test('teams are dealt evenly, anew for each seed, and with the same rolls as without', () => {
  const [one, other] = ['a', 'b'].map((seed) => lineUp(classOf(14), { teams: 4 }, seed));
  expect(ofTeams(one, 'size')).toEqual([4, 4, 3, 3]);
  expect(one.each('team')).not.toEqual(other.each('team'));
  expect(one.match.state.rolls).toEqual(lineUp(classOf(14)).match.state.rolls);
  expect(one.match.act(0, { type: 'team', team: 1 })).toMatchObject({ id: 'quiz.refusal.noPick' });
});

test('leavers are made up for until the race starts, and latecomers fill the smallest team', () => {
  const game = lineUp(classOf(9), { teams: 3 });
  const leaveTeam = (team) => {
    const { seat } = game.view().players.find((one) => one.team === team && one.place !== null);
    game.house(partyRoom.leave(seat));
    return seat;
  };
  for (let count = 0; count < 3; count++) leaveTeam(0);
  expect(ofTeams(game, 'size')).toEqual([2, 2, 2]);
  game.play();
  const [gone] = [leaveTeam(1), leaveTeam(1)];
  expect(ofTeams(game, 'size')).toEqual([2, 0, 2]);
  expect(ofTeams(game, 'place')).toEqual([1, null, 1]);
  game.play();
  game.house(partyRoom.arrive(9, 'Late'));
  game.house(partyRoom.rejoin(gone));
  expect(ofTeams(game, 'size')).toEqual([2, 2, 2]);
  expect(new Set(ofTeams(game, 'square')).size).toBe(1);
  const replay = parseReplay(JSON.stringify(toReplay(game.match, game.request.options)));
  expect(verifyReplay(quiz, replay).match.state).toEqual(game.match.state);
});

test('a team is chosen until a question has counted, and only from those that exist', () => {
  const game = chosen([0, 0, 0, 1]);
  const pick = (team) => game.match.act(0, { type: 'team', team })?.id;
  expect(ofTeams(game, 'size')).toEqual([3, 1]);
  expect(pick(2)).toBe('quiz.refusal.noTeam');
  game.play();
  expect(pick(1)).toBe('quiz.refusal.noPick');
});

test('a team moves by the average of its members, and all of them win', () => {
  const game = chosen([0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2], { questions: 1 });
  const { roll } = game.play(true, true, true, false, false, false, true, false, true, true, false);
  expect(game.match.state.teams.map(({ distance }) => distance / 1000 - roll)).toEqual([
    0.5, 0.5, 1,
  ]);
  expect(ofTeams(game, 'place')).toEqual([2, 2, 1]);
  game.host('continue');
  game.host('continue');
  const winners = game.match.results().flatMap(({ won }, seat) => (won ? seat : []));
  expect(winners).toEqual([8, 9, 10]);
});

test('someone who has left does not hold their team back', () => {
  const game = chosen([0, 0, 1]);
  game.house(partyRoom.leave(1));
  game.play(true, undefined, true);
  expect(ofTeams(game, 'place')).toEqual([1, 1]);
});

test.each(['steady', 'chase'])('%s: teams of 2 and 7 who know as much go as far', (scoring) => {
  const random = new Random('teams');
  const teams = [0, 0, 1, 1, 1, 1, 1, 1, 1];
  const totals = [0, 0];
  for (let seed = 0; seed < 200; seed++) {
    const game = chosen(teams, { scoring }, String(seed));
    for (let turn = 0; turn < 10; turn++) game.play(...teams.map(() => random.chance(0.6)));
    for (const [team, square] of ofTeams(game, 'square').entries()) totals[team] += square;
  }
  expect(Math.abs(totals[0] / totals[1] - 1)).toBeLessThan(0.02);
});

test("among 200, a player's view is small and ignores the others' answers", () => {
  const { match, next, answer } = lineUp(classOf(200), { teams: 8, scoring: 'chase' });
  next();
  const before = JSON.stringify(match.observe(199));
  for (let seat = 0; seat < 199; seat++) answer(seat, seat % 2 === 0);
  expect(JSON.stringify(match.observe(199))).toBe(before);
  answer(199, true);
  expect(JSON.stringify(match.observe(199)).length).toBeLessThan(2500);
});

test('a player whose connection is down counts for their team only if they have answered', () => {
  const game = chosen([0, 0, 1, 1, 2, 2]);
  const tell = (seat, isHere) => game.house(partyRoom.presence(seat, isHere));
  game.next();
  game.answer(3, false);
  for (const seat of [1, 3, 5]) expect(tell(seat, false)).toBeUndefined();
  tell(5, true);
  game.play(true, undefined, true, undefined, true);
  expect(ofTeams(game, 'asked')).toEqual([1, 2, 2]);
  expect(ofTeams(game, 'place')).toEqual([1, 2, 2]);
  expect(game.each('asked')).toEqual([1, 1, 1, 1, 1, 1]);

  game.house(partyRoom.leave(1));
  game.house(partyRoom.rejoin(1));
  game.play();
  expect(ofTeams(game, 'asked')).toEqual([3, 3, 4]);
  const replay = parseReplay(JSON.stringify(toReplay(game.match, game.request.options)));
  expect(verifyReplay(quiz, replay).match.state).toEqual(game.match.state);
});

test('without teams, a lost connection is not logged', () => {
  const game = lineUp(classOf(2));
  game.house(partyRoom.presence(0, false));
  expect(game.match.log).toEqual([]);
});
