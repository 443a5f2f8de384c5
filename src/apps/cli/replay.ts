import type { Command } from 'commander';
import { InputError, naming } from '../../engine/errors.ts';
import {
  BrokenReplay,
  MOST_REPLAY_BYTES,
  parseReplay,
  type Replay,
  verifyReplay,
} from '../../engine/replay.ts';
import { decodeText, plainLine } from '../../engine/text.ts';
import { readUserFile } from '../../platform/node/files.ts';
import type { Flags } from '../../ui/flags.ts';
import { t, translate } from '../../ui/language.ts';
import type { Games } from '../../ui/manifest.ts';
import { addExamples } from './examples.ts';
import { addScreenFlags, createApp, prepareScreen } from './play.ts';

const EXAMPLES = {
  'replay game.json': 'Watch it, rewind it and take over',
  'replay game.json --verify': 'Check that it goes as it says',
};

async function readAndVerify(games: Games, file: string): Promise<Replay> {
  const text = decodeText(readUserFile(file, MOST_REPLAY_BYTES));
  return naming(file, async () => {
    const replay = parseReplay(text);
    verifyReplay(await games.rules(replay.game), replay);
    return replay;
  });
}

function reportHolding({ game, seed, ticks, actions, results }: Replay, flags: Flags): void {
  const facts = { holds: true, game, seed, ticks, actions: actions.length, results };
  const outcomes = results.map(({ won, score }) =>
    t('cli.seatResult', '{won, select, true {won} other {not won}}, score {score}', { won, score }),
  );
  const summary = t(
    'cli.replayHolds',
    'This replay holds: {game}, {count, plural, one {# action} other {# actions}}, {results}.',
    { game, count: actions.length, results: outcomes.join('; ') },
  );
  console.log(flags.json ? JSON.stringify(facts) : summary);
}

async function replayCommand(games: Games, file: string, flags: Flags): Promise<void> {
  let replay: Replay;
  try {
    replay = await readAndVerify(games, file);
  } catch (error) {
    if (!(error instanceof InputError && error.cause instanceof BrokenReplay)) throw error;
    if (flags.json) console.log(JSON.stringify({ holds: false, reason: error.message }));
    console.error(`tickcade: ${plainLine(translate(error.text))}`);
    process.exitCode = 1;
    return;
  }
  if (flags.verify || flags.json) {
    reportHolding(replay, flags);
    return;
  }
  const app = createApp(games, flags);
  prepareScreen(app, flags);
  await app.shell.launcher.watch(replay);
  app.open();
}

export function addReplayCommand(program: Command, games: Games): void {
  const command = program
    .command('replay')
    .description('Watch a replay, or check that it holds')
    .argument('<file>', 'A replay: "tickcade scores" lists yours')
    .option('--verify', 'Play it again without a screen: exit 0 if it holds, 1 if it does not')
    .option('--json', 'Verify, and print the result as JSON');
  addExamples(command, EXAMPLES);
  addScreenFlags(command).action((file: string) =>
    replayCommand(games, file, command.optsWithGlobals()),
  );
}
