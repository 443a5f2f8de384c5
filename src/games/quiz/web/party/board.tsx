// A party in a browser, on a phone or a projector. An open question fills the screen, and the
// track takes most of it between questions.

import './board.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type BoardProps, click } from '../../../../ui/web/board.ts';
import { type PartyScene, PODIUM_STEPS } from '../../presenter/party/scene.ts';
import type { Target } from '../../presenter/scene.ts';
import { CardPanel, Die } from '../card.tsx';
import { Crowd, JoinPanel, Picker } from './line-up.tsx';
import { Podium } from './podium.tsx';
import { Roll } from './roll.tsx';
import { Highlights, OwnPlace, Standings } from './standings.tsx';
import { Track } from './track.tsx';
import { useProjectorZoom } from './zoom.ts';
import './wide.css';

type Props = BoardProps<PartyScene, Target>;

/** The standings are shorter above an invitation. */
const ROWS = { inviting: 7, alone: 8 };

function Main({ isPicking, ...props }: Props & { isPicking: boolean }): VNode | null {
  const { scene, point } = props;
  const { stage, picker, podium, invitation } = scene;
  if (isPicking) return <Picker rows={picker} pick={(target) => click(point, target)} />;
  if (podium) return <Podium scene={scene} podium={podium} />;
  if (stage === 'lineUp') return invitation ? <JoinPanel {...invitation} /> : null;
  return stage === 'roll' ? <Roll scene={scene} /> : <CardPanel {...props} />;
}

function Side({ scene }: { scene: PartyScene }): VNode {
  const { lanes, invitation } = scene;
  return (
    <div class="party-side">
      <Standings lanes={lanes} rows={invitation ? ROWS.inviting : ROWS.alone} />
      {invitation && <JoinPanel {...invitation} />}
    </div>
  );
}

export function PartyBoard(props: Props): VNode {
  const { scene } = props;
  const { stage, lanes, picker, highlights, isProjected } = scene;
  const board = useProjectorZoom(scene);
  const [wantsPicker, setWantsPicker] = useState(false);
  useEffect(() => setWantsPicker(false), [stage]);
  const isPicking = picker.length > 0 && (wantsPicker || stage === 'lineUp');
  const mine = lanes.find(({ isMine }) => isMine);
  // Places would give the podium's build-up away.
  const showsPlaces = stage === 'podium' ? scene.podiumStage === PODIUM_STEPS : stage !== 'lineUp';
  return (
    <div
      class="quiz party"
      data-stage={stage}
      data-projected={isProjected || undefined}
      ref={board}
    >
      {mine && showsPlaces && (
        <OwnPlace
          scene={scene}
          mine={mine}
          isPicking={isPicking}
          togglePicker={() => setWantsPicker(!wantsPicker)}
        />
      )}
      <Main {...props} isPicking={isPicking} />
      {stage === 'lineUp' && <Crowd lanes={mine ? [mine] : lanes} />}
      {stage === 'question' && <Die {...scene.die} />}
      {(stage === 'roll' || stage === 'reveal') && <Track scene={scene} />}
      <Highlights
        highlights={highlights.filter(({ kind }) => stage === 'reveal' || kind === 'catchUp')}
      />
      {showsPlaces && <Side scene={scene} />}
    </div>
  );
}
