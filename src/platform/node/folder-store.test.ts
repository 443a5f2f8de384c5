import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.ts';
import { Classes } from '../../storage/classes.ts';
import { Settings } from '../../storage/settings.ts';
import { folderStore, settingsFile, storeFile } from './folder-store.ts';

test.each(['utf8', 'utf16le'])(
  'stored files open after an editor has saved them as %s with a byte-order mark',
  async (encoding) => {
    const root = scratchFolder();
    const classes = new Classes(folderStore(root));
    const added = await classes.add('7B', ['Zoë']);
    new Settings(settingsFile(root)).set('maze', { fog: true });
    for (const file of [storeFile(root, 'classes', added.id), path.join(root, 'settings.json')]) {
      fs.writeFileSync(file, `\ufeff${fs.readFileSync(file, 'utf8')}`, encoding);
    }
    expect(await classes.open(added.id)).toEqual(added);
    expect(new Settings(settingsFile(root)).section('maze')).toEqual({ fog: true });
  },
);
