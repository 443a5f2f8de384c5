import { fold } from '../../../engine/text.ts';
import { anyOf } from '../questions/vocabulary.ts';
import { choicesReading, indexesWhere } from './format.ts';
import { CHOICE_LETTER } from './labels.ts';
import type { SkipReason } from './reasons.ts';

/** `place` is numbers or letters. An `index`, like a number in JSON, is as likely to count from 0. */
export type KeyStyle = 'auto' | 'from-0' | 'from-1' | 'text' | 'place' | 'index' | 'json';

export interface ChoiceCell {
  text: string;
  number: number;
}

export interface KeyedRow {
  keys: string[];
  choices: ChoiceCell[];
}

/** What a key means when taken as places, and as a choice's text. Empty if nothing. */
interface Readings {
  fromOne: number[];
  fromZero: number[];
  byText: number[];
  /** The key holds digits or letters, which are read apart. */
  kind: 'numbers' | 'letters';
  /** Some choice is itself a number or a letter, as the key is. */
  isConfusable: boolean;
}

const FILLER = new RegExp(`^(${anyOf('choice')}|and|or|und|et|ou|)$`);
const NAMED_PLACE = new RegExp(`^${anyOf('choice')}_?(?=\\d+$|[a-j]$)`);

/** A spreadsheet may have turned `1,3` into `1.3`, or `2` into `2.0`. */
export function placesIn(key: string): number[] {
  const labels = fold(/^[A-H]{2,8}$/.test(key) && isAscending(key) ? [...key].join() : key)
    .replace(/^(\d)[.,]0+$/, '$1')
    .replace(/(?<=\w) y (?=\w)/, ',')
    .split(/[\s,;.&|/()[\]、]+/)
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(NAMED_PLACE, ''));
  return labels.map((label) => {
    if (/^\d+$/.test(label)) return Number(label);
    return /^[a-z]$/.test(label) ? label.charCodeAt(0) - 96 : Number.NaN;
  });
}

/** "ACD" lists choices, and "CD" may. "DAC" does not. */
function isAscending(letters: string): boolean {
  return [...new Set(letters)].sort().join('') === letters;
}

/** The key or the choices may carry a letter that the other lacks: "B) Venus" and "Venus". */
export function choicesNamed(texts: string[], key: string): number[] {
  const whole = choicesReading(texts, key);
  if (whole.length > 0) return whole;
  const bare = texts.map((text) => text.replace(CHOICE_LETTER, ''));
  const areLettered = texts.every((text) => CHOICE_LETTER.test(text));
  const letter = CHOICE_LETTER.exec(key)?.[1];
  if (!letter) return areLettered && key.length > 1 ? choicesReading(bare, key) : [];
  const found = choicesReading(bare, key.replace(CHOICE_LETTER, ''));
  return found.filter((index) => index + 1 === placesIn(letter)[0]);
}

function readingsOf({ keys, choices }: KeyedRow): Readings {
  const key = keys.join(',');
  const texts = choices.map(({ text }) => text);
  const named = keys.map((one) => choicesNamed(texts, one));
  const byText = named.every((found) => found.length > 0) ? named.flat() : [];
  const places = byText.length > 0 && /^\p{L}{2,}$|^\p{L}[.)] ./u.test(key) ? [] : placesIn(key);
  const at = (numbers: number[]): number[] => {
    const found = indexesWhere(choices, ({ number }) => numbers.includes(number));
    return found.length === new Set(numbers).size ? found : [];
  };
  const kind = /\p{Nd}/u.test(key) ? 'numbers' : 'letters';
  // "option2" and a column titled "Option 0" leave no doubt about where counting starts.
  const isCounted = kind === 'numbers' && !/\p{L}\P{L}?\d/u.test(key) && choices[0]?.number !== 0;
  const lookalike = kind === 'numbers' ? /^-?[\d.,]+$/ : /^[a-z]$/i;
  return {
    fromOne: at(places),
    fromZero: at(isCounted ? places.map((place) => place + 1) : places),
    byText,
    kind,
    isConfusable: texts.some((text) => lookalike.test(text)),
  };
}

/** A 0 shows that keys count from 0, and the number of the last choice that they count from 1. */
function firstNumberOf(rows: Readings[], style: KeyStyle): 0 | 1 | undefined {
  if (style === 'from-0') return 0;
  if (style === 'from-1') return 1;
  const telling = rows.filter(({ byText }) => byText.length === 0);
  const zeros = telling.filter((row) => row.fromZero.length > row.fromOne.length).length;
  const lasts = telling.filter((row) => row.fromOne.length > row.fromZero.length).length;
  if (lasts > zeros) return 1;
  if (zeros > 0) return lasts === 0 ? 0 : undefined;
  return style === 'index' || style === 'json' ? undefined : 1;
}

/** Learns how a column is written from the rows that can be read only one way. */
export class KeyColumn {
  private readonly rows: Readings[];
  private readonly firstNumber: 0 | 1 | undefined;
  private readonly byPlace = { numbers: 0, letters: 0 };
  private readonly byText: number = 0;

  constructor(
    rows: KeyedRow[],
    private readonly style: KeyStyle,
  ) {
    this.rows = rows.map(readingsOf);
    this.firstNumber = firstNumberOf(this.rows, style);
    for (const row of this.rows) {
      const [isPlace, isText] = [this.placesOf(row).length > 0, row.byText.length > 0];
      if (isPlace && !isText) this.byPlace[row.kind]++;
      if (isText && !isPlace) this.byText++;
    }
  }

  /** The right choices of a row, or why they cannot be told. */
  rightChoices(index: number): number[] | SkipReason {
    const row = this.rows[index];
    const byPlace = this.style === 'text' ? [] : this.placesOf(row);
    if (byPlace.length === 0) return row.byText.length > 0 ? row.byText : 'keyNamesNothing';
    const isSure = this.firstNumber !== undefined || `${row.fromOne}` === `${row.fromZero}`;
    if (isSure && `${byPlace}` === `${row.byText}`) return byPlace;
    const way = this.wayOf(row);
    if (way === 'text') return row.byText;
    if (way === undefined) return 'ambiguousKey';
    return isSure ? byPlace : 'keysFromZero';
  }

  private placesOf({ fromOne, fromZero }: Readings): number[] {
    if (this.firstNumber === undefined) return fromOne.length > 0 ? fromOne : fromZero;
    return this.firstNumber === 0 ? fromZero : fromOne;
  }

  private wayOf({ byText, kind, isConfusable }: Readings): 'place' | 'text' | undefined {
    if (this.style !== 'auto' && this.style !== 'json') return 'place';
    const places = this.byPlace[kind];
    if (byText.length === 0) return isConfusable && this.byText >= places ? undefined : 'place';
    if (places > 0 === this.byText > 0) return undefined;
    return places > 0 ? 'place' : 'text';
  }
}
