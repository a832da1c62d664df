import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { chardet } from 'jschardet';

/** What editors and spreadsheets save. Given every encoding to choose from, a detector takes a lone `è` for Czech. */
const includeEncodings = ['utf-8', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's text, decoded as a browser would: by its byte-order mark, or else as the detector says. */
export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 });
  return legacyHookDecode(bytes, encoding?.toLowerCase().replace('16-', '16'));
}
