// npm runs this after `npm install` in a checkout, before `npm pack`, and when it installs from a
// git URL.
//
// `npm install -g git+URL` is broken (npm/cli issue 8440). npm prepares its temporary clone by
// running a nested install that inherits global mode. That leaves the development tools out, and
// links the clone into the global folder. The outer install then unpacks through that link, and
// the clone is deleted. So build.js fetches its own tools, and the outer pass swaps the link for
// an empty folder.
import fs from 'node:fs';
import path from 'node:path';

function replaceStrayLink() {
  const { npm_config_global: global, npm_config_global_prefix: prefix } = process.env;
  const inTemporaryClone = path.basename(process.cwd()).startsWith('git-clone');
  const isOuterPass = !process.env._PACOTE_NO_PREPARE_;
  if (global !== 'true' || !prefix || !inTemporaryClone || !isOuterPass) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const link = path.join(prefix, modules, 'tickcade');
  if (!fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (fs.realpathSync(link) !== fs.realpathSync('.')) return;
  fs.unlinkSync(link);
  fs.mkdirSync(link);
}

process.argv.push('--if-stale', '--types');
await import('./build.js');
replaceStrayLink();
