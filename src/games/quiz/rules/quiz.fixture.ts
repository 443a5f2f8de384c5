import { requestFor } from '../../../engine/headless.ts';
import { HouseRunner } from '../../../engine/house.ts';
import { inlineJobs } from '../../../engine/jobs.ts';
import { Match } from '../../../engine/match.ts';
import { quiz } from './game.ts';

export function question(number, changes = {}) {
  return {
    text: `Riddle ${number}?`,
    choices: ['Miss one', 'Bullseye', 'Miss two', 'Miss three'],
    correct: [1],
    explanation: `Because of reason ${number}.`,
    ...changes,
  };
}

export const QUESTIONS = Array.from({ length: 12 }, (_, number) => question(number));

export const LONG_QUESTION = {
  text: `${'这是一个很长的问题没有空格'.repeat(8)} <b>bold</b> ${'and then some words '.repeat(12)}end?`,
  choices: [...'12345678'].map((n) => `Start${n} ${'ความยาว 選択肢 long '.repeat(5)}stop${n}`),
  correct: [7],
  explanation: `${'It takes a while to explain. '.repeat(12)}Finis.`,
};

export function bankOf(questions) {
  return { format: 'tickcade', questions, skipped: [] };
}

/** A match with its house. `setup` overrides what the options give; null questions are built-in. */
export function startQuiz({ options = {}, seed = 'a', questions = QUESTIONS, setup = {} } = {}) {
  const files = questions ? { bank: bankOf(questions) } : {};
  const request = requestFor(quiz, { options, seed, files });
  const match = new Match(quiz, { ...quiz.setup(request), ...setup }, seed);
  const dealer = new HouseRunner(match, request, inlineJobs);
  const events = [];
  match.listen((event) => events.push(event));
  const view = () => match.observe('spectator');
  const tick = (count = 1) => {
    for (let done = 0; done < count; done++) {
      match.tick();
      dealer.deal();
    }
  };
  const until = (...phases) => {
    while (!match.isOver && !phases.includes(match.state.phase)) tick();
    return view();
  };
  const answer = (right) => {
    const { question: asked, active } = view();
    const choice = asked.choices.findIndex((text) => (text === 'Bullseye') === right);
    return match.act(active, { type: 'answer', choice });
  };
  return { match, events, view, tick, until, answer };
}
