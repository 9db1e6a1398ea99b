// For the other packages and the apps. It may change in any release.
export { createMeshPainter, type Painting } from './mesh-painter.ts';
export { measureMesh } from './orient-mesh.ts';
export { proportionsOfShape } from './proportions.ts';
export { simplifyMesh } from './simplify-mesh.ts';
