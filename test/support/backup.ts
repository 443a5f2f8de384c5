// Written by the first release that made backups, and never rewritten. It holds the bank
// Géographie, the class 7B with three pupils, and two reports.
export const FIRST_BACKUP = 'test/stored/backup-1/backup.json';
