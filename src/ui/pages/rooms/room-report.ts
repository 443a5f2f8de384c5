// The report of a room's latest match. It is saved whenever it grows, and outlasts the match.

import { errorText } from '../../../engine/errors.ts';
import { msg } from '../../../engine/messages.ts';
import type { StoredReport } from '../../../storage/game-storage.ts';
import { newId } from '../../../storage/ids.ts';
import { withCorrections } from '../../gradebook/corrections.ts';
import { t } from '../../language.ts';
import type { OpenReport, ReportDraft } from '../../presenter.ts';
import { type ButtonItem, button, type Page } from '../../widgets/menu.ts';
import { reportPage } from '../reports.ts';
import { openWhenReady } from '../waiting.ts';
import type { RoomInfo } from './room.ts';
import { playedFileName } from './room-files.ts';

/** How far back to look for the report that a reload interrupted. */
const MOST_SEARCHED = 50;

interface Latest {
  source: string;
  id: Promise<string>;
  stamp: string;
  report: OpenReport;
  isOutdated?: boolean;
}

export class RoomReport {
  private latest: Latest | undefined;
  private saving = Promise.resolve();

  constructor(private readonly room: RoomInfo) {}

  /** Names the match. */
  private get source(): string {
    const { code, round } = this.room.client.lobby;
    return `${code}/${round}`;
  }

  update(): void {
    const { services, loaded, client } = this.room;
    const { reports } = loaded.ui;
    const draft = client.view === null ? undefined : reports?.draft(client.view);
    if (!reports || !draft) return;
    const { source } = this;
    const earlier = this.latest?.source === source ? this.latest : undefined;
    const ofClass = this.classOf(draft);
    const stamp = `${draft.stamp} ${JSON.stringify(ofClass)}`;
    if (stamp === earlier?.stamp) return;
    const stored = { source, content: draft.make(), file: playedFileName(this.room), ...ofClass };
    const id = earlier?.id ?? this.find(source).then((found) => found?.id ?? newId(loaded.game.id));
    const latest: Latest = { source, id, stamp, report: reports.open(stored.content) };
    if (earlier) earlier.isOutdated = true;
    this.latest = latest;
    const save = async (): Promise<void> => {
      // A class at its own pace can answer faster than the disk writes.
      if (!latest.isOutdated) await this.save(await id, stored);
    };
    this.saving = this.saving.then(save).catch((error) => {
      const text = msg(
        'report.failing',
        'The report is not being saved: {cause}. Download it instead.',
        { cause: errorText(error) },
      );
      services.nav.warn(text);
    });
  }

  /** After a reload in the lobby, the last match's report is only in storage. */
  async recover(): Promise<void> {
    const { services, loaded, client } = this.room;
    const { reports } = loaded.ui;
    const { source } = this;
    const found = reports && client.isHost && client.lobby.round > 0 && (await this.find(source));
    if (!found || this.latest) return;
    const report = reports.open(found.stored.content);
    this.latest = { source, id: Promise.resolve(found.id), stamp: '', report };
    services.platform.redraw();
  }

  buttons(): ButtonItem[] {
    const { services } = this.room;
    const { latest } = this;
    if (latest?.source !== this.source) return [];
    const current = (): OpenReport => (this.latest ?? latest).report;
    const page = async (): Promise<Page> => {
      await this.saving;
      return reportPage(services, await latest.id, current);
    };
    return [
      button(t('report.open', 'Report'), () => openWhenReady(services.nav, page()), {
        key: 't',
        help: t('report.help', 'The questions most missed, every answer, and files to save'),
      }),
    ];
  }

  /** The gradebook may have corrected the stored one meanwhile, even in another tab. */
  private async save(id: string, draft: StoredReport): Promise<void> {
    const { services, loaded } = this.room;
    const { storage } = services;
    const stored = draft.classId ? await storage.report(id).catch(() => undefined) : undefined;
    await storage.saveReport(
      id,
      withCorrections(loaded.ui.reports?.marking, draft, stored?.corrections),
    );
  }

  private classOf({ seats = [] }: ReportDraft): Pick<StoredReport, 'classId' | 'pupils' | 'seats'> {
    const { class: played } = this.room.client.lobby;
    if (!played) return {};
    return { classId: played.id, seats, pupils: seats.map((seat) => played.seats[seat] ?? null) };
  }

  private async find(source: string): Promise<{ id: string; stored: StoredReport } | undefined> {
    const { services, loaded } = this.room;
    const { storage } = services;
    for (const id of (await storage.reportIds(loaded.game.id)).slice(0, MOST_SEARCHED)) {
      const stored = await storage.report(id).catch(() => undefined);
      if (stored?.source === source) return { id, stored };
    }
    return undefined;
  }
}
