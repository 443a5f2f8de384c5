// What touching a part of a module does to its instruction, and how it sounds.

import { blip, type Tune } from '../../../ui/sound/tune.ts';
import type { Face, ModuleName } from '../modules/index.ts';
import type { SwitchesFace } from '../modules/switches.ts';
import { MOST_TURNS } from '../modules/valve.ts';

export const TOUCH_SOUNDS: Readonly<Record<ModuleName, Tune>> = {
  button: blip('triangle', 'G3>C3:2', 0.9),
  password: blip('sine', 'E6', 0.5),
  wires: blip('noise', 'C8:0.4 -:0.3 G7>C6:0.8', 0.6),
  switches: blip('square', 'C6:0.25 -:0.35 G4:0.4', 0.35),
  fuse: blip('saw', 'A2:0.6 A3>A4:1.4', 0.35),
  relay: blip('noise', 'E6:0.3 -:0.5 E6:0.3 -:0.5 A6:0.3', 0.6),
  compass: blip('sine', 'A5>D6:1.5', 0.5),
  valve: blip('noise', 'C5>C7:4', 0.35),
};

/** A `u` or a `d` for each switch: as the instruction has it, or else as it was found. */
export function switchesAfter({ switches }: SwitchesFace, instruction: string): string[] {
  return [...switches].map((way, index) => instruction[index]?.match(/[ud]/)?.[0] ?? way);
}

function flipped(face: SwitchesFace, instruction: string, position: number): string {
  const ways = switchesAfter(face, instruction);
  ways[position - 1] = ways[position - 1] === 'u' ? 'd' : 'u';
  return ways.join('');
}

/** Once every place is filled, the next touch starts again. */
function added(instruction: string, key: string, places: number): string {
  return instruction.length < places ? instruction + key : key;
}

/** `part` is a character of the instruction, except that a switch goes by its position. */
export function instructionAfterTouch(face: Face, instruction: string, part: string): string {
  switch (face.type) {
    case 'button':
      return instruction + part;
    case 'password':
      return added(instruction, part, face.letters.length);
    case 'compass':
      return added(instruction, part, face.moves.length);
    case 'valve':
      return added(instruction, part, MOST_TURNS);
    case 'switches':
      return flipped(face, instruction, Number(part));
    case 'wires':
    case 'fuse':
    case 'relay':
      return instruction === part ? '' : part;
  }
}
