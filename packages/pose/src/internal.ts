// For the tracker. It may change in any release.
export { fitPlane } from './algebra/plane.ts';
export { LEAST_NOISE_PIXELS } from './filters/point-measurement.ts';
export { FOCAL_SPREAD, MAX_FOCAL_ZOOM } from './structure/pair-focals.ts';
export {
  AGREEING_SHARE,
  AMPLE_MATCHES,
  GATE_PIXELS,
  MAX_SAMPLES,
  NOISE_PIXELS,
  SAFE_MATCHES,
  STRAY_SHARE,
  samplesFor,
} from './structure/settings.ts';
