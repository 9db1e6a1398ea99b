export { buildIndex, searchIndex } from './keypoints/bit-index';
export { countBits, mergeCounts } from './keypoints/bit-counts';
export { nearestByHamming, nearestToClasses } from './keypoints/nearest';
