export { findNearestWords } from './distances/nearest';
