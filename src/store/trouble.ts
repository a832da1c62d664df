/** Ways in which the database itself fails, as opposed to a bug of ours. */
export type Trouble = 'locked' | 'full' | 'unwritable' | 'corrupt' | 'failing';

const BY_CODE: [RegExp, Trouble][] = [
  [/^SQLITE_(BUSY|LOCKED)/, 'locked'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/, 'unwritable'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'corrupt'],
  [/^SQLITE_IOERR/, 'failing'],
];

export function troubleBehind(error: unknown): Trouble | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error ? String(error.code) : '';
  return BY_CODE.find(([pattern]) => pattern.test(code))?.[1] ?? troubleBehind(error.cause);
}
