import * as v from 'valibot';
import { integer } from '../../../engine/parse.ts';
import type { Random } from '../../../engine/random.ts';
import { listed } from '../../../engine/text.ts';
import type { ModuleType } from './module.ts';

const COLOURS = ['R', 'G', 'B', 'Y', 'W', 'K'] as const;
const WIRE_COUNT = 5;

export type WireColour = (typeof COLOURS)[number];

export interface WiresFace {
  type: 'wires';
  /** Position 1 comes first. */
  wires: WireColour[];
  /** An index into the rule's patterns. */
  pattern: number;
}

type Pattern =
  | { kind: 'first'; colours: WireColour[]; otherwise: number }
  | { kind: 'present' | 'absent'; colour: WireColour; cut: number; otherwise: number }
  | { kind: 'commonest'; ties: WireColour[] }
  | { kind: 'always'; cut: number };

export interface WiresRule {
  patterns: Pattern[];
}

const colour = v.picklist(COLOURS);
const colours = v.pipe(v.array(colour), v.nonEmpty(), v.maxLength(COLOURS.length));
const everyColour = v.pipe(
  colours,
  v.check((order) => new Set(order).size === COLOURS.length, 'ties must rank every colour'),
);
const position = integer(1, WIRE_COUNT);
const patternSchema = v.variant('kind', [
  v.object({ kind: v.literal('first'), colours, otherwise: position }),
  v.object({ kind: v.picklist(['present', 'absent']), colour, cut: position, otherwise: position }),
  v.object({ kind: v.literal('commonest'), ties: everyColour }),
  v.object({ kind: v.literal('always'), cut: position }),
]);

function commonest(wires: WireColour[], ties: WireColour[]): WireColour {
  const counts = ties.map((wanted) => wires.filter((wire) => wire === wanted).length);
  return ties[counts.indexOf(Math.max(...counts))];
}

function positionToCut(wires: WireColour[], pattern: Pattern): number {
  switch (pattern.kind) {
    case 'first': {
      const index = wires.findIndex((wire) => pattern.colours.includes(wire));
      return index < 0 ? pattern.otherwise : index + 1;
    }
    case 'present':
      return wires.includes(pattern.colour) ? pattern.cut : pattern.otherwise;
    case 'absent':
      return wires.includes(pattern.colour) ? pattern.otherwise : pattern.cut;
    case 'commonest':
      return wires.indexOf(commonest(wires, pattern.ties)) + 1;
    case 'always':
      return pattern.cut;
  }
}

function wording(pattern: Pattern): string {
  switch (pattern.kind) {
    case 'first':
      return `the first ${listed(pattern.colours)}, else ${pattern.otherwise}`;
    case 'present':
      return `${pattern.cut} if there is any ${pattern.colour}, else ${pattern.otherwise}`;
    case 'absent':
      return `${pattern.cut} if there is no ${pattern.colour}, else ${pattern.otherwise}`;
    case 'commonest':
      return `the first of the commonest colour (ties: ${pattern.ties.join('')})`;
    case 'always':
      return `always ${pattern.cut}`;
  }
}

function drawPatterns(random: Random): Pattern[] {
  const [one, two, three, present, absent] = random.shuffled(COLOURS);
  const outcomes = (): { cut: number; otherwise: number } => {
    const [cut, otherwise] = random.shuffled([1, 2, 3, 4, 5]);
    return { cut, otherwise };
  };
  return random.shuffled<Pattern>([
    { kind: 'first', colours: [one, two, three], otherwise: outcomes().otherwise },
    { kind: 'present', colour: present, ...outcomes() },
    { kind: 'absent', colour: absent, ...outcomes() },
    { kind: 'commonest', ties: random.shuffled(COLOURS) },
    { kind: 'always', cut: outcomes().cut },
  ]);
}

export const wires: ModuleType<WiresFace, WiresRule> = {
  title: 'Wires',
  looks:
    'Five wires, counted from 1 at the left, and a pattern number after #. R is red, G green, B blue, Y yellow, W white and K black. Of colours that tie, take the one that comes first in the list of ties.',
  keys: '12345',
  classicRule: {
    patterns: [
      { kind: 'first', colours: ['R', 'G', 'B'], otherwise: 1 },
      { kind: 'present', colour: 'Y', cut: 5, otherwise: 1 },
      { kind: 'absent', colour: 'K', cut: 2, otherwise: 1 },
      { kind: 'commonest', ties: [...COLOURS] },
      { kind: 'always', cut: 3 },
    ],
  },
  ruleSchema: v.object({ patterns: v.pipe(v.array(patternSchema), v.nonEmpty(), v.maxLength(10)) }),
  drawRule: (random) => ({ patterns: drawPatterns(random) }),
  generate: (random, rule) => ({
    type: 'wires',
    wires: Array.from({ length: WIRE_COUNT }, () => random.pick(COLOURS)),
    pattern: random.below(rule.patterns.length),
  }),
  answer: (face, rule) => String(positionToCut(face.wires, rule.patterns[face.pattern])),
  explain: ({ pattern }, rule) => `Pattern #${pattern} cuts ${wording(rule.patterns[pattern])}.`,
  describe: (face) => `wires ${face.wires.join(' ')} #${face.pattern}`,
  manual: (rule) => ({
    task: `the position to cut, 1–${WIRE_COUNT}`,
    layout: 'down',
    entries: rule.patterns.map((pattern, index) => ({ when: `#${index}`, send: wording(pattern) })),
  }),
};
