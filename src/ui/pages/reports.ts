import { InputError } from '../../engine/errors.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/records.ts';
import type { OpenReport } from '../presenter.ts';
import type { Arcade } from '../shell/arcade.ts';
import { type ButtonItem, button, type Page } from '../shell/menu.ts';
import { backButton } from './parts.ts';

/** `current` is asked for each frame, since a game under way adds to its report. */
export function reportPage(
  arcade: Arcade,
  id: string,
  current: () => OpenReport,
  more: ButtonItem[] = [],
): Page {
  const prefix = `${gameOf(id)}-${timeOf(id).replace(/[:Z]/g, '')}`;
  const saveButton = ({ label, name, make }: OpenReport['files'][number]): ButtonItem =>
    button(label, () => {
      arcade.notice = arcade.platform.exportFile(`${prefix}-${name}`, make());
    });
  return () => {
    const { sections, files } = current();
    return {
      layout: 'page',
      title: `${arcade.titleOf(gameOf(id))} report, ${describeTime(timeOf(id))}`,
      sections,
      itemsFirst: true,
      items: [...files.map(saveButton), ...more, backButton(arcade)],
    };
  };
}

function deletionPage(arcade: Arcade, id: string): Page {
  const remove = async (): Promise<void> => {
    await arcade.archive.removeReport(id);
    await arcade.go(arcade.path);
    arcade.notice = 'The report is deleted.';
  };
  return () => ({
    layout: 'page',
    title: 'Delete this report for good?',
    items: [backButton(arcade), button('Delete it', remove)],
  });
}

async function openStored(arcade: Arcade, id: string): Promise<void> {
  const { reports } = (await arcade.cabinet(gameOf(id) ?? '')).ui;
  if (!reports) throw new InputError('This report needs a newer Tickcade.');
  const report = reports.open((await arcade.archive.report(id)).content);
  const remove = button('Delete', () => arcade.open(deletionPage(arcade, id)));
  arcade.open(reportPage(arcade, id, () => report, [remove]));
}

export function reportsPage(arcade: Arcade, ids: readonly string[]): Page {
  const row = (id: string): ButtonItem =>
    button(arcade.titleOf(gameOf(id)), () => openStored(arcade, id), {
      detail: describeTime(timeOf(id)),
      help: 'What the players answered',
    });
  return () => ({ layout: 'page', title: 'Reports', items: [...ids.map(row), backButton(arcade)] });
}
