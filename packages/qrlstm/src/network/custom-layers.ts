import { checkOptions, InputError } from '@gold/internal';
import { chain } from '@gold/tfjs-runtime';
import type { layers, SymbolicTensor } from '@tensorflow/tfjs-layers';

/** Must create new layers on each call, because a model may be built more than once. `seed` differs between networks. */
export type LayerFactory = (seed: number) => layers.Layer | layers.Layer[];

/** Your own TensorFlow.js layers, by their position in the network. */
export interface CustomLayers {
  /** Applied to the scaled window, rows × steps × features. They must keep the number of steps. */
  input?: LayerFactory;
  /** Applied to the vector that the output layer reads, rows × width. They may change its width. */
  hidden?: LayerFactory;
}

export type LayerPosition = keyof CustomLayers;

const POSITIONS: LayerPosition[] = ['input', 'hidden'];

/** Checks the `customLayers` option, and returns the positions that it fills. */
export function listCustomPositions(caller: string, customLayers: CustomLayers | undefined): LayerPosition[] {
  checkOptions(`${caller}: customLayers`, customLayers, POSITIONS);
  const positions = POSITIONS.filter((position) => customLayers?.[position] !== undefined);
  for (const position of positions) {
    if (typeof customLayers?.[position] === 'function') continue;
    throw new InputError(
      `${caller}: customLayers.${position} must be a function that creates layers, such as () => new MyLayer()`,
    );
  }
  return positions;
}

/** Code is not saved, so a loader must be given factories for the positions that the saved model had. */
export function checkSavedPositions(caller: string, saved: unknown, customLayers: CustomLayers | undefined): void {
  const [expected, actual] = [String(saved ?? []), String(listCustomPositions(caller, customLayers))];
  if (expected === actual) return;
  throw new InputError(
    `${caller}: the model was saved with customLayers [${expected}], but got [${actual}]; pass the same customLayers`,
  );
}

/** Appends the layers of one position to `x`. It draws no seed when there are none. */
export function applyCustomLayers(
  x: SymbolicTensor,
  customLayers: CustomLayers | undefined,
  position: LayerPosition,
  nextSeed: () => number,
): SymbolicTensor {
  const createLayers = customLayers?.[position];
  if (!createLayers) return x;
  const created = [createLayers(nextSeed())].flat();
  if (!created.every((layer) => typeof layer?.apply === 'function' && layer.inboundNodes?.length === 0)) {
    throw new InputError(
      `customLayers.${position} must return a new TensorFlow.js layer, or a list of them, on each call`,
    );
  }
  const y = chain(x, ...created);
  const [expected, actual] = [x, y].map(({ shape }) => JSON.stringify(shape.slice(0, -1)));
  if (expected === actual) return y;
  throw new InputError(
    `customLayers.${position} may change only the last axis, but maps ${JSON.stringify(x.shape)} to ${JSON.stringify(y.shape)}`,
  );
}
