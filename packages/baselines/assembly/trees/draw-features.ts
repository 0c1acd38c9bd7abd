import { intAt, setInt } from '../../../internal/assembly/arrays';
import { featureCount, featureOrder } from './state';

let randomState: u32;

export function seedFeatures(seed: u32): void {
  randomState = seed;
  for (let feature = 0; feature < featureCount; feature++) setInt(featureOrder, feature, feature);
}

/** One step of a Fisher-Yates shuffle, on the high bits of a linear congruential generator. */
export function drawFeature(drawn: i32): i32 {
  randomState = randomState * 1664525 + 1013904223;
  const pick = drawn + <i32>((<u64>randomState * <u64>(featureCount - drawn)) >> 32);
  const feature = intAt(featureOrder, pick);
  setInt(featureOrder, pick, intAt(featureOrder, drawn));
  setInt(featureOrder, drawn, feature);
  return feature;
}
