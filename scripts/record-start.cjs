// Runs the built command up to its first frame, on a pretended terminal, and keeps the code that V8
// compiled on the way. Each run adds to what earlier ones kept. See src/apps/cli/start.ts.
const fs = require('node:fs');
const path = require('node:path');

Object.assign(process.stdin, { isTTY: true, setRawMode: () => {} });
Object.assign(process.stdout, { isTTY: true, write: () => setImmediate(keepCompiledCode) });
const { scripts } = require('../dist/cli.cjs');

function keepCompiledCode() {
  for (const [file, script] of scripts) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, script.createCachedData());
  }
  process.exit(0);
}
