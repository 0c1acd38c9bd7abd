import { hash } from 'node:crypto';

/** The SHA-256 digest of `text` in UTF-8, in hexadecimal. */
export function computeSha256(text: string): string {
  return hash('sha256', text);
}
