import { workerData } from 'node:worker_threads';
import { RULES } from '../../games/rules.ts';
import { type Assignment, serve } from '../../platform/node/actors/serve.ts';

const assignment: Assignment = workerData;
const game = await RULES[assignment.game]();
const actors = game.actors?.(assignment.setup) ?? [];
serve(actors[assignment.index], assignment);
