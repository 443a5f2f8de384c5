import type { Message } from '../../../engine/authoring.ts';

/** The shortest schedule that breaks a program, and the fewest edits that fix it. */
export interface Par {
  steps: number;
  edits: number;
}

export interface Level {
  /** Links, records and progress hold it, so it never changes. */
  id: string;
  title: Message;
  /** The POSIX call that the level is about. */
  call: string;
  /** At most three threads, with short and narrow bodies, so that it fits 80×24 and a phone. */
  program: string;
  /** The statements that a fix may put in. */
  offers: string[];
  par: Par;
  /** What the program does, and what to make it do. */
  before: Message;
  breakHint: Message;
  fixHint: Message;
  /** The lesson, for when it is fixed. */
  after: Message;
}
