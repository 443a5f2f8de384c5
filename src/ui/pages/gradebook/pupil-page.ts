// One row of a gradebook: the pupil's marks, and the teacher's changes to the row.
import { msg, type Text } from '../../../engine/messages.ts';
import type { ClassRecords } from '../../gradebook/class-records.ts';
import type { Gradebook, Row } from '../../gradebook/gradebook.ts';
import { t, translate } from '../../language.ts';
import type { Services } from '../../shell/services.ts';
import { type ButtonItem, backButton, button, type Page } from '../../widgets/menu.ts';
import { ask } from '../question.ts';
import { renamePage } from '../rename-page.ts';
import { GUEST } from './marks-table.ts';
import { pupilSections } from './pupil-sections.ts';

interface OpenGradebook {
  services: Services<'platform'>;
  records: ClassRecords;
  book: Gradebook;
  /** Makes a change, and then goes back to the table as it now stands. */
  change(make: () => Promise<void>, done: Text): Promise<void>;
}

function openRenaming({ services: { nav }, records, change }: OpenGradebook, row: Row): void {
  const done = msg('gradebook.renamed', 'The name is changed, in the reports too.');
  nav.open(renamePage(nav, row.name, (name) => change(() => records.rename(row, name), done)));
}

function askToMerge({ services, records, change }: OpenGradebook, row: Row, into: Row): void {
  const names = { name: row.name, into: into.name };
  const shared = row.byGame.filter(({ asked }, game) => asked > 0 && into.byGame[game].asked > 0);
  const done = msg('gradebook.merged', '{into} now has the answers of {name}.', names);
  ask(
    services,
    () => ({
      title: t('gradebook.merge.ask', 'Merge {name} into {into}?', names),
      text: t(
        'gradebook.merge.text',
        'The two rows become one, called {into}. This cannot be undone.{shared, plural, =0 {} ' +
          'one { Both played in # game.} other { Both played in # games.}}{shared, plural, =0 {} ' +
          'other { Where both answered, the answer of whoever joined first counts.}}',
        { into: into.name, shared: shared.length },
      ),
      yes: t('gradebook.merge.yes', 'Merge them'),
    }),
    () => change(() => records.merge(row, into), done),
  );
}

/** A pupil is never merged into a guest, which would take them off the class's list. */
function othersOf({ rows }: Gradebook, row: Row): Row[] {
  return rows.filter(({ key, isGuest }) => key !== row.key && (row.isGuest || !isGuest));
}

function mergePage(open: OpenGradebook, row: Row): Page {
  const choice = (into: Row): ButtonItem =>
    button(into.name, () => askToMerge(open, row, into), {
      detail: into.isGuest ? translate(GUEST) : '',
    });
  return () => ({
    layout: 'page',
    title: t('gradebook.merge.title', 'Who else is {name}?', { name: row.name }),
    items: [...othersOf(open.book, row).map(choice), backButton(open.services.nav)],
  });
}

function askToErase({ services, records, change }: OpenGradebook, row: Row): void {
  const { name } = row;
  const done = msg('gradebook.erased', 'The data of {name} is deleted.', { name });
  ask(
    services,
    () => ({
      title: t('gradebook.erase.ask', 'Delete the data of {name} permanently?', { name }),
      text: t(
        'gradebook.erase.text',
        'Their name and answers leave this class and all its reports. Backups and files that you saved earlier still hold them.',
      ),
      yes: t('report.deleteIt', 'Delete it'),
    }),
    () => change(() => records.erase(row), done),
  );
}

function enrolButton({ records, change }: OpenGradebook, guest: Row): ButtonItem {
  const done = msg('gradebook.enrolled', '{name} is now in the class.', { name: guest.name });
  return button(t('gradebook.enrol', 'Add to the class'), () =>
    change(() => records.enrol(guest), done),
  );
}

export function pupilPage(open: OpenGradebook, row: Row): Page {
  const { nav } = open.services;
  const sections = pupilSections(open.book, row);
  const merge = (): ButtonItem =>
    button(t('gradebook.merge', 'Merge'), () => nav.open(mergePage(open, row)), {
      help: t(
        'gradebook.merge.help',
        'Give these answers to another row, if both are the same pupil',
      ),
    });
  return () => ({
    layout: 'page',
    title: row.isGuest ? t('gradebook.guestTitle', '{name} (guest)', { name: row.name }) : row.name,
    sections,
    itemsFirst: true,
    // Back has the focus, so that a second Enter changes nothing.
    items: [
      backButton(nav),
      button(t('kept.rename', 'Rename'), () => openRenaming(open, row)),
      ...(othersOf(open.book, row).length > 0 ? [merge()] : []),
      ...(row.isGuest ? [enrolButton(open, row)] : []),
      button(t('report.delete', 'Delete'), () => askToErase(open, row)),
    ],
  });
}
