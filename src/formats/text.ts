import chardet from 'chardet';
import iconv from 'iconv-lite';

/** A file's text, in whatever encoding it was saved. */
export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, chardet.detect(bytes) ?? 'utf-8');
