// The reports that the host of a room keeps, such as what a class answered.
import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import { describeTime } from '../../storage/record-text.ts';
import { t, translate } from '../language.ts';
import type { OpenReport } from '../presenter.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, backButton, button, type Page } from '../widgets/menu.ts';
import { storedPage } from './parts.ts';

type ReportServices = Services<'games' | 'storage'>;

/** `current` is asked for each frame, since a game under way adds to its report. */
export function reportPage(
  services: ReportServices,
  id: string,
  current: () => OpenReport,
  more: () => ButtonItem[] = () => [],
): Page {
  const prefix = `${gameOf(id)}-${timeOf(id).replace(/[:Z]/g, '')}`;
  const saveButton = ({ label, name, make }: OpenReport['files'][number]): ButtonItem =>
    button(translate(label), () => {
      services.nav.download(`${prefix}-${name}`, make());
    });
  return () => {
    const { sections, files } = current();
    return {
      layout: 'page',
      title: t('report.title', '{game} report, {time}', {
        game: services.games.titleOf(gameOf(id)),
        time: describeTime(timeOf(id)),
      }),
      sections,
      itemsFirst: true,
      items: [...files.map(saveButton), ...more(), backButton(services.nav)],
    };
  };
}

function deletionPage(services: ReportServices, id: string): Page {
  const remove = async (): Promise<void> => {
    await services.storage.removeReport(id);
    await services.nav.go(services.nav.path);
    services.nav.notify(msg('report.deleted', 'The report is deleted.'));
  };
  return () => ({
    layout: 'page',
    title: t('report.confirm', 'Delete this report for good?'),
    items: [backButton(services.nav), button(t('report.deleteIt', 'Delete it'), remove)],
  });
}

async function openStored(services: ReportServices, id: string): Promise<void> {
  const { reports } = (await services.games.load(gameOf(id) ?? '')).ui;
  if (!reports) throw new InputError(msg('report.newer', 'This report needs a newer Tickcade.'));
  const report = reports.open((await services.storage.report(id)).content);
  const remove = (): ButtonItem[] => [
    button(t('report.delete', 'Delete'), () => services.nav.open(deletionPage(services, id))),
  ];
  services.nav.open(reportPage(services, id, () => report, remove));
}

export function reportsPage(services: ReportServices, ids: readonly string[]): Page {
  const title = msg('report.list', 'Reports');
  const help = msg('report.openHelp', 'What the players answered');
  return storedPage(
    services,
    () => ids,
    { title, help },
    (id) => openStored(services, id),
  );
}
