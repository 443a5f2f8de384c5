// Commander's errors are only English sentences, so they are parsed here to be translated.
import { msg, type Text } from '../../engine/messages.ts';
import { plainLine } from '../../engine/text.ts';
import { translate } from '../../ui/language.ts';

const SENTENCES: [RegExp, (...values: string[]) => Text][] = [
  [/^unknown option '(.*)'$/, (flag) => msg('usage.flag', "unknown option ''{flag}''", { flag })],
  [
    /^unknown command '(.*)'$/,
    (name) => msg('usage.command', "unknown command ''{name}''", { name }),
  ],
  [
    /^missing required argument '(.*)'$/,
    (name) => msg('usage.argument', "missing required argument ''{name}''", { name }),
  ],
  [
    /^option '(.*)' argument missing$/,
    (flag) => msg('usage.value', "option ''{flag}'' argument missing", { flag }),
  ],
  [
    /^required option '(.*)' not specified$/,
    (flag) => msg('usage.required', "required option ''{flag}'' not specified", { flag }),
  ],
  [
    /^option '(.*)' cannot be used with option '(.*)'$/,
    (flag, other) =>
      msg('usage.conflict', "option ''{flag}'' cannot be used with option ''{other}''", {
        flag,
        other,
      }),
  ],
  [
    /^too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\.$/,
    (name, most, given) =>
      msg(
        'usage.tooMany',
        "too many arguments for ''{name}''. Expected {most, plural, one {# argument} other {# arguments}} but got {given}.",
        { name, most: Number(most), given },
      ),
  ],
  [/^\(Did you mean (\S+)\?\)$/, (name) => msg('usage.meant', '(Did you mean {name}?)', { name })],
  [
    /^\(Did you mean one of (.*)\?\)$/,
    (names) => msg('usage.meantOneOf', '(Did you mean one of {names}?)', { names }),
  ],
];

function translated(line: string): string {
  for (const [pattern, message] of SENTENCES) {
    const found = pattern.exec(line);
    if (found) return translate(message(...found.slice(1)));
  }
  return line;
}

export function writeUsageError(text: string, write: (text: string) => void): void {
  const lines = text
    .replace(/^error: /, '')
    .trimEnd()
    .split('\n');
  write(`tickcade: ${lines.map(translated).map(plainLine).join('\n')}\n`);
}
