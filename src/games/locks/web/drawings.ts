// The drawing of each sprite, as outlined shapes from back to front. A drawing is 100 by 100 and
// stands on its bottom edge. A wide one overflows on both sides.
import type { Sprite } from '../presenter/scene.ts';

/** A fill, a path, and whether it flickers. */
type Shape = [fill: string, path: string, spark?: 'spark'];

interface Drawing {
  shapes: Shape[];
  /** The height of the eyes, in a figure whose face shows its thread's state. */
  eyes?: number;
}

const OWN = 'currentColor';
const LINE = 'none';
const GOLD = '#ffd23f';
const WHITE = '#fff';
const INK = '#171a2b';
const STEEL = '#aab4cf';
const SLATE = '#4d5778';
const WOOD = '#d9914a';
const SKIN = '#f3c196';
const RED = '#f0434f';
const ORANGE = '#ff9238';
const GREEN = '#3fcf7f';

function box(x: number, y: number, width: number, height: number, radius = 4): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const top = `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}`;
  return `${top}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

function disc(x: number, y: number, radius: number): string {
  return box(x - radius, y - radius, 2 * radius, 2 * radius, radius);
}

const FEET = box(26, 88, 21, 11, 5) + box(53, 88, 21, 11, 5);
const ARMS = box(15, 56, 14, 26, 7) + box(71, 56, 14, 26, 7);
const POLE: Shape = [STEEL, box(24, 8, 7, 84, 3) + box(12, 90, 31, 9)];
const PADLOCK: Shape[] = [
  [OWN, box(18, 48, 64, 50, 10)],
  [INK, `${disc(50, 68, 5)}M50 70v14`],
];
const SWITCH_BOX: Shape[] = [
  [SLATE, box(44, 76, 12, 23, 1)],
  [STEEL, box(20, 10, 60, 70, 8)],
];
const BOLT = 'M56 17 32 49h15l-4 24 25-34H53z';

export const DRAWINGS: Record<Sprite, Drawing> = {
  tedax: {
    eyes: 29,
    shapes: [
      [SLATE, FEET],
      [OWN, ARMS],
      [OWN, box(25, 48, 50, 43, 12)],
      [GOLD, box(38, 64, 24, 16)],
      [OWN, disc(50, 29, 27)],
      ['#d5f3ff', box(30, 16, 40, 28, 12)],
    ],
  },
  person: {
    eyes: 30,
    shapes: [
      [SLATE, FEET],
      [OWN, ARMS],
      [OWN, 'M25 91V66q0-16 25-16t25 16v25z'],
      [WHITE, 'M38 52l12 18 12-18z'],
      [SKIN, disc(50, 30, 23)],
      [OWN, 'M26 27Q24 3 50 3t24 24Q62 20 56 14 44 23 26 27z'],
    ],
  },
  appman: {
    eyes: 44,
    shapes: [
      [ORANGE, box(19, 85, 27, 14, 7) + box(54, 85, 27, 14, 7)],
      [GOLD, box(13, 16, 74, 74, 21)],
    ],
  },
  ghost: {
    eyes: 43,
    shapes: [
      [OWN, 'M16 52V8l19 17h30L84 8v44c0 26-22 22-26 44-14-20-42-16-42-44z'],
      [WHITE, box(25, 31, 50, 28, 14)],
    ],
  },
  screen: {
    shapes: [
      [SLATE, box(43, 76, 14, 16, 1) + box(27, 90, 46, 9)],
      [OWN, box(2, 16, 96, 64, 9)],
      [INK, box(10, 24, 80, 48)],
    ],
  },
  keyboard: {
    shapes: [
      [LINE, 'M50 52q0-14 12-16t12-14'],
      [OWN, box(2, 52, 96, 47, 8)],
      [WHITE, [11, 31, 52, 73].map((x) => box(x, 60, 16, 13, 2)).join('') + box(24, 79, 52, 12, 2)],
    ],
  },
  bomb: {
    shapes: [
      [WOOD, 'M52 26q0-18 20-16v6q-14-2-14 10z'],
      [STEEL, box(42, 22, 24, 14)],
      [SLATE, disc(50, 65, 34)],
      [WHITE, 'M27 62q2-16 17-20-9 8-11 21z'],
      [GOLD, 'M77 0l4 8 10-1-6 8 5 8-10-2-6 7-1-9-9-4 9-5z', 'spark'],
    ],
  },
  blast: {
    shapes: [
      [
        RED,
        'M50-8l13 28 29-18-7 33 30 8-26 19 19 29-33-5-9 16-16-13-20 13-5-19-32 3 19-27-27-18 32-6-9-32 29 16z',
      ],
      [
        ORANGE,
        'M50 16l9 20 20-8-7 20 18 9-19 8 7 19-20-8-9 15-8-16-21 6 9-18-19-11 21-6-5-21 17 10z',
        'spark',
      ],
      [GOLD, 'M50 38l5 12 13 2-9 9 3 13-12-7-12 7 3-13-9-9 13-2z'],
    ],
  },
  powerOn: { shapes: [...SWITCH_BOX, [GOLD, BOLT, 'spark']] },
  powerOff: { shapes: [...SWITCH_BOX, [SLATE, BOLT], [LINE, 'M28 70 72 20']] },
  bench: {
    shapes: [
      [SLATE, box(-18, 68, 11, 31, 1) + box(107, 68, 11, 31, 1)],
      [STEEL, box(-20, 46, 24, 14, 2) + box(-13, 39, 10, 7, 1)],
      [WOOD, box(-28, 58, 156, 13)],
      [OWN, box(30, 71, 40, 14, 2)],
    ],
  },
  module: {
    shapes: [
      [OWN, box(16, 40, 68, 58, 8)],
      [INK, box(24, 48, 52, 42)],
      [RED, box(30, 52, 10, 34)],
      [GOLD, box(45, 52, 10, 34)],
      [GREEN, box(60, 52, 10, 34)],
    ],
  },
  fork: {
    shapes: [[OWN, 'M32 22h8v22h6V22h8v22h6V22h8v26q0 11-12 13v33a6 5 0 0 1-12 0V61q-12-2-12-13z']],
  },
  wall: {
    shapes: [
      [OWN, box(20, 15, 60, 84)],
      [LINE, 'M20 36h60M20 57h60M20 78h60M50 15v21M35 36v21M65 36v21M50 57v21M35 78v21M65 78v21'],
    ],
  },
  fruit: {
    shapes: [
      [RED, 'M50 54c34-16 38 40 10 44q-10-3-20 0c-28-4-24-60 10-44z'],
      [GREEN, 'M50 52q0-22 22-20-2 18-22 20z'],
    ],
  },
  token: {
    shapes: [
      [GOLD, disc(50, 75, 23)],
      [ORANGE, 'M50 62l11 13-11 13-11-13z'],
    ],
  },
  queue: { shapes: [[OWN, 'M-16 52h11v34h110V52h11v39q0 8-8 8H-8q-8 0-8-8z']] },
  letter: {
    shapes: [
      [WHITE, box(20, 42, 60, 42)],
      [OWN, 'M22 44h56L50 68z'],
    ],
  },
  sign: {
    shapes: [
      [WOOD, box(44, 70, 12, 29, 1)],
      [OWN, box(4, 20, 92, 56, 9)],
      [INK, box(10, 26, 80, 44, 5)],
    ],
  },
  flagUp: { shapes: [[OWN, 'M31 12q15-8 28 0t28 0v34q-15 8-28 0t-28 0z'], POLE] },
  flagDown: { shapes: [[SLATE, 'M31 58q18 6 22 30-12 2-22-4z'], POLE] },
  locked: {
    shapes: [[STEEL, 'M28 50V38a22 22 0 0 1 44 0v12H61V38a11 11 0 0 0-22 0v12z'], ...PADLOCK],
  },
  unlocked: {
    shapes: [[STEEL, 'M61 50V26a19 19 0 0 1 38 0v10H88V26a8 8 0 0 0-16 0v24z'], ...PADLOCK],
  },
};
