// The `tickcade` command. Every failure ends here, as a plain line and an exit status.
import { CommanderError } from 'commander';
import { ActorError, errorText, InputError } from '../../engine/errors.ts';
import { plainLine } from '../../engine/text.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { codeOf } from '../../platform/node/files.ts';
import { releaseLostTerminalOnExit } from '../../platform/node/lost-terminal.ts';
import { sharedOutsideModules } from '../../platform/node/threads.ts';
import { asGameFault } from '../../runtime/outside/faults.ts';
import { t, translate } from '../../ui/language.ts';
import { speak } from '../../ui/languages.ts';
import type { Games } from '../../ui/manifest.ts';
import { takeFlag } from './early-flags.ts';
import { LANGUAGES, parseTag, usualTag } from './language.ts';
import { createProgram } from './program.ts';

const BAD_INPUT = 2;
/** EX_SOFTWARE: neither an answer nor the user's fault. */
const CRASH = 70;

function fail(thrown: unknown): never {
  const error = asGameFault(thrown, sharedOutsideModules()) ?? thrown;
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : BAD_INPUT);
  if (codeOf(error) === 'EPIPE') process.exit(0);
  console.error(`tickcade: ${plainLine(translate(errorText(error)))}`);
  if (error instanceof InputError) process.exit(BAD_INPUT);
  if (process.env.TICKCADE_DEBUG) console.error(error);
  else if (!(error instanceof ActorError))
    console.error(
      t('cli.fault', 'This is a fault in Tickcade. Set TICKCADE_DEBUG=1 to see where.'),
    );
  process.exit(CRASH);
}

/** The language comes first, so that a module is refused in it. */
async function loadGames(modules: string[], typedTag: string | undefined): Promise<Games> {
  const tag = typedTag === undefined ? usualTag() : parseTag(typedTag);
  await speak(LANGUAGES, BUILT_IN_GAMES, tag);
  if (modules.length === 0) return BUILT_IN_GAMES;
  const { withOutsideGames } = await import('./outside-games.ts');
  const games = await withOutsideGames(BUILT_IN_GAMES, modules);
  await speak(LANGUAGES, games, tag);
  return games;
}

async function run(given: string[]): Promise<void> {
  const lang = takeFlag('--lang', given);
  const { values: modules, args } = takeFlag('--game', lang.args);
  const games = await loadGames(modules, lang.values.at(-1));
  // Not a command for people: see own-server.ts.
  if (args[0] === 'host:server') return (await import('../server/own-process.ts')).runOwnServer();
  const program = await createProgram(games, args);
  await program.parseAsync(args, { from: 'user' });
}

process.on('uncaughtException', fail);
releaseLostTerminalOnExit();
run(process.argv.slice(2)).catch((error) => {
  // Thrown outside the promise, so that a terminal that was taken over is restored first.
  process.nextTick(() => {
    throw error;
  });
});
