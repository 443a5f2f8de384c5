#!/usr/bin/env node
// Loads the command's chunks with the code that V8 compiled for them during the build, which takes
// a third off a start. Node 20 has no such cache of its own.
import { existsSync, readFileSync } from 'node:fs';
import { Module } from 'node:module';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';

/** Compiled code suits only the Node that made it. */
const CACHE = join(__dirname, `compiled-${process.version}-${process.platform}-${process.arch}`);

/** By the name of its cache file. `scripts/record-start.cjs` writes those. */
export const scripts = new Map<string, Script>();

function compile(source: string, filename: string): Script {
  const cacheFile = join(CACHE, basename(filename, '.cjs'));
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename, cachedData });
  scripts.set(cacheFile, script);
  return script;
}

function load(id: string): unknown {
  if (!id.startsWith('./')) return require(id);
  const file = join(__dirname, id);
  const known = require.cache[file];
  if (known) return known.exports;
  const source = readFileSync(file, 'utf8');
  // Only a module that Node itself has compiled can import an outside game.
  if (source.includes('import(')) return require(file);
  const chunk = new Module(file);
  require.cache[file] = chunk;
  compile(source, file).runInThisContext()(chunk.exports, load, chunk, file, __dirname);
  chunk.loaded = true;
  return chunk.exports;
}

load('./main.cjs');
