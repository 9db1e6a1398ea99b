export { describe } from './keypoints/describe';
export { findPeaks, keepStrongest } from './keypoints/peaks';
export { smooth } from './keypoints/smooth';
