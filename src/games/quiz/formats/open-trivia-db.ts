import { decodeHTMLStrict } from 'entities/decode';
import { levelNamed, topicNamed } from './category.ts';
import { type Draft, type Format, trueOrFalse } from './format.ts';
import { asText, type Fields, readItems, someItemHas } from './json.ts';
import type { SkipReason } from './reasons.ts';

type Decode = (text: string) => string;

/** The service encodes every field one way, and `type` or the question's spaces show which. */
function decoderFor({ type, question }: Fields): Decode {
  if (type === btoa('multiple') || type === btoa('boolean')) {
    return (text) => new TextDecoder().decode(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)));
  }
  const isUrlEncoded = typeof question === 'string' && /%20/.test(question) && !/ /.test(question);
  return isUrlEncoded ? decodeURIComponent : decodeHTMLStrict;
}

function decodedDraft(item: Fields, wrong: unknown[]): Draft {
  const decode = decoderFor(item);
  const read = (value: unknown): string => {
    const text = asText(value);
    return typeof text === 'string' ? decode(text) : '';
  };
  const choices = [item.correct_answer, ...wrong].map(read);
  const isTrueOrFalse = choices.toSorted().join() === 'False,True';
  return {
    text: read(item.question),
    ...(isTrueOrFalse ? trueOrFalse(choices[0] === 'True') : { choices, correct: [0] }),
    topic: topicNamed(read(item.category)),
    level: levelNamed(read(item.difficulty)),
  };
}

function toDraft(item: Fields): Draft | SkipReason {
  if (item.correct_answer === undefined) return 'noCorrectAnswer';
  if (!Array.isArray(item.incorrect_answers)) return 'wrongNotAList';
  try {
    return decodedDraft(item, item.incorrect_answers);
  } catch {
    return 'damagedEncoding';
  }
}

/** `{ results: [{ question, correct_answer, incorrect_answers }] }`, or the bare list. */
export const openTriviaDb: Format = {
  name: 'open-trivia-db',
  detects: (source) => someItemHas(source, 'incorrect_answers'),
  read: (source) => readItems(source, toDraft),
};
