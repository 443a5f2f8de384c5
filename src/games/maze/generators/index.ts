import { aldousBroder } from './aldous-broder.ts';
import { backtracker } from './backtracker.ts';
import { division } from './division.ts';
import { eller } from './eller.ts';
import { huntAndKill } from './hunt-and-kill.ts';
import { kruskal } from './kruskal.ts';
import { prim } from './prim.ts';
import { wilson } from './wilson.ts';

/** The first is the default. */
export const GENERATORS = {
  wilson,
  backtracker,
  kruskal,
  prim,
  eller,
  division,
  'hunt-and-kill': huntAndKill,
  'aldous-broder': aldousBroder,
} as const;

export type GeneratorId = keyof typeof GENERATORS;
export const GENERATOR_IDS = Object.keys(GENERATORS) as GeneratorId[];
