// What a game gives the shell, so that players can keep its files under a name, export them and
// edit them. The game decides what a kept file's `Content` is: any JSON.
import type { Text } from '../engine/messages.ts';
import type { FileContext, OptionValues } from '../engine/options.ts';
import type { Section } from '../engine/text.ts';

export interface Export<Content> {
  label: Text;
  help: Text;
  /** Such as `.json`. */
  extension: string;
  /** `note` says what the format could not hold. Throws `InputError`. */
  write(content: Content): Promise<{ file: string | Uint8Array; note?: Text }>;
}

export interface Collection<Content = unknown> {
  /** The key of the file option that plays these files. */
  field: string;
  words: Record<'title' | 'help' | 'keep' | 'add' | 'create' | 'newName' | 'empty', Text>;
  /** Such as "12 questions". */
  countText(count: number): Text;
  /** The rest loads with the first file. */
  format(): Promise<CollectionFormat<Content>>;
}

export interface CollectionFormat<Content = unknown> {
  blank(): Content;
  /** From any file that the option reads. Throws `InputError`. */
  fromFile(bytes: Uint8Array, settings?: OptionValues, context?: FileContext): Promise<Content>;
  /** Takes what any version has stored. Throws `InputError`. */
  parse(stored: unknown): Content;
  count(content: Content): number;
  /** The first heading sums it up. */
  describe(content: Content): Section[];
  /** A file that the option reads. Throws `InputError` if it holds nothing to play. */
  toPlay(content: Content): Uint8Array;
  /** The first holds everything. */
  exports: Export<Content>[];
}
