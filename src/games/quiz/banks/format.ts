// Turns a kept bank into a file to play or to export, and a file into a bank to keep.

import * as v from 'valibot';
import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { parser } from '../../../engine/parse.ts';
import type { Section } from '../../../engine/text.ts';
import type { CollectionFormat, Export } from '../../../ui/collection.ts';
import { remarkOf } from '../formats/bank.ts';
import { atQuestion, type KeptBank, type RemarkText } from '../formats/format.ts';
import { checkPlayable, remarkSentence, textOf } from '../formats/load.ts';
import { categoryLines, describeBank } from '../formats/preview.ts';
import { type ExportFormat, writeBank } from '../formats/writers/index.ts';
import { check, prepareChecks } from './check.ts';
import { blankDraft, type DraftBank, draftSchema, isBlank } from './draft.ts';
import { fromFile } from './from-file.ts';

const MOST_NOTES = 3;
const UNFINISHED = msg('quiz.banks.unfinished', 'the question is left out, since it is unfinished');

const parse = parser<DraftBank>(
  msg('quiz.banks.bank', 'bank'),
  v.object({
    drafts: v.pipe(v.array(draftSchema), v.nonEmpty()),
    pictures: v.record(v.string(), v.pipe(v.string(), v.startsWith('data:image/'))),
  }),
);

/** The questions that can be played, and the reason for each that cannot. */
function checkedBank({ drafts, pictures }: DraftBank): KeptBank {
  const bank: KeptBank = { format: 'tickcade', questions: [], skipped: [], warnings: [], pictures };
  for (const [index, draft] of drafts.entries()) {
    const { question, problem, warnings } = check(draft);
    const where = atQuestion(index + 1);
    bank.warnings.push(...warnings.map((reason) => remarkOf(where, reason)));
    if (!problem) bank.questions.push(question);
    else if (!isBlank(draft)) bank.skipped.push(remarkOf(where, problem));
  }
  return bank;
}

/** Unfinished questions too: a game skips them, and the editor reads them back. */
function wholeFile({ drafts, pictures }: DraftBank): string {
  const questions = drafts
    .filter((draft) => !isBlank(draft))
    .map((draft) => ({ ...check(draft).question, ...(draft.isHeld && { unfinished: true }) }));
  return writeBank({ questions, pictures }, 'tickcade').text;
}

function describe(kept: DraftBank): Section[] {
  const bank = checkedBank(kept);
  const [, ...details] = describeBank(bank);
  const heading = msg(
    'quiz.banks.summary',
    '{ready, plural, one {# question} other {# questions}} ready{broken, plural, =0 {} other {, # to mend}}',
    { ready: bank.questions.length, broken: bank.skipped.length },
  );
  const filled = details.filter(({ paragraphs }) => paragraphs.length > 0);
  return [{ heading, paragraphs: categoryLines(bank.questions) }, ...filled];
}

function noteOn(losses: RemarkText[]): Text | undefined {
  const more = losses.length - MOST_NOTES;
  const sentences = losses.slice(0, MOST_NOTES).map(remarkSentence);
  if (more > 0) sentences.push(msg('quiz.banks.moreLosses', 'And {more} more.', { more }));
  if (sentences.length === 0) return undefined;
  return sentences.reduce((first, next) =>
    msg('quiz.banks.sentences', '{first} {next}', { first, next }),
  );
}

function forMoodle(as: ExportFormat): Export<DraftBank>['write'] {
  return async (kept) => {
    const bank = checkedBank(kept);
    checkPlayable(bank);
    const numbers = kept.drafts.flatMap((draft, index) => (check(draft).problem ? [] : index + 1));
    const { text, count, losses } = writeBank(bank, as, numbers);
    const unfinished = bank.skipped.map((remark) => ({ ...textOf(remark), reason: UNFINISHED }));
    const note = noteOn([...unfinished, ...losses]);
    if (count === 0) throw new InputError(note);
    return { file: text, note };
  };
}

const format: CollectionFormat<DraftBank> = {
  blank: () => ({ drafts: [blankDraft()], pictures: {} }),
  fromFile,
  parse,
  count: ({ drafts }) => drafts.filter((draft) => !isBlank(draft)).length,
  describe,
  toPlay: (kept) => {
    checkPlayable(checkedBank(kept));
    return new TextEncoder().encode(wholeFile(kept));
  },
  exports: [
    {
      label: msg('quiz.banks.export', 'Export'),
      help: msg(
        'quiz.banks.exportHelp',
        'One file with everything, for a backup or another device',
      ),
      extension: '.json',
      write: async (kept) => ({ file: wholeFile(kept) }),
    },
    {
      label: msg('quiz.banks.exportGift', 'Export as GIFT'),
      help: msg('quiz.banks.exportGiftHelp', 'Text for Moodle, without pictures or ordering'),
      extension: '.gift',
      write: forMoodle('gift'),
    },
    {
      label: msg('quiz.banks.exportXml', 'Export as Moodle XML'),
      help: msg('quiz.banks.exportXmlHelp', 'For Moodle, with pictures and every kind'),
      extension: '.xml',
      write: forMoodle('moodle-xml'),
    },
  ],
};

export async function loadFormat(): Promise<CollectionFormat<DraftBank>> {
  await prepareChecks();
  return format;
}
