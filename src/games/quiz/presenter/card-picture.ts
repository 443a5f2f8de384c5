import type { Picture } from '../../../engine/pictures/picture.ts';

export interface CardPicture {
  /** The letter of the choice that it shows. */
  label: string | undefined;
  description: string;
  /** Its description says more than that it is a picture. */
  isDescribed: boolean;
  isExplanation: boolean;
  /** As `Session.asset` gives it. */
  url: string | null | undefined;
  /** For a terminal. Null if it cannot be had, and nothing until it is decoded. */
  pixels(): Picture | null | undefined;
}
