// Works out which tedax, bench and module a command means, or why it is refused.
import { type Message, msg } from '../../../engine/messages.ts';
import { type CommandDraft, NO_INSTRUCTION } from './grammar.ts';
import type { ModuleView, TedaxView, View } from './types.ts';

/** A command with its defaults filled in. */
interface Assignment {
  tedax: number;
  module: number;
  /** Null if it waits for whichever bench comes free first. */
  bench: number | null;
  effect: 'start' | 'wait' | 'queue';
}

export function isRefusal(result: object): result is Message {
  return 'icu' in result;
}

function noSuch(part: 'tedax' | 'bench', id: number, count: number): Message {
  return msg(
    'bomb.refusal.noSuch',
    'There is no {part, select, tedax {tedax} other {bench}} {id}: ' +
      'you have {count, plural, =1 {only 1} other {1 to #}}.',
    { part, id, count },
  );
}

function chooseTedax({ tedax }: View, id: number | undefined): TedaxView | Message {
  if (id === undefined) {
    const free = tedax.find(({ status }) => status === 'free');
    return (
      free ??
      msg('bomb.refusal.noTedax', 'No tedax is free. Name a working one to queue the module.')
    );
  }
  const named = tedax[id - 1];
  if (!named) return noSuch('tedax', id, tedax.length);
  if (!named.queued) return named;
  const next = named.queued.module;
  return msg('bomb.refusal.queueFull', "T{id}'s queue is full: M{next} is next.", { id, next });
}

export function isUnclaimed(module: ModuleView): boolean {
  return module.status === 'pending' && module.tedax === null;
}

/** The module that a command means. A waiting tedax gives up its own, so that one counts too. */
export function chooseModule(
  view: Pick<View, 'tedax' | 'modules'>,
  { tedax, module: id }: CommandDraft,
): ModuleView | Message {
  const isReplaced = view.tedax.some((one) => one.id === tedax && one.status === 'waiting');
  const isOpen = (module: ModuleView): boolean =>
    isUnclaimed(module) || (isReplaced && module.tedax === tedax);
  if (id === undefined)
    return (
      view.modules.find(isOpen) ??
      msg('bomb.refusal.noModule', 'No module is pending and unclaimed.')
    );
  const named = view.modules.find((module) => module.id === id);
  if (!named) {
    return msg('bomb.refusal.absent', 'M{id} is not pending: it is not on the board.', { id });
  }
  if (isOpen(named)) return named;
  return msg(
    'bomb.refusal.taken',
    '{status, select, defused {M{id} is not pending: it is defused.} ' +
      'working {M{id} is not pending: T{tedax} is working on it.} ' +
      'other {M{id} is already claimed by T{tedax}.}}',
    { status: named.status, id, tedax: named.tedax ?? 0 },
  );
}

/** What a command would do, or why it is refused. The rules and the screen's preview share it. */
export function assignmentFor(view: View, draft: CommandDraft): Assignment | Message {
  const tedax = chooseTedax(view, draft.tedax);
  if (isRefusal(tedax)) return tedax;
  if (draft.bench !== undefined && !view.benches[draft.bench - 1]) {
    return noSuch('bench', draft.bench, view.benches.length);
  }
  const module = chooseModule(view, draft);
  if (isRefusal(module)) return module;

  const asked = { tedax: tedax.id, module: module.id, bench: draft.bench ?? null };
  if (tedax.status === 'working') return { ...asked, effect: 'queue' };
  const free = view.benches.find(({ id, tedax }) => tedax === null && id === (draft.bench ?? id));
  return free ? { ...asked, bench: free.id, effect: 'start' } : { ...asked, effect: 'wait' };
}

export function describeAssignment(assignment: Assignment): Message {
  return msg(
    'bomb.assignment',
    '{effect, select, start {T{tedax} takes M{module} to B{bench}} ' +
      'wait {T{tedax} waits for {bench, plural, =0 {a bench} other {B#}} with M{module}} ' +
      'other {T{tedax} queues M{module}{bench, plural, =0 {} other { for B#}}}}',
    { ...assignment, bench: assignment.bench ?? 0 },
  );
}

/** Case and spaces make no difference to an instruction. */
export function normalised(instruction: string): string {
  return instruction.replaceAll(' ', '').toLowerCase();
}

export function instructionProblem(instruction: string): Message | undefined {
  if (!instruction) return NO_INSTRUCTION;
  return instruction.includes('q')
    ? msg('bomb.refusal.q', 'No instruction contains a q: that key quits.')
    : undefined;
}
