export { findNearestWords, leastDistances } from './distances/nearest';
export { longestSquared, quantise, widenBounds } from './distances/quantise';
