import { Argument, Command, Option } from 'commander';
import { version } from '../package.json';
import {
  addAsOf,
  addDateOrder,
  addFitOptions,
  addModels,
  addNewsOptions,
  addPathOptions,
  addPeriodOptions,
  addReadOptions,
  addRunOptions,
  addThreads,
  parseList,
  parseNumber,
} from './options.ts';

const INPUT = 'a price file (CSV, JSON, xlsx or Parquet) or a study file; - for standard input';

/** Each command is loaded only when it runs, so that help and errors come at once. */
export function createProgram(): Command {
  const program = new Command('gold')
    .description('Quantile forecasts of the gold price that never see the future.')
    .version(version)
    .exitOverride();

  addThreads(program.command('demo'))
    .description('run the whole pipeline on a simulated market')
    .option('--out <dir>', 'the directory for its data and results', 'gold-demo')
    .option('--seed <number>', 'which market to simulate', parseNumber, 1)
    .action(async (flags) => (await import('./commands/demo.ts')).runDemo(flags));

  program
    .command('init')
    .description('write a complete study of a market, for gold fetch to fill')
    .addArgument(new Argument('[market]').choices(['new-york', 'shanghai', 'india', 'london']).default('new-york'))
    .option('--out <path>', 'the study file, or a directory for study.json', 'study.json')
    .action(async (market, flags) => (await import('./commands/init.ts')).runInit(market, flags));

  program
    .command('fetch')
    .description("fill and update a study's files from their live sources")
    .argument('[study]', 'a study file', 'study.json')
    .option('--timeout <seconds>', 'for each request', parseNumber, 20)
    .addOption(
      new Option('--base-url <url>', 'send every request to this server instead, such as a mirror').env(
        'GOLD_BASE_URL',
      ),
    )
    .addOption(
      new Option('--user-agent <text>', 'the User-Agent header, for a source that refuses ours').env('GOLD_USER_AGENT'),
    )
    .action(async (study, flags) => (await import('./commands/fetch.ts')).runFetch(study, flags));

  addReadOptions(program.command('inspect'))
    .description('show how a file is read')
    .argument('<file>', 'a price or factor file (CSV, JSON, xlsx or Parquet); - for standard input')
    .option('--json', 'print the result as JSON')
    .action(async (file, flags) => (await import('./commands/inspect.ts')).runInspect(file, flags));

  addPathOptions(addAsOf(addRunOptions(program.command('forecast'))), '2026-02, 2026-Q2, FROM..TO, month or quarter')
    .description('forecast the next price')
    .argument('[input]', `${INPUT} (default: that of --model)`)
    .option('--model <file>', 'use a model saved by gold train, without fitting')
    .option('--log <file>', 'add the forecast to a CSV file, and score the earlier ones there')
    .option(
      '--position <amount>',
      'give the value at risk of holding this many ounces (or grams...); negative if short',
      parseNumber,
    )
    .option('--above <price>', 'give the probability of ending above this price', parseNumber)
    .option('--schedule <file>', 'give the total cost of the dated quantities in this file; a sale is negative')
    .option('--budget <amount>', 'with --schedule: give the probability of costing more than this', parseNumber)
    .option('--paths <file>', 'write the simulated paths to a CSV file')
    .option('--report <file>', 'write the answers as a one-page brief in HTML')
    .action(async (input, flags) => (await import('./commands/forecast.ts')).runForecast(input, flags));

  addAsOf(addModels(addFitOptions(program.command('train'))))
    .description('fit a model and save it, for gold forecast --model')
    .argument('<input>', INPUT)
    .option('--out <file>', 'where to save the model', 'model.json')
    .action(async (input, flags) => (await import('./commands/train.ts')).runTrain(input, flags));

  addPathOptions(addPeriodOptions(addRunOptions(program.command('backtest'))))
    .description('forecast past days as they were forecast then, against baselines')
    .argument('<input>', INPUT)
    .option('--out <dir>', 'the directory for forecasts.csv, scores.json and report.html', 'gold-backtest')
    .action(async (input, flags) => (await import('./commands/backtest.ts')).runBacktest(input, flags));

  addPathOptions(addPeriodOptions(addRunOptions(program.command('audit'))))
    .description('alter and cut off the future, and check that no earlier forecast changes')
    .argument('<input>', INPUT)
    .action(async (input, flags) => (await import('./commands/audit.ts')).runAudit(input, flags));

  addDateOrder(program.command('compare'))
    .description('score files of forecasts on their common dates, and test which models are best')
    .argument('<files...>', 'files in the layout of forecasts.csv; - for standard input')
    .option('--models <names>', 'compare only these models', parseList)
    .option('--confidence <level>', 'of the model confidence set (default: 0.95)', parseNumber)
    .addOption(new Option('--transform <name>', 'score log returns or changes').choices(['log', 'difference']))
    .option('--seed <number>', 'of the bootstrap (default: 1)', parseNumber)
    .addOption(new Option('--decimal <mark>', 'the decimal mark').choices(['.', ',']))
    .option('--sheet <name>', 'the sheet of a workbook, or the file in a zip archive')
    .option('--json', 'print the result as JSON')
    .action(async (files, flags) => (await import('./commands/compare.ts')).runCompare(files, flags));

  addPeriodOptions(addFitOptions(program.command('tune')))
    .description('search for better settings on the data before the test period, and write them as a study')
    .argument('<input>', INPUT)
    .option('--trials <count>', 'how many settings to try (default: 12)', parseNumber)
    .option('--out <file>', 'where to write the study', 'tuned.json')
    .option('--json', 'print the result as JSON')
    .action(async (input, flags) => (await import('./commands/tune.ts')).runTune(input, flags));

  addThreads(program.command('worker'))
    .description('do the jobs of runs with --queue, until stopped')
    .requiredOption('--queue <url>', 'the Redis server, as redis://...')
    .action(async (flags) => (await import('./commands/worker.ts')).runWorker(flags));

  addThreads(addReadOptions(program.command('decompose')))
    .description('split a series into its modes, judge each, and denoise it')
    .argument('<file>', 'a price or factor file (CSV, JSON, xlsx or Parquet); - for standard input')
    .option('--out <dir>', 'the directory for components.csv and decomposition.html', 'gold-decompose')
    .addOption(new Option('--method <name>').choices(['emd', 'eemd', 'ceemdan', 'iceemdan', 'vmd']).default('eemd'))
    .option('--causal', 'take each date from a trailing window, so that the result may feed a forecast')
    .option('--window <rows>', 'the length of that window (default: 256)', parseNumber)
    .option('--trials <count>', 'noisy copies to average (default: 100)', parseNumber)
    .option('--noise <fraction>', "the added noise, as a fraction of the series' deviation (default: 0.2)", parseNumber)
    .option('--max-imfs <count>', 'the most modes to extract', parseNumber)
    .option('--seed <number>', '(default: 1)', parseNumber)
    .option('--json', 'print the table as JSON')
    .action(async (file, flags) => (await import('./commands/decompose.ts')).runDecompose(file, flags));

  addNewsOptions(program.command('lexicon'))
    .description('build a sentiment lexicon from news, with or without labels')
    .option('--label-column <name>', 'learn from this column of labels or returns')
    .option('--neutral-band <size>', 'with --label-column: returns up to this size are neutral', parseNumber)
    .option('--test-from <date>', 'with --label-column: hold out the texts from this date on, and evaluate on them')
    .addOption(new Option('--language <code>', '(default: that of most articles)').choices(['en', 'zh']))
    .option('--positive <words>', 'seed words that mean up, such as rise,rally', parseList)
    .option('--negative <words>', 'seed words that mean down', parseList)
    .addOption(new Option('--suggest-seeds', 'take the seed words from the news').conflicts(['positive', 'negative']))
    .option(
      '--list <file>',
      'a word list to add; for bare words say their kind, as positive=FILE',
      (file, files: string[] = []) => [...files, file],
    )
    .option('--replace', "let the lists' words replace the built-in ones, and not only fill gaps")
    .option('--no-base', 'start from the seed words alone, without the built-in polar words')
    .option('--out <file>', 'where to save the lexicon')
    .option('--report <file>', 'where to save a page for reviewing the learned terms')
    .action(async (files, flags) => (await import('./commands/lexicon.ts')).runLexicon(files, flags));

  addNewsOptions(program.command('sentiment'))
    .description('print the daily sentiment index BI of news, or the score of each undated text, as CSV')
    .option('--lexicon <file>', 'a saved lexicon (default: the built-in one)')
    .addOption(
      new Option('--classifier <file>', 'a saved classifier, in place of the lexicon').conflicts(['subject', 'train']),
    )
    .addOption(
      new Option('--train [file]', 'train a classifier on a labelled file (default: the news itself)').conflicts(
        'subject',
      ),
    )
    .option('--label-column <name>', 'evaluate the scores against this column; with --train, the labels to train on')
    .option('--test-from <date>', 'with --train: hold out the texts from this date on, and report the accuracy on them')
    .option('--embeddings <file>', 'with --train: GloVe or word2vec vectors to start from')
    .option('--seed <number>', 'with --train (default: 1)', parseNumber)
    .option('--save <file>', 'with --train: where to save the classifier')
    .option('--explain', 'score each article instead, and say why')
    .action(async (files, flags) => (await import('./commands/sentiment.ts')).runSentiment(files, flags));

  return program;
}
