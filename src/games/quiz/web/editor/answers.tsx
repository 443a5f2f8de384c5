// The answers of a question in the editor, for each kind.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t, translate } from '../../../../ui/language.ts';
import { BLANK_ROW, hasLetters, type Row, withRows } from '../../banks/draft.ts';
import { type Editing, moved } from '../../banks/editing.ts';
import { isTyped, letterOf, MAX_ACCEPTED, MAX_CHOICES } from '../../questions/question.ts';
import { IconButton, TextBox, Tick } from './controls.tsx';
import { KIND_WORDS } from './wording.ts';

interface RowProps {
  editing: Editing;
  index: number;
  next(): void;
}

function editRow(editing: Editing, index: number, changes: Partial<Row>, field?: string): void {
  const rows = [...editing.draft.rows];
  rows[index] = { ...(rows[index] ?? BLANK_ROW), ...changes };
  editing.edit({ rows }, field);
}

function RowText(props: RowProps & { side: 'text' | 'match'; label: string }): VNode {
  const { editing, index, side, label, next } = props;
  const { draft } = editing;
  const onText = (text: string): void =>
    editRow(editing, index, { [side]: text }, `${side}-${index}`);
  return (
    <TextBox
      label={label}
      placeholder={label}
      value={draft.rows[index][side]}
      takesMarkup={!isTyped(draft)}
      onText={onText}
      onEnter={next}
    />
  );
}

function RowFields(props: RowProps): VNode {
  const { editing, index } = props;
  const { kind, rows } = editing.draft;
  const number = index + 1;
  const letter = letterOf(index);
  switch (kind) {
    case 'text':
      return (
        <RowText
          {...props}
          side="text"
          label={t('quiz.editor.accepted', 'Accepted answer {number}', { number })}
        />
      );
    case 'order':
      return (
        <RowText
          {...props}
          side="text"
          label={t('quiz.editor.item', 'Item {number}', { number })}
        />
      );
    case 'match':
      return (
        <div class="bank-pair">
          <RowText
            {...props}
            side="text"
            label={t('quiz.editor.left', 'Left {number}', { number })}
          />
          <span aria-hidden="true">→</span>
          <RowText
            {...props}
            side="match"
            label={t('quiz.editor.right', 'Right {number}', { number })}
          />
        </div>
      );
    default:
      return (
        <>
          <input
            type="checkbox"
            class="bank-right"
            aria-label={t('quiz.editor.isRight', '{letter} is right', { letter })}
            checked={rows[index].isRight}
            onChange={(event) => editRow(editing, index, { isRight: event.currentTarget.checked })}
          />
          <RowText
            {...props}
            side="text"
            label={t('quiz.editor.choiceText', 'Choice {letter}', { letter })}
          />
        </>
      );
  }
}

function Rows({ editing }: { editing: Editing }): VNode {
  const { kind, rows } = editing.draft;
  const list = useRef<HTMLOListElement>(null);
  const isFull = rows.length >= (kind === 'text' ? MAX_ACCEPTED : MAX_CHOICES);
  /** What takes the focus once it is drawn. */
  const wanted = useRef<string | undefined>(undefined);
  const focusOn = (index: number, control: string): void => {
    wanted.current = `li:nth-child(${index + 1}) ${control}`;
  };
  const takeFocus = (): void => {
    if (wanted.current) list.current?.querySelector<HTMLElement>(wanted.current)?.focus();
    wanted.current = undefined;
  };
  useLayoutEffect(takeFocus);
  const goToRow = (index: number): void => {
    focusOn(index, 'textarea');
    if (index === rows.length && !isFull) editing.edit({ rows: [...rows, BLANK_ROW] });
    else takeFocus();
  };
  const moveUp = (index: number): void => {
    focusOn(index - 1, 'button');
    editing.edit(withRows(editing.draft, moved([...rows.keys()], index, index - 1)));
  };
  return (
    <>
      <ol class="bank-rows" ref={list}>
        {rows.map((_, index) => (
          <li key={index}>
            <RowFields editing={editing} index={index} next={() => goToRow(index + 1)} />
            <IconButton
              icon="up"
              label={t('quiz.editor.rowUp', 'Move row {number} up', { number: index + 1 })}
              disabled={index === 0}
              onClick={() => moveUp(index)}
            />
            <IconButton
              icon="remove"
              label={t('quiz.editor.rowRemove', 'Remove row {number}', { number: index + 1 })}
              onClick={() =>
                editing.edit(withRows(editing.draft, [...rows.keys()].toSpliced(index, 1)))
              }
            />
          </li>
        ))}
      </ol>
      <button type="button" class="button" disabled={isFull} onClick={() => goToRow(rows.length)}>
        {t('quiz.editor.addRow', 'Add a row')}
      </button>
    </>
  );
}

function NumberFields({ editing }: { editing: Editing }): VNode {
  const { rows, tolerance } = editing.draft;
  return (
    <div class="bank-grid">
      <label>
        {t('quiz.editor.value', 'Right number')}
        <input
          type="text"
          value={rows[0]?.text ?? ''}
          onInput={(event) => editRow(editing, 0, { text: event.currentTarget.value }, 'value')}
        />
      </label>
      <label>
        {t('quiz.editor.tolerance', 'Give or take')}
        <input
          type="text"
          inputMode="decimal"
          placeholder="0"
          value={tolerance}
          onInput={(event) => editing.edit({ tolerance: event.currentTarget.value }, 'tolerance')}
        />
      </label>
    </div>
  );
}

export function Answers({ editing }: { editing: Editing }): VNode {
  const { kind, exact, keepOrder } = editing.draft;
  return (
    <fieldset class="bank-answers">
      <legend>{t('quiz.editor.answers', 'Answers')}</legend>
      <small>{translate(KIND_WORDS[kind].help)}</small>
      {kind === 'number' ? <NumberFields editing={editing} /> : <Rows editing={editing} />}
      {kind === 'text' && (
        <Tick
          label={t('quiz.editor.exact', 'Letter case and spacing count')}
          checked={exact}
          set={(on) => editing.edit({ exact: on })}
        />
      )}
      {hasLetters(editing.draft) && (
        <Tick
          label={t('quiz.editor.keepOrder', 'Never shuffle these choices')}
          checked={keepOrder}
          set={(on) => editing.edit({ keepOrder: on })}
        />
      )}
    </fieldset>
  );
}
