import type { Job } from '../../../engine/jobs.ts';
import { type Analysis, analyzePosition } from '../odds/analyze.ts';
import type { Position } from '../types.ts';

export const oddsJob: Job<Position, Analysis> = { name: 'mines/odds', run: analyzePosition };
