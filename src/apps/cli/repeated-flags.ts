import type { Command } from 'commander';
import { InputError } from '../../engine/errors.ts';
import { msg, type Text } from '../../engine/messages.ts';
import { quoted } from '../../engine/text.ts';

/** The parser of a flag that may be repeated. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/**
 * Commander would silently keep the last value. Call this once the command has all its flags.
 * With `advice`, by flag, only those flags are checked.
 */
export function refuseRepeatedFlags(command: Command, advice?: Record<string, Text>): void {
  const given = new Map<string, string>();
  for (const option of command.options.filter(({ parseArg }) => parseArg !== collect)) {
    if (advice && !(option.attributeName() in advice)) continue;
    command.on(`option:${option.name()}`, (value?: string) => {
      // A switch and its `--no-` form share a key.
      const key = option.attributeName();
      const typed = value === undefined ? `${option.long}` : `${option.long} ${quoted(value)}`;
      const earlier = given.get(key);
      given.set(key, typed);
      if (earlier === undefined) return;
      const problem = msg('cli.repeated', 'Give {earlier} or {typed}, not both.', {
        earlier,
        typed,
      });
      if (!advice) throw new InputError(problem);
      throw new InputError(
        msg('cli.advised', '{problem} {advice}', { problem, advice: advice[key] }),
      );
    });
  }
}
