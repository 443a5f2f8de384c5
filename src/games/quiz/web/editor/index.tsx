// The bank editor: the list of questions, the form for one, and that one as a phone will show it.
import './editor.css';
import './form.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useReducer } from 'preact/hooks';
import type { EditorProps } from '../../../../ui/editor.ts';
import { t } from '../../../../ui/language.ts';
import { EditorBar } from '../../../../ui/web/editor-bar.tsx';
import type { DraftBank } from '../../banks/draft.ts';
import { Editing } from '../../banks/editing.ts';
import { IconButton } from './controls.tsx';
import { QuestionForm } from './form.tsx';
import { QuestionList } from './list.tsx';
import { addPictures } from './pictures.tsx';
import { Preview } from './preview.tsx';

/** A text field has its own undo, and a picture that is pasted with text is Word's copy of it. */
function useShortcuts(editing: Editing, attempt: EditorProps['attempt']): void {
  useEffect(() => {
    const takeFiles = (event: Event, data: DataTransfer | null): void => {
      const files = [...(data?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      const isExplanation =
        event.target instanceof Element && event.target.closest('[data-part=explanation]');
      attempt(() => addPictures(editing, files, isExplanation ? 'explanation' : 'text'));
    };
    const onPaste = (event: ClipboardEvent): void => {
      const isText = event.clipboardData?.types.includes('text/rtf');
      if (!isText) takeFiles(event, event.clipboardData);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      const isTyping = document.activeElement?.matches('textarea, [type=text], [type=search]');
      if (event.key === 'Enter') editing.add();
      else if (event.key.toLowerCase() !== 'z' || isTyping) return;
      else if (event.shiftKey) editing.redo();
      else editing.undo();
      event.preventDefault();
    };
    const stop = new AbortController();
    const { signal } = stop;
    document.addEventListener('paste', onPaste, { signal });
    document.addEventListener('drop', (event) => takeFiles(event, event.dataTransfer), { signal });
    document.addEventListener('keydown', onKey, { signal });
    return () => stop.abort();
  }, [editing]);
}

function DeletedNotice({ editing }: { editing: Editing }): VNode {
  const number = editing.justDeleted;
  return (
    <div role="status">
      {number !== undefined && (
        <p class="bank-toast">
          {t('quiz.editor.deleted', 'Question {number} is deleted.', { number })}
          <button type="button" class="button" onClick={() => editing.undo()}>
            {t('quiz.editor.restore', 'Bring it back')}
          </button>
        </p>
      )}
    </div>
  );
}

export function Editor(props: EditorProps<DraftBank>): VNode {
  const { file, attempt } = props;
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  // Undoing past another tab's changes would throw them away.
  const editing = useMemo(() => new Editing(file, redraw), [file, file.reloads]);
  useShortcuts(editing, attempt);
  return (
    <div class="bank-editor">
      <EditorBar {...props}>
        <IconButton
          icon="undo"
          label={t('quiz.editor.undo', 'Undo')}
          disabled={!editing.canUndo}
          onClick={() => editing.undo()}
        />
        <IconButton
          icon="redo"
          label={t('quiz.editor.redo', 'Redo')}
          disabled={!editing.canRedo}
          onClick={() => editing.redo()}
        />
      </EditorBar>
      <main>
        <QuestionList editing={editing} />
        <QuestionForm editing={editing} attempt={attempt} />
        <Preview editing={editing} />
        <DeletedNotice editing={editing} />
      </main>
    </div>
  );
}
