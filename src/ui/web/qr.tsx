import type { VNode } from 'preact';
import { t } from '../language.ts';

const QR_MARGIN = 4;

export function QrCode({ modules }: { modules: boolean[][] }): VNode {
  const side = modules.length + 2 * QR_MARGIN;
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x + QR_MARGIN} ${y + QR_MARGIN}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={t('room.invite.qr', 'QR code of the link')}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
