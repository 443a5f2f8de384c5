import type { Command } from 'commander';
import type { Field, ReadBeside } from '../engine/options.ts';

/** In seconds: since the last line that was answered, and since the start. */
export interface TimeLimits {
  silence: number;
  total: number;
}

/** Takes a line from a program, may answer it, and says whether to go on. */
export type LineHandler = (line: string, reply: (answer: string) => void) => boolean;

/** For `--help`: what follows `tickcade`, and what it does. */
export type Examples = Readonly<Record<string, string>>;

/** Why a program is over. `lastError` is the last line of its stderr, if any. */
export type ProgramExit =
  | { cause: 'finished' | 'longLine' }
  | { cause: 'silence' | 'total'; seconds: number }
  | { cause: 'failed'; status: number | null; signal: string | null; lastError: string };

/** The part of a Commander command that outside games may rely on. */
export interface Subcommand {
  command(name: string): Subcommand;
  description(text: string): this;
  argument(name: string, help: string): this;
  option(flags: string, help: string): this;
  /** `run` gets the arguments, and then an object of the flags. */
  action<Given extends unknown[]>(run: (...given: Given) => void | Promise<void>): this;
}

/** What any game's own commands, such as `mines analyze`, may ask of the process. */
export interface CommandLine {
  /** Throws `InputError`. */
  readFile(file: string, maxBytes: number): Uint8Array;
  /** Replaces the file whole. Throws `InputError`. */
  writeFile(file: string, content: string | Uint8Array): void;
  /** Prints lines on stdout, with control characters left out. */
  print(text: string): void;
  printJson(document: unknown): void;
  /** Says on a terminal's stderr what is taking long. Empty text takes the line away. */
  progress(text: string): void;
  /** The job ran and the answer is no: exit status 1. */
  answerNo(): void;
}

/** What the built-in games may ask besides. */
export interface Cli extends CommandLine {
  filesBeside(file: string): ReadBeside;
  /** Copies a file that is about to be replaced, if there is one, and gives the copy's name. */
  keepCopy(file: string): string | undefined;
  /** Adds a flag for each field, described as a game's options are. */
  addFlags(command: Command, fields: readonly Field[]): void;
  addExamples(command: Command, examples: Examples): void;
  /** Prints a line on stderr, with control characters left out. */
  warn(line: string): void;
  /** How wide a drawing may be. */
  columns(): number;
  /** Plays the frames in place on a terminal. Elsewhere it prints only the last. */
  animate(frames: Iterable<string>, frameMs: number): Promise<void>;
  /**
   * Runs a program that asks the questions, then ends it and all that it started. Gives nothing if
   * `handle` stopped it. Its stderr goes to ours. Throws `InputError` if it cannot start.
   */
  runProgram(
    command: string,
    limits: TimeLimits,
    handle: LineHandler,
  ): Promise<ProgramExit | undefined>;
}

/** Adds subcommands to a game's command. Bad input is thrown as `InputError`. */
export type AddCommands = (parent: Command, commandLine: Cli) => void;
