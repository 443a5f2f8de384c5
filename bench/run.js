// `npm run bench` runs every benchmark; `npm run bench -- terminal` runs one.
import fs from 'node:fs';
import os from 'node:os';

const folder = new URL('./suites/', import.meta.url);
const suites = fs.readdirSync(folder).map((file) => file.replace(/\.js$/, ''));
const [chosen, ...args] = process.argv.slice(2);
if (chosen && !suites.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

const cores = os.availableParallelism();
console.log(`Node ${process.version}, ${cores} cores of ${os.cpus()[0].model.trim()}`);
for (const name of chosen ? [chosen] : suites) {
  console.log(`\n## ${name} (load ${os.loadavg()[0].toFixed(1)})`);
  await (await import(new URL(`${name}.js`, folder))).default(args);
}
