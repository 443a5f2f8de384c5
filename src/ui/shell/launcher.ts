// Every way to put a game on the screen: a new one, the daily one, a save, a replay or a bot.
// Each throws `InputError` before it changes anything.

import { InputError } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { startMatch } from '../../engine/headless.ts';
import type { Match } from '../../engine/match.ts';
import { msg } from '../../engine/messages.ts';
import {
  type FileField,
  fileFields,
  type Options,
  type OptionValues,
} from '../../engine/options.ts';
import { type Replay, toReplay, verifyReplay } from '../../engine/replay.ts';
import { quoted } from '../../engine/text.ts';
import { Timeline } from '../../engine/timeline.ts';
import { BotRecording } from '../../runtime/drivers/bot-recording.ts';
import { PlaybackDriver } from '../../runtime/drivers/playback.ts';
import { newSeed, parseSeed } from '../../runtime/seed.ts';
import { today } from '../../storage/daily.ts';
import type { Attachments, GameStorage, Progress } from '../../storage/game-storage.ts';
import { newestFirst } from '../../storage/ids.ts';
import type { Mark } from '../../storage/records.ts';
import type { Settings } from '../../storage/settings.ts';
import { UnplayedGame } from '../../storage/unplayed-game.ts';
import type { GameLoader } from './game-loader.ts';
import {
  assetIn,
  type FileNames,
  gameRoute,
  type LoadedGame,
  namesOf,
  readFile,
  requestWith,
} from './loaded-game.ts';
import type { Navigator } from './navigator.ts';
import type { Platform } from './platform.ts';
import { ReplayViewer, type ReplayViewerParts } from './replay-viewer.ts';
import { openSave, resumeFirst } from './saved-games.ts';
import { SoloGame, type SoloHost, type SoloParts } from './solo-game.ts';

interface Start {
  /** One that the player chose. */
  seed?: string;
  attachments?: Attachments;
}

type Origin = Pick<SoloParts, 'loaded' | 'options' | 'attachments'>;

/** A stored game plays by its set-up, so options that this version refuses can be dropped. */
function storedOptions(loaded: LoadedGame, stored: OptionValues): Options {
  try {
    return loaded.optionsFrom(stored);
  } catch (error) {
    if (error instanceof InputError) return loaded.optionsFrom({});
    throw error;
  }
}

function todaysGame(loaded: LoadedGame): { date: string; options: Options; seed: string } {
  const date = today();
  return { date, options: loaded.optionsFrom(loaded.ui.daily ?? {}), seed: `daily-${date}` };
}

/** Today's seed and options make the daily game however they were reached, as by a reload. */
function freshProgress({ loaded, options, attachments }: Origin, seed?: string): Progress {
  if (seed === undefined) return { elapsed: 0, marks: [] };
  const daily = todaysGame(loaded);
  const isDaily =
    Object.keys(attachments).length === 0 &&
    gameRoute(loaded, options, seed) === gameRoute(loaded, daily.options, daily.seed);
  if (isDaily) return { elapsed: 0, marks: [], daily: daily.date };
  return { elapsed: 0, marks: ['chosenSeed' satisfies Mark] };
}

function takenOver(origin: Origin, match: Match): SoloParts {
  return { ...origin, match, progress: { elapsed: match.ms, marks: ['takenOver' satisfies Mark] } };
}

function missingFrom(attachments: Attachments, wanted: FileNames): string | undefined {
  const names = namesOf(attachments);
  return Object.keys(wanted).find((key) => names[key] !== wanted[key]);
}

function missingFile({ label }: FileField, name: string): InputError {
  return new InputError(
    msg(
      'link.missingFile',
      '{label}: {name} is missing, because a link cannot contain a file. Choose it here.',
      { label, name: quoted(name) },
    ),
  );
}

/** The files that Play again keeps. */
function lasting({ game }: LoadedGame, attachments: Attachments): Attachments {
  const fields = fileFields(game.options).filter(({ key, once }) => !once && key in attachments);
  return Object.fromEntries(fields.map(({ key }) => [key, attachments[key]]));
}

export interface LauncherHost {
  nav: Navigator;
  games: GameLoader;
  storage: GameStorage;
  settings: Settings;
  platform: Platform;
}

export class Launcher {
  private readonly unplayed: UnplayedGame | undefined;

  constructor(private readonly host: LauncherHost) {
    if (host.platform.kind === 'web') this.unplayed = new UnplayedGame(host.settings);
  }

  async play(loaded: LoadedGame, options: Options, start: Start = {}): Promise<void> {
    const { seed = newSeed(), attachments = loaded.attachments(options) } = start;
    const request = requestWith(attachments, options, seed);
    const practice = start.seed === undefined ? loaded.ui.practice : undefined;
    const recalled = await practice?.recall(request, loaded.memory());
    const fitted = start.seed === undefined ? this.fit(loaded, options) : options;
    const origin = { loaded, options: { ...fitted, ...recalled }, attachments };
    const match = startMatch(loaded.game, { ...request, options: origin.options });
    const elapsed = this.unplayed?.elapsedAt(gameRoute(loaded, origin.options, seed, attachments));
    const progress =
      elapsed === undefined ? freshProgress(origin, start.seed) : { elapsed, marks: [] };
    return this.solo({ ...origin, match, progress });
  }

  /** Plays on one file, and leaves the chosen options and files as they are. */
  async open(loaded: LoadedGame, field: FileField, name: string, bytes: Uint8Array): Promise<void> {
    const attachments = { [field.key]: await readFile(field, { name, bytes }) };
    const options = loaded.optionsFrom(loaded.fitted({ mode: field.modes?.[0] }));
    const start = (): Promise<void> => this.play(loaded, options, { attachments });
    const { running } = this.host.nav;
    await (running ? running.startAnew(start) : start());
  }

  async daily(loaded: LoadedGame): Promise<void> {
    const { options, seed } = todaysGame(loaded);
    if (await this.resumeSame(loaded, options, seed)) return;
    await this.play(loaded, options, { seed, attachments: {} });
  }

  /** A link can name its files, but not bring them. Reloading an unfinished game carries it on. */
  async followLink(
    loaded: LoadedGame,
    { seed, resultsOf, ...query }: Record<string, string>,
    chooseKept: (key: string, name: string) => Promise<void>,
  ): Promise<void> {
    const fields = fileFields(loaded.game.options).filter(({ key }) => key in query);
    const files = Object.fromEntries(fields.map(({ key }) => [key, query[key]]));
    const given = Object.entries(query).filter(([key]) => !Object.hasOwn(files, key));
    const values = Object.fromEntries(given);
    const options = loaded.optionsFrom(seed === undefined ? loaded.fitted(values) : values);
    if (seed !== undefined && (await this.resumeSame(loaded, options, parseSeed(seed), files)))
      return;
    const wanted = missingFrom(loaded.attachments(options), files);
    if (wanted) await chooseKept(wanted, files[wanted]);
    const missing = missingFrom(loaded.attachments(options), files);
    const field = fields.find(({ key }) => key === missing);
    if (field) throw missingFile(field, files[field.key]);
    if (resultsOf !== undefined && (await this.showResults(loaded, options, resultsOf))) return;
    await this.play(loaded, options, { seed });
  }

  async resume(id: string): Promise<void> {
    const { loaded, replay, match, progress, attachments } = await openSave(this.host, id);
    const options = storedOptions(loaded, replay.options);
    await this.carryOn({ loaded, options, match, attachments, progress, resumes: id });
  }

  /** Carries on the first of these saves that opens. It waits, paused, if others did not. */
  async resumeFirst(ids: readonly string[]): Promise<void> {
    const problems = await resumeFirst(ids, (id) => this.resume(id));
    if (!problems) return;
    this.host.nav.pause();
    this.host.nav.warn(problems);
  }

  /** Carries on an unfinished game with these very options, seed and files, if there is one. */
  async resumeSame(
    loaded: LoadedGame,
    options: Options,
    seed: string,
    files: FileNames = {},
  ): Promise<boolean> {
    const { storage } = this.host;
    await storage.refresh();
    for (const id of newestFirst(storage.saves, loaded.game.id)) {
      const save = await storage.peek(id).catch(() => undefined);
      if (!save || missingFrom(save.attachments, files)) continue;
      const { replay } = save;
      const route = gameRoute(loaded, storedOptions(loaded, replay.options), replay.seed);
      if (route !== gameRoute(loaded, options, seed)) continue;
      await this.resume(id);
      return true;
    }
    return false;
  }

  async watch(
    replay: Replay,
    kept: { id?: string; attachments?: Attachments; seat?: Seat; names?: string[] } = {},
  ): Promise<void> {
    const loaded = await this.host.games.load(replay.game);
    const timeline = verifyReplay(loaded.game, replay);
    timeline.seek(0);
    const options = storedOptions(loaded, replay.options);
    const origin = { loaded, options, attachments: kept.attachments ?? {} };
    const driver = new PlaybackDriver(timeline);
    if (kept.seat !== undefined) driver.watchSeat(kept.seat);
    this.view(origin, {
      driver,
      names: kept.names,
      route: kept.id ? `replay/${kept.id}` : 'records',
      notes: replay.notes,
      bot: replay.bot,
      replay: () => replay,
    });
  }

  /** Plays on from a moment of a replay. */
  async takeOver(replay: Replay, position: number): Promise<void> {
    const loaded = await this.host.games.load(replay.game);
    const timeline = verifyReplay(loaded.game, replay);
    timeline.seek(position);
    const origin = { loaded, options: storedOptions(loaded, replay.options), attachments: {} };
    await this.carryOn(takenOver(origin, timeline.match.clone()));
  }

  async watchBot(loaded: LoadedGame, chosen: Options): Promise<void> {
    const options = this.fit(loaded, chosen);
    const origin = { loaded, options, attachments: loaded.attachments(options) };
    const request = requestWith(origin.attachments, options, newSeed());
    const played = startMatch(loaded.game, request);
    const live = new BotRecording(played, request, (error) => this.host.nav.fail(error));
    this.view(origin, {
      driver: new PlaybackDriver(new Timeline(played.game, played), live),
      route: `${loaded.game.id}/bot`,
      notes: live.notes,
      replay: () => toReplay(played, options, live.notes),
    });
  }

  /** Says whether that finished game is stored here. */
  private async showResults(loaded: LoadedGame, options: Options, id: string): Promise<boolean> {
    const { storage, nav } = this.host;
    const { records } = await storage.records(loaded.game.id);
    const finished = records.find((record) => record.id === id);
    if (!finished || !(await storage.replayIds()).has(id)) return false;
    const match = verifyReplay(loaded.game, await storage.replay(id)).match.clone();
    const progress = { elapsed: match.ms, marks: finished.marks, daily: finished.daily };
    await this.solo({
      loaded,
      options,
      match,
      attachments: loaded.attachments(options),
      progress,
      finished,
    });
    nav.pause();
    return true;
  }

  private fit({ ui }: LoadedGame, options: Options): Options {
    const { platform } = this.host;
    const fitted = ui.fitting?.fit(options, { ...platform.boardSize(), kind: platform.kind });
    return { ...options, ...fitted };
  }

  /** Opens the game so far, stopped at its end. */
  private rewind(game: SoloGame): void {
    const { loaded, options, attachments, match: played } = game.current;
    const driver = new PlaybackDriver(new Timeline(played.game, played));
    driver.setPlaying(false);
    driver.seek(played.position);
    this.view(game.current, {
      driver,
      route: gameRoute(loaded, options, played.seed, attachments),
      notes: [],
      replay: () => toReplay(played, options),
      usedHint: () => game.usedHint(),
      takeOver: (match) => {
        const { current } = game;
        const elapsed = match.position < played.position ? match.ms : current.progress.elapsed;
        return this.carryOn({ ...current, match, progress: { ...current.progress, elapsed } });
      },
    });
  }

  private view(
    origin: Origin,
    parts: Omit<ReplayViewerParts, 'takeOver'> & Partial<ReplayViewerParts>,
  ): void {
    const { nav } = this.host;
    const takeOver = (match: Match): Promise<void> => this.carryOn(takenOver(origin, match));
    const asset = (name: string): string | null => assetIn(origin.loaded, origin.attachments, name);
    const viewer = new ReplayViewer(nav, { takeOver, asset, ...parts });
    nav.showGame(origin.loaded, origin.options, viewer);
  }

  /** A game with a clock starts paused, so that the player can get ready. */
  private async carryOn(parts: SoloParts): Promise<void> {
    await this.solo(parts);
    if (parts.match.rate) this.host.nav.pause();
  }

  private async solo(parts: SoloParts): Promise<void> {
    const { nav, storage, platform } = this.host;
    const { loaded, options, match, attachments } = parts;
    const scheduler = await platform.schedulerFor?.(match);
    if (scheduler) match.useScheduler(scheduler);
    const host: SoloHost = {
      storage,
      unplayed: this.unplayed,
      redraw: () => platform.redraw(),
      spawnJobThread: platform.spawnJobThread,
      warn: (text) => nav.warn(text),
      download: (name, content) => nav.download(name, content),
      playAgain: (chosen) =>
        this.play(loaded, chosen, { attachments: lasting(loaded, attachments) }),
      rewind: (game) => this.rewind(game),
      watch: (replay, id) => this.watch(replay, { id, attachments }),
    };
    nav.showGame(loaded, options, new SoloGame(host, parts));
  }
}
