import { checkNoOptions, InputError } from '@gold/internal';
import { checkText } from '../validation/check-text.ts';
import { checkLexicon } from './check-lexicon.ts';
import { freezeLexicon, type Lexicon } from './lexicon.ts';

const FORMAT = '@gold/mi-lexicon';
const FORMAT_VERSIONS: readonly unknown[] = [1, 2];

/** A lexicon as versioned JSON, with one entry a line, so that it can be read, edited and compared. */
export function serializeLexicon(lexicon: Lexicon): string {
  checkNoOptions('serializeLexicon', arguments[1]);
  checkLexicon('serializeLexicon', lexicon);
  const { version: formatVersion = 1, language, subject, domain, customTokenizer, calibration, entries } = lexicon;
  const head = JSON.stringify({
    format: FORMAT,
    formatVersion,
    language,
    subject,
    domain,
    customTokenizer,
    calibration,
  });
  return `${head.slice(0, -1)},"entries":[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]}\n`;
}

function parseJson(json: string): Lexicon & { format?: unknown; formatVersion?: unknown } {
  try {
    // Deleting the line of the last entry leaves a trailing comma.
    return JSON.parse(json.trim().replace(/,(\s{0,9}\]\s{0,9}\})$/, '$1'));
  } catch (error) {
    throw new InputError(`parseLexicon: this is not JSON (${(error as Error).message})`);
  }
}

/** Reads what `serializeLexicon` wrote. Every field is checked, and an error names the first that is wrong. */
export function parseLexicon(json: string): Lexicon {
  checkNoOptions('parseLexicon', arguments[1]);
  if (typeof json !== 'string') checkText('parseLexicon', 'json', json);
  const file = parseJson(json);
  if (file?.format !== FORMAT) {
    throw new InputError(`parseLexicon: this is not a saved lexicon, whose "format" is "${FORMAT}"`);
  }
  if (!FORMAT_VERSIONS.includes(file.formatVersion)) {
    const found = JSON.stringify(file.formatVersion);
    throw new InputError(
      `parseLexicon: formatVersion is ${found}, but this release reads only ${FORMAT_VERSIONS.join(' and ')}`,
    );
  }
  checkLexicon('parseLexicon', file);
  const { language, subject, domain, customTokenizer, calibration, entries } = file;
  return freezeLexicon({
    ...(file.formatVersion === 2 && { version: 2 }),
    language,
    subject,
    ...(domain && { domain }),
    customTokenizer,
    ...(calibration && { calibration }),
    entries,
  });
}
