export { activate, loadCrop } from './network/forward';
export { multiply } from './network/multiply';
export { addScaled, addScaledSums, largestFloat, packColumns, packRows, sumSquares } from './network/matrices';
export { gateGradients, pairSamples, roundGradients } from './network/backward';
