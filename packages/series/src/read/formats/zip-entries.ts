import { InputError } from '@gold/internal';
import { checkByteCount } from '../limits.ts';
import { withDecodeErrors } from './decode-errors.ts';

const MAX_ENTRIES = 10_000;
const FORMAT = 'zip archive or xlsx workbook';

export interface ZipEntry {
  path: string;
  /** Decompresses the entry, and verifies its declared size and its checksum. */
  read(): Promise<Uint8Array>;
}

/** The files of a zip archive. Their total size is checked before any is decompressed. */
export async function listZipEntries(bytes: Uint8Array): Promise<ZipEntry[]> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-custom.js');
  return withDecodeErrors(FORMAT, async () => {
    const reader = new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false, checkCrc32: true });
    const entries: ZipEntry[] = [];
    let byteCount = 0;
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      if (entry.encrypted) throw new InputError('the zip archive has a password; extract the file first');
      byteCount += entry.uncompressedSize;
      checkByteCount(byteCount, 'the file decompresses to');
      const read = (): Promise<Uint8Array> => withDecodeErrors(FORMAT, () => entry.getData(new Uint8ArrayWriter()));
      if (entries.push({ path: entry.filename, read }) > MAX_ENTRIES)
        throw new InputError(`the zip archive is over the limit of ${MAX_ENTRIES.toLocaleString('en')} files`);
    }
    return entries;
  });
}
