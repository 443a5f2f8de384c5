// The selected question on the game's own card, at a phone's width.
import '../board.css';
import '../card.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Random } from '../../../../engine/random.ts';
import { t } from '../../../../ui/language.ts';
import { check } from '../../banks/check.ts';
import type { Editing } from '../../banks/editing.ts';
import { withKind } from '../../presenter/kind-card.ts';
import { type CardScene, cardOf, type QuestionCard } from '../../presenter/scene.ts';
import { kindOf } from '../../questions/kinds/index.ts';
import { isTyped, type Question } from '../../questions/question.ts';
import { shuffleChoices } from '../../questions/shuffle.ts';
import { withoutKey } from '../../rules/answers.ts';
import type { Reveal } from '../../rules/types.ts';
import { CardPanel } from '../card.tsx';
import { Tick } from './controls.tsx';

function rightReveal(question: Question): Reveal {
  const { correct, explanation = null } = question;
  return { choice: question.kind ? null : correct[0], right: true, correct, explanation };
}

/** Only an order and a match are shuffled here, since as written they give their answer away. */
function cardFor(written: Question, isRevealed: boolean): QuestionCard {
  const isTelling = written.kind === 'order' || written.kind === 'match';
  const question = isTelling ? shuffleChoices(written, new Random('preview')) : written;
  const view = withoutKey(question, isRevealed);
  const reveal = isRevealed ? rightReveal(question) : null;
  const nothing = isTyped(question) ? { text: '' } : { choices: [] };
  const given = isRevealed ? kindOf(question).rightAnswer(question) : nothing;
  const card = cardOf(view, { reveal, answerable: false, selected: undefined });
  return withKind(card, view, { reveal, given });
}

export function Preview({ editing }: { editing: Editing }): VNode {
  const [showsAnswer, setShowsAnswer] = useState(false);
  const { question, problem } = check(editing.draft);
  const scene: CardScene = {
    turn: editing.selected,
    title: '',
    active: { name: t('quiz.editor.preview', 'On a phone'), colour: 'purple' },
    prompt: '',
    die: { face: 1, rolling: false },
    card: cardFor(question, showsAnswer && !problem),
    placeholder: '',
    countdown: { label: '', share: 1, urgent: false },
    wait: undefined,
    scrolled: 0,
  };
  return (
    <aside class="bank-preview" aria-label={scene.active.name}>
      <div class="bank-phone">
        <div class="quiz">
          <CardPanel scene={scene} point={() => {}} run={() => {}} />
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
