import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText, InputError, withErrorContext } from '@gold/internal';
import { isPipe, isStandardInput, readFileBytes } from '@gold/series/node';
import { type ParsedStudy, type SourceEntry, studyJsonSchema, studySchema } from '../schema.ts';
import { validate } from '../validate.ts';
import { normaliseCase } from './normalise-case.ts';
import { parseJsonc } from './parse-jsonc.ts';

const STUDY_KEY = /"(formatVersion|target|inputs)"\s*:|\bformatVersion'?\s*:/i;

/** Settings for reading a study's target, which override its own. */
export type TargetOptions = Omit<SourceEntry, 'file'>;

/** The study with each of its paths rewritten, except those of standard input. */
export function mapPaths(study: ParsedStudy, transform: (path: string) => string): ParsedStudy {
  const mapEntry = <Entry extends { file: string }>(entry: Entry): Entry => ({
    ...entry,
    file: isStandardInput(entry.file) ? entry.file : transform(entry.file),
  });
  const { target, inputs, news, classifier } = study;
  return {
    ...study,
    target: mapEntry(target),
    inputs: inputs && Object.fromEntries(Object.entries(inputs).map(([name, entry]) => [name, mapEntry(entry)])),
    news: news?.map(mapEntry),
    classifier: classifier && transform(classifier),
  };
}

/** The study with its paths relative to a file at `path`, so that their directory can move as a whole. */
export function relativeTo(path: string, study: ParsedStudy): ParsedStudy {
  return mapPaths(study, (file) => relative(dirname(resolve(path)), resolve(file)).replaceAll(sep, '/'));
}

/** The text of a study file that is to be written to `path`. */
export function serializeStudy(path: string, { $schema: _schema, ...study }: ParsedStudy): string {
  return `${JSON.stringify(relativeTo(path, study), null, 2)}\n`;
}

export function withTargetOptions(study: ParsedStudy, options: TargetOptions): ParsedStudy {
  const overrides = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...study, target: { ...study.target, ...Object.fromEntries(overrides) } };
}

/** Every file that a study names. */
export function studyPaths({ target, inputs = {}, news = [], classifier }: ParsedStudy): string[] {
  return [...[target, ...Object.values(inputs), ...news].map(({ file }) => file), ...(classifier ? [classifier] : [])];
}

/**
 * Reads a study file, which may have comments and trailing commas, with its paths made relative to the working
 * directory. A price file gives a study of that price alone, or replaces the target of `base`.
 */
export async function readStudyFile(
  path: string,
  options: TargetOptions = {},
  base?: ParsedStudy,
): Promise<ParsedStudy> {
  const bytes = await readFileBytes(path);
  const start = await decodeText(bytes.subarray(0, 65_536)).catch(() => '');
  if (/"format": ?"@gold\/model"/.test(start))
    throw new InputError(`${path}: this is a saved model; give it as --model`);
  let study: ParsedStudy;
  if (/^\s*(\{|\/[/*]|```)/.test(start) && STUDY_KEY.test(start)) {
    const parsed = await withErrorContext(path, async () =>
      validate(studySchema, normaliseCase(await parseJsonc(await decodeText(bytes), 'the study'), studyJsonSchema())),
    );
    const directory = (await isPipe(path)) ? '.' : dirname(path);
    study = mapPaths({ name: basename(path), ...parsed }, (name) => (isAbsolute(name) ? name : join(directory, name)));
  } else {
    study = base ?? validate(studySchema, { formatVersion: 1, name: basename(path), target: { file: path } });
    study = { ...study, target: { ...study.target, file: path } };
  }
  return withTargetOptions(study, options);
}
