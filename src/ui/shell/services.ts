// The parts of the shell. Each page names the few that it needs.
import type { GameStorage } from '../../storage/game-storage.ts';
import type { Settings } from '../../storage/settings.ts';
import type { GameLoader } from './game-loader.ts';
import type { LazyLauncher } from './lazy-launcher.ts';
import type { Navigation, Navigator } from './navigator.ts';
import type { Platform } from './platform.ts';
import type { Preferences } from './preferences.ts';

export interface Shell {
  readonly nav: Navigator;
  readonly games: GameLoader;
  readonly launcher: LazyLauncher;
  readonly storage: GameStorage;
  readonly settings: Settings;
  readonly preferences: Preferences;
  readonly platform: Platform;
}

/** What a page is given: a way to navigate, and these parts. */
export type Services<Part extends keyof Shell> = { nav: Navigation } & Pick<Shell, Part>;
