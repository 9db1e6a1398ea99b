// For the class detector. It may change in any release.
export { createDaisy } from './dense/daisy.ts';
