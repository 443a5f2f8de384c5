import * as v from 'valibot';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';
import { serialDigits } from './module.ts';

const POSITIONS = [1, 2, 3, 4, 5];

export interface SwitchesFace {
  type: 'switches';
  /** A `u` or a `d` for each, from the left. */
  switches: string;
}

interface Condition {
  wording: string;
  holds(serial: string, switches: string): boolean;
}

const SERIAL_TESTS = ['even', 'odd', 'vowel', 'high', 'rising'] as const;
const SWITCH_TESTS = ['mostlyUp', 'endsMatch', 'middleDown'] as const;
type Test = (typeof SERIAL_TESTS)[number] | (typeof SWITCH_TESTS)[number];

const CONDITIONS: Readonly<Record<Test, Condition>> = {
  even: {
    wording: 'the serial ends in 0, 2, 4, 6 or 8',
    holds: (serial) => serialDigits(serial)[2] % 2 === 0,
  },
  odd: {
    wording: "the serial's first digit is odd",
    holds: (serial) => serialDigits(serial)[0] % 2 === 1,
  },
  vowel: { wording: 'the serial has an A, E or U', holds: (serial) => /[AEU]/.test(serial) },
  high: { wording: 'the serial has an 8 or a 9', holds: (serial) => /[89]/.test(serial) },
  rising: {
    wording: "the serial's last digit is greater than its first digit",
    holds: (serial) => serialDigits(serial)[2] > serialDigits(serial)[0],
  },
  mostlyUp: {
    wording: 'three or more are up',
    holds: (_, switches) => switches.replaceAll('d', '').length >= 3,
  },
  endsMatch: {
    wording: '1 and 5 point the same way',
    holds: (_, switches) => switches[0] === switches[4],
  },
  middleDown: { wording: 'switch 3 is down', holds: (_, switches) => switches[2] === 'd' },
};

interface Step {
  test: Test;
  /** The switch to flip if the test holds, and the one to flip if it does not. */
  flip: number;
  otherwise: number;
}

export interface SwitchesRule {
  steps: Step[];
}

/** Each step tests the switches as the step before left them. */
function follow(face: SwitchesFace, rule: SwitchesRule, serial: string): [string, string[]] {
  const switches = [...face.switches];
  const story = rule.steps.map(({ test, flip, otherwise }, index) => {
    const holds = CONDITIONS[test].holds(serial, switches.join(''));
    const position = holds ? flip : otherwise;
    switches[position - 1] = switches[position - 1] === 'u' ? 'd' : 'u';
    return `${stepName(index)} ${holds ? 'holds' : 'fails'}, so flip ${position}`;
  });
  return [switches.join(''), story];
}

function stepName(index: number): string {
  return 'ABC'[index];
}

const position = integer(1, POSITIONS.length);
const stepSchema = v.object({
  test: v.picklist([...SERIAL_TESTS, ...SWITCH_TESTS]),
  flip: position,
  otherwise: position,
});

export const switches: ModuleType<SwitchesFace, SwitchesRule> = {
  title: 'Switches',
  looks:
    "Five switches, each u (up) or d (down), counted from 1 at the left. Ask for the bomb's serial.",
  keys: 'ud',
  readsSerial: true,
  ruleSchema: v.object({ steps: v.pipe(v.array(stepSchema), v.length(3)) }),
  drawRule(random): SwitchesRule {
    const tests = [...random.shuffled(SERIAL_TESTS).slice(0, 2), random.pick(SWITCH_TESTS)];
    const steps = tests.map((test) => {
      const [flip, otherwise] = random.shuffled(POSITIONS);
      return { test, flip, otherwise };
    });
    return { steps };
  },
  generate: (random) => ({
    type: 'switches',
    switches: POSITIONS.map(() => random.pick('ud')).join(''),
  }),
  answer: (face, rule, { serial }) => follow(face, rule, serial)[0],
  explain: (face, rule, { serial }) =>
    `With serial ${serial}, step ${follow(face, rule, serial)[1].join('; ')}.`,
  describe: (face) => `switches ${face.switches}`,
  manual: (rule) => ({
    task: 'how all five end up, as in uddud',
    layout: 'down',
    entries: rule.steps.map(({ test, flip, otherwise }, index) => ({
      when: stepName(index),
      send: `if ${CONDITIONS[test].wording}, flip ${flip}, else flip ${otherwise}`,
    })),
    note: 'Do A, B, then C, on the switches as each step leaves them. u is up, d down.',
  }),
};
