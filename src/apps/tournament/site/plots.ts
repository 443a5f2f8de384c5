// The site's plots. They are drawn in shares of their width, so they fit any screen.
import { clamp } from '../../../engine/geometry.ts';
import { numberText } from '../../../engine/messages.ts';
import { t, translate } from '../../../ui/language.ts';
import type { PlayedGame, Standing } from '../standings.ts';
import { type Html, html } from './html.ts';

const MOST_DOTS = 200;
const TICK_STEPS = [1, 2, 5, 10];
/** Spreads dots of equal score evenly, and the same way every time. */
const GOLDEN_RATIO = 0.618034;

export function scoreText(score: number): string {
  return t('tournament.site.score', '{score, number, ::.0}', { score });
}

export function outcomeOf({ error, won }: PlayedGame): 'error' | 'won' | 'lost' {
  if (error) return 'error';
  return won ? 'won' : 'lost';
}

/** One scale for every entry, which ends on round numbers. */
export class ScoreScale {
  readonly ticks: number[];
  private readonly low: number;
  private readonly span: number;

  constructor(scores: number[]) {
    const least = scores.reduce((one, other) => Math.min(one, other), 0);
    const most = scores.reduce((one, other) => Math.max(one, other), least + 1);
    const rough = (most - least) / 5;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * (TICK_STEPS.find((factor) => factor * power >= rough) ?? 1);
    const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
    const tick = (index: number): number => Number(((first + index) * step).toPrecision(6));
    this.ticks = Array.from({ length: last - first + 1 }, (_, index) => tick(index));
    this.low = first * step;
    this.span = (last - first) * step;
  }

  place(score: number): string {
    const share = clamp((score - this.low) / this.span, 0, 1);
    return `${(100 * share).toFixed(2)}%`;
  }
}

export function axis(scale: ScoreScale): Html {
  const label = (tick: number): Html =>
    html`<text x="${scale.place(tick)}" y="14">${translate(numberText(tick))}</text>`;
  return html`<svg class="axis" aria-hidden="true">${scale.ticks.map(label)}</svg>`;
}

/** Outcomes differ in shape as well as colour. */
function mark(outcome: string, x: string, y: string): Html {
  if (outcome === 'error') return html`<text class="error" x="${x}" y="${y}">×</text>`;
  return html`<circle class="${outcome}" cx="${x}" cy="${y}" r="3"/>`;
}

/** A dot for each game, under the mean and its interval. */
export function scoreStrip(scale: ScoreScale, row: Standing, games: PlayedGame[]): Html {
  const upright = (kind: string, score: number, from: string, to: string): Html => {
    const x = scale.place(score);
    return html`<line class="${kind}" x1="${x}" x2="${x}" y1="${from}" y2="${to}"/>`;
  };
  const dot = (game: PlayedGame): Html => {
    const y = (18 + 64 * ((game.number * GOLDEN_RATIO) % 1)).toFixed(0);
    return mark(outcomeOf(game), scale.place(game.score), `${y}%`);
  };
  const [low, high] = row.meanScoreInterval?.map((score) => scale.place(score)) ?? [];
  return html`<svg class="strip" aria-hidden="true">
${scale.ticks.map((tick) => upright('grid', tick, '0', '100%'))}
<line class="bar" x1="${scale.place(0)}" x2="${scale.place(row.meanScore)}" y1="50%" y2="50%"/>
${games.slice(0, MOST_DOTS).map(dot)}
${low && html`<line class="interval" x1="${low}" x2="${high}" y1="50%" y2="50%"/>`}
${upright('mean', row.meanScore, '30%', '70%')}</svg>`;
}

export function legend(): Html {
  const keys = {
    won: t('tournament.site.won', 'Won'),
    lost: t('tournament.site.lost', 'Not won'),
    error: t('tournament.site.error', 'Error'),
  };
  const key = ([kind, label]: [string, string]): Html =>
    html`<span><svg aria-hidden="true">${mark(kind, '50%', '50%')}</svg>${label}</span>`;
  const mean = t('tournament.site.meanKey', 'Mean score, with its 95% interval');
  return html`<p class="legend">${Object.entries(keys).map(key)}
<span><svg aria-hidden="true"><line class="mean" x1="6" x2="6" y2="12"/></svg>${mean}</span></p>`;
}
