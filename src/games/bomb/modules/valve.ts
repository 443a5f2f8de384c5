import * as v from 'valibot';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';

const SOUNDS = ['hiss', 'drip', 'knock'] as const;
const TURNS = ['l', 'r', 'll', 'lr', 'rl', 'rr'];
export const MAX_BAR = 9;

export interface ValveFace {
  type: 'valve';
  sound: (typeof SOUNDS)[number];
  bar: number;
}

export interface ValveRule {
  /** The lowest pressure that counts as high. */
  highFrom: number;
  turns: Record<ValveFace['sound'], { low: string; high: string }>;
}

function levelOf({ bar }: ValveFace, { highFrom }: ValveRule): 'low' | 'high' {
  return bar >= highFrom ? 'high' : 'low';
}

function levelNames({ highFrom }: ValveRule): Record<'low' | 'high', string> {
  return { low: `1–${highFrom - 1} bar`, high: `${highFrom}–${MAX_BAR} bar` };
}

function turnsFor(face: ValveFace, rule: ValveRule): string {
  return rule.turns[face.sound][levelOf(face, rule)];
}

const turnsSchema = v.object({ low: v.picklist(TURNS), high: v.picklist(TURNS) });

export const valve: ModuleType<ValveFace, ValveRule> = {
  title: 'Valve',
  looks: 'A pressure gauge in bar, and the sound that it makes: hiss, drip or knock.',
  keys: 'lr',
  recurrence: { restSeconds: 25, patienceSeconds: 35, workSeconds: 2 },
  ruleSchema: v.object({
    highFrom: integer(2, MAX_BAR),
    turns: v.object(v.entriesFromList(SOUNDS, turnsSchema)),
  }),
  drawRule(random): ValveRule {
    const turns = random.shuffled(TURNS);
    const [hiss, drip, knock] = [0, 2, 4].map((at) => ({ low: turns[at], high: turns[at + 1] }));
    return { highFrom: random.between(4, 7), turns: { hiss, drip, knock } };
  },
  generate: (random) => ({
    type: 'valve',
    sound: random.pick(SOUNDS),
    bar: random.between(1, MAX_BAR),
  }),
  answer: turnsFor,
  explain: (face, rule) =>
    `A ${face.sound} at ${levelNames(rule)[levelOf(face, rule)]} takes ${turnsFor(face, rule)}.`,
  describe: ({ sound, bar }) => `valve ${sound} ${bar} bar`,
  manual: (rule) => ({
    task: 'turns, l (left) or r (right)',
    layout: 'down',
    entries: [],
    grid: [
      ['', levelNames(rule).low, levelNames(rule).high],
      ...SOUNDS.map((sound) => [sound, rule.turns[sound].low, rule.turns[sound].high]),
    ],
    note: 'It keeps coming back. Left too long, it bursts, which is an error.',
  }),
};
