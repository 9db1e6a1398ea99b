import { InputError, type Mesh, type PosedCamera, type Size } from '@viewsphere/core';
import { checkCamera, checkFinite, checkImageSize, checkMesh } from '@viewsphere/core/internal';
import { rasterModule } from '../generated/raster.ts';
import { Kernel } from '../kernel.ts';

/** What each pixel's centre sees, row by row. */
export interface Surface extends Size {
  /** The index of the nearest triangle, or -1 for none. */
  readonly triangles: Int32Array;
  /** x, y, z in the mesh's own frame; NaN where there is no triangle. */
  readonly points: Float32Array;
}

export interface Rasteriser {
  render(camera: PosedCamera & Size): Surface;
}

const PLACED_VERTEX_BYTES = 40;

function packCamera(camera: PosedCamera & Size): Float64Array {
  checkImageSize(camera);
  checkCamera(camera);
  const { rotation, translation } = camera.pose;
  if (rotation.length !== 9 || translation.length !== 3) {
    throw new InputError('a pose needs a rotation of 9 numbers and a translation of 3');
  }
  const packed = Float64Array.of(...rotation, ...translation, camera.focalPixels, ...camera.centre);
  checkFinite('the camera', packed);
  return packed;
}

/** A depth-buffered software renderer for one mesh. It draws both sides of each triangle. */
export function createRasteriser(mesh: Mesh): Rasteriser {
  checkMesh(mesh);
  const kernel = new Kernel(rasterModule);
  const [vertexCount, triangleCount] = [mesh.positions.length / 3, mesh.triangles.length / 3];
  const positions = kernel.put(mesh.positions);
  const triangles = kernel.put(mesh.triangles);
  const placed = kernel.allocate(vertexCount * PLACED_VERTEX_BYTES);
  return {
    render: (camera) =>
      kernel.scoped(() => {
        const packed = kernel.put(packCamera(camera));
        const { width, height } = camera;
        const pixels = width * height;
        const points = kernel.allocate(pixels * 12);
        const nearness = kernel.zeros(pixels * 4);
        const owners = kernel.allocate(pixels * 4);
        kernel.view(Int32Array, owners, pixels).fill(-1);
        kernel.run.placeVertices(positions, vertexCount, packed, placed);
        kernel.run.drawTriangles(placed, triangles, triangleCount, width, height, nearness, owners);
        kernel.run.findSurfacePoints(packed, width, height, nearness, points);
        return {
          width,
          height,
          triangles: kernel.read(owners, new Int32Array(pixels)),
          points: kernel.read(points, new Float32Array(pixels * 3)),
        };
      }),
  };
}
