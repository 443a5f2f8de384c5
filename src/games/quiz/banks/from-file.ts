// Opens any bank for the editor, with what was skipped in its place among the rest.

import type { FileContext } from '../../../engine/options.ts';
import type { KeptBank, KeptRemark, ReadOptions } from '../formats/format.ts';
import { checkPlayable, loadBank } from '../formats/load.ts';
import { check } from './check.ts';
import { blankDraft, type Draft, type DraftBank, draftOf } from './draft.ts';

function draftToMend({ where, reason, draft: read }: KeptRemark): Draft {
  const blank = blankDraft();
  const draft = read ? draftOf(read) : blank;
  const rows = draft.rows.length > 0 ? draft.rows : blank.rows;
  const isHeld = check(draft).problem === undefined;
  return { ...draft, rows, skipped: { where, reason }, isHeld };
}

export async function fromFile(
  bytes: Uint8Array,
  settings?: ReadOptions,
  context?: FileContext,
): Promise<DraftBank> {
  const bank: KeptBank = await loadBank(bytes, settings, context);
  // With nothing to play, a table was more likely misread than written wrongly.
  if (bank.outline || !bank.skipped.some(({ draft }) => draft)) checkPlayable(bank);
  const places = [
    ...bank.skipped.map((remark) => ({ at: remark.after ?? 0, draft: draftToMend(remark) })),
    ...bank.questions.map((question, at) => ({ at, draft: draftOf(question) })),
  ];
  const drafts = places.sort((one, other) => one.at - other.at).map(({ draft }) => draft);
  return { drafts, pictures: bank.pictures ?? {} };
}
