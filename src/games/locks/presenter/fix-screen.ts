// Fix it: a cursor, and one line or offer that is picked up, turn keys and taps into edits.
import { type Command, t, translate } from '../../../ui/authoring.ts';
import { findLevel } from '../levels/index.ts';
import type { Edit, View } from '../rules/types.ts';
import { Hint } from './hint.ts';
import type { Banner, EditColumn, FixScene, Target } from './scene.ts';
import {
  arrows,
  button,
  clamp,
  heading,
  type LocksSession,
  type Notice,
  numbered,
  type Screen,
} from './screen.ts';
import { digitFor, threadColour } from './threads.ts';
import { describeFinding, describeTask } from './wording.ts';

/** `row` may be one past the last, for the thread's end. */
interface Spot {
  body: number;
  row: number;
}

/** Which of a body's rows the edits have touched. */
function touchedRows(edits: readonly Edit[], body: number): Set<number> {
  let rows: number[] = [];
  for (const edit of edits.filter((each) => each.body === body)) {
    if (edit.type === 'insert') rows = rows.map((row) => (row >= edit.row ? row + 1 : row));
    if (edit.type === 'swap') rows.push(edit.other);
    rows.push(edit.row);
  }
  return new Set(rows);
}

function isAt(spot: Spot | undefined, body: number, row: number): boolean {
  return spot?.body === body && spot.row === row;
}

export class FixScreen implements Screen {
  private readonly hint: Hint;
  private cursor: Spot = { body: 0, row: 0 };
  private pickedLine: Spot | undefined;
  private pickedOffer: number | undefined;

  constructor(private readonly session: LocksSession) {
    this.hint = new Hint(session, 'fixHint');
  }

  /** After an edit the cursor is on the line that the player was at. */
  changed(wasEdit: boolean): void {
    const { edits } = this.view;
    const last = wasEdit ? edits[edits.length - 1] : undefined;
    if (last?.type === 'insert') this.moveTo({ body: last.body, row: last.row + 1 });
    else this.moveTo(this.cursor);
    this.putDown();
  }

  scene(): FixScene {
    const { view } = this;
    return {
      kind: 'fix',
      ...heading(view, 'fix'),
      ...this.words(),
      declarations: [...view.declarations, ...view.finals],
      columns: view.bodies.map((_, body) => this.column(body)),
      offers: view.offers.map((text, offer) => ({
        text,
        key: digitFor(offer) ?? '',
        picked: offer === this.pickedOffer,
      })),
      editable: this.isEditable,
    };
  }

  commands(): Command[] {
    const { view, session, cursor } = this;
    const move = arrows(t('locks.command.move', 'Move'), (across, down) =>
      this.moveTo({ body: cursor.body + across, row: cursor.row + down }),
    );
    if (!this.isEditable) return move;
    const disabled = view.edits.length === 0;
    const prove = t('locks.command.prove', 'Prove it');
    const undo = t('locks.command.undo', 'Undo');
    return [
      { ...button('check', prove, ['enter'], () => session.act({ type: 'check' })), disabled },
      ...this.editCommands(),
      {
        ...button('undo', undo, ['u', 'backspace'], () => session.act({ type: 'undo' })),
        disabled,
      },
      ...this.hint.commands(),
      ...move,
    ];
  }

  message(): Notice | undefined {
    const { phase, offers, level } = this.view;
    if (phase === 'checking') return { text: t('locks.fix.checking', 'Trying every schedule…') };
    const call = findLevel(level)?.call;
    if (!this.isEditable) {
      return call ? { text: t('locks.fix.call', 'In C, look up {call}.', { call }) } : undefined;
    }
    if (this.pickedOffer !== undefined) {
      const line = offers[this.pickedOffer];
      const text = t('locks.fix.where', 'Choose the line that {line} goes above.', { line });
      return { text, colour: 'accent' };
    }
    if (this.pickedLine) {
      const text = t('locks.fix.withWhich', 'Choose the line to swap it with.');
      return { text, colour: 'accent' };
    }
    return { text: t('locks.fix.how', 'Tap or click a line, or use the arrow keys.') };
  }

  click(target: Target): void {
    if (!this.isEditable) return;
    if (target.kind === 'line') this.choose({ body: target.column, row: target.line });
    if (target.kind === 'loop') {
      this.session.act({ type: 'loop', body: target.column, row: target.line });
    }
    if (target.kind !== 'offer') return;
    if (this.pickedLine) this.insert(target.offer, this.pickedLine);
    else this.pickedOffer = target.offer === this.pickedOffer ? undefined : target.offer;
  }

  private get view(): View {
    return this.session.view();
  }

  private get isEditable(): boolean {
    return this.view.phase === 'fix' && !this.session.isWatching();
  }

  private words(): { text: string; banner?: Banner } {
    const { view } = this;
    const banner = view.finding ? describeFinding(view.finding) : undefined;
    if (view.phase === 'fixed') {
      const lesson = findLevel(view.level)?.after;
      return { banner, text: lesson ? translate(lesson) : '' };
    }
    return { banner, text: this.hint.text() ?? describeTask(view) };
  }

  private column(body: number): EditColumn {
    const { bodies, edits } = this.view;
    const { name, copies, rows } = bodies[body];
    const touched = touchedRows(edits, body);
    const firstThread = bodies.slice(0, body).reduce((sum, each) => sum + each.copies, 0);
    const lines = [...rows, { text: '', depth: 0, kind: 'end' }].map((line, row) => ({
      text: line.text,
      depth: line.depth,
      selected: isAt(this.cursor, body, row),
      picked: isAt(this.pickedLine, body, row),
      edited: touched.has(row),
      loopable: line.kind === 'if' && this.isEditable,
    }));
    const title = copies > 1 ? `${name} × ${copies}` : name;
    return { name: title, colour: threadColour(firstThread), lines };
  }

  private editCommands(): Command[] {
    const { cursor, session } = this;
    const { offers, bodies } = this.view;
    const put = t('locks.command.insert', 'Put in');
    const swap = this.pickedOffer === undefined ? t('locks.command.swap', 'Swap') : put;
    const loop = (): void => session.act({ type: 'loop', ...cursor });
    const nextOffer = (): void => {
      this.pickedLine = undefined;
      const next = (this.pickedOffer ?? -1) + 1;
      this.pickedOffer = next < offers.length ? next : undefined;
    };
    return [
      ...numbered('insert', put, offers.length, (offer) => this.insert(offer, cursor)),
      { ...button('pick', swap, ['space'], () => this.choose(cursor)), onBoard: true },
      {
        ...button('loop', t('locks.command.loop', 'To while'), ['w'], loop),
        prominent: bodies[cursor.body].rows[cursor.row]?.kind === 'if',
        onBoard: true,
      },
      {
        id: 'offer',
        label: t('locks.command.offer', 'Next statement'),
        keys: ['tab'],
        run: nextOffer,
      },
    ];
  }

  private choose(spot: Spot): void {
    const { pickedLine: first, pickedOffer } = this;
    const isLine = ({ body, row }: Spot): boolean => row < this.view.bodies[body].rows.length;
    this.cursor = spot;
    this.putDown();
    if (pickedOffer !== undefined) this.insert(pickedOffer, spot);
    else if (first?.body !== spot.body || !isLine(first) || !isLine(spot)) this.pickedLine = spot;
    else if (first.row !== spot.row) this.session.act({ type: 'swap', ...first, other: spot.row });
  }

  private insert(offer: number, spot: Spot): void {
    this.session.act({ type: 'insert', ...spot, offer });
  }

  private putDown(): void {
    this.pickedLine = undefined;
    this.pickedOffer = undefined;
  }

  private moveTo(spot: Spot): void {
    const { bodies } = this.view;
    const body = clamp(spot.body, 0, bodies.length - 1);
    this.cursor = { body, row: clamp(spot.row, 0, bodies[body].rows.length) };
  }
}
