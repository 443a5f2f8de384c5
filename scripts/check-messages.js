// Checks every message in the source. With `--print`, prints the English catalogue as JSON.
import { collectMessages } from './messages.js';

const { catalogue, problems } = collectMessages();
const ids = Object.keys(catalogue).sort();
for (const problem of problems) console.error(problem);
if (process.argv.includes('--print')) console.log(JSON.stringify(catalogue, ids, 2));
else console.log(`${ids.length} messages, ${problems.length} mistakes`);
process.exitCode = problems.length > 0 ? 1 : 0;
