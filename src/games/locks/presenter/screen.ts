// What the presenter's screens have in common: breaking, fixing, playback, real runs and the list.
import { msg } from '../../../engine/authoring.ts';
import { type Command, type Presenter, type Session, t, translate } from '../../../ui/authoring.ts';
import { findLevel } from '../levels/index.ts';
import type { LocksTypes, View } from '../rules/types.ts';
import type { Scene, ScheduleScene, Target } from './scene.ts';

export type LocksSession = Session<LocksTypes>;
export type Notice = NonNullable<ReturnType<Presenter['message']>>;

export interface Screen {
  scene(): Scene;
  /** The one whose first key is Enter becomes the main button. */
  commands(): Command[];
  message(): Notice | undefined;
  click?(target: Target): void;
}

export const LEVELS_LABEL = msg('locks.command.levels', 'Levels');

const PARTS = { break: 0, fix: 1, real: 2 } as const;

type Heading = Pick<ScheduleScene, 'title' | 'call' | 'part' | 'parts'>;

export function titleOf(view: View): string {
  const level = findLevel(view.level);
  return level ? translate(level.title) : t('locks.ownProgram', 'Your program');
}

export function realLabel(): string {
  return t('locks.part.real', 'Run it for real');
}

export function fixLabel(): string {
  return t('locks.part.fix', 'Fix it');
}

export function heading(view: View, part: keyof typeof PARTS): Heading {
  return {
    title: titleOf(view),
    call: findLevel(view.level)?.call,
    part: PARTS[part],
    parts: [t('locks.part.break', 'Break it'), fixLabel(), realLabel()],
  };
}

/** A command that stands on the key bar. */
export function button(id: string, label: string, keys: string[], run: () => void): Command {
  return { id, label, keys, run, prominent: true, onBoard: keys[0] === 'enter' };
}

/** Commands for the four arrows, whose ids are their directions. They get no buttons. */
export function arrows(label: string, move: (across: number, down: number) => void): Command[] {
  const group = { keys: '←↑↓→', label };
  const arrow = (id: string, across: number, down: number, ...more: string[]): Command => ({
    id,
    label,
    keys: [id, ...more],
    run: () => move(across, down),
    group,
  });
  return [
    arrow('left', -1, 0),
    arrow('right', 1, 0),
    arrow('up', 0, -1, 'wheel-up'),
    arrow('down', 0, 1, 'wheel-down'),
  ];
}

/** A command for each of the first nine of a list, shown as one hint such as "1-3 Step". */
export function numbered(
  id: string,
  label: string,
  count: number,
  run: (index: number) => void,
): Command[] {
  const keys = [...'123456789'].slice(0, count);
  const group = { keys: keys.length > 1 ? `1-${keys.length}` : '1', label };
  return keys.map((key, index) => ({
    ...button(`${id}-${key}`, label, [key], () => run(index)),
    group,
  }));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function isOver(session: LocksSession): boolean {
  return session.standing().results.length > 0;
}
