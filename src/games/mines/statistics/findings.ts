// What is known of the player's games. It grows while replays are studied on a worker.
import * as v from 'valibot';
import type { GameRecord } from '../../../storage/records.ts';
import type { StatisticsHost } from '../../../ui/statistics.ts';
import type { Figures } from '../review/figures.ts';
import { type Miss, studyJob } from './study.ts';

/** Misses are looked for in so many of the latest games, so that old habits drop out. */
const RECENT_GAMES = 50;

const FIGURES = v.object({ threeBv: v.number(), clicks: v.number(), flagClicks: v.number() });

export interface DatedMiss extends Miss {
  record: GameRecord;
}

export class Findings {
  /** Newest first. */
  readonly misses: DatedMiss[] = [];
  /** The games in which they were looked for. */
  reviewed = 0;
  /** The games that are still to be studied. */
  waiting = 0;
  private readonly figures = new Map<string, Figures>();

  constructor(private readonly host: StatisticsHost) {}

  figuresOf({ id }: GameRecord): Figures | undefined {
    return this.figures.get(id);
  }

  /** Takes the figures that records hold at once, and those of older wins from their replays. */
  async gather(records: GameRecord[]): Promise<void> {
    for (const { id, figures } of records) {
      if (v.is(FIGURES, figures)) this.figures.set(id, figures);
    }
    const newest = records.toSorted((a, b) => Number(a.at < b.at) - Number(a.at > b.at));
    const wanted = newest.filter(
      ({ id, won }, index) => index < RECENT_GAMES || (won && !this.figures.has(id)),
    );
    this.waiting = wanted.length;
    try {
      for (const [index, record] of wanted.entries()) {
        await this.study(record, index < RECENT_GAMES);
        this.waiting--;
        if (index % 10 === 0) this.host.redraw();
      }
    } finally {
      this.waiting = 0;
      this.host.jobs.close();
      this.host.redraw();
    }
  }

  private async study(record: GameRecord, findsMisses: boolean): Promise<void> {
    const replay = await this.host.replay(record.id);
    const study = replay && (await this.host.jobs.run(studyJob, { replay, findsMisses }));
    if (!study) return;
    this.figures.set(record.id, study.figures);
    this.misses.push(...study.misses.map((miss) => ({ ...miss, record })).reverse());
    if (findsMisses) this.reviewed++;
  }
}
