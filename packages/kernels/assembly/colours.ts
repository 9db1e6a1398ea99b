export { halveChannels, warpChannels } from './colours/resample';
