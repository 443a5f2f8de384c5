import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
import {
  type BombContext,
  colourName,
  LIGHTS,
  type Light,
  type ModuleType,
  serialDigits,
} from './module.ts';

const OPERATION_NAMES = ['add', 'multiply', 'subtract', 'larger', 'smaller'] as const;
type Operation = (typeof OPERATION_NAMES)[number];

export interface RelayFace {
  type: 'relay';
  lamp: Light;
  digit: number;
  /** The id of the relay before it. The first is linked to the serial instead. */
  link: number | null;
  /** The linked digit, shown after an error, as that relay may have left the board. */
  reminder: number | null;
}

export interface RelayRule {
  sums: Record<Light, Operation>;
}

const OPERATIONS: Readonly<Record<Operation, (a: number, b: number) => number>> = {
  add: (a, b) => (a + b) % 10,
  multiply: (a, b) => (a * b) % 10,
  subtract: (a, b) => Math.abs(a - b),
  larger: Math.max,
  smaller: Math.min,
};

function isRelay(face: { type: string }): face is RelayFace {
  return face.type === 'relay';
}

function linkedDigit({ link }: RelayFace, { earlier, serial }: BombContext): number {
  const linked = link === null ? undefined : earlier[link - 1];
  return linked && isRelay(linked) ? linked.digit : serialDigits(serial)[2];
}

/** As the module shows it: `M3`, `SN`, or after an error `M3=7`. */
export function linkLabel({ link, reminder }: RelayFace): string {
  return `${link === null ? 'SN' : `M${link}`}${reminder === null ? '' : `=${reminder}`}`;
}

function wording(operation: Operation): Text {
  return msg(
    'bomb.relay.rule',
    '{operation, select, ' +
      'add {the last digit of their sum} ' +
      'multiply {the last digit of their product} ' +
      'subtract {the larger minus the smaller} ' +
      'larger {the larger (either, if equal)} ' +
      'other {the smaller (either, if equal)}}',
    { operation },
  );
}

function explain(face: RelayFace, { sums }: RelayRule, context: BombContext): Text {
  const { digit, lamp: colour, link } = face;
  const linked = linkedDigit(face, context);
  return msg(
    'bomb.relay.why',
    'Of {digit}, and {linked} from {link, plural, =0 {the serial} other {M#}}, ' +
      '{colour, select, red {red} green {green} other {blue}} takes {operation, select, ' +
      'add {the last digit of their sum} ' +
      'multiply {the last digit of their product} ' +
      'subtract {the larger minus the smaller} ' +
      'larger {the larger (either, if equal)} ' +
      'other {the smaller (either, if equal)}}.',
    { digit, linked, link: link ?? 0, colour, operation: sums[colour] },
  );
}

export const relay: ModuleType<RelayFace, RelayRule> = {
  title: msg('bomb.relay.title', 'Relay'),
  noun: msg('bomb.relay.noun', 'relay'),
  looks: msg(
    'bomb.relay.looks',
    'A lamp, a digit, and a link to an earlier relay, such as M3. Note the digit of every ' +
      'relay: the next one needs it. After a wrong answer the link shows its digit.',
  ),
  keys: '0123456789',
  readsSerial: true,
  ruleSchema: v.object({ sums: v.object(v.entriesFromList(LIGHTS, v.picklist(OPERATION_NAMES))) }),
  drawRule(random): RelayRule {
    const [red, green, blue] = random.shuffled(OPERATION_NAMES);
    return { sums: { red, green, blue } };
  },
  generate(random, _rule, _sizes, { earlier }): RelayFace {
    const last = earlier.map(isRelay).lastIndexOf(true);
    const link = last < 0 ? null : last + 1;
    const lamp = random.pick(LIGHTS);
    return { type: 'relay', lamp, digit: random.between(1, 9), link, reminder: null };
  },
  afterError: (face, context) => ({ ...face, reminder: linkedDigit(face, context) }),
  answer: (face, rule, context) =>
    String(OPERATIONS[rule.sums[face.lamp]](face.digit, linkedDigit(face, context))),
  explain,
  describe: (face) =>
    msg(
      'bomb.relay.face',
      '{colour, select, red {red} green {green} other {blue}} relay {digit} linked to {link}',
      { colour: face.lamp, digit: face.digit, link: linkLabel(face) },
    ),
  manual: (rule) => ({
    task: msg('bomb.relay.task', 'one digit, from its own and the linked one'),
    taskSentence: msg(
      'bomb.relay.taskSentence',
      'Send one digit, from its own and the linked one.',
    ),
    entries: LIGHTS.map((lamp) => ({ when: colourName(lamp), send: wording(rule.sums[lamp]) })),
    note: msg(
      'bomb.relay.note',
      "Link M3 is the digit that M3 showed, not its answer. SN is the serial's last digit.",
    ),
  }),
};
