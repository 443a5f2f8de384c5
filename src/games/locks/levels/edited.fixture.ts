import { edited, possibleEdits } from '../rules/edits.ts';
import { isFix } from '../rules/fixing.ts';
import { listingOf, textOf } from '../rules/listing.ts';
import { LEVEL_BUDGET, proveFix } from '../rules/proof.ts';

/** Every different program within so many edits of a level's, the nearest first, with its finding. */
export function* editedPrograms({ program, offers }, mostEdits) {
  const original = listingOf(program);
  const seen = new Set([textOf(original)]);
  const queue = [{ listing: original, edits: [] }];
  for (const { listing, edits } of queue) {
    for (const edit of possibleEdits(listing.bodies, offers)) {
      const next = { listing: edited(listing, offers, edit), edits: [...edits, edit] };
      const text = textOf(next.listing);
      if (seen.has(text)) continue;
      seen.add(text);
      const finding = proveFix.run({ original, edited: next.listing, budget: LEVEL_BUDGET });
      yield { ...next, finding, isFix: isFix(finding) };
      if (next.edits.length < mostEdits) queue.push(next);
    }
  }
}
