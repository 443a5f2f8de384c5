// Finds who waits for whom in a deadlock, be it for a lock, a signal or a variable.
import { findCircle } from '../language/describe.ts';
import type { Moment } from './moment.ts';
import type { CircleLink } from './scene.ts';
import { threadColour } from './threads.ts';

interface Need {
  wants: string;
  /** The thread that could end the wait, or -1. */
  from: number;
}

function needOf(moment: Moment, thread: number): Need {
  const { state, held, rows } = moment;
  const { next, line } = state.threads[thread];
  const stuckThreadWith = (fits: (text: string) => boolean): number =>
    state.threads.findIndex(
      ({ status }, other) =>
        other !== thread && status !== 'ended' && rows[other].some(({ text }) => fits(text)),
    );
  if (next.op === 'await') {
    const wants =
      rows[thread].find((row) => row.line === line)?.text.slice('await('.length, -1) ?? '';
    const names: string[] = wants.match(/[\p{L}\w]+/gu) ?? [];
    return { wants, from: stuckThreadWith((text) => names.includes(text.split(' = ')[0])) };
  }
  if (!('name' in next)) return { wants: '', from: -1 };
  const holder = held.findIndex((names) => names.includes(next.name));
  if (holder >= 0) return { wants: next.name, from: holder };
  const calls = ['signal', 'broadcast', 'up'].map((call) => `${call}(${next.name})`);
  return { wants: next.name, from: stuckThreadWith((text) => calls.includes(text)) };
}

/** Empty if there is no deadlock, or if the threads wait for one that has ended. */
export function circleOf(moment: Moment): CircleLink[] {
  const { threads, fault } = moment.state;
  if (fault?.verdict !== 'deadlock') return [];
  const needs = threads.map((_, thread) => needOf(moment, thread));
  return findCircle(needs.map(({ from }) => from)).map((thread) => ({
    name: threads[thread].name,
    colour: threadColour(thread),
    wants: needs[thread].wants,
  }));
}
