export { warpChannels } from './colours/resample';
