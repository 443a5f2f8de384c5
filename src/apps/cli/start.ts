#!/usr/bin/env node
// Loads the command's chunks with the code that V8 compiled for them during the build, which takes
// a third off a start. Node 20 has no such cache of its own.
import fs from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import vm from 'node:vm';

/** Compiled code suits only the Node that made it. */
const CACHE = path.join(
  __dirname,
  `compiled-${process.version}-${process.platform}-${process.arch}`,
);

/** By the name of its cache file. `scripts/record-start.cjs` writes those. */
export const scripts = new Map<string, vm.Script>();

function compile(source: string, filename: string): vm.Script {
  const cacheFile = path.join(CACHE, path.basename(filename, '.cjs'));
  const cachedData = fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined;
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new vm.Script(wrapped, { filename, cachedData });
  scripts.set(cacheFile, script);
  return script;
}

function load(id: string): unknown {
  if (!id.startsWith('./')) return require(id);
  const file = path.join(__dirname, id);
  const known = require.cache[file];
  if (known) return known.exports;
  const source = fs.readFileSync(file, 'utf8');
  // Only a module that Node itself has compiled can import an outside game.
  if (source.includes('import(')) return require(file);
  const chunk = new Module(file);
  require.cache[file] = chunk;
  compile(source, file).runInThisContext()(chunk.exports, load, chunk, file, __dirname);
  chunk.loaded = true;
  return chunk.exports;
}

load('./main.cjs');
