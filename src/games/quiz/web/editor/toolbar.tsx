// Buttons that write Markdown and TeX, for those who do not know it by heart.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { msg, type Text } from '../../../../engine/messages.ts';
import { t, translate } from '../../../../ui/language.ts';
import type { Editing } from '../../banks/editing.ts';
import { type Icon, IconButton, Tick } from './controls.tsx';

interface Tool {
  icon: Icon;
  label: Text;
  /** What goes before and after the selected text. */
  around(selected: string): [string, string];
}

const TOOLS: Tool[] = [
  { icon: 'bold', label: msg('quiz.editor.bold', 'Bold'), around: () => ['**', '**'] },
  { icon: 'italic', label: msg('quiz.editor.italic', 'Italic'), around: () => ['*', '*'] },
  {
    icon: 'code',
    label: msg('quiz.editor.code', 'Code'),
    around: (selected) => (selected.includes('\n') ? ['\n```\n', '\n```\n'] : ['`', '`']),
  },
  {
    icon: 'formula',
    label: msg('quiz.editor.formula', 'Formula in TeX'),
    around: () => ['\\(', '\\)'],
  },
  { icon: 'list', label: msg('quiz.editor.list', 'List'), around: () => ['\n- ', ''] },
  {
    icon: 'table',
    label: msg('quiz.editor.table', 'Table'),
    around: () => ['\n\n| ', ' | B |\n|---|---|\n| 1 | 2 |\n'],
  },
];

/** Spaces stay outside, since Markdown does not read `**word **` as bold. */
function wrapSelection(box: HTMLTextAreaElement, { around }: Tool): void {
  const whole = box.value.slice(box.selectionStart, box.selectionEnd);
  const selected = whole.trim();
  const start = box.selectionStart + whole.indexOf(selected);
  const [before, after] = around(selected);
  box.focus();
  box.setRangeText(before + selected + after, start, start + selected.length);
  box.setSelectionRange(start + before.length, start + before.length + selected.length);
  box.dispatchEvent(new Event('input', { bubbles: true }));
}

export function Toolbar({ editing }: { editing: Editing }): VNode {
  const { draft } = editing;
  const lastBox = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    const note = ({ target }: Event): void => {
      if (target instanceof HTMLTextAreaElement && target.dataset.markup) lastBox.current = target;
    };
    document.addEventListener('focusin', note);
    return () => document.removeEventListener('focusin', note);
  }, []);
  const use = (tool: Tool): void => {
    const box = lastBox.current?.isConnected
      ? lastBox.current
      : document.getElementById('bank-text');
    if (box instanceof HTMLTextAreaElement) wrapSelection(box, tool);
  };
  return (
    <div class="bank-tools">
      <span>
        {TOOLS.map((tool) => (
          <IconButton
            key={tool.icon}
            icon={tool.icon}
            label={translate(tool.label)}
            disabled={!draft.isFormatted}
            keepsFocus
            onClick={() => use(tool)}
          />
        ))}
      </span>
      <Tick
        label={t('quiz.editor.formatted', 'Markdown and TeX')}
        checked={draft.isFormatted}
        set={(on) => editing.edit({ isFormatted: on })}
      />
    </div>
  );
}
