// What the other packages share among themselves. It may change in any release.
export { azimuthSector, RADIANS_PER_DEGREE, SECTOR_DEGREES } from './azimuth.ts';
export {
  boxArea,
  boxCentre,
  boxCorners,
  boxOfPixels,
  centredBox,
  checkBox,
  intersectBoxes,
  intersectionArea,
  suppressOverlaps,
} from './box.ts';
export { checkCamera } from './camera.ts';
export { checkFinite, checkInteger, checkPositive, isFloat32Array, withDefaults } from './checks.ts';
export { CUBOID_CORNERS } from './cuboid.ts';
export { centreView, extentInView, rangePixels, unitExtent } from './framing.ts';
export { checkImageSize, countChannels } from './image.ts';
export { toFloats, withJsonLists } from './json-arrays.ts';
export { chunk, groupBy, joinArrays, thinOut } from './lists.ts';
export {
  determinant3,
  homographyJacobian,
  homographyZoom,
  invert3,
  multiply3,
  similarity,
  transformVector,
  transpose3,
} from './matrix3.ts';
export { checkMesh, GLTF_AXES } from './mesh.ts';
export { MAX_MODEL_BYTES, takeTensor } from './model-file.ts';
export { errorAt, naming } from './naming.ts';
export { FARTHEST_RADII, NEAREST_RADII, USUAL_DISTANCE_RADII, type Viewing, viewRotation } from './object-view.ts';
export { partAt } from './part-grid.ts';
export { IDENTITY_POSE, zoomPose } from './pose.ts';
export { nearestRotation, rotationAbout } from './rotation.ts';
export { argMax, clamp, dot, logOdds, mean, median, quantile, sigmoid, softmax, sum } from './statistics.ts';
export { invertSymmetric, leastEigenvector, nullVector, solveSymmetric } from './symmetric.ts';
export { addScaled3, cross3, dot3, scale3, unit3 } from './vector3.ts';
export { countVectors, flattenVectors, floatVectors, listPoints, takeDimensions } from './vectors.ts';
export { plural, quote } from './wording.ts';
