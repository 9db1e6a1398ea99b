export { describe } from './keypoints/describe';
export { findPeaks, keepStrongest } from './keypoints/peaks';
export { shrink } from './planes/shrink';
export { smooth } from './keypoints/smooth';
