// Turns what a terminal sends into keys and clicks, however it is split across reads.
import type { Point } from '../../engine/geometry.ts';
import type { Key } from '../commands.ts';
import type { Theme } from '../palette.ts';
import type { Button, Pointer } from '../presenter.ts';

export interface MouseInput extends Point {
  kind: 'mouse';
  phase: Pointer<unknown>['phase'];
  button: Button | undefined;
}

export type Input =
  | { kind: 'key'; key: Key }
  | { kind: 'paste'; text: string }
  | { kind: 'background'; theme: Theme }
  | MouseInput;

const ESC = '\x1b';
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const LONGEST_PASTE = 1 << 20;
const LONGEST_SEQUENCE = 128;

const CONTROL_KEYS: Readonly<Record<string, Key>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  ' ': 'space',
};

const LETTER_KEYS: Readonly<Record<string, Key>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  Z: 'shift-tab',
};

const FUNCTION_KEY_CODES = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
const TILDE_KEYS: Readonly<Record<number, Key>> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page-up',
  6: 'page-down',
  7: 'home',
  8: 'end',
  ...Object.fromEntries(FUNCTION_KEY_CODES.map((code, index) => [code, `f${index + 1}`])),
};

const MOUSE_BUTTONS: readonly (Button | undefined)[] = ['left', 'middle', 'right', undefined];
const MOTION_BIT = 32;
const WHEEL_BIT = 64;

/** How much of the text was understood, and what it meant, if anything. */
type Decoded = { length: number; input?: Input } | 'incomplete';

function keyInput(key: Key | undefined): Input | undefined {
  return key === undefined ? undefined : { kind: 'key', key };
}

function mouseInput(parameters: string, final: string): Input | undefined {
  const [code, column, row] = parameters.split(';').map(Number);
  if (!(column >= 1 && row >= 1) || code >= 2 * WHEEL_BIT) return undefined;
  if (code & WHEEL_BIT) return keyInput(['wheel-up', 'wheel-down'][code & 3]);
  const change = final === 'M' ? 'press' : 'release';
  const phase = code & MOTION_BIT ? 'move' : change;
  return { kind: 'mouse', phase, button: MOUSE_BUTTONS[code & 3], x: column - 1, y: row - 1 };
}

function controlSequence(body: string): Decoded {
  // The Linux console sends F1 to F5 with a second bracket.
  if (body[0] === '[') {
    if (body.length < 2) return 'incomplete';
    const number = 'ABCDE'.indexOf(body[1]) + 1;
    return { length: 4, input: keyInput(number > 0 ? `f${number}` : undefined) };
  }
  const [parameters] = /^[ -?]*/.exec(body) ?? [''];
  const final = body[parameters.length];
  if (final === undefined) return 'incomplete';
  if (final < '@' || final > '~') return { length: 2 + parameters.length };
  const length = 3 + parameters.length;
  if (parameters[0] === '<') return { length, input: mouseInput(parameters.slice(1), final) };
  const key = final === '~' ? TILDE_KEYS[Number.parseInt(parameters, 10)] : LETTER_KEYS[final];
  return { length, input: keyInput(key) };
}

/** The only such string asked for is the terminal's background colour. */
function systemReply(body: string): Decoded {
  const end = body.search(/\p{Cc}/u);
  if (end < 0 || (body[end] === ESC && end === body.length - 1)) return 'incomplete';
  const terminator = ['\x07', `${ESC}\\`].find((mark) => body.startsWith(mark, end)) ?? '';
  const length = 2 + end + terminator.length;
  const channels = /^11;rgba?:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(body)?.slice(1);
  if (!channels) return { length };
  const [red, green, blue] = channels.map((hex) => Number.parseInt(hex, 16));
  const theme = 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? 'light' : 'dark';
  return { length, input: { kind: 'background', theme } };
}

function escapeSequence(text: string): Decoded {
  const body = text.slice(2, LONGEST_SEQUENCE);
  switch (text[1]) {
    case undefined:
      return 'incomplete';
    case '[':
      return controlSequence(body);
    case ']':
      return systemReply(body);
    case 'O':
      return body ? { length: 3, input: keyInput(LETTER_KEYS[body[0]]) } : 'incomplete';
    default:
      return { length: 1, input: keyInput('escape') };
  }
}

function paste(text: string): Decoded {
  const end = text.indexOf(PASTE_END);
  if (end < 0) return 'incomplete';
  const pasted = text.slice(PASTE_START.length, Math.min(end, LONGEST_PASTE));
  return { length: end + PASTE_END.length, input: { kind: 'paste', text: pasted } };
}

function decodeNext(text: string): Decoded {
  if (text.startsWith(PASTE_START)) return paste(text);
  if (text[0] === ESC) {
    const decoded = escapeSequence(text);
    const endless = decoded === 'incomplete' && text.length >= LONGEST_SEQUENCE;
    return endless ? { length: LONGEST_SEQUENCE } : decoded;
  }
  const code = text.codePointAt(0) ?? 0;
  const character = String.fromCodePoint(code);
  const { length } = character;
  if (character in CONTROL_KEYS) return { length, input: keyInput(CONTROL_KEYS[character]) };
  if (code >= 1 && code <= 26) {
    return { length, input: keyInput(`ctrl-${String.fromCharCode(code + 96)}`) };
  }
  return { length, input: keyInput(/\p{Cc}/u.test(character) ? undefined : character) };
}

export class InputDecoder {
  private pending = '';

  /** How long to wait for the rest of a sequence before calling `giveUp`. */
  get timeoutMs(): number | undefined {
    if (this.pending === '') return undefined;
    return this.pending === ESC ? 30 : 1000;
  }

  feed(text: string): Input[] {
    const inputs: Input[] = [];
    this.pending += text;
    while (this.pending) {
      const decoded = decodeNext(this.pending);
      if (decoded === 'incomplete') break;
      this.pending = this.pending.slice(decoded.length);
      if (decoded.input) inputs.push(decoded.input);
    }
    if (this.pending.length > 2 * LONGEST_PASTE) {
      this.pending = this.pending.slice(0, LONGEST_PASTE) + this.pending.slice(-PASTE_END.length);
    }
    return inputs;
  }

  /** A lone escape byte was the Esc key; any other unfinished sequence is dropped. */
  giveUp(): Input[] {
    const wasEscape = this.pending === ESC;
    this.pending = '';
    return wasEscape ? [{ kind: 'key', key: 'escape' }] : [];
  }
}
