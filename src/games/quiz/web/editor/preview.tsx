// The selected question on the game's own card, at a phone's width.

import { useBoardSize } from '../../../../ui/web/board-size.ts';
import { previewCard } from '../../banks/preview-card.ts';
import { CardPictures } from '../../presenter/pictures.ts';
import { picturesIn } from '../../questions/picture.ts';
import '../board.css';
import '../card.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../ui/language.ts';
import { check } from '../../banks/check.ts';
import type { Editing } from '../../banks/editing.ts';
import type { CardScene } from '../../presenter/scene.ts';
import { CardPanel } from '../card.tsx';
import { Tick } from './controls.tsx';

export function Preview({ editing }: { editing: Editing }): VNode {
  const [showsAnswer, setShowsAnswer] = useState(false);
  const phone = useBoardSize<HTMLDivElement>();
  const { question, problem } = check(editing.draft);
  const isRevealed = showsAnswer && !problem;
  const pictures = new CardPictures({
    asset: (hash) => editing.bank.pictures[hash] ?? null,
    redraw: () => {},
    view: () => ({
      question: picturesIn(question, 'text'),
      reveal: isRevealed ? picturesIn(question, 'explanation') : null,
    }),
  });
  const scene: CardScene = {
    turn: editing.selected,
    title: '',
    active: { name: t('quiz.editor.preview', 'On a phone'), colour: 'purple' },
    prompt: '',
    card: previewCard(question, isRevealed),
    placeholder: '',
    countdown: { label: '', share: 1, urgent: false },
    wait: undefined,
    scrolled: 0,
  };
  return (
    <aside class="bank-preview" aria-label={scene.active.name}>
      <div class="bank-phone" ref={phone}>
        <div class="quiz">
          <CardPanel scene={pictures.addTo(scene)} point={() => {}} run={() => {}} />
        </div>
      </div>
      <Tick
        label={t('quiz.editor.showAnswer', 'Show the answer')}
        checked={showsAnswer}
        set={setShowsAnswer}
      />
    </aside>
  );
}
