// What a button needs when its work takes a while: the player may press again, or go elsewhere.
import type { Navigation } from '../shell/navigator.ts';
import type { Page } from '../widgets/menu.ts';

/** Opens a page once it is made, unless another has come up meanwhile. */
export async function openWhenReady(nav: Navigation, making: Promise<Page>): Promise<void> {
  const under = nav.page;
  const page = await making;
  if (nav.page === under) nav.open(page);
}

/** Gives a function that does work, and ignores what it is given while earlier work is under way. */
export function oneAtATime(): (work: () => Promise<void>) => Promise<void> {
  let isBusy = false;
  return async (work) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } finally {
      isBusy = false;
    }
  };
}
