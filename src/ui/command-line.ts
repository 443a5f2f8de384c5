import type { Command } from 'commander';
import type { Field } from '../engine/options.ts';

/** What a game's own commands, such as `mines analyze`, may ask of the process. */
export interface CommandLine {
  /** Throws `InputError`. */
  readFile(file: string, maxBytes: number): Uint8Array;
  /** Replaces the file whole. Throws `InputError`. */
  writeFile(file: string, content: string | Uint8Array): void;
  /** Prints lines on stdout, with control characters left out. */
  print(text: string): void;
  printJson(document: unknown): void;
  /** The job ran and the answer is no: exit status 1. */
  answerNo(): void;
  /** Adds a flag for each field, described as a game's options are. */
  addFlags(command: Command, fields: readonly Field[]): void;
}

/** Adds subcommands to a game's command. Bad input is thrown as `InputError`. */
export type AddCommands = (parent: Command, commandLine: CommandLine) => void;
