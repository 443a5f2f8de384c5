// The reports that the host of a room keeps, such as what a class answered.

import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { writeWorkbook } from '../../engine/workbook.ts';
import { Classes } from '../../storage/classes.ts';
import { gameOf, timeOf } from '../../storage/ids.ts';
import { describeTime, sortableTime } from '../../storage/time-text.ts';
import type { Marksheet } from '../gradebook/marking.ts';
import { downloadName, reportTitle } from '../gradebook/naming.ts';
import { WORKBOOK } from '../gradebook/wording.ts';
import { reportSheets } from '../gradebook/workbooks.ts';
import { t, translate } from '../language.ts';
import type { OpenReport } from '../presenter.ts';
import type { Services } from '../shell/services.ts';
import { type ButtonItem, backButton, button, type Page } from '../widgets/menu.ts';
import { answersPage } from './gradebook/answers-page.ts';
import { GAME_MISSING } from './parts.ts';
import { ask } from './question.ts';
import { openWhenReady } from './waiting.ts';

type ReportServices = Services<'games' | 'platform' | 'storage'>;

/** Its bank and its class. One that cannot be read goes by its game. */
async function nameOf({ games, platform, storage }: ReportServices, id: string): Promise<string> {
  const stored = await storage.report(id).catch(() => undefined);
  const title = reportTitle(games, id, stored?.file);
  const played = await new Classes(platform.store)
    .open(stored?.classId ?? '')
    .catch(() => undefined);
  return played ? `${title}, ${played.name}` : title;
}

/** `current` is asked for each frame, since a game under way adds to its report. */
export async function reportPage(
  services: ReportServices,
  id: string,
  current: () => OpenReport,
  more: () => ButtonItem[] = () => [],
): Promise<Page> {
  const { nav } = services;
  const name = await nameOf(services, id);
  const time = describeTime(timeOf(id));
  const title = (): string => t('report.title', '{name}, {time}', { name, time });
  const download = (ending: string, content: string | Uint8Array): void =>
    nav.download(
      downloadName(`${name} ${sortableTime(timeOf(id)).replace(':', '')}`, ending),
      content,
    );
  const markButtons = (marksheet: () => Marksheet): ButtonItem[] => [
    button(t('report.answers', 'Answers'), () => nav.open(answersPage(nav, title, marksheet())), {
      help: t('report.answersHelp', 'What each player answered. It shows their names'),
    }),
    button(translate(WORKBOOK), async () =>
      download('.xlsx', await writeWorkbook(reportSheets(marksheet()))),
    ),
  ];
  return () => {
    const { sections, files, marksheet } = current();
    return {
      layout: 'page',
      title: title(),
      sections,
      itemsFirst: true,
      items: [
        ...files.map((file) =>
          button(translate(file.label), () => download(`-${file.name}`, file.make())),
        ),
        ...(marksheet ? markButtons(marksheet) : []),
        ...more(),
        backButton(nav),
      ],
    };
  };
}

function askToDelete(services: ReportServices, id: string, classId: string | undefined): void {
  const remove = async (): Promise<void> => {
    await services.storage.removeReport(id);
    await services.nav.go(services.nav.path);
    services.nav.notify(msg('report.deleted', 'The report is deleted.'));
  };
  ask(
    services,
    () => ({
      title: t('report.confirm', 'Delete this report permanently?'),
      text: classId && t('report.confirmMarks', 'Its marks leave the gradebook too.'),
      yes: t('report.deleteIt', 'Delete it'),
    }),
    remove,
  );
}

async function storedReportPage(services: ReportServices, id: string): Promise<Page> {
  const { reports } = (await services.games.load(gameOf(id) ?? '')).ui;
  if (!reports) throw new InputError(msg('report.newer', 'This report needs a newer Tickcade.'));
  const { content, classId } = await services.storage.report(id);
  const report = reports.open(content);
  const remove = (): ButtonItem[] => [
    button(t('report.delete', 'Delete'), () => askToDelete(services, id, classId)),
  ];
  return reportPage(services, id, () => report, remove);
}

export function openStoredReport(services: ReportServices, id: string): Promise<void> {
  return openWhenReady(services.nav, storedReportPage(services, id));
}

/** One cannot be opened while its game is not loaded. */
function reportRow(services: ReportServices, id: string, name: string): ButtonItem {
  const disabled = !services.games.has(gameOf(id));
  return button(name, () => openStoredReport(services, id), {
    detail: translate(describeTime(timeOf(id))),
    disabled,
    help: translate(disabled ? GAME_MISSING : msg('report.openHelp', 'What the players answered')),
  });
}

export async function reportsPage(services: ReportServices, ids: readonly string[]): Promise<Page> {
  const rows: ButtonItem[] = [];
  for (const id of ids) rows.push(reportRow(services, id, await nameOf(services, id)));
  return () => ({
    layout: 'page',
    title: t('report.list', 'Reports'),
    items: [...rows, backButton(services.nav)],
  });
}
