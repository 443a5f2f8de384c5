// Takes a list of names, pasted or from a file, and shows a preview before anything is kept.

import { InputError } from '../../../engine/errors.ts';
import { msg, type Text } from '../../../engine/messages.ts';
import type { TextField } from '../../../engine/options.ts';
import { fileTooLarge } from '../../../engine/text.ts';
import { MOST_PUPILS } from '../../../storage/classes.ts';
import { MOST_LIST_BYTES, sheetOfText, sheetsOfFile } from '../../../storage/name-list/sheets.ts';
import { t, translate } from '../../language.ts';
import { baseName } from '../../shell/loaded-game.ts';
import type { Navigation } from '../../shell/navigator.ts';
import {
  backButton,
  button,
  type FieldItem,
  type FileItem,
  type Page,
  valueItem,
} from '../../widgets/menu.ts';
import { oneAtATime } from '../waiting.ts';
import { Preview, type Source } from './preview.ts';

const NAMES: TextField = {
  kind: 'text',
  key: 'names',
  label: msg('names.field', 'Names'),
  help: msg('names.fieldHelp', 'Paste a list, or type one name on each line'),
  default: '',
  maxLength: MOST_LIST_BYTES,
};

const FILE: FileItem['field'] = {
  kind: 'file',
  key: 'list',
  label: msg('names.file', 'Or a file'),
  help: msg('names.fileHelp', 'Text, CSV or .xlsx. You can also drop it here'),
  maxBytes: MOST_LIST_BYTES,
};

/** Where the names go. */
interface Destination {
  title: Text;
  known: readonly string[];
  /** They stand above the names. */
  items?(): FieldItem[];
  /** Throws `InputError`. `fileName` has no extension. */
  save(names: string[], fileName?: string): Promise<void>;
}

function problemOf({ list: { names } }: Preview, { known }: Destination): Text | undefined {
  const count = known.length + names.length;
  if (names.length === 0) return msg('names.none', 'No new names were found.');
  if (count <= MOST_PUPILS) return undefined;
  return msg('names.tooMany', 'That makes {count} pupils, and a class can have {most}.', {
    count,
    most: MOST_PUPILS,
  });
}

function controlsPage(nav: Navigation, preview: Preview): Page {
  const show = async (): Promise<void> => {
    await preview.reread();
    if (nav.page === page) nav.back();
  };
  const page: Page = () => ({
    layout: 'page',
    title: t('field.adjust', 'Read it another way'),
    items: [
      ...preview.controls(),
      button(t('field.showPreview', 'Preview'), show, { primary: true, key: 'escape' }),
    ],
  });
  return page;
}

function previewPage(nav: Navigation, to: Destination, source: Source, fileName?: string): Page {
  const preview = new Preview(source, to.known);
  const once = oneAtATime();
  const save = (): Promise<void> => once(() => to.save(preview.list.names, fileName));
  return () => {
    const problem = problemOf(preview, to);
    return {
      layout: 'page',
      title: t('field.showPreview', 'Preview'),
      problem,
      sections: preview.sections(),
      itemsFirst: true,
      items: [
        ...(problem ? [] : [button(t('names.save', 'Keep these names'), save, { primary: true })]),
        button(t('field.adjust', 'Read it another way'), () =>
          nav.open(controlsPage(nav, preview)),
        ),
        backButton(nav),
      ],
    };
  };
}

export function importPage(nav: Navigation, to: Destination): Page {
  let text = '';
  const set: FieldItem['set'] = (raw) => {
    if (String(raw).length > MOST_LIST_BYTES)
      throw fileTooLarge(translate(NAMES.label), MOST_LIST_BYTES);
    text = String(raw);
  };
  const show = (): void => {
    if (text.trim() === '')
      throw new InputError(msg('names.empty', 'Paste some names first, or choose a file.'));
    nav.open(previewPage(nav, to, { sheets: [sheetOfText(text)] }));
  };
  const load: FileItem['load'] = async (name, bytes) => {
    const source = { ...(await sheetsOfFile(bytes)), bytes };
    const fileName = baseName(name).replace(/\.\w+$/, '');
    if (nav.page === page) nav.open(previewPage(nav, to, source, fileName));
  };
  const page: Page = () => ({
    layout: 'page',
    title: translate(to.title),
    items: [
      ...(to.items?.() ?? []),
      { ...valueItem(NAMES, text, set), takesTyping: true, hasLines: true },
      { kind: 'file', field: FILE, name: undefined, load },
      button(t('field.showPreview', 'Preview'), show, { primary: true }),
      backButton(nav),
    ],
  });
  return page;
}
