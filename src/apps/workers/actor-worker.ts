import { workerData } from 'node:worker_threads';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { type Assignment, serve } from '../../platform/node/actors/serve.ts';

const assignment: Assignment = workerData;
const game = await BUILT_IN_GAMES.rules(assignment.game);
const actors = game.actors?.(assignment.setup) ?? [];
serve(actors[assignment.index], assignment);
