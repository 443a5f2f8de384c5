// Writes a bank as a file: our own, which reads back whole, or one for Moodle.

import type { Question } from '../../questions/question.ts';
import { atQuestion, type Bank, type RemarkText } from '../format.ts';
import { BANK_VERSION } from '../tickcade.ts';
import { giftCategory, giftQuestion } from './gift.ts';
import { xmlCategory, xmlQuestion } from './moodle-xml.ts';
import { categoryPath, LOSSES, type WrittenQuestion } from './writer.ts';

export type ExportFormat = 'tickcade' | 'gift' | 'moodle-xml';

interface WrittenBank {
  text: string;
  /** How many questions the file holds. */
  count: number;
  /** What the format cannot hold, by question. `remarkSentence` words each. */
  losses: RemarkText[];
}

function blocksOf(
  questions: Question[],
  write: (question: Question) => WrittenQuestion,
  writeCategory: (path: string) => string,
  numbers?: number[],
): WrittenBank {
  const blocks: string[] = [];
  const losses: RemarkText[] = [];
  let count = 0;
  let path: string | undefined;
  for (const [index, question] of questions.entries()) {
    const written = write(question);
    const where = atQuestion(numbers?.[index] ?? index + 1);
    losses.push(...written.losses.map((loss) => ({ where, reason: LOSSES[loss] })));
    if (!written.text) continue;
    // With no category at all, Moodle lets the teacher choose one.
    const needsPath = path !== undefined || question.topic || question.level;
    if (needsPath && categoryPath(question) !== path) {
      path = categoryPath(question);
      blocks.push(writeCategory(path));
    }
    blocks.push(written.text);
    count++;
  }
  return { text: `${blocks.join('\n\n')}\n`, count, losses };
}

/** Our own format also takes unfinished questions, which read back as skipped, with their drafts. */
export function writeBank(
  { questions, pictures }: Pick<Bank, 'questions' | 'pictures'>,
  format: ExportFormat,
  /** What the questions are called in `losses`, if they are only some of a bank's. */
  numbers?: number[],
): WrittenBank {
  if (format === 'gift') return blocksOf(questions, giftQuestion, giftCategory, numbers);
  if (format === 'moodle-xml') {
    const body = blocksOf(questions, (one) => xmlQuestion(one, pictures), xmlCategory, numbers);
    const text = `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${body.text}</quiz>\n`;
    return { ...body, text };
  }
  const file = { format, version: BANK_VERSION, questions, pictures };
  const text = `${JSON.stringify(file, null, 2)}\n`;
  return { text, count: questions.length, losses: [] };
}
