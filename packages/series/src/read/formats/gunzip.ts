import { collectBytes } from '../limits.ts';
import { withDecodeErrors } from './decode-errors.ts';

function createGzipStream(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  // `gzip >> file` appends members, which zlib reads and the web standard's DecompressionStream rejects.
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  if (zlib) return zlib.createGunzip({ chunkSize: 2 ** 20 }).end(bytes);
  return new Blob([bytes as Uint8Array<ArrayBuffer>]).stream().pipeThrough(new DecompressionStream('gzip'));
}

/** The content of a gzip file, with its checksum verified. */
export function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  return withDecodeErrors('gzip file', () => collectBytes(createGzipStream(bytes), 'the file decompresses to'));
}
