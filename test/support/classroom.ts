// What a teacher and a class do in a browser.

import { readFile } from 'node:fs/promises';
import { openPage, PHONE } from './browser.ts';
import { until } from './cli.ts';
import { words } from './words.ts';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function download(page, button, encoding = 'utf8') {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path(), encoding);
}

export async function joinByPhone(url, code, name) {
  const phone = await openPage(`${url}/#/join/${code}`, PHONE);
  await phone.getByLabel(words('room.name')).fill(name);
  await phone.keyboard.press('Enter');
  await phone.getByText(words('room.lobby.waiting')).waitFor();
  return phone;
}

export function drop(page, name, text) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

/** A tap right after the last step is taken for a double tap, so this one tries until it counts. */
export function tapUntil(target, shown) {
  return until(async () => {
    if (await shown.first().isVisible()) return true;
    await target.tap({ timeout: 200 }).catch(() => {});
    return false;
  });
}
