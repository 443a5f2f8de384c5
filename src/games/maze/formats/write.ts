import { isThinWalled, type MazeDrawing } from './drawing.ts';
import { writeSvg } from './write-svg.ts';
import { writeBlockText, writeMovingAi, writeNum, writeThinWall } from './write-text.ts';

export const WRITTEN_FORMATS = ['text', 'thin', 'blocks', 'movingai', 'num', 'png', 'svg'] as const;
export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];

const TEXT_WRITERS: Record<Exclude<WrittenFormat, 'png'>, (drawing: MazeDrawing) => string> = {
  text: (drawing) => (isThinWalled(drawing.grid) ? writeThinWall : writeBlockText)(drawing),
  thin: writeThinWall,
  blocks: writeBlockText,
  movingai: writeMovingAi,
  num: writeNum,
  svg: writeSvg,
};

/** `scale` is a PNG corridor's width in pixels. Throws `InputError` if a picture is too large. */
export async function writeMaze(
  drawing: MazeDrawing,
  format: WrittenFormat,
  scale?: number,
): Promise<Uint8Array> {
  if (format !== 'png') return new TextEncoder().encode(TEXT_WRITERS[format](drawing));
  const { writePng } = await import('./write-png.ts');
  return writePng(drawing, scale);
}
