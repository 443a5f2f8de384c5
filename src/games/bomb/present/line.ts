import {
  type Draft,
  MAX_COMMAND_LENGTH,
  type Part,
  readCommand,
  writeCommand,
} from '../grammar.ts';

const HISTORY_LENGTH = 50;

function typeable(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[^ -~]/g, '');
}

/** The command line: what keys and taps have put together so far. */
export class CommandLine {
  text = '';
  /** A refused command comes back as if selected: it can be edited, and typing replaces it. */
  isSelected = false;
  private history: string[] = [];
  private stepsBack = 0;
  private unsent = '';

  get draft(): Draft {
    return readCommand(this.text).draft;
  }

  type(text: string): void {
    const kept = this.isSelected ? '' : this.text;
    this.edit(kept + typeable(text));
  }

  /** Takes the first line that has anything on it, and says if any was left out. */
  paste(text: string): string | undefined {
    const [first, ...others] = text.trim().split(/[\r\n]+/, 2);
    const kept = this.isSelected ? '' : this.text;
    const pasted = typeable(first.normalize('NFKC')).trim();
    this.edit(kept + pasted);
    if (this.text !== kept + pasted) {
      return `A command holds ${MAX_COMMAND_LENGTH} characters: the rest was left out.`;
    }
    return others.length > 0 ? 'One command at a time: only the first line was pasted.' : undefined;
  }

  erase(): void {
    this.edit(this.text.slice(0, -1));
  }

  clear(): void {
    this.edit('');
  }

  /** Names a tedax, bench or module, or leaves it out again if it is the one named. */
  toggle(part: Part, id: number): void {
    const { draft } = this;
    this.edit(writeCommand({ ...draft, [part]: draft[part] === id ? undefined : id }));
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
    this.text = this.history[0] ?? '';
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
    this.text = text.slice(0, MAX_COMMAND_LENGTH);
    this.isSelected = false;
    this.stepsBack = 0;
  }
}
