import { InputError } from './input-error.ts';

// Left to choose among all encodings, the detector misreads a GBK file whose only Chinese is its header.
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'gb18030', 'cp1252'];
const SIGNATURE_BYTES = 16;
/** Tab, line feed and carriage return. */
const WHITESPACE = [9, 10, 13];
const SAMPLE_BYTES = 100_000;

/** The first bytes, and those beyond ASCII with a few after each. Given all, much English outvotes a little Chinese. */
function sampleEvidence(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  // Whole pairs are taken, so that UTF-16 stays valid.
  for (let i = 0, until = SIGNATURE_BYTES; i < bytes.length && sample.length < SAMPLE_BYTES; i += 2) {
    if ((bytes[i] | bytes[i + 1]) >= 0x80) until = Math.max(until, i + 6);
    if (i < until) sample.push(...bytes.subarray(i, i + 2));
  }
  return Uint8Array.from(sample);
}

/** The text, if the bytes are valid UTF-8 and do not start as a binary file does. */
function decodeUtf8(bytes: Uint8Array): string | undefined {
  if (bytes.subarray(0, SIGNATURE_BYTES).some((byte) => byte < 32 && !WHITESPACE.includes(byte))) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file in UTF-8, UTF-16 with a byte-order mark, GB18030 (GBK) or Windows-1252. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const text = decodeUtf8(bytes);
  if (text !== undefined) return text;
  // Loading the detector's models takes 100 ms.
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(sampleEvidence(bytes), { includeEncodings: ENCODINGS });
  if (encoding === null) throw new InputError('this is not a text file');
  // The detector's names are not all the decoder's.
  const labels: Record<string, string> = {
    ascii: 'utf-8',
    'UTF-8-SIG': 'utf-8',
    'UTF-16': bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le',
  };
  return new TextDecoder(labels[encoding] ?? encoding).decode(bytes);
}
