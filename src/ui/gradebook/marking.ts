// What a game gives the shell, so that its reports can be marks in a gradebook.

export interface MarkedAnswer {
  right: boolean;
  /** In the question's own words. Both are absent if no answer was given. */
  given?: string;
  seconds?: number;
}

/** One for each question. There is none where the player was not there to be asked. */
export type MarkedAnswers = (MarkedAnswer | undefined)[];

export interface MarkedQuestion {
  /** The same in every game that asks it. */
  id: string;
  number: number;
  text: string;
  topic?: string;
  rightAnswer: string;
  commonestMistake?: { text: string; count: number };
}

export interface Marksheet {
  questions: MarkedQuestion[];
  /** A player who left has no place. */
  players: { name: string; place?: number; answers: MarkedAnswers }[];
}

/** A question, by its index in a report's content. */
export interface ReportedQuestion {
  content: unknown;
  index: number;
}

/** Each takes what any version has drafted, and throws `InputError`. */
export interface Marking {
  marksheet(content: unknown): Marksheet;
  /** With a name for each player. Null removes the player, and all that they answered. */
  withNames(content: unknown, names: readonly (string | null)[]): unknown;
  /**
   * A file for the game's collection that asks these questions again. The player's `kept` files
   * may have what a report lacks, such as pictures. A question that stays incomplete is left out.
   */
  review(questions: ReportedQuestion[], kept: AsyncIterable<unknown>): Promise<unknown>;
}
