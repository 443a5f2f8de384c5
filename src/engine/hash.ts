const LANE_SEEDS = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344];

function mix(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/**
 * Four 32-bit words. Synchronous and the same everywhere, which Web Crypto is not on plain HTTP.
 * Seeds and stored checksums depend on it, so it must never change.
 */
export function hash128(text: string): number[] {
  let [a, b, c, d] = LANE_SEEDS;
  const absorb = (word: number): void => {
    a = mix(a ^ word) + d;
    b = mix(b + a);
    c = mix(c ^ b);
    d = mix(d + c);
  };
  for (let index = 0; index < text.length; index++) absorb(text.charCodeAt(index));
  absorb(text.length);
  absorb(0);
  return [a | 0, b, c, d];
}

/** Sixteen hex digits that tell texts apart. It detects accidents, not forgers. */
export function digest(text: string): string {
  const words = hash128(text).slice(2);
  return words.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}
