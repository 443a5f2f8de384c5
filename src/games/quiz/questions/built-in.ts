// The bank is model-written. It keeps to settled facts that will not date.
import algorithms from './data/algorithms.json' with { type: 'json' };
import data from './data/data.json' with { type: 'json' };
import hardware from './data/hardware.json' with { type: 'json' };
import history from './data/history.json' with { type: 'json' };
import networks from './data/networks.json' with { type: 'json' };
import programming from './data/programming.json' with { type: 'json' };
import security from './data/security.json' with { type: 'json' };
import systems from './data/systems.json' with { type: 'json' };
import { LEVELS, type Level, type Question } from './question.ts';
import { TOPICS, type Topic } from './selection.ts';

interface WrittenQuestion {
  text: string;
  right: string;
  wrong: string[];
  explanation: string;
}

type WrittenBank = Record<Topic, Record<Level, WrittenQuestion[]>>;

const ENGLISH: WrittenBank = {
  hardware,
  networks,
  programming,
  algorithms,
  systems,
  data,
  security,
  history,
};

/** The right choice comes first: the game shuffles the choices before it shows them. */
function questionsOn(topic: Topic, bank: WrittenBank): Question[] {
  return LEVELS.flatMap((level) =>
    bank[topic][level].map(({ text, right, wrong, explanation }) => ({
      text,
      choices: [right, ...wrong],
      correct: [0],
      explanation,
      topic,
      level,
    })),
  );
}

function questionsIn(bank: WrittenBank): Question[] {
  return TOPICS.flatMap(({ value }) => questionsOn(value, bank));
}

export const BUILT_IN_QUESTIONS: Question[] = questionsIn(ENGLISH);

/**
 * A translation has the same questions in the same order. They are in English if there is none, or
 * a page cannot download it.
 */
export function builtInQuestionsIn(language: string): Promise<Question[]> {
  return import(`./translations/${language}.json`).then(
    (translation) => questionsIn(translation.default),
    () => BUILT_IN_QUESTIONS,
  );
}
