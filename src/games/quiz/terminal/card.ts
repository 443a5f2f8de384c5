// Wraps the question card into rows of text, and draws the rows and the frame.

import { t } from '../../../ui/language.ts';
import type { Style } from '../../../ui/terminal/cells.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import { textWidth, truncate } from '../../../ui/text-width.ts';
import { paintTextField } from '../../../ui/widgets/text-field-painter.ts';
import { answerStyleOf } from '../presenter/answer-styles.ts';
import {
  type CardScene,
  type ChoiceRow,
  type PairRow,
  type QuestionCard,
  SIGNS,
} from '../presenter/scene.ts';
import { wrapText } from './wrap-text.ts';

/** One row of the question card, already wrapped. */
export interface TextRow {
  text: string;
  style: Style;
  /** The choice that the row belongs to. */
  choice?: ChoiceRow;
  /** The first row of a choice carries its letter. */
  lettered?: boolean;
  /** The row is the field that is typed in, or was. */
  field?: 'open' | 'sent';
}

/** Loosest first. `brief` leaves out the choices that a reveal has no more to say about. */
export const DENSITIES = ['airy', 'padded', 'spaced', 'tight', 'brief'] as const;
type Density = (typeof DENSITIES)[number];

export function isRoomy(density: Density): boolean {
  return density === 'airy' || density === 'padded';
}

/** Border and padding on either side of the text. */
export const CARD_MARGIN = 3;
const CHOICE_INDENT = 7;
const TALLY_BAR = 12;
const TALLY_COUNT = 5;
const BLANK: TextRow = { text: '', style: {} };

function paragraph(text: string, width: number, style: Style): TextRow[] {
  return wrapText(text, width).map((piece) => ({ text: piece, style }));
}

function markedStyle(mark: ChoiceRow['mark'], isCurrent: boolean): Style | undefined {
  if (mark) return { fg: mark === 'right' ? 'good' : 'bad', bold: true };
  return isCurrent ? { fg: 'accent', bold: true } : undefined;
}

function choiceStyle(choice: ChoiceRow, card: QuestionCard): Style {
  const marked = markedStyle(choice.mark, choice.selected);
  if (marked) return marked;
  if (choice.picked) return card.pairs ? { fg: 'muted' } : { bold: true };
  return { fg: card.feedback ? 'muted' : 'text' };
}

function withNote(text: string, note: string | undefined): string {
  return note ? `${text} (${note})` : text;
}

function pairRows({ prompt, match, mark, note, isNext }: PairRow, width: number): TextRow[] {
  const style = markedStyle(mark, isNext) ?? {};
  const sign = signOf({ mark, selected: isNext });
  const lines = paragraph(withNote(`${prompt} → ${match?.text ?? '…'}`, note), width - 2, style);
  return lines.map(({ text }, row) => ({ text: `${row === 0 ? sign : ' '} ${text}`, style }));
}

/** What stands between the question and its choices. */
function kindBlocks({ pairs, field, answerable }: QuestionCard, width: number): TextRow[][] {
  if (pairs) return [pairs.flatMap((pair) => pairRows(pair, width))];
  if (field === undefined) return [];
  return [[{ text: field, style: { bold: true }, field: answerable ? 'open' : 'sent' }]];
}

function choiceRows(choice: ChoiceRow, card: QuestionCard, width: number): TextRow[] {
  const room = width - CHOICE_INDENT - (choice.tally ? TALLY_BAR + TALLY_COUNT : 0);
  const lines = paragraph(
    withNote(choice.badge ? `${choice.badge} ${choice.text}` : choice.text, choice.note),
    room,
    choiceStyle(choice, card),
  );
  return lines.map((line, row) => ({ ...line, choice, lettered: row === 0 }));
}

function separated(blocks: TextRow[][], gap: boolean): TextRow[] {
  return blocks.flatMap((block, index) => (gap && index > 0 ? [BLANK, ...block] : block));
}

export function cardRows(card: QuestionCard, width: number, density: Density): TextRow[] {
  const { feedback } = card;
  const choices = card.choices
    .filter(({ mark, tally }) => mark || tally || !feedback || density !== 'brief')
    .map((choice) => choiceRows(choice, card, width));
  // Pairs speak for themselves, and eight of them need every row.
  const isBare = density === 'brief' && card.pairs !== undefined;
  const hint = card.hint && !isBare ? paragraph(card.hint, width, { fg: 'muted' }) : [];
  const blocks = [
    [...paragraph(card.text, width, { bold: true }), ...hint],
    ...kindBlocks(card, width),
    separated(choices, density === 'airy'),
  ];
  if (feedback?.explanation) blocks.push(paragraph(feedback.explanation, width, {}));
  const lines = separated(
    blocks.filter(({ length }) => length > 0),
    density !== 'tight' && !isBare,
  );
  return isRoomy(density) ? [BLANK, ...lines] : lines;
}

function tintOf({ mark, selected }: ChoiceRow): Style['bg'] {
  if (mark) return mark === 'right' ? 'tintGood' : 'tintBad';
  return selected ? 'tintAccent' : undefined;
}

function signOf({ mark, selected }: Pick<ChoiceRow, 'mark' | 'selected'>): string {
  if (mark) return SIGNS[mark];
  return selected ? '▶' : ' ';
}

function paintTally(row: Surface, tally: NonNullable<ChoiceRow['tally']>, style: Style): void {
  const left = row.width - 1 - TALLY_BAR;
  row.text(left - TALLY_COUNT, 0, String(tally.count).padStart(TALLY_COUNT - 1), style);
  row.text(left, 0, (row.look.ascii ? '#' : '▆').repeat(Math.ceil(tally.share * TALLY_BAR)), style);
}

function paintField(row: Surface, { text, style, field }: TextRow): void {
  if (row.hasShades) row.fill({ bg: 'raised' });
  row.put(1, 0, '›', { fg: 'accent', bold: true });
  const inside = row.part({ x: 3, y: 0, width: row.width - 4, height: 1 });
  const end = paintTextField(inside, text, style);
  if (field === 'open') inside.putCaret(end, '_', { fg: 'accent', bold: true });
}

/** The letter, after its shape and on its colour. */
function paintLetter(row: Surface, letter: string, style: Style): void {
  const { colour = style.fg, glyph = ' ', ascii = ' ' } = answerStyleOf(letter) ?? {};
  const shape = row.look.ascii ? ascii : glyph;
  if (row.hasShades)
    row.text(2, 0, ` ${shape} ${letter} `, { fg: 'ground', bg: colour, bold: true });
  else row.text(3, 0, `${shape}[${letter}]`, { fg: colour, bold: true });
}

/** `row` is one column wider than the text on either side. */
export function paintRow(row: Surface, line: TextRow): void {
  const { text, style, choice, lettered } = line;
  if (!choice) {
    if (line.field) paintField(row, line);
    else row.text(1, 0, text, style);
    return;
  }
  const bg = tintOf(choice);
  if (bg && row.hasShades) row.fill({ bg });
  row.text(1 + CHOICE_INDENT, 0, text, style);
  if (!lettered) return;
  if (choice.tally) paintTally(row, choice.tally, style);
  row.put(0, 0, signOf(choice), style);
  if (choice.letter) paintLetter(row, choice.letter, style);
  else if (choice.selected) row.put(4, 0, '▶', { fg: 'accent', bold: true });
}

/** Returns the columns that are left for text. */
function paintTimer(edge: Surface, { card, countdown, wait }: CardScene): number {
  const share = countdown?.share ?? wait;
  if (share === undefined) return edge.width - 6;
  const waiting =
    card && !card.feedback ? t('quiz.card.thinking', 'Thinking') : t('quiz.card.next', 'Next');
  const label = countdown?.label ?? waiting;
  const style: Style = countdown
    ? { fg: countdown.urgent ? 'bad' : 'accent', bold: true }
    : { fg: 'muted' };
  const meterWidth = Math.min(30, edge.width >> 2);
  const meterLeft = edge.width - meterWidth - 3;
  const left = meterLeft - textWidth(label) - 2;
  edge.text(left, 0, ` ${label} ${' '.repeat(meterWidth + 1)}`, style);
  edge.meter(meterLeft, 0, meterWidth, share, style);
  return left - 4;
}

function paintFooter(edge: Surface, scene: CardScene): void {
  const { card, active, prompt } = scene;
  const textRoom = paintTimer(edge, scene);
  if (card?.feedback) {
    const { text, right } = card.feedback;
    edge.text(2, 0, ` ${truncate(text, textRoom)} `, { fg: right ? 'good' : 'bad', bold: true });
  } else if (card) {
    edge.text(2, 0, ` ${truncate(prompt, textRoom)} `, { fg: active.colour, bold: true });
  }
}

/** The border, with whose turn it is, the time and the feedback. Returns the inside. */
export function paintCardFrame(surface: Surface, scene: CardScene): Surface {
  const caption = [scene.title, scene.card?.caption].filter(Boolean).join(' · ');
  const inside = surface.frame({ fg: scene.active.colour }, caption, { fg: 'muted' });
  const edge = surface.part({ x: 0, y: surface.height - 1, width: surface.width, height: 1 });
  paintFooter(edge, scene);
  return inside;
}
