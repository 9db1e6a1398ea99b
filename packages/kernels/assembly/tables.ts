export { dotEach } from './linear/dense-rows';
export { finishEpoch, needsRow, visitRow, visitRows } from './linear/descent';
export { bytesToFloats } from './linear/rows';
export { encodeSteps, findSteps } from './linear/steps';
export { scoreRows } from './linear/stored-rows';
