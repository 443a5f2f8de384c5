// What a list of names gave, and the form that says how else to read it.

import { ENCODINGS } from '../../../engine/documents/encodings.ts';
import { commaList, msg, type Text } from '../../../engine/messages.ts';
import type { Choice } from '../../../engine/options.ts';
import { quoted } from '../../../engine/text.ts';
import { pupilCount } from '../../../storage/classes.ts';
import { widthOf } from '../../../storage/name-list/columns.ts';
import {
  type NameList,
  type Reading,
  readNames,
  type Why,
} from '../../../storage/name-list/names.ts';
import { type Sheet, sheetsOfFile } from '../../../storage/name-list/sheets.ts';
import { tidyCell } from '../../../storage/name-list/words.ts';
import { type FieldItem, type PageSection, valueItem } from '../../widgets/menu.ts';

const MOST_LEFT_OUT_SHOWN = 20;
const NO_COLUMN = 'none';

const WHY: Readonly<Record<Why, Text>> = {
  heading: msg('names.why.heading', 'a title or a header'),
  noName: msg('names.why.noName', 'no name'),
  tooLong: msg('names.why.tooLong', 'too long for a name'),
  hidden: msg('names.why.hidden', 'a hidden row'),
  repeat: msg('names.why.repeat', 'on the list twice'),
  known: msg('names.why.known', 'in the class already'),
};

const REPEATS: Choice[] = [
  { value: 'auto', label: msg('names.repeats.auto', 'Two, if the rows differ') },
  { value: 'merge', label: msg('names.repeats.merge', 'One pupil') },
  { value: 'keep', label: msg('names.repeats.keep', 'Two pupils') },
];

export function namesSection(names: readonly string[]): PageSection {
  const width = String(names.length).length;
  const line = (name: string, index: number): string =>
    `  ${String(index + 1).padStart(width)}  ${name}`;
  return { heading: pupilCount(names.length), paragraphs: names.map(line) };
}

function choiceItem(
  key: string,
  label: Text,
  choices: Choice[],
  value: unknown,
  set: (value: string) => void,
): FieldItem {
  const field = {
    kind: 'choice',
    key,
    label,
    help: '',
    choices,
    default: choices[0].value,
  } as const;
  return valueItem(field, String(value), (raw) => set(String(raw)));
}

export interface Source {
  sheets: Sheet[];
  /** The encoding that a file was taken to have, if it may be the wrong one. */
  doubtful?: string;
  bytes?: Uint8Array;
}

export class Preview {
  list: NameList;
  /** Takes effect in `reread`. */
  private encoding: string | undefined;
  private sheet: number;
  private reading: Reading;

  constructor(
    private source: Source,
    known: readonly string[],
  ) {
    this.reading = { known };
    this.encoding = source.doubtful;
    const lists = source.sheets.map((sheet) => readNames(sheet));
    // A cover sheet has words too, so one with a header comes first.
    const headed = lists.findIndex(({ header, names }) => header && names.length > 0);
    const filled = lists.findIndex(({ names }) => names.length > 0);
    this.sheet = Math.max(0, headed >= 0 ? headed : filled);
    this.list = this.read();
  }

  sections(): PageSection[] {
    const { names, leftOut } = this.list;
    const doubts = this.doubts();
    const lines = leftOut
      .slice(0, MOST_LEFT_OUT_SHOWN)
      .map(({ text, why }) =>
        msg('names.leftOutRow', '{text}: {why}', { text: quoted(text), why: WHY[why] }),
      );
    const heading = msg('names.leftOut', '{count, plural, one {# row} other {# rows}} left out', {
      count: leftOut.length,
    });
    return [
      ...(doubts.length > 0
        ? [{ heading: msg('names.check', 'Please check'), paragraphs: doubts }]
        : []),
      ...(leftOut.length > 0 ? [{ heading, paragraphs: lines }] : []),
      namesSection(names),
    ];
  }

  controls(): FieldItem[] {
    const repeats = choiceItem(
      'repeats',
      msg('names.repeats', 'A name given twice'),
      REPEATS,
      this.reading.repeats ?? 'auto',
      (value) =>
        this.change({ repeats: value === 'merge' || value === 'keep' ? value : undefined }),
    );
    return [...this.sheetItems(), ...this.columnItems(), repeats, ...this.encodingItems()];
  }

  /** Throws `InputError`. */
  async reread(): Promise<void> {
    const { bytes, doubtful } = this.source;
    if (!bytes || this.encoding === doubtful) return;
    const { sheets } = await sheetsOfFile(bytes, this.encoding);
    this.source = { sheets, bytes, doubtful: this.encoding };
    this.change({});
  }

  private read(): NameList {
    const sheet = this.source.sheets[this.sheet] ?? { name: '', rows: [], hidden: [] };
    return readNames(sheet, this.reading);
  }

  private change(changes: Reading): void {
    this.reading = { ...this.reading, ...changes };
    this.list = this.read();
  }

  private doubts(): Text[] {
    const { layout, numbered, names } = this.list;
    const { sheets, doubtful } = this.source;
    const doubts = [
      sheets.length > 1 &&
        msg('names.doubt.sheet', 'The workbook has {count} sheets. These names are from {name}.', {
          count: sheets.length,
          name: quoted(sheets[this.sheet].name),
        }),
      layout.isGuess &&
        names.length > 0 &&
        msg(
          'names.doubt.columns',
          'No header says which column holds what. If {name} is not right, read it another way.',
          { name: quoted(names[0]) },
        ),
      numbered.length > 0 &&
        msg('names.doubt.numbered', 'Pupils with the same name got a number: {names}.', {
          names: commaList(numbered.slice(0, MOST_LEFT_OUT_SHOWN)),
        }),
      doubtful !== undefined &&
        msg(
          'names.doubt.encoding',
          'The encoding was guessed to be {encoding}. If letters look wrong, read it another way.',
          { encoding: doubtful },
        ),
    ];
    return doubts.flatMap((doubt) => doubt || []);
  }

  private sheetItems(): FieldItem[] {
    const choices = this.source.sheets.map(({ name }, index) => ({
      value: `${index}`,
      label: tidyCell(name),
    }));
    if (choices.length < 2) return [];
    const choose = (value: string): void => {
      this.sheet = Number(value);
      this.change({ columns: undefined });
    };
    return [choiceItem('sheet', msg('names.sheet', 'Sheet'), choices, this.sheet, choose)];
  }

  /** Choosing the surname's column swaps the two. */
  private setNameColumn(column: number): void {
    const { name, surname } = this.list.layout;
    this.change({ columns: { name: column, surname: column === surname ? name : surname } });
  }

  private columnItems(): FieldItem[] {
    const { header, body, layout } = this.list;
    const { name, surname } = layout;
    const choices = Array.from({ length: widthOf(body) }, (_, column) => {
      const sample = [header ?? [], ...body].map((row) => tidyCell(row[column])).find(Boolean);
      return { value: `${column}`, label: `${column + 1}: ${quoted(sample ?? '')}` };
    });
    if (choices.length < 2) return [];
    const none = { value: NO_COLUMN, label: msg('names.noColumn', 'No column of its own') };
    const setSurname = (column: number | undefined): void =>
      this.change({ columns: { name: this.list.layout.name, surname: column } });
    const others = choices.filter((_, column) => column !== name);
    return [
      choiceItem('names', msg('names.column', 'Name, or first name'), choices, name, (value) =>
        this.setNameColumn(Number(value)),
      ),
      choiceItem(
        'surnames',
        msg('names.surnameColumn', 'Surname'),
        [none, ...others],
        surname ?? NO_COLUMN,
        (value) => setSurname(value === NO_COLUMN ? undefined : Number(value)),
      ),
    ];
  }

  private encodingItems(): FieldItem[] {
    if (this.encoding === undefined) return [];
    const choices = Object.keys(ENCODINGS).map((value) => ({ value, label: value }));
    const choose = (value: string): void => {
      this.encoding = value;
    };
    return [
      choiceItem('encoding', msg('names.encoding', 'Encoding'), choices, this.encoding, choose),
    ];
  }
}
