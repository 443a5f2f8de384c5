// One line of text that is being typed. `paintTextField` draws it in a terminal, and `TextInput`
// is its counterpart in a page.
import { plainLine } from '../../engine/text.ts';
import { type Key, typedText } from '../commands.ts';

// Made on first use: loading its tables would slow every start.
let segmenter: Intl.Segmenter | undefined;

/** At most `length` code units, and never a part of what a reader sees as one character. */
function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  segmenter ??= new Intl.Segmenter();
  return text.slice(0, segmenter.segment(text).containing(length)?.index);
}

export class TextFieldModel {
  private value = '';

  constructor(
    /** In UTF-16 code units, as the schemas count. */
    private readonly maxLength: number,
    /** Changes or drops characters as they come in. Control characters never reach it. */
    private readonly filter: (text: string) => string = (text) => text,
  ) {}

  get text(): string {
    return this.value;
  }

  /** Adds typed or pasted text at the end. Returns whether all of it fitted. */
  type(text: string): boolean {
    const whole = this.value + this.filter(plainLine(text));
    this.value = cut(whole, this.maxLength);
    return this.value === whole;
  }

  set(text: string): void {
    this.value = '';
    this.type(text);
  }

  erase(): void {
    this.value = cut(this.value, this.value.length - 1);
  }

  /** Returns whether the key is one that edits text. */
  key(key: Key): boolean {
    const text = typedText(key);
    if (text !== undefined) this.type(text);
    else if (key === 'backspace') this.erase();
    else if (key === 'ctrl-u') this.set('');
    else return false;
    return true;
  }
}
