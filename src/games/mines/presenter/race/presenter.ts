// A race on the screen. The classic presenter plays the viewer's own board, with no help, and this
// adds the countdown, the standings and the results.

import type { Command } from '../../../../ui/commands.ts';
import { GiveUp } from '../../../../ui/give-up.ts';
import { t } from '../../../../ui/language.ts';
import type {
  Notice,
  Pointer,
  Presenter,
  Session,
  StatusItem,
  Summary,
} from '../../../../ui/presenter.ts';
import { threeBv } from '../../review/three-bv.ts';
import { isRevealed } from '../../rules/board.ts';
import type { RaceTypes } from '../../rules/race/types.ts';
import { isRaceOver } from '../../rules/race/view.ts';
import type { MinesTypes, View } from '../../rules/types.ts';
import { EFFECTS } from '../effects.ts';
import { MinesPresenter } from '../presenter.ts';
import type { Target } from '../scene.ts';
import { efficiencyFacts } from '../summary.ts';
import { statusOf } from '../wording.ts';
import { lanesOf, type RaceScene } from './lanes.ts';
import {
  countdownNotice,
  headlineOf,
  ownStanding,
  podiumOf,
  raceNotice,
  resultText,
  timeLeft,
} from './wording.ts';

const CLOCK_FRAME_MS = 100;
const NOBODY = [] as const;

type Counts = Pick<View, 'status' | 'opened' | 'flags' | 'mistakes'>;

/** The session as a classic game in which nobody else takes part, and no help is switched on. */
function ownBoardSession(session: Session<RaceTypes>): Session<MinesTypes> {
  return {
    ...session,
    options: () => ({ ...session.options(), odds: false, solver: 'off' }),
    room: session.room && { others: () => NOBODY, signal: session.room.signal },
    act(action): void {
      if (session.view().status === 'playing') session.act(action);
    },
  };
}

/** A room's events do not say whose they are, so a racer's sounds follow from their own board. */
function effectOf(before: Counts, now: Counts): keyof typeof EFFECTS | undefined {
  if (before.status !== 'playing') return undefined;
  if (now.status === 'won') return 'won';
  if (now.mistakes > before.mistakes) return 'explode';
  if (now.opened > before.opened) return now.opened > before.opened + 1 ? 'cascade' : 'open';
  if (now.flags === before.flags) return undefined;
  return now.flags > before.flags ? 'flag' : 'unflag';
}

export class RacePresenter implements Presenter<RaceTypes, RaceScene, Target> {
  private readonly board: MinesPresenter;
  private readonly giveUp: GiveUp;
  private before: Counts & { you: number | null };
  private counted: number | undefined;

  constructor(private readonly session: Session<RaceTypes>) {
    this.board = new MinesPresenter(ownBoardSession(session), false);
    this.giveUp = new GiveUp(session, () => session.act({ type: 'resign' }));
    this.before = this.counts();
  }

  scene(): RaceScene {
    const showsLanes = !this.isAlone && !this.board.showsOwnPage();
    return {
      mode: 'race',
      board: this.showsBoard ? this.board.scene() : undefined,
      lanes: showsLanes ? lanesOf(this.session.view()) : [],
      countdown: this.countdown,
    };
  }

  status(): StatusItem[] {
    if (this.isAlone || this.board.showsOwnPage()) return this.board.status();
    const view = this.session.view();
    const now = this.session.elapsed();
    // A phone has room for three, and the standings show the mistakes.
    const [minesLeft, time] = statusOf(view, now);
    return [...(this.showsBoard ? [minesLeft] : []), time, timeLeft(view.race, now)];
  }

  message(): Notice {
    const { race } = this.session.view();
    if (this.countdown !== undefined) return countdownNotice(race);
    if (this.isAlone || this.board.showsOwnPage()) return this.board.message();
    return raceNotice(race) ?? this.board.message();
  }

  commands(): Command[] {
    if (!this.showsBoard) return [];
    const isRacing = ownStanding(this.session.view().race)?.status === 'racing';
    if (!isRacing || !this.session.room) return this.board.commands();
    return [...this.board.commands(), this.giveUp.asCommand()];
  }

  summary(): Summary {
    const view = this.session.view();
    const own = ownStanding(view.race);
    const classic = this.board.summary();
    const [time, ...rest] = classic.facts;
    const ms = own?.timeMs ?? classic.ms;
    if (own && this.isAlone) {
      const facts = [
        own.timeMs === null ? time : { ...time, value: resultText(view, own) },
        ...rest,
      ];
      return { ...classic, ms, facts };
    }
    const efficiency = own && isRevealed(view) ? efficiencyFacts(view, threeBv(view)) : [];
    const facts = [...podiumOf(view), ...efficiency];
    return { ...classic, headline: headlineOf(view.race), won: own?.place === 1, ms, facts };
  }

  workAtStake(): string | undefined {
    return this.board.workAtStake();
  }

  showsOwnPage(): boolean {
    return this.board.showsOwnPage();
  }

  point(pointer: Pointer<Target>): void {
    this.board.point(pointer);
  }

  changed(): void {
    this.board.changed();
    const { before } = this;
    const now = this.counts();
    this.before = now;
    const effect = now.you !== null && now.you === before.you && effectOf(before, now);
    if (effect) this.session.play(EFFECTS[effect]);
    const seconds =
      ((now.mistakes - before.mistakes) * (this.session.view().race.penaltyMs ?? 0)) / 1000;
    if (effect !== 'explode' || seconds === 0) return;
    const text = t('mines.race.penalty', 'A mine! That costs {seconds} s.', { seconds });
    this.session.notify({ text, colour: 'bad' });
  }

  frameMs(): number | undefined {
    const isTimed = this.session.room && !isRaceOver(this.session.view().race);
    return this.board.frameMs() ?? (isTimed ? CLOCK_FRAME_MS : undefined);
  }

  advance(ms: number): void {
    this.board.advance(ms);
    const { countdown } = this;
    if (countdown !== undefined && countdown !== this.counted) this.session.play(EFFECTS.count);
    this.counted = countdown;
  }

  private get isAlone(): boolean {
    return this.session.view().race.racers.length === 1 && !this.session.room;
  }

  private get showsBoard(): boolean {
    const { race } = this.session.view();
    return race.you !== null || isRaceOver(race);
  }

  /** In a room it stays at 1 until the start has arrived. */
  private get countdown(): number | undefined {
    const { status, race } = this.session.view();
    if (status !== 'dealing' || race.goMs === null) return undefined;
    const seconds = Math.ceil((race.goMs - this.session.elapsed()) / 1000);
    return this.session.room ? Math.max(1, seconds) : seconds || undefined;
  }

  private counts(): Counts & { you: number | null } {
    const { status, opened, flags, mistakes, race } = this.session.view();
    return { status, opened, flags, mistakes, you: race.you };
  }
}
