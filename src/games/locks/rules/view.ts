import { describe } from '../language/describe.ts';
import { moves } from '../language/machine.ts';
import { MOST_STEPS } from './breaking.ts';
import { possibleEdits } from './edits.ts';
import { placeBodies, textOf } from './listing.ts';
import { originalOf } from './original.ts';
import type { PlayerAction, State, View } from './types.ts';

export function observe(state: State): View {
  const { setup, phase, machine, schedule, brokenIn, inspection, listing, edits, finding } = state;
  const { mode, level, par, offers, mostEdits } = setup;
  const { text, program } = originalOf(setup);
  return {
    mode,
    level,
    par,
    phase,
    original: text,
    schedule,
    machine: describe(program, machine),
    moves: phase === 'break' && schedule.length < MOST_STEPS ? moves(program, machine) : [],
    brokenIn,
    inspection,
    program: textOf(listing),
    declarations: listing.declarations,
    bodies: placeBodies(listing),
    finals: listing.finals,
    offers,
    edits,
    mostEdits,
    finding,
  };
}

/** What goes forward in this phase. */
function advances({ phase, moves, edits, mostEdits, bodies, offers }: View): PlayerAction[] {
  if (phase === 'break') return moves.map((move) => ({ type: 'step', ...move }));
  if (phase === 'broken') return [{ type: 'fix' }];
  return [...(edits.length < mostEdits ? possibleEdits(bodies, offers) : []), { type: 'check' }];
}

export function actions(view: View): PlayerAction[] {
  const { phase } = view;
  if (phase !== 'break' && phase !== 'broken' && phase !== 'fix') return [];
  const done = phase === 'fix' ? view.edits : view.schedule;
  const backwards: PlayerAction[] = done.length > 0 ? [{ type: 'undo' }, { type: 'restart' }] : [];
  return [...advances(view), ...backwards, { type: 'stop' }];
}
