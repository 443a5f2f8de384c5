// The command so far, what it would do, and the buttons that mend and send it.
import type { VNode } from 'preact';
import { t } from '../../../ui/language.ts';
import { TextInput } from '../../../ui/widgets/text-input.tsx';
import { Note, type PanelProps, TapButton } from './parts.tsx';

const RECALL_ICON = 'M12 20V5M5 11l7-7 7 7';
const ERASE_ICON = 'M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6';

function IconButton(props: { label: string; path: string; onTap(): void }): VNode {
  return (
    <TapButton class="bomb-icon" label={props.label} onTap={props.onTap}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={props.path} />
      </svg>
    </TapButton>
  );
}

function Line({ scene, tap }: PanelProps): VNode {
  const { line, isLineSelected, preview } = scene;
  const invitation = t('bomb.line.invitation', 'Touch the module, or type');
  return (
    <div class="bomb-readout">
      <span class="bomb-line" style={{ '--length': line.length }}>
        <TextInput
          class={isLineSelected ? 'bomb-selected' : undefined}
          aria-label={t('bomb.line', 'Command')}
          enterKeyHint="send"
          sharesKeys
          value={line}
          onText={(text) => tap({ kind: 'command', text })}
        />
      </span>
      <Note {...(preview ?? { text: invitation, colour: 'muted' })} />
    </div>
  );
}

export function CommandLine({ run, ...panel }: PanelProps & { run(id: string): void }): VNode {
  const isReady = panel.scene.draft.instruction !== '';
  return (
    <section class="bomb-command" aria-label={t('bomb.line', 'Command')}>
      <Line {...panel} />
      <IconButton
        label={t('bomb.line.recall', 'Recall')}
        path={RECALL_ICON}
        onTap={() => run('recall')}
      />
      <IconButton
        label={t('bomb.line.erase', 'Erase')}
        path={ERASE_ICON}
        onTap={() => run('erase')}
      />
      <TapButton class={`bomb-send ${isReady ? 'bomb-ready' : ''}`} onTap={() => run('send')}>
        {t('bomb.line.send', 'Send')}
      </TapButton>
    </section>
  );
}
