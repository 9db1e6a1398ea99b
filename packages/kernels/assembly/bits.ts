export { buildIndex, searchIndex } from './keypoints/bit-index';
export { countBits, mergeCounts } from './keypoints/bit-counts';
export { findNearest } from './keypoints/nearest';
