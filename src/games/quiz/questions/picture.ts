// A question names its pictures by hash. Only the bank holds their bytes.

import * as v from 'valibot';
import { plainLine } from '../../../engine/text.ts';

/** In one question, its explanation included. */
export const MAX_PICTURES = 12;
export const MAX_ALT_LENGTH = 300;

export interface PictureView {
  hash: string;
  /** Its description, which may be empty. */
  alt: string;
  /** The letter of the choice that it shows. */
  label?: string;
}

export interface QuestionPicture extends PictureView {
  in: 'text' | 'explanation';
}

/** `data:` URLs by hash. */
export type StoredPictures = Record<string, string>;

export const picturesSchema = v.pipe(
  v.array(
    v.object({
      hash: v.pipe(v.string(), v.regex(/^[\da-f]{16}$/)),
      alt: v.pipe(v.string(), v.maxLength(MAX_ALT_LENGTH), v.transform(plainLine)),
      label: v.optional(v.pipe(v.string(), v.regex(/^[A-Z]$/))),
      in: v.picklist(['text', 'explanation']),
    }),
  ),
  v.maxLength(MAX_PICTURES),
);

/** To spread into a view. Without pictures it adds nothing. */
export function picturesIn(
  question: { pictures?: QuestionPicture[] },
  part: QuestionPicture['in'],
): { pictures?: PictureView[] } {
  const pictures = question.pictures?.filter((picture) => picture.in === part);
  return pictures?.length ? { pictures: pictures.map(({ in: _, ...shown }) => shown) } : {};
}
