import { type Command, Option } from 'commander';
import type { ServeFlags } from '../server/serve.ts';
import { wholeNumber } from './numbers.ts';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('Serve the arcade to browsers')
    .option(
      '--port <n>',
      'Port for browsers; 0 picks a free one',
      wholeNumber('--port', 0, 65_535),
      8787,
    )
    .option(
      '--quiz-port <n>',
      'Port for classic quiz clients',
      wholeNumber('--quiz-port', 0, 65_535),
      8788,
    )
    .option('--bank <file>', 'Questions for the classic quiz port (default: the built-in ones)')
    .option('--host <address>', 'Address to listen on (default: this machine only)')
    .addOption(new Option('--lan', 'Let the local network in').conflicts('host'))
    .action(async (flags: ServeFlags) => (await import('../server/serve.ts')).serve(flags));
}
