// What the editor does to a bank: add, change, move and delete questions, and undo any of it.

import { InputError } from '../../../engine/errors.ts';
import { clamp } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { PICTURE_LIMITS } from '../pictures/limits.ts';
import type { StoredPicture } from '../pictures/store.ts';
import { MAX_PICTURES, type QuestionPicture, type StoredPictures } from '../questions/picture.ts';
import { blankDraft, type Draft, type DraftBank } from './draft.ts';

const MOST_UNDOS = 200;
const QUESTION_FULL = msg('quiz.editor.questionFull', 'A question can have {most} pictures.', {
  most: MAX_PICTURES,
});
const BANK_FULL = msg(
  'quiz.editor.bankFull',
  'This bank has no room for more pictures. Start another bank.',
);

interface Step {
  bank: DraftBank;
  selected: number;
}

export function moved<T>(items: readonly T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

function picturesUsed({ drafts, pictures }: DraftBank): StoredPictures {
  const used = new Set(drafts.flatMap((draft) => draft.pictures.map(({ hash }) => hash)));
  return Object.fromEntries(Object.entries(pictures).filter(([hash]) => used.has(hash)));
}

/** A bank always holds a draft, blank if need be, so there is always one to show. */
export class Editing {
  selected = 0;
  /** The number of the question that the last step deleted. */
  justDeleted: number | undefined;

  private undos: Step[] = [];
  private redos: Step[] = [];
  private lastField: string | undefined;

  constructor(
    private readonly file: { readonly content: DraftBank; change(bank: DraftBank): void },
    private readonly changed: () => void = () => {},
  ) {}

  get bank(): DraftBank {
    return this.file.content;
  }

  get draft(): Draft {
    return this.bank.drafts[this.selected];
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  select(index: number): void {
    this.selected = clamp(index, 0, this.bank.drafts.length - 1);
    this.lastField = undefined;
    this.justDeleted = undefined;
    this.changed();
  }

  /** Changes to one `field` in a row are undone together, as typing should be. */
  edit(changes: Partial<Draft>, field?: string, pictures: StoredPictures = {}): void {
    const drafts = this.bank.drafts.with(this.selected, { ...this.draft, ...changes });
    this.commit(drafts, this.selected, field, pictures);
  }

  /** Throws `InputError` past a limit, which would make the bank unplayable. */
  addPicture({ hash, url }: StoredPicture, place: QuestionPicture['in']): void {
    const { pictures } = this.draft;
    if (pictures.length >= MAX_PICTURES) throw new InputError(QUESTION_FULL);
    const urls = Object.values({ ...this.bank.pictures, [hash]: url });
    const bytes = urls.reduce((sum, { length }) => sum + (length * 3) / 4, 0);
    if (urls.length > PICTURE_LIMITS.count || bytes > PICTURE_LIMITS.allStoredBytes) {
      throw new InputError(BANK_FULL);
    }
    this.edit({ pictures: [...pictures, { hash, alt: '', in: place }] }, undefined, {
      [hash]: url,
    });
  }

  /** After the selected one, and of its kind and topic. */
  add(): void {
    const { kind, topic, level } = this.draft;
    this.insert({ ...blankDraft(), kind, topic, level });
  }

  insert(draft: Draft): void {
    this.commit(this.bank.drafts.toSpliced(this.selected + 1, 0, draft), this.selected + 1);
  }

  move(from: number, to: number): void {
    const { drafts } = this.bank;
    // A question that is dragged from another tab may have any number.
    if (to !== from && drafts[from] && drafts[to]) this.commit(moved(drafts, from, to), to);
  }

  remove(): void {
    const { selected } = this;
    const rest = this.bank.drafts.toSpliced(selected, 1);
    this.commit(rest.length > 0 ? rest : [blankDraft()], selected);
    this.justDeleted = selected + 1;
  }

  undo(): void {
    this.travel(this.undos, this.redos);
  }

  redo(): void {
    this.travel(this.redos, this.undos);
  }

  private travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ bank: this.bank, selected: this.selected });
    this.file.change(step.bank);
    this.select(step.selected);
  }

  private commit(
    drafts: Draft[],
    selected: number,
    field?: string,
    added: StoredPictures = {},
  ): void {
    const { bank } = this;
    if (field === undefined || field !== this.lastField) {
      this.undos = [...this.undos.slice(1 - MOST_UNDOS), { bank, selected: this.selected }];
    }
    this.redos = [];
    const pictures = picturesUsed({ drafts, pictures: { ...bank.pictures, ...added } });
    this.file.change({ drafts, pictures });
    this.select(selected);
    this.lastField = field;
  }
}
