// For the other packages and the apps. It may change in any release.
export { createMeshPainter, type Painting } from './mesh-painter.ts';
export { measureMesh, normaliseMesh } from './orient-mesh.ts';
export { proportionsOfShape } from './proportions.ts';
export { simplifyMesh } from './simplify-mesh.ts';
export { createColourReader } from './view-sphere/surface-colours.ts';
export { findSymmetry, type Symmetry, type SymmetryAxis } from './view-sphere/symmetry.ts';
export { renderTexturedViews } from './view-sphere/textured-views.ts';
export { lookFrom, type RenderedView, spreadDirections } from './view-sphere/view-renderer.ts';
export { learnViewSphere, type PreparedMesh, prepareMesh } from './view-sphere/view-sphere.ts';
