export { addFloats, dotFloats } from './linear/dense-rows';
export { addSteps, findSteps, sumSteps } from './linear/steps';
