// Plays through Web Audio. Nothing is set up until a sound is asked for.
import type { Speaker } from '../../ui/shell/platform.ts';
import { SAMPLE_RATE, synthesise } from '../../ui/sound/synth.ts';
import type { Tune } from '../../ui/sound/tune.ts';

export class WebSpeaker implements Speaker {
  private context: AudioContext | undefined;
  private music: AudioBufferSourceNode | undefined;
  private readonly buffers = new WeakMap<Tune, AudioBuffer>();

  available(): boolean {
    return typeof AudioContext === 'function';
  }

  play(effect: Tune, volume: number): void {
    if (this.available()) this.start(effect, volume);
  }

  loop(music: Tune | undefined, volume: number): void {
    this.music?.stop();
    this.music = music && this.available() ? this.start(music, volume) : undefined;
    if (this.music) this.music.loop = true;
  }

  private createContext(): AudioContext {
    const context = new AudioContext();
    // Browsers keep audio suspended until the player has touched something.
    for (const type of ['pointerup', 'keydown']) addEventListener(type, () => context.resume());
    document.addEventListener('visibilitychange', () =>
      document.hidden ? context.suspend() : context.resume(),
    );
    return context;
  }

  private bufferFor(tune: Tune): AudioBuffer {
    let buffer = this.buffers.get(tune);
    if (!buffer) {
      const samples = synthesise(tune);
      buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(tune, buffer);
    }
    return buffer;
  }

  private start(tune: Tune, gain: number): AudioBufferSourceNode {
    this.context ??= this.createContext();
    const source = new AudioBufferSourceNode(this.context, { buffer: this.bufferFor(tune) });
    source.connect(new GainNode(this.context, { gain })).connect(this.context.destination);
    source.start();
    return source;
  }
}
