// Topics and levels: which ones a bank has, and the questions that match a choice of them.

import { InputError } from '../../../engine/errors.ts';
import { msg, orList, type Text } from '../../../engine/messages.ts';
import type { Choice, Files } from '../../../engine/options.ts';
import { closestName } from '../../../engine/suggestions.ts';
import { plainLine, quoted } from '../../../engine/text.ts';
import type { Bank } from '../formats/format.ts';
import type { Question } from './question.ts';

const MOST_TOPIC_LENGTH = 200;
const MOST_TOPICS_NAMED = 12;

export const TOPICS = [
  { value: 'hardware', label: msg('quiz.topic.hardware', 'Hardware') },
  { value: 'networks', label: msg('quiz.topic.networks', 'Networks') },
  { value: 'programming', label: msg('quiz.topic.programming', 'Programming') },
  { value: 'algorithms', label: msg('quiz.topic.algorithms', 'Algorithms and data structures') },
  { value: 'systems', label: msg('quiz.topic.systems', 'Operating systems') },
  { value: 'data', label: msg('quiz.topic.data', 'Data and databases') },
  { value: 'security', label: msg('quiz.topic.security', 'Security') },
  { value: 'history', label: msg('quiz.topic.history', 'The web and computing history') },
] as const;

export type Topic = (typeof TOPICS)[number]['value'];

const ALL_TOPICS: Choice = { value: 'all', label: msg('quiz.topic.all', 'All topics') };
export const TOPIC_CHOICES: Choice[] = [ALL_TOPICS, ...TOPICS];

export const LEVEL_CHOICES: Choice[] = [
  { value: 'all', label: msg('quiz.level.all', 'All levels') },
  { value: 'easy', label: msg('quiz.level.easy', 'Easy') },
  { value: 'medium', label: msg('quiz.level.medium', 'Medium') },
  { value: 'hard', label: msg('quiz.level.hard', 'Hard') },
];

/** In lower case, for captions and lists. */
export function levelName(level: string): Text {
  return msg('quiz.level.name', '{level, select, easy {easy} medium {medium} other {hard}}', {
    level,
  });
}

/** Spelling that differs only in case or spacing names the same topic. */
export function topicKey(topic: string): string {
  return plainLine(topic).trim().toLowerCase().slice(0, MOST_TOPIC_LENGTH);
}

type CategoryCounts = Map<string, { label: string; count: number }>;

/** By key, in the order of the file. Questions without one are left out. */
export function countBy(questions: readonly Question[], by: 'topic' | 'level'): CategoryCounts {
  const tallies: CategoryCounts = new Map();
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

function unknownTopic(questions: readonly Question[], topic: string): Text {
  const topics = [...countBy(questions, 'topic').keys()];
  const [typed, meant] = [quoted(topic), closestName(topic, topics)];
  const known = orList(['all', ...topics.slice(0, MOST_TOPICS_NAMED)]);
  if (topics.length === 0) {
    return msg(
      'quiz.selection.noTopics',
      'Unknown topic {typed}. These questions have no topics.',
      { typed },
    );
  }
  return meant
    ? msg(
        'quiz.selection.misspelt',
        'Unknown topic {typed}. Did you mean {meant}? Choose {known}.',
        { typed, meant, known },
      )
    : msg('quiz.selection.unknown', 'Unknown topic {typed}. Choose {known}.', { typed, known });
}

/** Those of one topic and level, either of which may be `all`. Throws `InputError` if none is. */
export function selectQuestions(
  questions: Question[],
  wanted: { topic: string; level: string },
): Question[] {
  const { topic, level } = wanted;
  const onTopic =
    topic === 'all' ? questions : questions.filter((each) => topicKey(each.topic ?? '') === topic);
  if (onTopic.length === 0) throw new InputError(unknownTopic(questions, topic));
  const chosen = level === 'all' ? onTopic : onTopic.filter((each) => each.level === level);
  if (chosen.length === 0)
    throw new InputError(msg('quiz.selection.empty', 'No question has this topic and level.'));
  return chosen;
}
