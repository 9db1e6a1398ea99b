import type { Mesh, Vector3 } from '@viewsphere/core';

/** A mesh made of smooth sheets, each a named piece. */
export interface SheetMesh<Piece> extends Mesh {
  /** For each vertex. */
  readonly normals: Float32Array;
  /** For each triangle. */
  readonly pieces: readonly Piece[];
}

/** A surface whose point is a function of two numbers from 0 to 1. Its outside is the side of ∂u × ∂v. */
export interface Sheet<Piece> {
  readonly piece: Piece;
  readonly steps: readonly [u: number, v: number];
  pointAt(u: number, v: number): Vector3;
}

const NUDGE = 0.004;

function normalAt<Piece>({ pointAt }: Sheet<Piece>, u: number, v: number): number[] {
  // Kept off the rim, where a sheet may shrink to a point.
  const [s, t] = [u, v].map((value) => NUDGE + value * (1 - 2 * NUDGE));
  const slope = (du: number, dv: number): number[] => {
    const before = pointAt(s - du, t - dv);
    return pointAt(s + du, t + dv).map((value, axis) => value - before[axis]);
  };
  const [a, b] = [slope(NUDGE / 2, 0), slope(0, NUDGE / 2)];
  const normal = [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
  const length = Math.hypot(...normal) || 1;
  return normal.map((value) => value / length);
}

export function joinSheets<Piece>(sheets: readonly Sheet<Piece>[]): SheetMesh<Piece> {
  const [positions, normals, triangles]: number[][] = [[], [], []];
  const pieces: Piece[] = [];
  for (const sheet of sheets) {
    const [rows, columns] = sheet.steps;
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const at = positions.length / 3;
        positions.push(...sheet.pointAt(row / rows, column / columns));
        normals.push(...normalAt(sheet, row / rows, column / columns));
        if (row === rows || column === columns) continue;
        triangles.push(at, at + columns + 1, at + 1, at + 1, at + columns + 1, at + columns + 2);
        pieces.push(sheet.piece, sheet.piece);
      }
    }
  }
  return {
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    triangles: Uint32Array.from(triangles),
    pieces,
  };
}

/** The unit normal at a point of a triangle, blended from those of its corners. */
export function smoothNormal(mesh: SheetMesh<unknown>, x: number, y: number, z: number, triangle: number): Vector3 {
  const { positions: p, normals: n, triangles } = mesh;
  const a = 3 * triangles[3 * triangle];
  const b = 3 * triangles[3 * triangle + 1];
  const c = 3 * triangles[3 * triangle + 2];
  const area = (i: number, j: number): number =>
    Math.abs((p[i + 1] - y) * (p[j + 2] - z) - (p[i + 2] - z) * (p[j + 1] - y)) +
    Math.abs((p[i + 2] - z) * (p[j] - x) - (p[i] - x) * (p[j + 2] - z)) +
    Math.abs((p[i] - x) * (p[j + 1] - y) - (p[i + 1] - y) * (p[j] - x));
  const [wa, wb, wc] = [area(b, c), area(c, a), area(a, b)];
  const nx = wa * n[a] + wb * n[b] + wc * n[c];
  const ny = wa * n[a + 1] + wb * n[b + 1] + wc * n[c + 1];
  const nz = wa * n[a + 2] + wb * n[b + 2] + wc * n[c + 2];
  const length = Math.sqrt(nx * nx + ny * ny + nz * nz) || 1;
  return [nx / length, ny / length, nz / length];
}
