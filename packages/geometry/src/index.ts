export { type Camera, createRasteriser, type Rasteriser, type Surface } from '@viewsphere/kernels';
export { type AxesComparison, compareAxes } from './compare-axes.ts';
export { DRAW_MESH_DEFAULTS, type DrawMeshOptions, drawMesh } from './draw-mesh.ts';
export { fitSolid } from './fit-solid.ts';
export { type FittedMixture, fitMixture, MIXTURE_DEFAULTS, type MixtureOptions, scoreMixture } from './mixture.ts';
export { GLTF_AXES, orientMesh } from './orient-mesh.ts';
export { learnPartGeometry, PART_GEOMETRY_DEFAULTS, type PartGeometryOptions } from './part-geometry.ts';
export type { Proportion } from './proportions.ts';
export { viewCamera } from './view-camera.ts';
