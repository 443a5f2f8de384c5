// My classes: the list, and the page of one class.

import { errorText, InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import { Classes, newPupil, pupilCount, type SchoolClass } from '../../../storage/classes.ts';
import { t, translate } from '../../language.ts';
import type { LoadedGame } from '../../shell/loaded-game.ts';
import type { Navigation } from '../../shell/navigator.ts';
import type { Services } from '../../shell/services.ts';
import {
  type ButtonItem,
  backButton,
  button,
  type FieldItem,
  type Page,
  readingPage,
  valueItem,
} from '../../widgets/menu.ts';
import { withBackup } from '../backup/offer.ts';
import { MY_CLASSES } from '../parts.ts';
import { askToDelete } from '../question.ts';
import { NAME, renamePage } from '../rename-page.ts';
import { importPage } from './import-pages.ts';
import { namesSection } from './preview.ts';

class ClassPages {
  private readonly nav: Navigation;
  private readonly classes: Classes;

  constructor(
    private readonly services: Services<'platform'>,
    private readonly loaded: LoadedGame,
  ) {
    this.nav = services.nav;
    this.classes = new Classes(services.platform.store);
  }

  async list(): Promise<Page> {
    const { nav } = this;
    const all = await this.classes.list();
    const row = ({ id, name, pupils }: SchoolClass): ButtonItem =>
      button(name, () => nav.go(this.path(id)), { detail: translate(pupilCount(pupils.length)) });
    return () => ({
      layout: 'page',
      title: translate(MY_CLASSES),
      colour: this.loaded.card.colour,
      items: [
        button(t('class.new', 'New class'), () => nav.open(this.newClass()), {
          key: 'n',
          primary: true,
          help: t('class.newHelp', 'Paste or import a list of names'),
        }),
        ...all.map(row),
        backButton(nav),
      ],
    });
  }

  /** One that cannot be opened still has a page, where it can be deleted. */
  async one(id: string): Promise<Page> {
    const { nav, classes } = this;
    const isListed = (await classes.list()).some((other) => other.id === id);
    let problem: Text | undefined;
    const opened = await classes.open(id).catch((error) => {
      if (!isListed || !(error instanceof InputError)) throw error;
      problem = errorText(error);
    });
    const name = opened?.name ?? id;
    return () => ({
      layout: 'page',
      title: name,
      colour: this.loaded.card.colour,
      problem,
      items: [
        ...(opened ? this.buttonsFor(opened) : []),
        button(t('report.delete', 'Delete'), () => this.askToDelete(id, name)),
        backButton(nav),
      ],
    });
  }

  private path(...parts: string[]): string {
    return [this.loaded.game.id, 'classes', ...parts].join('/');
  }

  private newClass(): Page {
    let typed = '';
    const set: FieldItem['set'] = (raw) => {
      typed = String(raw).trim();
    };
    const field = { ...NAME, label: msg('class.name', 'Name of the class') };
    return importPage(this.nav, {
      title: msg('class.new', 'New class'),
      known: [],
      items: () => [{ ...valueItem(field, typed, set), takesTyping: true }],
      save: async (names, fileName) => {
        const name = typed || fileName || t('class.unnamed', 'My class');
        await this.nav.go(this.path((await this.classes.add(name, names)).id));
      },
    });
  }

  private addPupils({ id, name, pupils }: SchoolClass): Page {
    const { nav, classes } = this;
    return importPage(nav, {
      title: msg('class.addTo', 'Add pupils to {name}', { name }),
      known: pupils.map((pupil) => pupil.name),
      save: async (names) => {
        // Another tab may have changed it since.
        const now = await classes.open(id);
        const fresh = names.filter((added) => !now.pupils.some((pupil) => pupil.name === added));
        await classes.save({ ...now, pupils: [...now.pupils, ...fresh.map(newPupil)] });
        await nav.go(this.path(id));
      },
    });
  }

  private buttonsFor(schoolClass: SchoolClass): ButtonItem[] {
    const { nav } = this;
    const { id, name, pupils } = schoolClass;
    const names = pupils.map((pupil) => pupil.name);
    const read = (): void => nav.open(readingPage(nav, name, () => [namesSection(names)]));
    const rename = (typed: string): Promise<void> =>
      this.classes.rename(id, typed).then(() => nav.go(nav.path));
    return [
      button(t('class.gradebook', 'Gradebook'), () => nav.go(this.path(id, 'marks')), {
        key: 'g',
        primary: true,
        help: t(
          'class.gradebookHelp',
          'Marks by pupil and by game. Rename or delete a pupil there',
        ),
      }),
      button(t('class.pupils', 'Pupils'), read, { detail: String(pupils.length) }),
      button(t('class.add', 'Add pupils'), () => nav.open(this.addPupils(schoolClass))),
      button(t('kept.rename', 'Rename'), () => nav.open(renamePage(nav, name, rename))),
    ];
  }

  private askToDelete(id: string, name: string): void {
    const text = msg(
      'class.delete.text',
      'Its gradebook is deleted too. The report of each game stays under Records.',
    );
    askToDelete(this.services, { name, text }, async () => {
      await this.classes.remove(id);
      await this.nav.go(this.path());
    });
  }
}

/** `id` follows `GAME/classes` in the path. */
export async function classesPage(
  services: Services<'platform' | 'settings'>,
  loaded: LoadedGame,
  id?: string,
): Promise<Page> {
  const pages = new ClassPages(services, loaded);
  return id ? pages.one(id) : withBackup(services, await pages.list());
}
