import './no-record.css';
import type { VNode } from 'preact';
import type { StatusItem } from '../../presenter.ts';

/** Says, for as long as a game is played, that it will set no record. */
export function NoRecord({ reason }: { reason: StatusItem | undefined }): VNode {
  return (
    <p class="no-record" aria-live="polite">
      {reason && `${reason.label} (${reason.value})`}
    </p>
  );
}
