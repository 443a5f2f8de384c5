// The games that a host has been given. Built-in and outside games enter it in the same way.

import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { msg, orList } from '../engine/messages.ts';
import { quoted } from '../engine/text.ts';

/** The part of a manifest that a host with no screen needs. */
export interface RulesManifest {
  id: string;
  rules(): Promise<Game>;
}

export class Registry<Manifest extends RulesManifest = RulesManifest> {
  /** In menu order. */
  constructor(readonly manifests: readonly Manifest[]) {}

  get ids(): string[] {
    return this.manifests.map(({ id }) => id);
  }

  find(id: string | undefined): Manifest | undefined {
    return this.manifests.find((manifest) => manifest.id === id);
  }

  /** Throws `InputError` if there is no such game. */
  get(id: string): Manifest {
    const manifest = this.find(id);
    if (manifest) return manifest;
    throw new InputError(
      msg('outside.notAdded', 'Unknown game {id}. Add it with --game, or choose {known}.', {
        id: quoted(id),
        known: orList(this.ids),
      }),
    );
  }

  async rules(id: string): Promise<Game> {
    return this.get(id).rules();
  }
}
