// What a teacher is shown of a bank before using it.

import { commaList, msg, type Text } from '../../../engine/messages.ts';
import { plainLine, type Section } from '../../../engine/text.ts';
import { rightAnswerOf } from '../questions/kinds/index.ts';
import { KINDS, type Question } from '../questions/question.ts';
import { countBy, levelName } from '../questions/selection.ts';
import type { Bank, Remark } from './format.ts';
import { remarkSentence, textOf } from './load.ts';

const MOST_SAMPLES = 5;
const MOST_LISTED = 30;

export const SKIPPED = msg('quiz.preview.skipped', 'Skipped');

function capped(lines: Text[], most = MOST_LISTED): Text[] {
  const count = lines.length - most;
  if (count <= 0) return lines;
  return [...lines.slice(0, most), msg('quiz.preview.more', 'and {count} more', { count })];
}

function counted(name: Text, count: number): Text {
  return msg('quiz.preview.count', '{name} ({count})', { name, count });
}

function categories(questions: Question[], by: 'topic' | 'level', most: number): Text {
  const counts = [...countBy(questions, by).values()].map(({ label, count }) => {
    const name = by === 'level' ? levelName(label) : label;
    return counted(name, count);
  });
  return commaList(capped(counts, most));
}

/** In lower case, for lists. */
function kindName({ kind = 'choice', exact }: Pick<Question, 'kind' | 'exact'>): Text {
  return msg(
    'quiz.preview.kind',
    '{kind, select, all {all that apply} text {typed} exact {typed exactly} number {number} order {order} match {match} other {choice}}',
    { kind: exact ? 'exact' : kind },
  );
}

function kindCounts(questions: Question[]): Text {
  if (!questions.some(({ kind }) => kind)) return '';
  const counts = KINDS.flatMap((kind) => {
    const count = questions.filter((one) => (one.kind ?? 'choice') === kind).length;
    return count > 0 ? counted(kindName({ kind }), count) : [];
  });
  return commaList(counts);
}

/** A line each for the kinds, the topics and the levels, if the questions have any. */
export function categoryLines(questions: Question[], most = MOST_LISTED): Text[] {
  const topics = categories(questions, 'topic', most);
  const levels = categories(questions, 'level', most);
  const kinds = kindCounts(questions);
  return [
    kinds && msg('quiz.preview.kinds', 'Kinds: {kinds}', { kinds }),
    topics && msg('quiz.preview.topics', 'Topics: {topics}', { topics }),
    levels && msg('quiz.preview.levels', 'Levels: {levels}', { levels }),
  ].filter(Boolean);
}

/** With the key, so that a teacher sees at once if a file was misread. */
function sample(question: Question, index: number): Text {
  const line = plainLine(`${index + 1}. ${question.text} → ${rightAnswerOf(question)}`);
  return question.kind ? namingKind(line, question) : line;
}

export function namingKind(line: string, question: Question): Text {
  return msg('quiz.preview.withKind', '{line} [{kind}]', { line, kind: kindName(question) });
}

function remarkSections(heading: Text, remarks: Remark[]): Section[] {
  const lines = remarks.map(textOf).map(remarkSentence);
  return lines.length > 0 ? [{ heading, paragraphs: capped(lines) }] : [];
}

export function describeBank({ format, questions, skipped, warnings }: Bank): Section[] {
  const read: Section = {
    heading: msg(
      'quiz.preview.read',
      '{read, plural, one {# question read} other {# questions read}}, ' +
        '{skipped, plural, =0 {none skipped} other {# skipped}}',
      { read: questions.length, skipped: skipped.length },
    ),
    paragraphs: [
      msg('quiz.preview.format', 'Format: {format}', { format }),
      ...categoryLines(questions),
    ],
  };
  return [
    read,
    ...remarkSections(SKIPPED, skipped),
    ...remarkSections(msg('quiz.preview.warnings', 'Read, but worth a second look'), warnings),
    {
      heading: msg('quiz.preview.samples', 'The first questions, with their right answers'),
      paragraphs: questions.slice(0, MOST_SAMPLES).map(sample),
    },
  ];
}
