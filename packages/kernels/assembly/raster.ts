export { drawTriangles, findSurfacePoints, placeVertices } from './raster/triangles';
