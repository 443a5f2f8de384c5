import * as v from 'valibot';
import { msg, type Text } from '../../../engine/messages.ts';
import { integer } from '../../../engine/parse.ts';
import type { ModuleType } from './module.ts';

const FUSES = [...'acefhk'];
const AMPS = { min: 10, max: 99 };
const ERROR_COLUMNS = ['×0', '×1', '×2+'];
const BAND_COUNT = 4;

export interface FuseFace {
  type: 'fuse';
  amps: number;
  /** The bomb's errors when this module appeared, or last came back. */
  errors: number;
}

export interface FuseRule {
  /** In rising order. `fuses` is for no error, one, and more. */
  bands: { upTo: number; fuses: string[] }[];
}

function bandName({ bands }: FuseRule, index: number): string {
  return `${index === 0 ? AMPS.min : bands[index - 1].upTo + 1}–${bands[index].upTo} A`;
}

function lookUp({ amps, errors }: FuseFace, { bands }: FuseRule): [row: number, column: number] {
  return [bands.findIndex(({ upTo }) => amps <= upTo), Math.min(errors, ERROR_COLUMNS.length - 1)];
}

function fuseFor(face: FuseFace, rule: FuseRule): string {
  const [row, column] = lookUp(face, rule);
  return rule.bands[row].fuses[column];
}

const bandSchema = v.object({
  upTo: integer(AMPS.min, AMPS.max),
  fuses: v.pipe(v.array(v.picklist(FUSES)), v.length(ERROR_COLUMNS.length)),
});

export const fuse: ModuleType<FuseFace, FuseRule> = {
  title: msg('bomb.fuse.title', 'Fuse'),
  noun: msg('bomb.fuse.noun', 'fuse'),
  looks: msg(
    'bomb.fuse.looks',
    'A cartridge marked in amps (A), and a stamp of the errors so far, such as ×1.',
  ),
  keys: FUSES.join(''),
  ruleSchema: v.object({
    bands: v.pipe(
      v.array(bandSchema),
      v.length(BAND_COUNT),
      v.check((bands) => bands.at(-1)?.upTo === AMPS.max, `the last band must reach ${AMPS.max}`),
    ),
  }),
  drawRule(random): FuseRule {
    const limits = [random.between(22, 38), random.between(44, 60), random.between(66, 84)];
    const ring = random.shuffled(FUSES);
    const starts = random.shuffled(ring.keys());
    // No letter comes twice in a row or a column, so both the amps and the errors always matter.
    const bands = [...limits, AMPS.max].map((upTo, row) => ({
      upTo,
      fuses: ERROR_COLUMNS.map((_, column) => ring[(starts[row] + column) % ring.length]),
    }));
    return { bands };
  },
  generate: (random, _rule, _sizes, { errors }) => ({
    type: 'fuse',
    amps: random.between(AMPS.min, AMPS.max),
    errors,
  }),
  afterError: (face, { errors }) => ({ ...face, errors }),
  answer: fuseFor,
  explain(face, rule): Text {
    const band = bandName(rule, lookUp(face, rule)[0]);
    return msg(
      'bomb.fuse.why',
      'Row {band} with {errors, plural, one {# error} other {# errors}} stamped gives {answer}.',
      { band, errors: face.errors, answer: fuseFor(face, rule) },
    );
  },
  describe: ({ amps, errors }) =>
    msg('bomb.fuse.face', 'fuse {amps} A ×{errors}', { amps, errors }),
  manual: (rule) => ({
    task: msg('bomb.fuse.task', 'one letter, by amps and errors'),
    taskSentence: msg('bomb.fuse.taskSentence', 'Send one letter, by amps and errors.'),
    grid: [
      [msg('bomb.fuse.errors', 'Errors:'), ...ERROR_COLUMNS],
      ...rule.bands.map(({ fuses }, index) => [bandName(rule, index), ...fuses]),
    ],
    note: msg(
      'bomb.fuse.note',
      'Use the errors stamped on it. The stamp changes only when this fuse fails.',
    ),
  }),
};
