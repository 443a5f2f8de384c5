// A question's pictures stand in a column beside its text, since a terminal has few rows to spare.

import type { Picture } from '../../../engine/pictures/picture.ts';
import { fitInto, type PictureSize, scaleOnWhite } from '../../../engine/pictures/scale.ts';
import type { Surface } from '../../../ui/terminal/surface.ts';
import type { CardPicture } from '../presenter/card-picture.ts';
import type { CardScene } from '../presenter/scene.ts';

const LEAST_WIDTH = 60;
const SHARE_OF_WIDTH = 0.52;

/** Each picture at the size that it was last drawn at. */
const scaled = new WeakMap<Picture, Picture>();

function withDescriptions(text: string | null, pictures: CardPicture[]): string {
  const lines = pictures.map(({ description }) => `[${description}]`);
  return [text, ...lines].filter(Boolean).join('\n');
}

/** Adds the descriptions to the text, and keeps only the pictures that will be drawn. */
export function withTerminalPictures<Scene extends CardScene>(
  scene: Scene,
  surface: Surface,
): Scene {
  const { card } = scene;
  if (!card?.pictures) return scene;
  const { look, width } = surface;
  const asked = card.pictures.filter(({ isExplanation }) => !isExplanation);
  const explaining = card.pictures.filter(({ isExplanation }) => isExplanation);
  const canDraw = look.colours !== 'none' && !look.ascii && width >= LEAST_WIDTH;
  const wanted = explaining.length > 0 ? explaining : asked;
  const drawn = wanted.filter(({ pixels }) => canDraw && pixels() !== null);
  const isSaid = (picture: CardPicture): boolean => picture.isDescribed || !drawn.includes(picture);
  const text = withDescriptions(card.text, asked.filter(isSaid));
  const feedback = card.feedback && {
    ...card.feedback,
    explanation: withDescriptions(card.feedback.explanation, explaining.filter(isSaid)),
  };
  const pictures = drawn.length > 0 ? drawn : undefined;
  return { ...scene, card: { ...card, text, feedback, pictures } };
}

/** How many of a card's columns its pictures take. */
export function pictureColumns({ card }: CardScene, width: number): number {
  return card?.pictures ? Math.floor(width * SHARE_OF_WIDTH) : 0;
}

function atSize(picture: Picture, size: PictureSize): Picture {
  const last = scaled.get(picture);
  if (last?.width === size.width && last.height === size.height) return last;
  const next = scaleOnWhite(picture, size);
  scaled.set(picture, next);
  return next;
}

function paintPicture(cell: Surface, { pixels, label }: CardPicture): void {
  const picture = pixels();
  if (!picture) return;
  const fitting = fitInto(picture, { width: cell.width - 1, height: 2 * cell.height });
  const { x, y, height } = cell.centred({ ...fitting, height: Math.ceil(fitting.height / 2) });
  cell.pixels(x, y, atSize(picture, { ...fitting, height: 2 * height }));
  if (label) cell.text(x, y, ` ${label} `, { bg: 'raised', bold: true });
}

export function paintPictures(column: Surface, pictures: CardPicture[]): void {
  const across = Math.ceil(Math.sqrt(pictures.length));
  const down = Math.ceil(pictures.length / across);
  const width = Math.floor(column.width / across);
  const pitch = Math.floor((column.height + 1) / down);
  for (const [index, picture] of pictures.entries()) {
    const [x, y] = [(index % across) * width, Math.floor(index / across) * pitch];
    paintPicture(column.part({ x, y, width, height: pitch - 1 }), picture);
  }
}
