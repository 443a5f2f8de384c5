// Finds out which colours a terminal has, and gives the codes that select them.
import { clamp } from '../../engine/geometry.ts';
import { ansiOf, type Colour, hexOf, type Theme } from '../palette.ts';
import type { Look } from './surface.ts';

type Environment = Readonly<Record<string, string | undefined>>;

export function detectColours(env: Environment, isWindows: boolean): Look['colours'] {
  if (env.NO_COLOR || env.TERM === 'dumb') return 'none';
  if (/truecolor|24bit/i.test(env.COLORTERM ?? '') || /direct/.test(env.TERM ?? '')) return 'true';
  if (isWindows) return 'true';
  return /256|kitty|alacritty|ghostty|wezterm|foot/.test(env.TERM ?? '') ? 'indexed' : 'basic';
}

/** Consoles and old terminals would print part of the question. */
export function canAskBackground(env: Environment, colours: Look['colours']): boolean {
  return colours === 'basic' ? /^(xterm|rxvt|tmux)/.test(env.TERM ?? '') : colours !== 'none';
}

/** A first guess. Terminals that can say their background colour correct it. */
export function guessTheme(env: Environment): Theme {
  return /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark';
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
}

function nearestLevel(value: number): number {
  const gaps = CUBE_LEVELS.map((level) => Math.abs(level - value));
  return gaps.indexOf(Math.min(...gaps));
}

/** The nearest of the 256 colours. Only near-greys may become greys, or dark tints would. */
function indexedColour(channels: number[]): number {
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  if (high - low < 43 && high < 250 && high > 12) {
    const mean = (channels[0] + channels[1] + channels[2]) / 3;
    return 232 + clamp(Math.round((mean - 8) / 10), 0, 23);
  }
  const [red, green, blue] = channels.map(nearestLevel);
  return 16 + 36 * red + 6 * green + blue;
}

/** One of the 16: a grey by its lightness, and any other by its stronger channels. */
function basicColour(channels: number[]): number {
  const [low, high] = [Math.min(...channels), Math.max(...channels)];
  if (high - low < 64) return [0, 8, 7, 15][(low + high) >> 7];
  const hue = channels.reduce(
    (bits, value, at) => bits | (Number(2 * value > low + high) << at),
    0,
  );
  return high > 210 ? hue + 8 : hue;
}

function ansiCode(ansi: number, base: 30 | 40): string {
  return `${ansi < 8 ? base + ansi : base + 52 + ansi}`;
}

/** The SGR parameters that select any colour as foreground (`base` 30) or background (40). */
export function channelsCode(channels: number[], base: 30 | 40, { colours }: Look): string {
  if (colours === 'true') return `${base + 8};2;${channels.join(';')}`;
  if (colours === 'indexed') return `${base + 8};5;${indexedColour(channels)}`;
  return ansiCode(basicColour(channels), base);
}

/** The SGR parameters that select a role as foreground (`base` 30) or background (40). */
export function colourCode(role: Colour, base: 30 | 40, look: Look, theme: Theme): string {
  if (look.colours === 'true' || look.colours === 'indexed') {
    return channelsCode(channelsOf(hexOf(role, theme)), base, look);
  }
  // Writing in `ground` is done on a hue, where the default foreground would be too pale.
  const ink = role === 'ground' ? 0 : ansiOf(role, theme);
  const ansi = base === 30 ? ink : ansiOf(role);
  if (ansi === null || look.colours === 'none') return `${base + 9}`;
  return ansiCode(ansi, base);
}
