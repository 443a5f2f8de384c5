import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const BINARY = path.resolve('dist/cli.cjs');
/** The environment of a process with a small heap. */
export const CAPPED = { NODE_OPTIONS: '--max-old-space-size=256' };

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickcade-test-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(name, content) {
  const file = path.join(scratchFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}

/** Runs the built command with no terminal. */
export function run(args, { home = scratchFolder(), env = {}, cwd } = {}) {
  return spawnSync(process.execPath, [BINARY, ...args], {
    cwd,
    encoding: 'utf8',
    timeout: 80_000,
    maxBuffer: 2 ** 28,
    env: { ...process.env, TICKCADE_HOME: home, ...env },
  });
}

/** Polls until `condition` gives something truthy, and returns that. */
export async function until(condition, describe = () => String(condition), ms = 30_000) {
  const deadline = Date.now() + ms;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${describe()}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
