import { dirname, resolve } from 'node:path';
import { InputError, parseJson, withErrorContext } from '@gold/internal';
import { computeSha256 } from '@gold/jobs/node';
import { readFileBytes } from '@gold/series/node';
import { mapPaths, relativeTo } from '../study/files/study-file.ts';
import type { ParsedStudy } from '../study/schema.ts';
import type { StoredModel } from './migrate-model.ts';

const FORMAT = '@gold/model';
const FORMAT_VERSIONS: unknown[] = [1, 2];

export interface ModelFile {
  /** The study that it was trained on, which says where the data is. */
  study: ParsedStudy;
  model: StoredModel;
}

function computeChecksum({ study, model }: ModelFile): string {
  return computeSha256(JSON.stringify([study, model]));
}

/** The text of a model file that will be written to `path`. */
export function serializeModel(path: string, { study, model }: ModelFile): string {
  // The model holds the classifier itself.
  const content = { study: relativeTo(path, { ...study, classifier: undefined }), model };
  return `${JSON.stringify({ format: FORMAT, formatVersion: model.version ?? 1, checksum: computeChecksum(content), ...content })}\n`;
}

export async function readModelFile(path: string): Promise<ModelFile> {
  const text = new TextDecoder().decode(await readFileBytes(path));
  return withErrorContext(path, () => {
    const subject = text.startsWith(`{"format":"${FORMAT}"`)
      ? 'the model is damaged, so delete it and run gold train again: it'
      : 'this is not a model from gold train, since it';
    const file = parseJson(text, subject) as
      | (ModelFile & { format?: unknown; formatVersion?: unknown; checksum?: unknown })
      | null;
    if (file?.format !== FORMAT) throw new InputError('this is not a model from gold train');
    if (!FORMAT_VERSIONS.includes(file.formatVersion)) {
      throw new InputError(
        `its formatVersion is ${JSON.stringify(file.formatVersion)}, but this release reads only ${FORMAT_VERSIONS.join(' and ')}; upgrade gold, or train again`,
      );
    }
    if (file.checksum !== computeChecksum(file))
      throw new InputError('the model is damaged or was edited: its checksum does not match; run gold train again');
    return { study: mapPaths(file.study, (name) => resolve(dirname(path), name)), model: file.model };
  });
}
