import { InputError } from '../../engine/errors.ts';
import { HOUSE } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { essentialOptions, type Options, type OptionValues } from '../../engine/options.ts';
import { type Replay, toReplay } from '../../engine/replay.ts';
import { LocalDriver } from '../../runtime/drivers/local.ts';
import { LiveMatch } from '../../runtime/live-match.ts';
import { WorkerJobs } from '../../runtime/worker-jobs.ts';
import type { Attachments, Progress } from '../../storage/archive.ts';
import type { Mark } from '../../storage/records.ts';
import type { StatusItem } from '../presenter.ts';
import type { Arcade } from './arcade.ts';
import { baseName, requestWith } from './attachments.ts';
import type { Cabinet } from './cabinet.ts';
import { Keeper } from './keeper.ts';
import { type ButtonItem, button } from './menu.ts';
import type { PlayContext } from './occasion.ts';
import { gameRoute } from './route.ts';
import type { RunningGame } from './session.ts';

/** A game that has run this long is worth a save even if no key has been pressed. */
const WORTH_SAVING_MS = 2000;

export interface SoloParts {
  cabinet: Cabinet;
  options: Options;
  match: Match;
  attachments: Attachments;
  progress: Progress;
  /** The id of the save that it comes from. */
  resumes?: string;
}

/** A game played at this keyboard. It is saved as it goes, and becomes a record when it ends. */
export class SoloGame implements PlayContext {
  readonly driver: LocalDriver;
  readonly route: string;
  private readonly live: LiveMatch;
  private readonly jobs: WorkerJobs;
  private readonly keeper: Keeper;
  private readonly marks: Set<string>;

  constructor(
    private readonly arcade: Arcade,
    private readonly parts: SoloParts,
  ) {
    const { cabinet, options, match, attachments, progress, resumes } = parts;
    const request = requestWith(attachments, options, match.seed);
    this.jobs = new WorkerJobs(match.game.id, arcade.platform.spawnJobThread);
    this.live = new LiveMatch(match, request, this.jobs);
    this.live.carryOnFrom(progress.elapsed);
    this.driver = new LocalDriver(this.live);
    this.marks = new Set(progress.marks);
    this.route = gameRoute(cabinet, options, match.seed);
    this.keeper = new Keeper(arcade.archive, {
      game: match.game.id,
      attachments,
      replaces: resumes,
      snapshot: () =>
        this.hasBegun ? { replay: this.replay(), progress: this.progress } : undefined,
      warn: (text) => arcade.session?.notify({ text, colour: 'bad' }),
    });
    // At once, so that the save which it replaces goes even if the player quits straight away.
    if (resumes) this.keeper.save();
  }

  facts(): StatusItem[] {
    const { progress, match } = this.parts;
    const origin = progress.daily
      ? { label: 'Daily game', value: progress.daily }
      : { label: 'Seed', value: match.seed };
    return this.keeper.verdict ? [origin, this.keeper.verdict] : [origin];
  }

  buttons(session: RunningGame): ButtonItem[] {
    const { launcher } = this.arcade;
    const again = (): Promise<void> => this.restart(session);
    if (!this.driver.isOver()) {
      const help = 'Go back through this game, and take over from any moment';
      const rewind = (): void =>
        launcher.rewind({ ...this.parts, progress: this.progress, resumes: this.keeper.id });
      return [
        button('New game', again, { key: 'n' }),
        button('Rewind', rewind, { key: 'r', help }),
      ];
    }
    const watch = (): Promise<void> =>
      launcher.watch(this.replay(), { id: this.keeper.id, attachments: this.parts.attachments });
    return [
      button('Play again', again, { key: 'n', primary: true }),
      button('Watch the replay', watch, { key: 'r' }),
    ];
  }

  /** A daily game keeps its save, or it could be scouted, dropped and then played afresh. */
  async restart({ cabinet, options }: RunningGame): Promise<void> {
    const { attachments, progress } = this.parts;
    await this.arcade.launcher.play(cabinet, options, { attachments });
    if (!progress.daily) this.keeper.abandon();
  }

  changed(session: RunningGame): void {
    const { cabinet, match, progress } = this.parts;
    const noted = cabinet.ui.practice?.note(this.driver.view(), cabinet.memory());
    if (noted) cabinet.remember(noted);
    if (!match.isOver) {
      this.keeper.saveSoon();
      return;
    }
    const [{ won, score }] = match.results();
    const { ms = match.ms, award } = session.presenter.summary();
    const comparison = { game: match.game.id, options: this.rules(), daily: progress.daily };
    const result = { won, score, ms, award, marks: [...this.marks] };
    this.keeper.finish({ ...comparison, ...result }, this.replay());
  }

  interrupted(): void {
    this.keeper.save();
  }

  /** A game that could not even be dealt would fail again each time that it was continued. */
  failed(error: unknown): void {
    const wasDealt = this.parts.match.log.some(({ seat }) => seat === HOUSE);
    if (error instanceof InputError && !wasDealt) this.keeper.abandon();
  }

  usedHint(): void {
    if (this.marks.has('hints') || this.driver.isOver()) return;
    this.marks.add('hints' satisfies Mark);
    this.keeper.saveSoon();
  }

  rewind(ms: number): void {
    if (this.live.rewind(ms)) this.marks.add('rewound' satisfies Mark);
  }

  setPace(pace: number): void {
    if (pace !== 1) this.usedHint();
    this.live.setPace(pace);
  }

  close(): void {
    this.jobs.close();
    this.parts.match.scheduler.close?.();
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
