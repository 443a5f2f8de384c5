import { errorText } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import { newId } from '../../../storage/ids.ts';
import { t } from '../../language.ts';
import type { OpenReport } from '../../presenter.ts';
import { type ButtonItem, button } from '../../widgets/menu.ts';
import { reportPage } from '../reports.ts';
import type { RoomInfo } from './room.ts';

/** How far back to look for the report that a reload interrupted. */
const MOST_SEARCHED = 5;

/** Saves the report of one match whenever it grows. */
export class ReportAutosave {
  private readonly source: string;
  private id: Promise<string> | undefined;
  private latest: { stamp: string; report: OpenReport } | undefined;

  constructor(private readonly room: RoomInfo) {
    const { code, round } = room.client.lobby;
    this.source = `${code}/${round}`;
  }

  update(view: unknown): void {
    const { services, loaded, client } = this.room;
    const { reports } = loaded.ui;
    // The view of a rematch may arrive just before this match leaves the screen.
    const isOurs = this.source === `${client.lobby.code}/${client.lobby.round}`;
    const draft = isOurs ? reports?.draft(view) : undefined;
    if (!reports || !draft || draft.stamp === this.latest?.stamp) return;
    const content = draft.make();
    this.latest = { stamp: draft.stamp, report: reports.open(content) };
    this.id ??= this.findId();
    this.id
      .then((id) => services.storage.saveReport(id, { source: this.source, content }))
      .catch((error) => {
        const text = msg(
          'report.failing',
          'The report is not being saved: {cause}. Download it instead.',
          { cause: errorText(error) },
        );
        services.nav.warn(text);
      });
  }

  buttons(): ButtonItem[] {
    const { services } = this.room;
    const { id, latest } = this;
    if (!id || !latest) return [];
    const current = (): OpenReport => (this.latest ?? latest).report;
    const open = async (): Promise<void> =>
      services.nav.open(reportPage(services, await id, current));
    return [
      button(t('report.open', 'Report'), open, {
        key: 't',
        help: t('report.help', 'The questions most missed, and CSV files'),
      }),
    ];
  }

  private async findId(): Promise<string> {
    const { services, loaded } = this.room;
    const { storage } = services;
    for (const id of (await storage.reportIds(loaded.game.id)).slice(0, MOST_SEARCHED)) {
      const stored = await storage.report(id).catch(() => undefined);
      if (stored?.source === this.source) return id;
    }
    return newId(loaded.game.id);
  }
}
