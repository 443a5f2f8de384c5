// Lays Bomb out in a page. `board.css` places the parts for each size of screen.
import type { VNode } from 'preact';
import { t, translate } from '../../../ui/language.ts';
import { type BoardProps, click } from '../../../ui/web/board.ts';
import { TextInput } from '../../../ui/widgets/text-input.tsx';
import type { AnimationScene } from '../presenter/animation.ts';
import {
  BANNERS,
  clockColour,
  clockText,
  endingWordOf,
  fuseLeft,
  fuseNote,
  hasBomb,
  lampsOf,
  paperNotes,
  type Scene,
  serialOf,
  showsCrew,
  type Target,
} from '../presenter/scene.ts';
import { ChatPanel, Notes } from './chat.tsx';
import { Debrief } from './debrief.tsx';
import { Manual } from './manual.tsx';
import { Benches, Crew, Modules } from './panels.tsx';
import { Note, type PanelProps, TapButton } from './parts.tsx';
import './board.css';

function BurningFuse({ scene }: { scene: Scene }): VNode {
  const { view } = scene;
  const left = fuseLeft(view);
  if (left === undefined) return <span class="bomb-no-fuse">{fuseNote(scene)}</span>;
  return (
    <span class="bomb-fuse">
      <span style={{ width: `${100 * left}%` }} />
    </span>
  );
}

function Clock({ scene }: { scene: Scene }): VNode {
  const { view } = scene;
  const endingWord = endingWordOf(view);
  const serial = serialOf(view);
  return (
    <div class="bomb-clock" style={{ color: `var(--${clockColour(view)})` }}>
      <span class="bomb-time" role="timer" aria-label={t('bomb.timeLeft', 'Time left')}>
        {clockText(view)}
      </span>
      {endingWord ? (
        <strong class="bomb-ending">{endingWord}</strong>
      ) : (
        <BurningFuse scene={scene} />
      )}
      {serial && (
        <span class="bomb-serial">
          {t('bomb.serial', 'Serial')} <b>{serial}</b>
        </span>
      )}
      <span class="bomb-lamps">
        {lampsOf(view).map((isLit, index) => (
          <span key={index} class={isLit ? 'bomb-on' : undefined} />
        ))}
      </span>
    </div>
  );
}

function CommandLine({ scene, tap }: PanelProps): VNode {
  const { line, isLineSelected, preview } = scene;
  const invitation = t('bomb.line.invitation', 'Type or tap: tedax, bench, module, instruction');
  return (
    <section class="bomb-command" aria-label={t('bomb.line', 'Command')}>
      <span class="bomb-line">
        <TextInput
          class={isLineSelected ? 'bomb-selected' : undefined}
          aria-label={t('bomb.line', 'Command')}
          enterKeyHint="send"
          style={{ '--length': line.length }}
          sharesKeys
          value={line}
          onText={(text) => tap({ kind: 'command', text })}
        />
      </span>
      <Note {...(preview ?? { text: invitation, colour: 'muted' })} />
    </section>
  );
}

function Keypad({ scene, tap }: PanelProps): VNode {
  return (
    <section class="bomb-keypad" aria-label={t('bomb.keypad', 'Instruction keypad')}>
      {scene.keypad.map((key) => (
        <TapButton key={key} class="bomb-key" onTap={() => tap({ kind: 'keypad', key })}>
          {key}
        </TapButton>
      ))}
    </section>
  );
}

/** Lies over the board and takes no taps. The message line says the same to screen readers. */
function Animation({ event, countdown, isStill }: AnimationScene): VNode {
  const second = countdown === undefined ? undefined : Math.ceil(countdown);
  return (
    <div class={`bomb-animation ${isStill ? 'bomb-still' : ''}`} aria-hidden="true">
      {second !== undefined && <div key={second} class="bomb-countdown" data-word={second} />}
      {event && (
        <div
          key={event.kind}
          class={`bomb-at-${event.kind}`}
          data-word={event.kind === 'defused' ? '' : translate(BANNERS[event.kind])}
        />
      )}
    </div>
  );
}

export function Board({ scene, point }: BoardProps<Scene, Target>): VNode {
  const { view, chat, debrief } = scene;
  if (debrief) return <Debrief debrief={debrief} />;
  const panel: PanelProps = { scene, tap: (target) => click(point, target) };
  const showsBomb = hasBomb(view);
  const hasCrew = showsBomb && showsCrew(view);
  return (
    <div class={showsBomb ? 'bomb' : `bomb bomb-reading bomb-${view.role}`}>
      <Clock scene={scene} />
      {hasCrew && <Crew {...panel} />}
      {hasCrew && <Benches {...panel} />}
      {showsBomb && <Modules {...panel} />}
      <Manual manual={scene.manual} tap={panel.tap} />
      {chat && <ChatPanel chat={chat} returnsKeys={showsBomb} tap={panel.tap} />}
      {view.twists.readers === 0 && <Notes {...paperNotes(view)} />}
      {scene.hasLine && <CommandLine {...panel} />}
      {scene.hasLine && <Keypad {...panel} />}
      <Animation {...scene.animation} />
    </div>
  );
}
