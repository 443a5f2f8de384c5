import type { Replay } from '../../engine/replay.ts';
import { t } from '../language.ts';
import { type ButtonItem, button } from '../widgets/menu.ts';

/** The same button for a solo game, a room's match and the replay viewer. */
export function saveReplayButton(
  host: { download(name: string, content: string): void },
  replay: () => Replay,
): ButtonItem {
  const save = (): void => {
    const made = replay();
    host.download(`tickcade-${made.game}-${made.seal.slice(0, 8)}.json`, JSON.stringify(made));
  };
  const help = t('replay.saveHelp', 'It opens on either screen');
  return button(t('replay.save', 'Save the replay'), save, { key: 'f', help });
}
