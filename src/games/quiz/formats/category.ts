import { LEVELS, type Level, MAX_LENGTH, type Question } from '../questions/question.ts';
import { matcherFor } from '../questions/vocabulary.ts';

export type Category = Pick<Question, 'topic' | 'level'>;

const IS_LEVEL = LEVELS.map((level) => matcherFor(level));

export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((_, index) => IS_LEVEL[index](name));
}

/** A long name is cut, since a label is no reason to lose a question. */
export function topicNamed(name: string): string {
  return name.trim().slice(0, MAX_LENGTH.topic);
}

/** From a Moodle path such as `$course$/top/Networks/Easy`, in which `//` is a slash. */
export function categoryAt(path: string): Category {
  const names = path
    .split(/(?<!\/)\/(?!\/)/)
    .map((name) => name.replaceAll('//', '/').trim())
    .filter((name) => !/^(\$\w+\$|top|)$/.test(name));
  const topic = names.findLast((name) => !levelNamed(name)) ?? '';
  return { topic: topicNamed(topic), level: names.map(levelNamed).findLast(Boolean) };
}
