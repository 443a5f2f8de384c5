import type { Random } from '../../../engine/random.ts';

/** Without I, O and Q, which pass for digits. */
const LETTERS = 'AAEEUUBCDFGHKLMNPRSTVWXZ';

/** Three letters and three digits, as in KAX-427. */
export function drawSerial(random: Random): string {
  const letters = Array.from({ length: 3 }, () => random.pick(LETTERS));
  return `${letters.join('')}-${random.between(100, 999)}`;
}

export function serialDigits(serial: string): number[] {
  return [...serial.slice(-3)].map(Number);
}
