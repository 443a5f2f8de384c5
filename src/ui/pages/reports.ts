import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/records.ts';
import { t } from '../language.ts';
import type { OpenReport } from '../presenter.ts';
import { type ButtonItem, button, type Page } from '../shell/menu.ts';
import type { Shell } from '../shell/shell.ts';
import { backButton } from './parts.ts';

/** `current` is asked for each frame, since a game under way adds to its report. */
export function reportPage(
  shell: Shell,
  id: string,
  current: () => OpenReport,
  more: ButtonItem[] = [],
): Page {
  const prefix = `${gameOf(id)}-${timeOf(id).replace(/[:Z]/g, '')}`;
  const saveButton = ({ label, name, make }: OpenReport['files'][number]): ButtonItem =>
    button(label, () => {
      shell.notice = shell.platform.exportFile(`${prefix}-${name}`, make());
    });
  return () => {
    const { sections, files } = current();
    return {
      layout: 'page',
      title: t('report.title', '{game} report, {time}', {
        game: shell.titleOf(gameOf(id)),
        time: describeTime(timeOf(id)),
      }),
      sections,
      itemsFirst: true,
      items: [...files.map(saveButton), ...more, backButton(shell)],
    };
  };
}

function deletionPage(shell: Shell, id: string): Page {
  const remove = async (): Promise<void> => {
    await shell.storage.removeReport(id);
    await shell.go(shell.path);
    shell.notice = t('report.deleted', 'The report is deleted.');
  };
  return () => ({
    layout: 'page',
    title: t('report.confirm', 'Delete this report for good?'),
    items: [backButton(shell), button(t('report.deleteIt', 'Delete it'), remove)],
  });
}

async function openStored(shell: Shell, id: string): Promise<void> {
  const { reports } = (await shell.load(gameOf(id) ?? '')).ui;
  if (!reports) throw new InputError(msg('report.newer', 'This report needs a newer Tickcade.'));
  const report = reports.open((await shell.storage.report(id)).content);
  const remove = button(t('report.delete', 'Delete'), () => shell.open(deletionPage(shell, id)));
  shell.open(reportPage(shell, id, () => report, [remove]));
}

export function reportsPage(shell: Shell, ids: readonly string[]): Page {
  const row = (id: string): ButtonItem =>
    button(shell.titleOf(gameOf(id)), () => openStored(shell, id), {
      detail: describeTime(timeOf(id)),
      help: t('report.openHelp', 'What the players answered'),
    });
  return () => ({
    layout: 'page',
    title: t('report.list', 'Reports'),
    items: [...ids.map(row), backButton(shell)],
  });
}
