// A game played at this keyboard. It is saved as it goes, and becomes a record when it ends.

import { GameFault, InputError } from '../../engine/errors.ts';
import { HOUSE } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import type { Text } from '../../engine/messages.ts';
import { essentialOptions, type Options, type OptionValues } from '../../engine/options.ts';
import { type Replay, toReplay } from '../../engine/replay.ts';
import { Timeline } from '../../engine/timeline.ts';
import { LocalDriver } from '../../runtime/drivers/local.ts';
import { LiveMatch } from '../../runtime/live-match.ts';
import { WorkerJobs } from '../../runtime/worker-jobs.ts';
import { Autosave, type Ranking } from '../../storage/autosave.ts';
import type { Attachments, GameStorage, Progress } from '../../storage/game-storage.ts';
import { describeMarks, describeResult } from '../../storage/record-text.ts';
import type { Mark } from '../../storage/records.ts';
import { t, translate } from '../language.ts';
import type { Card } from '../manifest.ts';
import type { StatusItem } from '../presenter.ts';
import { type ButtonItem, button } from '../widgets/menu.ts';
import { assetIn, baseName, gameRoute, type LoadedGame, requestWith } from './loaded-game.ts';
import type { Platform } from './platform.ts';
import type { GameInPlay, PlayContext } from './play-context.ts';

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
}

export interface SoloHost {
  storage: GameStorage;
  spawnJobThread: Platform['spawnJobThread'];
  warn(text: Text): void;
  /** Starts another game on the same files. */
  playAgain(options: Options): Promise<void>;
  rewind(parts: SoloParts): void;
  watch(replay: Replay, id: string): Promise<void>;
}

function rankingFact(ranking: Ranking, { awards }: Card): StatusItem {
  switch (ranking.kind) {
    case 'marked':
      return {
        label: t('results.noRecord', 'No record'),
        value: translate(describeMarks(ranking.marks)),
        colour: 'muted',
      };
    case 'beaten':
      return {
        label: t('results.yourBest', 'Your best'),
        value: translate(describeResult(ranking.best, awards)),
      };
    case 'best':
      return {
        label: t('results.record', 'Record'),
        value: t('results.newBest', 'A new best!'),
        colour: 'accent',
      };
    case 'unsaved':
      return {
        label: t('results.notSaved', 'Not saved'),
        value: translate(ranking.cause),
        colour: 'bad',
      };
  }
}

export class SoloGame implements PlayContext {
  readonly driver: LocalDriver;
  readonly route: string;
  private readonly live: LiveMatch;
  private readonly jobs: WorkerJobs;
  private readonly autosave: Autosave;
  private readonly marks: Set<string>;

  constructor(
    private readonly host: SoloHost,
    private readonly parts: SoloParts,
  ) {
    const { loaded, options, match, attachments, progress, resumes } = parts;
    const request = requestWith(attachments, options, match.seed);
    this.jobs = new WorkerJobs(match.game.id, host.spawnJobThread);
    this.live = new LiveMatch(match, request, this.jobs);
    this.live.carryOnFrom(progress.elapsed);
    this.driver = new LocalDriver(this.live);
    this.marks = new Set(progress.marks);
    this.route = gameRoute(loaded, options, match.seed, attachments);
    this.autosave = new Autosave(host.storage, {
      game: match.game.id,
      attachments,
      replaces: resumes,
      snapshot: () =>
        this.hasBegun ? { replay: this.replay(), progress: this.progress } : undefined,
      warn: host.warn,
    });
    // At once, so that the save which it replaces goes even if the player quits straight away.
    if (resumes) this.autosave.save();
  }

  facts(): StatusItem[] {
    const { loaded, progress, match } = this.parts;
    const origin = progress.daily
      ? { label: t('game.daily', 'Daily game'), value: progress.daily }
      : { label: t('play.seed', 'Seed'), value: match.seed };
    const { ranking } = this.autosave;
    return ranking ? [origin, rankingFact(ranking, loaded.card)] : [origin];
  }

  buttons(running: GameInPlay): ButtonItem[] {
    const again = (): void | Promise<void> => running.startAnew(() => this.restart(running));
    if (!this.driver.isOver()) {
      const help = t('play.rewindHelp', 'Go back through this game, and take over from any moment');
      const rewind = (): void =>
        this.host.rewind({ ...this.parts, progress: this.progress, resumes: this.autosave.id });
      return [
        button(t('play.newGame', 'New game'), again, { key: 'n' }),
        button(t('play.rewind', 'Rewind'), rewind, { key: 'r', help }),
      ];
    }
    const watch = (): Promise<void> => this.host.watch(this.replay(), this.autosave.id);
    return [
      button(t('play.again', 'Play again'), again, { key: 'n', primary: true }),
      button(t('replay.watch', 'Watch the replay'), watch, { key: 'r' }),
    ];
  }

  /** A daily game keeps its save, or a player could look at it and then start it again. */
  async restart({ options }: GameInPlay): Promise<void> {
    await this.host.playAgain(options);
    if (!this.parts.progress.daily) this.autosave.abandon();
  }

  changed(running: GameInPlay): void {
    const { loaded, match, progress } = this.parts;
    const noted = loaded.ui.practice?.note(this.driver.view(), loaded.memory());
    if (noted) loaded.remember(noted);
    if (!match.isOver) {
      this.autosave.saveSoon();
      return;
    }
    const [{ won, score }] = match.results();
    const { ms = match.ms, award } = running.presenter.summary();
    const comparison = { game: match.game.id, options: this.rules(), daily: progress.daily };
    const result = { won, score, ms, award, marks: [...this.marks] };
    this.autosave.finish({ ...comparison, ...result }, this.replay());
  }

  asset(name: string): string | null {
    return assetIn(this.parts.loaded, this.parts.attachments, name);
  }

  interrupted(): void {
    this.autosave.save();
  }

  /** A game that failed before the house's first move would fail again each time that it was continued. */
  failed(error: unknown): void {
    const hasStarted = this.parts.match.log.some(({ seat }) => seat === HOUSE);
    if (error instanceof GameFault) this.saveUpToFault();
    else if (error instanceof InputError && !hasStarted) this.autosave.abandon();
  }

  usedHint(): void {
    if (this.marks.has('hints') || this.driver.isOver()) return;
    this.marks.add('hints' satisfies Mark);
    this.autosave.saveSoon();
  }

  rewind(ms: number): void {
    if (this.live.rewind(ms) && !this.parts.match.game.freeRewind)
      this.marks.add('rewound' satisfies Mark);
  }

  setPace(pace: number): void {
    if (pace !== 1) this.usedHint();
    this.live.setPace(pace);
  }

  holdClock(isHeld: boolean): void {
    this.live.setPace(isHeld ? 0 : 1);
  }

  close(): void {
    this.jobs.close();
    this.parts.match.close();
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

  private get hasBegun(): boolean {
    const { match } = this.parts;
    return match.ms >= WORTH_SAVING_MS || match.log.some(({ seat }) => seat !== HOUSE);
  }

  private get progress(): Progress {
    return { ...this.parts.progress, elapsed: this.driver.elapsed(), marks: [...this.marks] };
  }

  private replay(): Replay {
    return toReplay(this.parts.match, this.parts.options);
  }

  /** What makes two games comparable. Players' names do not, and the files that they use do. */
  private rules(): OptionValues {
    const { match, options, attachments } = this.parts;
    const { fields } = match.game.options;
    const isName = (key: string): boolean => fields.some((f) => f.key === key && f.personal);
    const chosen = Object.entries(essentialOptions(match.game.options, options));
    const files = Object.entries(attachments).map(([key, { name }]) => [key, baseName(name)]);
    return Object.fromEntries([...chosen.filter(([key]) => !isName(key)), ...files]);
  }
}
