export { aimCameras, frameHull } from './swarm/cameras';
export { projectComponents, scoreParts } from './swarm/parts';
