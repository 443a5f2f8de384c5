// A bank for My banks, made of questions that reports hold.
import type { ReportedQuestion } from '../../../ui/gradebook/marking.ts';
import { type Draft, type DraftBank, draftOf } from '../banks/draft.ts';
import type { StoredPictures } from '../questions/picture.ts';
import { LEVELS } from '../questions/question.ts';
import { parseReport } from './report.ts';

function draftAt({ content, index }: ReportedQuestion): Draft {
  const question = parseReport(content).questions[index];
  return draftOf({ ...question, level: LEVELS.find((level) => level === question.level) });
}

/** A report names its pictures. Only a bank has their bytes. */
async function findPictures(
  drafts: Draft[],
  banks: AsyncIterable<DraftBank>,
): Promise<StoredPictures> {
  const missing = new Set(drafts.flatMap(({ pictures }) => pictures.map(({ hash }) => hash)));
  const found: StoredPictures = {};
  if (missing.size === 0) return found;
  for await (const { pictures } of banks) {
    for (const [hash, url] of Object.entries(pictures)) if (missing.delete(hash)) found[hash] = url;
    if (missing.size === 0) break;
  }
  return found;
}

export async function reviewBank(
  questions: ReportedQuestion[],
  kept: AsyncIterable<unknown>,
): Promise<DraftBank> {
  const drafts = questions.map(draftAt);
  const pictures = await findPictures(drafts, kept as AsyncIterable<DraftBank>);
  const isWhole = (draft: Draft): boolean => draft.pictures.every(({ hash }) => hash in pictures);
  return { drafts: drafts.filter(isWhole), pictures };
}
