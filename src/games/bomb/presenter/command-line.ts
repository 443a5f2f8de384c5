// The command that keys and taps have put together so far, and those sent before it.
import { t } from '../../../ui/language.ts';
import { TextFieldModel } from '../../../ui/widgets/text-field.ts';
import {
  type CommandDraft,
  MAX_COMMAND_LENGTH,
  readCommand,
  writeCommand,
} from '../rules/grammar.ts';

const HISTORY_LENGTH = 50;

/** Commands are ASCII, and a Chinese or Japanese keyboard's wide letters and colon count as such. */
function asciiOnly(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[^ -~]/g, '');
}

export class CommandLine {
  /** A refused command comes back as if selected: it can be edited, and typing replaces it. */
  isSelected = false;
  private readonly field = new TextFieldModel(MAX_COMMAND_LENGTH, asciiOnly);
  private history: string[] = [];
  private stepsBack = 0;
  private unsent = '';

  get text(): string {
    return this.field.text;
  }

  get draft(): CommandDraft {
    return readCommand(this.text).draft;
  }

  /** Returns whether all of it fitted. */
  type(text: string): boolean {
    this.edit(this.isSelected ? '' : this.text);
    return this.field.type(text);
  }

  /** Takes the first line that has anything on it, and says if any was left out. */
  paste(text: string): string | undefined {
    const [first, ...others] = text.trim().split(/[\r\n]+/, 2);
    if (!this.type(asciiOnly(first).trim())) {
      return t(
        'bomb.paste.tooLong',
        'A command holds {count, plural, other {# characters}}: the rest was left out.',
        { count: MAX_COMMAND_LENGTH },
      );
    }
    return others.length > 0
      ? t('bomb.paste.firstLine', 'One command at a time: only the first line was pasted.')
      : undefined;
  }

  /** Takes the whole text of a page's input. Whatever was added at its end counts as typed. */
  input(text: string): void {
    if (text.startsWith(this.text)) this.type(text.slice(this.text.length));
    else this.edit(text);
  }

  erase(): void {
    this.field.erase();
    this.edit(this.text);
  }

  clear(): void {
    this.edit('');
  }

  /** Names a tedax or a bench, or leaves it out again if it is the one named. */
  toggle(part: 'tedax' | 'bench', id: number): void {
    const { draft } = this;
    this.edit(writeCommand({ ...draft, [part]: draft[part] === id ? undefined : id }));
  }

  /** An instruction that was written for another module is left behind. */
  aimAt(module: number): void {
    const { module: named = module, instruction } = this.draft;
    this.compose(module, named === module ? instruction : '');
  }

  /** Keeps the tedax and the bench that are named. */
  compose(module: number, instruction: string): void {
    this.edit(writeCommand({ ...this.draft, module, instruction }));
  }

  /** Names the module of an instruction that has been started, and disturbs nothing else. */
  pin(module: number): void {
    const { draft, problem } = readCommand(this.text);
    if (!problem) this.field.set(writeCommand({ ...draft, module }));
  }

  /** Adds to the instruction, with a colon if one is missing. */
  pressKeypad(key: string): void {
    const { draft } = this;
    this.edit(writeCommand({ ...draft, instruction: draft.instruction + key }));
  }

  /** Moves the text into the history. */
  submit(): void {
    const others = this.history.filter((sent) => sent !== this.text);
    this.history = [this.text, ...others].slice(0, HISTORY_LENGTH);
    this.clear();
  }

  /** Brings back the last command, unless the next has been started. */
  takeBack(): void {
    if (this.text) return;
    this.field.set(this.history[0] ?? '');
    this.isSelected = this.text !== '';
  }

  /** 1 is a step to older commands and -1 a step back, as far as what was being typed. */
  recall(step: 1 | -1): void {
    const stepsBack = this.stepsBack + step;
    if (stepsBack < 0 || stepsBack > this.history.length) return;
    if (this.stepsBack === 0) this.unsent = this.text;
    this.edit(this.history[stepsBack - 1] ?? this.unsent);
    this.stepsBack = stepsBack;
  }

  private edit(text: string): void {
    this.field.set(text);
    this.isSelected = false;
    this.stepsBack = 0;
  }
}
