import { clamp } from '../../../engine/geometry.ts';
import type { Command, Key } from '../../../ui/commands.ts';
import type { Session } from '../../../ui/presenter.ts';
import type { BombTypes } from '../rules/types.ts';
import { type DebriefScene, debriefSceneOf } from './debrief.ts';

const ON_KEY_BAR = { prominent: true, forWatchers: true };

/** Whether the debrief is open, and how far its errors are scrolled. */
export class DebriefViewer {
  private isOpen = false;
  private firstMistake = 0;

  constructor(private readonly session: Session<BombTypes>) {}

  scene(): DebriefScene | undefined {
    const { debrief, twists } = this.session.view();
    return this.isOpen && debrief ? debriefSceneOf(debrief, twists, this.firstMistake) : undefined;
  }

  commands(): Command[] {
    const { debrief } = this.session.view();
    if (!debrief) return [];
    const run = (): void => {
      this.isOpen = !this.isOpen;
    };
    const label = this.isOpen ? 'Board' : 'Debrief';
    const toggle = { id: 'debrief', label, keys: ['d'], run, ...ON_KEY_BAR };
    const count = debrief.mistakes.length;
    return this.isOpen && count > 1 ? [toggle, ...this.scrolling(count)] : [toggle];
  }

  private scrolling(count: number): Command[] {
    const scroll = (key: Key, label: string, step: number): Command => ({
      id: `errors-${key}`,
      label,
      keys: [key, `wheel-${key}`],
      run: () => {
        this.firstMistake = clamp(this.firstMistake + step, 0, count - 1);
      },
      group: { keys: '↑↓', label: 'Errors' },
      ...ON_KEY_BAR,
    });
    return [scroll('up', 'Earlier errors', -1), scroll('down', 'Later errors', 1)];
  }
}
