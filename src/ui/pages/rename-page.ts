import { msg } from '../../engine/messages.ts';
import type { TextField } from '../../engine/options.ts';
import { LONGEST_NAME } from '../../storage/kept-files.ts';
import { t } from '../language.ts';
import type { Navigation } from '../shell/navigator.ts';
import { backButton, button, type Page, valueItem } from '../widgets/menu.ts';

export const NAME: TextField = {
  kind: 'text',
  key: 'name',
  label: msg('kept.name', 'Name'),
  help: '',
  default: '',
  maxLength: LONGEST_NAME,
};

/** `rename` leaves the page, or throws `InputError`. */
export function renamePage(
  nav: Navigation,
  oldName: string,
  rename: (typed: string) => Promise<void>,
): Page {
  let name = oldName;
  const set = (typed: unknown): void => {
    name = String(typed);
  };
  return () => ({
    layout: 'page',
    title: t('kept.renameTitle', 'Rename {name}', { name: oldName }),
    items: [
      { ...valueItem(NAME, name, set), takesTyping: true },
      button(t('kept.rename', 'Rename'), () => rename(name), { primary: true }),
      backButton(nav),
    ],
  });
}
