// The entry of the packed GPU benchmark. Usage: node main.js [host]
import { SKIPPED } from '../exit-codes.ts';
import { measureDeviceSpeed } from './device-speed.ts';
import { measureHostCost } from './host-cost.ts';

if (process.argv[2] === 'host') {
  console.log(await measureHostCost());
} else {
  const { text, isGpu } = await measureDeviceSpeed();
  console.log(text);
  // A software adapter's times must not replace a GPU's in the docs.
  if (!isGpu) process.exitCode = SKIPPED;
}
