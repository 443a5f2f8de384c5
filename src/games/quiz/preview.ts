import { plainLine, plural, type Section } from '../../engine/text.ts';
import type { Bank, Remark } from './formats/format.ts';
import type { Question } from './questions/question.ts';
import { tally } from './selection.ts';

const MOST_SAMPLES = 5;
const MOST_LISTED = 30;

function capped(lines: string[]): string[] {
  const more = lines.length - MOST_LISTED;
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `and ${more} more`] : lines;
}

function spread(questions: Question[], by: 'topic' | 'level', label: string): string[] {
  const parts = [...tally(questions, by).values()].map((each) => `${each.label} (${each.count})`);
  return parts.length > 0 ? [`${label}: ${capped(parts).join(', ')}`] : [];
}

export function rightAnswerOf({ choices, correct }: Pick<Question, 'choices' | 'correct'>): string {
  return correct.map((index) => choices[index]).join(' / ');
}

/** With the key, so that a teacher sees at once if a file was misread. */
function sample(question: Question, index: number): string {
  return plainLine(`${index + 1}. ${question.text} → ${rightAnswerOf(question)}`);
}

function remarkSections(heading: string, remarks: Remark[]): Section[] {
  const lines = remarks.map(({ where, reason }) => plainLine(`In ${where}, ${reason}.`));
  return lines.length > 0 ? [{ heading, paragraphs: capped(lines) }] : [];
}

export function describeBank({ format, questions, skipped, warnings }: Bank): Section[] {
  const read: Section = {
    heading: `${plural(questions.length, 'question')} read, ${skipped.length || 'none'} skipped`,
    paragraphs: [
      `Format: ${format}`,
      ...spread(questions, 'topic', 'Topics'),
      ...spread(questions, 'level', 'Levels'),
    ],
  };
  return [
    read,
    ...remarkSections('Skipped', skipped),
    ...remarkSections('Read, but worth a second look', warnings),
    {
      heading: 'The first questions, with their right answers',
      paragraphs: questions.slice(0, MOST_SAMPLES).map(sample),
    },
  ];
}
