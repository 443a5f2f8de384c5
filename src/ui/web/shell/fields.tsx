// The controls of a form: one for each kind of option, and one for a file.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { numberText } from '../../../engine/messages.ts';
import type { ChoiceField, OptionValue } from '../../../engine/options.ts';
import { t, translate } from '../../language.ts';
import type { Navigator } from '../../shell/navigator.ts';
import { type FieldItem, type FileItem, fileLabel, helpOf, stepped } from '../../widgets/menu.ts';
import { TextInput } from '../../widgets/text-input.tsx';
import { loadFile } from './files.ts';

interface ControlProps {
  id: string;
  item: FieldItem;
  set(raw: OptionValue): void;
}

/** Holds what is being typed, so that a redraw does not put the old value back. */
function TextControl({ id, item, set, label }: ControlProps & { label?: string }): VNode {
  const [draft, setDraft] = useState<string>();
  const commit = (text: string): void => {
    setDraft(undefined);
    if (text !== '' || item.field.kind === 'text') set(text);
  };
  return (
    <TextInput
      id={id}
      inputMode={item.field.kind === 'number' ? 'decimal' : 'text'}
      aria-label={label}
      placeholder={label && t('field.typeOwn', 'Or type your own')}
      value={
        draft ??
        translate(typeof item.value === 'number' ? numberText(item.value) : String(item.value))
      }
      onText={item.isLive ? set : setDraft}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}

function LinesControl({ id, item, set }: ControlProps): VNode {
  return (
    <textarea
      id={id}
      rows={8}
      spellcheck={false}
      defaultValue={String(item.value)}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

function NumberControl(props: ControlProps): VNode {
  const { item, set } = props;
  const { label } = item.field;
  const step = (by: 1 | -1, sign: string, name: string): VNode => (
    <button
      type="button"
      class="button"
      tabIndex={-1}
      aria-label={name}
      onClick={() => set(stepped(item, by))}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper">
      {step(-1, '−', t('field.less', '{label}: less', { label }))}
      <TextControl {...props} />
      {step(1, '+', t('field.more', '{label}: more', { label }))}
    </span>
  );
}

function ChoiceControl(props: ControlProps & { field: ChoiceField }): VNode {
  const { id, item, set, field } = props;
  const isListed = field.choices.some(({ value }) => value === item.value);
  return (
    <>
      <select id={id} value={String(item.value)} onChange={(e) => set(e.currentTarget.value)}>
        {field.choices.map(({ value, label }) => (
          <option key={value} value={value}>
            {translate(label)}
          </option>
        ))}
        {!isListed && <option value={String(item.value)}>{t('field.own', 'Your own')}</option>}
      </select>
      {field.parseOther && (
        <TextControl
          id={`${id}-other`}
          label={t('field.ownValue', '{label}: your own', { label: field.label })}
          item={isListed ? { ...item, value: '' } : item}
          set={set}
        />
      )}
    </>
  );
}

function Control(props: ControlProps): VNode {
  const { id, item, set } = props;
  switch (item.field.kind) {
    case 'choice':
      return <ChoiceControl {...props} field={item.field} />;
    case 'number':
      return <NumberControl {...props} />;
    case 'text':
      return item.hasLines ? <LinesControl {...props} /> : <TextControl {...props} />;
    case 'toggle':
      return (
        <input
          id={id}
          type="checkbox"
          class="switch"
          checked={item.value === true}
          onChange={(event) => set(event.currentTarget.checked)}
        />
      );
  }
}

function FileControl({ id, item, nav }: { id: string; item: FileItem; nav: Navigator }): VNode {
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) nav.attempt(() => loadFile(item, file));
    input.value = '';
  };
  return (
    <span class="file">
      <input id={id} type="file" class="sr-only" onChange={(e) => choose(e.currentTarget)} />
      <label for={id} class="button">
        {fileLabel(item)}
      </label>
      {item.name && item.clear && (
        <button type="button" class="button" onClick={() => nav.attempt(() => item.clear?.())}>
          {t('field.remove', 'Remove')}
        </button>
      )}
    </span>
  );
}

export function FieldRow({ item, nav }: { item: FieldItem | FileItem; nav: Navigator }): VNode {
  const { field } = item;
  const id = `field-${field.key}`;
  const unit = 'unit' in field && field.unit ? ` (${translate(field.unit)})` : '';
  return (
    <div class={'hasLines' in item ? 'field lines' : 'field'}>
      <div>
        {item.kind === 'file' ? (
          <b>{translate(field.label)}</b>
        ) : (
          <label for={id}>{translate(field.label) + unit}</label>
        )}
        <small>{helpOf(item)}</small>
      </div>
      <div class="control">
        {item.kind === 'file' ? (
          <FileControl id={id} item={item} nav={nav} />
        ) : (
          <Control id={id} item={item} set={(raw) => nav.attempt(() => item.set(raw))} />
        )}
      </div>
    </div>
  );
}
