import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

// The headless shell comes first: it is the same engine, for a quarter less CPU.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome',
];
const folders = (process.env.PATH ?? '').split(path.delimiter);
const candidates = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));

export const CHROMIUM = process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
export const HOW_TO_GET_CHROMIUM = 'put Chromium on PATH, or set CHROMIUM to its executable';

export function launchChromium(args = []) {
  if (!CHROMIUM) throw new Error(`No browser: ${HOW_TO_GET_CHROMIUM}.`);
  return chromium.launch({ executablePath: CHROMIUM, args });
}
