export { addFloats, dotEach, dotFloats } from './linear/dense-rows';
export { addSteps, findSteps, sumSteps } from './linear/steps';
