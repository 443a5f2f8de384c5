// Keys, and the command table from which key bindings, buttons and help all come.
import { DIRECTIONS, type Direction } from '../engine/geometry.ts';
import { msg, type Text } from '../engine/messages.ts';
import { t, translate } from './language.ts';

/**
 * A printable character as typed, or one of: up, down, left, right, enter, space, escape,
 * backspace, delete, tab, shift-tab, home, end, page-up, page-down, f1…f12, ctrl-a…ctrl-z,
 * wheel-up, wheel-down.
 */
export type Key = string;

export interface Command {
  id: string;
  /** A word or two. */
  label: string;
  /** The first is the one shown. */
  keys: Key[];
  run(): void;
  /** Shown dimmed, and does nothing. */
  disabled?: boolean;
  /** Stands on the key bar in a terminal, and is a button in a page. Earlier ones come first. */
  prominent?: boolean;
  /** A page's board has its own control for it, so it needs no button under the board. */
  onBoard?: boolean;
  /** The obvious thing to do next. Its button stands out. */
  primary?: boolean;
  /** Changes only what is shown, so it also works in a replay. */
  forWatchers?: boolean;
  /** Commands with one group are shown as a single hint, such as "←↑↓→ Move", and get no button. */
  group?: { keys: string; label: string };
}

const STEERING_KEYS: Record<Direction, Key[]> = {
  up: ['up', 'w', 'k'],
  left: ['left', 'a', 'h'],
  down: ['down', 's', 'j'],
  right: ['right', 'd', 'l'],
};

const WAYS: Record<Direction, Text> = {
  up: msg('key.up', 'up'),
  left: msg('key.left', 'left'),
  down: msg('key.down', 'down'),
  right: msg('key.right', 'right'),
};

/** Arrows, WASD and hjkl, as commands whose ids are the directions. */
export function steering(label: string, steer: (direction: Direction) => void): Command[] {
  const group = { keys: '←↑↓→', label };
  return DIRECTIONS.map((direction) => ({
    id: direction,
    label: t('key.steer', '{label} {way}', { label, way: WAYS[direction] }),
    keys: STEERING_KEYS[direction],
    run: () => steer(direction),
    prominent: true,
    group,
  }));
}

export function directionOf(key: Key): Direction | undefined {
  return DIRECTIONS.find((direction) => STEERING_KEYS[direction].includes(key));
}

/** An exact binding wins; otherwise Caps Lock, or a Chinese keyboard's wide `？`, makes no difference. */
export function commandFor(commands: readonly Command[], key: Key): Command | undefined {
  const bound = (name: Key): Command | undefined =>
    commands.find((command) => !command.disabled && command.keys.includes(name));
  return bound(key) ?? bound(key.normalize('NFKC').toLowerCase());
}

const KEY_LABELS: Readonly<Record<string, Text>> = {
  up: '↑',
  down: '↓',
  left: '←',
  right: '→',
  enter: msg('key.enter', 'Enter'),
  space: msg('key.space', 'Space'),
  escape: msg('key.escape', 'Esc'),
  backspace: msg('key.backspace', 'Backspace'),
  delete: msg('key.delete', 'Delete'),
  tab: msg('key.tab', 'Tab'),
  'shift-tab': msg('key.shiftTab', 'Shift-Tab'),
  home: msg('key.home', 'Home'),
  end: msg('key.end', 'End'),
  'page-up': msg('key.pageUp', 'PgUp'),
  'page-down': msg('key.pageDown', 'PgDn'),
};

export function keyLabel(key: Key): string {
  if (isPrintable(key)) return key;
  if (!key.startsWith('ctrl-')) return translate(KEY_LABELS[key] ?? key.toUpperCase());
  return t('key.ctrl', 'Ctrl-{letter}', { letter: key.slice(-1).toUpperCase() });
}

export function isPrintable(key: Key): boolean {
  return [...key].length === 1;
}

/** The text that a key types, if it types any. */
export function typedText(key: Key): string | undefined {
  if (key === 'space') return ' ';
  return isPrintable(key) ? key : undefined;
}

/** A command, or a whole group of them, as it is shown. */
export interface KeyHint {
  keys: string;
  label: string;
  command?: Command;
}

export function hintsOf(commands: readonly Command[]): KeyHint[] {
  return commands.flatMap((command, index): KeyHint[] => {
    const { group, keys, label } = command;
    if (!group) return [{ keys: keys.length > 0 ? keyLabel(keys[0]) : '', label, command }];
    const first = commands.findIndex((other) => other.group?.label === group.label);
    return first === index ? [group] : [];
  });
}
