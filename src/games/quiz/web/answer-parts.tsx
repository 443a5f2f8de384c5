// The parts of the card that only some kinds have: the field to type in, and the pairs of a match.

import { RichText } from './rich-text.tsx';
import './answer-parts.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../ui/language.ts';
import type { BoardProps } from '../../../ui/web/board.ts';
import { TextInput } from '../../../ui/widgets/text-input.tsx';
import { type CardScene, type PairRow, SIGNS, type Target } from '../presenter/scene.ts';

export function AnswerField({ scene, point, run }: BoardProps<CardScene, Target>): VNode {
  const { field = '', answerable, hint } = scene.card ?? {};
  return (
    <TextInput
      class="quiz-field"
      aria-label={hint}
      dir="auto"
      enterkeyhint="send"
      autocorrect="off"
      autofocus={answerable}
      disabled={!answerable}
      value={field}
      onText={(typed) => point({ phase: 'release', button: undefined, target: { typed } })}
      onEnter={() => run('send')}
    />
  );
}

export function MarkSign({ mark }: { mark: 'right' | 'wrong' }): VNode {
  const spoken = mark === 'right' ? t('quiz.card.right', 'right') : t('quiz.card.wrong', 'wrong');
  return (
    <span class="quiz-sign" role="img" aria-label={spoken}>
      {SIGNS[mark]}
    </span>
  );
}

export function Pairs({ pairs }: { pairs: PairRow[] }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const next = pairs.findIndex(({ isNext }) => isNext);
  useEffect(() => {
    list.current?.children[next]?.scrollIntoView({ block: 'nearest' });
  }, [next]);
  return (
    <ol class="quiz-pairs" ref={list} data-choosing={next >= 0 || undefined}>
      {pairs.map(({ index, prompt, rich, match, mark, note, isNext }) => (
        <li key={index} data-mark={mark} aria-current={isNext}>
          <span class="quiz-wording" dir="auto">
            <RichText plain={prompt} rich={rich} />
          </span>
          <span aria-hidden="true">→</span>
          <span class="quiz-wording" dir="auto">
            <RichText plain={match?.text ?? '…'} rich={match?.rich} />{' '}
            {note && <small class="quiz-note">{note}</small>}
          </span>
          {mark && <MarkSign mark={mark} />}
        </li>
      ))}
    </ol>
  );
}
