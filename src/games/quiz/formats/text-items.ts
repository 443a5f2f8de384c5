// Groups the lines of a typed or Markdown bank into questions.
import type { Line } from './text-lines.ts';

export interface TextItem {
  /** The lines of the question, and any title above it. */
  head: Line[];
  choices: Line[];
  /** The labelled lines after the choices, with what continues them. */
  tail: Line[];
}

const LOOK_AHEAD = 40;

function isWords({ kind }: Line): boolean {
  return kind === 'text' || kind === 'code';
}

function opensQuestion({ isHeading, number }: Line): boolean {
  return isHeading === true || number !== undefined;
}

/** Whether the words at `start` are the rest of a choice, and not a new question. */
function continuesChoice(lines: Line[], start: number): boolean {
  const line = lines[start];
  const next = lines.slice(start, start + LOOK_AHEAD).find((one) => !isWords(one));
  if (line.kind === 'code') return true;
  if (next?.letter) return next.letter !== 'A';
  if (opensQuestion(line)) return false;
  return next?.kind === 'correct' || (!line.followsBlank && /^\s/.test(line.raw));
}

/** Where the next question begins, among the lines between two sets of choices. */
function questionStart(gap: Line[], previous: number | undefined): number {
  const afterLabel = gap.findLastIndex((line) => !isWords(line)) + 1;
  const rest = gap.slice(afterLabel);
  const heading = rest.findIndex(({ isHeading }) => isHeading);
  if (heading >= 0) return afterLabel + heading;
  if (gap[afterLabel - 1]?.kind !== 'explanation') return afterLabel;
  const signs: ((line: Line) => boolean)[] = [
    ({ number }) => previous !== undefined && number === previous + 1,
    // A bare "Explanation:" has its words on the next line.
    (line) => line.followsBlank && (line !== rest[0] || gap[afterLabel - 1].text !== ''),
  ];
  const found = signs.map((sign) => rest.findIndex(sign)).find((index) => index >= 0);
  return afterLabel + (found ?? Math.max(0, rest.length - 1));
}

class Grouper {
  readonly items: TextItem[] = [];
  private gap: Line[] = [];
  private isAnswered = true;

  add(lines: Line[], index: number): void {
    const line = lines[index];
    const choices = this.gap.length === 0 ? this.items.at(-1)?.choices : undefined;
    const last = choices?.at(-1);
    if (line.kind === 'choice') this.addChoice(line, choices);
    else if (line.kind === 'correct') this.addKey(line);
    else if (last && isWords(line) && continuesChoice(lines, index)) {
      last.text += line.kind === 'code' ? `\n${line.text}` : ` ${line.text.trim()}`;
    } else this.gap.push(line);
  }

  finish(): TextItem[] {
    const last = this.items.at(-1);
    const label = this.gap.findLast((line) => !isWords(line));
    // Where questions are headings with no number under them, a numbered line is part of a list.
    const areNumbered = last?.head.some(
      ({ isHeading, number }) => !isHeading && number !== undefined,
    );
    const opensAnother = this.gap.some((line) =>
      areNumbered ? opensQuestion(line) : line.isHeading,
    );
    const isUnderHeading = last?.head.some(({ isHeading }) => isHeading) && !opensAnother;
    const isTail = label?.kind === 'explanation' || label === this.gap.at(-1);
    if (last && (isTail || isUnderHeading)) last.tail = this.gap;
    else this.open([]);
    return this.items;
  }

  private addChoice(line: Line, open: Line[] | undefined): void {
    const hasQuestion = this.gap.length > 0 && isWords(this.gap[this.gap.length - 1]);
    if (open) open.push(line);
    else if (hasQuestion && (line.letter ?? 'A') === 'A') this.open([line]);
    // A question may itself begin with an initial, as in "A. A. Milne wrote".
    else this.gap.push({ ...line, kind: 'text', text: line.raw });
  }

  private addKey(line: Line): void {
    if (this.isAnswered || this.gap.some(opensQuestion)) this.open([]);
    this.gap.push(line);
    this.isAnswered = true;
  }

  private open(choices: Line[]): void {
    const last = this.items.at(-1);
    const previous = last?.head.find(({ number }) => number !== undefined)?.number;
    const start = last ? questionStart(this.gap, previous) : 0;
    if (last) last.tail = this.gap.slice(0, start);
    this.items.push({ head: this.gap.slice(start), choices, tail: [] });
    this.gap = [];
    this.isAnswered = false;
  }
}

export function itemsIn(lines: Line[]): TextItem[] {
  const grouper = new Grouper();
  for (const index of lines.keys()) grouper.add(lines, index);
  return grouper.finish();
}
