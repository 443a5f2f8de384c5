// A class list has no command, so a test bundles this to read one in a process of its own.
import fs from 'node:fs';
import { InputError } from '../../src/engine/errors.ts';
import { sheetsOfFile } from '../../src/storage/name-list/sheets.ts';
import { Preview } from '../../src/ui/pages/classes/preview.ts';

sheetsOfFile(fs.readFileSync(process.argv[2]))
  .then((source) => console.log(`${new Preview(source, []).list.names.length} names`))
  .catch((error) => {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  });
