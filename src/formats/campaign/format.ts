export const FORMAT = 'sawbones';

/** Raise it when the file's shape changes, and teach `unpack.ts` to bring the earlier shapes up to date. */
export const VERSION = 1;
