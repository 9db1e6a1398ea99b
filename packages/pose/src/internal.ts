// For the tracker. It may change in any release.
export { fitPlane } from './algebra/plane.ts';
