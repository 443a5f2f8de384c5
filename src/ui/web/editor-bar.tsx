// The top of any game's editor: the file's name, whether it is saved, and the ways out.
import './editor-bar.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../storage/kept-files.ts';
import type { EditorProps } from '../editor.ts';
import { t } from '../language.ts';
import { TextInput } from '../widgets/text-input.tsx';

/** Going to another tab saves, and coming back takes up what was saved there. */
function useSaving({ file, closed }: EditorProps): void {
  useEffect(() => {
    const sync = (): Promise<void> => file.sync();
    const warnIfUnsaved = (event: Event): void => {
      if (!file.isSaved) event.preventDefault();
      sync();
    };
    const stop = new AbortController();
    const { signal } = stop;
    addEventListener('focus', sync, { signal });
    document.addEventListener('visibilitychange', sync, { signal });
    addEventListener('beforeunload', warnIfUnsaved, { signal });
    return () => {
      stop.abort();
      closed();
    };
  }, [file]);
}

function NameField({ file, attempt }: EditorProps): VNode {
  const [typed, setTyped] = useState<string>();
  const rename = (name: string): Promise<void> =>
    attempt(() => file.rename(name).finally(() => setTyped(undefined)));
  return (
    <TextInput
      class="editor-name"
      dir="auto"
      aria-label={t('kept.name', 'Name')}
      maxLength={LONGEST_NAME}
      value={typed ?? file.label.name}
      onText={setTyped}
      onEnter={(input) => input.blur()}
      onChange={(event) => rename(event.currentTarget.value)}
    />
  );
}

function statusOf({ file }: EditorProps): string {
  if (file.problem) return t('kept.unsaved', 'Not saved');
  return file.isSaved ? t('kept.saved', 'Saved') : t('kept.saving', 'Saving…');
}

export function EditorBar(props: EditorProps & { children?: ComponentChildren }): VNode {
  const { file, attempt, actions, error, notice, children } = props;
  const action = (label: string, run: () => Promise<void>, kind = 'button'): VNode => (
    <button type="button" class={kind} onClick={() => attempt(run)}>
      {label}
    </button>
  );
  useSaving(props);
  return (
    <header
      class="editor-bar"
      data-has-news={Boolean(file.problem || error || notice) || undefined}
    >
      <h1 class="sr-only">{file.label.name}</h1>
      <NameField {...props} />
      <span class="editor-status" data-failed={file.problem ? '' : undefined}>
        {statusOf(props)}
      </span>
      <div class="editor-actions">
        {children}
        {action(t('kept.try', 'Play'), actions.play)}
        {action(t('kept.done', 'Done'), actions.done, 'button primary')}
      </div>
      <div class="editor-messages" role="alert">
        {file.problem && (
          <p>
            {t('kept.exportNow', '{problem} Export your work now, so that it is not lost.', {
              problem: file.problem,
            })}
            {action(t('kept.export', 'Export'), actions.export)}
          </p>
        )}
        {error && <p>{error}</p>}
        {notice && <p data-good>{notice}</p>}
      </div>
    </header>
  );
}
