// Makes a whole manifest of an outside game's: checked, and with the plain screen for missing parts.
import type { Game } from '../../engine/game.ts';
import { Guard, mismatch } from '../../runtime/outside/guard.ts';
import {
  importManifest,
  type OutsideModule,
  refusal,
  rulesOf,
} from '../../runtime/outside/rules.ts';
import type { Manifest } from '../manifest.ts';
import type { GameUi } from '../presenter.ts';
import { defaultCard } from './card.ts';
import { MANIFEST, SCREENS } from './contract.ts';

/** As its author wrote it. */
type Given = Partial<Manifest> & Pick<Manifest, 'id' | 'rules'>;
type Screen = 'terminal' | 'web';

async function presenterOf(given: Given, game: Game, screen: Screen): Promise<GameUi> {
  const plain = (await import('./presenter/index.ts')).plainUi(game);
  const own = await given.presenter?.();
  // The plain painter can draw only the plain presenter's scene.
  const present = own && given[screen] ? own.present : plain.present;
  return { ...plain, ...own, present };
}

/** `screen` is the one that this host has. Throws `InputError`, which names the module. */
export async function loadManifest(
  module: Omit<OutsideModule, 'id'>,
  screen: Screen,
): Promise<Manifest> {
  const { source } = module;
  const imported = await importManifest(module);
  const cause = mismatch(MANIFEST, imported);
  if (cause) throw refusal(source, cause);
  const game = await rulesOf(imported, source);
  const given = new Guard(source).wrap(imported as Given, SCREENS, 'manifest');
  const { terminal, web } = given;
  return {
    ...given,
    card: { ...defaultCard(game.id, source), ...given.card },
    rules: async () => game,
    presenter: () => presenterOf(given, game, screen),
    terminal: async () =>
      terminal ? terminal() : (await import('./terminal/painter.ts')).createPainter,
    web: async () => {
      if (!web) return (await import('./web/board.tsx')).Board;
      return (await import('./web/boundary.tsx')).withBoundary(await web(), source);
    },
  };
}

/** A game that a page cannot load stays in the menu, where choosing it says why. */
export function loadForPage(module: OutsideModule): Promise<Manifest> {
  return loadManifest(module, 'web').catch((error) => {
    const { id, source } = module;
    const fail = (): Promise<never> => Promise.reject(error);
    const card = defaultCard(id, source);
    return { id, card, rules: fail, presenter: fail, terminal: fail, web: fail };
  });
}
