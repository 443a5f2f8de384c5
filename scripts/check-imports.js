// Holds the import rules of .dependency-cruiser.js.
import fs from 'node:fs';
import { cruise } from 'dependency-cruiser';
import config from '../.dependency-cruiser.js';
import { sourceFiles } from './messages.js';

const { forbidden, options } = config;
const { output } = await cruise(['src'], { ...options, validate: true, ruleSet: { forbidden } });
const problems = output.summary.violations.map(
  ({ rule, from, to }) => `${rule.name}: ${from} → ${to}`,
);

// With a TypeScript that it does not support, dependency-cruiser scans nothing and passes.
const scanned = new Set(output.modules.map(({ source }) => source));
const sources = sourceFiles();
problems.push(
  ...sources.filter((file) => !scanned.has(file)).map((file) => `not scanned: ${file}`),
);

// A game must give the same result from the same log, so its rules may not see time or chance.
const OUTSIDE_WORLD = /\b(Date\.now|new Date|Math\.random|performance\.|set(Timeout|Interval)\()/;
const imports = new Map(output.modules.map(({ source, dependencies }) => [source, dependencies]));
const rules = new Set([
  ...sources.filter((file) => /^src\/games\/[^/]+\/rules\/game\.ts$/.test(file)),
  ...sources.filter((f) => f.startsWith('src/engine/')),
]);
for (const file of rules) {
  const use = OUTSIDE_WORLD.exec(fs.readFileSync(file, 'utf8'));
  if (use) problems.push(`rules-are-deterministic: ${file} uses ${use[0]}`);
  for (const { resolved } of imports.get(file) ?? []) {
    if (resolved.startsWith('src/')) rules.add(resolved);
  }
}

for (const problem of problems) console.error(problem);
console.log(`${sources.length} modules, ${problems.length} broken import rules`);
process.exitCode = problems.length > 0 ? 1 : 0;
