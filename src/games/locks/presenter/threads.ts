// A thread as its column shows it: its lines, what its next step does, and what it has.
import { type Colour, t } from '../../../ui/authoring.ts';
import type { Step, ThreadView } from '../language/describe.ts';
import type { Moment } from './moment.ts';
import type { CodeLine, ThreadColumn, ThreadState } from './scene.ts';

const COLOURS: Colour[] = ['cyan', 'pink', 'yellow', 'purple', 'green', 'blue', 'orange'];
const DIGITS = 9;

export function threadColour(thread: number): Colour {
  return COLOURS[thread % COLOURS.length];
}

/** The key for one of a list, if it has one. */
export function digitFor(index: number): string | undefined {
  return index < DIGITS ? String(index + 1) : undefined;
}

export function stateOf({ status }: ThreadView): ThreadState {
  return status === 'blocked' ? 'waiting' : status;
}

function describeStep(step: Step): string {
  switch (step.op) {
    case 'read':
      return t('locks.step.read', 'reads {name}: {value}', { ...step });
    case 'write':
      return t('locks.step.write', 'writes {name} = {value}', { ...step });
    case 'down':
      return t('locks.step.down', 'takes one from {name}', step);
    case 'up':
      return t('locks.step.up', 'adds one to {name}', step);
    case 'lock':
      return t('locks.step.take', 'takes {name}', step);
    case 'relock':
      return t('locks.step.retake', 'takes {name} again', step);
    case 'unlock':
      return t('locks.step.free', 'frees {name}', step);
    case 'wait':
      return t('locks.step.wait', 'frees {mutex} and sleeps', step);
    case 'signal':
      return t('locks.step.signal', 'wakes one on {name}', step);
    case 'broadcast':
      return t('locks.step.broadcast', 'wakes all on {name}', step);
    case 'arrive':
      return t('locks.step.arrive', 'arrives at {name}', step);
    case 'assert':
      return step.holds
        ? t('locks.step.holds', 'tests: it holds')
        : t('locks.step.fails', 'tests: it will fail!');
    case 'await':
      return t('locks.step.await', 'sees that it holds');
    case 'divide':
      return t('locks.step.divide', 'divides by zero');
    case 'loop':
      return t('locks.step.loop', 'goes on looping');
    case 'end':
      return t('locks.step.end', 'has ended');
  }
}

function describeNext({ status, next }: ThreadView): string {
  const name = 'name' in next ? next.name : undefined;
  if (status === 'failed') return t('locks.step.failed', 'has failed');
  if (status === 'ready' || status === 'ended') return describeStep(next);
  if (name === undefined) return t('locks.step.awaits', 'waits until it holds');
  return status === 'asleep'
    ? t('locks.step.asleep', 'sleeps on {name}', { name })
    : t('locks.step.blocked', 'waits for {name}', { name });
}

/** A read is one name on the right of the `=`, and a write is the name on its left. */
function spanOf(text: string, { next, read }: ThreadView): CodeLine['span'] {
  if (next.op === 'write') return { from: 0, to: `${next.name} =`.length };
  if (next.op !== 'read') return { from: 0, to: text.length };
  const uses = [...text.matchAll(/[\p{L}\w]+( = )?/gu)].filter(([word]) => word === next.name);
  const done = read.filter(({ name }) => name === next.name).length;
  const from = (uses[done] ?? uses[0])?.index ?? 0;
  return { from, to: from + next.name.length };
}

function notesOf({ read, locals }: ThreadView, held: readonly string[]): string[] {
  return [
    ...read.map(({ value }) => t('locks.note.read', 'read {value}', { value })),
    ...locals.map(({ name, value }) => `${name} = ${value}`),
    ...held.map((name) => t('locks.note.holds', 'holds {name}', { name })),
  ];
}

export function threadColumn(moment: Moment, thread: number): ThreadColumn {
  const view = moment.state.threads[thread];
  const lines = moment.rows[thread].map(({ text, depth, line }) =>
    line === view.line ? { text, depth, next: true, span: spanOf(text, view) } : { text, depth },
  );
  return {
    name: view.name,
    colour: threadColour(thread),
    key: digitFor(thread),
    state: stateOf(view),
    selected: false,
    lines,
    step: describeNext(view),
    notes: notesOf(view, moment.held[thread]),
    wakeable: false,
  };
}

/** The last step, for the message line. */
export function describeLast({ schedule, taken, state }: Moment): string | undefined {
  const move = schedule[schedule.length - 1];
  if (!move) return undefined;
  const step = taken[move.thread][taken[move.thread].length - 1];
  const values = { number: schedule.length, name: state.threads[move.thread].name };
  if (step.op === 'signal' && move.wakes === undefined) {
    return t('locks.last.lost', 'Step {number}: {name} signals, but nobody is waiting.', values);
  }
  const isFailure = step.op === 'assert' && !step.holds;
  const what = isFailure ? describeNext(state.threads[move.thread]) : describeStep(step);
  return t('locks.last', 'Step {number} · {name} · {what}', { ...values, what });
}
