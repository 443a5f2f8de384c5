// Names the minesweeper files that Mines does not read, and the common kinds besides.
import { COMMON_KINDS, type FileKind, refuseKinds, wrongKind } from '../../../engine/file-kinds.ts';
import { msg, type Text } from '../../../engine/messages.ts';

const TYPE_IT = msg(
  'mines.file.typeIt',
  'Mines reads text: rows of * and . for a board, or a .mine position.',
);
const EXPORT_BOARD = msg(
  'mines.file.exportBoard',
  'Open it in the program that made it, and save its board as MBF.',
);
const TATHAM = msg('mines.file.tatham', "This is a game id or a save from Simon Tatham's Mines.");

function video(format: string): Text {
  return msg('mines.file.video', 'This is a minesweeper video ({format}).', { format });
}

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are binary signatures.
const VIDEOS: readonly FileKind[] = [
  { signature: /^\*rmv/, named: video('RMV') },
  { signature: /^\x11M/, named: video('MVF') },
  // A version, a header of fixed length, and then the program's name or a country's code.
  { signature: /^([\0-\x03].{14}[^\0-\x1f]{3,}|\x04.{15}[A-Z]{2})\0/s, named: video('EVF') },
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: as above.

/** An AVF has no signature. Its level and date follow its mines. */
const AVF_DETAILS = /\[\d\|.{10,80}\|B\d+T/s;
/** Such as 9x9n10#123 for a seed, or 9x9:4,4,m1f… for a layout. */
const TATHAM_ID =
  /^(https?:[^#]*#)?\d+x\d+(n\d+)?a?((#|%23)\w+|(:|%3A)(r?\d+,|[mu][\da-f]+$))|^\d+x\d+n\d+a?$/i;

/** For a file that is not text, and has not the length of an MBF board. */
export function refuseOtherBinary(bytes: Uint8Array): void {
  refuseKinds(bytes, VIDEOS, EXPORT_BOARD);
  if (AVF_DETAILS.test(new TextDecoder().decode(bytes)))
    throw wrongKind(video('AVF'), EXPORT_BOARD);
}

export function refuseCommonKinds(bytes: Uint8Array): void {
  refuseKinds(bytes, COMMON_KINDS, TYPE_IT);
}

export function refuseOtherText(firstLine: string): void {
  if (/^RawVF_Version/i.test(firstLine)) {
    const wayOut = msg(
      'mines.file.rawBoard',
      'Copy the rows under "Board:" to a file of their own.',
    );
    throw wrongKind(video('RAWVF'), wayOut);
  }
  if (TATHAM_ID.test(firstLine) || /^SAVEFILE:\d+:Simon Tatham/.test(firstLine)) {
    throw wrongKind(TATHAM, TYPE_IT);
  }
}
