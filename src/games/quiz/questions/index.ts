// The bank is model-written. It keeps to settled facts that will not date.
import hardware from './data/hardware.json' with { type: 'json' };
import type { Level, Question } from './question.ts';
import type { Topic } from './topics.ts';

interface Entry {
  text: string;
  right: string;
  wrong: string[];
  explanation: string;
}

const LEVELS: Level[] = ['easy', 'medium', 'hard'];

/** The right choice comes first: the game shuffles the choices before it shows them. */
function toQuestions(topic: Topic, entries: Record<Level, Entry[]>): Question[] {
  return LEVELS.flatMap((level) =>
    entries[level].map(({ text, right, wrong, explanation }) => ({
      text,
      choices: [right, ...wrong],
      correct: [0],
      explanation,
      topic,
      level,
    })),
  );
}

export const BUILT_IN_QUESTIONS: Question[] = [...toQuestions('hardware', hardware)];
