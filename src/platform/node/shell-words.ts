import { InputError } from '../../engine/errors.ts';
import { msg } from '../../engine/messages.ts';
import { quoted } from '../../engine/text.ts';

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const QUOTED_PART = /"([^"]*)"|'([^']*)'/g;

/** A program and its arguments. Only quotes are special, so a Windows path keeps its backslashes. */
export function splitCommand(command: string): string[] {
  if (command.replace(WORD, '').trim()) {
    throw new InputError(
      msg('exec.openQuote', 'The command {command} has a quote that is never closed.', {
        command: quoted(command),
      }),
    );
  }
  const words = (command.match(WORD) ?? []).map((word) => word.replace(QUOTED_PART, '$1$2'));
  if (!words[0])
    throw new InputError(msg('exec.empty', 'The command is empty. Try --exec "python3 bot.py".'));
  return words;
}

/** One argument, ready to be pasted into this platform's shell. */
export function shellWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
