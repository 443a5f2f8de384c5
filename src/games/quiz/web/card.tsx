// The question card and the die in a browser, for every mode.

import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../ui/language.ts';
import { type BoardProps, click } from '../../../ui/web/board.ts';
import { answerStyleOf } from '../presenter/answer-styles.ts';
import {
  type CardScene,
  type ChoiceRow,
  type DieScene,
  pipsOf,
  type QuestionCard,
  type Target,
} from '../presenter/scene.ts';
import { AnswerField, MarkSign, Pairs } from './answer-parts.tsx';
import { Letter } from './letter.tsx';
import { Pictures } from './pictures.tsx';
import { RichText } from './rich-text.tsx';

type Props = BoardProps<CardScene, Target>;

const PIXELS_PER_LINE = 24;
/** An answer of several taps should need no scrolling between them. */
const MOST_IN_A_COLUMN = 4;

/** Once an answer is in, only the one given keeps its paint, and after the reveal only the key. */
function isFaded({ mark, selected }: ChoiceRow, card: QuestionCard): boolean {
  if (card.feedback) return mark !== 'right';
  return !card.answerable && !selected && !card.kind && card.choices.some((row) => row.selected);
}

function ChoiceButton({ choice, scene, point, run }: Props & { choice: ChoiceRow }): VNode {
  const { index, letter, text, mark, selected, tally, picked, badge, note } = choice;
  // Only the host's list of what was typed has a tally and no letters.
  const isLive = scene.card?.answerable || (tally && !letter);
  const onClick = (event: MouseEvent): void => {
    if (isLive) click(point, index);
    // Enter moves on even while the focus rests on the choice just given.
    else if (event.detail === 0) run('continue');
  };
  return (
    <button
      type="button"
      class="quiz-choice"
      data-hue={answerStyleOf(letter)?.colour}
      data-faded={(scene.card && isFaded(choice, scene.card)) || undefined}
      data-mark={mark}
      data-tallied={tally && true}
      data-selected={selected || undefined}
      data-picked={picked || undefined}
      aria-pressed={picked}
      aria-disabled={!isLive}
      onClick={onClick}
    >
      <Letter letter={letter} />{' '}
      <span class="quiz-wording" dir="auto">
        <RichText plain={text} rich={choice.rich} />
        {note && <small class="quiz-note">{note}</small>}
      </span>
      {tally && (
        <span class="quiz-tally" style={{ '--share': tally.share }}>
          {tally.count}
        </span>
      )}
      {badge && (
        <span class="quiz-badge" aria-hidden={!picked}>
          {badge}
        </span>
      )}
      {mark && <MarkSign mark={mark} />}
    </button>
  );
}

function QuestionBody({ card, ...props }: Props & { card: QuestionCard }): VNode {
  const { feedback } = card;
  const isCompact = card.kind && card.choices.length > MOST_IN_A_COLUMN;
  return (
    <>
      <h2 class="quiz-wording" dir="auto">
        <RichText plain={card.text} rich={card.rich?.text} />
      </h2>
      <Pictures of={card.pictures} />
      {card.hint && <p class="quiz-hint">{card.hint}</p>}
      {card.field !== undefined && <AnswerField {...props} />}
      {card.pairs && <Pairs pairs={card.pairs} />}
      <div
        class="quiz-choices"
        data-revealed={Boolean(feedback) || undefined}
        data-compact={isCompact || undefined}
      >
        {card.choices.map((choice) => (
          <ChoiceButton key={choice.index} choice={choice} {...props} />
        ))}
      </div>
      {feedback && (
        <p class="quiz-feedback" data-mark={feedback.right ? 'right' : 'wrong'}>
          <strong>{feedback.text}</strong>{' '}
          {feedback.explanation && (
            <span dir="auto">
              <RichText plain={feedback.explanation} rich={card.rich?.explanation} />
            </span>
          )}
        </p>
      )}
      <Pictures of={card.pictures} explaining />
    </>
  );
}

function Heading({ scene }: { scene: CardScene }): VNode {
  const { active, card, countdown, wait } = scene;
  const isThinking = card && !card.feedback && !countdown && wait !== undefined;
  return (
    <div class="quiz-heading" data-urgent={countdown?.urgent || undefined}>
      <bdi class="quiz-whose quiz-name">{active.name}</bdi>
      <span class="quiz-caption">{card?.caption || scene.title}</span>
      {countdown && (
        <span class="quiz-countdown" role="timer" aria-label={t('quiz.card.timeLeft', 'Time left')}>
          {countdown.label}
        </span>
      )}
      {isThinking && <span class="quiz-thinking">{t('quiz.card.stillThinking', 'Thinking…')}</span>}
      {/* A new key starts each countdown full, instead of growing from where the last one ended. */}
      <span
        key={`${Boolean(card)}/${Boolean(card?.feedback)}`}
        class="quiz-meter"
        style={{ transform: `scaleX(${countdown?.share ?? wait ?? 0})` }}
      />
    </div>
  );
}

/** `children` stand above the placeholder. */
export function CardPanel({ children, ...props }: Props & { children?: VNode }): VNode {
  const { card, active, placeholder, scrolled, turn } = props.scene;
  const body = useRef<HTMLDivElement>(null);
  const lastScrolled = useRef(scrolled);
  const selected = card?.choices.find((choice) => choice.selected)?.index;
  useEffect(() => {
    body.current?.scrollBy(0, (scrolled - lastScrolled.current) * PIXELS_PER_LINE);
    lastScrolled.current = scrolled;
  }, [scrolled]);
  useEffect(() => {
    const focus = body.current?.querySelector('[data-selected], .quiz-feedback');
    focus?.scrollIntoView({ block: 'nearest' });
  }, [selected, card?.feedback?.text]);
  return (
    <section
      class="quiz-card"
      data-has-pictures={Boolean(card?.pictures?.length) || undefined}
      aria-label={t('quiz.card.label', 'Question')}
      style={{ '--player': `var(--${active.colour})` }}
    >
      <Heading scene={props.scene} />
      <div class="quiz-body" ref={body} aria-live="polite">
        {card && <QuestionBody key={turn} card={card} {...props} />}
        {!card && children}
        {!card && (
          <p class="quiz-placeholder" aria-hidden="true">
            {placeholder}
          </p>
        )}
      </div>
    </section>
  );
}

export function Die({ face, rolling }: DieScene): VNode {
  return (
    <svg
      class={rolling ? 'quiz-die quiz-die-rolling' : 'quiz-die'}
      viewBox="0 0 100 100"
      role="img"
      aria-label={
        rolling
          ? t('quiz.die.rolling', 'The die is rolling')
          : t('quiz.die.shows', 'The die shows {face}', { face })
      }
    >
      <rect x={3} y={3} width={94} height={94} rx={20} />
      {pipsOf(face).map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={27 + x * 23} cy={27 + y * 23} r={8.5} />
      ))}
    </svg>
  );
}
