export { expect } from './mixture/expectation';
