// The form for one question, with whatever is wrong with it.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { english } from '../../../../engine/messages.ts';
import type { EditorProps } from '../../../../ui/editor.ts';
import { t, translate } from '../../../../ui/language.ts';
import { check } from '../../banks/check.ts';
import { isBlank } from '../../banks/draft.ts';
import type { Editing } from '../../banks/editing.ts';
import { KINDS, LEVELS } from '../../questions/question.ts';
import { levelName } from '../../questions/selection.ts';
import { Answers } from './answers.tsx';
import { IconButton, TextBox } from './controls.tsx';
import { Pictures } from './pictures.tsx';
import { Toolbar } from './toolbar.tsx';
import { KIND_WORDS } from './wording.ts';

interface FormProps {
  editing: Editing;
  attempt: EditorProps['attempt'];
}

/** The second click of a double click deletes nothing. */
function Heading({ editing }: FormProps): VNode {
  const { selected, draft, bank } = editing;
  const isLast = selected === bank.drafts.length - 1;
  return (
    <div class="bank-heading">
      <h2>{t('quiz.editor.heading', 'Question {number}', { number: selected + 1 })}</h2>
      <IconButton
        icon="up"
        label={t('quiz.editor.up', 'Move earlier')}
        disabled={selected === 0}
        onClick={() => editing.move(selected, selected - 1)}
      />
      <IconButton
        icon="down"
        label={t('quiz.editor.down', 'Move later')}
        disabled={isLast}
        onClick={() => editing.move(selected, selected + 1)}
      />
      <IconButton
        icon="copy"
        label={t('quiz.editor.duplicate', 'Duplicate')}
        onClick={() => editing.insert(draft)}
      />
      <IconButton
        icon="bin"
        label={t('quiz.editor.delete', 'Delete this question')}
        onClick={({ detail }) => detail < 2 && editing.remove()}
      />
    </div>
  );
}

function Kinds({ editing }: FormProps): VNode {
  return (
    <fieldset class="bank-kinds">
      <legend class="sr-only">{t('quiz.editor.kind', 'Kind')}</legend>
      {KINDS.map((kind) => (
        <label key={kind} data-chosen={kind === editing.draft.kind || undefined}>
          <input
            type="radio"
            name="kind"
            checked={kind === editing.draft.kind}
            onChange={() => editing.edit({ kind })}
          />
          {translate(KIND_WORDS[kind].name)}
        </label>
      ))}
    </fieldset>
  );
}

function Remarks({ editing }: FormProps): VNode {
  const { draft } = editing;
  const { problem, warnings } = check(draft);
  const { skipped } = draft;
  return (
    <div class="bank-remarks" role="status">
      {problem && !isBlank(draft) && (
        <p data-broken>
          {t('quiz.editor.problem', 'It is kept, but cannot be played yet: {problem}.', {
            problem,
          })}
          {skipped && skipped.reason !== english(problem) && (
            <small>
              {t('quiz.editor.skipped', 'In your file, {where} was skipped: {reason}.', skipped)}
            </small>
          )}
          {draft.isHeld && (
            <button type="button" class="button" onClick={() => editing.edit({ isHeld: false })}>
              {t('quiz.editor.release', 'It is ready to play')}
            </button>
          )}
        </p>
      )}
      {warnings.map((warning, index) => (
        <p key={index}>
          {t('quiz.editor.warning', 'Worth a second look: {warning}.', { warning })}
        </p>
      ))}
    </div>
  );
}

function Passage(
  props: FormProps & { part: 'text' | 'explanation'; label: string; hint: string },
): VNode {
  const { editing, part, label, hint } = props;
  const { draft } = editing;
  const onText = (text: string): void => editing.edit({ [part]: text }, part);
  return (
    <div class="bank-passage" data-part={part}>
      <label for={`bank-${part}`}>{label}</label>
      {part === 'text' && <Toolbar editing={editing} />}
      <TextBox
        id={`bank-${part}`}
        label={label}
        placeholder={hint}
        value={draft[part]}
        takesMarkup
        onText={onText}
      />
      <Pictures {...props} />
    </div>
  );
}

function Details({ editing }: FormProps): VNode {
  const { topic, level, seconds } = editing.draft;
  const topics = new Set(
    editing.bank.drafts.map((draft) => draft.topic).filter((one) => one && one !== topic),
  );
  const setLevel = (value: string): void =>
    editing.edit({ level: LEVELS.find((one) => one === value) ?? '' });
  return (
    <div class="bank-grid">
      <label>
        {t('quiz.option.topic', 'Topic')}
        <input
          type="text"
          list="bank-topics"
          value={topic}
          onInput={(event) => editing.edit({ topic: event.currentTarget.value }, 'topic')}
        />
      </label>
      <datalist id="bank-topics">
        {[...topics].map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
      <label>
        {t('quiz.option.level', 'Level')}
        <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
          <option value="">{t('quiz.editor.noLevel', 'None')}</option>
          {LEVELS.map((one) => (
            <option key={one} value={one}>
              {translate(levelName(one))}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t('quiz.editor.seconds', 'Time (s)')}
        <input
          type="text"
          inputMode="numeric"
          placeholder={t('quiz.editor.usualTime', 'As usual')}
          value={seconds}
          onInput={(event) => editing.edit({ seconds: event.currentTarget.value }, 'seconds')}
        />
      </label>
    </div>
  );
}

export function QuestionForm(props: FormProps): VNode {
  const { draft, bank } = props.editing;
  useLayoutEffect(() => {
    if (isBlank(draft)) document.getElementById('bank-text')?.focus();
  }, [bank.drafts.length]);
  return (
    <div class="bank-form">
      <Heading {...props} />
      <Kinds {...props} />
      <Passage
        {...props}
        part="text"
        label={t('quiz.card.label', 'Question')}
        hint={t('quiz.editor.textHint', 'What do you want to ask?')}
      />
      <Answers editing={props.editing} />
      <Remarks {...props} />
      <Passage
        {...props}
        part="explanation"
        label={t('quiz.editor.explanation', 'Explanation')}
        hint={t('quiz.editor.explanationHint', 'Optional. It is shown with the answer')}
      />
      <Details {...props} />
      <button type="button" class="button" onClick={() => props.editing.add()}>
        {t('quiz.editor.addNext', 'Add the next question')}
      </button>
    </div>
  );
}
