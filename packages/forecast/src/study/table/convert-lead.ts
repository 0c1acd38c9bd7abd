import type { AlignedInput } from './as-of-table.ts';
import { findInputByRole } from './find-input.ts';

/** The lead's price in the target's currency, with any duty; NaN where it is masked. */
export function convertLead(inputs: AlignedInput[], rowCount: number): Float64Array {
  const [lead, rate, duty] = (['lead', 'exchangeRate', 'duty'] as const).map(
    (role) => findInputByRole(inputs, role)?.values,
  );
  let [firstDuty, tax] = [Number.NaN, 1];
  return new Float64Array(rowCount).map((_, t) => {
    // Only changes of duty count, so that neither the start of its file nor a masked row is taken for one.
    if (duty && Number.isNaN(firstDuty)) firstDuty = duty[t];
    if (duty && !Number.isNaN(duty[t])) tax = (100 + duty[t]) / (100 + firstDuty);
    return lead ? lead[t] * (rate?.[t] ?? 1) * tax : Number.NaN;
  });
}
