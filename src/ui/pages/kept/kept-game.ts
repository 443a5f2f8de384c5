// One game's kept files, and what the pages do with them: keep, choose and export.
import { InputError, naming } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { type FileField, fileFields } from '../../../engine/options.ts';
import { fileName, KeptFiles, type Label, tidyName } from '../../../storage/kept-files.ts';
import type { Collection, CollectionFormat, Export } from '../../collection.ts';
import { baseName, type FileSource, type LoadedGame } from '../../shell/loaded-game.ts';
import type { Services } from '../../shell/services.ts';

/** Which kept file each chosen file was made from. */
const origins = new WeakMap<object, string>();

const keeping = new Map<FileSource, Promise<Label>>();

export class KeptGame {
  private constructor(
    private readonly services: Services<'platform'>,
    readonly loaded: LoadedGame,
    readonly collection: Collection,
    readonly field: FileField,
    readonly format: CollectionFormat,
    readonly files: KeptFiles,
  ) {}

  /** Throws `InputError` if the game keeps no files. */
  static async of(services: Services<'platform'>, loaded: LoadedGame): Promise<KeptGame> {
    const { collection } = loaded.ui;
    const field = fileFields(loaded.game.options).find(({ key }) => key === collection?.field);
    if (!collection || !field) throw new InputError(msg('kept.none', 'This game keeps no files.'));
    const files = new KeptFiles(services.platform.store, loaded.game.id);
    return new KeptGame(services, loaded, collection, field, await collection.format(), files);
  }

  /** Of the list, or of a page under it. */
  path(...parts: string[]): string {
    return [this.loaded.game.id, 'kept', ...parts].join('/');
  }

  async open(id: string): Promise<{ label: Label; content: unknown }> {
    const { content, ...label } = await this.files.open(id);
    return { label, content: this.format.parse(content) };
  }

  add(name: string, content: unknown): Promise<Label> {
    return this.files.add(name, content, this.format.count(content));
  }

  /** A double press keeps it once. */
  keep(source: FileSource): Promise<Label> {
    const label = keeping.get(source) ?? this.addFile(source).finally(() => keeping.delete(source));
    keeping.set(source, label);
    return label;
  }

  private async addFile({ name, bytes, settings, readBeside }: FileSource): Promise<Label> {
    const content = await naming(name, () => this.format.fromFile(bytes, settings, { readBeside }));
    const file = baseName(name);
    return this.add(tidyName(file.replace(/\.\w+$/, '')) || file, content);
  }

  /** Makes it the file that the next game plays. */
  async choose(
    id: string,
    chosen: Pick<LoadedGame, 'files' | 'loadFile'> = this.loaded,
  ): Promise<void> {
    const { label, content } = await this.open(id);
    const bytes = this.format.toPlay(content);
    await chosen.loadFile(this.field, { name: label.name, bytes });
    const file = chosen.files.get(this.field.key);
    if (file) origins.set(file, id);
  }

  /** As a link names it. Does nothing if there is none. */
  async chooseNamed(name: string): Promise<void> {
    const label = (await this.files.list()).find((one) => baseName(one.name) === name);
    if (label) await this.choose(label.id);
  }

  /** After a change: if it is the chosen file, Start must not play the old version. */
  async chooseAgain(id: string): Promise<void> {
    const file = this.loaded.files.get(this.field.key);
    if (!file || origins.get(file) !== id) return;
    await this.choose(id).catch(() => this.loaded.clearFile(this.field.key));
  }

  async export(name: string, content: unknown, how: Export<unknown>): Promise<void> {
    const { nav, platform } = this.services;
    const { file, note = '' } = await how.write(content);
    const saved = platform.exportFile(fileName(name, how.extension), file);
    nav.notify(note ? msg('kept.exportedWithNote', '{saved}. {note}', { saved, note }) : saved);
  }
}
