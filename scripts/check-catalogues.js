// Checks that every language has every message, and no other, with the English one's placeholders.
import { catalogueProblems } from './catalogues.js';
import { catalogueFiles, languageTags } from './languages.js';
import { collectMessages } from './messages.js';

const { catalogue } = collectMessages();
const tags = languageTags();
const problems = tags.flatMap((tag) => catalogueProblems(tag, catalogueFiles(tag), catalogue));
for (const problem of problems) console.error(problem);
console.log(`${tags.length} translations, ${problems.length} mistakes`);
process.exitCode = problems.length > 0 ? 1 : 0;
