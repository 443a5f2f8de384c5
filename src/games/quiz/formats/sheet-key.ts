import { choicesReading, indexesWhere } from './format.ts';
import type { SkipReason } from './reasons.ts';

export interface ChoiceCell {
  text: string;
  number: number;
}

/** What a key cell means when taken as places, and as a choice's text. Empty if nothing. */
export interface Readings {
  byPlace: number[];
  byText: number[];
  /** The cell holds digits or letters, which are read apart. */
  kind: 'numbers' | 'letters';
  /** Some choice is itself a number or a letter, as the key is. */
  isConfusable: boolean;
  namesZero: boolean;
  namesLast: boolean;
}

/** A spreadsheet may have turned `1,3` into `1.3`, or `2` into `2.0`. */
function placesIn(key: string): number[] {
  const labels = key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(\d)[.,]0+$/, '$1')
    .split(/[\s,;.&|/()]+/)
    .filter((word) => !/^(and|or|answer|option|choice|)$/.test(word));
  return labels.map((label) => {
    if (/^\d+$/.test(label)) return Number(label);
    return /^[a-z]$/.test(label) ? label.charCodeAt(0) - 96 : Number.NaN;
  });
}

export function readingsOf(key: string, choices: ChoiceCell[]): Readings {
  const places = placesIn(key);
  const texts = choices.map(({ text }) => text);
  const areAllThere = places.every((place) => choices.some(({ number }) => number === place));
  const byText = choicesReading(texts, key);
  const kind = /\p{Nd}/u.test(key) ? 'numbers' : 'letters';
  const lookalike = kind === 'numbers' ? /^-?[\d.,]+$/ : /^[a-z]$/i;
  return {
    byPlace: areAllThere ? indexesWhere(choices, ({ number }) => places.includes(number)) : [],
    byText,
    kind,
    isConfusable: texts.some((text) => lookalike.test(text)),
    namesZero: !areAllThere && places.includes(0) && byText.length === 0,
    namesLast: byText.length === 0 && places.includes(choices.at(-1)?.number ?? -1),
  };
}

/** Learns how a column is written from the rows that can be read only one way. */
export class KeyColumn {
  private readonly byPlace = { numbers: 0, letters: 0 };
  private readonly byText: number;
  private readonly countsFromZero: boolean;
  private readonly isTitledByPlace: boolean;

  constructor(rows: Readings[], isTitledByPlace: boolean) {
    for (const { byPlace, byText, kind } of rows) {
      if (byPlace.length > 0 && byText.length === 0) this.byPlace[kind]++;
    }
    this.byText = rows.filter((row) => row.byText.length > 0 && row.byPlace.length === 0).length;
    this.countsFromZero = rows.some((row) => row.namesZero) && !rows.some((row) => row.namesLast);
    this.isTitledByPlace = isTitledByPlace;
  }

  /** The right choices of a row, or why they cannot be told. */
  rightChoices(row: Readings): number[] | SkipReason {
    const { byPlace, byText, kind } = row;
    if (byPlace.length === 0) return byText.length > 0 ? byText : 'keyNamesNothing';
    if (this.countsFromZero && kind === 'numbers') return 'keysFromZero';
    if (this.isTitledByPlace || `${byPlace}` === `${byText}`) return byPlace;
    if (byText.length > 0) return this.choose(row);
    return row.isConfusable && this.byText >= this.byPlace[kind] ? 'ambiguousKey' : byPlace;
  }

  private choose({ byPlace, byText, kind }: Readings): number[] | SkipReason {
    const isByPlace = this.byPlace[kind] > 0;
    if (isByPlace === this.byText > 0) return 'ambiguousKey';
    return isByPlace ? byPlace : byText;
  }
}
