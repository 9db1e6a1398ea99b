export { addRow, bytesToFloats, dotRow, scoreRow, squaredLength } from './linear/rows';
export { findPeaks, slideTemplate } from './linear/slide';
