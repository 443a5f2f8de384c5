import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';

const SOUNDS = ['hiss', 'drip', 'knock'] as const;
const TURNS = ['l', 'r', 'll', 'lr', 'rl', 'rr'];
export const MOST_TURNS = 2;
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

function levelNames({ highFrom }: ValveRule): Record<'low' | 'high', Text> {
  const range = (from: number, to: number): Text =>
    msg('bomb.valve.range', '{from}–{to} bar', { from, to });
  return { low: range(1, highFrom - 1), high: range(highFrom, MAX_BAR) };
}

export function soundName(sound: ValveFace['sound']): Text {
  return msg('bomb.valve.sound', '{sound, select, hiss {hiss} drip {drip} other {knock}}', {
    sound,
  });
}

export function pressureLabel(bar: number): Text {
  return msg('bomb.valve.pressure', '{bar} bar', { bar });
}

function turnsFor(face: ValveFace, rule: ValveRule): string {
  return rule.turns[face.sound][levelOf(face, rule)];
}

const turnsSchema = v.object({ low: v.picklist(TURNS), high: v.picklist(TURNS) });

export const valve: ModuleType<ValveFace, ValveRule> = {
  title: msg('bomb.valve.title', 'Valve'),
  noun: msg('bomb.valve.noun', 'valve'),
  looks: msg(
    'bomb.valve.looks',
    'A pressure gauge in bar, and the sound that it makes: hiss, drip or knock.',
  ),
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
    msg(
      'bomb.valve.why',
      'A {sound, select, hiss {hiss} drip {drip} other {knock}} at {range} takes {answer}.',
      {
        sound: face.sound,
        range: levelNames(rule)[levelOf(face, rule)],
        answer: turnsFor(face, rule),
      },
    ),
  describe: ({ sound, bar }) =>
    msg('bomb.valve.face', 'valve {sound} {bar} bar', { sound: soundName(sound), bar }),
  manual: (rule) => ({
    task: msg('bomb.valve.task', 'turns, l (left) or r (right)'),
    taskSentence: msg('bomb.valve.taskSentence', 'Send turns, l (left) or r (right).'),
    grid: [
      ['', levelNames(rule).low, levelNames(rule).high],
      ...SOUNDS.map((sound) => [soundName(sound), rule.turns[sound].low, rule.turns[sound].high]),
    ],
    note: msg(
      'bomb.valve.note',
      'It keeps coming back. Left too long, it bursts, which is an error.',
    ),
  }),
};
