// Where the benches and the tedax stand. Places are shares of the floor's width, from 0 to 1.
import type { TedaxView, View } from '../rules/types.ts';

/** In widths of a tedax: a bench with the room to queue at its left, and its middle within that. */
const BAY = 2.3;
const BENCH_AT = 1.5;
/** From the middle of a bench to the first who waits for it, and from each to the next. */
const QUEUE_AT = 1.15;
const QUEUE_STEP = 0.5;

type Crew = Pick<View, 'tedax' | 'benches'>;

/** The share that one tedax takes. The free ones stand in a row at the left. */
export function stepOf({ tedax, benches }: Crew): number {
  return 1 / (tedax.length + BAY * benches.length);
}

export function benchPlace(crew: Crew, id: number): number {
  return (crew.tedax.length + BAY * (id - 1) + BENCH_AT) * stepOf(crew);
}

/** One who will take any bench queues at the first. */
export function tedaxPlace(crew: Crew, { id, status, order }: TedaxView): number {
  if (status === 'free') return (id - 0.5) * stepOf(crew);
  const bench = order?.bench ?? 1;
  if (status === 'working') return benchPlace(crew, bench);
  const ahead = crew.benches[bench - 1].waiting.indexOf(id);
  return benchPlace(crew, bench) - (QUEUE_AT + QUEUE_STEP * ahead) * stepOf(crew);
}
