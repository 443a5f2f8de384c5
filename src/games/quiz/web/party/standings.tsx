// How the race stands: the leaders, the highlights, and a player's own place.

import './standings.css';
import type { VNode } from 'preact';
import { t } from '../../../../ui/language.ts';
import { climbText, type Highlight, streakText } from '../../presenter/party/highlights.ts';
import type { Lane } from '../../presenter/party/lanes.ts';
import { moreLabel, type PartyScene, splitLanes } from '../../presenter/party/scene.ts';
import { PawnArt } from './pawn.tsx';

const FLAME = 'M9 0c1 5 8 8 8 14a8 8 0 01-16 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-8 3-11z';

function Streak({ streak }: { streak: number }): VNode | null {
  if (!streak) return null;
  return (
    <span class="party-streak" role="img" aria-label={streakText(streak)}>
      <svg viewBox="0 0 18 22" aria-hidden="true">
        <path d={FLAME} />
      </svg>
      {streak}
    </span>
  );
}

function Climb({ climbed }: { climbed: number }): VNode | null {
  if (climbed <= 0) return null;
  return (
    <span class="party-climb" role="img" aria-label={climbText(climbed)}>
      ▲{climbed}
    </span>
  );
}

/** Each row slides in from where it stood before the question, so overtaking shows. */
export function Standings({ lanes, rows }: { lanes: Lane[]; rows: number }): VNode {
  const { front, pack } = splitLanes(lanes, rows);
  const placeBefore = ({ place, climbed }: Lane): number => place + climbed;
  const before = [...lanes].sort((one, other) => placeBefore(one) - placeBefore(other));
  return (
    <ol class="party-standings" aria-label={t('quiz.party.race', 'The race')}>
      {front.map((lane, row) => {
        const rise = lane.climbed && Math.min(before.indexOf(lane), front.length) - row;
        const way = rise > 0 ? 'up' : 'down';
        return (
          <li
            key={lane.seat}
            aria-current={lane.isMine}
            data-hue={lane.colour}
            data-moved={rise ? way : undefined}
            style={{ '--rise': rise }}
          >
            <b>{lane.place}</b>
            <PawnArt {...lane.pawn} />
            <bdi class="quiz-name">{lane.name}</bdi>
            <small>
              {t('quiz.party.onSquare', 'Square {square}', { square: lane.square })}
              <Climb climbed={lane.climbed} />
              <Streak streak={lane.streak} />
            </small>
          </li>
        );
      })}
      {pack.length > 0 && <li class="party-pack">{moreLabel(pack.length)}</li>}
    </ol>
  );
}

export function Highlights({ highlights }: { highlights: Highlight[] }): VNode {
  return (
    <ul class="party-highlights">
      {highlights.map(({ kind, pawn, text }, index) => (
        <li key={kind} data-hue={pawn.colour} style={{ '--index': index }}>
          <PawnArt {...pawn} />
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

/** Something to aim for: the nearest player ahead. */
function chaseText(mine: Lane, lanes: Lane[]): string {
  const ahead = lanes.filter(({ place }) => place < mine.place).pop();
  if (!ahead) return mine.name;
  return t(
    'quiz.party.justAhead',
    '{gap, plural, =0 {Level with {name}} other {# behind {name}}}',
    { name: ahead.name, gap: ahead.square - mine.square },
  );
}

interface OwnPlaceProps {
  scene: PartyScene;
  mine: Lane;
  isPicking: boolean;
  togglePicker(): void;
}

export function OwnPlace({ scene, mine, isPicking, togglePicker }: OwnPlaceProps): VNode {
  const { lanes, picker } = scene;
  return (
    <div class="party-own" data-hue={mine.colour}>
      <button
        type="button"
        aria-label={t('quiz.party.choose', 'Choose again')}
        aria-expanded={isPicking}
        disabled={picker.length === 0}
        onClick={togglePicker}
        // Enter and Space belong to the game, so a tap leaves the focus where it was.
        onMouseDown={(event) => event.preventDefault()}
      >
        <PawnArt {...mine.pawn} />
      </button>
      <strong>{mine.placing}</strong>
      <span class="quiz-name">{chaseText(mine, lanes)}</span>
      <Streak streak={mine.streak} />
    </div>
  );
}
