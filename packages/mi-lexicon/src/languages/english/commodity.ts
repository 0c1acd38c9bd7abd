// Terms of commodity supply and demand. The sign is that of the effect on the price. Model-labelled.
import type { TermList } from '../language.ts';

export const commodity: readonly TermList[] = [
  ['quantity', 1, 'demand, consumption, import, usage, {demand|consumption} {growth|forecast|outlook}'],
  [
    'quantity',
    -1,
    `supply, output, production, export, inventory, stockpile, storage, reserve, harvest, crop, acreage, quota, capacity, shipment,
    {supply|output|production} {growth|forecast|target|quota}, {warehouse|end} stock`,
  ],
  ['quantity', -1, '{crude|crude oil|distillate|fuel} stock, rig count, oil rig, drill rig', 'oil'],
  ['quantity', -1, '{gas|gasoline} stock, gas rig', 'gas'],
  ['quantity', -1, 'copper stock', 'copper'],
  ...['wheat', 'corn', 'soybean', 'grain', 'sugar', 'coffee', 'cocoa', 'cotton'].map(
    (crop): TermList => ['quantity', -1, `${crop} stock`, crop],
  ),
  // The name identifies the commodity, but a move of the organisation is not a move of the price.
  ['quantity', 0, 'opec', 'oil'],
  ['change', -1, 'draw, drawdown, tighten, disrupt, disruption, curb, halt, cap, limit, restrict, ban'],
  ['result', 1, 'shortage, deficit, shortfall, scarcity, outage'],
  ['result', -1, 'glut, surplus, oversupply, overcapacity, overproduction'],
  ['sentiment', 0.4, 'drought, frost, embargo, blockade, force majeure, {mine|port|refinery} {strike|closure}'],
  ['sentiment', -0.4, 'bumper, price war, demand destruction, recession, slowdown'],
];
