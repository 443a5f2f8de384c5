// A real input, so that an IME, dead keys and a phone's keyboard all work. Its owner hears only of
// finished text, and so can cut, filter or send it without breaking into a composition.

import type { LooseInputHTMLAttributes, TargetedKeyboardEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isClearKey } from './clear-key.ts';

/** Safari ends a composition before the key that ended it arrives. Only this code tells. */
const IME_KEY_CODE = 229;

interface TextInputProps extends Omit<LooseInputHTMLAttributes, 'type' | 'role' | 'list'> {
  value: string;
  onText(text: string): void;
  onEnter?(input: HTMLInputElement): void;
  /** Keys and pastes go to the presenter first, as they do when nothing has the focus. */
  sharesKeys?: boolean;
}

export function TextInput(props: TextInputProps): VNode {
  const { value, onText, onEnter, sharesKeys, onKeyDown, autofocus, ...attributes } = props;
  const input = useRef<HTMLInputElement>(null);
  const isComposing = useRef(false);
  useLayoutEffect(() => {
    if (input.current && !isComposing.current && input.current.value !== value) {
      input.current.value = value;
      if (sharesKeys) input.current.scrollLeft = input.current.scrollWidth;
    }
  });
  useLayoutEffect(() => {
    if (autofocus) input.current?.focus();
  }, [autofocus]);
  return (
    <input
      ref={input}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      data-shares-keys={sharesKeys}
      {...attributes}
      onCompositionStart={() => {
        isComposing.current = true;
      }}
      onCompositionEnd={(event) => {
        isComposing.current = false;
        onText(event.currentTarget.value);
      }}
      onInput={(event) => isComposing.current || onText(event.currentTarget.value)}
      onKeyDown={(event) => handleKey(event, props)}
    />
  );
}

function handleKey(
  event: TargetedKeyboardEvent<HTMLInputElement>,
  { onText, onEnter, onKeyDown, sharesKeys }: TextInputProps,
): void {
  if (event.isComposing || event.keyCode === IME_KEY_CODE) {
    event.stopPropagation();
    return;
  }
  if (isClearKey(event)) {
    event.preventDefault();
    event.currentTarget.value = '';
    onText('');
  }
  if (event.key === 'Enter' && onEnter) {
    event.preventDefault();
    onEnter(event.currentTarget);
  }
  // A presenter types at the end, so it gets no key while the caret is elsewhere.
  const { selectionStart, value: text } = event.currentTarget;
  const isEditingInside = sharesKeys && selectionStart !== text.length;
  if (isEditingInside && !['Enter', 'Escape'].includes(event.key)) event.stopPropagation();
  onKeyDown?.(event);
}
