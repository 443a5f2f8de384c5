// What a teacher is shown of a bank before using it.
import { plainLine, plural, type Section } from '../../../engine/text.ts';
import type { Question } from '../questions/question.ts';
import { countBy } from '../questions/selection.ts';
import type { Bank, Remark } from './format.ts';
import { remarkSentence } from './load.ts';

const MOST_SAMPLES = 5;
const MOST_LISTED = 30;

function capped(lines: string[], most = MOST_LISTED): string[] {
  const more = lines.length - most;
  return more > 0 ? [...lines.slice(0, most), `and ${more} more`] : lines;
}

/** A line for the topics and one for the levels, if the questions have any. */
export function categoryLines(questions: Question[], most = MOST_LISTED): string[] {
  const line = (label: string, by: 'topic' | 'level'): string[] => {
    const parts = [...countBy(questions, by).values()].map(
      (each) => `${each.label} (${each.count})`,
    );
    return parts.length > 0 ? [`${label}: ${capped(parts, most).join(', ')}`] : [];
  };
  return [...line('Topics', 'topic'), ...line('Levels', 'level')];
}

export function rightAnswerOf({ choices, correct }: Pick<Question, 'choices' | 'correct'>): string {
  return correct.map((index) => choices[index]).join(' / ');
}

/** With the key, so that a teacher sees at once if a file was misread. */
function sample(question: Question, index: number): string {
  return plainLine(`${index + 1}. ${question.text} → ${rightAnswerOf(question)}`);
}

function remarkSections(heading: string, remarks: Remark[]): Section[] {
  const lines = remarks.map(remarkSentence);
  return lines.length > 0 ? [{ heading, paragraphs: capped(lines) }] : [];
}

export function describeBank({ format, questions, skipped, warnings }: Bank): Section[] {
  const read: Section = {
    heading: `${plural(questions.length, 'question')} read, ${skipped.length || 'none'} skipped`,
    paragraphs: [`Format: ${format}`, ...categoryLines(questions)],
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
