export const BACKUP_WORDS = {
  backup: 'Backup',
  backupAbout:
    'Your games and bests are kept in this browser only. Download them, and open the file on another device to go on there.',
  tooMuchData: 'This is too large to be a backup, which has at most 16 MiB.',
  storageFull: 'This browser has no room left for your games. Download a backup to keep them.',
  madeRoom: 'Your oldest games were removed to make room. A backup keeps the others safe.',
  restored: 'The backup has been added to your games.',
  restoredForNow: 'The backup is open, but this browser could not store it. Keep the file.',
};
