// Works out which tedax, bench and module a command means, or why it is refused.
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

function noSuch(part: string, id: number, count: number): string {
  const known = count === 1 ? 'only 1' : `1 to ${count}`;
  return `There is no ${part} ${id}: you have ${known}.`;
}

function chooseTedax({ tedax }: View, id: number | undefined): TedaxView | string {
  if (id === undefined) {
    const free = tedax.find(({ status }) => status === 'free');
    return free ?? 'No tedax is free. Name a working one to queue the module.';
  }
  const named = tedax[id - 1];
  if (!named) return noSuch('tedax', id, tedax.length);
  return named.queued ? `T${id}'s queue is full: M${named.queued.module} is next.` : named;
}

export function isUnclaimed(module: ModuleView): boolean {
  return module.status === 'pending' && module.tedax === null;
}

/** The module that a command means. A waiting tedax gives up its own, so that one counts too. */
export function chooseModule(view: View, { tedax, module: id }: CommandDraft): ModuleView | string {
  const isReplaced = view.tedax.some((one) => one.id === tedax && one.status === 'waiting');
  const isOpen = (module: ModuleView): boolean =>
    isUnclaimed(module) || (isReplaced && module.tedax === tedax);
  if (id === undefined) return view.modules.find(isOpen) ?? 'No module is pending and unclaimed.';
  const named = view.modules.find((module) => module.id === id);
  if (!named) return `M${id} is not pending: it is not on the board.`;
  if (isOpen(named)) return named;
  if (named.status === 'defused') return `M${id} is not pending: it is defused.`;
  if (named.status === 'working') return `M${id} is not pending: T${named.tedax} is working on it.`;
  return `M${id} is already claimed by T${named.tedax}.`;
}

/** What a command would do, or why it is refused. The rules and the screen's preview share it. */
export function assignmentFor(view: View, draft: CommandDraft): Assignment | string {
  const tedax = chooseTedax(view, draft.tedax);
  if (typeof tedax === 'string') return tedax;
  if (draft.bench !== undefined && !view.benches[draft.bench - 1]) {
    return noSuch('bench', draft.bench, view.benches.length);
  }
  const module = chooseModule(view, draft);
  if (typeof module === 'string') return module;

  const asked = { tedax: tedax.id, module: module.id, bench: draft.bench ?? null };
  if (tedax.status === 'working') return { ...asked, effect: 'queue' };
  const free = view.benches.find(({ id, tedax }) => tedax === null && id === (draft.bench ?? id));
  return free ? { ...asked, bench: free.id, effect: 'start' } : { ...asked, effect: 'wait' };
}

export function benchName(bench: number | null): string {
  return bench === null ? 'a bench' : `B${bench}`;
}

export function describeAssignment({ tedax, module, bench, effect }: Assignment): string {
  switch (effect) {
    case 'start':
      return `T${tedax} takes M${module} to B${bench}`;
    case 'wait':
      return `T${tedax} waits for ${benchName(bench)} with M${module}`;
    case 'queue':
      return `T${tedax} queues M${module}${bench === null ? '' : ` for B${bench}`}`;
  }
}

/** Case and spaces make no difference to an instruction. */
export function normalised(instruction: string): string {
  return instruction.replaceAll(' ', '').toLowerCase();
}

export function instructionProblem(instruction: string): string | undefined {
  if (!instruction) return NO_INSTRUCTION;
  return instruction.includes('q') ? 'No instruction contains a q: that key quits.' : undefined;
}
