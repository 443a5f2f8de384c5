// Which page of the manual is open, and the search.

import type { Command, Key } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import { TextFieldModel } from '../../../ui/widgets/text-field.ts';
import type { Chapter } from '../manual/printed.ts';
import type { ModuleName } from '../modules/index.ts';
import type { ModuleView } from '../rules/types.ts';

const MAX_QUERY_LENGTH = 20;

/** A null `query` ends the search. */
export type ManualTarget =
  { kind: 'page'; name: ModuleName } | { kind: 'search'; query: string | null };

export interface ManualScene {
  /** During a search, only those that match. */
  chapters: Chapter[];
  page: ModuleName | undefined;
  query: string | null;
}

function textOf({ title, task, looks, entries, grid = [], note = '' }: Chapter): string {
  const rules = entries.map(({ when, send }) => `${when} ${send}`);
  return [title, task, looks, ...rules, ...grid.flat(), note].join(' ').toLowerCase();
}

function wordsOf(query: string | null): string[] {
  return query?.toLowerCase().match(/\S+/g) ?? [];
}

/** Pages that hold every word. One whose title matches comes first. */
function search(chapters: Chapter[], query: string | null): Chapter[] {
  const words = wordsOf(query);
  const isNamed = ({ title }: Chapter): number =>
    Number(words.some((word) => title.toLowerCase().startsWith(word)));
  return chapters
    .filter((chapter) => words.every((word) => textOf(chapter).includes(word)))
    .sort((one, other) => isNamed(other) - isNamed(one));
}

/** Cuts a text so that the pieces at odd places are the words searched for. */
export function splitAtMatches(text: string, query: string | null): string[] {
  const words = wordsOf(query).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return words.length === 0 ? [text] : text.split(new RegExp(`(${words.join('|')})`, 'i'));
}

export class ManualViewer {
  /** Only during a search. */
  private field: TextFieldModel | undefined;
  /** A page that the player turned to stays open until the line aims at another module. */
  private turned: { page: ModuleName; aimedAt: number | undefined } | undefined;

  constructor(
    private readonly chapters: () => Chapter[],
    /** The module that the command line aims at, or the most urgent if it aims at none. */
    private readonly aim: () => ModuleView | undefined,
  ) {}

  get query(): string | null {
    return this.field?.text ?? null;
  }

  scene(): ManualScene {
    const { query, turned } = this;
    const chapters = search(this.chapters(), query);
    const aim = query === null ? this.aim() : undefined;
    const isHeld = query !== null || turned?.aimedAt === aim?.id;
    const wanted = turned && isHeld ? turned.page : aim?.face.type;
    const open = chapters.find(({ name }) => name === wanted) ?? chapters.at(0);
    return { chapters, page: open?.name, query };
  }

  commands(): Command[] {
    const group = { keys: '←→', label: t('bomb.manual.turn', 'Turn the manual') };
    const commands: Command[] = [
      {
        id: 'back',
        label: t('bomb.manual.previous', 'Previous page'),
        keys: ['left'],
        run: () => this.turn(-1),
        group,
      },
      {
        id: 'on',
        label: t('bomb.manual.next', 'Next page'),
        keys: ['right'],
        run: () => this.turn(1),
        group,
      },
      {
        id: 'search',
        label: t('bomb.manual.search', 'Search the manual'),
        keys: ['/'],
        run: () => this.find(''),
      },
    ];
    return this.chapters().length > 0 ? commands : [];
  }

  /** Keeps `/`, and during a search whatever edits it. */
  key(key: Key): boolean {
    const { field } = this;
    if (!field) {
      if (key === '/' && this.chapters().length > 0) this.find('');
      return this.query !== null;
    }
    if (key === 'enter' || key === '/' || (key === 'backspace' && !field.text)) this.find(null);
    else if (key === 'delete') this.find('');
    else if (key !== '?' && field.key(key)) this.turned = undefined;
    else return false;
    return true;
  }

  /** Says whether a search took the text. */
  paste(text: string): boolean {
    if (this.query === null) return false;
    this.find(this.query + text);
    return true;
  }

  point(target: ManualTarget): void {
    if (target.kind === 'search') this.find(target.query);
    else this.open(target.name);
  }

  /** Ending a search leaves the manual open at what it found. */
  private find(query: string | null): void {
    if (query === null) this.open(this.scene().page);
    else this.turned = undefined;
    this.field = query === null ? undefined : new TextFieldModel(MAX_QUERY_LENGTH);
    this.field?.set(query ?? '');
  }

  private open(page: ModuleName | undefined): void {
    this.turned = page && { page, aimedAt: this.aim()?.id };
  }

  private turn(step: 1 | -1): void {
    const { chapters, page } = this.scene();
    const at = chapters.findIndex(({ name }) => name === page);
    this.open(chapters.at((at + step) % chapters.length)?.name);
  }
}
