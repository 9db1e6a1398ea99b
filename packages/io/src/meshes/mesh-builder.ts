import { InputError, LimitError, type Mesh } from '@viewsphere/core';
import { checkFinite } from '@viewsphere/core/internal';
import earcut from 'earcut';

const MAX_MESH_TRIANGLES = 20_000_000;
/** Clipping ears takes quadratic time at worst. */
const MAX_POLYGON_CORNERS = 20_000;

export function checkMeshSize(triangles: number, vertices = 0): void {
  if (triangles > MAX_MESH_TRIANGLES || vertices > 3 * MAX_MESH_TRIANGLES) {
    throw new LimitError(`the mesh is over the limit of ${MAX_MESH_TRIANGLES / 1e6} million triangles: simplify it`);
  }
}

function withRoom<List extends Float32Array | Uint32Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(Math.ceil(length * 1.5));
  larger.set(list);
  return larger;
}

/** Collects the vertices and faces of any format, and checks them. */
export class MeshBuilder {
  vertexCount = 0;
  #triangleCount = 0;
  #positions = new Float32Array(3072);
  #triangles = new Uint32Array(3072);
  /** Faces with over three corners wait for `finish`, since a file may list them before their vertices. */
  #polygons = new Uint32Array(1024);
  #polygonsEnd = 0;
  #promisedTriangles = 0;

  addVertex(x: number, y: number, z: number): void {
    const at = 3 * this.vertexCount++;
    checkMeshSize(0, this.vertexCount);
    this.#positions = withRoom(this.#positions, at + 3);
    this.#positions[at] = x;
    this.#positions[at + 1] = y;
    this.#positions[at + 2] = z;
  }

  /** Corners count from 0. A face with under three is a line or a point, and is left out. */
  addFace(corners: readonly number[]): void {
    if (corners.length < 3) return;
    this.#promisedTriangles += corners.length - 2;
    checkMeshSize(this.#promisedTriangles);
    if (!corners.every((corner) => corner === corner >>> 0)) throw new InputError('a face names no valid vertex');
    if (corners.length === 3) {
      this.#addTriangle(corners[0], corners[1], corners[2]);
      return;
    }
    if (corners.length > MAX_POLYGON_CORNERS) {
      throw new LimitError(`a face is over the limit of ${MAX_POLYGON_CORNERS} corners: export it as triangles`);
    }
    this.#polygons = withRoom(this.#polygons, this.#polygonsEnd + corners.length + 1);
    this.#polygons[this.#polygonsEnd] = corners.length;
    this.#polygons.set(corners, this.#polygonsEnd + 1);
    this.#polygonsEnd += corners.length + 1;
  }

  finish(): Mesh {
    const positions = this.#positions.slice(0, 3 * this.vertexCount);
    checkFinite("the mesh's list of vertices", positions);
    for (let at = 0; at < this.#polygonsEnd; at += this.#polygons[at] + 1) {
      this.#cutPolygon(this.#polygons.subarray(at + 1, at + 1 + this.#polygons[at]));
    }
    const triangles = this.#triangles.slice(0, 3 * this.#triangleCount);
    if (triangles.length === 0) throw new InputError('the file holds no triangles (points and lines are not a mesh)');
    this.#checkCorners(triangles);
    return { positions, triangles };
  }

  #checkCorners(corners: Uint32Array): void {
    for (const corner of corners) {
      if (corner >= this.vertexCount) {
        throw new InputError(`a face names vertex ${corner + 1}, and there are only ${this.vertexCount}`);
      }
    }
  }

  #addTriangle(a: number, b: number, c: number): void {
    const at = 3 * this.#triangleCount++;
    this.#triangles = withRoom(this.#triangles, at + 3);
    this.#triangles[at] = a;
    this.#triangles[at + 1] = b;
    this.#triangles[at + 2] = c;
  }

  /** A fan would cover the notch of a concave face, so ears are clipped in the plane that the face lies nearest. */
  #cutPolygon(corners: Uint32Array): void {
    this.#checkCorners(corners);
    const coordinate = (corner: number, axis: number): number => this.#positions[3 * corner + (axis % 3)];
    const areas = [0, 1, 2].map((axis) =>
      corners.reduce((total, from, i) => {
        const to = corners[(i + 1) % corners.length];
        const across = coordinate(from, axis + 1) - coordinate(to, axis + 1);
        return total + across * (coordinate(from, axis + 2) + coordinate(to, axis + 2));
      }, 0),
    );
    const axis = areas.reduce((best, area, i) => (Math.abs(area) > Math.abs(areas[best]) ? i : best), 0);
    const flat: number[] = [];
    for (const corner of corners) flat.push(coordinate(corner, axis + 1), coordinate(corner, axis + 2));
    const ears = earcut(flat);
    // earcut winds every triangle one way, whichever way the face ran.
    const [second, third] = areas[axis] > 0 ? [1, 2] : [2, 1];
    // It also drops corners that lie on a line. Empty triangles stand in, so that n corners give n − 2 as elsewhere.
    for (let i = 0; i < 3 * (corners.length - 2); i += 3) {
      this.#addTriangle(corners[ears[i] ?? 0], corners[ears[i + second] ?? 0], corners[ears[i + third] ?? 0]);
    }
  }
}
