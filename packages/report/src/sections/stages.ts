import type { Backtest, StageUsage } from '@gold/forecast';
import { type Html, html } from '../html.ts';

/** A stage of the first model, or undefined if that model has none of this name. */
export function findStage({ stages, scores }: Backtest, name: string): StageUsage | undefined {
  return stages.find((stage) => stage.model === scores[0].model && stage.name === name);
}

/** The stages of the model that the verdict is about. A model of one stage has nothing to list. */
export function renderStageSummary({ stages, scores, verdicts }: Backtest): Html | undefined {
  const model = verdicts[0]?.model ?? scores[0].model;
  const modelStages = stages.filter((stage) => stage.model === model);
  if (modelStages.length < 2) return undefined;
  const usedNames = modelStages
    .filter(({ used }) => used)
    .map(({ name, usedCount, fitCount }) =>
      usedCount < fitCount ? `${name} (${usedCount} of ${fitCount} fits)` : name,
    );
  const unusedNames = modelStages.filter(({ used }) => !used).map(({ name }) => name);
  return html`<p id="stages"><strong>Stages that ${model} used:</strong> ${usedNames.join(', ')}.${
    unusedNames.length > 0 && html` <strong>Left out by their checks:</strong> ${unusedNames.join(', ')}.`
  }</p>`;
}
