export { toGrey } from './grey.ts';
