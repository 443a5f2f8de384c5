import { InputError } from '../../engine/errors.ts';
import { startMatch } from '../../engine/headless.ts';
import type { Match } from '../../engine/match.ts';
import type { FileField, Options, OptionValues } from '../../engine/options.ts';
import { type Replay, toReplay, verifyReplay } from '../../engine/replay.ts';
import { Timeline } from '../../engine/timeline.ts';
import { BotFeed } from '../../runtime/drivers/bot-feed.ts';
import { PlaybackDriver } from '../../runtime/drivers/playback.ts';
import { newSeed } from '../../runtime/seed.ts';
import type { Attachments, Progress } from '../../storage/archive.ts';
import { newestFirst } from '../../storage/ids.ts';
import type { Mark } from '../../storage/records.ts';
import type { Arcade } from './arcade.ts';
import { readFile, requestWith } from './attachments.ts';
import type { Cabinet } from './cabinet.ts';
import { gameRoute } from './route.ts';
import { SoloGame, type SoloParts } from './solo.ts';
import { Viewing } from './viewing.ts';

interface Start {
  /** One that the player chose. */
  seed?: string;
  attachments?: Attachments;
}

type Origin = Pick<SoloParts, 'cabinet' | 'options' | 'attachments'>;

function newMatch({ cabinet, options, attachments }: Origin, seed: string): Match {
  return startMatch(cabinet.game, requestWith(attachments, options, seed));
}

/** The set-up rules a stored game, so options that this version no longer takes can be let go. */
function storedOptions(cabinet: Cabinet, stored: OptionValues): Options {
  try {
    return cabinet.optionsFrom(stored);
  } catch (error) {
    if (error instanceof InputError) return cabinet.optionsFrom({});
    throw error;
  }
}

/** The day is counted in UTC, so that it is the same one everywhere. */
function todaysGame(cabinet: Cabinet): { date: string; options: Options; seed: string } {
  const date = new Date().toISOString().slice(0, 10);
  return { date, options: cabinet.optionsFrom(cabinet.ui.daily ?? {}), seed: `daily-${date}` };
}

/** Today's game is the daily one by its seed or link too, as after a reload. */
function freshProgress({ cabinet, options, attachments }: Origin, seed?: string): Progress {
  if (seed === undefined) return { elapsed: 0, marks: [] };
  const today = todaysGame(cabinet);
  const isDaily =
    Object.keys(attachments).length === 0 &&
    gameRoute(cabinet, options, seed) === gameRoute(cabinet, today.options, today.seed);
  if (isDaily) return { elapsed: 0, marks: [], daily: today.date };
  return { elapsed: 0, marks: ['chosen seed' satisfies Mark] };
}

/** Every way to put a game on the screen. Each throws `InputError` before it changes anything. */
export class Launcher {
  constructor(private readonly arcade: Arcade) {}

  play(cabinet: Cabinet, options: Options, start: Start = {}): Promise<void> {
    const { seed = newSeed(), attachments = cabinet.attachments(options) } = start;
    const request = requestWith(attachments, options, seed);
    const practice = start.seed === undefined ? cabinet.ui.practice : undefined;
    const recalled = practice?.recall(request, cabinet.memory());
    const origin = { cabinet, options: { ...options, ...recalled }, attachments };
    const match = newMatch(origin, seed);
    return this.solo({ ...origin, match, progress: freshProgress(origin, start.seed) });
  }

  /** Plays on one file, and leaves the chosen options and files as they are. */
  async open(cabinet: Cabinet, field: FileField, name: string, bytes: Uint8Array): Promise<void> {
    const attachments = { [field.key]: await readFile(field, name, bytes) };
    await this.play(cabinet, cabinet.optionsFrom({ mode: field.modes?.[0] }), { attachments });
  }

  async daily(cabinet: Cabinet): Promise<void> {
    const { options, seed } = todaysGame(cabinet);
    if (await this.resumeSame(cabinet, options, seed)) return;
    await this.play(cabinet, options, { seed, attachments: {} });
  }

  async resume(id: string): Promise<void> {
    const { replay, progress, attachments } = await this.arcade.archive.load(id);
    const cabinet = await this.arcade.cabinet(replay.game);
    const match = verifyReplay(cabinet.game, replay).fork();
    const options = storedOptions(cabinet, replay.options);
    await this.carryOn({ cabinet, options, match, attachments, progress, resumes: id });
  }

  /** Carries on an unfinished game with these very options and seed, if there is one. */
  async resumeSame(cabinet: Cabinet, options: Options, seed: string): Promise<boolean> {
    const { archive } = this.arcade;
    await archive.refresh();
    for (const id of newestFirst(archive.saves, cabinet.game.id)) {
      const { replay } = (await archive.load(id).catch(() => undefined)) ?? {};
      const route =
        replay && gameRoute(cabinet, storedOptions(cabinet, replay.options), replay.seed);
      if (route !== gameRoute(cabinet, options, seed)) continue;
      await this.resume(id);
      return true;
    }
    return false;
  }

  async watch(
    replay: Replay,
    kept: { id?: string; attachments?: Attachments } = {},
  ): Promise<void> {
    const cabinet = await this.arcade.cabinet(replay.game);
    const timeline = verifyReplay(cabinet.game, replay);
    timeline.seek(0);
    const options = storedOptions(cabinet, replay.options);
    const origin = { cabinet, options, attachments: kept.attachments ?? {} };
    const viewing = new Viewing(this.arcade, {
      driver: new PlaybackDriver(timeline),
      route: kept.id ? `replay/${kept.id}` : 'records',
      notes: replay.notes,
      replay: () => replay,
      takeOver: (match) => this.takeOver(origin, match),
    });
    this.arcade.begin(cabinet, options, viewing);
  }

  watchBot(cabinet: Cabinet, options: Options): void {
    const origin = { cabinet, options, attachments: cabinet.attachments(options) };
    const request = requestWith(origin.attachments, options, newSeed());
    const played = startMatch(cabinet.game, request);
    const feed = new BotFeed(played, request, (error) => this.arcade.fail(error));
    const viewing = new Viewing(this.arcade, {
      driver: new PlaybackDriver(new Timeline(played.game, played), feed),
      route: `${cabinet.game.id}/bot`,
      notes: feed.notes,
      replay: () => toReplay(played, options, feed.notes),
      takeOver: (match) => this.takeOver(origin, match),
    });
    this.arcade.begin(cabinet, options, viewing);
  }

  /** Opens the game so far, stopped at its end. Taking over right there costs no mark. */
  rewind(game: SoloParts): void {
    const { cabinet, options, match: played } = game;
    const driver = new PlaybackDriver(new Timeline(played.game, played));
    driver.setPlaying(false);
    driver.seek(played.position);
    const viewing = new Viewing(this.arcade, {
      driver,
      route: gameRoute(cabinet, options, played.seed),
      notes: [],
      replay: () => toReplay(played, options),
      takeOver: (match) => {
        const marks = [...game.progress.marks, 'rewound' satisfies Mark];
        const rewound = { ...game.progress, elapsed: match.ms, marks };
        const progress = match.position < played.position ? rewound : game.progress;
        return this.carryOn({ ...game, match, progress });
      },
    });
    this.arcade.begin(cabinet, options, viewing);
  }

  private takeOver(origin: Origin, match: Match): Promise<void> {
    const progress = { elapsed: match.ms, marks: ['taken over' satisfies Mark] };
    return this.carryOn({ ...origin, match, progress });
  }

  /** Paused if there is a clock: nobody wants to be dropped into the middle of a chase. */
  private async carryOn(parts: SoloParts): Promise<void> {
    await this.solo(parts);
    if (parts.match.rate) this.arcade.pause();
  }

  private async solo(parts: SoloParts): Promise<void> {
    const { arcade } = this;
    const scheduler = await arcade.platform.schedulerFor?.(parts.match);
    if (scheduler) parts.match.scheduler = scheduler;
    arcade.begin(parts.cabinet, parts.options, new SoloGame(arcade, parts));
  }
}
