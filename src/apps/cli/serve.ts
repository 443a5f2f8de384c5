import { type Command, Option } from 'commander';
import { fileFields } from '../../engine/options.ts';
import type { Registry } from '../../runtime/registry.ts';
import { portNumber } from '../../ui/flags.ts';
import type { ServeFlags } from '../server/serve.ts';
import { addExamples } from './examples.ts';
import { addFlags, givenFiles } from './game-flags.ts';
import { loadLanguage } from './language.ts';
import { collect } from './repeated-flags.ts';

const EXAMPLES = {
  serve: 'Play in a browser on this machine',
  'serve --lan --bank week3.xlsx': 'Let a class practise with your questions',
};

export async function addServeCommand(
  program: Command,
  games: Registry,
  args: readonly string[],
): Promise<void> {
  // Quiz's rules load only when this command is named.
  const quiz = args.includes('serve') ? (await games.find('quiz')?.rules())?.options : undefined;
  const command = program
    .command('serve')
    .description('Serve the browser app, rooms and the classic quiz port')
    .option(
      '--port <n>',
      'Port for browsers and rooms; 0 picks a free one',
      portNumber('--port'),
      8787,
    )
    .option('--quiz-port <n>', 'Port for classic quiz clients', portNumber('--quiz-port'), 8788)
    .option('--quiz-lang <tag>', 'Language of that port, such as pt-BR', 'en')
    .option(
      '--bank <file>',
      'Questions for quiz rooms and the classic port, which any player can learn (default: the built-in ones)',
    )
    .option('--host <address>', 'Address to listen on (default: this machine only)')
    .addOption(new Option('--lan', 'Let the local network in').conflicts('host'))
    .option('--redis <url>', 'Share rooms with other servers through this Redis')
    .option(
      '--public-address <address>',
      'Where clients reach this very server: host[:port][/path]',
    )
    .option(
      '--sibling-host <name>',
      "Another server's host, or *.domain, that pages may reach. Repeatable",
      collect,
    )
    .option('--behind-proxy', "Take each client's address from X-Forwarded-For")
    .action(async (flags: ServeFlags & { quizLang: string }) => {
      const bankSettings = quiz && givenFiles(quiz, { ...flags })[0]?.settings;
      const quizLanguage = await loadLanguage(flags.quizLang);
      const { serve } = await import('../server/serve.ts');
      await serve(games, { ...flags, bankSettings, quizLanguage });
    });
  if (quiz) addFlags(command, fileFields(quiz)[0].settings ?? []);
  addExamples(command, EXAMPLES);
}
