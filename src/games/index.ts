// The one list of built-in games, in menu order.
import { Registry } from '../runtime/registry.ts';
import type { Manifest } from '../ui/manifest.ts';
import { manifest as appman } from './appman/manifest.ts';
import { manifest as bomb } from './bomb/manifest.ts';
import { manifest as locks } from './locks/manifest.ts';
import { manifest as maze } from './maze/manifest.ts';
import { manifest as mines } from './mines/manifest.ts';
import { manifest as quiz } from './quiz/manifest.ts';

export const BUILT_IN_GAMES = new Registry<Manifest>([mines, maze, appman, bomb, quiz, locks]);
