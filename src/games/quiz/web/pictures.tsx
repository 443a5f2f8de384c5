// A question's pictures in a page. A tap fills the screen with one, and another puts it back.

import { Letter } from './letter.tsx';
import './pictures.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CardPicture } from '../presenter/card-picture.ts';

function Figure({ url, label, description }: CardPicture): VNode {
  const [isEnlarged, setEnlarged] = useState(false);
  const [isBroken, setBroken] = useState(false);
  if (!url || isBroken) {
    return (
      <p class="quiz-picture" dir="auto" aria-busy={url === undefined}>
        {description}
      </p>
    );
  }
  return (
    <button
      type="button"
      class="quiz-picture"
      aria-label={description}
      aria-pressed={isEnlarged}
      onClick={() => setEnlarged(!isEnlarged)}
      // Enter and Space belong to the game, so a tap leaves the focus where it was.
      onMouseDown={(event) => event.preventDefault()}
    >
      <img src={url} alt={description} onError={() => setBroken(true)} />
      {label && <Letter letter={label} />}
    </button>
  );
}

/** Those of the question, or those of its explanation. */
export function Pictures(props: { of?: CardPicture[]; explaining?: boolean }): VNode | null {
  const { of = [], explaining = false } = props;
  const pictures = of.filter(({ isExplanation }) => isExplanation === explaining);
  if (pictures.length === 0) return null;
  const across = Math.ceil(Math.sqrt(pictures.length));
  const isMissing = pictures.every(({ url }) => url === null);
  return (
    <div class="quiz-pictures" style={{ '--across': across }} data-missing={isMissing || undefined}>
      {pictures.map((picture, index) => (
        <Figure key={index} {...picture} />
      ))}
    </div>
  );
}
