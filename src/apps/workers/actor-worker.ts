import { workerData } from 'node:worker_threads';
import { type Assignment, serve } from '../../platform/node/actors/serve.ts';
import { gamesOfThisThread } from './games.ts';

const assignment: Assignment = workerData;
const games = await gamesOfThisThread();
const game = await games.rules(assignment.game);
const actors = game.actors?.(assignment.setup) ?? [];
serve(actors[assignment.index], assignment);
