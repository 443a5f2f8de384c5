// Puts the shell together: everything of the app that is neither a game nor a screen.
// A terminal or a browser brings a `Platform`, draws what `nav` has up, and sends it the input.

import type { OptionValues } from '../../engine/options.ts';
import { GameStorage } from '../../storage/game-storage.ts';
import { Settings } from '../../storage/settings.ts';
import { bestByScore, type Games } from '../manifest.ts';
import { helpPage, pausePage, resultsPage } from '../pages/play.ts';
import { askToStartAnew } from '../pages/question.ts';
import { follow, parentOf } from '../pages/routes.ts';
import { GameLoader } from './game-loader.ts';
import { LazyLauncher } from './lazy-launcher.ts';
import { Navigator } from './navigator.ts';
import type { Platform } from './platform.ts';
import { Preferences } from './preferences.ts';
import type { Shell } from './services.ts';

/** `overrides` are preferences from flags. */
export function createShell(
  registry: Games,
  platform: Platform,
  overrides: OptionValues = {},
): Shell {
  const settings = new Settings(platform.settings);
  const storage = new GameStorage(platform.store, registry.ids, bestByScore(registry));
  const preferences = new Preferences(settings, platform, overrides);
  const games = new GameLoader(registry, platform.kind, settings, () => launcher.load());
  const nav: Navigator = new Navigator(platform, preferences, {
    at: (path) => follow(shell, path),
    parentOf,
    pause: (running) =>
      running.driver.isOver() ? resultsPage(nav, running) : pausePage(shell, running),
    help: (running) => helpPage(nav, running),
    askToStartAnew: (atStake, start) => askToStartAnew(shell, atStake, start),
  });
  const launcher: LazyLauncher = new LazyLauncher({ nav, games, storage, settings, platform });
  const shell: Shell = { nav, games, launcher, storage, settings, preferences, platform };
  return shell;
}
