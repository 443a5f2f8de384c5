// The end of a party: three steps that fill from the third to the first.

import './podium.css';
import type { VNode } from 'preact';
import { t } from '../../../../ui/language.ts';
import type { Lane } from '../../presenter/party/lanes.ts';
import { HUES } from '../../presenter/party/pawns.ts';
import { isAnnounced, type PartyScene, PODIUM_STEPS } from '../../presenter/party/scene.ts';
import { PawnArt } from './pawn.tsx';

const CONFETTI = 48;
/** Multiples of these, less their whole part, spread evenly and never repeat. */
const [GOLDEN, SILVER] = [0.618, 0.414];

function Confetti(): VNode {
  return (
    <div class="party-confetti">
      {Array.from({ length: CONFETTI }, (_, index) => (
        <i
          key={index}
          data-hue={HUES[index % HUES.length].colour}
          style={{ '--x': (index * GOLDEN) % 1, '--late': (index * SILVER) % 1 }}
        />
      ))}
    </div>
  );
}

function Step({ lane, isFilled }: { lane: Lane; isFilled: boolean }): VNode {
  const { place, placing, pawn, name, score, time } = lane;
  return (
    <li data-place={place}>
      {isFilled ? (
        <div class="party-winner">
          <bdi>{name}</bdi>
          <PawnArt {...pawn} />
        </div>
      ) : (
        <span class="party-mystery" aria-hidden="true">
          ?
        </span>
      )}
      <p>
        <strong>{placing}</strong> {isFilled && score} {isFilled && <small>{time}</small>}
      </p>
    </li>
  );
}

export function Podium({ scene, podium }: { scene: PartyScene; podium: Lane[] }): VNode {
  return (
    <>
      <ul class="party-podium" aria-label={t('quiz.party.podium', 'Podium')}>
        {podium.map((lane) => (
          <Step key={lane.seat} lane={lane} isFilled={isAnnounced(scene, lane)} />
        ))}
      </ul>
      {scene.podiumStage === PODIUM_STEPS && podium.length > 0 && <Confetti />}
    </>
  );
}
