import { requestFor } from '../../../engine/headless.ts';
import { Match } from '../../../engine/match.ts';
import { english } from '../../../engine/messages.ts';
import { answerTo } from '../modules/index.ts';
import { bomb } from './game.ts';
import { readCommand } from './grammar.ts';
import { TICKS_PER_SECOND } from './types.ts';
import { contextOf } from './view.ts';

export function setupOf(difficulty, changes = {}) {
  return { ...bomb.setup(requestFor(bomb, { options: { difficulty } })), ...changes };
}

export function start(options, changes = {}, seed = 'test') {
  return new Match(bomb, { ...bomb.setup(requestFor(bomb, { options, seed })), ...changes }, seed);
}

/** Lets a bot's player play to the end. */
export function play(match, player) {
  for (; !match.isOver; match.tick()) {
    const action = match.waitingOn().length > 0 ? player.decide(match.observe(0)).action : 'wait';
    if (action !== 'wait') match.act(0, action);
  }
  return match;
}

/** A hard game in which every module takes five seconds. */
export function hardGame(changes = {}, seed = 'test') {
  return new Match(bomb, setupOf('hard', { workSeconds: { min: 5, max: 5 }, ...changes }), seed);
}

/** Sends a line as if typed, and returns the refusal in English, if any. */
export function type(match, line) {
  const { draft, problem } = readCommand(line);
  const refusal = problem ?? match.act(0, bomb.parseAction({ type: 'send', ...draft }));
  return refusal && english(refusal);
}

export function pass(match, seconds) {
  for (let tick = 0; tick < Math.round(seconds * TICKS_PER_SECOND); tick++) match.tick();
}

export function moduleOf(match, id) {
  return match.observe(0).modules.find((module) => module.id === id);
}

export function answerOf(match, id) {
  return answerTo(moduleOf(match, id).face, match.setup.rules, match.observe(0).context);
}

/** The instruction for each module of a game, in order of appearance. */
export function answersFor(difficulty, seed) {
  const setup = setupOf(difficulty);
  const state = bomb.start({ ...setup, modulesAtStart: setup.modulesToWin }, seed);
  return state.modules.map(({ face }) => answerTo(face, setup.rules, contextOf(state)));
}
