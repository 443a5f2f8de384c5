// The first part of a level: the player chooses each step.
import { type Emit, msg, type Text } from '../../../engine/authoring.ts';
import {
  advance,
  faultOf,
  type State as Machine,
  type Move,
  moves,
  start,
} from '../language/machine.ts';
import type { Program } from '../language/program.ts';
import { nextInstruction } from '../language/state.ts';
import { originalOf } from './original.ts';
import type { State } from './types.ts';

/** In one run. */
export const MOST_STEPS = 10_000;

function whyNotMove(program: Program, machine: Machine, move: Move): Text | undefined {
  const name = program.threads[move.thread]?.name;
  if (!name) return msg('locks.refuse.noThread', 'There is no such thread.');
  const own = moves(program, machine).filter(({ thread }) => thread === move.thread);
  if (own.length === 0) return msg('locks.refuse.stuck', '{name} cannot move now.', { name });
  if (own.some(({ wakes }) => wakes === move.wakes)) return undefined;
  return own[0].wakes === undefined
    ? msg('locks.refuse.wakesNobody', 'That step wakes nobody.')
    : msg('locks.refuse.whichWaiter', 'Choose which of the waiters the signal wakes.');
}

/** Whether these steps can be taken from the start, and end in a fault. */
export function leadsToFault(program: Program, schedule: readonly Move[]): boolean {
  const machine = start(program);
  for (const move of schedule) {
    if (whyNotMove(program, machine, move)) return false;
    advance(program, machine, move);
  }
  return faultOf(program, machine) !== undefined;
}

function notePhase(state: State): void {
  const { program } = originalOf(state.setup);
  state.phase = faultOf(program, state.machine) ? 'broken' : 'break';
  if (state.phase === 'break') return;
  state.brokenIn = Math.min(state.schedule.length, state.brokenIn ?? MOST_STEPS);
}

/** Puts the run back to where it was after so many steps. */
export function keepSteps(state: State, count: number): void {
  const { program } = originalOf(state.setup);
  state.schedule = state.schedule.slice(0, count);
  state.machine = start(program);
  for (const move of state.schedule) advance(program, state.machine, move);
  notePhase(state);
}

export function takeStep(state: State, { thread, wakes }: Move, emit: Emit): Text | undefined {
  const { program } = originalOf(state.setup);
  const { machine, schedule } = state;
  const move = wakes === undefined ? { thread } : { thread, wakes };
  const refusal = whyNotMove(program, machine, move);
  if (refusal) return refusal;
  if (schedule.length === MOST_STEPS) {
    return msg('locks.refuse.steps', 'A run has at most {most, number} steps. Start it again.', {
      most: MOST_STEPS,
    });
  }
  const { line } = nextInstruction(machine, program.threads[thread]);
  advance(program, machine, move);
  schedule.push(move);
  notePhase(state);
  emit('step', `${program.threads[thread].name}: ${program.lines[line - 1]?.trim()}`);
  const fault = faultOf(program, machine);
  if (fault) emit('broken', `The program is broken: ${fault.verdict}.`);
  else if (moves(program, machine).length === 0) emit('ended', 'The run ends well.');
  return undefined;
}
