import { expect, test } from 'vitest';
import { hexOf } from './palette.ts';

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((start) => {
    const level = Number.parseInt(hex.slice(start, start + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(ink, paper, theme) {
  const [low, high] = [ink, paper]
    .map((role) => luminance(hexOf(role, theme)))
    .sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

const INKS = 'text muted accent good bad red orange yellow green cyan blue purple pink'.split(' ');

test.each(['dark', 'light'])('every ink meets WCAG AA on the %s backgrounds', (theme) => {
  for (const ink of INKS) {
    for (const paper of ['ground', 'panel']) {
      expect(contrast(ink, paper, theme), `${ink} on ${paper}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

test.each(['dark', 'light'])('text meets WCAG AA on every %s tint and button', (theme) => {
  for (const paper of ['raised', 'raisedAlt', 'tintAccent', 'tintGood', 'tintBad', 'tintBlue']) {
    expect(contrast('text', paper, theme), paper).toBeGreaterThanOrEqual(4.5);
  }
});
