/** A kind of file that a command writes. It replaces an existing file only if that parses as the same kind. */
export interface FileKind {
  /** Completes "it is not ...". */
  description: string;
  /** May throw, which means no match. */
  matches(text: string): boolean;
}

function createFormatKind(description: string, format: string): FileKind {
  return { description, matches: (text) => JSON.parse(text).format === format };
}

/** A CSV file whose whole header matches `headerPattern`. */
function createCsvKind(description: string, headerPattern: RegExp): FileKind {
  return { description, matches: (text) => headerPattern.test(text.split(/\r?\n/, 1)[0]) };
}

export const MODEL_FILE: FileKind = createFormatKind('a model from gold train', '@gold/model');
export const LEXICON_FILE: FileKind = createFormatKind('a lexicon from gold lexicon', '@gold/mi-lexicon');
export const CLASSIFIER_FILE: FileKind = createFormatKind('a classifier from gold sentiment', '@gold/news-classifier');

export const FORECASTS_FILE: FileKind = createCsvKind(
  'the forecasts of a backtest',
  /^model,horizon,issued,date,last,actual(,q[\d.e-]+)+(,protocol)?$/,
);

export const AVERAGES_FILE: FileKind = createCsvKind(
  'the averages of a backtest',
  /^model,issued,from,to,last,actual(,q[\d.e-]+)+$/,
);

export const TOUCHES_FILE: FileKind = createCsvKind(
  'the touches of a backtest',
  /^model,horizon,issued,date,last,level,probability,touched$/,
);

export const PATHS_FILE: FileKind = createCsvKind('the paths of a forecast', /^model,path(,\d{4}-[\d:TZ+-]+)+$/);

export const COMPONENTS_FILE: FileKind = createCsvKind(
  'the components of a decomposition',
  /^date,value(,imf\d+)*,residue,denoised(,protocol)?$/,
);

export const SCORES_FILE: FileKind = {
  description: 'the scores of a backtest',
  matches(text) {
    const { scores, verdicts, lookAhead } = JSON.parse(text);
    return Array.isArray(scores) && Array.isArray(verdicts) && typeof lookAhead === 'boolean';
  },
};

export const TUNED_STUDY_FILE: FileKind = {
  description: 'a study from gold tune',
  matches(text) {
    const { formatVersion, description } = JSON.parse(text);
    return formatVersion !== undefined && /^Settings chosen by gold tune on \S+ to \S+\.$/.test(description);
  },
};

export const REPORT_FILE: FileKind = {
  description: 'a page from gold',
  // Every page of @gold/report has an empty icon, its title, and the chart library's styles first.
  matches: (text) =>
    /^<!doctype html>\n<html lang="en">\n<head>\n(<meta .*>\n)+<link rel="icon" href="data:,">\n<title>[^<]*<\/title>\n<style>\.uplot,/.test(
      text,
    ),
};
