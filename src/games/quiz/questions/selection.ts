// Topics and levels: which ones a bank has, and the questions that match a choice of them.
import { InputError } from '../../../engine/errors.ts';
import type { Choice, Files } from '../../../engine/options.ts';
import { closestName } from '../../../engine/suggestions.ts';
import { listed, plainLine, quoted } from '../../../engine/text.ts';
import type { Bank } from '../formats/format.ts';
import type { Question } from './question.ts';

const MOST_TOPIC_LENGTH = 200;
const MOST_TOPICS_NAMED = 12;

export const TOPICS = [
  { value: 'hardware', label: 'Hardware' },
  { value: 'networks', label: 'Networks' },
  { value: 'programming', label: 'Programming' },
  { value: 'algorithms', label: 'Algorithms and data structures' },
  { value: 'systems', label: 'Operating systems' },
  { value: 'data', label: 'Data and databases' },
  { value: 'security', label: 'Security' },
  { value: 'history', label: 'The web and computing history' },
] as const;

export type Topic = (typeof TOPICS)[number]['value'];

const ALL_TOPICS: Choice = { value: 'all', label: 'All topics' };
export const TOPIC_CHOICES: Choice[] = [ALL_TOPICS, ...TOPICS];

export const LEVEL_CHOICES: Choice[] = [
  { value: 'all', label: 'All levels' },
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];

/** Spelling that differs only in case or spacing names the same topic. */
export function topicKey(topic: string): string {
  return plainLine(topic).trim().toLowerCase().slice(0, MOST_TOPIC_LENGTH);
}

interface CategoryCount {
  label: string;
  count: number;
}

/** By key, in the order of the file. Questions without one are left out. */
export function countBy(
  questions: readonly Question[],
  by: 'topic' | 'level',
): Map<string, CategoryCount> {
  const tallies = new Map<string, CategoryCount>();
  for (const { [by]: name = '' } of questions) {
    const key = topicKey(name);
    const found = tallies.get(key);
    if (found) found.count++;
    else if (key) tallies.set(key, { label: plainLine(name).trim(), count: 1 });
  }
  return tallies;
}

export function bankIn(files: Files): Bank | undefined {
  return files.bank as Bank | undefined;
}

export function topicChoices(files: Files): Choice[] {
  const bank = bankIn(files);
  if (!bank) return TOPIC_CHOICES;
  const topics = [...countBy(bank.questions, 'topic')].filter(([key]) => key !== 'all');
  const choices = topics.map(([value, { label, count }]) => ({
    value,
    label: `${label} (${count})`,
  }));
  return [ALL_TOPICS, ...choices];
}

export function levelChoices(files: Files): Choice[] {
  const bank = bankIn(files);
  if (!bank) return LEVEL_CHOICES;
  const levels = countBy(bank.questions, 'level');
  return LEVEL_CHOICES.filter(({ value }) => value === 'all' || levels.has(value));
}

function unknownTopic(questions: readonly Question[], topic: string): InputError {
  const known = [...countBy(questions, 'topic').keys()];
  const advice =
    known.length === 0
      ? 'These questions have no topics.'
      : `Choose ${listed(['all', ...known.slice(0, MOST_TOPICS_NAMED)])}.`;
  const meant = closestName(topic, known);
  return new InputError(
    `Unknown topic ${quoted(topic)}.${meant ? ` Did you mean ${meant}?` : ''} ${advice}`,
  );
}

/** Those of one topic and level, either of which may be `all`. Throws `InputError` if none is. */
export function selectQuestions(
  questions: Question[],
  wanted: { topic: string; level: string },
): Question[] {
  const { topic, level } = wanted;
  const onTopic =
    topic === 'all' ? questions : questions.filter((each) => topicKey(each.topic ?? '') === topic);
  if (onTopic.length === 0) throw unknownTopic(questions, topic);
  const chosen = level === 'all' ? onTopic : onTopic.filter((each) => each.level === level);
  if (chosen.length === 0) throw new InputError('No question has this topic and level.');
  return chosen;
}
