// The edits of a fix. None can delete a row, or change the order or the blocks of the work.
import { msg, type Text } from '../../../engine/authoring.ts';
import type { Body, Listing, Row } from './listing.ts';
import type { Edit } from './types.ts';

const NO_ROW = msg('locks.refuse.noRow', 'There is no such line.');

function isBrace({ kind }: Row): boolean {
  return kind === 'if' || kind === 'while' || kind === 'else' || kind === 'end';
}

/** Calls, flags and whatever the player put in. The rest is the work and its assertions. */
function isMovable({ kind, origin }: Row): boolean {
  return kind === 'call' || kind === 'flag' || origin < 0;
}

function whyNotSwap(rows: readonly Row[], one: number, other: number): Text | undefined {
  if (!rows[one] || !rows[other]) return NO_ROW;
  if (rows[one].text === rows[other].text) {
    return msg('locks.refuse.same', 'Swapping those would change nothing.');
  }
  const ends = [rows[one], rows[other]];
  const span = rows.slice(Math.min(one, other), Math.max(one, other) + 1);
  if (!ends.every(isMovable) && span.filter((row) => !isMovable(row)).length > 1) {
    return msg('locks.refuse.order', 'The work and its assertions must stay in their order.');
  }
  // A brace that moves passes every row between. Otherwise only the two ends pass a brace.
  const passed = ends.some(isBrace) ? span : ends;
  if (span.some(isBrace) && passed.some(({ kind }) => kind === 'flag')) {
    return msg('locks.refuse.block', 'An assignment must stay in its block.');
  }
  return undefined;
}

function whyNotLoop(rows: readonly Row[], at: number): Text | undefined {
  if (rows[at]?.kind !== 'if') return msg('locks.refuse.notIf', 'Only an if can become a while.');
  let open = 0;
  for (const { kind } of rows.slice(at)) {
    if (kind === 'if' || kind === 'while') open++;
    if (kind === 'end' && --open === 0) break;
    if (kind === 'else' && open === 1) {
      return msg('locks.refuse.else', 'An if with an else cannot become a while.');
    }
  }
  return undefined;
}

export function whyNotEdit(
  bodies: readonly Body[],
  offers: readonly string[],
  edit: Edit,
): Text | undefined {
  const rows = bodies[edit.body]?.rows;
  if (!rows) return NO_ROW;
  if (edit.type === 'swap') return whyNotSwap(rows, edit.row, edit.other);
  if (edit.type === 'loop') return whyNotLoop(rows, edit.row);
  if (edit.row > rows.length) return NO_ROW;
  return offers[edit.offer] ? undefined : msg('locks.refuse.noOffer', 'That is not on offer.');
}

/** The edit must be one that `whyNotEdit` lets through. */
export function edited(listing: Listing, offers: readonly string[], edit: Edit): Listing {
  const rows = [...listing.bodies[edit.body].rows];
  const row = rows[edit.row];
  if (edit.type === 'insert') {
    const text = offers[edit.offer];
    rows.splice(edit.row, 0, { text, kind: /^await\b/.test(text) ? 'await' : 'call', origin: -1 });
  } else if (edit.type === 'swap') {
    rows[edit.row] = rows[edit.other];
    rows[edit.other] = row;
  } else {
    rows[edit.row] = { ...row, kind: 'while', text: row.text.replace('if', 'while') };
  }
  const bodies = listing.bodies.map((body, at) => (at === edit.body ? { ...body, rows } : body));
  return { ...listing, bodies };
}

export function possibleEdits(bodies: readonly Body[], offers: readonly string[]): Edit[] {
  const candidates: Edit[] = [];
  for (const [body, { rows }] of bodies.entries()) {
    for (let row = 0; row <= rows.length; row++) {
      for (const offer of offers.keys()) candidates.push({ type: 'insert', body, row, offer });
      for (let other = row + 1; other < rows.length; other++) {
        candidates.push({ type: 'swap', body, row, other });
      }
      candidates.push({ type: 'loop', body, row });
    }
  }
  return candidates.filter((edit) => !whyNotEdit(bodies, offers, edit));
}
