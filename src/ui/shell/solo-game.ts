// A game played at this keyboard. It is saved as it goes, and becomes a record when it ends.

import { GameFault, InputError } from '../../engine/errors.ts';
import { HOUSE } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import type { Text } from '../../engine/messages.ts';
import type { Options } from '../../engine/options.ts';
import { type Replay, toReplay } from '../../engine/replay.ts';
import { Timeline } from '../../engine/timeline.ts';
import { LocalDriver } from '../../runtime/drivers/local.ts';
import { LiveMatch } from '../../runtime/live-match.ts';
import { WorkerJobs } from '../../runtime/worker-jobs.ts';
import { Autosave } from '../../storage/autosave.ts';
import type { Attachments, GameStorage, Progress } from '../../storage/game-storage.ts';
import type { GameRecord, Mark } from '../../storage/records.ts';
import type { UnplayedGame } from '../../storage/unplayed-game.ts';
import { t } from '../language.ts';
import type { StatusItem } from '../presenter.ts';
import { type ButtonItem, button } from '../widgets/menu.ts';
import { assetIn, comparedRules, gameRoute, type LoadedGame, requestWith } from './loaded-game.ts';
import type { Platform } from './platform.ts';
import type { GameInPlay, PlayContext } from './play-context.ts';
import { rankingFact } from './ranking-fact.ts';
import { saveReplayButton } from './save-replay.ts';

/** A game that has run this long is worth a save even if no key has been pressed. */
const WORTH_SAVING_MS = 2000;

export interface SoloParts {
  loaded: LoadedGame;
  options: Options;
  match: Match;
  attachments: Attachments;
  progress: Progress;
  /** The id of the save that it comes from. */
  resumes?: string;
  /** Its record, if it is over and only its results are shown again. */
  finished?: GameRecord;
}

export interface SoloHost {
  storage: GameStorage;
  /** Only where a game can be reloaded. */
  unplayed: UnplayedGame | undefined;
  spawnJobThread: Platform['spawnJobThread'];
  redraw(): void;
  warn(text: Text): void;
  download(name: string, content: string): void;
  /** Starts another game on the same files. */
  playAgain(options: Options): Promise<void>;
  rewind(game: SoloGame): void;
  watch(replay: Replay, id: string): Promise<void>;
}

export class SoloGame implements PlayContext {
  readonly driver: LocalDriver;
  private readonly link: string;
  private readonly live: LiveMatch;
  private readonly jobs: WorkerJobs;
  private readonly autosave: Autosave;
  private readonly marks: Set<string>;
  private isClosed = false;

  constructor(
    private readonly host: SoloHost,
    private readonly parts: SoloParts,
  ) {
    const { loaded, options, match, attachments, progress, resumes, finished } = parts;
    const request = requestWith(attachments, options, match.seed);
    this.jobs = new WorkerJobs(match.game.id, host.spawnJobThread);
    this.live = new LiveMatch(match, request, this.jobs);
    this.live.carryOnFrom(progress.elapsed);
    this.driver = new LocalDriver(this.live);
    this.marks = new Set(progress.marks);
    this.link = gameRoute(loaded, options, match.seed, attachments);
    this.autosave = new Autosave(host.storage, {
      game: match.game.id,
      attachments,
      replaces: resumes,
      finished,
      snapshot: () =>
        this.hasBegun ? { replay: this.replay(), progress: this.progress } : undefined,
      warn: host.warn,
    });
    // At once, so that the save which it replaces goes even if the player quits straight away.
    if (resumes) this.autosave.save();
    if (finished) void this.autosave.rank().then(host.redraw);
  }

  /** Once it is over, a reload shows its results. On another device the address is still its link. */
  get route(): string {
    return this.driver.isOver() ? `${this.link}&results-of=${this.autosave.id}` : this.link;
  }

  get hidesBoard(): boolean {
    return !this.driver.isOver();
  }

  /** All that it takes to carry it on as it is now. */
  get current(): SoloParts {
    return { ...this.parts, progress: this.progress, resumes: this.autosave.id };
  }

  noRecord(): StatusItem | undefined {
    if (this.marks.size === 0 || this.driver.isOver()) return undefined;
    return rankingFact({ kind: 'marked', marks: [...this.marks] }, this.parts.loaded.card);
  }

  facts(): StatusItem[] {
    const { loaded, progress, match } = this.parts;
    const origin = progress.daily
      ? { label: t('game.daily', 'Daily game'), value: progress.daily }
      : { label: t('play.seed', 'Seed'), value: match.seed };
    const { ranking } = this.autosave;
    const standing = ranking ? rankingFact(ranking, loaded.card) : this.noRecord();
    return standing ? [origin, standing] : [origin];
  }

  buttons(running: GameInPlay): ButtonItem[] {
    const again = (): void | Promise<void> => running.startAnew(() => this.restart(running));
    if (!this.driver.isOver()) {
      return [button(t('play.newGame', 'New game'), again, { key: 'n' }), this.rewindButton()];
    }
    const watch = (): Promise<void> => this.host.watch(this.replay(), this.autosave.id);
    return [
      button(t('play.again', 'Play again'), again, { key: 'n', primary: true }),
      button(t('replay.watch', 'Watch the replay'), watch, { key: 'r' }),
      saveReplayButton(this.host, () => this.replay()),
    ];
  }

  /** A daily game keeps its save, or a player could look at it and then start it again. */
  async restart({ options }: GameInPlay): Promise<void> {
    await this.host.playAgain(options);
    if (!this.parts.progress.daily) this.autosave.abandon();
  }

  changed(running: GameInPlay): void {
    const { loaded, options, attachments, match, progress, finished } = this.parts;
    if (finished) return;
    const noted = loaded.ui.practice?.note(this.driver.view(), loaded.memory());
    if (noted) loaded.remember(noted);
    if (!match.isOver) {
      this.autosave.saveSoon();
      return;
    }
    const [{ won, score }] = match.results();
    const { ms = match.ms, award, figures } = running.presenter.summary();
    const rules = comparedRules(match.game.options, options, attachments);
    const comparison = {
      game: match.game.id,
      options: rules,
      daily: progress.daily,
      seed: match.seed,
    };
    const result = { won, score, ms, award, figures, marks: [...this.marks] };
    this.autosave.finish({ ...comparison, ...result }, this.replay());
  }

  asset(name: string): string | null {
    return assetIn(this.parts.loaded, this.parts.attachments, name);
  }

  interrupted(): void {
    this.autosave.save();
    if (!this.hasBegun && this.marks.size === 0)
      this.host.unplayed?.note(this.link, this.driver.elapsed());
  }

  resumed(): void {
    this.host.unplayed?.forget(this.link);
    void this.learnFromCopies();
  }

  /** A game that failed before the house's first move would fail again each time that it was continued. */
  failed(error: unknown): void {
    const hasStarted = this.parts.match.log.some(({ seat }) => seat === HOUSE);
    if (error instanceof GameFault) this.saveUpToFault();
    else if (error instanceof InputError && !hasStarted) this.autosave.abandon();
  }

  usedHint(): void {
    this.mark('hints' satisfies Mark);
  }

  rewind(ms: number): void {
    if (this.live.rewind(ms) && !this.parts.match.game.freeRewind)
      this.mark('rewound' satisfies Mark);
  }

  setPace(pace: number): void {
    if (pace !== 1) this.usedHint();
    this.live.setPace(pace);
  }

  holdClock(isHeld: boolean): void {
    this.live.setPace(isHeld ? 0 : 1);
  }

  close(): void {
    this.isClosed = true;
    this.jobs.close();
    this.parts.match.close();
  }

  /** Rewind shows the board with the clock stopped, so it costs the record as soon as it opens. */
  private rewindButton(): ButtonItem {
    const { freeRewind } = this.parts.match.game;
    const label =
      freeRewind || this.marks.size > 0
        ? t('play.rewind', 'Rewind')
        : t('play.rewindAtCost', 'Rewind (sets no record)');
    const help = t('play.rewindHelp', 'Go back through this game, and take over from any moment');
    const rewind = (): void => {
      if (!freeRewind) this.mark('rewound' satisfies Mark);
      this.host.rewind(this);
    };
    return button(label, rewind, { key: 'r', help });
  }

  private mark(mark: string): void {
    if (this.marks.has(mark) || this.driver.isOver()) return;
    this.marks.add(mark);
    this.host.unplayed?.forget(this.link);
    this.autosave.save();
    this.host.redraw();
  }

  /** Another tab or terminal may have played this game, or helped with it. */
  private async learnFromCopies(): Promise<void> {
    const { match, progress } = this.parts;
    if (match.isOver || this.marks.size > 0 || !this.hasBegun) return;
    const marks = await this.autosave.marksFromCopies(this.replay(), progress.daily);
    for (const mark of this.isClosed ? [] : marks) this.mark(mark);
  }

  /** A move that threw may have changed half of the state, so the log is played again. */
  private saveUpToFault(): void {
    const { match } = this.parts;
    try {
      const timeline = new Timeline(match.game, match);
      timeline.seek(timeline.length);
      match.restore(timeline.match);
      this.autosave.save();
    } catch (error) {
      // The last save stands.
      if (!(error instanceof InputError)) throw error;
    }
    this.autosave.stop();
  }

  /** A game that can be met again is saved from the start, so that time spent looking at it counts. */
  private get hasBegun(): boolean {
    const { match, progress } = this.parts;
    if (progress.daily || progress.elapsed > 0) return true;
    return match.ms >= WORTH_SAVING_MS || match.log.some(({ seat }) => seat !== HOUSE);
  }

  private get progress(): Progress {
    return { ...this.parts.progress, elapsed: this.driver.elapsed(), marks: [...this.marks] };
  }

  private replay(): Replay {
    return toReplay(this.parts.match, this.parts.options);
  }
}
