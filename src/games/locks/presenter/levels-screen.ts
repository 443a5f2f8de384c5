// The list of levels, with the player's best in each.
import { type Command, t, translate } from '../../../ui/authoring.ts';
import { LEVELS } from '../levels/index.ts';
import type { Level } from '../levels/level.ts';
import { NEXT_LEVEL } from '../rules/options.ts';
import { nextLevel, progressOf } from '../rules/progress.ts';
import type { LevelEntry, LevelsScene, Target } from './scene.ts';
import { arrows, button, clamp, isOver, type LocksSession, type Screen } from './screen.ts';

/** -1 for a program from a file. */
export function levelIndex(session: LocksSession): number {
  return LEVELS.findIndex(({ id }) => id === session.view().level);
}

/** The option is remembered, so it stays at "next unfinished" while the player goes in order. */
export function playLevel(session: LocksSession, level: Level): void {
  const isNext = level === nextLevel(session.view().mode, session.memory());
  session.restart({ level: isNext ? NEXT_LEVEL : level.id });
}

export class LevelsScreen implements Screen {
  private selected: number;

  constructor(
    private readonly session: LocksSession,
    private readonly leave: () => void,
  ) {
    this.selected = levelIndex(session);
  }

  scene(): LevelsScene {
    const levels = LEVELS.map((level, index) => this.entry(level, index));
    const fixed = levels.filter(({ progress }) => progress === 'fixed').length;
    const title = t('locks.levels.title', '{fixed} of {count} levels fixed', {
      fixed,
      count: levels.length,
    });
    return { kind: 'levels', title, levels };
  }

  commands(): Command[] {
    const move = (across: number, down: number): void => {
      this.selected = clamp(this.selected + across + down, 0, LEVELS.length - 1);
    };
    return [
      button('play', t('locks.command.play', 'Play'), ['enter', 'space'], () => this.play()),
      button('back', t('locks.command.back', 'Back'), ['l', 'u', 'backspace'], this.leave),
      ...arrows(t('locks.command.move', 'Move'), move),
    ];
  }

  message(): undefined {
    return undefined;
  }

  click(target: Target): void {
    if (target.kind !== 'level') return;
    this.selected = target.level;
    this.play();
  }

  /** Choosing the level that is under way carries on with it. */
  private play(): void {
    const { session, selected } = this;
    if (selected === levelIndex(session) && !isOver(session)) this.leave();
    else playLevel(session, LEVELS[selected]);
  }

  private entry({ id, title, call, par }: Level, index: number): LevelEntry {
    const { steps, edits } = progressOf(id, this.session.memory());
    const furthest = edits === undefined ? 'broken' : 'fixed';
    const progress = steps === undefined ? 'new' : furthest;
    const starred = (steps ?? Infinity) <= par.steps && (edits ?? Infinity) <= par.edits;
    const note = t(
      'locks.levels.note',
      '{progress, select, starred {fixed at par} fixed {fixed} broken {broken} other {}}',
      { progress: starred ? 'starred' : progress },
    );
    const selected = index === this.selected;
    return { title: translate(title), call, progress, note, starred, selected };
  }
}
