export { allocateFloats, transformHilbert } from './hilbert';
export { convertToPolar } from './polar';
export { countExtrema, reachedLimit, sift, siftAlong } from './sift';
export { accumulate, combine } from './vectors';
export { allocateSignal, initializeWorkspace } from './workspace';
