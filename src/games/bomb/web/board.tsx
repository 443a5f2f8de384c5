// Lays Bomb out in a page. `board.css` places the parts for each size of screen.
import type { VNode } from 'preact';
import { t } from '../../../ui/language.ts';
import { type BoardProps, click } from '../../../ui/web/board.ts';
import { hasBomb, paperNotes, type Scene, type Target } from '../presenter/scene.ts';
import { Animation } from './animation.tsx';
import { ChatPanel, Notes } from './chat.tsx';
import { Clock } from './clock.tsx';
import { CommandLine } from './command-line.tsx';
import { Debrief, Lesson } from './debrief.tsx';
import { Manual } from './manual.tsx';
import { OpenModule, Shelf } from './modules.tsx';
import { type PanelProps, TapButton } from './parts.tsx';
import { Workshop } from './workshop.tsx';
import './board.css';

function classesOf({ view, animation, tutorial }: Scene): string {
  const classes = [
    `bomb bomb-is-${view.status}`,
    !hasBomb(view) && `bomb-reading bomb-${view.role}`,
    !animation.isStill && 'bomb-moving',
    animation.event?.kind === 'explosion' && 'bomb-shaking',
    tutorial && `bomb-teach-${tutorial}`,
  ];
  return classes.filter(Boolean).join(' ');
}

export function Board({ scene, point, run }: BoardProps<Scene, Target>): VNode {
  const { view, chat, debrief } = scene;
  if (debrief) return <Debrief debrief={debrief} />;
  const panel: PanelProps = { scene, tap: (target) => click(point, target) };
  const showsBomb = hasBomb(view);
  return (
    <div class={classesOf(scene)}>
      <Clock scene={scene} />
      {showsBomb && (view.lesson ? <Lesson lesson={view.lesson} /> : <Workshop {...panel} />)}
      {showsBomb && <Shelf {...panel} />}
      {showsBomb && <OpenModule {...panel} />}
      <Manual manual={scene.manual} tap={panel.tap} />
      {chat && <ChatPanel chat={chat} sharesKeys={scene.hasLine} tap={panel.tap} />}
      {view.twists.readers === 0 && <Notes {...paperNotes(view)} />}
      {scene.hasLine && <CommandLine {...panel} run={run} />}
      {scene.tutorial === 'start' && !scene.animation.event && (
        <TapButton class="bomb-start bomb-ready" onTap={() => run('start')}>
          {t('bomb.tutorial.start', 'Start the real bomb')}
        </TapButton>
      )}
      <Animation {...scene.animation} />
    </div>
  );
}
