export { addSteps, findSteps, sumSteps } from './linear/steps';
