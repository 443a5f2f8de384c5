// The second part of a level: the player edits, and the checker answers.
import { type Emit, msg, type Text } from '../../../engine/authoring.ts';
import { compile } from '../language/compile.ts';
import { leadsToFault } from './breaking.ts';
import { edited, whyNotEdit } from './edits.ts';
import { textOf } from './listing.ts';
import { originalOf } from './original.ts';
import type { Edit, Finding, State } from './types.ts';

export function isFix({ verdict, objection }: Finding): boolean {
  return verdict === 'safe' && objection === null;
}

export function setEdits(state: State, edits: Edit[]): void {
  const { setup } = state;
  state.edits = edits;
  state.listing = edits.reduce(
    (listing, edit) => edited(listing, setup.offers, edit),
    originalOf(setup).listing,
  );
  state.finding = null;
}

export function makeEdit(state: State, edit: Edit, emit: Emit): Text | undefined {
  const { offers, mostEdits: most } = state.setup;
  if (state.edits.length >= most) {
    return msg(
      'locks.refuse.edits',
      'This fix can have {most, plural, one {# edit} other {# edits}} at most. Undo one first.',
      { most },
    );
  }
  const refusal = whyNotEdit(state.listing.bodies, offers, edit);
  if (refusal) return refusal;
  setEdits(state, [...state.edits, edit]);
  emit('edit', `The player edits ${state.listing.bodies[edit.body].name}: ${edit.type}.`);
  return undefined;
}

/** Screens play the schedule, so one from a stored game must be real. */
export function acceptFinding(state: State, finding: Finding, emit: Emit): Text | undefined {
  const { verdict, schedule, states, objection } = finding;
  const isFault = verdict !== 'safe' && verdict !== 'unknown';
  const holds = isFault
    ? leadsToFault(compile(textOf(state.listing)), schedule)
    : schedule.length === 0;
  if (!holds) return msg('locks.refuse.finding', 'That schedule does not break the program.');
  state.finding = { verdict, schedule, states, objection };
  state.phase = isFix(finding) ? 'fixed' : 'fix';
  if (state.phase === 'fixed') emit('fixed', 'The fix is proved.');
  else emit('rejected', `That is no fix: ${objection?.kind ?? verdict}.`);
  return undefined;
}
