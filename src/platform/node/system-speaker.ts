// Hands synthesised WAV files to the system's player. A player that fails means silence.
import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Speaker } from '../../ui/shell/platform.ts';
import { synthesise } from '../../ui/sound/synth.ts';
import type { Tune } from '../../ui/sound/tune.ts';
import { encodeWav } from './wav.ts';

/** Programs that play a WAV file, and the arguments before its name. The first that works is used. */
const PLAYERS: readonly string[][] = [
  ['afplay'],
  ['pw-play'],
  ['paplay'],
  ['aplay', '-q'],
  ['play', '-q'],
  ['ffplay', '-nodisp', '-autoexit', '-loglevel', 'quiet'],
];
const WINDOWS_SCRIPT = '(New-Object Media.SoundPlayer $env:TICKCADE_WAV).PlaySync()';
const MOST_AT_ONCE = 4;

/**
 * Plays its arguments until its own stdin closes, which happens however the game dies, even by
 * `kill -9`. So no player outlives the game, and closing stdin is also how one is stopped.
 */
const PLAY_SCRIPT = `exec 3<&0; "$@" & player=$!
(read -r line <&3; kill $player) & watcher=$!
wait $player; status=$?; kill $watcher; exit $status`;

function installedPlayers(): string[][] {
  if (process.platform === 'win32') return [['powershell', '-NoProfile', '-c', WINDOWS_SCRIPT]];
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  return PLAYERS.filter(([name]) => folders.some((at) => fs.existsSync(path.join(at, name))));
}

function launch([program, ...args]: string[], file: string): ChildProcess {
  // Not imported, since sound is usually off and loading it slows every start.
  const { spawn } = process.getBuiltinModule('node:child_process');
  if (process.platform === 'win32') {
    const env = { ...process.env, TICKCADE_WAV: file };
    return spawn(program, args, { env, stdio: 'ignore', windowsHide: true });
  }
  const stdio: ['pipe', 'ignore', 'ignore'] = ['pipe', 'ignore', 'ignore'];
  return spawn('/bin/sh', ['-c', PLAY_SCRIPT, 'tickcade-sound', program, ...args, file], { stdio });
}

export class SystemSpeaker implements Speaker {
  private candidates: string[][] | undefined;
  private folder: string | undefined;
  private readonly files = new Map<string, string>();
  private readonly playing = new Set<ChildProcess>();
  private music: { tune: Tune; volume: number } | undefined;
  private musicPlayer: ChildProcess | undefined;

  available(): boolean {
    return this.players().length > 0;
  }

  play(effect: Tune, volume: number): void {
    if (this.playing.size < MOST_AT_ONCE) this.start(effect, volume);
  }

  loop(tune: Tune | undefined, volume: number): void {
    this.music = tune && { tune, volume };
    this.resume();
  }

  /** Starts the music from its beginning, as after `stopAll`. */
  resume(): void {
    const { music } = this;
    this.stop(this.musicPlayer);
    this.musicPlayer = music && this.start(music.tune, music.volume, () => this.resumeSoon(music));
  }

  stopAll(): void {
    for (const child of this.playing) this.stop(child);
  }

  close(): void {
    this.stopAll();
    if (this.folder) fs.rmSync(this.folder, { recursive: true, force: true });
  }

  /** The gap keeps a player that returns at once from being started in a tight loop. */
  private resumeSoon(music: SystemSpeaker['music']): void {
    setTimeout(() => this.music === music && this.resume(), 100).unref();
  }

  private players(): string[][] {
    this.candidates ??= installedPlayers();
    return this.candidates;
  }

  private start(tune: Tune, volume: number, onEnd?: () => void): ChildProcess | undefined {
    const [player] = this.players();
    const file = player && volume > 0 ? this.fileFor(tune, volume) : undefined;
    if (!file) return undefined;
    const child = launch(player, file);
    const ended = (failed: boolean): void => {
      if (!this.playing.delete(child)) return;
      if (failed) this.candidates = this.players().filter((other) => other !== player);
      onEnd?.();
    };
    child.on('error', () => ended(true)).on('exit', (status) => ended(status !== 0));
    this.playing.add(child);
    return child;
  }

  private stop(child: ChildProcess | undefined): void {
    if (!child || !this.playing.delete(child)) return;
    if (child.stdin) child.stdin.destroy();
    else child.kill();
  }

  private fileFor(tune: Tune, volume: number): string | undefined {
    const key = JSON.stringify([tune, volume]);
    if (this.files.has(key)) return this.files.get(key);
    const wav = encodeWav(synthesise(tune), volume);
    try {
      this.folder ??= fs.mkdtempSync(path.join(os.tmpdir(), 'tickcade-sound-'));
      const file = path.join(this.folder, `${this.files.size}.wav`);
      fs.writeFileSync(file, wav);
      this.files.set(key, file);
      return file;
    } catch {
      this.candidates = [];
      return undefined;
    }
  }
}
