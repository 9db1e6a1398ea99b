export { addRow, bytesToFloats, dotRow, scoreRow, squaredLength } from './linear/rows';
export { refinePeaks, slideTemplate } from './linear/slide';
