export { carMesh } from './car-shape.ts';
export {
  CLIP_DEFAULTS,
  type ClipOptions,
  renderClipFrame,
  renderTargetAt,
  renderTargetView,
  type TargetPicture,
} from './clip.ts';
export {
  createPartScene,
  PART_SCENE_DEFAULTS,
  type PartScene,
  type PartSceneOptions,
  renderShelves,
} from './part-scene.ts';
export { type PartKind, partMesh } from './parts.ts';
export { renderStreet, STREET_DEFAULTS, type Street, type StreetOptions } from './street.ts';
export { createTarget, type Target, type TargetShape } from './target.ts';
export {
  createTraffic,
  TRAFFIC_DEFAULTS,
  type Traffic,
  type TrafficCar,
  type TrafficFrame,
  type TrafficOptions,
} from './traffic.ts';
