import * as v from 'valibot';
import type { BombContext, ModuleType } from './module.ts';
import { serialDigits } from './module.ts';

const LAMPS = ['red', 'green', 'blue'] as const;
const SUMS = ['add', 'multiply', 'subtract', 'larger', 'smaller'] as const;
type Operation = (typeof SUMS)[number];

export interface RelayFace {
  type: 'relay';
  lamp: (typeof LAMPS)[number];
  digit: number;
  /** The id of the relay before it. The first is linked to the serial instead. */
  link: number | null;
  /** The linked digit, shown after an error, as that relay may have left the board. */
  reminder: number | null;
}

export interface RelayRule {
  sums: Record<RelayFace['lamp'], Operation>;
}

const OPERATIONS: Readonly<
  Record<Operation, { wording: string; of(a: number, b: number): number }>
> = {
  add: { wording: 'the last digit of their sum', of: (a, b) => (a + b) % 10 },
  multiply: { wording: 'the last digit of their product', of: (a, b) => (a * b) % 10 },
  subtract: { wording: 'the larger minus the smaller', of: (a, b) => Math.abs(a - b) },
  larger: { wording: 'the larger (either, if equal)', of: Math.max },
  smaller: { wording: 'the smaller (either, if equal)', of: Math.min },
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

export const relay: ModuleType<RelayFace, RelayRule> = {
  title: 'Relay',
  looks:
    'A lamp, a digit, and a link to an earlier relay, such as M3. Note the digit of every relay: the next one needs it. After a wrong answer the link shows its digit.',
  keys: '0123456789',
  readsSerial: true,
  ruleSchema: v.object({ sums: v.object(v.entriesFromList(LAMPS, v.picklist(SUMS))) }),
  drawRule(random): RelayRule {
    const [red, green, blue] = random.shuffled(SUMS);
    return { sums: { red, green, blue } };
  },
  generate(random, _rule, _sizes, { earlier }): RelayFace {
    const last = earlier.findLastIndex(isRelay);
    const link = last < 0 ? null : last + 1;
    const lamp = random.pick(LAMPS);
    return { type: 'relay', lamp, digit: random.between(1, 9), link, reminder: null };
  },
  afterError: (face, context) => ({ ...face, reminder: linkedDigit(face, context) }),
  answer: (face, rule, context) =>
    String(OPERATIONS[rule.sums[face.lamp]].of(face.digit, linkedDigit(face, context))),
  explain(face, rule, context): string {
    const source = face.link === null ? 'the serial' : `M${face.link}`;
    const digits = `${face.digit}, and ${linkedDigit(face, context)} from ${source}`;
    return `Of ${digits}, ${face.lamp} takes ${OPERATIONS[rule.sums[face.lamp]].wording}.`;
  },
  describe: (face) => `${face.lamp} relay ${face.digit} linked to ${linkLabel(face)}`,
  manual: (rule) => ({
    task: 'one digit, from its own and the linked one',
    layout: 'down',
    entries: LAMPS.map((lamp) => ({ when: lamp, send: OPERATIONS[rule.sums[lamp]].wording })),
    note: "Link M3 is the digit that M3 showed, not its answer. SN is the serial's last digit.",
  }),
};
