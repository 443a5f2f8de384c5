// Choosing a file: its preview, and the form that says how to read it.

import { UnclearFileError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import {
  type FileField,
  type OptionValue,
  type OptionValues,
  parseValue,
  type SettingControl,
  type ValueField,
} from '../../engine/options.ts';
import { plainLine, type Section } from '../../engine/text.ts';
import { t, translate } from '../language.ts';
import { notLoaded } from '../shell/game-loader.ts';
import { baseName, type FileSource, type LoadedGame } from '../shell/loaded-game.ts';
import type { Navigation } from '../shell/navigator.ts';
import type { Services } from '../shell/services.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FileItem,
  type Page,
  valueItem,
} from '../widgets/menu.ts';

/** Where a page's files go. A loaded game keeps them, and a room also sends them to its server. */
export type ChosenFiles = Pick<LoadedGame, 'files' | 'loadFile' | 'summary'> & {
  clearFile(key: string): void | Promise<void>;
  /** They are read only to be kept, and no game is about to play them. */
  onlyToKeep?: boolean;
};

function withSummary([first, ...rest]: Section[], summary: Text | undefined): Section[] {
  if (!first) return [];
  return [summary ? { ...first, paragraphs: [summary, ...first.paragraphs] } : first, ...rest];
}

/** One file option, and the pages that it opens. */
class FilePages {
  constructor(
    private readonly services: Services<'platform'>,
    private readonly loaded: LoadedGame,
    private readonly chosen: ChosenFiles,
    private readonly field: FileField,
  ) {}

  private get nav(): Navigation {
    return this.services.nav;
  }

  /** The file's page opens over the current one, or in its place. */
  async load(source: FileSource, how: 'open' | 'replace'): Promise<void> {
    const { nav, field } = this;
    const { page } = nav;
    const next = await this.read(source);
    if (!field.describe || nav.page !== page) return;
    if (how === 'replace') nav.back();
    nav.open(next);
  }

  private async read(source: FileSource): Promise<Page> {
    try {
      await this.chosen.loadFile(this.field, source);
      return this.preview(source);
    } catch (error) {
      const cause = error instanceof Error ? error.cause : undefined;
      if (!(cause instanceof UnclearFileError)) throw error;
      return this.form(source, cause.found, cause);
    }
  }

  private dropTarget(name: string): FileItem {
    const load: FileItem['load'] = (name, bytes, readBeside) =>
      this.load({ name, bytes, readBeside }, 'replace');
    return { kind: 'file', field: this.field, name, load };
  }

  private keepButtons(source: FileSource): ButtonItem[] {
    const { services, loaded, nav } = this;
    const { collection } = loaded.ui;
    const { onlyToKeep } = this.chosen;
    if (collection?.field !== this.field.key) return [];
    const keep = async (): Promise<void> => {
      const { page } = nav;
      const { KeptGame } = await import('./kept/kept-game.ts').catch(notLoaded);
      const kept = await KeptGame.of(services, loaded);
      const { id, name } = await kept.keep(source);
      if (nav.page !== page) return;
      if (onlyToKeep) await nav.go(kept.path(id));
      else nav.back();
      nav.notify(msg('kept.keptAs', 'Kept as {name}.', { name }));
    };
    return [button(translate(collection.words.keep), keep, { key: 'k', primary: onlyToKeep })];
  }

  private preview(source: FileSource): Page {
    const { nav, chosen, field } = this;
    const content = chosen.files.get(field.key)?.content;
    const sections = field.describe?.(content) ?? [];
    const remove = async (): Promise<void> => {
      await chosen.clearFile(field.key);
      nav.back();
    };
    const adjust = (): void => {
      nav.back();
      nav.open(this.form(source, content));
    };
    const use = (): ButtonItem =>
      button(t('field.useFile', 'Use this file'), () => nav.back(), {
        key: 'escape',
        primary: true,
      });
    const adjustButton = (): ButtonItem =>
      button(t('field.adjust', 'Read it another way'), adjust, {
        help: t('field.adjustHelp', 'If the file was misread, say how to read it'),
      });
    const choices = (): ButtonItem[] =>
      chosen.onlyToKeep
        ? [...this.keepButtons(source), backButton(nav)]
        : [use(), ...this.keepButtons(source), button(t('field.removeFile', 'Remove it'), remove)];
    return () => ({
      layout: 'page',
      title: plainLine(baseName(source.name)),
      sections: withSummary(sections, chosen.summary()),
      itemsFirst: true,
      items: [...choices(), ...(field.controls ? [adjustButton()] : [])],
      dropTarget: this.dropTarget(source.name),
    });
  }

  private form(source: FileSource, found: unknown, refusal?: UnclearFileError): Page {
    let settings: OptionValues = source.settings ?? {};
    let problem = refusal?.prompt;
    const show = (): Promise<void> => this.load({ ...source, settings }, 'replace');
    const controls = (): SettingControl[] => this.field.controls?.(found, settings) ?? [];
    // A control holds the settings that it was drawn with, and two changes may come in one frame.
    const set = (field: ValueField, raw: OptionValue): void => {
      const latest = controls().find((control) => control.field.key === field.key);
      settings = { ...settings, ...latest?.changes(parseValue(field, raw)) };
      problem = undefined;
    };
    return () => ({
      layout: 'page',
      title: t('field.howToRead', 'How to read {name}', { name: plainLine(baseName(source.name)) }),
      problem,
      items: [
        ...controls().map(({ field, value }) => valueItem(field, value, (raw) => set(field, raw))),
        button(t('field.showPreview', 'Preview'), show, { primary: true }),
        backButton(this.nav),
      ],
      dropTarget: this.dropTarget(source.name),
    });
  }
}

export function fileItem(
  services: Services<'platform'>,
  loaded: LoadedGame,
  field: FileField,
  chosen: ChosenFiles = loaded,
): FileItem {
  return {
    kind: 'file',
    field,
    name: chosen.files.get(field.key)?.name,
    load: (name, bytes, readBeside) =>
      new FilePages(services, loaded, chosen, field).load({ name, bytes, readBeside }, 'open'),
    clear: () => chosen.clearFile(field.key),
  };
}
