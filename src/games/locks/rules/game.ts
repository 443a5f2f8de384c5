import type { Game, House, JobRunner, Result, Text } from '../../../engine/authoring.ts';
import { bots } from '../bots/index.ts';
import { REAL_JOBS } from '../real/index.ts';
import { act } from './act.ts';
import { keepSteps } from './breaking.ts';
import { options } from './options.ts';
import { originalOf } from './original.ts';
import { inspect, LEVEL_BUDGET, proveFix } from './proof.ts';
import { parseAction, parseSetup } from './schemas.ts';
import { setup } from './setup.ts';
import type { HouseAction, LocksTypes, Setup, State } from './types.ts';
import { actions, observe } from './view.ts';

/** For each of the two parts: the points at par, the least, and what going over par costs. */
const POINTS = { most: 100, least: 10, perStep: 5, perEdit: 25 };

function start(setup: Setup): State {
  const state: State = {
    setup,
    phase: 'break',
    machine: [],
    schedule: [],
    brokenIn: null,
    edits: [],
    listing: originalOf(setup).listing,
    inspection: null,
    finding: null,
  };
  keepSteps(state, 0);
  return state;
}

function checker(jobs: JobRunner): House<LocksTypes> {
  return {
    next({ setup, phase, inspection, listing }): Promise<HouseAction> | undefined {
      if (phase === 'checking') {
        const budget = setup.level === null ? undefined : LEVEL_BUDGET;
        const fix = { original: originalOf(setup).listing, edited: listing, budget };
        return jobs.run(proveFix, fix).then((finding) => ({ type: 'checked', ...finding }));
      }
      if (setup.level !== null || inspection) return undefined;
      return jobs.run(inspect, setup.program).then((found) => ({ type: 'inspected', ...found }));
    },
  };
}

function isOver({ setup, phase, inspection }: State): boolean {
  if (phase === 'fixed' || phase === 'stopped') return true;
  return setup.mode === 'break' && (phase === 'broken' || inspection?.verdict === 'safe');
}

/** A file's program has no par, so any break and any fix of it score in full. */
function result({ setup: { par }, phase, brokenIn, edits }: State): Result {
  if (brokenIn === null) return { won: false, score: 0 };
  const points = (over: number, cost: number): number =>
    Math.max(POINTS.least, POINTS.most - Math.max(0, over) * cost);
  const forBreak = points(par ? brokenIn - par.steps : 0, POINTS.perStep);
  const forFix = phase === 'fixed' ? points(par ? edits.length - par.edits : 0, POINTS.perEdit) : 0;
  return { won: true, score: forBreak + forFix };
}

export const locks: Game<LocksTypes, Text> = {
  id: 'locks',
  rulesVersion: 1,
  options,
  setup,
  parseSetup,
  parseAction,
  seats: () => 1,
  start,
  act,
  house: (_, jobs) => checker(jobs),
  waitingOn: ({ phase }) => (phase === 'checking' ? [] : [0]),
  freeRewind: true,
  actions,
  observe,
  isOver,
  result,
  fingerprint: ({ phase, schedule, brokenIn, edits }) => [phase, schedule, brokenIn, edits],
  bots,
  arenaMode: 'break',
  jobs: [proveFix, inspect, ...REAL_JOBS],
  room: {},
};
