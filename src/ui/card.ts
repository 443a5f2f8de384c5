import type { Text } from '../engine/messages.ts';
import type { Colour, Picture } from './palette.ts';

/** What the menu shows of a game before any of its code is loaded. */
export interface Card {
  title: Text;
  /** One sentence, at most 70 characters. */
  blurb: Text;
  colour: Colour;
  /** 12 by 12 pixels. */
  picture: Picture;
  /** The name of each `Summary.award`, by id. Records show them without loading the game. */
  awards?: Readonly<Record<string, Text>>;
  /** Its best game is its highest score, won or lost. */
  isBestByScore?: boolean;
}
