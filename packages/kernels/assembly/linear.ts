export { scoreRow } from './linear/rows';
export { refinePeaks, slideTemplate } from './linear/slide';
