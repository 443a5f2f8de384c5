import * as v from 'valibot';
import { type MessageValues, msg, orList, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import type { Random } from '../../../engine/random.ts';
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

function valuesOf(pattern: Pattern): MessageValues {
  if (pattern.kind === 'first') return { ...pattern, colours: orList(pattern.colours) };
  return pattern.kind === 'commonest' ? { ...pattern, ties: pattern.ties.join('') } : pattern;
}

function wording(pattern: Pattern): Text {
  return msg(
    'bomb.wires.rule',
    '{kind, select, ' +
      'first {the first {colours}, else {otherwise}} ' +
      'present {{cut} if there is any {colour}, else {otherwise}} ' +
      'absent {{cut} if there is no {colour}, else {otherwise}} ' +
      'commonest {the first of the commonest colour (ties: {ties})} ' +
      'other {always {cut}}}',
    valuesOf(pattern),
  );
}

function explain({ pattern }: WiresFace, { patterns }: WiresRule): Text {
  return msg(
    'bomb.wires.why',
    '{kind, select, ' +
      'first {Pattern #{pattern} cuts the first {colours}, else {otherwise}.} ' +
      'present {Pattern #{pattern} cuts {cut} if there is any {colour}, else {otherwise}.} ' +
      'absent {Pattern #{pattern} cuts {cut} if there is no {colour}, else {otherwise}.} ' +
      'commonest {Pattern #{pattern} cuts the first of the commonest colour (ties: {ties}).} ' +
      'other {Pattern #{pattern} cuts always {cut}.}}',
    { ...valuesOf(patterns[pattern]), pattern },
  );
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
  title: msg('bomb.wires.title', 'Wires'),
  noun: msg('bomb.wires.noun', 'wires'),
  looks: msg(
    'bomb.wires.looks',
    'Five wires, counted from 1 at the left, and a pattern number after #. R is red, G ' +
      'green, B blue, Y yellow, W white and K black. Of colours that tie, take the one that ' +
      'comes first in the list of ties.',
  ),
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
  explain,
  describe: ({ wires, pattern }) =>
    msg('bomb.wires.face', 'wires {colours} #{pattern}', { colours: wires.join(' '), pattern }),
  manual: (rule) => ({
    task: msg('bomb.wires.task', 'the position to cut, 1–{count}', { count: WIRE_COUNT }),
    taskSentence: msg('bomb.wires.taskSentence', 'Send the position to cut, 1–{count}.', {
      count: WIRE_COUNT,
    }),
    entries: rule.patterns.map((pattern, index) => ({ when: `#${index}`, send: wording(pattern) })),
  }),
};
