import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const candidates = (process.env.PATH ?? '')
  .split(path.delimiter)
  .flatMap((folder) => NAMES.map((name) => path.join(folder, name)));

export const CHROMIUM = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
export const HOW_TO_GET_CHROMIUM = 'put Chromium on PATH, or set CHROMIUM to its executable';

export function launchChromium(args = []) {
  if (!CHROMIUM) throw new Error(`No browser: ${HOW_TO_GET_CHROMIUM}.`);
  return chromium.launch({ executablePath: CHROMIUM, args });
}
