// The bank's questions, to choose from, search and drag into order.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t, translate } from '../../../../ui/language.ts';
import { check } from '../../banks/check.ts';
import { type Draft, isBlank } from '../../banks/draft.ts';
import type { Editing } from '../../banks/editing.ts';
import { Tick } from './controls.tsx';
import { KIND_WORDS } from './wording.ts';

/** Only this many are drawn on each side of the selected one, so typing stays quick in any bank. */
const REACH = 60;
const MOST_WITHOUT_SEARCH = 8;
const DRAGGED = 'application/x-tickcade-question';

function needsMending(draft: Draft): boolean {
  return check(draft).problem !== undefined && !isBlank(draft);
}

function mentions({ text, topic, rows }: Draft, sought: string): boolean {
  const texts = [text, topic, ...rows.flatMap((row) => [row.text, row.match])];
  return texts.some((one) => one.toLowerCase().includes(sought));
}

function Entry({ editing, index }: { editing: Editing; index: number }): VNode {
  const draft = editing.bank.drafts[index];
  const isBroken = needsMending(draft);
  const drop = ({ dataTransfer }: DragEvent): void => {
    const from = dataTransfer?.getData(DRAGGED);
    if (from) editing.move(Number(from), index);
  };
  return (
    <li
      draggable
      onDragStart={(event) => event.dataTransfer?.setData(DRAGGED, String(index))}
      onDrop={drop}
    >
      <button
        type="button"
        aria-current={index === editing.selected}
        data-broken={isBroken || undefined}
        onClick={() => editing.select(index)}
      >
        <b>{index + 1}</b>
        <span dir="auto">
          {check(draft).question.text.slice(0, 120) || t('quiz.editor.untitled', 'New question')}
        </span>
        <small>
          {isBroken ? t('quiz.editor.toMend', 'To mend') : translate(KIND_WORDS[draft.kind].name)}
        </small>
      </button>
    </li>
  );
}

export function QuestionList({ editing }: { editing: Editing }): VNode {
  const { bank, selected } = editing;
  const [sought, setSought] = useState('');
  const [onlyBroken, setOnlyBroken] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);
  const count = bank.drafts.filter(needsMending).length;
  const fits = (draft: Draft): boolean =>
    (!onlyBroken || needsMending(draft)) && (!sought || mentions(draft, sought.toLowerCase()));
  const found = bank.drafts.flatMap((draft, index) =>
    index === selected || fits(draft) ? index : [],
  );
  const place = found.indexOf(selected);
  const jump = (to: number, label: string): VNode | false =>
    to in found && (
      <li>
        <button type="button" onClick={() => editing.select(found[to])}>
          {label}
        </button>
      </li>
    );
  const search = t('quiz.editor.search', 'Search');
  return (
    <nav class="bank-list" aria-label={t('quiz.editor.questions', 'Questions')}>
      {(bank.drafts.length > MOST_WITHOUT_SEARCH || sought) && (
        <input
          type="search"
          aria-label={search}
          placeholder={search}
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ol ref={list}>
        {jump(place - REACH - 1, t('quiz.editor.earlier', 'Earlier…'))}
        {found.slice(Math.max(0, place - REACH), place + REACH + 1).map((index) => (
          <Entry key={index} editing={editing} index={index} />
        ))}
        {jump(place + REACH + 1, t('quiz.editor.later', 'Later…'))}
      </ol>
      <button type="button" class="button" onClick={() => editing.add()}>
        {t('quiz.editor.add', 'Add a question')}
      </button>
      {bank.drafts.length > 1 && (
        <Tick
          label={t('quiz.editor.onlyBroken', 'Only to mend ({count})', { count })}
          checked={onlyBroken}
          set={setOnlyBroken}
        />
      )}
    </nav>
  );
}
