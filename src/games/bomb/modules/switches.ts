import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import { type BombContext, type ModuleType, serialDigits } from './module.ts';

const POSITIONS = [1, 2, 3, 4, 5];

export interface SwitchesFace {
  type: 'switches';
  /** A `u` or a `d` for each, from the left. */
  switches: string;
}

const SERIAL_TESTS = ['even', 'odd', 'vowel', 'high', 'rising'] as const;
const SWITCH_TESTS = ['mostlyUp', 'endsMatch', 'middleDown'] as const;
type Test = (typeof SERIAL_TESTS)[number] | (typeof SWITCH_TESTS)[number];

const CONDITIONS: Readonly<Record<Test, (serial: string, switches: string) => boolean>> = {
  even: (serial) => serialDigits(serial)[2] % 2 === 0,
  odd: (serial) => serialDigits(serial)[0] % 2 === 1,
  vowel: (serial) => /[AEU]/.test(serial),
  high: (serial) => /[89]/.test(serial),
  rising: (serial) => serialDigits(serial)[2] > serialDigits(serial)[0],
  mostlyUp: (_, switches) => switches.replaceAll('d', '').length >= 3,
  endsMatch: (_, switches) => switches[0] === switches[4],
  middleDown: (_, switches) => switches[2] === 'd',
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

interface StepResult {
  holds: boolean;
  position: number;
}

/** Each step tests the switches as the step before left them. */
function follow(face: SwitchesFace, rule: SwitchesRule, serial: string): [string, StepResult[]] {
  const switches = [...face.switches];
  const results = rule.steps.map(({ test, flip, otherwise }) => {
    const holds = CONDITIONS[test](serial, switches.join(''));
    const position = holds ? flip : otherwise;
    switches[position - 1] = switches[position - 1] === 'u' ? 'd' : 'u';
    return { holds, position };
  });
  return [switches.join(''), results];
}

function wording(step: Step): Text {
  return msg(
    'bomb.switches.rule',
    '{test, select, ' +
      'even {if the serial ends in 0, 2, 4, 6 or 8, flip {flip}, else flip {otherwise}} ' +
      "odd {if the serial's first digit is odd, flip {flip}, else flip {otherwise}} " +
      'vowel {if the serial has an A, E or U, flip {flip}, else flip {otherwise}} ' +
      'high {if the serial has an 8 or a 9, flip {flip}, else flip {otherwise}} ' +
      "rising {if the serial's last digit is greater than its first digit, " +
      'flip {flip}, else flip {otherwise}} ' +
      'mostlyUp {if three or more are up, flip {flip}, else flip {otherwise}} ' +
      'endsMatch {if 1 and 5 point the same way, flip {flip}, else flip {otherwise}} ' +
      'other {if switch 3 is down, flip {flip}, else flip {otherwise}}}',
    { ...step },
  );
}

function explain(face: SwitchesFace, rule: SwitchesRule, { serial }: BombContext): Text {
  const [, [a, b, c]] = follow(face, rule, serial);
  const flips = { flipA: a.position, flipB: b.position, flipC: c.position };
  return msg(
    'bomb.switches.why',
    'With serial {serial}, ' +
      'step A {a, select, true {holds} other {fails}}, so flip {flipA}; ' +
      'B {b, select, true {holds} other {fails}}, so flip {flipB}; ' +
      'C {c, select, true {holds} other {fails}}, so flip {flipC}.',
    { serial, a: a.holds, b: b.holds, c: c.holds, ...flips },
  );
}

const position = integer(1, POSITIONS.length);
const stepSchema = v.object({
  test: v.picklist([...SERIAL_TESTS, ...SWITCH_TESTS]),
  flip: position,
  otherwise: position,
});

export const switches: ModuleType<SwitchesFace, SwitchesRule> = {
  title: msg('bomb.switches.title', 'Switches'),
  noun: msg('bomb.switches.noun', 'switches'),
  looks: msg(
    'bomb.switches.looks',
    'Five switches, each u (up) or d (down), counted from 1 at the left. Ask for the ' +
      "bomb's serial.",
  ),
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
  explain,
  describe: ({ switches }) => msg('bomb.switches.face', 'switches {switches}', { switches }),
  manual: (rule) => ({
    task: msg('bomb.switches.task', 'how all five end up, as in uddud'),
    taskSentence: msg('bomb.switches.taskSentence', 'Send how all five end up, as in uddud.'),
    entries: rule.steps.map((step, index) => ({ when: 'ABC'[index], send: wording(step) })),
    note: msg(
      'bomb.switches.note',
      'Do A, B, then C, on the switches as each step leaves them. u is up, d down.',
    ),
  }),
};
