// The one list of built-in games, in menu order.
import { Registry } from '../runtime/registry.ts';
import type { Manifest } from '../ui/manifest.ts';
import { manifest as appman } from './appman/manifest.ts';
import { manifest as bomb } from './bomb/manifest.ts';
import { manifest as locksParts } from './locks/manifest.ts';
import { manifest as maze } from './maze/manifest.ts';
import { manifest as mines } from './mines/manifest.ts';
import { manifest as quiz } from './quiz/manifest.ts';

const PLAIN_SCREEN: Pick<Manifest, 'presenter' | 'terminal' | 'web'> = {
  presenter: async () =>
    (await import('../ui/plain/presenter/index.ts')).plainUi(await locksParts.rules()),
  terminal: async () => (await import('../ui/plain/terminal/painter.ts')).createPainter,
  web: async () => (await import('../ui/plain/web/board.tsx')).Board,
};
const locks: Manifest = { ...PLAIN_SCREEN, ...locksParts };

export const BUILT_IN_GAMES = new Registry([mines, maze, appman, bomb, quiz, locks]);
