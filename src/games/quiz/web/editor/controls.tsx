// The small controls that the editor's panes share.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Strokes on a grid of 24. */
const ICONS = {
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  remove: 'M6 6l12 12M18 6L6 18',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  undo: 'M9 4L4 9l5 5M4 9h10a5.500 5.500 0 010 11h-3',
  redo: 'M15 4l5 5-5 5M20 9H10a5.500 5.500 0 000 11h3',
  bold: 'M7 5h6a3 3 0 010 7H7zM7 12h7a3 3 0 010 7H7z',
  italic: 'M10 5h8M6 19h8M14 5l-4 14',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5',
  formula: 'M3 13l3-1 3 7 4-14h8M15 11l5 6M20 11l-5 6',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1',
  table: 'M4 5h16v14H4zM4 10h16M12 5v14',
};

export type Icon = keyof typeof ICONS;

interface IconButtonProps {
  icon: Icon;
  label: string;
  disabled?: boolean;
  /** Leaves the focus, and a phone's keyboard, with the field that it acts on. */
  keepsFocus?: boolean;
  onClick(event: MouseEvent): void;
}

/** It is not really disabled, since the focus would be lost with the last move or undo. */
export function IconButton({ icon, label, disabled, keepsFocus, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="bank-icon"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onMouseDown={(event) => keepsFocus && event.preventDefault()}
      onClick={(event) => disabled || onClick(event)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

interface TextBoxProps {
  label: string;
  value: string;
  id?: string;
  placeholder?: string;
  /** The formatting buttons act on it. */
  takesMarkup?: boolean;
  onText(text: string): void;
  /** Shift+Enter then breaks the line. */
  onEnter?(): void;
}

/** Grows with its text. */
export function TextBox({
  label,
  value,
  takesMarkup,
  onText,
  onEnter,
  ...rest
}: TextBoxProps): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { style } = box.current;
    style.height = 'auto';
    style.height = `${box.current.scrollHeight + 2}px`;
  }, [value]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const isAlone = !(event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing);
    if (event.key !== 'Enter' || !isAlone || !onEnter) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <textarea
      {...rest}
      ref={box}
      rows={1}
      dir="auto"
      aria-label={label}
      data-markup={takesMarkup || undefined}
      value={value}
      onInput={(event) => onText(event.currentTarget.value)}
      onKeyDown={onKeyDown}
    />
  );
}

export function Tick(props: { label: string; checked: boolean; set(on: boolean): void }): VNode {
  return (
    <label class="bank-tick">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.set(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
