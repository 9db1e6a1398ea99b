// Vertex clustering (Rossignac and Borrel, 1993): all the vertices in one cell of a grid become their mean.
import type { Mesh } from '@viewsphere/core';

/** Cells along a diameter. Each is smaller than a pixel of the views that parts are gathered from. */
const FINEST_GRID = 128;
const USUAL_TRIANGLES = 40_000;

export interface SimpleMesh extends Mesh {
  /** For each triangle, the one of the first mesh that it came from. Absent where nothing was merged. */
  readonly sources?: Uint32Array;
}

function clusterVertices({ positions, triangles, sources }: SimpleMesh, cells: number): SimpleMesh {
  const clusterOfCell = new Int32Array(cells ** 3).fill(-1);
  const cellOf = (value: number): number => Math.min(cells - 1, Math.max(0, Math.floor(((value + 1) / 2) * cells)));
  const sums: number[] = [];
  const counts: number[] = [];
  const clusters = new Int32Array(positions.length / 3).map((_, vertex) => {
    const [x, y, z] = [positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]];
    const cell = (cellOf(x) * cells + cellOf(y)) * cells + cellOf(z);
    if (clusterOfCell[cell] < 0) {
      clusterOfCell[cell] = counts.push(0) - 1;
      sums.push(0, 0, 0);
    }
    const cluster = clusterOfCell[cell];
    counts[cluster]++;
    sums[3 * cluster] += x;
    sums[3 * cluster + 1] += y;
    sums[3 * cluster + 2] += z;
    return cluster;
  });
  const kept: number[] = [];
  const keptSources: number[] = [];
  const seen = new Set<number>();
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [clusters[triangles[i]], clusters[triangles[i + 1]], clusters[triangles[i + 2]]];
    if (a === b || b === c || a === c) continue;
    const key = (Math.min(a, b, c) * counts.length + Math.max(a, b, c)) * counts.length + ((a + b + c) % counts.length);
    if (seen.has(key)) continue;
    kept.push(a, b, c);
    keptSources.push(sources ? sources[i / 3] : i / 3);
    seen.add(key);
  }
  return {
    positions: Float32Array.from(sums, (total, i) => total / counts[Math.floor(i / 3)]),
    triangles: Uint32Array.from(kept),
    sources: Uint32Array.from(keptSources),
  };
}

/** A mesh of radius 1 with at most `maxTriangles`. One that is small enough is returned as it is. */
export function simplifyMesh(mesh: Mesh, maxTriangles = USUAL_TRIANGLES): SimpleMesh {
  let simple: SimpleMesh = mesh;
  for (let cells = FINEST_GRID; simple.triangles.length > 3 * maxTriangles; cells = Math.floor(cells * 0.75)) {
    simple = clusterVertices(simple, cells);
  }
  return simple;
}
