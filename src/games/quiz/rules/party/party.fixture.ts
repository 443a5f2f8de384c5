import { HOUSE } from '../../../../engine/game.ts';
import { requestFor, startMatch } from '../../../../engine/headless.ts';
import { HouseRunner } from '../../../../engine/house.ts';
import { inlineJobs } from '../../../../engine/jobs.ts';
import { quiz } from '../game.ts';
import { bankOf, QUESTIONS } from '../quiz.fixture.ts';
import { partyRoom } from '../room.ts';

/** Before the first roll. Without `names` it is played alone. */
export function lineUp(names, options = {}, seed = 'a', questions = QUESTIONS) {
  const given = {
    options: { mode: 'party', ...options },
    seed,
    files: { bank: bankOf(questions) },
  };
  const request = { ...requestFor(quiz, given), names };
  const match = startMatch(quiz, request);
  const dealer = new HouseRunner(match, request, inlineJobs);
  const events = [];
  match.listen((event) => events.push(event));
  const view = () => partyRoom.hostView(match.state);
  const tick = (count = 1) => {
    for (let done = 0; done < count; done++) {
      match.tick();
      dealer.deal();
    }
  };
  const host = (type) => match.act(HOUSE, partyRoom.command({ type }));
  const next = () => {
    host('continue');
    while (view().phase === 'roll') tick();
    return view();
  };
  const answer = (seat, right) => {
    const choice = view().question.choices.findIndex((text) => (text === 'Bullseye') === right);
    return match.act(seat, { type: 'answer', choice });
  };
  const each = (field) => view().players.map((player) => player[field]);
  /** Each seat answers rightly or wrongly, or is silent for `undefined`. It stops at the reveal. */
  const play = (...rights) => {
    if (view().phase !== 'question') next();
    for (const [seat, right] of rights.entries()) if (right !== undefined) answer(seat, right);
    if (view().phase === 'question') host('close');
    return view();
  };
  const house = (action) => match.act(HOUSE, action);
  return { match, events, request, view, tick, host, house, next, answer, play, each };
}

/** At the first question. */
export function party(...given) {
  const game = lineUp(...given);
  game.next();
  return game;
}

export const classOf = (size) => Array.from({ length: size }, (_, seat) => `Pupil ${seat}`);
