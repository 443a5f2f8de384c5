// The replay viewer, for a stored game, a bot at play or the game so far. It can step, seek and
// change speed, and lets the player take over at any moment.

import { HOUSE, type Seat } from '../../engine/game.ts';
import { clamp } from '../../engine/geometry.ts';
import type { Match, Note } from '../../engine/match.ts';
import { msg } from '../../engine/messages.ts';
import type { Replay } from '../../engine/replay.ts';
import { minutesAndSeconds, plainLine } from '../../engine/text.ts';
import type { PlaybackDriver } from '../../runtime/drivers/playback.ts';
import type { Command } from '../commands.ts';
import { t, translate } from '../language.ts';
import { nameText, seatName } from '../player-names.ts';
import type { Notice, StatusItem } from '../presenter.ts';
import { type ButtonItem, button, readingPage } from '../widgets/menu.ts';
import type { Navigator } from './navigator.ts';
import type { GameInPlay, PlayContext, SeekBar } from './play-context.ts';
import { saveReplayButton } from './save-replay.ts';

const SPEEDS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16];
const STEPS_A_SECOND = 10;
const NOTES_LISTED = 100;

export interface ReplayViewerParts {
  driver: PlaybackDriver;
  route: string;
  notes: readonly Note[];
  /** Who played, if the arena or a tournament recorded it. */
  bot?: string;
  /** By seat. Only a room knows them. */
  names?: readonly string[];
  /** The whole recording as a file. */
  replay(): Replay;
  takeOver(match: Match): Promise<void>;
  asset?(name: string): string | null;
  /** Marks the unfinished game that is being looked at. */
  usedHint?(): void;
}

const COMMANDS = {
  play: { label: msg('replay.play', 'Play'), keys: ['space'] },
  back: { label: msg('replay.back', 'Back'), keys: ['left', 'h', 'a'] },
  step: { label: msg('replay.step', 'Step'), keys: ['right', 'l', 'd'] },
  'take-over': { label: msg('replay.takeOver', 'Take over'), keys: ['t'] },
  faster: { label: msg('replay.faster', 'Faster'), keys: ['up', 'k', 'w'] },
  slower: { label: msg('replay.slower', 'Slower'), keys: ['down', 'j', 's'] },
  previous: { label: msg('replay.previous', 'Previous move'), keys: [','] },
  next: { label: msg('replay.next', 'Next move'), keys: ['.'] },
  'jump-back': { label: msg('replay.jumpBack', 'Jump back'), keys: ['page-up'] },
  jump: { label: msg('replay.jump', 'Jump on'), keys: ['page-down'] },
  start: { label: msg('replay.start', 'To the start'), keys: ['home'] },
  end: { label: msg('replay.end', 'To the end'), keys: ['end'] },
  seat: { label: msg('replay.seat', 'Next player'), keys: ['p'] },
  notes: { label: msg('replay.notes', "Bot's notes"), keys: ['i'] },
};

function command(name: keyof typeof COMMANDS, run: () => void, more?: Partial<Command>): Command {
  const { label, keys } = COMMANDS[name];
  return { id: `replay-${name}`, label: translate(label), keys, run, ...more };
}

/** An indented line, as in a traceback or a printed board, keeps the layout of its neighbours too. */
function paragraphsOf(note: string): string[] {
  const lines = note
    .split('\n')
    .map((line) => plainLine(line).trimEnd())
    .filter(Boolean);
  if (!lines.some((line) => line.startsWith(' '))) return lines;
  // The last line is the reason or the error, which may be long and must wrap.
  const isProse = (line: string, index: number): boolean =>
    index === lines.length - 1 && !line.startsWith(' ');
  return lines.map((line, index) => (isProse(line, index) ? line : `  ${line}`));
}

export class ReplayViewer implements PlayContext {
  readonly watching = true;
  readonly driver: PlaybackDriver;
  readonly route: string;
  /** Those that somebody played in. */
  private readonly seats: Seat[];

  constructor(
    private readonly nav: Pick<Navigator, 'attempt' | 'open' | 'back' | 'download'>,
    private readonly parts: ReplayViewerParts,
  ) {
    this.driver = parts.driver;
    this.route = parts.route;
    const { match, recording } = this.driver.timeline;
    const used = new Set(parts.names?.keys() ?? recording.log.map(({ seat }) => seat));
    this.seats = match.seats.filter((seat) => used.has(seat));
  }

  facts(): StatusItem[] {
    const seed = { label: t('play.seed', 'Seed'), value: this.driver.timeline.match.seed };
    const { bot } = this.parts;
    return bot ? [{ label: t('replay.bot', 'Bot'), value: plainLine(bot) }, seed] : [seed];
  }

  buttons(): ButtonItem[] {
    const disabled = this.driver.timeline.match.isOver;
    return [
      button(t('replay.takeOver', 'Take over'), () => this.takeOver(), {
        key: 't',
        disabled,
        help: t('replay.takeOverHelp', 'Play on from here'),
      }),
      saveReplayButton(this.nav, this.parts.replay),
    ];
  }

  restart(): void {
    this.driver.seek(0);
  }

  commands(running: GameInPlay): Command[] {
    if (running.presenter.showsOwnPage?.()) return [];
    const { driver } = this;
    const { length, position, match } = driver.timeline;
    const tenth = Math.ceil(length / 10);
    const shown = { prominent: true };
    const takeOver = (): Promise<void> => this.nav.attempt(() => this.takeOver());
    const pause = driver.playing && !driver.atEnd && { label: t('replay.pause', 'Pause') };
    return [
      command('play', () => this.togglePlay(), { ...shown, ...pause }),
      command('back', () => this.step(-1), shown),
      command('step', () => this.step(1), shown),
      command('take-over', takeOver, { ...shown, disabled: match.isOver }),
      ...(this.seats.length > 1 ? [command('seat', () => this.nextSeat(running), shown)] : []),
      command('faster', () => this.shiftSpeed(1), shown),
      command('slower', () => this.shiftSpeed(-1), shown),
      command('previous', () => this.toMove(-1)),
      command('next', () => this.toMove(1)),
      command('jump-back', () => driver.seek(position - tenth)),
      command('jump', () => driver.seek(position + tenth)),
      command('start', () => driver.seek(0)),
      command('end', () => driver.seek(length)),
      ...(this.parts.notes.length > 0 ? [command('notes', () => this.showNotes(), shown)] : []),
    ];
  }

  message({ presenter }: GameInPlay): Notice | undefined {
    if (presenter.showsOwnPage?.()) return undefined;
    const note = this.parts.notes[this.noteCount() - 1];
    if (!note || this.isOutdated(note)) return undefined;
    const line = translate(note[1]).trim().split('\n').at(-1);
    return line ? { text: plainLine(line), colour: 'cyan' } : undefined;
  }

  asset(name: string): string | null {
    return this.parts.asset?.(name) ?? null;
  }

  usedHint(): void {
    this.parts.usedHint?.();
  }

  seekBar(): SeekBar {
    const { timeline, speed } = this.driver;
    const { match, recording, position, length } = timeline;
    const time = (ticks: number): string => minutesAndSeconds(ticks / match.rate);
    const place = match.rate
      ? `${time(match.ticks)}/${time(recording.ticks)}`
      : `${position}/${length}`;
    return {
      share: length > 0 ? position / length : 0,
      label: speed === 1 ? place : `${place} ${speed < 1 ? `1/${1 / speed}` : speed}×`,
      seek: (share) => this.driver.seek(Math.round(share * timeline.length)),
    };
  }

  /** How many notes come before the present position. At the end, all of them do. */
  private noteCount(): number {
    const { notes } = this.parts;
    const { position } = this.driver.timeline;
    return this.driver.atEnd ? notes.length : notes.findLastIndex(([at]) => at < position) + 1;
  }

  /** Once the house has moved on, as to the next question, a note is about something else. */
  private isOutdated([saidAt]: Note): boolean {
    const { log } = this.driver.timeline.match;
    for (let index = log.length - 1; index >= 0 && log[index].tick + index > saidAt; index--) {
      if (log[index].seat === HOUSE) return true;
    }
    return false;
  }

  private showNotes(): void {
    const count = this.noteCount();
    const notes = this.parts.notes.slice(Math.max(0, count - NOTES_LISTED), count).reverse();
    const sections = notes.map(([position, text]) => ({
      heading: msg('replay.atStep', 'At step {position}', { position }),
      paragraphs: paragraphsOf(translate(text)),
    }));
    const title = msg('replay.notesTitle', "The bot's notes, latest first");
    this.nav.open(readingPage(this.nav, title, () => sections));
  }

  private nextSeat(running: GameInPlay): void {
    const seat = this.seats.find((other) => other > this.driver.viewer()) ?? this.seats[0];
    this.driver.watchSeat(seat);
    const { names } = this.parts;
    const name = names ? nameText(names[seat]) : seatName(seat);
    running.notify({ text: t('replay.seatShown', 'You see what {name} saw.', { name }) });
  }

  private togglePlay(): void {
    const { driver } = this;
    const again = driver.atEnd;
    if (again) driver.seek(0);
    driver.setPlaying(again || !driver.playing);
  }

  private step(by: 1 | -1): void {
    const { position, match } = this.driver.timeline;
    this.driver.setPlaying(false);
    this.driver.seek(position + by * Math.max(1, Math.round(match.rate / STEPS_A_SECOND)));
  }

  /** To just after a move, which is where its note shows. */
  private toMove(by: 1 | -1): void {
    const { recording, position, length } = this.driver.timeline;
    const places = recording.log.map(({ tick }, index) => tick + index + 1);
    const next = places.find((place) => place > position) ?? length;
    this.driver.setPlaying(false);
    this.driver.seek(by > 0 ? next : (places.findLast((place) => place < position) ?? 0));
  }

  private shiftSpeed(by: 1 | -1): void {
    const { driver } = this;
    driver.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(driver.speed) + by, 0, SPEEDS.length - 1)]);
  }

  private takeOver(): Promise<void> {
    return this.parts.takeOver(this.driver.timeline.match.clone());
  }
}
