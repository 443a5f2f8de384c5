// Reads and writes commands such as T2B1M3:pp.

import { msg, type Text } from '../../../engine/messages.ts';
import { quoted } from '../../../engine/text.ts';
import type { Send } from './types.ts';

export const MAX_COMMAND_LENGTH = 32;
export const MAX_NUMBER = 9999;
export const NO_INSTRUCTION = msg(
  'bomb.refusal.noInstruction',
  'No instruction: put one after a colon, as in M1:ppp.',
);

export type CommandPart = 'tedax' | 'bench' | 'module';

/** A command that may still be unfinished. */
export type CommandDraft = Omit<Send, 'type'>;

const PREFIXES: Readonly<Record<CommandPart, string>> = { tedax: 'T', bench: 'B', module: 'M' };
const PARTS = Object.keys(PREFIXES) as CommandPart[];

interface ParsedCommand {
  /** All that could be understood. */
  draft: CommandDraft;
  /** The first thing that could not. */
  problem?: Text;
}

/** Without a colon a line is an instruction, unless it starts the way a prefix does. */
function split(line: string): [head: string, instruction: string] {
  const colon = line.indexOf(':');
  if (colon >= 0) return [line.slice(0, colon), line.slice(colon + 1)];
  return /^\s*[tbm]\s*(\d|$)/i.test(line) ? [line, ''] : ['', line];
}

/** Adds one prefix and its number to the draft, or says what is wrong with them. */
function readPart(draft: CommandDraft, prefix: string, digits: string): Text | undefined {
  const part = PARTS.find((candidate) => PREFIXES[candidate] === prefix.toUpperCase());
  if (!part) {
    return msg(
      'bomb.refusal.prefix',
      'Unknown prefix {prefix}: only T, B and M go before the colon.',
      { prefix: quoted(prefix) },
    );
  }
  if (!digits) {
    return msg('bomb.refusal.noNumber', '{prefix} needs a number, as in {prefix}1.', {
      prefix: PREFIXES[part],
    });
  }
  if (draft[part] !== undefined) {
    return msg(
      'bomb.refusal.twice',
      'The {part, select, tedax {tedax} bench {bench} other {module}} is named twice.',
      { part },
    );
  }
  if (Number(digits) > MAX_NUMBER) {
    return msg(
      'bomb.refusal.tooHigh',
      'There is no {part, select, tedax {tedax} bench {bench} other {module}} {digits}.',
      { part, digits },
    );
  }
  draft[part] = Number(digits);
  return undefined;
}

/** Reads `T<tedax>B<bench>M<module>:<instruction>`. */
export function readCommand(line: string): ParsedCommand {
  const [head, instruction] = split(line);
  const draft: CommandDraft = { instruction: instruction.trim() };
  const problems = [...head.matchAll(/(\S)\s*(\d*)/g)].map(([, prefix, digits]) =>
    readPart(draft, prefix, digits),
  );
  if (!draft.instruction) return { draft, problem: NO_INSTRUCTION };
  return { draft, problem: problems.find(Boolean) };
}

export function writeCommand(draft: CommandDraft): string {
  const named = PARTS.filter((part) => draft[part] !== undefined);
  const head = named.map((part) => `${PREFIXES[part]}${draft[part]}`).join('');
  return head ? `${head}:${draft.instruction}` : draft.instruction;
}
