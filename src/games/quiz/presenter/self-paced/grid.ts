// The host's grid of pupils by questions, as data for the painters.

import { clamp } from '../../../../engine/geometry.ts';
import { msg, type Text } from '../../../../engine/messages.ts';
import { plainLine } from '../../../../engine/text.ts';
import { type Command, steering } from '../../../../ui/commands.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { HostCommand } from '../../../../ui/presenter.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import { isTyped } from '../../questions/question.ts';
import type { PacedMark, Pupil, Sheet } from '../../rules/self-paced/types.ts';
import { markOf } from '../../rules/self-paced/view.ts';
import { SIGNS } from '../scene.ts';
import { verdictCommand } from '../verdict-command.ts';
import { countOf } from './wording.ts';

/** `open` is the question that a pupil is on, and `ahead` one that they have not reached. */
export type Cell = PacedMark | 'open' | 'ahead';

export const CELL_SIGNS: Record<Cell, string> = {
  right: SIGNS.right,
  wrong: SIGNS.wrong,
  silent: '–',
  sent: '■',
  open: '▶',
  ahead: '·',
};

export const CELL_NAMES: Record<Cell, Text> = {
  right: msg('quiz.grid.right', 'right'),
  wrong: msg('quiz.grid.wrong', 'wrong'),
  silent: msg('quiz.grid.silent', 'out of time'),
  sent: msg('quiz.grid.sent', 'answered'),
  open: msg('quiz.grid.open', 'working on it'),
  ahead: msg('quiz.grid.ahead', 'not reached'),
};

export interface GridRow {
  seat: number;
  name: string;
  cells: Cell[];
  done: number;
  /** Nothing while the marks are hidden. */
  right: number | undefined;
  /** Right answers over those given, or else those given over all. */
  total: string;
}

export interface GridPlace {
  seat: number;
  column: number;
}

export interface GridScene {
  rows: GridRow[];
  /** For each question, the percentage of those who closed it that were right. */
  percents: (number | undefined)[];
  cursor: GridPlace | undefined;
  /** The cursor's question, and that pupil's answer. */
  detail: [question: string, answer: string] | undefined;
  legend: Cell[];
}

const PAGE_ROWS = 10;

const ORDERS = [
  { label: msg('quiz.grid.byName', 'Order: name'), rank: (): number => 0 },
  { label: msg('quiz.grid.byProgress', 'Order: progress'), rank: ({ done }: GridRow) => done },
  { label: msg('quiz.grid.byScore', 'Order: score'), rank: ({ right }: GridRow) => right ?? 0 },
];

export function cellsOf(marks: PacedMark[], isOpen: boolean, count: number): Cell[] {
  const next = isOpen ? marks.length : -1;
  return Array.from({ length: count }, (_, at) => marks[at] ?? (at === next ? 'open' : 'ahead'));
}

function percentRight(rows: GridRow[], column: number): number | undefined {
  const cells = rows.filter(({ done }) => done > column).map((row) => row.cells[column]);
  return cells.length > 0 ? Math.round((100 * countOf(cells, 'right')) / cells.length) : undefined;
}

export class Grid {
  private cursor: GridPlace | undefined;
  private order = 0;
  private showsMarks = true;
  private readonly collator = new Intl.Collator(undefined, { numeric: true });
  /** Building it for a large class takes a few milliseconds, and a frame asks more than once. */
  private built: { sheet: Sheet; rows: GridRow[] } | undefined;

  scene(sheet: Sheet): GridScene {
    const { showsMarks } = this;
    const rows = this.rowsOf(sheet);
    const row = rows.find(({ seat }) => seat === this.cursor?.seat);
    const cursor = row && this.cursor;
    return {
      rows,
      percents: sheet.questions.map((_, at) => (showsMarks ? percentRight(rows, at) : undefined)),
      cursor,
      detail: row && cursor && this.detailOf(sheet, row, cursor.column),
      legend: showsMarks ? ['right', 'wrong', 'silent', 'open'] : ['sent', 'silent', 'open'],
    };
  }

  select(place: GridPlace): void {
    this.cursor = place;
  }

  commands(sheet: Sheet): Command[] {
    const move = (across: number, down: number) => (): void => this.move(sheet, across, down);
    const steps = { up: move(0, -1), down: move(0, 1), left: move(-1, 0), right: move(1, 0) };
    const moves = steering(t('quiz.grid.look', 'Look'), (direction) => steps[direction]());
    const [up, down] = [t('quiz.grid.up', 'Page up'), t('quiz.grid.down', 'Page down')];
    const commands: Command[] = [
      // By the arrows alone, since `a` accepts an answer.
      ...moves.map((command) => ({ ...command, keys: [command.id] })),
      { id: 'page-up', label: up, keys: ['page-up', 'wheel-up'], run: move(0, -PAGE_ROWS) },
      { id: 'page-down', label: down, keys: ['page-down', 'wheel-down'], run: move(0, PAGE_ROWS) },
      {
        id: 'order',
        label: translate(ORDERS[this.order].label),
        keys: ['o'],
        prominent: true,
        run: () => this.rearrange((this.order + 1) % ORDERS.length, this.showsMarks),
      },
      {
        id: 'marks',
        label: this.showsMarks
          ? t('quiz.grid.hideMarks', 'Hide marks')
          : t('quiz.grid.showMarks', 'Show marks'),
        keys: ['m'],
        prominent: true,
        run: () => this.rearrange(this.order, !this.showsMarks),
      },
    ];
    return commands.map((command) => ({ ...command, forWatchers: true }));
  }

  hostCommands({ questions, pupils }: Sheet): HostCommand[] {
    if (!this.showsMarks || !questions.some(isTyped)) return [];
    const { seat = -1, column = 0 } = this.cursor ?? {};
    return [verdictCommand(questions[column], column + 1, pupils[seat]?.answers[column])];
  }

  private rearrange(order: number, showsMarks: boolean): void {
    this.order = order;
    this.showsMarks = showsMarks;
    this.built = undefined;
  }

  private move(sheet: Sheet, across: number, down: number): void {
    const rows = this.rowsOf(sheet);
    if (rows.length === 0) return;
    const at = rows.findIndex(({ seat }) => seat === this.cursor?.seat);
    const column = at < 0 ? 0 : (this.cursor?.column ?? 0) + across;
    this.cursor = {
      seat: rows[clamp(at + down, 0, rows.length - 1)].seat,
      column: clamp(column, 0, sheet.questions.length - 1),
    };
  }

  private rowOf({ name, answers, step }: Pupil, seat: number, count: number): GridRow {
    const marks = answers.map((answer) => markOf(answer, this.showsMarks));
    const done = marks.length;
    const right = this.showsMarks ? countOf(marks, 'right') : undefined;
    const total = right === undefined ? `${done}/${count}` : `${right}/${done}`;
    return { seat, name, cells: cellsOf(marks, step === 'question', count), done, right, total };
  }

  /** Those who are behind come first, since they are whom a teacher looks for. */
  private rowsOf(sheet: Sheet): GridRow[] {
    if (this.built?.sheet === sheet) return this.built.rows;
    const { rank } = ORDERS[this.order];
    const rows = sheet.pupils
      .flatMap((pupil, seat) =>
        pupil.hasLeft ? [] : this.rowOf(pupil, seat, sheet.questions.length),
      )
      .sort((one, other) => rank(one) - rank(other) || this.collator.compare(one.name, other.name));
    this.built = { sheet, rows };
    return rows;
  }

  private detailOf(sheet: Sheet, { seat, name, cells }: GridRow, column: number): [string, string] {
    const question = sheet.questions[column];
    const answer = this.showsMarks && sheet.pupils[seat].answers[column];
    const state = CELL_NAMES[cells[column]];
    const given = answer && plainLine(kindOf(question).describe(question, answer));
    return [
      `${column + 1}. ${plainLine(question.text)}`,
      given
        ? t('quiz.grid.answer', '{name}: {given} ({state})', { name, given, state })
        : t('quiz.grid.state', '{name}: {state}', { name, state }),
    ];
  }
}
