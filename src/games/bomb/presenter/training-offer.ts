// Remembers how often the player fails each type of module, and offers training on the worst.
import type { GameEvent } from '../../../engine/game.ts';
import { listed } from '../../../engine/text.ts';
import type { Command } from '../../../ui/commands.ts';
import type { Session } from '../../../ui/presenter.ts';
import { MODULE_NAMES, type ModuleName } from '../modules/index.ts';
import type { BombTypes, ModuleView } from '../rules/types.ts';

/** How much the latest result weighs, so that old errors soon stop counting. */
const RECENCY = 0.2;
const WEAK_FROM = 0.1;
const MOST_OFFERED = 2;

export class TrainingOffer {
  private seen: readonly ModuleView[];

  constructor(private readonly session: Session<BombTypes>) {
    this.seen = session.view().modules;
  }

  changed(events: readonly GameEvent[]): void {
    const { modules } = this.session.view();
    if (events.some(({ type }) => type === 'defused' || type === 'error')) {
      for (const module of modules) this.noteResult(module);
    }
    this.seen = structuredClone(modules);
  }

  /** Offers training on the weakest types: all through training, and after any other solo game. */
  commands(): Command[] {
    const { twists, status, types } = this.session.view();
    const weakest = this.weakest();
    const isTrainingOthers = twists.explains && types.some((type) => !weakest.includes(type));
    if (weakest.length === 0 || twists.readers) return [];
    if (status === 'ticking' && !isTrainingOthers) return [];
    const run = (): void => this.session.restart({ mode: 'training', types: weakest.join(',') });
    const label = `Train ${listed(weakest, 'and')}`;
    return [{ id: 'train', label, keys: ['f2'], run, prominent: true }];
  }

  /** The types that the player fails most, worst first. */
  private weakest(): ModuleName[] {
    return MODULE_NAMES.filter((type) => this.errorRate(type) >= WEAK_FROM)
      .sort((one, other) => this.errorRate(other) - this.errorRate(one))
      .slice(0, MOST_OFFERED);
  }

  private noteResult({ id, mistakes, status, face }: ModuleView): void {
    const before = this.seen.find((module) => module.id === id);
    const hasFailed = mistakes > (before?.mistakes ?? 0);
    const hasPassed = status === 'defused' && before?.status !== 'defused';
    if (!hasFailed && !hasPassed) return;
    const rate = (1 - RECENCY) * this.errorRate(face.type) + (hasFailed ? RECENCY : 0);
    this.session.remember({ [`${face.type}ErrorRate`]: Number(rate.toFixed(3)) });
  }

  private errorRate(type: ModuleName): number {
    const rate = this.session.memory()[`${type}ErrorRate`];
    return typeof rate === 'number' && rate >= 0 && rate <= 1 ? rate : 0;
  }
}
