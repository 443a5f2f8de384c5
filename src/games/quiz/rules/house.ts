// The house chooses the questions and deals them as actions, in an order that the seed decides.

import { InputError } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { BUILT_IN_QUESTIONS, builtInQuestionsIn } from '../questions/built-in.ts';
import { withMissedFirst } from '../questions/missed.ts';
import { isTyped, MAX_CHOICES, type Question } from '../questions/question.ts';
import { bankIn, selectQuestions } from '../questions/selection.ts';
import { isSequence, orderMatters, shuffleChoices } from '../questions/shuffle.ts';
import { fitsIn } from './answers.ts';
import type { QuizRequest } from './modes.ts';
import type { DealAction, Dealing } from './types.ts';

/** The questions that may be asked. Throws `InputError` if there are none. */
export function questionsFor(
  { files, options }: QuizRequest,
  maxChoices = MAX_CHOICES,
  builtIn = BUILT_IN_QUESTIONS,
): Question[] {
  const offered = selectQuestions(bankIn(files)?.questions ?? builtIn, options);
  const fitting = offered.filter((question) => fitsIn(question, maxChoices));
  if (fitting.length > 0) return fitting;
  throw new InputError(
    msg('quiz.bank.tooManyChoices', 'Every question has more than {maxChoices} choices.', {
      maxChoices,
    }),
  );
}

/** The same in the players' language. It is a promise only if a translation must load. */
export function loadQuestions(
  request: QuizRequest,
  maxChoices?: number,
): Question[] | Promise<Question[]> {
  const { files, language = 'en' } = request;
  if (bankIn(files) || language === 'en') return questionsFor(request, maxChoices);
  return builtInQuestionsIn(language).then((builtIn) => questionsFor(request, maxChoices, builtIn));
}

/** The order of one pass through the questions. It never opens with the one just asked. */
function orderOfPass(questions: Question[], request: QuizRequest, pass: number): Question[] {
  if (request.options.order === 'file') return questions;
  const shuffled = (which: number): Question[] => {
    const order = new Random(`questions/${which}/${request.seed}`).shuffled(questions);
    return which === 0 ? withMissedFirst(order, request.options.missed) : order;
  };
  if (pass === 0 || questions.length <= 2) return shuffled(0);
  const order = shuffled(pass);
  if (order[0] === shuffled(pass - 1).at(-1)) [order[0], order[1]] = [order[1], order[0]];
  return order;
}

function dealOf(
  question: Question,
  { seed, files, options }: QuizRequest,
  turn: number,
): DealAction {
  // Built-in questions list the right choice first, so they must never keep their order.
  const keepsOrder = bankIn(files) && (!options.shuffle || orderMatters(question));
  if (isTyped(question) || (keepsOrder && !isSequence(question))) return { type: 'deal', question };
  const random = new Random(`choices/${turn}/${seed}`);
  return { type: 'deal', question: shuffleChoices(question, random) };
}

/** Deals one question a turn, so that neither set-up nor log ever holds the bank. */
export function createHouse(request: QuizRequest): {
  next(state: Dealing): DealAction | Promise<DealAction | undefined> | undefined;
} {
  // Kept, because putting a large bank in order would stall every turn.
  let questions: Question[] | Promise<Question[]> | undefined;
  let current: { pass: number; order: Question[] } | undefined;
  const deal = (loaded: Question[], { phase, turn }: Dealing): DealAction | undefined => {
    questions = loaded;
    // The host may have ended the game while the questions loaded.
    if (phase !== 'deal') return undefined;
    const pass = Math.floor((turn - 1) / loaded.length);
    if (current?.pass !== pass) current = { pass, order: orderOfPass(loaded, request, pass) };
    return dealOf(current.order[(turn - 1) % loaded.length], request, turn);
  };
  return {
    next(state): DealAction | Promise<DealAction | undefined> | undefined {
      if (state.phase !== 'deal') return undefined;
      questions ??= loadQuestions(request, state.setup.maxChoices);
      if (Array.isArray(questions)) return deal(questions, state);
      return questions.then((loaded) => deal(loaded, state));
    },
  };
}
