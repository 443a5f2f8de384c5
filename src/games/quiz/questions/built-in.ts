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

const BANK: Record<Topic, Record<Level, WrittenQuestion[]>> = {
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
function toQuestions(topic: Topic): Question[] {
  return LEVELS.flatMap((level) =>
    BANK[topic][level].map(({ text, right, wrong, explanation }) => ({
      text,
      choices: [right, ...wrong],
      correct: [0],
      explanation,
      topic,
      level,
    })),
  );
}

export const BUILT_IN_QUESTIONS: Question[] = TOPICS.flatMap(({ value }) => toQuestions(value));
