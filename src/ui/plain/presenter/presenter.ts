// Plays any game from its view and its list of actions. Without such a list, actions are typed.
import { errorText, GameFault, InputError } from '../../../engine/errors.ts';
import type { Game, GameEvent, GameTypes, Viewer } from '../../../engine/game.ts';
import type { Direction } from '../../../engine/geometry.ts';
import { msg } from '../../../engine/messages.ts';
import { Random } from '../../../engine/random.ts';
import { minutesAndSeconds, plainLine } from '../../../engine/text.ts';
import { type Command, type Key, steering } from '../../commands.ts';
import { t, translate } from '../../language.ts';
import type { Notice, Pointer, Presenter, Session, StatusItem, Summary } from '../../presenter.ts';
import { blip, DEFEAT, VICTORY } from '../../sound/tune.ts';
import { TextFieldModel } from '../../widgets/text-field.ts';
import { actionLabel, cellKey, nearest, onlyGrid, placesOf } from './actions.ts';
import { outline } from './outline.ts';
import { EVENTS_SHOWN, type Reading, type Scene, type Target } from './scene.ts';
import { summaryOf, turnStatus, waitingText } from './standing.ts';

const LONGEST_ACTION = 1000;
const DOUBLE_CLICK_MS = 400;
const SCROLL_ROWS = 6;
const EVENT_SOUND = blip('triangle', 'E5 G5');
const REFUSAL_SOUND = blip('square', 'C3', 0.3);

function read(view: unknown, actions: readonly unknown[]): Reading {
  const blocks = outline(view);
  const grid = onlyGrid(blocks);
  const places = placesOf(actions, grid);
  const placed = places.flatMap((place, index) =>
    place ? [[cellKey(place), index] as const] : [],
  );
  return { blocks, grid, labels: actions.map(actionLabel), places, actionAt: new Map(placed) };
}

export class PlainPresenter implements Presenter<GameTypes, Scene, Target> {
  private actions: readonly unknown[] = [];
  private cursor = 0;
  private scrolled = 0;
  private events: { ms: number; text: string }[] = [];
  private pressed: number | undefined;
  /** Kept through the others' turns, so that the screen does not jump. */
  private showsList = false;
  private lastClick: { action: unknown; ms: number; viewer: Viewer } | undefined;
  private wasOver = false;
  private readonly field = new TextFieldModel(LONGEST_ACTION);

  constructor(
    private readonly game: Game,
    private readonly session: Session<GameTypes>,
  ) {}

  scene(): Scene {
    const { actions, cursor, scrolled, showsList } = this;
    const view = this.session.view();
    const events = this.events.map(({ text }) => text);
    const typed = this.isTyping ? this.field.text : undefined;
    const hasEvents = !this.session.room;
    const reading = read(view, actions);
    return { view, actions, cursor, scrolled, showsList, hasEvents, events, typed, ...reading };
  }

  status(): StatusItem[] {
    const { session } = this;
    if (!this.game.clock) return turnStatus(session);
    return [{ label: t('plain.time', 'Time'), value: minutesAndSeconds(session.elapsed() / 1000) }];
  }

  message(): Notice | undefined {
    if (this.isOver) {
      const { headline, won } = this.summary();
      return { text: headline, colour: won ? 'good' : 'bad' };
    }
    if (this.isTyping) return { text: t('plain.type', 'Type an action as JSON.') };
    if (this.actions.length > 0) {
      const action = actionLabel(this.actions[this.cursor]);
      return { text: t('plain.chosen', 'Chosen: {action}', { action }) };
    }
    const text = this.game.clock ? undefined : waitingText(this.session);
    return text === undefined ? undefined : { text };
  }

  commands(): Command[] {
    const { session, isTyping } = this;
    const play: Command = {
      id: 'play',
      label: t('plain.play', 'Play'),
      keys: isTyping ? ['enter'] : ['enter', 'space'],
      run: () => (isTyping ? this.playTyped() : session.act(this.actions[this.cursor])),
      disabled: !isTyping && this.actions.length === 0,
      prominent: true,
    };
    const hint: Command = {
      id: 'hint',
      label: t('plain.hint', 'Hint'),
      keys: this.game.actions ? ['i'] : ['f2'],
      run: () => this.hint(),
      disabled: play.disabled,
      prominent: true,
    };
    const choose = steering(t('plain.choose', 'Choose'), (direction) => this.move(direction));
    return [
      ...(this.game.actions ? choose : []),
      play,
      ...(session.room ? [] : [hint]),
      ...this.scrolling(),
    ];
  }

  summary(): Summary {
    return summaryOf(this.session);
  }

  key(key: Key): boolean {
    return this.wouldType(key) && this.field.key(key);
  }

  wouldType(key: Key): boolean {
    // JSON never starts with these two, so they stay Help and Quit until something is typed.
    const isForShell = this.field.text === '' && (key === '?' || key === 'q');
    return this.isTyping && !isForShell;
  }

  paste(text: string): void {
    if (this.isTyping) this.field.type(text);
  }

  point({ phase, button, target }: Pointer<Target>): void {
    if (target && 'typed' in target) {
      this.field.set(target.typed);
      return;
    }
    const index = target && this.indexOf(target.action);
    this.cursor = index ?? this.cursor;
    if (button !== 'left' || phase === 'move') return;
    const isClick = phase === 'release' && index !== undefined && index === this.pressed;
    this.pressed = phase === 'press' ? index : undefined;
    if (isClick) this.playClicked(index);
  }

  changed(events: readonly GameEvent[]): void {
    const { session, isOver } = this;
    const chosen = this.actions[this.cursor];
    this.actions = this.canAct ? (this.game.actions?.(session.view()) ?? []) : [];
    if (this.actions.length > 0) {
      this.showsList = read(session.view(), this.actions).places.includes(undefined);
      const nearby = this.showsList ? 0 : Math.min(this.cursor, this.actions.length - 1);
      this.cursor = this.indexOf(chosen) ?? nearby;
    }
    this.noteEvents(events);
    if (isOver && !this.wasOver) session.play(this.summary().won ? VICTORY : DEFEAT);
    else if (events.length > 0) session.play(EVENT_SOUND);
    this.wasOver = isOver;
  }

  refused(): void {
    this.session.play(REFUSAL_SOUND);
  }

  private get isOver(): boolean {
    return this.session.standing().results.length > 0;
  }

  /** With a clock, `waitingOn` only says when bots are asked. */
  private get canAct(): boolean {
    const { session } = this;
    if (session.isWatching() || this.isOver) return false;
    return this.game.clock !== undefined || waitingText(session) === undefined;
  }

  private get isTyping(): boolean {
    return !this.game.actions && this.canAct;
  }

  /** A painter or a bot may make its own copy of an action. */
  private indexOf(action: unknown): number | undefined {
    const wanted = JSON.stringify(action);
    const index = this.actions.findIndex((other) => JSON.stringify(other) === wanted);
    return index < 0 ? undefined : index;
  }

  /** A replay that has jumped back drops what has not happened yet. A room sends no text. */
  private noteEvents(events: readonly GameEvent[]): void {
    const ms = this.session.elapsed();
    const fresh = events.flatMap(({ text }) => (text ? [{ ms, text: plainLine(`${text}`) }] : []));
    const isJump = events.length === 0 && !this.game.clock;
    const earlier = isJump ? [] : this.events.filter((event) => event.ms <= ms);
    this.events = [...earlier, ...fresh].slice(-EVENTS_SHOWN);
  }

  private move(direction: Direction): void {
    const { actions } = this;
    if (actions.length === 0) return;
    const places = read(this.session.view(), actions).places.filter((place) => place !== undefined);
    const step = direction === 'up' || direction === 'left' ? -1 : 1;
    this.cursor =
      places.length === actions.length
        ? nearest(places, this.cursor, direction)
        : (this.cursor + step + actions.length) % actions.length;
  }

  private scrolling(): Command[] {
    const scroll = (id: string, label: string, keys: Key[], rows: number): Command => ({
      id,
      label,
      keys,
      forWatchers: true,
      run: () => {
        this.scrolled += rows;
      },
    });
    return [
      scroll('scroll-up', t('plain.scrollUp', 'Scroll up'), ['page-up', 'wheel-up'], -SCROLL_ROWS),
      scroll(
        'scroll-down',
        t('plain.scrollDown', 'Scroll down'),
        ['page-down', 'wheel-down'],
        SCROLL_ROWS,
      ),
    ];
  }

  /** At one keyboard, the second half of a double click must not make the rival's move. */
  private playClicked(index: number): void {
    const { session, lastClick } = this;
    const [action, ms, viewer] = [this.actions[index], session.elapsed(), session.viewer()];
    const isEcho = lastClick && lastClick.viewer !== viewer && ms - lastClick.ms < DOUBLE_CLICK_MS;
    if (isEcho && this.indexOf(lastClick.action) === index) return;
    this.lastClick = { action, ms, viewer };
    session.act(action);
  }

  private playTyped(): void {
    const { session, field } = this;
    try {
      session.act(this.game.parseAction(parseJson(field.text)));
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof GameFault) throw error;
      session.notify({ text: translate(errorText(error)), colour: 'bad' });
    }
  }

  private hint(): void {
    const { session, game } = this;
    const player = game.bots[0].create(new Random(`hint/${session.elapsed()}`));
    const { action, reason = '' } = player.decide(session.view());
    session.usedHint();
    this.cursor = this.indexOf(action) ?? this.cursor;
    if (this.isTyping && action !== 'wait') this.field.set(JSON.stringify(action));
    const values = { action: actionLabel(action), reason };
    session.notify({ text: t('plain.hinted', '{action}. {reason}', values), colour: 'accent' });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(
      msg('plain.notJson', 'That is not JSON. Names and text need double quotes.'),
    );
  }
}
