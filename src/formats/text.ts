import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save. Given every encoding to choose from, a detector takes a lone `è` for Czech. */
const includeEncodings = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's text, in whatever encoding it was saved. */
export const decodeText = (bytes: Buffer): string =>
  iconv.decode(bytes, chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 }).encoding ?? 'utf-8');
