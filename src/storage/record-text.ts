// Records in words, for the Records page, the results and `tickcade scores`.
import { commaList, msg, numberText, type Text } from '../engine/messages.ts';
import {
  type Field,
  fileFields,
  flagName,
  inMode,
  modeField,
  type OptionsSchema,
  type OptionValue,
  type OptionValues,
} from '../engine/options.ts';
import { minutesAndSeconds } from '../engine/text.ts';
import type { GameRecord, Mark } from './records.ts';

const MARK_NAMES: Readonly<Record<Mark, Text>> = {
  chosenSeed: msg('records.mark.chosenSeed', 'chosen seed'),
  hints: msg('records.mark.hints', 'hints'),
  rewound: msg('records.mark.rewound', 'rewound'),
  takenOver: msg('records.mark.takenOver', 'taken over'),
  repeatedDaily: msg('records.mark.repeatedDaily', 'repeated daily'),
  playedTwice: msg('records.mark.playedTwice', 'played twice'),
};

/** An id that has no name, such as one from a game that is not loaded, is shown as it is. */
function nameOf(id: string, names: Readonly<Record<string, Text>>): Text {
  return Object.hasOwn(names, id) ? names[id] : id;
}

export function describeMarks(marks: readonly string[]): Text {
  return commaList(marks.map((mark) => nameOf(mark, MARK_NAMES)));
}

/** "Won, score 71, 12.345 s". `awards` are the names on the game's card. */
export function describeResult(
  { won, score, ms, award }: GameRecord,
  awards: Readonly<Record<string, Text>> = {},
): Text {
  const seconds = ms / 1000;
  const time =
    seconds < 60
      ? msg('records.seconds', '{seconds, number, ::.000} s', { seconds })
      : minutesAndSeconds(seconds);
  const plain = won ? msg('records.won', 'Won') : msg('records.lost', 'Lost');
  const outcome = award ? nameOf(award, awards) : plain;
  return msg('records.result', '{outcome}, score {score}, {time}', { outcome, score, time });
}

/** The result, and why it does not count if it does not. */
export function describeRecord(record: GameRecord, awards?: Readonly<Record<string, Text>>): Text {
  const result = describeResult(record, awards);
  if (record.marks.length === 0) return result;
  return msg('records.markedResult', '{result} ({marks})', {
    result,
    marks: describeMarks(record.marks),
  });
}

export function describeValue(field: Field | undefined, value: OptionValue): Text {
  if (typeof value === 'boolean') return value ? msg('field.on', 'On') : msg('field.off', 'Off');
  if (typeof value === 'number') return numberText(value);
  const choices = field?.kind === 'choice' ? field.choices : [];
  return choices.find((choice) => choice.value === value)?.label ?? value;
}

/** Records leave out defaults, but a game's first choice, such as its size, is what people call it. */
function mainDefault(schema: OptionsSchema, options: OptionValues): OptionValues {
  if (fileFields(schema).some(({ key }) => key in options)) return {};
  const main = schema.fields.find(
    (field) => field.featured && field.key !== 'mode' && inMode(field, String(options.mode)),
  );
  return main?.kind === 'choice' && !main.display ? { [main.key]: main.default } : {};
}

/** "Classic, Size: Expert", by the labels of the game's options if we have them. */
export function describeCategory(
  { options, daily }: Pick<GameRecord, 'options' | 'daily'>,
  schema?: OptionsSchema,
): Text {
  if (daily) return msg('game.daily', 'Daily game');
  const { mode, ...rules } = { ...(schema && mainDefault(schema, options)), ...options };
  const parts = Object.entries(rules).map(([key, value]) => {
    const field = schema?.fields.find((each) => each.key === key);
    const label = field?.label ?? flagName(key);
    if (value === true) return label;
    return msg('records.rule', '{label}: {value}', { label, value: describeValue(field, value) });
  });
  // A rule that is named after the mode, as in "Challenge: Flawless", already says it.
  if (String(mode) in rules) return commaList(parts);
  return commaList([describeValue(schema && modeField(schema), mode ?? ''), ...parts]);
}
