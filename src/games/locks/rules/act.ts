import { type Emit, HOUSE, type Move, msg, type Text } from '../../../engine/authoring.ts';
import { keepSteps, takeStep } from './breaking.ts';
import { acceptFinding, makeEdit, setEdits } from './fixing.ts';
import type { Action, Phase, State } from './types.ts';

const NOT_NOW = msg('locks.refuse.notNow', 'That cannot be done now.');

/** The phases in which each action is taken. */
const PHASES: Record<Action['type'], Phase[]> = {
  step: ['break'],
  undo: ['break', 'broken', 'fix'],
  restart: ['break', 'broken', 'fix'],
  fix: ['broken'],
  insert: ['fix'],
  swap: ['fix'],
  loop: ['fix'],
  check: ['fix'],
  stop: ['break', 'broken', 'fix'],
  inspected: ['break', 'broken', 'fix', 'checking'],
  checked: ['checking'],
};

function takeBack(state: State, type: 'undo' | 'restart', emit: Emit): Text | undefined {
  const done = state.phase === 'fix' ? state.edits.length : state.schedule.length;
  if (done === 0) return msg('locks.refuse.nothingDone', 'There is nothing to take back.');
  const kept = type === 'undo' ? done - 1 : 0;
  if (state.phase === 'fix') setEdits(state, state.edits.slice(0, kept));
  else keepSteps(state, kept);
  emit('undo', type === 'undo' ? 'The player takes one back.' : 'The player starts again.');
  return undefined;
}

function enter(state: State, phase: Phase, emit: Emit): undefined {
  state.phase = phase;
  emit(phase, `The phase is now ${phase}.`);
  return undefined;
}

export function act(state: State, { seat, action }: Move<Action>, emit: Emit): Text | undefined {
  const isHouseAction = action.type === 'inspected' || action.type === 'checked';
  if (isHouseAction !== (seat === HOUSE)) return NOT_NOW;
  if (!PHASES[action.type].includes(state.phase)) return NOT_NOW;
  switch (action.type) {
    case 'step':
      return takeStep(state, action, emit);
    case 'undo':
    case 'restart':
      return takeBack(state, action.type, emit);
    case 'fix':
      return enter(state, 'fix', emit);
    case 'check':
      return enter(state, 'checking', emit);
    case 'stop':
      return enter(state, 'stopped', emit);
    case 'checked':
      return acceptFinding(state, action, emit);
    case 'inspected':
      state.inspection = { verdict: action.verdict, states: action.states };
      emit('inspected', `The program is checked: ${action.verdict}.`);
      return undefined;
    default:
      return makeEdit(state, action, emit);
  }
}
