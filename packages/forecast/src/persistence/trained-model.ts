import { InputError } from '@gold/internal';
import type { Run } from '../evaluate/run.ts';
import type { TaskResult } from '../evaluate/run-fold.ts';
import type { ResolvedModel } from '../models/model.ts';
import { isSerialisable } from '../pipeline/stage.ts';
import type { Settings } from '../study/settings.ts';
import type { DatedClassifier, Role } from '../study/study.ts';

/** The prices before the refit that are also stored, so that a model trained on its refit date can identify its series. */
const EARLIER_PRICE_COUNT = 20;

export interface SavedStage {
  name: string;
  settings?: object;
  used: boolean;
  state?: unknown;
}

/** One model at one horizon. Rows are named by their stamps, which survive changes to the files. */
export interface SavedFit {
  model: string;
  horizon: number;
  /** The model's own, which a variant changes. */
  settings: Settings;
  without: string[];
  firstRow: number;
  firstPredicted: number;
  /** The last row whose price the fit has seen. */
  refit: number;
  stages: SavedStage[];
}

/** All that a forecast needs beside the data, as JSON data. Part of the format of saved models. */
export interface TrainedModel {
  version: 2;
  settings: Settings;
  /** The target's prices from shortly before the refit to the last row at training, which identify its series. */
  prices: [stamp: number, price: number][];
  /** What the study had besides its target. */
  inputs: Record<string, Role | 'factor'>;
  hasNews: boolean;
  subject?: string;
  classifier?: DatedClassifier;
  /** Set if it was migrated from version 1; see `NewsSource`. */
  mergeVersion?: 1;
  fits: SavedFit[];
}

export function describeInputs({ inputs = {}, news = [] }: Run['study']): Pick<TrainedModel, 'inputs' | 'hasNews'> {
  const roles = Object.entries(inputs).map(([name, { role = 'factor' }]) => [name, role]);
  return { inputs: Object.fromEntries(roles), hasNews: news.length > 0 };
}

export function checkSerialisable({ name, stages }: ResolvedModel): void {
  const stage = stages.find((candidate) => !isSerialisable(candidate));
  if (!stage) return;
  throw new InputError(
    `models: ${name} cannot be saved, since its stage "${stage.name}" is code; register that as a feature or a learner`,
  );
}

export function saveModel({ study, settings, source: { stamps, prices } }: Run, results: TaskResult[]): TrainedModel {
  const firstPrice = Math.max(0, results[0].fold.refit - EARLIER_PRICE_COUNT);
  return {
    version: 2,
    settings,
    prices: Array.from(stamps.subarray(firstPrice), (stamp, i) => [stamp, prices[firstPrice + i]]),
    ...describeInputs(study),
    subject: study.subject,
    classifier: study.classifier,
    fits: results.map(({ model, fold, fitted }) => ({
      model: model.name,
      horizon: fold.horizon,
      settings: model.settings,
      without: model.without,
      firstRow: stamps[fold.training.start],
      firstPredicted: stamps[fold.firstPredicted],
      refit: stamps[fold.refit],
      stages: fitted.map(({ stage, used, state }) => ({ name: stage.name, settings: stage.settings, used, state })),
    })),
  };
}
