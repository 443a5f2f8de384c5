import { andList } from '../../../engine/messages.ts';
import type { Command } from '../../../ui/commands.ts';
import { t } from '../../../ui/language.ts';
import type { Session } from '../../../ui/presenter.ts';
import { MODULE_NAMES, MODULE_TYPES, type ModuleName } from '../modules/index.ts';
import type { BombTypes } from '../rules/types.ts';
import type { ModuleResult } from './notices.ts';

/** How much the latest result weighs, so that old errors soon stop counting. */
const RECENCY = 0.2;
const WEAK_FROM = 0.1;
const MOST_OFFERED = 2;

export class TrainingOffer {
  constructor(private readonly session: Session<BombTypes>) {}

  note({ module: { face }, hasFailed }: ModuleResult): void {
    const rate = (1 - RECENCY) * this.errorRate(face.type) + (hasFailed ? RECENCY : 0);
    this.session.remember({ [`${face.type}ErrorRate`]: Number(rate.toFixed(3)) });
  }

  /** Offers training on the weakest types: all through training, and after any other solo game. */
  commands(): Command[] {
    const { twists, status, types } = this.session.view();
    const weakest = this.weakest();
    const isTrainingOthers = twists.explains && types.some((type) => !weakest.includes(type));
    if (weakest.length === 0 || twists.readers) return [];
    if (status === 'ticking' && !isTrainingOthers) return [];
    const run = (): void => this.session.restart({ mode: 'training', types: weakest.join(',') });
    const names = andList(weakest.map((type) => MODULE_TYPES[type].noun));
    const label = t('bomb.train', 'Train {names}', { names });
    return [{ id: 'train', label, keys: ['f2'], run, prominent: true }];
  }

  /** The types that the player fails most, worst first. */
  private weakest(): ModuleName[] {
    return MODULE_NAMES.filter((type) => this.errorRate(type) >= WEAK_FROM)
      .sort((one, other) => this.errorRate(other) - this.errorRate(one))
      .slice(0, MOST_OFFERED);
  }

  private errorRate(type: ModuleName): number {
    const rate = this.session.memory()[`${type}ErrorRate`];
    return typeof rate === 'number' && rate >= 0 && rate <= 1 ? rate : 0;
  }
}
